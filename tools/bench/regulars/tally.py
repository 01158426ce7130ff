"""What a game held, read from its journal and not from those who played it."""

import math
from collections import Counter

from batbox.sim.box import SimulatedBox
from batrules import steps
from batrules.calls import id_of
from batrules.formats.records import Answer, Record
from batrules.game import SIDES, Game, apply
from batrules.skirmish import next_model
from batrules.skirmish.activation import acting
from batrules.skirmish.combat.aim import Aim
from batrules.skirmish.engine.compiled import MELEE, Weapon
from batrules.skirmish.engine.state import Match, Order, ShotOrder, Side
from batrules.skirmish.objectives import scoring

WORKLOAD = {"rounds": 4, "attacks": 30, "specials": 16, "objectives": 12, "resources": 8}
_ACTS = (id_of(acting.act), id_of(next_model.act))


def tally(box: SimulatedBox) -> Counter[str]:
    table = box.app.table
    game = Game(table.game.header)
    game.packs = table.game.packs
    with box.files.open(table.stored_games.path(game.header.id), "rb") as file:
        records = [Record.decode(line) for line in file.read().splitlines()[1:]]
    held: Counter[str] = Counter()
    for record in records:
        if record.answers and not record.action and isinstance(aim := steps.pending(game), Aim):
            order = record.answers[0][Answer.value]
            melee = aim.weapons[order[Order.weapon]][Weapon.rof] == MELEE
            has_effort = order[Order.effort] or order[Order.shots][0][ShotOrder.effort]
            held["attacks"] += 1
            held["melees"] += melee
            held["melees with Effort"] += melee and bool(has_effort)
        match record.action:
            case [step, _, "special", *_] if step in _ACTS:
                held["specials"] += 1
            case [step, *_] if step == id_of(scoring.play):
                held["objectives"] += 1
        before = _resources_played(game)
        apply(game, record)
        held["resources"] += max(0, _resources_played(game) - before)
    held["rounds"] = game.get("game", Match.round) if game.text("game", Match.over) else 0
    return held


def _resources_played(game: Game) -> int:
    """By both sides, in this round."""
    return sum(game.get(side, Side.spent_cards) for side in SIDES)


def shortfalls(held: Counter[str]) -> list[str]:
    due = WORKLOAD | {"melees with Effort": max(1, math.ceil(held["melees"] / 2))}
    return [
        f"{held[what]} {what}, not {count}" for what, count in due.items() if held[what] < count
    ]
