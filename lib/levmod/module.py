"""The module's parts and its game, and the commands that keys and links can give it."""

import gc
import os

from levmod.core.edgework import Edgework
from levmod.core.play import Play
from levmod.core.problem import Problem
from levmod.core.round import PLAYING, READY
from levmod.health import Health
from levmod.link import ERROR, SELFTEST, Link
from levmod.parts.displays import Displays
from levmod.parts.keypad import Keypad
from levmod.parts.led import Led
from levmod.parts.piezo import Piezo
from levmod.restarts import Reloader
from levmod.settings import Settings
from levmod.settings.keys import FILE_KEYS
from levmod.settings.lists import Lists

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from levmod.core.lockout import Lockout
    from levmod.core.standalone import Standalone
    from levmod.selftest import SelfTest


class Module:
    """`game` is what the players meet: the `room` if there is a reward, `play` itself in a bigger
    bomb, or else a Standalone. `run` tells this start's round numbers from any other's.
    """

    def __init__(
        self, settings: Settings, led: Led, displays: Displays, reloader: Reloader
    ) -> None:
        self.settings = settings
        self.led = led
        self.displays = displays
        self.piezo = Piezo(settings.pins["PIEZO"])
        self.keypad = Keypad(
            settings.keypad_rows, settings.keypad_columns, self.press, self.release
        )
        self.health = Health(displays)
        self.links: list[Link] = []
        self.commands: list[tuple[Callable[[Any], object], object]] = []
        self.selftest: SelfTest | None = None
        self.last_key = ""
        self.ready_ticks: int | None = None  # When it became ready, unless that was a reload.
        self._reloader = reloader
        reloader.watch(settings.options.word_file, settings.options.deck_file)

        self._lists = lists = Lists(open)
        self._list_check: Iterator[None] | None = None
        try:
            if settings.problem:
                raise settings.problem
            lists.index(settings.options)
        except Problem as problem:
            self.health.report(problem)

        seed = int.from_bytes(os.urandom(4), "little")
        self.play = Play(settings.options.copy(), lists, seed, linked=settings.link != "none")
        self.run = os.urandom(4)
        self.choose_game()

    def choose_game(self) -> None:
        play = self.play
        self.room: Lockout | None = None
        self.game: Play | Lockout | Standalone = play
        if play.options.reward and play.linked:
            from levmod.core import lockout

            self.game = self.room = lockout.Lockout(play)
        elif play.options.reward:
            from levmod.core import room

            self.game = self.room = room.Room(play, self.start, self.settings.reset_code)
        elif not play.linked:
            from levmod.core import standalone

            self.game = standalone.Standalone(play, self.start)

    def post(self, command: "Callable[[Any], object]", argument: object) -> None:
        """Have the loop call this. The board's call stack is too short to deal from a link."""
        self.commands.append((command, argument))

    def has_work(self) -> bool:
        """Whether a command, a picture, a verdict or a key is waiting for the next pass."""
        play = self.play
        if play.round and play.round.trial and play.state == PLAYING:
            return True
        changed = not self.selftest and (play.changed or self.health.changed)
        return changed or bool(self.commands) or self.keypad.in_suspense

    def press(self, key: str) -> None:
        self.post(self._take_key, key)

    def release(self, key: str) -> None:
        self.post(self.game.release, key)

    def state(self) -> str:
        if self.selftest:
            return SELFTEST
        return ERROR if self.health.problem else self.play.state

    def advance(self, ms: int) -> None:
        if not self.selftest:
            self.game.advance(ms)
        elif not self.selftest.advance(ms):
            self.reset()

    def start(self, edgework: Edgework | None = None, number: int = 0) -> None:
        """Deal, or raise the Problem that prevents it. A bomb may give the round its number."""
        if self.selftest:
            self.reset()
        self._reloader.catch_up()
        if self.health.problem:
            raise self.health.problem
        try:
            self.play.start(edgework, number)
        except Problem as problem:
            self._stop_for_bad_line(problem)
            raise
        self.health.forget_hang()

    def reset(self) -> None:
        """Back to the ready screen, from a round or from the self-test."""
        if self.selftest:
            self.selftest.close()
            self.selftest = None
        self.play.reset()

    def start_selftest(self) -> None:
        self._reset_between_rounds()
        from levmod.selftest import SelfTest

        self.selftest = SelfTest(
            self.settings, self.displays, self.led, self.piezo, self.keypad, self.links
        )

    def forget_wiring(self) -> None:
        self._reset_between_rounds()
        from levmod.selftest import remembering

        remembering.forget(self.settings)
        remembering.rewire(self.settings, self.displays, self.keypad)

    def get_ready(self, has_time: bool) -> bool:
        """Between rounds, let a saved file take effect. Say whether a list is being checked."""
        # A computer writes to the drive merely on mounting it, which must interrupt none of these.
        held = self._in_round() or self.health.hung or bool(self.selftest)
        self._reloader.hold(held)
        if held:
            self._list_check = None  # It has a file open.
        elif has_time and self.play.state == READY:
            self._reloader.catch_up()
            self._list_check = self._list_check or self._lists.check()
            try:
                for _ in self._list_check:
                    return True
            except Problem as problem:
                self._stop_for_bad_line(problem)
        return False

    def collect(self) -> None:
        """Collect the garbage, which takes half as long from this file as from the loop's.

        The collector starts from its caller's globals. If it soon has too many objects in hand, as
        it does from there, it must go over the whole heap again.
        """
        gc.collect()

    def _reset_between_rounds(self) -> None:
        if self._in_round():
            raise Problem("a round is in play; reset first")
        self.reset()

    def _take_key(self, key: str) -> None:
        if not (self.room and self.room.taking_code):
            self.last_key = key
        if self.health.notice_key():
            try:
                self.game.press(key)
            except Problem as problem:
                self._stop_for_bad_line(problem)

    def _stop_for_bad_line(self, problem: Problem) -> None:
        """A fault in the user's lists stops play, as a bad setting does."""
        if problem.subject in FILE_KEYS and not self.health.problem:
            self.play.reset()
            self.health.report(problem)

    def _in_round(self) -> bool:
        """In a bigger bomb or a room, a round lasts until the reset. A solve must stand."""
        return self.play.state == PLAYING or (self.play.locked() and self.play.state != READY)
