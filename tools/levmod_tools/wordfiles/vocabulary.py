"""Keeps the words that fit the displays, and accounts for every other."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from stop_words import safe_get_stop_words

from levmod_tools.wordfiles.cells import LONGEST_TERM
from levmod_tools.wordfiles.letters import WORD, cut, spell

_SHOWN = 5  # Examples of each reason.
_SHOWN_LETTERS = 20
_BATCH = 20_000  # Lines or cells.
_REASONS = {
    "repeated": "already in the list",
    "too_short": "under {0.shortest} letters",
    "too_long": "over {0.longest} letters",
    "not_letters": "with a digit, hyphen or other mark",
    "other_alphabet": "in another alphabet",
    "beside_a_word": "beside another, as articles and pronouns are",
    "over_limit": "past the limit of {0.limit:,}",
}


class Rules(NamedTuple):
    shortest: int
    longest: int
    limit: int
    language: str = ""
    spread: bool | None = None  # Whether to sample evenly. By default, an alphabetical list is.


class Vocabulary:
    def __init__(self, texts: Iterable[str], rules: Rules) -> None:
        self.left_out = dict.fromkeys(_REASONS, 0)
        self._rules = rules
        self._examples: dict[str, list[str]] = {reason: [] for reason in _REASONS}
        self._has_umlauts = False
        # A set of millions would be too large, so each word is eight bytes of an array.
        fitting = np.fromiter(self._fitting(iter(texts)), "S8")
        is_repeat = _find_repeats(fitting.view(np.uint64))
        different, repeats = fitting[~is_repeat], fitting[is_repeat]
        first = different[: rules.limit].tolist()
        self._is_spread = _is_alphabetical(first) if rules.spread is None else rules.spread
        span = len(different) if self._is_spread else len(first)
        places = np.arange(len(first)) * span // max(len(first), 1)
        self.words: list[str] = different[places].astype(str).tolist()
        for reason, rest in ("repeated", repeats), ("over_limit", np.delete(different, places)):
            for word in rest[:_SHOWN]:
                self._leave_out(reason, word.decode(), 0)
            self.left_out[reason] += len(rest)

    def notes(self) -> Iterator[str]:
        for reason, count in self.left_out.items():
            if count:
                why, some = _REASONS[reason].format(self._rules), ", ".join(self._examples[reason])
                yield f"Left out {count:,} word(s) {why}: {some}" + ", ..." * (count > _SHOWN)
        if self.left_out["over_limit"]:
            which = "words from all through the file" if self._is_spread else "the first words"
            yield f"Kept {which}; --spread and --no-spread choose."
        if self._has_umlauts and not self._rules.language:
            yield "Umlauts lost their dots. For AE, OE and UE, add --language de."

    def _fitting(self, texts: Iterator[str]) -> Iterator[str]:
        shortest, longest, _, language, _ = self._rules
        small = {spell(word, language) for word in safe_get_stop_words(language)}
        while batch := list(islice(texts, _BATCH)):
            for piece in cut("\n".join(batch)):
                self._has_umlauts |= any(letter in piece for letter in "ÄÖÜäöü")
                text = spell(piece, language)
                counts = Counter(WORD.findall(text))
                for word, count in Counter(_beside_a_word(text, small) if small else []).items():
                    self._leave_out("beside_a_word", word, count)
                    counts[word] -= count
                for word, count in counts.items():
                    if not (word.isascii() and word.isalpha()):
                        reason = "not_letters" if word.isascii() else "other_alphabet"
                    elif not shortest <= len(word) <= longest:
                        reason = "too_short" if len(word) < shortest else "too_long"
                    elif count:
                        yield word
                        reason, count = "repeated", count - 1
                    if count:
                        self._leave_out(reason, word, count)

    def _leave_out(self, reason: str, word: str, count: int) -> None:
        self.left_out[reason] += count
        examples = self._examples[reason]
        if len(examples) < _SHOWN and word[:_SHOWN_LETTERS] not in examples:
            examples.append(word[:_SHOWN_LETTERS])


def _find_repeats(keys: NDArray[np.uint64]) -> NDArray[np.bool_]:
    order = keys.argsort(kind="stable")
    ordered, is_repeat = keys[order], np.zeros(len(keys), bool)
    is_repeat[order[1:]] = ordered[1:] == ordered[:-1]
    return is_repeat


def _beside_a_word(piece: str, small: set[str]) -> Iterator[str]:
    """Those of each short entry that are `small`, but never all: "la chose" keeps its longest."""
    for entry in re.split(r"[\n\t,;]", piece):
        if " " in entry and 1 < len(words := WORD.findall(entry)) <= LONGEST_TERM:
            beside = [word for word in words if word in small]
            yield from beside if beside != words else sorted(words, key=len)[:-1]


def _is_alphabetical(words: list[bytes]) -> bool:
    """Nearly, since each language has its own order."""
    return sum(word[0] > following[0] for word, following in pairwise(words)) <= len(words) // 200
