"""Starting a game at the full level, from the two crew packs."""

from __future__ import annotations

from batrules.game import SIDES
from batrules.shapes import Field
from batrules.skirmish.combat import bosses
from batrules.skirmish.engine import lookup, marks, roster
from batrules.skirmish.engine.compiled import Card, Rule, Start
from batrules.skirmish.engine.state import Match, Model, Side
from batrules.skirmish.round import setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.draft import Draft
    from batrules.skirmish.engine.compiled import Value


HEAVY_RAIN = "Heavy Rain"
_TWIN_NAME = 7  # letters kept of a name that both crews have, before the side's


def start(
    game: Draft,
    hidden: int,
    minutes: int,
    counting: int = 0,
    rain: int = 0,
    decks: int = 0,
    encounter: int | str = 0,
    event: int | str = 0,
    rulebook: str = "",
    picks: Sequence[str] = (),
) -> None:
    """The options are those of `Match` and `setup.prepare`, and `rain` brings Heavy Rain.

    The first round's Audacity starts from the models in `picks`.
    """
    game.set("game", Match.level, "full")
    game.set("game", Match.rulebook, rulebook)
    game.set("game", Match.counting, counting)
    game.set("game", Match.decks, decks)
    twins = game.packs["A"].title["name"] == game.packs["B"].title["name"]
    for side in SIDES:
        pack = game.packs[side]
        name = pack.title["name"]
        game.set(side, Side.name, "%s %s" % (name[:_TWIN_NAME], side) if twins else name)
        game.set(side, Side.models, pack.title["count"])
        for model, card in zip(roster.models(game, side), lookup.cards_in(pack)):
            game.set(model, Model.name, card[Card.name])
        game.set(side, Side.picks, [model for model in picks if roster.owner(model) == side])
        boss = pack.title["boss"]
        bosses.crown(game, side, side + str(boss) if boss else "", bosses.BOSS_INSPIRES)
        for rule in pack.title.get("rules", ()):
            _bear(game, side, rule)
    if rain:
        marks.put(game, "game", HEAVY_RAIN, 0, "game", "")
    game.then(setup.prepare, hidden, minutes, encounter, event)


def _bear(game: Draft, side: str, rule: str) -> None:
    """The side takes up one of its crew's own rules, with the counts that it starts with."""
    marks.put(game, side, rule, 0, "game", side)
    for count in lookup.rule(game, rule, side).get(Rule.starts, ()):
        field: Field[Value] = Field(count[Start.count])
        game.set(side, field, count[Start.value])
        if field not in roster.SIDE_COUNTS:
            game.set(side, Side.counters, list(game.items(side, Side.counters)) + [field])
