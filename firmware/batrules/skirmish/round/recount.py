"""Recount: the round's closing steps, and the end of the game."""

from __future__ import annotations

from batrules.calls import call_to
from batrules.game import SIDES
from batrules.questions import Checklist, Numbers, Roll
from batrules.shapes import Unchecked
from batrules.skirmish.activation import acting, alternation
from batrules.skirmish.combat import condition, interrupted, kept_dice
from batrules.skirmish.engine import roster, rulebooks
from batrules.skirmish.engine.state import Match, Model, Recovery, Side
from batrules.skirmish.objectives import points
from batrules.skirmish.round import lead, moments, old_falls, upkeep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft


ROUNDS = 4
_USUAL_ENDURANCE = 6  # offered for a model with no card, until the players give its own


def end_activations(game: Draft) -> None:
    game.refuse(alternation.why_not_end(game))
    if game.under_way():
        interrupted.drop_actions(game)
        _end_afterwards(game)
        return
    if game.text("game", Match.active):
        game.then(acting.wind_up, game.text("game", Match.active))
    game.then(recount)


def _end_afterwards(game: Draft) -> None:
    """Go under the steps that wait, or a rolled attack or a card would land in the next round."""
    calls, again = game.under_way(), call_to(end_activations)
    if calls[0] != again:
        for depth in range(len(calls), -1, -1):
            for entity in ("stack", "given"):
                below = game.get(entity, Unchecked(str(depth - 1)))
                game.set(entity, Unchecked(str(depth)), below)
        game.set("stack", Unchecked("0"), again)


def recount(game: Draft) -> None:
    game.set("game", Match.phase, roster.RECOUNT)
    game.set("game", Match.turn, 0)
    moments.come(game, "recount")
    game.then(checklist)
    moments.come(game, "upkeep")
    game.then(upkeep.rest if game.packs else recoveries)
    moments.come(game, "round_end")
    game.then(close_round)


def checklist(game: Draft) -> None:
    """What the box cannot do itself."""
    rulebook = rulebooks.of(game)
    in_hand = rulebook.spent_pile and not game.get("game", Match.decks)
    items = [("Spent Resources", "Discard those cards")] if in_hand else []
    aside = "" if rulebook.ko_scores else ". KO models do not count"
    if game.packs:
        items.append(("Recount Objectives", "Play any with the side buttons" + aside))
    else:
        first = roster.name(game, game.text("game", Match.initiative))
        items.insert(0, ("Recount traits", "In turns, %s first" % first))
        items += [
            ("Score Objectives", "Add VP with the side buttons" + aside),
            (rulebook.effects[0].upper() + rulebook.effects[1:], rulebook.upkeep),
            ("Remove 1 Stun", "From each model that is not KO"),
        ]
    game.ask(Checklist("recount", "Recount", items))


def recoveries(game: Draft) -> None:
    for side in roster.initiative_order(game):
        for model in roster.models(game, side):
            if game.get(model, Model.ko):
                game.then(recover, model)


def recover(game: Draft, model: str) -> None:
    """The recovery roll of a model with no card. `upkeep` has that of one with a card."""
    if not game.get(model, Model.ko):
        return
    name, side, rulebook = roster.name(game, model), roster.owner(model), rulebooks.of(game)
    last = game.get(model, Model.recovery) or Recovery(_USUAL_ENDURANCE, kept_dice.SPECIAL)
    endurance, special = last[Recovery.endurance], last[Recovery.special]
    title = name + " recovery"
    if rulebook.skill_dice:  # Special has no bearing on the dice
        fields = [("Endurance (0: skip)", 0, 20, endurance)]
        (endurance,) = game.ask(Numbers("endurance", side, title, fields))
    else:
        fields = [("Endurance", 1, 20, endurance), ("Special (0: skip)", 0, 9, special)]
        endurance, special = game.ask(Numbers("endurance", side, title, fields))
    game.set(model, Model.recovery, Recovery(endurance, special))
    if not (endurance and special):
        return
    kinds = kept_dice.kinds(rulebook, special - 1)
    dice, total = kept_dice.keep(game.ask(Roll("recovery", side, title, kinds)))
    game.show(kept_dice.lit(dice, total <= endurance))
    if total <= endurance:
        condition.wake(game, model)
        game.note("%s recovers, %d against %d: -1 Stun, Knocked Down" % (name, total, endurance))
    else:
        game.note("%s stays KO, %d against %d" % (name, total, endurance))


def close_round(game: Draft) -> None:
    """End the game, or else clear the table for the next round."""
    beaten = [side for side in SIDES if _is_beaten(game, side)]
    if beaten:
        who = "Neither side has a" if beaten[1:] else roster.name(game, beaten[0]) + ": no"
        moments.come(game, "game_end")
        game.then(finish, who + " model left")
    elif game.get("game", Match.round) >= game.get("game", Match.last_round):
        moments.come(game, "game_end")
        game.then(finish, "Round %d was the last" % game.get("game", Match.round))
    else:
        for side in SIDES:
            game.set(side, Side.held, 0)
            for model in roster.models(game, side):
                game.set(model, Model.done, 0)
                game.set(model, Model.audacity, 0)
        if any(Model.falls in fields for fields in game.state.values()):
            game.then(old_falls.outlast_the_round)
        if not game.get("game", Match.decks):
            game.note("Swap 1 card if you like, shuffle, draw to 4")
        if game.packs:
            game.then(upkeep.clear_round)
        game.then(refill)
        game.then(lead.new_round)


def _is_beaten(game: Draft, side: str) -> bool:
    """A model that is only off the table may yet come back, so it keeps its crew in the game."""
    return all(
        game.get(model, Model.ko)
        or game.get(model, Model.casualty)
        or moments.never_activates(game, model)
        for model in roster.models(game, side)
    )


def refill(game: Draft) -> None:
    for side in SIDES:
        game.set(side, Side.resources, lead.resources_due(game, side))


def concede(game: Draft, side: str) -> None:
    game.set(side, Side.conceded, 1)
    finish(game, roster.name(game, side) + " conceded")


def finish(game: Draft, reason: str) -> None:
    game.abandon_steps()
    for model in roster.everyone(game):
        game.set(model, Model.controller, 0)
    game.set("game", Match.phase, 0)
    game.set("game", Match.turn, 0)
    game.set("game", Match.active, 0)
    game.set("game", Match.over, reason)
    points.name_winner(game)
