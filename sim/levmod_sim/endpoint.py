"""Offers a simulated board's USB link and its UART as serial ports, in real time."""

import os
import socket
import sys
import time
from contextlib import suppress
from typing import NoReturn, Protocol

from levmod_device.link import ports, sockets
from levmod_sim.board import Board

_LONGEST_CATCH_UP_MS = 500
_TURN_MS = 20  # Between looks at the port, so that a board that lags still answers soon.
_CHUNK = 4096
_UART_BYTE_MS = 10 * 1000 / ports.BAUD


class Pacer:
    """Keeps a board's clock level with the wall's, and forgets a long pause of the computer."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._offset = board.ms - time.monotonic() * 1000

    def catch_up(self, most_ms: float = _LONGEST_CATCH_UP_MS) -> bool:
        """Say whether that was enough."""
        behind = time.monotonic() * 1000 + self._offset - self._board.ms
        self._offset -= max(0, behind - _LONGEST_CATCH_UP_MS)
        if behind >= 1:  # In whole milliseconds, which a recording can repeat.
            self._board.wait(int(min(behind, most_ms)))
        return behind <= most_ms


class Port(Protocol):
    """Neither read nor write waits. What nobody is there to take is dropped."""

    name: str
    connected: bool

    def read(self) -> bytes: ...

    def write(self, data: bytes) -> None: ...

    def close(self) -> None: ...


class Terminal:
    """A pseudo-terminal, which programs open as they would a real port. Not on Windows."""

    connected = True

    def __init__(self) -> None:
        assert sys.platform != "win32"
        import tty

        self._ours, self._theirs = os.openpty()
        tty.setraw(self._theirs)
        os.set_blocking(self._ours, False)
        self.name = os.ttyname(self._theirs)

    def read(self) -> bytes:
        with suppress(BlockingIOError):
            return os.read(self._ours, _CHUNK)
        return b""

    def write(self, data: bytes) -> None:
        with suppress(BlockingIOError):
            os.write(self._ours, data)

    def close(self) -> None:
        os.close(self._ours)
        os.close(self._theirs)


class Loopback:
    """A loopback TCP port, for one program at a time. pyserial opens it as socket://."""

    def __init__(self, port: int) -> None:
        self._listener = sockets.listen(port)
        self._listener.setblocking(False)
        self._host: socket.socket | None = None
        self.name = f"socket://{sockets.LOOPBACK}:{self._listener.getsockname()[1]}"
        self.connected = False

    def read(self) -> bytes:
        if not self._host:
            self._accept()
            return b""
        try:
            data = self._host.recv(_CHUNK)
        except BlockingIOError:
            return b""
        except OSError:
            data = b""
        if data and not data.startswith(b"POST /"):  # A web page must not press our keys.
            return data
        self._hang_up()
        return b""

    def write(self, data: bytes) -> None:
        if self._host:
            with suppress(OSError):  # read() will find out if it has gone.
                self._host.send(data)

    def close(self) -> None:
        self._hang_up()
        self._listener.close()

    def _accept(self) -> None:
        with suppress(BlockingIOError):
            self._host = self._listener.accept()[0]
            self._host.setblocking(False)
            self._host.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self.connected = True

    def _hang_up(self) -> None:
        if self._host:
            self._host.close()
        self._host, self.connected = None, False


class Adapter(ports.SerialWire):
    """A serial port that is there already, such as a USB adapter with a controller behind it."""

    connected = True

    def __init__(self, device: str) -> None:
        super().__init__(ports.open_port(device, timeout_s=0))
        self.name = device

    def close(self) -> None:
        self._port.close()


class UartBridge:
    """From now on the board's TX and RX are joined to a port whenever the board waits."""

    def __init__(self, board: Board, port: Port) -> None:
        self._board = board
        self._port = port
        self._free_at = 0.0
        board.pass_time = self.run

    def run(self, ms: float) -> None:
        board, uart = self._board, self._board.pico.uart
        # A program that writes faster than the wire carries is made to wait, as on a real port.
        if board.ms >= self._free_at and (data := self._port.read()):
            self._free_at = board.ms + len(data) * _UART_BYTE_MS
            uart.host_write(data)
        board.pico.run(ms)
        if data := uart.host_read():
            self._port.write(data)


def serve(board: Board, port: Port) -> NoReturn:
    usb, pacer = board.pico.usb, Pacer(board)
    while True:
        if not usb.in_waiting and (data := port.read()):
            usb.host_write(data)
        usb.connected = port.connected
        level = pacer.catch_up(_TURN_MS)
        port.write(usb.host_read())
        if level:
            time.sleep(0.002)
