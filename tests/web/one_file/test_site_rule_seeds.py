"""The page makes another rule seed's manual for itself, and plays the games that answer keys."""

import re

import pytest
from playwright.sync_api import expect

from levmod_tools.printing import manual_html

pytestmark = pytest.mark.slow


def manual(page):
    return page.tab.frame_locator("#manual-frame").locator("main")


def test_a_links_manual_is_the_one_that_the_command_prints(visit):
    page = visit("manual&rule_seed=42")
    expect(manual(page)).to_contain_text("Rule seed 42")
    printed = page.tab.evaluate(
        "text => new DOMParser().parseFromString(text, 'text/html')"
        ".querySelector('main').textContent",
        manual_html(pdf_link=False, rule_seed=42),
    )
    assert re.sub(r"\s", "", manual(page).text_content()) == re.sub(r"\s", "", printed)


def test_a_bad_rule_seed_gets_no_manual(visit):
    expect(manual(visit("manual&rule_seed=0"))).to_contain_text("RULE_SEED: '0' is not a whole")


def test_the_manual_follows_the_module_and_is_printed_in_place_of_a_pdf(visit):
    page = visit("rule_seed=42&game=sonar&seed=1").defuse().shows(top="RULESEED", entry="42")
    expect(page["#chosen"]).to_contain_text("rule seed 42")
    page["nav [data-manual]"].click()
    expect(manual(page)).to_contain_text("Rule seed 42")
    page["#manual-frame"].evaluate(
        "frame => { frame.contentWindow.print = () => (self.printed = 1) }"
    )
    page["#expert a[href='#a4']"].click()
    page.tab.wait_for_function("() => self.printed")


def test_a_reload_keeps_the_pings_and_the_debrief_follows_them(visit):
    page = visit("game=sonar&seed=0").defuse().tap("START").reaches("playing")
    page.tap("2 PAGE").shows(top="BOLD", bottom="3 AWAY")
    page.tab.reload()
    page.shows(top="BOLD", bottom="3 AWAY").tap("3 1 SUB").reaches("solved")
    expect(page["#debrief"]).to_contain_text("3 from BOLD leaves")
