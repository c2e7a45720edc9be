"""An evening in one PDF: its settings and plan, the edgework, practice sheets and the answers."""

import unicodedata
from collections.abc import Iterator
from itertools import chain
from typing import Any

from levmod.core.dice import MAX_SEED
from levmod.core.edgework import Edgework
from levmod.core.options import Options
from levmod.core.problem import Problem, quote
from levmod.settings.keys import choose
from levmod.settings.lists import Lists
from levmod_tools.games.catalogue import GUIDES
from levmod_tools.games.rounds import Dealt, Round, deal, deal_rounds, puzzles_of
from levmod_tools.printing import casing, evening, typeset
from levmod_tools.printing.facts import about
from levmod_tools.printing.kit_setup import setup
from levmod_tools.printing.practice import Practice

ROUNDS = 20
MAX_ROUNDS = 100
MAX_TITLE = 80


class PartyKit:
    """Without cards, a case carries one edgework all evening: the settings', or the seed's."""

    def __init__(self, options: Options, lists: Lists, seed: int, count: int | None) -> None:
        """Without a `count` the key has ROUNDS rounds, or fewer from a short list."""
        self._options = options = options.copy()
        options.seed = seed
        if options.game.uses_edgework and not options.card(seed):
            edgework = options.edgework or _edgework_for_a_case(options, lists, seed)
            # By way of its text, which is what the board will get, and which has a length limit.
            choose(options, "EDGEWORK", str(edgework))
        self.setup = setup(options)
        self.rounds = list(deal_rounds(options, lists, range(seed, seed + (count or ROUNDS))))
        sources = [Practice(GUIDES[game.name], options, lists, seed) for game in options.games()]
        if not count:
            while not all(map(self._leaves_enough_for, sources)):
                self.rounds.pop()
        self._practice = {
            source.guide.name: source.apart_from(puzzles_of(self.rounds)) for source in sources
        }
        taken = chain(puzzles_of(self.rounds), *self._practice.values())
        self._final = evening.final(options, lists, seed + MAX_ROUNDS, taken)

    def notes(self) -> Iterator[str]:
        """Where a short list has left the kit short."""
        remedy = "Use a longer list, or a lower --count."
        for name, puzzles in self._practice.items():
            wanted = len(GUIDES[name].lessons)
            if len(puzzles) < wanted:
                left = f"{len(puzzles)} of the {wanted} puzzles"
                yield f"the key leaves {left} that the {name} practice sheets take. {remedy}"
        if not self._options.words and (number := _first_repeat(self.rounds)):
            yield f"round {number} repeats an earlier puzzle. {remedy}"

    def pdf(self, title: str, paper: str) -> bytes:
        options, final = self._options, self._final
        cards = options.cards if self.rounds[0].card else 0
        bomb = _bomb(options, self.rounds)
        data = {
            "title": title,
            "rule_seed": options.rule_seed,
            "games": {game.name: about(GUIDES[game.name]) for game in options.games()},
            "settings": self.setup.lines,
            "unset": self.setup.unset,
            "labels": options.edgework and casing.widgets(options.edgework),
            "cards": [casing.card(number) for number in range(1, cards + 1)],
            "bomb": bomb,
            "heats": evening.heats(bomb["seconds"]),
            "final": final and _bomb(*final) | {"settings": final.lines()},
            "practice": {name: list(map(_exercise, each)) for name, each in self._practice.items()},
        }
        return typeset.pdf("kit.typ", data, paper)

    def _leaves_enough_for(self, practice: Practice) -> bool:
        """Full sheets, or else about as many puzzles as the key has rounds."""
        left = len(practice.apart_from(puzzles_of(self.rounds)))
        return left >= min(len(practice.guide.lessons), len(self.rounds) - 1)


def read_title(text: str) -> str:
    title = " ".join(text.split())
    if len(title) > MAX_TITLE:
        raise Problem(f"{quote(title)} is longer than {MAX_TITLE} characters", "--title")
    for character in title:
        if unicodedata.category(character) == "Cc":  # A control character.
            raise Problem(f"it holds {character!a}, which is not text", "--title")
    return title


def _edgework_for_a_case(options: Options, lists: Lists, seed: int) -> Edgework:
    return next(
        dealt.edgework
        for dealt in deal(options, lists, range(seed, seed + MAX_SEED))
        if (guide := GUIDES[dealt.game]).rules.uses_edgework
        and guide.suits_a_case(dealt.puzzle, dealt.edgework)
    )


def _first_repeat(rounds: list[Round]) -> int | None:
    seen = set()
    for number, round in enumerate(rounds, 1):
        for dealt in round.puzzles:
            if dealt.identity() in seen:
                return number
            seen.add(dealt.identity())
    return None


def _exercise(dealt: Dealt) -> dict[str, object]:
    shown = {"pages": dealt.puzzle.pages, "ask": dealt.puzzle.ask, "edgework": str(dealt.edgework)}
    return dealt.debrief() | shown


def _bomb(options: Options, rounds: list[Round]) -> dict[str, Any]:
    return {
        "difficulty": options.difficulty,
        "puzzles": options.puzzles,
        "seconds": max(options.seconds(round.seed) for round in rounds),
        "rounds": [
            {"seed": round.seed, "card": round.card, "puzzles": list(map(_key_row, round.puzzles))}
            for round in rounds
        ],
    }


def _key_row(dealt: Dealt) -> dict[str, object]:
    """With the values that INFO shows after the round."""
    working = {top.strip(): low.strip() for top, low in dealt.puzzle.working}
    return dealt.record() | {"working": working}
