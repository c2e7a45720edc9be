"""Joins the stand-ins to wasm_board.py. This file runs on MicroPython, never on CPython.

The chips stay on the other side of `host`, so that their models take none of the heap or the call
stack.
"""

import json
import sys
from binascii import hexlify

from host import exchange
from stand_ins import TICKS_MAX, UART, USB, Outside, Unwound, _ignore, _names, install

Outside.passes_left = Outside.pass_ms = 1
Outside.step = None


def ask(kind, number=0, data=b"", start=0, end=None):
    data = hexlify(data[start:end]).decode()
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


install(ask, feed)
