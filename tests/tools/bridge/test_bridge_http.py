"""--http and --on-solve, called as Houdini MC and Escape Room Master are reported to."""

import socket
import threading
from contextlib import closing
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import urlsplit

from room_rig import ANSWER, LOOPBACK, NAME


class Caller:
    def __init__(self, room, *flags):
        self.room = room
        room.start_bridge("--http", "0", *flags)
        out = room.folder / "bridge.out"
        room.until(lambda: out.read_text().endswith("\n"))
        self.url = urlsplit(out.read_text().strip())
        assert self.url.hostname == LOOPBACK

    def __call__(self, leaf, method="GET", headers=None, under=None):
        def call():
            with closing(HTTPConnection(LOOPBACK, self.url.port, timeout=60)) as connection:
                path = (self.url.path if under is None else under) + leaf
                connection.request(method, path, headers=headers or {})
                self.response = connection.getresponse()
                return self.response.status, self.response.read().decode()

        return self.room.meanwhile(call)

    def until_online(self):
        self.room.until(lambda: self("/status")[0] == 200)


def test_a_room_polls_triggers_and_resets_it_and_strangers_cannot(make_room):
    room = make_room()
    get = Caller(room)
    assert get("/status") == get("/trigger") == (503, "the module is offline")
    room.module.power_on()
    get.until_online()
    assert get("/status?_=1700000000") == (200, "not_triggered")
    assert get.response.headers["Access-Control-Allow-Origin"] == "*"

    secret = get.url.path
    for under in ("", "/", secret[:-1], secret + "0", "/%C3%A9", "/x" + secret, "/.."):
        assert get("/trigger", under=under)[0] == 404
        assert "Access-Control-Allow-Origin" not in get.response.headers
    assert get("/trigger", "OPTIONS")[0] == 200
    assert get("/trigger", "HEAD")[0] == 400
    assert get("/trigger", headers={"Sec-Purpose": "prefetch"})[0] == 400
    assert get("/puzzle")[0] == get("/reset%20defaults")[0] == 404
    assert get("/pause") == (409, "no round is in play")
    assert b"solve" not in room.module.received

    assert get("/trigger") == get("/Trigger/", "POST") == (200, "ok")
    assert (get("/status"), room.board.led()) == ((200, "triggered"), "green")
    assert get("/reset") == (200, "ok")
    assert get("/status") == (200, "not_triggered")
    assert get("/start") == get("/hint") == (200, "ok")
    room.board.tap(ANSWER)
    room.until(lambda: get("/status") == (200, "triggered"))

    kept = room.folder / ".levmod" / f"{NAME}.secret"
    assert (kept.read_text().strip(), kept.stat().st_mode & 0o777) == (secret[1:], 0o600)
    assert secret[1:] not in room.log()


class Houdini(HTTPServer):
    """It takes its port at once, but refuses connections until it is opened."""

    def __init__(self, room):
        paths = self.paths = []

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                paths.append(self.path)  # It hangs up with no answer, which must bring no repeat.

        super().__init__((LOOPBACK, 0), Handler, bind_and_activate=False)
        self.server_bind()
        self.room = room
        room.callback(self.server_close)

    def open(self):
        self.server_activate()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        self.room.callback(self.shutdown)


def test_each_solve_calls_the_address_once_unless_it_is_reset_first(make_room):
    room = make_room()
    houdini = Houdini(room)
    room.module.power_on()
    get = Caller(room, "--on-solve", f"http://{LOOPBACK}:{houdini.server_port}/vault solved?a=%41")
    get.until_online()
    get("/trigger")
    room.until(lambda: "still trying" in room.log())
    get("/reset")
    room.until(lambda: "has been reset" in room.log())
    get("/trigger")
    room.until(lambda: room.log().count("still trying") == 2)
    houdini.open()
    room.until(lambda: "called, but" in room.log())
    get("/start")
    room.board.tap(ANSWER)
    room.until(lambda: room.log().count("called, but") == 2)
    assert houdini.paths == ["/vault%20solved?a=%41"] * 2


def test_a_port_that_is_taken_is_named(levmod, tmp_path):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        flags = ("--port", tmp_path / "none", "--secret-file", tmp_path / "secret")
        status, _, error = levmod("bridge", "--name", NAME, "--http", f"{LOOPBACK}:{port}", *flags)
    assert status == 2
    assert f"cannot serve on port {port}" in error
