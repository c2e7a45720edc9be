"""How a round's answer comes about, as data for the terminal, the browser page and the manual."""

from levmod.core.entry import MODULUS
from levmod.core.puzzle import ORIGINAL
from levmod.core.text import read_choice, read_number
from levmod_tools.games.catalogue import GUIDES
from levmod_tools.games.working import Debrief, Slip

EMPTY = "-"  # SUB with nothing typed, as the link writes it.


def debrief(
    game: str,
    words: list[str],
    edgework: str,
    ask: str,
    wrong: list[str],
    rule_seed: int = ORIGINAL,
) -> Debrief:
    """The working for a round, ready for JSON. Every text is plain. Raises Problem for bad input.

    Every game gives these, and may add more:

        game        its name
        words       in capitals
        answer      18, or null for a home-made puzzle without exactly one
        answers     [18]: the number for each stage, of which `answer` is the last
        steps       [{"name": "X", "value": 12, "text": "3 x 4 batteries", "decoy": false}, ...],
                    ending with the one whose value is the answer
        wrong       [{"entry": "12", "slips": ["holders"], "text": "Likely slip: ..."}, ...],
                    one for each of `wrong`. `entry` is "-" for an empty SUB. `slips` names each
                    slip that gives that very number, likeliest first, and may be empty. `text` is
                    always whole sentences.
    """
    guide = GUIDES[read_choice(game, tuple(GUIDES))]
    entries = [read_entry(entry) for entry in wrong]
    result, slips = guide.work_out(words, edgework, ask, rule_seed)
    result = {"answers": [result["answer"]]} | result
    verdicts = [_verdict(entry, result["answers"], slips) for entry in entries]
    return {"game": guide.name} | result | {"wrong": verdicts}


def illustrated(
    game: str,
    words: list[str],
    edgework: str,
    ask: str,
    wrong: list[str],
    rule_seed: int = ORIGINAL,
) -> Debrief:
    """The same with its `sections`, which the page draws without knowing the game."""
    round = debrief(game, words, edgework, ask, wrong, rule_seed)
    return round | {"sections": GUIDES[round["game"]].sections(round)}


def to_submit(puzzle: dict[str, str]) -> list[int]:
    """The numbers that are still to be submitted, from the link's reply to `puzzle`.

    The module ignores its keys for NOTICE_MS after each. The list is empty for a home-made sum
    without exactly one answer.
    """
    asked = puzzle["game"], puzzle["words"].split(), puzzle["edgework"], puzzle["ask"]
    answers = debrief(*asked, [], int(puzzle["rule_seed"]))["answers"]
    return [answer for answer in answers[int(puzzle["stage"]) - 1 :] if answer is not None]


def read_entry(text: str) -> str:
    """What the display would have shown: 07 is 7."""
    text = text.strip()
    return EMPTY if text in ("", EMPTY) else str(read_number(text, 0, MODULUS - 1))


def _verdict(entry: str, answers: list[int | None], slips: list[Slip]) -> dict[str, object]:
    fitting = []
    if entry == EMPTY:
        fitting = ["empty"]
        text = "SUB with nothing typed always strikes"
        text += ", even when the answer is 0." if 0 in answers else "."
    elif int(entry) in answers:
        text = "That is the right answer." if len(answers) == 1 else "That was for another stage."
    elif found := [slip for slip in slips if slip.number == int(entry)]:
        fitting = [slip.name for slip in found]
        text = "Likely slip: " + " Or: ".join(slip.text for slip in found)
    else:
        text = f"No common slip gives {entry}."
    return {"entry": entry, "slips": fitting, "text": text}
