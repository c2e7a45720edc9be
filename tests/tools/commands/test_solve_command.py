"""`levmod solve`."""

import json
import os
import tracemalloc
from contextlib import redirect_stdout
from itertools import count, permutations

import pytest

from levmod_tools.cli import main
from levmod_tools.games.verbal import solver

MONEY = {"S": 9, "E": 5, "N": 6, "D": 7, "M": 1, "O": 0, "R": 8, "Y": 2}


@pytest.fixture
def solve(capsys):
    def run(*args, status=0):
        assert main(["solve", *map(str, args)]) == status
        return capsys.readouterr()

    return run


def test_a_puzzle_quoted_or_not(solve):
    expected = (
        "SEND + MORE = MONEY\n9567 + 1085 = 10652   S=9 E=5 N=6 D=7 M=1 O=0 R=8 Y=2\n1 solution.\n"
    )
    assert solve("send+more==money").out == solve("SEND", "+", "MORE", "=", "MONEY").out == expected


def test_json(solve):
    assert json.loads(solve("SEND+MORE=MONEY", "--json").out) == {
        "puzzle": "SEND + MORE = MONEY",
        "solutions": [MONEY],
        "truncated": False,
    }


@pytest.mark.parametrize(("limit", "found", "truncated"), [(6, 6, True), (7, 7, False)])
def test_truncated_only_when_solutions_were_left_out(solve, limit, found, truncated):
    result = json.loads(solve("TWO + TWO = FOUR", "--json", "--limit", limit).out)
    assert (len(result["solutions"]), result["truncated"]) == (found, truncated)
    assert ("raise --limit" in solve("TWO + TWO = FOUR", "--limit", limit).out) == truncated


def test_millions_of_solutions_stop_at_the_default_limit(solve):
    result = json.loads(solve("ABCDEFGHIJ = ABCDEFGHIJ", "--json").out)
    assert (len(result["solutions"]), result["truncated"]) == (1000, True)


@pytest.mark.parametrize("style", [[], ["--json"]], ids=["text", "json"])
def test_a_long_listing_holds_a_few_bytes_a_solution(solve, monkeypatch, style):
    monkeypatch.setattr(solver, "_RUN", 500, raising=False)
    solve("A = A")  # The imports.
    with open(os.devnull, "w") as nowhere, redirect_stdout(nowhere):
        tracemalloc.start()
        try:
            solve("ABCDEFGHIJ = ABCDEFGHIJ", "--limit", 10_000, *style)
            peak = tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()
    assert peak < 50 * 10_000


def test_a_listing_sorted_in_runs_is_in_order_and_is_plain_json(solve, monkeypatch):
    monkeypatch.setattr(solver, "_RUN", 7, raising=False)
    rows = [(a, b, c, d) for a, b, c, d in permutations(range(10), 4) if a + b == 10 * c + d > 9]
    solutions = [dict(zip("ABCD", row, strict=True)) for row in rows]
    result = {"puzzle": "A + B = CD", "solutions": solutions, "truncated": False}
    assert solve("A + B = CD", "--json").out == json.dumps(result) + "\n"


def test_no_solution_is_an_answer_and_not_an_error(solve):
    assert solve("A + B = CDE").out.endswith("No solution: A + B is too short to equal CDE.\n")
    assert solve("AB + AB = BA").out.endswith("No solution.\n")


def test_explain(solve):
    assert "so M is 1" in solve("SEND + MORE = MONEY", "--explain").out
    result = json.loads(solve("SEND + MORE = MONEY", "--explain", "--json").out)
    assert result["explanation"][-1] == "The only solution is 9567 + 1085 = 10652."


@pytest.mark.parametrize(
    ("args", "line"),
    [
        (["TWO", "x", "TWO", "=", "THREE"], "138 * 138 = 19044   T=1 W=3 O=8 H=9 R=0 E=4"),
        (["PI * R ^ 2 == AREA"], "96 * 7 ^ 2 = 4704   P=9 I=6 R=7 A=4 E=0"),
        (["THREE ÷ TWO = TWO"], "19044 / 138 = 138   T=1 H=9 R=0 E=4 W=3 O=8"),
        (["(A + B) * C = DE"], "(0 + 7) * 2 = 14   A=0 B=7 C=2 D=1 E=4"),
        (["1C + 70 = 8C"], "17 + 70 = 87   C=7"),
        (["A + B = C; A * B = DE"], "2 + 5 = 7; 2 * 5 = 10   A=2 B=5 C=7 D=1 E=0"),
        (["FÜNF + FÜNF = ZEHN."], "1521 + 1521 = 3042   F=1 Ü=5 N=2 Z=3 E=0 H=4"),
        (["A + A = 1B", "--base", "16"], "f + f = 1e   A=15 B=14"),
    ],
)
def test_each_kind_of_puzzle(solve, args, line):
    assert line in solve(*args).out.splitlines()


