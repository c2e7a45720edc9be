"""The ready screen: what its keys choose, and the screens that name each choice and its keys."""

from levmod.core.games import CHOICES
from levmod.core.keys import PAGE
from levmod.core.options import MAX_PUZZLES, MAX_SECONDS, Options
from levmod.core.pager import clock_text
from levmod.core.puzzle import GRADES, ROW

KEYS = (PAGE, "1", "2", "3", "4", "5", "7", "8", "0")


def choose(options: Options, seed: int, key: str) -> None:
    """Act on one of KEYS. `seed` is the next round's."""
    if key == PAGE:
        if options.game not in CHOICES:
            options.listed = (options.game,)
        games = CHOICES + options.listed
        options.game = games[(games.index(options.game) + 1) % len(games)]
    elif key == "0":
        options.practice = not options.practice
    elif key in ("4", "5"):
        options.puzzles = max(1, min(options.puzzles + (1 if key == "5" else -1), MAX_PUZZLES))
    elif key in ("7", "8"):
        options.practice = False
        seconds = options.seconds(seed)
        minutes = seconds // 60 + 1 if key == "8" else (seconds - 1) // 60
        seconds = max(60, min(60 * minutes, MAX_SECONDS))
        options.time_limit = None  # Back at the default, it follows the game and the puzzles again.
        if seconds != options.seconds(seed):
            options.time_limit = seconds
    else:
        options.difficulty = GRADES[int(key) - 1]


def screen(options: Options, seed: int, width: int, turn: int) -> tuple[str, str, str]:
    """The first asks for START. Each of the others has a choice over the keys that change it."""
    seconds = options.seconds(seed)
    screens = (
        options.ready_screen(width, _start(width)),
        (options.label(width), "B", ""),
        (options.difficulty.upper(), "1-3", ""),
        ("PUZZLES", "4/5", str(options.puzzles)),
        ("TIME", "7/8", clock_text(seconds, ":") if seconds else "-" * 4),
        ("PRACTICE", "0", ""),
    )
    turn %= len(screens)
    top, bottom, entry = screens[turn]
    return top[:width], "KEY " + bottom if turn and width == ROW else bottom, entry


def chosen(options: Options, seed: int, width: int, key: str) -> tuple[str, str, str]:
    """What answers one of KEYS: its choice, over the time that a round then has."""
    if key == PAGE:
        return options.label(width), _start(width), ""
    seconds = options.seconds(seed)
    bottom = clock_text(seconds, ".") if seconds else "PRACTICE"[:width]
    if key in ("4", "5"):
        return "PUZZLES"[:width], bottom, str(options.puzzles)
    return "TIME" if key in ("7", "8") else options.difficulty.upper()[:width], bottom, ""


def _start(width: int) -> str:
    return "PRESS *" if width == ROW else "*=GO"
