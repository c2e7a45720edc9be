"""The rounds that a board deals one after another, dealt here by the board's own code."""

from collections import namedtuple
from collections.abc import Iterable, Iterator

from levmod.core.dice import MAX_SEED
from levmod.core.edgework import Edgework
from levmod.core.options import Options
from levmod.core.puzzle import ORIGINAL, Puzzle
from levmod.settings.lists import Lists
from levmod_tools.games.catalogue import GUIDES
from levmod_tools.games.debrief import debrief
from levmod_tools.games.working import Debrief


class Dealt(namedtuple("Dealt", ("game", "puzzle", "edgework"))):
    """One puzzle of a round."""

    game: str
    puzzle: Puzzle
    edgework: Edgework

    def identity(self) -> frozenset[str]:
        """What makes two puzzles the same to a player, whatever the edgework or the question."""
        return frozenset(self.puzzle.words)

    def question(self) -> dict[str, object]:
        words: dict[str, object] = {"words": self.puzzle.words}
        return words | {"ask": self.puzzle.ask} if self.puzzle.ask else words

    def key(self) -> dict[str, object]:
        answers = GUIDES[self.game].answers(self.puzzle, self.edgework)
        last: dict[str, object] = {"answer": answers[-1]}
        return last | {"answers": answers} if len(answers) > 1 else last

    def record(self) -> dict[str, object]:
        return {"game": self.game} | self.question() | self.key()

    def debrief(self) -> Debrief:
        game, puzzle, edgework = self
        return debrief(game, puzzle.words, str(edgework), puzzle.ask, [], puzzle.rule_seed)


class Round(namedtuple("Round", ("seed", "card", "puzzles", "mixed"))):
    """One bomb. `card` is 0 where it names none."""

    seed: int
    card: int
    puzzles: list[Dealt]
    mixed: bool

    def lines(self) -> Iterator[str]:
        """The lines of `levmod deal`, one for each puzzle."""
        count = len(self.puzzles)
        card = f"card {self.card:<2}  " if self.card else ""
        for number, (game, puzzle, edgework) in enumerate(self.puzzles, 1):
            place = f"{number} of {count}  " if count > 1 else ""
            yield f"seed {self.seed:<4} {card}{place}{GUIDES[game].line(puzzle, edgework)}"

    def record(self) -> dict[str, object]:
        """A line of `levmod deal --json`. Outside `puzzles`, it tells of the first puzzle."""
        first = self.puzzles[0]
        record = {"seed": self.seed} | first.question()
        record |= {"edgework": str(first.edgework)} | first.key()
        if self.mixed:
            record["game"] = first.game
        if first.puzzle.rule_seed != ORIGINAL:
            record["rule_seed"] = first.puzzle.rule_seed
        if self.card:
            record["card"] = self.card
        if len(self.puzzles) > 1:
            record["puzzles"] = [dealt.record() for dealt in self.puzzles]
        return record


def deal_rounds(options: Options, lists: Lists, seeds: Iterable[int]) -> Iterator[Round]:
    """Seeds wrap round at both ends, as the board's do after the last."""
    for number in seeds:
        seed = number & MAX_SEED
        puzzles = [
            Dealt(options.game_at(seed, place).name, *options.deal(seed, lists, place))
            for place in range(options.puzzles)
        ]
        yield Round(seed, options.card(seed), puzzles, len(options.games()) > 1)


def puzzles_of(rounds: Iterable[Round]) -> Iterator[Dealt]:
    for round in rounds:
        yield from round.puzzles


def deal(options: Options, lists: Lists, seeds: Iterable[int]) -> Iterator[Dealt]:
    """Every puzzle of these seeds' rounds."""
    return puzzles_of(deal_rounds(options, lists, seeds))
