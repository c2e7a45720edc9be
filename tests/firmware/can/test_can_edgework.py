"""Whatever is on the casing, the right answer is right."""

from random import Random
from types import SimpleNamespace as Thing

import pytest
from can_rig import SETTINGS
from trial_bomb import TrialBomb

from levmod.core.dice import Dice
from levmod.core.edgework import random_edgework
from levmod.core.games.levenshtein import Working
from levmod.links.ktane_hw_edgework import read_bombs_edgework
from levmod_sim.bombs.can_controller import link


def casing(serial, batteries=0, indicators=(), plates=(), holders=0):
    """In the shape of ktane-hw's Edgework. An indicator's state is True, False or None: absent."""
    return Thing(
        serial_number=serial,
        batteries=lambda: batteries,
        battery_holders=holders,
        indicators=[
            Thing(name=Thing(name=name), lit=state is True, present=state is not None)
            for name, state in indicators
        ],
        port_plates=[Thing(ports=[Thing(name=port) for port in plate]) for plate in plates],
    )


def by_the_manual(serial, batteries=0, indicators=(), plates=()):
    if {"L", "D"} <= set(serial.upper()):
        return 3
    present = sum(state is not None for _, state in indicators)
    return (3 * max(batteries, 1) + len(set().union(*plates)) * present) % 100


def test_ordinary_edgework_arrives_whole():
    for seed in range(500):
        sent = random_edgework(Dice(seed, 1))
        plates = [[port.upper() for port in plate] for plate in sent.plates]
        text = link.spell(
            casing(sent.serial, sent.batteries, sent.indicators, plates, sent.holders)
        )
        assert str(read_bombs_edgework(text.decode())) == str(sent)


def test_modded_edgework_never_changes_the_answer():
    rng = Random(3)
    ports = ["RCA", "STEREO_RCA", "StereoRCA", "rj", "RJ45", "USB", "USB_C", "A,B", "]", "Ω", ""]
    labels = ["FRK", "NLL", "frk", "X", "LONGER", "4B", "[DVI]", "A B", "ÄÖÜ", "", "BOB CAR", "\0"]
    for _ in range(3000):
        serial = "".join(rng.choices("ABLDld019-é ", k=rng.choice([5, 5, 5, 2, 20]))) + "7"
        many = rng.choice([0, 1, 2, 3, 8, 300])
        indicators = [(rng.choice(labels), rng.choice([True, False, None])) for _ in range(many)]
        plates = [rng.sample(ports, rng.randrange(4)) for _ in range(rng.choice([0, 1, 2, 90]))]
        parts = serial, rng.choice([0, 1, 7, 300, 999]), indicators, plates
        text = link.spell(casing(*parts))
        assert len(text) < 500
        assert Working(3, read_bombs_edgework(text.decode())).answer == by_the_manual(*parts)


@pytest.mark.parametrize(
    ("parts", "info"),
    [
        (
            ("PG3NA1", 4, [("FRK", True)], [["SERIAL"], []]),
            "SN PG3NA1, BATT 4, HOLDERS 0, LIT FRK, PORT SERIAL, PLATE EMPTY",
        ),
        (
            ("kt4ne8-2077", 301, [("NLL", False)] * 257, [["USB_C", "MIDI"], ["MIDI"]]),
            "SN KT4NE820, SN 77, BATT 301, INDICATR 257, PORTTYPE 2",
        ),
    ],
)
def test_info_shows_what_the_answer_needs(make_board, parts, info):
    board = make_board(**SETTINGS)
    with TrialBomb([board]) as bomb:
        bomb.edgework = casing(*parts)
        bomb.play()
        board.tap("INFO INFO")
        for screen in info.split(", "):
            board.tap("INFO")
            assert " ".join(board.rows) == screen
        board.tap(" ".join(str(by_the_manual(*parts))) + " SUB")
        assert (bomb.phase, bomb.strikes) == (link.DEFUSED, 0)


def test_past_the_limits_nothing_is_dealt(make_board):
    board = make_board(**SETTINGS)
    with TrialBomb([board]) as bomb:
        bomb.edgework = casing("A" * 600 + "LD")
        bomb.play()
        assert (board.state, bomb.errors[bomb.slots[0].address]) == ("ready", [(0x23, b"\x10")])
