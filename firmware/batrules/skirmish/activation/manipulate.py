"""Suspects and Sewers. The table shows them, so the box counts what it is told."""

from __future__ import annotations

from batrules.game import opponent
from batrules.questions import Choice
from batrules.skirmish.engine import events, marks, roster, rulebooks, windows
from batrules.skirmish.engine.skills import suspect_limit
from batrules.skirmish.engine.state import Event, Side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft


def place(game: Draft, model: str) -> None:
    side = roster.side_of(game, model)
    limit, rulebook = suspect_limit(game, side), rulebooks.of(game)
    placing = "%s %s" % (roster.name(game, model), rulebook.places)
    if game.get(side, Side.suspects) < limit:
        game.add(side, Side.suspects, 1)
        game.note("%s Suspect %d of %d" % (placing, game.get(side, Side.suspects), limit))
    elif rulebook.replaces_suspects:
        game.note("%s a Suspect past the %d" % (placing, limit))
        game.note(roster.name(game, opponent(side)) + " removes another that no Objective targets")
    else:
        game.note("%s: %d Suspects already" % (roster.name(game, side), limit))
        return
    windows.announce(game, "placed", Event(actor=model))


def reveal(game: Draft, model: str) -> None:
    events.finish(game, start_reveal(game, model))


def start_reveal(game: Draft, model: str, only_enemy: int = 0) -> str:
    """The event, which is still to be closed."""
    side = roster.side_of(game, model)
    options = [(owner, roster.name(game, owner), "") for owner in (opponent(side), side)]
    owner = game.choose(Choice("suspect", side, "Whose Suspect?", options[: 2 - only_enemy]))
    event = events.start(game, Event(actor=model, enemy_suspect=int(owner != side)))
    windows.open_for(game, event, "revealing")
    game.then(take_away, event, owner)
    return event


def take_away(game: Draft, event: str, owner: str) -> None:
    if not game.get(event, Event.cancelled):
        game.add(owner, Side.suspects, -1)
        game.note("%s reveals a Suspect" % roster.name(game, game.text(event, Event.actor)))
        windows.open_for(game, event, "revealed")


def sewer(game: Draft, model: str) -> None:
    marks.use(game, model, marks.SURFACED, "activation")
    go_through(game, model, ", and moves no further")


def go_through(game: Draft, model: str, after: str) -> None:
    """A Sewer is no Movement action, so it costs a later shot no dice."""
    marks.use(game, model, marks.SEWER, "round")
    game.note("%s comes out at another Sewer%s" % (roster.name(game, model), after))
    windows.announce(game, "sewer", Event(actor=model))
