"""In an escape room, each wrong answer locks the keypad for longer than the one before."""

from levmod.core import operator
from levmod.core.keys import INFO, PAGE, START
from levmod.core.options import MAX_SECONDS
from levmod.core.pager import clock_text
from levmod.core.play import CLICK, NOTICE_MS, STUDY_MS, Play, Turns
from levmod.core.puzzle import ROW
from levmod.core.round import PLAYING, SOLVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.core.play import View

_DOUBLINGS = 6


class Lockout:
    """It takes the keys and the time for a Play, and gives the view.

    It lasts as long as the round, and in a room only staff can end that. `ms` is what is left of
    it, and `forgiven` how many of the round's mistakes no longer make it longer.
    """

    taking_code = False  # Whether the keys now spell a secret.

    def __init__(self, play: Play) -> None:
        self.play = play
        self._round = play.round
        self._turns = Turns()
        self.ms = self.forgiven = self._mistakes = 0

    def seconds(self) -> int:
        self._follow()
        return -(-self.ms // 1000)

    def restore(self, seconds: int, forgiven: int) -> None:
        """The round's mistakes so far have been paid for, but for this long."""
        self._follow()
        self.ms, self.forgiven = seconds * 1000, forgiven
        self.play.changed = True

    def obey(self, command: str, text: str) -> list[tuple[str, object]] | None:
        """One of an operator's commands."""
        if command != "forgive":
            return operator.obey(self.play, command, text)
        self.restore(0, self.play.mistakes())
        return None

    def press(self, key: str) -> None:
        play, locked = self.play, self.seconds()
        if key in (INFO, PAGE, START):
            self._turns = Turns(STUDY_MS, 1)
            play.press(key)
        elif locked:
            # It ends only when the keys rest, or the second half of a right answer would strike.
            self.ms = max(self.ms, NOTICE_MS)
            self._turns = Turns()
            play.events.append(CLICK)
            play.show("")
        elif not (play.round and play.round.trial and play.round.options.lockout):
            # A round keeps the keys that come during a trial, and would play them after its strike.
            play.press(key)

    def release(self, key: str) -> None:
        """No key does more by being held."""

    def advance(self, ms: int) -> None:
        play, before = self.play, self.seconds()
        if before and not play.paused:
            self.ms = max(0, self.ms - ms)
            if self._turns.advance(ms) or self.seconds() != before:
                play.changed = True
        play.advance(ms)

    def view(self) -> "View":
        play, seconds = self.play, self.seconds()
        top, bottom, entry = play.view()
        if not seconds or play.state != PLAYING:
            return top, bottom, entry
        # The notice takes turns with the puzzle, which the team will want to check.
        if self._turns.turn % 3 == 0 and not (play.message or play.paused):
            top, bottom = ("KEYPAD", "LOCKED") if play.width == ROW else ("KEYS", "OFF")
        return top, bottom, clock_text(seconds, ":")

    def _follow(self) -> None:
        round = self.play.round
        if round is not self._round:
            self._round = round
            self.ms = self.forgiven = self._mistakes = 0
        if not round:
            return
        if round.mistakes > self._mistakes:
            self._mistakes = round.mistakes
            options = round.options
            doublings = min(round.mistakes - self.forgiven - 1, _DOUBLINGS)
            for place in range(options.puzzles):
                if not options.game_at(round.seed, place).few_answers:
                    break
            else:
                # From the third on, each is eight times the last. Guessing then pays no better
                # than in the original game.
                doublings = max(doublings, 3 * doublings - 2)
            self.ms = min(options.lockout * 2**doublings, MAX_SECONDS) * 1000
            self._turns = Turns()
        if round.state == SOLVED:
            self.ms = 0
