"""The one-file page, and Chromium with its network off."""

import functools
import http.server
import shutil
import threading

import pytest
from in_site import PATIENCE_S, Visit
from playwright.sync_api import expect, sync_playwright

from levmod_web.one_file.page import page
from levmod_web.one_file.scripts import PACKAGES


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if not PACKAGES.is_dir():
        pytest.skip("needs Node.js, and `make node_modules`")
    path = tmp_path_factory.mktemp("site") / "levmod.html"
    path.write_bytes(page().encode())
    return path


@pytest.fixture
def hosted(site):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=site.parent)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{site.name}"
        server.shutdown()


@pytest.fixture(scope="module")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("Chromium is not on the PATH")
    expect.set_options(timeout=PATIENCE_S * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(site, chromium):
    """visit(fragment) opens the file. A script error, or asking for anything else, fails."""
    trouble, contexts = [], []

    def open_page(fragment="", *, url=None, script="", frozen=False, **device):
        url = url or site.as_uri()

        def check(request):
            if request.url.partition("#")[0] != url and not request.url.startswith("blob:"):
                trouble.append(request.url)

        contexts.append(context := chromium.new_context(offline=url[:4] == "file", **device))
        context.on("request", check)
        context.on("console", lambda said: said.type == "error" and trouble.append(said.text))
        context.on("weberror", lambda error: trouble.append(str(error.error)))
        context.add_init_script(script)
        tab = context.new_page()
        if frozen:
            tab.clock.install(time="2027-03-04T12:00:00Z")
            tab.clock.pause_at("2027-03-04T12:00:10Z")
        tab.goto(f"{url}#{fragment}")
        return Visit(tab)

    yield open_page
    for context in contexts:
        context.close()
    assert trouble == []
