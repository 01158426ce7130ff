"""The attack screen: every choice about an attack, with what it would roll."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows import prompts
from batdevice.flows.questions import show
from batdevice.flows.skirmish import why
from batdevice.flows.skirmish.results import unmuted
from batdevice.table import AHEAD
from batdevice.tasks import Call, Task
from batdevice.ui.screen import Screen, more
from batdevice.ui.text import BODY, DOWN, KNOB, RULED, WIDTH, fit, lit, spread, wrap
from batrules.skirmish.combat.damage_plan import Harm
from batrules.skirmish.engine import lookup, roster
from batrules.skirmish.engine.compiled import Weapon
from batrules.skirmish.engine.expressions import CONTACT
from batrules.skirmish.engine.lookup import FIRED
from batrules.skirmish.odds import chance_to_drop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batdevice.table import Table
    from batrules.skirmish.combat.aim import Aim

    # What it sets, for which shot, its label, its value and how many values it has.
    Row = tuple[int, int, str, int, int]

# The places in a shot of an order, then the rows that belong to no shot.
TARGET, EFFORT, FACTS, ADJUSTMENTS, DICE, STRENGTH, _WEAPON = range(7)
_MOST_SPLIT = 12
_WEAPON_WIDTH = WIDTH - 7


async def order(table: Table, aim: Aim) -> list[Any] | None:
    screen: _Attack = await Call(prepare, table, aim)
    del table.game.memo[AHEAD]
    while True:
        key = await show(table, aim, screen)
        if not key:
            return None
        if key == keys.NEXT:
            await Task(why.why, screen.shots[screen.shot], screen.order[2][screen.shot])
            await Call(screen.plan)
        elif key == keys.ROLL:
            refusal = screen.refusal()
            if not refusal or await Task(prompts.anyway, aim.title, refusal):
                return screen.order


def prepare(table: Table, aim: Aim) -> _Attack:
    begun = table.game.memo.get(AHEAD)
    if not begun or begun[0] is not aim:
        begun = aim, _Attack(table, aim)
        begun[1].plan()
        table.game.memo[AHEAD] = begun
    screen: _Attack = begun[1]
    return screen


class _Attack(Screen):
    """A change shows at once. Its dice follow when the players pause, and then its odds."""

    hints = KNOB + DOWN + "  NEXT why?    ROLL"

    def __init__(self, table: Table, aim: Aim) -> None:
        super().__init__(roster.name(table.game, aim.actor))
        self._table, self._aim = table, aim
        self.order: list[Any] = [aim.default[0], 0, [list(shot) for shot in aim.default[2]]]
        self._cursor = 0
        self._changed_by = ""  # the kind of key whose changes have yet to be planned
        self._rows: list[Row] = [(TARGET, 0, "Target", 0, 0)]
        self.corner = lambda: self._chance

    @property
    def shot(self) -> int:
        """The one whose row the knob is on."""
        number = self._rows[self._cursor][1]
        return number if number < len(self.shots) else 0

    def refusal(self) -> str:
        reason = self._aim.why_not(self._aim.weapons[self.order[0]])
        for shot in self.shots:
            if shot.refusal and not reason:
                if any(modifier[0] == shot.refusal for modifier in shot.plan.modifiers):
                    return "Refused by the rule " + shot.refusal
                reason = shot.refusal
        return reason and "Refused: " + reason

    def plan(self) -> None:
        """Work the order out again, and with it the rows that it calls for."""
        aim, aimed = self._aim, self.order[2]
        self.shots = aim.shots(self.order)
        self.order[1] = self.shots[0].efforts[0]
        rows: list[Row] = []
        for number, shot in enumerate(self.shots):
            aimed[number][EFFORT] = shot.efforts[1]
            rows.append((TARGET, number, "Also" if number else "Target", 0, 0))
            if not number:
                rows.append((_WEAPON, 0, "", self.order[0], len(aim.weapons)))
            elif not shot.template:
                rows.append((DICE, number, " Attack dice", aimed[number][DICE], _MOST_SPLIT + 1))
                rows.append((STRENGTH, number, " Strength die", aimed[number][STRENGTH], 2))
            Harm(shot.scene)  # it consults facts of its own
            rows += [(FACTS, number, text, n, most + 1) for text, n, most in shot.scene.facts]
        if len(aimed) < len(aim.targets) + self.shots[0].template:
            rows.append((TARGET, len(aimed), "Also", 0, 0))
        was = self._rows[self._cursor][:3]  # one toggle can bring or remove others
        same = [place for place, row in enumerate(rows) if row[:3] == was]
        self._rows, self._cursor = rows, (same + [min(self._cursor, len(rows) - 1)])[0]
        self._sight = ""
        if self.shots[0].plan.ranged:  # melee does without that module
            from batrules.skirmish.activation.movement import sight  # only a shot needs it

            self._sight = sight(self.shots[0].scene)
        self._chance, self._changed_by, self.unfinished = "", "", True
        self.throws = () if self.refusal() else self.shots[0].plan.kinds()

    def finish(self) -> bool:
        if self._changed_by:
            self.plan()
        else:
            percent, exact = chance_to_drop(self.shots[self.shot])
            self._chance = "KO %s%d%%" % ("" if exact else "~", percent)
        return True

    def press(self, key: str) -> bool:
        kind = "turn" if key in keys.TURNS else "side" if key in (keys.SIDE_A, keys.SIDE_B) else ""
        if self._changed_by not in ("", kind):
            self.plan()
        if kind:
            split = self._rows[self._cursor][1]
            if kind == "turn":
                self._turn(keys.TURNS[key])
            else:
                self._add_effort(key.upper())
            self._chance, self._changed_by, self.unfinished = "KO ?", kind, True
            if split:  # a further target can bring or remove rows
                self.plan()
        elif key == keys.OK:
            before, self._cursor = self.shot, (self._cursor + 1) % len(self._rows)
            if self.shot != before:
                self._chance, self.unfinished = "", True
        elif key in (keys.ROLL, keys.NEXT):
            self.close(key)
        else:
            return False
        return True

    def _turn(self, step: int) -> None:
        what, number, label, value, count = self._rows[self._cursor]
        aimed = self.order[2]
        if what == _WEAPON:
            value = self.order[0] = (value + step) % count
        elif what == TARGET:
            self._next_target(number, step)
        else:
            low = 1 if label == CONTACT else 0
            value = (value + step) % 2 if count == 2 else max(low, min(count - 1, value + step))
            if what == FACTS:
                others = [fact for fact in aimed[number][FACTS] if fact[0] != label]
                aimed[number][FACTS] = others + [[label, value]]
            else:
                aimed[number][what] = value
        self._rows[self._cursor] = what, number, label, value, count

    def _next_target(self, number: int, step: int) -> None:
        """Any but the first can be turned to no one."""
        aimed = self.order[2]
        if number == len(aimed):
            aimed.append(["", 0, [], [], 0 if self.shots[0].template else 1, 0])
        taken, now = [shot[TARGET] for shot in aimed], aimed[number][TARGET]
        models, actor = self._aim.targets, self._aim.actor
        if actor not in models and (now == actor or (number and self.shots[0].template)):
            models = models + [actor]  # it may be under its own template
        free = [""] * (number > 0) + [m for m in models if m == now or m not in taken]
        aimed[number][TARGET] = free[(free.index(now) + step) % len(free)]
        aimed[number][EFFORT] = 0
        if not aimed[number][TARGET]:
            del aimed[number]

    def _add_effort(self, side: str) -> None:
        """When one side has both models, its button counts up the defender's first."""
        shot, aimed = self.shots[self.shot], self.order[2][self.shot]
        defends = roster.side_of(self._table.game, shot.target) == side
        limit = (shot.defense_limit if defends else 0), self.shots[0].attack_limit
        if aimed[EFFORT] < limit[0]:
            aimed[EFFORT] += 1
        elif side == self._aim.side and self.order[1] < limit[1]:
            self.order[1] += 1
        else:
            if not (limit[0] or (side == self._aim.side and limit[1])):
                self._table.banner = "No Effort can be made"
            aimed[EFFORT] = 0 if defends else aimed[EFFORT]
            self.order[1] = 0 if side == self._aim.side else self.order[1]

    def body(self) -> list[str]:
        game, shot = self._table.game, self.shots[self.shot]
        plan, notes = shot.plan, self._notes()
        view = self.scroll(self._cursor, len(self._rows), BODY - 2 - len(notes))
        rows = [self._row(index) + more(index, view, len(self._rows)) for index in view]
        rows += [""] * (BODY - 2 - len(notes) - len(rows))
        rows[-1] = RULED + rows[-1]
        self.vital = len(rows), len(rows) + 1
        attack = _pool("Atk", plan.attack_dice, plan.hit_on)
        rows.append(spread(attack, _pool("Str", plan.strength_dice, plan.strength_on)))
        defender = roster.side_of(game, shot.target)
        efforts = defender, self.order[2][self.shot][EFFORT], self._aim.side, self.order[1]
        effort = "Effort %s%d %s%d" % efforts
        return rows + [spread(_pool("Def", plan.defense_dice, plan.block_on), effort)] + notes

    def _row(self, index: int) -> str:
        game, on = self._table.game, index == self._cursor
        what, number, label, value, count = self._rows[index]
        if what == _WEAPON:
            plan = self.shots[0].plan
            inches = plan.total("range" if plan.ranged else "reach")
            name = fit(self._aim.weapons[value][Weapon.name], _WEAPON_WIDTH).rstrip(" ")
            label = "Shoot" if plan.ranged else "Melee"
            label += ' %d"' % inches if inches and len(name) < WIDTH - 10 else ""
            return fit(label, WIDTH - 1 - len(name)) + lit(name, on)
        shown = ("no", "yes")[value] if count == 2 else " %d" % value
        if what == TARGET:
            target = self.order[2][number][TARGET] if number < len(self.shots) else ""
            shown = roster.name(game, target) if target else "no one"
            label = "Friend" if target and roster.side_of(game, target) == self._aim.side else label
        return fit(label, WIDTH - 1 - len(shown)) + lit(shown, on)

    def _notes(self) -> list[str]:
        """At most two lines, the most pressing first."""
        what, _, label, _, _ = self._rows[self._cursor]
        notes: list[str] = []
        refusal = self.refusal()
        if refusal:
            notes += wrap(refusal)
        if what == _WEAPON:
            weapon = self._aim.weapons[self.order[0]]
            if len(weapon[Weapon.name]) > _WEAPON_WIDTH:
                notes.append(weapon[Weapon.name])
            left = weapon[Weapon.ammo] - self._table.game.get(
                self._aim.actor, FIRED + weapon[Weapon.name]
            )
            ammo = "Ammo %d" % max(0, left) if weapon[Weapon.ammo] else ""
            notes.append(
                spread("%d Inj %d Stun" % (weapon[Weapon.injury], weapon[Weapon.stun]), ammo)
            )
        elif what == FACTS and len(label) > WIDTH - 3:
            notes += wrap(label)
        tips = unmuted(self._table, self.shots[self.shot].tips)
        notes.append(", ".join([lookup.title(tip[0], tip[1]) for tip in tips]))
        notes.append(self._effort_hint())
        notes.append(self._sight.replace("within", "to") if what == TARGET else "")
        return [fit(note) for note in notes if note][:2]

    def _effort_hint(self) -> str:
        shot = self.shots[self.shot]
        able = [self._aim.side] if self.shots[0].attack_limit else []
        able += [roster.side_of(self._table.game, shot.target)] if shot.defense_limit else []
        return ", ".join(sorted(set(able))) + ": one more Effort" if able else ""


def _pool(name: str, dice: int, need: int) -> str:
    """The rule of 1 and 6 bounds what any die needs."""
    return "%s %dx%d+" % (name, dice, max(2, min(6, need))) if dice else name + " none"
