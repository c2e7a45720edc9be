"""Sonar on the desktop."""

from levmod.core.games.sonar import CHARTS, FIRST_PLACE, PINGS, PROBES
from levmod.core.puzzle import GRADES, Puzzle
from levmod_tools.games.figures import Element, element, worked
from levmod_tools.games.guide import Guide
from levmod_tools.games.sonar.debrief import Chart, work_out
from levmod_tools.games.working import Debrief, Slip


def _entries(words: list[str], first: int, kind: str) -> Element:
    """On a screen, a tap crosses one out."""
    items = [
        element(
            "li",
            element(
                "label", element("input", type="checkbox"), element("strong", number), " " + word
            ),
        )
        for number, word in enumerate(words, first)
    ]
    return element("ul", *items, class_="words " + kind)


def _drawn(number: int, rule_seed: int) -> Element:
    chart = Chart(CHARTS[number], rule_seed)
    return element(
        "form",
        element("h3", f"{chart.name} ({GRADES[number // 2]})"),
        _entries(chart.probes, 1, "probes"),
        _entries(chart.places, FIRST_PLACE, "places"),
        element("button", f"Clear {chart.name}", type="reset"),
    )


class Sonar(Guide):
    name = "sonar"
    title = "Sonar"
    origin = "hides a word from its charts"

    def work_out(
        self, words: list[str], edgework: str, ask: str, rule_seed: int
    ) -> tuple[Debrief, list[Slip]]:
        return work_out(words, Chart(ask, rule_seed))

    def question(self, puzzle: Puzzle) -> str:
        return f"{puzzle.words[0]:<5} in {puzzle.ask}"

    def seeded(self, rule_seed: int) -> dict[str, list[Element]]:
        chart = Chart(CHARTS[0], rule_seed)
        example, _ = work_out(chart.places[5:6], chart)
        return {
            "example": [worked(example)],
            "charts": [_drawn(number, rule_seed) for number in range(len(CHARTS))],
        }

    def facts(self) -> dict[str, object]:
        return {"charts": CHARTS, "probes": PROBES, "pings": PINGS}
