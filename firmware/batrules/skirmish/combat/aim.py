"""From what the players say of an attack to its plan.

They give an `Order`, which has a `ShotOrder` for each target. Each of those becomes a `Shot`.
"""

from __future__ import annotations

from batrules.questions import Question
from batrules.shapes import Count, cast
from batrules.skirmish.combat.attack_plan import AttackPlan
from batrules.skirmish.engine import effort_limit, lookup, marks, roster, rulebooks, skills
from batrules.skirmish.engine.affects import ATTACK, GEAR
from batrules.skirmish.engine.compiled import IMPACT, MELEE, Weapon, WeaponRule
from batrules.skirmish.engine.expressions import CONTACT, COVER, MOST_IN_CONTACT, MOVED, evaluate
from batrules.skirmish.engine.scene import Scene, blame, listed, total
from batrules.skirmish.engine.state import (
    Adjustment,
    Damage,
    Event,
    Fact,
    LastAttack,
    Model,
    Order,
    ShotOrder,
    Usage,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.game import Game
    from batrules.questions import Reminder
    from batrules.skirmish.engine.compiled import Modifier

ATTACK_MARKERS = "Attack markers"
BEYOND_RANGE = "Beyond range"
BLIND = "Firing blind"
_NO_STRENGTH_DIE = ("strength_dice", -9)
# The stats that the players may change by hand.
ADJUSTABLE = (
    "attack_dice",
    "attack_roll",
    "strength_dice",
    "strength_roll",
    "defense",
    "defense_dice",
    "defense_roll",
)


def plain_shot(target: str) -> ShotOrder:
    """With no Effort, and nothing said or split off."""
    return ShotOrder(target, 0, [], [], 0, 0)


def weapons(game: Game, model: str) -> list[Weapon]:
    """The card's, then those from rules. Bare hands come last, unless a rule improves them."""
    found: list[Weapon] = listed(Scene(game).modifiers(model, GEAR, ("weapon",)), "weapon")
    if not any(lookup.UNARMED in weapon[Weapon.name] for weapon in found):
        found.append(Weapon(lookup.UNARMED, injury=0, stun=1, rof=MELEE, ammo=0, rules=[]))
    return lookup.printed_weapons(game, model) + found


def armed(game: Game, actor: str, weapon: Weapon, target: str, facts: Sequence[Fact] = ()) -> Scene:
    """The scene of a blow with this weapon, with the rules that it gains and loses for it."""
    event = Event(actor=actor, target=target, attack=1, facts=list(facts))
    if weapon[Weapon.rof] != IMPACT:
        event[Event.melee if weapon[Weapon.rof] == MELEE else Event.ranged] = 1
    event[Event.unarmed] = int(lookup.UNARMED in weapon[Weapon.name])
    event[Event.weapon] = weapon[Weapon.name]
    event[Event.per_hit] = Damage(weapon[Weapon.injury], weapon[Weapon.stun])
    event[Event.rules] = weapon[Weapon.rules]
    scene = Scene(game, event)
    added: list[WeaponRule] = listed(scene.modifiers(actor, GEAR, ("adds",)), "adds")
    lost = scene.without(actor)
    event[Event.rules] = [
        rule for rule in weapon[Weapon.rules] + added if rule[WeaponRule.name] not in lost
    ]
    scene.forget()
    return scene


class Shot:
    """The attack on one target: its `plan`, and what the attack screen shows and offers.

    `efforts` are the attacker's and the target's, cut down to `attack_limit` and `defense_limit`.
    `own` are the modifiers that apply to the attacker, and `of_the_weapon` the facts that decide
    which rules the weapon has.
    """

    aimed = 0  # the attack's aimed dice, once any shot has had them. Only the first shot counts

    def __init__(
        self,
        game: Game,
        actor: str,
        weapon: Weapon,
        order: ShotOrder,
        attack_effort: int,
        targets: int,
        first: Shot | None = None,
    ) -> None:
        """The first shot has no `first`, and the dice in its `order` are all that it gives up."""
        target = self.target = order[ShotOrder.target]
        scene = self.scene = armed(game, actor, weapon, target, order[ShotOrder.facts])
        self.of_the_weapon = list(scene.facts)
        scene.event[Event.targets], scene.event[Event.efforts] = targets, attack_effort
        scene.event[Event.target_efforts] = order[ShotOrder.effort]
        if first:
            scene.event[Event.further] = 1
        ranged = weapon[Weapon.rof] != MELEE
        found = self._cover(actor) if ranged else []
        self.own = scene.modifiers(actor, ATTACK)
        found += self.own + (scene.modifiers(target, ATTACK) if target != actor else [])
        self.template = ranged and total(found, "template") + (weapon[Weapon.rof] <= 0) > 0
        self.tips: list[Reminder] = listed(found, "tip")
        payers = [cast("str", who) for _, stat, who in found if stat == "stand_in"] + [target]
        found = [(source, stat, n) for source, stat, n in found if stat not in ("tip", "stand_in")]

        # `allowance` is called from here, not from a method, as this is where the stack is deepest.
        toll, spare = total(found, "effort_first"), 0
        if not first and (toll or not ranged):
            spare, _, _ = effort_limit.allowance(scene, actor)
            spare -= toll
        self.refusal = blame(found, "effort_first") if spare < 0 else self._why_not(weapon, found)
        self.attack_limit, self.defense_limit = 0 if ranged else max(0, spare), 0
        if ranged:
            self._range_and_light(found)
        if not ranged or (total(found, "dodging") and not total(found, "no_dodging")):
            self.defense_limit, _, _ = effort_limit.allowance(scene, payers[0])
            if self.template:  # once its Strength dice are lost, it has nothing more to lose
                left = AttackPlan(True, 0, 0, 0, found).strength_dice
                self.defense_limit = min(self.defense_limit, left)
        attack_effort = min(attack_effort, self.attack_limit)
        defense_effort = min(order[ShotOrder.effort], self.defense_limit)
        self.efforts = attack_effort, defense_effort

        if ranged:
            found += skills.changes(scene, target, "defense")
        else:
            self._melee(actor, found)
        if not total(found, "strength_is"):
            found += skills.changes(scene, actor, "strength")
        found.append(("Effort", "attack_dice", attack_effort))
        found.append(("Dodging" if ranged else "Target's Effort", "attack_dice", -defense_effort))
        if weapon[Weapon.rof] == IMPACT:  # only a shot loses its Strength die as an attack die
            found = [(source, stat, n) for source, stat, n in found if stat != "attack_dice"]
        for adjustment in order[ShotOrder.adjustments]:
            found.append(("Players", adjustment[Adjustment.stat], adjustment[Adjustment.amount]))

        base = 0  # a template has no attack dice of its own, and so none to split
        if not self.template:
            base = weapon[Weapon.rof] if ranged else lookup.printed(game, actor, "attacks")
            dice, strength = order[ShotOrder.attack_dice], order[ShotOrder.strength_dice]
            if first:
                found = _without_dice_of(first, found)
                pool = base if ranged else max(1, base + total(found, "attacks"))
                dice, strength = dice - pool, strength - 1
            else:
                dice, strength = -dice, -strength
            found += [("Split", "share", dice), ("Split", "strength_dice", strength)]
        unused = "aimed_dice" if first and first.aimed else ""
        defense = lookup.printed(game, target, "defense")
        if total(found, "defense_as_strength"):
            defense = skills.current(scene, actor, "strength")
        self.plan = AttackPlan(
            ranged,
            base,
            lookup.printed(game, actor, "strength"),
            defense,
            [(source, stat, n) for source, stat, n in found if n and stat != unused],
        )
        (first or self).aimed += self.plan.aimed

    def _why_not(self, weapon: Weapon, found: list[Modifier]) -> str:
        game, actor = self.scene.game, self.scene.event[Event.actor]
        left = weapon[Weapon.ammo] - game.get(actor, Count(lookup.FIRED + weapon[Weapon.name]))
        if 0 < left <= total(found, "ammo_cost"):
            return blame(found, "ammo_cost")
        if self.target == actor and not self.template:
            return "Not itself"
        return blame(found, "no_attack")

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
        if not (total(found, "steady") or total(found, "braced")):
            found.append((MOVED, "attack_dice", -2 * evaluate(scene, "moved")))
        said = BEYOND_RANGE in [fact[Fact.text] for fact in scene.event[Event.facts]]
        if (total(found, "range") or said) and not total(found, "any_range"):
            found.append((BEYOND_RANGE, "attack_dice", -scene.fact(BEYOND_RANGE, 0)))
        if not total(found, "sees_at_night"):
            lost = total(found, "blind_dice") or 2
            found.append((BLIND, "attack_dice", -lost * scene.fact(BLIND, 0)))


def _without_dice_of(first: Shot, found: list[Modifier]) -> list[Modifier]:
    """The dice that the attacker itself gains or loses count once, for the first target."""
    kept = []
    for modifier in found:
        source, stat, _ = modifier
        counted = stat in ("attack_dice", "strength_dice") and modifier in first.own
        if not counted and source not in (MOVED, ATTACK_MARKERS):
            kept.append(modifier)
    return kept


def shots(
    game: Game, actor: str, weapon: Weapon, attack_effort: int, aimed: list[ShotOrder]
) -> list[Shot]:
    """The first target has the attacker's Effort, and whatever dice the others leave it."""
    order, others = aimed[0].copy(), aimed[1:]
    order[ShotOrder.attack_dice] = sum([other[ShotOrder.attack_dice] for other in others])
    order[ShotOrder.strength_dice] = sum([other[ShotOrder.strength_dice] for other in others])
    first = Shot(game, actor, weapon, order, attack_effort, len(aimed))
    if others and not first.template:
        if not rulebooks.of(game).splits_attacks:
            first.refusal = "An attack has one target"
        elif not _can_spare(first, order[ShotOrder.attack_dice], order[ShotOrder.strength_dice]):
            first.refusal = "More dice split off than it has"
    found = [first] + [Shot(game, actor, weapon, other, 0, len(aimed), first) for other in others]
    if others and not first.template:
        _share_armour(found)
    return found


def _share_armour(split: list[Shot]) -> None:
    """Armour that allows no Strength die takes it from all the targets of a split attack."""
    for armour in [m for shot in split for m in shot.plan.modifiers if m[1:] == _NO_STRENGTH_DIE]:
        for shot in split:
            if armour not in shot.plan.modifiers:
                ranged, dice, strength, defense = shot.plan.numbers
                modifiers = list(shot.plan.modifiers) + [armour]
                shot.plan = AttackPlan(bool(ranged), dice, strength, defense, modifiers)


def _can_spare(first: Shot, attack_dice: int, strength_dice: int) -> bool:
    """What can be split is the pool before the first target's own rules take from it."""
    gains = []
    for modifier in first.plan.modifiers:
        source, _, amount = modifier
        if amount > 0 or modifier in first.own or source == MOVED:
            gains.append(modifier)
    ranged, dice, strength, defense = first.plan.numbers
    whole = AttackPlan(bool(ranged), dice, strength, defense, gains)
    return attack_dice <= whole.attack_dice and strength_dice <= whole.strength_dice


class Aim(Question[Order]):
    """Asks for an order. `shots` works out any order that the players are thinking of.

    The default repeats the model's last weapon and target, where it still can.
    """

    def __init__(self, game: Game, actor: str, choices: list[Weapon], targets: list[str]) -> None:
        super().__init__("aim", roster.side_of(game, actor), roster.name(game, actor) + " attacks")
        self._game = game
        self.actor = actor
        self.weapons = choices
        self.targets = targets
        # Whoever it is aimed at, a template may cover any model, its firer too.
        self.covered = targets + [
            m for m in roster.everyone(game) if m not in targets and roster.in_play(game, m)
        ]
        last = game.get(actor, Model.last_attack) or LastAttack("", "")
        usable = [n for n, weapon in enumerate(choices) if not self.why_not(weapon)] or [0]
        again = [n for n in usable if choices[n][Weapon.name] == last[LastAttack.weapon]]
        foes = [model for model in targets if roster.side_of(game, model) != self.side]
        target = last[LastAttack.target]
        if target not in foes:
            target = (foes or targets)[0]
        self.default = Order((again or usable)[0], 0, [plain_shot(target)])

    def why_not(self, weapon: Weapon) -> str:
        game, name = self._game, weapon[Weapon.name]
        if 0 < weapon[Weapon.ammo] <= game.get(self.actor, Count(lookup.FIRED + name)):
            return "No ammunition"
        if Usage(name, 0, "game", "") in game.items(self.actor, Model.used):
            return "Used up"
        return "Not again so soon" if marks.times_used(game, self.actor, name) else ""

    def shots(self, order: Order) -> list[Shot]:
        weapon = self.weapons[order[Order.weapon]]
        found = shots(self._game, self.actor, weapon, order[Order.effort], order[Order.shots])
        for shot in found:
            if not (shot.template or shot.refusal or shot.target in self.targets):
                shot.refusal = "Not that target"
        return found

    def accepts(self, value: object) -> bool:
        """A laptop can send any JSON, so reading it as an order may fail at any point."""
        order, slots = cast("Order", value), len(plain_shot(""))
        try:
            numbers, aimed = [order[Order.weapon], order[Order.effort]], order[Order.shots]
            for shot in aimed:
                target = shot[ShotOrder.target]
                further = shot is not aimed[0] or target == self.actor
                known = target in (self.covered if further else self.targets)
                if not known or len(shot) != slots:
                    return False
                numbers += [shot[ShotOrder.attack_dice], shot[ShotOrder.strength_dice]]
                numbers.append(shot[ShotOrder.effort])
                numbers += [fact[Fact.value] for fact in shot[ShotOrder.facts]]
                for adjustment in shot[ShotOrder.adjustments]:
                    if adjustment[Adjustment.stat] not in ADJUSTABLE:
                        return False
                    numbers.append(abs(adjustment[Adjustment.amount]))
            distinct = 0 < len({shot[ShotOrder.target] for shot in aimed}) == len(aimed)
            sane = all(type(n) is int and 0 <= n <= 20 for n in numbers)
            whole = len(order) == len(self.default)
            return distinct and sane and whole and order[Order.weapon] < len(self.weapons)
        except (TypeError, LookupError):
            return False
