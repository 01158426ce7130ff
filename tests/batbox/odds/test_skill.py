"""Skill rolls, against icepool and the chances that two and three dice are known to have."""

import json
from fractions import Fraction

import icepool
import pytest
from click.testing import CliRunner

from batbox.cli import main


def odds(tmp_path, text, *options):
    (file := tmp_path / "roll.toml").write_text('kind = "skill"\n' + text)
    return CliRunner().invoke(main, ["odds", str(file), *options])


@pytest.mark.parametrize(
    ("rulebook", "special", "effort", "dice"),
    [
        ("", 3, 0, 3),
        ('rulebook = "1.4"', 4, 0, 4),
        ("rulebook = 1.4", 3, 2, 1),
        ('rulebook = "2023"', 4, 0, 2),
        ("rulebook = 2023", 1, 1, 3),
    ],
)
@pytest.mark.parametrize("skill", [1, 5, 7, 12])
def test_the_best_two_dice_are_kept(tmp_path, rulebook, special, effort, dice, skill):
    text = f"{rulebook}\n[model]\nskill = {skill}\nspecial = {special}\neffort = {effort}"
    expected = icepool.d6.lowest(dice, min(2, dice)).probability("<=", skill)
    assert Fraction(json.loads(odds(tmp_path, text, "--json").output)["passes"]) == expected


def test_the_table_shows_what_an_effort_buys(tmp_path):
    lines = odds(tmp_path, 'rulebook = "2023"\n[model]\nskill = 6').output.splitlines()
    assert [line.split()[2:] for line in lines[2:]] == [
        ["2D6", "41.7%*", "5/12"],
        ["3D6", "68.1%", "49/72"],
    ]


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        ('rulebook = "2023"\n[model]\nskill = 6', ["--effort", "2"], "Rulebook 2023 allows 1"),
        ('rulebook = "2"\n[model]\nskill = 6', [], 'Give "1.4" or "2023"'),
        ("[model]\nspecial = 3", [], "[model]: skill is missing"),
        ("[model]\nskill = 6", ["--cover"], "only --effort"),
    ],
)
def test_a_roll_that_cannot_be_made_says_why(tmp_path, text, options, words):
    result = odds(tmp_path, text, *options)
    assert result.exit_code
    assert words in result.output


@pytest.mark.parametrize(("kind", "words"), [("", "5/12"), ('kind = "melee"', 'Give "skill"')])
def test_a_file_with_a_model_table_is_a_skill_roll(tmp_path, kind, words):
    (file := tmp_path / "roll.toml").write_text(f'{kind}\nrulebook = "2023"\n[model]\nskill = 6')
    assert words in CliRunner().invoke(main, ["odds", str(file)]).output
