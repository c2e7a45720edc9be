"""From a sum and its two asked letters to the answer."""

from levmod.core.games.verbal import LONGEST
from levmod.core.games.verbal.solutions import solutions
from levmod.core.problem import Problem, quote
from levmod.core.text import capitals, read_word
from levmod_tools.games.verbal.sentences import working
from levmod_tools.games.working import Debrief, Slip, step


def work_out(words: list[str], ask: str) -> tuple[Debrief, list[Slip]]:
    """Beside the keys of every debrief, it gives these.

    ask         "NY"
    numbers     ["9567", "1085", "10652"], one for each word
    digits      {"D": 7, "E": 5, ...}
    deductions  a sentence each; one that starts with "Guess" holds only under that guess

    A deck that was copied by hand may hold a sum with several solutions. Then `answer` is null,
    `steps`, `numbers` and `digits` are empty, and the last deduction says why.
    """
    if len(words) != 3:
        raise Problem(f"{quote(' '.join(words))} must be three words")
    words = [read_word(word, 1, LONGEST) for word in words]
    written = "{} + {} = {}".format(*words)
    ask = capitals(ask.strip())
    if len(ask) != 2 or not set(ask) <= set("".join(words)):
        raise Problem(f"{quote(ask)} must be two letters of {written}")
    found = [digits for _, digits in zip(range(2), filter(None, solutions(words)))]
    deductions = working(written, words[:2], words[2:], found)
    result: Debrief = {"words": words, "ask": ask, "deductions": deductions}
    if len(found) != 1:
        return result | {"numbers": [], "digits": {}, "steps": [], "answer": None}, []
    digits = dict(sorted(found[0].items()))
    *numbers, answer = ("".join(str(digits[c]) for c in word) for word in words + [ask])
    steps = [
        step(ask[0], digits[ask[0]], "the tens digit"),
        step(ask[1], digits[ask[1]], "the units digit"),
        step("Answer", int(answer), f"the number that {ask} spells"),
    ]
    result |= {"numbers": numbers, "digits": digits, "steps": steps, "answer": int(answer)}
    swapped = f"swapped the digits, giving {ask[1]}{ask[0]} for {ask}."
    return result, [Slip("swapped", int(answer[1] + answer[0]), swapped)]
