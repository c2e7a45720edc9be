"""The table of settings, from which settings.toml, its docs and the page's form are made.

A key has a name, a default, and a function that reads its text or raises Problem. The docstring is
its help, which thus takes no room on the board. A key with none shares that of the one before it.
"""

from collections import namedtuple

from levmod import pins
from levmod.core.dice import MAX_SEED
from levmod.core.games import CHOICES, GAME_NAMES, GAMES
from levmod.core.games.levenshtein import read_game_word
from levmod.core.options import (
    DIFFICULTIES,
    MAX_CARDS,
    MAX_PUZZLES,
    MAX_RULE_SEED,
    MAX_SECONDS,
    MAX_STRIKES,
    Options,
)
from levmod.core.problem import Problem, quote
from levmod.core.puzzle import ROW, Mix
from levmod.core.shorthand import read_edgework
from levmod.core.text import (
    DIGITS,
    capitals,
    made_of,
    read_choice,
    read_message,
    read_number,
    read_switch,
)
from levmod.parts.rewiring import DEFAULTS as STOCK
from levmod.settings.settings_file import NAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    Reader = Callable[[str], object]

Key = namedtuple("Key", ("name", "reader", "default"))
_KEYS: list[Key] = []
FILE_KEYS = {"WORD_FILE": "levenshtein", "DECK_FILE": "verbal"}  # The game that each list is for.
_LAST_GPIO = 29  # That every RP2040 and RP2350 has.


def _key(name: str, default: object) -> "Callable[[Reader], None]":
    return lambda reader: _KEYS.append(Key(name, reader, default))


@_key("GAME", Options.game)
def _(text: str) -> object:
    """The game at power-on, or a list to take in turn. "mixed" is "levenshtein, verbal"."""
    plain = text
    for mark in ",[]'\"":  # So a TOML array will do as well.
        plain = plain.replace(mark, " ")
    if len(plain.split()) < 2:
        names = tuple([choice.name for choice in CHOICES])
        return CHOICES[names.index(read_choice(plain.strip() or text, names))]
    names = tuple([read_choice(item, GAME_NAMES) for item in plain.split()])
    if len(set(names)) < len(names):
        raise Problem("%s names a game twice" % quote(text))
    games = tuple([GAMES[GAME_NAMES.index(name)] for name in names])
    return Mix(",".join(names), games, "%d games" % len(games), "list")


@_key("RULE_SEED", Options.rule_seed)
def _(text: str) -> int:
    """Other rules, 1 to 9999. The expert then needs that seed's manual. 1 is the original."""
    return read_number(text, 1, MAX_RULE_SEED)


@_key("DIFFICULTY", Options.difficulty)
def _(text: str) -> str:
    """One of "easy", "normal" and "hard", or "classic" for two unrelated words."""
    return read_choice(text, DIFFICULTIES)


@_key("PUZZLES", Options.puzzles)
def _(text: str) -> int:
    """Puzzles in one bomb, 1 to 9. They share its clock, edgework and strikes."""
    return read_number(text, 1, MAX_PUZZLES)


@_key("EDGEWORK", Options.edgework)
def _(text: str) -> object:
    """The edgework on your case. Without it, each round has its own, which INFO shows."""
    return read_edgework(text)


@_key("CARDS", Options.cards)
def _(text: str) -> int:
    """How many edgework cards you printed, up to 50. Each round then names one."""
    return read_number(text, 0, MAX_CARDS)


@_key("WORDS", Options.words)
def _(text: str) -> list[str]:
    """The same two words in every Levenshtein puzzle, 4 to 8 letters each."""
    return [read_game_word(word) for word in _items(text, 2, "two words")]


@_key("WORD_FILE", Options.word_file)
def _(text: str) -> str:
    """Your own word list on the module's drive."""
    return _path(text)


@_key("DECK_FILE", Options.deck_file)
def _(text: str) -> str:
    """Your own deck of sums on the module's drive."""
    return _path(text)


@_key("SEED", Options.seed)
def _(text: str) -> int:
    """Deal the rounds that `levmod deal --seed 1` lists, in order. 0 to 4294967295."""
    return read_number(text, 0, MAX_SEED)


@_key("TIME_LIMIT", Options.time_limit)
def _(text: str) -> int:
    """Seconds in a round, up to 5999, or 0 for no clock. Without it, each game has its own."""
    return read_number(text, 0, MAX_SECONDS)


@_key("PRACTICE", Options.practice)
def _(text: str) -> bool:
    """Start in untimed practice, which 0 on the ready screen turns on and off."""
    return read_switch(text)


@_key("STRIKE_LIMIT", Options.strike_limit)
def _(text: str) -> int:
    """The strike that explodes the bomb, up to 99, or 0 for none."""
    return read_number(text, 0, MAX_STRIKES)


@_key("SHOW_CLOCK", Options.show_clock)
def _(text: str) -> bool:
    """Show the countdown on the entry display while nothing is typed."""
    return read_switch(text)


@_key("REWARD", Options.reward)
def _(text: str) -> str:
    """For an escape room: up to 16 characters, shown once the module is solved."""
    return read_message(text, 2 * ROW)


