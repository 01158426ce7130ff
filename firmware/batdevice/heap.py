"""The memory policy: what stays on the Pico's heap, what gives way, and what is tried again.

Other modules only say what is happening. docs/architecture.md has the policy in words.
"""

from __future__ import annotations

import sys

from batdevice.tasks import FLOWS, flows_of
from batrules import modules
from batrules.fields import Progress
from batrules.game import SIDES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from batdevice.board import System
    from batrules.calls import Arguments
    from batrules.game import Game
    from batrules.shapes import T

# Bytes free between presses. Below the first, code that is seldom wanted goes; then all that can.
_EASY, _LOW = 48 * 1024, 41 * 1024
_BLOCK = 18 * 1024  # with less free in one piece, the heap counts as scattered
_INFLATING_TRIES = 3


def at_hand(game: Game) -> list[str]:
    """The modules that this game keeps loaded, with all they import. The first matters most."""
    kind = game.header.game
    found = flows_of(kind).at_hand(game) + [FLOWS + kind, FLOWS + "menu"]
    if not game.text("game", Progress.phase):
        found += [FLOWS + "home", FLOWS + kind + ".new_game"]
    return found


class Heap:
    def __init__(self, system: System, game: Game) -> None:
        self._system, self._game = system, game
        self._at_hand: list[str] = []  # modules
        self._tried: list[str] = []  # of those, in this pause
        self._carded: set[str] = set()  # the games whose cards have been played since power-on
        self._ahead: tuple[object, object] = (None, None)  # see `keep_ahead`
        self.ran_out_at = -1  # the number of the record at which a press was last refused
        self.cramped = False  # the last try at compressing a game ran out of memory

    def hold(self, game: Game) -> None:
        """This is now the game in play. One with cards gets its rules before the heap wears."""
        self._game = game
        self.drop_ahead()
        if game.packs:
            self._carded.add(game.header.game)
            if len(game.packs) == len(SIDES):
                game.packs["A"].share(game.packs["B"])
            self._at_hand = at_hand(game)
            self._unload(self._at_hand)  # code loaded among garbage would break up the heap
            modules.load(self._at_hand[0])

    def release(self, game: Game) -> None:
        """The game has been put away. Flows that are still open hold it, but empty."""
        game.packs, game.memo, game.state = {}, {}, {}
        self.drop_ahead()

    def has_held_another(self, game: Game) -> bool:
        """Whether the other game's names are on the heap, where only a restart clears them."""
        return bool(game.packs and self._carded - {game.header.game})

    def keep_ahead(self, purpose: object, work: object) -> None:
        """Hold one screen that is being made ready while the players read another."""
        self._ahead = purpose, work

    def take_ahead(self, purpose: object) -> object:
        """Hand over the work kept for this purpose, or else None. Nothing is kept after."""
        kept_for, work = self._ahead
        self.drop_ahead()
        return work if kept_for == purpose else None

    def drop_ahead(self) -> None:
        """The rules are about to run, or another screen to open, and may need its room."""
        self._ahead = None, None

    def collect(self) -> None:
        """Collect garbage now: so that a press need not, or so that what comes next settles low."""
        self._system.free_heap()

    def tidy(self) -> bool:
        """Collect garbage, and load a module that a press may want. True while there are more."""
        self._at_hand = at_hand(self._game)
        scattered = not self._system.has_block(_BLOCK)
        if scattered:  # rules and code are what a long step leaves high in the heap
            self._forget_rules()
        free = self._system.free_heap() or _EASY  # 0 means that it does not matter
        if scattered or free < _EASY:
            free = self._unload(self._at_hand)
        if free < _LOW:
            self.make_room()
        if free >= _EASY and self._load_one():
            return True
        self._tried = []
        return False

    def with_room(self, function: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
        """The function, but if memory runs out, room is made and it is tried once more."""

        def attempt(*arguments: *Arguments) -> T:
            try:
                return function(*arguments)
            except MemoryError:
                self.make_room()
            return function(*arguments)

        return attempt

    def make_room(self) -> None:
        """Keep only the code that the game's rules cannot do without."""
        self._forget_rules()
        self._unload(self._at_hand[:1])

    def clear(self) -> None:
        """Unload even that, for the sake of a large block."""
        self._game.memo.clear()
        self.drop_ahead()
        self._forget_rules()
        self._unload([])

    def recover(self, record: int, midway: bool) -> None:
        """Memory has run out even with room made. `midway` is in the middle of storing a record.

        Then, or the second time at one record, the box restarts and the game resumes from flash.
        """
        if midway or self.ran_out_at == record:
            self._system.restart()
        self.ran_out_at = record
        self.clear()

    def after_failing_to_inflate(self, times: int) -> None:
        """Reading a compressed game needs a large block, which a fresh heap is sure to have."""
        self.clear()
        if times == _INFLATING_TRIES:
            self._system.restart()

    def _load_one(self) -> bool:
        """Each has one try in a pause, as making room for one can unload another."""
        for name in self._at_hand:
            if name not in sys.modules and name not in self._tried:
                self._tried.append(name)
                try:
                    modules.load(name)
                except MemoryError:
                    break  # a press that needs it will try again
                return True
        return False

    def _forget_rules(self) -> None:
        for pack in self._game.packs.values():
            pack.forget()

    def _unload(self, keep: list[str]) -> int:
        self._system.unload(keep)
        return self._system.free_heap()
