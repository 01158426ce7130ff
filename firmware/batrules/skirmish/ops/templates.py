"""The templates that a trait places, or a melee weapon where it hits."""

from __future__ import annotations

from batrules.questions import Picks
from batrules.skirmish import aim, attack, roster
from batrules.skirmish.engine.expressions import COVER
from batrules.skirmish.harm import Harm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.draft import Draft
    from batrules.skirmish.engine.cards import Weapon
    from batrules.skirmish.engine.script import Script


def place(
    script: Script, who: str, scope: str, among: list[Any], text: str, weapon: Weapon | None
) -> None:
    """One attack on all that the players pick. With no `weapon`, it is as `roll_at` has it."""
    found = script.those(scope, among)
    if found:
        question = Picks("each", script.side(), script.title(), found, len(found))
        question.about = script.fill(text)
        models = script.draft.ask(question)
        if models:
            script.draft.then("ops.templates.launch", script.me, weapon or _same(script), models)


def launch(game: Draft, actor: str, weapon: Weapon, models: list[str]) -> None:
    """The attack screen comes only if one of them could Dodge, or a rule has a toggle."""
    aimed = [aim.plain_shot(model) for model in models]
    first = [shot.target for shot in aim.shots(game, actor, weapon, 0, aimed) if _has_choices(shot)]
    if first:
        aimed = [aim.plain_shot(m) for m in first + [m for m in models if m not in first]]
        question = aim.Aim(game, actor, [weapon], models)
        question.default = [0, 0, aimed]
        aimed = game.ask(question)[2]
    attack.launch(game, actor, weapon, 0, aimed)


def _has_choices(shot: aim.Shot) -> bool:
    Harm(shot.scene)  # it consults facts of its own
    return bool(shot.defense_limit or [fact for fact in shot.scene.facts if fact[0] != COVER])


def roll_at(script: Script, who: str) -> None:
    """One Strength die, with the damage and the rules of the attack under way."""
    if roster.in_play(script.game, who):
        attack.launch(script.draft, script.me, _same(script), 0, [aim.plain_shot(who)])


def _same(script: Script) -> Weapon:
    injury, stun = script.event["per_hit"]
    return ["Template", injury, stun, 0, 0, script.event.get("rules", [])]
