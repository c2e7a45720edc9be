"""What only the one-file page has: its first screen, links and best times."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from in_site import EDGEWORK, KITTEN
from playwright.sync_api import expect

from levmod_web.one_file.scripts import PACKAGES

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
STORED = (Path(__file__).parents[2] / "fixtures/best-times-1.json").read_text()
REFUSING = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })"
AXE = """async () => (await axe.run({ iframes: false })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => [id, nodes.map(({ target }) => target)])"""


def storing(page, text):
    """Not by an init script, for which Chromium sometimes empties a file's storage."""
    page.reaches("ready").tab.evaluate("text => localStorage['levmod.best'] = text", text)
    page.tab.reload()
    return page


def solve(page):
    """Each puzzle of the bomb, with answers from the firmware's own round."""
    page.tap("START").tab.clock.run_for(500)
    for _ in range(int(page.ask("status")["puzzles"])):
        answer = page.answer()
        page.tap(" ".join(str(answer)) + " SUB")
        page.tab.clock.run_for(3000)
    return page.reaches("solved")


def test_the_file_is_small_and_carries_its_licences(site):
    assert site.stat().st_size < 3_000_000
    text = site.read_text("utf-8")
    for holder in ("Damien P. George", "Adafruit Industries", "Kevin Atkinson", "Anthony Fu"):
        assert holder in text
    assert set(re.findall(r'(?:href|src)="(http.*?)/HTML', text)) == {"https://ktane.timwi.de"}


def test_a_hidden_tab_loses_no_time(visit):
    page = visit(f"{KITTEN}&time_limit=600", frozen=True).defuse().tap("START")
    page.tab.clock.run_for(500)
    page.tab.clock.fast_forward("09:00")  # With no timer fired meanwhile.
    status = page.ask("status")
    assert (status["state"], status["time"], status["fault"]) == ("playing", "60", "")
    page.tab.clock.fast_forward(10 * 24 * 3600 * 1000)  # Longer than the board's ticks can count.
    page.tab.clock.run_for(200)
    page.reaches("exploded").shows(top="BOOM")


def test_a_crash_is_shown(visit):
    page = visit().defuse()
    page.python("setattr(module.board._loop._module, 'keypad', None)")
    assert "AttributeError" in page.reaches("crashed").text("#fault")
    assert "Bench" not in page.text("#advice")


def test_the_piezos_tune_is_played(visit):
    spy = """window.notes = [];
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) {
            notes.push(this.frequency.value); start.call(this, at); }"""
    page = visit(KITTEN, script=spy).defuse().tap("START 1 8 SUB").reaches("solved")
    for _ in range(300):
        if page.tab.evaluate("notes.slice(-4)") == [2093, 2637, 3136, 4186]:
            return
        page.tab.wait_for_timeout(100)
    pytest.fail(f"it played {page.tab.evaluate('notes')}")


def test_on_a_phone_the_compact_build_is_played_by_touch(visit):
    page = visit(f"{KITTEN}&build=compact", **PHONE).reaches("ready")
    page["#defuser"].tap()
    page.tap("3 0")
    page["[data-key=START]"].tap()
    page.shows(top="SITT.", bottom="KITT.")
    assert page.ask("choices").items() >= {"difficulty": "hard", "practice": "1"}.items()
    expect(page["#edgework .serial"]).to_contain_text("PG3NA1")
    for key in ("1", "8", "SUB"):
        page[f"[data-key={key!r}]"].tap()
    page.reaches("solved")
    assert page.tab.evaluate("document.documentElement.scrollWidth") == 390


def test_the_expert_gets_the_manual_and_starts_no_module(visit):
    page = visit("manual", **PHONE)
    manual = page.tab.frame_locator("#manual-frame")
    manual.locator("nav a[href$='#verbal']").click()
    expect(manual.locator("#verbal")).to_be_in_viewport()
    with page.tab.expect_download() as download:
        page["#expert a[href='#letter']"].click()
    assert Path(download.value.path()).read_bytes().startswith(b"%PDF")
    assert page.tab.evaluate("typeof levmod") == "undefined"
    page["#expert [data-close]"].click()
    page["#defuser"].click()
    page.reaches("ready")


def test_only_a_hosted_page_has_a_code_for_the_experts_phone(visit, hosted):
    page = visit("seed=5", url=hosted).reaches("ready")
    assert page["#welcome-code"].evaluate("image => image.naturalWidth") > 0
    assert page["#share-url"].text_content() == hosted + "#manual"
    assert visit().reaches("ready")["#welcome-code"].count() == 0


def test_two_teams_race_on_one_bomb(visit, hosted):
    first = visit("cards=9", url=hosted).defuse().tap("PAGE PAGE 3 5 8")
    expect(first["#status"]).to_contain_text("2 puzzles")
    first["#race summary"].click()
    first["#race-new"].click()
    second = visit(first["#race-link"].input_value().partition("#")[2]).defuse()
    for page in (first, second):
        page.tap("START").reaches("playing")
    assert first.ask("puzzle") == second.ask("puzzle")
    assert first.ask("choices") == second.ask("choices")
    assert second.ask("choices").items() >= {"game": "mixed", "difficulty": "hard"}.items()

    second.tap("CLR SUB CLR SUB CLR SUB").reaches("exploded")
    second["#race summary"].click()
    second["#race-again"].click()
    assert first["#race-link"].input_value().endswith(second["#race-link"].input_value())
    second["#race-leave"].click()
    expect(second["#race-leave"]).to_be_hidden()
    assert (second.tab.url[-6:], second.ask("choices")["game"]) == (".html#", "levenshtein")


