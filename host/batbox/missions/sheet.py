"""A mission in words."""

from collections.abc import Iterator
from itertools import groupby

from batbox.missions.core import shared
from batbox.missions.mission import Hero, Mission, Rule, Tile

_MOMENTS = {
    "setup": "at setup",
    "upkeep": "in Upkeep",
    "start": "at the start of the turn",
    "end": "at the end of the turn",
    "used": "through another rule",
    "attack": "when attacking",
    "defense": "when defending",
    "activated": "when activated",
    "neutralized": "when neutralized",
}


def ending(mission: Mission, last_turn: int = 0) -> str:
    """`last_turn` is for a game in which the players have changed it."""
    side = "the heroes'" if mission.ends_after == "heroes" else "the villain's"
    last = f"It ends after {side} turn {last_turn or mission.last_turn}"
    early = [f"with {end.condition.words}" for end in mission.verdict.ends_early]
    heroes_win = mission.verdict.heroes_win.words
    return f"{', or '.join([last, *early])}. The heroes win with {heroes_win}."


def paragraphs(mission: Mission) -> Iterator[str]:
    """Those that start with spaces belong to the heading before them."""
    yield from (mission.name, mission.about, "")
    yield f"First to play: the {mission.first}. {ending(mission)}"
    yield from ("", "Heroes")
    for seat, heroes in groupby(mission.heroes, lambda hero: hero.seat):
        yield f"  {seat}. " + " or ".join(map(_hero, heroes))
    yield from ("", "River")
    yield from (f"  {place}. {_tile(tile)}" for place, tile in enumerate(mission.river, 1))
    yield from (f"  Beside it: {_tile(tile)}" for tile in mission.aside)
    if mission.setup:
        yield from ("", "Setup", *(f"  {item}" for item in mission.setup))
    if mission.counters:
        yield from ("", "Counters")
    for counter in mission.counters:
        yield f"  {counter.name}: " + ("asked at setup" if counter.ask else f"from {counter.start}")
    own = mission.rules[: -len(shared().rules)]
    yield from ("", "Events")
    for rule in own:
        if "event" in rule.when:
            needs = f" Needs {rule.fields['needs']}." if "needs" in rule.fields else ""
            yield f"  {rule.label}: {rule.text}{needs}"
    yield from ("", "Special rules")
    yield from (_rule(rule) for rule in own if rule.text and "event" not in rule.when)
    yield from ("", "Dice (successes on each face)")
    for colour, faces in mission.core.dice.items():
        yield f"  {colour:<7}" + " ".join(map(str, faces))


def _hero(hero: Hero) -> str:
    return f"{hero.name} ({hero.equipment})" if hero.equipment else hero.name


def _tile(tile: Tile) -> str:
    return f"{tile.name} x{tile.size}" if tile.size else tile.name


def _rule(rule: Rule) -> str:
    fields = rule.fields
    facts = [*rule.sides] if len(rule.sides) == 1 else []
    facts += [_MOMENTS.get(moment, moment) for moment in rule.when]
    facts += [f"turn {fields['turn']}"] if "turn" in fields else []
    facts += ["once a turn"] if "once" in fields else []
    facts += [f"needs {fields['needs']}"] if "needs" in fields else []
    done = f" Then: {fields['done']}." if "done" in fields else ""
    return f"  {rule.name} ({', '.join(facts)}): {fields.get('test', '')}{rule.text}{done}"
