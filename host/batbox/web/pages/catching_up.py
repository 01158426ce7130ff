"""Brings the games in play up to date for the pages that read the archive."""

import asyncio
from contextlib import suppress

from aiohttp import web

from batbox.archive import Archive
from batbox.archive.sync import catch_up
from batbox.errors import BatboxError
from batbox.link import Box
from batbox.web.live.tables import TABLES, Table

_PATIENCE_SECONDS = 1.5  # for a box that has only just fallen silent


async def with_the_boxes(request: web.Request) -> None:
    tables = request.app[TABLES].listed()
    for table in tables:
        await table.follower.keep()
    await asyncio.gather(*(_with_the_box(table) for table in tables if table.follower.is_answered))


async def _with_the_box(table: Table) -> None:
    with suppress(BatboxError, TimeoutError):
        await asyncio.wait_for(table.cable.use(_catch_up), _PATIENCE_SECONDS)


def _catch_up(box: Box) -> None:
    with Archive() as archive:
        catch_up(box, archive)
