"""The bench wires the parts otherwise than the firmware is told."""

from on_page import button, click, shows
from playwright.sync_api import expect


def test_parts_are_swapped_in_a_round_and_a_bad_line_is_named(play, browse, kitten_flags, tmp_path):
    (tmp_path / "parts.toml").write_text("DIGIT_ORDER = CDAB")
    page = browse(play(*kitten_flags, "--parts", tmp_path / "parts.toml").url)
    click(page, "START")
    shows(page, top="TTSIG IN")
    page.locator("#bench summary").click()
    digits = page.get_by_label("DIGIT_ORDER")
    expect(digits).to_have_value("CDAB")

    digits.fill("<b>")
    button(page, "Fit these").click()
    expect(page.locator("#parts-cause")).to_contain_text("DIGIT_ORDER: '<b>' must have each")
    expect(digits).to_have_value("<b>")
    button(page, "Stock").click()
    shows(page, top="SITTING")
    expect(digits).to_have_value("ABCD")

    page.get_by_label("KEYPAD_ROWS").fill("GP13 GP12 GP11 GP10")
    page.get_by_label("KEYPAD_COLUMNS").fill("9 8 7 6")
    button(page, "Fit these").click()
    expect(page.get_by_label("KEYPAD_COLUMNS")).to_have_value("GP9 GP8 GP7 GP6")
    click(page, "DEL")
    shows(page, entry="1")


def test_a_shuffle_keeps_the_keypad_on_its_pins_and_a_stuck_key_stuck(play, visit):
    page = visit(play().url)
    stock = page.view["parts"]["wiring"]
    page.send("stick on 5", "parts on shuffle", "parts on shuffle")
    view = page.until(lambda view: view["parts"]["fittings"] == 2)
    wiring = view["parts"]["wiring"]
    assert wiring != stock
    tail = f"{wiring['KEYPAD_ROWS']} {wiring['KEYPAD_COLUMNS']}".split()
    assert sorted(tail) == sorted(f"GP{pin}" for pin in range(6, 14))
    assert view["bench"]["stuck"] == ["5"]
