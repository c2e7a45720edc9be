"""Finds and opens a board's serial port, and says why when it cannot."""

import errno
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import serial
from adafruit_board_toolkit import circuitpython_serial

from levmod.links.protocol import PROTOCOL
from levmod_device.errors import DeviceError
from levmod_device.link.client import REPLY_MS, Client

BAUD = 115200  # USB ignores it, and the UART needs it.
_PROBE_MS = 1500


class SerialWire:
    def __init__(self, port: serial.Serial) -> None:
        self._port = port

    def write(self, data: bytes) -> None:
        with self._failures():
            self._port.write(data)

    def read(self) -> bytes:
        with self._failures():
            return self._port.read(max(1, self._port.in_waiting))

    def ms(self) -> float:
        return time.monotonic() * 1000

    @contextmanager
    def _failures(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise DeviceError(f"lost {self._port.port}: {error}") from None


@contextmanager
def connect(device: str) -> Iterator[Client]:
    """Open a serial port, or with `auto` the one that a module answers on."""
    name = _find() if device == "auto" else device
    with _greet(name, REPLY_MS) as client:
        yield client


def open_port(device: str, timeout_s: float) -> serial.Serial:
    try:
        return serial.serial_for_url(
            device, BAUD, timeout=timeout_s, write_timeout=2, exclusive=True
        )
    except (OSError, ValueError) as error:
        raise DeviceError(f"cannot open {device}: {_why_shut(device, error)}") from None


@contextmanager
def _greet(device: str, timeout_ms: float) -> Iterator[Client]:
    with open_port(device, timeout_s=0.005) as port:
        client = Client(SerialWire(port))
        client.wire.write(b"?\n")  # Spoils any half line that was left, such as `press SUB`.
        try:
            hello = _hello(client, timeout_ms)
        except DeviceError:
            raise DeviceError(f"no module answers on {device}; {_why_silent(device)}") from None
        if hello.get("product") != "levmod" or hello.get("protocol") != str(PROTOCOL):
            raise DeviceError(f"{device} does not speak protocol {PROTOCOL}; run levmod flash")
        yield client


def _why_shut(device: str, error: Exception) -> str:
    cause = error.__context__ or error  # pyserial wraps the system's error.
    number = cause.errno if isinstance(cause, OSError) else None
    # On Windows pyserial keeps only the error's text, and a port that is held is "denied".
    if number in (errno.EBUSY, errno.EAGAIN) or "PermissionError(" in str(error):
        return "another program is using it; close any serial monitor, editor or other levmod"
    if isinstance(cause, ConnectionRefusedError):
        return "nothing listens there; start levmod serve, and use the address that it prints"
    if isinstance(cause, PermissionError):
        return "you lack permission; on Linux, join its group (often dialout) and log in again"
    if isinstance(cause, FileNotFoundError) or "FileNotFoundError(" in str(error):
        return "there is no such port"
    if _is_address(device):
        return "give an address that levmod serve has printed, such as socket://127.0.0.1:PORT"
    return str(error)


def _why_silent(device: str) -> str:
    if _is_address(device):
        return "levmod serve takes one program at a time, so close any other that is connected"
    return (
        "use the board's second serial port, close other programs that have it open,"
        " and replug the board after its first flash"
    )


def _is_address(device: str) -> bool:
    return "://" in device


def _hello(client: Client, timeout_ms: float) -> dict[str, str]:
    """Ask again while the refusals of earlier lines come in, or the board is still starting."""
    deadline = client.wire.ms() + timeout_ms
    while client.wire.ms() < deadline:
        with suppress(DeviceError):
            return client.ask("hello", _PROBE_MS)
    raise DeviceError("the board did not answer 'hello'")


def _find() -> str:
    """Only data ports are asked, since what is sent to a console is typed into its REPL."""
    found, failures = [], []
    for port in circuitpython_serial.data_comports():
        try:
            with _greet(port.device, _PROBE_MS):
                found.append(port.device)
        except DeviceError as failure:
            failures.append(failure)
    if len(found) > 1:
        raise DeviceError(f"modules answer on {' and '.join(found)}; choose one with --port")
    if found:
        return found[0]
    if failures:
        raise DeviceError(". ".join(map(str, failures)))
    if consoles := circuitpython_serial.repl_comports():
        raise DeviceError(
            f"the board on {consoles[0].device} has no data port;"
            " run levmod flash if you have not, then replug the board"
        )
    raise DeviceError("no module found on USB; plug it in with a data cable")
