"""microcontroller.nvm. Expectations are read from CircuitPython's C."""

import pytest

PRELUDE = "import time\nfrom microcontroller import nvm\n"
TIMED = "t = time.monotonic()\n{}\nprint(round(1000 * (time.monotonic() - t), 1))"


@pytest.fixture
def program(make_board):
    def start(source, before=b""):
        board = make_board(files={"code.py": (PRELUDE + source).encode()}, boot=False)
        board.pico.nvm.data[: len(before)] = before
        board.power_on()
        while not board.pico.runs:
            board.wait(1)
        return board

    return start


@pytest.mark.parametrize(
    ("write", "after", "erases", "programs", "ms"),
    [
        ("nvm[2:4] = b'cd'", b"abcd", 0, 1, 0.4),
        ("nvm[2] = 99", b"abc", 0, 1, 0.4),
        ("nvm[2:258] = bytes(256)", b"ab" + bytes(256), 0, 2, 0.8),
        ("nvm[1:4] = b'xyz'", b"axyz", 1, 16, 51.4),
        ("nvm[0] = nvm[0]", b"ab", 1, 16, 51.4),
        ("nvm[2:2] = b''", b"ab", 0, 0, 0.0),
    ],
)
def test_only_blank_bytes_are_written_without_an_erase(program, write, after, erases, programs, ms):
    board = program(TIMED.format(write), b"ab")
    board.wait(100)
    board.power_off()
    nvm = board.pico.nvm
    assert nvm.data == after.ljust(4096, b"\xff")
    assert (nvm.erases, nvm.programs, float(board.pico.console[0])) == (erases, programs, ms)


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("nvm[:2] = b'abc'", ValueError),
        ("nvm[4095:4097] = b'ab'", ValueError),
        ("nvm[:2] = [1, 2]", NotImplementedError),
        ("nvm[::2]", NotImplementedError),
        ("nvm[0] = 256", ValueError),
        ("nvm[4096]", IndexError),
    ],
)
def test_it_refuses_what_the_board_refuses(program, source, error):
    board = program(source)
    board.wait(100)
    assert type(board.pico.crash) is error


def test_a_power_cut_in_an_erase_damages_bytes_that_the_write_never_named(program):
    board = program("nvm[0] = 1", bytes(4096))
    board.wait(22.5)
    board.power_off()
    ones = int.from_bytes(board.pico.nvm.data[1:]).bit_count()
    assert ones / (8 * 4095) == pytest.approx(0.5, abs=0.05)


def test_a_power_cut_after_the_erase_loses_the_later_pages(program):
    board = program("nvm[0] = 1", bytes(4096))
    board.wait(48)
    board.power_off()
    assert board.pico.nvm.data[:1024] == b"\x01" + bytes(1023)
    assert board.pico.nvm.data[-1024:] == b"\xff" * 1024


def test_a_reload_lets_a_write_finish(program):
    board = program("nvm[0] = 1\nprint('went on')", bytes(4096))
    board.wait(10)
    board.pico.save("notes.txt", b"")
    board.wait(100)
    assert board.pico.nvm.data == b"\x01" + bytes(4095)
    assert "went on" not in board.pico.console
