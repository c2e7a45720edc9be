"""The bench's download: the last minute of the simulated module's pins."""

import asyncio
import io

from aiohttp import web

from levmod_web.portable.module import Playable
from levmod_web.served.module_thread import ModuleThread
from levmod_web.served.simulated import SimulatedModule
from levmod_web.served.staff import Staff

_HEADERS = {"Content-Disposition": 'attachment; filename="levmod.vcd"'}
_PATIENCE_S = 10


def route(thread: ModuleThread, module: Playable, staff: Staff) -> web.RouteDef:
    assert isinstance(module, SimulatedModule)

    async def send(request: web.Request) -> web.Response:
        if not staff.admits(request.query):
            raise web.HTTPForbidden(text="a room's pins show its reward, so they are for staff")
        # The module's thread only takes the snapshot, so that the game does not stand still.
        taken = asyncio.wrap_future(thread.call(module.history.snapshot))
        save, file = await asyncio.wait_for(asyncio.shield(taken), _PATIENCE_S), io.StringIO()
        await asyncio.to_thread(save, file)
        return web.Response(text=file.getvalue(), headers=_HEADERS)

    return web.get("/trace.vcd", send)
