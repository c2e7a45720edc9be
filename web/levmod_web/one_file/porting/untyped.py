"""Takes out what only a type checker reads, so that it keeps no import alive."""

import ast

_ONLY_FOR_TYPES = ("ABC", "Generic", "Protocol", "abstractmethod", "override")


class Untyped(ast.NodeTransformer):
    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        node.decorator_list = _without_types(node.decorator_list)
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if node.value is None:
            return ast.Pass()
        return ast.Assign([node.target], self.visit(node.value), lineno=node.lineno)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        return node.args[1] if ast.unparse(node.func) == "cast" else node

    def visit_If(self, node: ast.If) -> ast.AST:
        return ast.Pass() if ast.unparse(node.test) == "TYPE_CHECKING" else self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        bases = [base.value if isinstance(base, ast.Subscript) else base for base in node.bases]
        node.bases = _without_types(bases)
        if "NamedTuple" in map(ast.unparse, bases):
            fields = [line for line in node.body if isinstance(line, ast.AnnAssign)]
            node.body = [line for line in node.body if line not in fields] + _constructor(fields)
        return self.generic_visit(node)


def _without_types(nodes: list[ast.expr]) -> list[ast.expr]:
    return [node for node in nodes if ast.unparse(node) not in _ONLY_FOR_TYPES]


def _constructor(fields: list[ast.AnnAssign]) -> list[ast.stmt]:
    """What a NamedTuple makes of its annotations."""
    names = tuple(ast.unparse(field.target) for field in fields)
    parameters = (
        name + (f"={ast.unparse(field.value)}" if field.value else "")
        for name, field in zip(names, fields, strict=True)
    )
    body = "; ".join(f"self.{name} = {name}" for name in names)
    source = f"__match_args__ = {names}\ndef __init__(self, {', '.join(parameters)}): {body}"
    return ast.parse(source).body
