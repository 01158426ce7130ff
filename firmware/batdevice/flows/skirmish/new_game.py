"""Setting up a game, with numbered models or with two of the crews on the box."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows import rematch, spelling
from batdevice.storage import crews
from batdevice.storage.pack_reader import MissingPack
from batdevice.storage.settings import LastCrews, LastNumbered
from batdevice.tasks import Task
from batdevice.ui.form import Form
from batdevice.ui.text import wrap
from batrules.game import SIDES
from batrules.shapes import cast
from batrules.skirmish.engine import rulebooks
from batrules.skirmish.engine.rulebooks import NAMES, OF_2023
from batrules.skirmish.round import crew_setup, setup
from batrules.skirmish.round.setup import NumberedCrew
from batrules.steps import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batdevice.table import Table
    from batrules.questions import NumberField

    Title = dict[str, Any]  # the first line of a crew's pack
    Chosen = tuple[list[str], LastCrews]  # the ids of two packs, and the game's options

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
    chosen = await _choose(table)
    if chosen:
        await _start_with_crews(table, *chosen)


async def _choose(table: Table) -> Chosen | None:
    """Gives two crews and their options. A game of numbered models is started here instead.

    The crews' titles go with this call, before the packs need their room.
    """
    full = table.settings["level"] == "full"
    titles: list[Title] = []  # read when first wanted
    while True:
        if full:
            titles = titles or crews.listed(table.board.files, "skirmish")
        chosen = await (_full(table, titles) if full else _rounds(table))
        if not isinstance(chosen, str):
            return chosen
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

    titles: list[Title]

    def press(self, key: str) -> bool:
        used = super().press(key)
        if key in keys.TURNS and self.cursor in (1, 2):
            self.follow_the_crews()
        return used

    def follow_the_crews(self) -> None:
        written_for = [self.titles[place].get("rulebook") for place in self.values[1:3]]
        self.values[_RULEBOOK_ROW] = NAMES.index(OF_2023) if OF_2023 in written_for else 0


async def _rounds(table: Table) -> str | None:
    """Gives _OTHER_LEVEL if the players turn to that."""
    last: LastNumbered = table.settings["skirmish"] or LastNumbered("Batman", 6, "Joker", 6, 0, 0)
    a, b = last[LastNumbered.name_a], last[LastNumbered.name_b]
    names = _CREWS.split()
    names += [name for name in (a, b) if name not in names] + [_OWN_NAME]
    fields = [
        ("Side A", 0, len(names) - 1, names.index(a)),
        ("  Models", 1, 20, last[LastNumbered.models_a]),
        ("Side B", 0, len(names) - 1, names.index(b)),
        ("  Models", 1, 20, last[LastNumbered.models_b]),
    ]
    rulebook = NAMES.index(rulebooks.named(table.settings["rulebook"]).name)
    hidden, minutes = last[LastNumbered.hidden], last[LastNumbered.minutes]
    form = _Setup(0, fields, hidden, minutes, ("Rulebook", 0, 1, rulebook))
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
    remembered = LastNumbered(a, first_count, b, second_count, hidden, _LIMITS[limit])
    table.settings.change({"level": "rounds", "skirmish": remembered, "rulebook": NAMES[rulebook]})
    if a == b:
        a, b = a[:7] + " A", b[:7] + " B"
    table.put_away("skirmish")
    sides = [NumberedCrew(a, first_count), NumberedCrew(b, second_count)]
    options = hidden, _LIMITS[limit], NAMES[rulebook]
    await table.begin(Action.of("%s v %s" % (a, b), setup.numbered, sides, *options))
    return None


async def _full(table: Table, titles: list[Title]) -> Chosen | str | None:
    """Gives _OTHER_LEVEL if the players turn to that, and None if they go back."""
    if not titles:
        table.banner = "No crews are on the box. Run batbox flash"
        return _OTHER_LEVEL
    names, most = [title["name"] for title in titles], len(titles) - 1
    last = cast("LastCrews", table.settings["crews"] + [0] * 10)
    last_a, last_b = last[LastCrews.name_a], last[LastCrews.name_b]
    a = names.index(last_a) if last_a in names else 0
    b = names.index(last_b) if last_b in names else min(1, most)
    fields = [
        ("Side A", 0, most, a),
        ("Side B", 0, most, b),
        ("Count actions", 0, 1, last[LastCrews.counting]),
        ("Rulebook", 0, 1, 0),
        ("Box runs decks", 0, 1, last[LastCrews.decks]),
        ("Encounter", 0, 2, _way(last[LastCrews.encounter])),
        ("Event", 0, 2, _way("pick" if last[LastCrews.rain] else last[LastCrews.event])),
    ]
    form = _CrewSetup(1, fields, last[LastCrews.hidden], last[LastCrews.minutes])
    form.titles = titles
    form.follow_the_crews()
    if last[LastCrews.rulebook] in NAMES and (last_a, last_b) == (names[a], names[b]):
        form.values[_RULEBOOK_ROW] = NAMES.index(last[LastCrews.rulebook])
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
    return [titles[a]["id"], titles[b]["id"]], LastCrews(
        names[a],
        names[b],
        counting=counting,
        rain=0,
        decks=decks,
        hidden=hidden,
        minutes=_LIMITS[limit],
        encounter=encounter and _SCENARIOS[encounter],
        event=event and _SCENARIOS[event],
        rulebook=NAMES[book],
    )


async def _start_with_crews(table: Table, packs: list[str], chosen: LastCrews) -> None:
    last = rematch.last_picks(table)
    picks = [model for side, pack in zip(SIDES, packs) for model in last.get(side + pack, ())]
    try:
        table.put_away("skirmish", packs)
    except MissingPack:
        table.banner = "That crew is damaged. Load it again"
        return
    table.settings.change({"level": "full", "crews": chosen})
    action = Action.of(
        "%s v %s" % (chosen[LastCrews.name_a], chosen[LastCrews.name_b]),
        crew_setup.start,
        chosen[LastCrews.hidden],
        chosen[LastCrews.minutes],
        chosen[LastCrews.counting],
        chosen[LastCrews.rain],
        chosen[LastCrews.decks],
        chosen[LastCrews.encounter],
        chosen[LastCrews.event],
        chosen[LastCrews.rulebook],
        picks,
    )
    await table.begin(action)


def _way(stored: int | str) -> int:
    """Settings of format 1 may hold a number of printed cards to draw among."""
    return _SCENARIOS.index(stored) if stored in _SCENARIOS[1:] else int(bool(stored))
