"""A side's objective cards: playing one, and whatever else a card's own text may call for."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows.questions import can_stay
from batdevice.flows.skirmish import card_keywords
from batdevice.tasks import Task
from batdevice.ui.menu import Menu
from batdevice.ui.page import Page
from batdevice.ui.text import KNOB, WIDTH, spread, wrap
from batrules.calls import StepCall, as_list, id_of
from batrules.game import opponent
from batrules.skirmish import actions
from batrules.skirmish.engine import roster, rulebooks
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Claim, Match, Side
from batrules.skirmish.objectives import card_list, deck_effects, piles, plays, resources, scoring
from batrules.skirmish.objectives.card_list import UNLISTED
from batrules.skirmish.objectives.plays import AS_OBJECTIVE, AS_RESOURCE
from batrules.steps import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from batdevice.table import Table
    from batrules.calls import Arguments
    from batrules.draft import Draft
    from batrules.game import Game
    from batrules.questions import Option

    Entry = Action | Task[None] | list[str] | str | None  # see `_Cards`

_MORE = 0
_PAGES = (AS_OBJECTIVE, AS_RESOURCE, _MORE)
_TITLES = ("Objective", "Resource", "More")


async def cards(table: Table, side: str) -> None:
    await Task(browse, side).only_for(side if piles.dealt(table.game, side) else "")


async def browse(table: Table, side: str) -> None:
    game = table.game
    page = cursor = 0
    while True:
        screen = _Cards(game, side, page, cursor)
        chosen = await screen
        if chosen == side:
            page = (page + 1) % len(_PAGES)
            cursor = screen.cursor if _PAGES[page] == AS_RESOURCE else 0
        elif isinstance(chosen, list):
            await Page(screen.label(screen.cursor), chosen, "BACK close", keys.OK, keys.NEXT)
        else:
            break
    if isinstance(chosen, Task):
        await chosen
    elif isinstance(chosen, Action) and await table.begin(chosen, quiet=True):
        record = table.journal.last if table.journal else None
        spent = chosen.call[StepCall.step] == id_of(resources.spend)
        if not (spent and record and can_stay(record, record.waiting)):
            table.moved = True


class _Cards(Menu["Entry"]):
    """Gives an action, a task, lines to read, or the side if its button is pressed."""

    def __init__(self, game: Game, side: str, page: int, cursor: int) -> None:
        faces, use = card_list.listed(game, side), _PAGES[page]
        options = _plays(game, side, faces, use) if use else _more(game, side, faces)
        if not game.get("game", Match.decks):
            options.insert(0, _points(side, use))
        super().__init__(_TITLES[page], options or [(None, "No cards left", "")])
        self.snug = not game.get("game", Match.decks)
        self.cursor, self._side = cursor, side
        self.corner = lambda: (
            "%d VP %d RP" % (game.get(side, Side.vp), game.get(side, Side.resources))
        )
        following = "%s: %s" % (side, _TITLES[(page + 1) % len(_PAGES)])
        self.hints = spread(KNOB + (" play" if use else " pick"), following)

    def press(self, key: str) -> bool:
        if key != self._side.lower():
            return super().press(key)
        self.close(self._side)
        return True


def _points(side: str, use: int) -> Option[Entry]:
    """With printed cards, each page starts with what the side's button does at the rounds level."""
    from batdevice.flows.skirmish.board import add_points

    if use == AS_OBJECTIVE:
        return Task(add_points, side, (Side.vp, "VP", 1)), "+1 VP, no card", "Turn for the cards"
    if use == AS_RESOURCE:
        spend = Task(add_points, side, (Side.resources, "Resource", -1))
        return spend, "Spend 1 RP, no card", "Turn for the cards"
    return Task(add_points, side), "Set points", "VP, Resource, passes"


def _held(game: Game, side: str, faces: list[Objective]) -> list[int]:
    """The hand; with printed cards, any that it might hold."""
    if piles.dealt(game, side):
        return list(game.items(side, Side.hand))
    return list(range(1, len(faces))) + [UNLISTED]


