"""What the pins do while a bus carries some bytes. An edge is (nanoseconds, GP number, level)."""

from collections.abc import Iterator
from functools import lru_cache

from levmod_sim.pico.clock import SECOND
from levmod_sim.pico.i2c import Transfer
from levmod_sim.pico.spi import Exchange

Edge = tuple[int, int, str]  # The level is "0" or "1", "z" if the pin floats, or "x" in a short.

_UART_BITS = 10


def i2c(transfer: Transfer, sda: int, scl: int) -> list[Edge]:
    """It ends at the transfer's time. One that has no stop leaves SCL low for the next start."""
    end = transfer.at_ns
    shape = _i2c_shape(transfer._replace(at_ns=0), sda, scl)
    return [(end + ns, pin, level) for ns, pin, level in shape]


@lru_cache(maxsize=64)  # The firmware sends the same few transfers over and over.
def _i2c_shape(transfer: Transfer, sda: int, scl: int) -> list[Edge]:
    """SDA changes a quarter of a period after SCL falls, except in a start or a stop."""
    bits = _i2c_bits(transfer)
    quarter = SECOND // transfer.hz // 4
    at = -4 * quarter * (len(bits) + 2)
    edges = [(at, sda, "1"), (at + quarter, scl, "1"), (at + 2 * quarter, sda, "0")]
    before = "0"
    for bit in bits + ("0" if transfer.stop else ""):
        at += 4 * quarter
        edges.append((at, scl, "0"))
        if bit != before:
            edges.append((at + quarter, sda, bit))
        edges.append((at + 2 * quarter, scl, "1"))
        before = bit
    return [*edges, (0, sda, "1") if transfer.stop else (at + 4 * quarter, scl, "0")]


def _i2c_bits(transfer: Transfer) -> str:
    """Each byte and its acknowledgement. A reader leaves the last byte unacknowledged."""
    address = f"{transfer.address:07b}{transfer.read:b}"
    if not transfer.acknowledged:
        return address + "1"
    return "0".join([address, *(f"{byte:08b}" for byte in transfer.data)]) + f"{transfer.read:b}"


def uart(end: int, byte: int, byte_ns: int, pin: int) -> list[Edge]:
    """A start bit, the byte from its lowest bit, and a stop bit that is over at `end`."""
    start, bits = end - byte_ns, "0" + f"{byte:08b}"[::-1] + "1"
    return [(start + place * byte_ns // _UART_BITS, pin, bit) for place, bit in enumerate(bits)]


def spi(exchange: Exchange, sck: int, mosi: int, miso: int) -> Iterator[Edge]:
    """In mode 0, from the highest bit. It ends at the exchange's time."""
    half = SECOND // exchange.hz // 2
    at = exchange.at_ns - 16 * half * len(exchange.sent)
    for sent, received in zip(exchange.sent, exchange.received, strict=True):
        for out, back in zip(f"{sent:08b}", f"{received:08b}", strict=True):
            yield from ((at, mosi, out), (at, miso, back), (at + half, sck, "1"))
            at += 2 * half
            yield at, sck, "0"


def square(began: int, hertz: int, start: int, end: int, pin: int) -> list[Edge]:
    """The edges from `start` until `end` of a tone that rose when it `began`."""
    first, last = (-((began - ns) * 2 * hertz // SECOND) for ns in (start, end))
    return [(began + n * SECOND // (2 * hertz), pin, "10"[n % 2]) for n in range(first, last)]
