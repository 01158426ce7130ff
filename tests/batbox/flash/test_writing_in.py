import pytest

from batbox.errors import Failed
from batbox.flash.building.shrink import shrink
from batbox.flash.building.writing_in import write_in

SHAPES = """
from batrules.shapes import Field, Keyed, Listed, Slot
class Mark(Listed):
    rule: Slot[str]
    until: Slot[str]
    source: Slot[str] = Slot()
class Dated(Mark):
    round: Slot[int]
class Named(Keyed):
    name: Field[str] = Field("Name")
"""
IDS = {("toy.steps", "heal"): "damage.heal", ("toy.steps", "hurt"): "damage.hurt"}


def built(source):
    sources = {
        "toy.user": source,
        "toy": "",
        "toy.shapes": SHAPES,
        "toy.steps": "def heal(game): pass\ndef hurt(game): pass",
        "batrules.calls": "def id_of(step): pass",
    }
    return shrink(write_in(sources, IDS))["toy.user"]


@pytest.mark.parametrize(
    ("written", "on_the_box"),
    [
        ("mark[Mark.until]", "mark[1]"),
        ("Mark('Fire', 'round')", "['Fire', 'round']"),
        ("Mark('Fire', source='A1', until='game')", "['Fire', 'game', 'A1']"),
        ("Named(name=mark[Mark.rule])", "{'Name': mark[0]}"),
        ("cast('int', game.get(Count(field)))", "game.get(field)"),
    ],
)
def test_a_shape_leaves_only_plain_data(written, on_the_box):
    imports = "from toy.shapes import Mark, Named\nfrom batrules.shapes import Count, cast\n"
    assert built(imports + written) == on_the_box


@pytest.mark.parametrize(
    "written", ["Mark('Fire', source='A1', until='game')", "Named(name=1)", "Dated.round"]
)
def test_the_box_and_the_laptop_make_the_same_record(written):
    laptop = {}
    exec("from __future__ import annotations" + SHAPES, laptop)
    assert eval(built("from toy.shapes import Dated, Mark, Named\n" + written)) == eval(
        written, laptop
    )


def test_a_shape_has_the_fields_of_one_that_it_extends():
    source = "from toy.shapes import Named\nclass Model(Named):\n    ko: int = Field('KO')\n"
    assert built(source + "(Model.name, Model.ko)") == "('Name', 'KO')"


def test_a_generic_class_becomes_a_plain_one():
    source = "from batrules.shapes import Generic, T, overload\nclass A(Generic[T]):\n"
    source += (
        "    @overload\n    def f(self): ...\n    def f(self): return 1\nclass B(A[int]): pass"
    )
    names = {}
    exec(built(source), names)
    assert (names["B"].__mro__[1:], names["B"]().f()) == ((names["A"], object), 1)


def test_a_step_that_is_only_queued_is_not_loaded():
    source = "from toy import steps\ngame.then(steps.heal if well else steps.hurt, 1)"
    assert built(source) == "game.then('damage.heal' if well else 'damage.hurt', 1)"


def test_a_step_that_is_called_is_loaded():
    source = "from toy import steps\nsteps.heal(game)"
    assert built(source) == source


def test_a_variable_with_a_steps_name_is_left_alone():
    source = "from toy.steps import heal\ndef f():\n    heal = 2\n    return min(heal, 1)"
    assert built(source).endswith("return min(heal, 1)")


def test_a_step_that_is_kept_as_a_value_stops_the_build():
    with pytest.raises(Failed, match=r"toy\.user, line 2.*steps\.heal"):
        built("from toy import steps\nchosen = steps.heal")
    imports = "from toy import steps\nfrom batrules.calls import id_of\n"
    assert built(imports + "chosen = id_of(steps.heal)") == "chosen = 'damage.heal'"


def test_the_box_knows_which_ops_have_a_nature_without_loading_them():
    imports = "from batrules.skirmish.engine.natures import PICKS, ROLLS, ids_with, nature\n"
    assert built(imports + "@nature(PICKS, ROLLS)\ndef op(): pass") == "def op():\n    pass"
    ids = set(eval(built(imports + "ids_with(PICKS, ROLLS)")))
    assert {"flow.target", "dice.plain"} <= ids
    assert "models.hurt" not in ids
