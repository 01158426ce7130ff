"""The editions of the rules, and which rule an imported card means. See docs/editions.md."""

from __future__ import annotations

import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, lru_cache
from importlib import resources
from typing import TYPE_CHECKING

from batbox import toml
from batbox.compendium.book import (
    KINDS,
    Compendium,
    Rule,
    UnknownRule,
    bundled,
    version_1_4,
)
from batbox.errors import Failed
from batrules.skirmish.engine import lookup
from batrules.skirmish.engine.compiled import WeaponRule

if TYPE_CHECKING:
    from batrules.skirmish.engine.compiled import Value

APP = "app"  # the official app's cards of 2022
APP_2023 = "2023"  # and since the rulebook of December 2023
UNREVIEWED = " [not reviewed] "  # between a name and its text, in a profile
LONGEST_TEXT = 1500  # characters; the box reads a text into memory whole

_DECEMBER_2023 = 1_701_388_800  # in Unix time
_ICON = re.compile(r"\{(?:RANK_|AFF_|OT_)?([^{}]*)_ICON\}")
_PUNCTUATION = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014\u2212", "''\"\"---")
_SIGNIFICANT = re.compile(r"\{[^{}]*\}|\d+|[^\W\d_]|[+$%<>=]|-(?=\(?[\dx])")
_BRACKETED = re.compile(r"[^(:]*?(?:\((.*)\)|:\s*(.+)|\s(\d+|X))")
_SHOWN_AT = {"trait": ["activation", "attack", "defend"], "weapon": ["attack"]}


class Edition(Compendium):
    """A book that also reads a text which no one has reviewed, as a reminder that shows it."""

    def __init__(self, rules: Iterable[Rule], name: str = APP) -> None:
        super().__init__(rules)
        self.name = name
        self._unreviewed: dict[str, Rule] = {}

    def overlaid(self, rules: Iterable[Rule]) -> Edition:
        return Edition([*self.rules, *rules], self.name)

    def by_short(self, short: str) -> Rule:
        return self._unreviewed.get(short) or super().by_short(short)

    def read(self, text: str, kinds: tuple[str, ...] = KINDS) -> tuple[Rule, Value]:
        name, unreviewed, words = text.partition(UNREVIEWED)
        if not unreviewed:
            return super().read(text, kinds)
        kind = "trait" if "trait" in kinds else "weapon"
        # Under a name of its own, so that no rule takes it for the one that it may replace.
        short = shown(name) + lookup.UNREAD + fingerprint(kind + name, words)[:3]
        declared: dict[str, object]
        declared = {"short": short, "summary": shown(words), "reminders": _SHOWN_AT[kind]}
        if kind == "trait" and "special action" in words.casefold():
            declared["actions"] = [{"label": shown(name), "do": [{"say": "apply it by hand"}]}]
        return self._unreviewed.setdefault(short, Rule(name, kind, declared, "a card")), 0

    def weapon_rule(self, text: str) -> WeaponRule:
        if UNREVIEWED in text:
            rule, _ = self.read(text, ("weapon",))
            return WeaponRule(rule.short, 0)
        return super().weapon_rule(text)


@cache
def app() -> Compendium:
    """The rules as the official app's cards had them in 2022."""
    return Edition([*version_1_4().rules, *bundled("app")])


@cache
def app_2023() -> Compendium:
    return Edition([*app().rules, *bundled("app2023")], APP_2023)


EDITIONS: dict[str, Callable[[], Compendium]] = {"1.4": version_1_4, APP: app, APP_2023: app_2023}


def book_for(edition: str) -> Compendium:
    if edition not in EDITIONS:
        raise Failed(f"This release has no rules of edition {edition!r:.40}.", "Update batbox.")
    return EDITIONS[edition]()


def name_of(book: Compendium) -> str:
    """Empty for the Compendium, which reads no imported text."""
    return book.name if isinstance(book, Edition) else ""


def of_file(version: str) -> str:
    """The app's file gives the time at which it was made as its version."""
    return APP_2023 if version.isdecimal() and float(version) >= _DECEMBER_2023 else APP


def meaning(name: str, text: str, edition: str) -> str:
    """The short name of the rule that a text was reviewed as, in this edition or before it."""
    mark = fingerprint(name, text)
    return reviewed(edition).get(mark) or reviewed(APP).get(mark, "")


