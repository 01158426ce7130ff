"""An attack on no model: at a Streetlamp, or with a grenade at a point.

It is declared as any other, so the same rules refuse it and it has the same costs. It is never
rolled, so rules that wait for an attack to be performed do not hear of it (FAQ).
"""

from __future__ import annotations

from batrules.formats.records import OVERRIDE
from batrules.questions import Choice
from batrules.skirmish.combat import aim, attack, effort
from batrules.skirmish.engine import effort_limit, lookup, marks, roster, windows
from batrules.skirmish.engine.affects import ATTACK
from batrules.skirmish.engine.compiled import MELEE, Weapon
from batrules.skirmish.engine.scene import Scene, blame, total
from batrules.skirmish.engine.state import Damage, Event, Match, Model

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.game import Game


def streetlamp(game: Draft, model: str) -> None:
    """The box asks what with only if that may cost something."""
    guns, others, refusal = [], False, ""
    for weapon in aim.weapons(game, model):
        reason = why_not(game, model, weapon)
        refusal = reason or refusal
        if not reason and weapon[Weapon.ammo]:
            guns.append(weapon)
        elif not reason:
            others = True
    side = roster.side_of(game, model)
    if not (guns or others):  # as on the attack screen, BACK calls the action off
        question = Choice("weapon", side, "With what?", [("", "Do it anyway", "")])
        question.text = "Refused: " + refusal
        game.ask(question)
        game.mark(OVERRIDE)
    options = [("", "No ammunition spent", "")] * others
    options += [(gun[Weapon.name], gun[Weapon.name], "") for gun in guns]
    name = game.ask(Choice("weapon", side, "With what?", options)) if guns else ""
    game.note("The Streetlamp is removed")
    if name:
        fire(game, model, next(gun for gun in guns if gun[Weapon.name] == name))


def why_not(game: Game, model: str, weapon: Weapon) -> str:
    if not marks.loaded(game, model, [weapon]):
        return "No ammunition"
    scene = _declared(game, model, weapon)
    counted = game.get("game", Match.counting) and game.text("game", Match.active) == model
    if counted and game.text(model, Model.attacked) not in ("", attack.kind_of(weapon)):
        return "One type of attack an activation"
    found = scene.modifiers(model, ATTACK, ("no_attack", "effort_first"))
    toll = total(found, "effort_first")
    if toll and effort_limit.allowed(scene, model) < toll:
        return blame(found, "effort_first")
    return blame(found, "no_attack")


def can_fire(scene: Scene, model: str, rule: str) -> bool:
    """Whether it could use one of its weapons with this rule, on no model."""
    for weapon in lookup.weapons_with(scene.game, model, rule):
        if not why_not(scene.game, model, weapon):
            return True
    return False


def fire(game: Draft, model: str, weapon: Weapon) -> None:
    scene = _declared(game, model, weapon)
    found = scene.modifiers(model, ATTACK, ("ammo_cost", "one_use", "reload", "effort_first"))
    attack.use_up(game, model, weapon, found)
    game.set(model, Model.attacked, attack.kind_of(weapon))
    effort.make(game, model, total(found, "effort_first"), scene)
    windows.announce(game, "declared", scene.event)


def _declared(game: Game, model: str, weapon: Weapon) -> Scene:
    """Not `aim.armed`, which reads rules too deep in the stack for an action's conditions."""
    event = Event(actor=model, attack=1, weapon=weapon[Weapon.name], rules=weapon[Weapon.rules])
    event[Event.melee if weapon[Weapon.rof] == MELEE else Event.ranged] = 1
    event[Event.unarmed] = int(lookup.UNARMED in weapon[Weapon.name])
    event[Event.per_hit] = Damage(weapon[Weapon.injury], weapon[Weapon.stun])
    return Scene(game, event)
