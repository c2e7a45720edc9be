"""The flow in real Node-RED, and the discovery message in Home Assistant's own MQTT integration.

Both are too large for the test suite, so this file runs only when it is named:

    NODE_RED=PROGRAM HOME_ASSISTANT=PYTHON pytest tests/tools/bridge/with_room_software.py
"""

import json
import os
import subprocess
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest
from room_rig import ANSWER, LOOPBACK, NAME

FLOW = Path(__file__).parents[3] / "controllers/node-red/levmod.json"


def program(variable):
    return os.environ.get(variable) or pytest.skip(f"needs {variable}; see docs/developing.md")


class NodeRed:
    """The flow is as shipped, but for the broker's address and its debug nodes' printing."""

    def __init__(self, room):
        self.room, self.port = room, room.reserve_port()
        flow = json.loads(FLOW.read_text())
        for node in flow:
            if node["type"] == "mqtt-broker":
                node.update(broker=LOOPBACK, port=str(room.broker.port))
            elif node["type"] == "debug":
                node.update(console=True)
        folder = room.folder / "node-red"
        folder.mkdir()
        (folder / "flows.json").write_text(json.dumps(flow))
        settings = {
            "uiHost": LOOPBACK,
            "uiPort": self.port,
            "flowFile": "flows.json",
            "telemetry": {"enabled": False, "updateNotification": False},
            "externalModules": {"autoInstall": False, "palette": {"allowInstall": False}},
            "editorTheme": {"tours": False, "palette": {"catalogues": []}},
        }
        (folder / "settings.js").write_text(f"module.exports = {json.dumps(settings)}")
        self._log = folder / "log"
        command = [program("NODE_RED"), "--no-telemetry", "--userDir", folder]
        room.launch(command, stdout=room.enter_context(self._log.open("w")))

    def click(self, button):
        with closing(HTTPConnection(LOOPBACK, self.port)) as connection:
            connection.request("POST", f"/inject/levmod-{button}")
            assert connection.getresponse().status == 200

    def shown(self, node):
        entries = [
            entry.partition(f"[debug:{node}]")[2] for entry in self.log().split(" - [info] ")
        ]
        return [entry.strip().splitlines()[0] for entry in entries if entry]

    def until_shown(self, node, *values):
        self.room.until(lambda: self.shown(node) == list(values))

    def log(self):
        return self._log.read_text()


def test_the_flow_runs_a_game(mosquitto, make_room):
    room = make_room(STRIKE_LIMIT=1).open()
    red = NodeRed(room)
    red.until_shown("Module is", "online")
    red.click("hint")
    red.until_shown("Refused", "no round is in play")
    for button in ("start", "pause", "time", "resume", "hint", "show"):
        red.click(button)
    room.until(lambda: len(room.texts("reply")) == 7)
    assert (room.state["time"] > 300, b'show "LOOK UP"' in room.module.received) == (True, True)
    room.board.tap("5 SUB")
    red.until_shown("Strike", "1")
    red.until_shown("Exploded", "1")
    for button in ("forgive", "solve", "reset", "start"):
        red.click(button)
    room.until_state(round=2)
    room.board.tap(ANSWER)
    red.until_shown("Solved", "1", "2")
    red.until_shown("Lock is open", "false", "true", "false", "true")
    room.module.unplug()
    red.until_shown("Module is", "online", "offline")
    assert len(red.shown("Refused")) == 1
    assert "[error]" not in red.log()


class HomeAssistant:
    def __init__(self, room):
        self.room = room
        script = Path(__file__).with_name("home_assistant_core.py")
        self._process = room.launch(
            [program("HOME_ASSISTANT"), script, room.folder, LOOPBACK, room.broker.port],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def ask(self, *call):
        print(json.dumps(call), file=self._process.stdin, flush=True)
        answer = json.loads(self.room.meanwhile(self._process.stdout.readline))
        assert answer["warnings"] == []
        return {name.partition(f"levmod_{NAME}_")[2]: s for name, s in answer["states"].items()}

    def press(self, button):
        self.ask("button", "press", {"entity_id": f"button.levmod_{NAME}_{button}"})

    def type(self, field, text):
        self.ask("text", "set_value", {"entity_id": f"text.levmod_{NAME}_{field}", "value": text})

    def until_states(self, **states):
        self.room.until(lambda: states.items() <= self.ask().items())


def test_home_assistant_discovers_it_and_runs_a_game(room):
    config = json.loads(room.retained()[f"homeassistant/device/levmod-{NAME}/config"])
    home = HomeAssistant(room)
    room.until(lambda: home.ask().keys() == config["components"].keys())
    home.until_states(state="ready", solved="off", time_left="unknown", fault="OK", event="unknown")
    home.press("start")
    home.press("pause")
    home.type("set_time", "2:30")
    home.press("add_a_minute")
    home.until_states(state="playing", paused="on", time_left="210")
    home.press("resume")
    home.press("hint")
    home.type("message", "look up")
    room.until(lambda: b'show "LOOK UP"' in room.module.received)
    room.board.tap("5 SUB")
    home.until_states(strikes="1", event="strike")
    assert home.ask()["lockout"] != "0"
    home.press("forgive")
    home.until_states(lockout="0")
    home.press("solve")
    home.until_states(state="solved", solved="on", event="solve")
    home.press("reset")
    home.until_states(state="ready", solved="off")
    assert all(json.loads(reply)["ok"] for reply in room.texts("reply"))
    room.module.unplug()
    room.until(lambda: set(home.ask().values()) == {"unavailable"})
