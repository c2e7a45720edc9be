"""What the page is never sent, and the firmware that it cannot follow."""

import json

import pytest
from playwright.sync_api import expect

from levmod_device.errors import DeviceError
from levmod_device.link.client import Client
from levmod_web.portable.spectator import Spectator

ROOM = 'WORDS = "SITTING KITTEN"\nEDGEWORK = "2B 1H // KT4NE8"\nREWARD = "QUOKKA"\n'  # It takes 6.


@pytest.fixture
def room(play, tmp_path):
    """room(*flags) gives the addresses of the players' page and of the staff's."""

    def start(*flags):
        (tmp_path / "settings.toml").write_text(ROOM)
        server = play("--settings", tmp_path / "settings.toml", *flags)
        return server.url, server.stderr.readline().split()[-1]

    return start


def test_the_players_page_has_only_the_keys(room, visit):
    plain, secret = room()
    staff = visit(secret)
    for url in (plain, plain + "?staff=", plain + "?staff=%C3%A9"):
        players = visit(url)
        assert not any(players.view.get(part) for part in ("operator", "bench", "meters", "parts"))
    players.tap("START")
    players.sees(state="playing")
    players.send("operator on solve", "operator on hint", "operator on reset", "power off")
    players.tap("9 SUB")
    players.sees(state="playing", round=1, strikes=1, lockedOut=True)
    assert secret.partition("=")[2] not in "".join(players.wire)

    staff.send("operator on solve")
    players.sees(top="QUOKKA")
    staff.send("new-game on", "operator on show still here")
    players.sees(state="solved", top="STILL")
    staff.send("power off")
    assert players.sees(state="off")["bench"] is None


def test_the_staffs_page_frees_the_keypad_and_resets(room, browse):
    plain, secret = room()
    players, staff = browse(plain), browse(secret)
    expect(players.locator("#operator")).to_be_hidden()
    players.keyboard.type("s9\n")
    expect(players.locator("#advice")).to_contain_text("keypad is locked")
    staff.locator("#operator summary").click()
    staff.get_by_role("button", name="End lockout").click()
    expect(players.locator("#advice")).not_to_contain_text("keypad is locked")
    players.keyboard.type("6\n")
    expect(players.locator("#advice")).to_contain_text("Staff reset")
    expect(players.locator("#new-game")).to_be_hidden()
    staff.get_by_role("button", name="Reset", exact=True).click()
    expect(players.locator("body")).to_have_attribute("data-state", "ready")


@pytest.mark.parametrize("link", ["wires", "uart", "ktane-hw"])
def test_a_rooms_lost_round_keeps_its_answer_on_every_link(room, visit, link):
    page = visit(room("--link", link)[1])
    page.sees(state="ready")
    page.send("bomb on arm 5:00|1|2B 1H // KT4NE8")
    page.sees(state="playing")
    page.tap("9 SUB")
    page.until(lambda view: view["bomb"]["state"] == "exploded")
    page.send("bomb on disarm")
    page.sees(state="ready")
    page.send("bomb on arm 5:00|1|2B 1H // KT4NE8")
    page.sees(state="playing")
    assert not any(json.loads(news).get("debrief") for news in page.wire)
    assert "QUOK" not in "".join(page.wire)
    page.tap("6 SUB")
    assert page.until(lambda view: view["debrief"])["debrief"]["answer"] == 6


class Replying:
    def __init__(self, *replies):
        self._replies = list(replies)

    def write(self, data):
        pass

    def read(self):
        return self._replies.pop(0) + b"\r\n"

    def ms(self):
        return 0


@pytest.mark.parametrize(
    "choices", [b"error 'choices' is not a command", b"ok choices game=verbal locked=0 sound=1"]
)
def test_older_firmware_is_told_to_update(choices):
    with pytest.raises(DeviceError, match="update the module"):
        Spectator(Client(Replying(b"ok hello link=none round=0", choices)), None)
