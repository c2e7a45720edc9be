"""A running `levmod play`, and two ways to visit it: a bare WebSocket, and Chromium."""

import asyncio
import json
import queue
import shutil
import subprocess
import sys
import threading
import time
from contextlib import ExitStack

import aiohttp
import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE_S = 30  # Only a failing test waits this long.
EDGEWORK = "4B 2H // *FRK CAR // [Serial] [DVI, RJ45] // PG3NA1"
MAIN = "import sys; from levmod_tools.cli import main; sys.exit(main())"


@pytest.fixture
def kitten_flags():
    """Every round is SITTING and KITTEN, and the answer is 18."""
    return ["--words", "SITTING", "KITTEN", "--edgework", EDGEWORK]


@pytest.fixture
def launch():
    """launch(program, *argv) starts Python, and gives the process with its first line as `url`."""
    with ExitStack() as stack:

        def start(program, *argv):
            command = [sys.executable, "-P", "-c", program, *map(str, argv)]
            pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
            process = stack.enter_context(subprocess.Popen(command, text=True, **pipes))
            stack.callback(process.kill)
            process.url = process.stdout.readline().strip()
            assert process.url, process.stderr.read()
            return process

        yield start


@pytest.fixture
def play(launch):
    """play(*flags) runs `levmod play`, after the Python in `first` if there is any."""
    return lambda *flags, first="": launch(f"{first}\n{MAIN}", "play", "--no-browser", *flags)


class Visitor:
    """Keeps the view up to date as the page does, and in `wire` all that it was ever sent."""

    def __init__(self, url):
        self.view = {}
        self.wire = []
        self._inbox = queue.SimpleQueue()
        self._thread = threading.Thread(target=asyncio.run, args=(self._listen(url),), daemon=True)
        self._thread.start()
        self.until(lambda view: "status" in view)

    async def _listen(self, url):
        page, mark, query = url.partition("?")
        address = f"{page}socket{mark}{query}"
        async with aiohttp.ClientSession() as session, session.ws_connect(address) as socket:
            self._socket, self._loop = socket, asyncio.get_running_loop()
            async for message in socket:
                self._inbox.put(message.data)

    def send(self, *messages):
        for message in messages:
            sending = self._socket.send_str(message)
            asyncio.run_coroutine_threadsafe(sending, self._loop).result(PATIENCE_S)

    def tap(self, keys):
        """With no time at all between a press and its release."""
        self.send(*(f"{move} {key}" for key in keys.split() for move in ("down", "up")))

    def leave(self):
        asyncio.run_coroutine_threadsafe(self._socket.close(), self._loop)
        self._thread.join(PATIENCE_S)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_S
        while not condition(self.view):
            try:
                self.wire.append(self._inbox.get(timeout=deadline - time.monotonic()))
            except (queue.Empty, ValueError):
                pytest.fail(f"it never happened; the view is {self.view}")
            self.view |= json.loads(self.wire[-1])
        return self.view

    def sees(self, **wanted):
        """Wait until these fields of the status and of the displays' text all hold."""
        return self.until(lambda view: wanted.items() <= (view["status"] | view["text"]).items())


@pytest.fixture
def visit():
    return Visitor


@pytest.fixture(scope="module")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("Chromium is not on the PATH")
    expect.set_options(timeout=PATIENCE_S * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def browse(chromium):
    """browse(url) opens the page. A script error or a request to another origin fails."""
    trouble, contexts = [], []

    def open_page(url, *, script="", state="ready", **device):
        def check(request):
            origin = url.partition("?")[0]
            if not request.url.startswith((origin, origin.replace("http", "ws"), "data:")):
                trouble.append(request.url)

        def check_console(message):
            if message.type == "error" and "WebSocket connection" not in message.text:
                trouble.append(message.text)  # What the CSP blocks is reported here.

        contexts.append(context := chromium.new_context(**device))
        context.on("request", check)
        context.on("console", check_console)
        context.on("weberror", lambda error: trouble.append(str(error.error)))
        page = context.new_page()
        page.on("websocket", check)
        page.add_init_script(script)
        page.goto(url)
        expect(page.locator("body")).to_have_attribute("data-state", state)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert trouble == []
