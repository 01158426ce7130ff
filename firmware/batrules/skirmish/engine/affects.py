"""What a rule can affect, as bits in its pack's index, so that most rules need not be read."""

from __future__ import annotations

from batrules.formats.packs import UNLEARNED
from batrules.skirmish.engine.compiled import Rule, StatChange, Use

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


# A rule's hook bits: the groups of numbers that it modifies, then what else it has.
SKILL = 1
ATTACK = 2
HARM = 4
TURN = 8
SIDE = 16
GEAR = 32
ANY_NUMBER = 63  # all of those groups
AURA = 64
ACTIONS = 128
ALOOF = 256

# A rule's topic bits, for the stats that are asked for by name. Stored packs fix their values.
# Other stats and the moments share the finer bits, which the box learns when it reads the rule.
FINER_TOPIC = 2048
_FINER_TOPICS = 19
_TOPICS = {
    "without": 2,
    "adds": 4,
    "weapon": 8,
    "willpower": 16,
    "willpower_floor": 16,
    "endurance": 32,
    "attacks": 64,
    "attacks_floor": 64,
    "strength": 128,
    "defense": 256,
    "defense_floor": 256,
    "movement": 512,
    "cover": 1024,
    "no_cover": 1024,
}


def topics(stats: Sequence[str]) -> int:
    """The bits to look for. A clash among the finer ones only costs a wasted look."""
    bits = 0
    for stat in stats:
        if stat in _TOPICS:
            bits |= _TOPICS[stat]
        elif stat:
            bits |= UNLEARNED | FINER_TOPIC << hash(stat) % _FINER_TOPICS
    return bits


def finer_topics(rule: Rule) -> int:
    bits = topics([change[StatChange.stat] for change in rule.get(Rule.modifiers, ())])
    for use in rule.get(Rule.triggers, ()):
        bits |= moment_topic(use[Use.on])
    return bits & ~UNLEARNED


def moment_bit(moment: str) -> int:
    """Moments share the remaining bits of a small integer; a clash only costs a wasted look."""
    return 512 << sum(moment.encode()) % 21


def moment_topic(moment: str) -> int:
    """Two moments that share a hook bit seldom share this too."""
    return UNLEARNED | FINER_TOPIC << sum(moment.encode()) % _FINER_TOPICS
