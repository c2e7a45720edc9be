"""The module on its own in an escape room. A group has one round, which only staff can end."""

from levmod.core.bomb import OwnBomb
from levmod.core.keys import KEYS, LEGENDS, START
from levmod.core.lockout import Lockout
from levmod.core.options import MAX_SECONDS
from levmod.core.pager import clock_text
from levmod.core.play import CLICK, Play
from levmod.core.puzzle import ROW
from levmod.core.round import EXPLODED, SOLVED
from levmod.core.text import read_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from levmod.core.play import View

# Staff hold START this long and then, with it still down, type the code. A hold allows one try.
STAFF_MS = 3000
STOCK_CODE = "ACDC"


class Room(Lockout):
    """START calls `deal` on the ready screen, and carries on after too many strikes."""

    def __init__(self, play: Play, deal: "Callable[[], None]", code: str) -> None:
        super().__init__(play)
        self._deal = deal
        self._code = code or STOCK_CODE
        self._hold_ms = 0  # For which START must still stay down.
        self._untyped = ""  # The rest of the code, until a key has been wrong.

    def obey(self, command: str, text: str) -> list[tuple[str, object]] | None:
        """Staff can open the lock at any moment, and help a team whose bomb has gone off."""
        play = self.play
        if command == "solve":
            if play.state == SOLVED:
                return None
            if not play.round:
                self._deal()
        bomb = self._exploded()
        if bomb and command == "time":
            bomb.set(read_number(text, 1, MAX_SECONDS))
        if bomb and command != "show" and (bomb.seconds != 0 or command == "solve"):
            play.carry_on()
        return super().obey(command, text)

    def press(self, key: str) -> None:
        play = self.play
        if key == START:
            self._hold_ms = STAFF_MS
            if play.press(key):
                self._go_on()
        elif self.taking_code:
            play.events.append(CLICK)
            self._take_code(LEGENDS[KEYS.index(key)])
        else:
            super().press(key)

    def release(self, key: str) -> None:
        if key == START:
            self._hold_ms, self.taking_code = 0, False

    def advance(self, ms: int) -> None:
        play, bomb = self.play, self._exploded()
        if self._hold_ms:
            self._hold_ms = max(0, self._hold_ms - ms)
            if not self._hold_ms:
                self.taking_code, self._untyped = True, self._code
                play.events.append(CLICK)
        if play.round and bomb and bomb.seconds:  # Or an explosion would be free time to think.
            play.round.ms += bomb.advance(ms)
            if not bomb.seconds:
                play.carry_on()  # And so it goes off once more, this time for good.
        super().advance(ms)

    def view(self) -> "View":
        play, bomb = self.play, self._exploded()
        if play.text() or (play.round and not bomb):
            return super().view()
        prompt = "PRESS *" if play.width == ROW else "*=GO"
        if not bomb:
            return play.options.ready_screen(play.width, prompt)
        if bomb.seconds == 0:
            return "TIME", "UP", ""
        seconds = self.seconds()
        return "BOOM", prompt, clock_text(seconds, ":") if seconds else ""

    def _exploded(self) -> OwnBomb | None:
        round = self.play.round
        bomb = round.bomb if round and round.state == EXPLODED else None
        return bomb if isinstance(bomb, OwnBomb) else None

    def _go_on(self) -> None:
        bomb = self._exploded()
        if not self.play.round:
            self._deal()
        elif bomb and bomb.seconds != 0:
            self.play.carry_on()

    def _take_code(self, legend: str) -> None:
        if legend == self._untyped:
            self.play.reset()
        self._untyped = self._untyped[1:] if self._untyped.startswith(legend) else ""
