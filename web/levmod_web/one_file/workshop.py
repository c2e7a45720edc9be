"""The files that only the set-up screen's interpreter holds. The game starts without them."""

import ast
from collections.abc import Collection

from levmod_device import image, mpy
from levmod_web.one_file.lowering import LIBRARY, lowered

_ENTRY = "levmod_web.one_file.runtime.workshop.desk"


def files(drive: Collection[str]) -> dict[str, bytes]:
    """The entry and all that it imports, less what the paths of `drive` already have."""
    found, wanted = {}, [_ENTRY]
    while wanted:
        module = wanted.pop()
        folder, stem = module.removeprefix("levmod_").partition(".")[0], module.replace(".", "/")
        for name in (stem, stem + "/__init__"):
            path, compiled = image.root() / folder / f"{name}.py", f"lib/{name}.mpy"
            if compiled not in found and compiled not in drive and path.is_file():
                is_plain = module.startswith(LIBRARY) or path.stem == "__init__"
                tree = (ast.parse if is_plain else lowered)(path.read_bytes())
                found[compiled] = mpy.for_micropython(f"{name}.py", ast.unparse(tree).encode())
                wanted += [module.rpartition(".")[0], *_imports(tree)]
    return found


def _imports(tree: ast.Module) -> list[str]:
    lines = [line for line in tree.body if isinstance(line, ast.ImportFrom)]
    members = [f"{line.module}.{alias.name}" for line in lines for alias in line.names]
    return [str(line.module) for line in lines] + members
