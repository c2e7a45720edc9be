"""Keeps only what some modules can reach, so that printing, terminals and files stay behind.

A member of a class counts as reached when any kept code uses an attribute of that name.
"""

import ast
import copy
from collections.abc import Iterable
from importlib.util import find_spec

from levmod_web.one_file.porting.untyped import Untyped

_DESKTOP = ("levmod_device", "levmod_sim", "levmod_web", "levmod_tools")


def is_desktop(module: str) -> bool:
    return module.partition(".")[0] in _DESKTOP


def is_package(module: str) -> bool:
    spec = find_spec(module)
    return bool(spec and spec.submodule_search_locations)


class Reach:
    def __init__(self, entries: Iterable[str]) -> None:
        self._trees: dict[str, ast.Module] = {}
        self._names: set[tuple[str, str]] = set()
        self._attributes: set[str] = set()
        self._held_whole: set[str] = set()  # Imported as objects, and so used by attribute.
        for entry in entries:
            self._load(entry)
            for line in self._trees[entry].body:
                self._keep_whole(entry, line)

    def modules(self) -> dict[str, ast.Module]:
        size = None
        while size != (size := self._size()):
            kept = {module: self._pruned(module) for module in sorted(self._trees)}
            for module, tree in kept.items():
                self._follow(module, tree)
        return kept

    def _keep_whole(self, module: str, line: ast.stmt) -> None:
        if not isinstance(line, ast.Import | ast.ImportFrom):
            members = line.body if isinstance(line, ast.ClassDef) else []
            for each in (line, *members):
                self._names.update((module, name) for name in _bound(each) or ())

    def _size(self) -> int:
        return sum(map(len, (self._trees, self._names, self._attributes, self._held_whole)))

    def _load(self, module: str) -> None:
        if module and module not in self._trees:
            spec = find_spec(module)
            assert spec and spec.origin, module
            with open(spec.origin, "rb") as file:
                self._trees[module] = Untyped().visit(ast.parse(file.read()))
            self._load(module.rpartition(".")[0])

    def _follow(self, module: str, tree: ast.Module) -> None:
        for node in ast.walk(tree):
            match node:
                case ast.Name(name, ast.Load()):
                    self._names.add((module, name))
                case ast.Attribute(_, name):
                    self._attributes.add(name)
                case ast.ImportFrom(str(source), aliases) if is_desktop(source):
                    for alias in aliases:
                        self._import(source, alias.name)

    def _import(self, source: str, name: str) -> None:
        self._load(source)
        if is_package(source) and find_spec(f"{source}.{name}"):
            self._load(f"{source}.{name}")
            self._held_whole.add(f"{source}.{name}")
        else:
            self._names.add((source, name))

    def _pruned(self, module: str) -> ast.Module:
        local = {name for owner, name in self._names if owner == module}
        members = local | self._attributes
        wanted = members if module in self._held_whole else local
        return ast.Module(_kept(self._trees[module].body, wanted, members), [])


def _kept(body: list[ast.stmt], wanted: set[str], members: set[str]) -> list[ast.stmt]:
    kept = []
    for line in map(copy.copy, body):
        if isinstance(line, ast.Import | ast.ImportFrom):
            line.names = [alias for alias in line.names if (alias.asname or alias.name) in wanted]
        elif isinstance(line, ast.ClassDef):
            line.body = _kept(line.body, members, members) or [ast.Pass()]
        names = _bound(line)
        if names is None or any(name in wanted or name.startswith("__") for name in names):
            kept.append(line)
    return kept


def _bound(line: ast.stmt) -> list[str] | None:
    """The names that a statement defines, or None if it is there for its effect."""
    match line:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            return [name]
        case ast.Import(aliases) | ast.ImportFrom(_, aliases):
            return [alias.asname or alias.name for alias in aliases]
        case ast.Assign(targets):
            return [n.id for target in targets for n in ast.walk(target) if isinstance(n, ast.Name)]
        case ast.Expr(ast.Constant()) | ast.Pass():
            return []
    return None
