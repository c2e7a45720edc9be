"""A real board behind the page. serial.js holds its port, and carries the bytes to and fro."""

from levmod.links.protocol import PROTOCOL
from levmod_device.errors import DeviceError
from levmod_device.link.client import Refusal
from levmod_web.one_file.runtime.calls import server, to_explain
from levmod_web.one_file.runtime.replies import PageClient, PageWire
from levmod_web.portable.mirror import LOOK_MS, Mirror
from levmod_web.portable.module import Panel, Playable, View
from levmod_web.portable.operator_panel import OperatorPanel
from levmod_web.portable.session import Session, Visitor
from levmod_web.portable.spectator import Spectator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_GREETINGS = 5  # The first may get the refusals of lines that came before it.
_TOO_OLD = "its levmod is not of this page's version; upgrade it under Save"
_SILENT = (
    "no module answers on that port. A module has two, so choose the other. If it has only one,"
    " install levmod and replug it"
)


class RemoteModule(Playable):
    """Whatever needs the link waits its turn as a task. A board that is lost gets none of them."""

    def __init__(self) -> None:
        self.wire = PageWire(0)
        self.connected = False
        self._mirror = Mirror("USB")
        self._view = self._mirror.silent("starting")
        self._tasks: list[tuple[Callable[[], object], object]] = []
        self._spectator: Spectator | None = None
        self._look_at = 0

    def open(self) -> None:
        self.wire = PageWire(self.wire.present)
        self.wire.unsent = b"?\n"  # Spoils any half line that was left, such as `press SUB`.
        self._client = PageClient(self.wire)
        self.connected = True
        self._tasks = [(self._greet, None)]

    def lose(self, cause: str) -> None:
        self.connected = False
        self._spectator, self._tasks = None, []
        self._view = self._mirror.silent("lost", cause)

    def ms(self) -> float:
        return self.wire.present

    def ask(self, command: str) -> dict[str, str]:
        """Only for a task."""
        return self._client.ask(command)

    def later(self, task: "Callable[[], object]", actor: object = None) -> None:
        if self._spectator:
            self._tasks.append((task, actor))
            self._look_at = 0

    def contact(self, key: str, closed: bool) -> None:
        self.later(lambda: self._tell(f"{'down' if closed else 'up'} {key}"))

    def act(self, action: str, target: str, on: bool) -> None:
        if action == "selftest":
            self.later(lambda: self._tell("selftest"))
        elif spectator := self._spectator:
            self.later(lambda: spectator.act(action, target), spectator)

    def step(self) -> View:
        if self._spectator and not self._tasks and self.ms() >= self._look_at:
            self._look_at = self.wire.present + LOOK_MS
            self._plan_a_look(self._spectator)
        try:
            while self._tasks and self._client.attempt(*self._tasks[0]):
                self._tasks.pop(0)
        except DeviceError as error:
            self.lose(str(error))
        except (KeyError, ValueError):  # A reply lacks a field, or has another kind of value.
            self.lose(_TOO_OLD)
        return self._view

    def _plan_a_look(self, spectator: Spectator) -> None:
        def show() -> None:
            self._view = self._mirror.view(spectator.look())

        self._tasks += [(lambda: self._mirror.read_displays(self._client), None), (show, spectator)]

    def _greet(self) -> None:
        hello = self._hello()
        if hello.get("product") != "levmod" or hello.get("protocol") != str(PROTOCOL):
            raise DeviceError(_TOO_OLD)
        try:
            self._spectator = Spectator(self._client, to_explain)
        except DeviceError:
            raise DeviceError(_TOO_OLD) from None

    def _hello(self) -> dict[str, str]:
        for _ in range(_GREETINGS):
            try:
                return self._client.ask("hello")
            except Refusal:
                continue
            except DeviceError:
                break
        raise DeviceError(_SILENT)

    def _tell(self, command: str) -> None:
        try:
            self._client.ask(command)
        except Refusal:
            return  # The self-test refuses keys from the link, and the page says so.


class RemoteOperator(Panel):
    """The operator's panel, whose orders wait their turn on the link."""

    name = OperatorPanel.name

    def __init__(self, module: RemoteModule) -> None:
        self._module = module
        self._panel = OperatorPanel(module.ask)

    def act(self, order: str, text: str) -> None:
        self._module.later(lambda: self._panel.act(order, text), self._panel)

    def add_to(self, view: View) -> View:
        return self._panel.add_to(view)


_module = RemoteModule()
_session = Session(_module, RemoteOperator(_module))
_visitor = Visitor()


def opened() -> None:
    _module.open()


def lost(cause: str) -> None:
    _module.lose(cause)


def step(ms: int, received: list[int], messages: list[str]) -> tuple[View, list[int], bool]:
    """It gives the view's news, the bytes to send, and whether to keep the port open."""
    wire = _module.wire
    wire.present += ms
    wire.received += bytes(received)
    for message in messages:
        _session.obey(_visitor, message)
    news = _visitor.news(_session.step())
    unsent, wire.unsent = wire.unsent, b""
    return news, list(unsent), _module.connected


serve = server(opened, lost, step)
