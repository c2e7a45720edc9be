"""Finds what a job's files are made from by reading its code, which is never run for the purpose.

That is every file of the job's package and of the packages here that it imports, and each name that
they use from the rest of the project. Such a name counts by its value, or by its code and whatever
that code uses, so the remainder of its module may change freely.
"""

import ast
import hashlib
import importlib.util
import inspect
import json
import pkgutil
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

_HERE = "levmod_hardware"
_FOLDER = Path(__file__).parent


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _meaning(node: object) -> object:
    """A syntax tree without its layout, comments, docstrings or any Python version's extras."""
    if isinstance(node, ast.Constant):
        return repr(node.value)
    if isinstance(node, ast.AST):
        fields = {name: _meaning(value) for name, value in ast.iter_fields(node) if value}
        return [type(node).__name__, fields]
    if isinstance(node, list):
        return [
            _meaning(each)
            for each in node
            if not (isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant))
        ]
    return node


def _imports(tree: ast.AST, package: str | None) -> dict[str, str]:
    """The full name behind each name that the code imports."""
    found: dict[str, str] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            found |= {each.asname or each.name: f"{module}.{each.name}" for each in node.names}
        elif isinstance(node, ast.Import):
            found |= {each.asname or each.name: each.name for each in node.names}
    return found


def _uses(node: ast.AST, full_names: dict[str, str]) -> Iterator[str]:
    """What the code uses of `full_names`, such as levmod.pins.PINS where it says pins.PINS."""
    if isinstance(node, ast.Attribute) and (owner := full_names.get(ast.unparse(node.value))):
        yield f"{owner}.{node.attr}"
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        if node.id in full_names:
            yield full_names[node.id]
    else:
        for child in ast.iter_child_nodes(node):
            yield from _uses(child, full_names)


def _input_holding(name: str) -> str | None:
    """Cuts a full name down to a package here, or to a module's own name elsewhere in levmod."""
    top, *rest = name.split(".")
    if top == _HERE:
        return f"{_HERE}.{rest[0]}"
    if not top.startswith("levmod"):
        return None
    while rest and inspect.ismodule(pkgutil.resolve_name(top)):
        top += f".{rest.pop(0)}"
    return top


@cache
def _read_code(text: str, package: str) -> tuple[object, list[str]]:
    """A file's meaning and what it uses. Several jobs share most files."""
    tree = ast.parse(text)
    return _meaning(tree), list(_uses(tree, _imports(tree, package)))


def _files(name: str, uses: list[str]) -> dict[str, object]:
    """The files of a package or a module here. Adds what they use to `uses`."""
    stem = name.removeprefix(f"{_HERE}.")
    patterns = "__init__.py", f"{stem}.py", f"{stem}/**/*.py", f"{stem}/**/*.typ"
    found: dict[str, object] = {}
    for path in (path for pattern in patterns for path in _FOLDER.glob(pattern)):
        relative, text = path.relative_to(_FOLDER), path.read_text(encoding="utf-8")
        if path.suffix == ".py":
            meaning, used = _read_code(text, ".".join((_HERE, *relative.parent.parts)))
            found[relative.as_posix()] = meaning
            uses += used
        else:
            found[relative.as_posix()] = text.split()
    return found


def _code(definition: Any, uses: list[str]) -> object:
    """A function's, a class's or a whole module's meaning. Adds what it uses to `uses`."""
    module = definition if inspect.ismodule(definition) else sys.modules[definition.__module__]
    full_names = {name: f"{module.__name__}.{name}" for name in vars(module)}
    full_names |= _imports(ast.parse(inspect.getsource(module)), module.__package__)
    tree = ast.parse(inspect.getsource(definition))
    uses += _uses(tree, full_names)
    return _meaning(tree)


def _value(value: Any, uses: list[str]) -> object:
    """A value as plain data. Adds the classes and functions in it to `uses`."""
    if value is None or isinstance(value, int | float | str | bytes | bytearray | range):
        return repr(value)
    if isinstance(value, dict):
        return _value(list(value.items()), uses)
    if isinstance(value, list | tuple):
        return [getattr(value, "_fields", None), [_value(each, uses) for each in value]]
    if isinstance(value, set | frozenset):
        return sorted(json.dumps(_value(each, uses)) for each in value)
    if inspect.isclass(value) or inspect.isroutine(value):
        uses.append(f"{value.__module__}.{value.__qualname__}")
        return value.__qualname__
    # What pickle would save of it, so an object that cannot be recorded raises TypeError.
    return _value(value.__reduce_ex__(2)[:3], uses)


def _shared(name: str, uses: list[str]) -> object:
    found = pkgutil.resolve_name(name)
    if inspect.ismodule(found):
        return _code(found, uses)
    defined_as = f"{getattr(found, '__module__', '')}.{getattr(found, '__qualname__', '')}"
    return _code(found, uses) if defined_as == name else _value(found, uses)


def of(job: str) -> dict[str, str]:
    """A checksum of each input of the package named `job`."""
    found: dict[str, object] = {}
    uses, seen = [f"{_HERE}.{job}"], set()
    while uses:
        name = _input_holding(uses.pop())
        if name and name not in seen:
            seen.add(name)
            found |= _files(name, uses) if name.startswith(_HERE) else {name: _shared(name, uses)}
    return {
        name: digest(json.dumps(found[name], sort_keys=True).encode()) for name in sorted(found)
    }
