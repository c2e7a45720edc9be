"""What `levmod flash` does to the files on a drive."""

import errno
import hashlib
import json
import os
import shutil
from pathlib import Path

import pytest
from fake_drives import COMPILED, SOURCE, contents, fill, fresh_drive

from levmod_device import image

MANIFEST = "lib/levmod/manifest.json"
ADDED, CHANGED, SAME = "lib/levmod/parts/added.py", "lib/levmod/changed.py", "lib/levmod/same.py"
# Two small versions. The real one's many files would only make these tests slow.
NEW = {
    **{name: SOURCE[name] for name in ("boot.py", "code.py", "settings.toml")},
    "lib/levmod/LICENSES.txt": b"NEWER\n",
    **dict.fromkeys(["lib/adafruit_ticks.py", "lib/adafruit_matrixkeypad.py"], b"# a driver\n"),
    "lib/adafruit_ht16k33/ht16k33.py": b"# a driver in a folder\n",
    ADDED: b"# a new part\n",
    CHANGED: b"# the newer one\n",
    SAME: b"# as ever\n",
}
OLD = {name: data for name, data in NEW.items() if name != ADDED} | {
    CHANGED: b"# the older one\n",
    "lib/levmod/LICENSES.txt": b"OLDER\n",
    "lib/levmod/retired/part.py": b"# gone from later versions\n",
    "lib/adafruit_retired.py": b"# a driver that later versions do without\n",
}
USERS = {
    "settings.toml": b'\xef\xbb\xbfWORD_FILE = "words.txt"\r\nCIRCUITPY_PYSTACK_SIZE = 4000\r\n',
    "words.txt": b"scone\r\nmuffin\r\n",
    "lib/neopixel.mpy": b"C\x06 a library of the user's",
    "lib/adafruit_ticks.mpy": b"C\x06 which our .py outranks",
    "lib/levmod/notes.txt": b"the user's, in our folder",
    "code.py.bak": b"an earlier backup",
}


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture(autouse=True)
def small_version(monkeypatch):
    monkeypatch.setattr(image, "files", lambda: dict(NEW))


@pytest.fixture
def flash(levmod, monkeypatch):
    def run(*argv, version=NEW, compiled=False):
        monkeypatch.setattr(image, "files", lambda: dict(version))
        status, out, error = levmod("flash", *argv, *([] if compiled else ["--source"]))
        assert (status, error) == (0, "")
        return out

    return run


def without(files, *names):
    return {name: data for name, data in files.items() if name not in names}


@pytest.mark.parametrize("compiled", [True, False])
def test_a_folder_gets_the_image(flash, tmp_path, compiled):
    out = flash("--to", tmp_path / "new" / "image", version=SOURCE, compiled=compiled)
    files = contents(tmp_path / "new" / "image")
    assert without(files, MANIFEST) == (COMPILED if compiled else SOURCE)
    assert "replug" not in out


def test_source_and_compiled_files_replace_each_other(flash, tmp_path):
    flash(fresh_drive(tmp_path, USERS))
    as_source = contents(tmp_path)
    assert "Note" not in flash(tmp_path, compiled=True)
    theirs = without(as_source, MANIFEST, *NEW)
    assert without(contents(tmp_path), MANIFEST) == theirs | image.compiled(NEW) | USERS
    flash(tmp_path)
    assert contents(tmp_path) == as_source


@pytest.mark.parametrize("name", [SAME, "lib/adafruit_ticks.py", "lib/levmod/mine.py"])
def test_whoever_edited_source_is_told_that_compiled_files_run(flash, tmp_path, name):
    flash(fresh_drive(tmp_path))
    fill(tmp_path, {name: b"# my own tunes"})
    for flags in (["--dry-run"], []):
        out = flash(tmp_path, *flags, compiled=True)
        assert f"no longer uses {name}, which" in out and "levmod flash --source" in out
    assert contents(tmp_path)[name] == b"# my own tunes"


def test_a_copy_by_hand_of_this_version_makes_way_for_compiled_files(flash, tmp_path):
    flash(fresh_drive(tmp_path), compiled=True)
    before = contents(tmp_path)
    copied = {name: data for name, data in NEW.items() if "adafruit" not in name}
    assert "Note" not in flash(fill(tmp_path, copied), compiled=True)
    assert contents(tmp_path) == before


