"""`batbox rules coverage`: how much of what is on the cards the box applies."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from batbox.cards.library import Library
from batbox.cards.model import Character, Purchase
from batbox.cli.options import json_option
from batbox.cli.output import print_json, say
from batbox.compendium import editions
from batbox.compendium.book import Compendium, UnknownRule
from batbox.crews.edition import Wording, book_of, book_with_packs, imported_edition
from batbox.crews.files import crew_file
from batbox.crews.legality.check import check
from batbox.crews.packing.fielding import field
from batrules.skirmish.engine.compiled import WeaponRule

LEVELS = ("automatic", "prompted", "reminder", "unreviewed", "unknown")
_LEFT_TO_PLAYERS = {
    "reminder": "Shown at the right moment, for the players to apply:",
    "unreviewed": "Not reviewed, so shown as written and not applied:",
    "unknown": "In no edition or pack; check the spelling, or declare it:",
}

Use = tuple[str, bool]  # a rule as a profile has it, and whether it is on a weapon


@click.command("coverage")
@click.argument("file", type=click.Path(path_type=Path), required=False)
@json_option
def command(file: Path | None, as_json: bool) -> None:
    """Report how much of the cards' rules the box applies.

    It covers every card in the library, or those of one crew FILE.
    """
    library = Library.load()
    if file:
        crew = crew_file.read(file, library)
        book, title = book_of(crew, library), crew.name
        roster = field(check(crew, library, book).lineup).roster
        models = (*roster.models, *roster.reserves)
        uses = [(text, False) for model in models for text in model.traits]
        uses += [(text, True) for m in models for weapon in m.weapons for text in weapon.rules]
    else:
        book, title = book_with_packs(imported_edition(library), library), "The library"
        uses = list(_library_uses(library, Wording(book, library)))
    rules = _rules(book, uses)
    levels = {
        level: {
            "rules": sum(rule["support"] == level for rule in rules),
            "uses": sum(rule["uses"] for rule in rules if rule["support"] == level),
        }
        for level in LEVELS
    }
    if as_json:
        print_json({"levels": levels, "rules": rules})
        return
    say(f"{title}: {len(rules):,} rules, used {len(uses):,} times.")
    for level, counts in levels.items():
        if counts["rules"] or level != "unknown":
            used, share = counts["uses"], counts["uses"] / max(1, len(uses))
            say(f"  {level:<10}  {counts['rules']:>4} rules  {used:>6,} uses  {share:4.0%}")
    for level, heading in _LEFT_TO_PLAYERS.items():
        # A whole library's reminders would fill screens; --json lists them.
        listed = [r for r in rules if r["support"] == level and (file or level != "reminder")]
        for line in ["", heading] if listed else []:
            say(line)
        for rule in listed:
            say(f"  {rule['name']}: {rule['summary']}")


def _library_uses(library: Library, wording: Wording) -> Iterator[Use]:
    cards: list[Character | Purchase] = [*library.characters, *library.upgrades, *library.equipment]
    for card in cards:
        yield from ((wording.of(trait), False) for trait in card.traits)
        rules = [rule for weapon in card.weapons for rule in weapon.rules]
        for rule in (*rules, *getattr(card, "weapon_rules", ())):
            yield wording.of(rule, weapon=True), True


def _rules(book: Compendium, uses: list[Use]) -> list[dict[str, Any]]:
    """The most used first."""
    counts = Counter[tuple[str, str, str]]()
    for use, count in Counter(uses).items():
        counts[_described(book, *use)] += count
    return [
        {"name": name, "support": support, "summary": summary, "uses": count}
        for (name, support, summary), count in counts.most_common()
    ]


def _described(book: Compendium, text: str, of_weapon: bool) -> tuple[str, str, str]:
    name, unreviewed, words = text.partition(editions.UNREVIEWED)
    if unreviewed:
        return name, "unreviewed", words
    try:
        if of_weapon:
            rule = book.by_short(book.weapon_rule(text)[WeaponRule.name])
        else:
            rule, _ = book.read(text, ("trait",))
    except UnknownRule as error:
        return text, "unknown", error.fix
    return rule.short, book.compiled(rule).support, rule.summary.replace("{x}", "X")
