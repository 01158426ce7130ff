"""Who is on the table, and whose turn it is. Models are the entities A1, A2, ... and B1, ..."""

from __future__ import annotations

from batrules.game import opponent
from batrules.shapes import Unchecked
from batrules.skirmish.engine.state import Bearer, Match, Model, Side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.game import Game


MOST_MODELS = 30  # a side, counting those that arrive in play

SIDE_COUNTS = ("vp", "resources", "passes", "held", "suspects", "tally", "draws", "own_deck")

SETUP = "setup"
LEAD = "lead"
PLAN = "plan"
EXECUTE = "execute"
RECOUNT = "recount"

_IDS: dict[str, list[str]] = {"A": [], "B": []}  # made once, as far as a game has needed them


def models(game: Game, side: str) -> list[str]:
    ids, count = _IDS[side], game.get(side, Side.models)
    while len(ids) < count:
        ids.append(side + str(len(ids) + 1))
    return ids[:count]


def owner(entity: str) -> str:
    """The side of a model or a side, or "" for the game. A comparison is quicker than a slice."""
    return "" if entity == "game" else "A" if entity < "B" else "B"


def is_side_count(field: str) -> bool:
    """A field with a capital is one of the side's named counters, such as a crew's own."""
    return field in SIDE_COUNTS or field < "a"


def counters(game: Game, side: str) -> list[tuple[str, int | str]]:
    """The side's named counters: its crew's own, and any other that it has some of."""
    names = list(game.items(side, Side.counters))
    names += sorted([f for f in game.state.get(side, ()) if f < "a" and f not in names])
    return [(name, game.get(side, Unchecked(name))) for name in names]


def number(model: str) -> int:
    ids = _IDS[owner(model)]
    return ids.index(model) + 1 if model in ids else int(model[1:])


def everyone(game: Game) -> list[str]:
    return models(game, "A") + models(game, "B")


def side_of(game: Game, entity: str) -> str:
    """The side that plays a model now, which need not be its owner.

    The last line is `owner` written out: this is among the commonest calls, and the deepest.
    """
    fields = game.state.get(entity)
    if fields and Model.controller in fields:
        side: str = fields[Model.controller]
        return side
    return "" if entity == "game" else "A" if entity < "B" else "B"


def crew(game: Game, side: str) -> list[str]:
    """The models that the side plays now."""
    if not game.packs:  # only a rule can take a model over
        return models(game, side)
    if Model.controller not in game.memo:
        game.memo[Model.controller] = any(
            Model.controller in fields for fields in game.state.values()
        )
    if not game.memo[Model.controller]:
        return models(game, side)
    return [model for model in everyone(game) if side_of(game, model) == side]


def in_play(game: Game, model: str) -> bool:
    fields = game.state.get(model, ())
    return not (Model.casualty in fields or Model.away in fields)


def name(game: Game, entity: str) -> str:
    """A side's or a model's name. A numbered model is called after its side."""
    return game.text(entity, Bearer.name) or "%s %s" % (
        game.text(owner(entity), Side.name),
        entity[1:],
    )


def why_idle(game: Game, model: str) -> str:
    """What keeps the model from activating this round, whether or not it already has."""
    fields = game.state.get(model, ())
    if Model.casualty in fields:
        return "Casualty"
    if Model.away in fields:
        return "Off the table"
    return "KO" if Model.ko in fields else ""


def standing(game: Game, side: str) -> list[str]:
    return [model for model in crew(game, side) if not why_idle(game, model)]


def is_ready(game: Game, model: str) -> bool:
    """Not done, and not `why_idle`: written out, as the board asks it of every model."""
    fields = game.state.get(model, ())
    return not (
        Model.done in fields
        or Model.ko in fields
        or Model.casualty in fields
        or Model.away in fields
    )


def ready(game: Game, side: str) -> list[str]:
    """The side's models that have yet to activate."""
    return [model for model in crew(game, side) if is_ready(game, model)]


def initiative_order(game: Game) -> tuple[str, str]:
    first = game.text("game", Match.initiative) or "A"
    return first, opponent(first)


def to_act(game: Game) -> str:
    """The side that activates next, or "". One with no model left lets the other finish alone."""
    turn = game.text("game", Match.turn)
    if turn and game.text("game", Match.active):
        return side_of(game, game.text("game", Match.active))
    for side in (turn, opponent(turn)) if turn else ():
        for model in crew(game, side):
            if is_ready(game, model):
                return side
    return ""


def give_passes(game: Draft, side: str, count: int) -> None:
    game.add(side, Side.passes, count)
    game.note("%s +%d pass%s" % (name(game, side), count, "es" if count > 1 else ""))
