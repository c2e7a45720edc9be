"""The settings in force. What reads them is apart, so that the board can drop it afterwards."""

from levmod import pins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from levmod.core.options import Options
    from levmod.core.problem import Problem

FILE_KEYS = ("WORD_FILE", "DECK_FILE")


class Settings:
    """The class holds the defaults. The first mistake is `problem`, which must not be ignored."""

    options: "Options"
    brightness = 8
    sound = True
    build = "auto"
    link = "none"
    keypad_rows: tuple[int, ...] = pins.KEYPAD_ROWS
    keypad_columns: tuple[int, ...] = pins.KEYPAD_COLUMNS
    can_serial = 1
    can_crystal = 16

    def __init__(self) -> None:
        self.pins = dict(pins.PINS)
        self.rewired: dict[str, str] = {}  # Those keys of rewiring.py that differ.
        self.problem: Problem | None = None
