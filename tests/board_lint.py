"""Finds what a desktop or MicroPython would accept and CircuitPython 9.2 or 10 would not."""

import ast
import re

CORE = "lib/levmod/core/"

# Each layer may import only those after it.
LAYERS = (
    ("web/", "levmod_web"),
    ("tools/", "levmod_tools"),
    ("sim/", "levmod_sim"),
    ("device/", "levmod_device"),
    ("lib/", "levmod"),
)

# These play the board's part in the page, and use this much of what only MicroPython offers.
STANDS_FOR_THE_BOARD = ("web/levmod_web/one_file/runtime/", "sim/levmod_sim/stand_ins.py")
AROUND_THE_FIRMWARE = ("json.loads ", "random ", "sys.modules ", "the firmware never")

# Built into the Pico's CircuitPython and fit for use. Where a tuple is given, only those names are.
MODULES = {
    "adafruit_bus_device": None,
    "array": None,
    "binascii": None,
    "board": None,
    "busio": None,
    "collections": ("OrderedDict", "deque", "namedtuple"),
    "digitalio": None,
    "errno": None,
    "gc": None,
    "json": ("dump", "dumps"),  # loads() accepts some malformed text.
    "math": None,
    "memorymap": ("AddressRange",),
    "microcontroller": None,
    "micropython": ("const",),
    "os": (
        "chdir",
        "listdir",
        "stat",
        "uname",
        "urandom",
    ),  # There is no os.path, and getenv() differs by version.
    "pwmio": None,
    "re": ("compile", "match", "search", "sub"),
    "struct": ("calcsize", "pack", "pack_into", "unpack", "unpack_from"),
    "supervisor": None,
    "sys": ("modules", "path"),  # The firmware never asks where it is running.
    "time": ("sleep",),  # A float of 30 bits cannot keep time.
    "usb_cdc": None,
    "watchdog": None,
}
PURE_MODULES = ("array", "binascii", "collections", "math", "struct")
IMPURE_BUILTINS = ("__import__", "eval", "exec", "input", "open", "print")

ABSENT_BUILTINS = """
    BlockingIOError BufferError ExceptionGroup FileExistsError FileNotFoundError IOError
    IsADirectoryError ModuleNotFoundError NotADirectoryError PermissionError RecursionError
    UnicodeDecodeError UnicodeEncodeError ascii breakpoint format vars
"""
ABSENT_METHODS = """
    bit_count capitalize casefold expandtabs findall finditer format_map fullmatch isalnum isascii
    isdecimal isidentifier isnumeric isprintable istitle ljust maketrans removeprefix removesuffix
    rjust swapcase title translate zfill
"""
TYPES = (
    "bool",
    "bytes",
    "dict",
    "float",
    "frozenset",
    "int",
    "list",
    "set",
    "str",
    "tuple",
    "type",
)
_REPEAT = re.compile(r"(?<!\\)\{\d*,?\d*\}")


def check(path, source, image, shared=()):
    """(line, cause) for each fault of one file.

    `image` has the paths of the files on the drive, and `shared` those of the computer's files that
    the one-file page runs.
    """
    tree = ast.parse(source)
    faults = list(_wrong_way_imports(path, tree))
    if path in shared or not path.startswith(tuple(folder for folder, _ in LAYERS[:-1])):
        walker = _Walker(path.startswith(CORE), image)
        walker.visit(tree)
        excused = AROUND_THE_FIRMWARE if path.startswith(STANDS_FOR_THE_BOARD) else ()
        faults += [fault for fault in walker.faults if not fault[1].startswith(excused)]
    return sorted(set(faults))


def _imports(node):
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        return ["." * node.level + f"{node.module}.{alias.name}" for alias in node.names]
    return []


def _wrong_way_imports(path, tree):
    """Even for typing alone."""
    above = ["levmod_hardware"]
    for folder, package in LAYERS[:-1]:
        if path.startswith(folder):
            break
        above.append(package)
    for node in ast.walk(tree):
        for name in _imports(node):
            top = name.partition(".")[0]
            leaves_core = top == "levmod" and not name.startswith("levmod.core.")
            if top in above or (path.startswith(CORE) and leaves_core):
                yield node.lineno, f"imports {name}, against tools -> sim -> firmware -> core"
            elif not top and path.startswith("lib/"):
                yield node.lineno, "a relative import hides its direction"


def _is_type(node):
    if isinstance(node, ast.Constant):
        return node.value is None
    return isinstance(node, ast.Name) and node.id in TYPES


def _text(node):
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


