"""A use of a rule, as a trigger or an action: its conditions, its limit and its cost."""

from __future__ import annotations

from batrules import calls
from batrules.skirmish.engine import effort_limit, lookup, marks, roster
from batrules.skirmish.engine.expressions import evaluate
from batrules.skirmish.engine.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.skirmish.engine.script import Script

# ON is a moment, or the kind of action spent. IF is what the players must see to be so.
# With no OPS, the use is a reminder.
ON, SCOPE, WHEN, IF, MAY, LIMITS, COST, OPS, LABEL = range(9)
MUST, ONCE, AGAIN = range(3)  # what MAY holds
_WORDS = {"vp": "VP", "resources": "RP", "passes": "Pass markers", "free_efforts": "free Efforts"}


def counted(amount: int, field: str) -> str:
    """So many of what a model or a side keeps count of, as players would say it."""
    words = _WORDS.get(field) or field[0].upper() + field[1:].replace("_", " ")
    return "%d %s" % (amount, words.rstrip("s") if amount == 1 and field >= "a" else words)


def label(scene: Scene, use: list[Any]) -> str:
    return scene.fill(use[LABEL]) or lookup.title(scene.name)


def terms(scene: Scene, use: list[Any]) -> str:
    """Who would use it, at what cost, and what has to be so."""
    parts = [roster.name(scene.game, scene.me)] if scene.me != "game" else []
    parts += [counted(evaluate(scene, n), what) for what, n in use[COST]]
    text: str = ", ".join(parts)
    return text + ". " + scene.fill(use[IF]) + "?" if use[IF] else text


def why_not(scene: Scene, use: list[Any]) -> str:
    if not scene.holds(use[WHEN]):
        return "Its conditions are not met"
    for key, span, times in use[LIMITS]:
        if marks.times_used(scene.game, scene.me, key) >= evaluate(scene, times):
            return "Used up" if span == "game" else "Not again so soon"
    for what, amount in use[COST]:
        if what == "effort":
            # The event can lower the allowance. What it adds is only for the attack's own dice.
            in_hand = effort_limit.allowance(Scene(scene.game, scene.event), scene.me)[0]
            if min(in_hand, effort_limit.available(scene.game, scene.me)) < evaluate(scene, amount):
                return "It cannot make the Effort"
        elif scene.game.get(_payer(scene, what), what) < evaluate(scene, amount):
            return "Not enough %s" % str(what).replace("_", " ")
    return ""


def repeats(scene: Scene, use: list[Any], times: int) -> bool:
    """Whether it can be taken up once more. The Effort Limit is for all of its Efforts together."""
    if use[MAY] != AGAIN:
        return False
    efforts = sum([evaluate(scene, amount) for what, amount in use[COST] if what == "effort"])
    return efforts * (times + 1) <= effort_limit.limit(Scene(scene.game), scene.me)


def run(script: Script, use: list[Any]) -> None:
    game = script.draft
    if script.me != "game" and (use[MAY] or use[IF]):
        game.note("%s: %s" % (roster.name(game, script.me), label(script, use)))
    for key, span, _ in use[LIMITS]:
        marks.use(game, script.me, key, span)
    for what, amount in use[COST]:
        if what == "effort":
            calls.find("costs", what)(script, amount)
        else:
            game.add(_payer(script, what), what, -evaluate(script, amount))
    script.follow_with(use[OPS])


def _payer(scene: Scene, what: str) -> str:
    return scene.side() if roster.is_side_count(what) else scene.me
