"""Leaks, and a coarse alarm on what the firmware holds. `make emulate` has the true figures."""

import pytest
from wasm_board import MISSING, WasmBoard
from wasm_rounds import EDGEWORK, KITTEN, PLAYERS

from levmod import pins
from levmod.core.games import GAME_NAMES
from levmod.settings.keys import choose
from levmod_device import image
from levmod_device.drive import Drive
from levmod_tools.games.catalogue import GUIDES

pytestmark = pytest.mark.skipif(bool(MISSING), reason=MISSING)

BLOCK = 16  # The least that can leak.
ALARM = 135 * 1024  # About a tenth above what this build, from source, holds now.


def test_the_fullest_module_has_not_grown_much():
    """If it has, see with `make emulate` whether a Pico W still has room, and move the alarm."""
    settings = {"LINK": "ktane-hw", "ENTRY_DISPLAY": "14-segment", "DIGIT_ORDER": "CDAB"}
    with WasmBoard(**settings, **KITTEN) as board:
        assert PLAYERS["ktane-hw"](board.boot()).play_round() == (1, True)
        assert ALARM / 2 < board.heap() < ALARM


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
            choose(options, "GAME", GAME_NAMES[number % len(GAME_NAMES)])
        while board.usb.ask("status")["game"] != options.game.name:
            board.tap("PAGE")
        answers = GUIDES[options.game.name].answers(*options.deal(options.seed, lists))
        assert player.play_round(answers) == (1, True)
        options.seed += 1
        if number % 20 == 0:  # This port frees nothing between two measurements.
            board.usb.listen(200)
            sizes.append(board.heap())
    return max(sizes) - sizes[0]


@pytest.mark.slow
@pytest.mark.soak
@pytest.mark.parametrize("link", pins.LINK_SIGNALS)
def test_the_heap_does_not_grow(link, soak):
    settings = {} if link == "none" else {"EDGEWORK": EDGEWORK}
    with WasmBoard(pass_ms=6, LINK=link, SEED=1, **settings) as board:
        assert growth(board, link, soak(20, 1000)) < 20 * BLOCK


@pytest.mark.slow
def test_the_smallest_leak_is_seen():
    with WasmBoard(files=with_each_deal("kept = (kept,)"), pass_ms=6, SEED=1) as board:
        assert growth(board, "none", 20) >= 20 * BLOCK
