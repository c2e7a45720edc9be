"""Records a real board, which tells of its own keys and is looked at over its link."""

from levmod import pins
from levmod.core.keys import DEL, SUB
from levmod.core.round import READY
from levmod.links.inspection import HIDDEN
from levmod.parts import rewiring
from levmod_device import segments
from levmod_device.errors import DeviceError
from levmod_device.link.client import Client, wirings
from levmod_device.recording.notes import Notes
from levmod_device.recording.overhearing import Overhearer
from levmod_device.scenarios.targets import Target

_LOOK_MS = 50  # A look takes about as long.
# How long after its contact closes or opens the firmware is sure of a key. See parts/keypad.py.
_SUB_MS = 20
_RELEASE_MS = 13


class BoardRecorder:
    """It has `notes` once it has begun."""

    def __init__(self) -> None:
        self.notes: Notes | None = None

    def begin(self, client: Client) -> None:
        """From now on, whatever passes on this link is noted."""
        hello, status = client.ask("hello"), client.ask("status")
        if hello["link"] != "none":
            raise DeviceError(f"a board with LINK = {hello['link']} cannot be recorded")
        if status["state"] != READY:
            cause = status["fault"] or "end its round and reset it first"
            raise DeviceError(f"a recording starts from the board's ready screen; {cause}")
        client.ask("watch")  # The first takes a while, and so cannot set the board's clock.
        self.notes = notes = Notes(client.wire.ms)
        overhearer = _BoardOverhearer(notes, hello)
        client.on_sent, client.on_heard = overhearer.to_module, overhearer.from_module
        client.ask("reset")  # So that the ready screens take their turns from a known moment.
        told = client.ask("watch")
        told |= {key: text for key, text in hello.items() if key.upper() in rewiring.DEFAULTS}
        notes.settings = {key.upper(): text for key, text in told.items()}
        if hello["build"] != "full":
            notes.settings["BUILD"] = hello["build"]

    def end(self, cause: str = "") -> None:
        if self.notes:
            self.notes.end(cause)


class _BoardOverhearer(Overhearer):
    """A display that stops answering is noted as unplugged, and all of them as a jammed bus."""

    def __init__(self, notes: Notes, hello: dict[str, str]) -> None:
        super().__init__(notes)
        self._wirings = wirings(hello)
        self._roles = pins.BUILDS[hello["build"]]
        self._unplugged: set[str] = set()
        self._jammed = False
        self._watched_from = 0

    def note_event(self, name: str, fields: dict[str, str]) -> None:
        super().note_event(name, fields)
        if name in ("down", "up"):
            key = DEL if fields["key"] == HIDDEN else fields["key"]
            late = _RELEASE_MS if name == "up" else _SUB_MS if key == SUB else 0
            self.notes.did(name, key, self._watched_from + int(fields["ms"]) - late)
        elif name == "lost":
            self.notes.end("the computer fell behind, and missed some keys")

    def note_reply(self, name: str, fields: dict[str, str]) -> None:
        if self.notes.ended_at is not None:
            return
        super().note_reply(name, fields)
        if name == "watch":
            self._watched_from = self.notes.ms()
        elif name == "reset" and self.notes.actions[-1].argument.startswith("reset "):
            self.notes.actions.pop()  # It may have brought a reward back, unknown to the notes.
            self.notes.end("the board went back to other settings")
        elif name == "status":
            self.notes.saw({"led": fields["led"]})
        elif name == "display":
            ram = {role: bytes.fromhex(fields[segments.key(role)]) for role in self._roles}
            self._note_faults({role for role in ram if not ram[role]})
            self.notes.saw(segments.read(segments.from_ram(ram, self._wirings)))

    def _note_faults(self, missing: set[str]) -> None:
        jammed = len(missing) == len(self._roles)
        if jammed != self._jammed:
            self._jammed = jammed
            self.notes.did("jam" if jammed else "unjam")
        if not jammed:
            for role in sorted(missing ^ self._unplugged):
                self.notes.did("unplug" if role in missing else "plug", f"0x{segments.key(role)}")
            self._unplugged = missing


class WatchedTarget(Target):
    """It looks at the board while it waits, since someone may be pressing the real keys."""

    def wait(self, ms: float) -> None:
        end = self.ms() + ms
        while end - self.ms() > 2 * _LOOK_MS:
            self.status()
            self.client.ask("display")
            self.client.listen(min(_LOOK_MS, end - self.ms()))
        self.client.listen(end - self.ms())
