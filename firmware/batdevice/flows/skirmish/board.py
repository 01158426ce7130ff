"""The main screen of a round, and the side buttons."""

from __future__ import annotations

from batdevice import keys
from batdevice.flows.questions import status
from batdevice.flows.skirmish import objective_cards
from batdevice.flows.skirmish.model import menu as model_menu
from batdevice.tasks import Task
from batdevice.ui import text
from batdevice.ui.grid import Grid
from batdevice.ui.menu import Menu
from batdevice.ui.screen import Screen
from batdevice.ui.text import BAR, KNOB, big, lit, spread
from batrules.game import SIDES
from batrules.skirmish import actions
from batrules.skirmish.engine import roster
from batrules.skirmish.engine.state import Match, Model, Side
from batrules.skirmish.objectives import points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batdevice.table import Table

_ICONS = (("casualty", text.CASUALTY), ("away", text.AWAY), ("ko", text.KO), ("done", text.DONE))
_HALF = 10  # columns for each side
_POINTS = (("vp", "VP", 1), ("resources", "Resource", -1), ("passes", "Pass marker", 1))


async def main(table: Table) -> None:
    """Opens on the model that is acting, or else on one that could."""
    game = table.game
    acting = roster.to_act(game)
    ready = roster.ready(game, acting) if acting else []
    likely = table.focus if table.focus in ready else (ready + [""])[0]
    active = game.text("game", Match.active)
    screen = Crews(table, active or likely)
    screen.exits = (keys.OK, keys.NEXT)
    screen.can_go_back = False
    records = game.records
    while await screen == keys.OK and screen.chosen not in SIDES:
        await act(table, screen.chosen)
        screen.unfinished = True
        if game.records != records:
            return
    chosen = screen.chosen
    if chosen in SIDES:
        await table.begin(actions.pass_turn(game, chosen))
    else:
        done = active or chosen
        table.focus = "" if done == chosen else chosen
        await table.begin(actions.activate(game, done) if acting else actions.end_phase(game))


async def act(table: Table, model: str) -> None:
    if table.game.packs:
        await Task(model_menu, model)
        return
    found = actions.options(table.game, model)
    options = [(action, action.label, action.refusal) for action in found]
    action = await Menu(roster.name(table.game, model), options)
    if action:
        await table.begin(action)


async def side(table: Table, side: str) -> None:
    game = table.game
    if game.packs and not (game.get("game", Match.decks) or game.text("game", Match.over)):
        await Task(objective_cards.cards, side)  # with no hand to hide, they can come first
    else:
        await add_points(table, side)


async def add_points(table: Table, side: str, change: Any = None) -> None:
    """`change` is a field, its label and an amount, if the players have said already."""
    change = change or await _Points(table, side)
    if change == keys.NEXT:
        await Task(objective_cards.cards, side)
    elif change and change[2]:
        field, label, amount = change
        action = actions.by(
            table.game, side, "%+d %s" % (amount, label), points.gain, field, amount
        )
        if await table.begin(
            action, quiet=field != "passes" and not table.game.text("game", Match.over)
        ):
            now = table.game.get(side, field)
            table.banner = "%s: %d %s" % (action.subject, now, label)


