"""The layout of lib/levmod/core/games, shared by the scripts that build it."""

import struct
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DATA = ROOT / "lib" / "levmod" / "data"
PAIRS = ROOT / "scripts" / "pairs"  # The packed pairs spelt out, for people to read.


def fixed_width(lines: list[str]) -> bytes:
    """Lines padded to one width, so that the firmware can seek to any of them."""
    width = max(map(len, lines))
    return "".join(line.ljust(width) + "\n" for line in lines).encode("ascii")


def packed(pairs: Iterable[tuple[str, ...]], words: list[str]) -> bytes:
    """Each word as its line number in the word list: a quarter of the size of the text."""
    line = {word: number for number, word in enumerate(words)}
    return b"".join(struct.pack("<2H", line[first], line[second]) for first, second in pairs)


def write(files: dict[Path, bytes]) -> None:
    for path, contents in files.items():
        path.write_bytes(contents)
        print(f"{path.relative_to(ROOT)}: {len(contents):,} bytes")
