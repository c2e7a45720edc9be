"""Saving to a drive and to a zip. `levmod flash` and `levmod pack` say what must come of it."""

import zipfile

import pytest
from in_site import PATIENCE_S
from pickers import PickedDrive
from playwright.sync_api import expect

from device.flash.fake_drives import (
    COMPILED,
    SOURCE,
    USERS,
    banner,
    contents,
    fill,
    fresh_drive,
    released,
)
from levmod import MANIFEST, VERSION

INSTALLING_MS = 10 * PATIENCE_S * 1000  # It is some hundreds of steps.
SAVED = "every file reads back correctly"


@pytest.fixture
def plug_in(visit, hosted):
    """plug_in(folder) gives a page whose Save tab has chosen a copy of it, and that copy."""

    def choose(folder, **settings):
        page = visit(url=hosted).defuse()
        drive = PickedDrive(page.tab, contents(folder))
        page.change(**settings).set_up("save")["#save-choose"].click()
        expect(page["#save-choose"]).to_be_enabled()
        expect(page["#save-news"]).not_to_be_empty()
        return page, drive

    return choose


@pytest.fixture
def flashed(levmod):
    def flash(folder):
        assert levmod("flash", folder)[0] == 0
        return contents(folder)

    return flash


def save(page, news=SAVED):
    page["#save-write"].dispatch_event("click")  # Sooner than a doubled press ends.
    expect(page["#save-news"]).to_contain_text(news, timeout=INSTALLING_MS)
    expect(page["#save-choose"]).to_be_enabled()


@pytest.mark.parametrize("release", ["62fdd55", "2b0a097"])
def test_a_released_drive_is_upgraded_as_levmod_flash_does_it(plug_in, flashed, tmp_path, release):
    mine = {
        "boot.py": b"# my own",
        "code.txt": b"print(1)",
        "lib/neopixel.mpy": b"C\x06",
        "lib/levmod/main.py": b"# edited",
        "lib/levmod/compiled/adafruit_ticks/__init__.py": b"# it would outrank ours",
        "lib/levmod/._LICENSES.txt": b"",
        "notes/plan.txt": "été".encode(),
    }
    before = contents(folder := fill(released(tmp_path, release), mine))
    page, drive = plug_in(folder)
    expect(page["#save-board"]).to_contain_text("Raspberry Pi Pico with CircuitPython 10.2.1")
    assert drive.contents() == before
    save(page)
    after = drive.contents()
    assert after == flashed(folder)
    assert after["code.py"] == COMPILED["code.py"] and set(mine.values()) <= {b"", *after.values()}
    assert all(after[name] == before[name] for name in ("settings.toml", "words.txt", "deck.txt"))
    for news in ("replug", "boot.py was kept as boot.py.bak", "no longer uses lib/levmod/main.py"):
        expect(page["#save-news"]).to_contain_text(news)
    save(page, "already has all of this")


def test_a_change_is_saved_on_top_of_the_boards_own_lines(plug_in, flashed, tmp_path):
    theirs = b'# Mine\r\nDIGIT_ORDER = "CDAB"  # Found by the self-test\r\nPUZZLES = 2\r\n'
    fresh_drive(tmp_path, {"settings.toml": theirs})
    (tmp_path / "settings.toml").rename(tmp_path / "Settings.TOML")
    before = flashed(tmp_path)
    page, drive = plug_in(tmp_path, PUZZLES="3")
    expect(page["#save-upgrade"]).to_be_hidden()
    save(page)
    saved = theirs.replace(b"= 2", b"= 3")
    assert drive.contents() == before | {"Settings.TOML": saved, "settings.toml.bak": theirs}

    page.change(PUZZLES="4").set_up("save")  # What the page itself wrote needs no backup.
    save(page)
    saved = saved.replace(b"= 3", b"= 4")
    assert drive.contents() == before | {"Settings.TOML": saved, "settings.toml.bak": theirs}

    drive.fill({"Settings.TOML": saved + b"SOUND = false\r\n"})  # In an editor, meanwhile.
    page.change(PUZZLES="5").set_up("save")
    save(page)
    assert drive.contents()["Settings.TOML"] == saved.replace(b"= 4", b"= 5") + b"SOUND = false\r\n"


def test_a_first_installation_that_is_cut_short_is_finished_later(plug_in, flashed, tmp_path):
    page, drive = plug_in(fresh_drive(tmp_path))
    drive.spoil_a_write(after=9, fault="InvalidStateError")
    save(page, "Nothing of yours is lost")
    assert drive.contents()["code.py.bak"] == b'print("Hello World!")\n'
    assert b"partly installed" in drive.contents()["code.py"]
    save(page)
    assert drive.contents() == flashed(tmp_path)


