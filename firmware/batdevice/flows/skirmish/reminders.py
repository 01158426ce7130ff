"""A step's reminders: each whole, in rows that the next screen can spare or else on a page."""

from __future__ import annotations

from batdevice import keys
from batdevice.ui.page import Page
from batdevice.ui.text import BANNER, BODY, WIDTH, fit, wrap
from batrules.calls import StepCall, id_of
from batrules.game import SIDES
from batrules.questions import Picks, Roll
from batrules.shapes import cast
from batrules.skirmish.activation import acting
from batrules.skirmish.engine import lookup, roster
from batrules.skirmish.engine.compiled import Rule, Use
from batrules.skirmish.engine.state import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batdevice.table import Table
    from batrules.formats.records import Record
    from batrules.questions import Question, Reminder

SPARE = 2  # rows at the foot of an attack's or a move's screen


def texts(table: Table, record: Record, rules: Sequence[Reminder]) -> list[str]:
    """What there is to say of these rules, less what has come too late to act on."""
    game, found = table.game, []
    step = cast("StepCall", record.action or [""])[StepCall.step]
    marked_done = step == id_of(acting.finish) and not game.text("game", Match.active)
    for name, value, bearer in rules:
        rule = lookup.rule(game, name, bearer)
        moments = [use[Use.on] for use in rule.get(Rule.triggers, ()) if not use[Use.ops]]
        if marked_done and "activation" in moments and "activated" not in moments:
            continue
        if lookup.UNREAD in name:  # its whole text is on the model's card
            found.append(fit("By hand: " + name.split(lookup.UNREAD)[0]).rstrip(" "))
        elif Rule.brief in rule and game.get("game", Match.round):
            found.append(rule[Rule.brief].replace("{x}", str(value or "X")))
        else:
            summary = lookup.summary(game, name, value, bearer)
            found.append("%s: %s" % (lookup.title(name, value), summary))
    return found


def room(table: Table, question: Question[object] | None) -> int:
    """How many lines the next screen can take without losing anything that is being chosen."""
    game = table.game
    if not question:  # the board, whose scores stay, and where a side may have a cell for passing
        if table.menu_due or game.text("game", Match.over):
            return 0
        used = 2 + max([len(roster.models(game, side)) for side in SIDES])
        used += bool(roster.counters(game, "A") or roster.counters(game, "B"))
    elif question.key in ("aim", "move"):
        return SPARE
    elif question.secret or question.dice:
        return 0
    elif isinstance(question, Picks):  # at least two to a row
        used = len(wrap(question.about)) + (len(question.models) + 1) // 2
    elif isinstance(question, Roll) and not question.entered:
        used = len(wrap(question.text))
    else:
        return 0
    return min(BANNER, BODY - used)


async def last_page(
    table: Table, title: str, lines: list[str], told: list[str]
) -> tuple[str, list[str]]:
    """Put the texts under the lines, and show every page but the last, which is the caller's."""
    lines, table.banner = wrap(table.banner) + lines, ""  # as a banner, it would cover them
    for text in told:
        own = wrap(text)
        if lines and len(lines + own) > BODY:
            await Page(title, lines, "NEXT go on", keys.NEXT, keys.OK, keys.ROLL)
            lines = []
        title = title if lines else "Reminder"
        if len(own) > BODY:  # a summary can fill the page, so the rule's name goes above it
            title, _, text = text.partition(": ")
            title, own = title[:WIDTH], wrap(text)
        lines = lines + own
    return title, lines
