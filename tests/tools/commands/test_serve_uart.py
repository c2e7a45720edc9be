"""`levmod serve --uart`, played by the shipped controller as a program of its own."""

import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager

import pytest
import serial

from firmware.links.checked import checked
from levmod_device import image
from levmod_device.link import ports
from levmod_sim import endpoint
from levmod_sim.bombs import shipped

LEVMOD = "import sys; from levmod_tools.cli import main; sys.exit(main())"
EDGEWORK = "2B 1H // KT4NE8"
needs_terminals = pytest.mark.skipif(sys.platform == "win32", reason="no pseudo-terminals")


@contextmanager
def running(*command):
    with subprocess.Popen([sys.executable, "-P", *command], stdout=subprocess.PIPE, text=True) as p:
        try:
            yield p.stdout
        finally:
            p.kill()


@contextmanager
def served(*flags):
    """Gives the two ports that it prints."""
    with running("-c", LEVMOD, "serve", "--words", "SITTING", "KITTEN", *flags) as out:
        yield out.readline().strip(), out.readline().strip()


def strike_and_solve(usb):
    with ports.connect(usb) as client:
        deadline = time.monotonic() + 30
        while client.ask("status")["state"] != "playing":
            assert time.monotonic() < deadline
        for key in ("SUB", "6", "SUB"):
            client.ask(f"press {key}")


@pytest.mark.parametrize("flags", [pytest.param((), marks=needs_terminals), ("--tcp", "0")])
def test_a_controller_plays_on_the_second_port(flags):
    controller = image.root() / "controllers/uart/controller.py"
    with served("--uart", *flags) as (usb, uart), running(controller, uart, EDGEWORK) as verdict:
        strike_and_solve(usb)
        assert verdict.readline() == "defused with 1 strikes\n"


class FarEnd:
    """What a controller behind an adapter has in place of a pyserial port."""

    def __init__(self, terminal):
        self.write, self._read = terminal.write, terminal.read

    def read(self, count):
        time.sleep(0.01)
        return self._read()


@needs_terminals
def test_a_controller_plays_from_behind_an_adapter():
    run_bomb = shipped.load("uart/controller.py").run_bomb
    with closing(endpoint.Terminal()) as adapter, served("--uart", adapter.name) as (usb, uart):
        assert uart == adapter.name
        player = threading.Thread(target=strike_and_solve, args=(usb,))
        player.start()
        assert run_bomb(FarEnd(adapter), EDGEWORK, 60) == "defused with 1 strikes"
        player.join()


def test_a_program_that_writes_too_fast_is_held_to_the_wires_pace(make_board):
    class Flood:
        taken = 0

        def read(self):
            self.taken += 1000
            return b"\n" * 1000

    board, flood = make_board(LINK="uart"), Flood()
    endpoint.UartBridge(board, flood)
    for _ in range(500):
        board.wait(2)
    assert flood.taken == pytest.approx(11_520, abs=1000)


def test_the_second_port_takes_one_controller_after_another():
    with served("--uart", "--tcp", "0") as (_, uart):
        for _ in range(2):
            with serial.serial_for_url(uart, timeout=20) as port:
                port.write(checked("hello id=1"))
                assert b"link=uart" in port.readline()


def test_an_adapter_that_is_not_there_and_two_bombs_at_once(levmod, tmp_path):
    status, _, err = levmod("serve", "--uart", tmp_path / "ttyUSB9")
    assert (status, "no such port" in err, err.count("\n")) == (1, True, 1)
    status, _, err = levmod("serve", "--uart", "--can", "virtual:x")
    assert (status, "not allowed with" in err) == (2, True)
