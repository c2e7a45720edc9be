"""Plays a scenario on a target and says how it went."""

from collections.abc import Callable, Iterable, Mapping
from itertools import chain, pairwise
from typing import Literal, NamedTuple

from levmod.core.keys import CLR, SUB
from levmod.core.play import NOTICE_MS
from levmod.core.problem import Problem
from levmod.core.round import PLAYING
from levmod.link import SELFTEST
from levmod_device.link.client import Refusal, up_to_date
from levmod_device.scenarios import TAP_MS
from levmod_device.scenarios.checks import WIRE_FIELDS, Check, as_text
from levmod_device.scenarios.scenario import ARM_MS, Step
from levmod_device.scenarios.targets import OFF, Stopped, Target, Unsupported, silent_status

# Gives the answer to a puzzle, from the fields of the link's `puzzle`. It may raise Problem.
Solver = Callable[[Mapping[str, str]], list[int]]

# `until:` looks less often as it goes on, but never misses a second of the fastest clock.
_FIRST_LOOK_MS = 20
_RAREST_LOOK_MS = 400


class Outcome(NamedTuple):
    result: Literal["passed", "failed", "skipped"]
    message: str
    seen: dict[str, object]


class Failure(Exception):
    """A step did not go as the scenario says."""


def observe(target: Target) -> dict[str, object]:
    """Every field that a scenario can expect, but for the tune."""
    module, wires = _observe_module(target), target.wires()
    return module | (wires._asdict() if wires else dict.fromkeys(WIRE_FIELDS))


def unseen(state: str) -> dict[str, object]:
    """The same for a module that cannot be asked."""
    dark = dict.fromkeys(("top", "bottom", "entry"), "")
    return _fields(dark, silent_status(state)) | dict.fromkeys(WIRE_FIELDS)


def _observe_module(target: Target) -> dict[str, object]:
    return _fields(target.displays(), up_to_date(target.status()))


def _fields(displays: dict[str, str], status: dict[str, str]) -> dict[str, object]:
    return {
        "state": status["state"],
        **displays,
        "strikes": int(status["strikes"]),
        "led": status["led"],
        "game": status["game"],
        "time": int(status["time"]) if status["time"] else None,
        "fault": status["fault"],
        "puzzle": int(status["puzzle"]),
        "paused": int(status["paused"]),
        "lockout": int(status["lockout"]),
    }


def play(steps: Iterable[Step], target: Target, solve: Solver | None = None) -> Outcome:
    """Stop at the first step that fails or cannot be done. A board with a fault fails at once."""
    player, where = Player(target, solve), ""
    try:
        if fault := target.status()["fault"]:
            return Outcome("failed", fault, observe(target))
        for step, following in pairwise(chain(steps, [None])):
            assert step
            where = f"line {step.line}: {step.text}: "
            try:
                player.do(step, hurried=following is not None and following.verb == "at")
            except (Failure, Refusal) as failure:
                seen = observe(target)
                causes = [f"{where}{failure}", player.misread, str(seen["fault"])]
                return Outcome("failed", "; ".join(filter(None, causes)), seen)
            except Unsupported as reason:
                return Outcome("skipped", f"{where}{reason}", observe(target))
        return Outcome("passed", "", observe(target))
    except Stopped as stop:
        return Outcome("failed", f"{where}{stop}", unseen("crashed") | target.displays())


class Player:
    """Does one step at a time. `misread` tells of the first key that the keypad got wrong.

    Its methods raise Failure, Refusal, Unsupported or Stopped.
    """

    def __init__(self, target: Target, solve: Solver | None = None) -> None:
        self.target = target
        self.misread = ""
        self._solve = solve
        self._hurried = False

    def do(self, step: Step, hurried: bool = False) -> None:
        """When `hurried` by an `at:` that follows, it does not wait for the module to settle."""
        self._hurried = hurried
        target = self.target
        match step.verb:
            case "tap":
                self._tap(step.name)
            case "hold":
                target.hold(step.name, step.number)
            case "down" | "up":
                target.contact(step.name, step.verb == "down")
            case "stick" | "unstick":
                target.stick(step.name, step.verb == "stick")
            case "answer":
                self._answer()
            case "wait":
                target.wait(step.number)
            case "at":
                target.wait_until(step.number)
            case "power":
                if step.name != "on":
                    target.power(False)
                if step.name != "off":
                    target.power(True, wait=not self._hurried)
            case "plug" | "unplug":
                target.plug(step.name, step.verb == "plug")
            case "dip":
                target.dip(step.name)
            case "jam" | "unjam":
                target.jam(step.verb == "jam")
            case "arm" | "disarm":
                target.arm(step.verb == "arm")
                self._pause(ARM_MS)
            case "set":
                target.client.ask(f'set {step.name} "{step.value.strip()}"')
            case "send":
                self.send(step.value)
            case "uart":
                target.uart(step.value)
                self._pause(TAP_MS)
            case "needs" if step.name != target.build:
                raise Unsupported(f"this is the {target.build} build")
            case "expect" | "until" if step.check:
                self._await(step.check, step.number)

    def send(self, command: str) -> dict[str, str]:
        """The fields of the reply, once the displays have had as long to follow as after a key."""
        reply = self.target.client.ask(command)
        self._pause(TAP_MS)
        return reply

    def _pause(self, ms: int) -> None:
        if not self._hurried:
            self.target.wait(ms)

    def read(self, field: str) -> object:
        if field == "tune":
            return self.target.tune()
        if field not in WIRE_FIELDS:
            return _observe_module(self.target)[field]
        if (level := getattr(self.target.wires(), field, None)) is not None:
            return level
        raise Unsupported('only a simulated module with LINK = "wires" has these lines to read')

    def _tap(self, key: str) -> None:
        self.target.hold(key, TAP_MS)
        if self.misread or self._hurried:
            return
        status = self.target.status()
        if status["key"] != key and status["state"] not in (OFF, SELFTEST):
            self.misread = (
                f"the keypad read {key} as {status['key'] or 'nothing'},"
                " so check its wiring and order with the self-test"
            )

    def _answer(self) -> None:
        """The module never tells an answer that is still to come, so it is worked out here."""
        if not self._solve:
            raise Unsupported("there is no solver to work the answer out")
        status = up_to_date(self.target.status())
        if status["state"] != PLAYING:
            raise Failure(f"no round is in play; the state is '{status['state']}'")
        if status["paused"] == "1":
            raise Failure("the round is paused")
        if status["lockout"] != "0":
            raise Failure(
                f"the keypad is locked for {status['lockout']} s; wait until lockout is 0"
            )
        puzzle = self.target.client.ask("puzzle")
        try:
            answers = self._solve(puzzle)
        except Problem as problem:
            raise Failure(problem) from None
        follows_another = status["puzzle"] != "1" or puzzle["stage"] != "1"
        for place, answer in enumerate(answers):
            if place or follows_another:
                self.target.wait(NOTICE_MS + TAP_MS)  # Keys do nothing just after a right answer.
            for key in (CLR, *str(answer), SUB):
                self._tap(key)

    def _await(self, check: Check, limit_ms: int) -> None:
        began = self.target.ms() if limit_ms else 0
        while not check.holds(value := self.read(check.field)):
            waited = self.target.ms() - began if limit_ms else 0
            if waited >= limit_ms:
                since = f" after {limit_ms} ms" if limit_ms else ""
                raise Failure(f"{check.field} is '{as_text(value)}'{since}")
            pause = min(_FIRST_LOOK_MS + waited / 20, _RAREST_LOOK_MS)
            self.target.wait(min(pause, max(1, limit_ms - waited)))
