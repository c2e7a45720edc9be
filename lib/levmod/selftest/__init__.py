"""The wiring test. It is a generator, so it reads top to bottom and yet never blocks the loop."""

from micropython import const

from levmod import health, pins
from levmod.core.keypad_order import diagnose
from levmod.core.keys import KEYS, LEGENDS
from levmod.core.play import DEAL
from levmod.core.problem import Problem
from levmod.core.round import SOLVE
from levmod.parts import font
from levmod.parts.displays import Displays
from levmod.parts.keypad import Keypad
from levmod.parts.led import Led
from levmod.parts.piezo import Piezo
from levmod.parts.rewiring import DEFAULTS
from levmod.selftest import remembering
from levmod.selftest.keypad import KEY_MS, POLL_MS, Contacts
from levmod.selftest.verdict import page
from levmod.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from levmod.link import Link

_STAGE_MS = const(900)
_TURN_MS = const(2000)
_FORGOTTEN_MS = const(4000)
_DEAD_IN_A_ROW = const(6)  # One cut row and one cut column make five.
_NEXT_PIECE = "PRESS A KEY FOR EACH PIECE OF THE LINES, HOLD * TO END"
_FORGET = ". THE WIRING IS REMEMBERED. TO FORGET IT, HOLD D"
_RIGHT_HAND = ". If you fitted 5, both right-hand ones have failed; check their wires and pad A0"


