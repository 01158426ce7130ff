"""Any action, allowed or overruled, with any answers: the cubes, tiles and counters stay whole."""

import random

import pytest

from batbox.crews.packing.crew_pack import open_pack
from batbox.missions.mission_pack import starter_packs
from batrules.calls import StepCall
from batrules.chronicles import actions, cubes, mission, river
from batrules.chronicles.compiled import Ask
from batrules.questions import Choice, Numbers, Picks, Roll
from tests.batrules.driver import Driver

CUBES = 12


def any_answer(question, chance):
    if isinstance(question, Roll):
        return [chance.randint(1, question.sides) for _ in question.kinds]
    if isinstance(question, Choice):
        return chance.choice(question.options)[0]
    if isinstance(question, Numbers):
        return [chance.randint(low, min(high, 2)) for _, low, high, _ in question.fields]
    if isinstance(question, Picks):
        picked = [each for each in question.models if chance.random() < 0.1]
        return picked if question.accepts(picked) else []
    return 1


def set_up(pack):
    table = Driver("chronicles")
    table.game.packs = {"A": pack}
    asks = pack.aside("asks")
    heroes = [ask[Ask.entity] for ask in asks["choices"][3:]]
    answers = [
        [
            ask[Ask.entity],
            ask[Ask.field],
            CUBES if ask[Ask.field] == "reserve" else ask[Ask.default],
        ]
        for ask in asks["figures"]
    ]
    answers += [["game", "first", "A"], ["game", "cubes", 1], ["elevator", "at", 1]]
    table.do("turn.set_up", [*answers, ["A", "heroes", heroes]])
    return table, heroes


@pytest.mark.parametrize("name", [f"m{number}.pack" for number in range(1, 8)])
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(1, 12))]
)
def test_a_mission_holds_together_to_its_end(name, seed):
    chance = random.Random(f"{name} {seed}")
    table, heroes = set_up(open_pack(starter_packs()[name]))
    game = table.game
    while not game.get("game", "over"):
        question = table.question
        if question and chance.random() < 0.95:
            table.answer(any_answer(question, chance))
        elif not question and chance.random() < 0.15:
            table.do("turn.end")
        else:
            found = actions.options(game, chance.choice(heroes[:2] + river.tiles(game)))
            action = chance.choice(found[:2] + found)
            action.call += [chance.randint(1, 3)] * (action.call[StepCall.step] in actions.COUNTED)
            table.begin(action, overrule=True)
        for who in [*heroes, "B"]:
            assert sum(game.get(who, zone) for zone in (*cubes.ZONES, "lost")) == CUBES
        tiles = river.tiles(game)
        assert len(set(tiles)) == len(tiles)
        for tile in tiles:
            assert len({game.get(twin, "left") for twin in river.twins(game, tile)}) == 1
        for counter, most, _ in mission.facts(game)["counters"]:
            assert game.get("count", counter) <= mission.amount(game, most)
        assert game.get("game", "round") <= game.get("game", "last_round")
    assert "stack" not in game.state
