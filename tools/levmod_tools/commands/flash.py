"""`levmod flash`: installs the firmware on a board, or writes the same files to a folder."""

import argparse
from pathlib import Path

from levmod import VERSION
from levmod.core.problem import Problem
from levmod.settings import settings_file
from levmod_device import image, mpy
from levmod_device.drive import Drive
from levmod_device.errors import DeviceError
from levmod_device.flash import banner, boards, bootloader, macos, models, uf2
from levmod_device.flash.boards import Bootloader, Running
from levmod_device.flash.folder import Folder
from levmod_device.flash.install import install
from levmod_device.vetting import UnfairDeck
from levmod_tools import advice
from levmod_tools.commands import flags
from levmod_tools.console import progress


def configure(parser: argparse.ArgumentParser) -> None:
    place = parser.add_mutually_exclusive_group()
    place.add_argument(
        "drive", nargs="?", type=Path, metavar="DRIVE", help="the board's drive (default: find it)"
    )
    place.add_argument(
        "--to", type=_folder, metavar="DIR", help="write the files to a plain folder"
    )
    flags.add_file(parser, "--uf2", "first install this download of CircuitPython")
    parser.add_argument(
        "--source",
        action="store_true",
        help="install source files, which can be edited on the drive, and not compiled ones",
    )
    parser.add_argument("--dry-run", action="store_true", help="show the plan and change nothing")


def _folder(text: str) -> Path:
    if not text:  # From an unset variable. Path would take it for the current folder.
        raise argparse.ArgumentTypeError("the name is empty")
    return Path(text)


def run(args: argparse.Namespace) -> int:
    compiled = not args.source
    if args.to:
        folder = _plain_folder(args)
    elif board := _running_board(args):
        folder = Folder(board.root)
        if board.circuitpython.release[0] not in mpy.CIRCUITPYTHONS:
            compiled = False
            print(
                f"Note: levmod is written for CircuitPython up to {banner.NEWEST}, so this board"
                " gets source files. They start more slowly than compiled ones, and need more"
                " memory."
            )
    else:
        return 0
    _judge_settings(folder)
    files = image.compiled(image.files()) if compiled else image.files()
    with progress.bar("Flashing") as advance:
        plan = install(folder, files, on_board=not args.to, dry_run=args.dry_run, advance=advance)
    _warn_about_unused(plan.unused(), compiled)
    if plan.steps and folder.has("main.py"):
        print("Note: main.py stays, but the board runs code.py instead.")
    if not plan.steps:
        print(f"levmod {VERSION} is already on {folder.root}.")
    elif args.dry_run:
        print("Nothing was changed: this was a dry run.")
    else:
        print(f"levmod {VERSION} is on {folder.root}, and reads back correctly.")
    if plan.steps and not args.to:
        when = "After this flash, eject" if args.dry_run else "Now eject"
        if plan.replug:
            print(f"{when} the drive and replug the board: boot.py acts only at power-on.")
        elif macos.delays_writes():
            print(f"{when} the drive and replug the board: macOS may be holding writes back.")
        elif not args.dry_run:
            print(
                "The board restarts by itself unless a round is in play. Eject before unplugging."
            )
    return 0


def _plain_folder(args: argparse.Namespace) -> Folder:
    if args.uf2:
        raise Problem("--uf2 needs a board, and cannot be used with --to")
    if args.to.exists() and not args.to.is_dir():
        raise Problem("not a folder", str(args.to))
    if not args.dry_run:
        args.to.mkdir(parents=True, exist_ok=True)
    return Folder(args.to)


def _running_board(args: argparse.Namespace) -> Running | None:
    """None when a dry run can see no further."""
    board = boards.choose(args.drive)
    if warning := macos.warning():
        print(f"Note: {warning}")
    if isinstance(board, Bootloader):
        if not args.uf2:
            raise DeviceError(
                f"the board at {board.root} is in bootloader mode; {uf2.where_to_get(board.chip)}"
                " and run: levmod flash --uf2 FILE"
            )
        data = uf2.read(args.uf2, board.chip).data
        print(f"copy    {args.uf2} to {board.root}, and wait for the CIRCUITPY drive")
        if args.dry_run:
            print("levmod would then be installed there. Nothing was changed: this was a dry run.")
            return None
        with progress.bar("Installing CircuitPython"):
            board = bootloader.install(data, board)
    elif args.uf2:
        raise DeviceError(
            f"{board.root} is not in bootloader mode; hold BOOTSEL while you plug the board in,"
            " or leave out --uf2"
        )
    if objection := boards.objection(board.circuitpython):
        raise DeviceError(f"{board.root}: {objection}")
    print(f"{board.root} is a {board.circuitpython}.")
    if note := models.pin_note(board.circuitpython.board):
        print(f"Note: {note}")
    return board


def _warn_about_unused(names: list[str], compiled: bool) -> None:
    if names:
        others = f" and {len(names) - 3} more" if len(names) > 3 else ""
        print(
            f"Note: the module no longer uses {', '.join(names[:3])}{others}, which you edited or"
            " copied there. Delete what you do not want to keep."
        )
    if compiled and any(name.endswith(".py") for name in names):
        print(
            "Note: compiled files run instead. To edit levmod on the drive, run"
            " levmod flash --source, then make your changes again."
        )


def _judge_settings(folder: Folder) -> None:
    path = folder.path(settings_file.NAME)
    try:
        if path.is_file():
            drive = Drive.with_settings(path, {})
            advice.give(advice.on_settings(drive.load()[0]))
    except UnfairDeck:
        raise  # The board names any other fault itself, but would not notice this one.
    except Problem as problem:
        print(f"Note: the board will refuse {path} until you mend it. {problem}")
