"""Rewrites what MicroPython lacks, or does differently, as calls of lacking.py."""

import ast

from levmod_web.one_file.porting import lacking
from levmod_web.one_file.porting.reach import is_desktop

# What has the same name and meaning on both interpreters.
_SHARED = ("__main__", "heapq", "json", "os", "struct", "sys", "levmod")
_BUILT_INS = ("dict", "sorted", "zip")


class Unportable(Exception):
    pass


def rewritten(module: str, tree: ast.Module) -> str:
    source = ast.unparse(ast.fix_missing_locations(_Dialect(module).visit(tree)))
    return f"import lacking\n{source}\n"


def _call(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(_lacking(name), list(arguments), [])


def _lacking(name: str) -> ast.expr:
    return ast.parse(f"lacking.{name}", mode="eval").body


class _Dialect(ast.NodeTransformer):
    def __init__(self, module: str) -> None:
        self._module = module

    def visit_Import(self, node: ast.Import) -> ast.AST:
        (alias,) = node.names
        return node if alias.name in _SHARED else self._from_lacking(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        source = node.module or ""
        there = is_desktop(source) or source.partition(".")[0] in _SHARED
        return node if there else self._from_lacking(node)

    def _from_lacking(self, node: ast.Import | ast.ImportFrom) -> ast.AST:
        if not all(hasattr(lacking, alias.name) for alias in node.names):
            raise Unportable(f"{self._module} needs `{ast.unparse(node)}`; see {lacking.__file__}")
        return ast.ImportFrom("lacking", node.names, 0)

    def visit_Match(self, node: ast.Match) -> ast.AST:
        raise Unportable(f"{self._module}, line {node.lineno}: MicroPython has no `match`")

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        node.bases = [_lacking("Filling") if ast.unparse(b) == "dict" else b for b in node.bases]
        return self.generic_visit(node)

    def visit_Raise(self, node: ast.Raise) -> ast.AST:
        node.cause = None
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        match node.func:
            case ast.Name(name) if name in _BUILT_INS:
                node.func = _lacking(name + "_")
            case ast.Attribute(ast.Name("dict"), "fromkeys"):
                node.func = _lacking("fromkeys")
            case ast.Attribute(owner, name) if name in vars(lacking.Methods):
                node.func, node.args = _lacking("Methods." + name), [owner, *node.args]
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        may_be_sets = isinstance(node.op, ast.BitAnd) and not isinstance(node.right, ast.Constant)
        return _call("both", node.left, node.right) if may_be_sets else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.BitAnd):
            return ast.Assign([node.target], _call("narrowed", node.target, node.value))
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Subscript(whole, ast.Slice(start, stop, ast.expr() as step), ast.Load()):
                bounds = (bound or ast.Constant(None) for bound in (start, stop))
                return _call("stepped", whole, *bounds, step)
        return node

    def visit_List(self, node: ast.List | ast.Tuple | ast.Set) -> ast.AST:
        self.generic_visit(node)
        is_target = not isinstance(node, ast.Set) and isinstance(node.ctx, ast.Store)
        if is_target or not any(isinstance(item, ast.Starred) for item in node.elts):
            return node
        runs = (i.value if isinstance(i, ast.Starred) else ast.List([i]) for i in node.elts)
        return _call("joined", ast.Name(type(node).__name__.lower()), *runs)

    visit_Tuple = visit_Set = visit_List

    def visit_Dict(self, node: ast.Dict) -> ast.AST:
        self.generic_visit(node)
        pairs = zip(node.keys, node.values, strict=True)
        return _call("dict_", *(ast.List([ast.Tuple([k, v])]) if k else v for k, v in pairs))

    def visit_DictComp(self, node: ast.DictComp) -> ast.AST:
        self.generic_visit(node)
        return _call("dict_", ast.ListComp(ast.Tuple([node.key, node.value]), node.generators))

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        self.generic_visit(node)
        return ast.Call(ast.Attribute(ast.Constant(""), "join"), [ast.List(node.values)], [])

    def visit_FormattedValue(self, node: ast.FormattedValue) -> ast.AST:
        self.generic_visit(node)
        conversion = ast.Constant("" if node.conversion < 0 else "!" + chr(node.conversion))
        return _call("formatted", node.value, conversion, node.format_spec or ast.Constant(""))
