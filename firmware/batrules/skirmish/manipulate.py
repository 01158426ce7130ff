"""Suspects, Sewers and Streetlamps. The table shows them, so the box counts what it is told."""

from __future__ import annotations

from batrules.game import opponent
from batrules.questions import Choice
from batrules.skirmish import roster, rulebooks
from batrules.skirmish.engine import cards, events, marks
from batrules.skirmish.engine.cards import AMMO, FIRED, NAME
from batrules.skirmish.turn import SEWER, suspect_limit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft


def place(game: Draft, model: str) -> None:
    side = roster.side_of(game, model)
    limit, rulebook = suspect_limit(game, side), rulebooks.of(game)
    placing = "%s %s" % (roster.name(game, model), rulebook.places)
    if game.get(side, "suspects") < limit:
        game.add(side, "suspects", 1)
        game.note("%s Suspect %d of %d" % (placing, game.get(side, "suspects"), limit))
    elif rulebook.replaces_suspects:
        game.note("%s a Suspect past the %d" % (placing, limit))
        game.note(roster.name(game, opponent(side)) + " removes another that no Objective targets")
    else:
        game.note("%s: %d Suspects already" % (roster.name(game, side), limit))
        return
    events.announce(game, "placed", {"actor": model})


def reveal(game: Draft, model: str) -> None:
    side = roster.side_of(game, model)
    options = [(owner, roster.name(game, owner), "") for owner in (opponent(side), side)]
    owner = game.ask(Choice("suspect", side, "Whose Suspect?", options))
    event = events.start(game, {"actor": model, "enemy_suspect": int(owner != side)})
    events.window(game, event, "revealing")
    game.then("manipulate.take_away", event, owner)
    events.finish(game, event)


def take_away(game: Draft, event: str, owner: str) -> None:
    if not game.get(event, "cancelled"):
        game.add(owner, "suspects", -1)
        game.note("%s reveals a Suspect" % roster.name(game, game.get(event, "actor")))
        events.window(game, event, "revealed")


def sewer(game: Draft, model: str) -> None:
    marks.use(game, model, SEWER, "round")
    game.set(model, "moved", 1)
    game.note("%s comes out at another Sewer, and moves no further" % roster.name(game, model))
    events.announce(game, "sewer", {"actor": model})


def streetlamp(game: Draft, model: str) -> None:
    """An attack that needs no roll, though a shot still takes ammunition."""
    printed = cards.printed_weapons(game, model)
    guns = [gun[NAME] for gun in printed if game.get(model, FIRED + gun[NAME]) < gun[AMMO]]
    options = [("", "No ammunition spent", "")] + [(name, name, "") for name in guns]
    side = roster.side_of(game, model)
    gun = game.ask(Choice("weapon", side, "With what?", options)) if guns else ""
    if gun:
        game.add(model, FIRED + gun, 1)
    game.note("The Streetlamp is removed")
