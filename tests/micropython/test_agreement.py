"""`levmod check` and the firmware on MicroPython give one verdict on the same bytes."""

import json
import re
import unicodedata
from random import Random

import pytest
from wasm_board import MISSING, WasmBoard

from levmod.core.problem import visible
from levmod_device import image

pytestmark = pytest.mark.skipif(bool(MISSING), reason=MISSING)

EXAMPLES = re.findall(rb"(?m)^# ([A-Z_]+ = .*)", image.files()["settings.toml"])
SETTINGS = [line for line in EXAMPLES if b"_FILE" not in line]
WORDS = [b"otter", b"Badger  # striped", b"", b"# Animals", b"  STOAT", b"kiwi"]
DECK = [b"easy SEND MORE MONEY 9567 1085 10652", b"# Sums", b"", b"HARD to go out 21 81 102"]

BLANKS = [chr(code) for code in range(0x3001) if chr(code).isspace()]
INVISIBLE = "\u200b\u200d\u00ad\ufeff\u2060\x00\x7f"
CHANGE_CASE_ODDLY = "\u017f\u0131\u212a\u00df\ufb01\u0130"
ODD_TEXT = [*BLANKS, *INVISIBLE, *CHANGE_CASE_ODDLY, *"\u0661\u00b2\u201c\U0001f4a3#=\"'[./"]
# Cut short, overlong, a surrogate, past the last code point, and Latin-1.
ODD_BYTES = (
    b"\xc3 \xc0\xa0 \xe0\x80\xa0 \xed\xa0\x80 \xf0\x80\x80\x80 \xf4\x90\x80\x80 \xe9".split()
)
ODDITIES = [*(text.encode() for text in ODD_TEXT), *ODD_BYTES]
LOOK_ALIKES = {b"S": "\u017f", b"I": "\u0131", b"i": "\u0131", b"k": "\u212a", b"1": "\u0661"}

READER = """
import json
from levmod.settings import settings_file
from levmod.settings.reader import read_settings
from levmod.settings.lists import Lists
from levmod.core.problem import Problem
for case in range(%d):
    opener = lambda path, mode: open("/%%d%%s" %% (case, path), mode)
    settings = read_settings(settings_file.read(opener))
    lists = Lists(opener)
    try:
        lists.index(settings.options)
        list(lists.check())
    except Problem as problem:
        settings.problem = settings.problem or problem
    options = settings.options
    print(json.dumps([
        str(settings.problem or ""), options.difficulty, str(options.edgework), options.seed,
        settings.link, settings.brightness, "GP%%d" %% settings.pins["RED"],
    ]))
"""


def as_saved(lines, rng):
    """The lines with a few oddities in them, saved in one of the ways that editors do."""
    data = rng.choice([b"\n", b"\n", b"\r\n", b"\r\n", b"\r"]).join(lines) + rng.choice(
        [b"", b"\n"]
    )
    for _ in range(rng.choice([0, 1, 1, 2])):
        kind = rng.random()
        if kind < 0.4:
            data = data.replace(b" ", rng.choice(BLANKS).encode(), rng.randint(1, 3))
        elif kind < 0.55:
            letter = rng.choice(list(LOOK_ALIKES))
            data = data.replace(letter, LOOK_ALIKES[letter].encode(), 1)
        else:
            at = rng.randint(0, len(data))
            data = data[:at] + rng.choice(ODDITIES) + data[at:]
    if rng.random() < 0.03:
        return data.decode("latin-1").encode(rng.choice(["utf-16", "utf-16-le", "utf-16-be"]))
    return rng.choice([b"", b"\xef\xbb\xbf"]) + data


def drive(rng):
    kind = rng.choice(["settings", "settings", "words", "deck"])
    if kind == "settings":
        return {"settings.toml": as_saved(rng.sample(SETTINGS, 4), rng)}
    key, lines = ("WORD_FILE", WORDS) if kind == "words" else ("DECK_FILE", DECK)
    mine = as_saved(rng.choices(lines, k=rng.choice([3, 40])), rng)
    return {"settings.toml": f'{key} = "./mine.txt"'.encode(), "mine.txt": mine}


@pytest.mark.soak
def test_both_accept_or_refuse_with_the_same_words(levmod, tmp_path, soak):
    rng = Random(10)
    drives = [drive(rng) for _ in range(soak(100, 1000))]
    files = {f"{n}/{name}": data for n, each in enumerate(drives) for name, data in each.items()}
    with WasmBoard(files=files) as board:
        verdicts = [json.loads(line) for line in board.run(READER % len(drives))]
    for each, (problem, *values) in zip(drives, verdicts, strict=True):
        for name, data in each.items():
            (tmp_path / name).write_bytes(data)
        status, out, err = levmod("check", tmp_path, "--json")
        if problem:
            assert (status, err) == (2, f"levmod: {problem}\n"), each
        else:
            read = json.loads(out)["settings"]
            read["EDGEWORK"] = str(read["EDGEWORK"])
            keys = ("DIFFICULTY", "EDGEWORK", "SEED", "LINK", "BRIGHTNESS", "PIN_RED")
            assert [read[key] for key in keys] == values, each
    assert 0.3 < sum(bool(problem) for problem, *_ in verdicts) / len(drives) < 0.7


def test_no_blank_control_or_common_format_character_is_left_invisible():
    marks = "\u00ad\u061c\u180e\u200b\u200e\u202e\u2060\u2066\ufeff\ufff9\U000e0041"
    hidden = [c for c in map(chr, range(0x3001)) if unicodedata.category(c)[0] == "Z" or c < " "]
    for character in {*hidden, *marks} - {" "}:
        assert visible(f"a{character}b") == f"a(U+{ord(character):04X})b"
    assert visible("\u00c4 \u00df\u0416\u732b\u201c") == "\u00c4 \u00df\u0416\u732b\u201c"


@pytest.mark.slow
@pytest.mark.parametrize("form", ["%s=1\n", "WORDS=%s\n", "%s\n"])
def test_thousands_of_different_characters_leave_nothing_on_the_heap(form):
    def held(characters):
        data = "".join(form % c for c in characters).encode()[:16_000].rpartition(b"\n")[0]
        with WasmBoard(files={"settings.toml": data}) as board:
            return board.boot().heap()

    assert held(map(chr, range(0x4E00, 0x6000))) < held("\u4e00") + 1000
