"""How far the laptop is on the way from an empty data folder to a game."""

from dataclasses import dataclass

from batbox.cards import saved_cards
from batbox.home import home
from batbox.web.live.tables import Table


@dataclass(frozen=True)
class FirstSteps:
    has_cards: bool
    crews: int  # the laptop's own, and those handed in
    is_simulated: bool


def first_steps(table: Table) -> FirstSteps:
    crews = [*home().glob("crews/*.toml"), *home().glob("players/*[0-9]/handed-in/*.toml")]
    has_cards = (home() / "cards" / f"{saved_cards.OFFICIAL}.json").exists()
    return FirstSteps(has_cards, len(crews), table.is_simulated)
