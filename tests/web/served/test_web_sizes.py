"""The page in a player's hands, on a phone, a laptop and a large monitor."""

import pytest
from on_page import button, click, key, says, shows
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
MONITOR = {"viewport": {"width": 1920, "height": 1080}}
each_size = pytest.mark.parametrize(
    "device", [PHONE, LAPTOP, MONITOR], ids=["390x720", "1280x800", "1920x1080"]
)

# Six widgets, as the game deals, with its widest plates.
FULL_CASING = "2B 1H // *FRK // [DVI, PS2, RJ45, RCA] [Parallel, Serial] [RJ45, RCA] // PG3NA1"
TWELVE = ["--words", "SITTING", "KITTEN", "--edgework", FULL_CASING]  # 3 x 2 + 6 x 1.

# Whether all of it is in the window, and neither covered nor clipped.
IN_SIGHT = """element => {
    const {left, right, top, bottom} = element.getBoundingClientRect();
    const hit = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return hit(top + 1) && hit(bottom - 1);
}"""

PLACES = "all => all.map(element => JSON.stringify(element.getBoundingClientRect()))"
FONT_SIZES = "all => all.map(element => parseFloat(getComputedStyle(element).fontSize))"


def in_sight(page, selector):
    found = page.locator(selector).all()
    return bool(found) and all(element.evaluate(IN_SIGHT) for element in found)


def places(page, selector):
    return page.locator(selector).evaluate_all(PLACES)


def centre(page, name):
    box = key(page, name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Finger:
    """Real touches, which the browser itself turns into a tap or a scroll."""

    def __init__(self, page):
        self.page, self.browser = page, page.context.new_cdp_session(page)

    def touch(self, kind, *points):
        points = [{"x": x, "y": y} for x, y in points]
        self.browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def land(self, name):
        self.x, self.y = centre(self.page, name)
        self.touch("touchStart", (self.x, self.y))

    def slide(self, dx, dy):
        for _ in range(5):
            self.x, self.y = self.x + dx / 5, self.y + dy / 5
            self.touch("touchMove", (self.x, self.y))

    def lift(self):
        self.touch("touchEnd")


def sent_by(page):
    """The page's messages from now on."""
    page.evaluate("""() => {
        window.sent = [];
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) { sent.push(text); send.call(this, text); };
    }""")
    return lambda: page.evaluate("sent")


@each_size
def test_a_round_needs_no_scrolling_and_a_double_click_strikes_once(play, browse, device):
    page = browse(play(*TWELVE).url, **device)
    keys = places(page, "#keypad button")
    click(page, "START")
    shows(page, top="SITTING")
    expect(page.locator(".port small")).to_have_count(8)
    assert in_sight(page, "#headline, #chosen, #advice, #clock, .widget, #top, #keypad button")
    assert min(page.locator(".port small").evaluate_all(FONT_SIZES)) >= 12

    click(page, "9")
    if device is PHONE:
        x, y = centre(page, "SUB")
        twice = {"x": x, "y": y, "tapCount": 2, "gestureSourceType": "touch"}
        Finger(page).browser.send("Input.synthesizeTapGesture", twice)
    else:
        key(page, "SUB").dblclick()
    click(page, "7")
    shows(page, entry="7")
    says(page, "Round 1: 1 strike")

    click(page, "CLR SUB")  # The module's own rule stands: an empty entry strikes.
    says(page, "Round 1: 2 strikes")
    click(page, "1 2 SUB")
    says(page, "Solved")
    assert in_sight(page, "#headline, #advice, #new-game")
    assert places(page, "#keypad button") == keys
    assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]


def test_a_swipe_from_a_key_scrolls_and_a_held_finger_holds(play, browse):
    page = browse(play(*TWELVE).url, **PHONE)
    finger, sent = Finger(page), sent_by(page)

    def swipe(name, rest_ms):
        finger.land(name)
        page.wait_for_timeout(rest_ms)
        finger.slide(0, -150)
        page.wait_for_timeout(150)  # Lifting a moving finger would fling the page.
        finger.lift()
        assert page.evaluate("scrollY") > 50
        page.evaluate("scrollTo(0, 0)")

    swipe("START", 0)
    swipe("START", 600)
    finger.land("START")
    finger.slide(100, 0)
    finger.lift()
    assert sent() == []
    key(page, "START").tap()
    says(page, "Round 1")
    swipe("SUB", 0)
    swipe("SUB", 600)
    assert sent() == ["down START", "up START"]

    finger.land("START")
    expect(page.locator("#keypad .down")).to_have_count(1)
    finger.slide(0, -25)
    says(page, "Given up")


