"""What a game held, read from its journal and not from those who played it."""

import math
from collections import Counter

from batbox.sim.box import SimulatedBox
from batrules import steps
from batrules.formats.records import Record
from batrules.game import SIDES, Game, apply
from batrules.skirmish.combat.aim import Aim
from batrules.skirmish.engine.compiled import MELEE, Weapon

WORKLOAD = {"rounds": 4, "attacks": 30, "specials": 16, "objectives": 12, "resources": 8}
_ACTS = ("turn.act", "next_model.act")


def tally(box: SimulatedBox) -> Counter[str]:
    table = box.app.table
    game = Game(table.game.header)
    game.packs = table.game.packs
    with box.files.open(table.shelf.path(game.header.id), "rb") as file:
        records = [Record.decode(line) for line in file.read().splitlines()[1:]]
    held: Counter[str] = Counter()
    for record in records:
        if record.answers and not record.action and isinstance(aim := steps.pending(game), Aim):
            weapon, effort, shots = record.answers[0][2]
            melee = aim.weapons[weapon][Weapon.rof] == MELEE
            held["attacks"] += 1
            held["melees"] += melee
            held["melees with Effort"] += melee and bool(effort or shots[0][1])
        held["specials"] += record.action[2:3] == ["special"] and record.action[0] in _ACTS
        held["objectives"] += record.action[:1] == ["objectives.play"]
        before = sum(game.get(side, "spent_cards") for side in SIDES)
        apply(game, record)
        held["resources"] += max(0, sum(game.get(side, "spent_cards") for side in SIDES) - before)
    held["rounds"] = game.get("game", "round") if game.get("game", "over") else 0
    return held


def shortfalls(held: Counter[str]) -> list[str]:
    due = WORKLOAD | {"melees with Effort": max(1, math.ceil(held["melees"] / 2))}
    return [
        f"{held[what]} {what}, not {count}" for what, count in due.items() if held[what] < count
    ]
