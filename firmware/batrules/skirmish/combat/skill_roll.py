"""Skill and opposed rolls by a model with a card.

The event has the roller as `actor`, the `skill`, a `purpose`, and maybe a `target`: the model
opposed, or the one that forces the roll. Its `result` ends above 0 for a pass. A roll that
fails by 1 has 0, one that fails by 2 has -1, and so on.
"""

from __future__ import annotations

from batrules.dice import row
from batrules.questions import Choice, Roll
from batrules.skirmish.combat import drawing, effort, kept_dice
from batrules.skirmish.engine import (
    affects,
    effort_limit,
    events,
    roster,
    rulebooks,
    skills,
    windows,
)
from batrules.skirmish.engine.scene import Scene, total
from batrules.skirmish.engine.state import Against, Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.dice import Row
    from batrules.draft import Draft
    from batrules.skirmish.engine.compiled import Modifier

_STATS = ("skill_dice", "skill_value", "skill_roll", "sure_pass", "no_rerolls", "skill_effort")


def start(game: Draft, fields: Event) -> str:
    """The roll's event, which the caller closes once it has read the result."""
    fields[Event.title] = "%s: %s" % (roster.name(game, fields[Event.actor]), fields[Event.purpose])
    event = events.start(game, fields)
    game.then(roll, event)
    windows.open_for(game, event, "skill_rolled")
    game.then(report, event)
    return event


def start_plain(game: Draft, actor: str, title: str, count: int) -> str:
    """A rule's own dice, rolled now and added up. Rules may reroll them as they would a skill's."""
    fields = Event(actor=actor, kinds=["plain"] * count, faces=[0] * count)
    fields[Event.title] = fields[Event.purpose] = title
    event = events.start(game, fields)
    throw(game, event, list(range(count)), "rule")
    game.set(event, Event.rerolled, 0)
    windows.open_for(game, event, "skill_rolled")
    return event


def roll(game: Draft, event: str) -> None:
    """Work out what the roll is against and how many dice it has, then roll them."""
    scene = events.scene_of(game, event)
    model, other = game.text(event, Event.actor), game.text(event, Event.target)
    name, opposed = game.text(event, Event.skill), game.get(event, Event.opposed)
    scene.asking = True
    value = skills.current(scene, other if opposed else model, name)
    found = scene.modifiers(model, affects.SKILL, _STATS)
    if not value or total(found, "sure_pass"):  # a model with no such skill ignores the rule
        game.set(event, Event.result, int(bool(value) or not opposed))
        game.set(event, Event.cancelled, 1)
        return
    if not opposed:
        change = game.get(event, Event.modifier) + total(found, "skill_value")
        floor = skills.floor(scene, model, name)
        value = max(1, min(value, floor), value + change)
    game.set(event, Event.against, Against(value, total(found, "skill_roll")))
    kinds = _dice(game, event, scene, found)
    game.set(event, Event.kinds, kinds)
    game.set(event, Event.faces, [0] * len(kinds))
    if windows.is_heard(game, event, "testing"):
        windows.open_for(game, event, "testing")
        game.then(first_throw, event, total(found, "no_rerolls"))
    else:
        first_throw(game, event, total(found, "no_rerolls"))


def _dice(game: Draft, event: str, scene: Scene, found: list[Modifier]) -> list[str]:
    """The dice to roll, once each side has made its Efforts."""
    model, other = game.text(event, Event.actor), game.text(event, Event.target)
    opposed, rulebook = game.get(event, Event.opposed), rulebooks.of(game)
    special, more = skills.current(scene, model, "special"), total(found, "skill_dice")
    forced = other and game.get(event, Event.forced) and not opposed
    hostile = forced and roster.side_of(game, other) != roster.side_of(game, model)
    if hostile and rulebook.forcing_effort and special + more > 1:
        forcing = effort.scene_for_a_rule(game, other, 1)
        more -= _efforts(game, event, other, special + more - 1, "fewer", forcing)
    counting = scene.modifiers(model, affects.SKILL, ("least_dice", "all_dice", "kept_dice"))
    dice = max(len(kept_dice.kinds(rulebook, special, more)), total(counting, "least_dice"))
    # With no actor in its scene, an Effort that is free "when attacking" is not free here.
    skill, purpose = game.text(event, Event.skill), game.text(event, Event.purpose)
    most = rulebook.skill_efforts + total(found, "skill_effort")
    own = Scene(game, Event(skill=skill, purpose=purpose, opposed=opposed, efforts=most))
    own.asking, own.facts = True, scene.facts
    if most > 0:
        effort.see_if_free(own, model)
    dice += _efforts(game, event, model, most, "more", own)
    game.set(event, Event.all_dice, total(counting, "all_dice"))
    game.set(event, Event.kept_dice, total(counting, "kept_dice"))
    return ["kept"] * dice


