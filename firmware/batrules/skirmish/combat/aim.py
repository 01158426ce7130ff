"""From what the players say of an attack to its plan, a shot for each target.

An order is [weapon, Effort, shots], the weapon by its place in the list. A shot is
[target, its Effort, facts, adjustments, attack dice, Strength die]: facts are [text, value],
adjustments [stat, amount], and the last two the dice split off to it from the first target.
"""

from __future__ import annotations

from batrules.questions import Question
from batrules.skirmish.combat.attack_plan import AttackPlan
from batrules.skirmish.engine import effort_limit, lookup, marks, roster, rulebooks, skills
from batrules.skirmish.engine.affects import ATTACK, GEAR
from batrules.skirmish.engine.compiled import IMPACT, MELEE, Weapon
from batrules.skirmish.engine.expressions import CONTACT, COVER, MOST_IN_CONTACT, MOVED, evaluate
from batrules.skirmish.engine.scene import Scene, blame, listed, total
from batrules.skirmish.engine.state import Event, Model

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from batrules.game import Game
    from batrules.skirmish.engine.compiled import Modifier, Weapon

TARGET, EFFORT, FACTS, ADJUSTMENTS, DICE, STRENGTH = range(6)  # of a shot in an order
ATTACK_MARKERS = "Attack markers"
BEYOND_RANGE = "Beyond range"
BLIND = "Firing blind"
ADJUSTABLE = (
    "attack_dice",
    "attack_roll",
    "strength_dice",
    "strength_roll",
    "defense",
    "defense_dice",
    "defense_roll",
)


def plain_shot(target: str) -> list[Any]:
    """A shot of an order, with no Effort and nothing said or split off."""
    return [target, 0, [], [], 0, 0]


def weapons(game: Game, model: str) -> list[Weapon]:
    """The card's, then those from rules. Bare hands come last, unless a rule improves them."""
    found = listed(Scene(game).modifiers(model, GEAR, ("weapon",)), "weapon")
    if not any(lookup.UNARMED in weapon[Weapon.name] for weapon in found):
        found.append([lookup.UNARMED, 0, 1, MELEE, 0, []])
    return lookup.printed_weapons(game, model) + found


def armed(game: Game, actor: str, weapon: Weapon, target: str, facts: Sequence[Any] = ()) -> Scene:
    """The scene of a blow with this weapon, with the rules that it gains and loses for it."""
    event: dict[str, Any] = Event(actor=actor, target=target, attack=1, facts=list(facts))
    if weapon[Weapon.rof] != IMPACT:
        event["melee" if weapon[Weapon.rof] == MELEE else "ranged"] = 1
    event[Event.unarmed] = int(lookup.UNARMED in weapon[Weapon.name])
    event[Event.weapon], event[Event.per_hit] = (
        weapon[Weapon.name],
        [weapon[Weapon.injury], weapon[Weapon.stun]],
    )
    event[Event.rules] = weapon[Weapon.rules]
    scene = Scene(game, event)
    added = listed(scene.modifiers(actor, GEAR, ("adds",)), "adds")
    lost = scene.without(actor)
    event[Event.rules] = [rule for rule in weapon[Weapon.rules] + added if rule[0] not in lost]
    scene.forget()
    return scene


