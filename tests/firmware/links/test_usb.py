import re
from pathlib import Path

import pytest

from levmod_device import segments
from levmod_device.link.client import Refusal


def talk(board, data):
    board.pico.usb.connected = True
    board.pico.usb.host_write(data)
    board.wait(100)
    return board.pico.usb.host_read().decode().splitlines()


def test_the_documented_conversation_is_what_the_board_says(make_board):
    page = (Path(__file__).parents[3] / "docs/protocol.md").read_text(encoding="utf-8")
    board, heard = make_board(), []
    page = re.sub("run=[0-9a-f]{8}", "run=" + board.ask("status")["run"], page)
    script = re.search(r"```text\n(.*?)```", page, re.S)[1].splitlines()
    for line in script:
        if line.startswith("> "):
            heard += [line, *talk(board, line[2:].encode() + b"\r")]
    assert heard == script


@pytest.mark.parametrize("typed", [b"PRESS start\r", b"  press\tSTART  \r\n", b"\n\npress Start\n"])
def test_case_spacing_and_line_ends_do_not_matter(make_board, typed):
    board = make_board()
    assert talk(board, typed) == ["ok press"]
    assert board.state == "playing"


def test_events_come_from_real_keys_too(kitten):
    board = kitten(STRIKE_LIMIT=2)
    board.ask("hello")
    board.tap("START SUB 1 8 SUB START SUB SUB")
    board.client.listen(10)
    assert [(name, f["round"], f["strikes"]) for name, f in board.client.events] == [
        *[("strike", "1", "1"), ("solve", "1", "1")],
        *[("strike", "2", "1"), ("strike", "2", "2"), ("explode", "2", "2")],
    ]


def test_the_displays_are_read_from_the_chips_and_not_from_memory(kitten):
    board = kitten()
    board.tap("START 4")
    board.ask("hello")
    assert board.client.segments() == board.segments()
    chip = board.chips["top left"]
    chip.write = lambda data, write=chip.write: write(data[:1])  # Its RAM takes no more data.
    board.tap("INFO")
    assert segments.read(board.client.segments()) == {"top": "SITT", "bottom": "5.00", "entry": "4"}


def test_the_answer_is_kept_back_during_play(kitten):
    board = kitten()
    board.tap("START SUB 7 SUB")
    assert set(board.ask("puzzle")) == {
        *("round", "words", "ask", "edgework", "wrong", "game", "puzzle", "puzzles", "card"),
        *("rule_seed", "stage"),
    }
    board.tap("SUB")
    assert board.ask("puzzle").items() >= {"answer": "18", "wrong": "- 7 -"}.items()


def test_reset_chooses_whose_settings_to_play_by(kitten):
    board = kitten(TIME_LIMIT=50)
    times = []
    for command in ["set TIME_LIMIT 20", "reset", "reset defaults", "reset settings"]:
        board.ask(command)
        board.ask("start")
        times.append(board.ask("status")["time"])
        board.ask("reset")
    assert times == ["20", "20", "300", "50"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("jump", "'jump' is not a command"),
        ("press 12", "'12' is not a key"),
        ("set EDGEWORK 2B FROG", "EDGEWORK: 'FROG'"),
        ("set LINK uart", "'LINK' is not one of"),
        ("puzzle", "no round"),
        ("x" * 5000, "over 480 bytes"),
    ],
)
def test_refusals_name_the_cause(make_board, command, cause):
    with pytest.raises(Refusal, match=cause):
        make_board().ask(command)


def test_a_fault_with_quotes_in_it_comes_through(make_board):
    board = make_board(files={"settings.toml": b"WORDS = 'a\\b\" c'"})
    assert "'a\\b\"' must use only the letters" in board.ask("status")["fault"]


def test_rubbish_never_strikes_or_stalls(kitten, rubbish):
    board = kitten()
    board.tap("START 1")
    board.ask("hello")
    board.pico.usb.host_write(b"\n".join(rubbish(10_000)) + b"\n")
    board.tap("8")
    assert board.entry == "18"
    while board.pico.usb.in_waiting:
        board.wait(50)
        board.pico.usb.host_read()
    talk(board, b"")
    assert (board.state, board.strikes, board.entry, board.pico.runs) == ("playing", 0, "18", 1)


def test_a_host_that_never_reads_costs_nothing_but_its_own_lines(kitten):
    board = kitten(STRIKE_LIMIT=0)
    board.pico.usb.connected = True
    board.pico.usb.host_write(b"status\n" * 500)
    board.tap("START" + " SUB" * 90 + " 1 8 SUB")
    assert (board.led(), board.pico.runs) == ("green", 1)
    heard = b""
    for _ in range(100):
        heard += board.pico.usb.host_read()
        board.wait(20)
    assert all(re.fullmatch(rb"(ok status|event) [^\r]+", line) for line in heard.splitlines())
    assert 0 < heard.count(b"event strike") < 90
    assert heard.count(b"event lost\r\n") == 1
    assert re.findall(rb"event [^\r]+", heard)[-1] == b"event solve round=1 strikes=90"


def test_a_host_that_reads_loses_no_event_in_a_flood(kitten):
    board = kitten(STRIKE_LIMIT=0)
    keys = b"press SUB\n" * 150 + b"press 1\npress 8\npress SUB\n"
    board.pico.usb.connected = True
    board.pico.usb.host_write(b"start\n" + keys)
    heard = b""
    while b"event solve" not in heard and board.ms < 60_000:
        board.wait(100)
        heard += board.pico.usb.host_read()
    strikes = [b"strike round=1 strikes=%d" % count for count in range(1, 151)]
    assert re.findall(rb"event ([^\r]+)", heard) == [*strikes, b"solve round=1 strikes=150"]


def test_a_port_left_on_echo_falls_silent(make_board):
    board = make_board()
    replies = talk(board, b"status\nnonsense\n")
    assert len(replies) == 2
    assert talk(board, "\n".join([*replies, ""]).encode()) == []


def test_a_host_that_leaves_takes_its_half_line_and_held_key_with_it(kitten):
    board = kitten()
    talk(board, b"start\ndown START\npress SUB")
    board.pico.usb.connected = False
    board.wait(3000)
    talk(board, b"\n")
    assert (board.state, board.strikes) == ("playing", 0)


def test_the_game_plays_before_boot_py_has_acted(kitten):
    board = kitten(files={"boot.py": b""})
    board.tap("START 1 8 SUB")
    assert (board.led(), talk(board, b"hello\n")) == ("green", [])
