"""The message by which Home Assistant discovers a module, as one device with its entities."""

from levmod import VERSION
from levmod.core.operator import MAX_MESSAGE
from levmod.core.round import EXPLODED, PLAYING, READY, SOLVED
from levmod.link import ERROR, SELFTEST
from levmod_tools.bridge.orders import BUTTONS
from levmod_tools.bridge.story import EVENTS
from levmod_tools.bridge.topics import Topics

BIRTH = "homeassistant/status"  # Where it says `online` each time that it starts.
_LONGEST_STATE = 255

Entity = dict[str, object]


def topic(topics: Topics) -> str:
    return f"homeassistant/device/{topics.id}/config"


def announcement(topics: Topics) -> dict[str, object]:
    return {
        "device": {"identifiers": [topics.id], "name": f"levmod {topics.name}", "model": "levmod"},
        "origin": {"name": "levmod bridge", "sw_version": VERSION},
        "availability_topic": topics.availability,
        "components": {
            key: {"name": key.replace("_", " ").capitalize(), "unique_id": f"{topics.id}.{key}"}
            | entity
            for key, entity in _entities(topics).items()
        },
    }


def _entities(topics: Topics) -> dict[str, Entity]:
    def sensor(value: str, **more: object) -> Entity:
        template = "{{ " + value + " }}"
        return {
            "platform": "sensor",
            "state_topic": topics.state,
            "value_template": template,
        } | more

    def flag(test: str) -> Entity:
        return sensor(f"'ON' if {test} else 'OFF'", platform="binary_sensor")

    def control(platform: str, order: str, **more: object) -> Entity:
        return {"platform": platform, "command_topic": topics.command(order)} | more

    states = [READY, PLAYING, SOLVED, EXPLODED, SELFTEST, ERROR]
    seconds = {"device_class": "duration", "unit_of_measurement": "s"}
    return {
        "state": sensor("value_json.state", device_class="enum", options=states),
        "solved": flag(f"value_json.state == '{SOLVED}'"),
        "paused": flag("value_json.paused"),
        "strikes": sensor("value_json.strikes"),
        "time_left": sensor("value_json.time", **seconds),
        "lockout": sensor("value_json.lockout", **seconds),
        "fault": sensor(
            f"value_json.fault[:{_LONGEST_STATE}] or 'OK'", entity_category="diagnostic"
        ),
        "event": {"platform": "event", "state_topic": topics.event, "event_types": list(EVENTS)},
        **{order: control("button", order) for order in BUTTONS},
        "add_a_minute": control("button", "time", payload_press="+60"),
        "set_time": control("text", "time"),
        "message": control("text", "show", max=MAX_MESSAGE),
    }
