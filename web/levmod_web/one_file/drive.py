"""Every file that the page's interpreters hold."""

import ast
import json
from collections.abc import Container, Iterable, Mapping
from pathlib import Path

from levmod_device import image, mpy

_RUNTIME = "levmod_web.one_file.runtime"
_AT_THE_START = ("engine", "errands")
_FOR_A_BOARD = ("installing", "remote")


def files() -> dict[str, bytes]:
    """The board's image, and beside its libraries the computer's modules that the page shares."""
    return _compiled(image.files() | _sources(_AT_THE_START))


def for_a_board(held: Mapping[str, bytes]) -> dict[str, bytes]:
    """What an interpreter that has the files `held` still needs, to work with a real board."""
    wanted = _compiled(_sources(_FOR_A_BOARD))
    return {name: data for name, data in wanted.items() if name not in held}


def packed(made: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each file's path and size, and then the files end to end."""
    sizes = json.dumps([(path, len(data)) for path, data in made.items()])
    return sizes.encode() + b"\n" + b"".join(made.values())


def _sources(entries: Iterable[str]) -> dict[str, bytes]:
    return {f"lib/{name}": path.read_bytes() for name, path in shared(entries).items()}


def _compiled(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    drive = {}
    for name, data in sources.items():
        if name.startswith("lib/") and name.endswith(".py"):
            drive[name[:-3] + ".mpy"] = mpy.for_micropython(name.removeprefix("lib/"), data)
        else:
            drive[name] = data
    return drive


def shared(
    entries: Iterable[str] = _AT_THE_START + _FOR_A_BOARD, replaced: Container[str] = ()
) -> dict[str, Path]:
    """The entries and all that they import outside the firmware, by their paths for import."""
    found, wanted = {}, [f"{_RUNTIME}.{entry}" for entry in entries]
    while wanted:
        module = wanted.pop()
        if module in replaced:
            continue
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
