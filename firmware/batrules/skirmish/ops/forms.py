"""Exchanging an Upgrade card. The pack holds the model's card once with each Upgrade attached."""

from __future__ import annotations

from batrules.questions import Choice
from batrules.skirmish import damage, roster
from batrules.skirmish.engine import cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from batrules.skirmish.engine.script import Script

_FORM = "|form:"  # the last of a card's tags, whose first is its alias
_ENDURANCE = cards.SKILL_NAMES.index("endurance")


def require(script: Script, who: str, word: Any = "") -> list[tuple[int, str, str]]:
    """Its other Upgrades with `word` in their names. With none, the ops that follow are dropped."""
    game, wanted = script.draft, script.amount(word) if word else ""
    model, worn = _names(cards.card(game, who))
    found: dict[str, tuple[int, str, str]] = {}
    for place, card in enumerate(game.packs[roster.owner(who)].cards):
        alias, form = _names(card)
        if alias == model and form and form != worn and wanted in form:
            found[form] = (place + 1, form, "Endurance %d" % card[cards.SKILLS][_ENDURANCE])
    if not found:
        script.say(who, "has no other Upgrade card")
        script.rest = []
    return sorted(found.values())


def swap(script: Script, who: str, word: Any = "") -> None:
    """To one of the Upgrades that `require` finds."""
    game, options = script.draft, require(script, who, word)
    if not options:
        return
    question = Choice("form", script.side(), script.title(), options)
    game.set(who, "card", game.choose(question))
    script.say(who, "takes " + _names(cards.card(game, who))[1])
    damage.check(game, who)  # its markers stay, and may be too many for the new card


def _names(card: Sequence[Any]) -> tuple[str, str]:
    tags = card[cards.TAGS]
    return tags.split("|")[1], tags.partition(_FORM)[2][:-1]