class Shot:
    """The attack on one target: its `plan`, and what the attack screen shows and offers."""

    aimed = 0  # of the first: whether any shot has had the attack's aimed dice

    def __init__(
        self,
        game: Game,
        actor: str,
        weapon: Weapon,
        order: list[Any],
        targets: int,
        first: Shot | None = None,
    ) -> None:
        """`order` is a shot of an order, with the attacker's Effort after it."""
        self.target, defense_effort, facts, adjustments, dice, strength, attack_effort = order
        scene = self.scene = armed(game, actor, weapon, self.target, facts)
        scene.event[Event.targets], scene.event[Event.efforts] = targets, attack_effort
        target, ranged = self.target, weapon[Weapon.rof] != MELEE
        found = self._cover(actor) if ranged else []
        self.own = scene.modifiers(actor, ATTACK)
        found += self.own + (scene.modifiers(target, ATTACK) if target != actor else [])
        self.template = ranged and total(found, "template") + (weapon[Weapon.rof] <= 0) > 0
        self.tips = listed(found, "tip")
        self.refusal = blame(found, "no_attack")
        toll = total(found, "effort_first")
        spare = (
            0 if first or (ranged and not toll) else effort_limit.allowance(scene, actor)[0] - toll
        )
        self.attack_limit = 0 if ranged else max(0, spare)
        left = weapon[Weapon.ammo] - game.get(actor, lookup.FIRED + weapon[Weapon.name])
        if spare < 0:
            self.refusal = blame(found, "effort_first")
        elif 0 < left <= total(found, "ammo_cost"):
            self.refusal = blame(found, "ammo_cost")
        elif target == actor and not self.template:
            self.refusal = "Not itself"
        can_defend = not ranged or (total(found, "dodging") and not total(found, "no_dodging"))
        self.defense_limit = effort_limit.allowance(scene, target)[0] if can_defend else 0
        self.efforts = (
            min(attack_effort, self.attack_limit),
            min(defense_effort, self.defense_limit),
        )
        if ranged:
            self._range_and_light(found)
            found += skills.changes(scene, target, "defense")
        else:
            self._melee(actor, found)
        if not total(found, "strength_is"):
            found += skills.changes(scene, actor, "strength")
        found.append(("Effort", "attack_dice", self.efforts[0]))
        found.append(("Dodging" if ranged else "Target's Effort", "attack_dice", -self.efforts[1]))
        if weapon[Weapon.rof] == IMPACT:  # only a shot loses its Strength die as an attack die
            found = [entry for entry in found if entry[1] != "attack_dice"]
        found += [("Players", stat, amount) for stat, amount in adjustments]
        base = 0  # a template has no attack dice of its own, and so none to split
        if not self.template:
            base = weapon[Weapon.rof] if ranged else lookup.printed(game, actor, "attacks")
            if first:
                found = _without_dice_of(first, found)
                pool = base if ranged else max(1, base + total(found, "attacks"))
                dice, strength = dice - pool, strength - 1
            else:
                dice, strength = -dice, -strength
            found += [("Split", "share", dice), ("Split", "strength_dice", strength)]
        unused = "aimed_dice" if first and first.aimed else ""
        self.plan = AttackPlan(
            ranged,
            base,
            lookup.printed(game, actor, "strength"),
            lookup.printed(game, target, "defense"),
            [entry for entry in found if entry[2] and entry[1] not in ("tip", unused)],
        )
        (first or self).aimed += self.plan.aimed

    def _cover(self, actor: str) -> list[Modifier]:
        """Cover is settled first, because other rules ask whether the target has it."""
        scene, stats = self.scene, ("cover", "no_cover")
        found = scene.modifiers(actor, GEAR, stats) + scene.modifiers(self.target, GEAR, stats)
        if total(found, "no_cover"):
            return []
        found = [(source, "attack_dice", -n) for source, _, n in found]
        found.append((COVER, "attack_dice", -scene.fact(COVER, 0)))
        scene.event[Event.cover] = -total(found, "attack_dice")
        return found

    def _melee(self, actor: str, found: list[Modifier]) -> None:
        scene, game, target = self.scene, self.scene.game, self.target
        found += skills.changes(scene, actor, "attacks")
        found.append((ATTACK_MARKERS, "attack_dice", game.get(actor, Model.attack_markers)))
        found.append(("Defense markers", "defense_dice", game.get(target, Model.defense_markers)))
        if game.get(target, Model.ko):
            found.append(("KO", "no_defense", 1))
        crowd = 1 if total(found, "never_outnumbered") else scene.fact(CONTACT, 1, MOST_IN_CONTACT)
        outnumbered = [("Outnumbered", "defense", 1 - crowd)] if crowd > 1 else None
        found += skills.changes(scene, target, "defense", outnumbered)

    def _range_and_light(self, found: list[Modifier]) -> None:
        scene = self.scene
        if not total(found, "steady"):
            found.append((MOVED, "attack_dice", -2 * evaluate(scene, "moved")))
        said = BEYOND_RANGE in dict(scene.event[Event.facts])
        if (total(found, "range") or said) and not total(found, "any_range"):
            found.append((BEYOND_RANGE, "attack_dice", -scene.fact(BEYOND_RANGE, 0)))
        if not total(found, "sees_at_night"):
            lost = total(found, "blind_dice") or 2
            found.append((BLIND, "attack_dice", -lost * scene.fact(BLIND, 0)))


