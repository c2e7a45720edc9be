"""The wiring that the module remembers, through replugs, settings, damage and power cuts."""

import zlib
from pathlib import Path
from random import Random

import pytest
from builder import STOCK, Builder, random_wiring

from levmod import pins
from levmod.core.keys import LEGENDS
from levmod.settings.journal import Journal
from levmod.settings.reader import read_settings, recall
from levmod_device.link.client import Refusal

KEYPAD = pins.KEYPAD_ROWS + pins.KEYPAD_COLUMNS
MIRRORED = KEYPAD[::-1]
BUDGET = {"DIGIT_ORDER": "CDAB", "ENTRY_DISPLAY": "14-segment"}
SCRAMBLED = BUDGET | {"SEGMENT_ORDER": "15 3 0 9 1 12 4 7 2 14 5 11 6 13 8"}
VERSION_1 = (Path(__file__).parents[1] / "fixtures/wiring-1.bin").read_bytes()  # Of those two.

# Saves a wiring as the self-test does. The new one is the drive's settings.
SAVE = b"""
import microcontroller
from levmod.selftest import remembering
from levmod.settings import settings_file
from levmod.settings.reader import WIRING_KEYS, read_settings, recall
new, settings = read_settings(settings_file.read(open)), read_settings(b"")
recall(settings, microcontroller.nvm)
learnt = {name: new.get(name) for name in WIRING_KEYS}
learnt.update(remembering.keypad_wiring(new.keypad_rows + new.keypad_columns))
print("saving")
remembering.remember(settings, learnt)
"""


def record(text, version=1):
    """As docs/memory.md describes one."""
    data = bytes([version]) + text.ljust(187)
    return data + zlib.crc32(data).to_bytes(4, "little")


def as_settings(wiring, keypad):
    rows, columns = (" ".join(f"GP{pin}" for pin in half) for half in (keypad[:4], keypad[4:]))
    return wiring | {"KEYPAD_ROWS": rows, "KEYPAD_COLUMNS": columns}


def recalled(nvm):
    settings = read_settings(b"")
    recall(settings, nvm)
    return STOCK | settings.rewired, settings.keypad_rows + settings.keypad_columns


def remembered(board):
    fields = board.ask("hello").items()
    return {key[11:].upper(): text for key, text in fields if key.startswith("remembered_")}


def said(board):
    return "\n".join(board.pico.console)


def plays(board, wiring):
    board.tap("START 1 8")
    shown = Builder(board, wiring).read()
    board.tap("SUB")
    return (shown[0][:4], shown[1][:4], shown[2], board.state) == ("SITT", "KITT", "18", "solved")


@pytest.fixture
def module(kitten):
    """Without power. By default its parts are the fixture's, and so is its memory."""

    def make(memory=VERSION_1, rewired=SCRAMBLED, keypad=MIRRORED, **options):
        board = kitten(rewired=rewired, keypad=keypad, boot=False, **options)
        board.pico.nvm.data[: len(memory)] = memory
        return board

    return make


def take_test(board, wiring):
    builder = Builder(board, wiring)
    builder.start()
    return builder.answer()


@pytest.mark.parametrize("link", ["none", "uart"])
def test_what_is_learnt_is_in_force_at_once_and_after_a_replug(module, link):
    board = module(b"", BUDGET, build="compact", LINK=link)
    assert take_test(board, BUDGET) == "PASS"
    board.tap("1")
    for _ in range(2):
        assert remembered(board) == as_settings(BUDGET, MIRRORED)
        assert board.ask("hello")["digit_order"] == "CDAB"
        assert link != "none" or plays(board, BUDGET)
        board.tap("7")
        assert board.ask("status")["key"] == "7"
        board.boot()
    assert (board.pico.nvm.erases, board.pico.nvm.programs) == (0, 1)


def test_version_1_is_read_and_a_test_that_agrees_writes_nothing(module):
    board = module()
    assert take_test(board, SCRAMBLED) == "PASS"
    assert 'selftest: remembered: DIGIT_ORDER is "CDAB"' in said(board)
    board.tap("1")
    assert plays(board, SCRAMBLED)
    assert board.pico.nvm.programs == 0


def test_the_record_is_written_as_documented(module):
    board = module(b"", BUDGET, KEYPAD)
    take_test(board, BUDGET)
    written = record(b"DIGIT_ORDER=CDAB\nENTRY_DISPLAY=14-segment\n")
    assert board.pico.nvm.data == written.ljust(4096, b"\xff")


def test_a_stock_module_writes_nothing(module):
    board = module(b"", {}, KEYPAD)
    assert take_test(board, {}) == "PASS"
    assert board.pico.nvm.programs == 0


