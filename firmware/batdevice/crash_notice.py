"""Starting after trouble. The boot code says which kind, and the players are told."""

from __future__ import annotations

from batdevice.storage.settings import Settings
from batdevice.table import NO_JOURNAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.app import App
    from batdevice.board import Board

_BANNERS = {
    "crash": "The box crashed. The game is safe. batbox doctor can say why",
    "crashes": "It crashed again, so the game now waits in Earlier games",
    "rollback": "The update did not start, so this is the firmware before it",
}


def prepare(board: Board, news: str) -> None:
    if news == "crashes":  # it may be the game that does it, and dice and syncing must go on
        Settings(board.files).change({"journal": NO_JOURNAL})


def announce(app: App, news: str) -> None:
    app.table.banner = _BANNERS.get(news, "")
