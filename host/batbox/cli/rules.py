"""`batbox rules`: the Compendium's traits, weapon rules and effects."""

import shutil
import textwrap
from collections import Counter
from collections.abc import Sequence

import click

from batbox import spelling
from batbox.cli import coverage, keeping
from batbox.cli.options import json_option
from batbox.cli.output import print_json, say
from batbox.compendium.book import KINDS, Compendium, Rule, UnknownRule, folded
from batbox.compendium.editions import EDITIONS, book_for
from batbox.errors import Unusable

SUPPORT = {
    "automatic": "the box applies all of it",
    "prompted": "the box offers it or asks what it cannot see, and does the rest",
    "reminder": "the box shows it at the right moment, and the players apply it",
}
LONGEST_QUERY = 200
_NEAR_ENOUGH = 80  # as a `spelling.likeness`
_KIND_NAMES = {"trait": "trait", "weapon": "weapon rule", "effect": "effect"}

_kind_option = click.option("--kind", type=click.Choice(KINDS, case_sensitive=False))
_edition_option = click.option(
    "--edition",
    "book",
    type=click.Choice(list(EDITIONS)),
    default="1.4",
    callback=lambda _context, _option, name: book_for(name),
    help="1.4 is the Compendium, app the cards of 2022, and 2023 today's.",
)


@click.group("rules")
def command() -> None:
    """Look up the traits, weapon rules and effects of the Compendium, or of the app's cards."""


@command.command("list")
@_kind_option
@_edition_option
@click.option("--support", type=click.Choice(list(SUPPORT), case_sensitive=False))
@json_option
def list_rules(kind: str | None, book: Compendium, support: str | None, as_json: bool) -> None:
    """List the rules, and how much of each the box applies."""
    rules = [rule for rule in _rules(book, kind) if support in (None, _support(book, rule))]
    _print(book, rules, as_json)
    if not as_json:
        levels = Counter(_support(book, rule) for rule in rules)
        say(f"{len(rules)} rules: " + ", ".join(f"{levels[level]} {level}" for level in SUPPORT))


@command.command()
@click.argument("name", nargs=-1, required=True)
@_kind_option
@_edition_option
@json_option
def show(name: tuple[str, ...], kind: str | None, book: Compendium, as_json: bool) -> None:
    """Show one rule.

    Name it as a card does: Luck, Bleed 2, "Elite (SWAT)".
    """
    found = _meant(book, _query(name), kind)
    if as_json:
        print_json(_described(book, *found[0]))
        return
    for place, (rule, value) in enumerate(found):
        support = _support(book, rule)
        lines = [*[""] * bool(place), f"{rule.name} ({_KIND_NAMES[rule.kind]})"]
        lines += textwrap.wrap(
            _summary(rule, value), 78, initial_indent="  ", subsequent_indent="  "
        )
        if grants := book.granted(rule, value):
            lines.append(f"  Comes with: {', '.join(other.short for other, _ in grants)}.")
        for line in [*lines, f"  {support.capitalize()}: {SUPPORT[support]}."]:
            say(line)


@command.command()
@click.argument("words", nargs=-1, required=True)
@_kind_option
@_edition_option
@json_option
def search(words: tuple[str, ...], kind: str | None, book: Compendium, as_json: bool) -> None:
    """Find rules by name or summary, even if misspelt."""
    found = _matching(_query(words), _rules(book, kind))
    _print(book, found, as_json)
    if not (found or as_json):
        say(f"No rule mentions {_query(words)!r}. Try fewer words, or `batbox rules list`.")


def _rules(book: Compendium, kind: str | None) -> list[Rule]:
    rules = [rule for rule in book.rules if rule.kind in ((kind,) if kind else KINDS)]
    return sorted(rules, key=lambda rule: (KINDS.index(rule.kind), folded(rule.name)))


def _query(words: Sequence[str]) -> str:
    query = " ".join(words).strip()
    if not folded(query) or len(query) > LONGEST_QUERY:
        raise Unusable(f"Cannot look for {query!r:.40}.", "Give a rule's name, or a few words.")
    return query


def _meant(book: Compendium, name: str, kind: str | None) -> list[tuple[Rule, int | str]]:
    """The rule of each kind with this name; failing that, the only one spelt much like it."""
    kinds, found = (kind,) if kind else KINDS, []
    for one in kinds:
        try:
            found.append(book.read(name, (one,)))
        except UnknownRule:
            continue
    near = [
        r
        for r in _rules(book, kind)
        if spelling.likeness(folded(name), folded(r.short)) >= _NEAR_ENOUGH
    ]
    return found or [(near[0], 0) if len(near) == 1 else book.read(name, kinds)]


def _matching(query: str, rules: list[Rule]) -> list[Rule]:
    """Names that hold every word, then summaries that do; failing both, near spellings."""
    words = [word for word in map(_american, query.split()) if word]
    named = [rule for rule in rules if all(word in _american(rule.name) for word in words)]
    named.sort(key=lambda rule: folded(rule.short) != folded(query))

    def text(rule: Rule) -> list[str]:
        return [_american(word) for word in f"{rule.name} {rule.summary}".split()]

    told = [r for r in rules if all(any(word in other for other in text(r)) for word in words)]

    def likeness(rule: Rule) -> float:
        by_word = min(max(spelling.likeness(word, other) for other in text(rule)) for word in words)
        return max(by_word, spelling.likeness("".join(words), folded(rule.short)) + 1)

    found = named + [rule for rule in told if rule not in named]
    return found or sorted((r for r in rules if likeness(r) >= _NEAR_ENOUGH), key=likeness)[::-1]


def _american(text: str) -> str:
    return folded(text).replace("defence", "defense").replace("armour", "armor")


def _support(book: Compendium, rule: Rule) -> str:
    return book.compiled(rule).support


def _summary(rule: Rule, value: int | str = 0) -> str:
    return rule.summary.replace("{x}", str(value or "X"))


def _described(book: Compendium, rule: Rule, value: int | str = 0) -> dict[str, str]:
    summary = _summary(rule, value)
    return {
        "name": rule.name,
        "kind": rule.kind,
        "summary": summary,
        "support": _support(book, rule),
    }


def _print(book: Compendium, rules: list[Rule], as_json: bool) -> None:
    if as_json:
        print_json([_described(book, rule) for rule in rules])
        return
    width = min(28, max((len(rule.name) for rule in rules), default=0))
    columns = max(80, shutil.get_terminal_size((200, 24)).columns) - 1
    for rule in rules:
        start = f"{rule.name:<{width}}  {rule.kind:<6}  {_support(book, rule):<9}  "
        under = " " * (width + 21)
        for line in textwrap.wrap(start + _summary(rule), columns, subsequent_indent=under):
            say(line)


command.add_command(coverage.command)
command.add_command(keeping.command)
