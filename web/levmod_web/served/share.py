"""A second listener, on the local network, that serves the manual and nothing else."""

import io
import socket
from collections.abc import AsyncIterator
from ipaddress import IPv4Address, IPv4Network

import psutil
import segno
from aiohttp import web

from levmod.core.problem import Problem, quote
from levmod_web.served.manual import LINKS, Manual

# The likeliest for a home's Wi-Fi first. VPNs favour the second, and containers the third.
_LOCAL_NETWORKS = [IPv4Network(text) for text in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def local_addresses() -> list[str]:
    """This computer's, on the local networks that are up. Nothing is sent to find them."""
    up = {name for name, interface in psutil.net_if_stats().items() if interface.isup}
    own = [
        IPv4Address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    return [str(address) for network in _LOCAL_NETWORKS for address in own if address in network]


def read_address(text: str) -> str:
    """What follows --share: one of this computer's addresses, or `auto`."""
    text = text.strip()
    if text.lower() == "auto":
        if found := local_addresses():
            return found[0]
        cause = "this computer is on no local network; join the Wi-Fi, or give its address"
        raise Problem(cause, "--share")
    try:
        address = IPv4Address(text)
    except ValueError:
        raise Problem(f"{quote(text)} is not an address such as 192.168.1.20", "--share") from None
    if address.is_unspecified:
        raise Problem(f"no phone can open {quote(text)}; give one address, or none", "--share")
    return text


class Share:
    def __init__(self, manual: Manual, listener: socket.socket) -> None:
        self._manual = manual
        self._listener = listener
        self.address, port = listener.getsockname()
        self.url = f"http://{self.address}:{port}{LINKS['page']}"
        self._code = segno.make_qr(self.url)

    def picture(self) -> bytes:
        """The QR code as SVG."""
        file = io.BytesIO()
        self._code.save(file, kind="svg", light="white", omitsize=True)
        return file.getvalue()

    def blocks(self) -> str:
        """The QR code as lines of text, to be shown white on black."""
        text = io.StringIO()
        self._code.terminal(text, compact=True)
        return text.getvalue()

    async def serve(self, beside: web.Application) -> AsyncIterator[None]:
        """For as long as the other application runs. The two share no route but the manual's."""
        app = web.Application()
        app.add_routes([*self._manual.routes(), web.route("*", "/{path:.*}", _refuse)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        await web.SockSite(runner, self._listener).start()
        yield
        await runner.cleanup()


async def _refuse(request: web.Request) -> web.Response:
    raise web.HTTPForbidden(text=f"levmod shares only its manual, at {LINKS['page']}")
