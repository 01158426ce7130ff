"""What a mission's pack holds. The laptop makes it, in `batbox.missions.mission_pack`.

A rule is known by its number, which is its place in the pack. `batrules.shapes` says how these
classes are used.
"""

from __future__ import annotations

from batrules.shapes import Field, Keyed, Listed, Slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    Operand = int | str  # a number, or the name of a counter
    # Alternatives. It holds if all the clauses of any one of them do, or if there are none.
    Condition: TypeAlias = "list[list[Clause]]"
    # A verb, the condition for doing it, and the verb's arguments. `special.effect` names those.
    Effect: TypeAlias = "tuple[str, Condition, *tuple[object, ...]]"


class Clause(Listed):
    """Two operands and "<" or ">=", or some tiles and where they are, such as "in play"."""

    left: Slot[Operand | list[str]]
    relation: Slot[str]
    right: Slot[Operand]  # 0 where `left` is tiles


class Rule(Keyed):
    """A special rule, an event or a relic. Whatever does not apply to it is absent."""

    # When it applies.
    condition: Field[Condition] = Field("if")
    needs: Field[str] = Field("needs")  # the condition, in words
    by: Field[list[str]] = Field("by")  # the only heroes or tiles that it is for
    turn: Field[int] = Field("turn")  # the only turn that it applies in
    times: Field[Operand] = Field("times")
    once: Field[int] = Field("once")  # in each of a side's turns
    optional: Field[int] = Field("optional")

    # An action's test.
    test: Field[str] = Field("test")  # in words
    automatic: Field[int] = Field("automatic")  # there is no roll, and a hero pays a cube
    difficulty: Field[int] = Field("difficulty")
    skill: Field[str] = Field("skill")  # the one that adds successes

    # What it does.
    effects: Field[list[Effect]] = Field("do")
    done: Field[str] = Field("done")  # what to tell the players
    elevator: Field[int] = Field("elevator")  # one of its effects moves the elevator
    relic: Field[int] = Field("relic")  # one of its effects takes a relic

    # What a relic does for the tile that holds it.
    cost: Field[int] = Field("cost")  # added to that of activating it
    rerolls_to_fatigue: Field[int] = Field("rerolls_to_fatigue")  # where their cubes go


class Counter(Listed):
    name: Slot[str]
    most: Slot[Operand]
    shown: Slot[int]  # above the heroes and the river


class Outcome(Listed):
    """A way for the mission to end early, or for a side to win it."""

    condition: Slot[Condition]
    text: Slot[str]


class Facts(Keyed):
    """What holds for the whole mission."""

    ends_after: Field[str] = Field("ends_after")  # the side that plays last in the last turn
    ends_early: Field[list[Outcome]] = Field("ends_early")
    heroes_win: Field[Condition] = Field("heroes_win")
    heroes_verdict: Field[str] = Field("heroes")  # what to say if they win
    villain_verdict: Field[str] = Field("villain")
    heroes_ways: Field[list[Outcome]] = Field("heroes_ways")  # the first that holds says it instead
    villain_ways: Field[list[Outcome]] = Field("villain_ways")
    counters: Field[list[Counter]] = Field("counters")
    tiles: Field[list[str]] = Field("tiles")  # those that start out of the river too
    boards: Field[list[str]] = Field("boards")  # where the elevator stops
    control: Field[Condition] = Field("control")  # the heroes control the elevator


class SetupItem(Listed):
    """A line of the checklist before the game. The pack's part "setup" lists them."""

    hero: Slot[str]  # the one that it is for, or ""
    label: Slot[str]
    about: Slot[str]


class Ask(Listed):
    """A number that the players give before the game, and the field that it is for."""

    label: Slot[str]
    lowest: Slot[int]
    highest: Slot[int]
    default: Slot[int]
    entity: Slot[str]
    field: Slot[str]  # "" where it asks whether a hero plays
    words: Slot[list[str] | int]  # a choice's words, or 1 for a figure that counts cubes


class Asks(Keyed):
    """The pack's part "asks"."""

    # Who is first, whether to track cubes, where the elevator is, and then one for each hero.
    choices: Field[list[Ask]] = Field("choices")
    figures: Field[list[Ask]] = Field("figures")  # those that only the setup diagram shows
    dice: Field[list[tuple[str, list[int]]]] = Field("dice")  # each colour, and its faces


class MissionTitle(Keyed):
    """The pack's first line."""

    id: Field[str] = Field("id")
    name: Field[str] = Field("name")  # short enough for a menu
    full_name: Field[str] = Field("full_name")
    about: Field[str] = Field("about")
    order: Field[int] = Field("order")  # its place in the booklet, from 1, or 0 for a user's own
    withdrawn: Field[int] = Field("withdrawn")  # the pack only hides older ones of its name
