"""`levmod play --port`, through real pyserial, with the simulator standing in for the board."""

import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from levmod_device.link import ports

# A served board with a finger on its own keypad: each line of stdin is `press|release KEY`.
BOARD_WITH_A_FINGER = """
import queue, sys, threading
from levmod_sim import endpoint
from levmod_sim.board import Board

moves = queue.SimpleQueue()
threading.Thread(target=lambda: [moves.put(line.split()) for line in sys.stdin]).start()

def move():
    if not moves.empty():
        action, key = moves.get()
        getattr(board.keypad, action)(key)

with Board(build="compact", stretch=False) as board:
    board.pico.on_feed = move
    port = endpoint.Loopback(0)
    print(port.name, flush=True)
    endpoint.serve(board, port)
"""


def test_the_page_plays_a_board_and_waits_for_it_when_it_is_lost(serve, play, browse, kitten_flags):
    with serve("--tcp", 0) as device:
        page = browse(play("--port", device, *kitten_flags).url)
        headline = page.locator("#headline")
        expect(page.locator("#source")).to_contain_text(device)
        expect(page.locator("#bench")).to_be_hidden()
        expect(page.locator("#sound")).to_be_hidden()
        page.keyboard.type("s9\n")
        expect(headline).to_have_text("Round 1: 1 strike")
        expect(page.locator(".serial b")).to_have_text("PG3NA1")
        page.keyboard.type("18\n")
        expect(page.locator("#answer")).to_have_text("18")
        expect(page.get_by_role("img", name="LED: green")).to_be_visible()
    expect(headline).to_have_text("The board is not answering")
    expect(page.locator("#advice")).to_contain_text("levmod serve is still running")
    with serve("--tcp", urlsplit(device).port):
        expect(headline).to_have_text("Ready")
        page.keyboard.type("s")
        expect(page.locator("#top")).to_have_attribute("data-text", "SITTING")


def test_the_boards_own_keys_and_the_pages_both_work(launch, play, visit, kitten_flags):
    board = launch(BOARD_WITH_A_FINGER)
    page = visit(play("--port", board.url, *kitten_flags).url)
    assert list(page.view["displays"]) == ["70", "72", "74"]
    page.tap("START 1")
    page.sees(state="playing", top="SITT.", entry="1")
    print("press 8", file=board.stdin, flush=True)
    page.sees(entry="18")
    print("release 8", file=board.stdin, flush=True)
    assert not any('"answer"' in message or "seed" in message for message in page.wire)
    page.tap("SUB")
    assert page.sees(state="solved")["debrief"]["answer"] == 18


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_flags_last_only_while_it_runs_and_without_any_a_round_goes_on(serve, play, visit):
    with serve("--words", "PLANET", "ROCKET") as device:
        server = play("--port", device, "--words", "SITTING", "KITTEN")
        page = visit(server.url)
        page.tap("START")
        page.sees(top="SITTING")
        server.terminate()
        assert server.wait(30) == 0
        with ports.connect(device) as link:
            link.ask("start")
        page = visit(play("--port", device).url)
        page.sees(state="playing", top="PLANET", bottom="ROCKET")
        page.send("leave-selftest on", "power off")  # Neither may end a real board's round.
        page.tap("4")
        page.sees(state="playing", entry="4")


def test_flags_do_not_end_a_round_in_play(serve, levmod):
    with serve() as device:
        with ports.connect(device) as link:
            link.ask("start")
        status, _, error = levmod("play", "--port", device, "--seed", 1, "--no-browser")
        assert (status, "a round is in play" in error) == (1, True)
        with ports.connect(device) as link:
            assert link.ask("status")["state"] == "playing"


def test_a_boards_self_test_refuses_the_pages_keys_and_can_be_left(serve, play, visit):
    with serve() as device:
        with ports.connect(device) as link:
            link.ask("selftest")
        page = visit(play("--port", device).url)
        page.tap("1")
        page.until(lambda view: view["status"]["log"])
        assert page.view["status"]["state"] == "selftest"
        page.send("leave-selftest on")
        page.sees(state="ready")
    assert not any('"lost"' in message for message in page.wire)
