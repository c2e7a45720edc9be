"""Every file that the page's interpreters hold."""

import ast
from pathlib import Path

from levmod_device import image, mpy

_ENTRIES = ("levmod_web.one_file.runtime.engine", "levmod_web.one_file.runtime.errands")


def files() -> dict[str, bytes]:
    """The board's image, and beside its libraries the computer's modules that the page shares."""
    sources = image.files() | {f"lib/{name}": path.read_bytes() for name, path in shared().items()}
    drive = {}
    for name, data in sources.items():
        if name.startswith("lib/") and name.endswith(".py"):
            drive[name[:-3] + ".mpy"] = mpy.for_micropython(name.removeprefix("lib/"), data)
        else:
            drive[name] = data
    return drive


def shared() -> dict[str, Path]:
    """The entries and all that they import outside the firmware, by their paths for import."""
    found, wanted = {}, list(_ENTRIES)
    while wanted:
        module = wanted.pop()
        folder, stem = module.removeprefix("levmod_").partition(".")[0], module.replace(".", "/")
        for name in (stem + ".py", stem + "/__init__.py"):
            if name not in found and (path := image.root() / folder / name).is_file():
                found[name] = path
                wanted += [module.rpartition(".")[0], *_imports(path)]
    return found


def _imports(path: Path) -> list[str]:
    """What a file's `from` lines may import, leaving out those that only a type checker follows."""
    lines = [line for line in ast.parse(path.read_bytes()).body if isinstance(line, ast.ImportFrom)]
    members = [f"{line.module}.{alias.name}" for line in lines for alias in line.names]
    return [str(line.module) for line in lines] + members
