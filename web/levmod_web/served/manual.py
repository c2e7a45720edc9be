"""The expert's manual over HTTP, for the page's own listener and for the shared one."""

import asyncio
import functools
from collections.abc import Callable

from aiohttp import web

from levmod_tools.printing import manual_html, manual_pdf
from levmod_tools.printing.typeset import PAPERS

LINKS = {"page": "/manual", "a4": "/manual.pdf", "letter": "/manual.pdf?paper=letter"}
NOTHING = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
"""A content security policy that allows nothing."""

_POLICY = NOTHING + "; style-src 'unsafe-inline'; img-src 'self' data:; font-src data:"


class Manual:
    """It follows the module's rule seed. Each form is typeset when it is first asked for."""

    def __init__(self, rule_seed: Callable[[], int]) -> None:
        self._rule_seed = rule_seed
        self._html = functools.lru_cache(1)(manual_html)
        self._pdf = functools.lru_cache(len(PAPERS))(manual_pdf)

    def routes(self) -> list[web.RouteDef]:
        return [web.get(LINKS["page"], self._send_html), web.get(LINKS["a4"], self._send_pdf)]

    async def _send_html(self, request: web.Request) -> web.Response:
        text = await asyncio.to_thread(self._html, rule_seed=self._rule_seed())
        headers = {"Content-Security-Policy": _POLICY}
        return web.Response(text=text, content_type="text/html", headers=headers)

    async def _send_pdf(self, request: web.Request) -> web.Response:
        paper = request.query.get("paper", "a4").lower()
        if paper not in PAPERS:
            raise web.HTTPBadRequest(text="paper is one of " + ", ".join(PAPERS))
        body = await asyncio.to_thread(self._pdf, paper, self._rule_seed())
        name = {"Content-Disposition": f'attachment; filename="levmod-manual-{paper}.pdf"'}
        return web.Response(body=body, content_type="application/pdf", headers=name)
