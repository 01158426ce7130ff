"""Each crew of today's cards plays a whole game by buttons, and its own rules take part."""

import itertools

import pytest

from batbox.archive.audit import audit
from batbox.archive.journal import read_journal
from batbox.crews.legality.check import judged
from batbox.crews.packing.matchup import matchup
from batbox.sim.autoplayer import Autoplayer
from batrules.skirmish.engine import lookup, roster
from tests.batbox.crews.hiring_hall import todays_library
from tests.batbox.crews.todays_crews import CREWS, todays_crew
from tests.batdevice.flows.test_rulebooks import loaded
from tests.soak.test_real_games import book

# What shows that a crew's own rule has been at work: a counter that moves, or words on the screen.
OWN = {
    "Cults": "Faith",
    "Harley Quinn & Friends": "Vandalized",
    "Mr. Freeze": "Ice Age",
    "Organized Crime": "Black Money",
    "Penguin": "Business",
    "Royal Flush Gang": "draws",
    "Scarecrow": "Fear pile",
    "Suicide Squad": "Bomb pile",
    "The Batman Who Laughs": "Infected",
    "The Court of Owls": "Owl",
    "Two-Face": "Coin",
    "Vigilantes": "Thwart",
    "Watchmen": "Clock deck",
}


class Keen(Autoplayer):
    """Plays cards, says yes when asked, and takes the actions that a crew's own rules add."""

    def __init__(self, box, own_actions):
        super().__init__(box)
        self.own_actions = itertools.cycle(own_actions or [1])

    def between_activations(self, number):
        if number % 3 == 0:
            yield from self.act(next(self.own_actions))
        elif number % 3 == 1:
            side = "ab"[number % 4 == 0]
            yield f"{side} {side * (number % 5 == 0)} right ok"

    def pick(self):
        return "right ok" if "[No" in " ".join(self.lines) and "Yes" in self.lines else "next"


def own_actions(game):
    rules = [lookup.rule(game, mark[0], "A") for mark in game.items("A", "marks")]
    labels = [use[-1] for rule in rules for use in rule.get("actions", ()) if use[-1]]
    return [label.partition("{")[0] for label in labels]  # up to any name that is filled in


@pytest.mark.parametrize(
    "crew",
    [pytest.param(crew, marks=[pytest.mark.soak] if n % 4 else []) for n, crew in enumerate(CREWS)],
)
def test_a_whole_game_by_buttons(crew):
    rival = CREWS[CREWS.index(crew) - 1]
    verdicts = [judged(todays_crew(name), todays_library()) for name in (crew, rival)]
    player = loaded(*matchup(verdicts, False, "").packs).press("next next")
    screens = []
    for presses in Keen(player.box, own_actions(player.game)).presses():
        screens.append(player.press(presses).text)
        assert len(screens) < 3000, player.lines
    assert (player.get("game", "rulebook"), bool(player.get("game", "winner"))) == ("2023", True)

    records = player.records()[1:]
    notes = [note for record in records for note in record.notes]
    if OWN.get(crew) in dict(roster.counters(player.game, "A")):
        assert ["A", OWN[crew]] in [change[:2] for record in records for change in record.changes]
    elif crew in OWN:
        assert any(OWN[crew] in text for text in notes + screens)
    else:  # its rules are all on its cards
        traits = set(player.game.packs["A"].names) - set(player.game.packs["B"].names)
        assert any(trait in note for trait in traits for note in notes)
    path = player.box.app.table.stored_games.path(player.game.header.id)
    assert audit(read_journal("game", player.box.files.contents[path]), books=book) == []
