"""A whole bomb in a page: runs one module over UART, from set-up to the last strike or the solve.

python controller.py /dev/ttyUSB0 "2B 1H // KT4NE8"
"""

import argparse
import sys
import time
from binascii import crc32
from collections.abc import Callable

import serial

REPEAT_S = 0.1
PATIENCE_S = 10  # Long enough for the module to restart.
BEAT_S = 0.5  # The module shows NO LINK after three seconds of silence.


def seal(text: bytes) -> bytes:
    return text + b" crc=%08X" % crc32(text)


def fields(line: str) -> dict[str, str]:
    """Enough for the replies used here. shlex.split also reads values that hold blanks."""
    return dict(word.partition("=")[::2] for word in line.split())


class RemoteModule:
    """One module, over a wire that may damage, lose or double anything."""

    def __init__(self, port: serial.Serial, clock: Callable[[], float] = time.monotonic) -> None:
        self.round = ""
        self.events: list[str] = []  # Of that round, each once: "strike" or "solve".
        self._port, self._clock = port, clock
        self._received = b""
        self._id = 0

    def ask(self, command: str) -> str:
        """Repeat it until the reply comes. The module acts on it once."""
        command = " ".join(command.split())
        if not command.isascii():
            raise ValueError(f"{command!a} must use only ASCII characters")
        self._id = self._id % 999 + 1
        ending = f" id={self._id}"
        line = bytes(byte | 0x80 for byte in seal((command + ending).encode()))
        give_up = self._clock() + PATIENCE_S
        while self._clock() < give_up:
            self._port.write(b"\n" + line + b"\n")  # The first ends any noise that came before.
            repeat = self._clock() + REPEAT_S
            while self._clock() < repeat:
                for reply in self.listen():
                    if reply.endswith(ending):
                        if reply.startswith("error "):
                            cause = reply.removeprefix("error ").removesuffix(ending)
                            raise ValueError(f"the module refused {command!r}: {cause}")
                        return reply.removesuffix(ending)
        raise TimeoutError(
            f"no reply to {command!r}: check the wires, and that the module has "
            'LINK = "uart" and the latest firmware'
        )

    def listen(self) -> list[str]:
        """Read for the port's timeout. Gives the undamaged lines, and notes any new event."""
        data = self._received + self._port.read(64)
        *lines, self._received = data.replace(b"\r", b"\n").split(b"\n")
        texts = [(line.rpartition(b" crc=")[0], line) for line in lines]
        heard = [text.decode() for text, line in texts if seal(text) == line]
        for line in heard:
            said = fields(line)
            is_next = (said.get("round"), said.get("n")) == (self.round, str(len(self.events) + 1))
            if line.startswith("event ") and is_next:
                self.events.append(line.split()[1])
        return heard


def run_bomb(
    port: serial.Serial,
    edgework: str,
    seconds: int = 300,
    strike_limit: int = 3,
    clock: Callable[[], float] = time.monotonic,
    other_strikes: Callable[[], int] = lambda: 0,
) -> str:
    """`other_strikes` gives the count of the bomb's other modules."""
    module = RemoteModule(port, clock)
    module.ask("reset")
    module.ask(f"set EDGEWORK {edgework}")
    module.round = fields(module.ask("start"))["round"]
    deadline = clock() + seconds
    beat = clock()
    handled = 0
    while (strikes := module.events[:handled].count("strike") + other_strikes()) < strike_limit:
        if handled < len(module.events):
            handled += 1
            module.ask(f"ack {module.round} {handled}")
            if module.events[handled - 1] == "solve":
                return f"defused with {strikes} strikes"
            beat = clock()
        elif clock() >= deadline:
            break
        elif clock() >= beat:
            beat = clock() + BEAT_S
            reply = module.ask(f"bomb {max(0, round(deadline - clock()))} {strikes}")
            if fields(reply)["round"] != module.round:
                raise ConnectionResetError("the module has restarted")
        else:
            module.listen()
    module.ask(f"explode {module.round}")
    return f"exploded with {strikes} strikes"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Be the bomb for one module, over UART.")
    parser.add_argument("device", help="such as /dev/ttyUSB0, COM3 or socket://HOST:PORT")
    parser.add_argument("edgework", help='such as "2B 1H // KT4NE8"')
    args = parser.parse_args()
    try:
        with serial.serial_for_url(args.device, 115200, timeout=0.02) as device:
            print(run_bomb(device, args.edgework))
    except (OSError, ValueError) as error:
        sys.exit(str(error))
