"""Runs the drive's Python files with the board's modules, apart from the desktop's own.

Each Interpreter has its own imports, so a reload starts clean and one process can hold many boards.
"""

import __future__

import ast
import builtins
import functools
import importlib
from collections.abc import Callable, Mapping, Sequence
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from levmod_device import image
from levmod_device.drive import Drive
from levmod_sim.pico import busy_loops

# What CircuitPython has built in, and the desktop can supply as it is.
_SHARED = frozenset(
    {"array", "binascii", "board", "collections", "digitalio", "errno"}
    | {"json", "math", "micropython", "re", "struct", "traceback"}
)
_SEARCH_PATH = ("", "/", "/lib")  # From start_mp() in main.c, less the frozen modules.


@functools.cache
def _compile(path: str, source: bytes) -> CodeType:
    # The board never evaluates annotations.
    flags = __future__.annotations.compiler_flag
    released = source in image.files().values()
    program = source if released else busy_loops.counted(ast.parse(source, path))
    code: CodeType = compile(program, path, "exec", flags, dont_inherit=True)
    return code


class Interpreter:
    """`simulated` has modules by dotted name. `on_load` hears of each file before it runs.

    `unrunnable` is the last .mpy file that was asked for, since only source runs here.
    """

    def __init__(
        self,
        drive: Drive,
        simulated: Mapping[str, object],
        built_ins: Mapping[str, object],
        on_load: Callable[[str], None],
    ) -> None:
        self._drive = drive
        self._on_load = on_load
        self.modules: dict[str, ModuleType] = {}
        self.unrunnable = ""
        self._folder = "/"
        self._sys = SimpleNamespace(modules=self.modules, path=list(_SEARCH_PATH))
        self._simulated = {**simulated, "sys": self._sys}
        self._builtins = {**vars(builtins), **built_ins, "__import__": self._import}
        self._builtins.setdefault(busy_loops.COUNTER, lambda: None)

    def run(self, paths: Sequence[str]) -> None:
        """Run the first of these files that the drive has, as the main program."""
        for path in paths:
            if self._execute(path, {"__name__": "__main__"}):
                return

    def chdir(self, path: str) -> None:
        """Only imports follow it."""
        self._drive.listdir(path)  # It raises for a folder that is not there.
        self._folder = path

    def _execute(self, path: str, scope: dict[str, object]) -> bool:
        source = self._drive.get(path)
        if source is None:
            return False
        self._on_load(path)
        scope["__builtins__"] = self._builtins
        exec(_compile(path, source), scope)
        return True

    def _import(
        self,
        name: str,
        scope: Mapping[str, Any] | None = None,
        _locals: object = None,
        fromlist: Sequence[str] | None = None,
        level: int = 0,
    ) -> object:
        if level:
            assert scope is not None
            package = scope["__package__"].rsplit(".", level - 1)[0]
            name = f"{package}.{name}" if name else package
        top = name.partition(".")[0]
        if name in self._simulated:
            return self._simulated[name if fromlist else top]
        if top in _SHARED:
            return importlib.__import__(name, fromlist=fromlist or ())
        module = self.load(name)
        for child in fromlist or ():
            if child != "*" and not hasattr(module, child):
                self.load(f"{name}.{child}")
        return module if fromlist else self.modules[top]

    def load(self, name: str) -> ModuleType:
        parent_name, _, child = name.rpartition(".")
        parent = self.load(parent_name) if parent_name else None
        if name in self.modules:
            return self.modules[name]
        search_path = [folder or self._folder for folder in self._sys.path]
        stem = self._find(name, vars(parent).get("__path__", ()) if parent else search_path)
        module = self.modules[name] = ModuleType(name)
        if self._drive.is_folder(stem):
            module.__path__, module.__package__, path = [stem], name, stem + "/__init__.py"
        else:
            module.__package__, path = parent_name, stem + ".py"
        try:
            if not self._execute(path, vars(module)) and self._has(path[:-2] + "mpy"):
                self.unrunnable = path[:-2] + "mpy"
                raise ValueError("incompatible .mpy file")
        except BaseException:
            del self.modules[name]
            raise
        if parent:
            setattr(parent, child, module)
        return module

    def _find(self, name: str, folders: Sequence[str]) -> str:
        """As py/builtinimport.c, which takes any folder for a package."""
        for folder in folders:
            stem = f"{folder}/{name.rpartition('.')[2]}".lstrip("/")
            if self._drive.is_folder(stem) or self._has(stem + ".py") or self._has(stem + ".mpy"):
                return stem
        raise ImportError(f"no module named '{name}'")

    def _has(self, path: str) -> bool:
        return self._drive.get(path) is not None
