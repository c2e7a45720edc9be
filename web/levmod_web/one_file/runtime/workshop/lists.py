"""Makes a word list as `levmod words` does, and a deck as `levmod deck` does."""

from collections import Counter
from collections.abc import Callable
from typing import Any, TypeAlias

from levmod.core.games import levenshtein, verbal
from levmod.core.games.levenshtein.own_list import MAX_WORDS
from levmod.core.problem import Problem
from levmod.core.puzzle import GRADES
from levmod_tools.games.levenshtein.measuring import distance
from levmod_tools.games.levenshtein.word_list import build_list, shortage
from levmod_tools.games.samples import samples
from levmod_tools.games.verbal import deck_file, deck_search
from levmod_tools.games.verbal.notation.pages import one_a_line
from levmod_tools.games.verbal.own_sums import OwnSums
from levmod_tools.wordfiles.vocabulary import Rules, Vocabulary
from levmod_web.one_file.runtime.workshop.jobs import Steps
from levmod_web.one_file.runtime.workshop.sources import Source

_EXAMPLES = 100

Made: TypeAlias = "dict[str, object]"


class Maker:
    """First look() at the sources. deck() needs the job find_sums() too, which may be cut short.

    `options` may have a `language`, `spread` and `perGrade`.
    """

    def look(self, key: str, given: list[dict[str, Any]], options: dict[str, Any]) -> list[Made]:
        prepare: Callable[[str], str] = one_a_line if key == "DECK_FILE" else str
        sources = [Source(each, prepare) for each in given]
        self._texts = [text for source in sources for text in source.texts]
        self._options = options
        self._language = options.get("language", "")
        return [source.view for source in sources]

    def word_list(self) -> Made:
        self._sift(self._texts, levenshtein.SHORTEST, levenshtein.LONGEST, MAX_WORDS)
        words = self._vocabulary.words
        if cause := shortage(words):
            return self._account() | {"cause": f"This {cause}."}
        built = build_list(words)
        text = built.text()
        grades = []
        for grade in built.grades():
            pairs = [puzzle.words for puzzle in samples("WORD_FILE", text.encode(), grade)]
            rounds = [[" ".join(pair), f"distance {distance(*pair)}"] for pair in pairs]
            grades.append([grade, len(built.pairs.get(grade, ())) or "any", rounds])
        return self._account() | {"text": text, "grades": grades, "notes": list(built.notes())}

    def find_sums(self) -> Steps:
        self._sums = OwnSums(self._language)
        self._found: list[deck_search.Card] = []
        try:
            self._written, rest = deck_file.sums_and_rest(self._texts)
        except Problem as problem:
            raise Problem(f"This {problem}") from None
        self._sift(rest, 1, verbal.LONGEST, deck_search.MAX_WORDS)
        for done, text in enumerate(self._written):
            yield {"doing": "Solving", "share": done / len(self._written)}
            self._sums.add(text)
        if words := self._vocabulary.words:
            for share in deck_search.searching(words, self._options["perGrade"], self._found):
                yield {"doing": "Searching", "share": share, "found": len(self._found)}
        return True

    def deck(self) -> Made:
        account = self._account() | {"notes": self._sums.notes()}
        cards = deck_file.with_room_for(self._sums.cards, self._found)
        if not cards:
            cause = deck_file.why_none(len(self._written), len(self._vocabulary.words))
            return account | {"cause": f"This gives no deck: {cause}."}
        text, counts = deck_file.deck_text(cards), Counter(card.grade for card in cards)
        grades = [
            [grade, counts[grade], _sample_sums(text, grade)[: counts[grade]]]
            for grade in GRADES
            if counts[grade]
        ]
        return account | {"text": text, "grades": grades}

    def _sift(self, texts: list[str], shortest: int, longest: int, limit: int) -> None:
        spread = self._options.get("spread")
        rules = Rules(shortest, longest, limit, self._language, spread, _EXAMPLES)
        self._vocabulary = Vocabulary(texts, rules)

    def _account(self) -> Made:
        vocabulary = self._vocabulary
        return {
            "words": len(vocabulary.words),
            "leftOut": list(vocabulary.accounts()),
            "lostDots": vocabulary.lost_dots,
            "spread": vocabulary.is_spread if vocabulary.left_out["over_limit"] else None,
        }


def _sample_sums(deck: str, grade: str) -> list[list[str]]:
    return [
        ["{} + {} = {}".format(*puzzle.words), f"{puzzle.ask} is {puzzle.answer}"]
        for puzzle in samples("DECK_FILE", deck.encode(), grade)
    ]
