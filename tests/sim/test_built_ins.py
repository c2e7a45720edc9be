"""The built-in modules' side effects and refusals. Expectations are read from CircuitPython's C."""

import pytest

from levmod_device.drive import Drive

PRELUDE = """
import board, busio, os, pwmio, supervisor, sys, time, usb_cdc
from microcontroller import cpu, watchdog
from supervisor import runtime
from watchdog import WatchDogMode
def arm(seconds=1):
    watchdog.timeout = seconds
    watchdog.mode = WatchDogMode.RESET
def idle():
    while True: time.sleep(10)
def uart(**options):
    return busio.UART(board.GP0, board.GP1, **options)
"""
STOPPED = "Code stopped by auto-reload. Reloading soon."


@pytest.fixture
def program(make_board):
    def run(source, ms=500, files=None):
        files = {"code.py": (PRELUDE + source).encode()} | (files or {})
        board = make_board(files=files, boot=False)
        board.power_on()
        board.wait(ms)
        return board

    return run


def save(board, then_ms):
    board.pico.save("notes.txt", b"")
    board.wait(then_ms)


def console(board):
    return list(board.pico.console)


def test_a_write_ends_a_sleep_at_once_and_finally_blocks_see_why(program):
    board = program(
        "try: idle()\nexcept Exception: print('no')\nfinally: print(runtime.run_reason)"
    )
    save(board, 1)
    assert console(board) == ["RunReason.AUTO_RELOAD", STOPPED]


@pytest.mark.parametrize(
    ("last_words", "runs"),
    [("pass", 2), ("runtime.autoreload = False", 2), ("runtime.autoreload = True", 1)],
)
def test_only_turning_autoreload_on_cancels_a_pending_reload(program, last_words, runs):
    board = program(f"try: idle()\nfinally: {last_words}")
    save(board, 10_000)
    assert (console(board), board.pico.runs) == ([STOPPED], runs)


@pytest.mark.parametrize(("enabled", "runs"), [(True, 1), (False, 2)])
def test_each_write_starts_the_delay_afresh_while_autoreload_is_on(program, enabled, runs):
    board = program(f"try: idle()\nfinally: runtime.autoreload {'' if enabled else '= False'}")
    for _ in range(3):
        save(board, 700)
    assert board.pico.runs == runs
    board.wait(500)
    assert board.pico.runs == 2


def test_a_write_with_autoreload_off_is_forgotten(program):
    board = program("runtime.autoreload = False; time.sleep(1); runtime.autoreload = True; idle()")
    save(board, 5000)
    assert (console(board), board.pico.runs) == ([], 1)


def test_supervisor_reload_has_no_delay_and_keeps_the_flag(program):
    board = program(
        "print(runtime.run_reason.name, runtime.autoreload)\n"
        "if runtime.autoreload: runtime.autoreload = False; supervisor.reload()",
        ms=700,
    )
    assert console(board) == ["STARTUP True", "SUPERVISOR_RELOAD False"]


@pytest.mark.parametrize(("at_ms", "reason"), [(50, "STARTUP"), (200, "AUTO_RELOAD")])
def test_a_write_counts_once_boot_py_has_ended(program, at_ms, reason):
    files = {"boot.py": b"import time; time.sleep(0.1)"}
    board = program("print(runtime.run_reason.name)", at_ms, files)
    save(board, 3000)
    assert console(board) == [reason]


@pytest.mark.parametrize("ending", ["pass", "1 / 0"])
def test_a_write_restarts_a_program_that_has_ended(program, ending):
    board = program(ending)
    save(board, 1200)
    assert board.pico.runs == 2


def test_a_write_interrupts_an_import(program):
    board = program("import slow", files={"lib/slow.py": b"import time; time.sleep(9); print(1)"})
    save(board, 1)
    assert (console(board), board.pico.interpreter.modules) == ([STOPPED], {})