def test_a_product_has_the_same_json_keys(solve):
    assert json.loads(solve("a*a=b", "--json", "--limit", 1).out) == {
        "puzzle": "A * A = B",
        "solutions": [{"A": 2, "B": 4}],
        "truncated": True,
    }
    assert "same size" in json.loads(solve("A * B = CDE", "--json").out)["reason"]


@pytest.mark.parametrize(
    "args", [["TWO * TWO = THREE"], ["1C + 70 = 8C"], ["A + A = B", "--base", "9"], ["A * B = CDE"]]
)
def test_explain_says_when_it_has_nothing_and_still_gives_the_result(solve, args):
    plain, explained = solve(*args).out, solve(*args, "--explain").out
    assert "no deductions to show" in explained
    assert explained.endswith(plain.partition("\n")[2])
    assert "no deductions" in json.loads(solve(*args, "--explain", "--json").out)["explanation"][0]


def test_an_addition_is_explained_in_any_alphabet(solve):
    cyrillic = str.maketrans("SENDMORY", "БГДЖЗИЛП")
    output = solve("SEND + MORE = MONEY?".translate(cyrillic), "--explain").out
    assert f"so {'M'.translate(cyrillic)} is 1" in output
    assert "The only solution is 9567 + 1085 = 10652." in output


def test_a_search_that_gives_up_is_an_error_and_the_file_goes_on(solve, tmp_path, monkeypatch):
    monkeypatch.setattr("time.monotonic", count(step=0.01).__next__)
    path = tmp_path / "sums.txt"
    path.write_text("ABCD * EFGH = IJKLMNOP\nA + 1 = 10\n")
    output = solve("--file", path, "--base", 16, "--seconds", 2, status=2)
    hard, easy = map(json.loads, output.out.splitlines())
    assert "solutions" not in hard
    assert "after 2 s" in hard["error"]
    assert easy["solutions"] == [{"A": 15}]


def test_letter_values(solve):
    assert solve("two+two=four", "--letter-values").out == (
        "TWO + TWO = FOUR is false: 116 against 60.\n"
    )
    result = json.loads(solve("ELEVEN + TWO - ONE = TWELVE", "--letter-values", "--json").out)
    assert (result["left"], result["right"], result["equal"]) == (87, 87, True)


def test_a_file_gives_a_json_line_a_puzzle_even_past_a_bad_one(solve, tmp_path):
    path = tmp_path / "sums.txt"
    path.write_bytes(b"\xef\xbb\xbf# mine\r\nsend+more=money\r\n\r\nA%B=C\r\nA+B=CDE # short\r\n")
    output = solve("--file", path, status=2)
    first, bad, last = map(json.loads, output.out.splitlines())
    assert first["solutions"] == [MONEY]
    assert bad["error"].startswith("line 4: 'A%B=C' holds '%'")
    assert bad["error"] in output.err
    assert last["solutions"] == []
    assert "too short" in last["reason"]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ([], "give either a puzzle"),
        (["A=A", "--file", "sums.txt"], "give either a puzzle"),
        (["A=A", "--limit", "0"], "--limit: '0' is not a whole number from 1"),
        (["--file", "no-such-file.txt"], "no-such-file.txt"),
        (["--file", os.devnull], "has no puzzles"),
        (["A+B"], "needs an ="),
        (["A=A", "--base", "1"], "--base: '1' is not a whole number from 2 to 36"),
        (["A=A", "--base", "37"], "--base: '37' is not a whole number from 2 to 36"),
        (["A=A", "--seconds", "0"], "--seconds: '0' is not a whole number from 1"),
        (["A^B^C=D", "--json"], "limit of 3,000 digits"),
        (["A*B=C", "--letter-values"], "must be words of A to Z"),
        (["A+Ä=C", "--letter-values"], "must be words of A to Z"),
        (["TWO", __file__, "TWO", "=", "THREE"], "put the puzzle in quotes"),
        (["TWO", "/", "=", "THREE"], "lacks a word after '/'"),
    ],
)
def test_bad_input_gets_one_line(solve, args, cause):
    output = solve(*args, status=2)
    assert output.out == ""
    assert cause in output.err
    assert output.err.count("\n") == 1
