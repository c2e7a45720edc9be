"""A room on loopback: a real mosquitto, a simulated module with a cable, and the real command."""

import getpass
import json
import os
import shutil
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import NamedTuple

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from levmod_device.drive import Drive
from levmod_sim.board import Board
from levmod_sim.endpoint import Terminal

LOOPBACK = "127.0.0.1"
MOSQUITTO = shutil.which("mosquitto", path=os.environ["PATH"] + os.pathsep + "/usr/sbin")
NAME = "vault"
SETTINGS = {
    "WORDS": "SITTING KITTEN",
    "EDGEWORK": "4B 2H // *FRK CAR // [Serial] [DVI, RJ45] // PG3NA1",
    "REWARD": "LOCK 4711",
}
ANSWER = "1 8 SUB"
_LEVMOD = """
import signal, sys
from levmod_tools.cli import main
sys.exit(main())
"""
_PATIENCE_S = 60


class Message(NamedTuple):
    topic: str
    text: str
    at: float


class Module:
    """The board runs only while the test waits. Its port has one name, as under /dev/serial."""

    def __init__(self, device, settings, **options):
        text = "".join(f'{key} = "{value}"\n' for key, value in settings.items())
        self.board = Board(Drive({"settings.toml": text.encode()}), **options)
        self.board.pass_time = self._run
        self.device = device
        self.received = self.sent = b""
        self._port = None

    def plug(self):
        """Join the data wires alone."""
        self._port = Terminal()
        self.device.symlink_to(self._port.name)
        self.board.pico.usb.connected = True

    def unplug(self):
        if self._port:
            self.device.unlink()
            self._port.close()
        self._port, self.board.pico.usb.connected = None, False

    def power_on(self):
        self.board.boot()
        self.plug()

    def power_off(self):
        self.unplug()
        self.board.power_off()

    def _run(self, ms):
        usb = self.board.pico.usb
        if self._port and (data := self._port.read()):
            self.received += data
            usb.host_write(data)
        self.board.pico.run(ms)
        if (data := usb.host_read()) and self._port:
            self.sent += data
            self._port.write(data)


class Broker:
    """Each start forgets all but the watcher's subscription, so nothing can slip past it."""

    def __init__(self, room):
        self.port = room.reserve_port()
        self.process = None
        self._room = room
        self._folder = room.folder / "broker"
        self._folder.mkdir()
        self._database = self._folder / "mosquitto.db"
        self._saved = b""

    def start(self, more=""):
        """`more` is for a second listener, beside the open one that the watcher uses."""
        config = self._folder / "mosquitto.conf"
        config.write_text(
            f"user {getpass.getuser()}\nper_listener_settings true\nlog_dest none\n"
            f"persistence true\npersistence_location {self._folder}/\nqueue_qos0_messages true\n"
            f"listener {self.port} {LOOPBACK}\nallow_anonymous true\n{more}"
        )
        if self._saved:
            self._database.write_bytes(self._saved)
        self.process = subprocess.Popen([MOSQUITTO, "-c", config])
        self._room.until(lambda: listens(self.port))

    def keep_subscriptions(self):
        self.process.terminate()
        self.process.wait()
        self._saved = self._database.read_bytes()

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()
        self.process = None


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


