"""Keeps the broker's topics level with the module, and passes the room's commands on.

It speaks MQTT 5, since only that marks a command as retained when it arrives live. The session ends
with the connection, so the broker keeps no command for later.
"""

import json
import socket
import ssl
import time
from collections import deque
from typing import NoReturn

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion, MQTTErrorCode, MQTTProtocolVersion
from paho.mqtt.reasoncodes import ReasonCode
from paho.mqtt.subscribeoptions import SubscribeOptions

from levmod_device.errors import DeviceError
from levmod_tools.bridge import home_assistant
from levmod_tools.bridge.broker import Broker
from levmod_tools.bridge.log import Log
from levmod_tools.bridge.prop import RETRY_S, Prop
from levmod_tools.bridge.story import Report
from levmod_tools.bridge.topics import Topics

_KEEPALIVE_S = 10  # The broker sends the last will after one and a half times this.
_TURN_S = 0.005
_MOST_HELD = 100
_EXACTLY_ONCE = 2
_CHECK_LOGIN = "check the user's name and --password-file"
_MENDS = {  # For the refusals that waiting will not cure.
    "Not authorized": _CHECK_LOGIN,
    "Bad user name or password": _CHECK_LOGIN,
    "Unsupported protocol version": "it must speak MQTT 5",
}


class Mqtt:
    """Only run()'s thread touches the client. The module's thread adds to the two queues."""

    def __init__(self, prop: Prop, broker: Broker, topics: Topics) -> None:
        self._prop = prop
        self._broker = broker
        self._topics = topics
        self._announcement = json.dumps(home_assistant.announcement(topics))
        self._events: deque[Report] = deque(maxlen=_MOST_HELD)
        self._replies: deque[Report] = deque(maxlen=_MOST_HELD)
        self._last_event: Report | None = None
        self._retained: dict[str, str] = {}  # What this connection has published.
        self._was_accepted = False
        self._log = Log("Broker")
        prop.listeners.append(self._events.append)

    def run(self) -> NoReturn:
        """A wrong login or certificate raises DeviceError, unless the broker once accepted it."""
        client = self._new_client()
        while True:
            # A client finishes sending its events when it reconnects. A new one has none.
            if self._last_event and not self._prop.story.is_current(self._last_event):
                client, self._last_event = self._new_client(), None
            try:
                self._converse(client)
            except DeviceError as error:
                if not self._was_accepted:
                    raise
                self._log.say(f"{error} (still trying)")
            except OSError as error:
                self._log.say(f"{self._where()}: {error.strerror or error} (still trying)")
            time.sleep(RETRY_S)

    def _new_client(self) -> Client:
        # Under a fixed name, a dead connection's will is sent before the next one says `online`.
        client = Client(
            CallbackAPIVersion.VERSION2, self._topics.id, protocol=MQTTProtocolVersion.MQTTv5
        )
        client.will_set(self._topics.availability, "offline", qos=1, retain=True)
        client.username_pw_set(self._broker.user, self._broker.password)
        if self._broker.tls:
            client.tls_set_context(self._broker.tls)
        client.on_socket_open = lambda _client, _data, opened: _send_at_once(opened)
        client.on_connect = lambda _client, _data, _flags, reason, _more: self._take_verdict(reason)
        client.on_message = lambda _client, _data, message: self._hear(message)
        client.connect_async(self._broker.host, self._broker.port, _KEEPALIVE_S)
        return client

    def _converse(self, client: Client) -> NoReturn:
        try:
            client.reconnect()
        except ssl.SSLCertVerificationError as error:
            cause = error.verify_message.rstrip(".")
            raise DeviceError(
                f"{self._where()} is not trusted: {cause}; check the host's name and --ca-file"
            ) from None
        while not client.is_connected():
            _turn(client, "it hung up; check the port, and whether it needs mqtts://")
        options = SubscribeOptions(retainAsPublished=True)
        client.subscribe([(self._topics.command("+"), options), (home_assistant.BIRTH, options)])
        self._retained.clear()
        self._replies.clear()
        self._publish_retained(client)
        for event in _drain(self._events):
            if self._prop.story.is_current(event):
                self._publish_event(client, event)
        while True:
            _turn(client, "the connection was lost")
            # Taken first, so that the state which goes before them is no older than they are.
            replies, events = _drain(self._replies), _drain(self._events)
            self._publish_retained(client)
            for event in events:
                self._publish_event(client, event)
            for reply in replies:
                client.publish(self._topics.reply, json.dumps(reply))

    def _take_verdict(self, reason: ReasonCode) -> None:
        refusal = f"{self._where()} refused the connection"
        if str(reason) in _MENDS:
            raise DeviceError(f"{refusal}; {_MENDS[str(reason)]}")
        if reason.is_failure:
            raise ConnectionError(f"it refused the connection ({reason})")
        self._was_accepted = True
        self._log.say("connected")

    def _hear(self, message: MQTTMessage) -> None:
        if message.topic == home_assistant.BIRTH:
            self._retained.clear()
            return
        name = message.topic.rpartition("/")[2]
        if message.retain:
            self._reply(name, "a retained command is ignored")
        else:
            verdict = self._prop.order(name, bytes(message.payload))
            verdict.add_done_callback(lambda done: self._reply(name, done.result()))

    def _reply(self, name: str, refusal: str) -> None:
        self._replies.append({"command": name, "ok": not refusal, "error": refusal})

    def _publish_retained(self, client: Client) -> None:
        """At QoS 0, or an old state could be sent again over a newer one after a reconnection."""
        prop, topics = self._prop, self._topics
        online, state = prop.online, prop.story.state  # In this order, `online` means fresh.
        wanted = {home_assistant.topic(topics): self._announcement}
        if state:
            wanted[topics.state] = json.dumps(state)
        wanted[topics.availability] = "online" if online else "offline"
        for topic, payload in wanted.items():
            if self._retained.get(topic) != payload:
                client.publish(topic, payload, retain=True)
                self._retained[topic] = payload

    def _publish_event(self, client: Client, event: Report) -> None:
        client.publish(self._topics.event, json.dumps(event), _EXACTLY_ONCE)
        self._last_event = event

    def _where(self) -> str:
        return f"{self._broker.host}:{self._broker.port}"


def _turn(client: Client, if_lost: str) -> None:
    if client.loop(_TURN_S) != MQTTErrorCode.MQTT_ERR_SUCCESS:
        raise ConnectionError(if_lost)


def _drain(queue: deque[Report]) -> list[Report]:
    return [queue.popleft() for _ in range(len(queue))]


def _send_at_once(opened: object) -> None:
    """TCP would hold each small packet back until the last had been acknowledged."""
    assert isinstance(opened, socket.socket)
    opened.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
