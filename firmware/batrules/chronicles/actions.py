"""What a hero or a tile may do, each with the reason if the rules forbid it now."""

from __future__ import annotations

from batrules.calls import as_list, id_of
from batrules.chronicles import cubes, mission, river, rolls, special, turn
from batrules.chronicles.compiled import Rule
from batrules.chronicles.state import Cubes, Elevator, Figure, Tile, Turn
from batrules.steps import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from batrules.calls import Arguments
    from batrules.draft import Draft
    from batrules.game import Game

# These steps take one more argument, a number, which the player adds.
COUNTED = (id_of(cubes.spend), id_of(cubes.wound), id_of(cubes.heal), id_of(river.harm))


def options(game: Game, who: str) -> list[Action]:
    """Those that are allowed come first."""
    found, side = [], mission.side_of(who)

    def offer(
        label: str, refusal: str, step: Callable[[Draft, *Arguments], None], *arguments: *Arguments
    ) -> Action:
        action = Action.of(label, step, *arguments)
        action.subject, action.refusal = game.text(who, Figure.name), refusal
        found.append(action)
        return action

    def offer_counted(label: str, refusal: str, step: Callable[[Draft, str, int], None]) -> None:
        as_list(offer(label, refusal, step, who, 0).call).pop()  # the number is yet to be chosen

    def offer_activation() -> None:
        label = "Activate, " + cubes.counted(river.cost(game, who))
        offer(label, river.why_not_activate(game, who), turn.activate, who)

    acting = game.text("turn", Turn.active) == who
    if who == river.EVENT or (side == mission.VILLAIN and not acting):
        offer_activation()
    if who == river.EVENT:
        return found
    idle = rolls.why_not(game, who)
    offer("Attack", idle, turn.begin_roll, who, "attack", rolls.ATTACK)
    for number in mission.rules_at(game, "action", side):
        rule = mission.rule(game, number)
        lacks_elevator = Rule.elevator in rule and not game.get("elevator", Elevator.at)
        if who in rule.get(Rule.by, [who]) and not lacks_elevator:
            name, refusal = mission.pack(game).names[number], special.why_not(game, number, who)
            offer(name, refusal, special.act, number, who).rule = (name, number, who)
    offer("Other roll", idle, turn.begin_roll, who, "", "Roll")
    offer("Defend", rolls.why_not(game, who, True), turn.begin_roll, who, "defense", "Defend")
    if side == mission.VILLAIN:
        down = "Neutralized" if river.is_down(game, who) else ""
        label = "Lose miniatures" if game.get(who, Tile.size) else "Lose life"
        offer_counted(label, down, river.harm)
    elif cubes.tracked(game):
        offer_counted("Take wounds", "", cubes.wound)
        if game.get(who, Cubes.wounds):
            offer_counted("Heal wounds", "", cubes.heal)
    if cubes.tracked(game):
        offer_counted("Spend cubes", cubes.why_idle(game, who), cubes.spend)
    if side == mission.VILLAIN:
        if acting:  # so its own actions head the list
            offer_activation()
        offer("Dredge", river.why_not_remove(game, who, True), river.remove, who, 1)
        offer("Demobilize", river.why_not_remove(game, who, False), river.remove, who, 0)
    return [a for a in found if not a.refusal] + [a for a in found if a.refusal]
