"""The example sketches, compiled for an Uno and run in simavr against the simulated module."""

import re
import shutil
import zlib
from functools import cache

import pytest
from uno import LIBRARY, MISSING, Uno, compile_sketch, load_simavr, symbols

from levmod import VERSION

pytestmark = [pytest.mark.slow, pytest.mark.skipif(bool(MISSING), reason=MISSING)]

EDGEWORK = "2B 1H // KT4NE8"  # With it, the answer is 6.
LINKS = ["wires", "uart"]


def example(link):
    name = link.title() + "Bomb"
    return (LIBRARY / "examples" / name / f"{name}.ino").read_text()


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    """build(source) compiles it, and refuses a warning about our code."""
    folder = tmp_path_factory.mktemp("sketches")

    @cache
    def built(source, board="uno"):
        elf, said = compile_sketch(source, folder / board.partition(":")[0], board)
        assert not re.search(r"(Levmod|Sketch)\S*: warning", said), said
        return shutil.copy(elf, folder / f"{hash((source, board))}.elf")

    return built


@pytest.fixture(scope="module")
def simavr(tmp_path_factory):
    return load_simavr(tmp_path_factory.mktemp("simavr"))


@pytest.fixture
def bomb(make_board, build, simavr):
    """bomb(link, SECONDS=2) gives a module and an Uno, with those constants edited."""

    def wire_up(link, board=None, damage_rate=0, **constants):
        source = example(link)
        for name, value in constants.items():
            source, found = re.subn(rf"({name}(\[\])? = ).*?;", rf"\g<1>{value};", source)
            assert found == 1
        settings = {"EDGEWORK": EDGEWORK} if link == "wires" else {}
        board = board or make_board(LINK=link, WORDS="SITTING KITTEN", stretch=False, **settings)
        return board, Uno(simavr, build(source), board, damage_rate)

    return wire_up


def start(board, uno):
    uno.press()
    uno.until(lambda: board.rows == ("SITTING", "KITTEN"), 6000)


def test_the_library_has_the_firmwares_version():
    assert f"\nversion={VERSION}\n" in (LIBRARY / "library.properties").read_text()


@pytest.mark.parametrize("link", LINKS)
def test_the_sketches_use_no_heap(build, link):
    names = symbols(build(example(link)))
    assert "main" in names
    assert not names & {"malloc", "realloc", "free"}


@pytest.mark.parametrize("board", ["nano:cpu=atmega328", "mega:cpu=atmega2560"])
def test_it_compiles_for_other_boards(build, board):
    assert "main" in symbols(build(example("uart"), board))


@pytest.mark.parametrize("link", LINKS)
def test_it_refuses_to_compile_for_an_r4(tmp_path, link):
    """Debian has no core for the R4s. What tells them apart here is that they are not AVRs."""
    with pytest.raises(AssertionError, match=r"#error .*An R4 cannot"):
        compile_sketch("#undef ARDUINO_ARCH_AVR\n" + example(link), tmp_path)


@pytest.mark.parametrize(("link", "damage_rate"), [("wires", 0), ("uart", 0), ("uart", 0.01)])
def test_a_strike_and_a_solve(bomb, link, damage_rate):
    board, uno = bomb(link, damage_rate=damage_rate)
    uno.until_shown("05:00")
    assert (board.rows[1], uno.leds(), uno.sounded) == ("WAITING", [], False)
    start(board, uno)
    board.tap("5 SUB")
    uno.until(lambda: uno.leds() == ["strike"])
    uno.press()  # It is no way to stop the clock.
    uno.until_shown("04:59")
    board.tap("6 SUB")
    uno.until(lambda: "defused" in uno.leds())
    assert (board.state, uno.leds(), uno.sounded) == ("solved", ["strike", "defused"], True)
    assert uno.longest_stall_us < {"wires": 1000, "uart": 2000}[link]
    uno.press()
    uno.until(lambda: board.rows[1] == "WAITING")
    uno.until_shown("05:00", 100)  # The refresh that is under way, and the next.
    assert uno.leds() == []


@pytest.mark.parametrize(("link", "state"), [("wires", "ready"), ("uart", "exploded")])
def test_three_strikes_explode_and_the_next_game_starts_clean(bomb, link, state):
    board, uno = bomb(link)
    start(board, uno)
    board.tap("SUB SUB SUB")
    uno.until_shown("dEAd")
    uno.until(lambda: board.state == state)
    assert uno.leds() == ["strike", "strike", "exploded"]
    uno.press()
    start(board, uno)
    board.tap("6 SUB")
    uno.until(lambda: uno.leds() == ["defused"])


def test_only_an_undamaged_event_of_this_round_counts(bomb):
    def sealed(text):
        return text + b" crc=%08X" % zlib.crc32(text)

    board, uno = bomb("uart")
    start(board, uno)
    strike = sealed(b"event strike round=1 n=1")
    for line in [
        b"event solve round=1 n=1",
        sealed(b"event solve round=1 n=3").replace(b"n=3", b"n=1"),
        sealed(b"event solve round=2 n=1"),
        strike,
        strike,
    ]:
        uno.receive(b"\n" + line + b"\n")
        board.wait(20)
    assert uno.leds() == ["strike"]


