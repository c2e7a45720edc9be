"""Doubled presses, and the operator's panel in use."""

import re

import pytest
from on_page import button, key, says, shows
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}


def stop_the_pages_clock(page):
    """However busy the computer is, the page then takes two presses to be quick."""
    page.clock.install(time=0)
    page.clock.pause_at(60)


def has_struck(page, strikes):
    """Keys are obeyed in order, so once this digit shows, any SUB before it has been."""
    page.keyboard.type("c7")
    shows(page, entry="7")
    page.keyboard.type("c")
    shows(page, entry="")
    expect(page.locator("#strikes")).to_have_attribute("aria-label", f"Strikes: {strikes}")


@pytest.fixture
def lenient(play, kitten_flags, tmp_path):
    (tmp_path / "settings.toml").write_text("STRIKE_LIMIT = 0\nTIME_LIMIT = 0\n")
    return play(*kitten_flags, "--settings", tmp_path / "settings.toml").url


def test_sub_twice_by_any_means_is_one_strike_and_after_a_pause_is_two(lenient, browse):
    page = browse(lenient)
    stop_the_pages_clock(page)
    means = {
        "enter": lambda: page.keyboard.press("Enter"),
        "hash": lambda: page.keyboard.press("#"),
        "mouse": key(page, "SUB").click,
        "reader": lambda: key(page, "SUB").dispatch_event("click"),
    }
    page.keyboard.type("s")
    pairs = ["enter enter enter", "hash enter", "mouse enter", "enter mouse", "reader reader"]
    for strikes, pair in enumerate(pairs, 1):
        page.keyboard.type("4")
        for name in pair.split():
            means[name]()
            page.clock.run_for(400)
        has_struck(page, strikes)
    page.keyboard.type("44\n")
    page.clock.run_for(600)
    page.keyboard.press("Enter")
    has_struck(page, len(pairs) + 2)


def test_enter_twice_on_start_the_round_does_not_submit(lenient, browse):
    page = browse(lenient)
    stop_the_pages_clock(page)
    button(page, "Start the round").press("Enter")
    says(page, "Round 1")
    page.evaluate("document.activeElement.blur()")  # As the browser does, once it has redrawn.
    page.keyboard.press("Enter")
    has_struck(page, 0)


def test_a_double_tap_on_start_the_round_does_not_land_on_sub(play, browse):
    page = browse(play().url, **PHONE)
    stop_the_pages_clock(page)
    sub, deal = (each.bounding_box() for each in (key(page, "SUB"), page.locator("#deal")))
    page.evaluate("y => scrollTo(0, y)", deal["y"] - sub["y"])
    place = (sub["x"] + sub["width"] / 2, sub["y"] + 20)
    page.touchscreen.tap(*place)
    says(page, "Round 1")
    assert key(page, "SUB").bounding_box() == sub
    page.touchscreen.tap(*place)
    has_struck(page, 0)


def test_the_stand_in_bombs_controls_act_once(play, browse, kitten_flags):
    page = browse(play("--link", "uart", *kitten_flags).url)
    stop_the_pages_clock(page)
    page.locator("#bomb-edgework").press("Enter")
    says(page, "Round 1")
    page.keyboard.press("Enter")
    button(page, "Strike elsewhere").dblclick()
    says(page, "Round 1: 1 strike")
    has_struck(page, 1)


def test_an_operator_costs_the_team_nothing_and_is_told_the_truth(lenient, browse):
    page = browse(lenient, viewport={"width": 1280, "height": 600})
    reply, clock = page.locator("#operator-reply"), page.locator("#clock")
    page.keyboard.type("s")
    says(page, "Round 1")
    page.locator("#operator summary").click()
    button(page, "Add a minute").click()
    expect(reply).to_contain_text("no clock")
    expect(clock).to_have_attribute("aria-label", "No countdown")

    stop_the_pages_clock(page)
    button(page, "Pause").dblclick()
    says(page, "Paused")
    page.get_by_label("Time left", exact=True).fill("97:30")
    button(page, "Set").click()
    button(page, "Add a minute").dblclick()
    expect(clock).to_have_attribute("aria-label", re.compile("99 min 30"))
    button(page, "Add a minute").click()
    expect(reply).to_contain_text("set to 99:59")
    button(page, "Resume").click()
    button(page, "Set").click()
    page.clock.run_for(5000)
    page.keyboard.press("Enter")
    has_struck(page, 0)

    expect(reply).to_contain_text("set to 97:30")
    page.keyboard.type("18\n")
    says(page, "Solved")
    expect(reply).to_be_hidden()


@pytest.mark.parametrize("device", [{}, PHONE], ids=["laptop", "phone"])
def test_the_operators_panel_stays_put_at_a_solve(lenient, browse, device):
    page = browse(lenient, **device)
    page.keyboard.type("s")
    says(page, "Round 1")
    page.locator("#operator summary").click()
    page.locator("#operator").evaluate("panel => panel.scrollIntoView()")
    before = button(page, "Solve").bounding_box()
    button(page, "Solve").click()
    expect(page.locator("#debrief")).to_be_visible()
    expect(page.locator("#operator-reply")).to_have_text("Ended as solved.")
    assert button(page, "Solve").bounding_box() == before
