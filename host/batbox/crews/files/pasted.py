"""A crew from a list as people type one: a model a line, with bullets, counts and costs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from batbox import spelling
from batbox.cards.library import Library, find
from batbox.cards.model import Character, Objective
from batbox.cards.names import matching
from batbox.compendium.book import folded
from batbox.crews.crew import LONGEST_NAME, MOST_MODELS, Crew, Hire, Order, Pick
from batbox.crews.files.crew_file import candidates, rank_named, upgrade_for
from batbox.crews.legality import links
from batbox.errors import Unusable
from batbox.validation import Mistakes

MOST_LINES = 300
_LONGEST_LINE = 300
_MISSPELT = 80  # a line with this likeness to an alias is not taken for a title

_BULLET = re.compile(
    r"^(?:[-*+>\u2022\u2023\u25aa\u25cf\u25e6\xb7\u2013\u2014]+\s*|\d{1,2}[.)]\s+)+"
)
_COLOURS = re.compile(r"\x1b\[[\d;]*m")  # in text copied from a terminal
_MONEY = re.compile(r"(?i)\$\s*\d[\d,.]*(?<![,.])|\d+\s*\$|funding:?\s*\$?\d+|\b\d+\s*funding")
_POINTS = r"(?:reputation|rep|points?|pts?)\b\.?"
_REPUTATION = re.compile(rf"(?i)\b(\d{{1,4}})\s*{_POINTS}|\b{_POINTS}:?\s*(\d{{1,4}})\b")
_COUNT = re.compile(
    r"(?i)^(\d{1,2})\s*[x\xd7*]\s+|^(\d{1,2})[x\xd7]|[\s(]+[x\xd7]\s*(\d{1,2})\b\)?"
)
_ROLE = r"(boss|leader|sidekicks?|free agents?|henchm[ae]n|vehicles?)"
_ROLES = re.compile(rf"(?i)^{_ROLE}\s*[:-]|[(\[]\s*{_ROLE}\s*[)\]]|[-\u2013,|]\s*{_ROLE}\s*$")
_EXTRAS = re.compile(r"(?i)\s(?:\+|w/|with\s)|:\s")
_NUMBER = r"[\s(\[,;:=|\u2013\u2014-]+(\d{1,3})"
_COST = re.compile(rf"{_NUMBER}[\s,/)\]]*$")
_BOTH_COSTS = re.compile(rf"{_NUMBER}[\s,/|]+\d{{1,4}}[\s)\]]*$")
_HEADING = re.compile(
    rf"(?i)(?:{_ROLE}|models|crew|equipment|objectives?(?: deck| cards)?|deck)\s*(?:\(\d+\))?:?"
)
_TOTAL = re.compile(
    r"(?i)(?:total|sum|spent|left|remaining|funding|reputation|rep)\b\W*(?:\w+\W+)?\d"
)
_EDGES = ' \t-\u2013\u2014,;:|/="\u201c\u201d*_'


@dataclass(frozen=True)
class _Line:
    name: str
    count: int = 1
    reputation: int | None = None
    roles: tuple[str, ...] = ()
    extras: tuple[str, ...] = ()


def crew_in(text: str, file: str, library: Library) -> tuple[Crew, list[str]]:
    """The crew, and a note on each line that was taken for a title."""
    lines = _COLOURS.sub("", text).split("\n")
    if sum(bool(line.strip()) for line in lines) > MOST_LINES:
        raise Unusable(f"{file} has over {MOST_LINES} lines.", "Check that it is a crew list.")
    listing, mistakes = _Listing(library), Mistakes()
    for number, line in enumerate(lines, 1):
        mistakes.noting(f"{file}, line {number}", listing.take, " ".join(line.split()))
    mistakes.raise_any()
    if not listing.models:
        raise Unusable(f"{file} names no model.", "Write one alias on each line.")
    deck = tuple(Pick(cards, copies) for cards, copies in listing.deck.items())
    crew = replace(listing.crew, models=tuple(listing.models), deck=deck or None)
    crew, aside = _without_cards_kept_aside(crew, library)
    notes = [f"{card.alias} comes with another model, and is not hired too." for card in aside]
    return links.completed(crew, library), [*listing.notes, *notes]


def _without_cards_kept_aside(crew: Crew, library: Library) -> tuple[Crew, list[Character]]:
    """A list may name a model's other profiles too, as it would be laid out on the table."""
    aside = [card for hire in crew.models for card in links.kept_aside(hire.card, library)]
    kept = [place for place, hire in enumerate(crew.models) if hire.card not in aside]
    boss = kept.index(crew.boss) if crew.boss in kept else None
    models = tuple(crew.models[place] for place in kept)
    return replace(crew, models=models, boss=boss), [h.card for h in crew.models if h.card in aside]


