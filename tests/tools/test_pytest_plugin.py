"""The plug-in as a user meets it, from a folder of their own. tests/acceptance uses its steps."""

import inspect
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from vcd.reader import TokenKind, tokenize

from levmod_device.scenarios import checks, scenario
from pytest_levmod import Module

TESTS = """
import pytest

pytestmark = pytest.mark.levmod(WORDS="FLAW LAWN", TIME_LIMIT=70)

@pytest.mark.levmod(words="KITTEN SITTING", SHOW_CLOCK=True)
def test_fails(module):
    module.press("START")
    assert module.top == "FLAW"

def test_refused(module):
    module.send("pause")

def test_miswritten(module):
    module.press("18")

@pytest.mark.levmod(WORD="FLAW")
def test_mismarked(module):
    pass

def test_cannot(module):
    module.arm()

def test_passes(module):
    module.press("START")
    assert module.top == "FLAW"

def test_has_nothing_to_do_with_it():
    assert False
"""

# KITTEN, and the clock at 1:10.
DRAWN = r"""
:        ---   ---   ---   ---                    : top='KITTEN'
: |  /    |     |     |   |     |\  |             :
:  -                       - -                    :
: |  \    |     |     |   |     |  \|             :
:        ---               ---                    :
""", """
:                      ---                        : entry='1:10'
:           | o     | |   |                       :
:                                                 :
:           | o     | |   |                       :
:                      ---                        :
"""  # fmt: skip


@pytest.fixture
def run_pytest(tmp_path):
    """Gives the finished process, with each test's (kind of result, message) in `results`."""

    def run(files, *options):
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        command = [sys.executable, "-m", "pytest", "-q", "--junitxml=report.xml", *options]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        done.results = {
            case.get("name"): (case[0].tag, case[0].get("message")) if len(case) else ("passed", "")
            for case in ElementTree.parse(tmp_path / "report.xml").iter("testcase")
        }
        return done

    return run


def test_outcomes_and_the_report_of_a_failure(run_pytest):
    scenarios = {
        "good.levmod": "needs:compact START answer",
        "wrong.LEVMOD": "START\nexpect:strikes=1",
        "wired.levmod": "arm",
        "bad.levmod": "START 18",
        "listed.steps": "START",
        "notes.txt": "START",
        "pytest.ini": "[pytest]\nlevmod_scenarios = *.steps",
    }
    done = run_pytest({"test_it.py": TESTS} | scenarios, "--continue-on-collection-errors")
    expected = {
        "test_fails": ("failure", "'KITTEN' == 'FLAW'"),
        "test_refused": ("failure", "AssertionError: send:pause: no round is in play"),
        "test_miswritten": ("failure", "ValueError: 18: '18' is not a key"),
        "test_mismarked": ("error", "the levmod mark: 'WORD' is not a known setting"),
        "test_cannot": ("skipped", 'arm: only LINK = "wires" has an ARM line'),
        "test_passes": ("passed", ""),
        "test_has_nothing_to_do_with_it": ("failure", "assert False"),
        "good": ("passed", ""),
        "listed": ("passed", ""),
        "wrong": ("failure", "line 2: expect:strikes=1: strikes is '0'"),
        "wired": ("skipped", "line 1: arm: only LINK"),
        "bad.levmod": ("error", "collection failure"),
    }
    assert done.results.keys() == expected.keys()
    for name, (kind, message) in expected.items():
        assert done.results[name][0] == kind and message in done.results[name][1], name
    assert "bad.levmod: line 1: '18' is not a key" in done.stdout
    assert done.stdout.count("levmod displays") == 4
    assert "driver.py" not in done.stdout

    report = done.stdout.partition("_ test_fails _")[2].partition("_ test_refused _")[0]
    assert all(row in report for row in DRAWN), report
    assert report.count("< ok status state=playing") == 1
    assert "\nlevmod 0." in report.partition("levmod console")[2]
    log, vcd = (Path(line) for line in report.splitlines() if line.endswith((".log", ".vcd")))
    assert log.read_text().count("< ok status state=playing") == 2
    with vcd.open("rb") as file:
        tokens = list(tokenize(file))
    (clock,) = (t.var for t in tokens if t.kind is TokenKind.VAR and t.var.reference == "SCL")
    changes = [t.scalar_change for t in tokens if t.kind is TokenKind.CHANGE_SCALAR]
    assert sum(change.id_code == clock.id_code for change in changes) > 4 * 9 * 2


def test_on_a_port_it_skips_what_a_board_cannot_do_and_restores_it(run_pytest, serve, levmod):
    files = {"test_it.py": TESTS, "cut.levmod": "power:off", "quiet.levmod": "with:SOUND=0"}
    with serve("--words", "ROOM", "DOOR") as device:
        done = run_pytest(files, f"--levmod-port={device}", "-k", "fails or cut or quiet or passes")
        after = levmod("run", "--port", device, "--keep-settings", "--keys=START expect:top=ROOM")
    kinds = {name: kind for name, (kind, _) in done.results.items()}
    assert kinds == {
        "test_fails": "failure",
        "test_passes": "passed",
        "cut": "skipped",
        "quiet": "skipped",
    }
    assert "cannot cut its own power" in done.results["cut"][1]
    assert DRAWN[0] in done.stdout and "> down START" in done.stdout
    assert after[0] == 0, after


def test_a_crash_of_an_edited_drive_fails_even_a_test_that_only_waits(run_pytest, levmod, tmp_path):
    levmod("flash", "--source", "--to", tmp_path / "mine")
    with (tmp_path / "mine/lib/levmod/core/bomb.py").open("a") as file:
        file.write("OwnBomb.advance = lambda self, ms: 1 // 0\n")
    test = "def test_it(module):\n    module.down('START')\n    module.wait(500)\n"
    kind, message = run_pytest({"test_it.py": test}, "--levmod-drive=mine").results["test_it"]
    assert kind == "failure"
    assert "wait:500: the firmware crashed: lib/levmod/core/bomb.py, line " in message


def test_a_target_that_cannot_be_had_stops_the_session_with_its_cause(run_pytest):
    done = run_pytest({"test_it.py": TESTS}, "--levmod-port=absent")
    assert (done.returncode, "Traceback" in done.stdout + done.stderr) == (4, False)
    assert "levmod: cannot open absent: there is no such port" in done.stdout


def test_it_imports_nothing_for_tests_that_do_not_use_it(run_pytest):
    test = """
import sys

def test_it():
    ours = {name for name in sys.modules if "levmod" in name or name in ("serial", "greenlet")}
    assert ours == {"pytest_levmod", "pytest_levmod.hooks"}
"""
    assert run_pytest({"test_it.py": test}).results == {"test_it": ("passed", "")}


def test_every_step_is_a_method_and_every_field_an_attribute():
    public = {name: member for name, member in vars(Module).items() if name[0] != "_"}
    methods = {name for name, member in public.items() if inspect.isfunction(member)}
    assert public.keys() - methods == set(checks.FIELDS)
    assert methods - {"press", "play"} == set(scenario.VERBS) - {*scenario.HEADER, "asked"}
