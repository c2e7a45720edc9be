"""The module, at the end of a serial port that may come and go."""

import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import NoReturn

from levmod.core.problem import Problem
from levmod_device.errors import DeviceError
from levmod_device.link import ports
from levmod_device.link.client import Client, Refusal
from levmod_tools.bridge import orders
from levmod_tools.bridge.log import Log
from levmod_tools.bridge.story import Report, Story

RETRY_S = 0.5
OFFLINE = "the module is offline"
_LOOK_MS = 200  # Events and orders do not wait for it.
_MOST_WAITING = 50

Verdict = Future[str]  # Why an order was refused, or "" once it has been obeyed.


class Prop:
    """run() owns the port. Other threads read `online` and `story`, and call order()."""

    def __init__(self, device: str) -> None:
        self.online = False
        self.story = Story()
        self.listeners: list[Callable[[Report], None]] = []  # For events. They must not wait.
        self._device = device
        self._waiting: deque[tuple[str, bytes, Verdict]] = deque()
        self._log = Log("Module")

    def order(self, name: str, payload: bytes = b"") -> Verdict:
        """An order is never kept for a module that is away, or sent to it twice."""
        verdict = Verdict()
        verdict.set_running_or_notify_cancel()  # Whoever stops waiting cannot call it back.
        if not self.online:
            verdict.set_result(OFFLINE)
        elif len(self._waiting) >= _MOST_WAITING:
            verdict.set_result("too many commands are waiting")
        else:
            self._waiting.append((name, payload, verdict))
        return verdict

    def run(self) -> NoReturn:
        while True:
            try:
                with ports.connect(self._device) as client:
                    self._follow(client)
            except (DeviceError, OSError) as error:
                self._log.say(f"{error} (still trying)")
            time.sleep(RETRY_S)
            while self._waiting:
                self._waiting.popleft()[2].set_result(OFFLINE)

    def _follow(self, client: Client) -> NoReturn:
        self._look(client)
        self._log.say("connected")
        self.online = True
        try:
            while True:
                due = client.wire.ms() + _LOOK_MS
                while not (self._waiting or client.events or client.wire.ms() >= due):
                    client.listen(1)
                if self._waiting:
                    self._obey(client, *self._waiting.popleft())
                else:
                    self._look(client)
        finally:
            self.online = False

    def _obey(self, client: Client, name: str, payload: bytes, verdict: Verdict) -> None:
        """The verdict comes after the state that it led to."""
        cause = "the module was lost before it answered"
        try:
            try:
                orders.obey(client, name, payload)
                cause = ""
            except (Problem, Refusal) as refusal:
                cause = str(refusal)
            self._look(client)
        finally:
            verdict.set_result(cause)

    def _look(self, client: Client) -> None:
        status = client.ask("status")
        heard, client.events = client.events, []
        for event in self.story.follow(status, heard):
            for listener in self.listeners:
                listener(event)
