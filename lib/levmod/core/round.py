"""One bomb and its puzzles, from the deal to the last solve or the explosion."""

from levmod.core.bomb import Bomb
from levmod.core.entry import Entry
from levmod.core.keys import CLR, DEL, SUB
from levmod.core.options import Options
from levmod.core.puzzle import Puzzle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

READY = "ready"
PLAYING = "playing"
SOLVED = "solved"
EXPLODED = "exploded"

# What can happen. The round appends these to `events`.
STRIKE = "strike"
SOLVE = "solve"
EXPLODE = "explode"

_WRONG_KEPT = 5


class Round:
    """`puzzles` has those that it has reached. Its owner moves on when `solved` has caught up.

    `mistakes` counts this module's strikes; in a bigger bomb, `bomb.strikes` counts all.
    `cause` says why it was lost. A round that was given up has the state READY.
    """

    def __init__(
        self, options: Options, seed: int, bomb: Bomb, dealt: list[Puzzle], events: list[str]
    ) -> None:
        self.options = options
        self.seed = seed
        self.bomb = bomb
        self.entry = Entry()
        self.state = PLAYING
        self.cause = ""
        self.best = False
        self.ms = self.mistakes = self.solved = 0
        self.puzzles: list[Puzzle] = []
        self.wrong: list[list[str]] = []  # Each puzzle's latest wrong entries, for the debrief.
        self._events = events
        self.trial: Iterator[bool] | None = None  # Of an entry that may fit another solution.
        self._typed_ahead: list[str] = []
        self._ahead = dealt
        self.move_on()

    def move_on(self) -> None:
        self.puzzle = self._ahead.pop(0)
        self.puzzles.append(self.puzzle)
        self.wrong.append([])
        self.hints: list[str] = []  # That an operator has given for it.
        self.entry.clear()

    def press(self, key: str) -> None:
        """Take a digit, SUB, CLR or DEL."""
        if self.state != PLAYING:
            return
        if self.trial:
            self._typed_ahead.append(key)
        elif key == SUB:
            self._submit()
        elif key == CLR:
            self.entry.clear()
        elif key == DEL:
            self.entry.delete()
        else:
            self.entry.type(key)

    def advance(self, ms: int) -> None:
        """The clock waits while an entry is on trial, since it came in time."""
        if self.state != PLAYING:
            return
        if self.trial:
            self._try(self.trial)
        else:
            self.ms += self.bomb.advance(ms)
            if self.bomb.exploded:
                self.explode("time")

    def solve(self) -> None:
        self.state = SOLVED
        self._events.append(SOLVE)

    def explode(self, cause: str) -> None:
        if self.state == PLAYING:
            self.state, self.cause = EXPLODED, cause
            self._events.append(EXPLODE)

    def give_up(self) -> None:
        self.state, self.cause = READY, "gave-up"

    def carry_on(self) -> None:
        self.state, self.cause = PLAYING, ""
        self.bomb.exploded = self.bomb.seconds == 0

    def _submit(self) -> None:
        text, puzzle = self.entry.text, self.puzzle
        if text == str(puzzle.answer):
            self._accept()
        elif text and puzzle.trial:
            self.trial = puzzle.trial(int(text))
        else:
            self._strike()

    def _try(self, trial: "Iterator[bool]") -> None:
        """Take one step. After a strike, the keys that were pressed meanwhile count."""
        try:
            if not next(trial):
                return
            self._accept()
            self._typed_ahead = []
        except StopIteration:
            self._strike()
        keys, self._typed_ahead, self.trial = self._typed_ahead, [], None
        for key in keys:
            if self.solved < len(self.puzzles):
                self.press(key)

    def _accept(self) -> None:
        self.solved += 1
        if self.solved == self.options.puzzles:
            self.solve()

    def _strike(self) -> None:
        self.wrong[-1] = (self.wrong[-1] + [self.entry.text])[-_WRONG_KEPT:]
        self.entry.clear()
        self.mistakes += 1
        self.bomb.strike()
        self._events.append(STRIKE)
        if self.bomb.exploded:
            self.explode("strikes")
