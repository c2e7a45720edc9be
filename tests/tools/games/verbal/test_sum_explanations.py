"""A sceptical reader checks the printed working, with none of the deducer's code."""

import random
import re
from collections import Counter, defaultdict
from itertools import product
from pathlib import Path

import pytest

from levmod_tools.games.verbal.explain import explain
from levmod_tools.games.verbal.grade import CEILINGS
from levmod_tools.games.verbal.reading import read_puzzle
from levmod_tools.games.verbal.solver import solve

DATA = Path(__file__).parents[4] / "lib" / "levmod" / "core" / "games" / "verbal"
NAME = r"([A-Z]|the carry into column \d+)"
VALUES = r"(not |from )?(-?\d+(?:(?:, | or | to )-?\d+)*)"


def unknown(name):
    return name if len(name) == 1 else int(name.split()[-1])


def read_facts(text):
    assert not re.sub(f"{NAME} is {VALUES}|, | and ", "", text), text
    facts = {}
    for name, kind, listed in re.findall(f"{NAME} is {VALUES}", text):
        values = [int(value) for value in re.findall(r"-?\d+", listed)]
        if kind == "from ":
            values = range(values[0], values[1] + 1)
        facts[unknown(name)] = set(range(10)) - set(values) if kind == "not " else set(values)
    return facts


def reading_holds(reading, case, carry):
    """Whether a printed column, such as "S + 1 + carry = O + (0 or 10)", is true of a case."""
    text = re.sub("[A-Z]", lambda letter: str(case.get(letter[0], 0)), reading)
    text = text.replace("carry", str(carry)).replace(" = ", " - (") + ")"
    if "a multiple of 10" in text:
        return eval(text.replace("a multiple of 10", "0")) % 10 == 0
    if choice := re.search(r"\(([^()]* or [^()]*)\)", text):
        return any(eval(text.replace(choice[0], n)) == 0 for n in re.findall(r"-?\d+", choice[1]))
    return eval(text) == 0


class Reader:
    """Believes a line only if it follows from the puzzle and from the lines before it."""

    def __init__(self, puzzle):
        self.terms = [
            (direction * (-1 if sign == "-" else 1), word)
            for direction, side in zip((1, -1), puzzle.split("="), strict=True)
            for sign, word in re.findall(r"([+-]?) ?([A-Z]+)", side)
        ]
        width = max(len(word) for _, word in self.terms)
        adding = sum(sign > 0 for sign, _ in self.terms)
        carries = {0, *range(1 + adding - len(self.terms), adding)}
        known = {letter: set(range(10)) for _, word in self.terms for letter in word}
        known |= dict.fromkeys(range(2, width + 1), carries) | {1: {0}, width + 1: {0}}
        self.notes = {"": known}  # By guess, with "" for what is certain.
        self.supposed = {}
        self.impossible = False
        self.effort = Counter()

    def column(self, number):
        return [(sign, word[-number]) for sign, word in self.terms if len(word) >= number]

    def options(self, known, name):
        if isinstance(name, int):
            return known[name]
        others = [v for u, v in known.items() if isinstance(u, str) and u != name and len(v) == 1]
        return known[name].difference(*others)

    def cases(self, known, numbers):
        columns = {number: self.column(number) for number in numbers}
        letters = sorted({letter for column in columns.values() for _, letter in column})
        carries = sorted({n + i for n in numbers for i in (0, 1)})
        by_sums = defaultdict(list)  # The carries that fit, by what each column's digits add up to.
        for values in product(*(self.options(known, number) for number in carries)):
            carry = dict(zip(carries, values, strict=True))
            by_sums[tuple(10 * carry[n + 1] - carry[n] for n in columns)].append(carry)
        for values in product(*(self.options(known, letter) for letter in letters)):
            if len(set(values)) == len(letters):
                digit = dict(zip(letters, values, strict=True))
                sums = (sum(sign * digit[c] for sign, c in column) for column in columns.values())
                yield from (digit | carry for carry in by_sums[tuple(sums)])

    def read(self, line):
        guess, fails, text = re.fullmatch(r"(?:Guess ([\d.]+)( fails)?: )?(.*)\.", line).groups("")
        text = text[0].lower() + text[1:]
        outer = guess.rpartition(".")[0]
        if supposed := re.fullmatch("suppose that (.*)", text):
            self.supposed[guess] = read_facts(supposed[1])
            self.notes[guess] = self.notes[outer] | self.supposed[guess]
            self.effort["guesses"] += 1
            return
        known = self.notes[guess]
        facts = self.conclusions(text, known)
        assert not guess or bool(fails) == (facts is None), line
        if facts is not None:
            known |= {name: known[name] & values for name, values in facts.items()}
        elif guess:
            ((name, values),) = self.supposed[guess].items()
            self.notes[outer][name] = self.notes[outer][name] - values
            del self.notes[guess]
        else:
            self.impossible = True

    def conclusions(self, text, known):
        """What the sentence adds, or None if it rightly says that nothing fits."""
        if text.startswith(("number the columns", "rewrite it as", "a carry here is")):
            return {}
        if match := re.fullmatch("no number starts with 0, so (.*) cannot be 0", text):
            letters = set(re.findall("[A-Z]", match[1]))
            assert letters == {word[0] for _, word in self.terms if len(word) > 1}
            return {letter: set(range(1, 10)) for letter in letters}
        if match := re.fullmatch("(?:now )?(.*); try each", text):
            ((name, values),) = read_facts(
                re.sub(r"^\w ", lambda m: m[0].upper(), match[1])
            ).items()
            assert self.options(known, name) <= values, text
            return {}
        self.effort["steps"] += 1
        if match := re.fullmatch(r"no free digit is left for (\w)", text):
            assert not self.options(known, match[1]), text
            return None
        if match := (
            re.fullmatch(r"the only free digit left for (?P<name>\w) is (?P<value>\d)", text)
            or re.fullmatch(r"that leaves (?P<value>-?\d+) for (?P<name>.*)", text)
        ):
            name, value = unknown(match["name"]), int(match["value"])
            assert self.options(known, name) <= {value}, text
            return {name: {value}}
        seen, claim = re.fullmatch("(column .*?), (?:so (.*)|which cannot be)", text).groups()
        readings = {int(n): r for n, r in re.findall(r"column (\d+) reads (.*?)(?= and |$)", seen)}
        self.effort["double_steps"] += len(readings) - 1
        cases = list(self.cases(known, readings))
        for number, reading in readings.items():
            assert all(reading_holds(reading, case, case[number]) for case in cases[:3]), text
        if claim is None:
            assert not cases, text
            return None
        facts = read_facts(claim)
        assert all(case[name] in facts[name] for case in cases for name in facts), text
        return facts


