"""Boards for the tests, the --port option, and the rule that nothing skips in CI."""

import gc
import os
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from random import Random

import pytest

from levmod.parts import rewiring
from levmod_device.drive import Drive
from levmod_device.link.client import Client
from levmod_sim.board import Board
from levmod_sim.parts.matrix import Matrix
from levmod_sim.pico.clock import NEVER
from levmod_sim.target import SimulatedWire
from levmod_tools.cli import main


def pytest_addoption(parser):
    parser.addoption(
        "--port", metavar="DEVICE", help="run only the acceptance tests, on this real board"
    )


def pytest_configure(config):
    # A job in the background ignores Ctrl-C, and so would each command that a test starts.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    gc.set_threshold(20_000)  # At Python's 700, collecting takes a twentieth of the run.
    if device := config.getoption("--port"):
        config.option.levmod_port = device


def pytest_collection_finish():
    """Spare the collector from walking every test and imported module, again and again."""
    gc.freeze()


def pytest_collection_modifyitems(config, items):
    if config.getoption("--port"):
        items[:] = [item for item in items if item.get_closest_marker("levmod")]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_a_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_a_skip_in_ci((yield))


def _fail_a_skip_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"skipped in CI: {report.longrepr}"
    return report


def _length(sample, whole):
    return whole if os.environ.get("LEVMOD_SOAK") == "full" else sample


@pytest.fixture(scope="session")
def soak():
    """soak(8, 50) is the length of a long loop: a sample, or under `make soak` the whole."""
    return _length


def pytest_generate_tests(metafunc):
    """The mark soak(seeds=(8, 50)) runs a test once for each of that many values of `seed`."""
    mark = metafunc.definition.get_closest_marker("soak")
    if mark and mark.kwargs:
        metafunc.parametrize("seed", range(_length(*mark.kwargs["seeds"])))


class LinkedBoard(Board):
    """A board whose USB link is already open.

    To miswire it, give `keypad` (the GP numbers of four rows and four columns, None for a cut
    wire), `addresses` (what the backpack in some role really answers to), `rewired` (the
    displays' real DIGIT_ORDER, SEGMENT_ORDER and ENTRY_DISPLAY, where not the default) or `crystal`
    (the CAN chip's real one, in MHz).
    """

    def __init__(self, drive, keypad=None, addresses=None, rewired=None, crystal=None, **options):
        super().__init__(drive, **options)
        if keypad:
            self.keypad = Matrix(self.clock, self._rng, keypad[:4], keypad[4:])
            self.pico.gpio.joins = self.keypad.joins
        if rewired is not None:
            self.wirings = rewiring.wirings(rewired)
        for role, chip in self.chips.items():
            chip.address = (addresses or {}).get(role, self.wirings[role].address)
        if crystal:
            self.can.chip.crystal_hz = crystal * 1_000_000

    def ask(self, command):
        if not hasattr(self, "client"):
            self.client = Client(SimulatedWire(self))
        return self.client.ask(command)

    def hang(self):
        """The firmware gets stuck in its next pass."""

        def stick():
            self.pico.on_feed = lambda: None
            self.clock.spend(NEVER)

        self.pico.on_feed = stick

    @property
    def state(self):
        return self.ask("status")["state"]

    @property
    def strikes(self):
        return int(self.ask("status")["strikes"])

    @property
    def rows(self):
        return self.read()["top"], self.read()["bottom"]

    @property
    def entry(self):
        return self.read()["entry"]


@pytest.fixture
def make_board():
    """make_board(WORDS="...", build="compact", files={...}) boots a board with those settings."""
    with ExitStack() as stack:

        def make(*, files=None, boot=True, **options):
            settings = {key: options.pop(key) for key in list(options) if key.isupper()}
            text = "".join(f'{key} = "{value}"\n' for key, value in settings.items())
            board = LinkedBoard(Drive({"settings.toml": text.encode()} | (files or {})), **options)
            stack.callback(board.power_off)
            if boot:
                board.boot()
            return board

        yield make


@pytest.fixture
def kitten(make_board):
    """Like make_board, but every round is SITTING and KITTEN, and the answer is 18."""
    edgework = "4B 2H // *FRK CAR // [Serial] [DVI, RJ45] // PG3NA1"
    return lambda **options: make_board(
        **{"WORDS": "SITTING KITTEN", "EDGEWORK": edgework} | options
    )


@pytest.fixture
def levmod(capsys):
    """levmod("run", ...) runs the command in this process and gives (status, stdout, stderr)."""

    def run(*argv):
        capsys.readouterr()
        try:
            status = main([str(word) for word in argv])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture(scope="session")
def serve():
    """`with serve(*flags) as device` runs `levmod serve` and gives its serial port."""

    @contextmanager
    def serving(*flags):
        program = "import sys; from levmod_tools.cli import main; sys.exit(main())"
        command = [sys.executable, "-P", "-c", program, "serve", *map(str, flags)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                yield process.stdout.readline().strip()
            finally:
                process.kill()

    return serving


@pytest.fixture
def rubbish():
    """rubbish(count) gives seeded lines that are nearly commands, or nothing like them."""
    near = [
        *(b"press", b"press SUB 1", b"pressSUB", b"press #", b"press SUB\0", b"SUB", b"down 66"),
        *(b"event strike round=1 n=1", b"event solve", b"ok press SUB", b"error press SUB"),
        *(b"start -1", b"start 1.5", b"explode", b"explode now", b"bomb 1", b"bomb 9 x", b"ack 1"),
        *(
            b"set",
            b"set LINK none",
            b"set SEED x",
            b"reset all",
            b"selftest",
            b"__init__",
            b"help_",
        ),
        *(b"AT+CGMI", b"$GPGGA,123519,4807.038,N*47", b"\x1b[A", b"press \xc2\xb2", b"\xef\xbb"),
    ]

    def lines(count):
        rng = Random(7)
        for _ in range(count):
            kind = rng.random()
            if kind < 0.01:
                yield b" " * rng.randrange(480, 700) + b"press SUB"
            else:
                yield rng.choice(near) if kind < 0.5 else rng.randbytes(rng.randrange(1, 40))

    return lines
