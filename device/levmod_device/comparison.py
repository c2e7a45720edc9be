"""Plays the same seeded keys on a board and on the simulator, in step, until they differ."""

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from levmod import pins
from levmod.core.dice import MAX_SEED
from levmod.core.games import GAMES
from levmod.core.keys import CLR, DEL, INFO, PAGE, START, SUB
from levmod.core.options import DIFFICULTIES
from levmod.core.play import NOTICE_MS
from levmod.core.round import PLAYING
from levmod.core.text import DIGITS
from levmod_device import segments
from levmod_device.errors import DeviceError
from levmod_device.link.client import wirings
from levmod_device.recording.script import quoted
from levmod_device.scenarios import TAP_MS
from levmod_device.scenarios.checks import FIELDS
from levmod_device.scenarios.runner import Solver
from levmod_device.scenarios.targets import Target

# Random edgework seldom has both L and D in its serial, or enough to carry an answer past 99.
_EDGEWORKS = (
    "",
    "0B 0H // *FRK // [DVI] [DVI, PS2] // AB1CE2",
    "4B 2H // *FRK CAR // [Serial] // LG3ND1",
    "40B 20H // FRK CAR BOB // [DVI, PS2] // KT4NE8",
)
_IDLE_KEYS = (*DIGITS, *(INFO, PAGE, DEL, CLR) * 3)
_OWN_FIELDS = ("round", "run")  # These tell of the board's past, which the simulator has not had.
# The two are never quite in step, so a difference counts only if each of several looks finds it.
_LOOKS = 4
_LOOK_AGAIN_MS = 300
_AFTER_NOTICE_MS = NOTICE_MS + 500


class Round(NamedTuple):
    number: int
    settings: dict[str, str]
    keys_seed: int


class Difference(NamedTuple):
    """`field` is one of the status, or the likes of "RAM of 0x70". `steps` lead up to it."""

    round: Round
    steps: list[str]
    field: str
    board: str
    simulator: str
    expectations: list[str]

    def __str__(self) -> str:
        return (
            f"in round {self.round.number}, after {' '.join(self.steps) or 'no key'}, {self.field}"
            f" is '{self.board}' on the board and '{self.simulator}' on the simulator"
        )

    def scenario(self) -> list[str]:
        """Its lines. It passes on the simulator."""
        header = [f"with:{key}={quoted(text)}" for key, text in self.round.settings.items()]
        return [*header, " ".join(self.steps), *self.expectations]


def rounds(seed: int, count: int) -> Iterator[Round]:
    """Each game comes in turn, with each kind of edgework if it uses any."""
    rng = Random(seed)
    kinds = [
        {"GAME": game.name} | ({"EDGEWORK": edgework} if edgework else {})
        for edgework in _EDGEWORKS
        for game in GAMES
        if game.uses_edgework or not edgework
    ]
    for number, kind in enumerate(islice(cycle(kinds), count), 1):
        chance = {"DIFFICULTY": rng.choice(DIFFICULTIES), "SEED": str(rng.randrange(MAX_SEED))}
        yield Round(number, kind | chance, rng.randrange(MAX_SEED))


class Comparison:
    """`keys` counts those that have been pressed on both."""

    def __init__(self, board: Target, simulator: Target, solve: Solver) -> None:
        self.keys = 0
        self._board = board
        self._simulator = simulator
        self._solve = solve
        self._wirings = wirings(simulator.client.ask("hello"))
        self._lead_ms = 0.0

    def play(self, round: Round) -> Difference | None:
        for target in (self._board, self._simulator):
            target.client.ask("reset defaults")
            for key, text in round.settings.items():
                target.client.ask(f"set {key} {text}")
        self._lead_ms = self._board.ms() - self._simulator.ms()
        steps: list[str] = []
        for key in self._keys(Random(round.keys_seed)):
            steps.append(key or f"wait:{_AFTER_NOTICE_MS}")
            try:
                difference = self._press(key, round, steps)
            except DeviceError as silence:
                return Difference(round, steps, "the link", str(silence), "answering", [])
            if difference:
                return difference
        return None

    def _keys(self, rng: Random) -> Iterator[str]:
        """They follow the simulator's game. An empty one is a pause, for a notice to pass."""
        yield START
        yield from rng.choices(_IDLE_KEYS, k=4)
        if rng.random() < 0.5:
            yield from (CLR, SUB)
        for answer in self._solve(self._simulator.client.ask("puzzle")):
            yield from (CLR, *str(answer), SUB)
            if self._simulator.status()["state"] == PLAYING:
                yield ""
        yield from (INFO,) * 3  # The working.

    def _press(self, key: str, round: Round, steps: list[str]) -> Difference | None:
        self._catch_up()
        if key:
            self.keys += 1
            self._simulator.hold(key, TAP_MS)
            self._board.hold(key, TAP_MS)
        else:
            self._board.wait(_AFTER_NOTICE_MS)
        theirs, ours = self._look()
        differing = _differing(theirs, ours)
        for _ in range(_LOOKS - 1):
            if differing:
                self._board.wait(_LOOK_AGAIN_MS)
                again = _differing(*self._look())
                differing = [field for field in differing if field in again]
        if not differing:
            return None
        field = differing[0]
        return Difference(round, steps, field, theirs[field], ours[field], _expected(theirs, ours))

    def _catch_up(self) -> None:
        self._simulator.wait_until(int(self._board.ms() - self._lead_ms))

    def _look(self) -> tuple[dict[str, str], dict[str, str]]:
        self._catch_up()
        return self._read(self._board), self._read(self._simulator)

    def _read(self, target: Target) -> dict[str, str]:
        status, display = target.client.ask("status"), target.client.ask("display")
        ram = {role: display[segments.key(role)] for role in pins.BUILDS[self._simulator.build]}
        masks = segments.from_ram({role: bytes.fromhex(ram[role]) for role in ram}, self._wirings)
        return (
            {field: text for field, text in status.items() if field not in _OWN_FIELDS}
            | segments.read(masks)
            | {f"the RAM of 0x{segments.key(role)}": ram[role] for role in ram}
        )


def _differing(theirs: dict[str, str], ours: dict[str, str]) -> list[str]:
    """A field that only one of them has is a matter of their versions."""
    differing = [field for field in ours if theirs.get(field, ours[field]) != ours[field]]
    clocks = theirs["time"], ours["time"]
    if "time" in differing and all(clocks) and abs(int(clocks[0]) - int(clocks[1])) == 1:
        differing.remove("time")  # A deal takes a board longer, and its clock starts after that.
    return differing


def _expected(theirs: dict[str, str], ours: dict[str, str]) -> list[str]:
    fields = [field for field in _differing(theirs, ours) if field in FIELDS]
    return [
        f"expect:time={int(ours[field]) - 1}..{int(ours[field]) + 1}"
        if field == "time" and ours[field]
        else f"expect:{field}={quoted(ours[field])}"
        for field in fields
    ]
