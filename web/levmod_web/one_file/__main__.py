"""Writes the one-file page. `make site` runs it."""

import argparse
from pathlib import Path

from levmod_web.one_file.addresses import read_source
from levmod_web.one_file.page import page

parser = argparse.ArgumentParser(prog="python -m levmod_web.one_file", description=__doc__)
parser.add_argument("file", type=Path, help="the file to write")
parser.add_argument("--source", type=read_source, default="", help="where the project is published")
args = parser.parse_args()
text = page(args.source).encode()
args.file.parent.mkdir(parents=True, exist_ok=True)
args.file.write_bytes(text)
print(f"Wrote {args.file} ({len(text) / 1e6:.1f} MB)")
