"""What the firmware and its drivers hold after a collection. bench/heap.py prints the figures."""

import os

import pytest
from wasm_board import MISSING, WasmBoard
from wasm_rounds import EDGEWORK, KITTEN, PLAYERS, run_selftest, type_in

from levmod import pins
from levmod.core.games import GAME_NAMES
from levmod.core.games.levenshtein.own_list import MAX_WORDS
from levmod.core.games.verbal.own_list import MAX_DECK
from levmod.core.keys import KEYS
from levmod_device import image
from levmod_device.drive import Drive

pytestmark = pytest.mark.skipif(bool(MISSING), reason=MISSING)

KB = 1024
ROUNDS = 1000 if os.environ.get("LEVMOD_SOAK") == "full" else 40
BLOCK = 16  # The least that can leak.


def budget(link, extras=False):
    """Extras are the self-test, users' lists and whatever else a default module does not load."""
    if link == "ktane-hw":
        return 125 * KB
    return (105 if extras or link == "uart" else 90) * KB


@pytest.mark.parametrize("link", pins.LINK_SIGNALS)
def test_a_round_fits(link):
    with WasmBoard(LINK=link, **KITTEN) as board:
        PLAYERS[link](board.boot()).begin()
        board.wait(50)
        assert board.read()[:2] == ("SITTING", "KITTEN")
        assert 40 * KB < board.heap() < budget(link)


def test_default_settings_fit_after_the_selftest_and_a_whole_round():
    with WasmBoard(pass_ms=5) as board:
        board.boot().usb.ask("selftest")
        assert run_selftest(board, KEYS)[-1] == "PASS"
        board.tap("START INFO SUB SUB SUB")
        board.wait(6000)
        assert board.usb.ask("status")["state"] == "exploded"
        assert board.heap() < budget("none")


def test_the_longest_bomb_fits_with_cards_a_reward_and_an_operator():
    with WasmBoard(pass_ms=10, GAME="mixed", PUZZLES=9, CARDS=50, REWARD="4711", SEED=1) as board:
        settings, lists = Drive(board.files).load()
        board.boot().tap("START")
        for place in range(9):
            board.usb.ask("hint")
            board.tap("CLR")
            type_in(board, settings.options.deal(1, lists, place)[0].answer)
            board.wait(1500)
        assert board.read()[0] == "4711"
        assert board.heap() < budget("none", extras=True)


@pytest.mark.parametrize("link", pins.LINK_SIGNALS)
def test_a_round_fits_with_a_fifth_14_segment_display(link):
    with WasmBoard(LINK=link, ENTRY_DISPLAY="14-segment", **KITTEN) as board:
        PLAYERS[link](board.boot()).begin()
        board.wait(50)
        assert board.read()[:2] == ("SITTING", "KITTEN")
        assert board.heap() < budget(link)


@pytest.mark.parametrize("link", pins.LINK_SIGNALS)
def test_a_round_fits_even_after_the_selftest(link):
    with WasmBoard(pass_ms=5, LINK=link, **KITTEN) as board:
        board.boot().usb.ask("selftest")
        assert run_selftest(board, KEYS)[-1] == "PASS"
        PLAYERS[link](board).begin()
        board.tap("SUB INFO 1")
        assert board.read() == ("SITTING", "KITTEN", "1")
        assert board.heap() < budget(link, extras=True)


@pytest.mark.parametrize("entry", ["7-segment", "14-segment"])
def test_the_largest_word_list_and_deck_fit(entry):
    files = {
        "mine.txt": b"SITTING\nKITTEN\n" * (MAX_WORDS // 2),
        "deck.txt": b"easy SEND MORE MONEY 9567 1085 10652\n" * MAX_DECK,
    }
    settings = {"WORD_FILE": "mine.txt", "DECK_FILE": "deck.txt", "ENTRY_DISPLAY": entry}
    with WasmBoard(files=files, **settings) as board:
        board.boot().tap("PAGE START")
        board.wait(1000)  # So soon after power-on, a deal waits for the lists to be indexed.
        assert board.read() == ("SEND", "+MORE", "")
        assert board.heap() < budget("none", extras=True)


def with_each_deal(statement):
    """The image's files, with this planted where a round is made."""
    path = "lib/levmod/core/round.py"
    plant = f"""
kept = None
unplanted = Round.__init__
def planted(*arguments):
    global kept
    {statement}
    unplanted(*arguments)
Round.__init__ = planted
"""
    return {path: image.files()[path] + plant.encode()}


def growth(board, link, rounds):
    """Over these rounds, after a few in which everything is used for the first time."""
    player = PLAYERS[link](board.boot())
    settings, lists = Drive(board.files).load()
    options = settings.options
    sizes = []
    for number in range(-4, rounds + 1):
        if link == "none":  # In a bigger bomb, PAGE does not pick the game.
            options.set("GAME", GAME_NAMES[number % len(GAME_NAMES)])
        while board.usb.ask("status")["game"] != options.game.name:
            board.tap("PAGE")
        assert player.play_round(options.deal(options.seed, lists)[0].answer) == (1, True)
        options.seed += 1
        if number % 20 == 0:  # This port frees nothing between two measurements.
            board.usb.listen(200)
            sizes.append(board.heap())
    return max(sizes) - sizes[0]


@pytest.mark.soak
@pytest.mark.parametrize("link", pins.LINK_SIGNALS)
def test_the_heap_does_not_grow(link):
    settings = {} if link == "none" else {"EDGEWORK": EDGEWORK}
    with WasmBoard(pass_ms=6, LINK=link, SEED=1, **settings) as board:
        assert growth(board, link, ROUNDS) < 20 * BLOCK


def test_the_smallest_leak_is_seen():
    with WasmBoard(files=with_each_deal("kept = (kept,)"), pass_ms=6, SEED=1) as board:
        assert growth(board, "none", 40) >= 20 * BLOCK


def test_garbage_is_not_counted_and_what_is_kept_is():
    sizes = []
    for statement in ("bytearray(20_000)", "kept = bytearray(20_000)"):
        with WasmBoard(files=with_each_deal(statement), **KITTEN) as board:
            board.boot().tap("START")
            sizes.append(board.heap())
    assert sizes[1] - sizes[0] == pytest.approx(20_000, abs=200)
