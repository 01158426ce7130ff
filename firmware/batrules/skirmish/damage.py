"""Taking damage and shedding it, and what follows: KO, Casualty and a new Boss."""

from __future__ import annotations

from batrules.questions import Choice
from batrules.skirmish import condition, roster, rulebooks, skills
from batrules.skirmish.engine import cards, events, marks
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.harm import KNOCKED_DOWN, Harm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.draft import Draft
    from batrules.questions import Option

INSPIRE = "Inspire"
BOSS_INSPIRES = 8  # inches
HEIR_INSPIRES = 4


def from_attack(game: Draft, event: str) -> None:
    target, hits = game.get(event, "target"), game.get(event, "hits")
    if game.get(event, "cancelled") or not roster.in_play(game, target):
        return
    harm = Harm(events.scene_of(game, event))
    actor = game.get(event, "actor")
    effects = harm.landing(hits)
    if game.get(event, "critical") and harm.criticals:
        choice = 0
        # Knocked Down comes last, and is no choice against a model that is KO.
        if len(harm.criticals) > 1 and not (harm.was_ko and len(harm.criticals) == 2):
            options = [(n, cards.title(*effect), "") for n, effect in enumerate(harm.criticals)]
            side = roster.side_of(game, actor)
            game.show(*game.items(event, "rows"))
            choice = game.ask(Choice("critical", side, "Critical: pick one", options))
        effects.append(harm.criticals[choice])
    injury, stun, fatal = harm.dealt(hits, effects, game.get(event, "strength_missed"))
    game.set(event, "fatal", fatal)
    _deal(game, event, injury, stun)
    for name, value in effects:
        if "harm" not in cards.rule(game, name, actor):
            game.then("effects.land", target, name, value, "", actor, hits)


def inflict(game: Draft, model: str, injury: int, stun: int, cause: dict[str, Any]) -> None:
    """Damage that is no attack. `cause` may hold the `actor`, and `rules` as of a weapon."""
    if roster.in_play(game, model):
        cause["target"] = model
        event = events.start(game, cause)
        _deal(game, event, *Harm(events.scene_of(game, event)).converted(injury, stun))
        events.finish(game, event)


def _deal(game: Draft, event: str, injury: int, stun: int) -> None:
    _set_amount(game, event, injury, stun)
    if injury or stun:
        events.window(game, event, "damage")
    game.then("damage.reduce", event)


def _set_amount(game: Draft, event: str, injury: int, stun: int) -> None:
    game.set(event, "injury", injury)
    game.set(event, "stun", stun)
    name = roster.name(game, game.get(event, "target"))
    game.set(event, "summary", "%s takes %s" % (name, describe(injury, stun)))


def describe(injury: int, stun: int) -> str:
    parts = ["%d %s" % (n, kind) for n, kind in ((injury, "Injury"), (stun, "Stun")) if n]
    return ", ".join(parts) or "no damage"


def mixes(injury: int, stun: int, count: int) -> list[Option]:
    """The ways to pick `count` of these markers. Each is its Injury, and the most comes first."""
    injuries = range(min(count, injury), max(0, count - stun) - 1, -1)
    return [(n, describe(n, count - n), "") for n in injuries]


def reduce(game: Draft, event: str) -> None:
    injury, stun = game.get(event, "injury"), game.get(event, "stun")
    if injury or stun:
        injury, stun, soaked = Harm(events.scene_of(game, event)).reduced(injury, stun)
        game.add(game.get(event, "target"), "soaked", soaked)
        _set_amount(game, event, injury, stun)
        if injury or stun:
            events.window(game, event, "wound")
        game.then("damage.take", event)
    elif game.get(event, "fatal"):
        game.then("damage.settle", event)


def take(game: Draft, event: str) -> None:
    model = game.get(event, "target")
    injury, stun = game.get(event, "injury"), game.get(event, "stun")
    _set_amount(game, event, injury, stun)
    game.note(game.get(event, "summary"))
    on_card = Harm(events.scene_of(game, event)).after(injury, stun)
    game.set(model, "injury", on_card[0])
    game.set(model, "stun", on_card[1])
    if injury or stun:
        events.window(game, event, "damaged")
    game.then("damage.settle", event)


def check(game: Draft, model: str) -> None:
    """See whether the markers on a card still leave the model standing."""
    event = events.start(game, {"target": model})
    game.then("damage.settle", event)
    events.finish(game, event)


def remove(game: Draft, model: str, actor: str = "") -> None:
    """Make the model a Casualty outright."""
    event = events.start(game, {"target": model, "actor": actor, "fatal": 1})
    game.then("damage.settle", event)
    events.finish(game, event)


def settle(game: Draft, event: str) -> None:
    model = game.get(event, "target")
    harm = Harm(events.scene_of(game, event))
    fate = "casualty" if game.get(event, "fatal") else harm.fate(harm.injury, harm.stun)
    if fate and not (game.get(model, fate) or game.get(model, "casualty")):
        game.set(event, "fatal", 0)
        game.set(event, "how", fate)
        events.window(game, event, "dropping")
        game.then("damage.drop", event)