@_key("LOCKOUT", Options.lockout)
def _(text: str) -> int:
    """Seconds that a room's keypad locks after a first mistake, up to 60. Later ones grow."""
    return read_number(text, 0, 60)


# The keys above set Options, and but for the lists they can change between rounds.
ROUND_KEYS = [key.name for key in _KEYS if key.name not in FILE_KEYS]


@_key("RESET_CODE", "")
def _(text: str) -> str:
    """What staff type to reset a room, after holding * for 3 seconds and with it still down."""
    code = "".join(capitals(text).split())
    if code and not (made_of(code, DIGITS + "ABCD") and 4 <= len(code) <= 8):
        raise Problem("must be 4 to 8 of the keys 0 to 9 and A to D")
    return code


@_key("RESUME", False)
def _(text: str) -> bool:
    """Keep a room's solve, lockout and time through a power cut, which then no longer resets it."""
    return read_switch(text)


@_key("BRIGHTNESS", 8)
def _(text: str) -> int:
    """From 1 to 16. Above 8 the displays can draw more than a laptop's USB port gives."""
    return read_number(text, 1, 16)


@_key("SOUND", True)
def _(text: str) -> bool:
    """Whether the piezo sounds."""
    return read_switch(text)


@_key("BUILD", "auto")
def _(text: str) -> str:
    """Either "compact" for two word displays, "full" for four, or "auto"."""
    return read_choice(text, ("auto",) + tuple(sorted(pins.BUILDS)))


@_key("DIGIT_ORDER", STOCK["DIGIT_ORDER"])
def _(text: str) -> str:
    """For other makers' displays. The self-test tells you if yours differ."""
    order = "".join(capitals(text).replace(",", " ").split())
    if "".join(sorted(order)) != "ABCD":
        raise Problem("%s must have each of A, B, C and D once" % quote(text))
    return order


@_key("SEGMENT_ORDER", STOCK["SEGMENT_ORDER"])
def _(text: str) -> str:
    bits = [str(read_number(word, 0, 15)) for word in text.replace(",", " ").split()]
    for bit in bits:
        if bits.count(bit) > 1:
            raise Problem("%s is there more than once" % quote(bit))
    if len(bits) != 15:
        raise Problem("%s must be 15 numbers, not %d" % (quote(text), len(bits)))
    return " ".join(bits)


@_key("ENTRY_DISPLAY", STOCK["ENTRY_DISPLAY"])
def _(text: str) -> str:
    """Either "7-segment", or "14-segment" if the entry display is a board like the others."""
    return read_choice(text, ("7-segment", "14-segment"))


@_key("LINK", "none")
def _(text: str) -> str:
    """How a bigger bomb runs the module: "none", "wires", "uart" or "ktane-hw"."""
    return read_choice(text, tuple(sorted(pins.LINK_SIGNALS)))


@_key("CAN_SERIAL", 1)
def _(text: str) -> int:
    """This module's number on a ktane-hw bus, 1 to 1023."""
    return read_number(text, 1, 1023)


@_key("CAN_CRYSTAL", 16)
def _(text: str) -> int:
    """The CAN board's crystal, 8 or 16 MHz."""
    return int(read_choice(text, ("8", "16")))


@_key("KEYPAD_ROWS", pins.KEYPAD_ROWS)
def _(text: str) -> tuple[int, ...]:
    """The pins, if you wired them differently. The keypad's run from the top and from the left."""
    return _four_pins(text)


@_key("KEYPAD_COLUMNS", pins.KEYPAD_COLUMNS)
def _(text: str) -> tuple[int, ...]:
    return _four_pins(text)


def table() -> "Iterator[Key]":
    """The keys above, and then one for each pin, such as PIN_RED."""
    yield from _KEYS
    for signal in pins.SIGNALS:
        yield Key("PIN_" + signal, _pin, pins.PINS[signal])


def find(name: str) -> Key | None:
    for key in table():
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


def _path(text: str) -> str:
    """From the drive's root. As on FAT, either slash will do, and last dots are dropped."""
    steps: list[str] = []
    for step in text.replace("\\", "/").split("/"):
        if step == "..":
            if not steps:
                raise Problem("%s is outside the drive" % quote(text))
            steps.pop()
        elif step.rstrip(". "):
            steps.append(step.rstrip(". "))
    path = "/".join(steps)
    # A fault in a list quotes its name and one of its lines, which must not give the reward away.
    runs_on = '"' in path or ("=" in path and not path.lower().endswith(".txt"))
    if runs_on or path.lower() == NAME:
        raise Problem("this is not a list's name")
    return path


def _pin(text: str) -> int:
    digits = capitals(text).replace("GPIO", "GP")
    digits = digits[2:] if digits.startswith("GP") else digits
    if not (made_of(digits, DIGITS) and len(digits) <= 2 and int(digits) <= _LAST_GPIO):
        raise Problem("%s is not a pin from GP0 to GP%d" % (quote(text), _LAST_GPIO))
    return int(digits)


def _four_pins(text: str) -> tuple[int, ...]:
    return tuple([_pin(name) for name in _items(text, 4, "four pins")])


def _items(text: str, count: int, meaning: str) -> list[str]:
    items = text.replace(",", " ").split()
    if len(items) != count:
        raise Problem("%s must be %s" % (quote(text), meaning))
    return items
