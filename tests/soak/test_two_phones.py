"""With real crews, two phones' moves in any interleaving equal some order of them."""

import random
import re

import pytest

from batbox.web.server.guard import Role
from tests.batbox.web.table_rig import Visitor, at_the_table
from tests.soak.at_the_box import Wanderer, asked, real_box

_MOVES = re.compile(r'name="move" value="([^"]*)"')


class Phone:
    """Makes one move, and answers what that asks. Its choices depend on nothing but its seed."""

    def __init__(self, visitor, bench, seed):
        self._visitor, self._bench, self._seed = visitor, bench, seed
        self._page, self._moves = "", []

    def look(self):
        self._page = self._visitor.current("/hand", self._bench)

    def tap(self):
        """On the page as it last saw it. False if that left it nothing to do."""
        keys = _MOVES.findall(self._page)
        if self._moves:  # a card that seems not to have been played gets one more try
            again = self._moves[0].startswith("objectives.") and len(self._moves) == 1
            keys = [k for k in keys if k.startswith("answer") or (again and k in self._moves)]
        else:
            keys = [key for key in keys if key.startswith(("objectives.", "deck_effects.discard"))]
        if not keys:
            return False
        move = random.Random(f"{self._seed} {keys[0].split()[:2]}").choice(keys)
        moment = re.search('"moment" value="([^"]*)"', self._page)[1]
        status, reply = self._visitor.fetch("/hand", {"moment": moment, "move": move})
        # Only a pick from the hand has to wait, if the other side has begun something since.
        assert status == 204 or move.startswith("answer discard"), reply
        self._moves.append(move)
        self.look()
        return True


def outcome(start, seed, play, home, monkeypatch):
    """The position after `play(phones, box)`, on a copy of the box whose draws are the same."""
    monkeypatch.setenv("BATBOX_HOME", str(home))
    player = start.rebooted()
    with at_the_table(player) as (bench, guard):
        roles = (Role.A, Role.B)
        phones = [Phone(Visitor(guard, role), bench, f"{seed} {role}") for role in roles]

        def finish(some):
            """What no phone can answer, such as a trait's offer, is answered on the box."""
            while True:
                if not any(phone.look() or phone.tap() for phone in some):
                    with bench:
                        if not asked(player):
                            return
                        count = player.game.records
                        while player.game.records == count:
                            Wanderer(player, seed).go_on()

        play(phones, finish)
    position = player.position()
    position["game"]["used"] = sorted(position["game"].get("used", []))
    return position


def in_order(*places):
    def play(phones, finish):
        for place in places:
            finish([phones[place]])

    return play


def interleaved(chance):
    def play(phones, finish):
        for phone in phones:
            phone.look()
        order = chance.sample(phones, 2) + chance.choices(phones, k=4)
        for phone in order:
            if chance.random() < 0.5:  # or else it taps before the other's move has shown
                phone.look()
            phone.tap()
        finish(chance.sample(phones, 2))

    return play


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.soak) for n in range(2, 102))]
)
def test_two_phones_moves_equal_some_order_of_them(seed, tmp_path, monkeypatch):
    start, chance = real_box(seed), random.Random(seed)
    Wanderer(start, seed).reach_the_board()
    ways = [in_order(0, 1), in_order(1, 0), interleaved(chance), interleaved(chance)]
    ends = [outcome(start, seed, way, tmp_path / str(n), monkeypatch) for n, way in enumerate(ways)]
    assert ends[0] != start.position()
    for end in ends[2:]:
        assert end in ends[:2]