class _Listing:
    def __init__(self, library: Library) -> None:
        self._library = library
        self.crew = Crew("")
        self.models: list[Hire] = []
        self.deck: dict[tuple[Objective, ...], int] = {}
        self.notes: list[str] = []
        self._last = 0  # how many models the last line hired

    def take(self, text: str) -> None:
        if len(text) > _LONGEST_LINE:
            raise Unusable(f"it is over {_LONGEST_LINE} letters long.", "Write one model a line.")
        bare = _BULLET.sub("", text.removeprefix("**")).lstrip("# ").strip(_EDGES)
        if not folded(bare) or _HEADING.fullmatch(bare) or text.startswith("//"):
            return
        if text.startswith("#") and (self.models or self.crew.name):
            return
        readings = list(_readings(bare))
        if text.startswith("#") or not any(map(self._found, readings)):
            self._unknown(text, bare, readings[-1])

    def _found(self, line: _Line) -> bool:
        library = self._library
        if line.name.isdigit():  # a cost on a line of its own is no card's id
            return False
        if cards := matching(library.characters, line.name):
            self._hire(cards, line)
        elif not line.extras and (deck := tuple(matching(library.objectives, line.name))):
            self.deck[deck] = self.deck.get(deck, 0) + line.count
        elif self.models and all(self._is_extra(name) for name in (line.name, *line.extras)):
            for place in range(-self._last, 0):
                self.models[place] = self._with(self.models[place], (line.name, *line.extras))
        else:
            return False
        return True

    def _hire(self, cards: Sequence[Character], line: _Line) -> None:
        # A cost beside a name tells its versions apart.
        priced = [card for card in cards if card.reputation == line.reputation]
        card = find(priced or cards, line.name, "character")
        if len(self.models) + line.count > MOST_MODELS:
            raise Unusable(f"a crew has {MOST_MODELS} models at most.")
        if line.reputation not in (None, card.reputation, card.reputation * line.count):
            note = f"{card.alias} costs {card.reputation} Rep; the list says {line.reputation}."
            self.notes += [] if line.extras else [note]
        if "boss" in line.roles:
            self.crew = replace(self.crew, boss=len(self.models))
        rank = next(filter(None, map(rank_named, line.roles)), "")
        hire = Hire(card, "" if (rank,) == card.ranks else rank)
        self.models += [self._with(hire, line.extras)] * line.count
        self._last = line.count

    def _is_extra(self, name: str) -> bool:
        return bool(matching([*self._library.equipment, *self._library.upgrades], name))

    def _with(self, hire: Hire, extras: Sequence[str]) -> Hire:
        library = self._library
        for name in extras:
            if hire.card.upgrades and matching(library.upgrades, name):
                upgrade = upgrade_for(hire.card, name, library)
                hire = replace(hire, upgrades=(*hire.upgrades, upgrade))
            else:
                order = Order(candidates(library.equipment, name, "equipment"))
                hire = replace(hire, equipment=(*hire.equipment, order))
        return hire

    def _unknown(self, text: str, bare: str, line: _Line) -> None:
        """Above the first model it is a title, unless it looks like a misspelt model."""
        aliases = [folded(card.alias) for card in self._library.characters]
        misspelt = spelling.nearest(folded(line.name), aliases, _MISSPELT)
        listed = _BULLET.match(text.removeprefix("**")) or _COUNT.search(bare)
        if self.models and _TOTAL.match(bare):
            return
        opening = re.split(r"[(\[,:|]|\s-", bare)[0]
        named = opening != bare and matching(self._library.characters, opening)
        if not text.startswith("#") and (self.models or misspelt or listed or named):
            find(self._library.characters, line.name or bare, "character")
            raise Unusable(f"{bare!r} names no model.", "Write its alias.")
        limit = _REPUTATION.search(bare)
        if limit and (reputation := int(limit[1] or limit[2])):
            self.crew = replace(self.crew, reputation=reputation)
        title = _tidy(_REPUTATION.sub("", _MONEY.sub("", bare)))[:LONGEST_NAME]
        if title and not self.crew.name:
            self.crew = replace(self.crew, name=re.sub(r"(?i)^(crew|name):\s*", "", title))
            self.notes.append(f"Took {title!r} for the crew's name.")
        elif title:
            self.notes.append(f"Skipped {title!r}, which names no model.")


def _readings(text: str) -> Iterator[_Line]:
    """The most literal first, since "1 Dollar" and "Mercenary 2" are aliases."""
    yield _Line(text)
    costs = _REPUTATION.search(text)
    counted = _COUNT.search(text)
    roles = tuple(next(filter(None, found)).lower() for found in _ROLES.findall(_priceless(text)))
    rest = _tidy(_ROLES.sub(" ", _priceless(_COUNT.sub(" ", text))))
    line = _Line(
        name=rest,
        count=int(next(filter(None, counted.groups()))) if counted else 1,
        reputation=int(costs[1] or costs[2]) if costs else None,
        roles=roles,
    )
    name, *more = _EXTRAS.split(rest)
    items = [_tidy(item) for part in more for item in re.split(r",|\sand\s", part)]
    extras = tuple(_COST.sub("", item) for item in items if item and not item.isdigit())
    bare_cost = next((int(item) for item in items if item.isdigit()), line.reputation)
    split = replace(line, name=_tidy(name), extras=extras, reputation=bare_cost)
    for reading in (line, split):
        forms = [reading]
        if not counted and (lead := re.match(r"(\d{1,2})\s+(.+)", reading.name)):
            forms.append(replace(reading, name=lead[2], count=int(lead[1])))
        yield from forms
        for pattern in (_COST, _BOTH_COSTS):
            for form in forms:
                if cost := pattern.search(form.name):
                    yield replace(form, name=form.name[: cost.start()], reputation=int(cost[1]))


def _priceless(text: str) -> str:
    return _tidy(_REPUTATION.sub(" ", _MONEY.sub(" ", text)))


def _tidy(text: str) -> str:
    """Without the brackets and dashes that taking out the costs leaves behind."""
    return " ".join(re.sub(r"[(\[][\s,/+|;-]*[)\]]", " ", text).split()).strip(_EDGES + "+")