@pytest.mark.parametrize(
    ("source", "bites"),
    [
        ("arm(); idle()", True),
        ("arm()", False),
        ("arm(); 1 / 0", True),
        ("arm(); watchdog.mode = None; idle()", False),
        ("arm()\nwhile True: time.sleep(0.5); watchdog.timeout = 1", False),
        ("arm()\nwhile True: time.sleep(0.5); watchdog.mode = WatchDogMode.RESET", True),
        ("arm(8); watchdog.timeout = 1; idle()", True),
        ("watchdog.mode = WatchDogMode.RESET; time.sleep(0.01)", True),
        ("arm(); i2c = busio.I2C(board.GP5, board.GP4)\nwhile True: i2c.try_lock()", True),
    ],
)
def test_when_the_watchdog_bites(program, source, bites):
    board = program(source, ms=3000)
    assert board.pico.reset_reason.name == ("WATCHDOG" if bites else "POWER_ON")


def test_a_reload_disarms_the_watchdog_and_keeps_its_timeout(program):
    board = program(
        "print(watchdog.mode, watchdog.timeout)\nif not watchdog.timeout: arm(); idle()"
    )
    save(board, 5000)
    assert console(board) == ["None 0.0", STOPPED, "None 1.0"]


@pytest.mark.parametrize("cut", ["power", "watchdog"])
def test_no_finally_block_reaches_the_hardware_after_a_reset(program, cut):
    board = program("arm()\ntry: idle()\nfinally: time.sleep(0.001); print('late')")
    board.power_off() if cut == "power" else board.wait(1000)
    assert console(board) == []


PWM = "pwmio.PWMOut(board.GP%d, %s)"
VARIABLE = "variable_frequency=True"
I2C = "i2c = busio.I2C(board.GP5, board.GP4); "
SPI = "busio.SPI(board.GP18, board.GP19, board.GP16)"


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("runtime.run_reason = 0", "AttributeError"),
        ("watchdog.timeout = 9", "ValueError: timeout must be <= 8"),
        ("watchdog.timeout = -1", "ValueError: timeout must be >= 0"),
        ("watchdog.mode = WatchDogMode.RAISE", "NotImplementedError"),
        ("time.sleep(-1)", "ValueError"),
        (f"{PWM % (2, '')}; {PWM % (2, '')}", "ValueError: GP2 in use"),
        (f"{PWM % (2, '')}; {PWM % (18, '')}", "RuntimeError: Internal resource"),
        (f"{PWM % (2, VARIABLE)}; {PWM % (3, '')}", "RuntimeError: Internal resource"),
        (f"{PWM % (2, '')}; {PWM % (19, VARIABLE)}", "ValueError: Invalid variable_frequency"),
        (f"{PWM % (2, '')}; {PWM % (3, 'frequency=440')}", "ValueError: Invalid frequency"),
        (PWM % (2, "") + ".frequency = 440", "AttributeError: Invalid variable_frequency"),
        (PWM % (2, VARIABLE) + ".frequency = 0", "ValueError: Invalid frequency"),
        (PWM % (2, VARIABLE) + ".frequency = 440.0", "TypeError"),
        (PWM % (2, "frequency=62_500_001"), "ValueError: Invalid frequency"),
        (f"p = {PWM % (2, '')}; p.deinit(); p.duty_cycle = 1", "ValueError: Object has been"),
        (I2C + I2C, "ValueError: GP5 in use"),
        (I2C + "busio.I2C(board.GP1, board.GP0)", "ValueError: I2C peripheral in use"),
        (I2C + "i2c.deinit(); i2c.try_lock()", "ValueError: Object has been"),
        ("busio.I2C(board.GP5, board.GP4, frequency=1_000_001)", "ValueError: frequency"),
        (SPI + "; busio.SPI(board.GP2, board.GP3, board.GP0)", "ValueError: SPI peripheral in use"),
        ("uart(); busio.UART(board.GP12, board.GP13)", "ValueError: UART peripheral in use"),
        ("uart(timeout=101)", "ValueError: timeout"),
    ],
)
def test_refusals(program, source, error):
    assert console(program(source))[-1].startswith(error)


@pytest.mark.parametrize(
    "source",
    [
        f"{PWM % (2, '')}; {PWM % (3, '')}; {PWM % (4, VARIABLE)}",
        f"{PWM % (2, VARIABLE)}.deinit(); {PWM % (18, VARIABLE)}",
        f"{SPI}.deinit(); {SPI}",
        "uart().deinit(); uart()",
        I2C + "i2c.deinit(); " + I2C,
    ],
)
def test_what_fits_together_and_is_free_again_after_a_reload(program, source):
    board = program(source + "\nprint('ok')")
    save(board, 1200)
    assert console(board) == ["ok", "ok"]


