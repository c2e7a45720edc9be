"""From a ladder's words and the edgework to the number of each rung."""

from levmod.core.edgework import Edgework
from levmod.core.games.ladder import SPOKES, START, Climb, question
from levmod.core.keys import SUB
from levmod.core.problem import Problem, quote
from levmod.core.puzzle import GRADES
from levmod.core.text import capitals
from levmod_tools.games import shipped
from levmod_tools.games.questions import reply
from levmod_tools.games.working import Debrief, Slip, step

KINDS = (
    "Start",
    "Change 1st",
    "Change 2nd",
    "Change 3rd",
    "Change 4th",
    "Change 5th",
    "Add",
    "Drop",
)


def find(words: list[str], rule_seed: int, edgework: Edgework) -> Climb:
    words = [capitals(word) for word in words]
    for grade in GRADES:
        for line in shipped.lines(f"ladder/ladders-{grade}.txt"):
            if line.split()[:1] == words[:1]:
                climb = Climb(line, rule_seed, edgework)
                if climb.words == words:
                    return climb
    raise Problem(f"{quote(' '.join(words))} is not one of the ladders")


def kind_of(word: str, other: str) -> str:
    """Of the one edit between them."""
    if len(word) != len(other):
        return KINDS[-2] if len(other) > len(word) else KINDS[-1]
    return KINDS[1 + [a == b for a, b in zip(word, other)].index(False)]


def work_out(climb: Climb, edgework: Edgework) -> tuple[Debrief, list[Slip]]:
    """It climbs the ladder. Beside the keys of every debrief, it gives these.

    edgework    in tidy shorthand
    rungs       [{"word": "CART", "go": 3, "offers": [["CARD", "11"], ...]}, ...]
    """
    steps, slips, rungs = [], [], []
    for rung, answer in enumerate(climb.answers):
        word, go = climb.words[rung], int(climb.pages[0][1].split()[1])
        offers = [bottom.split() for _, bottom in climb.pages[1:]]
        way = "clockwise" if climb.clockwise() else "anticlockwise"
        last, kind = KINDS[climb.kinds[rung]], KINDS[climb.kinds[rung + 1]]
        text = f"{word}, GO {go}. {reply(question(climb.rule_seed, rung), edgework)}"
        text += f" {go} {way} from {last} is {kind}, which gives {climb.words[rung + 1]}."
        steps.append(step(f"Rung {rung + 1}", answer, text))
        rungs.append({"word": word, "go": go, "offers": offers})
        slips += [_slip(climb, go, offer, int(number)) for offer, number in offers]
        climb.press(SUB, str(answer))
    result = {"words": climb.words, "edgework": str(edgework), "rungs": rungs, "steps": steps}
    return result | {"answers": climb.answers, "answer": climb.answer}, slips


def _slip(climb: Climb, go: int, offer: str, number: int) -> Slip:
    """What could have led to this offer of the present rung, had it been wrong."""
    spokes = [KINDS[kind] for kind in climb.wheel]
    word, last = climb.words[climb.stage], KINDS[climb.kinds[climb.stage]]
    at, turn = spokes.index(last), 1 if climb.clockwise() else -1
    taken, wanted = kind_of(word, offer), spokes[(at + turn * go) % SPOKES]
    outcome = f"{word} to {offer} is {taken}, not {wanted}."
    for name, spoke, cause in (
        ("direction", at - turn * go, "went the wrong way round the wheel"),
        ("start", START + turn * go, f"counted from Start, not from {last}"),
        ("count", at + turn * (go - 1), f"counted {last} itself as the first step"),
    ):
        if spokes[spoke % SPOKES] == taken:
            return Slip(name, number, f"{cause}. {outcome}")
    return Slip("edit", number, f"took another kind of edit. {outcome}")
