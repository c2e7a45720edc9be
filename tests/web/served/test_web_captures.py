"""`levmod play --record`, and the bench's download of the pins."""

import sys

import pytest
from over_http import get


def stop(process):
    process.terminate()
    assert process.wait(30) == 0, process.stderr.read()


needs_sigterm = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")


@needs_sigterm
def test_a_game_on_the_page_replays(play, visit, levmod, tmp_path):
    path = tmp_path / "game.txt"
    process = play("--record", path)
    page = visit(process.url)
    page.tap("START SUB 4 2")
    top = page.sees(strikes=1, entry="42")["text"]["top"]
    pins = get(process.url, "/trace.vcd")
    assert pins.status == 200 and b" PIEZO $end" in pins.body and len(pins.body) > 20_000
    stop(process)
    path.write_text(f"{path.read_text()} expect:top={top} expect:entry=42 expect:strikes=1")
    assert levmod("run", path)[:1] == (0,)


@needs_sigterm
def test_a_boards_recording_ends_when_the_board_is_lost(serve, play, visit, tmp_path):
    path = tmp_path / "game.txt"
    with serve("--tcp", 0) as device:
        process = play("--port", device, "--record", path)
        page = visit(process.url)
        page.tap("START")
        page.sees(state="playing")
    page.sees(state="lost")
    stop(process)
    text = path.read_text()
    assert "with:SEED=" in text and 'send:"down START"' in text and "stopped answering" in text


def test_only_staff_may_download_a_rooms_pins(play, tmp_path):
    settings = tmp_path / "settings.toml"
    settings.write_text('REWARD = "OPAL"')
    process = play("--settings", settings)
    staff = next(line for line in process.stderr if "?staff=" in line).strip().partition("?")[2]
    assert get(process.url, "/trace.vcd").status == 403
    assert get(process.url, f"/trace.vcd?{staff}").status == 200


@pytest.mark.slow
def test_the_bench_downloads_the_pins(play, browse):
    page = browse(play().url)
    page.locator("#bench summary").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="every pin").click()
    assert download.value.suggested_filename == "levmod.vcd"
    assert download.value.path().read_text().startswith("$timescale 1 us")
