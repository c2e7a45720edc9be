"""Sums as books print them, through `levmod solve` and `levmod deck`."""

import json
import random
from pathlib import Path

import pytest

SUMS = [("TO", "GO", "OUT"), ("SEND", "MORE", "MONEY"), ("EAT", "THAT", "APPLE")]


@pytest.fixture
def solved(levmod, tmp_path, monkeypatch):
    """solved(text) gives each puzzle that `solve --file` read, or its error."""
    monkeypatch.chdir(tmp_path)

    def run(text):
        Path("in.txt").write_bytes(text.encode())
        results = map(json.loads, levmod("solve", "--file", "in.txt")[1].splitlines())
        return [result.get("error", result["puzzle"]) for result in results]

    return run


@pytest.fixture
def dealt(levmod, tmp_path, monkeypatch):
    """dealt(text) gives the words of each sum that `deck` wrote."""
    monkeypatch.chdir(tmp_path)

    def run(text):
        Path("in.txt").write_bytes(text.encode())
        status, _, error = levmod("deck", "in.txt", "--force")
        assert status == 0, (text, error)
        return {tuple(line.split()[1:4]) for line in Path("deck.txt").read_text().splitlines()[1:]}

    return run


def random_page(rng):
    gap, case = rng.choice(["", "", " ", "  "]), rng.choice([str, str, str.lower])
    stroke = rng.choice(["-", "=", "_", "- ", "\N{EM DASH}", "\N{BOX DRAWINGS LIGHT HORIZONTAL}"])
    width, is_numbered = rng.choice([0, 18]), rng.random() < 0.3
    sign = rng.choice(["before", "before", "after", "beside the first", "on the rule", "none"])
    end = rng.choice(["\n", "\n", "\r\n", " \n", "\n\n"])
    sums = []
    for number, words in enumerate(SUMS, 1):
        first, second, total = (gap.join(case(word)) for word in words)
        rule = stroke * rng.randint(2, 9)
        lines = {
            "before": [first, "+" + rng.choice(["", " ", "  ", "\t"]) + second, rule, total],
            "after": [first, second + " +", rule, total],
            "beside the first": [first + " +", second, rule, "= " + total],
            "on the rule": [first, second, rule + " +", total],
            "none": [first, second, rule, total],
        }[sign]
        lines = [line.rjust(18 if sign == "none" else width) for line in lines]
        if is_numbered:
            lines = [f"{number}. {lines[0]}", *("   " + line for line in lines[1:])]
        sums.append(end.join([*lines, *[rule] * (rng.random() < 0.2)]))
    title = rng.choice(["", "", "Sums for a rainy day" + 2 * end, "# Mine" + end])
    return title + (end if sign != "none" and rng.random() < 0.2 else 2 * end).join(sums)


@pytest.mark.soak
def test_random_layouts_give_the_same_sums(solved, dealt, soak):
    rng = random.Random(0)
    for _ in range(soak(30, 1000)):
        page = random_page(rng)
        assert solved(page) == ["{} + {} = {}".format(*words) for words in SUMS], page
        assert dealt(page) == set(SUMS), page


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        ("FORTY\n  TEN\n+ TEN\n-----\nSIXTY", "FORTY + TEN + TEN = SIXTY"),
        ("FORTY\n\nTEN\n\n+ TEN\n\n-----\n\nSIXTY", "FORTY + TEN + TEN = SIXTY"),
        ("X M A S\nM A I L\n+ S I X\n---\nE X T R A", "XMAS + MAIL + SIX = EXTRA"),
        ("MONEY\n\N{MINUS SIGN} MORE\n-----\nSEND", "MONEY - MORE = SEND"),
        ("AB\n+ CD\n- E\n--\nFG", "AB + CD - E = FG"),
        ("  TWO\nx TWO\n-----\nTHREE", "TWO * TWO = THREE"),
        ("T W O\nX T W O\n-----\nT H R E E", "TWO * TWO = THREE"),
        (
            "  ABC\n* DE\n-----\n  FEC\n+DEC\n-----\n HGBC",
            "ABC * E = FEC; ABC * D = DEC; ABC * DE = HGBC",
        ),
        ("Puzzles\nSEND\n+ MORE  # Dudeney\n---\nMONEY", "SEND + MORE = MONEY"),
        ("PUZZLES\n\nSEND\n+ MORE\n---\nMONEY", "SEND + MORE = MONEY"),
        ("Puzzles\n=======\nSEND\n+ MORE\n---\nMONEY", "SEND + MORE = MONEY"),
        (",S,E,N,D\n+,M,O,R,E\n-,-,-,-,-\nM,O,N,E,Y", "SEND + MORE = MONEY"),
        ("2) SEND + MORE = MONEY", "SEND + MORE = MONEY"),
        ("(2) + A = B", "(2) + A = B"),
    ],
)
def test_each_shape(solved, text, puzzle):
    assert solved(text) == [puzzle]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("SEND\n+ MORE\n-----", "line 1: 'SEND + MORE =' lacks a word after '='"),
        ("AB\nCD\n- E\n--\nFG", "line 1: 'AB ? CD - E = FG' holds '?'"),
        ("AB\n* CDE\n--\nFG\nHI\n--\nJAB", "lacks a word after '='"),
        ("SEND  TO\n+MORE +GO\n----- ---\nMONEY OUT", "line 2: '+MORE +GO' needs an ="),
    ],
)
def test_a_shape_that_is_unclear_is_an_error(solved, text, cause):
    assert cause in solved(text)[0]


def test_a_product_straight_above_a_sum_is_no_long_multiplication(solved):
    text = "TWO\nx TWO\n---\nTHREE\nTO\n+ GO\n---\nOUT"
    assert solved(text) == ["TWO * TWO = THREE", "TO + GO = OUT"]


def test_lines_keep_their_numbers_after_a_sum_in_columns(solved):
    assert solved("TO\n+GO\n---\nOUT\nA % B = C")[1].startswith("line 5:")


def test_a_sum_in_columns_can_be_pasted_as_the_argument(levmod):
    assert "9567 + 1085 = 10652" in levmod("solve", "  SEND\n+ MORE\n------\n MONEY\n")[1]


@pytest.mark.parametrize(
    "text",
    [
        "Words\n-----\nto\ngo\nout",
        "to\ngo\n---\nout\nit",
        "go\nit\nto\n---\nout",
        "- to\n- go\n---\nout",
    ],
)
def test_a_rule_in_a_list_of_words_makes_no_sum(dealt, text):
    assert dealt(text + "\n\nsend\nmore\nmoney") >= dealt("to\ngo\nout\nsend\nmore\nmoney")