def test_a_backup_that_reads_back_wrong_stops_the_saving(plug_in, flashed, tmp_path):
    before = flashed(fresh_drive(tmp_path, {"settings.toml": b"PUZZLES = 2\n"}))
    page, drive = plug_in(tmp_path, PUZZLES="3")
    drive.spoil_a_write(after=0)
    save(page, "Stopped at settings.toml.bak: it did not read back as written")
    assert before.items() <= drive.contents().items()


def test_one_module_can_be_made_like_another_with_its_list(visit, hosted, flashed, tmp_path):
    first = {"settings.toml": b'WORD_FILE = "words.txt"\n', "words.txt": USERS["words.txt"]}
    second = {"settings.toml": b"PUZZLES = 2\n", "words.txt": b"other\nwords\n"}
    before = flashed(fresh_drive(tmp_path, second))
    page = visit(url=hosted).defuse().set_up().give("#setup-open", first)
    expect(page["#settings-verdict"]).to_contain_text("Opened")
    drive = PickedDrive(page.tab, before)
    page.set_up("save")["#save-choose"].click()
    page["#save-keep"].dispatch_event("click")
    expect(page["#save-news"]).to_contain_text("Saving will replace")
    save(page)
    assert drive.contents() == before | first | {f"{name}.bak": second[name] for name in second}

    edited = {"words.txt": USERS["words.txt"] + b"planet\n"}  # In an editor, meanwhile.
    drive.fill(edited)
    page.change(PUZZLES="2").set_up("save")
    save(page, "Saved")
    assert edited.items() <= drive.contents().items()


@pytest.mark.parametrize(
    ("files", "news"),
    [
        ({"boot_out.txt": b"\xff\x00 anything"}, "not CircuitPython's"),
        ({"boot_out.txt": banner(version="8.2.10")}, "older than 9.2"),
        ({"boot_out.txt": banner("Feather M4", chip="samd51j19")}, "needs a board with an RP2040"),
        ({"Documents/boot_out.txt": banner()}, "it has no boot_out.txt"),
    ],
)
def test_what_is_no_suitable_board_is_refused(plug_in, tmp_path, files, news):
    page, drive = plug_in(fill(tmp_path, files))
    expect(page["#save-news"]).to_contain_text(news)
    expect(page["#save-write"]).to_be_hidden()
    assert drive.contents() == files


@pytest.mark.parametrize(
    ("files", "news"),
    [
        ({"code.py": COMPILED["code.py"].replace(VERSION.encode(), b"0.10.0")}, "older levmod"),
        ({"boot_out.txt": banner("Bradán Badge", "11.0.0")}, "Bradán Badge with CircuitPython 11"),
    ],
)
def test_a_later_levmod_or_circuitpython_gets_only_settings(plug_in, tmp_path, files, news):
    before = contents(fresh_drive(tmp_path, files))
    page, drive = plug_in(tmp_path, PUZZLES="3")
    expect(page["#save-board"]).to_contain_text(news)
    save(page)
    after = drive.contents()
    assert b"\nPUZZLES = 3" in after["settings.toml"]
    assert after == before | {"settings.toml": after["settings.toml"]}


def test_a_drive_that_is_too_full_is_left_as_it_is(plug_in, tmp_path):
    trash = {".Trashes/501/song.wav": bytes(300_000)}
    before = contents(fresh_drive(tmp_path, trash, board="Raspberry Pi Pico W"))
    page, drive = plug_in(tmp_path)
    save(page, "too full")
    assert drive.contents() == before


def test_elsewhere_there_is_one_zip_as_levmod_pack_makes_it(visit, levmod, tmp_path):
    page = visit(script="delete window.showDirectoryPicker").defuse()
    page.change(PUZZLES="3").set_up("save")
    assert page["#save-choose"].count() == 0
    own = page.saved_files()
    assert own == {
        "settings.toml": SOURCE["settings.toml"].replace(b"# PUZZLES = 1", b"PUZZLES = 3")
    }
    page["#zip-firmware"].check()
    whole = page.saved_files()
    settings = fill(tmp_path, own) / "settings.toml"
    assert levmod("pack", "--settings", settings, "-o", tmp_path / "a.zip")[0] == 0
    with zipfile.ZipFile(tmp_path / "a.zip") as packed:
        assert whole == {name: packed.read(name) for name in packed.namelist()}
    assert list(whole)[-1] == "code.py" and MANIFEST not in whole
