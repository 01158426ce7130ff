"""A total set against a skill as it now stands. Conditions know only the printed one."""

from __future__ import annotations

from batrules.skirmish import skills

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.skirmish.engine.script import Script


def beats(script: Script, who: str, skill: list[str]) -> None:
    """Unless `roll` is higher than that skill of `who`, the ops that follow are dropped."""
    if not 0 < skills.current(script, who, script.amount(skill)) < script.roll:
        script.rest = []


def outdoes(script: Script, who: str, skill: list[str]) -> None:
    """As `beats`, with the bearer's own skill for the total."""
    script.roll = skills.current(script, script.me, script.amount(skill))
    beats(script, who, skill)
