"""A model that is spared a KO or a removal, and counts as having suffered it all the same."""

from __future__ import annotations

from batrules.skirmish.engine import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.skirmish.engine.script import Script


def count_as_fallen(script: Script, who: str) -> None:
    """Rules react to the fall that has just been cancelled as if it had happened."""
    fields = dict(script.event)
    fields["cancelled"] = 0
    events.announce(script.draft, "ko" if fields["how"] == "ko" else "removed", fields)