class Room(ExitStack):
    def __init__(self, folder, settings=SETTINGS, **options):
        super().__init__()
        self.folder = folder
        self.heard = []
        self.module = Module(folder / "port", settings, **options)
        self.board = self.module.board
        self.callback(self.module.power_off)
        self._log = folder / "bridge.log"
        self._log.touch()

    def reserve_port(self):
        """Bound but not listening, so that nothing else takes it while its server is down."""
        holder = self.enter_context(socket.socket())
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind((LOOPBACK, 0))
        return holder.getsockname()[1]

    def start_broker(self, more=""):
        self.broker = Broker(self)
        self.url = f"mqtt://{LOOPBACK}:{self.broker.port}"
        self.callback(self.broker.kill)
        self.broker.start()
        self.watcher = self._client("watcher", "#", self.heard, clean_session=False)
        self.broker.keep_subscriptions()
        self.until(lambda: not self.watcher.is_connected())
        self.broker.start(more)
        self.until(self.watcher.is_connected)

    def start_bridge(self, *flags):
        command = ["bridge", "--port", self.module.device, "--name", NAME, *flags]
        self.bridge = self.launch(
            [sys.executable, "-P", "-c", _LEVMOD, *command],
            stdout=self.enter_context((self.folder / "bridge.out").open("w")),
            stderr=self.enter_context(self._log.open("w")),
        )

    def open(self):
        """Start everything, and wait until the room has heard of the module."""
        self.module.power_on()
        self.start_broker()
        self.start_bridge("--mqtt", self.url)
        self.until_online()
        return self

    def launch(self, command, env=None, **options):
        env = os.environ | {"HOME": str(self.folder)} | (env or {})
        process = self.enter_context(subprocess.Popen(list(map(str, command)), env=env, **options))
        self.callback(process.kill)
        return process

    def log(self):
        return self._log.read_text()

    def until(self, has_come):
        deadline = time.monotonic() + _PATIENCE_S
        while not (result := has_come()):
            assert time.monotonic() < deadline, f"{self.log()}\n{self.heard[-6:]}"
            self.turn()
        return result

    def turn(self):
        self.board.wait(2)
        time.sleep(0.002)

    def meanwhile(self, work, *arguments):
        """Keep the module running during a call that waits for it."""
        pool = ThreadPoolExecutor(1)
        job = pool.submit(work, *arguments)
        pool.shutdown(wait=False)
        self.until(job.done)
        return job.result()

    def texts(self, leaf):
        return [each.text for each in self.heard if each.topic == f"levmod/{NAME}/{leaf}"]

    def last(self, leaf):
        topic = f"levmod/{NAME}/{leaf}"
        return next((each.text for each in reversed(self.heard) if each.topic == topic), "")

    @property
    def state(self):
        return json.loads(self.last("state") or "{}")

    def events(self):
        return [json.loads(text) for text in self.texts("event")]

    def happened(self):
        return [event["event_type"] for event in self.events()]

    def until_state(self, **fields):
        self.until(lambda: fields.items() <= self.state.items())

    def until_online(self):
        self.until(lambda: self.last("availability") == "online")

    def until_offline(self):
        self.until(lambda: self.last("availability") == "offline")

    def publish(self, order, payload="", retain=False):
        sent = self.watcher.publish(f"levmod/{NAME}/command/{order}", payload, 1, retain)
        self.until(sent.is_published)

    def order(self, order, payload="", retain=False):
        """Return why it was refused, or ""."""
        before = len(self.texts("reply"))
        self.publish(order, payload, retain)
        reply = json.loads(self.until(lambda: self.texts("reply")[before:])[0])
        assert (reply["command"], reply["ok"]) == (order, not reply["error"])
        return reply["error"]

    def flush(self):
        """An event takes two trips to the broker, so it is ahead of the second of two replies."""
        self.order("nothing")
        self.order("nothing")

    def stop_broker(self):
        self.broker.kill()
        self.until(lambda: not self.watcher.is_connected())

    def restart_broker(self):
        """Return once the bridge has told the new broker something."""
        before = len(self.texts("availability"))
        self.broker.start()
        self.until(lambda: self.texts("availability")[before:])

    def retained(self):
        """What a program that connects now is told, by topic."""
        heard = []
        with ExitStack() as stack:
            newcomer = self._client("", "#", heard, stack=stack)
            newcomer.publish("end", "", 1)
            self.until(lambda: "end" in [each.topic for each in heard])
        return {each.topic: each.text for each in heard if each.topic != "end"}

    def _client(self, name, topic, heard, stack=None, **options):
        client, subscribed = Client(CallbackAPIVersion.VERSION2, name, **options), []
        client.on_subscribe = lambda *_: subscribed.append(True)
        client.on_message = lambda _client, _data, message: heard.append(
            Message(message.topic, message.payload.decode(errors="replace"), time.monotonic())
        )
        client.reconnect_delay_set(0.02, 0.02)
        client.connect(LOOPBACK, self.broker.port)
        client.loop_start()
        (stack or self).callback(client.disconnect)
        client.subscribe(topic, 1)
        self.until(lambda: subscribed)
        return client
