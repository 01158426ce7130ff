"""The attack screen: every choice about an attack, with what it would roll."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows import prompts
from batdevice.flows.questions import keep, show
from batdevice.flows.skirmish import why
from batdevice.flows.skirmish.results import unmuted
from batdevice.tasks import Call, Task
from batdevice.ui.screen import Screen, more, ring
from batdevice.ui.text import BODY, DOWN, KNOB, RULED, WIDTH, fit, lit, spread, wrap
from batrules.shapes import Count, cast
from batrules.skirmish.combat.damage_plan import Harm
from batrules.skirmish.engine import lookup, roster
from batrules.skirmish.engine.compiled import Weapon
from batrules.skirmish.engine.expressions import CONTACT
from batrules.skirmish.engine.lookup import FIRED
from batrules.skirmish.engine.state import Fact, Order, ShotOrder
from batrules.skirmish.odds import chance_to_drop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table
    from batrules.skirmish.combat.aim import Aim, Shot

    # What it sets, the number of its shot, its label, its value and how many values it has.
    Row = tuple[int, int, str, int, int]

_TARGET, _WEAPON, _FACT, _DICE, _STRENGTH = range(5)  # what a row can set
_MOST_SPLIT = 12
_WEAPON_WIDTH = WIDTH - 7


async def order(table: Table, aim: Aim) -> Order | None:
    screen = cast("_Attack | None", table.heap.take_ahead(aim)) or _Attack(table, aim)
    if not screen.shots:
        await Call(screen.plan)
    while True:
        key = await show(table, aim, screen)
        if not key:
            return None
        if key == keys.NEXT:
            await Task(why.why, screen.shots[screen.shot], screen.aimed[screen.shot])
            await Call(screen.plan)
        elif key == keys.ROLL:
            refusal = screen.refusal()
            if not refusal or await Task(prompts.anyway, aim.title, refusal):
                for shot, aimed in zip(screen.shots, screen.aimed):
                    # A toggle that has left the screen must not be paid for.
                    shown = [text for text, _, _ in shot.scene.facts]
                    said = aimed[ShotOrder.facts]
                    aimed[ShotOrder.facts] = [fact for fact in said if fact[Fact.text] in shown]
                return screen.order


def prepare(table: Table, aim: Aim) -> None:
    """Make the screen ready while the players read another."""
    screen = _Attack(table, aim)
    screen.plan()
    table.heap.keep_ahead(aim, screen)


class _Attack(Screen[str]):
    """A change shows at once. Its dice follow when the players pause, and then its odds."""

    hints = KNOB + DOWN + "  NEXT why?    ROLL"

    def __init__(self, table: Table, aim: Aim) -> None:
        super().__init__(roster.name(table.game, aim.actor))
        self._table, self._aim = table, aim
        aimed = [shot.copy() for shot in aim.default[Order.shots]]
        self.order = Order(aim.default[Order.weapon], 0, aimed)
        keep(table, aim, self.order)
        self.aimed = self.order[Order.shots]
        self.shots: list[Shot] = []  # what `plan` makes of each of `aimed`
        self._cursor = 0
        self._place = 0  # of the first target, among the knob's stops
        self._changed_by = ""  # the kind of key whose changes have yet to be planned
        self._rows: list[Row] = [(_TARGET, 0, "Target", 0, 0)]
        self.corner = lambda: self._chance

    @property
    def shot(self) -> int:
        """The one whose row the knob is on."""
        _, number, _, _, _ = self._rows[self._cursor]
        return number if number < len(self.shots) else 0

    def refusal(self) -> str:
        reason = self._aim.why_not(self._aim.weapons[self.order[Order.weapon]])
        for shot in self.shots:
            if shot.refusal and not reason:
                if any(source == shot.refusal for source, _, _ in shot.plan.modifiers):
                    return "Refused by the rule " + shot.refusal
                reason = shot.refusal
        return reason and "Refused: " + reason

    def plan(self) -> None:
        """Work the order out again, and with it the rows that it calls for."""
        aim, aimed = self._aim, self.aimed
        self.shots = aim.shots(self.order)
        self.order[Order.effort], _ = self.shots[0].efforts
        rows: list[Row] = []
        for number, shot in enumerate(self.shots):
            mine = aimed[number]
            _, mine[ShotOrder.effort] = shot.efforts
            rows.append((_TARGET, number, "Also" if number else "Target", 0, 0))
            if not number:
                rows.append((_WEAPON, 0, "", self.order[Order.weapon], len(aim.weapons)))
            elif not shot.template:
                dice, strength = mine[ShotOrder.attack_dice], mine[ShotOrder.strength_dice]
                rows.append((_DICE, number, " Attack dice", dice, _MOST_SPLIT + 1))
                rows.append((_STRENGTH, number, " Strength die", strength, 2))
            Harm(shot.scene)  # working out the damage may bring more facts to ask about
            rows += [(_FACT, number, text, n, most + 1) for text, n, most in shot.scene.facts]
        if len(aimed) < len(aim.covered if self.shots[0].template else aim.targets):
            rows.append((_TARGET, len(aimed), "Also", 0, 0))
        was = _subject(self._rows[self._cursor])  # one toggle can bring or remove other rows
        same = [place for place, row in enumerate(rows) if _subject(row) == was]
        self._rows, self._cursor = rows, (same + [min(self._cursor, len(rows) - 1)])[0]
        self._sight = ""
        if self.shots[0].plan.ranged:
            # Imported late, so that a melee attack does not have to load the rules of movement.
            from batrules.skirmish.activation.movement import sight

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
            _, split, _, _, _ = self._rows[self._cursor]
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
        if what == _WEAPON:
            value = self.order[Order.weapon] = (value + step) % count
        elif what == _TARGET:
            self._next_target(number, step)
        else:
            aimed, low = self.aimed[number], 1 if label == CONTACT else 0
            value = (value + step) % 2 if count == 2 else max(low, min(count - 1, value + step))
            if what == _FACT:
                others = [fact for fact in aimed[ShotOrder.facts] if fact[Fact.text] != label]
                aimed[ShotOrder.facts] = others + [Fact(label, value)]
            else:
                aimed[ShotOrder.attack_dice if what == _DICE else ShotOrder.strength_dice] = value
        self._rows[self._cursor] = what, number, label, value, count

    def _next_target(self, number: int, step: int) -> None:
        """The first comes to every enemy before a friend. Any other can be turned to no one."""
        aimed = self.aimed
        if number == len(aimed):
            dice = 0 if self.shots[0].template else 1
            # What the players have said of the weapon holds for every target.
            facts = [Fact(text, n) for text, n, _ in self.shots[0].of_the_weapon]
            aimed.append(ShotOrder("", 0, facts, [], attack_dice=dice, strength_dice=0))
        taken, now = [shot[ShotOrder.target] for shot in aimed], aimed[number][ShotOrder.target]
        models = self._aim.targets
        if (number and self.shots[0].template) or (now and now not in models):
            models = self._aim.covered
        free = [""] * (number > 0) + [m for m in models if m == now or m not in taken]
        place = free.index(now)
        if not number:
            foes = [m for m in free if roster.side_of(self._table.game, m) != self._aim.side]
            free = ring(foes, free, self._aim.default[Order.shots][0][ShotOrder.target])
            place = self._place if free[self._place % len(free)] == now else free.index(now)
            self._place = place + step
        aimed[number][ShotOrder.target] = free[(place + step) % len(free)]
        aimed[number][ShotOrder.effort] = 0
        if not aimed[number][ShotOrder.target]:
            del aimed[number]

    def _add_effort(self, side: str) -> None:
        """When one side has both models, its button counts up the defender's first."""
        shot, aimed = self.shots[self.shot], self.aimed[self.shot]
        defends = roster.side_of(self._table.game, shot.target) == side
        defense_limit = shot.defense_limit if defends else 0
        attack_limit = self.shots[0].attack_limit if side == self._aim.side else 0
        if aimed[ShotOrder.effort] < defense_limit:
            aimed[ShotOrder.effort] += 1
        elif self.order[Order.effort] < attack_limit:
            self.order[Order.effort] += 1
        else:
            if not (defense_limit or attack_limit):
                self._table.banner = "No Effort can be made"
            aimed[ShotOrder.effort] = 0 if defends else aimed[ShotOrder.effort]
            self.order[Order.effort] = 0 if side == self._aim.side else self.order[Order.effort]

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
        efforts = (
            defender,
            self.aimed[self.shot][ShotOrder.effort],
            self._aim.side,
            self.order[Order.effort],
        )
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
        if what == _TARGET:
            target = self.aimed[number][ShotOrder.target] if number < len(self.shots) else ""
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
            weapon = self._aim.weapons[self.order[Order.weapon]]
            if len(weapon[Weapon.name]) > _WEAPON_WIDTH:
                notes.append(weapon[Weapon.name])
            fired = self._table.game.get(self._aim.actor, Count(FIRED + weapon[Weapon.name]))
            ammo = "Ammo %d" % max(0, weapon[Weapon.ammo] - fired) if weapon[Weapon.ammo] else ""
            notes.append(
                spread("%d Inj %d Stun" % (weapon[Weapon.injury], weapon[Weapon.stun]), ammo)
            )
        elif what == _FACT and len(label) > WIDTH - 3:
            notes += wrap(label)
        tips = unmuted(self._table, self.shots[self.shot].tips)
        notes.append(", ".join([lookup.title(name, value) for name, value, _ in tips]))
        notes.append(self._effort_hint())
        notes.append(self._sight.replace("within", "to") if what == _TARGET else "")
        return [fit(note) for note in notes if note][:2]

    def _effort_hint(self) -> str:
        shot = self.shots[self.shot]
        able = [self._aim.side] if self.shots[0].attack_limit else []
        able += [roster.side_of(self._table.game, shot.target)] if shot.defense_limit else []
        return ", ".join(sorted(set(able))) + ": one more Effort" if able else ""


def _subject(row: Row) -> tuple[int, int, str]:
    what, number, label, _, _ = row
    return what, number, label


def _pool(name: str, dice: int, need: int) -> str:
    """The rule of 1 and 6 bounds what any die needs."""
    return "%s %dx%d+" % (name, dice, max(2, min(6, need))) if dice else name + " none"
