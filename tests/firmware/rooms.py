"""The room of docs/escape-rooms.md, and what staff do in it."""

from levmod.core.keys import KEYS, LEGENDS

ROOM = {
    "WORDS": "ESCAPE RESCUE",
    "EDGEWORK": "7B 4H // *FRK CAR // [Serial] [DVI, RJ45] [PS2] // RM4BX2",
    "REWARD": "SAFE 4711",
    "TIME_LIMIT": 3600,
}
RIGHT = "2 9 SUB"  # A distance of 3, times 7 batteries, and 4 port types times 2 indicators.
WRONG = "1 SUB"


def type_code(board, code="ACDC", after_ms=3100):
    """The long hold is sent over the link, since a key that is down slows the simulator."""
    board.ask("down START")
    board.wait(after_ms)
    board.tap(" ".join(KEYS[LEGENDS.index(legend)] for legend in code))
    board.ask("up START")
    board.wait(100)


def figures(board, names):
    status = board.ask("status")
    return tuple(int(status[name]) for name in names.split())


def relay_is_on(board):
    return bool(board.pico.gpio.driven[board.pins["SOLVED"]])


def cut_power(board):
    board.power_off()
    board.boot()
    board.wait(200)
