"""The page in real Chromium, over the simulator."""

import json
import re
from urllib.parse import urlsplit

from on_page import button, click, key, says, shows
from playwright.sync_api import expect

from levmod.core.edgework import PORTS
from levmod.parts import font

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

# Notes every pitch that the page starts to play.
EAR = """
    window.heard = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
        heard.push(this.frequency.value);
        start.call(this, at);
    };
"""

# The masks that are really painted on one display.
PAINTED = """chip => [...chip.querySelectorAll(".lit > g")].map(cell =>
    [...cell.children].reduce((mask, segment, bit) => {
        const hasArea = segment.getBoundingClientRect().width > 0;
        return mask | (hasArea && segment.checkVisibility({visibilityProperty: true})) << bit;
    }, 0))"""

# In one go, since a busy machine could take the two seconds between them.
HOLD_S_AND_LOSE_FOCUS = """() => {
    faceplate.dispatchEvent(new KeyboardEvent("keydown", {key: "s", code: "KeyS", bubbles: true}));
    const held = document.querySelector(".down").dataset.key;
    dispatchEvent(new Event("blur"));
    return held;
}"""

CRASH_ON_NINE = '''
from levmod_device.drive import Drive
Drive.with_settings = lambda *_: Drive({"code.py": b"""
from levmod.main import main
from levmod.core.play import Play
Play.press = lambda self, key: int("<b>nine</b>" if key == "9" else "0")
main()
"""})
'''


def painted(page, address):
    return page.locator(f'svg[data-address="{address}"]').evaluate(PAINTED)


def test_a_round_by_mouse_to_a_strike_a_solve_and_its_debrief(play, browse, kitten_flags):
    page = browse(play(*kitten_flags).url)
    click(page, "START")
    shows(page, top="SITTING", bottom="KITTEN")
    assert painted(page, 70) + painted(page, 71) == font.row_masks("SITTING")
    assert painted(page, 72) + painted(page, 73) == font.row_masks("KITTEN")
    expect(page.locator("#spoken")).to_contain_text("Bottom row: KITTEN.")
    expect(page.get_by_role("img", name="Top row: SITTING, spelt S I T T I N G")).to_be_visible()
    for label, count in [
        ("Serial number P G 3 N A 1", 1),
        ("Holder with two AA batteries", 2),
        ("Lit indicator F R K", 1),
        ("Unlit indicator C A R", 1),
        ("Port plate with DVI, RJ45", 1),
    ]:
        expect(page.get_by_role("img", name=label, exact=True)).to_have_count(count)

    page.evaluate("""window.colours = [];
        const note = () => colours.push(led.dataset.colour);
        new MutationObserver(note).observe(led, {attributes: true});
    """)
    click(page, "1 2 SUB")  # What counting holders for batteries gives.
    says(page, "Round 1: 1 strike")
    expect(page.locator("#strikes .on")).to_have_count(1)
    expect(page.locator("#debrief")).to_be_hidden()

    click(page, "1 8 SUB")
    says(page, "Solved")
    expect(page.get_by_role("img", name="LED: green")).to_be_visible()
    assert "red" in page.evaluate("colours")
    assert painted(page, 74) == font.entry_masks("18")
    expect(page.locator("#answer")).to_have_text("18")
    expect(page.locator("#debrief .slip")).to_contain_text("holders")
    expect(page.locator(".edits th")).to_have_text(["SITTING", "KITTING", "KITTENG", "KITTEN"])
    expect(page.locator(".grid mark")).to_have_text(list("01111223"))

    click(page, "START")
    says(page, "Round 2")
    expect(page.locator("#debrief")).to_be_hidden()


def test_other_makers_displays_are_drawn_as_they_light(play, browse, kitten_flags, tmp_path):
    settings = tmp_path / "settings.toml"
    settings.write_text(
        'DIGIT_ORDER = "BCDA"\nSEGMENT_ORDER = "15 14 13 12 11 10 9 8 7 6 5 4 3 2 1"\n'
        'ENTRY_DISPLAY = "14-segment"\n'
    )
    page = browse(play(*kitten_flags, "--settings", settings).url)
    click(page, "START 1 0")
    shows(page, top="SITTING", bottom="KITTEN", entry="10")
    assert painted(page, 70) + painted(page, 74) == font.row_masks("SITT  10")


def test_a_verbal_round_by_keyboard(play, browse, levmod):
    dealt = json.loads(levmod("deal", "--game", "verbal", "--seed", 3, "--json")[1])
    first, second, total = dealt["words"]
    page = browse(play("--seed", 3).url)
    page.keyboard.type("ps")
    shows(page, top=first, bottom="+" + second)
    expect(page.locator("#casing-note")).to_contain_text("no part")
    page.keyboard.type("B")
    shows(page, top="=" + total, bottom=dealt["ask"] + "=?")
    for name in ["9", "9", "Escape", "4", "5", "Backspace"]:
        page.keyboard.press(name)
    shows(page, entry="4")
    page.keyboard.type(f"c{dealt['answer']}\n")
    says(page, "Solved")
    expect(page.locator("#answer")).to_have_text(str(dealt["answer"]))
    expect(page.locator(".sums table").first.locator("tr").last).to_have_text(total)
    expect(page.locator(".deductions li").first).to_be_visible()


