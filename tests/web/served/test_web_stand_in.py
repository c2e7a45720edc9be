"""A round over each link in Chromium, against the page's stand-in bomb."""

import re

import pytest
from playwright.sync_api import expect

WORDS = ("--words", "SITTING", "KITTEN")
EDGEWORK = "2B 1H // KT4NE8"  # The answer is 6.
# What the list shows of the start, a strike and the solve.
PASSING = {
    "wires": ("ARM low", "STRIKE high", "SOLVED high"),
    "uart": (f"set EDGEWORK {EDGEWORK}", "event strike", "event solve"),
    "ktane-hw": ("Start timer", "Strike", "Defuse"),
}


def shows(page, name, label):
    expect(page.locator(name)).to_have_attribute("aria-label", re.compile(label))


def arm(page):
    page.get_by_role("button", name="Arm", exact=True).click()
    expect(page.locator("#bomb-state")).to_have_text("Running")
    expect(page.locator("body")).to_have_attribute("data-state", "playing")


@pytest.mark.parametrize("link", PASSING)
def test_a_solve_an_explosion_and_a_reset(play, browse, link):
    page = browse(play("--link", link, *WORDS, "--edgework", EDGEWORK).url)
    state, traffic = page.locator("#bomb-state"), page.locator("#bomb-traffic")
    elsewhere = page.get_by_role("button", name="Strike elsewhere")
    expect(page.locator("#advice")).to_contain_text("Arm")
    expect(page.locator("main")).not_to_contain_text("Press START", use_inner_text=True)
    expect(elsewhere).to_be_disabled()
    assert page.locator("#bomb-edgework").is_editable() == (link != "wires")

    page.locator("#bomb-time").fill("7:59")
    arm(page)
    shows(page, "#top", "SITTING")
    shows(page, "#clock", "7 min")
    page.keyboard.press("Enter")
    shows(page, "#strikes", "Strikes: 1")
    page.keyboard.press("6")
    page.keyboard.press("Enter")
    expect(state).to_have_text("Defused")
    expect(page.locator("#answer")).to_have_text("6")
    for text in PASSING[link]:
        expect(traffic).to_contain_text(text)

    page.get_by_label("Strike limit").fill("2")
    arm(page)
    elsewhere.click()
    shows(page, "#strikes", "Strikes: 1")
    page.wait_for_timeout(600)  # Or it would be a double click.
    elsewhere.click()
    expect(state).to_have_text("Exploded")

    page.get_by_role("button", name="Disarm").click()
    expect(state).to_have_text("Not armed")
    expect(page.locator("body")).to_have_attribute("data-state", "ready")


def test_edgework_is_drawn_typed_or_refused(play, browse):
    page = browse(play("--link", "uart", *WORDS).url)
    field, cause = page.locator("#bomb-edgework"), page.locator("#bomb-cause")
    arm(page)
    expect(page.locator("#edgework .serial")).to_have_count(1)
    for text, named in (("<b>2B</b> // KT4NE8", "<b>2B"), ("€" * 400, "€")):
        field.fill(text)
        field.press("Enter")
        expect(cause).to_contain_text(named, ignore_case=True)
        expect(page.locator("#bomb-state")).to_have_text("Running")  # The game goes on.
    field.fill(" 3b 2h // ab1ce2 ")
    field.press("Enter")
    expect(page.locator("#edgework .serial")).to_contain_text("AB1CE2")
    expect(cause).to_be_hidden()


def test_a_module_that_stands_alone_has_no_such_panel(play, browse):
    page = browse(play().url)
    expect(page.locator("#operator")).to_be_visible()
    expect(page.locator("#stand-in")).to_be_hidden()
