"""What the imports since a crew was last saved have changed on its cards."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from batbox.cards import rewording
from batbox.cards.differences import TEXTS
from batbox.cards.library import Library
from batbox.cards.model import KINDS, Card, Difference, Objective, Reference
from batbox.cards.saved_cards import OFFICIAL
from batbox.crews.legality.check import Verdict, cards_of
from batbox.web.club.crew_folder import WRITING, CrewFolder
from batbox.web.club.judge import judge

_Key = tuple[str, str, Reference]  # a card's kind, pack and id


@dataclass(frozen=True)
class CrewNews:
    file: str
    verdict: Verdict
    lines: list[str]

    @property
    def can_be_dismissed(self) -> bool:
        """A card that has gone stays in the crew's file, in case an import brings it back."""
        return not self.verdict.lineup.crew.since.gone


def of(verdicts: Mapping[Path, Verdict]) -> list[CrewNews]:
    found = (CrewNews(path.name, each, _lines(path, each)) for path, each in verdicts.items())
    return [news for news in found if news.lines]


def dismiss(own: CrewFolder, file: str) -> None:
    """News is counted from a crew's last saving, so this saves it again."""
    with WRITING:
        path = own.find(file)
        verdict = judge().verdict(path)
        if verdict.news and not verdict.lineup.crew.since.gone:
            own.save(path, verdict.lineup.crew)
        else:
            path.touch()


def _lines(path: Path, verdict: Verdict) -> list[str]:
    lineup, since = verdict.lineup, verdict.lineup.crew.since
    lines = [*since.gone, *verdict.news]
    latest, history = _history(lineup.library)
    saved = path.stat().st_mtime if path.exists() else latest
    if saved >= latest:
        return lines
    cards = sorted(cards_of(lineup), key=lambda card: isinstance(card, Objective))  # models first
    cards += [crew for crew in lineup.library.affiliations if crew.name == lineup.affiliation]
    # The crew's own file has told of these cards' names and costs.
    told = {_key_of(card): ("reputation", "funding", _titled(card)) for card, _ in since.changed}
    keys = [*map(_key_of, cards), *((TEXTS, OFFICIAL, id) for id in rewording.cited_by(cards))]
    for key in dict.fromkeys(keys):
        changes = [each for time, each in history.get(key, ()) if time > saved]
        if changes := [each for each in changes if each.field not in told.get(key, ())]:
            said = "; ".join(each.text for each in changes)
            lines.append(f"{changes[-1].title}: {said.removesuffix('.')}.")
    return lines


@lru_cache(1)
def _history(library: Library) -> tuple[float, dict[_Key, list[tuple[float, Difference]]]]:
    """When a card last changed, and each card's changes, less those that a correction hides."""
    corrections = [each for pack in library.packs for each in pack.corrections]
    hidden = {(each.kind, each.id, field) for each in corrections for field in each.fields}
    found = defaultdict(list)
    for pack in library.packs:
        for update in pack.updates:
            for each in update.differences:
                is_hidden = pack.name == OFFICIAL and (each.kind, each.id, each.field) in hidden
                if each.field and not is_hidden:
                    found[_key(each.kind, pack.name, each.id)].append((update.time, each))
    times = (update.time for pack in library.packs for update in pack.updates)
    return max(times, default=0), dict(found)


def _key(kind: str, pack: str, id: Reference) -> _Key:
    """A corrected card is in the player's pack, but keeps its number."""
    return kind, OFFICIAL if isinstance(id, int) else pack, id


def _key_of(card: Card) -> _Key:
    return _key(KINDS[type(card).__name__.lower()], card.pack, card.id)


def _titled(card: Card) -> str:
    """The field that has its title."""
    return "alias" if hasattr(card, "alias") else "name"
