"""Round after round: keys and time go in; what to show and what happened come out."""

from levmod.core.bomb import Bomb, OwnBomb
from levmod.core.dice import MAX_SEED
from levmod.core.keys import INFO, PAGE, START, SUB
from levmod.core.options import Options
from levmod.core.pager import Pager, clock_text, message_screen, progress
from levmod.core.problem import Problem
from levmod.core.puzzle import ROW
from levmod.core.round import PLAYING, READY, SOLVED, Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.core.edgework import Edgework
    from levmod.core.puzzle import Lists

    View = tuple[str, str, str]  # The top row, the bottom row and the entry display.

# Events, besides the round's own.
CLICK = "click"
TICK = "tick"
DEAL = "deal"

RED_MS = 1000
NOTICE_MS = 1500
_CARD_MS = 2500
TURN_MS = 2000  # For each of several screens that take turns.
STUDY_MS = 20_000  # They stop taking turns for someone who presses a key to read one.


class Turns:
    """Counts up, to say which of several screens has its turn."""

    def __init__(self, first_ms: int = TURN_MS, turn: int = 0) -> None:
        self.turn = turn
        self._left_ms = first_ms

    def advance(self, ms: int) -> bool:
        """Say whether the next turn has come."""
        self._left_ms -= ms
        if self._left_ms > 0:
            return False
        self.turn += 1
        self._left_ms = self._left_ms % TURN_MS or TURN_MS  # A late pass delays no later turn.
        return True


