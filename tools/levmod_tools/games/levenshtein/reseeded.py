"""The rules of another rule seed, in the manual's words and as a round's working."""

from levmod.core.edgework import Edgework
from levmod.core.entry import LENGTH, MODULUS
from levmod.core.games.levenshtein import Working
from levmod.core.games.levenshtein.reseeded import BRANCHES, branch_for, formula, questions, total
from levmod.core.games.questions import count
from levmod_tools.games.figures import TIMES, Element, element, listing
from levmod_tools.games.questions import NAMES, miscounts, reply, wording
from levmod_tools.games.working import Slip, step

_SHAPES = (
    "({ld} x {constant}) + {number}",
    "({ld} + {number}) x {constant}",
    "({number} + {constant}) x {ld}",
)


def rules(rule_seed: int) -> list[Element]:
    asked = [wording(question) for question in questions(rule_seed)] + ["Otherwise"]
    rows: list[list[object]] = []
    for branch, question in enumerate(asked):
        shape, figure, constant = formula(rule_seed, branch)
        written = _SHAPES[shape].format(ld="LD", number=NAMES[figure], constant=constant)
        rows.append([BRANCHES[branch], question, element("strong", written.replace(" x ", TIMES))])
    steps = (
        element(
            "li",
            "Find ",
            element("strong", "LD"),
            ", the fewest edits that turn the top word into the bottom word. One edit inserts a",
            " letter, deletes a letter or changes a letter. The next section gives a sure method.",
        ),
        element(
            "li",
            "Ask these questions in order, and use the rule of ",
            element("strong", "the first that gets a yes"),
            ". Count batteries, not holders, and indicators whether lit or unlit. The last digit",
            " is that of the serial number, or 0 if it has none.",
            listing(["Rule", "Question", "Y"], rows),
        ),
        element(
            "li",
            element("strong", f"The answer is Y mod {MODULUS}"),
            f", which is the last {LENGTH} digits of Y.",
        ),
    )
    return [element("div", element("ol", *steps), class_="panel")]


def warning(rule_seed: int) -> list[Element]:
    text = f"These are the rules of rule seed {rule_seed}, so no other manual will do."
    return [element("strong", text)]


def work_out(
    original: Working, edgework: Edgework, rule_seed: int
) -> tuple[list[dict[str, object]], list[Slip]]:
    """The steps after the distance, and the slips. `original` is the round under rule seed 1."""
    ld, asked = original.ld, questions(rule_seed)
    branch = branch_for(rule_seed, edgework)
    shape, figure, constant = formula(rule_seed, branch)
    number = count(figure, edgework)
    y = total(shape, ld, number, constant)
    named = _SHAPES[shape].format(ld="LD", number=NAMES[figure], constant=constant)
    filled = _SHAPES[shape].format(ld=ld, number=number, constant=constant)
    steps = [
        step("Rule", BRANCHES[branch], " ".join(reply(q, edgework) for q in asked[: branch + 1])),
        step("Y", y, f"{named} = {filled}"),
        step("Answer", y % MODULUS, f"Y mod {MODULUS}"),
    ]

    slips = [
        Slip("rule-seed", original.answer, f"used the original rules, not rule seed {rule_seed}.")
    ]

    def slip(name: str, wrong_y: int, text: str) -> None:
        slips.append(Slip(name, wrong_y % MODULUS, text))

    for other in range(len(asked) + 1):
        its_shape, its_figure, its_constant = formula(rule_seed, other)
        its_y = total(its_shape, ld, count(its_figure, edgework), its_constant)
        slip("rule", its_y, f"used rule {BRANCHES[other]}, not rule {BRANCHES[branch]}.")
    for name, cause, miscounted, seeming in miscounts(edgework):
        if miscounted == figure:
            slip(name, total(shape, ld, seeming, constant), f"{cause} ({seeming}, not {number}).")
    for near in (ld + 1, ld - 1):
        if near > 0:
            text = f"found a distance of {near}, not {ld}."
            slip("distance", total(shape, near, number, constant), text)
    slip("bare-distance", ld, "submitted the bare distance, skipping the edgework.")
    return steps, slips
