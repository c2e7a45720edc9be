import re
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import printed
import pytest
from players import follow_the_manual, read_info, submit

from levmod.core.options import MAX_CARDS
from levmod.parts import font
from levmod_tools.printing import drawings, manual_html, manual_pdf
from levmod_tools.printing.facts import facts

DOCS = Path(__file__).parents[3] / "docs"
COMMITTED = {"a4": DOCS / "manual.pdf", "letter": DOCS / "manual-letter.pdf"}
RULES = [
    "both an L and a D, the answer is LD",
    "X = LD \N{MULTIPLICATION SIGN} batteries",
    "If there are none, multiply by 1.",
    "Y = X + (port types \N{MULTIPLICATION SIGN} indicators)",
    "Z is a decoy",
    "The answer is Y mod 100",
    "Želvík",
    "manual works too",
]
HEADINGS = [
    "Levenshtein Distance",
    "Finding the distance",
    "Verbal Arithmetic",
    "Sonar",
    "Sonar\N{RIGHT SINGLE QUOTATION MARK}s charts",
    "Ladder",
    "Keys and screens",
    "From start to finish",
]


class Page(HTMLParser):
    def __init__(self, **options):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(manual_html(**options))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def all(self, name):
        return [attrs for tag, attrs in self.tags if tag == name]


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("paper", COMMITTED)
def test_the_committed_manual_is_fresh(paper):
    fresh = COMMITTED[paper].read_bytes() == manual_pdf(paper)
    assert fresh, "run `make manual`"


@pytest.mark.parametrize("paper", COMMITTED)
def test_each_topic_keeps_to_its_page_and_the_rules_to_the_first(levmod, tmp_path, paper):
    path = tmp_path / "#[*my* $manual$].pdf"
    assert levmod("manual", "-o", path, "--paper", paper.upper()) == (0, f"Wrote {path}\n", "")
    assert printed.size(path) == printed.SIZES[paper]
    pages = printed.pages(path)
    tops = [page.splitlines()[0] for page in pages]
    assert tops == [*HEADINGS, "Worksheet", "Worksheet for sums"]
    assert [rule for rule in RULES if squeezed(rule) not in squeezed(pages[0])] == []
    assert printed.misplaced(path) == []


def test_the_pictures_and_the_example_are_what_a_board_shows_and_takes(make_board):
    example = facts()["games"]["levenshtein"]["example"]
    board = make_board(WORDS=" ".join(example["words"]), EDGEWORK=example["edgework"], TIME_LIMIT=0)
    board.tap("START")
    screens = read_info(board)
    drawn = [tuple(picture["rows"]) for picture in facts()["games"]["levenshtein"]["info"]]
    assert drawn == [("TIME", "5.00"), *screens[1:], ("END", "")]
    assert example["answer"] == follow_the_manual(*example["words"], screens)


def test_the_screens_of_a_whole_bomb_are_what_a_board_shows(make_board):
    known = facts()
    bomb, number = known["bomb"], known["card"]["number"]
    assert {kind for kind, *_ in known["card"]["widgets"]} == {
        "serial",
        "holder",
        "indicator",
        "plate",
    }
    assert number > MAX_CARDS
    board = make_board(PUZZLES=3, CARDS=12, SEED=6)
    for picture in bomb["ready"]:
        assert list(board.rows) == picture["rows"]
        board.tap("INFO")
    board.tap("START")
    assert list(board.rows) == bomb["card"]["rows"]
    board.wait(2500)
    submit(board, follow_the_manual(*board.rows, read_info(board)))
    assert list(board.rows) == bomb["progress"]["rows"]
    assert [picture["rows"][0] for picture in bomb["results"]] == [
        "TOOK",
        "STRIKES",
        "NEW",
        "HOLD C",
    ]


@pytest.fixture(scope="module")
def bomb_page():
    return squeezed(printed.pages(COMMITTED["a4"])[len(HEADINGS) - 1])


@pytest.mark.parametrize(
    ("keys", "row", "choice", "value"),
    [
        ("PAGE PAGE", "PAGE or B The game. MIXED", "game", "mixed"),
        ("3", "1 to 3 The difficulty: easy, normal or hard", "difficulty", "hard"),
        ("5 5 4", "4 and 5 Fewer or more puzzles", "puzzles", "2"),
        ("8 8 7", "7 and 8 A minute less or more", "time", "360"),
        ("0", "0 Practice", "practice", "1"),
    ],
)
def test_the_ready_screens_keys_do_what_the_manual_says(
    make_board, bomb_page, keys, row, choice, value
):
    assert squeezed(row) in bomb_page
    board = make_board()
    board.tap(keys)
    assert board.ask("choices")[choice] == value


def test_a_glyph_is_drawn_with_its_own_segments():
    def lit(character):
        *_, last = ElementTree.fromstring(drawings.screen([character], 1))
        return frozenset(last.get("d").split("M")[1:])

    characters = [character for character in font.FOURTEEN if character != " "]
    assert len({lit(character) for character in characters}) == len(characters)
    assert all(len(lit(c)) == font.FOURTEEN[c].bit_count() for c in characters)


def test_the_web_page_has_the_same_rules():
    text = squeezed(Page().text)
    assert [rule for rule in RULES + HEADINGS if squeezed(rule) not in text] == []


def test_the_web_page_has_a_title():
    assert re.search("<title>levmod: the expert.+s manual</title>", manual_html())


def test_the_web_page_links_to_the_pdf_only_where_there_is_one():
    def files(page):
        return [a["href"] for a in page.all("a") if not a["href"].startswith(("#", "https:"))]

    assert files(Page()) == ["manual.pdf", "manual.pdf?paper=letter"]
    assert files(Page(pdf_link=False)) == []


def test_the_clock_speeds_are_those_that_a_round_can_reach():
    assert re.findall(r"\N{MULTIPLICATION SIGN}(\d[\d.]*\d|\d)", Page().text) == ["1.25", "1.5"]


def test_the_web_page_needs_nothing_else():
    page = Page()
    assert page.all("script") == page.all("link") == []
    assert "url(" not in manual_html()
    assert {image["src"][:5] for image in page.all("img")} == {"data:"}
    targets = {"#" + attrs["id"] for _, attrs in page.tags if "id" in attrs}
    inward = {link["href"] for link in page.all("a") if link["href"].startswith("#")}
    assert len(inward) == len(HEADINGS)
    assert inward <= targets


def test_a_screen_reader_can_follow_the_web_page():
    page = Page()
    assert page.all("html")[0]["lang"].startswith("en")
    assert all(image["alt"] for image in page.all("img"))
    assert "Display showing SN over P41NA9" in [image["alt"] for image in page.all("img")]
    (card,) = [attrs for _, attrs in page.tags if attrs.get("role") == "img"]
    assert "the serial number" in card["aria-label"]
    levels = "".join(tag[1] for tag, _ in page.tags if re.fullmatch(r"h\d", tag))
    assert re.fullmatch("1(23*)+", levels)
    assert page.text.count("on the path") == len(facts()["games"]["levenshtein"]["example"]["path"])


def test_the_command_writes_the_web_page_too(levmod, tmp_path):
    levmod("manual", "-o", tmp_path / "manual.HTML")
    assert (tmp_path / "manual.HTML").read_text(encoding="utf-8") == manual_html(pdf_link=False)


def test_a_missing_folder_is_named(levmod, tmp_path):
    status, _, err = levmod("manual", "-o", tmp_path / "nowhere" / "manual.pdf")
    assert status == 2
    assert "nowhere" in err
