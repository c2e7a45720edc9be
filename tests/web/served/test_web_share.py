"""`levmod play --share`. Every listener here is on loopback."""

import socket
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest
import segno
from over_http import UPGRADE, get
from playwright.sync_api import expect

from levmod.core.problem import Problem
from levmod_web.served import share

# Whether each module of the picture is dark, as the browser paints it.
PAINTED = """async ([image, size]) => {
    await image.decode();
    const canvas = new OffscreenCanvas(size, size).getContext("2d");
    canvas.drawImage(image, 0, 0, size, size);
    const pixels = canvas.getImageData(0, 0, size, size).data;
    return pixels.filter((_, at) => at % 4 === 0).map(red => red < 128).join("");
}"""
UPPER_AND_LOWER = {" ": "11", "▀": "01", "▄": "10", "█": "00"}  # Ink is white, and 1 is dark.


def announced(server):
    """The shared address, and the lines of the QR code before it."""
    lines = []
    while "manual is at" not in (line := server.stderr.readline()):
        assert line
        lines.append(line.rstrip("\n"))
    return line.split()[5].rstrip("."), [line for line in lines if "█" in line or "▀" in line]


def test_the_shared_listener_serves_the_manual_and_refuses_all_else(play):
    server = play("--share", "127.0.0.1")
    url, _ = announced(server)
    listening = {c.laddr for c in psutil.Process(server.pid).net_connections() if not c.raddr}
    assert listening == {("127.0.0.1", urlsplit(each).port) for each in (url, server.url)}
    assert len(listening) == 2

    phone = {"Host": f"192.168.1.20:{urlsplit(url).port}"}
    assert get(url, "/manual", **phone).body == get(server.url, "/manual").body
    assert get(url, "/manual.pdf?paper=letter", **phone).body.startswith(b"%PDF-")

    for path in ("/", "/static/page.js", "/static/games.css", "/favicon.ico", "/share.svg"):
        assert (get(server.url, path).status, get(url, path).status) == (200, 403), path
    for path in ("/manual/", "/manual/../", "/manual/../socket", "/manual%2f..%2f", "/manual.pdfx"):
        assert get(url, path).status == 403, path
    assert get(url, "/socket", **UPGRADE).status == 403
    assert get(url, "/manual", "POST").status == 403
    assert get(server.url, "/", **phone).status == 403


def test_the_page_and_the_terminal_show_the_code_of_that_address(play, browse):
    server = play("--share", "127.0.0.1")
    url, lines = announced(server)
    rows = ["".join(map(str, row)) for row in segno.make_qr(url).matrix_iter()]
    printed = ["".join(UPPER_AND_LOWER[c][half] for c in line) for line in lines for half in (0, 1)]
    assert printed[: len(rows)] == rows

    page = browse(server.url)
    expect(page.locator("#share-url")).to_have_text(url)
    image = page.locator("#share-code").element_handle()
    assert page.evaluate(PAINTED, [image, len(rows)]) == "".join(rows)
    expect(browse(play().url).locator("#share")).to_be_hidden()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--share", "wifi"], "--share: 'wifi' is not an address"),
        (["--share", ""], "--share: '' is not an address"),
        (["--share", "127.0.0.1", "--share-port", "70000"], "--share-port: '70000'"),
        (["--share-port", "8000"], "--share-port needs --share"),
    ],
)
def test_bad_flags_end_it_before_it_serves(levmod, flags, cause):
    status, out, err = levmod("play", "--no-browser", *flags)
    assert (status, out) == (2, "")
    assert cause in err


def test_every_address_at_once_is_refused():
    with pytest.raises(Problem, match="no phone can open"):
        share.read_address("0.0.0.0")


def test_it_picks_the_homes_network_and_never_a_public_or_dead_one(monkeypatch):
    own = {
        "lo": "127.0.0.1",
        "public": "203.0.113.9",
        "docker0": "172.17.0.1",
        "unplugged": "192.168.0.2",
        "vpn": "10.8.0.3",
        "wifi": "192.168.1.20",
    }

    def entries(address):
        return [
            SimpleNamespace(family=socket.AF_INET6, address="fe80::1"),
            SimpleNamespace(family=socket.AF_INET, address=address),
        ]

    stats = {name: SimpleNamespace(isup=name != "unplugged") for name in own}
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {n: entries(a) for n, a in own.items()})
    for name in ("wifi", "vpn", "docker0"):
        assert share.read_address("auto") == own[name]
        del own[name]
    with pytest.raises(Problem, match="on no local network"):
        share.read_address("auto")