def follow(puzzle, lines):
    reader = Reader(puzzle)
    for line in lines:
        reader.read(line)
    assert list(reader.notes) == [""], "a guess was left standing"
    return reader


def settled(reader):
    known = reader.notes[""]
    return {u: min(v) for u, v in known.items() if isinstance(u, str) and len(v) == 1}


@pytest.mark.soak
@pytest.mark.parametrize("grade", CEILINGS)
def test_the_working_of_every_deck_puzzle_proves_its_solution_and_earns_its_grade(soak, grade):
    for line in (DATA / f"sums-{grade}.txt").read_text().splitlines()[:: soak(10, 1)]:
        fields = line.split()
        puzzle = "{} + {} = {}".format(*fields)
        *working, result = explain(read_puzzle(puzzle))
        assert result == "The only solution is {} + {} = {}.".format(*fields[3:])
        reader = follow(puzzle, working)
        # Notes only ever narrow, so each was true of the solution if the last ones are.
        digits = map(int, "".join(fields[3:]))
        assert settled(reader) == dict(zip("".join(fields[:3]), digits, strict=True)), puzzle
        fits = [
            name
            for name, ceiling in CEILINGS.items()
            if all(reader.effort[kind] <= most for kind, most in ceiling._asdict().items())
        ]
        assert fits[0] == grade, puzzle
        assert grade != "easy" or not any("Guess" in sentence for sentence in working)


@pytest.mark.soak
def test_the_working_holds_with_more_words_subtraction_and_any_number_of_solutions(soak):
    rng = random.Random(2)
    seen = Counter()
    while min(seen[0], seen[1], seen[2]) < soak(10, 40):
        letters = "ABCDEFG"[: rng.randint(2, 7)]
        words = ["".join(rng.choices(letters, k=rng.randint(1, 4))) for _ in range(6)]
        sides = words[: rng.randint(1, 3)], words[4 : rng.randint(5, 6)]
        puzzle = " = ".join(rng.choice([" + ", " + ", " - "]).join(side) for side in sides)
        found = solve(read_puzzle(puzzle), 50)
        if seen[min(len(found), 2)] >= 100:
            continue
        *working, result = explain(read_puzzle(puzzle))
        seen[min(len(found), 2)] += bool(working)
        reader = follow(puzzle, working)
        assert all(one[c] in reader.notes[""][c] for one in found for c in one), puzzle
        if len(found) == 1:
            assert settled(reader) == found[0], puzzle
        elif found:
            assert result == "There is more than one solution."
        else:
            assert result.startswith("There is no solution")
            assert reader.impossible or not working, puzzle


@pytest.mark.parametrize(
    ("puzzle", "truth", "lie"),
    [
        ("SEND + MORE = MONEY", "so S is 9", "so S is 8"),
        ("SEND + MORE = MONEY", "so O is 0", "so O is 0 and S is 9"),  # True, but not yet shown.
        ("SEND + MORE = MONEY", "7 + 5 = Y", "7 + 4 = Y"),
        ("FORTY + TEN + TEN = SIXTY", "leaves 7", "leaves 6"),
        ("FORTY + TEN + TEN = SIXTY", "Guess 1: column 3", "Column 3"),
    ],
)
def test_the_reader_catches_a_lie(puzzle, truth, lie):
    working = explain(read_puzzle(puzzle))[:-1]
    follow(puzzle, working)
    with pytest.raises(AssertionError):
        follow(puzzle, [line.replace(truth, lie) for line in working])


def test_sums_beyond_a_person_say_so_and_still_give_the_result():
    assert explain(read_puzzle("A + " * 110 + "A = AAA")) == [
        "This sum is too big to work by hand, so a search gives the result.",
        "There is more than one solution.",
    ]
    *_, apology, result = explain(
        read_puzzle("BCIJBHHE + HJBHBFJH + BCIAEEF + JDHAACAC + DDJGGAEJ = CCBABAAGI")
    )
    assert "over 40 guesses" in apology
    assert result == "There is no solution."