def drop(game: Draft, event: str) -> None:
    model, how = game.get(event, "target"), game.get(event, "how")
    if game.get(event, "cancelled"):
        game.set(event, "cancelled", 0)
        if how == "casualty":  # spared that, it may still be knocked out
            game.then("damage.spared", event)
        return
    if game.get(model, "casualty"):
        return
    game.note("%s is %s" % (roster.name(game, model), "KO" if how == "ko" else "a Casualty"))
    condition.drop(game, model, how)
    events.window(game, event, "ko" if how == "ko" else "removed")
    if how == "casualty":
        game.then("damage.bury", model)
    kept = [mark for mark in game.items(model, "marks") if mark[marks.RULE] != KNOCKED_DOWN]
    game.set(model, "marks", kept)
    game.then("damage.bereave", model)


def bereave(game: Draft, model: str) -> None:
    """Friends may have drawn Willpower from a model that is now down or gone."""
    for friend in roster.standing(game, roster.side_of(game, model)):
        marks.recheck(game, friend)


def spared(game: Draft, event: str) -> None:
    harm = Harm(events.scene_of(game, event))
    if harm.fate(0, harm.stun) and not harm.was_ko:
        game.set(event, "how", "ko")
        events.window(game, event, "dropping")
        game.then("damage.drop", event)


def bury(game: Draft, model: str) -> None:
    """A Casualty's marks go, and its crew may need a Boss."""
    if not game.get(model, "casualty"):
        return
    kept = [mark for mark in game.items(model, "marks") if mark[marks.UNTIL] == "game"]
    game.set(model, "marks", kept)
    side = roster.owner(model)
    if game.get(side, "boss") == model:
        scene = Scene(game)
        heirs = [heir for heir in roster.models(game, side) if roster.in_play(game, heir)]
        heirs = [heir for heir in heirs if not scene.modifiers(heir, cards.TURN, ("never_boss",))]
        options = [(heir, roster.name(game, heir), "") for heir in heirs] + [("", "No one", "")]
        crown(game, side, game.ask(Choice("boss", side, "The new Boss", options)) if heirs else "")


def crown(game: Draft, side: str, model: str, inches: int = HEIR_INSPIRES) -> None:
    game.set(side, "boss", model)
    if model:
        marks.put(game, model, INSPIRE, inches, "game", "")


def appoint(game: Draft, model: str) -> None:
    """The players correct who is Boss. Inspire moves along at the range it had."""
    old, inches = game.get(model[0], "boss"), HEIR_INSPIRES
    for mark in game.items(old or "", "marks"):
        if mark[marks.RULE] == INSPIRE:
            inches = mark[marks.VALUE]
            marks.take_off(game, old, INSPIRE)
    game.mark()
    crown(game, model[0], model, inches)


def heal(game: Draft, model: str, injury: int, stun: int) -> None:
    injury, stun = min(injury, game.get(model, "injury")), min(stun, game.get(model, "stun"))
    if injury or stun:
        game.add(model, "injury", -injury)
        game.add(model, "stun", -stun)
        game.note("%s heals %s" % (roster.name(game, model), describe(injury, stun)))
        _come_round(game, model)


def correct(game: Draft, model: str, values: list[tuple[str, int]]) -> None:
    """Set what is on a model's card. KO, Casualty and recovery follow as usual."""
    for field, value in values:
        game.set(model, field, value)
    game.mark()
    _come_round(game, model)
    check(game, model)


def restore(game: Draft, model: str) -> None:
    """Put a model back on the table, at worst one Injury short of leaving it again."""
    if returns_fresh(game, model):
        refresh(game, model)
    condition.come_back(game, model)
    endurance = skills.current(Scene(game), model, "endurance")
    correct(game, model, [("injury", min(game.get(model, "injury"), endurance - 1))])


def returns_fresh(game: Draft, model: str) -> bool:
    return bool(game.get(model, "casualty") and rulebooks.of(game).fresh_return)


def refresh(game: Draft, model: str) -> None:
    """Take all damage and effects off the model's card. The traits that it has gained stay."""
    for field in ("injury", "stun", "ko"):
        game.set(model, field, 0)
    kept = []
    for mark in game.items(model, "marks"):
        if "until" not in cards.rule(game, mark[marks.RULE], mark[marks.SOURCE] or model):
            kept.append(mark)
    game.set(model, "marks", kept)


def _come_round(game: Draft, model: str) -> None:
    if not game.get(model, "ko"):
        return
    if game.get(model, "stun") < skills.current(Scene(game), model, "willpower"):
        condition.wake(game, model)
        game.note(roster.name(game, model) + " recovers")
        if not Harm(Scene(game, {"target": model})).resists(KNOCKED_DOWN):
            game.then("effects.land", model, KNOCKED_DOWN, 0, "", "", 0)
