"""The pages that follow a box: the table, a hand, and corrections."""

import asyncio
from urllib.parse import quote

from aiohttp import web

from batbox.archive.crew_names import Retelling, side_name
from batbox.errors import Failed
from batbox.games import kind
from batbox.reports import story, wording
from batbox.web.live import scoreboard
from batbox.web.live.corrections import corrections, entities
from batbox.web.live.follower import archived
from batbox.web.live.hands import hand
from batbox.web.live.live_page import View, serve
from batbox.web.live.position import Position
from batbox.web.live.seating import Seat, seat_of
from batbox.web.server.frame import refusal, require
from batbox.web.server.guard import Role
from batrules.game import SIDES
from batrules.skirmish.engine import roster

_LOG_STEPS = 12

routes = web.RouteTableDef()


@routes.route("*", "/")
async def table(request: web.Request) -> web.StreamResponse:
    def view(position: Position, seat: Seat) -> View:
        journal, game = position.journal(), position.game()
        steps = story.steps(journal)
        context = {
            "headline": scoreboard.headline(journal, game),
            "effects": scoreboard.in_force(game),
            "scored": kind(game.header.game).scored,
            "sides": scoreboard.sides(journal, game),
            "correctable": entities(game) if seat.may_correct else [],
            "roll": next((step for step in reversed(steps) if step.dice and not step.undone), None),
            "reasons": position.reasons,
            "log": steps[::-1][:_LOG_STEPS],
            "problems": journal.problems,
            "clock": wording.clock,
        }
        return View("live/table.html", context)

    return await serve(request, "Table", view)


@routes.route("*", "/hand")
async def own_hand(request: web.Request) -> web.StreamResponse:
    require(request, Role.PLAYER, Role.A, Role.B)

    def view(position: Position, seat: Seat) -> View:
        if not (side := seat.side):
            return View("live/unseated.html")
        held, journal = hand(position, side), position.journal()
        headline = scoreboard.headline(journal, position.game())
        context = {"hand": held, "side": side, "headline": headline, "retold": Retelling(journal)}
        return View("live/hand.html", context, held.moves if held else [])

    return await serve(request, "Hand", view)


@routes.route("*", "/correct/{entity}")
async def correct(request: web.Request) -> web.StreamResponse:
    if not seat_of(request).may_correct:
        raise refusal()

    def view(position: Position, seat: Seat) -> View:
        game, entity = position.game(), request.match_info["entity"]
        if not seat.may_correct or entity not in entities(game):
            return View("live/correct.html", {"offered": None})
        offered = corrections(game, entity)
        state = "" if entity in SIDES else scoreboard.model(game, entity).state
        name = side_name(game, entity) if entity in SIDES else roster.name(game, entity)
        context = {"offered": offered, "name": name, "state": state}
        return View("live/correct.html", context, offered.moves)

    return await serve(request, "Correct", view)


@routes.get("/report")
async def report(request: web.Request) -> web.Response:
    position = seat_of(request).table.follower.position
    if not position:
        raise Failed("No game is in play.", "Earlier ones are under Games.")
    entry = await asyncio.to_thread(archived, position)
    raise web.HTTPSeeOther(f"/games/{quote(entry.id)}")
