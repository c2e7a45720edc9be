"""Back, a reload and a doubled press lose nothing."""

import json
from pathlib import Path

from in_site import KITTEN
from on_the_clock import press
from playwright.sync_api import expect

TAB = json.loads((Path(__file__).parents[2] / "fixtures/tab-1.json").read_text())
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}


def manual_of(page):
    expect(page.tab.frame_locator("#manual-frame").locator("main")).to_be_visible()
    return page.tab.frame_locator("#manual-frame")


def test_back_closes_the_manual_or_the_form_and_the_round_goes_on(visit):
    page = visit(KITTEN).defuse().tap("START 1").shows(entry="1")
    entries = page.tab.evaluate("history.length")
    page["nav [data-manual]"].click()
    manual_of(page).locator("nav a[href$='#verbal']").click()
    page.tab.evaluate("history.back()")
    expect(page["#expert"]).to_be_hidden()
    for _ in range(2):
        page["#open-settings"].press("Enter")
        page["#settings [data-close]"].click()
        page.tab.wait_for_function("() => !history.state")
    assert page.tab.evaluate("history.length") == entries + 1
    page["#open-settings"].press("Enter")
    page.tab.evaluate("history.back()")
    expect(page["#settings"]).to_be_hidden()
    page.tap("8 SUB").reaches("solved")


def test_a_reload_keeps_each_players_role(visit):
    page = visit()
    page["#welcome a[href='#manual']"].click()
    page.tab.reload()
    manual_of(page)
    page["#expert [data-close]"].click()
    page["#defuser"].click()
    expect(page["#welcome"]).to_be_hidden()
    page.tab.wait_for_function("() => sessionStorage['levmod.role']")
    page.tab.reload()
    expect(page.reaches("ready")["dialog[open]"]).to_have_count(0)


def test_what_a_tab_kept_in_format_1_opens(visit):
    texts = json.dumps({key: json.dumps(value) for key, value in TAB.items()})
    script = f"if (location.protocol === 'file:') Object.assign(sessionStorage, {texts})"
    page = visit(script=script).reaches("ready")
    expect(page["#rounds td"]).to_have_text(["Solved bestVerbal · hard · 2 puzzles", "1:23", "1"])


def test_a_double_click_on_defuser_presses_no_key(visit):
    page = visit(frozen=True, **PHONE).reaches("ready")
    one, defuser = (page[each].bounding_box() for each in ("[data-key='1']", "#defuser"))
    shift = f"{one['x'] - defuser['x']}px {one['y'] - defuser['y']}px"
    page["#welcome"].evaluate("(screen, shift) => screen.style.translate = shift", shift)
    page.tab.mouse.dblclick(one["x"] + 20, one["y"] + 20)
    assert press(page, "5").ask("choices").items() >= {("difficulty", "normal"), ("puzzles", "2")}


def test_the_manual_takes_page_down_and_esc_shows_the_clock_and_keeps_the_entry(visit):
    page = press(visit(KITTEN, frozen=True).defuse(), "START 4 SUB 1")
    for focus in ("#manual-frame", "#expert [data-close]"):
        page["nav [data-manual]"].press("Enter")
        heading = manual_of(page).locator("h1").first
        expect(page["#manual-frame"]).to_be_focused()
        expect(page["#expert-clock"]).to_have_text("4:59 1 strike")
        heading.scroll_into_view_if_needed()
        page[focus].focus()
        page.tab.keyboard.press("PageDown")
        expect(heading).not_to_be_in_viewport()
        page.tap("CLR")
        expect(page["#expert"]).to_be_hidden()
        page.tap("CLR")
    press(page, "8 SUB").reaches("solved")
