"""`batbox cards`: the library of card packs."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import click
import msgspec

from batbox import spelling
from batbox.cards import faces, importing, library, saved_cards
from batbox.cards.library import Library
from batbox.cards.model import KINDS, Card, Character, Objective, Purchase, Weapon
from batbox.cards.names import matching
from batbox.cli.options import json_option
from batbox.cli.output import print_json, say, warn
from batbox.compendium.book import folded
from batbox.errors import Unusable

_MOST_WARNINGS = 6
_KIND = click.Choice(list(KINDS), case_sensitive=False)
_kind_option = click.option("--kind", type=_KIND, help="Only cards of this kind.")


@click.group("cards")
def command() -> None:
    """Import, list and look up cards."""


@command.command("import")
@click.argument("source", metavar="FILE|URL")
@json_option
def import_cards(source: str, as_json: bool) -> None:
    """Read the official app's data, or a TOML pack of your own."""
    done = importing.import_pack(source)
    pack, changes = done.pack, done.changes
    warnings = done.warnings + _unread(done.unreviewed)
    for warning in _few(done.warnings) + _unread(done.unreviewed):
        warn(warning)
    if as_json:
        kinds = {kind: asdict(change) for kind, change in changes.items()}
        print_json({"pack": pack.name, "version": pack.version, "warnings": warnings, **kinds})
        return
    for line in (done.headline, *done.summary):
        say(line)


@command.command("list")
@click.option("--kind", type=_KIND, default="character", show_default=True)
@click.option("--pack", help="Only this pack.")
@click.option("--affiliation", "--crew", help="Only this affiliation.")
@click.option("--rank", help="Only this rank.")
@click.option("--trait", help="Only cards with this trait.")
@click.option("--max-rep", type=click.IntRange(0), help="Only cards of up to so much Reputation.")
@click.option("--eternal/--no-eternal", default=None, help="Only Eternal cards, or none of them.")
@json_option
def list_cards(
    kind: str, max_rep: int | None, eternal: bool | None, as_json: bool, **filters: str | None
) -> None:
    """List the characters, or cards of another kind."""
    everything: list[Card] = getattr(Library.load(), KINDS[kind])
    cards = [
        card
        for card in everything
        if (max_rep is None or getattr(card, "reputation", 0) <= max_rep)
        and eternal in (None, getattr(card, "eternal", False))
    ]
    for what, wanted in filters.items():
        if wanted is not None:
            _check_filter(what, wanted, {v for card in everything for v in _values(card, what)})
            cards = [card for card in cards if folded(wanted) in map(folded, _values(card, what))]
    _print(sorted(cards, key=lambda card: folded(card.title)), as_json)


@command.command()
@click.argument("words", nargs=-1, required=True)
@_kind_option
@json_option
def search(words: tuple[str, ...], kind: str | None, as_json: bool) -> None:
    """Find cards of any kind by name, however it is spelled."""
    cards = Library.load()
    found = library.search(_of_kind(cards, kind), " ".join(words))
    _print(found, as_json)
    if not (found or as_json or any(pack.name == saved_cards.OFFICIAL for pack in cards.packs)):
        say("Real cards come from `batbox cards import`.")


@command.command()
@click.argument("words", metavar="NAME|ID", nargs=-1, required=True)
@_kind_option
@json_option
def show(words: tuple[str, ...], kind: str | None, as_json: bool) -> None:
    """Print one card.

    It is a character, if any has that name, unless --kind says otherwise.
    """
    cards, name = Library.load(), " ".join(words)
    if not kind and matching(cards.characters, name):
        kind = "character"
    try:
        card = library.find(_of_kind(cards, kind), name, kind or "card")
    except library.AmbiguousCard as error:
        if kind:
            raise
        raise Unusable(error.problem, "Give its kind and id, as in --kind weapon 12.") from None
    if as_json:
        print_json(_described(card))
    else:
        for line in faces.face(card, cards):
            say(line)


@command.command()
def packs() -> None:
    """List the packs in the library."""
    for pack in Library.load().packs:
        about = ", ".join(filter(None, (pack.about, pack.version and f"version {pack.version}")))
        say(f"{pack.name}{about and f' ({about})'}: {importing.contents(pack)}")


@command.command()
@click.argument("pack")
def remove(pack: str) -> None:
    """Take an imported pack out of the library. Its own file is left alone."""
    importing.remove(pack)
    say(f"Removed {pack}.")


def _few(warnings: list[str]) -> list[str]:
    if len(warnings) <= _MOST_WARNINGS:
        return warnings
    return [*warnings[:_MOST_WARNINGS], f"and {len(warnings) - _MOST_WARNINGS} more; see --json."]


def _unread(names: list[str]) -> list[str]:
    if not names:
        return []
    then = "Loading a crew shows what changed on its cards, and offers the old rule."
    return [f"Not reviewed, so not applied ({len(names)}): {importing.some(names)}. {then}"]


def _of_kind(cards: Library, kind: str | None) -> list[Card]:
    return [card for name in ([kind] if kind else KINDS) for card in getattr(cards, KINDS[name])]


def _values(card: Card, what: str) -> Sequence[str]:
    """What a filter is compared with. A trait also goes by its name without the value."""
    if what == "trait":
        names = [t.name for t in getattr(card, "traits", getattr(card, "rules", ()))]
        return names + [
            name.partition("(")[0].partition(":")[0].rstrip(" 0123456789") for name in names
        ]
    values: Sequence[str] = getattr(card, what + "s", None) or [getattr(card, what, "")]
    return values


def _check_filter(what: str, wanted: str, known: set[str]) -> None:
    if folded(wanted) not in map(folded, known):
        near = spelling.nearest_in_part(wanted, sorted(known - {""}), 3)
        fix = f"The nearest: {', '.join(near)}." if near else ""
        raise Unusable(f"No card of this kind has the {what} {wanted!r}.", fix)


def _described(card: Card) -> dict[str, Any]:
    def whole(value: Any) -> Any:
        """With the fields that are at their defaults, which a stored pack leaves out."""
        if isinstance(value, msgspec.Struct):
            return {key: whole(item) for key, item in msgspec.structs.asdict(value).items()}
        return [whole(item) for item in value] if isinstance(value, tuple) else value

    return {"kind": type(card).__name__.lower(), **whole(card)}


def _print(cards: Sequence[Card], as_json: bool) -> None:
    if as_json:
        print_json([_described(card) for card in cards])
        return
    rows = [[library.handle(card), card.title, *_details(card)] for card in cards]
    widths = [min(34, max(map(len, column))) for column in zip(*rows, strict=True)]
    for row in rows:
        say("  ".join(map(str.ljust, row, widths)).rstrip())
    if not rows:
        say("No card matches.")


def _details(card: Card) -> tuple[str, str, str]:
    kind = type(card).__name__.lower()
    crews = ", ".join(filter(None, _values(card, "affiliation")))
    match card:
        case Character():
            return "/".join(card.ranks), faces.price(card), crews + " (Eternal)" * card.eternal
        case Purchase():
            return kind, faces.price(card), crews
        case Objective():
            return kind, f"x{card.copies}" + ("" if card.vp is None else f"  {card.vp} VP"), crews
        case Weapon():
            return kind, "", faces.weapon_numbers(card)
    return kind, "", ""
