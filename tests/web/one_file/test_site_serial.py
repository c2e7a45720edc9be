"""The page on a real module's port, with the picker stood in for and `levmod serve` behind it."""

import socket

from in_site import EDGEWORK
from pickers import Ports
from playwright.sync_api import expect

KITTEN = ("--tcp", 0, "--words", "SITTING", "KITTEN", "--edgework", EDGEWORK)


def choose(page, ports, device):
    ports.chosen = device
    page.set_up("connect")["#connect-port"].click()


def connected(visit, device, fragment=""):
    page = visit(fragment).defuse()
    ports = Ports(page.tab)
    choose(page, ports, device)
    expect(page["#source"]).to_have_text("Real board on USB")
    expect(page["dialog[open]"]).to_have_count(0)
    return page, ports


def test_a_round_is_played_and_helped_and_the_pages_own_module_comes_back(visit, serve):
    with serve(*KITTEN) as device:
        page, ports = connected(visit, device, "words=planet+rocket")
        page.tap("START").shows(top="SITTING", bottom="KITTEN")
        expect(page[".serial b"]).to_have_text("PG3NA1")
        expect(page["#race"]).to_be_hidden()
        expect(page["#real-selftest"]).to_be_disabled()
        page.tap("9 SUB")
        expect(page["#headline"]).to_have_text("Round 1: 1 strike")

        page["#operator summary"].click()
        page["#operator-pause"].click()
        expect(page["#headline"]).to_have_text("Paused")
        page["#operator-time"].fill("20:00")
        page["#operator-set"].click()
        page["#operator-more"].click()
        expect(page["#clock"]).to_have_attribute("aria-label", "Time left: 21 min 0 s")
        page["#operator-pause"].click()
        expect(page["#operator-reply"]).to_contain_text("resumed")
        page["#operator-hint"].click()
        expect(page["#operator-reply"]).to_contain_text("The last hint")

        page["#faceplate"].focus()
        page.tap("1 8 SUB").reaches("solved")
        expect(page["#answer"]).to_have_text("18")
        expect(page["#score"]).to_have_text("1 of 1 solved")
        lines = [line.strip() for line in ports.sent.decode().splitlines()]
        assert [lines.count(each) for each in ("down SUB", "hint", "time 1260")] == [2, 1, 1]

        page["#real-leave"].click()
        expect(page["#source"]).to_contain_text("Simulated")
        expect(page["#operator"]).to_be_hidden()
        expect(page["#results"]).to_be_hidden()
        page.reaches("ready")["#faceplate"].focus()
        page.tap("START").shows(top="PLANET")
        assert ports.open == {}


def test_the_self_tests_messages_are_shown_and_the_choices_work(visit, serve):
    with serve("--tcp", 0, "--build", "compact") as device:
        page, ports = connected(visit, device)
        expect(page["#top"]).to_have_attribute("data-chips", "1")
        page["[data-choice='game mixed']"].click()
        expect(page["#chosen"]).to_contain_text("Mixed")
        page["#real-selftest"].click()
        expect(page["#selftest"]).to_contain_text("the LED should be green")
        said = page["#selftest li"].all_inner_texts()
        assert len(set(said)) == len(said) > 3
        page["#leave-selftest"].click()
        page.reaches("ready")
        page.tab.evaluate("location.hash = 'seed=5'")  # The page's own module is asked for.
        expect(page["#source"]).to_contain_text("Simulated")
        expect(page["#top"]).to_have_attribute("data-chips", "2")
        assert page.set_up("connect")["#connect-port"].is_visible()
        assert ports.open == {}


def test_a_board_that_is_replugged_is_found_again_and_gets_no_key_from_meanwhile(visit, serve):
    with serve(*KITTEN) as device:
        page, ports = connected(visit, device)
        page.tap("START").reaches("playing")
    expect(page["#headline"]).to_have_text("The board is not answering")
    page.shows(top="").tap("START SUB")
    with serve(*KITTEN) as another:
        ports.sent = b""
        ports.plug_in(another)
        page.reaches("ready").tap("START").shows(top="SITTING")
        expect(page["#headline"]).to_have_text("Round 1")
        assert b"down SUB" not in ports.sent


def test_a_wrong_or_busy_port_is_explained_and_let_go(visit, serve):
    page = visit("words=planet+rocket").defuse().tap("START").shows(top="PLANET")
    ports = Ports(page.tab)
    choose(page, ports, None)
    expect(page["#connect-news"]).to_have_text("No port was chosen.")
    with socket.create_server(("127.0.0.1", 0)) as console:
        ports.chosen = f"socket://127.0.0.1:{console.getsockname()[1]}"
        page["#connect-port"].click()
        expect(page["#connect-news"]).to_contain_text("A module has two, so choose the other")
        assert (ports.sent, ports.open) == (b"?\nhello\n", {})
    page["#connect-port"].click()
    expect(page["#connect-news"]).to_contain_text("Close any editor")
    page.reaches("playing").shows(top="PLANET")
    with serve(*KITTEN) as ports.chosen:
        page["#connect-port"].click()
        page.reaches("ready")
        assert list(ports.open) == [ports.chosen]


def test_a_browser_without_web_serial_says_what_to_do(visit):
    page = visit(script="delete Navigator.prototype.serial").defuse().set_up("connect")
    expect(page["dialog[open]"]).to_contain_text("hold any key while you plug the module in")
    assert page["#connect-port"].count() == 0
