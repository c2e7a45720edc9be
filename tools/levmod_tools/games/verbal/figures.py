"""The sum and its deductions, for a terminal and for the page."""

from levmod_tools.games.figures import Element, Line, element, section
from levmod_tools.games.working import Debrief

_SIGNS = ("", "+", "")


def deduction_lines(round: Debrief) -> list[Line]:
    return [["  " * (2 if line.startswith("Guess") else 1) + line] for line in round["deductions"]]


def deduction_section(round: Debrief) -> Element:
    items = (element("li", line) for line in round["deductions"])
    return section("Deductions", element("ol", *items, class_="deductions"))


def sum_section(round: Debrief) -> Element:
    sums = (_in_columns(terms, round) for terms in (round["words"], round["numbers"]) if terms)
    return section(f"The sum, asking for {round['ask']}", element("div", *sums, class_="sums"))


def _in_columns(terms: list[str], round: Debrief) -> Element:
    """The words or their numbers, marked where an asked letter stands."""
    width = max(map(len, terms))
    rows = []
    for sign, term, word in zip(_SIGNS, terms, round["words"]):
        margin = " " * (width - len(word))
        cells = (
            element("td", element("mark", shown) if letter in round["ask"] else shown)
            for shown, letter in zip(margin + term, margin + word)
        )
        rows.append(element("tr", element("td", sign), *cells))
    return element("table", *rows)
