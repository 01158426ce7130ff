"""A side's screen: the heroes, or the river. A side's button opens it in either side's turn."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows.chronicles import corrections
from batdevice.tasks import Call, Task
from batdevice.ui import text
from batdevice.ui.form import Form
from batdevice.ui.menu import Menu
from batdevice.ui.text import BANNER, KNOB, RULED, WIDTH, fit, spread, wrap
from batrules.calls import StepCall, as_list, id_of
from batrules.chronicles import actions, cubes, elevator, mission, river, turn
from batrules.chronicles.mission import HEROES, VILLAIN
from batrules.chronicles.state import Cubes, Elevator, Heroes, Match, Tile, Turn, Villain
from batrules.fields import Named
from batrules.shapes import cast
from batrules.steps import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batdevice.table import Table
    from batrules.game import Game
    from batrules.questions import Option

_ABOUT = {
    "Attack": "Roll attack dice",
    "Defend": "Roll defense dice",
    "Other roll": "For any other test",
    "Spend cubes": "To move, for example",
    "Dredge": "Pay to remove it",
    "Demobilize": "Remove it for nothing",
}


async def main(table: Table) -> None:
    playing = mission.playing(table.game)
    screen, news = _screen(table, playing, True), wrap(table.banner)
    if len(news) <= BANNER:
        screen.news, table.banner = news, ""
    who = await screen
    if who == keys.NEXT:
        action = Action.of("End of turn", turn.end)
        action.subject, table.focus = table.game.text(playing, Named.name), ""
        await table.begin(action)
    elif who:
        await _act(table, who)


async def side(table: Table, side: str) -> None:
    if table.game.text("game", Match.over):
        table.banner = "The game is over. Hold BACK to undo"
        return
    who = await _screen(table, side, False)
    if who:
        await _act(table, who)


def _screen(table: Table, side: str, main: bool) -> _Side:
    screen = (_Heroes if side == HEROES else _River)(table.game, side, main)
    members = [member for member, _, _ in screen.options]
    for who in [table.game.text("turn", Turn.active)] + table.focus.split():
        if who in members:
            screen.cursor = members.index(who)
    return screen


async def _act(table: Table, who: str) -> None:
    game = table.game
    # `focus` keeps one name for each side, so both screens open where they were left.
    others = [each for each in table.focus.split() if mission.side_of(each) != mission.side_of(who)]
    table.focus = " ".join(others + [who])
    action: Action | str | None = who
    if who != VILLAIN:
        options = [_option(game, each) for each in await Call(actions.options, game, who)]
        choices = Menu(game.text(who, Named.name), options + [(who, "Correct", "Set its numbers")])
        choices.snug = True
        action = await choices
    if action == who:
        await Task(corrections.correct, who)
    elif isinstance(action, Action):
        if action.call[StepCall.step] in actions.COUNTED:
            form = _how_many(game, who, action)
            if not await form:
                return
            [number] = form.values
            as_list(action.call).append(number)
            action.label += ": %d" % number
        await table.begin(action)


def _option(game: Game, action: Action) -> Option[Action | str]:
    if action.refusal:
        return action, "(%s)" % action.label, action.refusal
    if action.rule:
        _, number, _ = action.rule
        return action, action.label, mission.wording(game, cast("int", number))
    return action, action.label, _ABOUT.get(action.label, "")


def _how_many(game: Game, who: str, action: Action) -> Form:
    step, most = action.call[StepCall.step], 20  # more cubes than there are can be overruled
    if step == id_of(river.harm):
        most = game.get(who, Tile.left)
    elif step == id_of(cubes.wound):
        most = sum([game.get(who, zone) for zone in cubes.LOST_FIRST])
    elif step == id_of(cubes.heal):
        most = game.get(who, Cubes.wounds)
    fields = [(action.label, min(1, most), most, min(1, most))]
    form = Form(action.subject, fields, "NEXT save", keys.NEXT, keys.OK)
    form.hints = KNOB + " or NEXT: save"
    if step == id_of(river.harm):
        form.below = lambda: ["%d left now" % game.get(who, Tile.left)]
    else:
        zones = _zones(game, cubes.owner(who))
        form.below = lambda: ["%3d %s" % pair for pair in zip(zones, cubes.ZONES)]
    return form


def _zones(game: Game, who: str) -> tuple[int, ...]:
    """How many cubes a hero or the villain has in each zone."""
    zones = cubes.VILLAIN_ZONES if who == VILLAIN else cubes.ZONES
    return tuple([game.get(who, zone) for zone in zones])


class _Side(Menu[str]):
    """Gives the hero or tile picked. As the game's main screen, it gives NEXT too."""

    # A short result. It stays until a press, so that NEXT closes it however long the players read.
    news: Sequence[str] = ()

    def __init__(self, game: Game, side: str, main: bool) -> None:
        self.game = game
        super().__init__(game.text(side, Named.name), self.members(), self.heading())
        self.can_go_back = not main
        if main:
            self.hints = KNOB + " act   NEXT end turn"
        status = self.status()
        self.corner = lambda: status

    def members(self) -> list[Option[str]]:
        raise NotImplementedError

    def heading(self) -> list[str]:
        """The first two counters that the mission shows."""
        names = mission.shown_counters(self.game)
        parts = ["%s %d" % (name, mission.amount(self.game, name)) for name in names[:2]] + [""]
        return [RULED + spread(parts[0], parts[1])] if names else []

    def status(self) -> str:
        game = self.game
        last = "!" if game.get("game", Match.ending) else "/%d" % game.get("game", Match.last_round)
        return "T%d%s" % (game.get("game", Match.round), last)

    def press(self, key: str) -> bool:
        news, self.news = self.news, ()
        if news and key in (keys.NEXT, keys.BACK):
            return True
        if key == keys.NEXT and not self.can_go_back:
            self.close(key)
            return True
        return super().press(key)

    def rows(self) -> list[str]:
        rows = super().rows()
        if self.news:
            self.add_banner(rows, list(self.news))
            rows[-1] = spread(KNOB + " act", "NEXT go on")
        return rows

    def body(self) -> list[str]:
        rows = super().body()
        if self.game.get("elevator", Elevator.at) and not rows[-1]:
            rows[-1] = fit("Elevator " + elevator.where(self.game))
        return rows


