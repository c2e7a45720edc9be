import os
import subprocess
import sys
from pathlib import Path

import pytest

from levmod_device import image


@pytest.mark.parametrize(
    "argv", [("manual", "-o"), ("deal", "--pdf"), ("run", "--keys", "START", "--junit")]
)
def test_a_file_of_another_kind_is_not_overwritten(levmod, tmp_path, argv):
    mine = tmp_path / "mine.txt"
    mine.write_text("START")
    status, _, err = levmod(*argv, mine)
    assert (status, mine.read_text()) == (2, "START")
    assert "give another name" in err


def test_a_failed_write_leaves_the_old_file(levmod, tmp_path, monkeypatch):
    old = tmp_path / "manual.pdf"
    old.write_bytes(b"old")
    write = Path.write_bytes

    def fill_up(path, data):
        write(path, data[:10])
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    status, _, err = levmod("manual", "-o", old)
    assert (status, list(tmp_path.iterdir()), old.read_bytes()) == (2, [old], b"old")
    assert "manual.pdf: No space left" in err


def test_ctrl_c_leaves_no_partial_file(levmod, tmp_path, monkeypatch):
    def interrupt(path, target):
        raise KeyboardInterrupt

    monkeypatch.setattr(Path, "replace", interrupt)
    assert levmod("run", "--keys=", "--junit", tmp_path / "report.xml")[0] == 130
    assert list(tmp_path.iterdir()) == []


def in_a_process(argv, **streams):
    program = "import sys; from levmod_tools.cli import main; sys.exit(main())"
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    return subprocess.run([sys.executable, "-P", "-c", program, *argv], env=buffered, **streams)


@pytest.mark.skipif(not os.path.exists("/dev/stdout"), reason="needs /dev/stdout")
def test_a_trace_can_go_down_a_pipe():
    done = in_a_process(["run", "--keys=", "--vcd", "/dev/stdout"], stdout=subprocess.PIPE)
    assert done.returncode == 0 and b"$enddefinitions" in done.stdout


def with_no_reader(*argv, stderr=None):
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        return in_a_process(argv, stdout=pipe, stderr=stderr).returncode


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe differently")
def test_a_reader_that_leaves_stops_neither_a_flash_nor_a_verdict(tmp_path):
    assert with_no_reader("flash", "--to", tmp_path) == 0
    assert (tmp_path / "code.py").read_bytes() == image.compiled(image.files())["code.py"]
    report = tmp_path / "report.xml"
    assert with_no_reader("run", "--keys", "expect:state=solved", "--junit", report) == 1
    assert "<failure" in report.read_text()


def test_nor_does_one_that_was_reading_the_errors_too(tmp_path):
    report = tmp_path / "report.xml"
    failing = ("run", "--keys", "expect:state=solved", "--json", "--junit", report)
    assert with_no_reader(*failing, stderr=subprocess.STDOUT) == 1
    assert "<failure" in report.read_text()


@pytest.mark.parametrize(
    ("argv", "status"),
    [
        (["--help"], 0),
        (["deal", "--count", "1000000", "--explain"], 0),
        (["solve", "A"], 2),
        (["solve", "--no-such-flag"], 2),
    ],
    ids=str,
)
def test_a_closed_pipe_changes_no_status(argv, status):
    assert with_no_reader(*argv, stderr=subprocess.STDOUT) == status


full_disk = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")


def on_a_full_disk(*argv):
    with open("/dev/full", "wb") as full:
        done = in_a_process(argv, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.stderr.endswith("levmod: cannot write the output: No space left on device\n")
    return done.returncode


@full_disk
@pytest.mark.parametrize(
    "argv", [["--version"], ["deal"], ["deal", "--count", "1000000"], ["run", "--keys="]], ids=str
)
def test_a_full_disk_is_named(argv):
    assert on_a_full_disk(*argv) == 2


@full_disk
def test_a_full_disk_stops_neither_a_flash_nor_a_verdict(tmp_path):
    assert on_a_full_disk("flash", "--to", tmp_path) == 2
    assert (tmp_path / "code.py").read_bytes() == image.compiled(image.files())["code.py"]
    report = tmp_path / "report.xml"
    assert on_a_full_disk("run", "--keys", "expect:state=solved", "--junit", report) == 1
    assert "<failure" in report.read_text()


def test_streams_that_were_closed_from_the_start(levmod, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        assert levmod("run", "--keys", "expect:state=solved")[0] == 1
