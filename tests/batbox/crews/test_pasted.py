import tomllib
from dataclasses import replace

import pytest

from batbox.cards.library import Library
from batbox.cards.model import Pack, Weapon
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
                card(alias="Gordon", name="Jim", reputation=46),
                card(alias="Gordon", name="Barbara", reputation=70),
                leader(alias="Bane", reputation=95),
                card("Minion (3)", alias="Goon", funding=100),
                card("Minion (3)", alias="Lookout"),
                card(alias="Katana"),
                card(alias="Archer", weapons=(Weapon(name="Bow"), Weapon(name="Sling 2"))),
            ),
            equipment=(
                item("Magazine"),
                item("Med-pack"),
                item("C-4"),
                item("Katana"),
                item("Dose", repeats=True),
            ),
            upgrades=(BIKE,),
            objectives=(objective("Stake Out", 3), objective("Archer", 1)),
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
        *("#2 Barsad", "(2) Barsad", "2.Barsad", "b) Barsad", "[x] Barsad", "\U0001f987 Barsad"),
        *(
            "Barsad \u2014 sniper",
            "Barsad (sniper)",
            "Barsad // late",
            "Barsad: from turn 2",
        ),
        *("38 Barsad", "38 Rep - Barsad", "Barsad,38,600", '"Barsad";"Henchman";"38"'),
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
        'The "Mercs" \\ (450 Rep)\nLeader:\nBane (Rebirth) (Boss) + Bike\nTalia (Sidekick)\n'
        "Gordon 46\nBarsad w/ Magazine ($200), Med-pack\n  + C-4\nObjectives\n3x Stake Out"
    )
    assert (crew.name, crew.reputation, crew.boss) == ('The "Mercs" \\', 450, 0)
    assert (crew.models[0].upgrades, crew.models[1].rank) == ((BIKE,), "Sidekick")
    assert [o.items[0].name for o in crew.models[3].equipment] == ["Magazine", "Med-pack", "C-4"]
    assert [(pick.cards[0].name, pick.copies) for pick in crew.deck] == [("Stake Out", 3)]
    crew = replace(crew, eternal=True, affiliation="Gang", deck_size=30)
    text = crew_file.written(crew, LIBRARY)
    assert crew_file.crew_from(tomllib.loads(text), "crew.toml", LIBRARY) == crew


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Just a title",
        "Barsad\n" * 400,
        "99x Barsad",
        "x" * 999,
        "60x Goon + Dose x3",
        "Goon\n100x Stake Out",
    ],
    ids=lambda text: text[:20],
)
def test_an_empty_or_outsized_list_is_refused(text):
    with pytest.raises(Unusable, match=r"list\.txt"):
        read(text)


def notes(text):
    return " ".join(crew_in(text, "list.txt", LIBRARY)[1])


def kit(text):
    """Each model's alias and equipment."""
    return [
        " + ".join([hire.card.alias, *(order.items[0].name for order in hire.equipment)])
        for hire in read(text).models
    ]


THREE = "Bane (Rebirth)\nBarsad\nGoon\n"  # 219 Rep and $100
ARMED = ["Bane (Rebirth)", "Barsad + Magazine", "Goon"]  # $200


@pytest.mark.parametrize(
    "text",
    [
        "Night shift\nBane (Rebirth)\n#2 Barsad\n#3 Goon",
        "Night shift\n#1 Bane (Rebirth)\n#2 Barsad\n#3 Goon",
        "1 Bane (Rebirth)\n2 Barsad\n3 Goon",
        "1 - Bane (Rebirth)\n2 - Barsad\n3 - Goon",
        "Night shift\nBane (Rebirth) \u2014 up front\nBarsad \u2014 covers Bane\nGoon (cheap)",
        "Boss: Bane (Rebirth)\n\n" + THREE,
        "# Night shift\n## Leader\nBane (Rebirth)\n## Henchmen (58 Rep)\nBarsad\nGoon",
        "```\n" + THREE + "```",
        "Bane - 161 Rep\nBarsad\nGoon",
    ],
)
def test_no_model_is_dropped_from_a_numbered_or_annotated_list(text):
    assert aliases(text) == THREE.split("\n")[:3]


