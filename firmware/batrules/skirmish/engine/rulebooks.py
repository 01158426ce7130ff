"""All that differs between the rulebooks. A game has one, and rules ask it, never its year."""

from __future__ import annotations

from batrules.skirmish.engine.state import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.game import Game

VERSION_1_4 = "1.4"
OF_2023 = "2023"
NAMES = (VERSION_1_4, OF_2023)


class Rulebook:
    """Version 1.4, which is also that of a game whose journal names none."""

    name = VERSION_1_4
    skill_dice = 0  # in a skill roll; 0 for as many as the model's Special skill
    skill_efforts = 0  # that the roller may make, each for one more die
    forcing_effort = True  # whoever forces a skill roll may make Efforts to take dice away
    splits_attacks = True  # an attack's dice may be shared among targets
    replaces_suspects = False  # one past the limit may be placed, and the opponent removes another
    spent_pile = True  # a Resource waits there for the Recount, or else goes under the deck at once
    card_keywords = False  # players are asked for them, and only Limited bars a second copy in play
    search_shuffles = False  # even when no card is taken
    fresh_return = False  # a Casualty that comes back has no damage or effects
    inspire_stacks = True
    ko_scores = True  # a KO model counts for and against an Objective
    deck_size = 20
    character_cards_extra = True  # they come on top of the deck's size

    # Its own words.
    place, places = "Place", "places"
    an_effect, effects = "an effect", "effects"
    upkeep = "Poison, Fire and the like"


class _Of2023(Rulebook):
    name = OF_2023
    skill_dice = 2
    skill_efforts = 1
    forcing_effort = False
    splits_attacks = False
    replaces_suspects = True
    spent_pile = False
    card_keywords = True
    search_shuffles = True
    fresh_return = True
    inspire_stacks = False
    ko_scores = False
    deck_size = 30
    character_cards_extra = False

    place, places = "Set", "Sets"
    an_effect, effects = "a Status", "Statuses"
    upkeep = "Poison and the like"


def named(name: str) -> type[Rulebook]:
    return _Of2023 if name == OF_2023 else Rulebook


def of(game: Game) -> type[Rulebook]:
    return named(game.text("game", Match.rulebook))
