"""The cards and the answer key, read back from what the browser would print."""

import io
import json
import re

import pytest
from in_site import EDGEWORK
from playwright.sync_api import expect
from pypdf import PdfReader

from device.flash.fake_drives import USERS, fill

NO_DIALOG = "window.print = () => {}"
EVERY_GAME = b'GAME = "all"\nPUZZLES = 3\nCARDS = 5\nRULE_SEED = 7\nSEED = 2147483640'
LABELS = """cards => cards.map((card) =>
    [...card.querySelectorAll(".widget")].map((each) => each.ariaLabel))"""
FILLS = "cells => [...new Set(cells.map((cell) => getComputedStyle(cell).backgroundColor))]"
ROWS = "rows => rows.map((row) => [...row.cells].map((cell) => cell.innerText))"


def press(page, button):
    expect(page[button]).to_be_visible()
    expect(page[button]).to_be_enabled()
    page[button].dispatch_event("click")


def sheets(page, paper):
    """The text of each. Printing ends as it does for a user, so the sheets then go."""
    pages = PdfReader(io.BytesIO(page.tab.pdf(format=paper))).pages
    return [" ".join(each.extract_text().upper().split()) for each in pages]


def opened(visit, files):
    page = visit(script=NO_DIALOG).defuse().set_up().give("#setup-open", files)
    expect(page["#settings-verdict"]).to_contain_text("Opened")
    return page.set_up("print")


def dealt(levmod, folder, files):
    settings = fill(folder, files) / "settings.toml"
    out = levmod("deal", "--settings", settings, "--count", 20, "--json")[1]
    return [json.loads(line) for line in out.splitlines()]


def test_the_cards_are_those_that_the_rounds_name_four_to_a_sheet(visit, levmod, tmp_path):
    page = visit(script=NO_DIALOG).defuse().set_up("print")
    press(page, "#cards-use")
    press(page, "#key-fix")
    expect(page["#key-print"]).to_be_visible()
    for paper in ("A4", "Letter"):
        press(page, "#cards-print")
        cards = page["#printout .case"].evaluate_all(LABELS)
        numbers = [re.findall(r"CARD (\d+)", text) for text in sheets(page, paper)]
        assert numbers == [[str(first + n) for n in range(4)] for first in (1, 5, 9)]
    rounds = dealt(levmod, tmp_path, page.saved_files())
    assert {round["card"] for round in rounds} == set(range(1, 13))
    for round in rounds:
        labels, edgework = " ".join(cards[round["card"] - 1]), round["edgework"]
        assert " ".join(edgework[-6:]) in labels
        assert labels.count("Lit ") == edgework.count("*")
        assert labels.count(" plate") == edgework.count("[")
        assert 2 * labels.count("two AA") + labels.count("one D") == int(edgework.split("B")[0])


@pytest.mark.parametrize(
    "files",
    [
        {"settings.toml": EVERY_GAME},
        USERS | {"settings.toml": USERS["settings.toml"] + b'SEED = 4\nREWARD = "LOCK 4711"\n'},
    ],
    ids=["every game", "an own list"],
)
def test_the_key_has_the_answers_of_levmod_deal(visit, levmod, tmp_path, files):
    page = opened(visit, files)
    press(page, "#key-print")
    page.tab.emulate_media(media="print")
    assert page["#printout :is(th, td)"].evaluate_all(FILLS) == ["rgba(0, 0, 0, 0)"]
    rows = page["#printout tbody tr"].evaluate_all(ROWS)
    rounds = dealt(levmod, tmp_path, files)
    puzzles = [puzzle for round in rounds for puzzle in round.get("puzzles", [round])]
    assert len(rows) == len(puzzles) >= 20
    for row, puzzle in zip(rows, puzzles, strict=True):
        assert row[-1] == ", ".join(map(str, puzzle.get("answers", [puzzle["answer"]])))
        assert puzzle["words"][0] in row[-3]
    assert [row[1] for row in rows if len(row) > 3] == [str(round["seed"]) for round in rounds]
    text = " ".join(sheets(page, "A4"))
    assert text.startswith("ANSWER KEY") and "SEED = " in text
    assert "4711" not in text and "HOW TO PLAY" not in text


def test_a_fixed_edgework_is_one_card_and_a_key_waits_for_its_list(visit):
    settings = f'EDGEWORK = "{EDGEWORK}"\nCARDS = 9\nSEED = 1\nWORD_FILE = "mine.txt"'
    page = opened(visit, {"settings.toml": settings.encode()})
    expect(page["#key-note"]).to_contain_text("The key needs mine.txt")
    expect(page["#key-print"]).to_be_hidden()
    press(page, "#cards-print")
    [sheet] = sheets(page, "A4")
    assert "PG3NA1" in sheet.replace(" ", "") and "CARD" not in sheet
