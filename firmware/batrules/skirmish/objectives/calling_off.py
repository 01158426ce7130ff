"""Which of a side's own actions with its cards can still be called off, as from a phone."""

from batrules.calls import id_of
from batrules.skirmish.objectives import deck_effects, resources, scoring, waiting

# The steps at which such an action asks its first question, and has done nothing yet.
CAN_BE_CALLED_OFF = (
    id_of(scoring.lay_down),
    id_of(scoring.play_second),
    id_of(waiting.check),
    id_of(resources.pay),
    id_of(deck_effects.discard),
    id_of(deck_effects.retrieve),
    id_of(deck_effects.search),
)
