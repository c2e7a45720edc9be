"""The flash image, unchanged, on a second interpreter with CircuitPython 9.2's call depth."""

import json
import re
from contextlib import suppress

import pytest
from wasm_board import MISSING, Crash, WasmBoard
from wasm_rounds import EDGEWORK, KITTEN, PLAYERS, run_selftest, type_in

from levmod import pins
from levmod.core.games import GAME_NAMES
from levmod.core.keys import KEYS
from levmod.core.options import DIFFICULTIES
from levmod.core.problem import Problem
from levmod_device import segments
from levmod_device.drive import Drive
from levmod_device.link.client import Refusal
from levmod_tools.games.catalogue import GUIDES

pytestmark = pytest.mark.skipif(bool(MISSING), reason=MISSING)

WORDS = b"\xef\xbb\xbf# Caf\xc3\xa9 words\r\nscone\r\n\r\n  Muffin  \r\n" + b"".join(
    b"tea%c%c\r\n" % (97 + n // 26, 97 + n % 26) for n in range(70)
)
DECK = b"easy SEND MORE MONEY 9567 1085 10652\r\nHARD to go out 21 81 102\r\n"
OWN_FILES = {"mine.txt": WORDS, "deck.txt": DECK}


def visit_info(board):
    screens = []
    while not screens or screens[-1][0] != "END":
        board.tap("INFO")
        screens.append(board.read()[:2])
        assert len(screens) < 30
    return screens


@pytest.mark.parametrize("build", pins.BUILDS)
def test_a_round_of_levenshtein(build):
    full = build == "full"
    with WasmBoard(build, **KITTEN) as board:
        board.boot().tap("START")
        assert board.read() == (("SITTING", "KITTEN", "") if full else ("SITT.", "KITT.", ""))
        board.tap("PAGE")
        assert board.read() == (("SITTING", "KITTEN", "") if full else ("ING", "EN", ""))
        board.tap("4 2 DEL")
        assert board.read()[2] == "4"
        board.tap("SUB")
        assert (board.high("RED"), board.read()[2]) == (True, "")
        screens = visit_info(board)
        assert screens[1] == ("STRIKES" if full else "STRI.", "1")
        assert {("BATT", "4"), ("LIT", "FRK"), ("PORT", "RJ45")} < set(screens)
        board.tap("7 CLR 1 8 SUB")
        assert (board.high("RED"), board.high("GREEN")) == (False, True)
        assert visit_info(board)[:3] == [("LD", "3"), ("X", "12"), ("Y", "18")]


@pytest.mark.slow
@pytest.mark.parametrize("build", pins.BUILDS)
@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_seeded_round_looks_as_it_does_on_cpython(make_board, game, build):
    settings = {"GAME": game, "SEED": 4_000_000_000, "TIME_LIMIT": 0}
    desktop = make_board(build=build, **settings)
    options, lists = desktop.pico.drive.load()
    keys = ["START", *["PAGE"] * 4, "1", "PAGE", "CLR", "SUB", *["INFO"] * 5]
    for answer in GUIDES[game].answers(*options.options.deal(settings["SEED"], lists)):
        keys += [*str(answer), "SUB", "rest"]
    keys += ["INFO"] * 4
    with WasmBoard(build, **settings) as board:
        board.boot()
        for key in keys:
            for each in (board, desktop):
                each.wait(1600) if key == "rest" else each.tap(key)
            assert board.read() == tuple(desktop.read().values()), key
        status = board.usb.ask("status")
    assert (status["state"], status["strikes"]) == ("solved", "1")


@pytest.mark.slow
def test_the_clock_runs_out_across_the_tick_wrap():
    with WasmBoard(pass_ms=50, TIME_LIMIT=70, SHOW_CLOCK="true", **KITTEN) as board:
        board.boot().tap("START")
        board.wait(67_500)
        assert board.read()[2] == "0:03"
        board.wait(3000)
        assert board.read() == ("BOOM", "ANSWER", "18")


def test_the_usb_link():
    with WasmBoard() as board:
        usb = board.boot().usb
        assert "selftest" in usb.ask("help")["commands"].split()
        board.usb.wire.write(b"\xff\xfe\n" + b"x" * 2000 + b"\n" + "caf\u00e9\n".encode())
        usb.listen(400)
        usb.ask("set WORDS sitting kitten")
        usb.ask(f"set edgework = {EDGEWORK}")
        assert usb.ask("start") == {"round": "1"}
        assert usb.ask("puzzle")["edgework"] == EDGEWORK
        for key in ("SUB", "1", "8", "SUB"):
            usb.ask(f"press {key}")
        usb.listen(50)
        assert [name for name, _ in usb.events] == ["strike", "solve"]
        assert usb.segments()[pins.ENTRY] == [0, 0, 0x06, 0x7F, 0]


@pytest.mark.parametrize("link", pins.LINK_SIGNALS)
def test_a_round_under_each_link(link):
    with WasmBoard(LINK=link, **KITTEN) as board:
        assert PLAYERS[link](board.boot()).play_round() == (1, True)


@pytest.mark.slow
@pytest.mark.parametrize("link", pins.LINK_SIGNALS)
def test_an_operator_and_a_reward_under_each_link(link):
    with WasmBoard(LINK=link, REWARD="lock 4711", PUZZLES=2, **KITTEN) as board:
        PLAYERS[link](board.boot()).begin()
        type_in(board, 18)
        assert board.usb.ask("hint") == {"hint": "LD IS 3"}
        with pytest.raises(Refusal, match="cannot draw '\u00e9'"):
            board.usb.ask("show caf\u00e9")
        board.usb.ask("solve")
        board.wait(50)
        assert board.read()[:2] == ("LOCK", "4711")


def test_own_words_and_deck():
    with WasmBoard(files=OWN_FILES, WORD_FILE="mine.txt", DECK_FILE="deck.txt") as board:
        board.boot().tap("START")
        assert all(word.lower().encode() in WORDS.lower() for word in board.read()[:2])
        assert all(len(word) >= 5 for word in board.read()[:2])
        board.hold("START", 2100)
        board.tap("PAGE 3 START")
        assert board.read() == ("TO", "+GO", "")
        letters = board.usb.ask("puzzle")["ask"]
        type_in(board, "".join({"T": "2", "O": "1", "G": "8", "U": "0"}[c] for c in letters))
        assert board.high("GREEN")


@pytest.mark.slow
@pytest.mark.parametrize(
    "files",
    [
        {"settings.toml": b'EDGEWORK = "2B [Serail] AB1CD2"'},
        {"settings.toml": "WORDS = \u201cSITTING KITTEN\u201d".encode()},
        {"settings.toml": 'WORDS = "STRA\u00dfE KITTEN"'.encode()},
        {"settings.toml": "SOUND = true".encode("utf-16")},
        {"settings.toml": b"PIN_RED = 4"},
        {"settings.toml": b'WORD_FILE = "gone.txt"'},
        {"settings.toml": b'WORD_FILE = "mine.txt"', "mine.txt": b"tea\n"},
        {"settings.toml": b'DECK_FILE = "deck.txt"', "deck.txt": DECK.replace(b"easy", b"ezy")},
    ],
    ids=lambda files: files["settings.toml"][:20].decode("ascii", "ignore").replace("\0", ""),
)
def test_a_bad_setting_is_named_as_on_cpython(files):
    with pytest.raises(Problem) as expected:
        Drive(files).load()
    with WasmBoard(files=files) as board:
        board.boot().tap("START")
        assert f"levmod: {expected.value}" in board.console
        assert board.read()[::2] == (expected.value.subject[:8], "E")


def test_a_display_that_goes_and_comes_back():
    with WasmBoard(**KITTEN) as board:
        board.boot().tap("START 1")
        chip = board.chips.pop("bottom left")
        board.wait(1000)
        assert board.read() == ("NO 0X72", "NO72", "1")
        chip.power_on(b"\xaa" * 16)
        board.chips["bottom left"] = chip
        board.wait(1000)
        assert board.read() == ("SITTING", "KITTEN", "1")


def test_the_selftest_from_a_key_held_at_power_on():
    with WasmBoard(pass_ms=5) as board:
        board.held.add("5")
        board.boot().held.clear()
        assert run_selftest(board, KEYS)[-1] == "PASS"


def test_the_selftest_mends_a_transposed_keypad():
    with WasmBoard(pass_ms=5) as board:
        board.boot().usb.ask("selftest")
        assert run_selftest(board, [KEYS[i % 4 * 4 + i // 4] for i in range(16)])[-1] == "PASS"
        hello = board.usb.ask("hello")
        assert hello["remembered_keypad_rows"] == "GP10 GP11 GP12 GP13"
        assert hello["remembered_keypad_columns"] == "GP6 GP7 GP8 GP9"
        board.tap("1 2")
        assert board.usb.ask("status")["key"] == "4"


def test_the_selftest_learns_other_displays_and_shows_the_line_that_overrules_them():
    with WasmBoard(pass_ms=5, DIGIT_ORDER="ABCD") as board:
        board.boot().usb.ask("selftest")
        while board.read()[0] != "KEY":
            board.wait(500)
        board.tap(" ".join(KEYS))
        board.tap("2 PAGE 3 4 1 2 2")
        board.tap("SUB 0 1 2 3 4 5 6 7 8 9 INFO PAGE CLR DEL START 1 5")
        board.usb.listen(200)
        assert list(board.usb.log)[-2:] == ['DIGIT_ORDER = "CDAB"', "FAIL"]
        hello = board.usb.ask("hello")
        assert hello["remembered_entry_display"] == "14-segment"
        assert hello["remembered_segment_order"] == "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15"
        shown = segments.read(board.usb.segments())
        assert shown == {"top": "DIGIT_OR.", "bottom": "DER =", "entry": "1-1"}
        board.hold("START", 2100)
        assert board.usb.ask("status")["state"] == "ready"
        board.usb.ask("forget wiring")
        board.wait(100)  # Each chip is set up afresh, one transfer a pass.
        assert board.read()[:2] == ("LEVENSHT", "PRESS *")


DEALER = """
import json
from levmod.settings import settings_file
from levmod.settings.reader import read_settings
from levmod.settings.keys import choose
from levmod.settings.lists import Lists
options = read_settings(settings_file.read(open)).options
choose(options, "GAME", "%s")
choose(options, "DIFFICULTY", "%s")
lists = Lists(open)
lists.index(options)
for seed in list(range(150)) + [2**30 - 1, 2**30, 2**31, 2**32 - 1]:
    puzzle, edgework = options.deal(seed, lists)
    print(json.dumps([str(edgework), puzzle.pages, puzzle.working, puzzle.answer]))
"""


@pytest.mark.parametrize("own_files", [False, True])
def test_deals_are_the_same_as_on_cpython(own_files):
    settings = {"WORD_FILE": "mine.txt", "DECK_FILE": "deck.txt"} if own_files else {}
    with WasmBoard(files=OWN_FILES, **settings) as board:
        for game in GAME_NAMES:
            for difficulty in DIFFICULTIES:
                program = DEALER % (game, difficulty)
                expected = []
                exec(program, {"open": Drive(board.files).open, "print": expected.append})
                assert len(set(expected)) == 154
                assert list(map(json.loads, board.run(program))) == list(map(json.loads, expected))


def test_firmware_that_calls_too_deep_is_caught():
    code = b"from levmod.main import main\nf = lambda n: f(n - 1) if n else main()\nf(20)"
    with WasmBoard(files={"code.py": code}) as board, pytest.raises(Crash, match="pystack"):
        board.boot()


def test_what_the_board_lacks_cannot_be_imported_from_this_ports_library():
    with WasmBoard() as board, pytest.raises(Crash, match="no module named 'itertools'"):
        board.run("import itertools")


def test_every_file_of_the_image_can_be_imported():
    with WasmBoard() as board:
        paths = [path for path in board.files if path.startswith("lib/") and path.endswith(".py")]
        names = [path[4:-3].removesuffix("/__init__").replace("/", ".") for path in paths]
        assert board.run("\n".join(f"import {name}" for name in names) + "\nprint('all')") == [
            "all"
        ]


def test_a_can_chip_that_lost_power_is_set_up_again():
    with WasmBoard(LINK="ktane-hw", **KITTEN) as board:
        board.boot().can.reset()
        board.wait(1500)
        assert PLAYERS["ktane-hw"](board).play_round() == (1, True)


BAD_LISTS = {
    "plain": ("WORD_FILE", b"otter\nstoat\n" * 150, b"ba\xe2\x80\x8bd\n"),
    "graded": (
        "WORD_FILE",
        b"format 2\notter\nstoat\n" + b"easy OTTER OUTER\n" * 300,
        b"normal OTTER BAD\n",
    ),
    "deck": ("DECK_FILE", DECK * 150, b"normal SE\xe2\x80\x8bND MORE MONEY 9567 1085 10652\n"),
}


@pytest.mark.slow
@pytest.mark.parametrize("kind", BAD_LISTS)
@pytest.mark.parametrize("way", ["press START", "start", "wires", "uart", "ktane-hw"])
def test_every_way_to_deal_a_bad_line_fits_the_call_stack(kind, way):
    key, good, bad = BAD_LISTS[kind]
    settings = {key: "mine.txt", "LINK": way if way in PLAYERS else "none", "EDGEWORK": EDGEWORK}
    game = "verbal" if kind == "deck" else "levenshtein"
    with WasmBoard(files={"mine.txt": good + bad * 900}, GAME=game, SEED=2, **settings) as board:
        board.boot()
        with suppress(Refusal):
            PLAYERS[way](board).begin() if way in PLAYERS else board.usb.ask(way)
        line = re.search(r"line (\d+): ", board.usb.ask("status")["fault"])
        assert int(line[1]) > good.count(b"\n") + 1  # So a deal met it, and not the check.


def test_a_card_and_own_words_dealt_by_a_key_from_the_link_fit_the_call_stack():
    with WasmBoard(files=OWN_FILES, WORD_FILE="mine.txt", CARDS=5) as board:
        board.boot().usb.ask("press START")
        assert board.usb.ask("puzzle")["card"] != "0"
