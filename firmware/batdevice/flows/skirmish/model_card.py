"""A model's card as it stands, and the rules on it."""

from __future__ import annotations

from batdevice import keys
from batdevice.tasks import Call
from batdevice.ui.menu import Menu
from batdevice.ui.page import Page
from batdevice.ui.text import KNOB, WIDTH, spread, wrap
from batrules.shapes import Count
from batrules.skirmish.combat import aim
from batrules.skirmish.correctable import COUNTS
from batrules.skirmish.engine import lookup, roster, rulebooks, skills
from batrules.skirmish.engine.compiled import MELEE, Card, Weapon, WeaponRule
from batrules.skirmish.engine.lookup import FIRED
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.engine.state import Bearer, Mark, Match, Model, Side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batdevice.table import Table
    from batrules.game import Game
    from batrules.questions import Reminder

_DAMAGE = ((Weapon.injury, "Inj"), (Weapon.stun, "Stun"))


async def card(table: Table, model: str) -> None:
    game = table.game
    page = Page(
        roster.name(game, model),
        await Call(_lines, game, model),
        KNOB + " rules   BACK close",
        keys.OK,
    )
    if game.text(roster.owner(model), Side.boss) == model:
        page.corner = lambda: "Boss "
    while await page:
        await _rules(table, model)


def _lines(game: Game, model: str) -> list[str]:
    scene = Scene(game)
    will, end, move, attacks, strength, defense, special = [
        skills.current(scene, model, skill) for skill in lookup.SKILL_NAMES[:7]
    ]
    injury, stun = game.get(model, Model.injury), game.get(model, Model.stun)
    lines = [
        spread("Inj %d/%d" % (injury, end), "Stun %d/%d" % (stun, will)),
        spread("Atk %d  Str %d+" % (attacks, strength), "Def %d" % defense),
        spread('Move %d"' % move, "" if rulebooks.of(game).skill_dice else "Special %d" % special),
    ]
    state = [roster.why_idle(game, model), "Audacity" if game.get(model, Model.audacity) else ""]
    state += ["%s %d" % (text, game.get(model, f)) for f, text in COUNTS if game.get(model, f)]
    state += [lookup.title(name, value) for name, value, _ in _marks(game, model)]
    lines += wrap(", ".join([part for part in state if part]))
    for weapon in aim.weapons(game, model):
        lines += _weapon_lines(game, model, weapon)
    lines += wrap(", ".join([lookup.title(name, value) for name, value, _ in _traits(game, model)]))
    return lines + wrap(game.packs[roster.owner(model)].part(lookup.card(game, model)[Card.alias]))


def _weapon_lines(game: Game, model: str, weapon: Weapon) -> list[str]:
    name, ammo = weapon[Weapon.name], weapon[Weapon.ammo]
    left = max(0, ammo - game.get(model, Count(FIRED + name)))
    parts = ["%d %s" % (weapon[at], kind) for at, kind in _DAMAGE if weapon[at]]
    parts += [] if weapon[Weapon.rof] == MELEE else ["RoF %d" % weapon[Weapon.rof]]
    for rule in weapon[Weapon.rules]:
        title = lookup.title(rule[WeaponRule.name], rule[WeaponRule.value])
        parts.append("CRT " + title if len(rule) > WeaponRule.critical else title)
    heading = spread(name, "%d/%d" % (left, ammo) if ammo else "")
    return [heading] + [" " + line for line in wrap(", ".join(parts), WIDTH - 1)]


def _marks(game: Game, bearer: str) -> list[Reminder]:
    return [
        (mark[Mark.rule], mark[Mark.value], mark[Mark.source] or bearer)
        for mark in game.items(bearer, Bearer.marks)
    ]


def _traits(game: Game, model: str) -> list[Reminder]:
    names, flat = game.packs[roster.owner(model)].names, lookup.card(game, model)[Card.traits]
    return [(names[flat[at]], flat[at + 1], model) for at in range(0, len(flat), 2)]


async def _rules(table: Table, model: str) -> None:
    game = table.game
    found = _marks(game, model) + _traits(game, model)
    for weapon in await Call(aim.weapons, game, model):
        for rule in weapon[Weapon.rules]:
            borne = rule[WeaponRule.name], rule[WeaponRule.value], model
            found += [] if borne in found else [borne]
    if not found:
        table.banner = "It has no rules"
        return
    options = [
        (name, lookup.title(name, value), lookup.summary(game, name, value, near))
        for name, value, near in found
    ]
    menu = Menu(roster.name(game, model), options)
    menu.hints = KNOB + " read    BACK close"
    while await menu:
        name, title, summary = options[menu.cursor]
        await _rule(table, lookup.title(name), title, summary)


async def in_force(table: Table) -> None:
    """What holds for the whole game or for a side: the rulebook, the scenario, the crews' own."""
    game = table.game
    texts = ["Rulebook " + rulebooks.of(game).name]
    texts += filter(None, [game.text("game", Match.encounter), game.text("game", Match.event)])
    shown = [text.split(". ")[0] for text in texts]
    for bearer in lookup.UNCARDED:
        lines = ["%s %s" % counter for counter in roster.counters(game, bearer) if bearer != "game"]
        for name, value, near in _marks(game, bearer):
            if lookup.title(name) not in shown:
                summary = lookup.summary(game, name, value, near)
                lines.append("%s: %s" % (lookup.title(name, value), summary))
        if lines:
            texts.append("\n".join([(game.text(bearer, Bearer.name) or "both").upper()] + lines))
    await Page("Rules in force", wrap("\n\n".join(texts)), "BACK close", keys.OK, keys.NEXT)


async def read(table: Table, rules: Sequence[Reminder]) -> None:
    """The summaries of the rules on offer, each once."""
    texts = []
    for name, value, near in rules:
        text = "%s: %s" % (lookup.title(name, value), lookup.summary(table.game, name, value, near))
        if text not in texts:
            texts.append(text)
    await Page("On offer", wrap("\n\n".join(texts)), "BACK close", keys.OK, keys.NEXT)


async def _rule(table: Table, name: str, title: str, summary: str) -> None:
    if len(title) >= WIDTH:  # the title would be cut
        title, summary = "Rule", "%s: %s" % (title, summary)
    while True:
        muted = table.settings["muted"]
        hints = spread(KNOB + (" unmute" if name in muted else " mute"), "BACK close")
        if not await Page(title, wrap(summary), hints, keys.OK):
            return
        others = [other for other in muted if other != name]
        table.settings.change({"muted": others if name in muted else others + [name]})
        table.banner = "Reminders on" if name in muted else "Reminders off"