@each_size
def test_the_bench_stands_still_and_the_status_stays_in_sight(play, browse, device):
    page = browse(play(*TWELVE).url, **device)
    page.locator("#bench summary").click()
    button(page, "Stick 5").scroll_into_view_if_needed()
    controls = "#bench .switches button, #chips button, #stuck button"

    def work(name, becomes):
        """Without the scrolling that a click of Playwright's may do first."""
        button(page, name).dispatch_event("click")
        expect(button(page, becomes)).to_be_visible()

    def nothing_moved():
        assert places(page, controls) == before
        assert in_sight(page, "#headline")

    before = places(page, controls)
    page.keyboard.type("s")
    says(page, "Round 1")
    nothing_moved()
    work("Unplug 0x71", "Plug in 0x71")
    expect(page.locator("#fault")).to_contain_text("0x71")
    nothing_moved()
    assert in_sight(page, "#fault")
    page.keyboard.type("12\n")
    says(page, "Solved")
    nothing_moved()
    work("Jam the bus", "Free the bus")
    expect(page.locator("#fault")).to_contain_text("held low")
    nothing_moved()
    work("Free the bus", "Jam the bus")
    work("Cut the power", "Restore the power")
    says(page, "No power")
    nothing_moved()

    work("Stick 5", "Free 5")
    work("Restore the power", "Cut the power")
    says(page, "Self-test")
    expect(page.locator("#findings")).to_contain_text("0x71 (top right) does not answer")
    assert in_sight(page, "#findings li")
    if device is not PHONE:  # There the status grows, and the casing makes way for it.
        nothing_moved()


def test_the_self_tests_reasons_stay_until_the_next_round(play, browse):
    page = browse(play().url, **LAPTOP)
    page.locator("#bench summary").click()
    for name in ("Cut the power", "Unplug 0x70", "Stick 5", "Restore the power", "Free 5"):
        button(page, name).click()
        if name == "Restore the power":
            says(page, "Self-test")
    expect(page.locator("#selftest")).to_contain_text("the LED should be red")
    assert page.locator("#selftest li").count() > 6
    expect(page.locator("#findings li")).to_contain_text(["0x70 (top left) does not answer"])
    assert in_sight(page, "#findings li, #selftest :last-child")

    page.locator("#selftest").evaluate("list => list.scrollTop = 0")
    expect(page.locator("#selftest")).to_contain_text("the LED should be green")
    assert page.locator("#selftest").evaluate("list => list.scrollTop") == 0

    button(page, "Plug in 0x70").click()
    button(page, "Leave the self-test").click()
    says(page, "Ready")
    assert in_sight(page, "#findings li")
    page.keyboard.type("s")
    expect(page.locator("#findings")).to_be_hidden()


def test_silence_in_the_settings_shows(play, browse, tmp_path):
    (tmp_path / "settings.toml").write_text("SOUND = false\n")
    url = play("--settings", tmp_path / "settings.toml").url
    for device in (PHONE, LAPTOP, MONITOR):
        page = browse(url, **device)
        expect(button(page, "Sound off in settings")).to_be_disabled()
        assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]


def test_a_bad_settings_file_is_named_on_the_page_and_in_the_terminal(launch, browse, tmp_path):
    (tmp_path / "party.toml").write_text('BRIGHTNESS = "<b>"\n')
    program = (
        "import sys, webbrowser; from levmod_tools.cli import main\n"
        "webbrowser.open = lambda url: None\n"
        "sys.exit(main())"
    )
    server = launch(program, "play", "--settings", tmp_path / "party.toml")
    assert "BRIGHTNESS: '<b>'" in server.stderr.readline()
    for device in (PHONE, LAPTOP, MONITOR):
        page = browse(server.url, state="error", **device)
        expect(page.locator("#advice")).to_contain_text(str(tmp_path / "party.toml"))
        expect(page.locator("#fault")).to_contain_text("BRIGHTNESS: '<b>'")
        assert in_sight(page, "#advice, #fault")


@each_size
def test_a_newcomer_chooses_a_game_and_finds_the_way_back(play, browse, device):
    page = browse(play().url, **device)
    expect(page.locator("#chosen")).to_have_text("Levenshtein · normal · 1 puzzle")
    if device is PHONE:
        button(page, "Change the game").tap()
    assert in_sight(page, "#choices button")
    for name in ("Mixed", "Hard", "More puzzles", "More puzzles", "Fewer puzzles", "On"):
        button(page, name).click()
    expect(page.locator("#chosen")).to_have_text("Mixed · hard · 2 puzzles · practice")
    expect(page.locator("#choices [aria-pressed=true]")).to_have_text(["Mixed", "Hard", "On"])
    expect(page.locator("#time")).to_have_text("No clock")

    button(page, "Start the round").click()
    says(page, "Round 1, 1 of 2")
    assert in_sight(page, "#keypad button, #chosen, #advice")
    expect(page.locator("#choices")).to_be_hidden()
    page.keyboard.type("\nc\nc\n")
    says(page, "Exploded")
    button(page, "New game").click()
    says(page, "Ready")
    expect(page.locator("#debrief")).to_be_hidden()
    page.keyboard.type("1")  # The module's own keys move the same controls.
    expect(page.locator("#choices [aria-pressed=true]")).to_have_text(["Mixed", "Easy", "On"])
