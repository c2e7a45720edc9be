"""Reading any puzzle: its spellings, its mistakes and its limits."""

import random
import re
import unicodedata
from collections import Counter

import pytest

from levmod.core.problem import Problem
from levmod_tools.games.verbal.equation import Equation
from levmod_tools.games.verbal.general import search
from levmod_tools.games.verbal.notation.parser import (
    MAX_EQUATIONS,
    MAX_NESTING,
    MAX_OPERATIONS,
)
from levmod_tools.games.verbal.notation.tokens import MAX_LETTERS, MAX_WORDS
from levmod_tools.games.verbal.reading import read_puzzle

TIMES, DOTLESS_I = "\N{MULTIPLICATION SIGN}", "\N{LATIN SMALL LETTER DOTLESS I}"
FULL_WIDTH = {code: code + 0xFEE0 for code in range(ord("!"), ord("~"))}
SPELLINGS = {
    "TWO * TWO = THREE": [
        "two x two = three",
        "TWO X TWO==THREE?",
        "TWOxTWO=THREE",
        f"Two{TIMES}Two=Three .",
        "T W O x T W O = T H R E E",
        "t w o * t w o = t h r e e",
    ],
    "SEND + MORE = MONEY": ["S E N D + M O R E = M O N E Y", "s  e  n  d+m\to r e == m o n e y?"],
    "FORTY + TEN + TEN = SIXTY": ["F O R T Y + T E N + T E N = S I X T Y"],
    "SIX - ONE = XMAS": ["S I X - O N E = X M A S"],
    "A * B = C": ["A X B = C", "a x b = c"],
    "1C + 70 = 8C": ["1 C + 7 0 = 8 C"],
    "AB * C = DE = FG - H": ["ab*c=de==fg-h", "A B x C = D E = F G - H"],
    "PI * R ^ 2 = AREA": ["PI*R**2==AREA", "pi·r² = area", "PI*R^2=AREA".translate(FULL_WIDTH)],
    "THREE / TWO = TWO": ["three÷two\t=\r\ntwo"],
    "(A + B) * C = DE": ["( a+b )x c=de", "(A+B)xC=DE"],
    "X * X = Y": ["x x x = y", "XxX=Y"],
    "SIX * X = SIXTY": ["six * x = sixty", "Six x x = Sixty"],
    "AXXB * C = D": ["AxxB * C = D"],
    "A + B = C; A * B = DE": ["a+b=c;a*b=de;"],
    "-A * -B = C ^ -1 - (-D)": ["-a*-b=c^-1-(-d)"],
    "FÜNF + FÜNF = ZEHN": ["fünf+fünf=zehn.", unicodedata.normalize("NFD", "FÜNF + fünf = ZEHN")],
    "GROẞ + GROẞ = RIESIG": ["groß + GROß = riesig"],
    "ALTI + İKİ = SEKİZ": [f"alt{DOTLESS_I} + iki = sekiz"],
}


@pytest.mark.parametrize(("tidy", "typed"), [(k, t) for k, v in SPELLINGS.items() for t in [k, *v]])
def test_every_spelling_reads_as_the_tidy_one(tidy, typed):
    assert str(read_puzzle(typed)) == tidy


def test_a_letter_keeps_its_marks():
    assert read_puzzle("दो + दो = चार").letters() == ["दो", "चा", "र"]


@pytest.mark.parametrize("text", ["SEND + MORE = MONEY", "-A + BC = +D - E"])
def test_an_addition_keeps_its_own_search_however_it_ends(text):
    assert read_puzzle(text) == read_puzzle(text + "?")
    assert isinstance(read_puzzle(text), Equation)
    assert isinstance(read_puzzle(text.replace("E", "É")), Equation)
    assert not isinstance(read_puzzle(text, 11), Equation)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "needs an ="),
        ("A * B", "needs an ="),
        ("A = B = ", "lacks a word after '='"),
        ("A B + CD = EF", "between 'A' and 'B'"),
        ("T W O X T W O = T H R E E", "could be a letter or a sign"),
        ("A² B = C D", "exponent whose end is unclear"),
        ("A = B; C", "needs an ="),
        ("A; B = C", "needs an ="),
        ("A * = B", "lacks a word after '*'"),
        ("A + B =", "lacks a word after '='"),
        ("* A = B", "lacks a word before '*'"),
        ("A * () = B", "lacks a word after '('"),
        ("SEND MORE = MONEY", "between 'SEND' and 'MORE'"),
        ("2(A + B) = C", "between '2' and '('"),
        ("(A + B = C", "a ( with no )"),
        ("A + B) = C", "a ) with no ("),
        ("1.5 * A = B", "holds '.'"),
        ("A! = BC", "holds '!'"),
        ("Aⁿ = BC", "holds 'ⁿ'"),
        ("A₁ + B = C", "holds '₁'"),
        ("A\u200b + B = C", "holds '(U+200B)'"),
        ("__import__('os').getcwd() = A", "holds '_'"),
        ("0NE + 0NE = TW0", "holds '0NE', but no number starts with 0"),
        ("2 + 2 = 4", "no letters"),
        ("AB ^ (1 / 2) = C", "could be a fraction"),
        ("AB ^ 2 ^ (C - D) = E", "could be a fraction"),
    ],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(Problem, match=re.escape(cause)):
        read_puzzle(text)