def left_behind(texts: Iterable[tuple[str, str]], edition: str) -> list[Rule]:
    """The older rules for those of these names and texts that still have their 2022 wording."""
    marks = [fingerprint(*text) for text in texts] if edition == APP_2023 else []
    shorts = {reviewed(APP).get(mark) for mark in marks if mark not in reviewed(edition)}
    return [rule for rule in app().rules if rule.short in shorts]


def trait_text(
    name: str,
    text: str,
    label: str = "",
    *,
    weapon: bool = False,
    edition: str = APP,
    kept: str = "",
) -> str:
    """What goes in a `Profile` of the app edition for an imported trait, or a weapon's rule.

    `name` and `text` are the app's; `label` is what this card calls it, such as "Fast (3)".
    `kept` is the rule that the player has chosen to play an unreviewed text by.
    """
    bare, label = (shown(_ICON.sub("", words)) for words in (name, label or name))
    if meant := meaning(name, text, edition) or kept:
        book = book_for(edition)
        with suppress(UnknownRule):  # a trait's text on a weapon, or the reverse
            if weapon:
                return _as_weapon_rule(book, meant, label)
            return _as_trait(book, meant, bare, label)
    words = "Special action. " * ("{SPECIAL_ICON}" in name) + shown(text)
    return f"{label or 'Unknown'}{UNREVIEWED}{words[:LONGEST_TEXT] or 'It has no text.'}"


def inches_left_off(traits: Iterable[Rule]) -> int:
    """What these traits add to the Movement of a card that was not written for their edition."""
    return sum(int(rule.declared.get("in_movement", 0)) for rule in traits)


def unreviewed(texts: Iterable[str]) -> list[str]:
    """The names of the unreviewed rules among these results of `trait_text`."""
    return list(dict.fromkeys(t.partition(UNREVIEWED)[0] for t in texts if UNREVIEWED in t))


@lru_cache(4096)
def fingerprint(name: str, text: str) -> str:
    """The same for any punctuation, spacing or case. A word, number, sign or icon changes it."""
    known_by = "|".join(" ".join(_significant(part)) for part in (name, text))
    return hashlib.sha256(known_by.encode(errors="replace")).hexdigest()[:12]


def _significant(text: str) -> list[str]:
    """Its letters, numbers, signs and icons. A dash is a sign only before a number or an X."""
    straight = unicodedata.normalize("NFKC", text.translate(_PUNCTUATION)).casefold()
    return _SIGNIFICANT.findall(re.sub(r"(?<!\d)\s+|\s+(?![\s\d])", "", straight))


@cache
def reviewed(edition: str) -> dict[str, str]:
    """The rule that each reviewed text means, by its fingerprint."""
    file = resources.files(__package__).joinpath("reviewed", f"{edition}.toml")
    meanings: dict[str, str] = toml.bundled(file)["texts"]
    return meanings


def _as_trait(book: Compendium, meant: str, name: str, label: str) -> str:
    """A label may rename a trait, as "Biker Jacket" does, so only its value is taken."""
    rule, _ = book.read(meant, ("trait",))
    if re.fullmatch(rule.declared.get("pattern", ""), label, re.IGNORECASE):
        return label
    blank, value = _bracketed(name), _bracketed(label)
    return f"{rule.short} ({value})" if blank and value not in ("", blank) else rule.short


def _as_weapon_rule(book: Compendium, meant: str, label: str) -> str:
    """A few weapons cite one rule and print another. Players go by what is printed."""
    with suppress(UnknownRule):
        if isinstance(book.weapon_rule(label)[WeaponRule.value], int):
            return label
    return book.weapon_rule(meant)[WeaponRule.name]


def _bracketed(name: str) -> str:
    found = _BRACKETED.fullmatch(name)
    return next(filter(None, found.groups()), "") if found else ""


def shown(text: str) -> str:
    """In the box's font, with a word for each icon."""
    worded = _ICON.sub(lambda icon: f" [{icon[1].title()}] ", text.translate(_PUNCTUATION))
    letters = " ".join(unicodedata.normalize("NFKD", worded).split())
    return "".join(c for c in letters if c.isascii() and c.isprintable())
