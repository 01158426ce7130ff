"""Picking a mission and its heroes, and asking for what only the setup diagram shows."""

from __future__ import annotations

from binascii import crc32

from batdevice import keys
from batdevice.storage import crews, documents
from batdevice.storage.pack_reader import MissingPack, open_pack
from batdevice.ui.form import Form
from batdevice.ui.menu import Menu
from batrules.chronicles import turn
from batrules.chronicles.compiled import Ask, Asks, MissionTitle
from batrules.chronicles.mission import HEROES
from batrules.chronicles.state import Colour, Cubes, Elevator, Heroes, Match, Setting, Tile
from batrules.game import SIDES
from batrules.shapes import Listed, Slot, cast
from batrules.steps import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table

FORMAT = 1
_FACES = "faces"  # the document that has a `_Correction` for each colour that has had one
_OFFERED = "as offered"  # among the last answers: the label and default that each of them replaced
_ABOUT: dict[str, str] = {  # by an ask's field
    Match.first: "To play in each turn",
    Match.cubes: "No: use real cubes",
    Elevator.at: "Its starting board",
    "": "One for each number",
    Cubes.reserve: "In reserve, to start",
    Cubes.fatigue: "Cubes there, to start",
    Cubes.recovery: "Cubes back each turn",
    Tile.price: "Reinforcement cost",
}


class _Correction(Listed):
    """Of a die's faces."""

    printed: Slot[list[int]]  # as the mission's pack had them
    faces: Slot[list[int]]


async def new_game(table: Table) -> None:
    files = table.board.files
    titles = cast("list[MissionTitle]", crews.listed(files, "chronicles"))
    titles = [title for title in titles if MissionTitle.withdrawn not in title]
    if not titles:
        table.banner = "No missions are on the box. Run batbox flash"
        return
    titles.sort(key=lambda title: (title[MissionTitle.order], title[MissionTitle.name]))
    options = [(title, title[MissionTitle.name], title[MissionTitle.about]) for title in titles]
    menu = Menu("Mission", options)
    while title := await menu:
        try:
            asks = cast("Asks", open_pack(files, title[MissionTitle.id]).aside("asks"))
        except (MissingPack, ValueError):
            table.banner = "That mission is damaged. Load it again"
            continue
        answers = await _ask(table, title, asks)
        if answers:
            table.put_away("chronicles", [title[MissionTitle.id]])
            answers += _remembered_faces(table, asks)
            await table.begin(Action.of(title[MissionTitle.full_name], turn.set_up, answers))
            return


def remember_faces(table: Table, colour: str, faces: list[int]) -> None:
    """Keep a correction of a die's faces for later games."""
    corrected = documents.read(table.board.files, _FACES)
    printed = dict(cast("Asks", table.game.packs[HEROES].aside("asks"))[Asks.dice])
    corrected.update({"format": FORMAT, colour: _Correction(printed[colour], faces)})
    documents.write(table.board.files, _FACES, corrected)


def _remembered_faces(table: Table, asks: Asks) -> list[Setting]:
    """A correction lapses when the laptop changes those faces, since that change is the newer."""
    corrected = cast("dict[str, _Correction]", documents.read(table.board.files, _FACES))
    return [
        Setting(colour, Colour.faces, corrected[colour][_Correction.faces])
        for colour, printed in asks[Asks.dice]
        if colour in corrected and corrected[colour][_Correction.printed] == printed
    ]


async def _ask(table: Table, title: MissionTitle, asks: Asks) -> list[Setting]:
    """The players' answers, or none if they back out. The forms start from their last answers."""
    path = "asked-%08x" % crc32(title[MissionTitle.full_name].encode())
    before = cast("dict[str, int]", documents.read(table.board.files, path))
    was = cast("dict[str, str]", before.get(_OFFERED, {}))
    known = {_key(*n.split(" ", 1)): before[n] for n in before if n not in ("format", _OFFERED)}
    offered = {}
    for ask in asks[Asks.choices] + asks[Asks.figures]:
        key = _key(ask[Ask.entity], ask[Ask.label])
        offered[key] = "%s %d" % (ask[Ask.label], ask[Ask.default])
        if was.get(key, offered[key]) != offered[key]:
            known.pop(key, 0)  # the mission's file has changed since, and that is the newer word
    first, tracking, elevator, *seats = asks[Asks.choices]
    while await _fill(title[MissionTitle.name], asks[Asks.choices], known):
        heroes = [ask[Ask.entity] for ask in seats if _value(ask, known)]
        benched = [ask[Ask.entity] for ask in seats if not _value(ask, known)]
        if not heroes:
            table.banner = "Someone must play: pick a hero"
            continue
        figures = [ask for ask in asks[Asks.figures] if ask[Ask.entity] not in benched]
        shown = [ask for ask in figures if _value(tracking, known) or not ask[Ask.words]]
        if shown and not before:
            table.banner = "These are guesses. Enter your booklet's"
        if await _fill("From your diagram", shown, known):
            document: dict[str, object] = {"format": FORMAT, _OFFERED: offered}
            document.update(known)
            if document != cast("object", before):
                documents.write(table.board.files, path, document)
            return [
                Setting("game", Match.first, SIDES[_value(first, known)]),
                Setting("game", Match.cubes, _value(tracking, known)),
                Setting("elevator", Elevator.at, _value(elevator, known)),
                Setting(HEROES, Heroes.heroes, heroes),
            ] + [Setting(ask[Ask.entity], ask[Ask.field], _value(ask, known)) for ask in figures]
    return []


async def _fill(title: str, asks: list[Ask], known: dict[str, int]) -> bool:
    """Show one form and add its answers to `known`. False if the players back out."""
    fields = [
        (ask[Ask.label], ask[Ask.lowest], ask[Ask.highest], _value(ask, known)) for ask in asks
    ]
    form = Form(title, fields, "NEXT go on", keys.NEXT)
    for place, ask in enumerate(asks):
        words = ask[Ask.words]
        if isinstance(words, list):
            form.words[place] = words
    form.below = lambda: [_ABOUT.get(asks[form.cursor][Ask.field], "At the start")]
    if asks and not await form:
        return False
    for ask, value in zip(asks, form.values):
        known[_key(ask[Ask.entity], ask[Ask.label])] = value
    return True


def _key(entity: str, label: str) -> str:
    """Of a label such as "Thugs RP" only the last word counts, as a short name may change."""
    return "%s %s" % (entity, label if entity == "count" else label.split()[-1])


def _value(ask: Ask, known: dict[str, int]) -> int:
    value = known.get(_key(ask[Ask.entity], ask[Ask.label]), ask[Ask.default])
    return value if ask[Ask.lowest] <= value <= ask[Ask.highest] else ask[Ask.default]