class SelfTest:
    """Each step yields the milliseconds to wait before the next."""

    def __init__(
        self,
        settings: Settings,
        displays: Displays,
        led: Led,
        piezo: Piezo,
        keypad: Keypad,
        links: "list[Link]",
    ) -> None:
        self._settings = settings
        self._displays = displays
        self._led = led
        self._piezo = piezo
        self._keypad = keypad
        self._links = links
        self._faults: list[str] = []
        self._learnt: dict[str, str] = {}
        self._contacts = Contacts(keypad, piezo)
        self._judged = False
        self._wait_ms = 0
        self._steps = self._run()

    def advance(self, ms: int) -> bool:
        """Say whether the test goes on."""
        self._wait_ms -= ms
        self._contacts.ms += ms
        if not self._judged:  # A display may fail at any stage.
            for fault in health.display_faults(self._displays):
                self._fail(fault)
        if self._wait_ms <= 0:
            try:
                self._wait_ms = next(self._steps)
            except StopIteration:
                return False
        return True

    def close(self) -> None:
        """Go over to the wiring that is now remembered, or set in settings.toml."""
        remembering.rewire(self._settings, self._displays, self._keypad)

    def _say(self, text: str) -> None:
        print("selftest:", text)
        for link in self._links:
            link.log(text)

    def _fail(self, text: str) -> None:
        if text not in self._faults:
            self._faults.append(text)
            self._say("FAULT " + text)

    def _run(self) -> "Iterator[int]":
        self._led.show("off")
        for line in remembering.describe(self._settings):
            self._say(line)
        yield from self._test_displays()
        for colour in ("red", "green"):
            self._say("the LED should be " + colour)
            self._displays.show("LED", colour.upper()[: self._displays.width()], "")
            self._led.show(colour)
            yield _STAGE_MS
        self._led.show("off")
        self._say("the piezo should play four notes")
        self._displays.show("BEEP", "", "")
        self._piezo.play(SOLVE)
        yield _STAGE_MS
        yield from self._test_keys()
        if not self._faults:  # Any fault leaves a key or a display unfit for questions.
            yield from self._test_wiring()
        if (yield from self._judge()):
            yield from self._forget()

    def _judge(self) -> "Generator[int, None, bool]":
        """Say whether the builder asked to forget the wiring."""
        settings, displays, contacts = self._settings, self._displays, self._contacts
        self._judged = True
        before = settings.remembered
        kept = remembering.remember(settings, self._learnt)
        news = remembering.describe(settings) if settings.remembered != before else []
        cause, lines = remembering.not_in_force(settings, self._learnt, kept)
        if cause:
            self._fail(cause)
        count = self._count_displays()
        verdict = "FAIL" if self._faults else "PASS"
        for line in news + [count] + lines + [verdict]:
            self._say(line)
        self._led.show("red" if self._faults else "green")
        prompt = _NEXT_PIECE if lines else "PRESS A KEY"
        message = "   ".join(self._faults + [count, prompt + _FORGET * bool(settings.remembered)])
        found = str(displays.found)

        def show() -> None:
            displays.show(verdict, health.scroll(message, contacts.ms, displays.width()), found)

        contacts.ms = 0
        return (yield from page(lines, displays, contacts, show))

    def _forget(self) -> "Iterator[int]":
        displays, contacts = self._displays, self._contacts
        remembering.forget(self._settings)
        for line in remembering.describe(self._settings):
            self._say(line)
        self._piezo.play(DEAL)
        contacts.ms = 0
        while contacts.ms < _FORGOTTEN_MS:
            displays.show("DONE", health.scroll("FORGOTTEN", contacts.ms, displays.width()), "")
            yield POLL_MS

    def _count_displays(self) -> str:
        found, build = self._displays.found, self._displays.build
        count = "1 display found" if found == 1 else "%d displays found" % found
        if found != len(pins.BUILDS[build]):
            return "%s, and the %s build has %d" % (count, build, len(pins.BUILDS[build]))
        # Nothing that the module can sense tells a compact build from a full one that lacks these.
        doubt = _RIGHT_HAND if build == "compact" and self._settings.build == "auto" else ""
        return "%s: the %s build%s" % (count, build, doubt)

    def _test_displays(self) -> "Iterator[int]":
        displays = self._displays
        for role in pins.BUILDS[displays.build]:
            place, address = displays.wirings[role][:2]
            if displays.bus_down:
                return
            displays.show("", "", "")
            if role in displays.missing:
                # Two chips on one address answer as one, so only the builder's eyes can tell.
                self._say(
                    "if the %s display lights along with another, its pads are the cause" % place
                )
                displays.show(*health.fault_view(("", "", ""), [role], 0, font.CELLS))
                yield 2 * _STAGE_MS
                continue
            self._say("only the %s display should show %x, then every segment" % (place, address))
            if role == pins.ENTRY:
                masks = displays.font.entry_masks("%x" % address)
            else:
                masks = displays.font.row_masks("0X%x" % address)[: font.CELLS]
            displays.draw(role, masks)
            yield _STAGE_MS
            # One at a time: all five fully lit would draw more than USB supplies.
            displays.draw(role, [0xFFFF] * len(masks))
            yield _STAGE_MS

    def _test_keys(self) -> "Iterator[int]":
        contacts, pairs = self._contacts, self._contacts.pairs
        self._displays.show("LET", "GO", "")
        yield from contacts.await_release()
        self._led.show("amber")  # The cue for a builder who cannot read the displays.
        for key, legend in zip(KEYS, LEGENDS):
            if self._report_shorts():
                return
            if pairs[-_DEAD_IN_A_ROW:] == [None] * _DEAD_IN_A_ROW:
                self._fail("the keys do not answer; check that the keypad is plugged in")
                return
            self._say("press " + legend + ("" if key == legend else " (%s)" % key))
            if self._displays.missing:  # Then ask on every display that there is.
                prompt = ("KEY" + legend) * (self._displays.width() // font.CELLS)
                self._displays.show(prompt, prompt, "")
            else:
                self._displays.show("KEY", legend, "")
            pair = yield from contacts.await_press(KEY_MS if pairs else 3 * KEY_MS)
            pairs.append(pair)
            yield from contacts.await_release()
        self._report_shorts()
        faults, order = diagnose(pairs, self._keypad.numbers)
        for fault in faults:
            self._fail(fault)
        if order:
            self._learnt.update(remembering.keypad_wiring(order))

    def _report_shorts(self) -> bool:
        """Say whether there are any."""
        faults = self._contacts.faults()
        for fault in faults:
            self._fail(fault + "; mend that and test again")
        return bool(faults)

    def _test_wiring(self) -> "Iterator[int]":
        answer = yield from self.ask(2 * KEY_MS)
        if not answer:
            self._say("no answer, so the displays are taken to be right")
            return
        if answer == "2":
            from levmod.selftest.wiring import Wiring

            wiring = Wiring(self._displays, self._contacts, self._piezo, self._say)
            try:
                yield from wiring.learn(self.ask)
            except Problem as problem:
                self._fail(problem.message)
                return
        self._learnt.update(dict(DEFAULTS, **self._displays.rewired))

    def ask(self, ms: int) -> "Generator[int, None, str]":
        """Whether the displays can be read: 1 for yes, 2 for no, nothing for no answer."""
        # No two segments are lit in just the same characters, so any other wiring shows.
        screens = [text.split() for text in ("ABCD WXYZ. 12:34", "1=OK 2=NO 12:34")]
        self._say(
            "do the displays show %s, then %s? Key 1 for yes, 2 for no"
            % tuple([" / ".join(screen) for screen in screens])
        )
        self._piezo.play(DEAL)
        for turn in range(ms // _TURN_MS):
            self._displays.show(*screens[turn % 2])
            self._led.show("red" if turn % 2 else "green")
            answer = yield from self._contacts.choose("12", _TURN_MS)
            if answer:
                break
        self._led.show("off")
        return answer
