"""What a crew pack holds: cards, weapons and compiled rules. The laptop makes them.

docs/vocabulary.md says what a rule's words mean, and `batrules.shapes` how these classes are used.
"""

from __future__ import annotations

from batrules.shapes import Field, Keyed, Listed, Slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, TypeAlias

    Value = int | str  # what follows a rule's name: the 2 of "Bleed 2", or 0 for nothing
    Term: TypeAlias = (
        "int | str | Formula"  # a condition or an amount: a number, a word or a formula
    )
    # A modifier that applies: its source, its stat, and its amount. That is a number, but for the
    # few stats that list things, such as `immune`.
    Modifier = tuple[str, str, Any]

MELEE = -1  # as a weapon's rate of fire
IMPACT = -2  # likewise: a lone Strength die that is neither a blow nor a shot
OP_ARGUMENTS = 3  # the place in an `Op` where its arguments start
# Whether a pick only lists models, makes targets of them, or does that to unplaced ones too.
LISTED, AIMED, ANYWHERE = 1, 2, 3
MUST, ONCE, AGAIN = range(3)  # whether a use is compulsory, optional, or optional and repeatable


class Formula(Listed):
    """What its operands are depends on the operator. Only `expressions` reads them."""

    operator: Slot[str]
    first: Slot[Any] = Slot()
    second: Slot[Any] = Slot()
    third: Slot[Any] = Slot()


class Op(Listed):
    """One thing that a rule does. The arguments of its function follow these slots."""

    id: Slot[str]  # in `batrules.ids.OPS`
    when: Slot[Sequence[Term]]
    who: Slot[Term]  # 0 for the model picked, or else the one that the rule applies to


class Branch(Listed):
    """One of the things that a player may choose."""

    label: Slot[str]
    when: Slot[Sequence[Term]]
    ops: Slot[list[Op]]


class Limit(Listed):
    key: Slot[str]  # uses with the same key draw on one allowance
    span: Slot[str]  # how long a use counts against it
    times: Slot[Term]


class Cost(Listed):
    what: Slot[str]  # "effort", or a count of the bearer or its side
    amount: Slot[Term]


class Use(Listed):
    """A trigger or an action. With no ops, it is a reminder."""

    on: Slot[str]  # a moment, or the kind of action spent
    scope: Slot[str]
    when: Slot[Sequence[Term]]
    seen: Slot[str]  # what the players must see to be so
    may: Slot[int]  # MUST, ONCE or AGAIN
    limits: Slot[Sequence[Limit]]
    cost: Slot[Sequence[Cost]]
    ops: Slot[list[Op]]  # in a pack, their offset: read them with `lookup.ops`
    label: Slot[str]


class StatChange(Listed):
    """A modifier as it is declared, before a scene says whether it applies."""

    group: Slot[int]  # its stat's bit in `affects`
    scope: Slot[str]
    when: Slot[Sequence[Term]]
    stat: Slot[str]
    amount: Slot[Term]


class Start(Listed):
    count: Slot[str]
    value: Slot[Value]


class Rule(Keyed):
    """One face of a rule: what its bearer has, or what a model that it has marked has."""

    modifiers: Field[list[StatChange]] = Field("modifiers")
    triggers: Field[list[Use]] = Field("triggers")
    actions: Field[list[Use]] = Field("actions")
    at_once: Field[list[Op]] = Field("at_once")  # as an effect lands
    starts: Field[list[Start]] = Field(
        "starts"
    )  # the counts that a crew's own rule begins the game with
    grants: Field[list[str]] = Field("grants")  # the traits that come and go with it
    brief: Field[str] = Field("brief")  # what its reminders say, in place of its summary

    until: Field[str] = Field("until")  # how long it lasts. Only an effect or a mark has this
    default: Field[int] = Field("default")  # its value where a card gives none
    stacks: Field[int] = Field("stacks")  # values add up, to this at most
    harm: Field[str] = Field("harm")  # the effect is only "injury", "stun" or a "casualty"
    always: Field[bool] = Field("always")  # it works even while its bearer is down or gone
    critical: Field[bool] = Field("critical")  # only a Critical brings it
    sure: Field[bool] = Field("sure")  # it needs no hit
    unresisted: Field[bool] = Field("unresisted")
    no_trait: Field[bool] = Field("no_trait")
    aloof: Field[bool] = Field("aloof")  # its bearer takes nothing from friends' rules
    each_source: Field[bool] = Field(
        "each_source"
    )  # it counts once for each model that put it there


class WeaponRule(Listed):
    name: Slot[str]
    value: Slot[Value]
    critical: Slot[int] = Slot()  # present if only a Critical brings it


class Weapon(Listed):
    name: Slot[str]
    injury: Slot[int]  # for each hit
    stun: Slot[int]
    rof: Slot[int]  # its rate of fire, MELEE or IMPACT. A template has 0
    ammo: Slot[int]  # 0 for no limit
    rules: Slot[list[WeaponRule]]


class Card(Listed):
    """A model's printed card, in its pack's index."""

    name: Slot[str]  # short enough for the box
    tags: Slot[str]  # its names, ranks and crews in lower case, each between bars
    skills: Slot[Sequence[int]]  # in the order of `lookup.SKILL_NAMES`
    traits: Slot[Sequence[Any]]  # flat, to spare the heap: a rule's number, its value, and so on
    weapons: Slot[int]  # the offset of their list in the pack
    alias: Slot[int]  # the offset of its name in full


class Objective(Listed):
    """An objective card. The app's come without VP, cost or text."""

    name: Slot[str]
    copies: Slot[int]
    vp: Slot[int | None]
    cost: Slot[int | None]
    when: Slot[str]  # it scores "now" or at the "recount"
    objective: Slot[str]  # the text of each half
    resource: Slot[str]
    type: Slot[str]
    keywords: Slot[list[str]]
    unsure: Slot[str] = Slot()  # the keywords that no one has spoken of, if the rest are remembered


class Scenario(Listed):
    """An Encounter or an Event. Those who bear its rule follow, unless that is just the game."""

    name: Slot[str]
    text: Slot[str]
    rule: Slot[str]