def test_what_would_outrank_a_compiled_file_is_renamed(flash, tmp_path):
    stem = next(name for name in image.compiled(NEW) if name.endswith("same.mpy"))[:-4]
    mine = {stem + ".py": b"1", stem + "/__init__.py": b"2"}
    assert "no longer uses" not in flash(fresh_drive(tmp_path, mine), compiled=True)
    files = contents(tmp_path)
    assert (files[stem + ".py.bak"], files[stem + ".bak/__init__.py"]) == (b"1", b"2")


def test_a_folder_keeps_its_settings_in_any_letter_case(flash, tmp_path):
    mine = {"Settings.TOML": b"SOUND = false\n", "levmod/README.md": b"a checkout"}
    flash("--to", fill(tmp_path, mine | {"CODE.PY": b"mine", "Lib/other.py": b""}))
    files = {name.lower(): data for name, data in contents(tmp_path).items()}
    assert len(files) == len(contents(tmp_path)) == len(NEW) + 4
    assert (files["settings.toml"], files["code.py.bak"]) == (b"SOUND = false\n", b"mine")
    assert files["levmod/readme.md"] == b"a checkout"


def test_a_fresh_board_gets_the_documented_settings_and_needs_a_replug(flash, tmp_path):
    stock = contents(fresh_drive(tmp_path))
    assert "replug the board" in flash(tmp_path)
    assert without(contents(tmp_path), MANIFEST) == stock | NEW | {"code.py.bak": stock["code.py"]}


def test_a_second_run_writes_nothing(flash, tmp_path):
    flash(fresh_drive(tmp_path))
    for path in [tmp_path, *tmp_path.rglob("*")]:
        os.utime(path, (0, 0))
    assert "already" in flash(tmp_path)
    assert {path.stat().st_mtime for path in [tmp_path, *tmp_path.rglob("*")]} == {0}


def test_an_upgrade_copies_what_changed_and_removes_only_its_own(flash, tmp_path):
    flash(fresh_drive(tmp_path, USERS), version=OLD)
    before = contents(tmp_path)
    planned = flash(tmp_path, "--dry-run")
    assert contents(tmp_path) == before
    out = flash(tmp_path)
    assert out.splitlines()[1:6] == planned.splitlines()[1:6]
    assert sorted(" ".join(line.split()) for line in out.splitlines()[1:-2]) == [
        "remove lib/adafruit_retired.py",
        "remove lib/levmod/retired/part.py",
        "write lib/levmod/LICENSES.txt",
        f"write {CHANGED}",
        f"write {ADDED}",
    ]
    assert "replug" not in out
    assert without(contents(tmp_path), MANIFEST) == without(before, MANIFEST, *OLD) | NEW | USERS
    assert not (tmp_path / "lib/levmod/retired").exists()
    assert "replug" in flash(tmp_path, version=NEW | {"boot.py": b"# newer\n"})


def test_a_dry_run_makes_no_folder(flash, tmp_path):
    assert "write   code.py" in flash("--to", tmp_path / "image", "--dry-run")
    assert list(tmp_path.iterdir()) == []


def test_backups_are_never_overwritten(flash, tmp_path):
    fresh_drive(tmp_path)
    for text in (b"first", b"second", b"third"):
        flash(fill(tmp_path, {"code.py": text, "boot.py": text}))
    files = contents(tmp_path)
    for name in ("code.py", "boot.py"):
        kept = [files[name + suffix] for suffix in (".bak", ".2.bak", ".3.bak")]
        assert (kept, files[name]) == ([b"first", b"second", b"third"], NEW[name])


def test_edits_of_our_files_are_kept(flash, tmp_path):
    flash(fresh_drive(tmp_path), version=OLD)
    edits = {
        SAME: b"# my own tunes",
        "lib/adafruit_retired.py": b"# mine now",
    }
    assert f"{SAME}.bak (edited)" in flash(fill(tmp_path, edits))
    files = contents(tmp_path)
    assert NEW.items() <= files.items()
    assert files[SAME + ".bak"] == b"# my own tunes"
    assert files["lib/adafruit_retired.py"] == b"# mine now"


