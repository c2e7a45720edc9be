"""The table of settings, from which settings.toml, its docs and the page's form are made."""

from collections import namedtuple

from levmod import pins
from levmod.core.dice import MAX_SEED
from levmod.core.message import read_message
from levmod.core.options import (
    DIFFICULTIES,
    MAX_CARDS,
    MAX_PUZZLES,
    MAX_SECONDS,
    MAX_STRIKES,
    Options,
)
from levmod.core.problem import Problem
from levmod.core.puzzle import ROW
from levmod.core.shorthand import read_edgework
from levmod.core.text import read_choice, read_switch
from levmod.parts.rewiring import DEFAULTS as STOCK
from levmod.settings import values
from levmod.settings.values import choice, number

# A key with no help shares that of the one before it.
Key = namedtuple("Key", ("name", "reader", "default", "help"))

# Each key sets the attribute with its name in lower case, of Options if it has one or else of
# Settings. The key PIN_RED sets Settings.pins["RED"].
KEYS = [
    Key(
        "GAME",
        values.game,
        Options.game,
        'The game at power-on: "levenshtein", "verbal", or "mixed" for both in turn.',
    ),
    Key(
        "DIFFICULTY",
        choice(*DIFFICULTIES),
        Options.difficulty,
        '"easy", "normal", "hard", or "classic" for two unrelated words.',
    ),
    Key(
        "PUZZLES",
        number(1, MAX_PUZZLES),
        Options.puzzles,
        "Puzzles in one bomb, 1 to 9. They share its clock, edgework and strikes.",
    ),
    Key(
        "EDGEWORK",
        read_edgework,
        Options.edgework,
        "The edgework on your case. Without it, each round has its own, which INFO shows.",
    ),
    Key(
        "CARDS",
        number(0, MAX_CARDS),
        Options.cards,
        "How many edgework cards you printed, up to 50. Each round then names one.",
    ),
    Key(
        "WORDS",
        values.words,
        Options.words,
        "The same two words in every Levenshtein puzzle, 4 to 8 letters each.",
    ),
    Key("WORD_FILE", values.path, Options.word_file, "Your own word list on the module's drive."),
    Key("DECK_FILE", values.path, Options.deck_file, "Your own deck of sums on its drive."),
    Key(
        "SEED",
        number(0, MAX_SEED),
        Options.seed,
        "Deal the rounds that `levmod deal --seed 1` lists, in order. 0 to 4294967295.",
    ),
    Key(
        "TIME_LIMIT",
        number(0, MAX_SECONDS),
        Options.time_limit,
        "Seconds in a round, up to 5999, or 0 for no clock. Without it, 300 a puzzle or 900 a sum.",
    ),
    Key("PRACTICE", read_switch, Options.practice, "Start in untimed practice."),
    Key(
        "STRIKE_LIMIT",
        number(0, MAX_STRIKES),
        Options.strike_limit,
        "The strike that explodes the bomb, up to 99, or 0 for none.",
    ),
    Key(
        "SHOW_CLOCK",
        read_switch,
        Options.show_clock,
        "Show the countdown on the entry display while nothing is typed.",
    ),
    Key(
        "REWARD",
        lambda text: read_message(text, 2 * ROW),
        Options.reward,
        "For an escape room: up to 16 characters, shown once the module is solved.",
    ),
    Key(
        "BRIGHTNESS",
        number(1, 16),
        8,
        "1 to 16. Above 8 the displays can draw more than a laptop's USB port gives.",
    ),
    Key("SOUND", read_switch, True, "Whether the piezo sounds."),
    Key(
        "BUILD",
        choice("auto", *sorted(pins.BUILDS)),
        "auto",
        '"compact" for two word displays, "full" for four, or "auto".',
    ),
    Key(
        "DIGIT_ORDER",
        values.digit_order,
        STOCK["DIGIT_ORDER"],
        "For other makers' displays. The self-test tells you if yours differ.",
    ),
    Key("SEGMENT_ORDER", values.segment_order, STOCK["SEGMENT_ORDER"], ""),
    Key(
        "ENTRY_DISPLAY",
        choice("7-segment", "14-segment"),
        STOCK["ENTRY_DISPLAY"],
        '"7-segment", or "14-segment" if the entry display is a board like the others.',
    ),
    Key(
        "LINK",
        choice(*sorted(pins.LINK_SIGNALS)),
        "none",
        'How a bigger bomb runs the module: "none", "wires", "uart" or "ktane-hw".',
    ),
    Key("CAN_SERIAL", number(1, 1023), 1, "This module's number on a ktane-hw bus, 1 to 1023."),
    Key(
        "CAN_CRYSTAL",
        lambda text: int(read_choice(text, ("8", "16"))),
        16,
        "The CAN board's crystal, 8 or 16 MHz.",
    ),
    Key(
        "KEYPAD_ROWS",
        values.four_pins,
        pins.KEYPAD_ROWS,
        "The pins, if you wired them differently. The keypad's run from the top and from the left.",
    ),
    Key("KEYPAD_COLUMNS", values.four_pins, pins.KEYPAD_COLUMNS, ""),
] + [Key("PIN_" + signal, values.pin, pins.PINS[signal], "") for signal in pins.SIGNALS]

FILE_KEYS = {"WORD_FILE": "levenshtein", "DECK_FILE": "verbal"}  # The game that each list is for.
# Those that can change between rounds.
ROUND_KEYS = [
    key.name for key in KEYS if hasattr(Options, key.name.lower()) and key.name not in FILE_KEYS
]


def find(name: str) -> Key | None:
    for key in KEYS:
        if key.name == name:
            return key
    return None


def choose(options: Options, name: str, text: str) -> None:
    """Set one of ROUND_KEYS. Empty text restores the default."""
    key = find(name)
    assert key
    try:
        setattr(options, name.lower(), key.reader(text) if text else key.default)
    except Problem as problem:
        raise Problem(problem.message, name)
