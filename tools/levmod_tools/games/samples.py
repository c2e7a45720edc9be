"""The first rounds that the firmware deals from a user's list."""

from io import BytesIO

from levmod.core.options import Options
from levmod.core.puzzle import Puzzle
from levmod.settings.keys import FILE_KEYS, choose
from levmod.settings.lists import Lists

_SEEDS = (1, 2)


def samples(key: str, data: bytes, grade: str) -> list[Puzzle]:
    """`key` is the setting that would name the list."""
    options, lists = Options(), Lists(lambda path, mode: BytesIO(data))
    for name, text in (key, "list"), ("GAME", FILE_KEYS[key]), ("DIFFICULTY", grade):
        choose(options, name, text)
    lists.index(options)
    return [options.deal(seed, lists)[0] for seed in _SEEDS]
