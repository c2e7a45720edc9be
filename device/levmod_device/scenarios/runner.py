"""Plays a scenario on a target and says how it went."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from levmod_device.link.client import Refusal
from levmod_device.scenarios import TAP_MS
from levmod_device.scenarios.scenario import WIRE_FIELDS, Step
from levmod_device.scenarios.targets import Target, Unsupported


class Outcome(NamedTuple):
    result: Literal["passed", "failed", "skipped"]
    message: str
    seen: dict[str, object]


class _Failure(Exception):
    pass


def observe(target: Target) -> dict[str, object]:
    """Every field that a scenario can expect."""
    module, wires = _observe_module(target), target.wires()
    return module | (wires._asdict() if wires else dict.fromkeys(WIRE_FIELDS))


def _observe_module(target: Target) -> dict[str, object]:
    displays = target.displays()
    status = target.status()
    return {
        "state": status["state"],
        **displays,
        "strikes": int(status["strikes"]),
        "led": status["led"],
        "game": status["game"],
        "time": int(status["time"]) if status["time"] else None,
        "fault": status["fault"],
    }


def play(steps: Iterable[Step], target: Target) -> Outcome:
    """Stop at the first step that fails or cannot be done. A board with a fault fails at once."""
    if fault := target.status()["fault"]:
        return Outcome("failed", fault, observe(target))
    misread = ""
    for step in steps:
        try:
            _do(step, target)
        except (_Failure, Refusal) as failure:
            seen = observe(target)
            causes = [f"line {step.line}: {step.text}: {failure}", misread, str(seen["fault"])]
            return Outcome("failed", "; ".join(filter(None, causes)), seen)
        except Unsupported as reason:
            return Outcome("skipped", f"line {step.line}: {step.text}: {reason}", observe(target))
        if step.verb == "tap" and not misread and (key := target.status()["key"]) != step.name:
            misread = (
                f"the keypad read {step.name} as {key or 'nothing'},"
                " so check its wiring and order with the self-test"
            )
    return Outcome("passed", "", observe(target))


def _do(step: Step, target: Target) -> None:
    match step.verb:
        case "tap" | "hold":
            target.hold(step.name, step.number or TAP_MS)
        case "wait":
            target.wait(step.number)
        case "plug" | "unplug":
            target.plug(step.name, step.verb == "plug")
        case "arm" | "disarm":
            target.arm(step.verb == "arm")
        case "set":
            target.client.ask(f'set {step.name} "{step.value.strip()}"')
        case "needs" if step.name != target.build:
            raise Unsupported(f"this is the {target.build} build")
        case "expect":
            seen = _read_field(step.name, target)
            text = "" if seen is None else str(seen)
            if text.upper() != step.value.upper():
                raise _Failure(f"{step.name} is '{text}'")


def _read_field(name: str, target: Target) -> object:
    if name not in WIRE_FIELDS:
        return _observe_module(target)[name]
    if wires := target.wires():
        return getattr(wires, name)
    raise Unsupported('only a simulated module with LINK = "wires" has these lines to read')