class Crews(Grid):
    """Both sides' models. The side to act has a cell for passing, while it has a pass."""

    def __init__(self, table: Table, start: str = "", passes: bool = True) -> None:
        self._table = table
        game = self._game = table.game
        self._acting = roster.to_act(game) if passes else ""
        panes = []
        for side in SIDES:
            pane = [
                (model, game.text(model, Model.name) or model[1:])
                for model in roster.models(game, side)
            ]
            if side == self._acting and not actions.pass_turn(game, side).refusal:
                label = "P%d" % min(9, game.get(side, Side.passes))
                pane.append((side, label if len(pane[0][1]) < 3 else "Pass"))
            panes.append(pane)
        title = "All done" if passes else "Models"
        if self._acting:
            title = roster.name(game, game.text("game", Match.active) or self._acting)
            if game.text("game", Match.active):
                title += " acts" if len(title) < 9 else ""
            else:
                title = title + " to act" if len(title) < 7 else "%s: %s" % (self._acting, title)
        super().__init__(title, panes, start)
        self.corner = lambda: status(table)
        self._plain = not passes
        self._heading: tuple[int, list[str]] = (-1, [])  # as of a record
        self.unfinished = True

    def finish(self) -> bool:
        if self._game.packs and self.chosen not in SIDES and not self._plain:
            from batdevice.flows.skirmish.model import prepare  # only cards need it loaded

            self.unfinished = not prepare(self._game, self.chosen)
        return False

    def press(self, key: str) -> bool:
        used = self.unfinished = super().press(key)
        if self._acting:  # so that a card played or a point scored does not lose the place
            self._table.focus = self.chosen
        return used

    def icon(self, name: str) -> str:
        fields = self._game.state.get(name, ())
        for field, icon in _ICONS:
            if field in fields:
                return text.SPENT if field == "done" and "audacity" in fields else icon
        if name == self._game.text("game", Match.active):
            return text.POINTER
        return text.AUDACITY if "audacity" in fields else " "

    def heading(self) -> list[str]:
        if self._heading[0] != self._game.records:
            self._heading = self._game.records, [self._scores()] + self._counters()
        return list(self._heading[1])

    def _counters(self) -> list[str]:
        """A row of each side's named counters, if either has any."""
        held = [roster.counters(self._game, side) for side in SIDES]
        return [BAR.join(map(_abridged, held))] if any(held) else []

    def _scores(self) -> str:
        game = self._game
        heads = [
            spread(game.text(side, Side.name), str(game.get(side, Side.vp)), _HALF)
            for side in SIDES
        ]
        if max([len(game.text(side, Side.name)) for side in SIDES]) > 7:  # no room beside 10 VP
            heads = [spread(side + ":", "%d VP" % game.get(side, Side.vp), _HALF) for side in SIDES]
        return BAR.join([lit(head, side == self._acting) for head, side in zip(heads, SIDES)])

    def about(self) -> str:
        game, chosen = self._game, self.chosen
        if chosen in SIDES:
            self.hints = "NEXT pass"
            return "Pass (%d left)" % game.get(chosen, Side.passes)
        if self._plain:
            self.hints = Menu.hints
        else:
            more = " actions  " if game.packs else " KO, more "
            self.hints = KNOB + (more + " NEXT done" if self._acting else " more   NEXT Recount")
        state = roster.why_idle(game, chosen) or (
            "has acted" if game.get(chosen, Model.done) else ""
        )
        state = state or ("3 actions" if game.get(chosen, Model.audacity) else "1 action")
        if game.packs and not game.get(chosen, Model.casualty):
            harm = [(game.get(chosen, Model.injury), "Inj"), (game.get(chosen, Model.stun), "Stun")]
            hurt = " ".join(["%d %s" % pair for pair in harm if pair[0]])
            return spread(state if len(state + hurt) < text.WIDTH else "", hurt)
        line = "%s: %s" % (roster.name(game, chosen), state)
        if len(line) <= text.WIDTH:
            return line
        return spread(game.text(chosen, Model.name) or "No. %s:" % chosen[1:], state)


def _abridged(counters: list[tuple[str, int | str]]) -> str:
    """As many as fit half a row. Each name is cut to the room that the values leave."""
    counters = counters[:3]
    values = [str(value)[:7] for _, value in counters]
    room = (_HALF + 1 - sum([len(value) + 1 for value in values])) // max(1, len(counters))
    if len(counters) == 1:
        return spread(counters[0][0][: room - 1].strip(), values[0], _HALF)
    parts = [name[: max(1, room)].strip() + value for (name, _), value in zip(counters, values)]
    return text.fit(" ".join(parts), _HALF)


class _Points(Screen):
    """Opens on +1 VP. The side's button moves on to Resource points, then to passes."""

    def __init__(self, table: Table, side: str) -> None:
        super().__init__(table.game.text(side, Side.name))
        self._game, self._side = table.game, side
        self._row, self._amount = 0, 1
        self.hints = spread(KNOB + " save", "NEXT cards" if table.game.packs else "BACK close")

    def press(self, key: str) -> bool:
        field, label, _ = _POINTS[self._row]
        if key == self._side.lower():
            self._row = (self._row + 1) % len(_POINTS)
            self._amount = _POINTS[self._row][2]
        elif key in keys.TURNS:
            self._amount += keys.TURNS[key]
        elif key == keys.NEXT and self._game.packs:
            self.close(key)
        elif key in (keys.OK, keys.NEXT):
            self.close((field, label, self._amount))
        else:
            return False
        self._amount = max(
            -self._game.get(self._side, _POINTS[self._row][0]), min(99, self._amount)
        )
        return True

    def body(self) -> list[str]:
        rows = []
        for index, (field, label, _) in enumerate(_POINTS):
            now = self._game.get(self._side, field)
            value = "%d > %d" % (now, now + self._amount) if index == self._row else str(now)
            rows.append(lit(spread(label, value), index == self._row))
        headline = "%+d %s" % (self._amount, ("VP", "RP", "Pass")[self._row])
        tip = spread("Turn +/-", self._side + ": next row")
        return big(headline) + rows + [tip]
