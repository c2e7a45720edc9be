"""An MCP2515 that sends and hears extended frames, in order and without waiting.

Names are those of its datasheet, DS20001801J. Adafruit's driver would take 13 KB more of the heap
than a Pico W can spare, and it waits, lets other frames in and reorders them.
"""

import struct
import time

import busio
from adafruit_bus_device.spi_device import SPIDevice
from digitalio import DigitalInOut
from micropython import const

from levmod.core.problem import Problem
from levmod.parts import gpio

# CNF3, CNF2 and CNF1 for 100 kbit/s, by the crystal's MHz. A bit is 20 time quanta (section 5).
_BIT_TIMING = {16: b"\x87\xfa\x03", 8: b"\x04\xb6\x01"}
_SPI_HZ = const(1_000_000)
_OUTBOX = const(4)

# Section 12, the instructions.
_WRITE = const(0x02)
_READ = const(0x03)
_BIT_MODIFY = const(0x05)
_LOAD_TXB0 = const(0x40)
_RTS_TXB0 = const(0x81)
_READ_RXB0 = const(0x90)
_READ_RXB1 = const(0x94)
_READ_STATUS = const(0xA0)
_RESET = const(0xC0)

# Section 11, the registers, and then their bits.
_RXF0SIDH = const(0x00)
_CANSTAT = const(0x0E)
_CANCTRL = const(0x0F)
_RXF3SIDH = const(0x10)
_TEC = const(0x1C)  # REC follows it.
_RXM0SIDH = const(0x20)
_CNF3 = const(0x28)  # CNF2, CNF1 and CANINTE follow it.
_CANINTF = const(0x2C)
_TXB0CTRL = const(0x30)
_RXB0CTRL = const(0x60)
_MODE = const(0xE0)
_CONFIGURATION = const(0x80)
_NORMAL = const(0x00)
_RX0IF = const(0x01)
_RX1IF = const(0x02)
_TXB0_PENDING = const(0x04)  # In the reply to READ STATUS.
_TXREQ = const(0x08)
_BUKT = const(0x04)
_EXIDE = const(0x08)
_RTR = const(0x40)
_EVERY_BIT = const(0x1FFFFFFF)


def _id_registers(number: int) -> bytes:
    """SIDH, SIDL, EID8 and EID0."""
    low = (number >> 18 & 7) << 5 | _EXIDE | number >> 16 & 3
    return struct.pack(">BBH", number >> 21, low, number & 0xFFFF)


class CanChip:
    """It hears the frames whose ID, under `mask`, is one of two `addresses`."""

    def __init__(
        self, pins: dict[str, int], mhz: int, addresses: tuple[int, int], mask: int
    ) -> None:
        self._timing = _BIT_TIMING[mhz]
        self._addresses = addresses
        self._mask = mask
        self._inbox: list[bytearray] = []
        self.outbox: list[bytes] = []
        self._interrupt = gpio.pulled_up(pins["INT"])
        spi = busio.SPI(gpio.pin(pins["SCK"]), gpio.pin(pins["MOSI"]), gpio.pin(pins["MISO"]))
        self._device = SPIDevice(spi, DigitalInOut(gpio.pin(pins["CS"])), baudrate=_SPI_HZ)
        self._ask(bytes([_RESET]))
        time.sleep(0.01)  # For its oscillator to start.
        self.revive()
        if self._ask(bytes([_READ, _CNF3]), len(self._timing)) != self._timing:
            raise Problem("no answer; check its power, SCK, MOSI, MISO and CS", "CAN CHIP")
        self._modify(_CANINTF, _RX0IF, _RX0IF)  # As if a frame had come.
        deaf = self._interrupt.value
        self._modify(_CANINTF, _RX0IF, 0)
        if deaf:
            raise Problem("its INT does not reach 'GP%d'" % pins["INT"], "CAN CHIP")

    def receive(self) -> tuple[int, bytes] | None:
        """The next data frame's ID and data. With none, this costs one read of INT."""
        if not (self._inbox or self._interrupt.value):
            # A frame may roll over into RXB1 while RXB0 is being read. It is older than RXB0's
            # next, so it must be fetched now.
            for flag, instruction in ((_RX0IF, _READ_RXB0), (_RX1IF, _READ_RXB1)):
                if self._status() & flag:
                    self._inbox.append(self._ask(bytes([instruction]), 13))
        if not self._inbox:
            return None
        high, low, rest, length, data = struct.unpack(">BBHB8s", self._inbox.pop(0))
        number = high << 21 | low >> 5 << 18 | (low & 3) << 16 | rest
        if low & _EXIDE and not length & _RTR and number & self._mask in self._addresses:
            return number, data[: length & 0x0F]
        return None

    def send(self, number: int, data: bytes) -> None:
        """Queue a frame, or drop it if the bus has long been taking none."""
        if len(self.outbox) < _OUTBOX:
            self.outbox.append(_id_registers(number) + bytes([len(data)]) + data)

    def flush(self) -> None:
        # One frame at a time, because the chip empties its three buffers newest first.
        if self.outbox and not self._status() & _TXB0_PENDING:
            self._ask(bytes([_LOAD_TXB0]) + self.outbox.pop(0))
            self._ask(bytes([_RTS_TXB0]))

    def abort(self) -> None:
        """Drop all that is unsent. The chip would try an unacknowledged frame for ever."""
        self.outbox.clear()
        self._modify(_TXB0CTRL, _TXREQ, 0)

    def garbled(self) -> bool:
        """Whether frames are failing. Being alone on the bus takes TEC no further than 135."""
        sending, receiving = self._ask(bytes([_READ, _TEC]), 2)
        return bool(receiving or sending > 135)

    def revive(self) -> None:
        """Set the chip up, if it has been reset or has lost power."""
        if self._ask(bytes([_READ, _CANSTAT]), 1)[0] & _MODE != _CONFIGURATION:
            return
        # Both addresses go to the first buffer, which alone can spill into the second. The second
        # one's mask and four filters must be filled too, or it would take every frame on the bus.
        first, second = [_id_registers(address) for address in self._addresses]
        self._write(_RXF0SIDH, first + second + first)
        self._write(_RXF3SIDH, first * 3)
        self._write(_RXM0SIDH, _id_registers(self._mask) + _id_registers(_EVERY_BIT))
        self._write(_CNF3, self._timing + bytes([_RX0IF | _RX1IF]))
        self._write(_RXB0CTRL, bytes([_BUKT]))
        self._modify(_CANCTRL, _MODE, _NORMAL)

    def _status(self) -> int:
        return self._ask(bytes([_READ_STATUS]), 1)[0]

    def _write(self, register: int, data: bytes) -> None:
        self._ask(bytes([_WRITE, register]) + data)

    def _modify(self, register: int, mask: int, bits: int) -> None:
        self._ask(bytes([_BIT_MODIFY, register, mask, bits]))

    def _ask(self, instruction: bytes, reply_bytes: int = 0) -> bytearray:
        reply = bytearray(reply_bytes)
        with self._device as spi:  # type: ignore[call-arg]
            spi.write(instruction)
            if reply_bytes:
                spi.readinto(reply)
        return reply
