"""Each of the operator's controls in Chromium, on the simulator and over a serial port."""

import re

import pytest
from playwright.sync_api import expect

from levmod.core.problem import Problem
from levmod_tools.games.times import read_time


def shows(page, name, label):
    expect(page.locator(name)).to_have_attribute("aria-label", re.compile(label))


def open_panel(page):
    page.locator("#operator summary").click()

    def press(name):
        page.locator("#operator").get_by_role("button", name=name, exact=True).click()

    return press, page.locator("#operator-reply")


@pytest.fixture(params=["simulator", "port"])
def page(request, play, serve, browse, kitten_flags):
    if request.param == "simulator":
        yield browse(play(*kitten_flags).url)
    else:
        with serve("--tcp", 0) as device:
            yield browse(play("--port", device, *kitten_flags).url)


def test_every_control(page):
    press, reply = open_panel(page)
    press("Hint")
    expect(reply).to_have_text("no round is in play")
    page.keyboard.press("s")
    shows(page, "#top", "SITTING")
    expect(reply).to_be_hidden()

    press("Pause")
    shows(page, "#top", "PAUSED")
    page.get_by_label("Time left", exact=True).fill("12:30")
    press("Set")
    shows(page, "#clock", "12 min 30 s")
    press("Add a minute")
    shows(page, "#clock", "13 min 30 s")
    press("Resume")
    shows(page, "#top", "SITTING")

    press("Hint")
    expect(reply).to_have_text(re.compile(r"hint: \w"))
    expect(page.locator("#top")).not_to_have_attribute("aria-label", re.compile("SITTING"))
    message = page.get_by_label("Message", exact=True)
    message.fill("look up")
    message.press("Enter")
    shows(page, "#top", "LOOK")
    shows(page, "#strikes", "Strikes: 0")  # That Enter was not SUB.
    message.fill("€" * 80)
    press("Show")
    expect(reply).to_have_class("slip")

    press("Solve")
    expect(page.locator("body")).to_have_attribute("data-state", "solved")


def test_in_a_bigger_bomb_the_clock_is_refused_and_a_solve_reaches_the_bomb(play, browse):
    page = browse(play("--link", "uart").url)
    press, reply = open_panel(page)
    page.get_by_role("button", name="Arm", exact=True).click()
    expect(page.locator("body")).to_have_attribute("data-state", "playing")
    for name in ("Pause", "Hint", "Add a minute"):
        press(name)
        expect(reply).to_contain_text("hint:" if name == "Hint" else "the bomb owns the clock")
    press("Solve")
    expect(page.locator("#bomb-state")).to_have_text("Defused")


def test_the_panel_passes_on_no_other_command(play, visit, kitten_flags):
    visitor = visit(play(*kitten_flags).url)
    visitor.sees(state="ready")
    visitor.send("operator on start", "operator on", "bomb on arm", "operator on solve")
    view = visitor.until(lambda view: view["operator"]["refused"])
    assert (view["status"]["state"], view["operator"]["reply"]) == ("ready", "no round is in play")


@pytest.mark.parametrize(
    ("text", "seconds"), [("2:30", 150), ("150", 150), ("02 : 05", 125), ("99:59", 5999), ("1", 1)]
)
def test_a_time_is_read(text, seconds):
    assert read_time(text) == seconds


@pytest.mark.parametrize("text", ["", "0", "0:00", "2:60", "100:00", "6000", "1:2:3", "2.30", "-1"])
def test_what_is_no_time_is_refused(text):
    with pytest.raises(Problem, match="is not a time from 0:01 to 99:59"):
        read_time(text)
