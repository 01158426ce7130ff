"""The laptop's page for the card library: importing, what that changed, and the pictures."""

import asyncio
import io
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial

from aiohttp import BodyPartReader, web

from batbox import userfiles
from batbox.cards import differences, importing, official, pictures, rewording, saved_cards
from batbox.cards.importing import Imported
from batbox.cards.library import BUNDLED, Library
from batbox.cards.model import Pack, Pictures, Update
from batbox.cards.rewording import Rewording
from batbox.crews.legality.check import cards_of
from batbox.errors import BatboxError, Failed, Unusable
from batbox.reports.wording import date
from batbox.web.club import crew_news
from batbox.web.club.crew_folder import CrewFolder
from batbox.web.club.gallery import pictures_of
from batbox.web.club.judge import judge
from batbox.web.pages.own_crews import own_crews
from batbox.web.pages.posted import posted
from batbox.web.server.frame import render, require
from batbox.web.server.guard import Role
from batbox.web.server.jobs import JOBS, Job, Stopped

FETCHER = web.AppKey("fetcher", pictures.Fetcher)

_IMPORT, _PICTURES = "cards", "pictures"  # the subjects of its jobs

routes = web.RouteTableDef()


@dataclass(frozen=True)
class Album:
    """How far the pictures are."""

    site: str
    here: int
    wanted: int
    elsewhere: int  # on other sites, and so left alone


@routes.get("/cards")
async def show(request: web.Request) -> web.Response:
    require(request, Role.OWNER)
    # Read first, so that a job is not shown as done beside the cards as they were before it.
    job, fetch = (request.app[JOBS].last(subject) for subject in (_IMPORT, _PICTURES))
    return render(
        request,
        "pages/cards.html",
        200,
        job=job,
        is_importing=bool(job and job.is_running),
        fetch=fetch,
        is_fetching=bool(fetch and fetch.is_running),
        was_stopped=bool(fetch and isinstance(fetch.error, Stopped)),
        address=official.ADDRESS,
        contents=importing.contents,
        **await asyncio.to_thread(_library),
    )


@routes.post("/cards/import")
async def import_from_an_address(request: web.Request) -> web.Response:
    require(request, Role.OWNER)
    address = (await posted(request)).get("source", official.ADDRESS).strip()
    if not importing.is_address(address):
        raise Unusable("An address starts with https://.", "For a file, press Choose a file.")
    _start_import(request, lambda job: importing.import_pack(address, job.progress))
    raise web.HTTPSeeOther("/cards")


@routes.post("/cards/upload")
async def import_from_a_file(request: web.Request) -> web.Response:
    require(request, Role.OWNER)
    name, data = await _uploaded(request)

    def work(job: Job[object]) -> Imported:
        text = userfiles.read_stream(io.BytesIO(data), name, importing.LARGEST)
        return importing.import_text(text, name)

    _start_import(request, work)
    raise web.HTTPSeeOther("/cards")


@routes.post("/cards/remove")
async def remove_a_pack(request: web.Request) -> web.Response:
    require(request, Role.OWNER)
    name = (await posted(request)).get("pack", "")
    if name in [pack.name for pack in await asyncio.to_thread(saved_cards.own_packs)]:
        await asyncio.to_thread(importing.remove, name)
    raise web.HTTPSeeOther("/cards")


@routes.post("/cards/keep")
async def keep_old_rules(request: web.Request) -> web.Response:
    require(request, Role.OWNER)
    form = await posted(request)
    listed = form.get("keep", form.get("drop", "")).split()
    ids = [int(id) for id in listed if id.isdecimal() and len(id) < 10]
    await asyncio.to_thread(rewording.keep, ids, "keep" in form)
    raise web.HTTPSeeOther("/cards")


@routes.post("/cards/pictures")
async def fetch_pictures(request: web.Request) -> web.Response:
    require(request, Role.OWNER)
    if "stop" in await posted(request):
        if job := request.app[JOBS].last(_PICTURES):
            job.should_stop = True
        raise web.HTTPSeeOther("/cards")
    wanted = pictures_of((await asyncio.to_thread(judge)).library)
    if not wanted:
        raise Failed("The pictures' addresses come with the cards.", "Import those first.")
    fetch = partial(request.app[FETCHER].fetch, wanted)
    request.app[JOBS].start(
        _PICTURES,
        "Fetching the pictures",
        lambda job: asyncio.to_thread(fetch, job.progress, job.tell),
    )
    raise web.HTTPSeeOther("/cards")


