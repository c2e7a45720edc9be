"""What the set-up screen shows of each setting, from the firmware's table of keys."""

import sys
from contextlib import suppress
from types import FrameType

from levmod.core import edgework, own_file
from levmod.core.games import CHOICES
from levmod.core.problem import Problem
from levmod.core.text import read_choice, read_number, read_switch
from levmod.settings import settings_file
from levmod.settings.keys import FILE_KEYS, ROUND_KEYS, Key, table
from levmod_device import settings_text
from levmod_tools.wordfiles.content import AS_UTF8
from levmod_tools.wordfiles.letters import LANGUAGES

Control = dict[str, object]

# Every key that no section names goes under "play" if it shapes a round, or else under "module".
_SECTIONS = {
    "first": ("GAME", "DIFFICULTY", "PUZZLES", "TIME_LIMIT", "STRIKE_LIMIT", "SHOW_CLOCK", "SOUND"),
    "room": ("REWARD", "RESET_CODE", "LOCKOUT", "RESUME"),
    "link": ("LINK",),
    "edgework": ("EDGEWORK", "CARDS"),
    "lists": tuple(FILE_KEYS),
    "wiring": ("KEYPAD_ROWS", "DIGIT_ORDER", "ENTRY_DISPLAY"),
}

# Each sets the keys that it names, and gives the others' keys their defaults. It `wants` the user
# to fill those in.
STARTING_POINTS = [
    {
        "name": "A party",
        "about": "Words and sums, two puzzles a bomb, and the clock in sight.",
        "values": {"GAME": "mixed", "DIFFICULTY": "easy", "PUZZLES": "2", "SHOW_CLOCK": "true"},
    },
    {
        "name": "A class",
        "about": "Easy rounds, with no clock, no explosion and no sound.",
        "values": {"DIFFICULTY": "easy", "TIME_LIMIT": "0", "STRIKE_LIMIT": "0", "SOUND": "false"},
    },
    {
        "name": "An escape room",
        "about": "One hour for one puzzle, which gives a code for your next lock.",
        "values": {"TIME_LIMIT": "3600", "SHOW_CLOCK": "true", "RESUME": "true"},
        "wants": ["REWARD", "RESET_CODE"],
    },
    {
        "name": "A bigger bomb",
        "about": "Another controller arms the module, and keeps the clock and the strikes.",
        "values": {"LINK": "uart"},
    },
]

# MicroPython is far slower than a desktop's Python, so the page takes on less than the commands do.
MAX_TEXT = 500_000
_MAX_UNPACKED = 20_000_000
_PER_GRADE = (10, 30, 100)

_PROBE = "?"


def facts() -> dict[str, object]:
    return {
        "groups": [_group(group) for group in settings_text.groups()],
        "startingPoints": STARTING_POINTS,
        "lists": {
            key.name: {"name": _example(key), "game": FILE_KEYS[key.name]}
            for key in table()
            if key.name in FILE_KEYS
        },
        "settingsName": settings_file.NAME,
        "maxSettings": settings_file.MAX_BYTES,
        "maxList": own_file.MAX_FILE,
        "maxText": MAX_TEXT,
        "maxUnpacked": _MAX_UNPACKED,
        "asUtf8": AS_UTF8,
        "languages": LANGUAGES,
        "perGrade": _PER_GRADE,
        "mixes": {
            ",".join(sorted(game.name for game in each.games)): each.name for each in CHOICES[::-1]
        },
        "indicators": edgework.INDICATORS,
        "ports": edgework.PORTS,
    }


def _group(keys: list[Key]) -> dict[str, object]:
    first = keys[0].name
    usual = "play" if first in ROUND_KEYS else "module"
    return {
        "section": next((name for name, held in _SECTIONS.items() if first in held), usual),
        "help": settings_text.help_for(keys[0]).replace("`", ""),
        "fields": [_field(key) for key in keys],
    }


def _field(key: Key) -> dict[str, object]:
    default = "" if settings_text.plain(key.name, key.default) is None else _example(key)
    return {"key": key.name, "default": default, "example": _example(key)} | control(key)


def _example(key: Key) -> str:
    return settings_text.example(key).strip('"')


def control(key: Key) -> Control:
    """A key's reader states what it takes, so this watches what it does with one word and two."""
    one, two = _first_call(key, _PROBE), _first_call(key, f"{_PROBE} {_PROBE}")
    takes_several = two.pop("text", "") == _PROBE
    if one.pop("text", "") != _PROBE or (takes_several and two["kind"] != "menu"):
        return {"kind": "text"}
    return one | {"several": two["choices"]} if takes_several else one


def _first_call(key: Key, text: str) -> Control:
    """The kind of control for the first of these that the reader calls, and its arguments."""
    readers = {"switch": read_switch, "menu": read_choice, "number": read_number}
    kinds = {reader.__code__: kind for kind, reader in readers.items()}
    seen: list[Control] = []

    def watch(frame: FrameType, event: str, _: object) -> None:
        if event == "call" and frame.f_code in kinds:
            seen.append({"kind": kinds[frame.f_code], **frame.f_locals})

    before = sys.getprofile()
    sys.setprofile(watch)
    try:
        with suppress(Problem):
            key.reader(text)
    finally:
        sys.setprofile(before)
    return seen[0] if seen else {}
