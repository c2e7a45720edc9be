"""A board's pins as a VCD file, read back by pyvcd's reader and decoded by sigrok."""

import io
import shutil
import subprocess
from contextlib import closing
from itertools import pairwise

import pytest
from vcd.reader import TokenKind, tokenize

from levmod.core.shorthand import read_edgework
from levmod.links.checksum import flip
from levmod_sim.bombs.catalogue import stand_in_for
from levmod_sim.bombs.stand_in import Plan
from levmod_sim.trace import vcd

needs_sigrok = pytest.mark.skipif(not shutil.which("sigrok-cli"), reason="needs sigrok-cli")
PLAN = Plan(read_edgework("2B 1H // KT4NE8"), 300, 3)  # SITTING and KITTEN then make 6.


def changes(text):
    """Each pin's list of (milliseconds, level), from a file in microseconds."""
    names, found, now = {}, {}, 0
    for token in tokenize(io.BytesIO(text.encode())):
        if token.kind is TokenKind.VAR:
            names[token.var.id_code] = token.var.reference
        elif token.kind is TokenKind.CHANGE_TIME:
            now = token.time_change / 1000
        elif token.kind is TokenKind.CHANGE_SCALAR:
            change = token.scalar_change
            found.setdefault(names[change.id_code], []).append((now, change.value))
    return found


def level(edges, ms):
    return [value for at, value in edges if at <= ms][-1]


def between(edges, start, end):
    return [(at, value) for at, value in edges if start <= at <= end]


def traced(board, play):
    file = io.StringIO()
    with vcd.tracing(board, file):
        board.boot()
        play()
    return file.getvalue()


def test_a_key_bounces_on_its_column_from_the_moment_of_contact(kitten):
    board, moments = kitten(boot=False), []

    def play():
        board.wait(200)
        moments.append(board.ms)
        board.keypad.press("6", bounce_ms=4)
        board.wait(50)

    pins, pressed = changes(traced(board, play)), moments[0]
    assert [level(pins[f"COL{n}"], pressed - 0.01) for n in (1, 2, 3, 4)] == ["1"] * 4
    assert between(pins["COL3"], pressed - 100, pressed + 50)[0] == (pressed, "0")
    assert len(between(pins["COL3"], pressed, pressed + 4)) > 2
    assert not between(pins["COL1"], pressed - 100, pressed + 50)
    for at, value in between(pins["COL3"], pressed + 5, pressed + 50):
        assert level(pins["ROW2"], at) == value


def test_a_strike_shows_on_the_bombs_wires_the_led_and_the_piezo(make_board):
    board = make_board(LINK="wires", WORDS="SITTING KITTEN", EDGEWORK=PLAN.edgework, boot=False)
    bomb, moments = stand_in_for(board), []

    def play():
        bomb.arm(PLAN)
        board.wait(600)
        moments.append(board.ms)
        board.tap("SUB")
        board.wait(1100)

    with closing(bomb):
        pins, sub = changes(traced(board, play)), moments[0]
    assert (level(pins["ARM"], sub - 500), level(pins["ARM"], sub)) == ("1", "0")
    assert [value for _, value in between(pins["STRIKE"], sub, sub + 1200)] == ["1", "0"]
    (lit, _), (dark, _) = between(pins["RED"], sub, sub + 1200)
    assert dark - lit == pytest.approx(1000, abs=20)
    for start, hertz in ((50, 3950), (300, 2790)):
        assert len(between(pins["PIEZO"], sub + start, sub + start + 100)) == pytest.approx(
            hertz / 5, abs=1
        )
    assert level(pins["PIEZO"], sub + 700) == "0"


def test_a_jam_holds_the_bus_low_and_a_power_cut_lets_every_pin_go(kitten):
    board, moments = kitten(boot=False), []

    def play():
        for fault in (board.pico.i2c.jam, lambda: board.pico.i2c.jam(0), board.power_off):
            fault()
            board.wait(1500)
            moments.append(board.ms)

    pins = changes(traced(board, play))
    jammed, freed, off = moments
    assert {level(pins[name], jammed - 1) for name in ("SDA", "SCL")} == {"0"}
    assert not between(pins["SCL"], jammed - 1400, jammed - 1)
    assert len(between(pins["SCL"], jammed, freed)) > 1000
    assert {level(edges, off) for edges in pins.values()} == {"z"}


def test_an_idle_round_keeps_the_rhythm_of_its_ticks(kitten):
    board = kitten(boot=False)
    piezo = changes(traced(board, lambda: (board.tap("START"), board.wait(4200))))["PIEZO"]
    gaps = [(a, b) for (a, _), (b, _) in pairwise(between(piezo, 1000, 9000)) if b - a > 1]
    assert len(gaps) == 3
    for (_, began), (ended, _) in pairwise(gaps):
        assert 7 <= ended - began <= 25  # The tick is 8 ms, and a collection can hold it up.


