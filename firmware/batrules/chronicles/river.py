"""The villain's tiles: their places in the river, their losses, reinforcements and relics.

A tile with no miniatures or life left is neutralized. A character with two tiles has one life,
which both of them show.
"""

from __future__ import annotations

from batrules.chronicles import cubes, ending, mission
from batrules.chronicles.compiled import Rule
from batrules.chronicles.mission import VILLAIN
from batrules.chronicles.state import Match, Tile, Turn, Villain
from batrules.questions import Choice, Roll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.game import Game

EVENT = "t0"  # the event tile
_DRAW = -1  # in place of a relic's number


def tiles(game: Game) -> list[str]:
    return list(game.items(VILLAIN, Villain.river))


def twins(game: Game, tile: str) -> list[str]:
    """All the tiles of this character or group, this one included."""
    return list(game.items(tile, Tile.twins)) or [tile]


def is_down(game: Game, tile: str) -> bool:
    return tile != EVENT and not game.get(tile, Tile.left)


def relic_of(game: Game, tile: str) -> Rule:
    """The rule of the relic that it holds, which is empty if it holds none."""
    relic = game.get(tile, Tile.relic)  # its rule's number, plus 1
    return mission.rule(game, relic - 1) if relic else Rule()


def cost(game: Game, tile: str) -> int:
    change = relic_of(game, tile).get(Rule.cost, 0)
    return max(1, tiles(game).index(tile) + 1 + change)


def why_not_activate(game: Game, tile: str) -> str:
    if mission.playing(game) != VILLAIN:
        return "Not the villain's turn"
    if game.get("turn", Turn.tiles) >= game.get("game", Match.tiles_a_turn):
        return "%d tiles have acted" % game.get("turn", Turn.tiles)
    return "Neutralized" if is_down(game, tile) else cubes.short_of(game, tile, cost(game, tile))


def why_not_remove(game: Game, tile: str, dredging: bool) -> str:
    if game.get(tile, Tile.relic):
        return "It holds a relic"
    if dredging and not is_down(game, tile):
        return "It is not neutralized"
    held = sum([game.get(VILLAIN, zone) for zone in cubes.ZONES])
    short = dredging and cubes.tracked(game) and held < game.get("game", Match.dredge_cost)
    return "Too few cubes" if short else ""


def wake(game: Draft, tile: str) -> None:
    """Make this the tile that is acting, in place of any other. "" is none."""
    before = game.text("turn", Turn.active)
    if before and game.get(before, Tile.strain):
        if not is_down(game, before):
            harm(game, before, game.get(before, Tile.strain))
        game.set(before, Tile.strain, 0)
    game.set("turn", Turn.active, tile)
    if tile:
        mission.remind(game, "activated", tile)
        if game.get(tile, Tile.relic):
            relic = game.get(tile, Tile.relic) - 1
            game.remind(mission.pack(game).names[relic], relic, tile)


def place(game: Draft, tile: str, position: int) -> None:
    """Positions count from 1, and 0 takes the tile out of the river."""
    others = [other for other in tiles(game) if other != tile]
    if position:
        others.insert(position - 1, tile)
    game.set(VILLAIN, Villain.river, others)


def remove(game: Draft, tile: str, dredging: int) -> None:
    game.refuse(why_not_remove(game, tile, bool(dredging)))
    if dredging:
        lost = game.get("game", Match.dredge_cost)
        lost = cubes.move(game, tile, lost, cubes.LOST_FIRST, Villain.lost)
        if lost:
            game.note(cubes.counted(lost) + " lost for good")
    place(game, tile, 0)
    game.then(ending.announce)


def set_left(game: Draft, tile: str, left: int) -> None:
    for twin in twins(game, tile):
        game.set(twin, Tile.left, max(0, min(left, game.get(tile, Tile.size) or left)))


