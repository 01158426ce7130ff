"""What an attack's hits do to the model that takes them."""

from __future__ import annotations

from batrules.questions import Choice
from batrules.skirmish.combat import damage, effects
from batrules.skirmish.combat.damage_plan import Harm
from batrules.skirmish.engine import events, lookup, roster
from batrules.skirmish.engine.compiled import Rule
from batrules.skirmish.engine.state import Effect, Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.draft import Draft


def deal_damage(game: Draft, event: str) -> None:
    """The hits' damage, and then their effects, with one more for a Critical."""
    target, hits = game.text(event, Event.target), game.get(event, Event.hits)
    if game.get(event, Event.cancelled) or not roster.in_play(game, target):
        return
    harm = Harm(events.scene_of(game, event))
    actor = game.text(event, Event.actor)
    landing = harm.landing(hits)
    if game.get(event, Event.critical) and harm.criticals:
        choice = 0
        # Knocked Down comes last, and is no choice against a model that is KO.
        if len(harm.criticals) > 1 and not (harm.was_ko and len(harm.criticals) == 2):
            options = [(n, lookup.title(*effect), "") for n, effect in enumerate(harm.criticals)]
            side = roster.side_of(game, actor)
            game.show(*game.items(event, Event.rows))
            choice = game.ask(Choice("critical", side, "Critical: pick one", options))
        landing.append(harm.criticals[choice])
    injury, stun, fatal = harm.dealt(hits, landing, bool(game.get(event, Event.strength_missed)))
    game.set(event, Event.fatal, fatal)
    damage.deal(game, event, injury, stun)
    lasting = [
        Effect(name, value)
        for name, value in landing
        if Rule.harm not in lookup.rule(game, name, actor)
    ]
    if game.get(event, Event.together):
        game.set(event, Event.landing, lasting)
    else:
        bring(game, event, lasting)


def bring(game: Draft, event: str, lasting: Sequence[Effect]) -> None:
    """Queue the effects that come with the hits."""
    target, actor = game.text(event, Event.target), game.text(event, Event.actor)
    hits = game.get(event, Event.hits)
    for effect in lasting:
        game.then(effects.land, target, effect[Effect.name], effect[Effect.value], "", actor, hits)