def test_a_pico_moved_to_stock_parts_learns_them_and_keeps_its_journal(module):
    board = module(rewired={}, keypad=KEYPAD)
    board.pico.nvm.data[192:200] = b"\x01abc" + zlib.crc32(b"\x01abc").to_bytes(4, "little")
    assert take_test(board, {}) == "PASS"
    board.tap("1")
    assert (remembered(board), plays(board, {})) == ({}, True)
    assert Journal(board.pico.nvm, 1, 3).read() == b"abc"


def test_lines_that_prove_right_are_remembered_too_and_can_then_be_lost(module):
    board = module(b"", **as_settings(SCRAMBLED, MIRRORED))
    assert take_test(board, SCRAMBLED) == "PASS"
    assert recalled(board.pico.nvm) == (SCRAMBLED, MIRRORED)


def test_displays_that_nobody_vouched_for_stay_as_remembered(module):
    board = module(keypad=KEYPAD, DIGIT_ORDER="DCBA")
    Builder(board, SCRAMBLED).start()
    board.wait(21_000)
    assert remembered(board) == SCRAMBLED


def test_a_key_left_out_saves_no_keypad(module):
    board = module(b"", {}, KEYPAD)
    board.boot()
    board.ask("selftest")
    while board.led() != "amber":
        board.wait(500)
    Builder(board, {}).press(LEGENDS[1:])
    board.wait(11_000)
    assert (board.rows[0], remembered(board)) == ("FAIL", {})


def test_a_test_that_is_broken_off_changes_nothing(module):
    board = module(rewired={}, keypad=KEYPAD)
    builder = Builder(board, {})
    builder.start()
    builder.press("2A1234")
    board.ask("reset")
    assert board.ask("hello")["digit_order"] == "CDAB"
    assert board.pico.nvm.programs == 0


def test_a_line_overrules_only_its_own_key_and_the_test_says_so(module):
    wiring = SCRAMBLED | {"DIGIT_ORDER": "ABCD"}
    board = module(rewired=wiring, DIGIT_ORDER="ABCD")
    board.boot()
    assert plays(board, wiring)
    assert remembered(board) == as_settings(SCRAMBLED, MIRRORED)
    assert take_test(board, wiring) == "PASS"
    assert 'remembered, but overruled by settings.toml: DIGIT_ORDER is "CDAB"' in said(board)
    assert said(board).count("overruled") == 1
    assert "DIGIT_ORDER" not in remembered(board)


@pytest.mark.parametrize("line", [{"KEYPAD_ROWS": "6 7 8 9"}, {"KEYPAD_COLUMNS": "10 11 12 13"}])
def test_either_line_of_the_keypad_overrules_both(module, line):
    board = module(keypad=KEYPAD, **line)
    board.boot()
    assert plays(board, SCRAMBLED)


def test_a_wrong_line_fails_the_test_and_deleting_it_is_the_cure(module):
    board = module(b"", BUDGET, DIGIT_ORDER="ABCD")
    assert take_test(board, BUDGET) == "FAIL"
    assert "settings.toml overrules what the test has learnt; delete DIGIT_ORDER from" in said(
        board
    )
    settings = board.pico.drive.get("settings.toml").replace(b"DIGIT_ORDER", b"# DIGIT_ORDER")
    board.pico.save("settings.toml", settings)
    board.hold("START", 2100)
    board.wait(2000)
    assert plays(board, BUDGET)


def test_a_keypad_on_other_pins_needs_its_lines_and_is_not_remembered(module):
    keypad = (16, 17, 18, 19, 10, 11, 12, 13)
    board = module(b"", {}, keypad[::-1], KEYPAD_ROWS="16 17 18 19")
    assert take_test(board, {}) == "FAIL"
    assert "has learnt; put these lines in it" in said(board)
    assert 'KEYPAD_COLUMNS = "GP19 GP18 GP17 GP16"' in said(board)
    assert board.pico.nvm.programs == 0


def test_a_bad_setting_is_legible_on_remembered_displays(module):
    board = module(DIGIT_ORDER="ABCC")
    board.boot()
    assert Builder(board, SCRAMBLED).read()[0] == "DIGIT_OR"


def test_a_memory_that_keeps_nothing_fails_the_test_and_gives_the_lines(module, monkeypatch):
    board = module(b"", BUDGET, KEYPAD)
    monkeypatch.setattr(board.pico.nvm, "_move", lambda *_: None)
    assert take_test(board, BUDGET) == "FAIL"
    assert "FAULT the memory did not keep the wiring" in said(board)
    assert 'selftest: DIGIT_ORDER = "CDAB"' in said(board)


