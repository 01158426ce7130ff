"""Between games: the home screen, the verdict, and starting, leaving and resuming a game."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows import compress_wait, prompts
from batdevice.table import NO_JOURNAL
from batdevice.tasks import Task, flows_of
from batdevice.ui.page import Page
from batdevice.ui.text import WIDTH, big, spread, wrap
from batrules import GAMES, VERSION
from batrules.chronicles.state import Match as Manor
from batrules.fields import Named, Party, Progress
from batrules.game import SIDES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table


async def home(table: Table) -> None:
    """The knob turns through the games, from the one last played."""
    place = [kind for kind, _ in GAMES].index(table.game.header.game)
    while True:
        kind, name = GAMES[place % len(GAMES)]
        name = " " * ((WIDTH - 4 - len(name)) // 2) + "< %s >" % name
        lines = big("batbox") + [name, "", "NEXT  start a game", "ROLL  roll dice"]
        page = Page("Ready", lines, "MENU  everything else", keys.NEXT, keys.OK, *keys.TURNS)
        page.corner = lambda: VERSION
        page.can_go_back = False
        turn = keys.TURNS.get(await page or "")
        if not turn:
            await new_game(table, kind)
            return
        place += turn


async def verdict(table: Table) -> None:
    game = table.game
    winner = game.text("game", Progress.winner)
    lines = big(game.text(winner, Named.name)) if winner in SIDES else big("A draw")
    if not game.get("game", Manor.no_vp):
        lines += [
            spread(game.text(side, Named.name), "%d VP" % game.get(side, Party.vp))
            for side in SIDES
        ]
    title = "The winner is" if winner in SIDES else "Game over"
    page = Page(title, lines + wrap(game.text("game", Progress.over)), "NEXT new game", keys.NEXT)
    page.can_go_back, page.vital = False, range(len(lines))
    await page
    await new_game(table)


async def new_game(table: Table, kind: str = "") -> None:
    """Of this kind, or else of the kind last played."""
    if table.game.text("game", Progress.phase):
        text = "This game is not over. It will wait under Earlier games."
        if not await Task(prompts.confirm, "New game", text, "go on"):
            return
    table.heap.cramped = False
    due = table.compress_a_little() >= 0 or table.heap.cramped
    if due and not await Task(compress_wait.before_new_game):
        return
    table.clear_flash()
    await flows_of(kind or table.game.header.game).setting_up()


async def put_away(table: Table) -> None:
    table.settings.change({"journal": NO_JOURNAL})
    table.put_away(table.game.header.game)
    table.banner = "The game waits under Earlier games"
