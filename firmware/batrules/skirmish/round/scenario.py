"""The Encounter and the Event: drawing or picking each, and putting its rule into play."""

from __future__ import annotations

from batrules.game import SIDES
from batrules.questions import Choice, Roll
from batrules.shapes import cast
from batrules.skirmish.engine import marks
from batrules.skirmish.engine.compiled import Scenario
from batrules.skirmish.engine.state import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft

DECKS = "scenarios"  # in a pack's title: by kind, the offsets of all its cards
_BEARERS = 3  # the place in a `Scenario` where those who bear its rule start


def choose(game: Draft, kind: str, way: str) -> None:
    """`kind` is "Encounter" or "Event", and `way` is "draw" or "pick".

    The cards come from the pack that has more of them, as that has a player's own among them.
    """
    pack, deck = game.packs["A"], ()
    for side in SIDES:
        other = game.packs[side].aside(DECKS)[kind] if DECKS in game.packs[side].title else ()
        if len(other) > len(deck):
            pack, deck = game.packs[side], other
    side = game.text("game", Match.initiative)
    if not deck:
        game.note("These crews came without the %s cards. Load them again" % kind)
        return
    if way == "pick":
        faces: list[Scenario] = [pack.part(offset) for offset in deck]
        options = [
            (n + 1, face[Scenario.name], face[Scenario.text]) for n, face in enumerate(faces)
        ]
        number = game.ask(Choice("scenario", side, kind, options))
    else:
        (number,) = game.ask(Roll("card", side, kind, ["card"], len(deck)))
    _put_in_play(game, kind, pack.part(deck[number - 1]))


def draw(game: Draft, kind: str, count: int) -> None:
    """The step that journals of 0.2 name: one of a player's own cards, or else one of `count`."""
    packs = [game.packs[side] for side in SIDES if kind in game.packs[side].title]
    named = packs[0].aside(kind) if packs else ()
    roll = Roll("card", game.text("game", Match.initiative), kind, ["card"], len(named) or count)
    (number,) = game.ask(roll)
    numbered = Scenario("Card %d of %d" % (number, count), "", "")
    _put_in_play(game, kind, packs[0].part(named[number - 1]) if named else numbered)


def _put_in_play(game: Draft, kind: str, card: Scenario) -> None:
    name, text, rule = card[Scenario.name], card[Scenario.text], card[Scenario.rule]
    field = Match.encounter if kind == "Encounter" else Match.event
    game.set("game", field, name + ". " + text if text else name)
    game.note(kind + ": " + name)
    if rule:
        for bearer in cast("list[str]", card)[_BEARERS:] or ["game"]:
            marks.put(game, bearer, rule, 0, "game", "")
