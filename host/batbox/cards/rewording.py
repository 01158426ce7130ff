"""Texts that the app has reworded: what each said before, and keeping the rule that it was."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from difflib import SequenceMatcher

from msgspec import structs

from batbox.cards import items, saved_cards
from batbox.cards.model import Card, Character, Pack, Purchase, Reference, RuleText, Trait, Weapon
from batbox.cards.official import tidy
from batbox.compendium import editions
from batbox.compendium.book import Rule, UnknownRule
from batbox.errors import Unusable

_CONTEXT = 3  # words shown on each side of a change
_LONGEST = 400  # characters of a text, or of its changes


@dataclass(frozen=True)
class Rewording:
    """A text that no one has reviewed, with the rule that it used to mean or is named after."""

    text: RuleText
    old: Rule | None

    @property
    def name(self) -> str:
        return tidy(self.text.name)

    @property
    def changes(self) -> str:
        """The changed words, or with no earlier import to compare with, both versions in short."""
        now = editions.shown(self.text.text)
        if self.text.earlier:
            changed = changed_words(self.text.earlier, self.text.text)
            said = f"Changed: {changed or 'only its name'}"
        else:
            old = f" The old rule: {self.old.summary.replace('{x}', 'X')}" if self.old else ""
            said = f"It reads: {_cut(now)}{old}"
        given = self.old and self.old.kind == "effect"
        return said + (" (A trait that gives it still gives the old one.)" if given else "")


def of(text: RuleText, edition: str) -> Rewording | None:
    """None for a text that is reviewed, or that the player keeps the old rule for."""
    if text.kept or editions.meaning(text.name, text.text, edition):
        return None
    if items.is_of_an_item(text):
        return Rewording(text, items.old_rule(text))
    with suppress(UnknownRule):
        return Rewording(text, editions.book_for(edition).read(text.was or tidy(text.name))[0])
    return Rewording(text, None)


def remembering(pack: Pack, before: Pack | None) -> Pack:
    """The new import, in which each unreviewed text knows what the last one knew of it."""
    edition = editions.of_file(pack.version)
    earlier = {text.id: text for text in before.texts} if before else {}
    pack = items.with_texts(pack)
    old_items = items.last_reviewed(pack, before) if before else []
    for item in old_items:
        text = structs.replace(items.text_of(item), earlier=item.text, was=items.fingerprint(item))
        earlier.setdefault(text.id, text)

    def noted(text: RuleText) -> RuleText:
        old = earlier.get(text.id)
        if not old or editions.meaning(text.name, text.text, edition):
            return text
        was = editions.reviewed(edition).get(_fingerprint(old))
        if was and not items.is_of_an_item(old):  # an item may read just as a trait does
            return structs.replace(text, earlier=old.text, was=was)
        same = _fingerprint(old) == _fingerprint(text)
        return structs.replace(text, earlier=old.earlier, was=old.was, kept=old.kept and same)

    return structs.replace(
        pack, texts=tuple(map(noted, pack.texts)), earlier_items=tuple(old_items)
    )


def keep(ids: Collection[Reference], kept: bool = True) -> list[Rewording]:
    """Play these texts by their old rules until the app changes them again, or stop doing so."""
    with saved_cards.CHANGING:
        return _keep(ids, kept)


def on_cards(pack: Pack) -> list[Rewording]:
    """The unreviewed texts that the pack's cards cite, and all whose old rule is being kept."""
    (pack,) = items.reviewed([pack])  # an unreviewed item then cites its own text
    cited = cited_by([*pack.characters, *pack.upgrades, *pack.equipment, *pack.weapons])
    edition, found = editions.of_file(pack.version), []
    for text in pack.texts:
        if text.kept or text.id in cited:
            change = of(structs.replace(text, kept=False), edition)
            found += [Rewording(text, change.old)] if change else []
    return found


def cited_by(cards: Iterable[Card]) -> set[Reference]:
    """The ids of the texts of these cards' traits, and of their weapons' rules."""
    traits: list[Trait] = []
    for card in cards:
        if isinstance(card, Character | Purchase):
            traits += [*card.traits, *(rule for weapon in card.weapons for rule in weapon.rules)]
        elif isinstance(card, Weapon):
            traits += card.rules
    return {trait.id for trait in traits if trait.id is not None}


def changed_words(earlier: str, now: str) -> str:
    """Empty if only spacing, punctuation or capitals differ."""
    if editions.fingerprint("", earlier) == editions.fingerprint("", now):
        return ""
    return _cut(" ... ".join(_changed_words(editions.shown(earlier), editions.shown(now))))


def _keep(ids: Collection[Reference], kept: bool) -> list[Rewording]:
    pack = saved_cards.kept(saved_cards.OFFICIAL)
    if not pack:
        raise Unusable(
            "No cards have been imported.", "Use the page Cards, or `batbox cards import`."
        )
    texts, found = [], []
    for text in items.with_texts(pack).texts:
        plain = structs.replace(text, kept=False)
        if text.id in ids and (change := of(plain, editions.of_file(pack.version))) and change.old:
            text = structs.replace(text, kept=kept, was=change.old.short)
            found.append(change)
        texts.append(text)
    saved_cards.keep(structs.replace(pack, texts=tuple(texts)))
    return found


def _fingerprint(text: RuleText) -> str:
    return editions.fingerprint(text.name, text.text)


def _changed_words(earlier: str, now: str) -> Iterator[str]:
    """Each change among its neighbours, as in: within [4" -> 6"] and LoS."""
    old, new = earlier.split(), now.split()
    before, after = ([editions.fingerprint("", word) for word in words] for words in (old, new))
    matcher = SequenceMatcher(None, before, after, autojunk=False)
    for group in matcher.get_grouped_opcodes(_CONTEXT):
        parts = []
        for how, a, b, c, d in group:
            was, becomes = " ".join(old[a:b]), " ".join(new[c:d])
            change = f"[{was or 'nothing'} -> {becomes or 'nothing'}]"
            parts.append(becomes if how == "equal" else change)
        yield " ".join(filter(None, parts))


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST else text[: _LONGEST - 3] + "..."
