"""A mission file's [[rules]] and [[events]]."""

import re
from dataclasses import replace
from typing import Any

from batbox.errors import Unusable
from batbox.missions.core import shared
from batbox.missions.entries import Entries, one_of
from batbox.missions.mission import SIDES, Hero, Rule
from batbox.missions.phrases import Names

LABEL = 20  # characters in a row of a menu
MOST_RULES = 48
MOST_EVENTS = 8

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
_ALL = " ".join(dict.fromkeys(f"{_ALWAYS} {' '.join(_KEYS.values())}".split()))
_TEST = re.compile(r"(?i)(?:complex )?(thought|manipulation|manipulation or thought) ([1-9]\d?)")


def read_rules(file: Entries, names: Names, heroes: list[Hero], last_turn: int) -> list[Rule]:
    own = [_named(table, file, n) for n, table in enumerate(file.items("rules", MOST_RULES), 1)]
    used: dict[str, int] = {}
    for number, table in enumerate(own):
        if "used" in _moments(table):
            if table.text("name").casefold() in map(str.casefold, used):
                raise table.wrong("name", "is that of an earlier rule", "Rename one.")
            used[table.text("name")] = number
    names = replace(names, rules=used)
    rules = [_rule(table, names, heroes, last_turn) for table in own]
    for number, event in enumerate(file.items("events", MOST_EVENTS, needed=True), 1):
        keys = "name label text reinforcements if do done"
        rules.append(_event(Entries(event, keys, f"{file.where}, event {number}"), names))
    rules += [_rule(_named(table, file, 0), names, heroes, 0) for table in shared()["rules"]]
    for rule in rules:
        _check_effects(rule, rules, f"{file.where}, {rule.name!r}")
    return rules


def _named(table: Any, file: Entries, number: int) -> Entries:
    entries = Entries(table, _ALL, f"{file.where}, rule {number}")
    entries.where += f" ({entries.text('name', longest=60)})"
    return entries


def _moments(table: Entries) -> tuple[str, ...]:
    where = f"{table.where}: when"
    return tuple(one_of(word, _KEYS, where) for word in table.texts("when", 4, needed=True))


def _rule(table: Entries, names: Names, heroes: list[Hero], last_turn: int) -> Rule:
    name, when = table.text("name"), _moments(table)
    if when[1:] and not set(when) <= set(_REMINDERS):
        raise table.wrong("when", "has several moments", f"Only {', '.join(_REMINDERS)} combine.")
    for key in table.values:
        if key not in f"{_ALWAYS} {_KEYS[when[0]]}".split():
            raise table.wrong(key, f'means nothing with when = "{when[0]}"', "Remove it.")
    fields = _effects(table, names) | _test(table)
    fields |= {key: 1 for key in ("once", "optional", "rerolls_to_fatigue") if table.flag(key)}
    if "turn" in table:
        fields["turn"] = table.number("turn", 1, last_turn)
    if "cost" in table:
        fields["cost"] = table.number("cost", -9, 9)
    if "times" in table:
        written = table.value("times")
        counted = isinstance(written, str) and not written.isdecimal()
        where = f"{table.where}: times"
        fields["times"] = names.operand(written, where) if counted else table.number("times", 1, 9)
    if "by" in table:
        cast = [(each.name, each.id) for each in heroes] + [(t.name, t.id) for t in names.tiles]
        wanted = [one_of(by, dict(cast), f"{table.where}: by") for by in table.texts("by", 8, True)]
        fields["by"] = [id for known, id in cast if known in wanted]
    sides = (table.word("side", SIDES),) if "side" in table else tuple(SIDES)
    covers = tuple(table.texts("covers", 8))
    label = table.text("label", name[:LABEL].rstrip(), LABEL)
    return Rule(name, label, table.text("text", ""), when, sides, fields, covers)


def _event(table: Entries, names: Names) -> Rule:
    points, fields = table.number("reinforcements", 0, 20, 0), _effects(table, names)
    if points:
        fields["do"] = [["reinforce", [], points], *fields.get("do", ())]
    name = table.text("name", "", 60)
    label = " + ".join(filter(None, [f"{points} RP", table.text("label", name, LABEL)]))
    text = table.text("text", "" if name else f"{points} reinforcement points.")
    label = label if len(label) <= LABEL else label.replace(" RP + ", "RP+")[:LABEL]
    return Rule(name or label, label, text, ("event",), ("villain",), fields)


def _effects(table: Entries, names: Names) -> dict[str, Any]:
    condition = names.condition(table.text("if", "", 120), f"{table.where}: if")
    effects = [names.effect(phrase, f"{table.where}: do") for phrase in table.texts("do", 8)]
    fields = {"if": condition.alternatives, "needs": condition.words, "do": effects}
    fields["done"] = table.text("done", "")
    marks = {effect[0]: 1 for effect in effects if effect[0] in ("elevator", "relic")}
    return {key: value for key, value in fields.items() if value} | marks


def _test(table: Entries) -> dict[str, Any]:
    test, skill = table.text("test", "").lower(), table.text("skill", "", 20).lower()
    if not skill and test in ("", "automatic"):
        return {"automatic": 1, "test": "Automatic. "} if test else {}
    if not (found := _TEST.fullmatch(test)) or int(found[2]) > 20:
        fix = 'Write "thought 3" or "manipulation 5", up to 20; or "automatic", with no skill.'
        raise table.wrong("test", f"is {test!r:.40}", fix)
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