def _plays(game: Game, side: str, faces: list[Objective], use: int) -> list[Option[Entry]]:
    options: list[Option[Entry]] = []
    number = Objective.vp if use == AS_OBJECTIVE else Objective.cost
    text = Objective.objective if use == AS_OBJECTIVE else Objective.resource
    for card in _held(game, side, faces):
        face = faces[card]
        name = "A card" if piles.dealt(game, side) else face[Objective.name]  # Redo shows the label
        label = "%s %s" % (name, "as Objective" if use == AS_OBJECTIVE else "as Resource")
        figure = "" if face[number] is None else str(face[number])
        if use == AS_OBJECTIVE and face[Objective.when] == card_list.RECOUNT:
            figure = "(%s)" % (figure or "?")
        elif use == AS_RESOURCE and plays.is_free(game, side):
            figure = "free"
        is_cut = len(face[Objective.name]) > WIDTH - 5
        about = plays.why_not(game, side, card, use, face) or face[text]
        about = about or face[Objective.name if is_cut else Objective.type]
        action = actions.by(
            game, side, label, scoring.play if use == AS_OBJECTIVE else resources.spend, card
        )
        options.append((action, spread(face[Objective.name], figure, WIDTH - 1), about))
    return options


def _more(game: Game, side: str, faces: list[Objective]) -> list[Option[Entry]]:
    options: list[Option[Entry]] = []

    def offer(
        label: str,
        about: str,
        step: Callable[[Draft, str, *Arguments], None],
        *arguments: *Arguments,
    ) -> None:
        options.append((actions.by(game, side, label, step, *arguments), label, about))

    for entry in game.items(side, Side.waiting):
        name = faces[entry[Claim.card]][Objective.name]
        offer("Check " + name, "Score or discard %s now" % name, scoring.check, entry)
    rulebook = rulebooks.of(game)
    if card_list.detailed(game) and (game.items(side, Side.waiting) or not rulebook.spent_pile):
        from batrules.skirmish.objectives.out_of_hand import offers  # seldom, so loaded now

        for label, about, call in offers(game, side):
            action = Action(label, *as_list(call))
            action.subject = roster.name(game, side)
            options.append((action, label, about))
    about = "Waiting, scored and spent" if rulebook.spent_pile else "Waiting, Scored and set aside"
    options.append((_piles(game, side, faces), "The piles", about))
    texts = [
        _text(faces[card]) for card in _held(game, side, faces) if faces[card][Objective.objective]
    ]
    if texts:
        options.append((wrap("\n\n".join(texts)), "Read the cards", "Each in full"))
    if rulebook.card_keywords and len(faces) > 1:
        options.append(
            (Task(card_keywords.tell, side), "Keywords", "Say that a card has Burn or another")
        )
    if piles.dealt(game, side):
        offer("Draw 1 more", "Then discard down to 4", deck_effects.draw)
        offer("Discard a card", "Then draw to 4", deck_effects.discard)
        offer("Take back a card", "A Resource played this round", deck_effects.retrieve)
        offer("Search the deck", "Take any card, then shuffle", deck_effects.search)
        offer("Remove a card", "For the rest of the game", deck_effects.discard, Side.removed)
    if piles.dealt(game, opponent(side)):
        steal = actions.by(game, opponent(side), "Shows the hand", deck_effects.steal)
        options.append((steal, "Steal", "See their hand, and pick a card to discard"))
    return options


def _piles(game: Game, side: str, faces: list[Objective]) -> list[str]:
    lines = []
    for pile in (Side.waiting, Side.scored):
        claims = game.items(side, pile)
        lines.append(spread(pile.upper(), str(len(claims))))
        for claim in claims:
            name = faces[claim[Claim.card]][Objective.name]
            lines.append(spread(name, "%d VP" % claim[Claim.vp]))
    if rulebooks.of(game).spent_pile:
        rest = game.items(side, Side.spent)
        lines.append(spread("SPENT", str(len(rest) or game.get(side, Side.spent_cards))))
    else:
        rest = game.items(side, Side.aside)
        lines.append(spread("SET ASIDE", str(len(rest))))
    return lines + [spread(faces[card][Objective.name], "") for card in rest]


def _text(face: Objective) -> str:
    words = [word for word in [face[Objective.type]] + face[Objective.keywords] if word]
    head = face[Objective.name].upper() + ("\n" + ", ".join(words) if words else "")
    return "%s\n%s\nResource: %s" % (head, face[Objective.objective], face[Objective.resource])
