"""Joins the stand-ins to wasm_board.py. This file runs on MicroPython, never on CPython.

The chips stay on the other side of `host`, so that their models take none of the heap or the call
stack.
"""

import json
import sys
from binascii import hexlify

from host import exchange
from stand_ins import TICKS_MAX, USB, Bus, Outside, Port, _ignore, _names, install

Outside.passes_left = Outside.pass_ms = 1
Outside.step = None


class Unwound(BaseException):
    """Leaves the firmware's loop, because this port collects only once Python has returned."""


class SPIDevice:
    def __init__(self, spi, chip_select, *, baudrate=100_000):
        chip_select.switch_to_output(True)

    def __enter__(self):
        ask("spi_select", 1)
        return self

    def __exit__(self, kind, error, traceback):
        ask("spi_select", 0)

    def write(self, data):
        ask("spi", 0, data)

    def readinto(self, buffer):
        buffer[:] = ask("spi", 0, bytes(len(buffer)))


class UART:
    port = Port("uart")

    def __new__(cls, tx, rx, *, baudrate=9600, timeout=1, receiver_buffer_size=64):
        Bus(tx, rx)
        cls.port.timeout = timeout
        cls.port.ring = bytearray(receiver_buffer_size)  # The board takes it from the heap too.
        return cls.port


def ask(kind, number=0, data=b""):
    data = hexlify(data).decode()
    reply = exchange(f"{kind} {number} {data}").split()
    Outside.low = int(reply[0])
    return bytes.fromhex(reply[1]) if len(reply) > 1 else b""


def pause():
    orders = json.loads(ask("pause", Outside.high))
    Outside.passes_left, Outside.pass_ms, Outside.switches, unwind = orders[:4]
    USB.receive(bytes.fromhex(orders[4]))
    UART.port.receive(bytes.fromhex(orders[5]))
    if unwind:
        from levmod.loop import Loop

        Outside.step, Loop.step = Loop.step, _unwind


def _unwind(loop):
    """Stands in for one pass, and arranges that code.py, run again, goes on with this loop."""
    type(loop).step = Outside.step
    sys.modules["levmod.main"]._claim_heap = _ignore
    sys.modules["levmod.start_up"].StartUp = lambda: _names(finish=lambda: loop, displays=None)
    raise Unwound


def feed():
    """The firmware calls this once a pass, so here time moves on and the host gets its turn."""
    Outside.ticks = Outside.ticks + Outside.pass_ms & TICKS_MAX
    Outside.passes_left -= 1
    if Outside.passes_left <= 0:
        pause()


install(ask)
sys.modules["microcontroller"].watchdog.feed = feed
sys.modules["busio"].SPI = Bus
sys.modules["busio"].UART = UART
sys.modules["adafruit_bus_device"] = _names()
sys.modules["adafruit_bus_device.spi_device"] = _names(SPIDevice=SPIDevice)
