"""A use of a rule, as a trigger or an action: its conditions, its limit and its cost."""

from __future__ import annotations

from batrules import calls
from batrules.shapes import Count
from batrules.skirmish.engine import effort_limit, lookup, marks, roster
from batrules.skirmish.engine.compiled import AGAIN, Cost, Limit, Use
from batrules.skirmish.engine.expressions import evaluate
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.engine.state import Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.skirmish.engine.script import Script

_WORDS = {
    "vp": "VP",
    "resources": "RP",
    "passes": "Pass markers",
    "free_efforts": "free Efforts",
    "held": "held Audacity",
}
_PAID = "paid "  # before a use's label: the key under which its Effort is on record


def counted(amount: int, field: str) -> str:
    """So many of what a model or a side keeps count of, as players would say it."""
    words = _WORDS.get(field) or field[0].upper() + field[1:].replace("_", " ")
    return "%d %s" % (amount, words.rstrip("s") if amount == 1 and field >= "a" else words)


def label(scene: Scene, use: Use) -> str:
    return scene.fill(use[Use.label]) or lookup.title(scene.name)


def terms(scene: Scene, use: Use) -> str:
    """Who would use it, at what cost, and what has to be so."""
    parts = [roster.name(scene.game, scene.me)] if scene.me != "game" else []
    parts += [counted(scene.amount(c[Cost.amount]), c[Cost.what]) for c in _costs(scene, use)]
    text = ", ".join(parts)
    return text + ". " + scene.fill(use[Use.seen]) + "?" if use[Use.seen] else text


def why_not(scene: Scene, use: Use) -> str:
    for term in use[Use.when]:  # not `holds`, as conditions reach deep into the scarce stack
        if not evaluate(scene, term, True):
            return "Its conditions are not met"
    for limit in use[Use.limits]:
        times = marks.times_used(scene.game, scene.me, limit[Limit.key])
        if times >= evaluate(scene, limit[Limit.times]):
            return "Used up" if limit[Limit.span] == "game" else "Not again so soon"
    for cost in _costs(scene, use):
        what, amount = cost[Cost.what], cost[Cost.amount]
        if what == "effort":
            if effort_limit.for_a_rule(scene, scene.me) < evaluate(scene, amount):
                return "It cannot make the Effort"
        elif scene.game.get(_payer(scene, what), Count(what)) < evaluate(scene, amount):
            return "Not enough %s" % what.replace("_", " ")
    return ""


def repeats(scene: Scene, use: Use, times: int) -> bool:
    """Whether it can be taken up once more. The Effort Limit is for all of its Efforts together."""
    if use[Use.may] != AGAIN:
        return False
    efforts = sum([scene.amount(c[Cost.amount]) for c in use[Use.cost] if c[Cost.what] == "effort"])
    return efforts * (times + 1) <= effort_limit.limit(scene, scene.me)


def run(script: Script, use: Use) -> None:
    game = script.draft
    if script.me != "game" and (use[Use.may] or use[Use.seen]):
        game.note("%s: %s" % (roster.name(game, script.me), label(script, use)))
    for cost in _costs(script, use):
        what, amount = cost[Cost.what], cost[Cost.amount]
        if what == "effort":
            # Efforts can knock a model out, which is the core rules' business.
            if not calls.find("costs", what)(script, amount):
                return
            if _is_shared(script, use):
                marks.use(game, script.me, _PAID + label(script, use), "attack")
        elif count := evaluate(script, amount):
            payer = _payer(script, what)
            game.add(payer, Count(what), -count)
            game.note("%s pays %s" % (roster.name(game, payer), counted(count, what)))
    for limit in use[Use.limits]:
        marks.use(game, script.me, limit[Limit.key], limit[Limit.span])
    script.follow_with(lookup.ops(game, script.name, script.source or script.me, use))


def _costs(scene: Scene, use: Use) -> Sequence[Cost]:
    """An Effort is made once in an attack, however many of its targets the rule is used for."""
    costs = use[Use.cost]
    paid = costs and _is_shared(scene, use)
    if paid and marks.times_used(scene.game, scene.me, _PAID + label(scene, use)):
        return [cost for cost in costs if cost[Cost.what] != "effort"]
    return costs


def _is_shared(scene: Scene, use: Use) -> bool:
    # A template of automatic hits does not count its targets.
    targets = scene.event.get(Event.targets, 2 * scene.event.get(Event.template, 0))
    return targets > 1 and use[Use.may] != AGAIN


def _payer(scene: Scene, what: str) -> str:
    return scene.side() if roster.is_side_count(what) else scene.me
