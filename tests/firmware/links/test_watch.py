"""`watch` and `about`, with which a computer records a board and reports on it."""

import pytest

from levmod_device.link.client import Refusal


def told(board):
    board.client.listen(50)
    events, board.client.events = board.client.events, []
    return [(name, fields["key"]) for name, fields in events if name in ("down", "up")]


def test_only_a_host_that_asked_hears_of_the_real_keys_and_only_until_it_leaves(kitten):
    board = kitten()
    board.ask("hello")
    board.tap("6")
    assert told(board) == []
    assert "levmod.links.inspection" not in board.pico.interpreter.modules
    board.ask("watch")
    board.ask("press 9")
    board.keypad.press("1")
    board.tap("START")
    board.keypad.release("1")
    assert set(told(board)) == {(move, key) for move in ("down", "up") for key in ("1", "START")}
    board.pico.usb.connected = False
    board.wait(10)
    board.pico.usb.connected = True
    board.tap("6")
    assert told(board) == []


def test_the_keys_come_with_the_boards_own_time(kitten):
    board = kitten()
    board.ask("watch")
    board.wait(1000)
    board.hold("6", 300)
    board.client.listen(1)
    down, up = (int(fields["ms"]) for _, fields in board.client.events)
    assert (down, up) == (pytest.approx(1000, abs=25), pytest.approx(1313, abs=25))


def test_the_reply_has_the_next_rounds_settings_and_seed(kitten, make_board):
    board = kitten(STRIKE_LIMIT=5)
    board.tap("3")
    reply = board.ask("watch")
    assert (reply["words"], reply["difficulty"]) == ("SITTING KITTEN", "hard")
    assert reply["strike_limit"] == "5"
    board.tap("START 1 8 SUB")
    assert board.ask("puzzle")["seed"] == reply["seed"]


@pytest.mark.parametrize("command", ["watch", "about"])
def test_nothing_is_imported_during_a_round(kitten, command):
    board = kitten()
    board.tap("START")
    with pytest.raises(Refusal, match="a round is in play"):
        board.ask(command)


def test_a_room_tells_neither_its_puzzle_nor_a_key_of_its_answer_or_code(kitten):
    board = kitten(REWARD="LOCK 4711", RESET_CODE="9ABCD", SEED=77)
    reply = board.ask("watch")
    assert {reply[key] for key in ("reward", "words", "edgework", "seed")} == {"?"}
    assert "reset_code" not in reply
    board.tap("START 1 8 SUB")
    assert [key for move, key in told(board) if move == "down"] == ["START", "?", "?", "SUB"]
    board.keypad.press("START")
    board.wait(3100)
    board.tap("9 INFO PAGE CLR DEL")
    assert {key for _, key in told(board)} == {"START", "?"}
    assert board.state == "ready"


def test_the_start_up_time_is_known_only_after_a_power_on(kitten):
    board = kitten()
    ready = board.ms
    assert ready - 100 < int(board.ask("about")["ready_ms"]) < ready
    board.pico.save("notes.txt", b"")
    board.wait(2000)
    assert board.ask("about")["ready_ms"] == ""
