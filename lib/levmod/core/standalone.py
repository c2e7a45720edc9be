"""The module on its own, where the players choose, deal, give up and hear how they did."""

from levmod.core import menu
from levmod.core.keys import CLR, GIVE_UP_MS, INFO, MENU_MS, PAGE, START
from levmod.core.options import MAX_SECONDS
from levmod.core.pager import clock_text
from levmod.core.play import NOTICE_MS, STUDY_MS, TURN_MS, Play, Turns
from levmod.core.puzzle import ROW
from levmod.core.round import PLAYING, READY, Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from levmod.core.play import View

_STEP_MS = 250  # A held key shows its progress in steps, so a tap shows none.


class Standalone:
    """It takes the keys and the time for a Play, and gives the view. START calls `deal`."""

    def __init__(self, play: Play, deal: "Callable[[], None]") -> None:
        self.play = play
        self._deal = deal
        self._best: dict[object, int] = {}  # The least milliseconds for each set of choices.
        self._scene = 0
        self._held, self._held_ms = "", 0
        self._chosen: tuple[View, Turns] | None = None  # What answers a choice, for one turn.
        self._turns = Turns()
        self._follow()

    def press(self, key: str) -> None:
        self._follow()
        play = self.play
        was_playing = play.state == PLAYING
        if not play.press(key):
            return
        self._chosen = None
        if key == (START if was_playing else CLR):
            self._held, self._held_ms = key if play.round else "", 0
        elif was_playing:
            return
        elif key == START:
            self._deal()
        elif play.state == READY and key in menu.KEYS:
            self._choose(key)
        elif play.round and key in (INFO, PAGE):
            self._turns = Turns(STUDY_MS)
        elif key == INFO:
            self._turns = Turns(2 * TURN_MS, self._turns.turn + 1)

    def release(self, key: str) -> None:
        if key == self._held:
            self._held = ""
            self.play.changed = True

    def advance(self, ms: int) -> None:
        play = self.play
        self._follow()
        # Before the play, since the time that ends a round was not spent looking at its result.
        if play.state != PLAYING and self._turns.advance(ms):
            play.changed = True
        play.advance(ms)
        self._follow()
        if self._held and not play.paused:
            self._hold(ms)
        if self._chosen and self._chosen[1].advance(ms):
            self._chosen = None
            play.changed = True

    def view(self) -> "View":
        self._follow()
        play, width = self.play, self.play.width
        if self._held and self._held_ms >= _STEP_MS and not play.paused:
            label = "MENU" if self._held == CLR else "GIVE UP" if width == ROW else "QUIT"
            whole = MENU_MS if self._held == CLR else GIVE_UP_MS
            return label, "=" * (width * (self._held_ms + _STEP_MS) // whole), play.entry()
        if play.state == PLAYING or play.text():
            return play.view()
        if self._chosen:
            return self._chosen[0]
        if not play.round:
            return menu.screen(play.options, play.seed(), width, self._turns.turn)
        turn = self._turns.turn % (len(self._results) + 1)
        return self._results[turn - 1] + (play.entry(),) if turn else play.view()

    def _choose(self, key: str) -> None:
        play = self.play
        menu.choose(play.options, play.seed(), key)
        play.reset()
        self._follow()
        self._chosen = menu.chosen(play.options, play.seed(), play.width, key), Turns(NOTICE_MS)

    def _hold(self, ms: int) -> None:
        play, steps = self.play, self._held_ms // _STEP_MS
        self._held_ms += ms
        play.changed = play.changed or self._held_ms // _STEP_MS > steps
        if self._held == CLR and self._held_ms >= MENU_MS:
            play.reset()
        elif self._held_ms >= GIVE_UP_MS:
            play.give_up()

    def _follow(self) -> None:
        """Start afresh if the play has moved on, which a link can also make it do."""
        play = self.play
        if play.scene == self._scene:
            return
        self._scene = play.scene
        self._held = ""
        self._chosen = None
        self._turns = Turns(TURN_MS if play.round else 2 * TURN_MS)
        self._results: list[tuple[str, str]] = []
        if play.round and play.state != PLAYING:
            self._results = self._judge(play.round)
            self._results.append(("HOLD C", "FOR MENU") if play.width == ROW else ("HOLD", "C"))

    def _judge(self, round: Round) -> list[tuple[str, str]]:
        """Keep the round's time if it is the best, and word how it went."""
        options, wide = round.options, self.play.width == ROW
        strikes = ("STRIKES" if wide else "STRK", str(round.bomb.strikes))
        if round.cause == "time":
            return [("TIME", "UP")]
        if round.cause == "strikes":
            return [("TOO MANY", "STRIKES") if wide else strikes]
        if round.solved < options.puzzles:  # It was given up, or an operator ended it.
            return []
        seconds, ms = options.seconds(round.seed), min(round.ms, MAX_SECONDS * 1000)
        took = ("TOOK", clock_text(ms // 1000, "."))
        if not seconds:  # A round with no clock sets no best time.
            return [took, strikes]
        choices = (options.game, options.difficulty, options.puzzles, seconds)
        round.best = ms < self._best.get(choices, ms + 1)
        if round.best:
            self._best[choices] = ms
        best = ("BEST", clock_text(self._best[choices] // 1000, "."))
        return [took, strikes, ("NEW", "BEST") if round.best else best]
