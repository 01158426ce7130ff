"""Taking damage off a card, and the players' corrections to a model that has one."""

from __future__ import annotations

from batrules.shapes import Count
from batrules.skirmish.combat import (
    arrivals,
    bosses,
    condition,
    damage,
    effects,
    knockouts,
    wearing_off,
)
from batrules.skirmish.combat.damage_plan import KNOCKED_DOWN, Harm
from batrules.skirmish.engine import lookup, roster, rulebooks, skills
from batrules.skirmish.engine.compiled import Rule
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.engine.state import Event, Mark, Model, Side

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
        if not Harm(Scene(game, Event(target=model))).resists(KNOCKED_DOWN):
            game.then(effects.land, model, KNOCKED_DOWN, 0, "", "", 0)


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


def correct(game: Draft, model: str, values: list[tuple[str, int]]) -> None:
    """Set what is on a model's card. KO, Casualty and recovery follow as usual."""
    for field, value in values:
        game.set(model, Count(field), value)
    game.mark()
    _come_round(game, model)
    knockouts.check(game, model)


def restore(game: Draft, model: str) -> None:
    """Put a model back on the table, at worst one Injury short of leaving it again."""
    if returns_fresh(game, model):
        refresh(game, model)
    arrivals.come_back(game, model)
    endurance = skills.current(Scene(game), model, "endurance")
    correct(game, model, [(Model.injury, min(game.get(model, Model.injury), endurance - 1))])


def appoint(game: Draft, model: str) -> None:
    """The players correct who is Boss. Inspire moves along at the range it had."""
    side = roster.owner(model)
    old = game.text(side, Side.boss)
    inches = bosses.inspire_range(game, old)
    wearing_off.take_off(game, old, bosses.INSPIRE)
    game.mark()
    bosses.crown(game, side, model, inches)
