"""Finding a board's serial port, and saying why one will not do."""

import errno
import os
import socket
import sys
from types import SimpleNamespace

import pytest
import serial
from serial.tools import list_ports

from levmod_device.link import ports

CONSOLE, DATA = "CircuitPython CDC control", "CircuitPython CDC2 control"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def listed(*pairs):
    return [SimpleNamespace(device=device, vid=0x239A, interface=name) for device, name in pairs]


@pytest.fixture(autouse=True)
def plug(monkeypatch):
    """plug((device, interface), ...) sets the only ports that the computer has."""
    present = []
    monkeypatch.setattr(list_ports, "comports", lambda: present)
    for module in ("_list_ports_osx", "_list_ports_windows"):  # The toolkit's own listings.
        listing = SimpleNamespace(comports=lambda: present)
        monkeypatch.setattr(f"adafruit_board_toolkit.{module}", listing, raising=False)

    def plug(*pairs):
        present[:] = listed(*pairs)

    return plug


@pytest.fixture
def silent():
    """A listener that never answers, and its address."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        yield listener, f"socket://127.0.0.1:{listener.getsockname()[1]}"


@pytest.fixture
def refusal(levmod):
    def run(port):
        status, _, error = levmod("run", "--keys", "START", "--port", port)
        assert (status, error.count("\n")) == (1, 1)
        return error

    return run


def test_auto_finds_the_one_data_port_that_answers(levmod, serve, plug, silent):
    with serve("--tcp", 0) as first, serve("--tcp", 0) as second:
        for devices, status, said in [
            ([silent[1], first], 0, "playing"),
            ([first, second], 1, "choose one with --port"),
            ([], 1, "no module found"),
        ]:
            plug(*((device, DATA) for device in devices))
            result = levmod("run", "--keys", "START", "--port", "auto")
            assert result[0] == status
            assert said in result[1] + result[2]


@pytest.mark.parametrize(("name", "said"), [(CONSOLE, "no data port"), (None, "no module found")])
def test_auto_never_types_into_what_may_be_a_console(refusal, plug, silent, name, said):
    plug((silent[1], name))
    assert said in refusal("auto")
    with pytest.raises(BlockingIOError):
        silent[0].accept()


def test_auto_on_a_mac_where_pyserial_takes_both_ports_for_the_console(
    serve, plug, silent, monkeypatch
):
    with serve("--tcp", 0) as device, monkeypatch.context() as patch:
        plug((silent[1], CONSOLE), (device, DATA))
        patch.setattr(
            list_ports, "comports", lambda: listed((silent[1], CONSOLE), (device, CONSOLE))
        )
        patch.setattr(sys, "platform", "darwin")
        with ports.connect("auto") as board:
            assert board.ask("status")["state"] == "ready"


@posix
def test_a_port_that_another_program_holds(refusal, serve, plug):
    with serve() as device, serial.Serial(device, exclusive=True):
        plug((device, DATA))
        for port in (device, "auto"):
            assert f"{device}: another program is using it" in refusal(port)


@posix
@pytest.mark.parametrize(
    ("number", "said"),
    [(errno.EBUSY, "another program"), (errno.EACCES, "dialout"), (errno.ENOENT, "no such port")],
)
def test_each_reason_for_a_shut_port_is_told_apart(refusal, tmp_path, monkeypatch, number, said):
    def refuse(*_):
        raise OSError(number, os.strerror(number))

    with monkeypatch.context() as patch:
        patch.setattr("serial.serialposix.os.open", refuse)
        assert said in refusal(tmp_path / "ttyACM1")


@pytest.mark.parametrize(
    ("error", "said"),
    [
        ("PermissionError(13, 'Access is denied.', None, 5)", "another program"),
        ("FileNotFoundError(2, 'The system cannot find the file specified.')", "no such port"),
    ],
)
def test_the_same_as_pyserial_words_them_on_windows(refusal, monkeypatch, error, said):
    def refuse(*_, **__):
        raise serial.SerialException(f"could not open port 'COM4': {error}")

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    assert said in refusal("COM4")


def test_an_address_gets_advice_about_serve_and_none_about_a_board(refusal, silent, monkeypatch):
    monkeypatch.setattr(ports, "REPLY_MS", 1)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        nobody = f"socket://127.0.0.1:{unheard.getsockname()[1]}"
        for address, said in [
            (nobody, "nothing listens there"),
            (silent[1], "one program at a time"),
            ("socket://127.0.0.1:port", "an address that levmod serve has printed"),
        ]:
            error = refusal(address)
            assert said in error
            assert not any(word in error for word in ("USB", "plug", "serial port"))


def test_serve_names_a_tcp_port_that_is_taken(levmod, silent):
    port = silent[0].getsockname()[1]
    status, _, error = levmod("serve", "--tcp", port)
    assert status == 2
    assert f"cannot serve on port {port}" in error
