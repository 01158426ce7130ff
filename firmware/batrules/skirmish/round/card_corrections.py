"""The players' corrections to a model with a card. The game ends up where it would have been."""

from __future__ import annotations

from batrules.shapes import Count
from batrules.skirmish.combat import (
    arrivals,
    bosses,
    effects,
    healing,
    knockouts,
    wearing_off,
)
from batrules.skirmish.engine import roster, skills
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.engine.state import Event, Fall, Model, Side
from batrules.skirmish.round import has_acted, old_falls, taking_back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft


def set_numbers(game: Draft, model: str, values: list[tuple[str, int]]) -> None:
    """A KO or a Casualty follows from the new numbers, or is taken back by them."""
    said = {field: value for field, value in values}  # noqa: C416 (each pair is a stored list)
    stun = said.get(Model.stun, game.get(model, Model.stun))
    fall = taking_back.last_fall(game, model, "casualty")
    deadly = fall[Fall.markers] if fall else game.get(model, Model.injury)
    if old_falls.since(fall) and game.get(model, Model.casualty):  # it is too late to fall anew
        deadly = min(deadly, skills.current(Scene(game), model, "endurance"))
    returns = said.get(Model.injury, deadly) < deadly
    if returns:
        taking_back.take_back(game, model, "casualty")
    if returns or Model.stun in said:
        _lift_ko(game, model, stun)
    for field, value in values:
        if field == Model.done:
            has_acted.correct(game, model, value)
        else:
            game.set(model, Count(field), value)
    game.mark()
    knockouts.check(game, model)
    if returns:
        knockouts.bereave(game, model)  # a friend may have drawn Willpower from its loss


def _lift_ko(game: Draft, model: str, stun: int) -> None:
    """Take a KO back, if the model would not have had one with this much Stun."""
    if stun < skills.current(Scene(game), model, "willpower"):
        was_ko = game.get(model, Model.ko)
        taking_back.take_back(game, model, "ko")
        if was_ko:
            healing.shed_resisted(game, model)


def put_back(game: Draft, model: str) -> None:
    """A model that should not have left the table is on it again, with one Endurance at least."""
    if game.get(model, Model.casualty):
        taking_back.take_back(game, model, "casualty")
        _stand_on_the_table(game, model)
        knockouts.bereave(game, model)
    else:
        bring_back(game, model)


def bring_back(game: Draft, model: str) -> None:
    """Something that the box does not apply, such as a Resource card, returns the model to play."""
    if healing.returns_fresh(game, model):
        healing.refresh(game, model)
    _stand_on_the_table(game, model)


def _stand_on_the_table(game: Draft, model: str) -> None:
    arrivals.come_back(game, model)
    endurance = skills.current(Scene(game), model, "endurance")
    game.set(model, Model.injury, min(game.get(model, Model.injury), max(0, endurance - 1)))
    game.mark()
    knockouts.check(game, model)


def set_effect(game: Draft, model: str, name: str, value: int, on: int) -> None:
    """Put an effect on a card, or take a mark off it."""
    willpower = skills.current(Scene(game), model, "willpower")
    wearing_off.take_off(game, model, name)
    game.mark()
    if willpower and willpower <= game.get(model, Model.stun):  # the mark may have lowered it
        _lift_ko(game, model, game.get(model, Model.stun))
    if on:
        effects.give(game, model, name, value, "", Event())


def appoint(game: Draft, model: str) -> None:
    """Correct who is Boss. Inspire moves along at the range it had."""
    side = roster.owner(model)
    old = game.text(side, Side.boss)
    inches = bosses.inspire_range(game, old)
    wearing_off.take_off(game, old, bosses.INSPIRE)
    game.mark()
    bosses.crown(game, side, model, inches)
