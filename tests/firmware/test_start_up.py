"""From power-on to the ready screen, and the lists that are checked after it."""

import io
import tracemalloc
from itertools import islice, product

import pytest

from levmod.core.text import LETTERS
from levmod.settings.reader import read_settings
from levmod_device import image
from levmod_device.drive import Drive
from levmod_sim.bombs.catalogue import stand_in_for
from levmod_sim.bombs.stand_in import Plan
from levmod_sim.pico.clock import MS

WORDS = ["".join(word) for word in islice(product(LETTERS, repeat=4), 5000)]
SUM = "easy SEND MORE MONEY 9567 1085 10652"


def lines(*texts):
    return "\n".join(texts).encode()


@pytest.mark.parametrize("pins", [{}, {"PIN_SDA": 0, "PIN_SCL": 1, "PIN_RED": 4, "PIN_GREEN": 5}])
def test_the_module_shows_that_it_is_loading(make_board, pins):
    board, seen = make_board(boot=False, **pins), set()
    board.pico.on_load = lambda path: seen.add((board.rows[0], board.led()))
    board.boot()
    assert ("LOADING", "amber") in seen
    assert (board.rows, board.led()) == (("LEVENSHT", "PRESS *"), "off")


@pytest.mark.parametrize("link", ["none", "wires", "uart"])
def test_nothing_is_imported_during_a_round(kitten, link):
    files = {"w": lines(*WORDS[:9]), "d": lines(SUM)}
    settings = {"GAME": "mixed", "PUZZLES": 2, "SEED": 0, "REWARD": "LOCK 1"}
    board, loaded = kitten(files=files, WORD_FILE="w", DECK_FILE="d", LINK=link, **settings), []
    board.pico.on_load = loaded.append
    if bomb := stand_in_for(board):
        bomb.arm(Plan(board.settings.options.edgework, 300, 3))
    board.tap("START")
    board.wait(1000)
    board.unplug("top left")
    board.tap("SUB INFO PAGE 1 8 SUB")
    board.wait(2000)
    board.tap("1 SUB")
    for command in ("hint", "show HELLO", "display", "puzzle", "solve"):
        board.ask(command)
    board.wait(1000)
    assert (board.state, loaded) == ("solved", [])


def test_starting_looks_at_the_settings_file_only_a_few_times(make_board):
    board = make_board(boot=False)
    looks, stat = [], board.pico.drive.stat
    board.pico.drive.stat = lambda path: looks.append(path) or stat(path)
    board.boot()
    board.wait(1000)
    assert 1 < looks.count("/settings.toml") <= 3


def test_a_crash_while_loading_is_shown(make_board):
    name = "lib/levmod/parts/keypad.py"
    board = make_board(files={name: image.files()[name] + b"("})
    assert board.rows == ("CRASH", "REPLUG")


def test_a_lack_of_memory_is_named(make_board):
    board = make_board(files={"lib/levmod/parts/keypad.py": b"raise MemoryError"})
    assert board.rows == ("RAM", "FULL")


@pytest.mark.parametrize(
    ("key", "good", "bad"),
    [
        ("WORD_FILE", WORDS[:-1], "ox"),
        ("DECK_FILE", [SUM] * 1999, SUM + "1"),
    ],
)
def test_the_last_line_of_the_largest_list_is_checked_after_the_ready_screen(
    make_board, key, good, bad
):
    board = make_board(files={"mine.txt": lines("# Mine", *good, bad)}, **{key: "mine.txt"})
    assert board.rows == ("LEVENSHT", "PRESS *")
    board.wait(20_000)
    assert board.state == "error"
    assert f"{key}: in 'mine.txt', line {len(good) + 2}: " in board.ask("status")["fault"]


def test_a_bad_line_that_a_deal_meets_first_is_named_and_not_dealt(make_board):
    files = {"w.txt": lines(*WORDS[:1000], *["ox"] * 4000)}
    board = make_board(files=files, WORD_FILE="w.txt", SEED=2)
    board.tap("START")
    status = board.ask("status")
    assert (status["state"], status["round"], board.rows[0]) == ("error", "0", "WORD_FIL")
    number = int(status["fault"].split("line ")[1].partition(":")[0])
    assert number > 1001


def test_a_bad_line_in_a_later_puzzle_stops_the_deal_and_not_the_round(make_board):
    files = {"d.txt": lines(*[SUM] * 100, *[SUM + "1"] * 1900)}
    board = make_board(files=files, DECK_FILE="d.txt", GAME="mixed", PUZZLES=2, SEED=1, boot=False)
    board.pico.on_feed = lambda: board.clock.spend(5 * MS)  # Too slow to have checked that far.
    board.boot()
    board.tap("START")
    status = board.ask("status")
    assert (status["state"], status["round"], board.rows[0]) == ("error", "0", "DECK_FIL")


def test_start_at_once_deals_what_it_would_later(make_board):
    rounds = []
    for wait in (0, 5000):
        board = make_board(files={"w.txt": lines(*WORDS)}, WORD_FILE="w.txt", SEED=7, boot=False)
        board.pico.on_feed = lambda board=board: board.clock.spend(5 * MS)  # As slow as a board.
        board.boot()
        board.wait(wait)
        board.tap("START")
        board.wait(2000)
        rounds.append(board.rows)
    assert rounds[0] == rounds[1]
    assert set(rounds[0]) < set(WORDS)


def test_a_bomb_cannot_start_a_round_once_a_bad_line_is_known(kitten):
    board = kitten(files={"w.txt": lines(*WORDS[:100], "ox")}, WORD_FILE="w.txt", LINK="wires")
    board.wait(2000)
    board.pico.gpio.outside[board.pins["ARM"]] = lambda: False
    board.wait(2000)
    assert (board.state, board.ask("status")["round"], board.pico.crash) == ("error", "0", None)


def test_a_round_is_not_interrupted_by_a_bad_line_elsewhere(kitten):
    board = kitten(files={"w.txt": lines(*WORDS[:-1], "ox")}, WORD_FILE="w.txt")
    board.tap("START")
    board.wait(20_000)
    board.tap("1 8 SUB")
    board.wait(20_000)
    assert (board.state, board.entry, board.ask("status")["fault"]) == ("solved", "18", "")


def test_a_long_run_of_comments_is_not_read_again_for_each_entry():
    drive = Drive({"settings.toml": b"WORD_FILE=w", "w": lines("otter", *["#"] * 50_000, "stoat")})
    taken = []

    class Metered(io.BytesIO):
        def read(self, size):
            taken.append(size)
            return super().read(size)

    drive.open = lambda path, mode: Metered(drive.get(path))
    settings, lists = drive.load()
    taken.clear()
    assert sorted(settings.options.deal(1, lists)[0].words) == ["OTTER", "STOAT"]
    assert sum(taken) < 5000


SETTINGS_AT_THE_LIMIT = {
    "short lines": b"# a\n" * 4096,
    "blank lines": b"\r\n" * 8192,
    "unknown keys": b"".join(b"%s=1\n" % word[1:].encode() for word in WORDS[:2730]),
    "one long value": b"WORDS=" + b"ab " * 5459,
}


@pytest.mark.parametrize("name", SETTINGS_AT_THE_LIMIT)
def test_the_largest_settings_are_read_in_less_memory_than_their_size(name):
    tracemalloc.start()
    try:
        read_settings(SETTINGS_AT_THE_LIMIT[name])
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 16_384
