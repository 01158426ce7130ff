"""Recount: the round's closing steps, and the end of the game."""

from __future__ import annotations

from batrules.game import SIDES, opponent
from batrules.questions import Checklist, Numbers, Roll
from batrules.skirmish import condition, moments, roster, rulebooks, skill

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft

ROUNDS = 4
RESOURCE_POINTS = 3
CONCEDED = "conceded"


def recount(game: Draft) -> None:
    game.set("game", "phase", roster.RECOUNT)
    game.set("game", "turn", 0)
    moments.come(game, "recount")
    game.then("recount.checklist")
    moments.come(game, "upkeep")
    game.then("upkeep.rest" if game.packs else "recount.recoveries")
    moments.come(game, "round_end")
    game.then("recount.close_round")


def refill(game: Draft) -> None:
    for side in SIDES:
        gained = moments.bonus(game, side, "resources")
        taken = moments.bonus(game, opponent(side), "rival_resources")
        game.set(side, "resources", max(0, RESOURCE_POINTS + gained + taken))


def checklist(game: Draft) -> None:
    """What the box cannot do itself."""
    rulebook = rulebooks.of(game)
    in_hand = rulebook.spent_pile and not game.get("game", "decks")
    items = [("Spent Resources", "Discard those cards")] if in_hand else []
    aside = "" if rulebook.ko_scores else ". KO models do not count"
    if game.packs:
        items.append(("Recount Objectives", "Play any with the side buttons" + aside))
    else:
        first = roster.name(game, game.get("game", "initiative"))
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
            if game.get(model, "ko"):
                game.then("recount.recover", model)


def recover(game: Draft, model: str) -> None:
    if not game.get(model, "ko"):
        return
    name, rulebook = roster.name(game, model), rulebooks.of(game)
    endurance, special = game.get(model, "recovery") or (6, skill.SPECIAL)
    fields = [("Endurance", 1, 20, endurance), ("Special (0: skip)", 0, 9, special)]
    if rulebook.skill_dice:
        fields = [("Endurance (0: skip)", 0, 20, endurance)]
    numbers = game.ask(Numbers("endurance", model[0], name + " recovery", fields))
    endurance, special = (numbers + [special])[:2]
    game.set(model, "recovery", [endurance, special])
    if not (endurance and special):
        return
    kinds = skill.kinds(rulebook, special - 1)
    dice, total = skill.keep(game.ask(Roll("recovery", model[0], name + " recovery", kinds)))
    game.show(dice)
    if total <= endurance:
        condition.wake(game, model)
        game.note("%s recovers, %d against %d: -1 Stun, Knocked Down" % (name, total, endurance))
    else:
        game.note("%s stays KO, %d against %d" % (name, total, endurance))


def close_round(game: Draft) -> None:
    beaten = [side for side in SIDES if _is_beaten(game, side)]
    if beaten:
        who = "Neither side has a" if beaten[1:] else roster.name(game, beaten[0]) + ": no"
        moments.come(game, "game_end")
        game.then("recount.finish", who + " model left")
    elif game.get("game", "round") >= game.get("game", "last_round"):
        moments.come(game, "game_end")
        game.then("recount.finish", "Round %d was the last" % game.get("game", "round"))
    else:
        for side in SIDES:
            game.set(side, "held", 0)
            for model in roster.models(game, side):
                game.set(model, "done", 0)
                game.set(model, "audacity", 0)
        if not game.get("game", "decks"):
            game.note("Swap 1 card if you like, shuffle, draw to 4")
        if game.packs:
            game.then("upkeep.clear_round")
        game.then("recount.refill")
        game.then("lead.new_round")


def concede(game: Draft, side: str) -> None:
    game.set(side, CONCEDED, 1)
    finish(game, roster.name(game, side) + " conceded")


def finish(game: Draft, reason: str) -> None:
    game.abandon_steps()
    for model in roster.everyone(game):
        game.set(model, "controller", 0)
    game.set("game", "phase", 0)
    game.set("game", "turn", 0)
    game.set("game", "active", 0)
    game.set("game", "over", reason)
    name_winner(game)


def name_winner(game: Draft) -> None:
    a, b = game.get("A", "vp"), game.get("B", "vp")
    winner = "draw" if a == b else "A" if a > b else "B"
    for side in SIDES:
        if game.get(side, CONCEDED):
            winner = opponent(side)
    game.set("game", "winner", winner)


def _is_beaten(game: Draft, side: str) -> bool:
    """A model that is only off the table may yet come back, so it keeps its crew in the game."""
    return all(
        game.get(model, "ko") or game.get(model, "casualty") or moments.never_activates(game, model)
        for model in roster.models(game, side)
    )
