"""Products, powers, quotients and the rest, against brute force and CP-SAT.

Neither oracle uses our parser: each is given the puzzle as Python, in the letters A to Z.
"""

import ast
import operator
import random
import re
import runpy
from collections import Counter
from fractions import Fraction
from itertools import islice, permutations, product
from pathlib import Path
from string import ascii_uppercase

import numpy as np
import pytest

from levmod_tools.games.verbal import solver
from levmod_tools.games.verbal.equation import Equation
from levmod_tools.games.verbal.general import level, search, spans
from levmod_tools.games.verbal.reading import read_puzzle

CP_SAT = runpy.run_path(str(Path(__file__).parents[4] / "bench" / "cpsat.py"))
ALPHABETS = [
    "ÄÖÜÉÑÇÅØÞŁŠŽĞŐÐÆ",
    "БГДЖЗИЛПФЦЧШЩЭЮЯ",
    "ΓΔΘΛΞΠΣΦΨΩΑΒΕΖΗΚ",
    "春夏秋冬東西南北山川日月火水木金",
]
EXACT = {"Fraction": Fraction}
MOST_TRIED = 5040  # By brute force: four letters in base 10.


def solutions(text, base=10, limit=10**6):
    puzzle = read_puzzle(text, base)
    method = solver if isinstance(puzzle, Equation) else search
    return list(method.each_solution(puzzle, limit))


def as_rows(found):
    return sorted(sorted(solution.items()) for solution in found)


def as_python(text, base, number="({})"):
    """Each word becomes the sum of its places."""

    def value(word):
        places = (f"{c} * {base**i}" for i, c in enumerate(reversed(word[0])))
        return number.format(" + ".join(places))

    text = re.sub(r"\w+", value, text)
    return text.replace("^", "**").replace("=", "==").replace(";", " and")


def brute_force(text, base):
    letters = sorted(set(re.findall("[A-Z]", text)))
    leading = [letters.index(c) for c in re.findall(r"\b([A-Z])\w", text)]
    # Whole numbers are much faster, but Python divides them roughly.
    number = "Fraction({})" if "/" in text or "^ (" in text else "({})"
    holds = eval(f"lambda {', '.join(letters)}: {as_python(text, base, number)}", EXACT)
    for digits in permutations(range(base), len(letters)):
        try:
            if all(digits[i] for i in leading) and holds(*digits):
                yield dict(zip(letters, digits, strict=True))
        except ZeroDivisionError:
            pass


def cp_sat(text, base):
    """It takes whole quotients and written exponents only."""
    model, digits = CP_SAT["digit_model"](text, base)

    def variable(value=None):
        made = model.new_int_var(-(10**9), 10**9, "")
        if value is not None:
            model.add(made == value)
        return made

    def times(first, second):
        if isinstance(first, int) or isinstance(second, int):
            return first * second
        result = variable()
        model.add_multiplication_equality(result, [variable(first), variable(second)])
        return result

    def walk(node):
        if not isinstance(node, ast.BinOp):
            return digits[node.id] if isinstance(node, ast.Name) else node.value
        left, right = walk(node.left), walk(node.right)
        match node.op:
            case ast.Mult():
                return times(left, right)
            case ast.Div():
                quotient = variable()
                model.add(variable(right) != 0)
                model.add(times(quotient, right) == left)
                return quotient
            case ast.Pow():
                result = left
                for _ in range(right - 1):
                    result = times(result, left)
                return result
        return left + right if isinstance(node.op, ast.Add) else left - right

    for equation in text.split("; "):
        tree = ast.parse(as_python(equation, base), mode="eval").body
        model.add(walk(tree.left) == walk(tree.comparators[0]))
    return CP_SAT["enumerate_all"](model, digits)


def expression(rng, depth):
    """In decimal numbers, with any operation anywhere. An exponent is marked with #."""
    if not depth or rng.random() < 0.25:
        return str(rng.randrange(rng.choice([4, 10, 30, 200])))
    sign = rng.choice("++--***//^")
    if sign == "^":
        root = f"({expression(rng, depth - 1)})" if rng.random() < 0.3 else rng.randrange(13)
        small = [rng.randrange(4), rng.randrange(4)]
        exponent = rng.choice(["{}", "{}", "#{}", "(#{} - #{})"]).format(*small)
        return f"({root} ^ {exponent})" if depth == 1 else f"{root} ^ {exponent}"
    sides = [expression(rng, depth - 1) for _ in range(2)]
    sides = [rng.choice(["{}", "{}", "({})", "(-{})"]).format(side) for side in sides]
    return f" {sign} ".join(sides)


