"""In a Wayne Manor mission: a hero's or a tile's card, and the text of a rule or a counter.

The journal leaves out the rules' wording, so all of this needs the box's pack.
"""

from dataclasses import dataclass

from batbox.missions.standing import HeroRow, TileRow, standing
from batbox.web.live import citing
from batbox.web.live.citing import Citation, Topic
from batbox.web.live.texts import Text
from batrules.chronicles import cubes, mission, river, rolls
from batrules.chronicles.compiled import Rule, SetupItem
from batrules.chronicles.state import Figure, Hero, KeptDice, Tile
from batrules.game import Game

_OF_A_FIGURE = ("action", "attack", "defense", "activated", "neutralized")


@dataclass(frozen=True)
class FigureCard:
    name: str
    side: str
    about: str
    tags: list[str]
    figures: dict[str, int]
    facts: dict[str, str]
    relic: list[Citation]  # if it holds one
    rules: list[Citation]


def figure_card(game: Game, who: str) -> FigureCard | None:
    if not (game.packs and (stands := standing(game))):
        return None
    heroes = [_hero(game, hero) for hero in stands.heroes if hero.id == who]
    tiles = [_tile(game, tile) for tile in stands.river if tile.id == who]
    return next(iter(heroes + tiles), None)


def mission_text(game: Game, topic: Topic) -> Text | None:
    if not game.packs:
        return None
    numbers = range(len(mission.pack(game).names))
    if topic.kind == "counter" and topic.name in mission.shown_counters(game):
        title = f"{topic.name} {mission.amount(game, topic.name)}"
        related = [citing.mission_rule(game, n) for n in numbers if _bears_on(game, n, topic.name)]
        return Text(title, "A counter of the mission", related=related)
    if topic.kind == "rule" and topic.name in map(str, numbers):
        return _rule(game, int(topic.name))
    return None


def _hero(game: Game, hero: HeroRow) -> FigureCard:
    setup: list[SetupItem] = mission.pack(game).aside("setup")
    gear = [item[SetupItem.about] for item in setup if item[SetupItem.hero] == hero.id]
    facts = {"Equipment": ", ".join(gear)} if gear else {}
    if cubes.tracked(game):
        active, resting = game.get(hero.id, Hero.recovery), game.get(hero.id, Hero.rest)
        facts["Recovery"] = f"{cubes.counted(active)}, or {resting} when resting"
    tags, facts = [hero.state] if hero.state else [], facts | _last_dice(game, hero.id)
    rules = _rules_for(game, hero.id)
    return FigureCard(hero.name, mission.HEROES, "Hero", tags, hero.cubes, facts, [], rules)


def _tile(game: Game, tile: TileRow) -> FigureCard:
    figures, facts = {"Cost": tile.cost}, _last_dice(game, river.twins(game, tile.id)[0])
    if game.get(tile.id, Tile.size):
        figures["On the board"] = game.get(tile.id, Tile.left)
        figures["In the pool"] = mission.pooled(game, tile.id)
        facts = {"Reinforcement": f"{game.get(tile.id, Tile.price)} RP each", **facts}
    elif tile.id != river.EVENT:
        figures["Life"] = game.get(tile.id, Tile.left)
    relic = game.get(tile.id, Tile.relic)  # its rule's number, plus 1
    held = [citing.mission_rule(game, relic - 1)] if relic else []
    tags = ["Acting"] * tile.acting + ["Neutralized"] * tile.neutralized
    about = f"Tile {river.tiles(game).index(tile.id) + 1} of the river"
    rules = _rules_for(game, tile.id)
    return FigureCard(tile.name, mission.VILLAIN, about, tags, figures, facts, held, rules)


def _last_dice(game: Game, who: str) -> dict[str, str]:
    found = {}
    for kept in game.items(who, Figure.pools):
        counts = zip(kept[KeptDice.dice], rolls.COLOURS, strict=False)
        if dice := ", ".join(f"{count} {colour}" for count, colour in counts if count):
            found[f"Last {kept[KeptDice.kind].lower()} dice"] = dice
    return found


def _rules_for(game: Game, who: str) -> list[Citation]:
    if who == river.EVENT:
        numbers = set(mission.rules_at(game, "event"))
    else:
        side = mission.side_of(who)
        numbers = {n for moment in _OF_A_FIGURE for n in mission.rules_at(game, moment, side)}
    own = [n for n in sorted(numbers) if who in mission.rule(game, n).get(Rule.by, [who])]
    return [citing.mission_rule(game, number) for number in own]


def _rule(game: Game, number: int) -> Text:
    rule, cited = mission.rule(game, number), citing.mission_rule(game, number)
    said = [cited.summary, f"It needs {rule[Rule.needs]}." if Rule.needs in rule else ""]
    said += ["Once in a side's turn."] * (Rule.once in rule)
    said += [f"Then: {rule[Rule.done]}."] if Rule.done in rule else []
    kinds = [
        kind for kind in ("event", "relic", "action") if number in mission.rules_at(game, kind)
    ]
    now = "" if mission.holds(game, rule.get(Rule.condition)) else "Its condition is not met now."
    summary = " ".join(filter(None, said)) or "The box carries it out, and asks what it needs."
    return Text(cited.title, next(iter(kinds), "special rule").capitalize(), summary, now=now)


def _bears_on(game: Game, number: int, counter: str) -> bool:
    rule = mission.rule(game, number)
    changes_it = any(counter in arguments for _, _, *arguments in rule.get(Rule.effects, ()))
    return changes_it or counter in rule.get(Rule.needs, "") + mission.wording(game, number)
