"""Which screen of a round is on the word rows, and in the compact build which half of it."""

from levmod.core.puzzle import ORIGINAL, ROW
from levmod.core.round import EXPLODED, PLAYING, READY, Round

HALF = ROW // 2
# Their values are filled in whenever they are shown.
_TIME = ("TIME", "")
_STRIKES = ("STRIKES", "")


def clock_text(seconds: int, separator: str) -> str:
    return "%d%s%02d" % (seconds // 60, separator, seconds % 60)


def progress(round: Round, width: int) -> tuple[str, str]:
    text = "%d OF %d" % (round.solved, round.options.puzzles)
    return text if width == ROW else text.replace(" ", ""), "DONE"


def message_screen(text: str, width: int, turn: int) -> tuple[str, str]:
    """Rows break between words where they can. A long text takes several screens in turn."""
    rows = []
    while text:
        end = text.rfind(" ", 0, width + 1)
        if len(text) <= width or end < 0:
            end = width
        rows.append(text[:end])
        text = text[end:].lstrip()
    rows.append("")
    first = turn % (len(rows) // 2) * 2
    return rows[first], rows[first + 1]


def _overflows(row: str) -> bool:
    return len(row) - row.count(".") > HALF  # A dot shares the cell before it.


def _half(row: str, second: bool) -> str:
    if not _overflows(row):
        return "" if second else row
    return row[HALF:] if second else row[:HALF] + "."


class Pager:
    """Make a new one whenever the screens change: with the puzzle, its pages or the state."""

    def __init__(self, round: Round, width: int) -> None:
        self._round = round
        puzzle, options = round.puzzle, round.options
        number = options.card(round.seed)
        self.card: tuple[str, str] | None = None
        self._pages = puzzle.pages
        self._info: list[tuple[str, str]] = []
        if round.state == PLAYING:
            if number:
                self.card = ("CARD %d" % number, "") if width == ROW else ("CARD", str(number))
                self._info.append(self.card)
            self._info += [_TIME, _STRIKES]
            if options.puzzles > 1:
                self._info.append(progress(round, width))
            if options.rule_seed != ORIGINAL:
                self._info.append(("RULESEED", str(options.rule_seed)))
            if options.game.uses_edgework:
                self._info += round.bomb.edgework.screens()
        elif not options.reward:  # The next round may well have the same answer.
            self._info = puzzle.working + [("ANSWER", str(puzzle.answer))]
        bottom = "" if options.reward else "ANSWER"
        if round.state == EXPLODED:
            self._pages = [("BOOM", bottom)] + puzzle.pages
        elif round.state == READY:
            self._pages = [("GAVE UP", bottom) if width == ROW else ("QUIT", bottom[:3])]
        self._info.append(("END", ""))
        self._page = 0
        self._info_at = -1
        self._second_half = False
        self._halved: object = None

    def info(self) -> None:
        """The next INFO screen, and after the last the puzzle."""
        self._info_at = self._info_at + 1 if self._info_at + 1 < len(self._info) else -1
        self._second_half = False

    def page(self, width: int) -> None:
        """The rest of this screen if there is more, else the puzzle or its next page."""
        top, bottom = self._screen()
        if width < ROW and not self._on_second_half() and (_overflows(top) or _overflows(bottom)):
            self._second_half = True
        elif self._info_at >= 0:
            self.leave_info()
        else:
            self._page = (self._page + 1) % len(self._pages)
            self._second_half = False

    def leave_info(self) -> None:
        if self._info_at >= 0:
            self._info_at = -1
            self._second_half = False

    def rows(self, width: int) -> tuple[str, str]:
        screen = self._screen()
        if width == ROW:
            return screen
        if (screen, self._second_half) != self._halved:  # Or each digit would wait for this.
            self._halved = screen, self._second_half
            second = self._on_second_half()
            self._half = _half(screen[0], second), _half(screen[1], second)
        return self._half

    def _on_second_half(self) -> bool:
        """Short words that line up on the right may leave the first half blank."""
        top, bottom = self._screen()
        return self._second_half or not (top[:HALF] + bottom[:HALF]).strip()

    def _screen(self) -> tuple[str, str]:
        if self._info_at < 0:
            return self._pages[self._page]
        screen, bomb = self._info[self._info_at], self._round.bomb
        if screen is _TIME:
            return screen[0], "NONE" if bomb.seconds is None else clock_text(bomb.seconds, ".")
        if screen is _STRIKES:
            return screen[0], str(bomb.strikes)
        return screen
