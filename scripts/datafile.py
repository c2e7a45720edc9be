"""What the scripts that build the games' lists share."""

import re
import sys
from pathlib import Path

from levmod.core.puzzle import GRADES

ROOT = Path(__file__).resolve().parents[1]
SCRIPTS = ROOT / "scripts"
GAMES = ROOT / "lib" / "levmod" / "core" / "games"
WORDS = GAMES / "levenshtein" / "words.txt"
REPLACEMENTS = SCRIPTS / "replacements.txt"

Row = tuple[str, ...]  # A pair, or two addends and their sum.


def replace_unfit(rows: list[Row], grade: str, words: list[str]) -> list[Row]:
    """A seed picks a row by its place, so no other row moves, and other seeds keep their rounds."""
    kept = list(rows)
    for number, line in enumerate(REPLACEMENTS.read_text("utf-8-sig").splitlines(), 1):
        if not (text := line.partition("#")[0].strip().upper()):
            continue
        where = f"{REPLACEMENTS.name}, line {number}"
        left, _, right = text.partition("->")
        its_grade, *old = left.split() or [""]
        new = right.split()
        if its_grade.lower() not in GRADES or (len(old), len(new)) not in ((2, 2), (3, 3)):
            raise SystemExit(f"{where}: needs a grade, two or three words, -> and as many again")
        if its_grade.lower() != grade or len(old) != len(rows[0]):
            continue
        if unknown := sorted(set(new) - set(words)):
            raise SystemExit(f"{where}: not in the word list: {' '.join(unknown)}")
        places = [place for place, row in enumerate(kept) if set(row) == set(old)]
        if places:
            kept[places[0]] = tuple(new)
        else:
            print(f"{where}: {' '.join(old)} is not dealt at {grade}", file=sys.stderr)
    return kept


def short_words(longest: int) -> list[str]:
    """For the games that show many words together, less those that keep bad company."""
    unfit = re.sub("#.*", "", (SCRIPTS / "words-kept-apart.txt").read_text("ascii")).upper().split()
    return [
        word
        for word in WORDS.read_text("ascii").split()
        if len(word) <= longest and word not in unfit
    ]


def fixed_width(lines: list[str]) -> bytes:
    """Lines padded to one width, so that the firmware can seek to any of them."""
    width = max(map(len, lines))
    return "".join(line.ljust(width) + "\n" for line in lines).encode("ascii")


def write(files: dict[Path, bytes]) -> None:
    for path, contents in files.items():
        path.write_bytes(contents)
        print(f"{path.relative_to(ROOT)}: {len(contents):,} bytes")
