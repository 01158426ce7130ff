"""Results over all the games, and the verdict on the box's dice."""

import asyncio

from aiohttp import web

from batbox.archive import Archive
from batbox.reports import wording
from batbox.reports.history import History, history
from batbox.web.pages import catching_up
from batbox.web.server.frame import render

routes = web.RouteTableDef()


@routes.get("/history")
async def show(request: web.Request) -> web.Response:
    await catching_up.with_the_box(request)
    demos = "demos" in request.query
    found = await asyncio.to_thread(_history, demos)
    return render(request, "pages/history.html", history=found, demos=demos, wording=wording)


def _history(demos: bool) -> History:
    with Archive() as archive:
        return history(archive, demos)