BAD_LINKS = {
    "seed=<b>x</b>": "SEED: '<b>x</b>' is not a whole number",
    "word_file=settings.toml": "'WORD_FILE' is not a setting that a link can carry",
    "seed=1&SEED=2": "SEED: set a second time",
    "seed=1%22%0ALINK+%3D+%22uart": "SEED: has a value that runs into another setting",
    "words=" + "x" * 20_000: "the file is over 16384 bytes",
    "game=%F0%9F%92%A3%FF": "GAME: '\N{BOMB}",
}


def test_a_bad_link_is_named_and_an_ordinary_bomb_is_dealt(visit):
    page = visit("difficulty=hard").defuse()
    for fragment, message in BAD_LINKS.items():
        page.tab.evaluate("fragment => { location.hash = fragment; }", fragment)
        expect(page["#welcome-note"]).to_contain_text(message)
        assert page["#welcome-note"].is_visible() and page["#welcome-note *"].count() == 0
        assert page.ask("choices")["difficulty"] == "normal"


def test_the_bomb_of_the_day_and_best_times_outlast_a_reload(visit):
    page = storing(visit("daily", frozen=True, timezone_id="Pacific/Auckland"), STORED)
    solve(page.defuse())
    assert page.ask("puzzle")["seed"] == "2027030400"
    page.tab.reload()
    rows = page.reaches("solved")["#best-times tr"]
    expect(rows).to_have_text([re.compile("Bomb of the day0:0.02027-03-04"), re.compile(".*1:23")])


def lasts_only_the_visit(page):
    solve(page.defuse())
    expect(page["#best-times th"]).to_have_text("Levenshtein, normal, 1 puzzle")
    expect(page["#best-note"]).to_contain_text("cannot be kept")


def test_times_last_the_visit_where_storage_is_refused(visit):
    lasts_only_the_visit(visit(script=REFUSING, frozen=True))


@pytest.mark.parametrize("text", ['{"version": 2}', "{"])
def test_times_that_cannot_be_read_are_left_as_they_are(visit, text):
    page = storing(visit(frozen=True), text)
    lasts_only_the_visit(page)
    assert page.tab.evaluate("localStorage['levmod.best']") == text


@pytest.mark.parametrize("device", [{}, PHONE], ids=["laptop", "phone"])
def test_axe_finds_nothing_serious_on_any_screen(visit, hosted, device):
    axe = (PACKAGES / "axe-core/axe.min.js").read_text("utf-8")
    page = visit(KITTEN, url=hosted, script=axe, **device).reaches("ready")
    found = {"welcome": page.tab.evaluate(AXE)}
    page.tab.keyboard.press("Tab")
    page.tap("SUB")
    manual = page.tab.frame_locator("#manual-frame").locator("main")
    expect(manual).to_be_visible()
    found["expert"] = page.tab.evaluate(AXE)
    found["manual"] = manual.evaluate(AXE)
    page.tap("CLR")["#defuser"].click()
    found["ready"] = page.tab.evaluate(AXE)
    page.tap("START 4 SUB 1 8 SUB").text("#answer")
    page.tab.evaluate("for (const each of document.querySelectorAll('details')) each.open = true")
    page["#race-again"].click()
    found["solved"] = page.tab.evaluate(AXE)
    for tab in page.set_up()["[role=tab]"].all():
        tab.dispatch_event("click")
        found[tab.inner_text()] = page.tab.evaluate(AXE)
    assert not any(found.values()), json.dumps(found)


def test_a_digit_is_drawn_as_its_key_goes_down_whatever_the_firmware_was_doing(visit):
    page = visit(KITTEN, frozen=True).defuse()
    keyboard, clock = page.tab.keyboard, page.tab.clock

    def entry_at_once(key, rest_ms):
        keyboard.down(key)
        shown = page["#entry"].get_attribute("data-text")
        clock.run_for(80)
        keyboard.up(key)
        clock.run_for(rest_ms)
        return shown

    entry_at_once("s", 1000)
    for rest_ms in range(100, 300, 5):
        assert entry_at_once("7", rest_ms) == "7", rest_ms
        entry_at_once("Backspace", rest_ms)


@pytest.mark.parametrize("waits", [[15], [0, 15, 60], [15, 250, 1000]], ids=str)
def test_no_key_is_lost_however_early_or_late_the_timer_comes(visit, waits):
    page, rng = visit(frozen=True).defuse(), Random(1)
    serve = "(requests) => requests.forEach((request) => levmod.serve(...request))"
    values = [["WORDS", "SITTING KITTEN"], ["EDGEWORK", EDGEWORK]]
    for seed in range(10):
        requests = [["power_on", values, seed, []]]
        for key in ("START", "1", "8", "SUB"):
            requests += [["step", rng.choice(waits), []] for _ in range(rng.randrange(12))]
            requests += [["step", 0, [f"down {key}"]], ["step", 0, [f"up {key}"]]]
        requests += [["step", rng.choice(waits), []] for _ in range(100)]
        page.tab.evaluate(serve, requests)
        assert page.ask("status")["state"] == "solved", seed


def test_the_events_of_past_rounds_are_not_kept(visit):
    page = solve(visit(KITTEN, frozen=True).defuse())
    assert page.python("list(module.client.events)") == []


def test_a_rooms_lost_round_gives_no_seed_to_share(visit):
    page = visit(frozen=True).defuse()
    page.python("module.power_on([['REWARD', '4711'], ['TIME_LIMIT', '1']])")
    page.python("module.client.ask('start')")
    page.tab.clock.run_for(2000)
    view = page.reaches("exploded").python("module.step()")
    assert (view["outcome"]["state"], view["debrief"], view["seed"]) == ("exploded", None, None)