class _Heroes(_Side):
    def members(self) -> list[Option[str]]:
        return [(hero, self._row(hero), "") for hero in self.game.items(HEROES, Heroes.heroes)]

    def heading(self) -> list[str]:
        return super().heading() + (["Cubes in  Re Sp Fa W"] if cubes.tracked(self.game) else [])

    def _row(self, hero: str) -> str:
        game = self.game
        name = game.text(hero, Named.name)
        if not cubes.tracked(game):
            return name
        idle = cubes.why_idle(game, hero)
        icon = text.KO if idle == cubes.RESTING else text.CASUALTY if idle else " "
        zones = icon + "%d%3d%3d %d" % _zones(game, hero)
        return fit(name, WIDTH - 1 - len(zones)) + zones


class _River(_Side):
    def members(self) -> list[Option[str]]:
        options: list[Option[str]] = [
            (tile, self._row(tile), "") for tile in river.tiles(self.game)
        ]
        if cubes.tracked(self.game) or not options:
            reserve, spent, fatigue = _zones(self.game, VILLAIN)
            options.append((VILLAIN, "%d cubes, %d used" % (reserve, spent + fatigue), ""))
        return options

    def status(self) -> str:
        reserve = "%s%d " % (text.TICKED, self.game.get(VILLAIN, Villain.reserve))
        return (reserve if cubes.tracked(self.game) else "") + super().status()

    def _row(self, tile: str) -> str:
        game, icon = self.game, " "
        if river.is_down(game, tile):
            icon = text.CASUALTY
        elif game.text("turn", Turn.active) == tile:
            icon = text.POINTER
        elif game.get(tile, Tile.relic):
            icon = text.AUDACITY
        left = ("x%d" if game.get(tile, Tile.size) else "%dLP") % game.get(tile, Tile.left)
        row = "%d%s%s" % (river.cost(game, tile), icon, game.text(tile, Named.name))
        return spread(row, "" if tile == river.EVENT else left, WIDTH - 1)
