"""On MicroPython, the set-up screen reads words and sums just as the commands do on a desktop."""

import shutil
import sys
from pathlib import Path
from random import Random

import in_workshop
import pytest

from levmod.core.problem import Problem
from levmod_tools.wordfiles.source import read_source
from levmod_tools.wordfiles.vocabulary import Rules, Vocabulary
from levmod_web.one_file.scripts import PACKAGES

sys.path.append(str(Path(__file__).parents[2] / "tools/wordfiles"))
import test_random_layouts as random_layouts
from test_word_files import LAYOUTS
from test_workbooks import write_ods

pytestmark = pytest.mark.slow

AWKWARD = [
    "voilà\ndéjà\u00a0\nl\u2019école\nŒuvre\nStraße\nİzmir\nĐorđe\nﬁnal\nｗｉｄｅ\ne\u0301tude\nслово\n言葉",  # noqa: RUF001
    'Word,Notes\n"otter","swims,\nand ""dives"""\n  "badger",digs\nstoat,\n',
    'Word,Notes\notter,"open\nbadger,digs\n',
    'Word,Notes\notter,"shut"again\nbadger,digs\n',
    "Élèves\u2028otter\u2028badger\x0cstoat\x85weasel",
    "caf&eacute; &amp; cr&#232;me <b>br&ucirc;l</b>ée R2D2 e-mail 😀 don't viii. https://a.b/word",
    "Größe\notter\nbadger\nstoat",
    "Wort;Anzahl\neine Katze;3\nder Bär;5\ndie Möwe;7\nSumme;15",
    "format 2\neasy OTTER OUTER\nBADGER\n",
    "",
]
SUMS = """\
Sums of the week

1. SEND + MORE = MONEY
2. out \u2212 to = go
3. MORE + SEND = MONEY
4. TWO + TWO = FOUR
5. AB \u00d7 C = DE
6. TÖ + GÖ + = ÖUT
7. CROSS + ROADS = DANGER
8. A + B = ДОМ

    E A T
+ T H A T
─────────
A P P L E
"""


@pytest.fixture(scope="module")
def workshop(tmp_path_factory):
    if not (shutil.which("node") and PACKAGES.is_dir()):
        pytest.skip("needs Node.js, and `make node_modules`")
    with in_workshop.started(tmp_path_factory.mktemp("workshop")) as started:
        yield started


def agrees(workshop, path, language=""):
    """It gives whether there was a list, rather than the same question or refusal."""
    [view] = workshop.ask("look", "WORD_FILE", [workshop.source(path)], {"language": language})
    try:
        vocabulary = Vocabulary(read_source(path).texts, Rules(4, 8, 5000, language, None, 100))
    except Problem as problem:
        assert problem.message.startswith(view["cause"]), path.read_bytes()
        return False
    assert "cause" not in view, path.read_bytes()
    made = workshop.ask("word_list")
    lone = [line for line in made.get("text", "").splitlines() if line.isupper()]
    assert lone == (sorted(vocabulary.words) if len(vocabulary.words) > 1 else []), (
        path.read_bytes()
    )
    assert made["leftOut"] == list(map(list, vocabulary.accounts())), path.read_bytes()
    return True


def test_every_known_layout_is_read_alike(workshop, tmp_path):
    for text in [*LAYOUTS.values(), *AWKWARD]:
        for name, language in [("w.txt", "")] + [("w.csv", "de")] * (text in AWKWARD):
            (tmp_path / name).write_bytes(text.encode())
            agrees(workshop, tmp_path / name, language)


@pytest.mark.soak
def test_random_layouts_are_read_alike(workshop, tmp_path, soak):
    paths = (
        random_layouts.write(Random(seed), random_layouts.WORDS[:12], tmp_path)[0]
        for seed in range(soak(40, 500))
    )
    assert {agrees(workshop, path) for path in paths} == {True, False}


def test_a_list_is_the_commands_own_byte_for_byte(workshop, levmod, tmp_path):
    words, out = tmp_path / "w.txt", tmp_path / "out.txt"
    words.write_text("\n".join(random_layouts.POOL))
    assert levmod("words", words, "-o", out)[0] == 0
    workshop.ask("look", "WORD_FILE", [workshop.source(words)], {})
    assert workshop.ask("word_list")["text"] == out.read_text()


@pytest.mark.parametrize(
    "text", [SUMS, "to go out eat that apple a an as is it we see sea tea set"]
)
def test_a_deck_is_the_commands_own_byte_for_byte(workshop, levmod, tmp_path, text):
    sums, out = tmp_path / "s.txt", tmp_path / "out.txt"
    sums.write_bytes(text.encode())
    status, _, err = levmod("deck", sums, "-o", out, "--per-grade", 2)
    workshop.ask("look", "DECK_FILE", [workshop.source(sums)], {"perGrade": 2})
    workshop.run("find_sums")
    made = workshop.ask("deck")
    assert (status, made["text"]) == (0, out.read_text())
    assert made["notes"] == [
        line for line in err.splitlines() if "Left out '" in line or "harder" in line
    ]


def test_a_libreoffice_sheet_is_read_alike(workshop, tmp_path):
    write_ods(tmp_path / "w.ods")
    assert agrees(workshop, tmp_path / "w.ods", "de")
