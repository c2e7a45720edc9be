"""Points the docs' links to the releases and the hosted page at SOURCE. `make links` runs it."""

import argparse
import os
import re
from pathlib import Path

from levmod_web.one_file.addresses import Addresses, read_source

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def linked(page: Path, addresses: Addresses) -> str:
    """The page's text. Where an address is not known, its link leads to the way to do without."""
    text = page.read_text("utf-8")
    for label, address, otherwise in (
        ("releases", addresses.releases, "docs/downloads.md"),
        ("hosted page", addresses.hosted, "docs/site.md#hosting-it"),
    ):
        target = address or Path(os.path.relpath(ROOT / otherwise, page.parent)).as_posix()
        line = f"[{label}]: {target}"
        text = line.join(re.split(rf"(?m)^\[{label}\]: .*", text))
    return text


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=read_source, help="where the project is published")
    known = Addresses(parser.parse_args().source)
    for path in PAGES:
        path.write_text(linked(path, known), "utf-8", newline="\n")
