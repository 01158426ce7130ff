"""The whole text of a rule, an Event, an Encounter, a counter or a piece of equipment."""

from contextlib import suppress
from dataclasses import dataclass, field

from batbox.archive.crew_names import side_name
from batbox.cards.model import Bonus, Equipment
from batbox.compendium.book import CREW, UnknownRule
from batbox.compendium.rule import Rule
from batbox.web.live import citing, wordings
from batbox.web.live.citing import Citation, Topic
from batbox.web.live.scoreboard import SCENARIOS
from batbox.web.live.wordings import Edition, Wordings, readable
from batrules.game import SIDES, Game, opponent
from batrules.skirmish.engine import lookup, roster
from batrules.skirmish.engine.state import Bearer, Mark

_KINDS = {"trait": "Trait", "weapon": "Weapon rule", CREW: "Crew rule"}
_ENDS = {
    "attack": "until this attack is over",
    "activation": "until this activation is over",
    "own_activation": "until its next activation starts",
    "next_activation": "until its next activation is over",
    "plan": "until the plan has been raised",
    "round": "until the end of the round",
    "next_round": "until the end of the next round",
}
_BY_HAND = "The box does not apply this rule. It shows the text, and the players carry it out."
_ITEM = "What it gives is already in the model's numbers, weapons and traits."


@dataclass(frozen=True)
class Text:
    title: str
    kind: str
    summary: str = ""  # what the box does with it
    wording: list[str] = field(default_factory=list)  # the card's own, by paragraph
    now: str = ""  # how it stands in the game
    related: list[Citation] = field(default_factory=list)


def text(game: Game, topic: Topic, known: Wordings) -> Text | None:
    """None if this game has no such thing."""
    if topic.kind == "scenario":
        return _scenario(game, topic.name)
    if not game.packs or topic.of not in ("game", *SIDES, *roster.everyone(game)):
        return None
    if topic.kind == "counter":
        return _counter(game, topic.name, topic.of, known)
    if topic.kind == "equipment":
        return _equipment(game, topic.name, topic.of, known)
    if topic.kind == "effect":
        return _effect(game, topic.name, topic.of, known)
    return _rule(game, topic.name, topic.value, topic.of, known)


def _rule(
    game: Game, name: str, value: int | str, near: str, known: Wordings, now: str = ""
) -> Text | None:
    side, short = roster.owner(near) or "A", lookup.title(name)
    if game.packs[side].names.find(name) < 0 and citing.is_packed(game, name):
        side = opponent(side)
    edition = known.edition(wordings.edition_of(game, side))
    declared = _declared(edition, short)
    if citing.is_packed(game, name):
        summary = lookup.summary(game, name, citing.named(game, value), side)
    elif declared:  # a pack leaves out the traits that are only names
        summary = declared.summary.replace("{x}", str(value or "X"))
    else:
        return None
    printed = edition.wording(short, summary, wordings.profile(game, near))
    wording = readable(printed.text) if printed else []
    if lookup.UNREAD in name:
        summary, wording = _BY_HAND, wording or [summary]
    kind = _kind(declared) + " · Special action" * bool(printed and "{SPECIAL_" in printed.name)
    return Text(citing.title(game, name, value), kind, summary, wording, now)


def _declared(edition: Edition, short: str) -> Rule | None:
    try:
        return edition.book.by_short(short)
    except KeyError:  # it came from a pack of cards that this laptop lacks
        return None


def _kind(rule: Rule | None) -> str:
    if rule and rule.kind == "effect":
        return "Status" if rule.is_status else "Effect"
    return rule.declared.get("scenario") or _KINDS.get(rule.kind, "Rule") if rule else "Rule"


def _effect(game: Game, name: str, bearer: str, known: Wordings) -> Text | None:
    marks = [mark for mark in game.items(bearer, Bearer.marks) if mark[Mark.rule] == name]
    who = "The game" if bearer == "game" else citing.called(game, bearer)
    if not marks:
        return _rule(game, name, 0, bearer, known, f"{who} does not have it now.")
    value, until, source = (marks[0][Mark.value], marks[0][Mark.until], marks[0][Mark.source])
    now = f"{who} has it {_ENDS.get(until, 'now')}"
    now += f", from {citing.called(game, source)}." if source not in ("", "game", bearer) else "."
    return _rule(game, name, value, source or bearer, known, now)


def _scenario(game: Game, kind: str) -> Text | None:
    if kind not in SCENARIOS or not (drawn := game.text("game", SCENARIOS[kind])):
        return None
    name, _, words = drawn.partition(". ")
    return Text(name, kind, words or "The box has only its name. Go by the printed card.")


def _counter(game: Game, name: str, side: str, known: Wordings) -> Text | None:
    """Its text is that of the rule which brings it. Others that speak of it are listed."""
    if side not in SIDES:
        return None
    counts, limits = dict(roster.counters(game, side)), dict(lookup.counters(game, side))
    if name not in counts and name not in limits:
        return None
    pack, book = game.packs[side], known.edition(wordings.edition_of(game, side)).book
    own = [rule.short for rule in book.rules if name in rule.declared.get("counters", ())]
    found = [(short, 0, side) for short in own if pack.names.find(short) >= 0]
    found += [
        (short, 0, side)
        for place, short in enumerate(pack.names)
        if name.casefold() in pack.summary(place).casefold() and not short.endswith(lookup.MARK)
    ]
    first = _rule(game, *found[0], known) if found else None
    return Text(
        title=f"{name} {counts.get(name, 0)}",
        kind=f"A counter of {side_name(game, side)}",
        summary=first.summary if first else "The box keeps this count for the crew's rules.",
        wording=first.wording if first else [],
        related=citing.rules(game, list(found))[1:],
    )


def _equipment(game: Game, name: str, model: str, known: Wordings) -> Text | None:
    profile = wordings.profile(game, model)
    if not profile or name not in profile.equipment:
        return None
    edition = known.edition(wordings.edition_of(game, roster.owner(model)))
    if not (item := edition.item(name, profile)):
        return Text(name, "Equipment", _ITEM)
    given = []
    for trait in (*item.traits, *item.weapon_rules):
        with suppress(UnknownRule):
            rule, value = edition.book.read(trait.name)
            given.append((rule.short, value, model))
    related = citing.rules(game, given)
    return Text(name, "Equipment", _gives(item), readable(item.text), related=related)


def _gives(item: Equipment) -> str:
    changes = {skill: getattr(item.bonus, skill) for skill in Bonus.__struct_fields__}
    changes |= {"strength": -item.bonus.strength, "ammo": item.ammunition}  # lower is stronger
    gifts = [f"{change:+} {skill.title()}" for skill, change in changes.items() if change]
    gifts += [weapon.name for weapon in item.weapons]
    gifts += [trait.name for trait in (*item.traits, *item.weapon_rules)]
    if gifts:
        return f"The model's card already has what it gives: {', '.join(gifts)}."
    return "It changes nothing on the model's card."
