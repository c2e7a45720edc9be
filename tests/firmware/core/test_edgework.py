import re
from collections import Counter
from random import Random

import pytest

from levmod.core.dice import Dice
from levmod.core.edgework import PORTS, random_edgework
from levmod.core.games.levenshtein import Working
from levmod.core.problem import Problem
from levmod.core.shorthand import read_edgework

CLEAN = "2B 1H // *FRK CAR // [Serial] [DVI, RJ45] [Empty] // PG3NL1"
DEALT = [random_edgework(Dice(seed, 1)) for seed in range(4000)]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.lower(),
        "2B1H//*FRK CAR//[Serial][DVI,RJ45][]//PG3NL1",
        "  2 b  1 h //  * frk , car // [ serial ] [ dvi-d  rj-45 ] [ ] //\tpg3nl1 ",
        "PG3NL1 // [Serial] [DVI D, RJ] [empty] // *FRK CAR // 1H 2B",
        "2B 1H *FRK CAR [Serial] [DVI, RJ 45] [] PG3NL1",
    ],
)
def test_reading_is_forgiving(text):
    assert str(read_edgework(text)) == CLEAN


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("AB1CD2", "0B 0H // AB1CD2"),
        ("2B // 123456", "2B // 123456"),
        ("XYZ *XYZ CEREAL", "0B 0H // XYZ *XYZ // CEREAL"),
        ("2B 1H // *FRK // DVI RCA // KT4NE8", "2B 1H // *FRK // [DVI, RCA] // KT4NE8"),
        ("Serial, pcmcia [RJ] *DVI AB1CD2", "0B 0H // *DVI // [RJ45] [Serial, PCMCIA] // AB1CD2"),
        (
            "Stereo RCA CAR rj 45 PS/2 DVI-D AB1CD2",
            "0B 0H // CAR // [RCA, RJ45, PS2, DVI] // AB1CD2",
        ),
        ("[Stereo RCA, StereoRCA, PS/2] AB1CD2", "0B 0H // [RCA, RCA, PS2] // AB1CD2"),
        (
            "[usb hdmi vga ac pcmcia] [Component Video, CompositeVideo] AB1CD2",
            "0B 0H // [USB, HDMI, VGA, AC, PCMCIA] [ComponentVideo, CompositeVideo] // AB1CD2",
        ),
    ],
)
def test_unusual_edgework(text, written):
    assert str(read_edgework(text)) == written


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2B 1H", "'2B 1H' has no serial"),
        ("2B FROG AB1CD2", "'FROG' is no battery count"),
        ("2B AB1CD", "'AB1CD' is no"),
        ("lit FRK AB1CD2", "'lit' is no indicator"),
        ("FRK* CAR AB1CD2", "'FRK.' has its star last"),
        ("2B // Serial", "'2B // Serial' has no serial number"),
        ("[DVI, Lightning] AB1CD2", "'Lightning' is not a known port"),
        ("[DVI AB1CD2", "'.DVI AB1CD2' lacks its closing bracket"),
        ("DVI] AB1CD2", "'DVI]'"),
        ("AB1CD2 EF3GH4", "two serial numbers, 'AB1CD2' and 'EF3GH4'"),
        ("2B 3B AB1CD2", "'3B' counts the batteries or holders twice"),
        ("2H AB1CD2", "'2H' counts holders"),
        ("1000B AB1CD2", "'1000' is not a whole number"),
        ("STRA\u00dfE", "'STRA\u00dfE'"),
        ("FRK " * 200, "longer than 400"),
    ],
)
def test_mistakes_are_quoted(text, message):
    with pytest.raises(Problem, match=message):
        read_edgework(text)


@pytest.mark.parametrize("port", PORTS)
def test_a_port_needs_no_brackets(port):
    bare, bracketed = (read_edgework(f"2B FRK {text} KT4NE8") for text in (port, f"[{port}]"))
    assert vars(bare) == vars(bracketed)


def test_what_is_written_reads_back():
    for edgework in DEALT[:500]:
        assert vars(read_edgework(str(edgework))) == vars(edgework)


def test_damaged_shorthand_is_read_or_refused_but_never_crashes():
    rng = Random(2)
    outcomes = Counter()
    for edgework in DEALT[:3000]:
        text = list(str(edgework))
        for _ in range(rng.randint(1, 3)):
            text[rng.randrange(len(text))] = rng.choice(["", *"[]*/, BH2-\u00e9\u00b2"])
        try:
            outcomes[len(read_edgework("".join(text)).serial)] += 1
        except Problem:
            outcomes["refused"] += 1
    assert set(outcomes) == {6, "refused"}


def test_random_edgework_has_the_games_odds():
    for e in DEALT:
        assert re.fullmatch(r"[A-NP-XZ0-9]{2}\d[A-NP-XZ]{2}\d", e.serial)
        assert e.holders + len(e.indicators) + len(e.plates) == 5
        assert e.holders <= e.batteries <= 2 * e.holders
        assert len(dict(e.indicators)) == len(e.indicators)
        for plate in map(set, e.plates):
            assert plate <= {"Parallel", "Serial"} or plate <= {"DVI", "PS2", "RJ45", "RCA"}
    holders = sum(e.holders for e in DEALT)
    indicators = [indicator for e in DEALT for indicator in e.indicators]
    plates = [plate for e in DEALT for plate in e.plates]
    for count in (holders, len(indicators), len(plates)):
        assert count / len(DEALT) == pytest.approx(5 / 3, abs=0.06)
    assert sum(e.batteries for e in DEALT) / holders == pytest.approx(1.5, abs=0.02)
    assert sum(lit for _, lit in indicators) / len(indicators) == pytest.approx(0.6, abs=0.02)
    assert " ".join(sorted(dict(indicators))) == "BOB CAR CLR FRK FRQ IND MSA NSA SIG SND TRN"
    ports = Counter(port for plate in plates for port in plate)
    assert [n / len(plates) for n in ports.values()] == pytest.approx([0.25] * 6, abs=0.02)


@pytest.mark.parametrize(("serial", "z"), [("AB3CE4", 6), ("AB0CE4", 5), ("A91CE2", 5)])
def test_the_decoy_drops_when_a_digit_of_the_sum_is_in_the_serial(serial, z):
    working = Working(3, read_edgework("2B " + serial))
    assert (working.z, working.answer) == (z, 6)


@pytest.mark.parametrize("word", ["and", "AND", "the", "off", "not", "two", "lit"])
def test_a_word_between_the_parts_is_named(word):
    with pytest.raises(Problem, match=f"'{word}' is no indicator"):
        read_edgework(f"2B 1H {word} FRK // KT4NE8")
