"""The Pico's USB data channel and its UART. Each has a `host` end for whoever is outside."""

from collections import deque
from collections.abc import Callable

from levmod_sim.pico.clock import MS, NEVER, SECOND, Clock

_USB_FIFO = 256
_HOST_BUFFER = 4096
_UART_FIFO = 32


def _wait(clock: Clock, seconds: float | None, done: Callable[[], bool]) -> None:
    end = NEVER if seconds is None else clock.now + int(seconds * SECOND)
    while clock.now < end and not done():
        clock.spend(MS)


class UsbSerial:
    """What the firmware sees as usb_cdc.data. Like the board's, it blocks unless told not to."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._to_board = bytearray()
        self._to_host = bytearray()
        self.connected = False
        self.on_host_write: Callable[[bytes], None] = lambda data: None
        self.on_host_read: Callable[[bytes], None] = lambda data: None
        self.reset()

    def reset(self) -> None:
        """A reload keeps all this. The defaults are from shared-module/usb_cdc/__init__.c."""
        self.timeout: float | None = None
        self.write_timeout: float | None = None
        self.reset_input_buffer()

    def host_write(self, data: bytes) -> None:
        self._clock.disturb()
        self._to_board += data
        self.on_host_write(data)

    def host_read(self) -> bytes:
        data = bytes(self._to_host)
        self._to_host.clear()
        self.on_host_read(data)
        return data

    @property
    def in_waiting(self) -> int:
        return min(len(self._to_board), _USB_FIFO)

    def read(self, count: int) -> bytes:
        _wait(self._clock, self.timeout, lambda: len(self._to_board) >= count)
        data = bytes(self._to_board[:count])
        del self._to_board[:count]
        return data

    def write(self, data: bytes) -> int:
        _wait(self._clock, self.write_timeout, lambda: len(data) <= self._room())
        count = min(len(data), self._room())
        if self.write_timeout == 0:
            count = min(count, _USB_FIFO)
        self._to_host += data[:count]
        return count

    def reset_input_buffer(self) -> None:
        self._to_board.clear()

    def _room(self) -> int:
        return _HOST_BUFFER - len(self._to_host)


class UsbCdc:
    """The usb_cdc module. USB starts when boot.py ends, and its devices are fixed from then on."""

    def __init__(self, serial: UsbSerial) -> None:
        self._serial = serial
        self.started = False
        self.data: UsbSerial | None = None

    def enable(self, *, console: bool = True, data: bool = False) -> None:
        if self.started:
            raise RuntimeError("Cannot change USB devices now")
        self.data = self._serial if data else None


class Uart:
    """Bytes take their time on the wire, a full receive buffer drops them, a full FIFO blocks."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._byte_ns = 0
        self._capacity = 0
        self._arriving: deque[tuple[int, int]] = deque()
        self._received = bytearray()
        self._leaving: deque[tuple[int, int]] = deque()
        self.blocked_ns = 0
        # Told of each byte in advance: "TX" or "RX", when it will be over, its value and length.
        self.listeners: list[Callable[[str, int, int, int], None]] = []

    def open(self, baud: int, buffer_size: int) -> None:
        self._byte_ns = 10 * SECOND // baud
        self._capacity = buffer_size
        self._arriving.clear()
        self._received.clear()

    def close(self) -> None:
        """What is still in the FIFO is never sent."""
        while self._leaving and self._leaving[-1][0] > self._clock.now:
            self._leaving.pop()

    def host_write(self, data: bytes) -> None:
        self._clock.disturb()
        self._queue(self._arriving, data)

    def host_read(self) -> bytes:
        return self._due(self._leaving)

    def any(self) -> int:
        if self._arriving:
            self._received += self._due(self._arriving)
            del self._received[self._capacity + _UART_FIFO :]
        return min(len(self._received), self._capacity)

    def read(self, count: int, timeout: float) -> bytes | None:
        _wait(self._clock, timeout, lambda: self.any() >= count)
        count = min(count, self.any())
        data = bytes(self._received[:count])
        del self._received[:count]
        return data or None

    def write(self, data: bytes) -> int:
        self._queue(self._leaving, data)
        wait = self._leaving[-1][0] - _UART_FIFO * self._byte_ns - self._clock.now
        if wait > 0:
            self.blocked_ns += wait
            self._clock.spend(wait)
        return len(data)

    def _queue(self, wire: deque[tuple[int, int]], data: bytes) -> None:
        start = max(self._clock.now, wire[-1][0] if wire else 0)
        wire.extend((start + i * self._byte_ns, byte) for i, byte in enumerate(data, 1))
        name = "TX" if wire is self._leaving else "RX"
        for listener in self.listeners if self._byte_ns else ():
            for i, byte in enumerate(data, 1):
                listener(name, start + i * self._byte_ns, byte, self._byte_ns)

    def _due(self, wire: deque[tuple[int, int]]) -> bytes:
        data = bytearray()
        while wire and wire[0][0] <= self._clock.now:
            data.append(wire.popleft()[1])
        return bytes(data)
