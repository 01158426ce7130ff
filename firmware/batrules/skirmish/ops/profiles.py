"""One model with several cards. It keeps its id, and so all that the box holds under that id."""

from __future__ import annotations

from batrules.questions import Choice
from batrules.skirmish import roster
from batrules.skirmish.engine import cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.skirmish.engine.script import Script

_ENDURANCE = cards.SKILL_NAMES.index("endurance")


def change(script: Script, who: str) -> None:
    """To another of its linked profiles. With none, the ops that follow are dropped."""
    game, hired = script.draft, roster.number(who)
    pack, worn = game.packs[roster.owner(who)], game.get(who, "card") or hired
    options = [
        (place + 1, card[cards.NAME], "Endurance %d" % card[cards.SKILLS][_ENDURANCE])
        for place, card in enumerate(pack.cards)
        if place + 1 != worn and (place + 1 == hired or "|of:%d|" % hired in card[cards.TAGS])
    ]
    if not options:
        script.say(who, "has no other profile")
        script.rest = []
        return
    face = game.choose(Choice("profile", script.side(), script.title(), options))
    script.say(who, "swap in " + pack.part(pack.cards[face - 1][cards.ALIAS]))
    game.set(who, "card", face)
    game.set(who, "name", pack.cards[face - 1][cards.NAME])
    # Its markers may be too many for the new card, but the rule may take some off first.
    script.then(script.rest)
    script.rest = []
    game.then("damage.check", who)
