"""What the keys and the links do to the module, and when it will not let them."""

import os

from levmod import heap, restarts
from levmod.core import report
from levmod.core.edgework import Edgework
from levmod.core.options import Options
from levmod.core.play import Play
from levmod.core.problem import Problem
from levmod.core.round import PLAYING, READY
from levmod.health import Health
from levmod.links.link import ERROR, SELFTEST
from levmod.parts.displays import Displays
from levmod.parts.led import Led
from levmod.settings import FILE_KEYS, Settings
from levmod.settings.lists import Lists

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from levmod.links.link import Pairs
    from levmod.selftest import SelfTest

_HANG = Problem("restarted after a hang; press a key", "WATCHDOG")


class Controls:
    """Links get only the methods that levmod.links.link names. The rest is for the loop."""

    def __init__(
        self,
        settings: Settings,
        displays: Displays,
        led: Led,
        health: Health,
        reloader: restarts.Reloader,
        make_selftest: "Callable[[], SelfTest]",
    ) -> None:
        self._options = settings.options
        self._sound = settings.sound
        self._displays = displays
        self._health = health
        self._led = led
        self._reloader = reloader
        self._make_selftest = make_selftest
        self._lists = Lists(open, settings)
        self._last_key = ""
        self._watchdog_is_off = False
        seed = int.from_bytes(os.urandom(4), "little")
        if settings.link == "none":
            from levmod.core.party import Party

            self.play: Play = Party(settings.options.copy(), self._lists, seed)
        else:
            self.play = Play(settings.options.copy(), self._lists, seed)
        self.selftest: SelfTest | None = None

    def start(self, edgework: Edgework | None = None, number: int = 0) -> None:
        """Deal, or raise the Problem that prevents it. A bomb may give the round its number."""
        self.end_selftest()
        self._await_lists()
        try:
            self.play.start(edgework, number)
        except Problem as problem:
            self._stop_for_bad_line(problem)
            raise
        self._dismiss_hang()
        heap.forget("levmod.core.shorthand")  # A link needs it once a game, before the deal.

    def reset(self) -> None:
        """Back to the ready screen."""
        self.end_selftest()
        self.play.reset()

    def tell(self, seconds: int | None, strikes: int) -> None:
        """The bomb's clock, and its count of every module's strikes."""
        self.play.report(seconds, strikes)

    def explode(self) -> None:
        self.play.explode()

    def solve(self) -> None:
        self.play.solve()

    def state(self) -> str:
        if self.selftest:
            return SELFTEST
        return ERROR if self._problem() else self.play.state

    def mistakes(self) -> int:
        """This module's own strikes in this round."""
        return self.play.round.mistakes if self.play.round else 0

    def missing_displays(self) -> list[str]:
        return self._displays.missing

    def complain(self, problem: Problem, holds: bool) -> None:
        """Show a link's own problem while it holds, unless another was there first."""
        shown = self._health.problem
        if holds and not shown:
            self._health.report(problem)
        elif shown is problem and not holds:
            self._health.report(None)

    def press(self, key: str) -> None:
        self._last_key = key
        if self._watchdog_is_off:
            self._watchdog_is_off = False
            restarts.arm_watchdog(True)
        if self._health.problem:
            self._dismiss_hang()
        else:
            self.play.press(key)

    def deal(self) -> None:
        """What a key has asked for."""
        self.play.deal_due = False
        try:
            if self.play.state != PLAYING:
                self._await_lists()
            self.play.deal()
        except Problem as problem:
            self._stop_for_bad_line(problem)

    def release(self, key: str) -> None:
        self.play.release(key)

    def choose(self, key: str, text: str) -> None:
        """Change a setting of the rounds until the next restart."""
        if self.play.state == PLAYING:
            raise Problem("a round is in play; reset first")
        self.play.options.set(key, text)
        self.play.changed = True

    def forget_choices(self, settings_too: bool) -> None:
        self.play.options = Options() if settings_too else self._options.copy()

    def start_selftest(self) -> None:
        if self._in_round():
            raise Problem("a round is in play; reset first")
        self.play.reset()
        self.selftest = self._make_selftest()

    def round_number(self) -> int:
        return self.play.number

    def status(self) -> "Pairs":
        fault = self._health.describe()
        return report.status(self.play, self.state(), self._led.colour, self._last_key, fault)

    def choices(self) -> "Pairs":
        return report.choices(self.play) + [("sound", int(self._sound))]

    def puzzle(self, text: str) -> "Pairs":
        return report.puzzle(self.play, text)

    def operate(self, command: str, text: str) -> "Pairs | None":
        """Obey a room's operator."""
        from levmod.core import operator

        if self.state() in (ERROR, SELFTEST):
            raise Problem(self._health.describe() or "the self-test is running")
        return operator.obey(self.play, command, text)

    def build(self) -> str:
        return self._displays.build

    def rewired(self) -> dict[str, str]:
        return self._displays.rewired

    def read_displays(self) -> None:
        """Start to read the chips' RAM back, which takes a pass for each."""
        self._displays.read_back()

    def display_ram(self) -> dict[str, bytes] | None:
        """By role, once it has all been read."""
        return None if self._displays.reading() else self._displays.ram

    def end_selftest(self) -> None:
        if self.selftest:
            self.selftest.close()
            self.selftest = None
            self.play.reset()

    def own_up_to_hang(self) -> None:
        """The watchdog stays off until someone presses a key, so that it cannot loop unnoticed."""
        self._watchdog_is_off = True
        self.complain(_HANG, True)

    def hold_reloads(self) -> bool:
        """Call in every pass. Say whether the module is at rest on its ready screen."""
        # A computer writes to the drive merely on mounting it, which must interrupt none of these.
        held = self._in_round() or self._health.problem is _HANG or bool(self.selftest)
        self._reloader.hold(held)
        return not held and self.play.state == READY

    def get_ready(self) -> bool:
        """Between rounds, take a step towards the next. Say whether there was one to take."""
        self._reloader.catch_up()
        if self._lists.checked or self._problem():
            return False
        try:
            self._lists.prepare()
        except Problem as problem:
            self._stop_for_bad_line(problem)
        if self._lists.indexed:
            heap.forget("levmod.settings.own_index")
        return True

    def _await_lists(self) -> None:
        # Only the largest lists, in their first two seconds, keep a deal waiting.
        while self.get_ready() and not self._lists.indexed:
            restarts.feed_watchdog()
        problem = self._problem()
        if problem:
            raise problem

    def _stop_for_bad_line(self, problem: Problem) -> None:
        """A fault in the user's lists stops play, as a bad setting does."""
        if problem.subject in FILE_KEYS and not self._problem():
            self.play.reset()
            self._health.report(problem)

    def _problem(self) -> Problem | None:
        """The one that stops play."""
        return None if self._health.problem is _HANG else self._health.problem

    def _in_round(self) -> bool:
        """In a bigger bomb a round lasts until the reset, because a solve must stand."""
        return self.play.state == PLAYING or (self.play.linked and bool(self.play.round))

    def _dismiss_hang(self) -> None:
        if self._health.problem is _HANG:
            self._health.report(None)
            self.play.changed = True
