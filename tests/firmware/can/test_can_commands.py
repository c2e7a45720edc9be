"""The commands, with a CAN chip attached."""

import json
import secrets

import can
import pytest
from can_rig import TO_US, Hand

from levmod_sim import endpoint


def test_run_boots_to_ready_with_no_bus(levmod, tmp_path):
    settings = tmp_path / "settings.toml"
    settings.write_text('LINK = "ktane-hw"\nCAN_CRYSTAL = 8\n')
    status, out, _ = levmod("run", "--settings", settings, "--keys", "START wait:9000", "--json")
    result = json.loads(out)
    assert (status, result["state"], result["bottom"], result["fault"]) == (
        0,
        "ready",
        "WAITING",
        "",
    )


def test_serve_joins_a_bus_and_announces_in_the_last_slots_turn(levmod, monkeypatch):
    channel = secrets.token_hex()

    def play_instead_of_serving(board, *_):
        with can.Bus(channel, "virtual") as bus:
            hand = Hand(board, bus, None)
            assert hand.heard(2000) == []
            for tag in ("01 00", "02 00"):
                hand.send(0x00)
                assert hand.heard(1000) == []
                assert hand.heard(200) == [(0x01, "01 00 01 00 01")]
                hand.load(b"KT4NE8 2 0 0", tag)
                hand.ask(0x10)
                hand.ask(0x11)
                assert board.read()["top"] == "FLAW"
        raise SystemExit(42)

    monkeypatch.setattr(endpoint, "serve", play_instead_of_serving)
    flags = "--tcp", 0, "--words", "flaw", "lawn", "--can", "Virtual:" + channel
    assert levmod("serve", *flags)[0] == 42


def test_a_served_module_started_in_mid_game_rejoins(levmod, monkeypatch):
    channel = secrets.token_hex()

    def play_instead_of_serving(board, *_):
        with can.Bus(channel, "virtual") as bus:
            hand = Hand(board, bus, None)
            running = "34 12 02 00 2c 01 00 00"
            assert hand.ask(0x11) == hand.ask(TO_US + 0x40 | 0x30, running) == []
            assert hand.ask(TO_US | 0x30, running) == [(0x01, "01 00 01 00 01")]
        raise SystemExit(42)

    monkeypatch.setattr(endpoint, "serve", play_instead_of_serving)
    assert levmod("serve", "--tcp", 0, "--can", "virtual:" + channel)[0] == 42


@pytest.mark.parametrize("name", ["", "can0", "virtual", "virtual:", "nonsense:can0"])
def test_a_bad_bus_name_is_refused(levmod, name):
    status, _, err = levmod("serve", "--can", name)
    assert status == 2
    assert f"'{name}' is not a python-can interface and channel" in err


def test_a_bus_that_will_not_open_is_a_device_error(levmod, monkeypatch):
    def no_adapter(*_, **__):
        raise OSError("No such device")

    monkeypatch.setattr(can, "Bus", no_adapter)
    status, _, err = levmod("serve", "--can", "virtual:x")
    assert status == 1
    assert "cannot open the CAN bus 'virtual:x': No such device" in err
