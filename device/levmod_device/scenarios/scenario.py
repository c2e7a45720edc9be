"""The language of scenarios: whitespace-separated steps, with # comments."""

import shlex
from collections.abc import Iterable, Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from levmod import pins
from levmod.core.dice import MAX_SEED
from levmod.core.keys import KEYS
from levmod.core.problem import Problem, quote
from levmod.core.text import read_choice, read_number
from levmod.settings.keys import ROUND_KEYS
from levmod_device import parts
from levmod_device.scenarios.checks import Check, read_check
from levmod_device.scenarios.setup import Setup, read_setting
from levmod_device.textfile import read_text

MAX_BYTES = 1_000_000
MAX_MS = 24 * 60 * 60 * 1000  # For one step, and for all of them together.
ARM_MS = 150  # For the module to believe a change of ARM, and show it.
UNTIL_MS = 5000
HEADER = ("with", "parts", "random")
_ROLES = {hex(wiring.address): role for role, wiring in pins.WIRINGS.items()}
_ALONE = ("answer", "arm", "disarm", "jam", "unjam")
_FORMS = {
    "hold": "hold:KEY:MS",
    **{verb: f"{verb}:KEY" for verb in ("down", "up", "stick", "unstick")},
    **{verb: f"{verb}:MS" for verb in ("wait", "at")},
    **{verb: f"{verb}:0x74" for verb in ("plug", "unplug", "dip")},
    **{verb: f"{verb}:KEY=VALUE" for verb in ("set", "with", "parts")},
    "power": "power:off, power:on or power:dip",
    **{verb: f"{verb}:COMMAND" for verb in ("send", "uart")},
    "needs": "needs:BUILD",
    "random": "random:N",
    "asked": "asked:MS,MS,...",
    "expect": "expect:FIELD=VALUE",
    "until": "until:FIELD=VALUE or until:MS:FIELD=VALUE",
}
VERBS = sorted((*_FORMS, *_ALONE))


class Step(NamedTuple):
    """`verb` is the word before the first colon, the whole word, or `tap` for a key's name."""

    line: int
    text: str
    verb: str
    name: str = ""
    value: str = ""
    number: int = 0
    check: Check | None = None


def read_file(path: Path) -> list[Step]:
    text = read_text(path, MAX_BYTES)
    try:
        if steps := parse(text):
            return steps
        raise Problem("it has no steps")
    except Problem as problem:
        raise Problem(str(problem), str(path)) from None


def parse(text: str) -> list[Step]:
    steps = []
    for number, line in enumerate(text.splitlines(), 1):
        try:
            steps += [read_step(word, number) for word in _words(line)]
        except Problem as problem:
            raise Problem(f"line {number}: {problem}") from None
    _check_together(steps)
    return steps


def header(steps: Iterable[Step]) -> Setup:
    """What `asked:` and the steps of HEADER ask for. Whoever starts the module sees to it."""
    given: dict[str, list[Step]] = {verb: [] for verb in (*HEADER, "asked")}
    for step in steps:
        if step.verb in given:
            given[step.verb].append(step)
    return Setup(
        {step.name: step.value for step in given["with"]},
        {step.name: step.value for step in given["parts"]},
        given["random"][-1].number if given["random"] else 0,
        tuple(accumulate(gap for step in given["asked"] for gap in _gaps(step.value))),
    )


def _check_together(steps: Sequence[Step]) -> None:
    begun, ms = False, 0
    for step in steps:
        if begun and step.verb in HEADER:
            cause = f"{quote(step.text)} says how the module starts, so it must come first"
            raise Problem(f"line {step.line}: {cause}")
        begun = begun or step.verb not in (*HEADER, "needs")
        if step.verb in ("wait", "hold", "until"):
            ms += step.number
        elif step.verb == "at":
            ms = max(ms, step.number)
    if ms > MAX_MS:
        raise Problem("the waits add up to more than 24 hours")
    parts.wiring(header(steps).parts)


def _words(line: str) -> list[str]:
    try:
        return shlex.split(line.replace("\xa0", " "), comments=True)
    except ValueError:
        raise Problem(f"{quote(line.strip())} lacks a closing quote") from None


def read_step(text: str, line: int = 0) -> Step:
    """One word of a scenario, without its quotes."""
    verb, colon, rest = text.partition(":")
    verb = verb.lower()
    if any(curly in text for curly in "\u201c\u201d\u2018\u2019"):
        raise Problem(f'{quote(text)} has curly quotes; type straight ones (")')
    if verb in _ALONE:
        if colon:
            raise Problem(f"{quote(text)} should be just {verb}")
        return Step(line, text, verb)
    if verb in _FORMS:
        if rest.strip() and (step := _with_argument(Step(line, text, verb), rest)):
            return step
        raise Problem(f"{quote(text)} is not {_FORMS[verb]}, with no blanks outside quotes")
    if colon:
        raise Problem(f"{quote(text)} is not a step; use {', '.join(VERBS)}")
    return Step(line, text, "tap", _key(text))


def _with_argument(step: Step, rest: str) -> Step | None:
    name, equals, value = rest.partition("=")
    match step.verb:
        case "hold":
            key, _, ms = rest.partition(":")
            return step._replace(name=_key(key), number=read_number(ms, 1, MAX_MS))
        case "down" | "up" | "stick" | "unstick":
            return step._replace(name=_key(rest))
        case "wait" | "at":
            return step._replace(number=read_number(rest, 0, MAX_MS))
        case "asked" if _gaps(rest):
            return step._replace(value=rest)
        case "random":
            return step._replace(number=read_number(rest, 0, MAX_SEED))
        case "plug" | "unplug" | "dip":
            return step._replace(name=_ROLES[read_choice(rest, tuple(_ROLES))])
        case "power":
            return step._replace(name=read_choice(rest, ("off", "on", "dip")))
        case "needs":
            return step._replace(name=read_choice(rest, tuple(pins.BUILDS)))
        case "send" | "uart":
            return step._replace(value=" ".join(rest.split()))
        case "expect" if check := read_check(rest):
            return step._replace(check=check)
        case "until":
            ms, _, condition = rest.partition(":")
            if not ms[:1].isdigit():
                ms, condition = str(UNTIL_MS), rest
            if check := read_check(condition):
                return step._replace(number=read_number(ms, 0, MAX_MS), check=check)
        case "set" if equals:
            key = read_choice(name, tuple(key.lower() for key in ROUND_KEYS))
            return step._replace(name=read_setting(key, value)[0], value=value)
        case "with" if equals:
            key, value = read_setting(name, value)
            return step._replace(name=key, value=value)
        case "parts" if equals:
            parts.read_part(name, value)
            return step._replace(name=name.upper(), value=value)
    return None


def _gaps(text: str) -> list[int]:
    return [read_number(gap, 0, MAX_MS) for gap in text.split(",")]


def _key(text: str) -> str:
    if text.upper() not in KEYS:
        names = ", ".join(key for key in KEYS if not key.isdigit())
        raise Problem(f"{quote(text)} is not a key; use one digit at a time, or {names}")
    return text.upper()
