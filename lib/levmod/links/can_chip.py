"""An MCP2515 through Adafruit's driver, kept from waiting, leaking frames or reordering them.

Register names are those of the datasheet, DS20001801J. The driver's version is pinned, and some of
what is needed here is only in its private methods.
"""

import busio
from adafruit_bus_device.spi_device import SPIDevice
from adafruit_mcp2515 import MCP2515
from adafruit_mcp2515.canio import Match, Message
from digitalio import DigitalInOut
from micropython import const

from levmod.core.problem import Problem
from levmod.parts import gpio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SPI_HZ = const(1_000_000)  # At the driver's 100 kHz, frames can arrive faster than we fetch.
_CANSTAT = const(0x0E)
_CANINTF = const(0x2C)
_TXB0CTRL = const(0x30)
_TXREQ = const(0x08)
_TXB0_PENDING = const(0x04)  # In the reply to READ STATUS.
_RX0IF = const(0x01)
_RX1IF = const(0x02)
_READ_RXB0 = const(0x90)
_READ_RXB1 = const(0x94)
_CONFIGURATION = const(0x80)
_OUTBOX = const(4)


class CanChip:
    """It hears extended frames whose ID, under `mask`, is one of two `addresses`."""

    def __init__(
        self, pins: dict[str, int], mhz: int, bit_rate: int, addresses: tuple[int, int], mask: int
    ) -> None:
        self._addresses = addresses
        self._mask = mask
        self.outbox: list[Message] = []
        self._interrupt = gpio.pulled_up(pins["INT"])
        spi = busio.SPI(gpio.pin(pins["SCK"]), gpio.pin(pins["MOSI"]), gpio.pin(pins["MISO"]))
        select = DigitalInOut(gpio.pin(pins["CS"]))
        try:
            driver: Any = MCP2515
            self._driver = driver(spi, select, baudrate=bit_rate, crystal_freq=mhz * 1_000_000)
            self._driver._bus_device_obj = SPIDevice(spi, select, baudrate=_SPI_HZ)
            self._listen()
        except RuntimeError as error:
            if "mode" not in str(error).lower():
                raise  # Running out of call stack is a RuntimeError too.
            raise Problem("no answer; check its power, SCK, MOSI, MISO and CS", "CAN CHIP")
        self._driver._set_register(_CANINTF, _RX0IF)  # As if a frame had come.
        deaf = self._interrupt.value
        self._driver._set_register(_CANINTF, 0)
        if deaf:
            raise Problem("its INT does not reach 'GP%d'" % pins["INT"], "CAN CHIP")

    def receive(self) -> "Message | None":
        """The next data frame. With none, this costs one read of INT."""
        driver = self._driver
        unread = driver._unread_message_queue
        if not (unread or self._interrupt.value):
            # A frame may roll over into RXB1 while RXB0 is being read. It is older than RXB0's
            # next, so it must be fetched now. The driver looks at the flags only once.
            if driver._read_status() & _RX0IF:
                driver._read_rx_buffer(_READ_RXB0)
            if driver._read_status() & _RX1IF:
                driver._read_rx_buffer(_READ_RXB1)
        frame = unread.pop(0) if unread else None
        if isinstance(frame, Message) and frame.id & self._mask in self._addresses:
            return frame if frame.extended else None
        return None

    def send(self, number: int, data: bytes) -> None:
        """Queue a frame, or drop it if the bus has long been taking none."""
        if len(self.outbox) < _OUTBOX:
            self.outbox.append(Message(number, data, True))  # type: ignore[no-untyped-call]

    def flush(self) -> None:
        # One frame at a time, because the chip empties its three buffers newest first.
        driver = self._driver
        if self.outbox and not driver._read_status() & _TXB0_PENDING:
            driver._write_message(driver._tx_buffers[0], self.outbox.pop(0))

    def abort(self) -> None:
        """Drop all that is unsent. The chip would try an unacknowledged frame for ever."""
        self.outbox.clear()
        self._driver._mod_register(_TXB0CTRL, _TXREQ, 0)

    def garbled(self) -> bool:
        """Whether frames are failing. Being alone on the bus takes TEC no further than 135."""
        driver = self._driver
        return bool(driver.receive_error_count or driver.transmit_error_count > 135)

    def revive(self) -> None:
        """Set the chip up again if it has lost power. Only then does the driver sleep, 30 ms."""
        if self._driver._read_register(_CANSTAT) == _CONFIGURATION:
            try:
                self._driver.initialize()
                self._driver.deinit_filtering_registers()
                self._listen()
            except RuntimeError:
                pass  # It has gone again.

    def _listen(self) -> None:
        # Both addresses go to the first buffer, which alone can spill into the second. The second
        # one's mask and four filters must be filled too, or it would take every frame on the bus.
        matches = [Match(address, mask=self._mask, extended=True) for address in self._addresses]
        self._driver.listen(matches + [Match(self._addresses[0], extended=True)] * 4)
