from typing import Annotated, ClassVar, Literal

import pytest
from msgspec import Meta, field

from batbox import validation
from batbox.errors import Unusable
from batbox.validation import After, Before, Fix, Table


def without_plus(value):
    return int(value[:-1]) if value == "4+" else value


class Model(Table, frozen=True):
    aliases: ClassVar = {"defence": "defense"}

    name: Annotated[str, Meta(min_length=1, max_length=9), After(validation.one_line)]
    defense: Annotated[int, Meta(ge=0, le=9), Before(without_plus)] = 3
    rank: Literal["Leader", "Henchman"] | None = None
    traits: Annotated[tuple[str, ...], Meta(max_length=2), Before(validation.as_list)] = ()


class Board(Table, frozen=True):
    in_cover: bool = False


class File(Table, frozen=True):
    models: Annotated[tuple[Model, ...], Fix("Start each with [[models]].")]
    board: Board | None = None
    deck: dict[str, int] = field(default_factory=dict)


def refusal(document):
    with pytest.raises(Unusable) as caught:
        validation.read(File, document, "f.toml")
    return str(caught.value)


def test_keys_and_values_may_be_written_loosely():
    model = {"NAME": "Tug  Boat", "Defence": "4+", "rank": None, "traits": "Luck"}
    file = validation.read(File, {"Models": [model], "board": {"In Cover": True}}, "f.toml")
    assert file == File((Model("Tug Boat", 4, None, ("Luck",)),), Board(True))


@pytest.mark.parametrize(
    ("written", "problem", "fix"),
    [
        ({"defens": 1}, "there is no key called 'defens'", "Did you mean defense?"),
        ({"colour": 1}, "there is no key called 'colour'", "Use name, defense, rank, traits."),
        ({"defense": 1, "Defence": 2}, "defense is there twice", "Keep one."),
        ({"defense": 10}, "defense cannot be 10", "Give a whole number from 0 to 9."),
        ({"defense": True}, "defense cannot be True", "Give a whole number from 0 to 9."),
        (
            {"rank": "Leeder"},
            "rank cannot be 'Leeder'",
            "Give one of: Henchman, Leader. Did you mean Leader?",
        ),
        ({"traits": [1]}, "an item of traits cannot be 1", "Give text in double quotes."),
        (
            {"traits": list("abc")},
            "traits has 3 items",
            "Give a list in [ and ], of up to 2 items.",
        ),
    ],
)
def test_a_mistake_has_its_file_its_place_and_its_fix(written, problem, fix):
    said = refusal({"models": [{"name": "Skipper"}, {"name": "Tug"} | written]})
    assert said == f"f.toml, model 2 (Tug): {problem}.\n{fix}"


@pytest.mark.parametrize(
    ("document", "said"),
    [
        ({}, "f.toml: models is missing.\nStart each with [[models]]."),
        ({"models": {}}, "f.toml: models cannot be {}.\nStart each with [[models]]."),
        ({"models": [3]}, "f.toml, model 1 should be a table of keys, not 3."),
        ({"models": [{"name": ""}]}, "f.toml, model 1: name is empty."),
        ({"models": [{"name": "Harbourmaster"}]}, "name is over 9 characters"),
        ({"models": [], "board": {"in_cover": "yes"}}, "f.toml, [board]: in_cover cannot be 'yes'"),
        ({"models": [], "deck": {"Loot": "x"}}, "f.toml: 'Loot' in deck cannot be 'x'."),
    ],
)
def test_each_kind_of_place_is_named(document, said):
    assert said in refusal(document)


def test_one_run_shows_the_first_ten_wrong_tables():
    said = refusal({"models": [{}] * 30})
    assert said.count("name is missing") == 10
    assert "model 10:" in said
