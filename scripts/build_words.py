"""Builds the word list and the graded pairs from SCOWL (Debian's `scowl` package).

Run as `python scripts/build_words.py`. The same SCOWL release always gives the same bytes.
"""

import random
import re
import struct
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from datafile import SCRIPTS, WORDS, Row, fixed_width, replace_unfit, write

from levmod_tools.games.levenshtein.pairing import choose_pairs, find_candidates

SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
PAIRS_PER_GRADE = 3000


def _scowl(*levels: int) -> set[str]:
    """The `english` lists hold the words that every country spells alike."""
    texts = [(SCOWL / f"english-words.{level}").read_text("utf-8") for level in levels]
    return {word for text in texts for word in text.split() if re.fullmatch("[a-z]+", word)}


def _listed(name: str) -> set[str]:
    return set(re.sub("#.*", "", (SCRIPTS / name).read_text("ascii")).split())


def _stems(word: str) -> Iterator[str]:
    """What the word would be an inflection of, if those were words."""
    if word.endswith("s") and not word.endswith("ss"):
        yield word[:-1]
    if word.endswith("es"):
        yield word[:-2]
    for suffix in ("ies", "ied", "ier", "iest", "ily"):
        if word.endswith(suffix):
            yield word.removesuffix(suffix) + "y"
    for suffix in ("ed", "ing", "est", "ly"):
        if word.endswith(suffix):
            stem = word.removesuffix(suffix)
            yield from (stem, stem + "e", re.sub(r"(.)\1$", r"\1", stem))


def choose_words() -> list[str]:
    known = _scowl(10, 20, 35)
    added = _listed("words-added.txt")
    if added - known:
        raise SystemExit(f"not in SCOWL up to level 35: {' '.join(sorted(added - known))}")
    roots = {word for word in known if len(word) >= 3}
    common = {word for word in _scowl(10, 20) if roots.isdisjoint(_stems(word))}
    kept = (common | added) - _listed("words-blocked.txt")
    return sorted(word.upper() for word in kept if 4 <= len(word) <= 8)


def _packed(pairs: list[Row], words: list[str]) -> bytes:
    """Each word as its line number in the word list: a quarter of the size of the text."""
    line = {word: number for number, word in enumerate(words)}
    return b"".join(struct.pack("<2H", line[first], line[second]) for first, second in pairs)


def build() -> dict[Path, bytes]:
    """The contents of each file."""
    rng = random.Random(0)
    words = choose_words()
    notice = NOTICE.read_text("ascii")
    files = {
        WORDS: fixed_width(words),
        WORDS.with_name("SCOWL.txt"): (
            "The words in this folder come from SCOWL, http://wordlist.aspell.net/.\n"
            "They are a selection, put in capitals. SCOWL's notice follows.\n\n"
            + notice[notice.index("The collective work") :]
        ).encode("ascii"),
    }
    for grade, candidates in find_candidates(words, rng).items():
        chosen: list[Row] = sorted(islice(choose_pairs(candidates, rng), PAIRS_PER_GRADE))
        pairs = replace_unfit(chosen, grade, words)
        files[WORDS.with_name(f"pairs-{grade}.bin")] = _packed(pairs, words)
        # The same pairs spelt out, for people to read.
        files[SCRIPTS / "pairs" / f"{grade}.txt"] = fixed_width([" ".join(pair) for pair in pairs])
    return files


if __name__ == "__main__":
    write(build())