@pytest.mark.parametrize(
    ("name", "backup"),
    [
        ("code.txt", "code.txt.bak"),
        ("levmod.py", "levmod.py.bak"),
        ("adafruit_ticks.mpy", "adafruit_ticks.mpy.bak"),
        ("adafruit_ht16k33/ht16k33.mpy", "adafruit_ht16k33.bak/ht16k33.mpy"),
        ("lib/adafruit_ticks/__init__.py", "lib/adafruit_ticks.bak/__init__.py"),
        ("lib/adafruit_matrixkeypad.py", "lib/adafruit_matrixkeypad.py.bak"),
        ("lib", "lib.bak"),
        ("boot.py/inside", "boot.py.bak/inside"),
        ("main.py", "main.py"),
        ("lib/adafruit_ht16k33/matrix.mpy", "lib/adafruit_ht16k33/matrix.mpy"),
    ],
)
def test_only_what_would_outrank_or_block_us_is_renamed(flash, tmp_path, name, backup):
    flash(fresh_drive(tmp_path, {name: b"the user's"}))
    files = contents(tmp_path)
    assert NEW.items() <= files.items()
    assert [name for name, data in files.items() if data == b"the user's"] == [backup]


def test_the_attribute_files_of_macos_go_with_ours_and_stay_with_the_users(flash, tmp_path):
    flash(fresh_drive(tmp_path), version=OLD)
    names = ["lib/levmod/._changed.py", "lib/levmod/retired/._part.py", "._words.txt"]
    flash(fill(tmp_path, dict.fromkeys(names, bytes(4096))))
    assert [name for name in contents(tmp_path) if "._" in name] == ["._words.txt"]


@pytest.mark.parametrize(
    "damage",
    [b"", b"\xff\x00", b'{"finished": true, "fi', b"[]", b"[" * 100_000, b'{"files": 3}',
     b'{"finished": true, "files": {"lib/levmod/changed.py": 3, "code.py": [[], 4]}}'],
    ids=lambda damage: repr(damage[:20]),
)  # fmt: skip
def test_a_damaged_manifest_loses_nothing(flash, tmp_path, damage):
    flash(fresh_drive(tmp_path), version=OLD)
    flash(fill(tmp_path, {MANIFEST: damage}))
    files = contents(tmp_path)
    assert NEW.items() <= files.items()
    assert set(OLD.values()) <= set(files.values())
    assert "already" in flash(tmp_path)


def test_a_manifest_cannot_claim_what_is_not_in_our_places(flash, tmp_path):
    drive = fresh_drive(tmp_path / "drive")
    flash(drive)
    victims = {"outside.txt": b"x", "drive/words.txt": b"x", "drive/lib/neopixel.py": b"x"}
    names = ["../outside.txt", str(tmp_path / "outside.txt"), "lib/levmod/../../words.txt"]
    names += ["words.txt", "lib/neopixel.py", "lib\\levmod\\..\\..\\words.txt", "lib/levmod/\0"]
    record = json.loads((drive / MANIFEST).read_bytes())
    claim = [hashlib.sha256(b"x").hexdigest()[:16]]
    record["files"] |= dict.fromkeys([*names, "lib/levmod/stale.py"], claim)
    record["files"]["lib/levmod/CHANGED.py"] = record["files"][CHANGED]
    fill(drive, {MANIFEST: json.dumps(record).encode(), "lib/levmod/stale.py": b"x"})
    out = flash(fill(tmp_path, victims) / "drive")
    assert [line for line in out.splitlines() if "remove" in line] == [
        "remove  lib/levmod/stale.py"
    ]
    assert victims.items() <= contents(tmp_path).items()


def test_settings_that_the_board_will_refuse_are_kept_and_pointed_out(flash, tmp_path):
    out = flash(fresh_drive(tmp_path, {"settings.toml": b'WIFI_NAME = "home"\n'}))
    assert "'WIFI_NAME' is not a known setting" in out
    assert contents(tmp_path)["settings.toml"] == b'WIFI_NAME = "home"\n'


def libraries(files):
    return {name: data for name, data in files.items() if name[:4] == "lib/" and name in OLD | NEW}