def test_holding_start_gives_up_unless_the_window_loses_focus(play, browse, kitten_flags):
    page = browse(play(*kitten_flags).url)
    key(page, "START").focus()
    page.keyboard.press("Enter")  # It works the key that has the focus, and is no SUB.
    says(page, "Round 1")
    assert page.evaluate(HOLD_S_AND_LOSE_FOCUS) == "START"
    expect(page.locator("#clock")).to_have_attribute("aria-label", re.compile("4 min 5[0-6]"))
    says(page, "Round 1")
    key(page, "START").hover()
    page.mouse.down()
    says(page, "Given up")
    expect(page.locator("#advice")).to_contain_text("The answer was 18.")


def test_the_compact_build_by_touch_on_a_phone(play, browse, tmp_path):
    (tmp_path / "settings.toml").write_text("BRIGHTNESS = 1\nSTRIKE_LIMIT = 1\n")
    edgework = f"12B 6H // FRK CAR *BOB // [{', '.join(PORTS)}] [] // KT4NE8"
    flags = ["--words", "ELEPHANT", "WIZARDRY", "--edgework", edgework, "--build", "compact"]
    page = browse(play(*flags, "--settings", tmp_path / "settings.toml").url, **PHONE)
    expect(page.locator("#faceplate svg")).to_have_count(3)
    assert min(key(page, "SUB").bounding_box()[side] for side in ("width", "height")) >= 44
    key(page, "START").tap()
    shows(page, top="ELEP.", bottom="WIZA.")
    assert float(page.locator("#top .lit").get_attribute("opacity")) < 0.5
    expect(page.locator(".port small")).to_have_text(list(PORTS))
    for name in ("PAGE", "7"):
        key(page, name).tap()
    shows(page, top="HANT", bottom="RDRY", entry="7")
    key(page, "SUB").dispatch_event("click")  # As a screen reader does.
    says(page, "Exploded")
    expect(page.locator(".grid tr")).to_have_count(10)
    page.locator("#bench summary").tap()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_the_piezo_is_heard_until_it_is_muted(play, browse, kitten_flags):
    page = browse(play(*kitten_flags).url, script=EAR)
    page.keyboard.type("s18\n")
    says(page, "Solved")
    while 4186 not in (heard := page.evaluate("heard")):
        page.wait_for_function("count => heard.length > count", arg=len(heard))
    assert heard[-4:] == [2093, 2637, 3136, 4186]

    page.keyboard.type("s18")
    says(page, "Round 2")
    shows(page, entry="18")
    button(page, "Sound on").click()
    page.evaluate("heard.length = 0")
    page.keyboard.press("Enter")  # After a click, this is still SUB and not the Sound button.
    says(page, "Solved")
    assert page.evaluate("heard") == []
    page.reload()
    expect(page.locator("#sound")).to_have_text("Sound off")


def test_the_bench_unplugs_a_chip_cuts_the_power_and_sticks_a_key(play, browse, kitten_flags):
    page = browse(play(*kitten_flags).url)
    page.keyboard.type("s1")
    page.locator("#bench summary").click()
    expect(page.locator("#traffic")).to_contain_text("RAM")
    expect(page.locator("#milliamps")).to_have_text(re.compile(r"^\d{2,3}$"))

    page.get_by_role("button", name="Unplug 0x71").click()
    expect(page.locator("#fault")).to_contain_text("display 0x71 (top right) does not answer")
    expect(page.locator("#console")).to_contain_text("0x71")
    assert painted(page, 71) == [0] * 4
    button(page, "Plug in 0x71").click()
    expect(page.locator("#fault")).to_be_hidden()
    shows(page, top="SITTING", entry="1")

    page.get_by_role("button", name="Cut the power").click()
    says(page, "No power")
    shows(page, top="", bottom="", entry="")
    expect(page.locator("#milliamps")).to_have_text("0")
    page.get_by_role("button", name="Stick 5").click()
    button(page, "Restore the power").click()
    says(page, "Self-test")
    expect(page.locator("#selftest")).to_contain_text("display should show")
    button(page, "Free 5").click()
    page.get_by_role("button", name="Leave the self-test").click()
    says(page, "Ready")
    page.keyboard.type("s")
    says(page, "Round 1")
    expect(page.locator(".serial b")).to_have_text("PG3NA1")


def test_the_page_outlives_a_crash_and_its_server(play, browse, kitten_flags):
    server = play(first=CRASH_ON_NINE)
    page = browse(server.url)
    page.keyboard.type("9")
    says(page, "The firmware crashed")
    expect(page.locator("#fault")).to_contain_text(re.compile("code.py, line 4: .*<b>nine</b>"))
    shows(page, top="CRASH")
    page.locator("#bench summary").click()
    for switch, headline in (("Cut the power", "No power"), ("Restore the power", "Ready")):
        button(page, switch).click()
        says(page, headline)

    server.kill()
    server.wait()
    says(page, "The server has gone")
    play(*kitten_flags, "--build", "compact", "--http-port", urlsplit(server.url).port)
    says(page, "Ready")
    page.keyboard.type("s")
    shows(page, top="SITT.")


def test_the_manual_opens_on_a_page_of_its_own(play, browse):
    page = browse(play().url)
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Manual", exact=True).click()
    expect(opened.value.locator("body")).to_contain_text("Levenshtein")
    opened.value.wait_for_load_state()
    assert opened.value.evaluate("[...document.images].every(image => image.naturalWidth)")
    with page.expect_download() as download:
        page.get_by_role("link", name="Letter").click()
    assert download.value.path().read_bytes().startswith(b"%PDF-")
