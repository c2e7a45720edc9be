"""What the page is never sent, and the firmware that it cannot follow."""

import json

import pytest

from levmod_device.errors import DeviceError
from levmod_device.link.client import Client
from levmod_web.portable.spectator import Spectator

ROOM = 'WORDS = "SITTING KITTEN"\nEDGEWORK = "2B 1H // KT4NE8"\nREWARD = "QUOKKA"\n'  # It takes 6.


@pytest.mark.parametrize("link", ["wires", "uart", "ktane-hw"])
def test_a_rooms_lost_round_keeps_its_answer_on_every_link(play, visit, tmp_path, link):
    (tmp_path / "settings.toml").write_text(ROOM)
    page = visit(play("--settings", tmp_path / "settings.toml", "--link", link).url)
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
