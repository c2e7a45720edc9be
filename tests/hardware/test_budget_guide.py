"""The budget build's price, and its guide's checks against the firmware."""

import csv
import re
from decimal import Decimal
from itertools import groupby

import pytest
from breadboard_picture import Picture

from levmod import pins
from levmod.core import menu
from levmod.core.options import Options
from levmod.core.pager import HALF
from levmod.core.puzzle import ROW
from levmod_hardware import HARDWARE, ROOT
from levmod_sim.board import Board

DOCS = ROOT / "docs"
GUIDE = (DOCS / "build-budget.md").read_text(encoding="utf-8")
STEPS = dict(re.findall(r"\n### (\d+)\. (.*?)(?=\n##|\Z)", GUIDE, re.DOTALL))
with (HARDWARE / "parts.csv").open() as file:
    LINES = list(csv.DictReader(file))
BUDGET = [line for line in LINES if int(line["quantity_budget"])]


def test_the_parts_cost_at_most_35_dollars_as_the_guide_says():
    total = sum(Decimal(line["usd_each"]) * int(line["quantity_budget"]) for line in BUDGET)
    assert total <= 35
    assert f"**{total}**" in (DOCS / "build.md").read_text(encoding="utf-8")


def test_the_list_buys_everything_in_the_picture():
    def bought(words):
        (line,) = (line for line in BUDGET if words in line["part"])
        pack = re.search(r"(?:pack|ribbon) of (\d+)", line["part"])
        return int(line["quantity_budget"]) * (int(pack[1]) if pack else 1)

    refs = [ref for line in BUDGET for ref in line["refs"].split()]
    assert sorted(refs) == sorted({ref for ref, *_ in Picture("whole").pins})
    for line in BUDGET:
        assert bought(line["part"]) >= len(line["refs"].split())
    for kind in ("male-male", "male-female"):
        assert 0 < GUIDE.count(f", {kind} |") <= bought(f"{kind}, ribbon")
    assert bought("Breadboard") == 1


def test_the_one_resistor_value_is_a_safe_substitute_for_each():
    (ohms,) = set(re.findall(r"Resistor, (\d+) ohm", GUIDE))
    assert any(line["part"].startswith(f"Resistor, {ohms} ohm") for line in BUDGET)
    for ref in ("R1", "R2", "R3"):
        (line,) = (x for x in LINES if x not in BUDGET and ref in x["refs"].split())
        least, most = re.match(r"(\d+) to (\d+) ohm", line["substitutes"]).groups()
        assert int(least) <= int(ohms) <= int(most)


def test_every_step_has_a_picture_and_a_check():
    assert list(STEPS) == list("12345678")
    assert [n for n, step in STEPS.items() if "![" not in step or "**Check:**" not in step] == []


def test_the_files_that_it_links_exist():
    links = re.findall(r"\]\((\.\./[^)]+)\)", GUIDE)
    assert links
    assert [link for link in links if not (DOCS / link).exists()] == []


@pytest.mark.parametrize(
    ("step", "shifter", "displays"),
    [("2", False, 0), ("3", True, 0), ("4", True, 1), ("5", True, 5)],
)
def test_a_half_built_module_shows_what_its_step_says(step, shifter, displays):
    check = " ".join(re.search(r"\*\*Check:\*\*(.*?)\n\n", STEPS[step], re.DOTALL)[1].split())
    board = Board()
    board.pico.i2c.pull_ups = shifter
    for address in pins.DISPLAYS[displays:]:
        board.unplug(address)
    board.power_on()
    frames, colours = [], []
    # The simulator is soon done with LOADING, so the first second is watched closely.
    for ms in [1] * 1000 + [10] * 1100:
        board.wait(ms)
        frames.append(board.read())
        if board.led() in ("red", "green"):
            board.wait(0.1)  # The LED's two pins change one after the other.
        colours.append(board.led())
    # Going from one screen to the next takes a few milliseconds, a display at a time.
    steady = [frame for frame, later in zip(frames, frames[4:], strict=False) if frame == later]
    shown = {text for frame in steady for text in frame.values()} - {""}
    board.power_off()
    named = set(re.findall("`(.*?)`", check))
    choices = {
        text
        for width in (HALF, ROW)
        for turn in range(1, 6)
        for text in menu.screen(Options(), 0, width, turn)
    }
    assert named <= shown <= named | choices
    assert set(colours) == {"off", "amber"}
    four_seconds = colours[-400:]
    blinks = [colour for colour, _ in groupby([*four_seconds, four_seconds[0]])]
    said = {0: "goes out", 1: "blinks once", 3: "blinks three times", 8: "blinks without a pause"}
    assert f"**{said[len(blinks) // 2]}**" in check
