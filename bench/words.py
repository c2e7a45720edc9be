"""The CPU time and memory of `levmod words` on the largest files. See docs/lists.md."""

import json
import multiprocessing
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import count, repeat
from pathlib import Path
from random import Random
from string import ascii_lowercase

import xlsxwriter
from rich.console import Console
from rich.table import Table

from levmod_tools.wordfiles.source import MAX_BYTES

MOST_SECONDS = 10
MOST_MB = 200
_WORKBOOK_ROWS = 250_000  # Which unpack to nearly the limit.
_LEVMOD = "import sys; from levmod_tools.cli import main; sys.exit(main())"
_RSS_BYTES = 1 if sys.platform == "darwin" else 1024


def words() -> Iterator[str]:
    """Nearly all are different and fit the displays, which costs the most."""
    rng = Random(1)
    while True:
        yield "".join(rng.choices(ascii_lowercase, k=rng.randint(4, 8)))


def sentences() -> Iterator[str]:
    rng, source = Random(2), words()
    known = [next(source)[: rng.randint(1, 8)] for _ in range(50_000)]
    while True:
        first, second = (" ".join(rng.choices(known, k=rng.randint(3, 9))) for _ in range(2))
        yield f"\u201c{first.capitalize()},\u201d {second}.\n"


# A file's name, how it starts, and what fills it.
TEXTS: dict[str, tuple[str, Callable[[], Iterator[str]]]] = {
    "table.csv": ("id,word,count\n", lambda: map("{},{},{}\n".format, count(), words(), repeat(7))),
    "blank lines.txt": ("otter\nbadger\n", lambda: repeat("\n" * 1000)),
    "one huge line.txt": ("", lambda: map("{}, ".format, words())),
    "running text.txt": ("", sentences),
    "one word a line.txt": ("", lambda: map("{}\n".format, words())),
}


def write(path: Path) -> None:
    if path.name not in TEXTS:
        with xlsxwriter.Workbook(path) as book:
            sheet = book.add_worksheet()
            sheet.write_row(0, 0, ["id", "word", "count"])
            for row, word in zip(range(1, _WORKBOOK_ROWS), words(), strict=False):
                sheet.write_row(row, 0, [row, word, 7])
        return
    start, parts = TEXTS[path.name]
    with path.open("wb") as file:
        size = file.write(start.encode())
        for part in map(str.encode, parts()):
            if size + len(part) > MAX_BYTES:
                break
            size += file.write(part)


def measure(path: Path) -> tuple[int, float, float]:
    """The words that were read, and the whole command's CPU seconds and peak megabytes."""
    command = [sys.executable, "-c", _LEVMOD, "words", path.name, "--force", "--json"]
    with subprocess.Popen(
        command, cwd=path.parent, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        assert process.stdout
        printed = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(printed)
    summary = json.loads(printed.splitlines()[-1])
    read = summary["words"] + sum(summary["left_out"].values())
    return read, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _RSS_BYTES / 1e6


def main() -> int:
    table = Table("File", "MB", "Words read", "CPU seconds", "Peak MB")
    is_within = True
    # Another process writes the files, since a child's peak starts from its parent's.
    with tempfile.TemporaryDirectory() as folder, multiprocessing.Pool(1) as writer:
        for name in [*TEXTS, "workbook.xlsx"]:
            path = Path(folder, name)
            writer.apply(write, [path])
            read, seconds, peak = measure(path)
            size = path.stat().st_size / 1e6
            table.add_row(name, f"{size:.1f}", f"{read:,}", f"{seconds:.1f}", f"{peak:.0f}")
            is_within &= seconds <= MOST_SECONDS and peak <= MOST_MB
    Console().print(table)
    print(f"{'Within' if is_within else 'NOT within'} {MOST_SECONDS} s and {MOST_MB} MB.")
    return 0 if is_within else 1


if __name__ == "__main__":
    sys.exit(main())