LAYOUTS = {
    "a builder's export": """\
BMG CREW - Gang
Name: Night shift
Limits: Rep 300 | Funding $1000
\u2550\u2550\u2550\u2550\u2550\u2550\u2550\u2550
Summary: 3 models | 0 cards | Used Rep 219 | Used Funding $200

MODELS:
- Bane (Rebirth) [Leader] | Rep 161 | Funding $0 | Realname Unknown | Base 60mm
- Barsad [Henchman] | Rep 38 | Funding $0 | Realname Unknown | Base 30mm
  Equipment: Magazine ($100)
- Goon [Henchman] | Rep 20 | Funding $100 | Realname Unknown | Base 30mm

\u2550\u2550\u2550\u2550\u2550\u2550\u2550\u2550
TOTAL: Rep 219 | Funding $200
""",
    "a builder's short export": """\
BMG CREW - Gang
Rep: 300 | Funding: $1000

Bane (Rebirth)
Barsad + Magazine$100
Goon ($100)
Total: 219 Rep | $200
""",
    "a builder's roster": """\
Gang Crew
=========

Status: LEGAL

Reputation: 219 / 300
Funding: $200 / $1000

ROSTER
- Bane (Rebirth) / Unknown \u2014 161 REP, $0 [BOSS]
- Barsad / Unknown \u2014 38 REP, $0
    + Magazine
- Goon / Unknown \u2014 20 REP, $100
""",
    "a builder's table": """\
BMG CREW ROSTER \u2014 Gang
REP: 219 / 300  \u2022  FUNDING: $200 / 1000  \u2022  MODELS: 3
MODEL\tRANK\tREP\t$\tEQUIPMENT
Bane (Rebirth)\tLeader\t161\t$0\t\u2014
Barsad\tHenchman\t38\t$0\tMagazine ($100)
Goon\tHenchman\t20\t$100\t\u2014
""",
    "a spreadsheet": """\
sep=,
Limit 300,,,,,,
#,Equipment,Name,Qty,Rep,Funding,Notes
1,,Bane (Rebirth),1,161.0,0,"big,
slow"
2,Magazine,Barsad,1,38,0,
3,,Goon,1,20,"$100.00",
,,,,,,
,,Total,3,219,200,
""",
    "semicolons": "300 pts\nAlias;Name;Rep;Gear\nBane (Rebirth);Unknown;161;\n"
    "Barsad;Unknown;38,0;Magazine\nGoon;;20;none",
    "a table in Markdown": "Max 300 Rep\n| Model | Items |\n|---|---|\n| Bane (Rebirth) | |\n"
    "| Barsad | |\n| | Magazine |\n| Goon | - |",
    "rows with no header": "1\tBane (Rebirth)\t161\t0\n2\tBarsad\t38\t0\tMagazine\n"
    "3\tGoon\t20\t100\n219 of 300 Rep",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_builders_exports_and_spreadsheets(layout):
    assert (kit(LAYOUTS[layout]), read(LAYOUTS[layout]).reputation) == (ARMED, 300)
    assert "says" not in notes(LAYOUTS[layout])


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if "219" in LAYOUTS[name]])
def test_a_model_that_is_lost_from_a_list_is_missed_in_its_totals(layout):
    cut = "\n".join(line for line in LAYOUTS[layout].split("\n") if "Goon" not in line)
    with pytest.raises(Unusable, match=r"line \d+: the list says (219 Rep|3 models), but"):
        read(cut)


def test_a_builders_list_gives_its_name_affiliation_and_boss():
    export, roster = read(LAYOUTS["a builder's export"]), read(LAYOUTS["a builder's roster"])
    assert (export.name, export.affiliation, export.boss) == ("Night shift", "Gang", None)
    assert (roster.name, roster.affiliation, roster.boss) == ("Gang", "Gang", 0)


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        ("Reputation: 219 / 450", 450),
        ("219/450", 450),
        ("219 Rep out of 450 Rep", 450),
        ("Total: 219 Rep, limit 333", 333),
        ("450 Rep limit, 219 used", 450),
        ("Total 219 Rep (231 left)", 450),
        ("Total: 219 / $100", 350),
        ("Reputation: 219", 350),
        ("Models: 3", 350),
    ],
)
def test_what_is_spent_is_never_taken_for_the_limit(line, limit):
    assert read(f"{line}\n{THREE}").reputation == read(THREE + line).reputation == limit


@pytest.mark.parametrize(
    ("title", "name", "limit"),
    [
        ("Night shift (219 Rep)", "Night shift", 350),
        ("Bane (450 Rep)", "Bane", 450),
        ("Bane 450", "Bane 450", 350),
        ("Bane and friends", "Bane and friends", 350),
        ("Talia's revenge, 12/10", "Talia's revenge, 12/10", 350),
        ("Talia gang - 200 points", "Talia gang", 200),
        ("Name: Talia 2 (450 Rep)", "Talia 2 (450 Rep)", 350),
        ("-- Night shift --", "Night shift", 350),
    ],
)
def test_a_title(title, name, limit):
    crew = read(f"{title}\n{THREE}")
    assert (crew.name, crew.reputation, len(crew.models)) == (name, limit, 3)