def test_a_written_digit_must_be_one_of_the_base():
    with pytest.raises(Problem, match="holds 8, which is not a digit in base 8"):
        read_puzzle("A8 + B = CD", 8)


@pytest.mark.parametrize(
    ("make", "most", "cause"),
    [
        (lambda n: "(" * n + "A" + ")" * n + " = B", MAX_NESTING, "deeper than the limit of 20"),
        (lambda n: "1 ^ " * n + "A = B", MAX_NESTING, "deeper than the limit of 20"),
        (lambda n: "A * " * n + "A = B", MAX_OPERATIONS, "limit of 200 of the signs"),
        (lambda n: "A / B + " * n + "A = B", MAX_OPERATIONS, "limit of 200 of the signs"),
        (lambda n: "A = B;" * n, MAX_EQUATIONS, "limit of 50 equations"),
        (lambda n: "A = " * n + "B", MAX_EQUATIONS, "limit of 50 equations"),
        (lambda n: "A " * n + "= B", MAX_LETTERS, "limit of 100 letters"),
        (lambda n: "É" * n + " * A = B", MAX_LETTERS, "limit of 100 letters"),
        (lambda n: "1 + " * (n - 2) + "A = B", MAX_WORDS, "limit of 5,000 words"),
        (lambda n: f"ABC ^ {n} = D", 1000, "power that could pass the limit of 3,000 digits"),
        (lambda n: f"ABC ^ -{n} = 1", 1000, "power that could pass the limit of 3,000 digits"),
        (lambda n: " * ".join(["A" * 100] * n) + " = B", 30, "limit of 3,000 digits"),
    ],
)
def test_each_limit_is_where_it_is_said_to_be(make, most, cause):
    assert read_puzzle(make(most)).letters()
    for past in (most + 1, 100 * most):
        with pytest.raises(Problem, match="limit"):
            read_puzzle(make(past))
    with pytest.raises(Problem, match=cause):
        read_puzzle(make(most + 1))


@pytest.mark.parametrize(
    "text",
    [
        "9 ^ 9 ^ 9 ^ 9 = A",
        "A ^ B ^ C = D",
        "((((A ^ 99) ^ 99) ^ 99) ^ 99) = B",
        "A ^ " + "9" * 100 + " = B",
        "A ^ 9 ^ 3000 = B",
        "9 ^ 3000 * 9 ^ 3000 * A = B",
        pytest.param("(" * 900_000 + "A = B", id="brackets"),
        pytest.param("A" + "\u0301\u0316" * 400_000 + " = B", id="marks"),
        pytest.param("A*" * 600_000, id="long text"),
    ],
)
def test_a_huge_puzzle_is_refused_without_being_worked_out(text):
    with pytest.raises(Problem, match="limit"):
        read_puzzle(text)


def mutated(text, rng):
    pieces = [*"+-*/^()=;.?xX 0129AZ\t\n\0_'\\²÷ßǰİ\u0301\ufeff\U0001f600", "**", "==", "^99", "(("]
    for _ in range(rng.choice([1, 1, 2, 3, 6])):
        start, stop = sorted(rng.randint(0, len(text)) for _ in range(2))
        piece = rng.choice(pieces) if rng.random() < 0.9 else chr(rng.randrange(0x3000))
        text = rng.choice(
            [
                text[:start] + piece + text[start:],
                text[:start] + piece + text[start + 1 :],
                text[:start] + text[start + 1 :],
                text[:start] + text[stop:],
                text[:start] + text[start:stop] * rng.choice([2, 3, 30]) + text[stop:],
            ]
        )
    return text


@pytest.mark.soak
def test_seeded_mutations_each_give_a_result_or_a_clear_error(soak):
    count = soak(1000, 10_000)
    rng = random.Random(15)
    seeds = [*SPELLINGS, *(typed for some in SPELLINGS.values() for typed in some), "1C + 70 = 8C"]
    seen = Counter()
    for _ in range(count):
        text, base = mutated(rng.choice(seeds), rng), rng.choice([10, 10, 10, 2, 7])
        try:
            puzzle = read_puzzle(text, base)
        except Problem as problem:
            assert re.fullmatch(r"'.*' (has|holds|is|lacks|needs|nests) .{9,110}", str(problem))
            seen["refused"] += 1
            continue
        assert str(read_puzzle(str(puzzle), base)) == str(puzzle), text
        if not isinstance(puzzle, Equation):
            reason = search.why_impossible(puzzle)
            for solution in search.each_solution(puzzle, 1):
                assert reason is None
                assert not any(map(str.isalpha, puzzle.in_digits(solution)))
                seen["solved"] += 1
    assert min(seen["refused"], seen["solved"]) > count // 25, seen