class _Walker(ast.NodeVisitor):
    """Visits only what the board evaluates: no annotation, and nothing under TYPE_CHECKING."""

    def __init__(self, pure, image):
        self.faults = []
        self._pure = pure
        self._image = image
        self._bound = {}  # A name in this file, to the dotted name that it was imported as.
        self._bytearrays = set()

    def _fault(self, node, cause):
        self.faults.append((node.lineno, cause))

    def generic_visit(self, node):
        for field, value in ast.iter_fields(node):
            if field not in ("annotation", "returns"):
                for child in value if isinstance(value, list) else [value]:
                    if isinstance(child, ast.AST):
                        self.visit(child)

    def visit_If(self, node):
        if ast.unparse(node.test) == "TYPE_CHECKING":
            node = ast.Module(node.orelse, [])
        self.generic_visit(node)

    def visit_Import(self, node):
        for alias, name in zip(node.names, _imports(node), strict=True):
            self._bound[alias.asname or alias.name] = name
            self._check_name(node, name)

    visit_ImportFrom = visit_Import

    def _check_name(self, node, name):
        top, _, rest = name.partition(".")
        if not top or top.startswith("levmod"):
            return
        if self._pure and top not in PURE_MODULES:
            self._fault(node, f"the core must stay pure, without {top}")
        if top in MODULES:
            if rest and MODULES[top] and rest.partition(".")[0] not in MODULES[top]:
                self._fault(node, f"{name} is absent or differs on the board")
        elif not self._is_shipped(name, imported_from=isinstance(node, ast.ImportFrom)):
            self._fault(node, f"{top} is not among the board's modules or in the image")

    def _is_shipped(self, name, imported_from):
        path = "lib/" + (name.rpartition(".")[0] if imported_from else name).replace(".", "/")
        return f"{path}.py" in self._image or f"{path}/__init__.py" in self._image

    def visit_Attribute(self, node):
        module = self._bound.get(ast.unparse(node.value))
        if module in MODULES:
            self._check_name(node, f"{module}.{node.attr}")
        elif node.attr == "popitem":
            self._fault(node, "the board's dicts keep no order")
        self.generic_visit(node)

    def visit_Name(self, node):
        if node.id in ABSENT_BUILTINS.split():
            self._fault(node, f"the board has no {node.id}")
        if self._pure and node.id in IMPURE_BUILTINS:
            self._fault(node, f"the core must stay pure, without {node.id}")

    def visit_Call(self, node):
        method = node.func.attr if isinstance(node.func, ast.Attribute) else None
        head, dot, tail = ast.unparse(node.func).partition(".")
        function = self._bound.get(head, head) + dot + tail
        keywords = [keyword.arg for keyword in node.keywords]
        texts = [_text(argument) for argument in node.args]
        if method in ABSENT_METHODS.split():
            self._fault(node, f"the board has no {method}()")
        codec = method in ("decode", "encode") and head not in self._bound
        if codec and (keywords or texts not in ([], ["utf-8"])):
            self._fault(node, "the board has strict UTF-8 and no other codec")
        if function == "next" and len(texts) > 1:
            self._fault(node, "the board's next() takes no default")
        if function == "zip" and keywords:
            self._fault(node, "the board's zip() takes no strict=")
        if (function == "sorted" or method == "sort") and "key" in keywords:
            self._fault(node, "the board's sort is not stable; sort tuples that cannot tie")
        if function.startswith("re.") and texts and _REPEAT.search(texts[0] or ""):
            self._fault(node, "on the board a counted repeat silently never matches")
        if function == "open" and (keywords or texts[1:] != ["rb"]):
            self._fault(node, "the firmware never writes to flash; open with 'rb'")
        self.generic_visit(node)

    def visit_Slice(self, node):
        if node.step:
            self._fault(node, "the board's str, bytes and tuple take no step in a slice")
        self.generic_visit(node)

    def visit_List(self, node):
        unpacks = any(isinstance(item, ast.Starred) for item in node.elts)
        if unpacks and not isinstance(getattr(node, "ctx", None), ast.Store):
            self._fault(node, "the board cannot unpack with * inside a literal")
        self.generic_visit(node)

    visit_Tuple = visit_Set = visit_List

    def visit_Dict(self, node):
        if None in node.keys:
            self._fault(node, "the board cannot unpack with ** inside a literal")
        self.generic_visit(node)

    def visit_Match(self, node):
        self._fault(node, "the board has no match statement")

    def visit_TryStar(self, node):
        self._fault(node, "the board has no except*")

    def visit_arguments(self, node):
        if node.posonlyargs:
            self._fault(node.posonlyargs[0], "the board has no positional-only parameters")
        self.generic_visit(node)

    def visit_Assign(self, node):
        if isinstance(node.value, ast.Call) and ast.unparse(node.value.func) == "bytearray":
            self._bytearrays.update(
                map(ast.unparse, getattr(node, "targets", None) or [node.target])
            )
        self.generic_visit(node)

    visit_AnnAssign = visit_Assign

    def visit_Subscript(self, node):
        if _is_type(node.value):
            self._fault(node, "a generic type is an error outside an annotation")
        # A slice could be of a bytearray that was made elsewhere.
        suspect = isinstance(node.slice, ast.Slice) or ast.unparse(node.value) in self._bytearrays
        if isinstance(node.ctx, ast.Del) and suspect:
            self._fault(node, "the board cannot delete from a bytearray")
        self.generic_visit(node)

    def visit_BinOp(self, node):
        if isinstance(node.op, ast.BitOr) and (_is_type(node.left) or _is_type(node.right)):
            self._fault(node, "a union of types is an error outside an annotation")
        self.generic_visit(node)
