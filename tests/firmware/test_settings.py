import json
import re
import tomllib
from itertools import permutations
from random import Random

import pytest

from levmod.settings.keys import table
from levmod.settings.reader import read_settings
from levmod_device import image

SHIPPED = image.files()["settings.toml"].decode()
UNCOMMENTED = re.sub(r"(?m)^# (?=[A-Z_]+ = )", "", SHIPPED)
CLEAN = 'EDGEWORK = "2B 1H // KT4NE8"\nTIME_LIMIT = 90\nSOUND = false\n'

MISTAKES = [
    ('WORDS = "CAT KITTEN"', "WORDS", "'CAT' has 3 letters"),
    ('WORDS = "K1TTEN SITTING"', "WORDS", "'K1TTEN' must use only the letters"),
    ('WORDS = "KITTEN"', "WORDS", "'KITTEN' must be two words"),
    ('EDGEWORK = "2B FROG KT4NE8"', "EDGEWORK", "'FROG' is no battery count"),
    ('EDGEWORK = "2B KT4NE8', "EDGEWORK", "lacks its closing quote"),
    ("EDGEWORK = \u201c2B KT4NE8\u201d", "EDGEWORK", "curly quotes"),
    ('EDGEWORK = "2B KT4NE8\u201d', "EDGEWORK", "curly quotes"),
    ('GAME = "verbal" easy', "GAME", "goes on after its closing quote"),
    ("GAME =", "GAME", "has no value"),
    ('EDGEWROK = "KT4NE8"', "EDGEWROK", "'EDGEWROK' is not a known setting"),
    ("TIME_LIMIT = 5:00", "TIME_LIMIT", "'5:00' is not a whole number from 0 to 5999"),
    ("BRIGHTNESS = 17", "BRIGHTNESS", "'17' is not a whole number from 1 to 16"),
    ("SOUND = loud", "SOUND", "'loud' is not one of true"),
    ("SEED = 1\nseed = 2", "SEED", "set a second time (line 2)"),
    ("[levmod]", "SETTINGS", "starts a section"),
    ("SOUND: false", "SETTINGS", "the line is not KEY = value (line 1)"),
    ("PIN_RED = GP30", "PIN_RED", "'GP30' is not a pin"),
    ("PIN_RED = GP6", "PIN_RED", "'GP6' is already used by KEYPAD_ROWS"),
    ("PIN_SDA = GP2", "PIN_SDA", "not the SDA and SCL of one I2C port"),
    ('KEYPAD_ROWS = "6 7 8"', "KEYPAD_ROWS", "must be four pins"),
    ("LINK = wires", "EDGEWORK", "must be set with LINK"),
    ("LINK = uart\nPIN_TX = GP2", "PIN_TX", "not the TX and RX of one UART"),
    ("WORD_FILE = nope.txt", "WORD_FILE", "'nope.txt' is not a file on the drive"),
    ("WORD_FILE = short.txt", "WORD_FILE", "line 3: 'ox' has 2 letters"),
    ("WORD_FILE = same.txt", "WORD_FILE", "needs two different words"),
    ("WORD_FILE = many.txt", "WORD_FILE", "over 5000 entries"),
    ("WORD_FILE = wide.txt", "WORD_FILE", "put one entry a line"),
    ("WORD_FILE = mac.txt", "WORD_FILE", "lines end with a bare CR"),
    ("WORD_FILE = utf16.txt", "WORD_FILE", "save it as UTF-8"),
    ("WORD_FILE = notepad.txt", "WORD_FILE", "save it as UTF-8"),
    ("WORD_FILE = no-bom.txt", "WORD_FILE", "save it as UTF-8"),
    ("DECK_FILE = notepad.txt", "DECK_FILE", "save it as UTF-8"),
    ("WORD_FILE = mac-title.txt", "WORD_FILE", "lines end with a bare CR"),
    ("WORD_FILE = hidden.txt", "WORD_FILE", "line 2: 'mit(U+200B)ten' must use only"),
    ("WORD_FILE = ../same.txt", "WORD_FILE", "'../same.txt' is outside the drive"),
    ("\u200bSEED = 1", "(U+200B)SEED", "'(U+200B)SEED' is not a known setting"),
    ('EDGEWORK = "' + "FRK " * 12 + 'KT4NE8"\u200b', "EDGEWORK", "quote, with '(U+200B)'"),
    ("GAME = ver\u00adbal", "GAME", "'ver(U+00AD)bal' is not one of"),
    ("LINK = \u212atane-hw", "LINK", "is not one of"),
    ("WORDS = " + "ab " * 5000, "SETTINGS", "the line is over 1000 bytes (line 1)"),
    ("DECK_FILE = ungraded.txt", "DECK_FILE", "line 1: 'TO GO OUT 21 81 102' is not a grade"),
    ("DECK_FILE = sum.txt", "DECK_FILE", "'21 + 31' is not 104"),
    ("DECK_FILE = twice.txt", "DECK_FILE", "one digit of its own"),
    ("#" * 20_000, "SETTINGS", "over 16384 bytes"),
]
FILES = {
    "short.txt": b"kitten\n\nox\n",
    "same.txt": b"kitten\nKITTEN\n",
    "many.txt": b"kitten\nmitten\n" * 2501,
    "mac.txt": b"kitten\rmitten\r",
    "wide.txt": b"kitten, " * 50,
    "utf16.txt": "kitten\nmitten\n".encode("utf-16"),
    "notepad.txt": "kitten\r\nmitten\r\n".encode("utf-16"),
    "no-bom.txt": "# Mine\r\nkitten\r\nmitten\r\n".encode("utf-16-le"),
    "mac-title.txt": b"# Mine\rkitten\rmitten\r",
    "hidden.txt": "kitten\nmit\u200bten\n".encode(),
    "ungraded.txt": b"TO GO OUT 21 81 102",
    "sum.txt": b"easy TO GO OUR 21 31 104",
    "twice.txt": b"easy AB CD EF 11 22 33",
}
CASES = pytest.mark.parametrize(
    ("text", "key", "cause"), MISTAKES, ids=[text[:30] for text, _, _ in MISTAKES]
)