def harm(game: Draft, tile: str, loss: int) -> None:
    set_left(game, tile, game.get(tile, Tile.left) - loss)
    name, left = game.text(tile, Tile.name), game.get(tile, Tile.left)
    if left:
        game.note("%s: %d %sleft" % (name, left, "" if game.get(tile, Tile.size) else "life "))
    else:
        game.note(name + " neutralized")
        mission.remind(game, "neutralized", tile)
        game.then(ending.announce)


def bring_back(game: Draft, tile: str, price: int = 0) -> None:
    """Bring in one miniature from the pool, which turns a neutralized tile face up again."""
    name = game.text(tile, Tile.name)
    if mission.pooled(game, tile):
        game.add(tile, Tile.left, 1)
        paid = ", for %d RP" % price if price else ""
        game.note("%s: now %d%s" % (name, game.get(tile, Tile.left), paid))
    else:
        game.note("%s: none in the pool" % name)


def reinforce(game: Draft, points: int) -> None:
    """Points that are not spent at once are lost."""
    options = []
    for tile in tiles(game):
        pool, price = mission.pooled(game, tile), game.get(tile, Tile.price)
        if pool and price <= points:
            options.append(
                (tile, game.text(tile, Tile.name), "%d RP, %d in the pool" % (price, pool))
            )
    tile = ""
    if options:
        options.append(("", "Spend no more", ""))
        tile = game.ask(Choice("reinforce", VILLAIN, "Reinforce: %d RP" % points, options))
    if not tile:
        game.note("%d RP unspent%s" % (points, "" if options else ": no one to bring in"))
        return
    bring_back(game, tile, game.get(tile, Tile.price))
    if points > game.get(tile, Tile.price):
        game.then(reinforce, points - game.get(tile, Tile.price))


def sacrifice(game: Draft, spared: list[str]) -> None:
    able = [tile for tile in tiles(game) if game.get(tile, Tile.left) and tile not in spared]
    if able:
        options = [(tile, game.text(tile, Tile.name), "") for tile in able]
        tile = game.ask(Choice("sacrifice", VILLAIN, "Who is given up?", options))
        harm(game, tile, 1 if game.get(tile, Tile.size) else game.get(tile, Tile.left))


def swap(game: Draft, tile: str, other: str) -> None:
    if tile in tiles(game) and other not in tiles(game):
        game.set(VILLAIN, Villain.river, [other if each == tile else each for each in tiles(game)])
        if game.text("turn", Turn.active) == tile:
            game.set("turn", Turn.active, other)


def free_tiles(game: Game, tile: str) -> list[str]:
    """This character's tiles that could take a relic."""
    return [t for t in tiles(game) if t in twins(game, tile) and not game.get(t, Tile.relic)]


def take_relic(game: Draft, tile: str) -> None:
    """Drawing one now is as good as dealing them face down, and leaves no secret to keep."""
    names, drawn = mission.pack(game).names, list(game.items(VILLAIN, Villain.relics))
    hidden = [number for number in mission.rules_at(game, "relic") if number not in drawn]
    if not hidden:
        return
    options = [(_DRAW, "Let the box draw", "Or pick your token")]
    options += [(number, names[number], "") for number in hidden]
    number = game.ask(Choice("relic", VILLAIN, "Which relic?", options))
    if number == _DRAW:
        [face] = game.ask(Roll("draw", VILLAIN, "Relic", ["card"], len(hidden)))
        number = hidden[face - 1]
    game.set(VILLAIN, Villain.relics, drawn + [number])
    game.note("%s: %s" % (names[number], mission.pack(game).summary(number)))
    game.then(lay_relic, tile, number)


def lay_relic(game: Draft, tile: str, number: int) -> None:
    free = free_tiles(game, tile) or [tile]
    tile = free[0]
    if len(free) > 1:
        options = [(t, "Position %d" % (tiles(game).index(t) + 1), "") for t in free]
        tile = game.ask(Choice("bearer", VILLAIN, "On which tile?", options))
    game.set(tile, Tile.relic, number + 1)
    game.note("Held by " + game.text(tile, Tile.name))
