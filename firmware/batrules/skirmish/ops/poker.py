"""For a crew that draws playing cards in place of dice: changing a value, and its last score."""

from __future__ import annotations

from batrules.questions import Choice, Roll
from batrules.skirmish.engine import lookup, roster
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Claim, Event, Side
from batrules.skirmish.objectives import card_list, piles
from batrules.skirmish.ops import dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.skirmish.engine.script import Script

_SUITS = ("Spades", "Clubs", "Diamonds", "Hearts")
_RANKS = 13  # from Ace to King
_RUN_VP = 2
_KINDS = {"attack": "Attack", "strength": "Strength", "defense": "Defense"}


def replace_any(script: Script, who: str) -> None:
    """Any value that is showing, of either side, becomes that of a card from the hand."""
    _replace(script, list(range(len(script.event.get(Event.faces, ())))), 0)


def replace_attacking(script: Script, who: str, bonus: int) -> None:
    """One of the attacker's values becomes that of a card from the hand, plus the bonus."""
    kinds = script.event.get(Event.kinds, ())
    _replace(script, [place for place, kind in enumerate(kinds) if kind != "defense"], bonus)


def _replace(script: Script, places: list[int], bonus: int) -> None:
    game, event, side = script.draft, script.event_name, script.side()
    kinds, faces = game.items(event, Event.kinds), list(game.items(event, Event.faces))
    labels = ["%s: %d" % (_KINDS.get(kinds[n], "Value"), faces[n]) for n in places]
    options = [(places[n], label, "") for n, label in enumerate(labels) if labels.index(label) == n]
    if not options:
        return
    game.show(*game.items(event, Event.rows))
    place = game.choose(Choice("die", side, "Replace which?", options))
    highest = game.get(side, Side.draws)
    title = script.title() + ": the card from your hand, as printed"
    value = Roll("drawn", side, title, ["plain"], highest - bonus)
    value.held = value.entered = True
    faces[place] = game.ask(value)[0] + bonus
    game.set(event, Event.faces, faces)
    dice.throw_again(game, event, [])


def discard_laid(script: Script, who: str) -> None:
    script.draft.note(script.title() + ": discard the card that was laid face down")
    piles.discarded(script.draft, script.side())


def score_hand(script: Script, who: str) -> None:
    """1 VP for each scored card of a suit of the Boss that was hired, and more for a run."""
    game, side = script.draft, script.side()
    boss = game.packs[side].title["boss"]
    suits = [suit for suit in _SUITS if boss and lookup.has(game, side + str(boss), [suit])]
    faces, scored = card_list.listed(game, side), game.items(side, Side.scored)
    names = [faces[claim[Claim.card]][Objective.name].split(" of ") for claim in scored]
    known = [(words[0], words[-1]) for words in names if words[-1] in _SUITS]
    suited = len([suit for _, suit in known if suit in suits])
    run = len({rank for rank, _ in known}) == _RANKS
    unknown = game.get(side, Side.vp) - len(known)  # cards that were scored as bare points
    if unknown > 0:
        suited = _ask_suited(game, side, suits, suited, unknown) if suits else 0
        run = run or (game.get(side, Side.vp) >= _RANKS and _ask_run(game, side))
    name = roster.name(game, side)
    if suited:
        game.note("%s +%d VP: the Boss's suit" % (name, suited))
    if run:
        game.note("%s +%d VP: a run from Ace to King" % (name, _RUN_VP))
    game.add(side, Side.vp, suited + _RUN_VP * run)


def _ask_suited(game: Draft, side: str, suits: list[str], least: int, unknown: int) -> int:
    most = min(least + unknown, _RANKS * len(suits))
    question = Choice("number", side, "Scored cards", [(n, str(n), "") for n in range(most + 1)])
    question.text = "How many are %s?" % " or ".join(suits)
    return game.ask(question)


def _ask_run(game: Draft, side: str) -> bool:
    question = Choice("fact", side, "Scored cards", [(0, "No", ""), (1, "Yes", "")])
    question.text = "One of each, from Ace to King?"
    return bool(game.ask(question))
