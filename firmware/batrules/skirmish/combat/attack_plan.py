"""One attack against one target, as numbers. Play, "Why?" and the odds all read this plan."""

from __future__ import annotations

from batrules.dice import row
from batrules.shapes import cast
from batrules.skirmish.engine.state import StoredPlan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.skirmish.engine.compiled import Modifier

AIMED_ON = 2  # what an aimed die needs
_SIX = 7  # a number to reach that only the rule of 6 does


def succeeds(face: int, need: int) -> bool:
    """The rule of 1 and 6. A card drawn in place of a die can pass 6, and counts as one."""
    return face >= 6 or (face != 1 and face >= need)


class AttackPlan:
    """`dice` is the attacker's Attacks skill, or a ranged weapon's rate of fire.

    A ranged attack with none is a template: it rolls a Strength die, or an attack die if that is
    lost. docs/vocabulary.md lists what a modifier can change.
    """

    def __init__(
        self, ranged: bool, dice: int, strength: int, defense: int, modifiers: Sequence[Modifier]
    ) -> None:
        self.ranged = ranged
        self.numbers = int(ranged), dice, strength, defense  # before any modifier
        self.modifiers = modifiers
        sums: dict[str, int] = {}
        lost = critical = 0
        for _, stat, amount in modifiers:
            if stat == "critical":
                critical = max(critical, amount)
            elif stat == "reach":
                sums[stat] = max(sums.get(stat, 0), amount)
            elif stat == "strength_is":
                strength = amount
            elif stat == "attack_dice" and amount < 0:
                lost -= amount
            else:
                sums[stat] = sums.get(stat, 0) + amount
        self._sums, total = sums, self.total
        sums["reach"] = total("reach") + total("more_reach")

        defense = max(1, defense + (0 if total("defense_as_strength") else total("defense")))
        attacks = max(1, dice + total("attacks"))
        strength = max(1, strength - total("strength"))
        strength -= total("strength_roll")
        self.hit_on = _SIX if total("attack_needs_six") else defense - total("attack_roll")
        self.strength_on = total("strength_always") or (
            _SIX if total("strength_needs_six") else strength
        )
        self.block_on = _SIX if total("defense_needs_six") else attacks - total("defense_roll")
        self.critical_on = 6 if total("critical_needs_six") else 6 - critical

        pool = max(0, (dice if ranged else attacks) + total("attack_dice") + total("share"))
        self.strength_dice = max(0, 1 + total("strength_dice"))
        # At range, a lost die is a Strength die while there is one.
        exposed = max(0, lost - pool) if total("strength_last") else lost
        from_strength = min(exposed, self.strength_dice) if ranged else 0
        self.strength_dice -= from_strength
        pool += from_strength + min(from_strength, total("strength_to_attack"))
        self.attack_dice = max(0, pool - lost)
        if ranged and not dice:
            self.attack_dice = 0 if self.strength_dice else 1
        self.wearied = min(self.strength_dice, total("weary"))  # rolled as attack dice instead
        self.strength_dice -= self.wearied
        self.attack_dice += self.wearied
        per_hit = 2 if total("double_blocks") else 1
        self._blocking = (  # looked up once, as the odds call `settle` for every outcome
            total("combo"),
            per_hit,
            total("sustained_blocks"),
            total("strength_blockable"),
        )
        # The first so many attack dice hit on 2+, and are never rerolled.
        self.aimed = min(self.attack_dice, total("aimed_dice"))
        undefended = ranged or total("no_defense")
        self.defense_dice = 0 if undefended else max(0, defense + total("defense_dice"))

    def total(self, stat: str) -> int:
        return self._sums.get(stat, 0)

    def stored(self) -> StoredPlan:
        """For `from_stored`. Each modifier becomes a list, which is how a journal gives it back."""
        ranged, dice, strength, defense = self.numbers
        modifiers = cast("list[Modifier]", [list(entry) for entry in self.modifiers])
        return StoredPlan(ranged, dice, strength, defense, modifiers)

    def kinds(self) -> list[str]:
        """The dice, in the order that `Outcome` reads their faces."""
        return (
            ["attack"] * self.attack_dice
            + ["strength"] * self.strength_dice
            + ["defense"] * self.defense_dice
        )

    def rerolls(self, faces: Sequence[int], spent: int = 0) -> list[int]:
        """The places of the dice that rules roll again: misses where allowed, hits where forced.

        Other targets of the attack have `spent` so many rerolls of missed attack dice.
        """
        left = {
            kind: self.total("reroll_" + kind) for kind in ("attack", "strength", "defense", "hits")
        }
        needs = {"attack": self.hit_on, "strength": self.strength_on, "defense": self.block_on}
        left["attack"] -= spent
        left["hits"] += self.total("reroll_any_hits")
        scored = [
            face for face in faces[self.aimed : self.attack_dice] if succeeds(face, self.hit_on)
        ]
        left["strength hits"] = self.strength_hits_rerolled(len(scored))
        places = []
        for place, kind in enumerate(self.kinds()):
            if succeeds(faces[place], needs[kind]):
                kind = "hits" if kind == "attack" else "strength hits" if kind == "strength" else ""
            if left.get(kind, 0) > 0 and place >= self.aimed:
                left[kind] -= 1
                places.append(place)
        return places

    def strength_hits_rerolled(self, scored: int) -> int:
        """How many at most, when so many attack dice have hit. Those are rerolled first."""
        if self.total("sure_critical"):  # it was never rolled, so it is not rolled again
            return 0
        if self.total("reroll_strength_hits"):
            return self.strength_dice
        any_hits = self.total("reroll_any_hits")
        if not any_hits:
            return 0
        left_over = any_hits - max(0, scored - self.total("reroll_hits"))
        return max(0, min(left_over, self.strength_dice))

    def settle(self, scored: int, strong: int, criticals: int, blocks: int) -> tuple[int, int, int]:
        """From successes to hits, hits blocked, and how many of the hitting `criticals` stand."""
        combo, per_hit, sustained, blockable = self._blocking
        if combo:
            scored += (scored + strong) // 2
        cancels = blocks // per_hit + (blocks // 2 if sustained else 0)
        blocked = min(cancels, scored + strong if blockable else scored)
        return (
            scored + strong - blocked,
            blocked,
            max(0, criticals - blocked) if blockable else criticals,
        )


