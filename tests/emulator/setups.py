"""The set-ups that `make emulate` starts. Each pair of values comes together in at least one."""

from itertools import cycle, islice
from typing import NamedTuple

from levmod.core.games import GAME_NAMES
from levmod.core.games.levenshtein.own_list import FORMAT, MAX_PAIRS, MAX_WORDS
from levmod.core.games.verbal.own_list import MAX_DECK
from levmod.core.puzzle import GRADES
from levmod_device import image
from levmod_device.drive import Drive

EDGEWORK = "4B 2H // *FRK CAR // [Serial] [DVI, RJ45] // PG3NA1"

LINKS = ("ktane-hw", "none", "uart", "wires")
LISTS = ("shipped", "words", "largest", "deck")
_BUDGET = {"DIGIT_ORDER": "CDAB", "ENTRY_DISPLAY": "14-segment"}
WIRINGS = {
    "stock": {},
    "budget": _BUDGET,
    "segments": _BUDGET | {"SEGMENT_ORDER": "1 0 2 3 4 5 7 6 8 9 10 11 12 13 14"},
}
GAMES = ("all", "levenshtein", "verbal", "mixed")
_WITH_GAME = {"mixed": {"PUZZLES": 2}, "all": {"PUZZLES": len(GAME_NAMES), "RULE_SEED": 7}}


def _shipped(name):
    return image.files()["lib/levmod/core/games/" + name].decode().splitlines()


def _file(lines):
    return "".join(line.strip() + "\r\n" for line in lines).encode()


def _words(count):
    return _file(islice(cycle(_shipped("levenshtein/words.txt")), count))


def _graded_words():
    """The longest that `levmod words` may write."""
    words = _shipped("levenshtein/words.txt")
    each = MAX_PAIRS // len(GRADES)
    pairs = [f"{grade} {words[n]} {words[n + 1]}" for grade in GRADES for n in range(each)]
    return _file([FORMAT, *pairs]) + _words(MAX_WORDS)


def _deck(count):
    sums = [
        f"{grade} {line}" for grade in GRADES for line in _shipped(f"verbal/sums-{grade}.txt")[:9]
    ]
    return _file(islice(cycle(sums), count))


def own_lists(kind):
    """The contents of each file, by the setting that names it."""
    return {
        "shipped": {},
        "words": {"WORD_FILE": _words(60)},
        "deck": {"DECK_FILE": _deck(27)},
        "largest": {"WORD_FILE": _words(MAX_WORDS), "DECK_FILE": _deck(MAX_DECK)},
        "graded": {"WORD_FILE": _graded_words(), "DECK_FILE": _deck(27)},
        # Too much for a Pico W's drive, so only the benchmark has it.
        "utmost": {"WORD_FILE": _graded_words(), "DECK_FILE": _deck(MAX_DECK)},
    }[kind]


class Setup(NamedTuple):
    link: str = "none"
    lists: str = "shipped"
    wiring: str = "stock"
    game: str = "levenshtein"

    def __str__(self):
        return "-".join(self)

    @property
    def build(self):
        return "compact" if self.wiring == "budget" else "full"

    def drive(self, **more):
        settings = {"LINK": self.link, "GAME": self.game, "EDGEWORK": EDGEWORK, "SEED": 1}
        settings |= WIRINGS[self.wiring] | {"PUZZLES": 1} | _WITH_GAME.get(self.game, {}) | more
        files = {}
        for key, data in own_lists(self.lists).items():
            settings[key] = key.lower() + ".txt"
            files[settings[key]] = data
        text = "".join(f'{key} = "{value}"\n' for key, value in settings.items())
        return Drive(files | {"settings.toml": text.encode()})


# Release 0.1.0, as source, ran out of memory at power-on with these.
HUNGRY = [Setup("ktane-hw", "words"), Setup("ktane-hw", wiring="budget"), Setup("ktane-hw")]

# Two orthogonal Latin squares, of which the first row has the most to hold: CAN with everything.
_SQUARES = [
    Setup(link, lists, list(WIRINGS)[(row ^ column) % 3], GAMES[row ^ (0, 2, 3, 1)[column]])
    for row, link in enumerate(LINKS)
    for column, lists in enumerate(LISTS)
]
SETUPS = list(dict.fromkeys(HUNGRY + _SQUARES))
GRADED = Setup("ktane-hw", "graded", game="mixed")
