"""The real command between a simulated module and a real mosquitto."""

import json
import re
import signal

import pytest
from room_rig import ANSWER, NAME

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("mosquitto")]


def rows(room):
    room.board.wait(100)
    shown = room.board.read()
    return f"{shown['top']} {shown['bottom']}".split()


def test_a_game_is_started_hinted_solved_and_reset(room):
    run = room.state["run"]
    assert room.state["state"] == "ready"
    assert room.order("start", "PRESS") == ""
    assert (room.state["state"], rows(room)) == ("playing", ["SITTING", "KITTEN"])
    assert room.order("hint") == ""
    assert rows(room) == ["LD", "IS", "3"]
    room.board.tap("5 SUB")
    room.until(lambda: room.state["lockout"])
    assert room.order("forgive") == ""
    room.board.tap(ANSWER)
    room.until_state(state="solved", strikes=1, led="green")
    assert rows(room) == ["LOCK", "4711"]
    assert room.order("reset") == ""
    room.flush()
    assert room.events() == [
        {"event_type": "strike", "run": run, "round": 1, "strikes": 1},
        {"event_type": "solve", "run": run, "round": 1, "strikes": 1},
    ]
    kept = room.retained()
    assert json.loads(kept.pop(f"levmod/{NAME}/state"))["state"] == "ready"
    assert kept.pop(f"levmod/{NAME}/availability") == "online"
    assert list(kept) == [f"homeassistant/device/levmod-{NAME}/config"]


def test_staff_pause_change_the_time_show_a_message_and_solve(room):
    assert room.order("pause") == "no round is in play"
    room.order("start")
    room.order("pause")
    assert (room.state["paused"], rows(room)) == (True, ["PAUSED"])
    for payload, left in [("90", 90), ("2:30", 150), ("+60", 210), ("-1:00", 150), ("-999", 1)]:
        assert (room.order("time", payload), room.state["time"]) == ("", left)
    room.order("time", "1:00")
    room.order("resume")
    room.order("show", "look up")
    assert (room.state["paused"], rows(room)) == (False, ["LOOK", "UP"])
    assert room.order("solve") == room.order("solve") == ""
    room.flush()
    assert (room.state["state"], room.happened()) == ("solved", ["solve"])


def test_the_last_strike_comes_before_the_explosion(make_room):
    room = make_room(STRIKE_LIMIT=1).open()
    room.order("start")
    room.board.tap("5 SUB")
    room.until(lambda: room.happened() == ["strike", "explode"])


def test_a_retained_command_is_ignored_whenever_it_comes(make_room):
    room = make_room()
    room.module.power_on()
    room.start_broker()
    room.publish("solve", "PRESS", retain=True)
    room.start_bridge("--mqtt", room.url)
    room.until_online()
    room.flush()
    assert "retained" in room.order("start", "PRESS", retain=True)
    assert "retained" in room.order("solve", "", retain=True)  # This is how one is deleted.
    assert not re.search(b"solve|start", room.module.received)


def test_a_command_is_not_kept_for_a_module_or_a_bridge_that_is_away(room):
    room.module.unplug()
    room.until_offline()
    assert room.order("solve") == "the module is offline"
    room.module.plug()
    room.until_online()
    room.bridge.kill()
    room.until_offline()
    room.publish("solve")
    room.start_bridge("--mqtt", room.url)
    room.until_online()
    room.flush()
    assert b"solve" not in room.module.received


def test_no_topic_and_no_log_holds_the_reward_the_answer_or_a_hint(make_room):
    """Two rooms whose secrets differ must say the very same, so nothing can hide in a field."""

    def all_that_is_said(answer, **settings):
        room = make_room(TIME_LIMIT=0, **settings).open()
        room.order("start")
        refusals = [room.order("hint") for _ in range(6)]
        assert refusals[-1] == "no hint is left but the answer itself"
        for key in answer.split():
            room.board.tap(key)
            room.order("nothing")
        room.until_state(state="solved")
        room.flush()
        said = {(each.topic, each.text) for each in room.heard if each.text != "offline"}
        return said, room.log().splitlines()

    first, log = all_that_is_said(ANSWER)
    second, _ = all_that_is_said("2 2 SUB", WORDS="SITTING MUTTON", REWARD="KEY 9")
    assert first == second
    assert sorted(log) == ["Broker: connected", "Module: connected"]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_the_room_is_told_when_the_bridge_stops(room, stop):
    room.bridge.send_signal(stop)
    room.until_offline()
    assert room.retained()[f"levmod/{NAME}/availability"] == "offline"
    assert room.bridge.wait() in (130, -signal.SIGTERM)
    assert "Traceback" not in room.log()


def test_it_announces_itself_again_when_home_assistant_starts(room):
    def announcements():
        return [each for each in room.heard if each.topic.endswith("/config")]

    before = len(announcements())
    room.watcher.publish("homeassistant/status", "online")
    room.until(lambda: announcements()[before:])
