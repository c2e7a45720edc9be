"""A word list of format 2 on the board's interpreter."""

import pytest
from wasm_board import MISSING, WasmBoard
from wasm_rounds import EDGEWORK, PLAYERS

from levmod import pins
from levmod.core.games.levenshtein.own_list import MAX_PAIRS, MAX_WORDS
from levmod.core.puzzle import GRADES

pytestmark = pytest.mark.skipif(bool(MISSING), reason=MISSING)

PLAIN = b"OTTER\nBADGER\n" * (MAX_WORDS // 2)
PAIRS = "".join(f"{grade} SITTING KITTEN\n" * (MAX_PAIRS // len(GRADES)) for grade in GRADES)


def test_the_largest_holds_hardly_more_than_its_words_alone():
    held = {}
    for data in (PLAIN, b"format 2\n" + PAIRS.encode() + PLAIN):
        with WasmBoard(files={"w.txt": data}, WORD_FILE="w.txt") as board:
            board.boot().tap("START")
            board.wait(2000)
            held[frozenset(board.read()[:2])] = board.heap()
    assert held[frozenset(["SITTING", "KITTEN"])] < held[frozenset(["OTTER", "BADGER"])] + 200


@pytest.mark.parametrize("link", pins.LINK_SIGNALS)
def test_a_pair_is_dealt_within_the_call_stack(link):
    files = {"w.txt": "format 2\notter\nmink\nHard\u00a0sitting kitten # ours\n".encode()}
    with WasmBoard(files=files, WORD_FILE="w.txt", LINK=link, EDGEWORK=EDGEWORK) as board:
        PLAYERS[link](board.boot()).begin()
        board.wait(100)
        assert board.read()[:2] == ("SITTING", "KITTEN")
