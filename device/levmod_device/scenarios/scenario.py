"""The language of scenarios: whitespace-separated steps, with # comments."""

import shlex
from typing import NamedTuple

from levmod import pins
from levmod.core.keys import KEYS
from levmod.core.options import Options
from levmod.core.problem import Problem, quote
from levmod.core.text import read_choice, read_number
from levmod.settings.keys import ROUND_KEYS, choose

MAX_BYTES = 1_000_000
MAX_MS = 24 * 60 * 60 * 1000  # For one step, and for all of them together.
ARM_MS = 150  # For the module to believe a change of ARM, and show it.
WIRE_FIELDS = ("pulses", "solved")
FIELDS = ("state", "top", "bottom", "entry", "strikes", "led", "game", "time", "fault")
_ROLES = {hex(wiring.address): role for role, wiring in pins.WIRINGS.items()}


class Step(NamedTuple):
    """`verb` is the word before the first colon, `arm`, `disarm`, or `tap` for a key's name."""

    line: int
    text: str
    verb: str
    name: str = ""
    value: str = ""
    number: int = 0


def parse(text: str) -> list[Step]:
    steps = []
    for number, line in enumerate(text.splitlines(), 1):
        try:
            steps += [_step(number, word) for word in _words(line)]
        except Problem as problem:
            raise Problem(f"line {number}: {problem}") from None
    if sum(step.number for step in steps if step.verb in ("wait", "hold")) > MAX_MS:
        raise Problem("the waits add up to more than 24 hours")
    return steps


def _words(line: str) -> list[str]:
    try:
        return shlex.split(line.replace("\xa0", " "), comments=True)
    except ValueError:
        raise Problem(f"{quote(line.strip())} lacks a closing quote") from None


def _step(line: int, text: str) -> Step:
    verb, colon, rest = text.partition(":")
    verb = verb.lower()
    if any(curly in text for curly in "\u201c\u201d\u2018\u2019"):
        raise Problem(f'{quote(text)} has curly quotes; type straight ones (")')
    if text.lower() in ("arm", "disarm"):
        return Step(line, text, verb)
    if not colon:
        return Step(line, text, "tap", _key(text))
    name, equals, value = rest.partition("=")
    match verb:
        case "hold":
            key, _, ms = rest.partition(":")
            return Step(line, text, verb, _key(key), number=read_number(ms, 1, MAX_MS))
        case "wait":
            return Step(line, text, verb, number=read_number(rest, 0, MAX_MS))
        case "plug" | "unplug":
            return Step(line, text, verb, _ROLES[read_choice(rest, tuple(_ROLES))])
        case "needs":
            return Step(line, text, verb, read_choice(rest, tuple(pins.BUILDS)))
        case "expect" if equals:
            return Step(line, text, verb, read_choice(name, FIELDS + WIRE_FIELDS), value)
        case "set" if equals:
            key = read_choice(name, tuple(key.lower() for key in ROUND_KEYS)).upper()
            choose(Options(), key, value.strip())
            return Step(line, text, verb, key, value)
    raise Problem(
        f"{quote(text)} is not hold:KEY:MS, wait:MS, plug:0x74, unplug:0x74, arm, disarm,"
        " set:KEY=VALUE, needs:BUILD or expect:FIELD=VALUE"
    )


def _key(text: str) -> str:
    if text.upper() not in KEYS:
        names = ", ".join(key for key in KEYS if not key.isdigit())
        raise Problem(f"{quote(text)} is not a key; use one digit at a time, or {names}")
    return text.upper()
