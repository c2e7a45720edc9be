"""The `module` fixture's value."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar, cast

import pytest

from levmod.core.problem import Problem
from levmod_device.errors import DeviceError
from levmod_device.scenarios import TAP_MS, scenario
from levmod_device.scenarios.runner import Failure, Player
from levmod_device.scenarios.targets import Target, Unsupported
from levmod_tools import rigs

__tracebackhide__ = True  # A failure points at the test's own line.

_T = TypeVar("_T")
Key = str | int
Wanted = str | int | range | None


def _field(name: str, kind: Callable[[Any], _T]) -> _T:
    """An attribute that is read afresh each time. A type checker takes it for its value."""
    return cast(_T, property(lambda module: kind(module._read(name))))


class Module:
    """A scenario's steps as methods, and its fields as attributes.

    A step that fails raises AssertionError, and one that the target cannot do skips the test.
    """

    state = _field("state", str)
    top = _field("top", str)
    bottom = _field("bottom", str)
    entry = _field("entry", str)
    strikes = _field("strikes", int)
    led = _field("led", str)
    game = _field("game", str)
    time: int | None = _field("time", lambda seconds: seconds)
    """The seconds left, or None with no clock."""
    fault = _field("fault", str)
    puzzle = _field("puzzle", int)
    paused = _field("paused", bool)
    lockout = _field("lockout", int)
    """The seconds for which a room's keypad stays locked."""
    tune = _field("tune", str)
    pulses = _field("pulses", int)
    solved = _field("solved", bool)
    """The level of the SOLVED wire. For the round's own outcome, see `state`."""

    def __init__(self, target: Target) -> None:
        self._player = Player(target, rigs.solve)

    def press(self, *keys: Key) -> None:
        """Tap each in turn: 0 to 9, SUB, CLR, DEL, INFO, PAGE or START."""
        for key in keys:
            self._do(str(key))

    def hold(self, key: Key, ms: int) -> None:
        self._do(f"hold:{key}:{ms}")

    def down(self, key: Key) -> None:
        self._do(f"down:{key}")

    def up(self, key: Key) -> None:
        self._do(f"up:{key}")

    def stick(self, key: Key) -> None:
        self._do(f"stick:{key}")

    def unstick(self, key: Key) -> None:
        self._do(f"unstick:{key}")

    def answer(self) -> None:
        """Type the right answer to the present puzzle, and submit it."""
        self._do("answer")

    def wait(self, ms: int) -> None:
        self._do(f"wait:{ms}")

    def at(self, ms: int) -> None:
        """Wait until this long after the test began."""
        self._do(f"at:{ms}")

    def until(self, ms: int = scenario.UNTIL_MS, **fields: Wanted) -> None:
        """Wait at most this long for each field in turn to have its value, or be in its range."""
        for name, wanted in fields.items():
            self._do(f"until:{ms}:{name}={_written(wanted)}")

    def expect(self, **fields: Wanted) -> None:
        for name, wanted in fields.items():
            self._do(f"expect:{name}={_written(wanted)}")

    def power(self, action: Literal["off", "on", "dip"]) -> None:
        self._do(f"power:{action}")

    def unplug(self, address: int) -> None:
        self._do(f"unplug:{address:#x}")

    def plug(self, address: int) -> None:
        self._do(f"plug:{address:#x}")

    def dip(self, address: int) -> None:
        """This display loses its power for a moment."""
        self._do(f"dip:{address:#x}")

    def jam(self) -> None:
        self._do("jam")

    def unjam(self) -> None:
        self._do("unjam")

    def arm(self) -> None:
        self._do("arm")

    def disarm(self) -> None:
        self._do("disarm")

    def uart(self, command: str) -> None:
        """Send a command as a bomb on the UART would."""
        self._do(f"uart:{command}")

    def set(self, **settings: str | int) -> None:
        """Change settings between rounds, until the power goes off."""
        for key, value in settings.items():
            self._do(f"set:{key}={value}")
        self.wait(TAP_MS)  # For the displays to follow.

    def send(self, command: str) -> dict[str, str]:
        """Send a command over the link, and give the fields of its reply."""
        text = f"send:{command}"
        return self._attempt(text, lambda: self._player.send(scenario.read_step(text).value))

    def needs(self, build: Literal["full", "compact"]) -> None:
        self._do(f"needs:{build}")

    def play(self, steps: str) -> None:
        """Steps as a scenario file has them."""
        for step in self._attempt("play", lambda: scenario.parse(steps)):
            self._do(step.text)

    def __repr__(self) -> str:
        return "module"

    def _read(self, field: str) -> object:
        return self._attempt(field, lambda: self._player.read(field))

    def _do(self, text: str) -> None:
        def do() -> None:
            step = scenario.read_step(text)
            if step.verb in scenario.HEADER:
                raise Problem("give this in the test's levmod mark instead")
            self._player.do(step)
            if step.verb in ("wait", "at", "hold"):
                self._player.target.status()  # It raises if the firmware crashed meanwhile.

        self._attempt(text, do)

    def _attempt(self, text: str, action: Callable[[], _T]) -> _T:
        try:
            with rigs.naming_harm():
                return action()
        except Unsupported as reason:
            raise pytest.skip.Exception(f"{text}: {reason}") from None
        except Problem as problem:
            raise ValueError(f"{text}: {problem}") from None
        except (Failure, DeviceError) as failure:
            causes = filter(None, (f"{text}: {failure}", self._player.misread))
            raise AssertionError("; ".join(causes)) from None


def _written(wanted: Wanted) -> str:
    if isinstance(wanted, range):
        return f"{wanted.start}..{wanted.stop - 1}"
    return "" if wanted is None else str(int(wanted) if isinstance(wanted, bool) else wanted)
