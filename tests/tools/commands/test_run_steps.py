"""The steps that stand for the bench, and the comparisons of expect: and until:."""

import json
import shlex
from pathlib import Path
from random import Random

import pytest

from levmod.core.problem import Problem
from levmod_device.scenarios import scenario

ROUND = ["--words", "SITTING", "KITTEN", "--edgework", "2B 1H // KT4NE8"]
FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture
def play(levmod):
    return lambda keys, *flags: json.loads(levmod("run", "--keys", keys, "--json", *flags)[1])


@pytest.mark.parametrize(
    "keys",
    [
        "START 9 9 answer expect:state=solved expect:entry=6 expect:strikes=0",
        "START send:hint answer expect:state=solved",
        "START power:off expect:state=off expect:top= 1 power:on expect:state=ready START answer",
        "START power:on expect:state=playing power:dip expect:state=ready expect:tune=",
        "START dip:0x70 expect:top=ING until:top=SITTING expect:fault=",
        "START jam until:fault~*I2C* unjam until:9000:fault= answer expect:state=solved",
        "stick:5 power:dip expect:state=selftest",
        "START stick:5 wait:100 up:5 5 expect:entry=5 unstick:5 wait:100 5 expect:entry=55",
        "START down:START until:state=ready up:START",
        'START send:"time 30" expect:time=29..30 expect:time=..30 expect:time!=31..',
        "START send:pause expect:paused=1 expect:top~PAUS?? expect:top!~*ING expect:top!=PAUS*",
        "START at:9500 at:5 expect:time=291 at:10500 expect:time=290",
        "START expect:tune=deal wait:500 1 expect:tune=click SUB wait:3000 expect:tune=strike",
        "START answer expect:tune=solve wait:1000 expect:tune=solve",
        "with:TIME_LIMIT=2 START wait:20000 expect:tune=explode",
        "with:SOUND=false START SUB expect:tune=",
        "with:SHOW_CLOCK=true START until:entry=4:58 until:2000:entry=4:57",
        "with:BUILD=compact needs:compact expect:bottom=*=GO expect:bottom!=*",
        "with:STRIKE_LIMIT=1 set:STRIKE_LIMIT=2 power:dip START SUB expect:state=exploded",
        """with:REWARD='SAY "HI"' START answer expect:top~SAY*""",
    ],
)
def test_these_pass(play, keys):
    seen = play(keys, *ROUND)
    assert (seen["result"], seen["message"]) == ("passed", "")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("answer", "answer: no round is in play; the state is 'ready'"),
        ("START send:pause answer", "answer: the round is paused"),
        ("send:pause", "send:pause: no round is in play"),
        ("power:off send:status", "send:status: the power is off"),
        ("START until:300:state=solved", "state is 'playing' after 300 ms"),
        ("START expect:time=1..299", "time is '300'"),
        ("expect:time=0..", "time is ''"),
        ("START expect:top~SIT", "top is 'SITTING'"),
        ("START expect:top=SIT*", "top is 'SITTING'"),
        ("START expect:top~[S]ITTING", "top is 'SITTING'"),
        ("START expect:top!=sitting", "top is 'SITTING'"),
        ("START SUB expect:tune=solve", "tune is 'strike'"),
    ],
)
def test_these_fail_with_the_cause(play, keys, message):
    seen = play(keys, *ROUND)
    assert seen["result"] == "failed"
    assert seen["message"].endswith(message)


@pytest.mark.soak
@pytest.mark.parametrize("build", ["full", "compact"])
def test_answer_solves_each_puzzle_of_any_bomb(play, soak, build):
    for seed in range(soak(1, 40)):
        flags = ("--game", "mixed", "--puzzles", 3, "--cards", seed % 2 * 12, "--seed", seed)
        seen = play("START answer expect:puzzle=2 answer answer", *flags, "--build", build)
        assert (seen["state"], seen["strikes"]) == ("solved", 0), seed


def test_random_chooses_the_rounds_of_a_module_with_no_seed(play):
    tops = [play(f"random:{number} START")["top"] for number in (0, 7, 7)]
    assert play("START")["top"] == tops[0] != tops[1] == tops[2]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("answer:6", "should be just answer"),
        ("press:5", "'press:5' is not a step; use answer, arm"),
        ("wait: 100", "'wait:' is not wait:MS, with no blanks outside quotes"),
        ("power", "is not power:off, power:on or power:dip"),
        ("power:cut", "'cut' is not one of off, on, dip"),
        ("stick:A", "'A' is not a key"),
        ("dip:0x20", "'0x20' is not one of"),
        ('send:" "', "is not send:COMMAND"),
        ("until:state", "is not until:FIELD=VALUE or"),
        ("until:5s:state=solved", "'5s' is not a whole number"),
        ("until:86400000:top=A wait:1", "more than 24 hours"),
        ("at:86400000 wait:1", "more than 24 hours"),
        ("expect:time=9..1", "'9..1' is not a range from low to high"),
        ("expect:time=..", "'..' is not a range"),
        ("expect:strikes=1..x", "'x' is not a whole number"),
        ("with:COLOUR=red", "'COLOUR' is not a known setting"),
        ("with:BRIGHTNESS=99", "BRIGHTNESS: '99'"),
        ("START\nwith:SEED=1", "line 2: 'with:SEED=1' says how the module starts"),
        ("parts:GAME=verbal", "'GAME' is not one of DIGIT_ORDER"),
        ('parts:KEYPAD_ROWS="10 7 8 9"', "two wires on GP10"),
    ],
)
def test_a_bad_step_gets_a_one_line_cause(levmod, keys, cause):
    status, out, err = levmod("run", "--keys", keys)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_damaged_scenario_is_read_or_refused_in_one_line():
    words = shlex.split((FIXTURES / "scenario-1.txt").read_text(), comments=True)
    rng, refused = Random(1), 0
    for _ in range(2000):
        word = list(rng.choice(words))
        word.insert(rng.randrange(len(word)), rng.choice(":=~!.*[]\\\0\u0663\u00df 9"))
        del word[rng.randrange(len(word))]
        try:
            scenario.parse(shlex.quote("".join(word)))
        except Problem as problem:
            assert str(problem).isprintable()
            refused += 1
    assert 1000 < refused < 2000


def test_stored_scenarios_still_pass(levmod):
    stored = [*sorted(FIXTURES.glob("2b0a097/scenarios/*.txt")), FIXTURES / "scenario-1.txt"]
    status, out, err = levmod("run", *stored)
    left = [Path(line.split(None, 1)[1]).stem for line in out.splitlines() if "passed " not in line]
    assert (status, left) == (0, ["screens-compact"]), err


def test_a_board_skips_what_only_the_bench_can_do_and_may_keep_its_settings(play, serve, tmp_path):
    (tmp_path / "settings.toml").write_text('WORDS = "ROOM DOOR"\nEDGEWORK = "3B // KT4NE8"')
    with serve("--settings", tmp_path / "settings.toml") as device:
        for keys in ("power:off", "jam", "stick:1", "dip:0x70", "expect:tune=", "with:SOUND=0"):
            seen = play(keys, "--port", device)
            assert (seen["result"], "a real board" in seen["message"]) == ("skipped", True), keys
        keys = "with:LINK=none with:TIME_LIMIT=99 START expect:time=60..99 answer"
        kept = play(keys, "--port", device, "--keep-settings")
        aside = play("START", "--port", device)
    assert (kept["result"], kept["state"], kept["top"]) == ("passed", "solved", "ROOM")
    assert aside["top"] != "ROOM"