def from_stored(plan: StoredPlan) -> AttackPlan:
    return AttackPlan(
        bool(plan[StoredPlan.ranged]),
        plan[StoredPlan.dice],
        plan[StoredPlan.strength],
        plan[StoredPlan.defense],
        plan[StoredPlan.modifiers],
    )


class Outcome:
    """What a plan's dice come to. `hits` are those not blocked, Strength dice included."""

    def __init__(self, plan: AttackPlan, faces: Sequence[int]) -> None:
        split = plan.attack_dice + plan.strength_dice
        attack, strength = faces[: plan.attack_dice], faces[plan.attack_dice : split]
        scored = [
            succeeds(face, AIMED_ON if n < plan.aimed else plan.hit_on)
            for n, face in enumerate(attack)
        ]
        strong = [succeeds(face, plan.strength_on) for face in strength]
        blocks = [succeeds(face, plan.block_on) for face in faces[split:]]
        criticals = [hit for face, hit in zip(strength, strong) if face >= plan.critical_on]
        counts = sum(scored), sum(strong), sum(criticals), sum(blocks)
        self.hits, self.blocked, standing = plan.settle(*counts)
        self.critical = bool(standing) or not all(criticals)  # the face counts, even on a miss
        self.strength_missed = not all(strong)
        self.rows = [
            row("attack", attack, scored),
            row("strength", strength, strong),
            row("defense", faces[split:], blocks),
        ]

    def summary(self) -> str:
        text = "%d hit%s" % (self.hits, "" if self.hits == 1 else "s")
        if self.critical:
            text += ", Critical"
        return text + (", %d blocked" % self.blocked if self.blocked else "")
