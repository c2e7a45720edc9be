"""`levmod pack`: writes the drive as a zip or a UF2, which installs with no Python."""

import argparse
import difflib
import json
from collections.abc import Iterator
from pathlib import Path

from levmod import VERSION
from levmod.core.problem import Problem, quote
from levmod_device import image
from levmod_device.drive import Drive
from levmod_device.flash import models
from levmod_device.flash.models import Model
from levmod_device.pack import archive, contents, whole_drive
from levmod_tools import advice
from levmod_tools.commands import flags
from levmod_tools.console import output


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="FILE",
        help="a .zip to unpack onto CIRCUITPY, or a .uf2, which replaces everything on the drive",
    )
    flags.add_file(parser, "--circuitpython", "put this download of CircuitPython in the .uf2 too")
    flags.add_file(
        parser, "--settings", "put this settings.toml inside, with the lists that it names"
    )
    parser.add_argument(
        "--board",
        type=_model,
        metavar="ID",
        help="the Board ID in boot_out.txt, or in its download's name; a .uf2 without"
        f" --circuitpython needs it (otherwise the default is {models.PICO})",
    )
    parser.add_argument(
        "--source", action="store_true", help="pack source files, which can be edited on the drive"
    )
    flags.add_json(parser)


def _model(text: str) -> Model:
    by_id = {board_id.lower(): model for board_id, model in models.BY_ID.items()}
    typed = text.strip().lower()
    if typed in by_id:
        return by_id[typed]
    near = [key for key in by_id if typed and key.endswith(typed)]
    near = near or difflib.get_close_matches(typed, by_id)
    hint = f"; did you mean {' or '.join(near[:3])}?" if near else ""
    raise argparse.ArgumentTypeError(f"{quote(text)} is no RP2040 or RP2350 board's ID{hint}")


def run(args: argparse.Namespace) -> int:
    kind = _kind(args)
    model = args.board or models.BY_ID[models.PICO]
    download = args.circuitpython and whole_drive.read_circuitpython(args.circuitpython, model)
    ours = image.files() if args.source else image.compiled(image.files())
    own, notes = _own(args.settings) if args.settings else ({}, [])
    volume = contents.volume_for(model, ours, own)
    if kind == "zip":
        entries = archive.entries(contents.together(ours, own), with_settings=bool(own))
        data = archive.zipped(entries)
    else:
        data = whole_drive.encode(volume.data, model, download)
    output.save(args.output, data)

    advice.give(notes)
    if note := models.pin_note(model.name):
        advice.give([note])
    version = download.circuitpython.version if download and download.circuitpython else None
    if args.json:
        result = {
            "file": str(args.output),
            "format": kind,
            "version": VERSION,
            "board": model.id,
            "circuitpython": version,
            "compiled": not args.source,
            "can_link": True,
            "free_bytes": volume.free,
            "replaces_drive": kind == "uf2",
        }
        print(json.dumps(result))
    else:
        inside = f"levmod {VERSION}" + (f" and CircuitPython {version}" if version else "")
        print(f"Wrote {args.output}: {inside}.")
        print(f"It leaves {volume.free // 1024} KB free on a {model.name}.")
        print(*_directions(args, kind), sep="\n")
    return 0


def _own(path: Path) -> tuple[dict[str, bytes], list[str]]:
    """The user's files, and the notes on their settings."""
    drive = Drive.with_settings(path, {})
    settings, _ = drive.load()
    return contents.own_files(drive, settings.options), list(advice.on_settings(settings))


def _kind(args: argparse.Namespace) -> str:
    output.check(args, args.output)
    kind: str = args.output.suffix.lower()[1:]
    if kind not in ("zip", "uf2"):
        raise Problem("the name must end in .zip or .uf2", str(args.output))
    if args.circuitpython and kind == "zip":
        raise Problem("--circuitpython goes in a .uf2, not in a .zip")
    if kind == "uf2" and not args.circuitpython and not args.board:
        raise Problem(
            "a .uf2 without --circuitpython needs --board ID, since one board's file can damage"
            f" another's CircuitPython. The ID is in boot_out.txt; a Pico's is {models.PICO}"
        )
    return kind


def _directions(args: argparse.Namespace, kind: str) -> Iterator[str]:
    if kind == "zip":
        yield "Unzip it onto the CIRCUITPY drive, then eject the drive and replug the board."
        if args.settings:
            yield "It replaces the drive's settings.toml with yours."
        return
    if not args.circuitpython:
        yield "The board must have CircuitPython already; --circuitpython FILE would put it inside."
    yield "Hold BOOTSEL while you plug the board in, then copy the file to the drive that appears."
    yield "This replaces everything on the board's drive, settings and word lists included."