@routes.get("/cards/changes")
async def changes(request: web.Request) -> web.Response:
    require(request, Role.OWNER)
    packs = (await asyncio.to_thread(judge)).library.packs
    updates = [(update, pack.name) for pack in packs for update in pack.updates]
    updates.sort(key=lambda pair: -pair[0].time)
    listed = [(name, date(int(update.time)), _by_kind(update)) for update, name in updates]
    return render(request, "pages/card_changes.html", updates=listed)


@routes.post("/crews/seen")
async def dismiss_news(request: web.Request) -> web.Response:
    own = own_crews(request)
    await asyncio.to_thread(crew_news.dismiss, own, (await posted(request)).get("file", ""))
    raise web.HTTPSeeOther("/crews" if own.player else "/cards")


def _start_import(request: web.Request, importer: Callable[[Job[object]], Imported]) -> None:
    def work(job: Job[object]) -> Imported:
        done = importer(job)
        _library()  # so that no page has to wait for the new cards to load
        return done

    request.app[JOBS].start(_IMPORT, "The import", lambda job: asyncio.to_thread(work, job))


async def _uploaded(request: web.Request) -> tuple[str, bytes]:
    """Its name, and its bytes up to just past the limit. `request.post` takes only a megabyte."""
    if request.content_type == "multipart/form-data":
        with suppress(ValueError):  # it is not what a browser sends
            part, data = await (await request.multipart()).next(), bytearray()
            if isinstance(part, BodyPartReader) and part.filename:
                while not part.at_eof() and len(data) <= importing.LARGEST:
                    data += await part.read_chunk(1 << 16)
                return part.filename[:200], bytes(data)
    raise Unusable("No file came.", "Press Choose a file on the page Cards.")


def _library() -> dict[str, object]:
    """The page must open even if the library does not, since it has the way to mend that."""
    try:
        library, (verdicts, unreadable) = judge().library, CrewFolder().judged()
    except BatboxError as error:
        return {"damage": error, "imported": None}
    addresses = pictures_of(library)
    reworded = _reworded(library)
    held = [card for each in verdicts.values() if reworded for card in cards_of(each.lineup)]
    cited = rewording.cited_by(held)
    return {
        "damage": None,
        "imported": _imported(library),
        "own_packs": [p for p in library.packs if p.name not in (*BUNDLED, saved_cards.OFFICIAL)],
        "has_changes": any(pack.updates for pack in library.packs),
        "has_crews": bool(verdicts),
        "news": crew_news.of(verdicts),
        "unreadable": unreadable,
        "reworded": sorted(reworded, key=lambda change: (change.text.id not in cited, change.name)),
        "cited": cited,
        "album": addresses and _album(addresses),
    }


def _imported(library: Library) -> Pack | None:
    return next((pack for pack in library.packs if pack.name == saved_cards.OFFICIAL), None)


@lru_cache(1)
def _reworded(library: Library) -> list[Rewording]:
    pack = _imported(library)
    return rewording.on_cards(pack) if pack else []


def _album(addresses: Pictures) -> Album:
    listed = pictures.listed(addresses)
    wanted = [address for address in listed if pictures.is_own(addresses, address)]
    here = sum(bool(pictures.file_of(address)) for address in wanted)
    return Album(pictures.site(addresses), here, len(wanted), len(listed) - len(wanted))


def _by_kind(update: Update) -> dict[str, list[tuple[str, str]]]:
    """Each card's title, with all that changed on it."""
    cards = defaultdict(list)
    for each in update.differences:
        cards[each.kind, each.title, each.id].append(each.text)
    kinds = defaultdict(list)
    for (kind, title, _), texts in cards.items():
        kinds[differences.KIND_NAMES.get(kind, kind)].append((title, "; ".join(texts)))
    return {kind: sorted(changed) for kind, changed in kinds.items()}
