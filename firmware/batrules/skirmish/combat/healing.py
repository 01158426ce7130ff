"""Taking damage off a card."""

from __future__ import annotations

from batrules.skirmish.combat import (
    condition,
    damage,
    effects,
    wearing_off,
)
from batrules.skirmish.combat.damage_plan import KNOCKED_DOWN, Harm
from batrules.skirmish.engine import lookup, roster, rulebooks, skills
from batrules.skirmish.engine.compiled import Rule
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.engine.state import Event, Mark, Model

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft


def heal(game: Draft, model: str, injury: int, stun: int) -> None:
    injury = min(injury, game.get(model, Model.injury))
    stun = min(stun, game.get(model, Model.stun))
    if injury or stun:
        game.add(model, Model.injury, -injury)
        game.add(model, Model.stun, -stun)
        game.note("%s heals %s" % (roster.name(game, model), damage.describe(injury, stun)))
        _come_round(game, model)


def _come_round(game: Draft, model: str) -> None:
    """A KO model whose Stun is now below its Willpower recovers, and is Knocked Down."""
    if not game.get(model, Model.ko):
        return
    if game.get(model, Model.stun) < skills.current(Scene(game), model, "willpower"):
        condition.wake(game, model)
        game.note(roster.name(game, model) + " recovers")
        shed_resisted(game, model)
        if not Harm(Scene(game, Event(target=model))).resists(KNOCKED_DOWN):
            game.then(effects.land, model, KNOCKED_DOWN, 0, "", "", 0)


def shed_resisted(game: Draft, model: str) -> None:
    """End the effects that it is immune to, which landed while a KO had its traits off."""
    immune = Harm(Scene(game, Event(target=model))).immune
    for mark in game.items(model, Model.marks):
        name = mark[Mark.rule]
        if name in immune and Rule.until in lookup.rule(game, name, mark[Mark.source] or model):
            wearing_off.take_off(game, model, name)
            game.note("%s: no longer %s" % (roster.name(game, model), lookup.title(name)))


def returns_fresh(game: Draft, model: str) -> bool:
    return bool(game.get(model, Model.casualty) and rulebooks.of(game).fresh_return)


def refresh(game: Draft, model: str) -> None:
    """Take all damage and effects off the model's card. The traits that it has gained stay."""
    for field in (Model.injury, Model.stun, Model.ko):
        game.set(model, field, 0)
    kept = []
    for mark in game.items(model, Model.marks):
        if Rule.until not in lookup.rule(game, mark[Mark.rule], mark[Mark.source] or model):
            kept.append(mark)
    game.set(model, Model.marks, kept)


def recover(game: Draft, model: str) -> None:
    """A KO model sheds enough Stun to come round."""
    willpower = skills.current(Scene(game), model, "willpower")
    heal(game, model, 0, max(1, game.get(model, Model.stun) - willpower + 1))