@pytest.mark.parametrize(
    ("clocks", "address", "outcome"),
    [(0, 0x70, "found"), (0, 0x75, "ValueError"), (5, 0x75, "found"), (float("inf"), 0x70, "held")],
)
def test_a_probe_takes_low_sda_for_a_chip_and_keeps_the_lock_on_low_scl(
    program, clocks, address, outcome
):
    board = program(
        f"from adafruit_bus_device.i2c_device import I2CDevice\n{I2C}time.sleep(0.5)\n"
        f"try: I2CDevice(i2c, {address}); print('found')\n"
        "except OSError: print('free' if i2c.try_lock() else 'held')"
    )
    board.pico.i2c.jam(clocks)
    board.wait(2000)
    assert console(board)[-1].startswith(outcome)


@pytest.mark.parametrize(("options", "early"), [("", []), ("timeout=0", ["None"])])
def test_a_uart_read_waits_unless_told_not_to(program, options, early):
    board = program(f"print(uart({options}).read(1))", ms=1300)
    assert console(board) == early
    board.wait(100)
    assert console(board) == ["None"]


def test_a_uart_keeps_its_buffer_and_a_fifo_of_bytes(program):
    board = program(
        "u = uart(timeout=0); time.sleep(1); print([len(u.read(99) or '') for _ in 'abc'])"
    )
    board.pico.uart.host_write(bytes(200))
    board.wait(1000)
    assert console(board) == ["[64, 32, 0]"]


def test_the_end_of_a_program_cuts_off_what_the_uart_was_sending(program):
    board = program("uart().write(b'abcdefgh'); time.sleep(0.004)")
    assert board.pico.uart.host_read() == b"abc"


def test_a_usb_read_waits_until_its_bytes_come_and_input_outlasts_a_reload(program):
    board = program("print(usb_cdc.data.read(2))", ms=5000)
    assert console(board) == []
    board.pico.usb.host_write(b"abcd")
    board.wait(5)
    save(board, 1200)
    assert console(board) == ["b'ab'", "b'cd'"]


def test_code_txt_comes_before_code_py_and_the_root_before_lib(program):
    files = {"code.txt": b"import a", "a.py": b"print('root')", "lib/a.py": b"print('lib')"}
    assert console(program("print('code.py')", files=files)) == ["root"]


@pytest.mark.parametrize(
    ("path", "outcome"),
    [
        *[(path, b"w") for path in ("W.TXT", "/w.txt", "./w.txt", "//w.txt", "w.txt. .")],
        *[(path, b"w") for path in ("../w.txt", "lists/../w.txt", "w.txt\tand more")],
        *[(path, b"x") for path in ("Lists\\x.txt", "lists//./x.txt", "lists. /x.txt")],
        *[(path, 2) for path in (" w.txt", "x.txt", "lists", "nowhere/../w.txt", "w.txt/x.txt")],
        *[(path, 22) for path in ("w?.txt", "C:\\w.txt", '"w.txt"', "...", "lists/", "w" * 256)],
    ],
)
def test_paths_are_read_as_fatfs_reads_them(path, outcome):
    drive = Drive({"w.txt": b"w", "lists/x.txt": b"x"})
    try:
        found = drive.open(path, "rb").read()
    except OSError as error:
        found = error.errno
    assert found == outcome


def test_a_folder_can_be_listed_and_text_keeps_its_line_ends():
    drive = Drive({"lists/a.txt": b"1\r\n2\r3\n", "lists/more/b.txt": b""})
    assert (drive.stat("/lists")[0], drive.stat("/lists/a.txt")[0]) == (0x4000, 0x8000)
    assert drive.listdir("/lists") == ["a.txt", "more"]
    assert list(drive.open("lists/a.txt")) == ["1\r\n", "2\r3\n"]


def test_time_stamps_go_in_steps_of_two_seconds(make_board):
    board = make_board(boot=False)
    stamps = []
    for _ in range(4):
        board.pico.save("a.txt", b"")
        stamps.append(board.pico.drive.stat("a.txt")[8])
        board.wait(1000)
    assert [stamp - stamps[0] for stamp in stamps] == [0, 0, 2, 2]
