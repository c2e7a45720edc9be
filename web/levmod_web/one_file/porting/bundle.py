"""The files that MicroPython needs in order to import some desktop modules."""

from pathlib import Path

from levmod_web.one_file.porting import dialect, lacking
from levmod_web.one_file.porting.reach import Reach, is_package


def files(*entries: str) -> dict[str, bytes]:
    """By path. Raises dialect.Unportable, naming the module, for what cannot be carried over."""
    found = {"lacking.py": Path(lacking.__file__).read_bytes()}
    for module, tree in Reach(entries).modules().items():
        path = module.replace(".", "/") + ("/__init__.py" if is_package(module) else ".py")
        found[path] = dialect.rewritten(module, tree).encode()
    return found
