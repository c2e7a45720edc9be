"""A real board behind the page, at the end of a serial port that may come and go."""

import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress

from levmod.core.keys import START
from levmod_device.errors import DeviceError
from levmod_device.link import ports
from levmod_device.link.client import Refusal
from levmod_device.recording.real import BoardRecorder
from levmod_tools.games.debrief import illustrated
from levmod_web.portable.mirror import LOOK_MS, RETRY_MS, Mirror
from levmod_web.portable.module import Playable, View
from levmod_web.portable.spectator import Spectator

_LISTEN_MS = 10


class RealModule(Playable):
    """`overrides` are settings that hold on the board until close() or its next restart."""

    def __init__(
        self, device: str, overrides: Mapping[str, str], recorder: BoardRecorder | None = None
    ) -> None:
        self._recorder = recorder
        self._device = device
        self._overrides = overrides
        self._port = ExitStack()
        self._connected = False
        self._next_ms = 0.0
        self._mirror = Mirror(device)
        self._view: View = {}

    def open(self) -> None:
        self._connect(first=True)

    def close(self) -> None:
        if self._recorder:
            self._recorder.end()
        with self._port, suppress(DeviceError):
            if self._connected:
                self._client.ask(f"up {START}")
                if self._overrides:
                    self._client.ask("reset settings")

    def ms(self) -> float:
        return time.monotonic() * 1000

    def contact(self, key: str, closed: bool) -> None:
        self._tell(f"{'down' if closed else 'up'} {key}")

    def act(self, action: str, target: str, on: bool) -> None:
        if self._connected:
            with self._noting_loss():
                self._spectator.act(action, target)
                self._next_ms = 0

    def ask(self, command: str) -> dict[str, str]:
        """Over the link. It raises DeviceError unless the board answers `ok`."""
        if not self._connected:
            raise DeviceError("the board is not answering")
        self._next_ms = 0
        return self._client.ask(command)

    def step(self) -> View:
        with self._noting_loss():
            if self._connected:
                self._client.listen(_LISTEN_MS)
                if self._client.events or self.ms() >= self._next_ms:
                    self._look()
            elif self.ms() >= self._next_ms:
                self._connect(first=False)
            else:
                time.sleep(_LISTEN_MS / 1000)
        return self._view

    def _connect(self, first: bool) -> None:
        with ExitStack() as port:
            self._client = port.enter_context(ports.connect(self._device))
            self._spectator = Spectator(self._client, illustrated)
            restarted = self._spectator.hello["round"] == "0"
            if self._overrides and (first or restarted):
                self._client.require_no_round()
                self._client.ask("reset settings")
                for key, value in self._overrides.items():
                    self._client.ask(f"set {key} {value}")
            if first and self._recorder:
                self._recorder.begin(self._client)
            self._look()
            self._port = port.pop_all()
        self._connected = True

    def _look(self) -> None:
        game = self._spectator.look()
        self._mirror.read_displays(self._client)
        self._view = self._mirror.view(game)
        self._next_ms = self.ms() + LOOK_MS

    def _tell(self, command: str) -> None:
        if self._connected:
            # The self-test refuses keys from the link, and the page says so.
            with self._noting_loss(), suppress(Refusal):
                self._client.ask(command)
                self._next_ms = 0

    @contextmanager
    def _noting_loss(self) -> Iterator[None]:
        try:
            yield
        except DeviceError as error:
            self._connected = False
            if self._recorder:
                self._recorder.end("the board stopped answering")
            with suppress(OSError):
                self._port.close()
            self._view = self._mirror.silent("lost", str(error))
            self._next_ms = self.ms() + RETRY_MS