def test_the_history_is_the_end_of_the_whole_trace(kitten, monkeypatch):
    monkeypatch.setattr(vcd, "HISTORY_S", 1)
    board, file = kitten(boot=False), io.StringIO()
    history = vcd.History(board)
    whole = changes(traced(board, lambda: (board.tap("START 1 8 SUB"), board.wait(1300))))
    history.save(file)
    start = board.ms - 950
    for name, edges in changes(file.getvalue()).items():
        assert board.ms - 1300 < edges[0][0] < start
        assert level(edges, start) == level(whole[name], start)
        assert between(edges, start, board.ms) == between(whole[name], start, board.ms)
    assert level(whole["GREEN"], start) == "1"


def test_a_long_trace_is_written_as_it_goes_even_in_one_wait(kitten):
    board, file, lags = kitten(boot=False), io.StringIO(), []

    def note_lag():
        if board.pico.passes % 500 == 0 and board.ms > 10_000:
            written = file.getvalue()[-100:].rpartition("\n#")[2].split()[0]
            lags.append(board.ms - int(written) / 1000)

    board.pico.on_feed = note_lag
    with vcd.tracing(board, file):
        board.boot()
        board.wait(30_000)
    assert len(lags) >= 3 and max(lags) < 10_000


def decode(path, decoder, annotations):
    command = ["sigrok-cli", "-I", "vcd", "-i", path, "-P", decoder, "-A", annotations]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return [line.partition(": ")[2] for line in lines.splitlines()]


def overhear(part, method, note):
    """Has `note` told the arguments and the result of each call that the part gets."""
    original = getattr(part, method)

    def noting(*args):
        result = original(*args)
        note(*args, result)
        return result

    setattr(part, method, noting)


def play_with_bomb(board, path, more=lambda: None):
    with closing(stand_in_for(board)) as bomb, path.open("w") as file, vcd.tracing(board, file):
        board.boot()
        bomb.arm(PLAN)
        board.wait(1200)
        board.tap("SUB 6 SUB")
        more()
        board.wait(100)
        assert (board.led(), bomb.strikes) == ("green", 1)
        bomb.close()
        board.wait(50)  # For the bytes that are on their way.
        board.pico.uart.host_read()
        board.power_off()


@pytest.mark.slow
@needs_sigrok
def test_sigrok_decodes_the_bytes_that_the_chips_and_the_bomb_exchanged(make_board, tmp_path):
    board = make_board(LINK="uart", WORDS="SITTING KITTEN", build="compact", boot=False)
    path, i2c, to_bomb, from_bomb = tmp_path / "round.vcd", [], bytearray(), bytearray()

    def transfer(kind, address, data):
        i2c.extend([f"Address {kind}: {address:02X}", *(f"Data {kind}: {b:02X}" for b in data)])

    for chip in board.chips.values():
        overhear(chip, "write", lambda data, _, at=chip.address: transfer("write", at, data))
        overhear(chip, "read", lambda _, data, at=chip.address: transfer("read", at, data))
    overhear(board.pico.uart, "host_read", to_bomb.extend)
    overhear(board.pico.uart, "host_write", lambda data, _: from_bomb.extend(data))
    play_with_bomb(board, path, lambda: board.ask("display"))

    kinds = "address-read:address-write:data-read:data-write:nack:repeat-start:warnings"
    decoded = decode(path, "i2c:scl=SCL:sda=SDA", f"i2c={kinds}")
    for absent in ("Address write: 71", "Address write: 73"):  # The compact build has neither.
        assert {after for line, after in pairwise(decoded) if line == absent} == {"NACK"}
        decoded = [line for line in decoded if line != absent]
    assert decoded.count("Start repeat") == decoded.count("Read") == 3
    assert [line for line in decoded if ": " in line] == i2c
    assert len(i2c) > 300
    for pin, carried in (("TX", to_bomb), ("RX", from_bomb)):
        lines = decode(path, f"uart:rx={pin}:baudrate=115200", "uart=rx-data:rx-warnings")
        assert bytes.fromhex("".join(lines)) == carried
    assert b"event solve" in to_bomb and flip(b"set EDGEWORK") in from_bomb


@pytest.mark.slow
@needs_sigrok
def test_sigrok_decodes_the_bytes_that_the_can_chip_exchanged(make_board, tmp_path):
    board = make_board(LINK="ktane-hw", WORDS="SITTING KITTEN", boot=False)
    path, sent, received = tmp_path / "round.vcd", bytearray(), bytearray()
    overhear(board.can, "transfer", lambda out, back: (sent.extend(out), received.extend(back)))
    play_with_bomb(board, path)
    decoder = "spi:clk=SCK:mosi=MOSI:miso=MISO:cs=CS"
    assert len(sent) > 200
    assert bytes.fromhex("".join(decode(path, decoder, "spi=mosi-data"))) == sent
    assert bytes.fromhex("".join(decode(path, decoder, "spi=miso-data"))) == received
