"""Reading puzzles, and solving them, against CP-SAT and brute force."""

import random
import re
import runpy
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest

from levmod.core.problem import Problem
from levmod_tools.games.verbal.notation.tokens import MAX_LETTERS, MAX_WORDS
from levmod_tools.games.verbal.reading import read_puzzle
from levmod_tools.games.verbal.solver import solve, why_impossible

cp_sat = runpy.run_path(str(Path(__file__).parents[4] / "bench" / "cpsat.py"))["all_solutions"]


def solutions(text, limit=10**6):
    return solve(read_puzzle(text), limit)


def as_rows(found):
    return sorted(sorted(solution.items()) for solution in found)


def random_puzzle(rng):
    """Starts from a true sum in digits, and sometimes spoils it."""
    digits = rng.sample("0123456789", rng.randint(2, 10))
    count = rng.choice([1, 2, 2, 2, 3, 4, 6, 25])
    longest = rng.choice([1, 2, 3, 5, 7]) if count in (1, 2, 3, 25) else rng.choice([5, 7])
    signs = "+" if count == 25 else "+++-"
    terms = [
        int(rng.choice(signs) + "".join(rng.choices(digits, k=rng.randint(1, longest))))
        for _ in range(count)
    ]
    right = [rng.choice(terms)] if rng.random() < 0.2 else []  # The same word on both sides.
    right.append(sum(terms) - sum(right) + rng.choice([0, 0, 0, 1, 90]))
    text = " = ".join(" ".join(f"{n:+}" for n in side).lstrip("+") for side in (terms, right))
    return text.translate(str.maketrans("0123456789", "".join(rng.sample("ABCDEFGHIJKLMN", 10))))


def features(text, found):
    yield ["none", "one", "many"][min(len(found), 2)]
    left, right = (re.findall("[A-Z]+", side) for side in text.split("="))
    if any(len(word) == 1 for word in left + right):
        yield "one-letter word"
    if "-" in text:
        yield "subtraction"
    elif found and sum(found[0][word[-1]] for word in left) >= 100:
        yield "carry over 9"
    for letter in set("".join(left)):
        worth = re.sub("[A-Z]+", lambda word, c=letter: str(place_value(word[0], c)), text)
        if eval(worth.replace("=", "==")):
            yield "cancelled letter"
            break


def place_value(word, letter):
    return int("".join("01"[c == letter] for c in word))


@pytest.mark.soak
def test_solution_sets_equal_cp_sats_on_seeded_puzzles(soak):
    rng = random.Random(6)
    seen = Counter()
    while seen["puzzles"] < soak(80, 1000):
        text = random_puzzle(rng)
        found = solutions(text, 301)
        if len(found) <= 300:  # CP-SAT is slow to list more; brute force covers those below.
            assert as_rows(found) == as_rows(cp_sat(text)), text
            seen.update(["puzzles", *features(text, found)])
    assert len(seen) == 8
    assert min(seen.values()) >= soak(1, 30), seen


@pytest.mark.parametrize("text", ["A + B + C = D + E", "AB + CD = CB + AD", "AB - C = DE", "A = A"])
def test_large_solution_sets_equal_brute_force(text):
    letters = sorted(set(re.findall("[A-Z]", text)))
    expected = []
    for digits in permutations("0123456789", len(letters)):
        sum_ = text.translate(str.maketrans("".join(letters), "".join(digits)))
        if not re.search(r"\b0\d", sum_) and eval(sum_.replace("=", "==")):
            expected.append(dict(zip(letters, map(int, digits), strict=True)))
    assert as_rows(solutions(text)) == as_rows(expected) != []


def test_ten_letters_of_like_weight():
    assert solutions("A + B + C + D + E = F + G + H + I + J") == []  # 45 is odd.
    # The nine others total 45 - J, so 45 - J = 4J and J is 9.
    found = solutions("A + B + C + D + E + F + G + H + I = J + J + J + J", 5000)
    assert len(as_rows(found)) == 5000
    assert {solution["J"] for solution in found} == {9}


def test_a_sum_at_the_limits_is_solved():
    rng = random.Random(0)
    numbers = [rng.randrange(10 ** (MAX_LETTERS - 4)) for _ in range(MAX_WORDS - 1)]
    text = " + ".join(map(str, numbers)) + f" = {sum(numbers)}"
    key = "QWERTYUIOP"
    found = solutions(text.translate(str.maketrans("0123456789", key)))
    assert found == [{letter: digit for digit, letter in enumerate(key)}]


@pytest.mark.parametrize(
    "text",
    [
        "send+more=money",
        "  Send  +\tMore == MONEY\n",
        "MONEY - MORE = SEND",
        "MONEY \N{MINUS SIGN} SEND\N{NO-BREAK SPACE}= MORE",
        "-SEND = MORE - MONEY",
    ],
)
def test_any_case_spacing_and_arrangement(text):
    assert solutions(text) == [dict(zip("SENDMORY", [9, 5, 6, 7, 1, 0, 8, 2], strict=True))]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A === B", "lacks a word"),
        ("A + = B", "lacks a word"),
        pytest.param("A" * (MAX_LETTERS + 1) + " = B", "limit of 100 letters", id="long word"),
        pytest.param("A + " * (MAX_WORDS - 1) + "A = B", "limit of 5,000 words", id="many words"),
        pytest.param("A" * 2_000_000, "limit of 1,000,000 characters", id="long text"),
    ],
)
def test_bad_puzzles_are_refused_with_the_cause(text, cause):
    with pytest.raises(Problem, match=re.escape(cause)):
        read_puzzle(text)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("ABCDEF + GHIJK = ABCDEF", "11 different letters"),
        ("SEND + MORE = YES", "YES is too short to equal SEND + MORE"),
        ("A + B = CDE", "A + B is too short to equal CDE"),
        ("AA + BB + CC + DD + EE = FF + GG + HH + II + JJ", "all ten letters start a word"),
        ("AB = -CD", "add up to 0"),
    ],
)
def test_simple_reasons_for_no_solution(text, reason):
    assert reason in why_impossible(read_puzzle(text))
    assert solutions(text) == []


def test_a_sum_with_a_solution_is_never_called_impossible():
    rng = random.Random(1)
    solvable = [text for text in (random_puzzle(rng) for _ in range(2000)) if solutions(text, 1)]
    assert len(solvable) > 1000
    assert [text for text in solvable if why_impossible(read_puzzle(text))] == []