def _efforts(game: Draft, event: str, model: str, most: int, way: str, scene: Scene) -> int:
    """Offer up to `most` Efforts, each for one die "more" or "fewer", and say how many are made."""
    if most <= 0:
        return 0
    allowed, free, _ = effort_limit.allowance(scene, model)
    if not allowed:
        return 0
    options = [(0, "No Effort", "")]
    for count in range(1, min(most, allowed) + 1):
        label = "%d %sEffort" % (count, "free " * (count <= free))
        options.append((count, label, "%d %s to roll" % (count, way)))
    question = Choice("effort", roster.side_of(game, model), roster.name(game, model), options)
    question.text = "Effort on the roll of " + game.text(event, Event.title)
    made = game.ask(question)
    effort.make(game, model, made, scene)
    return made


def first_throw(game: Draft, event: str, final: int) -> None:
    """A `final` roll cannot be rerolled."""
    if game.get(event, Event.cancelled):
        return
    places = list(range(len(game.items(event, Event.kinds))))
    throw(game, event, places, "skill")
    game.set(event, Event.rerolled, places if final else 0)
    if game.get(event, Event.result) <= 0 and not final:
        scene = events.scene_of(game, event)
        scene.asking = True
        if scene.modifiers(game.text(event, Event.actor), affects.SKILL, ("reroll_skill",)):
            throw(game, event, places)


def throw(game: Draft, event: str, places: list[int], key: str = "reroll") -> None:
    """Roll the dice at these places, and read the roll again. With no `against`, they are added."""
    faces, kinds = list(game.items(event, Event.faces)), game.items(event, Event.kinds)
    side = roster.side_of(game, game.text(event, Event.actor))
    question = Roll(key, side, game.text(event, Event.title), [kinds[n] for n in places])
    rolled = drawing.faces(game, question, [side] * len(places)) if places else ()
    for place, face in zip(places, rolled):
        faces[place] = face
    game.set(event, Event.faces, faces)
    game.set(event, Event.rerolled, list(game.items(event, Event.rerolled)) + places)
    against = game.get(event, Event.against)
    if against:
        dice, kept, result = read(game, event, against, faces)
        dice = kept_dice.lit(dice, result > 0)
        summary = "%s, %d v %d" % (
            "succeeds" if result > 0 else "fails",
            kept,
            against[Against.skill],
        )
        game.set(event, Event.to_reroll, _fewest_to_reroll(game, event, against, faces))
    else:
        dice, result = row("plain", faces), sum(faces)
        summary = "rolls %d" % result
    game.set(event, Event.result, result)
    game.set(event, Event.rows, [dice])
    game.set(event, Event.summary, summary)
    game.show(dice)


def read(game: Draft, event: str, against: Against, faces: list[int]) -> tuple[Row, int, int]:
    """The dice with those that count lit, their total, and the roll's result."""
    value, bonus = against[Against.skill], against[Against.bonus]
    opposed = bool(game.get(event, Event.opposed))
    count = kept_dice.KEPT + game.get(event, Event.kept_dice)
    count = len(faces) if game.get(event, Event.all_dice) else count
    dice, kept = kept_dice.keep(faces, opposed, count)
    kept += game.get(event, Event.shift)
    return dice, kept, kept + bonus - value if opposed else value + 1 - kept + bonus


def _fewest_to_reroll(game: Draft, event: str, against: Against, faces: list[int]) -> int:
    """For a pass, if each came up at its best. A graded failure can be bettered by any."""
    best = 6 if game.get(event, Event.opposed) else 1
    worst_first = sorted(faces, reverse=best == 1)
    for count in range(len(faces) + 1):
        _, _, result = read(game, event, against, [best] * count + worst_first[count:])
        if result > 0 or game.get(event, Event.graded):
            return count
    return 9  # more than any rule allows


def report(game: Draft, event: str) -> None:
    actor, purpose = game.text(event, Event.actor), game.text(event, Event.purpose)
    summary, dice = game.text(event, Event.summary), game.items(event, Event.rows)
    if summary and actor == "game":
        game.note("%s %s" % (purpose, summary), dice)
    elif summary:  # the model fails, not the rule that it resists
        game.note("%s %s (%s)" % (roster.name(game, actor), summary, purpose), dice)
        if game.get(event, Event.against) and windows.is_heard(game, event, "tested"):
            windows.open_for(game, event, "tested")
