"""How far the laptop is on the way from an empty data folder to a game."""

from dataclasses import dataclass

from batbox.cards import saved_cards
from batbox.web.club import handing_in
from batbox.web.club.crew_folder import CrewFolder
from batbox.web.club.players import Players
from batbox.web.live.tables import Table


@dataclass(frozen=True)
class FirstSteps:
    has_cards: bool
    crews: int  # the laptop's own, and those handed in
    is_simulated: bool


def first_steps(table: Table, players: Players) -> FirstSteps:
    crews = len(CrewFolder().files()) + handing_in.count(players.all())
    return FirstSteps(saved_cards.is_kept(saved_cards.OFFICIAL), crews, table.is_simulated)
