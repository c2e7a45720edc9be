"""The page on a phone, upright and on its side."""

import pytest
from on_the_clock import answer, press
from playwright.sync_api import expect

CASING = "2B 1H // *FRK // [DVI, PS2, RJ45, RCA] [Parallel, Serial] [RJ45, RCA] // PG3NA1"
MIXED = f"game=mixed&puzzles=2&seed=2&edgework={CASING}"  # Two words, and then a sum.
# Those that are not wholly in the window, or are covered.
OUT_OF_SIGHT = """all => all.filter((element) => {
    const {left, right, top, bottom} = element.getBoundingClientRect();
    const hit = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return !hit(top + 1) || !hit(bottom - 1);
}).map((element) => element.id || element.textContent)"""
WAKE_LOCK = """window.locks = [];
    if (navigator.wakeLock) navigator.wakeLock.request = async () => {
        locks.push({ released: false, async release() { this.released = true; } });
        return locks.at(-1);
    };"""


def phone(width, height):
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


def out_of_sight(page, selector):
    assert page[selector].count()
    return page[selector].evaluate_all(OUT_OF_SIGHT)


def least_side(page, selector):
    boxes = [each.bounding_box() for each in page[selector].all()]
    return min(box[side] for box in boxes for side in ("width", "height"))


@pytest.mark.parametrize("size", [(390, 720), (844, 340), (667, 331)], ids=str)
def test_a_mixed_bomb_is_played_in_sight_and_leads_to_its_debrief(visit, size):
    page = press(visit(MIXED, frozen=True, **phone(*size)).defuse(), "START")
    playing = "#headline, #advice, nav a, #clock, .widget, #top, #bottom, #entry, #keypad button"
    assert out_of_sight(page, playing) == []
    assert least_side(page, "#keypad button, #help .pdfs a") >= 44
    assert "PAGE" not in page.text("#advice")
    press(page, " ".join(str(page.answer())) + " SUB")
    expect(page["#advice"]).to_contain_text("Press PAGE")
    expect(page["#edgework"]).to_have_css("opacity", "0.3")
    assert out_of_sight(page, "#headline, #advice, #keypad button") == []

    page.tab.clock.run_for(2000)
    answer(page)
    expect(page["#debrief"]).to_be_visible()
    expect(page["#edgework"]).to_have_css("opacity", "1")
    assert out_of_sight(page, "#headline, #advice, #to-debrief, #new-game") == []
    page["#to-debrief"].tap()
    assert out_of_sight(page, "#debrief h2") == []
    assert page.tab.evaluate("document.documentElement.scrollWidth") == size[0]
    page["#help li > a"].tap()
    assert least_side(page, "#expert .bar :is(a, button)") >= 44


def test_a_casing_with_more_widgets_than_the_game_deals_is_in_sight_too(visit):
    room = "7B 4H // *FRK CAR // [Serial] [DVI, RJ45] [PS2] // RM4BX2"
    for casing in (CASING.replace("*FRK", "*FRK CAR"), room):
        page = press(visit(f"edgework={casing}", frozen=True, **phone(390, 720)).defuse(), "START")
        for width, height in [(390, 720), (667, 331), (1280, 800)]:
            page.tab.set_viewport_size({"width": width, "height": height})
            assert out_of_sight(page, "#clock, .widget, #top, #keypad button") == []


def test_the_screen_is_kept_awake_for_a_round_and_no_longer(visit):
    page = visit("build=compact", script=WAKE_LOCK, frozen=True).defuse()

    def locks():
        return page.tab.evaluate("locks.map((lock) => lock.released ? 'free' : 'held')")

    assert locks() == []
    expect(press(page, "START")["#advice"]).to_contain_text("Press PAGE")
    assert locks() == ["held"]
    page.tab.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    assert locks() == ["free", "held"]
    answer(page)
    assert locks() == ["free", "free"]


def test_the_file_says_so_when_its_script_does_not_run(visit):
    page = visit(java_script_enabled=False, **phone(390, 720))
    expect(page.tab.get_by_text("An iPhone or iPad only previews")).to_be_in_viewport()
