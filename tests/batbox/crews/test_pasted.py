import tomllib
from dataclasses import replace

import pytest

from batbox.cards.library import Library
from batbox.cards.model import Pack
from batbox.crews.files import crew_file
from batbox.crews.files.pasted import crew_in
from batbox.errors import Unusable
from tests.batbox.crews.hiring_hall import card, item, leader, objective, upgrade

BIKE = upgrade("Bike")
LIBRARY = Library(
    [
        Pack(
            format=1,
            name="test",
            characters=(
                leader(alias="Bane (Rebirth)", reputation=161, upgrades=(BIKE.id,)),
                card(alias="Talia", rank="Leader/Sidekick"),
                card(alias="Barsad", reputation=38),
                card(alias="Thug 2"),
                card(alias="1 Dollar"),
                card(alias="Ra's Guard"),
                card(alias="Gordon", reputation=46),
                card(alias="Gordon", reputation=70),
            ),
            equipment=(item("Magazine"), item("Med-pack"), item("C-4")),
            upgrades=(BIKE,),
            objectives=(objective("Stake Out", 3),),
        )
    ]
)


def read(text):
    return crew_in(text, "list.txt", LIBRARY)[0]


def aliases(text):
    return [hire.card.alias for hire in read(text).models]


@pytest.mark.parametrize(
    "line",
    [
        *(
            "barsad",
            "\x1b[32mBarsad\x1b[0m",
            "  BARSAD  ",
            "- Barsad",
            "\u2022\tBarsad",
            "3. Barsad",
            "1) Barsad,",
        ),
        *("1x Barsad", "1 Barsad", "Barsad x1", "Barsad 38", "Barsad (38)", "**Barsad**"),
        *("Barsad \u2013 38 Rep, $600", "Barsad (38 rep / $600)", "Barsad [38pts]", "Barsad: 38"),
        *("Henchman: Barsad", "Barsad (Henchman) 38/$1,000", "Barsad\t38\t600", "Barsad (38/600)"),
        *("\u201cBarsad\u201d", "Barsad, Henchman, 38 Rep", "Barsad | Rep: 38 | Funding: 600"),
    ],
)
def test_a_model_as_people_type_it(line):
    assert aliases(line) == aliases(f"Our gang\n\n{line}\n-----\nTotal: 38 Rep") == ["Barsad"]


@pytest.mark.parametrize(
    "line", ["2x Thug 2", "2 x thug 2 (40)", "Thug 2 \xd72", "2 Thug 2", "Thug 2 (x2)"]
)
def test_counts(line):
    assert aliases(line) == ["Thug 2"] * 2


def test_a_number_in_an_alias_is_no_count_or_cost():
    text = "1 Dollar\nThug 2 - 20\nra\u2019s guard\nBane (Rebirth) (161)"
    assert aliases(text) == ["1 Dollar", "Thug 2", "Ra's Guard", "Bane (Rebirth)"]


def test_a_cost_tells_namesakes_apart_and_nothing_is_guessed():
    assert read("Gordon - 70 Rep").models[0].card.reputation == 70
    with pytest.raises(Unusable, match="line 2: 'Gordon' could be any of 2 cards"):
        read("Barsad\nGordon")


def test_every_line_that_names_no_model_is_reported_even_the_first():
    with pytest.raises(Unusable, match=r"(?s)line 1: .*Did you mean Barsad.*line 3: .*'Nobody'"):
        read("Barsadd\nTalia\nNobody")


def test_a_whole_list_reads_back_from_the_file_that_it_makes():
    crew = read(
        'The "Mercs" \\ (450 Rep)\nLeader:\nBane (Boss) + Bike\nTalia (Sidekick)\nGordon 46\n'
        "Barsad w/ Magazine ($200), Med-pack\n  + C-4\nObjectives\n3x Stake Out"
    )
    assert (crew.name, crew.reputation, crew.boss) == ('The "Mercs" \\', 450, 0)
    assert (crew.models[0].upgrades, crew.models[1].rank) == ((BIKE,), "Sidekick")
    assert [o.items[0].name for o in crew.models[3].equipment] == ["Magazine", "Med-pack", "C-4"]
    assert [(pick.cards[0].name, pick.copies) for pick in crew.deck] == [("Stake Out", 3)]
    crew = replace(crew, eternal=True, affiliation="Gang", deck_size=30)
    text = crew_file.written(crew, LIBRARY)
    assert crew_file.crew_from(tomllib.loads(text), "crew.toml", LIBRARY) == crew


@pytest.mark.parametrize("text", ["", "Just a title", "Barsad\n" * 400, "99x Barsad", "x" * 999])
def test_an_empty_or_outsized_list_is_refused(text):
    with pytest.raises(Unusable, match=r"list\.txt"):
        read(text)
