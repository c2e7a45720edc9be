"""The bridge outlives its module and its broker, and then tells the truth, once."""

import select
import signal
import socket
import threading
from contextlib import suppress

import pytest
from room_rig import ANSWER, LOOPBACK

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("mosquitto")]


def test_it_starts_before_the_module_and_the_broker(make_room):
    room = make_room()
    room.start_broker()
    room.stop_broker()
    room.start_bridge("--mqtt", room.url)
    room.until(lambda: "no such port" in room.log() and "refused" in room.log())
    room.restart_broker()
    assert (room.last("availability"), room.state) == ("offline", {})
    room.module.power_on()
    room.until_online()
    assert room.state["state"] == "ready"
    assert len(room.log().splitlines()) == 4


def test_a_new_broker_is_told_the_last_state_of_a_module_that_is_away(room):
    room.order("start")
    room.module.unplug()
    room.until_offline()
    room.stop_broker()
    room.heard.clear()
    room.restart_broker()
    assert (room.last("availability"), room.state["state"]) == ("offline", "playing")


def test_a_saved_setting_restarts_the_module_without_hiding_its_next_solve(room):
    run, pico = room.state["run"], room.board.pico
    room.order("solve")
    pico.save("settings.toml", pico.drive.get("settings.toml") + b"LOCKOUT = 2\n")
    room.order("reset")
    room.until(lambda: room.state["run"] != run)
    room.order("solve")
    room.flush()
    assert [(event["event_type"], event["round"]) for event in room.events()] == [("solve", 1)] * 2


def test_a_solve_while_the_cable_was_out_is_told_once(room):
    room.order("start")
    for keys in (ANSWER, ""):
        room.module.unplug()
        room.until_offline()
        room.board.tap(keys)
        room.module.plug()
        room.until_online()
        room.flush()
        assert (room.state["state"], room.happened()) == ("solved", ["solve"])


@pytest.mark.parametrize(("resume", "state"), [("true", "solved"), ("false", "ready")])
def test_a_power_cut_does_not_repeat_a_solve_or_hide_the_next(make_room, resume, state):
    room = make_room(RESUME=resume).open()
    for count in (1, 2):
        room.order("start")
        room.board.tap(ANSWER)
        room.until_state(state="solved")
        room.module.power_off()
        room.until_offline()
        room.module.power_on()
        room.until_online()
        room.flush()
        assert (room.state["state"], room.happened()) == (state, ["solve"] * count)


def test_a_restarted_bridge_does_not_repeat_a_solve(room):
    room.order("solve")
    room.until(room.events)
    room.bridge.kill()
    room.until_offline()
    room.start_bridge("--mqtt", room.url)
    room.until_online()
    room.flush()
    assert (room.state["state"], room.happened()) == ("solved", ["solve"])


@pytest.mark.parametrize("is_reset", [False, True])
@pytest.mark.parametrize("is_silent", [False, True], ids=["gone", "silent"])
def test_a_solve_waits_for_the_broker_unless_the_game_is_reset(room, is_silent, is_reset):
    def until_the_bridge_knows(state):
        before = len(room.module.sent)
        room.until(lambda: room.module.sent[before:].count(f"state={state}".encode()) >= 2)

    room.order("start")
    if is_silent:  # As when the network is down: the bridge sends the event into the void.
        room.broker.process.send_signal(signal.SIGSTOP)
    else:
        room.stop_broker()
    room.board.tap(ANSWER)
    until_the_bridge_knows("solved")
    if is_reset:
        room.module.power_off()
        room.module.power_on()
        until_the_bridge_knows("ready")
    room.stop_broker()
    room.restart_broker()
    room.flush()
    expected = ("ready", []) if is_reset else ("solved", ["solve"])
    assert (room.state["state"], room.happened()) == expected


def relay(listener, port, acknowledgements):
    """A network that breaks once, in place of passing on the first of these kinds of packet."""
    with suppress(OSError):
        while True:
            with (
                listener.accept()[0] as bridge,
                socket.create_connection((LOOPBACK, port)) as broker,
            ):
                other = {bridge: broker, broker: bridge}
                while data := (source := select.select(other, [], [])[0][0]).recv(4096):
                    if source is broker and data[0] in acknowledgements:
                        acknowledgements = ()
                        break
                    other[source].sendall(data)


@pytest.mark.parametrize("lost", [(0x40, 0x50), (0x40, 0x70)], ids=["first", "last"])
def test_a_solve_arrives_once_although_an_acknowledgement_is_lost(make_room, lost):
    """The packets are MQTT's PUBACK, PUBREC and PUBCOMP."""
    room = make_room()
    room.module.power_on()
    room.start_broker()
    listener = room.enter_context(socket.create_server((LOOPBACK, 0)))
    threading.Thread(target=relay, args=(listener, room.broker.port, lost), daemon=True).start()
    room.start_bridge("--mqtt", f"mqtt://{LOOPBACK}:{listener.getsockname()[1]}")
    room.until_online()
    room.board.tap("START " + ANSWER)
    room.until(lambda: room.log().count("Broker: connected") == 2)
    room.until(lambda: room.texts("availability")[-3:] == ["online", "offline", "online"])
    room.flush()
    assert room.happened() == ["solve"]
