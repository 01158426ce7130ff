"""A mission's special rules and events. An effect is `[verb, condition, *arguments]`."""

from __future__ import annotations

from batrules.chronicles import cubes, elevator, mission, river, rolls, turn
from batrules.chronicles.mission import HEROES, VILLAIN
from batrules.questions import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.draft import Draft
    from batrules.game import Game


def why_not(game: Game, number: int, who: str) -> str:
    rule, side = mission.rule(game, number), mission.side_of(who)
    automatic, reason = "automatic" in rule, rolls.why_not(game, who)
    if not reason and not mission.holds(game, rule.get("if")):
        reason = "Needs " + rule["needs"]
    if "once" in rule and mission.is_used_up(game, number):
        reason = reason or "Done already this turn"
    if "elevator" in rule:
        reason = reason or elevator.why_not(game, side, automatic)
    if "relic" in rule and not river.free_tiles(game, who):
        reason = reason or "Its tiles all hold a relic"
    return reason or cubes.short_of(game, who, _cost(rule, who))


def act(game: Draft, number: int, who: str) -> None:
    rule = mission.rule(game, number)
    game.refuse(why_not(game, number, who))
    if "elevator" in rule:
        game.set("turn", "elevator", 0)  # it has not moved, or the players say that it may again
    if "once" in rule:
        mission.use_up(game, number)
    if "difficulty" in rule:
        game.then(rolls.gather, who, mission.pack(game).names[number], number, [])
        return
    cubes.pay(game, who, _cost(rule, who))
    game.then(apply, number, who)


def _cost(rule: dict[str, Any], who: str) -> int:
    """In cubes. Only a hero pays, and only for an action that has no roll to buy dice for."""
    return 1 if "automatic" in rule and mission.side_of(who) == HEROES else 0


def fire_all(game: Draft, moment: str, side: str = "") -> None:
    turn = game.get("game", "round")
    for number in mission.rules_at(game, moment, side):
        if mission.rule(game, number).get("turn", turn) == turn:
            game.then(fire, number, "")


def fire(game: Draft, number: int, who: str, optional: int = 0, time: int = 1) -> None:
    """Show the rule and apply it, if its condition holds and it is not declined."""
    rule, pack = mission.rule(game, number), mission.pack(game)
    times = mission.amount(game, rule.get("times", 1))
    if time > times or not mission.holds(game, rule.get("if")):
        return
    title, text = pack.names[number], pack.summary(number)
    if "times" in rule:
        title = "%s %d/%d" % (title, time, times)
    optional = optional or "optional" in rule
    if text or optional:
        options = [(0, "Skip", ""), (1, "Do it", "")] if optional else [(1, "Go on", "")]
        question = Choice("rule", "", title, options)
        question.text = text
        if not game.ask(question):
            return
    game.then(apply, number, who)
    if time < times:
        game.then(fire, number, who, int(optional), time + 1)


def event(game: Draft) -> None:
    number = _choose(game, "event", "Event", mission.rules_at(game, "event"), "")
    if number is not None:
        game.note("Event: " + mission.pack(game).names[number])
        game.then(apply, number, "")


def apply(game: Draft, number: int, who: str) -> None:
    rule = mission.rule(game, number)
    if "done" in rule:
        game.note(rule["done"])
    for place in range(len(rule.get("do", ()))):
        game.then(effect, number, place, who)
    game.then(turn.announce)


def effect(game: Draft, number: int, place: int, who: str) -> None:
    verb, condition, *arguments = mission.rule(game, number)["do"][place]
    if not mission.holds(game, condition):
        return
    title = mission.pack(game).names[number]
    if verb == "count":
        mission.count(game, *arguments)
    elif verb in ("use", "offer"):
        game.then(fire, arguments[0], who, int(verb == "offer"))
    elif verb == "choose":
        chosen = _choose(game, "which", title, arguments[0], who)
        if chosen is not None:
            game.then(fire, chosen, who)
    elif verb == "roll":
        game.then(rolls.gather, "", title, rolls.NO_RULE, arguments[0])
    elif verb == "elevator":
        elevator.move(game)
    elif verb == "become":
        _become(game, who or game.get(HEROES, "heroes")[0], *arguments)
    elif verb == "reinforce":
        river.reinforce(game, *arguments)
    elif verb == "relic":
        river.take_relic(game, who)
    elif verb == "sacrifice":
        river.sacrifice(game, *arguments)
    else:
        _on_tile(game, verb, who, *arguments)


def _on_tile(game: Draft, verb: str, who: str, twins: list[str], amount: int = 0) -> None:
    tile = twins[0]
    name = game.get(tile, "name")
    if verb == "return":
        river.bring_back(game, tile)
    elif verb == "swap":
        river.swap(game, who, tile)
    elif verb == "strain":
        game.set(tile, "strain", amount)
    elif verb == "revive":
        river.set_left(game, tile, amount)
        game.note("%s stands, with %d life" % (name, amount))
    else:
        river.wake(game, tile)
        game.note(name + " activates")


def _choose(game: Draft, key: str, title: str, numbers: list[int], who: str) -> int | None:
    """One of these rules whose condition holds, if there is any."""
    pack = mission.pack(game)
    usable = [n for n in numbers if mission.holds(game, mission.rule(game, n).get("if"))]
    if not usable:
        return None
    options = [(n, pack.names[n], pack.summary(n)) for n in usable]
    side = mission.side_of(who) if who else mission.playing(game) or VILLAIN
    number: int = game.choose(Choice(key, side, title, options))
    return number


def _become(game: Draft, hero: str, name: str, recovery: int, rest: int) -> None:
    """Another hero screen, with every cube in reserve."""
    game.note("%s is now %s" % (game.get(hero, "name"), name))
    for field, value in (("name", name), ("recovery", recovery), ("rest", rest), ("pool", 0)):
        game.set(hero, field, value)
    cubes.move(game, hero, cubes.ALL, cubes.ZONES[1:], "reserve")
