"""A mission file's [[rules]] and [[events]]."""

import re
from dataclasses import replace
from typing import Annotated, Any

from msgspec import Meta

from batbox import validation
from batbox.errors import Unusable
from batbox.missions.core import shared
from batbox.missions.mission import SIDES, Hero, Rule
from batbox.missions.naming import one_of
from batbox.missions.phrases import Names
from batbox.missions.tables import LABEL, EffectsTable, EventTable, MissionFile, RuleTable

_MOST_EFFECTS = 60  # that one rule may set off, through all those that it uses
_TIMED = "side turn times optional if do done"
_REMINDERS = ("attack", "defense", "activated", "neutralized")
# The keys that mean something at each moment.
_KEYS = {
    "setup": "optional if do done",
    "upkeep": _TIMED.removeprefix("side "),
    "start": _TIMED,
    "end": _TIMED,
    "action": "side by test skill once if do done",
    "used": "times optional if do done",
    "relic": "cost rerolls_to_fatigue",
    "reference": "",
} | dict.fromkeys(_REMINDERS, "side by")
_ALWAYS = "name label text when covers"
_TEST = re.compile(r"(?i)(?:complex )?(thought|manipulation|manipulation or thought) ([1-9]\d?)")


def read_rules(file: MissionFile, names: Names, heroes: list[Hero], where: str) -> list[Rule]:
    """The mission's own, then its events, then those that all missions share."""
    places = [f"{where}, rule {n} ({table.name})" for n, table in enumerate(file.rules, 1)]
    used: dict[str, int] = {}
    for number, table in enumerate(file.rules):
        if "used" in table.when:
            if table.name.casefold() in map(str.casefold, used):
                raise Unusable(f"{places[number]}: name is that of an earlier rule.", "Rename one.")
            used[table.name] = number
    names = replace(names, rules=used)
    rules = []
    for table, place in zip(file.rules, places, strict=True):
        _check_timing(table, file.last_turn, place)
        rules.append(_rule(table, names, heroes, place))
    for number, event in enumerate(file.events, 1):
        rules.append(_event(event, names, f"{where}, event {number}"))
    rules += [_rule(table, names, heroes, where) for table in shared().rules]
    for rule in rules:
        _check_effects(rule, rules, f"{where}, {rule.name!r}")
    return rules


def label_of(table: MissionFile | RuleTable) -> str:
    """For a row of a menu. Left out, it is as much of the name as fits."""
    return table.name[:LABEL].rstrip() if table.label is None else table.label


def _check_timing(table: RuleTable, last_turn: int, where: str) -> None:
    moment, *others = table.when
    if others and not set(table.when) <= set(_REMINDERS):
        fix = f"Only {', '.join(_REMINDERS)} combine."
        raise Unusable(f"{where}: when has several moments.", fix)
    for key in validation.given(table):
        if key not in f"{_ALWAYS} {_KEYS[moment]}".split():
            raise Unusable(f'{where}: {key} means nothing with when = "{moment}".', "Remove it.")
    if table.turn is not None:
        validation.check(Annotated[int, Meta(ge=1, le=last_turn)], table.turn, where, "turn")


def _rule(table: RuleTable, names: Names, heroes: list[Hero], where: str) -> Rule:
    fields = _effects(table, names, where) | _test(table, where)
    flags = validation.given(table, ("once", "optional", "rerolls_to_fatigue"))
    fields |= {key: 1 for key, truth in flags.items() if truth}
    fields |= validation.given(table, ("turn", "cost", "times"))
    if isinstance(table.times, str):
        fields["times"] = names.operand(table.times, f"{where}: times")
    if table.by:
        cast = [(each.name, each.id) for each in heroes] + [(t.name, t.id) for t in names.tiles]
        wanted = [one_of(by, dict(cast), f"{where}: by") for by in table.by]
        fields["by"] = [id for known, id in cast if known in wanted]
    sides = (table.side,) if table.side else tuple(SIDES)
    covers = table.covers or ()
    return Rule(table.name, label_of(table), table.text or "", table.when, sides, fields, covers)


def _event(table: EventTable, names: Names, where: str) -> Rule:
    name, points, fields = table.name, table.reinforcements, _effects(table, names, where)
    if points:
        fields["do"] = [["reinforce", [], points], *fields.get("do", ())]
    label = " + ".join(filter(None, [f"{points} RP", name if table.label is None else table.label]))
    label = label if len(label) <= LABEL else label.replace(" RP + ", "RP+")[:LABEL]
    text = table.text
    if text is None:
        text = "" if name else f"{points} reinforcement points."
    return Rule(name or label, label, text, ("event",), ("villain",), fields)


def _effects(table: EffectsTable, names: Names, where: str) -> dict[str, Any]:
    condition = names.condition(table.condition or "", f"{where}: if")
    effects = [names.effect(phrase, f"{where}: do") for phrase in table.do or ()]
    fields = {"if": condition.alternatives, "needs": condition.words, "do": effects}
    fields["done"] = table.done or ""
    marks = {effect[0]: 1 for effect in effects if effect[0] in ("elevator", "relic")}
    return {key: value for key, value in fields.items() if value} | marks


def _test(table: RuleTable, where: str) -> dict[str, Any]:
    test, skill = (table.test or "").lower(), (table.skill or "").lower()
    if not skill and test in ("", "automatic"):
        return {"automatic": 1, "test": "Automatic. "} if test else {}
    if not (found := _TEST.fullmatch(test)) or int(found[2]) > 20:
        fix = 'Write "thought 3" or "manipulation 5", up to 20; or "automatic", with no skill.'
        raise Unusable(f"{where}: test is {test!r:.40}.", fix)
    said = f"{found[1].capitalize()} {found[2]}{f' +{skill}' if skill else ''}. "
    bonus = {"skill": skill.title() if len(skill) < 8 else skill[:6].title() + "."} if skill else {}
    return {"difficulty": int(found[2]), "test": said, **bonus}


def _check_effects(rule: Rule, rules: list[Rule], where: str) -> None:
    """Follow all that it sets off, so that the box is never sent round in circles."""
    effects = list(rule.fields.get("do", ()))
    for verb, _, *arguments in effects:  # grows as it goes
        if verb in ("use", "offer", "choose"):
            for number in arguments[0] if verb == "choose" else arguments:
                effects += rules[number].fields.get("do", ())
        if len(effects) > _MOST_EFFECTS:
            problem = f"{where}: it sets off more than {_MOST_EFFECTS} effects."
            raise Unusable(problem, "Check that no rule uses itself, even through another.")
        by_a_tile = rule.when == ("action",) and rule.sides == ("villain",)
        if verb in ("relic", "swap") and not by_a_tile and rule.when != ("used",):
            fix = 'Give it when = "action" and side = "villain".'
            raise Unusable(
                f"{where}: only a tile can {verb.replace('relic', 'take a relic')}.", fix
            )
        if verb == "become" and rule.when == ("action",) and rule.sides != ("heroes",):
            raise Unusable(f"{where}: only a hero can become another.", 'Add side = "heroes".')
        if verb == "relic" and not any(other.when == ("relic",) for other in rules):
            raise Unusable(f"{where}: there are no relics.", 'Add rules with when = "relic".')
