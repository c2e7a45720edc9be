"""What every rule seed must be like, and that a printed manual stays right."""

import hashlib
import json
from collections import Counter
from pathlib import Path

import pytest

from levmod.core.dice import Dice
from levmod.core.edgework import random_edgework
from levmod.core.games.levenshtein import Working, reseeded
from levmod.core.options import Options
from levmod.links.ktane_hw_edgework import Figures
from levmod_device.drive import Drive

PRINTED = Path(__file__).parents[2] / "fixtures/rule-seeds.json"


def load(**chosen):
    settings, lists = Drive.with_settings(None, {k: str(v) for k, v in chosen.items()}).load()
    return settings.options, lists


@pytest.mark.soak
def test_every_branch_is_common_and_the_original_formula_fails(soak):
    options, lists = load()
    rounds = [options.deal(seed, lists) for seed in range(soak(600, 1000))]
    rarest, likest, counts = 1, 0, Counter()
    for rule_seed in range(2, 2 + soak(12, 1000)):
        options, branches, alike = Options(), Counter(), 0
        options.rule_seed = rule_seed
        for original, edgework in rounds:
            options.words = original.words
            puzzle = reseeded.deal(options, edgework, lists, None)
            assert 0 <= puzzle.answer <= 99
            branches[dict(puzzle.working)["RULE"]] += 1
            alike += puzzle.answer == original.answer
        assert len(branches) == len(reseeded.questions(rule_seed)) + 1
        counts[len(branches)] += 1
        rarest = min(rarest, min(branches.values()) / len(rounds))
        likest = max(likest, alike / len(rounds))
    print(f"rarest branch {rarest:.1%}, the original's answer {likest:.1%}, branches {counts}")
    assert set(counts) == {2, 3}
    assert rarest >= 0.15
    assert likest < 0.20


def test_a_rule_seed_keeps_the_words_and_the_edgework():
    (original, lists), (other, _) = load(), load(RULE_SEED=2)
    for seed in range(20):
        (first, casing), (second, same) = original.deal(seed, lists), other.deal(seed, lists)
        assert (first.words, str(casing)) == (second.words, str(same))
        assert first.answer == Working(int(second.working[0][1]), casing).answer


@pytest.mark.parametrize("game", ["levenshtein", "ladder"])
def test_the_four_figures_of_a_modded_bomb_are_enough(game):
    for seed in range(2, 40):
        options, lists = load(GAME=game, RULE_SEED=seed)
        whole = options.edgework = random_edgework(Dice(seed, 1))
        puzzle, _ = options.deal(seed, lists)
        counts = whole.batteries, whole.port_types(), len(whole.indicators)
        options.edgework = Figures(whole.serial, *counts)
        twin, _ = options.deal(seed, lists)
        assert (twin.pages, twin.answer) == (puzzle.pages, puzzle.answer)


def test_a_serial_number_with_no_digit_ends_in_0():
    for seed in range(2, 40):
        answers = set()
        for serial in ("KTBNEX", "KT0NEX"):
            options, lists = load(RULE_SEED=seed, EDGEWORK=f"3B // FRK // {serial}")
            answers.add(options.deal(1, lists)[0].answer)
        assert len(answers) == 1


def fingerprint(game, rule_seed):
    dealt = []
    for grade in ("easy", "normal", "hard"):
        options, lists = load(GAME=game, RULE_SEED=rule_seed, DIFFICULTY=grade)
        puzzles = [options.deal(seed, lists)[0] for seed in range(20)]
        dealt += [(puzzle.words, puzzle.pages[0], puzzle.answer) for puzzle in puzzles]
    return hashlib.sha256(json.dumps(dealt).encode()).hexdigest()[:12]


def test_a_manual_that_was_printed_stays_right():
    printed = json.loads(PRINTED.read_text())
    assert printed == {
        game: {seed: fingerprint(game, seed) for seed in ("1", "2", "42", "9999")}
        for game in ("levenshtein", "sonar", "ladder")
    }
