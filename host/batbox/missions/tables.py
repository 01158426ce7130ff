"""The shape of a mission file. docs/wayne-manor.md describes its keys."""

from typing import Annotated, Literal

from msgspec import Meta, field

from batbox import validation
from batbox.crews.packing.short_names import plain
from batbox.validation import Before, Fix, Table

FORMAT = 1
LONGEST_TEXT = 400
LABEL = 20  # characters in a row of a menu
TILE_WIDTH = 14  # characters of a tile's name in the river
MOST_TILES = 9  # in the river, and again beside it
MOST_HEROES = 12
MOST_RULES = 48
MOST_EVENTS = 8
MOST_COUNT = 99
MOST_SUCCESSES = 6  # on a face, which is all that an LED die can show


def _as_shown(value: object) -> object:
    """Text is kept, and measured, in the letters that the box can show."""
    if not isinstance(value, str) or len(value) > 4 * LONGEST_TEXT:
        return value
    if value.strip() and not plain(value):
        raise ValueError("The box can show none of it: use Latin letters.")
    return plain(value)


def _whole(value: object) -> object:
    """A number may be in quotes, or end in ".0"."""
    if isinstance(value, str) and value.strip().removeprefix("-").isdecimal() and len(value) < 9:
        return int(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _whole_or_name(value: object) -> object:
    return value if isinstance(value, str) and not value.isdecimal() else _whole(value)


_AnyCase = Before(lambda value: plain(value).casefold() if isinstance(value, str) else value)
_OneOrMore = Before(validation.as_list)
_EXAMPLES = "`batbox missions show --toml` has examples."

Number = Annotated[int, Before(_whole)]
UpTo20 = Annotated[Number, Meta(ge=0, le=20)]
Text = Annotated[str, Before(_as_shown)]
Needed = Annotated[Text, Meta(min_length=1)]
Prose = Annotated[Text, Meta(max_length=LONGEST_TEXT)]
Phrase = Annotated[Needed, Meta(max_length=LONGEST_TEXT)]
Phrases = Annotated[tuple[Phrase, ...], _OneOrMore]
Title = Annotated[Needed, Meta(max_length=60)]
Label = Annotated[Text, Meta(max_length=LABEL)]
Line = Annotated[Text, Meta(max_length=100)]
Side = Annotated[Literal["heroes", "villain"], _AnyCase]
Moment = Annotated[
    Literal[
        "setup",
        "upkeep",
        "start",
        "end",
        "action",
        "used",
        "relic",
        "reference",
        "attack",
        "defense",
        "activated",
        "neutralized",
    ],
    _AnyCase,
]
Faces = Annotated[
    list[Annotated[Number, Meta(ge=0, le=MOST_SUCCESSES)]],
    Meta(min_length=6, max_length=6),
    Fix(f"List six faces, each from 0 to {MOST_SUCCESSES}, as in [0, 0, 1, 1, 2, 2]."),
]
Recovery = Annotated[
    list[UpTo20],
    Meta(min_length=2, max_length=2),
    Fix("Give two whole numbers from 0 to 20, as in [2, 5]."),
]
Seat = Annotated[list[Annotated[Needed, Meta(max_length=100)]], _OneOrMore]

# Parts of a longer text, or of a table's keys, which are checked once they are taken out.
TileName = Annotated[Needed, Meta(max_length=40)]
GroupSize = Annotated[Number, Meta(ge=1, le=9)]
HeroName = Annotated[Needed, Meta(max_length=30)]
CounterName = Annotated[Needed, Meta(max_length=16)]


class DiceTable(Table, frozen=True):
    yellow: Faces | None = None
    orange: Faces | None = None
    red: Faces | None = None
    white: Faces | None = None
    black: Faces | None = None


class FiguresTable(Table, frozen=True):
    tiles_a_turn: Annotated[Number, Meta(ge=1, le=9)] | None = None
    dredge_cost: Annotated[Number, Meta(ge=0, le=9)] | None = None
    active_recovery: UpTo20 | None = None
    resting_recovery: UpTo20 | None = None


class CounterTable(Table, frozen=True):
    start: Annotated[Number, Meta(ge=0, le=MOST_COUNT)] = 0
    most: Annotated[
        Annotated[int, Meta(ge=1, le=MOST_COUNT)] | str,
        Before(_whole_or_name),
        Fix(f"Give a whole number from 1 to {MOST_COUNT}, or another counter's name."),
    ] = MOST_COUNT
    ask: Annotated[Text, Meta(max_length=17)] = ""
    shown: bool = False


class EndingTable(Table, frozen=True):
    condition: Phrase = field(name="if")
    text: Line = ""
    rule: Prose = ""


Endings = Annotated[tuple[EndingTable, ...], Meta(max_length=4), _OneOrMore]


class VerdictTable(Table, frozen=True, kw_only=True):
    ends_early: Endings = ()
    heroes_win: Phrase
    heroes: Line = "The heroes win"
    villain: Line = "The villain wins"
    heroes_ways: Endings = ()
    villain_ways: Endings = ()


class EffectsTable(Table, frozen=True, kw_only=True):
    """The keys that rules and events share. None is a key that was left out."""

    label: Label | None = None
    text: Prose | None = None
    condition: Annotated[Text, Meta(max_length=120)] | None = field(default=None, name="if")
    do: Annotated[Phrases, Meta(max_length=8)] | None = None
    done: Prose | None = None


class EventTable(EffectsTable, frozen=True, kw_only=True):
    name: Annotated[Text, Meta(max_length=60)] = ""
    reinforcements: UpTo20 = 0


class RuleTable(EffectsTable, frozen=True, kw_only=True):
    name: Title
    when: Annotated[tuple[Moment, ...], Meta(min_length=1, max_length=4), _OneOrMore]
    covers: Annotated[Phrases, Meta(max_length=8)] | None = None
    side: Side | None = None
    by: Annotated[Phrases, Meta(min_length=1, max_length=8)] | None = None
    turn: Number | None = None
    times: (
        Annotated[
            Annotated[int, Meta(ge=1, le=9)] | str,
            Before(_whole_or_name),
            Fix("Give a whole number from 1 to 9, or a counter's name."),
        ]
        | None
    ) = None
    test: Prose | None = None
    skill: Annotated[Text, Meta(max_length=20)] | None = None
    cost: Annotated[Number, Meta(ge=-9, le=9)] | None = None
    once: bool | None = None
    optional: bool | None = None
    rerolls_to_fatigue: bool | None = None


Rules = Annotated[tuple[RuleTable, ...], Meta(max_length=MOST_RULES), _OneOrMore]


class CorrectionsFile(Table, frozen=True, kw_only=True):
    """A file that only corrects the dice and the core figures. Any other may do that as well."""

    format: Annotated[Number, Meta(ge=1, le=FORMAT), validation.later_format(FORMAT)] = FORMAT
    dice: DiceTable = DiceTable()
    core: FiguresTable = FiguresTable()


class SharedFile(CorrectionsFile, frozen=True, kw_only=True):
    """The bundled core.toml."""

    boards: list[str]
    elevator_steps: list[str]
    rules: Rules


class MissionFile(CorrectionsFile, frozen=True, kw_only=True):
    name: Title
    label: Label | None = None
    villain: Annotated[Text, Meta(max_length=10)] = ""
    about: Annotated[Text, Meta(max_length=120)] = ""
    first: Side = "heroes"
    last_turn: Annotated[Number, Meta(ge=1, le=30)]
    ends_after: Side
    elevator: bool = False
    elevator_control: Prose = ""
    setup: Annotated[Phrases, Meta(max_length=20)] = ()
    heroes: Annotated[
        list[Seat],
        Meta(min_length=1, max_length=MOST_HEROES),
        _OneOrMore,
        Fix(f"List 1 to {MOST_HEROES} names in double quotes. {_EXAMPLES}"),
    ]
    recovery: Annotated[dict[str, Recovery], Meta(max_length=MOST_HEROES)] = field(
        default_factory=dict
    )
    river: Annotated[
        Phrases,
        Meta(min_length=1, max_length=MOST_TILES),
        Fix(f"List 1 to {MOST_TILES} tiles in double quotes. {_EXAMPLES}"),
    ]
    aside: Annotated[Phrases, Meta(max_length=MOST_TILES)] = ()
    labels: Annotated[
        dict[str, Annotated[Needed, Meta(max_length=TILE_WIDTH)]], Meta(max_length=2 * MOST_TILES)
    ] = field(default_factory=dict)
    counters: Annotated[dict[str, CounterTable], Meta(max_length=12)] = field(default_factory=dict)
    verdict: Annotated[VerdictTable, Fix(f"Write a table [verdict]. {_EXAMPLES}")]
    events: Annotated[
        tuple[EventTable, ...],
        Meta(min_length=1, max_length=MOST_EVENTS),
        Fix(f"Write 1 to {MOST_EVENTS} tables [[events]]. {_EXAMPLES}"),
        _OneOrMore,
    ]
    rules: Rules = ()
