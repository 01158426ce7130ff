"""Putting a card or a side right, with crews. KO, Casualty and recovery follow as usual."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows.skirmish.amending import amend
from batdevice.flows.skirmish.model_card import COUNTS
from batdevice.ui.form import Form
from batdevice.ui.menu import Menu
from batdevice.ui.text import BODY, wrap
from batrules.game import SIDES
from batrules.skirmish import actions
from batrules.skirmish.combat import effects, healing
from batrules.skirmish.engine import lookup, roster, rulebooks
from batrules.skirmish.engine.compiled import Rule, Weapon
from batrules.skirmish.engine.lookup import FIRED
from batrules.skirmish.engine.state import Model, Side
from batrules.skirmish.round import corrections
from batrules.skirmish.round.crew_setup import HEAVY_RAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table

_MOST = 30
_SIDE_COUNTS = (("suspects", "Suspects"), ("held", "Audacity held"), ("tally", "A trait's tally"))


async def model(table: Table, model: str) -> None:
    game, an_effect = table.game, rulebooks.of(table.game).an_effect
    options = [
        (_markers, "Damage and counts", "Injury, Stun, markers and ammunition"),
        (_add_effect, "Add " + an_effect, ""),
    ]
    if game.items(model, Model.marks):
        options.append((_remove_mark, "Remove " + an_effect, "Or anything else that it has gained"))
    if game.text(model[0], Side.boss) != model:
        options.append((_crown, "Make it the Boss", ""))
    flow = await Menu("Correct " + roster.name(game, model), options)
    if flow:
        await flow(table, model)


async def side(table: Table) -> None:
    side = await Menu("Which side?", [(side, roster.name(table.game, side), "") for side in SIDES])
    if side:
        named = [(name, name, max(2, most)) for name, most in lookup.counters(table.game, side)]
        fields = named + [count + (_MOST,) for count in _SIDE_COUNTS]
        await amend(table, side, corrections.correct, fields)


async def _markers(table: Table, model: str) -> None:
    fields = [("injury", "Injury", _MOST), ("stun", "Stun", _MOST)]
    fields += [("done", "Has acted", 1), ("audacity", "Audacity", 1)]
    for weapon in lookup.printed_weapons(table.game, model):
        if weapon[Weapon.ammo]:
            fields.append(
                (
                    FIRED + weapon[Weapon.name],
                    "Fired " + weapon[Weapon.name],
                    max(2, weapon[Weapon.ammo]),
                )
            )
    await amend(table, model, healing.correct, fields + [count + (_MOST,) for count in COUNTS])


async def _add_effect(table: Table, model: str) -> None:
    pack, options = table.game.packs[model[0]], []
    for number, name in enumerate(pack.names):
        if name[-1] != lookup.MARK and name != HEAVY_RAIN and Rule.until in pack.rule(number):
            options.append((name, name, pack.summary(number).replace("{x}", "X")))
    name = await Menu("Add " + rulebooks.of(table.game).an_effect, sorted(options))
    if not name:
        return
    number, value = pack.names.index(name), 0
    summary = pack.summary(number)
    if "{x}" in summary:
        field = "Its number", 1, 12, pack.rule(number).get(Rule.default, 1)
        form = Form(name, [field], "NEXT add", keys.NEXT, keys.OK)
        form.below = lambda: wrap(summary.replace("{x}", str(form.values[0])))[: BODY - 1]
        if not await form:
            return
        value = form.values[0]
    label = "Gains " + lookup.title(name, value)
    await table.begin(actions.by(table.game, model, label, effects.correct, name, value, 1))


async def _remove_mark(table: Table, model: str) -> None:
    marks = table.game.items(model, Model.marks)
    name = await Menu(
        "Remove which?", [(mark[0], lookup.title(mark[0], mark[1]), "") for mark in marks]
    )
    if name:
        label = "Loses " + lookup.title(name)
        await table.begin(actions.by(table.game, model, label, effects.correct, name, 0, 0))


async def _crown(table: Table, model: str) -> None:
    if await table.begin(actions.by(table.game, model, "Boss", healing.appoint)):
        table.banner = roster.name(table.game, model) + " is the Boss"
