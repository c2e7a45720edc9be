"""The board as the page's session meets it."""

from levmod.core.keys import KEYS
from levmod.core.round import PLAYING
from levmod.settings import settings_file
from levmod_device.link.client import Client
from levmod_device.scenarios import TAP_MS
from levmod_web.one_file.runtime import choosing
from levmod_web.one_file.runtime.board import PageBoard
from levmod_web.one_file.runtime.calls import to_explain
from levmod_web.portable.module import Playable, View, face, silence
from levmod_web.portable.spectator import Spectator

_NEARLY_A_SECOND_MS = 800
_WATCHING_MS = 50  # Between two looks, once the clock is due to tick.


class PageModule(Playable):
    """Set `present`, in milliseconds, before each step."""

    present = 0

    def power_on(self, values: list[list[str]], seed: int = 0) -> None:
        """There is no bigger bomb and no power cut here, so it always starts alone and afresh."""
        text = choosing.written([pair for pair in values if pair[0] not in ("LINK", "RESUME")])
        settings = choosing.read(text)
        with open("/" + settings_file.NAME, "w") as file:
            file.write(text)
        self.board = PageBoard(settings, self.present, seed)
        self._started = self.present
        self._moves: list[tuple[int, str, str]] = []
        self.board.boot()
        self.board.run_until(self.present)
        self.client = Client(self.board)
        self._spectator = Spectator(self.client, to_explain)
        self._game = silence("starting")
        self._look_at = self._tick_at = 0
        self._seed: str | None = None
        self._lit: object = None
        self._face: View = {}

    def ms(self) -> float:
        return self.present

    def contact(self, key: str, closed: bool) -> None:
        board = self.board
        board.run_until(self.present, ahead=0)  # The time that has passed came before the key.
        self._move("down" if closed else "up", key)
        board.answer_key()
        self._look_at = self.present + 1  # Not now, while a digit waits to be drawn.

    def act(self, action: str, target: str, on: bool) -> None:
        self.board.run_until(self.present)
        self._look_at = self.present
        self._move(action, target)

    def moves(self) -> list[tuple[int, str, str]]:
        """The time, action and target of each since the last call. The last only marks the time."""
        made, self._moves = self._moves, []
        return made + [(self.board.elapsed - self._started, "up", "")]

    def replay(self, moves: list[tuple[int, str, str]]) -> None:
        """Bring a new module to the state of the one that made these moves, without a sound."""
        for ms, action, target in moves:
            self.present = self._started + ms
            self.board.hurry_to(self.present)
            self._move(action, target)
        for key in KEYS:
            self._move("up", key)
        self.board.hurry_to(self.present + TAP_MS)  # For the firmware to see the keys let go.
        self.board.tones = []

    def _move(self, action: str, target: str) -> None:
        keypad = self.board.keypad
        if action == "up" and target not in keypad.down:
            return
        self._moves.append((self.board.elapsed - self._started, action, target))
        if action in ("down", "up"):
            (keypad.press if action == "down" else keypad.release)(target)
        else:
            self._spectator.act(action, target)

    def step(self) -> View:
        """Asking the link costs more than all the rest, so it is asked only when there is news."""
        board = self.board
        if board.elapsed <= self.present:  # A key has put it ahead, and its chores can wait.
            board.run_until(self.present)
        if self.present >= self._look_at:
            self._look()
        if (lit := (board.lit(), board.duties(), board.led())) != self._lit:
            self._lit = lit
            self._face = face(board.masks(), board.duties()) | {"led": board.led()}
            self._look_at = min(self._look_at, self.present + 1)
        return self._game | self._face | {"tones": board.tones, "seed": self._seed}

    def _look(self) -> None:
        """The seed fixes the answer, so the page is told it only with the debrief."""
        before, game = self._game, self._spectator.look()
        self._game = game
        if game["status"]["state"] != PLAYING or not game["time"] or game["time"] != before["time"]:
            self._tick_at = self.present + _NEARLY_A_SECOND_MS
        self._look_at = max(self._tick_at, self.present + _WATCHING_MS)
        if not game["debrief"]:
            self._seed = None
        elif game["outcome"] is not before["outcome"]:
            self._seed = self.client.ask("puzzle").get("seed")
