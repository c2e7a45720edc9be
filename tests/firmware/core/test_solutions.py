"""The module's own solver of sums, and the refusal of a deck that it finds unfair."""

import random
import sys
from collections import Counter
from itertools import permutations

import pytest

from levmod.core.games.verbal.solutions import solutions

SEND = ["SEND", "MORE", "MONEY"]


def found(words, fixed=None):
    return sorted(sorted(solution.items()) for solution in solutions(words, fixed) if solution)


def by_brute_force(words):
    """Tries all digits for the addends' letters, and reads the rest off their sum."""
    letters = sorted(set(words[0] + words[1]))
    for digits in permutations("0123456789", len(letters)):
        table = str.maketrans("".join(letters), "".join(digits))
        numbers = [int(word.translate(table)) for word in words[:2]]
        written = [str(number) for number in (*numbers, sum(numbers))]
        if list(map(len, written)) == list(map(len, words)):
            pairs = set(zip("".join(words), map(int, "".join(written)), strict=True))
            if len(pairs) == len(dict(pairs)) == len(set(dict(pairs).values())):
                yield sorted(pairs)


def random_sum(rng):
    """A true sum in letters, which is sometimes spoilt."""
    digits = rng.sample("0123456789", rng.randint(1, 4))
    first, second = (int("".join(rng.choices(digits, k=rng.randint(1, 6)))) for _ in range(2))
    text = f"{first} {second} {first + second + rng.choice([0, 0, 0, 1, 90])}"
    return text.translate(str.maketrans("0123456789", "QWERTYUIOP")).split()


def test_solutions_equal_brute_force_with_and_without_fixed_digits():
    rng = random.Random(0)
    seen = Counter()
    for words in [*(random_sum(rng) for _ in range(150)), ["A", "B", "A"], ["AB", "C", "AD"]]:
        expected = sorted(by_brute_force(words))
        assert found(words) == expected, words
        letters = sorted(set("".join(words)))
        digits = dict(rng.choice(expected)) if expected and rng.random() < 0.7 else {}
        fixed = {c: digits.get(c, rng.randrange(10)) for c in rng.choices(letters, k=2)}
        fitting = [solution for solution in expected if set(fixed.items()) <= set(solution)]
        assert found(words, fixed) == fitting, (words, fixed)
        seen.update([min(len(expected), 2), "fits" if fitting else "does not fit"])
    assert len(seen) == 5
    assert min(seen.values()) >= 10, seen


def test_send_more_money():
    assert found(SEND) == [sorted(zip("SENDMORY", [9, 5, 6, 7, 1, 0, 8, 2], strict=True))]
    assert found(SEND, {"N": 6, "Y": 2}) == found(SEND)
    assert found(SEND, {"M": 0}) == found(SEND, {"N": 6, "Y": 6}) == []


def test_eleven_letters_have_no_solution():
    assert found(["ABCD", "EFGH", "IJKA"]) == []


@pytest.mark.parametrize("words", [SEND, ["ABCDEFG", "ABCDEFG", "HIJABCD"], ["ABC", "DEF", "GHIJ"]])
def test_no_step_runs_more_than_1000_bytecodes(words):
    steps = [0]

    def count(frame, event, _):
        frame.f_trace_opcodes = True
        steps[-1] += event == "opcode"
        return count

    before = sys.gettrace()
    sys._getframe().f_trace_opcodes = True  # Python 3.12 counts none unless this is set first.
    sys.settrace(count)
    try:
        for _ in solutions(words):
            steps.append(0)
    finally:
        sys.settrace(before)
    assert 100 < max(steps) <= 1000


@pytest.mark.parametrize("command", ["check", "flash", "pack", "deal"])
def test_a_deck_with_a_second_solution_is_refused(levmod, tmp_path, command):
    settings = tmp_path / "settings.toml"
    settings.write_text('DECK_FILE = "deck.txt"')
    (tmp_path / "deck.txt").write_text(
        "# Mine\neasy SEND MORE MONEY 9567 1085 10652\n\neasy A A BC 6 6 12\n"
    )
    flags = {
        "check": [settings],
        "flash": ["--to", tmp_path],
        "pack": ["--settings", settings, "-o", tmp_path / "levmod.zip"],
        "deal": ["--settings", settings],
    }
    status, _, error = levmod(command, *flags[command])
    assert status == 2
    assert "line 4: A + A = BC has a second solution, 5 + 5 = 10" in error
    assert {path.name for path in tmp_path.iterdir()} == {"settings.toml", "deck.txt"}
