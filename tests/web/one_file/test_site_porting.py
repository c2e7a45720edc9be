"""Carrying desktop modules to MicroPython. test_site_agreement.py runs the real ones there."""

import json
import sys
from pathlib import Path

import pytest

from levmod_web.one_file.porting import bundle, reach
from levmod_web.one_file.porting.dialect import Unportable

sys.path.append(str(Path(__file__).parents[2] / "micropython"))

from wasm_board import MISSING, WasmBoard

IDIOMS = """
import shlex
from collections import Counter, deque
from itertools import combinations, product
from typing import NamedTuple

class Pair(NamedTuple):
    word: str
    size: int = 2

class Squares(dict[int, int]):
    def __missing__(self, key):
        self[key] = key * key
        return self[key]

WORDS = "pear fig plum kiwi nut lime yam date".split()
kept = {1: frozenset([1, 2, 3])}
kept[1] &= frozenset([2, 3])
RESULTS = [
    sorted(WORDS, key=len),
    sorted(WORDS, key=len, reverse=True),
    list({**{word: 0 for word in WORDS}, "apple": 1} | dict.fromkeys("zyx")),
    [*"ab", 1, *(2, *{3})],
    list(Counter("mississippi").items()),
    list(Pair("a")._replace(size=3)),
    Pair("a") == Pair("a", 2) != Pair("b"),
    len({kept[1], kept[1] & frozenset([2, 3]), frozenset().union([2], [3])}),
    [Squares()[7], "stop"[::-1], "x".rjust(3), "+ a".removeprefix("+ ")],
    f"{'a'!r:>5}" "{}" f"{f'{7:<{3}}'}|",
    list(product("ab", [1, 2])),
    list(combinations(WORDS[:4], 2)),
    shlex.split(r'a=1 b="" c="x \\" \\\\ y"'),
]
last = deque(maxlen=2)
for word in WORDS:
    last.append(word)
RESULTS.append(list(last))
"""


@pytest.fixture
def port(tmp_path, monkeypatch):
    """port(entry=SOURCE, other=SOURCE) bundles a package of these modules."""

    def bundled(**sources):
        (tmp_path / "sample").mkdir()
        for name, source in ({"__init__": ""} | sources).items():
            (tmp_path / f"sample/{name}.py").write_text(source)
        return bundle.files("sample.entry")

    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(reach, "_DESKTOP", ("sample",))
    yield bundled
    sys.modules.pop("sample", None)


@pytest.mark.skipif(bool(MISSING), reason=MISSING)
def test_ordinary_python_gives_the_same_results_there(port):
    here = {}
    exec(IDIOMS, here)
    with WasmBoard(files=port(entry=IDIOMS), pystack=4096) as board:
        (there,) = board.run(
            "import sys, json; sys.path.append('.frozen')\n"
            "from sample.entry import RESULTS; print(json.dumps(RESULTS))"
        )
    assert json.loads(there) == json.loads(json.dumps(here["RESULTS"]))


GUIDE = """
from pathlib import Path
from sample.printer import press
class Guide:
    def work_out(self, where: Path): return 1
    def paper(self): return press(Path())
"""


def test_what_is_never_reached_stays_behind(port):
    entry = "from sample.guide import Guide\nGuide().work_out(0)"
    files = port(entry=entry, guide=GUIDE, printer="import typst\npress = typst.compile")
    assert "sample/printer.py" not in files
    assert b"work_out" in files["sample/guide.py"] and b"Path" not in files["sample/guide.py"]


def test_what_cannot_be_carried_over_stops_the_build_and_is_named(port):
    entry = "from sample.guide import Guide\nGuide().paper()"
    with pytest.raises(Unportable, match=r"sample\.guide needs `from pathlib import Path`"):
        port(entry=entry, guide=GUIDE, printer="press = str")
