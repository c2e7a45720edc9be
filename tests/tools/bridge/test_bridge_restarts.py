"""Games in which the broker and the module stop and come back at random."""

import json
import time
from collections import Counter
from random import Random

import pytest
from room_rig import NAME

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("mosquitto")]


class Game:
    """The truth is what the board's own LED and displays show."""

    def __init__(self, room, rng, resumes):
        self.room, self.rng, self.resumes = room, rng, resumes
        self.upsets = Counter()
        self.was_solved = False
        self.may_be_lost = False

    def play(self):
        room, rng = self.room, self.rng
        self.stir()
        if rng.random() < 0.3:
            room.board.tap("5 SUB")
            self.stir()
        ending = rng.choice(["keys", "keys", "keys", "staff", "none"])
        if ending == "keys":
            room.board.tap("1 8")
            room.board.keypad.press("SUB")
            room.board.wait(30)
            room.board.keypad.release("SUB")
        elif ending == "staff":
            room.watcher.publish(f"levmod/{NAME}/command/solve")
        self.stir()
        self.stir()
        self.bring_back()
        settle(room)
        self.look()

    def stir(self):
        """The short wait lets it strike at any point of a message's journey."""
        room = self.room
        for _ in range(self.rng.choice([0, 1, 2, 4, 8, 16])):
            room.turn()
        self.look()
        luck = self.rng.random()
        if luck < 0.15 and room.broker.process:
            self.upsets["broker kills"] += 1
            self.may_be_lost |= self.was_solved  # The broker may have had it in its hands.
            room.broker.kill()
        elif 0.15 <= luck < 0.27:
            self.upsets["power cuts"] += 1
            self.may_be_lost |= self.was_solved and not self.resumes
            room.module.power_off()
            room.board.boot()
        elif 0.27 <= luck < 0.35 and room.module.device.is_symlink():
            self.upsets["pulled cables"] += 1
            room.module.unplug()
        elif luck >= 0.7:
            self.bring_back()

    def bring_back(self):
        if not self.room.broker.process:
            self.room.broker.start()
        if not self.room.module.device.is_symlink():
            self.room.module.plug()

    def look(self):
        self.was_solved |= self.room.board.led() == "green"

    def true_state(self):
        self.room.board.wait(100)
        top = self.room.board.read()["top"].strip()
        return {"LOCK": "solved", "SITTING": "playing"}.get(top, "ready")


def settle(room):
    """Knock until a command has gone all the way to the module, and its reply has come back."""
    for attempt in range(1, 40):
        before, deadline = len(room.texts("reply")), time.monotonic() + attempt / 10
        for order in ("show", f"knock{attempt}"):
            room.watcher.publish(f"levmod/{NAME}/command/{order}")
        while time.monotonic() < deadline:
            room.turn()
            replies = [json.loads(text) for text in room.texts("reply")[before:]][-2:]
            if replies and replies[-1]["command"] == f"knock{attempt}" and replies[0]["ok"]:
                return room.flush()
    pytest.fail(room.log())


@pytest.mark.parametrize("resumes", [False, True], ids=["forgets", "resumes"])
def test_fifty_games_end_in_the_true_state_with_no_solve_doubled_or_invented(make_room, resumes):
    room = make_room(LOCKOUT=0, **({"RESUME": "true"} if resumes else {})).open()
    rng, count = Random(resumes), Counter()
    for _ in range(50):
        room.heard.clear()
        assert room.order("start") == ""
        game = Game(room, rng, resumes)
        game.play()
        kept = room.retained()
        assert kept[f"levmod/{NAME}/availability"] == "online"
        assert json.loads(kept[f"levmod/{NAME}/state"])["state"] == game.true_state()
        assert room.order("reset") == ""
        room.flush()
        told = room.happened().count("solve")
        assert told == game.was_solved or (told == 0 and game.may_be_lost)
        count += game.upsets + Counter({"solves": int(game.was_solved), "solves told": told})
    print(dict(count))
    assert min(count[key] for key in ("broker kills", "power cuts", "pulled cables")) >= 5
    assert count["solves told"] >= 20
