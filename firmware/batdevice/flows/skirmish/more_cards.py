"""The third page of a side's cards: whatever a card's own text may call for."""

from __future__ import annotations

from batdevice.flows.skirmish import card_keywords
from batdevice.tasks import Task
from batdevice.ui.text import spread, wrap
from batrules.calls import as_list
from batrules.game import opponent
from batrules.skirmish import actions
from batrules.skirmish.engine import roster, rulebooks
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Claim, Side
from batrules.skirmish.objectives import card_list, deck_effects, piles, waiting
from batrules.steps import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from batdevice.flows.skirmish.objective_cards import Entry
    from batrules.calls import Arguments
    from batrules.draft import Draft
    from batrules.game import Game
    from batrules.questions import Option


def entries(game: Game, side: str, faces: list[Objective], held: list[int]) -> list[Option[Entry]]:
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
        offer("Check " + name, "Score or discard %s now" % name, waiting.check, entry)
    rulebook = rulebooks.of(game)
    if card_list.detailed(game) and (game.items(side, Side.waiting) or not rulebook.spent_pile):
        from batrules.skirmish.objectives.out_of_hand import offers  # seldom, so loaded now

        for label, about, call in offers(game, side):
            action = Action(label, *as_list(call))
            action.subject = roster.name(game, side)
            options.append((action, label, about))
    about = "Waiting, scored and spent" if rulebook.spent_pile else "Waiting, Scored and set aside"
    options.append((_piles(game, side, faces), "The piles", about))
    texts = [_text(faces[card]) for card in held if faces[card][Objective.objective]]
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