def test_a_quick_new_game_is_not_defused_by_the_last_ones_solved_wire(bomb):
    board, uno = bomb("wires")
    start(board, uno)
    board.tap("6 SUB")
    uno.until(lambda: uno.leds() == ["defused"])
    uno.press()
    uno.press()
    board.wait(800)
    assert (board.ask("status")["round"], board.state, uno.leds()) == ("2", "playing", [])


def test_the_module_is_told_the_time_which_a_strike_speeds_up(bomb):
    board, uno = bomb("uart", SECONDS=3)
    start(board, uno)
    board.tap("SUB")
    uno.until(lambda: board.ask("status")["time"] == "2")
    began = board.ms
    uno.until(lambda: "exploded" in uno.leds())
    assert board.ms - began == pytest.approx(2000 / 1.25, abs=60)
    uno.until(lambda: board.state == "exploded")


def test_limits_of_0_are_no_limits(bomb):
    board, uno = bomb("uart", SECONDS=0, STRIKE_LIMIT=0)
    start(board, uno)
    board.tap("SUB SUB SUB SUB 6 SUB")
    uno.until(lambda: "defused" in uno.leds())
    assert (uno.display.read(), board.ask("status")["time"], board.strikes) == ("----", "", 4)


def test_a_module_that_restarts_is_dealt_again_and_its_strikes_stand(bomb):
    board, uno = bomb("uart")
    start(board, uno)
    board.tap("SUB")
    uno.until(lambda: uno.leds() == ["strike"])
    board.power_off()
    uno.until_shown("Conn", 5000)
    board.boot()
    uno.until(lambda: board.rows == ("SITTING", "KITTEN"))
    board.tap("SUB 6 SUB")
    uno.until(lambda: uno.leds() == ["strike", "strike", "defused"])


@pytest.mark.parametrize("link", LINKS)
def test_an_uno_that_restarts_ends_the_round(bomb, link):
    board, uno = bomb(link)
    start(board, uno)
    board.tap("SUB")
    board, uno = bomb(link, board)
    uno.until(lambda: board.rows[1] == "WAITING")
    start(board, uno)
    board.tap("6 SUB")
    uno.until(lambda: uno.leds() == ["defused"])


@pytest.mark.parametrize(
    ("edgework", "shown"),
    [
        ('"2B 1H // *FRK CAR // [Serial] [DVI, RJ45] // id=2"', "EdGE"),  # A long refusal.
        ('"2B \u2217FRK KT4NE8"', "EdGE"),
        ('""', "Err"),
    ],
)
def test_bad_edgework_is_shown_and_the_clock_waits(bomb, edgework, shown):
    board, uno = bomb("uart", EDGEWORK=edgework)
    uno.press()
    uno.until_shown(shown)
    uno.until_shown("05:00")
    assert board.state == "ready"


def test_the_longest_edgework_arrives_whole(bomb):
    edgework = ("[DVI, RJ45] " * 12 + EDGEWORK).rjust(165)
    board, uno = bomb("uart", EDGEWORK=f'"{edgework}"')
    start(board, uno)
    assert board.ask("puzzle")["edgework"].count("[") == 12
    assert uno.longest_stall_us < 5000


TWO_MODULES = """
#include <Levmod.h>
LevmodWires wired(2, 3, 4);
LevmodUart serial(Serial, "2B 1H // KT4NE8");
LevmodBomb bomb(300, 3);
LevmodPanel panel(bomb, 5, 6, 7, 8);
void setup() {
  bomb.add(wired);
  bomb.add(serial);
  panel.begin();
  pinMode(11, OUTPUT);
}
void loop() {
  bomb.poll();
  panel.poll();
  if (bomb.strikes() == 0) bomb.strike();
  digitalWrite(11, bomb.state() == LevmodState::Defused);
}
"""


def test_two_modules_and_the_sketch_share_the_strikes(make_board, build, simavr):
    board = make_board(LINK="uart", WORDS="SITTING KITTEN", stretch=False)
    uno = Uno(simavr, build(TWO_MODULES), board)
    wired = board.pico.gpio.driven  # The test plays the other module on these idle pins.
    start(board, uno)
    uno.until(lambda: board.strikes == 1)
    for high, ms in [(True, 6), (False, 50), (True, 100), (False, 100)]:  # A glitch, and a pulse.
        wired[board.pins["STRIKE"]] = high
        board.wait(ms)
    board.tap("6 SUB")
    board.wait(100)
    assert (board.state, board.strikes, uno.leds()) == ("solved", 2, [])
    wired[board.pins["SOLVED"]] = True
    uno.until(lambda: uno.leds() == ["defused"])