def _without_dice_of(first: Shot, found: list[Modifier]) -> list[Modifier]:
    """The dice that the attacker itself gains or loses count once, for the first target."""
    once = [entry for entry in first.own if entry[1] in ("attack_dice", "strength_dice")]
    return [e for e in found if e not in once and e[0] not in (MOVED, ATTACK_MARKERS)]


class Aim(Question):
    """Asks for an order. `shots` works out any order that the players are thinking of."""

    def __init__(self, game: Game, actor: str, choices: list[Weapon], targets: list[str]) -> None:
        super().__init__("aim", roster.side_of(game, actor), roster.name(game, actor) + " attacks")
        self._game = game
        self.actor = actor
        self.weapons = choices
        self.targets = targets
        usable = [n for n, weapon in enumerate(choices) if not self.why_not(weapon)] or [0]
        last_weapon, last_target = game.get(actor, Model.last_attack) or ("", "")
        again = [n for n in usable if choices[n][Weapon.name] == last_weapon]
        foes = [model for model in targets if roster.side_of(game, model) != self.side]
        target = last_target if last_target in foes else (foes or targets)[0]
        self.default = [(again or usable)[0], 0, [plain_shot(target)]]

    def why_not(self, weapon: Weapon) -> str:
        game = self._game
        if (
            weapon[Weapon.ammo]
            and game.get(self.actor, lookup.FIRED + weapon[Weapon.name]) >= weapon[Weapon.ammo]
        ):
            return "No ammunition"
        return (
            "Not again so soon" if marks.times_used(game, self.actor, weapon[Weapon.name]) else ""
        )

    def shots(self, order: list[Any]) -> list[Shot]:
        return shots(self._game, self.actor, self.weapons[order[0]], order[1], order[2])

    def accepts(self, value: Any) -> bool:
        try:
            weapon, attack_effort, aimed = value
            numbers = [weapon, attack_effort]
            for target, defense_effort, facts, adjustments, dice, strength in aimed:
                numbers += [defense_effort, dice, strength] + [fact[1] for fact in facts]
                known = target in self.targets or target == self.actor  # under its own template
                if not known or any(a[0] not in ADJUSTABLE for a in adjustments):
                    return False
                numbers += [abs(adjustment[1]) for adjustment in adjustments]
            distinct = 0 < len({shot[TARGET] for shot in aimed}) == len(aimed)
            sane = all(type(n) is int and 0 <= n <= 20 for n in numbers)
            return distinct and sane and weapon < len(self.weapons)
        except (TypeError, ValueError, IndexError):
            return False


def shots(
    game: Game, actor: str, weapon: Weapon, attack_effort: int, aimed: list[Any]
) -> list[Shot]:
    given = [sum([shot[place] for shot in aimed[1:]]) for place in (DICE, STRENGTH)]
    first = Shot(game, actor, weapon, aimed[0][:DICE] + given + [attack_effort], len(aimed))
    if len(aimed) > 1 and not first.template:
        # What can be split is the pool before the first target's own rules take from it.
        ranged, dice, strength, defense = first.plan.numbers
        gains = [
            entry
            for entry in first.plan.modifiers
            if entry[2] > 0 or entry in first.own or entry[0] == MOVED
        ]
        whole = AttackPlan(bool(ranged), dice, strength, defense, gains)
        if given[0] > whole.attack_dice or given[1] > whole.strength_dice:
            first.refusal = "More dice split off than it has"
        if not rulebooks.of(game).splits_attacks:
            first.refusal = "An attack has one target"
    return [first] + [
        Shot(game, actor, weapon, shot + [0], len(aimed), first) for shot in aimed[1:]
    ]
