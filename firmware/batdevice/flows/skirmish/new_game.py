"""Setting up a game, with numbered models or with two of the crews on the box."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows import spelling
from batdevice.storage import crews
from batdevice.storage.pack_reader import MissingPack
from batdevice.tasks import Task
from batdevice.ui.form import Form
from batdevice.ui.text import wrap
from batrules.skirmish.engine import rulebooks
from batrules.skirmish.engine.rulebooks import NAMES, OF_2023
from batrules.skirmish.round import crew_setup, setup
from batrules.steps import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batdevice.table import Table
    from batrules.questions import NumberField

_OWN_NAME = "Spell it"
_CREWS = (
    "Batman Joker Penguin Bane League Riddler Two-Face Freeze Scarecrow Owls Ivy Harley GCPD "
    "Mob Squad"
)
_LIMITS = (0, 45, 60, 75, 90, 105, 120, 150, 180)  # minutes
_OTHER_LEVEL = "level"
_SCENARIOS = ("by hand", "draw", "pick")  # how the Encounter and the Event are chosen
_RULEBOOK_ROW = 4


async def new_game(table: Table) -> None:
    """Starts from the last game's choices, which two regular opponents seldom change."""
    full = table.settings["level"] == "full"
    titles: list[dict[str, Any]] = []  # of the crews, read when first wanted
    while await (_full(table, titles) if full else _rounds(table)) == _OTHER_LEVEL:
        full = not full


class _Setup(Form):
    """Its first row is the level. Both levels have Audacity and the time limit after `fields`."""

    def __init__(
        self, full: int, fields: list[NumberField], hidden: int, minutes: int, *last: NumberField
    ) -> None:
        limit = _LIMITS.index(minutes) if minutes in _LIMITS else 0
        shared = [("Audacity", 0, 1, hidden), ("Time limit", 0, len(_LIMITS) - 1, limit)]
        rows = [("Level", 0, 1, full)] + fields + shared
        super().__init__("New game", rows + list(last), "NEXT start", keys.NEXT)
        self.words = {0: ("rounds", "full"), len(rows) - 2: ("open", "hidden")}
        self.words[len(rows) - 1] = ["%d min" % n if n else "none" for n in _LIMITS]

    def press(self, key: str) -> bool:
        if key in keys.TURNS and not self.cursor:
            self.close(_OTHER_LEVEL)
            return True
        return super().press(key)


class _CrewSetup(_Setup):
    """Its rulebook follows the crews, until the players turn that row themselves."""

    titles: list[dict[str, Any]]

    def press(self, key: str) -> bool:
        used = super().press(key)
        if key in keys.TURNS and self.cursor in (1, 2):
            self.follow_the_crews()
        return used

    def follow_the_crews(self) -> None:
        written_for = [self.titles[place].get("rulebook") for place in self.values[1:3]]
        self.values[_RULEBOOK_ROW] = NAMES.index(OF_2023) if OF_2023 in written_for else 0


async def _rounds(table: Table) -> Any:
    last = table.settings["skirmish"] or ["Batman", 6, "Joker", 6, 0, 0]
    names = _CREWS.split()
    names += [name for name in (last[0], last[2]) if name not in names] + [_OWN_NAME]
    fields = [
        ("Side A", 0, len(names) - 1, names.index(last[0])),
        ("  Models", 1, 20, last[1]),
        ("Side B", 0, len(names) - 1, names.index(last[2])),
        ("  Models", 1, 20, last[3]),
    ]
    rulebook = NAMES.index(rulebooks.named(table.settings["rulebook"]).name)
    form = _Setup(0, fields, last[4], last[5], ("Rulebook", 0, 1, rulebook))
    form.words[1] = form.words[3] = names
    form.words[7] = NAMES
    if await form != keys.NEXT:
        return form.result
    _, first, first_count, second, second_count, hidden, limit, rulebook = form.values
    chosen = []
    for side, name in (("A", names[first]), ("B", names[second])):
        spelt = await Task(spelling.spell, "Side " + side) if name == _OWN_NAME else name
        if not spelt:
            return None
        chosen.append(spelt)
    a, b = chosen
    remembered = [a, first_count, b, second_count, hidden, _LIMITS[limit]]
    table.settings.change({"level": "rounds", "skirmish": remembered, "rulebook": NAMES[rulebook]})
    if a == b:
        a, b = a[:7] + " A", b[:7] + " B"
    table.put_away("skirmish")
    sides = [[a, first_count], [b, second_count]]
    options = hidden, _LIMITS[limit], NAMES[rulebook]
    await table.begin(Action.of("%s v %s" % (a, b), setup.numbered, sides, *options))
    return None


async def _full(table: Table, titles: list[dict[str, Any]]) -> Any:
    titles[:] = titles or crews.listed(table.board.files, "skirmish")
    if not titles:
        table.banner = "No crews are on the box. Run batbox flash"
        return _OTHER_LEVEL
    names, most = [title["name"] for title in titles], len(titles) - 1
    last = table.settings["crews"] + [0] * 10
    fields = [
        ("Side A", 0, most, names.index(last[0]) if last[0] in names else 0),
        ("Side B", 0, most, names.index(last[1]) if last[1] in names else min(1, most)),
        ("Count actions", 0, 1, last[2]),
        ("Rulebook", 0, 1, 0),
        ("Box runs decks", 0, 1, last[4]),
        ("Encounter", 0, 2, _way(last[7])),
        ("Event", 0, 2, _way("pick" if last[3] else last[8])),
    ]
    form = _CrewSetup(1, fields, last[5], last[6])
    form.titles = titles
    form.follow_the_crews()
    if last[9] in NAMES and last[:2] == [names[place] for place in form.values[1:3]]:
        form.values[_RULEBOOK_ROW] = NAMES.index(last[9])
    form.words[1] = form.words[2] = names
    form.words[3] = form.words[5] = ("no", "yes")
    form.words[_RULEBOOK_ROW] = NAMES
    form.words[6] = form.words[7] = _SCENARIOS
    form.below = lambda: (
        wrap(titles[form.values[form.cursor]]["about"])[:3] if form.cursor in (1, 2) else []
    )
    if await form != keys.NEXT:
        return form.result
    _, a, b, counting, book, decks, encounter, event, hidden, limit = form.values
    drawn = [way and _SCENARIOS[way] for way in (encounter, event)]
    remembered = (
        [names[a], names[b], counting, 0, decks, hidden, _LIMITS[limit]] + drawn + [NAMES[book]]
    )
    packs = [titles[a]["id"], titles[b]["id"]]
    titles.clear()  # the packs need their room
    try:
        table.put_away("skirmish", packs)
    except MissingPack:
        table.banner = "That crew is damaged. Load it again"
        return None
    table.settings.change({"level": "full", "crews": remembered})
    label = "%s v %s" % (names[a], names[b])
    options = counting, 0, decks, drawn[0], drawn[1], NAMES[book]
    await table.begin(Action.of(label, crew_setup.start, hidden, _LIMITS[limit], *options))
    return None


def _way(stored: int | str) -> int:
    """Settings of format 1 may hold a number of printed cards to draw among."""
    return _SCENARIOS.index(stored) if stored in _SCENARIOS[1:] else int(bool(stored))
