"""Serves the page, its WebSocket and the manual, to this computer's own browser alone."""

import asyncio
import functools
import re
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from importlib import resources

from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.typedefs import Handler

from levmod_tools.games.folders import debrief_css
from levmod_web.layout import LAYOUT
from levmod_web.portable.module import View
from levmod_web.portable.session import Visitor
from levmod_web.served.manual import LINKS, NOTHING, Manual
from levmod_web.served.module_thread import ModuleThread
from levmod_web.served.share import Share
from levmod_web.served.staff import Staff, is_a_key

# Any other name could be a stranger's, pointed at this computer.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?")
_PAGE_POLICY = NOTHING + "; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'"
# Spelt out, because Windows' registry can give .js a type that browsers refuse to run.
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_PATHS = {"index.html": "/", "icon.svg": "/favicon.ico"}  # The manual names no icon of its own.
_HEARTBEAT_S = 20
_MAX_MESSAGE = 2048  # The longest edgework that can be typed, in any script.
_QR_PATH = "/share.svg"


def serve(app: web.Application, listener: socket.socket, ready: Callable[[], None]) -> None:
    """Until Ctrl-C."""
    # aiohttp prints once it is serving and has taken over the signals.
    web.run_app(app, sock=listener, print=lambda _: ready(), access_log=None, shutdown_timeout=2)


def application(
    thread: ModuleThread, manual: Manual, share: Share | None, settings: str | None, staff: Staff
) -> web.Application:
    """`settings` is the name of the user's settings file, for the page to tell if it is bad."""
    app = web.Application(middlewares=[_refuse_strangers])
    fixed: View = {"layout": LAYOUT, "manual": LINKS, "settings": settings}
    if share:
        fixed["share"] = {"url": share.url, "picture": _QR_PATH}
        app.router.add_get(_QR_PATH, functools.partial(_send_file, share.picture(), _TYPES["svg"]))
        app.cleanup_ctx.append(share.serve)
    pages = _Pages(thread, fixed, staff)
    app.cleanup_ctx.append(pages.follow)
    app.on_shutdown.append(pages.close)
    app.on_response_prepare.append(_add_headers)
    app.router.add_get("/socket", pages.join)
    app.add_routes(manual.routes())
    for file in (resources.files("levmod_web") / "static").iterdir():
        if kind := _TYPES.get(file.name.rpartition(".")[2]):
            path = _PATHS.get(file.name, "/static/" + file.name)
            app.router.add_get(path, functools.partial(_send_file, file.read_bytes(), kind))
    css = debrief_css()
    app.router.add_get("/static/games.css", functools.partial(_send_file, css, _TYPES["css"]))
    return app


@web.middleware
async def _refuse_strangers(request: web.Request, handler: Handler) -> web.StreamResponse:
    host = request.headers.get("Host", "").lower()
    origin = f"http://{host}"
    if not _OWN_HOST.fullmatch(host) or request.headers.get("Origin", origin) != origin:
        raise web.HTTPForbidden(text="levmod answers only its own page, at the address it printed")
    return await handler(request)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.setdefault("Content-Security-Policy", _PAGE_POLICY)
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    response.headers["Cache-Control"] = "no-store"


async def _send_file(body: bytes, kind: str, request: web.Request) -> web.Response:
    return web.Response(body=body, content_type=kind, charset="utf-8")


class _Pages:
    """The open pages. A slow one skips to the newest view, so nothing piles up behind it."""

    def __init__(self, thread: ModuleThread, fixed: View, staff: Staff) -> None:
        self._thread = thread
        self._fixed = fixed
        self._staff = staff
        self._stale: dict[web.WebSocketResponse, asyncio.Event] = {}

    async def follow(self, app: web.Application) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()

        def wake() -> None:
            with suppress(RuntimeError):  # The server stops a moment before the module does.
                loop.call_soon_threadsafe(self._mark_stale)

        self._thread.on_change = wake
        yield

    async def close(self, app: web.Application) -> None:
        await asyncio.gather(*(page.close(code=WSCloseCode.GOING_AWAY) for page in self._stale))

    async def join(self, request: web.Request) -> web.WebSocketResponse:
        page = web.WebSocketResponse(
            timeout=1, heartbeat=_HEARTBEAT_S, max_msg_size=_MAX_MESSAGE, compress=False
        )
        await page.prepare(request)
        self._stale[page] = asyncio.Event()
        visitor = Visitor()
        sender = asyncio.create_task(self._send(page, visitor, request))
        try:
            async for message in page:
                if message.type != WSMsgType.TEXT:
                    continue
                if is_a_key(message.data) or self._staff.admits(request.query):
                    self._thread.obey(visitor, message.data)
        finally:
            self._thread.leave(visitor)
            del self._stale[page]
            sender.cancel()
        return page

    def _mark_stale(self) -> None:
        self._staff.follow(self._thread.view)
        for stale in self._stale.values():
            stale.set()

    async def _send(
        self, page: web.WebSocketResponse, visitor: Visitor, request: web.Request
    ) -> None:
        stale = self._stale[page]
        with suppress(ConnectionError):
            while True:
                stale.clear()
                view = self._thread.view | self._fixed
                if not self._staff.admits(request.query):
                    view = self._staff.players_part(view)
                if news := visitor.news(view):
                    await page.send_json(news)
                await stale.wait()
