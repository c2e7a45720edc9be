"""Bundles the front end of `levmod play`, with the site's transport in the place of its own."""

import json
import os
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
MICROPYTHON = PACKAGES / "@micropython/micropython-webassembly-pyscript"

_FLAGS = (
    "--bundle",
    "--minify",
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
# What the page changes in MicroPython's loader, for speed. The build fails if one no longer fits.
_LOADER_CHANGES = {
    # This self-check takes a fifth of the time of every Python call.
    'assert(wasmTable.get(funcPtr)==func,"JavaScript-side Wasm function table mirror is out of'
    ' date!"),': "",
    # Emscripten can take the wasm as bytes, which is far quicker than fetching a data: URL.
    "{locateFile:": "{wasmBinary:options.wasmBinary,locateFile:",
    # Looking up a path tidies the whole of it again at each folder.
    "PATH.join2(current_path,parts[i])": '(current_path=="/"?"/":current_path+"/")+parts[i]',
}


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
    source = (MICROPYTHON / "micropython.mjs").read_text("utf-8")
    for old, new in _LOADER_CHANGES.items():
        before, after = source.split(old)
        source = before + new + after
    return source.encode()


def _esbuild(entry: str, folder: Path) -> str:
    command = [shutil.which("esbuild", path=PACKAGES / ".bin") or "esbuild", entry, *_FLAGS]
    if entry.endswith(".js"):  # A script that imports either gets its text.
        command += ["--loader:.css=text", "--loader:.html=text"]
    environment = os.environ | {"NODE_PATH": str(PACKAGES)}
    return subprocess.check_output(command, cwd=folder, env=environment, encoding="utf-8")