def true_equation(rng):
    while True:
        left = expression(rng, rng.choice([1, 2, 2, 3]))
        python = re.sub(r"#?(\d+)", r"Fraction(\1)", left).replace("^", "**")
        try:
            value = eval(python, EXACT)
        except ZeroDivisionError:
            continue
        if abs(value.numerator) < 10**5 and value.denominator < 100:
            return f"{left} = {str(value).replace('/', ' / ')}"


def classic(rng):
    """The shapes that puzzle pages print, with more letters than brute force could take."""
    a, b, c = rng.randrange(100, 1000), rng.randrange(11, 100), rng.randrange(2, 100)
    units, tens = a * (b % 10), a * (b // 10)
    return rng.choice(
        [
            f"{a} * {b} = {a * b}",
            f"{a * b} / {b} = {a}",
            f"{c} * {b} ^ #2 = {c * b * b}",
            f"({a} + {c}) * {b} = {(a + c) * b}",
            f"{a} * {b} - {c} = {a * b - c}",
            f"{a * c} + {a * b} = {a * (b + c)}",
            f"{a} * {b % 10} = {units}; {a} * {b // 10} = {tens}; {a} * {b} = {a * b}",
        ]
    )


def in_letters(numbers, base, rng, exponents_written):
    """Some digits may stay as they are, and now and then a letter is wrong."""
    key = rng.sample(ascii_uppercase.replace("X", ""), min(base, 16))
    written = rng.choice([0, 0, 0.2, 0.5])

    def symbol(digit, stays):
        if digit < 10 and stays:
            return str(digit)
        return key[digit % len(key) if rng.random() > 0.02 else 0]

    def word(match):
        number, digits = int(match[2]), []
        while number or not digits:
            number, digit = divmod(number, base)
            digits.insert(0, digit)
        fixed = match[1] and exponents_written
        return "".join(symbol(d, fixed or rng.random() < written) for d in digits)

    return re.sub(r"(#?)(\d+)", word, numbers)


def as_typed(text, rng):
    """The same puzzle in one of its spellings, and the letter that stands for each of ours."""
    letters = sorted(set(re.findall("[A-Z]", text)))
    names = dict(zip(letters, rng.choice([letters] * 8 + ALPHABETS), strict=False))
    text = text.translate(str.maketrans(names))
    if rng.random() < 0.3:
        text = text.replace(" ", "")
    text = text.replace("*", rng.choice(["*", " x ", "\N{MULTIPLICATION SIGN}"]))
    text = text.replace("/", rng.choice("/÷")).replace("=", rng.choice(["=", "=="]))
    return rng.choice([str, str.lower])(text) + rng.choice(["", "", ".", "?"]), names


def features(text, typed, base, found):
    yield ["none", "one", "many"][min(len(found), 2)]
    patterns = {
        "star": r"\*",
        "x": " x ",
        "cross": "\N{MULTIPLICATION SIGN}",
        "power": r"\^",
        "slash": "/",
        "obelus": "÷",
        "double equals": "==",
        "brackets": r"\(",
        "equations": ";",
        "alphabet": r"[^\W\da-zA-Z]",
        "full stop": r"\.$",
        "question mark": r"\?$",
    }
    if found:  # Agreeing on no solution would show little.
        yield from (name for name, pattern in patterns.items() if re.search(pattern, typed))
        yield "base below 10" if base < 10 else "base above 10" if base > 10 else "base 10"
        if re.search(r"\^ \(?[A-Z]", text):
            yield "letter in an exponent"
        if any(str(digit) in text for solution in found for digit in solution.values()):
            yield "letter takes a written digit"


def cases(rng, small):
    while True:
        if small:
            base = rng.choice([10, 10, rng.randint(2, 9), rng.randint(11, 36)])
            numbers = "; ".join(true_equation(rng) for _ in range(rng.choice([1, 1, 1, 2])))
        else:
            base, numbers = rng.choice([10, 10, 10, 7, 8, 12]), classic(rng)
        text = in_letters(numbers, base, rng, exponents_written=not small)
        letters = len(set(re.findall("[A-Z]", text)))
        tries = len(list(islice(permutations(range(base), letters), MOST_TRIED + 1)))
        tame = not re.search(r"\^ \w+ \^|\^ (\(|\(\w+ - )?\w{3}", text) or base < 4
        if letters and tame and (tries <= MOST_TRIED) == small:
            yield text, base


@pytest.mark.soak
def test_solution_sets_equal_an_oracles_on_seeded_puzzles(soak):
    rng = random.Random(15)
    seen = Counter()
    for oracle, count in ((brute_force, soak(60, 800)), (cp_sat, soak(12, 200))):
        for text, base in islice(cases(rng, small=oracle is brute_force), count):
            typed, names = as_typed(text, rng)
            found = solutions(typed, base)
            expected = [{names[c]: d for c, d in one.items()} for one in oracle(text, base)]
            assert as_rows(found) == as_rows(expected), (typed, base)
            if found and not isinstance(puzzle := read_puzzle(typed, base), Equation):
                assert search.why_impossible(puzzle) is None
            seen.update(features(text, typed, base, found))
    assert len(seen) == 20
    assert min(seen.values()) >= soak(1, 30), seen


@pytest.mark.parametrize(
    "text",
    [
        "A / B = C / D",  # 1 / 2 is 3 / 6, and neither is rounded.
        "A / B * C = D",
        "A / (B - C + 1) = 0",
        "A / (B / C) = D",
        "0 * (A / B) = C",
        "A ^ A = B",
        "A ^ (B - C) = 1 / D",
        "(A - B) ^ C = -D",
        "(A / B) ^ (C - 5) = D",
        "2 ^ A ^ 2 = BC",
        "-A ^ 2 = B - CD",
        "A - B - C = D / 2 / 2",
        "1 ^ A = B",
        "A - A + B * B = C",
        "A = B - 1; 2 * 2 = 4",
        "A = B - 1; 2 * 2 = 5",
        "A * B = CD = 40 - A",  # Python chains its comparisons as a puzzle does.
        "A + B = C = D * 2 = 8; A = 1",
        "A ^ 19 + B = C ^ 20 + D - 1",  # Either side of 64 bits.
        "AB ^ 9 = (CD - 1) ^ 9",
        "AB ^ 10 = (CD - 1) ^ 10",
        "A * 3000000000 * B * 3000000000 = CD * 9000000000000000000",
    ],
)
def test_corners_equal_brute_force(text):
    assert as_rows(solutions(text)) == as_rows(brute_force(text, 10))


@pytest.mark.parametrize("base", range(2, 37))
def test_every_base(base):
    """Whatever the base, 10 squared is 100, and the top digit is one short of 10."""
    assert solutions("AB * AB = ABB", base) == [{"A": 1, "B": 0}]
    assert solutions("A + 1 = 10", base) == [{"A": base - 1}]


def test_small_batches_find_the_same(monkeypatch):
    whole = solutions("ABC * DE = FGHIJ")
    monkeypatch.setattr(search, "_VALUES_AT_ONCE", 1)
    assert solutions("ABC * DE = FGHIJ") == whole
    assert len(whole) == 9


def test_comparing_sizes_at_every_letter_finds_the_same(monkeypatch):
    puzzles = list(islice(cases(random.Random(1), small=True), 150))
    monkeypatch.setattr(level, "_WORTH_SIZING", 10**9)
    expected = [solutions(*puzzle) for puzzle in puzzles]
    monkeypatch.setattr(level, "_WORTH_SIZING", 1)
    assert [solutions(*puzzle) for puzzle in puzzles] == expected


def test_the_search_stops_at_the_limit():
    assert len(solutions("ABCDEFGHIJKLM * 1 = ABCDEFGHIJKLM", 36, limit=5)) == 5


def test_progress_only_rises(monkeypatch):
    monkeypatch.setattr(search, "_VALUES_AT_ONCE", 10_000)
    shares = []
    search.each_solution(read_puzzle("AB * CD = EF * GH"), 10**6, shares.append)
    assert shares == sorted(shares)
    assert 0.8 < shares[-1] < 1


@pytest.mark.parametrize(
    ("rough", "exact"),
    [
        (spans.add, operator.add),
        (spans.subtract, operator.sub),
        (spans.multiply, operator.mul),
        (spans.power, lambda root, exponent: root ** max(exponent, 0)),
    ],
)
def test_a_span_is_the_least_and_most_of_every_case(rough, exact):
    every = [(low, high) for low in range(-4, 5) for high in range(low, 5)]
    pairs = list(product(every, repeat=2))
    expected = []
    for first, second in pairs:
        cases = product(*(range(low, high + 1) for low, high in (first, second)))
        values = [exact(a, b) for a, b in cases]
        expected.append([min(values), max(values)])
        assert rough(spans.between(*first), spans.between(*second)).T.tolist() == expected[-1:]
    assert rough(*np.array(pairs).transpose(1, 2, 0)).T.tolist() == expected


@pytest.mark.parametrize(
    ("text", "base", "reason"),
    [
        ("SEND + MORE = MONEY", 7, "8 different letters and base 7 has only 7 digits"),
        ("AB * BA = ABA", 2, "all 2 letters start a word"),
        ("A + B = C; A * B = CDE", 10, "the sides of 'A * B = CDE' can never be the same size"),
        ("A + B = C * 1 = DEF", 10, "the sides of 'C * 1 = DEF' can never be the same size"),
        ("A / (B - B) = C", 10, "divides by 0"),
    ],
)
def test_simple_reasons_for_no_solution(text, base, reason):
    assert reason in search.why_impossible(read_puzzle(text, base))
    assert solutions(text, base) == []
