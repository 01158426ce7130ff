"""Picking a mission and its heroes, and asking for what only the setup diagram shows."""

from __future__ import annotations

from binascii import crc32

from batdevice import keys
from batdevice.storage import crews, documents
from batdevice.storage.pack_reader import MissingPack, open_pack
from batdevice.ui.form import Form
from batdevice.ui.menu import Menu
from batrules.chronicles import turn
from batrules.game import SIDES
from batrules.steps import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batdevice.table import Table

FORMAT = 1
_FACES = "faces"  # by colour: the mission's faces, and what the players corrected them to
# The parts of an ask. WORDS is a choice's words, or whether a figure counts cubes.
LABEL, LOWEST, HIGHEST, DEFAULT, ENTITY, FIELD, WORDS = 0, 1, 2, 3, 4, 5, 6
_ABOUT = {  # by field
    "first": "To play in each turn",
    "cubes": "No: use real cubes",
    "at": "Its starting board",
    "": "One for each number",
    "reserve": "In reserve, to start",
    "fatigue": "Cubes there, to start",
    "recovery": "Cubes back each turn",
    "left": "At the start",
    "price": "Reinforcement cost",
}


async def new_game(table: Table) -> None:
    files = table.board.files
    titles = crews.listed(files, "chronicles")
    if not titles:
        table.banner = "No missions are on the box. Run batbox flash"
        return
    titles.sort(key=lambda title: (title["order"], title["name"]))
    menu = Menu("Mission", [(title, title["name"], title["about"]) for title in titles])
    while await menu:
        title = menu.result
        try:
            asks = open_pack(files, title["id"]).aside("asks")
        except (MissingPack, ValueError):
            table.banner = "That mission is damaged. Load it again"
            continue
        answers = await _ask(table, title, asks)
        if answers:
            table.put_away("chronicles", [title["id"]])
            answers += _remembered_faces(table, asks["dice"])
            await table.begin(Action.of(title["full_name"], turn.set_up, answers))
            return


def remember_faces(table: Table, colour: str, faces: list[int]) -> None:
    corrected = documents.read(table.board.files, _FACES)
    printed = dict(table.game.packs["A"].aside("asks")["dice"])
    corrected.update({"format": FORMAT, colour: [printed[colour], faces]})
    documents.write(table.board.files, _FACES, corrected)


def _remembered_faces(table: Table, printed: list[list[Any]]) -> list[list[Any]]:
    """A correction lapses when the laptop changes those faces, as its word is then the later."""
    corrected = documents.read(table.board.files, _FACES)
    standing = [colour for colour, faces in printed if corrected.get(colour, [0])[0] == faces]
    return [[colour, "faces", corrected[colour][1]] for colour in standing]


async def _ask(table: Table, title: dict[str, Any], asks: dict[str, Any]) -> list[list[Any]]:
    """The answers as `[entity, field, value]`, or none if the players back out."""
    path = "asked-%08x" % crc32(title["full_name"].encode())
    before = documents.read(table.board.files, path)
    known = {_key(*name.split(" ", 1)): before[name] for name in before if name != "format"}
    known["format"] = FORMAT
    while await _fill(title["name"], asks["choices"], known):
        first, cubes, at = [_value(ask, known) for ask in asks["choices"][:3]]
        seats = asks["choices"][3:]
        heroes = [ask[ENTITY] for ask in seats if _value(ask, known)]
        benched = [ask[ENTITY] for ask in seats if not _value(ask, known)]
        if not heroes:
            table.banner = "Someone must play: pick a hero"
            continue
        figures = [ask for ask in asks["figures"] if ask[ENTITY] not in benched]
        shown = [ask for ask in figures if cubes or not ask[WORDS]]
        if shown and not before:
            table.banner = "These are guesses. Enter your booklet's"
        if await _fill("From your diagram", shown, known):
            if known != before:
                documents.write(table.board.files, path, known)
            answers: list[list[Any]] = [["game", "first", SIDES[first]], ["game", "cubes", cubes]]
            answers += [["elevator", "at", at], ["A", "heroes", heroes]]
            return answers + [[ask[ENTITY], ask[FIELD], _value(ask, known)] for ask in figures]
    return []


async def _fill(title: str, asks: list[list[Any]], known: dict[str, Any]) -> bool:
    fields = [(ask[LABEL], ask[LOWEST], ask[HIGHEST], _value(ask, known)) for ask in asks]
    form = Form(title, fields, "NEXT go on", keys.NEXT)
    form.words = {n: ask[WORDS] for n, ask in enumerate(asks) if isinstance(ask[WORDS], list)}
    form.below = lambda: [_ABOUT.get(asks[form.cursor][FIELD], _ABOUT["left"])]
    if asks and not await form:
        return False
    for ask, value in zip(asks, form.values):
        known[_key(ask[ENTITY], ask[LABEL])] = value
    return True


def _key(entity: str, label: str) -> str:
    """Of a label such as "Thugs RP" only the last word counts, as a short name may change."""
    return "%s %s" % (entity, label if entity == "count" else label.split()[-1])


def _value(ask: list[Any], known: dict[str, Any]) -> int:
    value: int = known.get(_key(ask[ENTITY], ask[LABEL]), ask[DEFAULT])
    return value if ask[LOWEST] <= value <= ask[HIGHEST] else int(ask[DEFAULT])
