"""The firmware keeps to what CircuitPython has, and imports point one way."""

from pathlib import Path

import pytest

import board_lint
from levmod_device import image
from levmod_web.one_file import drive, workshop

ROOT = Path(__file__).parents[1]
FIRMWARE = "lib/levmod/planted.py"
CORE = "lib/levmod/core/planted.py"
# No board runs it, and a manifest that is read too leniently still owns only what matches it.
MANIFEST_READER = "device/levmod_device/flash/manifest.py"

LACKING_MODULES = "typing enum dataclasses abc itertools functools copy string heapq asyncio random"
LACKING_METHODS = """
    zfill ljust rjust isalnum title capitalize casefold removeprefix removesuffix translate
    isdecimal isascii findall fullmatch
"""

PLANTED = [
    *[(f"import {name}", "not among") for name in LACKING_MODULES.split()],
    *[(f"x.{name}()", f"no {name}()") for name in LACKING_METHODS.split()],
    ("from __future__ import annotations", "not among"),
    ("from random import shuffle", "not among"),
    ("import storage", "not among"),
    ("from adafruit_ht16k33.matrix import Matrix8x8", "not among"),
    ("def f():\n    import itertools", "not among"),
    ("if TYPE_CHECKING:\n    pass\nelse:\n    import typing", "not among"),
    ("import os.path", "os.path is absent"),
    ("import os\nos.path.join(a, b)", "os.path is absent"),
    ("from os import getenv", "os.getenv is absent or differs"),
    ("from collections import Counter", "Counter is absent"),
    ("from collections.abc import Callable", "abc.Callable is absent"),
    ("import collections as c\nc.defaultdict(list)", "defaultdict is absent"),
    ("import re\nre.split(a, b)", "re.split is absent"),
    ("import re\nre.findall", "re.findall is absent"),
    ("import re\nre.match('a{2}', b)", "counted repeat"),
    ("from re import compile\ncompile('a{1,3}')", "counted repeat"),
    ("import time\ntime.monotonic()", "time.monotonic is absent or differs"),
    ("import json\njson.loads(a)", "json.loads is absent or differs"),
    ("import sys\nsys.implementation", "sys.implementation"),
    ("try:\n    pass\nexcept FileNotFoundError:\n    pass", "no FileNotFoundError"),
    ("try:\n    pass\nexcept* OSError:\n    pass", "except*"),
    ("s[::-1]", "no step"),
    ("[*a, b]", "with *"),
    ("x = *a, b", "with *"),
    ("{*a}", "with *"),
    ("{**d}", "with **"),
    ("match a:\n    case 1:\n        pass", "match"),
    ("def f(a, /):\n    pass", "positional-only"),
    ("next(it, None)", "no default"),
    ("zip(a, b, strict=True)", "strict"),
    ("del b[:2]", "bytearray"),
    ("self.b = bytearray(4)\ndel self.b[0]", "bytearray"),
    ("b: bytearray = bytearray(4)\ndel b[0]", "bytearray"),
    ("b.decode('utf-8', 'ignore')", "codec"),
    ("b.decode(errors='ignore')", "codec"),
    ("b.decode('utf-8-sig')", "codec"),
    ("Row = list[int]", "generic type"),
    ("def f(a: int = list[int]()):\n    pass", "generic type"),
    ("Maybe = Thing | None", "union"),
    ("isinstance(a, int | str)", "union"),
    ("sorted(a, key=len)", "not stable"),
    ("a.sort(key=len)", "not stable"),
    ("d.popitem()", "no order"),
    ("open(name, 'wb')", "never writes"),
    ("open(name, mode='a')", "never writes"),
    ("from . import pins", "relative"),
]


def causes(path, source):
    return [cause for _, cause in board_lint.check(path, source, image.files())]


def test_the_project_is_clean():
    paths = [ROOT / "boot.py", ROOT / "code.py", ROOT / "device/levmod_device/refused.py"]
    paths += [path for top in ("lib", "sim", "tools") for path in (ROOT / top).rglob("*.py")]
    names = [path.relative_to(ROOT).as_posix() for path in paths]
    assert "lib/levmod/core/round.py" in names
    assert [
        f"{name}:{line}: {cause}"
        for name in names
        for line, cause in board_lint.check(name, (ROOT / name).read_bytes(), image.files())
    ] == []


def test_what_the_page_shares_is_clean():
    shared = [path.relative_to(ROOT).as_posix() for path in drive.shared().values()]
    assert "tools/levmod_tools/games/verbal/deduce.py" in shared
    assert [
        f"{name}:{line}: {cause}"
        for name in shared
        for line, cause in board_lint.check(name, (ROOT / name).read_bytes(), image.files(), shared)
        if not (name == MANIFEST_READER and cause.startswith(("hashlib ", "json.loads ")))
    ] == []
    assert board_lint.check(shared[0], "s[::-1]", image.files(), shared)


def test_what_the_set_up_screen_shares_is_clean_but_for_what_its_interpreter_has():
    shared = [path.relative_to(ROOT).as_posix() for path in workshop.shared().values()]
    assert "tools/levmod_tools/wordfiles/headings.py" in shared
    modules = [*workshop.STAND_INS, "heapq", "io", "js", "string"]
    has = [f"{module} is not among" for module in modules] + ["collections.", "re."]
    has += [f"the board has no {method}()" for method in ("findall", "finditer", "fullmatch")]
    has += ["on the board a counted repeat", "the board's next()", "sys.stderr", "time.time"]
    has += ["struct.iter_unpack"]  # Only `levmod solve` lists solutions by the thousand.
    assert [
        f"{name}:{line}: {cause}"
        for name in shared
        for line, cause in board_lint.check(name, (ROOT / name).read_bytes(), image.files(), shared)
        if not cause.startswith(tuple(has))
    ] == []


@pytest.mark.parametrize(("source", "cause"), PLANTED)
def test_each_rule_fires_on_the_board_and_not_on_the_desktop(source, cause):
    for path in (FIRMWARE, "code.py") if cause != "relative" else (FIRMWARE,):
        [found] = causes(path, source)
        assert cause in found
    assert causes("sim/levmod_sim/planted.py", source) == []


@pytest.mark.parametrize(
    "source",
    ["import board", "from time import sleep", "import os", "print(1)", "open(a, 'rb')", "eval(a)"],
)
def test_the_core_must_be_pure(source):
    [found] = causes(CORE, source)
    assert "pure" in found
    assert causes(FIRMWARE, source) == []


@pytest.mark.parametrize(
    ("path", "source"),
    [
        (CORE, "from levmod import pins"),
        (CORE, "if TYPE_CHECKING:\n    from levmod.module import Module"),
        (FIRMWARE, "import levmod_sim.board"),
        ("boot.py", "from levmod_tools import cli"),
        ("sim/levmod_sim/planted.py", "def f():\n    from levmod_tools.flags import drive"),
        ("tools/levmod_tools/planted.py", "import levmod_hardware"),
    ],
)
def test_imports_point_one_way(path, source):
    [found] = causes(path, source)
    assert "against tools -> sim" in found


def test_what_the_board_accepts_is_left_alone():
    source = """
from levmod.core import text
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol
    Pairs = list[tuple[int, int] | None]
def f(a: list[int], *rest: int | None, b: dict[str, int]) -> tuple[int, ...]:
    held: list[int] | None = sorted(a)
    first, *others = f(*a, **b)
    del b["key"]
    return next(iter(a)) | data.decode("utf-8")[1:]
"""
    assert causes(CORE, source) == []
