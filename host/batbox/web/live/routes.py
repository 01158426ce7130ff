"""The pages that follow a box: the table, its cards and texts, a hand, and corrections."""

import asyncio
from typing import get_args
from urllib.parse import quote

from aiohttp import web

from batbox.archive.crew_names import Retelling, side_name
from batbox.archive.summary import rulebook_name
from batbox.errors import Failed
from batbox.games import kind
from batbox.reports import story, wording
from batbox.web.club.gallery import gallery
from batbox.web.live import asking, citing, scoreboard, wordings
from batbox.web.live.citing import Kind, Topic
from batbox.web.live.corrections import corrections, entities
from batbox.web.live.follower import archived
from batbox.web.live.hands import hand
from batbox.web.live.live_page import View, serve
from batbox.web.live.mission_texts import figure_card, mission_text
from batbox.web.live.model_card import model_card
from batbox.web.live.position import LATEST, Position
from batbox.web.live.seating import Seat, seat_of
from batbox.web.live.texts import text
from batbox.web.server.frame import refusal, require
from batbox.web.server.guard import Role
from batrules.game import SIDES
from batrules.skirmish.engine import roster

routes = web.RouteTableDef()


@routes.route("*", "/")
async def table(request: web.Request) -> web.StreamResponse:
    def view(position: Position, seat: Seat) -> View:
        journal, game = position.journal(), position.game()
        steps = story.steps(journal)
        context = {
            "headline": scoreboard.headline(journal, game),
            "rulebook": rulebook_name(game),
            "effects": scoreboard.in_force(game),
            "scored": kind(game.header.game).scored,
            "sides": scoreboard.sides(journal, game),
            "correctable": entities(game) if seat.may_correct else [],
            "roll": next((step for step in reversed(steps) if step.dice and not step.undone), None),
            "reasons": position.reasons,
            "log": steps[::-1][:LATEST],
            "asked": asking.asked(position),
            "answers_in_hand": bool(position.question(seat.side)),
            "reminded": asking.reminded(position),
            "reminders": {n: citing.rules(game, found) for n, found in position.reminders.items()},
            "problems": journal.problems,
            "clock": wording.clock,
        }
        return View("live/table.html", context)

    return await serve(request, "Table", view)


@routes.get("/model/{id}")
async def card(request: web.Request) -> web.StreamResponse:
    """Open to everyone. Like a text, it is drawn only while someone has it open."""
    known, id = await _wordings(request), request.match_info["id"]
    pictures = await asyncio.to_thread(gallery)

    def view(position: Position, seat: Seat) -> View:
        game = position.game()
        if game.header.game == "chronicles":
            return View("live/figure.html", {"card": figure_card(game, id)})
        profile = wordings.profile(game, id)
        picture = pictures.of_model(profile) if profile else ""
        return View("live/model.html", {"card": model_card(game, id, known), "address": picture})

    return await serve(request, "Card", view)


@routes.get("/text/{kind}")
async def whole_text(request: web.Request) -> web.StreamResponse:
    """Open to everyone."""
    kinds: tuple[Kind, ...] = get_args(Kind)
    if not (wanted := next((kind for kind in kinds if kind == request.match_info["kind"]), None)):
        raise web.HTTPNotFound
    name, of, value = (request.query.get(key, "") for key in ("name", "of", "value"))
    known, topic = await _wordings(request), Topic(wanted, name, of, value)

    def view(position: Position, seat: Seat) -> View:
        game = position.game()
        is_mission = game.header.game == "chronicles"
        found = mission_text(game, topic) if is_mission else text(game, topic, known)
        return View("live/text.html", {"text": found})

    return await serve(request, "Text", view)


async def _wordings(request: web.Request) -> wordings.Wordings:
    position = seat_of(request).table.follower.position
    editions = [wordings.edition_of(position.game(), side) for side in SIDES] if position else []
    return await asyncio.to_thread(wordings.wordings, editions)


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