class Play:
    """Rounds take successive seeds, on from `seed` unless the options name one, so none repeats.

    When it is `linked`, a bigger bomb keeps the clock and the strikes. The caller empties `events`,
    and clears `changed` when it has drawn view(). `scene` goes up with each new puzzle or state.
    """

    def __init__(self, options: Options, lists: "Lists", seed: int, linked: bool = False) -> None:
        self.options = options
        self.linked = linked
        self.width = ROW
        self.round: Round | None = None
        self.number = self.scene = 0
        self.events: list[str] = []
        self._seed = seed
        self._lists = lists
        self._pager: Pager | None = None
        options.load(lists)
        self.reset()

    def seed(self) -> int:
        """The next round's."""
        return self._seed + 1 & MAX_SEED if self.options.seed is None else self.options.seed

    def locked(self) -> bool:
        """Whether players must leave the choices as they were set up."""
        return self.linked or bool(self.options.reward)

    def mistakes(self) -> int:
        """This module's own strikes in this round."""
        return self.round.mistakes if self.round else 0

    def start(self, edgework: "Edgework | None" = None, number: int = 0) -> None:
        options, seed = self.options, self.seed()
        if edgework:
            options.edgework = edgework
        if self.linked and options.lacks_edgework():
            raise Problem("the bomb must give its edgework before it starts a round", "EDGEWORK")
        options.load(self._lists)  # Players or a link may have chosen other games by now.
        # All are dealt now, since a later one would stall the round or end it with a bad line.
        dealt = []
        for place in range(options.puzzles):
            puzzle, casing = options.deal(seed, self._lists, place)
            dealt.append(puzzle)
        if self.linked:
            bomb = Bomb(casing)
        else:
            seconds = options.seconds(seed)
            bomb = OwnBomb(casing, seconds, options.strike_limit, steady=bool(options.reward))
        self.reset()
        self.round = Round(options.copy(), seed, bomb, dealt, self.events)
        self._seed = seed
        if options.seed is not None:
            options.seed = seed + 1 & MAX_SEED
        self.number = number or self.number + 1
        self.events.append(DEAL)
        pager = self._turn_to(self.round)
        if pager.card:
            self._notice, self._notice_ms = pager.card, _CARD_MS

    def reset(self, state: str = READY) -> None:
        """It is SOLVED with no round if a bigger bomb remembers a solve that a restart has lost."""
        self.round = self._pager = None
        self._red_ms = self._mistakes = 0
        self._enter(state)

    def explode(self) -> None:
        if self.round and self.state == PLAYING:
            self.round.explode("bomb")
            self._follow(self.round)

    def solve(self) -> None:
        if self.round and self.state == PLAYING:
            self.round.solve()
            self._follow(self.round)

    def give_up(self) -> None:
        if self.round and self.state == PLAYING:
            self.round.give_up()
            self._follow(self.round)

    def carry_on(self) -> None:
        """Put a round that has ended back in play, where it stood."""
        if self.round:
            self.round.carry_on()
            self._turn_to(self.round)

    def report(self, seconds: int | None, strikes: int) -> None:
        """Take a real bomb's clock and strike count."""
        bomb = self.round.bomb if self.round else None
        if bomb and (bomb.seconds != seconds or bomb.strikes != strikes):
            bomb.seconds, bomb.strikes = seconds, strikes
            self.changed = True

    def show(self, text: str) -> None:
        """Put this on the word rows until a key is pressed."""
        self.message = text
        self._turns = Turns()
        self.changed = True

    def press(self, key: str) -> bool:
        """Say whether the key counted, since some only take a message away.

        One that edits the entry counts as well, or the rest of a right answer would strike.
        """
        self.events.append(CLICK)
        self.changed = True
        round, pager = self.round, self._pager
        if self.message:
            self.show("")
            if self.state != PLAYING or key in (SUB, INFO, PAGE, START):
                return False
        if self._notice_ms and round and (round.solved or round.puzzle.stage):
            # This may be the last answer once more. What follows it waits until the keys rest.
            self._notice_ms = NOTICE_MS
            return False
        if self.paused:
            return False
        self._notice_ms = 0
        if round and pager and key != START:
            if self.state == PLAYING and round.puzzle.press(key, round.entry.text):
                round.entry.clear()
                self._move_on(round, round.puzzle.notice)
            elif key == INFO:
                pager.info()
            elif key == PAGE:
                pager.page(self.width)
            elif self.state == PLAYING:
                pager.leave_info()
                round.press(key)
                self._follow(round)
        return True

    def release(self, key: str) -> None:
        """No key of a round does more by being held."""

    def advance(self, ms: int) -> None:
        if self._red_ms:
            self._red_ms = max(0, self._red_ms - ms)
        if self._notice_ms:
            self._notice_ms = max(0, self._notice_ms - ms)
            self.changed = self.changed or not self._notice_ms
        if (self.message or self.state == SOLVED) and self._turns.advance(ms):
            self.changed = True
        round = self.round
        if round and self.state == PLAYING and not self.paused:
            before = round.bomb.seconds
            round.advance(ms)
            if round.bomb.seconds != before:
                self.events.append(TICK)
                self.changed = True
            self._follow(round)

    def led(self) -> str:
        return "green" if self.state == SOLVED else "red" if self._red_ms else "off"

    def text(self) -> str:
        """Someone's own words, if they are on the word rows: a message, or the reward."""
        return self.message or ((self.round or self).options.reward if self.state == SOLVED else "")

    def view(self) -> "View":
        text = self.text()
        if text:
            top, bottom = message_screen(text, self.width, self._turns.turn)
        elif self.paused:
            top, bottom = "PAUSED" if self.width == ROW else "WAIT", ""
        elif self._notice_ms:
            return self._notice + ("",)
        elif self._pager:
            top, bottom = self._pager.rows(self.width)
        else:
            bottom = "DONE" if self.state == SOLVED else "WAITING"
            return self.options.ready_screen(self.width, bottom[: self.width])
        return top, bottom, self.entry()

    def entry(self) -> str:
        round = self.round
        if not round:
            return ""
        if round.cause:
            return "" if round.options.reward else str(round.puzzle.answer)
        seconds = round.bomb.seconds
        if not round.entry.text and round.options.show_clock and seconds is not None:
            return clock_text(seconds, ":")
        return round.entry.text

    def _follow(self, round: Round) -> None:
        """Act on whatever has just happened in the round."""
        if round.mistakes > self._mistakes:
            self._mistakes = round.mistakes
            self._red_ms = RED_MS
            self.changed = True
        if round.state != PLAYING:
            self._turn_to(round)
        elif round.solved == len(round.puzzles):
            round.move_on()
            self._move_on(round, progress(round, self.width))

    def _move_on(self, round: Round, notice: tuple[str, str] | None) -> None:
        """The round has a new puzzle, or its puzzle has new pages."""
        self.events.append(DEAL)
        self._turn_to(round)
        if notice:
            self._notice, self._notice_ms = notice, NOTICE_MS

    def _turn_to(self, round: Round) -> Pager:
        """The round has a new puzzle or a new state."""
        self._enter(round.state)
        self._pager = Pager(round, self.width)
        return self._pager

    def _enter(self, state: str) -> None:
        self.state = state
        self.scene += 1
        self.paused = False
        self._notice_ms = 0
        self.show("")
