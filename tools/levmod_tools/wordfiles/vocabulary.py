"""Keeps the words that fit the displays, and accounts for every other."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from stop_words import safe_get_stop_words

from levmod_tools.native import is_ascii, stably_sorted
from levmod_tools.wordfiles.cells import LONGEST_TERM
from levmod_tools.wordfiles.letters import WORD, cut, spell
from levmod_tools.wordfiles.repeats import sift

_SHOWN_LETTERS = 20
_BATCH = 20_000  # Lines or cells.
_REASONS = (
    ("repeated", "already in the list"),
    ("too_short", "under {shortest} letters"),
    ("too_long", "over {longest} letters"),
    ("not_letters", "with a digit, hyphen or other mark"),
    ("other_alphabet", "in another alphabet"),
    ("beside_a_word", "beside another, as articles and pronouns are"),
    ("over_limit", "past the limit of {limit:,}"),
)


class Rules:
    def __init__(
        self,
        shortest: int,
        longest: int,
        limit: int,
        language: str = "",
        spread: bool | None = None,
        examples: int = 5,
    ) -> None:
        self.shortest, self.longest, self.limit, self.language = shortest, longest, limit, language
        self.spread = spread  # Whether to sample evenly. By default, an alphabetical list is.
        self.examples = examples  # To keep of the words that each reason leaves out.


class Vocabulary:
    def __init__(self, texts: Iterable[str], rules: Rules) -> None:
        self.left_out = {reason: 0 for reason, _ in _REASONS}
        self._rules = rules
        self._examples: dict[str, list[str]] = {reason: [] for reason, _ in _REASONS}
        self._has_umlauts = False
        different, repeats = sift(self._fitting(iter(texts)))
        first = list(different[: rules.limit])
        self.is_spread = _is_alphabetical(first) if rules.spread is None else rules.spread
        span = len(different) if self.is_spread else len(first)
        places = [at * span // len(first) for at in range(len(first))]
        self.words = [different[place].decode() for place in places]
        taken = set(places)
        passed_over = (word for at, word in enumerate(different) if at not in taken)
        for reason, rest in ("repeated", repeats), ("over_limit", passed_over):
            for word in islice(rest, rules.examples):
                self._leave_out(reason, word.decode(), 0)
        self.left_out["repeated"] += len(repeats)
        self.left_out["over_limit"] += len(different) - len(first)
        self.lost_dots = self._has_umlauts and not rules.language

    def accounts(self) -> Iterator[tuple[int, str, str]]:
        """For each reason, how many words it left out, its wording, and the first of them."""
        for reason, wording in _REASONS:
            if count := self.left_out[reason]:
                some = ", ".join(self._examples[reason]) + ", ..." * (count > self._rules.examples)
                yield count, wording.format(**self._rules.__dict__), some

    def notes(self) -> Iterator[str]:
        for count, why, some in self.accounts():
            yield f"Left out {count:,} word(s) {why}: {some}"
        if self.left_out["over_limit"]:
            which = "words from all through the file" if self.is_spread else "the first words"
            yield f"Kept {which}; --spread and --no-spread choose."
        if self.lost_dots:
            yield "Umlauts lost their dots. For AE, OE and UE, add --language de."

    def _fitting(self, texts: Iterator[str]) -> Iterator[str]:
        shortest, longest, language = (
            self._rules.shortest,
            self._rules.longest,
            self._rules.language,
        )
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
                    if not (is_ascii(word) and word.isalpha()):
                        reason = "not_letters" if is_ascii(word) else "other_alphabet"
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
        if len(examples) < self._rules.examples and word[:_SHOWN_LETTERS] not in examples:
            examples.append(word[:_SHOWN_LETTERS])


def _beside_a_word(piece: str, small: set[str]) -> Iterator[str]:
    """Those of each short entry that are `small`, but never all: "la chose" keeps its longest."""
    for entry in re.split(r"[\n\t,;]", piece):
        if " " in entry and 1 < len(words := WORD.findall(entry)) <= LONGEST_TERM:
            beside = [word for word in words if word in small]
            yield from beside if beside != words else stably_sorted(words, key=len)[:-1]


def _is_alphabetical(words: list[bytes]) -> bool:
    """Nearly, since each language has its own order."""
    return sum(word[0] > following[0] for word, following in pairwise(words)) <= len(words) // 200
