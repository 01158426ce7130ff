"""What the laptop knows beyond a game's packs: the Compendium, and the cards' own words."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from msgspec import structs

from batbox.cards.library import Library
from batbox.cards.model import Equipment, RuleText
from batbox.compendium import editions
from batbox.compendium.book import Compendium
from batbox.crews.edition import PRINTED, book_with_packs, imported_edition
from batbox.crews.packing.profiles import Profile, Roster
from batbox.errors import BatboxError
from batbox.web.club.judge import judge
from batrules.game import SIDES, Game
from batrules.skirmish.engine import lookup, roster
from batrules.skirmish.engine.state import Model

_NO_CARDS = Library([])
_ICON = re.compile(r"\{(?:RANK_|AFF_|OT_)?([^{}]*)_ICON\}")
_ICONS = {
    "BLOOD": "Injury",
    "SPECIAL": "Special action",
    "FREEAGENT": "Free Agent",
    "MRFREEZE": "Mr. Freeze",
    "OBJECTIVE_CROSS": "Objective marker",
}
_MARKER = re.compile(r"([+-])(ATT|DEF)|MOV([+-]\d+)")
_TAG = re.compile(r"</?(?:i|b|em|strong|img|br|p)\b[^<>]*>")
_EMPHASIS = re.compile(r"\*(\w+)\*")


class Edition:
    """The rules and texts for the crews of one edition."""

    def __init__(self, name: str, library: Library) -> None:
        self._name, self._library = name, library
        self._is_imported = name == imported_edition(library) and bool(library.texts)
        self._texts: dict[str, list[RuleText]] = defaultdict(list)  # by the rule that they mean
        self._unreviewed: list[RuleText] = []
        is_known = name in editions.EDITIONS  # unless a later release packed the crew
        self.book = book_with_packs(name, library) if is_known else Compendium([])
        for text in library.texts if is_known and name != PRINTED else ():
            self._file(text)

    def wording(self, rule: str, summary: str, profile: Profile | None) -> RuleText | None:
        """The app has namesakes, so the text that the model's own card cites goes first."""
        if lookup.UNREAD in rule:  # its summary is as much of the text as the box has room for
            texts = [text for text in self._unreviewed if _on_the_box(text) == summary]
        else:
            texts = self._texts.get(rule, [])
        cards = [card for card in self._library.characters if profile and card.id == profile.id]
        cited = [trait.id for card in cards for trait in card.traits]
        cited += [each.id for card in cards for weapon in card.weapons for each in weapon.rules]
        return min(texts, key=lambda text: text.id not in cited, default=None)

    def item(self, name: str, profile: Profile) -> Equipment | None:
        """Crews' lists differ on items of one name, and imported ones outrank the rulebook's."""
        library = self._library
        packed = [item for pack in library.packs for item in pack.equipment if item.name == name]
        items = [item for item in packed if self._is_imported or not library.is_imported(item)]

        def fit(item: Equipment) -> tuple[bool, bool]:
            on_its_list = not set(item.affiliations).isdisjoint(profile.affiliations)
            return on_its_list or not item.affiliations, library.is_imported(item)

        return max(items, key=fit, default=None)

    def _file(self, text: RuleText) -> None:
        if not self._is_imported:  # of another edition's file, only what has not changed will do
            meant = editions.reviewed(self._name).get(editions.fingerprint(text.name, text.text))
        else:
            meant = editions.meaning(text.name, text.text, self._name) or text.was * text.kept
        if meant:
            self._texts[meant].append(text)
            return
        self._unreviewed.append(text)
        if self._is_imported and text.was and text.earlier:  # reworded since the crew was loaded
            self._texts[text.was].append(structs.replace(text, text=text.earlier))


class Wordings:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._editions: dict[str, Edition] = {}

    def edition(self, name: str) -> Edition:
        if name not in self._editions:
            self._editions[name] = Edition(name, self._library)
        return self._editions[name]


def wordings(edition_names: Iterable[str]) -> Wordings:
    """Slow the first time, so call it in a thread."""
    try:
        found = _of(judge().library)
    except BatboxError:  # the Cards page says what is wrong, and the packs have their summaries
        found = _of(_NO_CARDS)
    for name in edition_names:
        found.edition(name)
    return found


def crew(game: Game, side: str) -> Roster | None:
    """As the journal's header has it. None without cards, or if a later release wrote it."""
    try:
        return Roster.from_json(game.header.profiles[SIDES.index(side)])
    except (AttributeError, LookupError, TypeError, ValueError):
        return None


def edition_of(game: Game, side: str) -> str:
    played = crew(game, side)
    return played.edition if played else PRINTED


def profile(game: Game, model: str) -> Profile | None:
    """The card that the model has now."""
    played = crew(game, roster.owner(model)) if model in roster.everyone(game) else None
    if not played:
        return None
    place = game.get(model, Model.card) or roster.number(model)
    return dict(enumerate((*played.models, *played.reserves), 1)).get(place)


def readable(text: str) -> list[str]:
    """Its paragraphs, with words for the app's icons and without its markup."""
    worded = _ICON.sub(lambda icon: f"[{_icon(icon[1])}]", _EMPHASIS.sub(r"\1", _TAG.sub("", text)))
    return [" ".join(line.split()) for line in worded.splitlines() if line.strip()]


def _icon(name: str) -> str:
    if marker := _MARKER.fullmatch(name):
        sign, skill, inches = marker.groups()
        return f"{inches} Movement" if inches else sign + {"ATT": "Attack", "DEF": "Defense"}[skill]
    return _ICONS.get(name) or name.replace("_", " ").title()


def _on_the_box(text: RuleText) -> str:
    words = editions.trait_text(text.name, text.text, edition=editions.APP)
    return editions.shown(words.partition(editions.UNREVIEWED)[2])


@lru_cache(1)
def _of(library: Library) -> Wordings:
    return Wordings(library)
