"""`levmod selftest`: runs a board's wiring test, and offers to mend the settings that it faults."""

import argparse
import re
from collections.abc import Iterator
from contextlib import ExitStack, suppress

from levmod.core.utf8 import decode
from levmod.settings import settings_file
from levmod_device.errors import DeviceError
from levmod_device.flash import boards, macos
from levmod_device.flash.folder import Folder
from levmod_device.link import ports
from levmod_device.link.client import Client, Refusal
from levmod_device.settings_edit import changed
from levmod_tools.commands import flags
from levmod_tools.console import progress

_VERDICTS = ("PASS", "FAIL")
_LISTEN_MS = 100
_REMEMBERED = "remembered_"
_SETTING = re.compile(r'[A-Z_]+ = "[-A-Za-z0-9 ]+"')


def configure(parser: argparse.ArgumentParser) -> None:
    flags.add_port(parser, default="auto")
    parser.add_argument(
        "--forget", action="store_true", help="only make the board forget its remembered wiring"
    )


def run(args: argparse.Namespace) -> int:
    said = []
    with ExitStack() as stack:
        with progress.bar("Connecting"):
            board = stack.enter_context(ports.connect(args.port))
        if args.forget:
            _forget(board)
            return 0
        board.log.clear()  # Of a test that a held key started earlier.
        _ask_between_rounds(board, "selftest")
        try:
            print("Watch the module, and press each key on it when asked. Ctrl-C stops.")
            for line in _messages(board):
                print(line)
                said.append(line)
        finally:
            with suppress(DeviceError):  # The board may be gone, which is then the news.
                board.ask("reset")
    if lines := [line for line in said if _SETTING.fullmatch(line)]:
        _offer_to_save(lines)
    return _VERDICTS.index(said[-1])


def _ask_between_rounds(board: Client, command: str) -> None:
    try:
        board.ask(command)
    except Refusal as refusal:
        raise DeviceError(f"{refusal} (hold * for 2 s, or replug the board)") from None


def _forget(board: Client) -> None:
    before = _remembered(board)
    if not before:
        print("The board remembers no wiring.")
        return
    _ask_between_rounds(board, "forget wiring")
    if _remembered(board):
        raise DeviceError("the board's memory cannot be erased")
    print("The board has forgotten this wiring:", *before, sep="\n")


def _remembered(board: Client) -> list[str]:
    return [
        f'{field.removeprefix(_REMEMBERED).upper()} = "{text}"'
        for field, text in board.ask("hello").items()
        if field.startswith(_REMEMBERED)
    ]


def _messages(board: Client) -> Iterator[str]:
    """Up to and including the verdict."""
    while True:
        board.listen(_LISTEN_MS)
        testing = board.ask("status")["state"] == "selftest"
        while board.log:
            line = board.log.pop(0)
            yield line
            if line in _VERDICTS:
                return
        if not testing:
            raise DeviceError("the board restarted before the self-test had finished")


def _offer_to_save(lines: list[str]) -> None:
    keys = ", ".join(dict.fromkeys(map(_name, lines)))
    folders = [Folder(board.root) for board in boards.mounted()]
    folders = [folder for folder in folders if folder.has("lib/levmod")]
    if len(folders) != 1 or not _agreed(
        f"Save the {keys} lines in {folders[0].path(settings_file.NAME)}?"
    ):
        print(f"Put the {keys} lines in the board's {settings_file.NAME}, in place of any it has.")
        return
    data = with_lines(folders[0].read(settings_file.NAME) or b"", lines)
    try:
        with progress.bar("Saving"):
            folders[0].write(settings_file.NAME, data)
    except OSError as error:
        raise DeviceError(f"cannot save to {folders[0].root}: {error.strerror}") from None
    restart = (
        "Eject the drive and replug" if macos.delays_writes() else "The board restarts with them"
    )
    print(f"Saved. {restart}; run levmod selftest again to confirm.")


def with_lines(data: bytes, lines: list[str]) -> bytes:
    """Each takes the place of its key's first line, or goes at the end. Other bytes stay."""
    decode(data)  # Adding UTF-8 to anything else would damage the file.
    return changed(data, [settings_file.read_line(line.encode()) for line in lines])


def _name(line: str) -> str:
    """Its key. The keypad's two lines come together, and share a name."""
    return "KEYPAD" if line.startswith("KEYPAD") else line.split()[0]


def _agreed(question: str) -> bool:
    try:
        return input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        print()
        return False
