"""The few addresses that Houdini MC and Escape Room Master call, under a secret path."""

import asyncio
import hmac
import os
import re
import secrets
import socket
from pathlib import Path

from aiohttp import web

from levmod.core.problem import Problem
from levmod.core.round import SOLVED
from levmod_device.textfile import read_text
from levmod_tools.bridge.orders import BUTTONS
from levmod_tools.bridge.prop import OFFLINE, Prop

_SECRET = re.compile("[A-Za-z0-9_-]{16,200}")
_ORDERS = {"trigger": "solve"} | {order: order for order in BUTTONS}
_HEADERS = {
    "Access-Control-Allow-Origin": "*",  # Escape Room Master calls from a web page.
    "Access-Control-Allow-Private-Network": "true",
    "Access-Control-Allow-Headers": "*",
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
}


def keep_secret(path: Path) -> str:
    """Read the secret, making it up the first time. Only its owner can read a new file."""
    if not path.exists():
        path.parent.mkdir(mode=0o700, exist_ok=True)
        with open(path, "x", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(secrets.token_hex(16) + "\n")
    secret = read_text(path, 1024).strip()
    if not _SECRET.fullmatch(secret):
        raise Problem(
            "must hold 16 to 200 letters and digits; delete it to get a new secret", str(path)
        )
    return secret


class Web:
    def __init__(self, prop: Prop, listener: socket.socket, secret: str) -> None:
        self._prop = prop
        self._listener = listener
        self._secret = secret

    def run(self) -> None:
        asyncio.run(self._serve())

    async def _serve(self) -> None:
        server = web.Server(self._handle, access_log=None)
        listening = await asyncio.get_running_loop().create_server(server, sock=self._listener)
        await listening.serve_forever()

    async def _handle(self, request: web.BaseRequest) -> web.Response:
        secret, _, name = request.rel_url.raw_path.strip("/").partition("/")
        if not hmac.compare_digest(secret.encode(errors="replace"), self._secret.encode()):
            return web.Response(status=404, text="use the address that levmod bridge printed")
        status, text = await self._answer(request, name.lower())
        return web.Response(status=status, text=text, headers=_HEADERS)

    async def _answer(self, request: web.BaseRequest, name: str) -> tuple[int, str]:
        if name != "status" and name not in _ORDERS:
            return 404, f"add one of these to the address: status, {', '.join(_ORDERS)}"
        if request.method == "OPTIONS":
            return 200, ""
        # A browser fetches ahead while an address is being typed, which must not open the lock.
        if request.method not in ("GET", "POST") or "Sec-Purpose" in request.headers:
            return 400, "use a plain GET or POST"
        if not self._prop.online:
            return 503, OFFLINE
        if name == "status":
            solved = self._prop.story.state["state"] == SOLVED
            return 200, "triggered" if solved else "not_triggered"
        refusal = await asyncio.wrap_future(self._prop.order(_ORDERS[name]))
        return (409, refusal) if refusal else (200, "ok")
