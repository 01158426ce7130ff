"""How a mission stands, for the live table and the reports: all that the box's screens show."""

import functools
import json
from dataclasses import dataclass

from batbox.crews.packing.crew_pack import open_pack
from batbox.errors import Unusable
from batbox.missions import core, mission_file, sheet
from batbox.missions.mission import Mission
from batbox.missions.mission_pack import compile_pack
from batrules.chronicles import cubes, elevator, ending, mission, river
from batrules.chronicles.mission import HEROES, VILLAIN
from batrules.chronicles.state import Elevator, Hero, Heroes, Match, Tile, Turn, Villain
from batrules.fields import Named
from batrules.formats.packs import Pack
from batrules.game import Game


@dataclass(frozen=True)
class HeroRow:
    id: str
    name: str
    state: str  # "Resting" or "Out of action"
    cubes: dict[str, int]  # by zone; empty if the box does not track them


@dataclass(frozen=True)
class TileRow:
    id: str
    name: str
    cost: int
    left: str  # its miniatures or life, in words
    neutralized: bool
    acting: bool
    relic: str


@dataclass(frozen=True)
class Standing:
    name: str
    how_it_ends: str
    last_turn: int
    counters: dict[str, int]  # those that the mission shows
    early_end: str  # why, once one is met
    elevator: str  # its board, in a game with one
    elevator_moved: bool  # in this side's turn
    heroes: list[HeroRow]
    river: list[TileRow]
    villain_cubes: dict[str, int]
    tiles_activated: int
    tiles_a_turn: int


def standing(state: Game) -> Standing | None:
    """None for the other game, or if the mission in the journal's header cannot be read."""
    if state.header.game != "chronicles" or not state.text(HEROES, Named.name):
        return None
    try:
        written, pack = _as_played(json.dumps(state.header.profiles[0]))
        game = Game(state.header)
        game.state, game.packs = state.state, {HEROES: pack}
        return _read(game, written)
    except (Unusable, AttributeError, LookupError, TypeError, ValueError):  # a damaged journal
        return None


@functools.lru_cache(maxsize=4)
def _as_played(profile: str) -> tuple[Mission, Pack]:
    written = mission_file.read(json.loads(profile), "The journal", core.bundled())
    return written, open_pack(compile_pack(written))


def _read(game: Game, written: Mission) -> Standing:
    last_turn = game.get("game", Match.last_round)
    lost = game.get(VILLAIN, Villain.lost)
    return Standing(
        name=written.name,
        how_it_ends=sheet.ending(written, last_turn),
        last_turn=last_turn,
        counters={name: mission.amount(game, name) for name in mission.shown_counters(game)},
        early_end=ending.why_early(game),
        elevator=elevator.where(game) if game.get("elevator", Elevator.at) else "",
        elevator_moved=bool(game.get("turn", Turn.elevator)),
        heroes=[_hero(game, hero) for hero in game.items(HEROES, Heroes.heroes)],
        river=[_tile(game, written, tile) for tile in river.tiles(game)],
        villain_cubes=_cubes(game, VILLAIN, cubes.VILLAIN_ZONES + (Villain.lost,) * bool(lost)),
        tiles_activated=game.get("turn", Turn.tiles),
        tiles_a_turn=game.get("game", Match.tiles_a_turn),
    )


def _hero(game: Game, hero: str) -> HeroRow:
    name, state = game.text(hero, Hero.name), cubes.why_idle(game, hero)
    return HeroRow(hero, name, state, _cubes(game, hero, cubes.ZONES))


def _cubes(game: Game, who: str, zones: tuple["cubes.Zone", ...]) -> dict[str, int]:
    return {zone.title(): game.get(who, zone) for zone in zones} if cubes.tracked(game) else {}


def _tile(game: Game, written: Mission, tile: str) -> TileRow:
    left, size, relic = (game.get(tile, field) for field in (Tile.left, Tile.size, Tile.relic))
    words = f"{left} of {size} miniatures" if size else f"{left} life"
    return TileRow(
        id=tile,
        name=game.text(tile, Tile.name),
        cost=river.cost(game, tile),
        left="" if tile == river.EVENT else words,
        neutralized=river.is_down(game, tile),
        acting=game.text("turn", Turn.active) == tile,
        relic=written.rules[relic - 1].name if relic else "",
    )
