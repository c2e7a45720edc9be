"""What a game draws in a debrief, as plain data that a terminal or a page can show."""

from levmod_tools.games.working import Debrief

TYPE_CHECKING = False
if TYPE_CHECKING:
    # A line in a terminal, in pieces. A pair is a text and its style, which must add no meaning.
    Line = list[str | tuple[str, str]]
    # An element of the page. A child that is not an element is shown as text, never as markup.
    Element = dict[str, object]
else:
    Line, Element = list, dict

STRONG = "bold"
MARKED = "bold green"
TIMES = " \u00d7 "  # Steps are written for any terminal, where x stands for this.


def element(tag: str, *children: object, **attributes: str) -> Element:
    """`class_` stands for `class`, which a game may style in its debrief.css."""
    named = {name.rstrip("_"): value for name, value in attributes.items() if value}
    return {"tag": tag, "attributes": named, "children": list(children)}


def section(heading: str, figure: Element) -> Element:
    return element("div", element("h3", heading), figure)


def row(heading: list[object], *cells: object, **attributes: str) -> Element:
    head = element("th", *heading, scope="row")
    return element("tr", head, *(element("td", cell) for cell in cells), **attributes)


def listing(head: list[str], rows: list[list[object]]) -> Element:
    """A table for the manual. Its first column names each row."""
    top = element("tr", *(element("th", name, scope="col") for name in head))
    return element("table", top, *(row(cells[:1], *cells[1:]) for cells in rows))


def worked(round: Debrief) -> Element:
    """The steps of an example, for the manual."""
    rows: list[list[object]] = [
        [step["name"], element("strong", step["value"]), step["text"].replace(" x ", TIMES)]
        for step in round["steps"]
    ]
    return listing(["Step", "Value", "Working"], rows)


def steps(round: Debrief) -> Element:
    """The section that every game has. It is blank for a puzzle with no one answer."""
    rows = [
        row([step["name"]], step["value"], step["text"], class_="decoy" if step["decoy"] else "")
        for step in round["steps"]
    ]
    return section("Working", element("table", *rows, class_="steps")) if rows else element("div")
