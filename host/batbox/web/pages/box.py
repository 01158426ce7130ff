"""The Box page: each table's status, and the upkeep of its box. It is the laptop's alone."""

import asyncio
import io
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, NoReturn

from aiohttp import web

from batbox.archive import Archive, Entry
from batbox.backup import sources
from batbox.errors import BatboxError, Failed, Unusable
from batbox.flash.installing import micropython
from batbox.flash.installing.update import WAITING
from batbox.home import home
from batbox.link import NoFirmware
from batbox.reports import wording
from batbox.web.live.tables import TABLES, Table
from batbox.web.pages import box_jobs
from batbox.web.pages.posted import posted
from batbox.web.server.buttons import on_the_box_page
from batbox.web.server.cable import Occupied
from batbox.web.server.frame import render, require
from batbox.web.server.guard import Role
from batbox.web.server.jobs import JOBS, Job, Stopped
from batrules import VERSION

routes = web.RouteTableDef()

_NEW = "new"  # in addresses, where a table's key would be: the Pico that is not yet a box
_PATIENCE_SECONDS = 0.1  # a slower box's status comes with the next poll
_LARGEST_UPLOAD = 17 << 20  # a backup of the most flash that an RP2040 can address fits


class _Upload(NamedTuple):
    name: str
    data: bytes


class _Panel(NamedTuple):
    table: Table
    job: Job[object] | None

    @property
    def is_idle(self) -> bool:
        return bool(self.table.cable.port) and not (self.job and self.job.is_running)

    @property
    def fault(self) -> BatboxError | None:
        """What is wrong with the box, unless that is only the doing of a job here."""
        error = self.table.follower.error
        return None if self.table.cable.occupied or isinstance(error, Occupied) else error

    @property
    def is_bare(self) -> bool:
        """Whether MicroPython answers there, with no firmware running on it."""
        return isinstance(self.table.follower.error, NoFirmware)


@routes.get("/box")
async def page(request: web.Request) -> web.Response:
    require(request, Role.OWNER)
    tables = request.app[TABLES]
    readings = [table.surveyor.freshen() for table in tables.listed()]
    games = await asyncio.to_thread(_archived)
    await asyncio.wait(readings, timeout=_PATIENCE_SECONDS)
    listed = tables.listed()
    # A box that was unplugged in the middle of a job is no longer listed, but its error matters.
    gone = [
        table
        for table in tables.all()
        if table not in listed and not table.is_simulated and _job(request, table.key)
    ]
    return render(
        request,
        "pages/box.html",
        panels=[_Panel(table, _job(request, table.key)) for table in listed + gone],
        tables=listed,
        installing=_job(request, _NEW),
        games=games,
        version=VERSION,
        waiting=WAITING,
        worded=on_the_box_page,
        is_called_off=lambda job: isinstance(job.error, Stopped),
        wording=wording,
    )


@routes.post("/box/{table}/sync")
async def sync(request: web.Request) -> NoReturn:
    table = _table(request)
    _start(request, table, "Syncing", partial(box_jobs.sync, table))


@routes.post("/box/{table}/backup")
async def back_up(request: web.Request) -> NoReturn:
    table = _table(request)
    _start(request, table, "Backing up", partial(box_jobs.back_up, table))


@routes.get(r"/box/backups/{name:batbox-[0-9a-z-]+\.zip}")
async def download(request: web.Request) -> web.FileResponse:
    require(request, Role.OWNER)
    path = home() / box_jobs.BACKUPS / request.match_info["name"]
    if not path.is_file():
        raise Failed(f"{path} is no longer there.", "Press “Back up” for another.")
    attached = {"Content-Disposition": f'attachment; filename="{path.name}"'}
    return web.FileResponse(path, headers=attached)


