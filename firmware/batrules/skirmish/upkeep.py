"""The parts of a round that need cards: the crews' setup, and the Recount's bookkeeping."""

from __future__ import annotations

from batrules.game import SIDES
from batrules.skirmish import damage, roster, skill_roll, skills
from batrules.skirmish.engine import cards, events, marks
from batrules.skirmish.engine.scene import Scene, total

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft

HEAVY_RAIN = "Heavy Rain"
_TWIN_NAME = 7  # letters kept of a name that both crews have, before the side's
_FOR_THE_ROUND = ("soaked", "free_efforts", "magic", "again", "goes_next", "goes_last", "not_first")
_OUT_OF_TURN = ("slots", "moved", "attacked", "sat_out")  # what no activation has cleared
_REST_OF_PHASE = {
    roster.SETUP: ("setup.checklist", "lead.new_round"),
    roster.LEAD: ("lead.take", "audacity.raise_the_plan", "activation.execute_the_plan"),
    roster.PLAN: ("audacity.raise_the_plan", "activation.execute_the_plan"),
    roster.RECOUNT: ("recount.recount",),
}


def crews(
    game: Draft,
    hidden: int,
    minutes: int,
    counting: int = 0,
    rain: int = 0,
    decks: int = 0,
    encounter: int | str = 0,
    event: int | str = 0,
    rulebook: str = "",
) -> None:
    """Start at the full level, with the game's two packs."""
    game.set("game", "level", "full")
    game.set("game", "rulebook", rulebook)
    game.set("game", "counting", counting)
    game.set("game", "decks", decks)
    twins = game.packs["A"].title["name"] == game.packs["B"].title["name"]
    for side in SIDES:
        pack = game.packs[side]
        name = pack.title["name"]
        game.set(side, "name", "%s %s" % (name[:_TWIN_NAME], side) if twins else name)
        game.set(side, "models", pack.title["count"])
        for model, card in zip(roster.models(game, side), pack.cards):
            game.set(model, "name", card[cards.NAME])
        boss = pack.title["boss"]
        damage.crown(game, side, side + str(boss) if boss else "", damage.BOSS_INSPIRES)
        for rule in pack.title.get("rules", ()):
            _bear(game, side, rule)
    if rain:
        marks.put(game, "game", HEAVY_RAIN, 0, "game", "")
    game.then("setup.prepare", hidden, minutes, encounter, event)


def _bear(game: Draft, side: str, rule: str) -> None:
    """The side takes up one of its crew's own rules, with the counts that it starts with."""
    marks.put(game, side, rule, 0, "game", side)
    for field, value in cards.rule(game, rule, side).get("starts", ()):
        game.set(side, field, value)
        if field not in roster.SIDE_COUNTS:
            game.set(side, "counters", list(game.items(side, "counters")) + [field])


def step_down(game: Draft) -> None:
    """Carry on at the rounds level. Whoever holds the game then takes its packs away.

    Steps in hand may need cards, so they are dropped, and a phase that has them starts again.
    """
    game.abandon_steps()
    for model in roster.everyone(game):
        game.set(model, "controller", 0)
        if game.get("game", "phase") == roster.PLAN:
            game.set(model, "audacity", 0)
        skill = [cards.printed(game, model, name) for name in ("endurance", "special")]
        game.set(model, "recovery", skill)
    for field, value in (("level", "rounds"), ("active", 0), ("decks", 0)):
        game.set("game", field, value)
    game.packs = {}
    if not game.get("game", "initiative"):
        game.then("setup.initiative")
    for step in _REST_OF_PHASE.get(game.get("game", "phase"), ()):
        game.then(step)


def rest(game: Draft) -> None:
    """Those standing shed a Stun, and then those who are KO try to come round."""
    scene, down = Scene(game), []
    first, second = roster.initiative_order(game)
    for model in roster.models(game, first) + roster.models(game, second):
        if game.get(model, "stun") and not game.get(model, "casualty"):
            found = scene.modifiers(model, cards.SKILL, ("no_recovery", "no_rest"))
            if game.get(model, "ko"):
                down += [] if total(found, "no_recovery") else [model]
            elif not total(found, "no_rest"):
                game.add(model, "stun", -1)
    for model in down:
        game.then("upkeep.recover", model)


def recover(game: Draft, model: str) -> None:
    event = skill_roll.start(game, {"actor": model, "skill": "endurance", "purpose": "recovery"})
    game.then("upkeep.recovered", model, event)


def recovered(game: Draft, model: str, event: str) -> None:
    if game.get(event, "result") > 0:
        willpower = skills.current(Scene(game), model, "willpower")
        damage.heal(game, model, 0, max(1, game.get(model, "stun") - willpower + 1))
    events.close(game, event)


def clear_round(game: Draft) -> None:
    marks.expire(game, "round")
    marks.expire(game, "next_round", "round")
    for model in roster.everyone(game):
        fields = game.state.get(model, ())
        if "used" in fields:  # a use at the Recount is not one of the next activation's
            kept = [use for use in game.get(model, "used") if use[marks.UNTIL] != "activation"]
            game.set(model, "used", kept)
        for field in _FOR_THE_ROUND + _OUT_OF_TURN:
            if field in fields:
                game.set(model, field, 0)
