"""How quickly a command and a solve cross `levmod bridge`. See docs/bridge.md."""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random

sys.path.append(str(Path(__file__).parents[1] / "tests" / "tools" / "bridge"))

from room_rig import MOSQUITTO, NAME, Room

from levmod_sim.endpoint import Pacer

MOST_MS = 100


class PacedRoom(Room):  # type: ignore[misc]
    """Its module keeps to the wall's clock, as a real one does."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, stretch=False)
        self.pacer = Pacer(self.board)

    def turn(self) -> None:
        self.pacer.catch_up()
        time.sleep(0.001)

    def idle(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        self.until(lambda: time.monotonic() >= end)


def time_command(room: PacedRoom) -> float:
    """From the room's publishing `start` until the module has obeyed it."""
    room.module.sent = b""
    began = time.monotonic()
    room.watcher.publish(f"levmod/{NAME}/command/start", qos=1)
    room.until(lambda: b"ok start" in room.module.sent)
    return time.monotonic() - began


def time_solve(room: PacedRoom) -> float:
    """From the first contact of SUB until a subscriber has the event."""
    room.heard.clear()
    began = time.monotonic()
    room.board.keypad.press("SUB")
    room.until(lambda: room.happened() == ["solve"])
    room.board.keypad.release("SUB")
    return float(next(each.at for each in room.heard if each.topic.endswith("/event")) - began)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    games = parser.parse_args().games
    if not MOSQUITTO:
        sys.exit("install the MQTT broker mosquitto")
    rng, commands, solves = Random(0), [], []
    with tempfile.TemporaryDirectory() as folder, PacedRoom(Path(folder)) as room:
        room.open()
        for _ in range(games):
            room.idle(rng.uniform(0.05, 0.25))  # To meet the bridge at any point between two looks.
            commands.append(time_command(room))
            room.board.tap("1 8")
            room.pacer = Pacer(room.board)  # The taps ran ahead of the wall's clock.
            room.idle(rng.uniform(0.05, 0.25))
            solves.append(time_solve(room))
    worst = 0.0
    for name, seconds in (("command to module", commands), ("solve to subscriber", solves)):
        cuts = statistics.quantiles([each * 1000 for each in seconds], n=100, method="inclusive")
        print(f"{name}: median {cuts[49]:.0f} ms, p99 {cuts[98]:.0f} ms, over {games} games")
        worst = max(worst, cuts[98])
    print(f"{'Within' if worst <= MOST_MS else 'NOT within'} {MOST_MS} ms.")
    return 0 if worst <= MOST_MS else 1


if __name__ == "__main__":
    sys.exit(main())