@pytest.mark.parametrize(
    ("line", "models"),
    [
        ("Goon + Dose x2", ["Goon + Dose + Dose"]),
        ("Goon + 2x Dose, Magazine", ["Goon + Dose + Dose + Magazine"]),
        ("Goon with 2 Dose and C-4", ["Goon + Dose + Dose + C-4"]),
        ("Goon\n  Dose (x2)", ["Goon + Dose + Dose"]),
        ("Goon x2 + Dose", ["Goon + Dose"] * 2),
        ("Model,Gear,Qty\nGoon,Dose,2", ["Goon + Dose"] * 2),
        ("1 Talia\n3 Goon", ["Talia", "Goon", "Goon", "Goon"]),
        ("Goon + Katana\nKatana\n  Katana", ["Goon + Katana", "Katana + Katana"]),
        ("Goon\nTalia\nEquipment\nDose (Goon)", ["Goon + Dose", "Talia"]),
    ],
)
def test_a_count_and_an_item_go_to_the_right_card(line, models):
    assert kit(line) == models


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Talia the sniper\nBarsad", "line 1: 'Talia the sniper' could name Talia"),
        ("Night shift\nMaybe Talia too\nBarsad", "line 2: 'Maybe Talia too' could name Talia"),
        ("Barsadd \u2014 sniper\nTalia", "line 1: .*Did you mean Barsad"),
        ("Barsad\n# Talia", "line 2: 'Talia' could name Talia"),
        ("Barsad\n// Talia", "line 2: 'Talia' could name Talia"),
        ("Barsad\nNotes: or Talia", "line 2: .* could name Talia"),
        ("Barsad, Talia", "could name Talia"),
        (("Barsad" + " (a)" * 120 + "\n") * 5, "line 5: the list has over 500 remarks"),
        ("Barsad\n" * 61 + "No one", "^list.txt, line 61: a crew has 60 models at most.$"),
        ("Barsad, Thug 2", "could name Thug 2"),
        ("Barsad - give him a Magazine", "could name Magazine"),
        ("Barsad - Magazin", "Did you mean Magazine"),
        ("Barsad + Rope", "no equipment 'Rope'"),
        ("Barsad\nEquipment: Rope", "line 2: There is no equipment 'Rope'"),
        ("Barsad\nBane (Rebrth)", r"Did you mean Bane \(Rebirth\)"),
        ("Barsad\nBane (Knightfall)", r"no character 'Bane \(Knightfall\)'"),
        ("Barsad\nTalia Junior", "no character 'Talia Junior'"),
        ("Barsad\nTotal Recall 2", "line 2: There is no character"),
        ("Goon (2)", "the 2 could be a count"),
        ("Goon - two of them", "could be a count"),
        ("1 Talia\n2 Goon\n3 Lookout", "line 2: the 2 could be a count or the line's number"),
        ("2x Goon x3", "the counts 2 and 3"),
        (("Goon + " + "Dose, " * 50 + "\n") * 60, "line 3: the crew buys 150 items"),
        ("0x Goon", "a count of 0"),
        ("Goon\nStake Out (2)", "could be a count"),
        ('Model,Notes\nGoon,"cheap\nTalia,', "a quote is still open"),
        ("Model,Qty\nGoon,some", "line 2: 'some' is in the count column"),
        ("Reputation: 231\n" + THREE, "line 1: 231 Rep does not fit the 219 Rep"),
        (THREE + "450 Rep", "Limit: 350"),
        ("Limit: 350\nLimit: 450\n" + THREE, "the limits 350 and 450"),
        ("Limit: 0\n" + THREE, "the limit cannot be 0"),
        (THREE + "Total: $1,100", r"says \$1100, but its cards come to \$100"),
        (THREE + "Objectives (20)\n3x Stake Out", "says 20 objective cards"),
        ("Barsad (Boss)\nTalia (Boss)", "Barsad and Talia for its Boss"),
        ("Name: One\nBarsad\nName: Two\nTalia", "one crew at a time"),
    ],
)
def test_what_is_in_doubt_is_refused_with_its_line(text, cause):
    with pytest.raises(Unusable, match=f"(?s){cause}"):
        read(text)


def test_a_total_at_the_lists_own_older_costs_is_only_noted():
    said = notes("Barsad - 35 Rep\nTalia - 20 Rep\nTotal: 55 Rep")
    assert "Barsad costs 38 Rep; the list says 35." in said
    assert "The list says 55 Rep, but its cards come to 58 Rep." in said


def test_a_columns_sum_may_leave_out_what_was_bought():
    said = notes("Model,Funding,Gear\nGoon,100,Magazine\nTotal,100,")
    assert "The list says $100, but its cards come to $200." in said


def test_whatever_is_not_a_card_is_noted():
    said = notes("Night shift\nSaturday league\nBarsad - sniper\n// good luck")
    assert all(f"Skipped {text!r}" in said for text in ("Saturday league", "sniper", "good luck"))
    assert "The list states no limit, so it is 350" in said
    assert "Limit: 450" in said
    assert read("Limit: 450\nBarsad").reputation == 450


def test_a_real_name_or_an_id_tells_namesakes_apart():
    barbara = LIBRARY.character("Barbara")
    lines = ["Gordon / Barbara", "Gordon | Realname Barbara", f"Gordon [id {barbara.id}]"]
    assert [hire.card for hire in read("\n".join(lines)).models] == [barbara] * 3


def test_an_items_weapon_and_a_deck():
    crew = read("Archer + Magazine (Bow), Dose (broken)\nObjectives:\nStake Out (3)\nArcher")
    assert [(o.weapon, o.broken) for o in crew.models[0].equipment] == [("Bow", False), ("", True)]
    assert [(p.cards[0].name, p.copies) for p in crew.deck] == [("Stake Out", 3), ("Archer", 1)]