@routes.post("/box/restore")
async def restore(request: web.Request) -> NoReturn:
    require(request, Role.OWNER)
    form, upload = await _with_a_file(request)
    table = request.app[TABLES].find(form.get("table", ""))
    read: Callable[[], sources.Source]
    if upload:
        read = partial(sources.in_file, Path(upload.name), io.BytesIO(upload.data))
    elif form.get("game"):
        read = partial(_in_the_archive, form["game"])
    else:
        raise Unusable("Nothing was chosen.", "Choose a file, or a game in the archive.")
    _start(request, table, "Restoring", partial(box_jobs.restore, table, read))


@routes.post("/box/{table}/check")
async def check(request: web.Request) -> NoReturn:
    table = _table(request)
    restart = "no-restart" not in await posted(request)
    _start(request, table, "Checking", partial(box_jobs.check, table, restart))


@routes.post("/box/{table}/update")
async def update(request: web.Request) -> NoReturn:
    table = _real_table(request)
    _start(request, table, "Updating the firmware", partial(box_jobs.update, table))


@routes.post("/box/{table}/rollback")
async def roll_back(request: web.Request) -> NoReturn:
    table = _real_table(request)
    _start(request, table, "Rolling back", partial(box_jobs.roll_back, table))


@routes.post("/box/install")
async def install(request: web.Request) -> NoReturn:
    require(request, Role.OWNER)
    _, upload = await _with_a_file(request)

    def fetch() -> dict[int, bytes]:
        return micropython.pages_of(upload.data, upload.name) if upload else micropython.fetch()

    work = partial(box_jobs.install, request.app[TABLES], fetch)
    _start(request, None, "Installing on the new Pico", work)


@routes.post("/box/{table}/hurry")
async def hurry(request: web.Request) -> NoReturn:
    require(request, Role.OWNER)
    if job := _job(request, request.match_info["table"]):
        job.should_hurry = True
    raise web.HTTPSeeOther("/box")


@routes.post("/box/{table}/stop")
async def stop(request: web.Request) -> NoReturn:
    require(request, Role.OWNER)
    if job := _job(request, request.match_info["table"]):
        job.should_stop = True
    raise web.HTTPSeeOther("/box")


def _table(request: web.Request) -> Table:
    require(request, Role.OWNER)
    return request.app[TABLES].find(request.match_info["table"])


def _real_table(request: web.Request) -> Table:
    if (table := _table(request)).is_simulated:
        raise Failed("The simulated box has no firmware to change.", "It always runs this release.")
    return table


def _job(request: web.Request, key: str) -> Job[object] | None:
    return request.app[JOBS].last(f"box {key}")


def _start(request: web.Request, table: Table | None, title: str, work: box_jobs.Work) -> NoReturn:
    """Installing runs alone, as it would take a box that comes back from a restart for its Pico."""
    key = table.key if table else _NEW
    for other in [_NEW] if table else [each.key for each in request.app[TABLES].all()]:
        request.app[JOBS].require_idle(f"box {other}")
    request.app[JOBS].start(f"box {key}", title, partial(box_jobs.run, work, table))
    raise web.HTTPSeeOther(f"/box#box-{key}")


async def _with_a_file(request: web.Request) -> tuple[dict[str, str], _Upload | None]:
    roomy = request.clone(client_max_size=_LARGEST_UPLOAD)
    try:
        file = (await roomy.post()).get("file")
    except web.HTTPRequestEntityTooLarge:
        raise Unusable("That file is larger than any box holds.", "Choose another.") from None
    if not isinstance(file, web.FileField):
        return await posted(roomy), None
    with file.file:
        return await posted(roomy), _Upload(file.filename, file.file.read())


def _in_the_archive(id: str) -> sources.Source:
    with Archive() as archive:
        return sources.in_archive(archive, id)


def _archived() -> list[Entry]:
    """Newest first. The page must open without them, since Check says what is wrong."""
    try:
        with Archive() as archive:
            return archive.entries()[::-1]
    except BatboxError:
        return []
