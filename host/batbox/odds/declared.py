"""What a compiled rule reads and does. docs/vocabulary.md has the words and the ops."""

from batbox.compendium.terms import words_in
from batrules.shapes import cast
from batrules.skirmish.engine import natures, walk
from batrules.skirmish.engine.compiled import OP_ARGUMENTS, Op, Rule, StatChange, Use


def modifiers_read(face: Rule, groups: int = -1) -> set[str]:
    """The words that its modifiers in these groups depend on."""
    changes = [each for each in face.get(Rule.modifiers, ()) if each[StatChange.group] & groups]
    return words_in([[each[StatChange.when], each[StatChange.amount]] for each in changes])


def words_read(face: Rule) -> set[str]:
    """The words that any of it depends on, short of an action."""
    triggers = [
        [use[Use.when], use[Use.limits], use[Use.cost], use[Use.ops]]
        for use in face.get(Rule.triggers, ())
    ]
    return modifiers_read(face) | words_in([triggers, face.get(Rule.at_once)])


def stats_modified(face: Rule) -> set[str]:
    return {change[StatChange.stat] for change in face.get(Rule.modifiers, ())}


def acts_on_enemies(face: Rule) -> bool:
    """Whether one of its actions is given to enemies, or picks among them."""
    actions = face.get(Rule.actions, ())
    picks = walk.ops_among(actions, natures.ids_with(natures.PICKS))
    return "enemies" in [*(action[Use.scope] for action in actions), *map(first_argument, picks)]


def first_argument(op: Op) -> object:
    return cast(list[object], op)[OP_ARGUMENTS]
