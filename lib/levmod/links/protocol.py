"""The line protocol of docs/protocol.md, whichever wire carries it."""

import gc
from binascii import hexlify

from levmod import VERSION, pins
from levmod.core import operator, report
from levmod.core.keys import KEYS
from levmod.core.options import Options
from levmod.core.problem import Problem, quote
from levmod.core.round import PLAYING
from levmod.core.text import capitals, read_choice, read_number, unquoted
from levmod.core.utf8 import decode
from levmod.link import ERROR, SELFTEST, Link
from levmod.links.lines import MAX_LINE, OUR_OWN, Lines, fields
from levmod.settings import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.module import Module

    Pairs = list[tuple[str, object]]

PROTOCOL = 1
MAX_ROUND = 999_999_999
_OPERATORS = ["forgive", "hint", "pause", "resume", "show", "solve", "time"]


class Protocol(Link):
    """A command NAME is an operator's, or the method do_NAME. It returns its reply's fields."""

    def __init__(self, module: "Module", lines: Lines, in_charge: bool) -> None:
        self.module = module
        self.lines = lines
        names = sorted([name[3:] for name in dir(self) if name[:3] == "do_"])
        self._commands = " ".join([""] + names + _OPERATORS + [""])
        self.reading = False
        self._in_charge = in_charge

    def serve(self) -> None:
        """Post at most one line, once the last answer has left."""
        displays = self.module.displays
        if not self.reading:
            line = None if self.lines.outbox else self.lines.next_line()
            try:
                if line:
                    self._post(line)
            except Problem as problem:
                self.lines.send("error " + str(problem))
        elif not displays.reading():
            self.reading = False
            pairs: Pairs = [
                ("%x" % pins.WIRINGS[role].address, hexlify(displays.ram.get(role, b"")).decode())
                for role in pins.DISPLAYS
            ]
            self.lines.send("ok display" + fields(pairs))

    def _post(self, line: bytes) -> None:
        if len(line) > MAX_LINE:
            raise Problem("the line is over %d bytes" % MAX_LINE)
        try:
            words = decode(line).split(None, 1)
        except Problem:
            raise Problem("the line is not text")
        name = words[0].encode().lower().decode() if words else "ok"
        if name in OUR_OWN:
            return  # A port left on echo would otherwise talk to itself for ever.
        # Comparing strings, because getattr() would keep every rubbish name in the board's RAM.
        if " %s " % name not in self._commands:
            raise Problem("%s is not a command; try help" % quote(words[0]))
        self.module.post(self._obey, (name, words[1].strip() if len(words) > 1 else ""))

    def _obey(self, command: tuple[str, str]) -> None:
        name, text = command
        play, room = self.module.play, self.module.room
        try:
            if name in _OPERATORS:
                self._require_health()
                pairs = room.obey(name, text) if room else operator.obey(play, name, text)
            else:
                pairs = getattr(self, "do_" + name)(text)
        except Problem as problem:
            self.lines.send("error " + str(problem))
            return
        self.obeyed(name)
        if not self.reading:
            self.lines.send("ok " + name + fields(pairs or []))

    def obeyed(self, name: str) -> None:
        """A link can take note here of each valid command."""

    def require_edgework(self) -> None:
        """A link can raise Problem here, if the edgework in force must not be dealt."""

    def do_help(self, _: str) -> "Pairs":
        return [("commands", self._commands.strip())]

    def do_hello(self, _: str) -> "Pairs":
        module = self.module
        wiring = dict(module.displays.rewired)
        for key, text in module.settings.remembered.items():
            wiring["remembered_" + key] = text
        return [
            ("product", "levmod"),
            ("protocol", PROTOCOL),
            ("version", VERSION),
            ("build", module.displays.build),
            ("link", module.settings.link),
            ("round", module.play.number),
        ] + [(key.lower(), text) for key, text in sorted(wiring.items())]

    def do_status(self, _: str) -> "Pairs":
        module = self.module
        fault = module.health.describe()
        told = report.status(module.play, module.state(), module.led.colour, module.last_key, fault)
        lockout = module.room.seconds() if module.room else 0
        return told + [("lockout", lockout), ("run", hexlify(module.run).decode())]

    def do_choices(self, _: str) -> "Pairs":
        return report.choices(self.module.play) + [("sound", int(self.module.settings.sound))]

    def do_puzzle(self, text: str) -> "Pairs":
        return report.puzzle(self.module.play, text)

    def do_memory(self, _: str) -> "Pairs":
        gc.collect()
        return [("free", gc.mem_free()), ("held", gc.mem_alloc())]  # type: ignore[attr-defined]

    def do_display(self, _: str) -> None:
        self.module.displays.read_back()
        self.reading = True

    def do_down(self, key: str) -> None:
        if self.module.selftest:
            raise Problem("the self-test takes only real keys; reset ends it")
        self.module.press(_read_key(key))

    def do_up(self, key: str) -> None:
        self.module.release(_read_key(key))

    def do_press(self, key: str) -> None:
        self.do_down(key)
        self.do_up(key)

    def do_set(self, text: str) -> None:
        self._require_charge()
        name = text.partition("=")[0].split()[:1]
        key = capitals(name[0]) if name else ""
        value = text[len(key) :].strip()
        value = unquoted(value[1:].strip() if value.startswith("=") else value)
        if key not in keys.ROUND_KEYS:
            raise Problem("%s is not one of %s" % (quote(key), ", ".join(sorted(keys.ROUND_KEYS))))
        if self.module.play.state == PLAYING:
            raise Problem("a round is in play; reset first")
        keys.choose(self.module.play.options, key, value)
        self._follow_reward()
        self.module.play.changed = True

    def do_start(self, text: str) -> "Pairs":
        self._require_charge()
        self._require_health()
        self.require_edgework()
        last = self.module.play.number
        number = read_number(text, 1, MAX_ROUND) if text else last + 1
        if number < last:
            raise Problem("round %d is past; the latest is %d" % (number, last))
        if number > last:  # A repeated line deals nothing.
            self.module.start(number=number)
        return [("round", number)]

    def do_reset(self, text: str) -> None:
        module = self.module
        kind = text and read_choice(text, ("settings", "defaults"))
        if kind or not module.selftest:
            self._require_charge()
        if kind:
            module.play.options = (
                Options() if kind == "defaults" else module.settings.options.copy()
            )
        module.reset()
        self._follow_reward()

    def do_selftest(self, _: str) -> None:
        self.module.start_selftest()

    def do_forget(self, text: str) -> None:
        read_choice(text, ("wiring",))
        self.module.forget_wiring()

    def _follow_reward(self) -> None:
        """The module becomes a room when it gains one, and stops being one when it loses it."""
        module = self.module
        if bool(module.play.options.reward) != bool(module.room):
            module.play.reset()
            module.choose_game()

    def _require_charge(self) -> None:
        if not self._in_charge:
            raise Problem("the bomb runs the rounds while LINK is " + self.module.settings.link)

    def _require_health(self) -> None:
        if self.module.state() in (ERROR, SELFTEST):
            raise Problem(self.module.health.describe() or "the self-test is running")


def _read_key(text: str) -> str:
    key = capitals(text)
    if key not in KEYS:
        raise Problem("%s is not a key" % quote(text))
    return key