def moments(monkeypatch, drive, action):
    """Each state that the drive passes through, with the file in hand cut in half."""
    states = []

    def look(descriptor):
        state = contents(drive)
        if part := state.get(".levmod-part"):
            state[".levmod-part"] = part[: len(part) // 2]
        if state not in states[-1:]:
            states.append(state)

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", look)
        action()
    return states


@pytest.mark.parametrize("before", [None, OLD], ids=["install", "upgrade"])
def test_an_interruption_at_every_file_loses_nothing_and_is_repaired(
    flash, tmp_path, monkeypatch, before
):
    drive = fresh_drive(tmp_path / "drive", USERS)
    if before:
        flash(drive, version=before)
    fill(drive, {"boot.py": b"# my boot", "code.txt": b"# my code", SAME: b"# edit"})
    start = contents(drive)
    theirs = set(start.items()) - set((before or {}).items())
    theirs = {data for name, data in theirs if name != MANIFEST}
    states = moments(monkeypatch, drive, lambda: flash(drive))
    whole = contents(drive)
    assert len(states) > (15 if before else 2 * len(NEW))
    for state in states[:-1]:
        assert theirs <= set(state.values())
        assert USERS.items() <= state.items()
        if state.get("code.py") == NEW["code.py"]:
            # The board would run this, so it must not find two versions mixed.
            assert any(libraries(state) == libraries(either) for either in (start, whole))
        shutil.rmtree(drive)
        assert "replug" in flash(fill(drive, state))
        assert contents(drive) == whole


def test_an_interrupted_upgrade_can_be_repaired_by_a_third_version(flash, tmp_path, monkeypatch):
    drive = fresh_drive(tmp_path / "drive")
    flash(drive, version=OLD)
    third = without(NEW, ADDED) | {CHANGED: b"# a third one\n"}
    expected = without(contents(drive), MANIFEST, *OLD) | third
    for state in moments(monkeypatch, drive, lambda: flash(drive)):
        shutil.rmtree(drive)
        flash(fill(drive, state), version=third)
        assert without(contents(drive), MANIFEST) == expected


def test_a_pulled_cable_says_what_to_do(levmod, tmp_path, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(os, "fsync", fail)
    status, _, error = levmod("flash", fresh_drive(tmp_path))
    assert status == 1
    assert "Input/output error; run levmod flash again" in error


def test_ctrl_c_says_that_the_board_is_half_installed(levmod, flash, tmp_path, monkeypatch):
    def interrupt(descriptor):
        if (tmp_path / ADDED).exists():
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", interrupt)
        status, _, error = levmod("flash", "--source", fresh_drive(tmp_path))
    assert status == 130
    assert f"half installed on {tmp_path}; run levmod flash again" in error
    flash(tmp_path)
    assert NEW.items() <= contents(tmp_path).items()


def test_a_file_that_reads_back_wrong_replaces_nothing(levmod, flash, tmp_path, monkeypatch):
    flash(fresh_drive(tmp_path), version=OLD)
    before = contents(tmp_path)
    monkeypatch.setattr(image, "files", lambda: NEW)
    monkeypatch.setattr(os, "fsync", lambda descriptor: os.ftruncate(descriptor, 10))
    status, _, error = levmod("flash", tmp_path)
    assert status == 1 and "did not read back" in error
    assert without(contents(tmp_path), ".levmod-part") == before


def test_a_file_spoilt_after_it_was_written_is_noticed(levmod, tmp_path, monkeypatch):
    def spoil(descriptor):
        if (tmp_path / "boot.py").exists():
            (tmp_path / ADDED).write_bytes(bytes(512))

    monkeypatch.setattr(os, "fsync", spoil)
    status, _, error = levmod("flash", "--source", "--to", tmp_path)
    assert status == 1
    assert f"{Path(ADDED)} did not read back" in error


def test_a_board_flashed_in_mid_round_restarts_before_its_next(flash, tmp_path, kitten):
    flash("--to", tmp_path, version=SOURCE)
    board = kitten()
    board.tap("START")
    board.pico.save(MANIFEST, contents(tmp_path)[MANIFEST])
    board.tap("1 8 SUB")
    assert (board.state, board.pico.runs) == ("solved", 1)
    board.tap("START")
    board.wait(1000)
    assert board.pico.runs == 2


def test_what_an_interrupted_browser_left_is_cleared_away(flash, tmp_path):
    flash(fresh_drive(tmp_path))
    whole = contents(tmp_path)
    flash(fill(tmp_path, {ADDED: b"", ADDED + ".crswap": b"# a n", "code.py.crswap": b"#"}))
    assert contents(tmp_path) == whole
