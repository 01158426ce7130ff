"""A club night with no browser: the host, players on their phones, and boxes on tables."""

import re
import time
from contextlib import ExitStack, closing, contextmanager

from batbox.sim.box import SimulatedBox, seeded_entropy
from batbox.web.server.guard import Role
from tests.batbox.web.decks import until
from tests.batbox.web.pages.visitor import Visitor
from tests.batbox.web.table_rig import Bench, serving
from tests.batdevice.player import Player

BOX_RUNS_DECKS = "ok ok ok ok ok right"


class Club:
    def __init__(self, guard, benches):
        self.guard, self.benches = guard, benches
        self.host = self.visitor(Role.OWNER)

    def visitor(self, role, **link):
        visitor = Visitor(self.guard.url)
        visitor.get(self.guard.link(role, **link))
        return visitor

    def join(self, name, crew=None):
        """With `crew`, the file of a starter crew, they also hand that in."""
        phone = self.visitor(Role.PLAYER)
        phone.post("/welcome", name=name)
        if crew:
            phone.post("/crews/starters")
            phone.post("/crews/hand-in", file=crew)
        return phone

    def pair(self, a, b, status=200, **form):
        self.host.get("/crews")
        values = {
            name: value
            for value, name in re.findall(r'value="(player/\d+)"[^>]*>(\w+):', self.host.source)
        }
        return self.host.post("/crews/load", status, a=values[a], b=values[b], **form)

    def start(self, table=1):
        """A new game with the crews that were loaded, as far as the first swap."""
        with self.benches[table - 1] as player:
            until(player.press(f"next {BOX_RUNS_DECKS} next"), "mulligan")


def at_a_box(seed):
    player = Player(seed)
    player.box = SimulatedBox(entropy=seeded_entropy(seed), identity=f"b{seed}")
    return player


@contextmanager
def club_night(tables=1):
    with ExitStack() as stack:
        benches = [stack.enter_context(closing(Bench(at_a_box(n)))) for n in range(tables)]
        guard = stack.enter_context(serving(*(bench.url for bench in benches), lan=True))
        yield Club(guard, benches)


def eventually(holds, explanation=str):
    give_up = time.monotonic() + 20
    while not (found := holds()):
        assert time.monotonic() < give_up, explanation()
        time.sleep(0.1)
    return found


def soon(visitor, address, wanted, **query):
    """The page's words, once they hold this."""
    return eventually(
        lambda: wanted in (words := visitor.get(address, **query)) and words,
        lambda: f"no {wanted!r} in {visitor.get(address, **query)}",
    )
