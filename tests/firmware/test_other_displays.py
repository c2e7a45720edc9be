"""Displays that are wired otherwise than Adafruit's, and how the self-test learns them."""

from itertools import combinations
from random import Random

import pytest
from builder import STOCK, Builder, random_wiring

from levmod import pins
from levmod.core.keys import KEYS
from levmod.parts import font, rewiring
from levmod.settings.reader import read_settings, recall
from levmod_device import segments
from levmod_device.errors import DeviceError

SCRAMBLED = {
    "DIGIT_ORDER": "BCDA",  # Not its own inverse, as CDAB is.
    "SEGMENT_ORDER": "15 3 0 9 1 12 4 7 2 14 5 11 6 13 8",
    "ENTRY_DISPLAY": "14-segment",
}
KEYPAD = pins.KEYPAD_ROWS + pins.KEYPAD_COLUMNS

# Shows every glyph in turn, in all places, through the settings and the memory.
GLYPHS = b"""
import microcontroller, time
from levmod.parts import font
from levmod.settings import settings_file
from levmod.settings.reader import read_settings, recall
from levmod.parts.displays import Displays
settings = read_settings(settings_file.read(open))
recall(settings, microcontroller.nvm)
displays = Displays(settings.pins, settings.build, settings.brightness, settings.rewired)
text = "".join(sorted(font.FOURTEEN)).strip()
for at in range(0, len(text), 4):
    displays.show(text[at:][:8], text[at] + "." + text[at + 1 :][:7], "1234567890"[at % 7 :][:4])
    displays.settle()
    print(at)
time.sleep(100)
"""


def said_lines(board):
    said = [line.removeprefix("selftest: ") for line in board.pico.console]
    return "".join(line + "\n" for line in said if " = " in line)


def remembered(board):
    fields = board.ask("hello").items()
    return {key[11:].upper(): text for key, text in fields if key.startswith("remembered_")}


@pytest.fixture
def building(make_board):
    """A builder who has got as far as the question, on boards that are really wired so."""

    def start(wiring, **options):
        builder = Builder(make_board(rewired=wiring, boot=False, **options), wiring)
        builder.start()
        return builder

    return start


@pytest.mark.soak(seeds=(8, 200))
def test_a_builder_who_sees_only_segments_teaches_it_every_glyph(building, make_board, seed):
    rng = Random(seed)
    wiring = random_wiring(rng)
    build = "compact" if seed % 4 else "full"
    keypad = tuple(rng.sample(KEYPAD, 8)) if seed % 5 == 0 else KEYPAD
    builder = building(wiring, build=build, keypad=keypad)
    assert builder.answer() == "PASS"
    settings = read_settings(b"")
    recall(settings, builder.board.pico.nvm)
    assert settings.keypad_rows + settings.keypad_columns == keypad
    assert STOCK | settings.rewired == wiring
    builder.board.power_off()

    board = make_board(files={"code.py": GLYPHS}, rewired=wiring, boot=False)
    board.pico.nvm.data[:] = builder.board.pico.nvm.data
    seen = {}
    board.pico.on_console = lambda at: seen.update({int(at): Builder(board, wiring).read()})
    board.power_on()
    board.wait(1000)
    text = "".join(sorted(font.FOURTEEN)).strip()
    assert seen == {
        at: (text[at:][:8], f"{text[at]}.{text[at + 1 :][:7]}", "1234567890"[at % 7 :][:4])
        for at in range(0, len(text), 4)
    }


@pytest.mark.parametrize(("wiring", "settings"), [({}, {}), (SCRAMBLED, SCRAMBLED)])
def test_boards_that_are_as_the_settings_say_take_one_answer(building, wiring, settings):
    builder = building(wiring, **settings)
    assert (builder.answer(), builder.answers, said_lines(builder.board)) == ("PASS", 1, "")


@pytest.mark.parametrize("wiring", [{"ENTRY_DISPLAY": "14-segment"}, {"DIGIT_ORDER": "CDAB"}])
def test_the_segments_are_not_asked_for_when_they_are_right(building, wiring):
    builder = building(wiring)
    assert (builder.answer(), builder.answers) == ("PASS", 7)
    assert remembered(builder.board) == wiring


def test_wrong_settings_are_put_back_for_ordinary_boards(building):
    builder = building({}, **SCRAMBLED)
    assert builder.answer() == "FAIL"
    assert builder.copy() == "".join(f'{key} = "{STOCK[key]}"\n' for key in STOCK).upper()
    assert builder.copy() == said_lines(builder.board).upper()


def test_the_question_tells_any_two_bits_apart(building):
    builder = building({})
    masks = builder.see("top left") + builder.see("bottom left")
    builder.board.wait(2100)
    masks += builder.see("top left") + builder.see("bottom left")
    for a, b in combinations(range(16), 2):
        assert any(mask >> a & 1 != mask >> b & 1 for mask in masks), (a, b)


@pytest.mark.parametrize(
    "slips",
    [{2: "A"}, {3: "1"}, {4: "9"}, {3: "2", 5: "4"}, {9: "#"}, {8: "4", 9: "2"}, {24: "2"}],
    ids=str,
)
def test_a_slip_costs_only_more_questions(building, slips):
    builder = building(SCRAMBLED)
    assert builder.answer(slips) == "PASS"
    assert builder.answers > 24
    assert remembered(builder.board) == SCRAMBLED


def test_with_no_answer_the_test_passes_as_if_unasked(building):
    builder = building({})
    builder.board.wait(21_000)
    assert builder.board.pico.console[-1] == "selftest: PASS"


