"""The table and the edits, for a terminal and for the page."""

from levmod_tools.games.figures import MARKED, STRONG, Element, Line, element, row, section
from levmod_tools.games.levenshtein.edits import DELETE
from levmod_tools.games.working import Debrief


def table_lines(round: Debrief) -> list[Line]:
    first, second = round["words"]
    heading = " " * 7 + "".join(f"{letter:>4}" for letter in second)
    lines: list[Line] = [[f"{first} to {second}, with a cheapest path in [brackets]:"], []]
    lines.append([(heading, STRONG)])
    for i, (letter, values) in enumerate(zip(" " + first, round["table"])):
        line: Line = [(f"  {letter} ", STRONG)]
        for j, value in enumerate(values):
            line += [" ", (f"[{value}]", MARKED)] if [i, j] in round["path"] else [f"  {value} "]
        lines.append(line)
    return lines


def edit_lines(round: Debrief) -> list[Line]:
    lines: list[Line] = [[f"     {'Start':<15}{round['words'][0]}"]]
    for number, edit in enumerate(round["edits"], 1):
        before, new, after = _around(edit)
        lines.append([f"  {number}. {edit['text']:<15}", before, (new, MARKED), after])
    return lines


def table_section(round: Debrief) -> Element:
    first, second = round["words"]
    blank = element("td")
    rows = [element("tr", blank, blank, *(element("th", c, scope="col") for c in second))]
    for i, values in enumerate(round["table"]):
        cells = (
            element("td", element("mark", value) if [i, j] in round["path"] else value)
            for j, value in enumerate(values)
        )
        rows.append(element("tr", element("th", first[i - 1], scope="row") if i else blank, *cells))
    return section("The table, with a cheapest path", element("table", *rows, class_="grid"))


def edit_section(round: Debrief) -> Element:
    rows = [row([round["words"][0]], "")]
    for edit in round["edits"]:
        before, new, after = _around(edit)
        mark = element("mark", new, class_="" if new else "gap")
        rows.append(row([before, mark, after], edit["text"]))
    return section("Edits", element("table", *rows, class_="edits"))


def _around(edit: Debrief) -> tuple[str, str, str]:
    """The word, cut on both sides of its new letter. A deletion brings none."""
    word, start = edit["word"], edit["at"]
    end = start if edit["move"] == DELETE else start + 1
    return word[:start], word[start:end], word[end:]