@pytest.mark.parametrize(
    ("key", "ms", "forgets"), [("DEL", 2100, True), ("DEL", 1500, False), ("5", 2100, False)]
)
def test_only_holding_d_at_the_verdict_forgets(module, key, ms, forgets):
    board = module()
    take_test(board, SCRAMBLED)
    board.hold(key, ms)
    board.wait(100)
    assert (Builder(board, SCRAMBLED).read()[0] == "DONE") == forgets
    board.wait(4100)
    assert board.state == "ready"
    for _ in range(2):
        board.tap("1")
        assert board.ask("status")["key"] == ("DEL" if forgets else "1")
        assert (remembered(board) == {}) == forgets
        board.boot()


def test_the_link_forgets_only_when_told_in_full_and_between_rounds(module):
    board = module(rewired={}, keypad=KEYPAD)
    board.boot()
    with pytest.raises(Refusal, match="wiring"):
        board.ask("forget")
    board.ask("start")
    with pytest.raises(Refusal, match="a round is in play"):
        board.ask("forget wiring")
    board.ask("reset")
    assert remembered(board)
    board.ask("forget wiring")
    board.ask("forget wiring")
    board.wait(200)
    assert board.rows[1] == "PRESS *"
    assert plays(board, {})
    assert (board.pico.nvm.data, board.pico.nvm.erases) == (b"\xff" * 4096, 1)


@pytest.mark.parametrize(
    "memory",
    [
        bytes(4096),
        record(b"DIGIT_ORDER=CDAB\n", version=2),
        record(b"DIGIT_ORDER=CDAA\nENTRY_DISPLAY=14-segment\n"),
        record(b"KEYPAD_ROWS=GP4 GP5 GP14 GP15\n"),
        record(b"KEYPAD_ROWS=GP10 GP11 GP12 GP13\n"),
        record(b"DIGIT_ORDER=\xff\xfe\n"),
        record(b"LINK=uart\nREWARD=1\n"),
    ],
    ids=["zeros", "version 2", "bad order", "others' pins", "pins twice", "not text", "other keys"],
)
def test_a_record_that_makes_no_sense_reads_as_none(module, memory):
    board = module(memory, {}, KEYPAD)
    board.boot()
    assert (remembered(board), board.ask("hello")["link"], plays(board, {})) == ({}, "none", True)


def test_any_one_bit_changed_reads_as_none():
    assert recalled(VERSION_1) == (SCRAMBLED, MIRRORED)
    for bit in range(8 * len(VERSION_1)):
        damaged = bytearray(VERSION_1)
        damaged[bit // 8] ^= 1 << bit % 8
        assert recalled(damaged) == (STOCK, KEYPAD), bit


@pytest.mark.soak
def test_random_bytes_give_the_stock_wiring_and_can_be_written_over(module, soak):
    for seed in range(soak(6, 1000)):
        rng = Random(seed)
        memory = (VERSION_1[: rng.randrange(188) * (seed % 2)] + rng.randbytes(4096))[:4096]
        board = module(memory, {}, KEYPAD)
        board.boot()
        assert plays(board, {}), seed
        board.power_off()
    board = module(memory, BUDGET)
    assert take_test(board, BUDGET) == "PASS"
    assert recalled(board.pico.nvm) == (STOCK | BUDGET, MIRRORED)


@pytest.mark.soak
def test_a_power_cut_in_a_save_leaves_the_old_wiring_the_new_or_none(make_board, module, soak):
    outcomes = []
    for seed in range(soak(20, 1000)):
        rng = Random(seed)
        new = random_wiring(rng), tuple(rng.sample(KEYPAD, 8))
        board = make_board(files={"code.py": SAVE}, boot=False, seed=seed, **as_settings(*new))
        known = {"none": (STOCK, KEYPAD), "new": new}
        if seed % 4:
            board.pico.nvm.data[:192] = VERSION_1
            known["old"] = SCRAMBLED, MIRRORED
        # The record changes most as an erase begins, and as the first page is programmed.
        span = [(0, 0.05), (0, 52), (44.9, 45.6)][seed % 3] if seed % 4 else (0, 0.5)
        began = []
        board.pico.on_console = lambda line, board=board, began=began: began.append(board.ms)
        board.power_on()
        while not began:
            board.wait(0.01 if board.pico.runs else 1)
        assert board.ms - began[0] < 0.011
        board.wait(max(0, began[0] + rng.uniform(*span) - board.ms))
        board.power_off()
        assert not board.pico.crash

        found = recalled(board.pico.nvm)
        assert found in known.values(), seed
        outcomes += [name for name in known if known[name] == found]
        board = module(board.pico.nvm.data, *found)
        board.boot()
        assert plays(board, found[0]), seed
        board.power_off()
    print({name: outcomes.count(name) for name in set(outcomes)})
    assert set(outcomes) == {"old", "new", "none"}
