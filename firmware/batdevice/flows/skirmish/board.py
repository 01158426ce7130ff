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
from batrules.game import SIDES, opponent
from batrules.skirmish import actions
from batrules.skirmish.engine import roster
from batrules.skirmish.engine.state import Match, Model, Side
from batrules.skirmish.objectives import points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table
    from batrules.game import Game
    from batrules.shapes import Field

    Points = tuple[Field[int], str, int]  # a side's field, its label and an amount to add

_ICONS = (
    (Model.casualty, text.CASUALTY),
    (Model.away, text.AWAY),
    (Model.ko, text.KO),
    (Model.done, text.DONE),
)
ROLL_ATTACKS = "ROLL attack"
_HALF = 10  # columns for each side
_POINTS = ((Side.vp, "VP", 1), (Side.resources, "Resource", -1), (Side.passes, "Pass marker", 1))


async def main(table: Table) -> None:
    """Opens on the model that is acting, or else on one that could."""
    game = table.game
    acting = roster.to_act(game)
    ready = _next_up(game)
    likely = table.focus if table.focus in ready else (ready + [""])[0]
    active = game.text("game", Match.active)
    due, table.menu_due = table.menu_due, ""
    if active and due == active and not table.carried:
        await Task(model_menu, active, False)
        return
    screen = Crews(table, active or likely)
    screen.exits = (keys.OK, keys.NEXT)
    screen.can_go_back = False
    records = game.records
    while await screen != keys.NEXT and screen.chosen not in SIDES:
        await act(table, screen.chosen, screen.result == keys.ROLL)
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


def _next_up(game: Game) -> list[str]:
    """The models that could go next, after the one that is acting if there is one."""
    active, side = game.text("game", Match.active), roster.to_act(game)
    if active:
        other = opponent(roster.side_of(game, active))
        side = other if roster.ready(game, other) else opponent(other)
    ready = [model for model in roster.ready(game, side) if model != active] if side else []
    return [model for model in ready if game.get(model, Model.goes_next)] or ready


def yet_to_attack(game: Game, model: str) -> bool:
    """Once it has attacked, ROLL opens the dice again: one press too many must start nothing."""
    has_attacked = game.text("game", Match.active) == model and game.text(model, Model.attacked)
    return not (has_attacked or roster.why_idle(game, model))


async def act(table: Table, model: str, attacks: bool = False) -> None:
    if table.game.packs:
        await Task(model_menu, model, attacks)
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


async def add_points(table: Table, side: str, said: Points | None = None) -> None:
    """Asks what to add, unless the players have `said` already."""
    game, chosen = table.game, said or await _Points(table, side)
    if isinstance(chosen, str):
        await Task(objective_cards.cards, side)
    elif chosen:
        field, label, amount = chosen
        action = actions.by(game, side, "%+d %s" % (amount, label), points.gain, field, amount)
        quiet = field != Side.passes and not game.text("game", Match.over)
        if amount and await table.begin(action, quiet):
            label = "RP left" if field == Side.resources else label
            table.banner = "%s: %d %s" % (action.subject, table.game.get(side, field), label)


class Crews(Grid):
    """Both sides' models. The side to act has a cell for passing, while it has a pass.

    With cards, the knob comes first to the models that could go next, and ROLL has one attack.
    """

    def __init__(self, table: Table, start: str = "", passes: bool = True) -> None:
        self._table = table
        game = self._game = table.game
        self._acting = roster.to_act(game) if passes else ""
        active, panes = game.text("game", Match.active), []
        likely = ([active] if active else []) + _next_up(game) if self._acting else []
        for side in SIDES:
            pane = [
                (model, game.text(model, Model.name) or model[1:])
                for model in roster.models(game, side)
            ]
            if side == self._acting and not actions.pass_turn(game, side).refusal:
                label = "P%d" % min(9, game.get(side, Side.passes))
                _, first = pane[0]
                pane.append((side, label if len(first) < 3 else "Pass"))
                likely.append(side)
            panes.append(pane)
        title = "All done" if passes else "Models"
        if self._acting:
            title = roster.name(game, active or self._acting)
            if active:
                title += " acts" if len(title) < 9 else ""
            else:
                title = title + " to act" if len(title) < 7 else "%s: %s" % (self._acting, title)
        likely = likely if game.packs else []
        super().__init__(title, panes, start, likely)
        self._attackers = [m for m in likely if m not in SIDES and yet_to_attack(game, m)]
        self.corner = lambda: status(table)
        self._plain = not passes
        self._heading: list[str] = []
        self._heading_at = -1  # the record that it was made at
        self.unfinished = True

    def finish(self) -> bool:
        if self._game.packs and self.chosen not in SIDES and not self._plain:
            from batdevice.flows.skirmish.model import prepare  # only cards need it loaded

            self.unfinished = not prepare(self._table, self.chosen)
        return False

    def press(self, key: str) -> bool:
        if key == keys.ROLL and self.chosen in self._attackers:
            self.close(key)
            return True
        used = self.unfinished = super().press(key)
        if self._acting:  # so that a card played or a point scored does not lose the place
            self._table.focus = self.chosen
        return used

    def icon(self, name: str) -> str:
        fields = self._game.state.get(name, ())
        for field, icon in _ICONS:
            if field in fields:
                return text.SPENT if field == Model.done and Model.audacity in fields else icon
        if name == self._game.text("game", Match.active):
            return text.POINTER
        return text.AUDACITY if Model.audacity in fields else " "

    def heading(self) -> list[str]:
        if self._heading_at != self._game.records:
            self._heading = [self._scores()] + self._counters()
            self._heading_at = self._game.records
        return list(self._heading)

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
        state = state or ("goes next" if game.get(chosen, Model.goes_next) else "")
        state = state or ("3 actions" if game.get(chosen, Model.audacity) else "1 action")
        if game.packs and not game.get(chosen, Model.casualty):
            harm = [(game.get(chosen, Model.injury), "Inj"), (game.get(chosen, Model.stun), "Stun")]
            hurt = " ".join(["%d %s" % (count, kind) for count, kind in harm if count])
            if chosen in self._attackers:  # the star beside its name says how many actions it has
                state = state if game.get(chosen, Model.goes_next) else hurt or state
                return spread(state, ROLL_ATTACKS if len(state) < _HALF else "ROLL atk")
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
        name, _ = counters[0]
        return spread(name[: room - 1].strip(), values[0], _HALF)
    parts = [name[: max(1, room)].strip() + value for (name, _), value in zip(counters, values)]
    return text.fit(" ".join(parts), _HALF)


class _Points(Screen["Points | str"]):
    """Opens on +1 VP. The side's button moves on to Resource points, then to passes.

    Gives the points, or NEXT for the side's cards.
    """

    def __init__(self, table: Table, side: str) -> None:
        super().__init__(table.game.text(side, Side.name))
        self._game, self._side = table.game, side
        self._row, self._amount = 0, 1
        self.hints = spread(KNOB + " save", "NEXT cards" if table.game.packs else "BACK close")

    def press(self, key: str) -> bool:
        field, label, _ = _POINTS[self._row]
        if key == self._side.lower():
            self._row = (self._row + 1) % len(_POINTS)
            field, _, self._amount = _POINTS[self._row]
        elif key in keys.TURNS:
            self._amount += keys.TURNS[key]
        elif key == keys.NEXT and self._game.packs:
            self.close(key)
        elif key in (keys.OK, keys.NEXT):
            self.close((field, label, self._amount))
        else:
            return False
        self._amount = max(-self._game.get(self._side, field), min(99, self._amount))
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
