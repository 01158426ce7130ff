"""What the players do with the box, one task a file."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from batdevice.flows import chronicles, skirmish
    from batdevice.tasks import Task
    from batrules.formats.records import Record
    from batrules.game import Game
    from batrules.questions import Option, Question

    class GameFlows(Protocol):
        """What the shared flows ask of each game's package."""

        def setting_up(self) -> Task[None]: ...
        def main_screen(self) -> Task[None]: ...
        def side_button(self, side: str) -> Task[None]: ...
        def result_screen(self, record: Record, question: Question[object] | None) -> Task[None]:
            """What came of a step in a game with cards. `question` is the one that comes next."""

        def own_screen(self, question: Question[object]) -> Task[Any] | None:
            """A flow that gives the answer, unless a stock screen will do."""

        def menu_entries(self, game: Game) -> list[Option[Task[None]]]: ...
        def correcting(self, game: Game, side: str) -> Task[None] | None:
            """What a side's button opens from MENU, if not its points."""

        def at_hand(self, game: Game) -> list[str]:
            """The modules that no press should have to wait for. The first matters most."""

    _CHECKED: tuple[GameFlows, ...] = (skirmish, chronicles)
