"""From a sum and its two asked letters to the answer."""

from levmod.core.games.verbal import LONGEST
from levmod.core.problem import Problem, quote
from levmod.core.text import capitals, read_word
from levmod_tools.games.verbal.equation import Equation
from levmod_tools.games.verbal.explain import explain
from levmod_tools.games.verbal.solver import solve
from levmod_tools.games.working import Debrief, Slip, step


def work_out(words: list[str], ask: str) -> tuple[Debrief, list[Slip]]:
    """Beside the keys of every debrief, it gives these.

    ask         "NY"
    numbers     ["9567", "1085", "10652"], one for each word
    digits      {"D": 7, "E": 5, ...}
    deductions  a sentence each; one that starts with "Guess" holds only under that guess

    A home-made deck may hold a sum without exactly one solution. Then `answer` is null, `steps`,
    `numbers` and `digits` are empty, and the last deduction says why.
    """
    if len(words) != 3:
        raise Problem(f"{quote(' '.join(words))} must be three words")
    words = [read_word(word, 1, LONGEST) for word in words]
    equation = Equation.addition(*words)
    ask = capitals(ask.strip())
    if len(ask) != 2 or not set(ask) <= set(equation.letters()):
        raise Problem(f"{quote(ask)} must be two letters of {equation}")
    result: Debrief = {"words": words, "ask": ask, "deductions": explain(equation)}
    solutions = solve(equation, 2)
    if len(solutions) != 1:
        return result | {"numbers": [], "digits": {}, "steps": [], "answer": None}, []
    digits = dict(sorted(solutions[0].items()))
    *numbers, answer = ("".join(str(digits[c]) for c in word) for word in [*words, ask])
    steps = [
        step(ask[0], digits[ask[0]], "the tens digit"),
        step(ask[1], digits[ask[1]], "the units digit"),
        step("Answer", int(answer), f"the number that {ask} spells"),
    ]
    result |= {"numbers": numbers, "digits": digits, "steps": steps, "answer": int(answer)}
    swapped = f"swapped the digits, giving {ask[::-1]} for {ask}."
    return result, [Slip("swapped", int(answer[::-1]), swapped)]