@CASES
def test_check_names_the_mistake(levmod, tmp_path, text, key, cause):
    for name, data in (FILES | {"settings.toml": text.encode()}).items():
        (tmp_path / name).write_bytes(data)
    status, out, err = levmod("check", tmp_path / "settings.toml")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith(f"levmod: {key}: ")
    assert cause in err


@CASES
def test_the_board_names_the_mistake_and_will_not_play(make_board, text, key, cause):
    board = make_board(files=FILES | {"settings.toml": text.encode()})
    board.wait(1000)  # The end of a long list is reached after the ready screen.
    assert (board.rows[0], board.led()) == (key[:8], "amber")
    assert any(key in line and cause in line for line in board.pico.console)
    board.tap("START")
    board.wait(20_000)
    assert (board.state, board.pico.runs) == ("error", 1)


@pytest.mark.parametrize("build", ["full", "compact"])
def test_the_whole_message_scrolls_across_the_displays(make_board, build):
    board = make_board(EDGEWORK="2B FROG KT4NE8", build=build, stretch=False)
    width = 8 if build == "full" else 4
    seen = set()
    for _ in range(200):
        board.wait(125)
        seen.add(board.rows[1])
    message = "'FROG' IS NO BATTERY COUNT, INDICATOR OR SIX-CHARACTER SERIAL (LINE 1)"
    assert {message[i : i + width].strip() for i in range(len(message) - width + 1)} <= seen


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.lower().replace(" = ", "="),
        CLEAN.replace('"', "'").replace("\n", "  # why\n\n").replace(" = ", "\t=\u00a0"),
        CLEAN.replace(" ", "\u202f").replace("\n", "\u3000# " + "\u00e9" * 2000 + "\n"),
        'CIRCUITPY_WIFI_SSID = "a \\" b"\nsound = OFF\ntime_limit = "90"\nedgework = kt4ne8 2b 1h',
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(levmod, tmp_path, text):
    results = []
    for data in (CLEAN, text):
        (tmp_path / "settings.toml").write_bytes(data.encode())
        results.append(levmod("check", tmp_path, "--json"))
    assert results[0] == results[1]
    assert json.loads(results[0][1])["settings"].items() >= tomllib.loads(CLEAN).items()


