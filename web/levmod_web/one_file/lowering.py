"""Rewrites a module of the desktop's Python in the smaller Python that MicroPython has.

The set-up screen can then run the very code of `levmod words` and `levmod deck`. It covers what
that code uses, and no more. The tests compare the outcome with the desktop's.
"""

import ast
import re

LIBRARY = "levmod_web.one_file.runtime.workshop.library"

# The module of LIBRARY that takes the place of each.
_STAND_INS = {
    "anyascii": "alphabets",
    "collections": "containers",
    "contextlib": "functions",
    "csv": "delimited",
    "functools": "functions",
    "html": "alphabets",
    "itertools": "iteration",
    "math": "functions",
    "operator": "functions",
    "random": "chance",
    "re": "patterns",
    "stop_words": "alphabets",
    "unicodedata": "alphabets",
    "levmod_tools.games.levenshtein.measuring": "measuring",
    "levmod_tools.games.verbal.cores": "cores",
    "levmod_tools.wordfiles.repeats": "repeats",
}
_FOR_TYPES = ("collections.abc", "dataclasses", "typing")
_ALIAS = re.compile(r"_?[A-Z]\w* = (TypeVar\(|(tuple|list|dict|Generator)\[|[A-Z][a-z]+ \|)")

# MicroPython's own are absent, know only ASCII or keep no order, so library/basics.py has these.
_BUILT_INS = ("dict", "next", "sorted")
_METHODS = (
    *("bit_count", "bit_length", "casefold", "fromkeys", "removeprefix", "splitlines", "strip"),
    *("isalnum", "isalpha", "isascii", "islower", "istitle", "isupper", "translate", "upper"),
)


def lowered(source: bytes) -> ast.Module:
    tree: ast.Module = _Lowering().visit(ast.parse(source))
    tree.body.insert(0, ast.ImportFrom(LIBRARY, [ast.alias("basics", "_basics")], 0))
    return ast.fix_missing_locations(tree)


def _basic(name: str) -> ast.expr:
    return ast.Attribute(ast.Name("_basics"), name)


def _call(name: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(_basic(name), list(arguments), [])


def _joined(items: list[ast.expr]) -> ast.expr:
    """[a, *b] as one list."""
    runs = [item.value if isinstance(item, ast.Starred) else ast.List([item]) for item in items]
    return _call("joined", *runs)


def _unpacks(items: list[ast.expr]) -> bool:
    return any(isinstance(item, ast.Starred) for item in items)


class _Lowering(ast.NodeTransformer):
    def visit_Import(self, node: ast.Import) -> ast.AST:
        [alias] = node.names
        if alias.name not in _STAND_INS:
            return node
        return ast.ImportFrom(LIBRARY, [ast.alias(_STAND_INS[alias.name], alias.name)], 0)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        if node.module in _STAND_INS:
            node.module = f"{LIBRARY}.{_STAND_INS[node.module]}"
        return None if node.module in _FOR_TYPES else node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        if _ALIAS.match(ast.unparse(node)):
            node.value = ast.Constant(None)
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        marks = [ast.unparse(each) for each in node.bases + node.decorator_list]
        if any(mark.startswith("dict[") for mark in marks):
            node.bases = [_basic("Lookup")]
        if marks not in (["NamedTuple"], ["dataclass"]):
            return self.generic_visit(node)
        fields = [line for line in node.body if isinstance(line, ast.AnnAssign)]
        names = ast.Constant(tuple(ast.unparse(field.target) for field in fields))  # type: ignore[arg-type]
        has_methods = any(isinstance(line, ast.FunctionDef) for line in node.body)
        if marks == ["NamedTuple"] and not (has_methods or any(field.value for field in fields)):
            made = _call("namedtuple", ast.Constant(node.name), names)  # It is much the faster.
            return ast.Assign([ast.Name(node.name)], made)
        node.bases, node.decorator_list = [_basic("Record")], []
        node.body.append(ast.Assign([ast.Name("_fields")], names, lineno=node.lineno))
        return self.generic_visit(node)

    def visit_Raise(self, node: ast.Raise) -> ast.AST:
        node.cause = None
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return _basic(node.id) if node.id in _BUILT_INS else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        is_unbound = node.attr in _METHODS and ast.unparse(node.value) in ("str", "dict")
        return _basic(node.attr) if is_unbound else self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if ast.unparse(node.func) == "zip":
            node.keywords = []
        self.generic_visit(node)
        method = node.func
        if isinstance(method, ast.Attribute) and method.attr in _METHODS:
            owner = [] if ast.unparse(method.value) == "_basics" else [method.value]
            node.func, node.args = _basic(method.attr), owner + node.args
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        return _call("backwards", node.value) if ast.unparse(node.slice) == "::-1" else node

    def visit_List(self, node: ast.List) -> ast.AST:
        self.generic_visit(node)
        is_value = isinstance(node.ctx, ast.Load)
        return _joined(node.elts) if is_value and _unpacks(node.elts) else node

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load) and _unpacks(node.elts):
            return ast.Call(ast.Name("tuple"), [_joined(node.elts)], [])
        return node

    def visit_Dict(self, node: ast.Dict) -> ast.AST:
        self.generic_visit(node)
        items: list[ast.expr] = [
            ast.Tuple([key, value]) if key else ast.Starred(_call("items", value))
            for key, value in zip(node.keys, node.values, strict=True)
        ]
        return _call("dict", _joined(items)) if items else _call("dict")

    def visit_DictComp(self, node: ast.DictComp) -> ast.AST:
        self.generic_visit(node)
        return _call("dict", ast.ListComp(ast.Tuple([node.key, node.value]), node.generators))

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """The compiler reads only the plainest f-strings."""
        template, values = "", []
        for part in node.values:
            if isinstance(part, ast.Constant):
                template += str(part.value).replace("{", "{{").replace("}", "}}")
            elif isinstance(part, ast.FormattedValue):
                style = (
                    ast.literal_eval(ast.unparse(part.format_spec)[1:]) if part.format_spec else ""
                )
                template += "{:" + style + "}" if style else "{}"
                values.append(self.visit(part.value))
        return ast.Call(ast.Attribute(ast.Constant(template), "format"), values, [])
