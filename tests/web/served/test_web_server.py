"""`levmod play` from outside: the command, HTTP, and what travels on the WebSocket."""

import json
import signal
import socket
import sys
from urllib.parse import urlsplit

import psutil
import pytest
from over_http import UPGRADE, get


def test_it_answers_only_its_own_page_and_only_on_loopback(play):
    server = play()
    port = urlsplit(server.url).port
    listening = [c.laddr for c in psutil.Process(server.pid).net_connections() if not c.raddr]
    assert listening == [("127.0.0.1", port)]

    page = get(server.url, "/")
    assert (page.status, page.headers.get_content_type()) == (200, "text/html")
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    assert get(server.url, "/", Host=f"localhost:{port}").status == 200
    assert get(server.url, "/socket", Origin=server.url.rstrip("/"), **UPGRADE).status == 101
    assert get(server.url, "/static/../server.py").status == 404

    for host in ("example.com", f"localhost.example.com:{port}", ""):
        assert get(server.url, "/", Host=host).status == 403
        assert (
            get(server.url, "/socket", Host=host, Origin=f"http://{host}", **UPGRADE).status == 403
        )
    for origin in ("https://example.com", "null", f"http://127.0.0.1:{port + 1}"):
        assert get(server.url, "/socket", Origin=origin, **UPGRADE).status == 403


def test_the_manual_follows_the_modules_rule_seed(play, tmp_path):
    (tmp_path / "party.toml").write_text("RULE_SEED = 42")
    server = play("--settings", tmp_path / "party.toml")
    assert b"the rules of rule seed 42" in get(server.url, "/manual").body


def test_it_serves_the_manual_as_a_page_and_in_both_papers(play):
    server = play()
    manual = get(server.url, "/manual")
    assert b"Levenshtein" in manual.body
    assert "script-src" not in manual.headers["Content-Security-Policy"]
    a4, letter = (
        get(server.url, "/manual.pdf").body,
        get(server.url, "/manual.pdf?paper=letter").body,
    )
    assert a4[:5] == letter[:5] == b"%PDF-"
    assert a4 != letter
    assert get(server.url, "/manual.pdf?paper=a0").status == 400


@pytest.mark.parametrize(
    ("flags", "status", "cause"),
    [
        (["--words", "CAT", "KITTEN"], 2, "'CAT' has 3 letters"),
        (["--http-port", "70000"], 2, "'70000' is not a whole number"),
        (["--port", "no-such-device", "--build", "full"], 2, "--build is for the simulator"),
        (["--port", "no-such-device"], 1, "cannot open no-such-device"),
    ],
)
def test_bad_flags_end_it_before_it_serves(levmod, flags, status, cause):
    result, out, err = levmod("play", "--no-browser", *flags)
    assert (result, out, err.count("\n")) == (status, "", 1)
    assert cause in err


def test_a_bad_setting_is_named(levmod, tmp_path):
    (tmp_path / "settings.toml").write_text("BRIGHTNESS = 99\n")
    status, _, err = levmod("play", "--no-browser", "--settings", tmp_path / "settings.toml")
    assert status == 2
    assert "BRIGHTNESS: '99'" in err


def test_a_port_in_use_is_named(levmod):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, err = levmod("play", "--no-browser", "--http-port", port)
    assert status == 2
    assert f"cannot serve on port {port}" in err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_it_opens_the_browser_and_ctrl_c_ends_it_cleanly(launch, visit):
    program = (
        "import sys, webbrowser; from levmod_tools.cli import main\n"
        "webbrowser.open = lambda url: print('opened', url, flush=True)\n"
        "sys.exit(main(['play']))"
    )
    server = launch(program)
    assert server.stdout.readline() == f"opened {server.url}\n"
    visit(server.url).sees(state="ready")
    server.send_signal(signal.SIGINT)
    assert server.wait(30) == 0
    assert server.stderr.read().count("\n") == 1


def test_nothing_sent_in_play_gives_away_the_answer_distance_or_seed(play, visit, levmod):
    seed = "987654321"
    dealt = json.loads(levmod("deal", "--seed", seed, "--json")[1])
    server = play("--seed", seed)
    defuser = visit(server.url)
    defuser.tap("START SUB INFO")
    defuser.sees(state="playing", strikes=1, top="TIME")
    in_play = list(defuser.wire) + visit(server.url).wire

    defuser.tap(" ".join(str(dealt["answer"])) + " SUB")
    debrief = defuser.sees(state="solved")["debrief"]
    assert (debrief["words"], debrief["answer"]) == (dealt["words"], dealt["answer"])

    defuser.tap("START")
    assert defuser.sees(state="playing", round=2)["debrief"] is None
    in_play += visit(server.url).wire
    for message in in_play:
        text = message.replace('"ruleSeed"', "").lower()  # That one is on the displays.
        assert not any(secret in text for secret in ('answer"', "distance", "seed"))
        assert seed[:-1] not in message
        # A new part must be thought about here before the defuser gets it.
        news = json.loads(message)
        assert not any(news.pop(part, None) for part in ("debrief", "earlier", "outcome"))
        assert set(news.pop("status", {})) <= {
            *("state", "round", "game", "edgework", "strikes", "fault", "linked", "log"),
            *("puzzle", "puzzles", "card", "paused", "lockedOut", "paged"),
        }
        assert set(news) <= {
            *("layout", "displays", "text", "led", "tones", "time", "casing", "bench", "meters"),
            *("manual", "settings", "choices", "findings", "results", "operator", "parts"),
        }


def test_without_a_seed_every_start_deals_differently(play, visit):
    casings = []
    for server in (play(), play()):
        page = visit(server.url)
        page.tap("START")
        casings.append(page.sees(state="playing")["casing"])
    assert casings[0] != casings[1]


def test_leaving_lets_go_of_a_held_key_and_rubbish_is_ignored(play, visit, kitten_flags):
    server = play(*kitten_flags)
    stays, leaves = visit(server.url), visit(server.url)
    leaves.send("", "down", "down NOPE", "up 7", "plug off 99", "stick on X", "dip on", "{}")
    leaves.tap("START")
    leaves.send("down 7", "down 7")
    stays.sees(entry="7")
    leaves.leave()
    stays.tap("CLR 7 7")  # A key that was still down could not be pressed again.
    stays.sees(entry="77", strikes=0)


def test_the_firmware_rides_out_a_jammed_bus_and_a_dip(play, visit, kitten_flags):
    page = visit(play(*kitten_flags).url)
    page.tap("START 1")
    page.sees(entry="1")
    page.send("jam on")
    page.until(lambda view: "held low" in view["status"]["fault"])
    page.send("jam off")
    page.sees(fault="", top="SITTING", entry="1")
    # A refresh can mend a dipped chip within one frame, but not all five.
    page.send(*(f"dip on 7{n}" for n in range(5)))
    page.until(lambda view: view["text"] != {"top": "SITTING", "bottom": "KITTEN", "entry": "1"})
    page.sees(state="playing", top="SITTING", bottom="KITTEN", entry="1", strikes=0)
