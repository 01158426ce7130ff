"""The villain's tiles. `left` is a group's miniatures, of `size`, or a lone character's life.

A tile with none left is neutralized. A character's two tiles are `twins`, and share their life.
"""

from __future__ import annotations

from batrules.chronicles import cubes, mission, special, turn
from batrules.chronicles.mission import VILLAIN
from batrules.questions import Choice, Roll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.draft import Draft
    from batrules.game import Game

EVENT = "t0"
_DRAW = -1  # in place of a relic's number


def tiles(game: Game) -> list[str]:
    return list(game.items(VILLAIN, "river"))


def twins(game: Game, tile: str) -> list[str]:
    """With the tile itself."""
    return list(game.items(tile, "twins")) or [tile]


def is_down(game: Game, tile: str) -> bool:
    return tile != EVENT and not game.get(tile, "left")


def relic_of(game: Game, tile: str) -> dict[str, Any]:
    """The rule of the relic that it holds, which is empty if it holds none."""
    relic = game.get(tile, "relic")  # its rule's number, plus 1
    return mission.rule(game, relic - 1) if relic else {}


def cost(game: Game, tile: str) -> int:
    change: int = relic_of(game, tile).get("cost", 0)
    return max(1, tiles(game).index(tile) + 1 + change)


def why_not_activate(game: Game, tile: str) -> str:
    if mission.playing(game) != VILLAIN:
        return "Not the villain's turn"
    if game.get("turn", "tiles") >= game.get("game", "tiles_a_turn"):
        return "%d tiles have acted" % game.get("turn", "tiles")
    return "Neutralized" if is_down(game, tile) else cubes.short_of(game, tile, cost(game, tile))


def why_not_remove(game: Game, tile: str, dredging: bool) -> str:
    if game.get(tile, "relic"):
        return "It holds a relic"
    if dredging and not is_down(game, tile):
        return "It is not neutralized"
    held = sum([game.get(VILLAIN, zone) for zone in cubes.ZONES])
    short = dredging and cubes.tracked(game) and held < game.get("game", "dredge_cost")
    return "Too few cubes" if short else ""


def activate(game: Draft, tile: str) -> None:
    game.refuse(why_not_activate(game, tile))
    cubes.pay(game, tile, cost(game, tile), "fatigue")
    game.add("turn", "tiles", 1)
    place(game, tile, len(tiles(game)))
    wake(game, tile)
    if tile == EVENT:
        game.then(special.event)


def wake(game: Draft, tile: str) -> None:
    """Make this the tile that is acting, in place of any other. "" is none."""
    before = game.get("turn", "active")
    if before and game.get(before, "strain"):
        harm(game, before, game.get(before, "strain"))
        game.set(before, "strain", 0)
    game.set("turn", "active", tile)
    if tile:
        mission.remind(game, "activated", tile)
        if game.get(tile, "relic"):
            relic = game.get(tile, "relic") - 1
            game.remind(mission.pack(game).names[relic], relic, tile)


def place(game: Draft, tile: str, position: int) -> None:
    """From 1, or 0 for out of the river."""
    others = [other for other in tiles(game) if other != tile]
    if position:
        others.insert(position - 1, tile)
    game.set(VILLAIN, "river", others)


def remove(game: Draft, tile: str, dredging: int) -> None:
    game.refuse(why_not_remove(game, tile, bool(dredging)))
    if dredging:
        lost = game.get("game", "dredge_cost")
        cubes.move(game, tile, lost, cubes.LOST_FIRST, "lost")
    place(game, tile, 0)
    game.then(turn.announce)


def set_left(game: Draft, tile: str, left: int) -> None:
    for twin in twins(game, tile):
        game.set(twin, "left", max(0, min(left, game.get(tile, "size") or left)))


def harm(game: Draft, tile: str, loss: int) -> None:
    set_left(game, tile, game.get(tile, "left") - loss)
    name, left = game.get(tile, "name"), game.get(tile, "left")
    if left:
        game.note("%s: %d %sleft" % (name, left, "" if game.get(tile, "size") else "life "))
    else:
        game.note(name + " neutralized")
        mission.remind(game, "neutralized", tile)
        game.then(turn.announce)


def bring_back(game: Draft, tile: str) -> None:
    """One miniature from the pool, which turns a neutralized tile face up again."""
    name = game.get(tile, "name")
    if game.get(tile, "left") < game.get(tile, "size"):
        game.add(tile, "left", 1)
        game.note("%s: now %d" % (name, game.get(tile, "left")))
    else:
        game.note("%s: none in the pool" % name)


def reinforce(game: Draft, points: int) -> None:
    """Points that are not spent at once are lost."""
    options = []
    for tile in tiles(game):
        pool, price = game.get(tile, "size") - game.get(tile, "left"), game.get(tile, "price")
        if pool > 0 and price <= points:
            options.append((tile, game.get(tile, "name"), "%d RP, %d in the pool" % (price, pool)))
    tile = ""
    if options:
        options.append(("", "Spend no more", ""))
        tile = game.ask(Choice("reinforce", VILLAIN, "Reinforce: %d RP" % points, options))
    if not tile:
        game.note("%d RP unspent%s" % (points, "" if options else ": no one to bring in"))
        return
    bring_back(game, tile)
    if points > game.get(tile, "price"):
        game.then(reinforce, points - game.get(tile, "price"))


def sacrifice(game: Draft, spared: list[str]) -> None:
    able = [tile for tile in tiles(game) if game.get(tile, "left") and tile not in spared]
    if able:
        options = [(tile, game.get(tile, "name"), "") for tile in able]
        tile = game.ask(Choice("sacrifice", VILLAIN, "Who is given up?", options))
        harm(game, tile, 1 if game.get(tile, "size") else game.get(tile, "left"))


def swap(game: Draft, tile: str, other: str) -> None:
    if tile in tiles(game) and other not in tiles(game):
        game.set(VILLAIN, "river", [other if each == tile else each for each in tiles(game)])
        if game.get("turn", "active") == tile:
            game.set("turn", "active", other)


def free_tiles(game: Game, tile: str) -> list[str]:
    """This character's tiles that could take a relic."""
    return [t for t in tiles(game) if t in twins(game, tile) and not game.get(t, "relic")]


def take_relic(game: Draft, tile: str) -> None:
    """Drawing one now is as good as dealing them face down, and leaves no secret to keep."""
    names, drawn = mission.pack(game).names, list(game.items(VILLAIN, "relics"))
    hidden = [number for number in mission.rules_at(game, "relic") if number not in drawn]
    if not hidden:
        return
    options = [(_DRAW, "Let the box draw", "Or pick your token")]
    options += [(number, names[number], "") for number in hidden]
    number = game.ask(Choice("relic", VILLAIN, "Which relic?", options))
    if number == _DRAW:
        [face] = game.ask(Roll("draw", VILLAIN, "Relic", ["card"], len(hidden)))
        number = hidden[face - 1]
    game.set(VILLAIN, "relics", drawn + [number])
    game.note("%s: %s" % (names[number], mission.pack(game).summary(number)))
    game.then(lay_relic, tile, number)


def lay_relic(game: Draft, tile: str, number: int) -> None:
    free = free_tiles(game, tile) or [tile]
    tile = free[0]
    if free[1:]:
        options = [(t, "Position %d" % (tiles(game).index(t) + 1), "") for t in free]
        tile = game.ask(Choice("bearer", VILLAIN, "On which tile?", options))
    game.set(tile, "relic", number + 1)
