"""Bundles the front end of `levmod play`, with the site's transport in the place of its own."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import levmod_web
from levmod_device import image
from levmod_tools.games.folders import debrief_css
from levmod_web.one_file import form

FRONT = Path(levmod_web.__file__).parent / "static"
STATIC = Path(__file__).parent / "static"
PACKAGES = image.root() / "node_modules"

_FLAGS = (
    "--bundle",
    "--minify",
    "--charset=utf8",
    "--log-level=error",
    "--alias:front=./front",
    "--alias:micropython=./micropython.mjs",
    # MicroPython's loader also serves Node.js.
    "--define:process=undefined",
    "--define:globalThis.process=undefined",
    "--external:module",
    "--external:path",
    "--external:url",
    "--external:fs",
)


def bundles(style_sheets: list[str]) -> dict[str, str]:
    """page.js, worker.js and page.css. The front end's style sheets go in by name, in order."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(FRONT, folder / "front")
        shutil.copytree(STATIC, folder / "site")
        sheets = [*(f"./front/{sheet}" for sheet in style_sheets), "./site/site.css"]
        made = {
            "front/transport.js": b'export * from "../site/transport.js";',
            "site/setup/facts.json": json.dumps(form.facts()).encode(),
            "micropython.mjs": _loader(),
            "front/games.css": debrief_css(),
            "page.css": "".join(f'@import "{sheet}";' for sheet in sheets).encode(),
        }
        for path, data in made.items():
            (folder / path).write_bytes(data)
        entries = ("front/page.js", "site/worker.js", "page.css")
        return {Path(entry).name: _esbuild(entry, folder) for entry in entries}


def _loader() -> bytes:
    """MicroPython's, less a self-check that takes a fifth of the time of every Python call."""
    source = (
        PACKAGES / "@micropython/micropython-webassembly-pyscript/micropython.mjs"
    ).read_bytes()
    before, after = re.split(rb'assert\(wasmTable\.get\(funcPtr\)==func,"[^"]*"\),', source)
    return before + after


def _esbuild(entry: str, folder: Path) -> str:
    command = [shutil.which("esbuild", path=PACKAGES / ".bin") or "esbuild", entry, *_FLAGS]
    if entry.endswith(".js"):  # A script that imports either gets its text.
        command += ["--loader:.css=text", "--loader:.html=text"]
    environment = os.environ | {"NODE_PATH": str(PACKAGES)}
    return subprocess.check_output(command, cwd=folder, env=environment, encoding="utf-8")