def test_a_builder_who_walks_away_gets_a_fault_and_no_guess(building):
    builder = building(SCRAMBLED)
    builder.press("2B4")
    builder.board.wait(301_000)
    assert "FAULT the displays' wiring was not learnt" in "".join(builder.board.pico.console)
    assert (builder.board.led(), remembered(builder.board)) == ("red", {})


def test_the_lines_wait_go_back_and_outlast_every_key_but_a_held_start(building):
    lines = {"DIGIT_ORDER": "ABCD", "KEYPAD_ROWS": "6 7 8 9"}
    builder = building({"DIGIT_ORDER": "CDAB"}, build="compact", keypad=KEYPAD[::-1], **lines)
    board = builder.board
    builder.answer()
    builder.press("1")
    board.wait(30_000)
    assert builder.read() == ("KEYP.", "AD_R.", "1-1")
    builder.press("#")
    assert builder.read() == ("OWS", "=", "1-2")
    builder.press("***")
    assert builder.read() == ('"CDA.', 'B"', "3-3")
    board.tap(" ".join(KEYS))
    board.hold("SUB", 2500)
    assert board.state == "selftest"
    board.hold("START", 2100)
    assert (board.state, board.rows) == ("ready", ("RDWO", "GO*="))  # The lines still overrule.


@pytest.mark.parametrize("link", ["none", "uart"])
def test_the_link_reads_the_text_from_raw_ram(kitten, link):
    board = kitten(LINK=link, **SCRAMBLED)
    hello = board.ask("hello")
    assert {key: hello[key.lower()] for key in SCRAMBLED} == SCRAMBLED
    assert board.ask("display")["70"] == board.chips["top left"].ram[:10].hex()
    assert segments.read(board.client.segments())["top"] == Builder(board, SCRAMBLED).read()[0]
    assert board.rows[0] == Builder(board, SCRAMBLED).read()[0] == "LEVENSHT"


def test_a_garbled_wiring_from_the_link_is_the_devices_fault(make_board, monkeypatch):
    board = make_board()
    hello = board.ask("hello") | {"segment_order": "1 2 x"}
    monkeypatch.setattr(board.client, "ask", lambda command: hello)
    with pytest.raises(DeviceError, match="garbled"):
        board.client.segments()


def test_a_14_segment_entry_shows_all_that_a_7_segment_one_does(kitten):
    def shown(wiring):
        board = kitten(SHOW_CLOCK="true", TIME_LIMIT=601, STRIKE_LIMIT=1, **wiring)
        seen = []
        for step in ["START", 1500, "1", "2", "SUB", "START", "CLR"]:
            board.tap(step) if isinstance(step, str) else board.wait(step)
            assert Builder(board, wiring).read()[2] == board.entry.replace(":", ".")
            seen.append(board.entry)
        board = kitten(**wiring)
        board.unplug("top right")
        board.wait(1000)
        return [*seen, board.entry, kitten(SEED="x", **wiring).entry]

    expected = ["10:01", "10:00", "1", "12", "18", "10:01", "10:01", "E 71", "E"]
    assert shown(SCRAMBLED) == shown({}) == expected
    board = kitten(SHOW_CLOCK="true", **SCRAMBLED)
    board.tap("START")
    assert board.segments()["entry"] == font.row_masks(" 5.00")[:4]


def test_a_missing_14_segment_entry_is_not_called_7_segment(make_board):
    board = make_board(ENTRY_DISPLAY="14-segment")
    board.unplug("entry")
    board.wait(1000)
    assert "display 0x74 (entry) does not answer" in board.ask("status")["fault"]


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        ("DIGIT_ORDER", "ABCC", "'ABCC' must have each of A, B, C and D once"),
        ("DIGIT_ORDER", "ABC", "'ABC' must have"),
        ("DIGIT_ORDER", "ABCDA", "'ABCDA' must have"),
        ("DIGIT_ORDER", "3412", "'3412' must have"),
        ("DIGIT_ORDER", "", "'' must have"),
        ("SEGMENT_ORDER", "0 1 2", "'0 1 2' must be 15 numbers, not 3"),
        ("SEGMENT_ORDER", STOCK["SEGMENT_ORDER"] + " 15", "must be 15 numbers, not 16"),
        ("SEGMENT_ORDER", STOCK["SEGMENT_ORDER"].replace("14", "16"), "'16' is not a whole number"),
        (
            "SEGMENT_ORDER",
            STOCK["SEGMENT_ORDER"].replace("14", "07"),
            "'7' is there more than once",
        ),
        ("SEGMENT_ORDER", STOCK["SEGMENT_ORDER"].replace("10", "A"), "'A' is not a whole number"),
        ("ENTRY_DISPLAY", "16-segment", "'16-segment' is not one of 7-segment, 14-segment"),
    ],
)
def test_a_bad_value_is_named(make_board, key, text, cause):
    board = make_board(**{key: text})
    status = board.ask("status")
    assert (status["state"], board.rows[0], board.entry) == ("error", key[:8], "E")
    assert status["fault"].startswith(key) and cause in status["fault"]


def test_values_may_be_typed_loosely():
    text = b"digit_order = b c d a\r\nEntry_Display='14-SEGMENT'\r\n"
    text += b"segment_order = 15,3, 00 9  1 12 4 7 2 14 5 11 6 13 8\r\n"
    settings = read_settings(text)
    assert (settings.problem, settings.rewired) == (None, SCRAMBLED)


def test_the_defaults_are_adafruits_wiring():
    for role, wiring in rewiring.wirings(STOCK).items():
        assert wiring._replace(bits=range(0)) == pins.WIRINGS[role]._replace(bits=range(0))
        assert list(wiring.bits) == list(pins.WIRINGS[role].bits)
