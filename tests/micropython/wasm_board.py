"""The flash image on MicroPython's WebAssembly build, wired to the simulator's chip models."""

import base64
import inspect
import json
import shutil
import subprocess
from collections import Counter
from pathlib import Path
from random import Random

from levmod import pins
from levmod.core.keys import KEYS
from levmod.links.checksum import flip, seal
from levmod_device import image, mpy, segments
from levmod_device.link.client import Client
from levmod_sim import stand_ins
from levmod_sim.parts.ht16k33 import HT16K33, RAM_SIZE
from levmod_sim.parts.mcp2515 import MCP2515

HERE = Path(__file__).parent
MISSING = (
    ""
    if shutil.which("node") and (HERE.parents[1] / "node_modules").is_dir()
    else "needs Node.js, and `make node_modules`"
)
STAND_INS = mpy.for_micropython("stand_ins.py", inspect.getsource(stand_ins).encode())
PIPED = (HERE / "piped.py").read_bytes()

PYSTACK = 384  # CircuitPython 9.2's call stack, in words of 4 bytes.
TAP_MS = 60


class Crash(Exception):
    """Carries MicroPython's traceback."""


class Wire:
    """The host's end of a serial port."""

    def __init__(self, board):
        self._board = board
        self.to_board = self.from_board = b""

    def write(self, data):
        self.to_board += data

    def read(self):
        self._board.wait(4 * self._board.pass_ms)
        data, self.from_board = self.from_board, b""
        return data

    def ms(self):
        return self._board.ms


class CheckedWire(Wire):
    """The UART, which takes only numbered and sealed lines."""

    _sent = 0

    def write(self, data):
        self._sent += 1
        super().write(flip(seal(f"{data.decode().strip()} id={self._sent}").encode()) + b"\n")


class WasmBoard:
    """Keywords in capitals are settings. A pass of the loop takes `pass_ms` of the board's time."""

    def __init__(self, build="full", files=None, pass_ms=2, **settings):
        text = "".join(f'{key} = "{value}"\n' for key, value in settings.items())
        self.files = image.files() | ({"settings.toml": text.encode()} if text else {})
        self.files |= files or {}
        self.pass_ms = pass_ms
        self.ms = 0
        self.console = []
        self.held = set()
        self.grounded = set()  # Signals that something outside pulls low.
        self.rises = Counter()  # Of each GP number, as seen whenever the firmware pauses.
        self.usb, self.uart = Client(Wire(self)), Client(CheckedWire(self))
        self.can = MCP2515(16_000_000)
        self._rng = Random(0)
        self.chips = {role: HT16K33(pins.WIRINGS[role].address) for role in pins.BUILDS[build]}
        for chip in self.chips.values():
            chip.power_on(self._rng.randbytes(RAM_SIZE))
        self._high = 0

    def __enter__(self):
        """Start the interpreter, with nothing run yet."""
        self._node = subprocess.Popen(
            # A test is over before the optimising compiler would have paid for itself.
            ["node", "--liftoff-only", HERE / "interpreter.mjs"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        files = self.files | {"stand_ins.mpy": STAND_INS, "piped.py": PIPED}
        encoded = {"/" + path: base64.b64encode(data).decode() for path, data in files.items()}
        self._send(json.dumps({"files": encoded, "pystack": PYSTACK}))
        self._serve()
        # The path leaves out this port's own library, which the board lacks.
        self.run("import sys; sys.path[:] = ['/', '/lib']; import piped")
        self._empty_heap = self._collect()
        return self

    def __exit__(self, *exception):
        self._node.kill()
        self._node.__exit__(*exception)

    def run(self, source):
        """Run a program at the bottom of the call stack, and return the lines that it prints."""
        first = len(self.console)
        self._send(json.dumps(source))
        self._serve()
        return self.console[first:]

    def boot(self):
        self.run("piped.pause()")
        self.wait(0)  # Which tells it of any key that is held already.
        self.run(self.files["boot.py"].decode())
        self._run_code()
        self.wait(100)
        return self

    def wait(self, ms, *, unwind=False):
        passes = max(1, ms // self.pass_ms)
        self.ms += passes * self.pass_ms
        switches = [
            (pins.KEYPAD_ROWS[i // 4], pins.KEYPAD_COLUMNS[i % 4])
            for i in map(KEYS.index, self.held)
        ]
        orders = [passes, self.pass_ms, switches, unwind]
        for wire in (self.usb.wire, self.uart.wire):
            orders.append(wire.to_board.hex())
            wire.to_board = b""
        self._reply(json.dumps(orders).encode())
        self._serve()

    def hold(self, key, ms):
        self.held.add(key)
        self.wait(ms)
        self.held.remove(key)
        self.wait(TAP_MS)

    def tap(self, keys):
        for key in keys.split():
            self.hold(key, TAP_MS)

    def read(self):
        """The top row, the bottom row and the entry, from the lit segments."""
        lit = {role: chip.lit() for role, chip in self.chips.items()}
        return tuple(segments.read(segments.from_ram(lit)).values())

    def high(self, signal):
        return bool(self._high >> pins.PINS[signal] & 1)

    def between_passes(self, action):
        """Leave the firmware's loop, call `action`, and go on with the same module."""
        try:
            self.wait(2 * self.pass_ms, unwind=True)
        except Crash as crash:
            if "Unwound" not in str(crash):
                raise
        result = action()
        self._run_code()
        return result

    def heap(self):
        """The bytes that the running firmware holds after a collection."""
        return self.between_passes(self._collect) - self._empty_heap

    def _run_code(self):
        self.run(self.files["code.py"].decode())

    def _collect(self):
        # The first program only asks for a collection, which comes when it has returned.
        self.run("import gc; gc.collect()")
        return int(self.run("print(gc.mem_alloc())")[0])

    def _send(self, line):
        self._node.stdin.write(line + "\n")
        self._node.stdin.flush()

    def _reply(self, data):
        low = self.grounded | ({"INT"} if self.can.interrupting else set())
        self._send(f"{sum(1 << pins.PINS[signal] for signal in low)} {data.hex()}")

    def _serve(self):
        """Be the hardware until the firmware pauses or its program ends."""
        while line := self._node.stdout.readline():
            kind, _, rest = line.rstrip("\n").partition(" ")
            if kind == "print":
                self.console.append(json.loads(rest))
            elif kind == "ended":
                if traceback := json.loads(rest):
                    raise Crash(traceback)
                return
            else:
                number, data = rest.split(" ")
                if kind == "pause":
                    risen, self._high = int(number) & ~self._high, int(number)
                    self.rises.update(pin for pin in range(29) if risen >> pin & 1)
                    return
                self._reply(self._answer(kind, int(number), bytes.fromhex(data)) or b"")
        raise Crash("node has stopped")

    def _chip_at(self, address):
        return next((chip for chip in self.chips.values() if chip.address == address), None)

    def _answer(self, kind, number, data):
        match kind:
            case "i2c_write" if self._chip_at(number):
                self._chip_at(number).write(data)
                return b"\x06"  # Acknowledged.
            case "i2c_read":
                return self._chip_at(number).read(data[0])
            case "spi_select":
                self.can.select(bool(number))
            case "spi":
                return self.can.transfer(data)
            case "usb" | "uart":
                getattr(self, kind).wire.from_board += data
            case "urandom":
                return self._rng.randbytes(number)
        return None
