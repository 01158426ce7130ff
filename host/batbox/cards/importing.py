"""Taking in a pack from a file or an address, and working out what it changes."""

import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from msgspec import structs

from batbox import userfiles
from batbox.cards import (
    corrections,
    differences,
    official,
    pack_checks,
    pack_files,
    rewording,
    saved_cards,
)
from batbox.cards.library import BUNDLED
from batbox.cards.model import KINDS, Card, Pack
from batbox.compendium.book import folded
from batbox.download import Progress, download
from batbox.errors import Failed, Unusable

LARGEST = 20_000_000  # bytes; the app's file is about a twentieth of it
_BY_BROWSER = "Nothing was changed. Try again, or save the file with a browser and import that."
_LONGEST_NAME = 40
_MOST_NAMED = 4


@dataclass(frozen=True)
class Changes:
    """Of one kind of card, by title."""

    count: int
    added: list[str]
    changed: list[str]
    removed: list[str]

    def __str__(self) -> str:
        ways = {"added": self.added, "changed": self.changed, "removed": self.removed}
        return "; ".join(f"{how} ({len(them)}): {some(them)}" for how, them in ways.items() if them)


@dataclass(frozen=True)
class Imported:
    pack: Pack
    first: bool  # no pack of this name was there before
    changes: dict[str, Changes]  # by the plural of each kind
    warnings: list[str]
    unreviewed: list[str]  # the names of such texts on its cards

    @property
    def headline(self) -> str:
        counts = {kind: change.count for kind, change in self.changes.items()}
        counts["rules"] = sum(map(len, self.pack.rules.values()))
        return f"Imported {self.pack.name}: {counted(counts)}."

    @property
    def summary(self) -> list[str]:
        """A line for each kind of card that has changed."""
        lines = [f"{kind.capitalize()} {each}" for kind, each in self.changes.items() if str(each)]
        return [] if self.first else lines or ["No card has changed since the last import."]


def is_address(source: str) -> bool:
    return bool(re.match("https?://", source, re.I))


def import_pack(source: str, progress: Progress = lambda done, total: None) -> Imported:
    """From a file or an address. Nothing is stored unless all of it can be used."""
    if not is_address(source):
        return import_text(userfiles.read_text(Path(source), LARGEST), source)
    data, surely_whole = download(source, LARGEST, _BY_BROWSER, progress)
    site = urlsplit(source)._replace(path="", query="", fragment="").geturl()
    with saved_cards.CHANGING:
        return _take_in(userfiles.decode(data, source), source, site, surely_whole)


def import_text(text: str, name: str) -> Imported:
    """The text of a file that was at hand. `name` is what errors call it."""
    with saved_cards.CHANGING:
        return _take_in(text, name)


def remove(name: str) -> None:
    if folded(name) in BUNDLED:
        fix = "To leave it out of a list, give `batbox cards list` a --pack."
        raise Unusable(f"{name} comes with batbox, and cannot be removed.", fix)
    with saved_cards.CHANGING:
        saved_cards.remove(name)


def _take_in(text: str, source: str, site: str = "", surely_whole: bool = True) -> Imported:
    if not text.strip():
        raise Unusable(f"{source} is empty.", "Nothing was changed.")
    if text.lstrip().startswith("<"):
        raise Unusable(f"{source} is a web page, not card data.", "Nothing was changed.")
    is_json = re.match(r"\s*(\{|\[\s*[{\]\d\"])", text)
    pack, warnings = official.read(text, source) if is_json else _own_pack(text, source)
    try:
        before = saved_cards.kept(pack.name)
    except saved_cards.DamagedPack as damage:
        before = None
        warnings.insert(0, f"{damage.problem} It is kept as {saved_cards.copy_of(pack.name)}.")
    pack = rewording.remembering(pack, before)
    if pack.pictures:
        pack = structs.replace(pack, pictures=structs.replace(pack.pictures, source=site))
    if before and is_json:
        for own in saved_cards.own_packs():
            warnings += corrections.upsets(corrections.separated(own, before), before, pack)
    was, now = (before, pack) if is_json else _as_corrected(before, pack)
    changes = {
        name: _compare(differences.compared(was, kind), differences.compared(now, kind))
        for kind, name in differences.KIND_NAMES.items()
    }
    if not (surely_whole or is_json):
        warnings.insert(0, _possible_cut(source, before, pack, changes))
    pack = differences.noted(pack, was, now)
    saved_cards.keep(pack)
    unreviewed = [change.name for change in rewording.on_cards(pack) if not change.text.kept]
    return Imported(pack, before is None, changes, warnings, unreviewed)


def _as_corrected(before: Pack | None, pack: Pack) -> tuple[Pack | None, Pack]:
    """A stored pack has only the fields that it corrects, and a new one has the whole cards."""
    imported = saved_cards.kept(saved_cards.OFFICIAL)
    if before and imported:
        (before,) = corrections.applied([corrections.separated(before, imported)], imported)
        (pack,) = corrections.applied([corrections.separated(pack, imported)], imported)
    return before, pack


def _possible_cut(source: str, before: Pack | None, pack: Pack, changes: dict[str, Changes]) -> str:
    """TOML that is cut between two lines still reads. Returns a warning, unless it loses cards."""
    doubt = f"{source} may have been cut short: its server does not say how long it is"
    lost = [title for change in changes.values() for title in change.removed]
    for kind, rules in before.rules.items() if before else ():
        lost += [name for name in rules if name not in pack.rules.get(kind, ())]
    if lost:
        more = f" and {len(lost) - 1} more" if lost[1:] else ""
        raise Failed(f"{doubt}, and it lacks {lost[0]}{more}.", _BY_BROWSER)
    return f"{doubt}. Check its last card."


def _own_pack(text: str, source: str) -> tuple[Pack, list[str]]:
    if len(text) > userfiles.SIZE_LIMIT:
        raise Unusable(f"{source} is larger than {userfiles.SIZE_LIMIT:,} bytes.", "Split it up.")
    real = saved_cards.kept(saved_cards.OFFICIAL)
    pack = pack_files.pack_from(userfiles.parse_toml(text, source), source, real)
    if folded(pack.name) in ("", saved_cards.OFFICIAL, *BUNDLED) or len(pack.name) > _LONGEST_NAME:
        fix = f"Give it a short name of its own, not {', '.join((saved_cards.OFFICIAL, *BUNDLED))}."
        raise Unusable(f"{source}: a pack cannot be called {pack.name!r}.", fix)
    printed = {folded(official.tidy(text.name)) for text in real.texts} if real else set()
    return pack, pack_checks.checked(pack, source, printed)


def _compare(before: tuple[Card, ...], after: tuple[Card, ...]) -> Changes:
    old, new = ({card.id: card for card in cards} for cards in (before, after))

    def titles(cards: list[Card]) -> list[str]:
        return [official.tidy(card.title) for card in cards]

    return Changes(
        count=len(after),
        added=titles([card for card in after if card.id not in old]),
        changed=titles([card for card in after if old.get(card.id, card) != card]),
        removed=titles([card for card in before if card.id not in new]),
    )


def counted(counts: dict[str, int]) -> str:
    """`counts` are by the plural of each kind."""
    parts = [f"{count} {_noun(plural, count)}" for plural, count in counts.items() if count]
    return ", ".join(parts) or "nothing"


def contents(pack: Pack) -> str:
    return counted({kind: len(getattr(pack, kind)) for kind in KINDS.values()})


def some(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def _noun(plural: str, count: int) -> str:
    if plural == "equipment":
        return f"{_noun('items', count)} of equipment"
    return plural.removesuffix("s") if count == 1 else plural