@pytest.mark.parametrize("name", ["./w.txt", ".\\w.txt", "/w.txt", "old/../W.TXT", "w.txt."])
def test_a_list_is_found_by_any_name_that_leads_to_it(levmod, make_board, tmp_path, name):
    files = {"settings.toml": f"WORD_FILE = '{name}'".encode(), "w.txt": b"otter\nbadger\n"}
    for file, data in files.items():
        (tmp_path / file).write_bytes(data)
    assert levmod("check", tmp_path)[0] == 0
    board = make_board(files=files)
    board.tap("START")
    assert set(board.rows) == {"OTTER", "BADGER"}


def test_the_shipped_file_sets_nothing_and_documents_every_key():
    assert SHIPPED.startswith("#")
    assert tomllib.loads(SHIPPED) == {}
    assert set(tomllib.loads(UNCOMMENTED)) == {key.name for key in table()}


def test_the_shipped_examples_are_valid_and_show_the_defaults():
    shown, default = read_settings(UNCOMMENTED.encode()), read_settings(b"")
    assert shown.problem is None
    for name in set(vars(shown)) - {"options", "written", "relay", "reset_code"}:
        assert getattr(shown, name) == getattr(default, name), name
    for name in ("game", "difficulty", "strike_limit", "show_clock", "lockout"):
        assert getattr(shown.options, name) == getattr(default.options, name)
    assert shown.options.seconds() == default.options.seconds()


def test_a_damaged_file_gets_a_one_line_message_and_never_a_crash():
    rng = Random(3)
    lines = [line for line in UNCOMMENTED.splitlines() if line[:1].isupper()]
    named = 0
    for _ in range(2000):
        data = bytearray("\n".join(rng.sample(lines, 4)).encode())
        data[rng.randrange(len(data))] = rng.choice([rng.randrange(256), *b"\"'=#[ 09\n"])
        problem = read_settings(bytes(data)).problem
        named += bool(problem and len(str(problem).splitlines()) == 1)
    assert named > 1000


def test_pins_can_be_moved(kitten):
    board = kitten(
        PIN_SDA="GP2",
        PIN_SCL="3",
        PIN_GREEN="gp17",
        KEYPAD_ROWS="GP13 GP12 GP11 GP10",
        KEYPAD_COLUMNS="9, 8, 7, 6",
    )
    board.tap("START 1 8 SUB")
    assert board.entry == "18"
    assert (board.pico.gpio.driven[17], board.pico.gpio.driven[15]) == (True, None)


@pytest.mark.parametrize(
    ("link", "table", "signals"),
    [("none", "i2cPorts", "SCL SDA"), ("uart", "uartPorts", "TX RX")],
)
def test_the_pin_multiplexer_agrees_with_blinkas(link, table, signals):
    from microcontroller import pin

    allowed = {(a.id, b.id) for _, a, b in getattr(pin, table)}
    free = [0, 1, 2, 3, 16, 17, 18, 19, 20, 21, 26, 27, 28]
    for pair in permutations(free, 2):
        lines = [f"PIN_{signal} = {n}" for signal, n in zip(signals.split(), pair, strict=True)]
        problem = read_settings("\n".join([f"LINK = {link}", *lines]).encode()).problem
        assert (problem is None) == (pair in allowed), pair


def test_a_pin_clash_still_shows_on_displays_that_were_moved(make_board):
    board = make_board(PIN_SDA="GP0", PIN_SCL="GP1", PIN_RED="GP6")
    assert (board.pins["SDA"], board.rows[0]) == (0, "PIN_RED")
