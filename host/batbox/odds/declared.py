"""What a compiled rule reads and does. docs/vocabulary.md has the words and the ops."""

from collections.abc import Iterator
from itertools import pairwise

from batbox.compendium.terms import words_in
from batrules.calls import id_of
from batrules.ids import OPS
from batrules.shapes import cast
from batrules.skirmish.engine import lookup, natures, walk
from batrules.skirmish.engine.compiled import OP_ARGUMENTS, Formula, Op, Rule, StatChange, Use
from batrules.skirmish.ops import action_costs, crew_piles, flow, models, poker, statuses

SWITCHED = "switched on"  # as the label of a reaction, says that it needs switching on
DECISIVE_STATS = {"willpower", "endurance", "without", "numb", "unflinching"}  # of a model's fate
ASKING_AFTER = ("has", "value", "can", "modifier", ".")  # operators that name what they read

_HARMING_OPS = natures.ids_with(natures.DAMAGES, natures.ATTACKS)
_PAYING_OPS = (
    id_of(models.make_effort),
    id_of(action_costs.pay),
    id_of(poker.discard_laid),
    id_of(crew_piles.give_back),
)
_EACH, _SAY, _SET_OFF = id_of(flow.each), id_of(flow.say), id_of(statuses.set_off)
_GIVE, _REMOVE = id_of(models.give), id_of(models.remove)
# The moments at which nearly any reaction can change what an attack does.
_BEFORE_THE_MARKERS = ("targeted", "rolled", "hit", "landed", "damage", "wound", "testing")


def modifiers_read(face: Rule, groups: int = -1) -> set[str]:
    """The words that its modifiers in these groups depend on."""
    changes = [each for each in face.get(Rule.modifiers, ()) if each[StatChange.group] & groups]
    return words_in([[each[StatChange.when], each[StatChange.amount]] for each in changes])


def stats_modified(face: Rule) -> set[str]:
    return {change[StatChange.stat] for change in face.get(Rule.modifiers, ())}


def counts(face: Rule, word: str) -> bool:
    """Whether it asks how many there are, of hits or of blocks, and not only if there are any."""
    asking_if_any = sum(use[Use.when].count(word) for use in face.get(Rule.triggers, ()))
    parts = [face.get(Rule.modifiers), face.get(Rule.at_once), face.get(Rule.triggers)]
    return sum(part == word for part in walk.parts_of(parts)) > asking_if_any


def needs_switching_on(use: Use) -> bool:
    """Whether it is a reaction that has a price or a limit, or hangs on what the players see."""
    if use[Use.seen] or use[Use.label] == SWITCHED:
        return True
    return bool(use[Use.may] and _is_paid_or_limited(use))


def is_a_paid_toggle(use: Use) -> bool:
    """Whether it is the price or the limit of what a toggle on the attack screen brings.

    Where the box keeps no count of the price, the rule tells the players to pay it.
    """
    if use[Use.may] or use[Use.seen] or "ask" not in words_in(use[Use.when]):
        return False
    return _is_paid_or_limited(use) or any(op[Op.id] == _SAY for op in use[Use.ops])


def is_idle(use: Use) -> bool:
    """Whether it is a reminder, or a free matter of the table that comes after the damage."""
    if not use[Use.ops]:
        return True
    if not use[Use.seen] or use[Use.on] in _BEFORE_THE_MARKERS or use[Use.label] == SWITCHED:
        return False
    return not (_is_paid_or_limited(use) or walk.ops_among(use[Use.ops], _HARMING_OPS))


def _is_paid_or_limited(use: Use) -> bool:
    return bool(use[Use.limits] or use[Use.cost]) or any(map(_pays, every_op(use[Use.ops])))


def _pays(op: Op) -> bool:
    """Whether it makes an Effort, or spends an action, a card or something that is counted."""
    match cast(list[object], op):
        case [kind, _, _, _, int(amount), *_] if kind == id_of(models.add):
            return amount < 0
        case [kind, _, _, _, ["-", 0, _], *_]:
            return kind == id_of(models.add)
    return op[Op.id] in _PAYING_OPS


def may_answer(use: Use, effect: str) -> bool:
    """Whether a trigger for the landing of effects is not kept to others than this."""
    naming = [term for term in use[Use.when] if words_in(term) - {"or", "'"} == {"==", "effect"}]
    return all(effect in walk.parts_of(term) for term in naming)


def names_an_effect(mark: Rule | None) -> bool:
    """Whether the mark's value is an effect, and it is there only to answer that one's landing."""
    if mark is None or Rule.modifiers in mark or Rule.at_once in mark:
        return False
    uses = mark.get(Rule.triggers, ())
    is_kept_to_it = any(Formula("==", "effect", "x") in use[Use.when] for use in uses)
    return is_kept_to_it and all(use[Use.on] in ("gaining", "gained") for use in uses)


def marks_that_bar(use: Use) -> Iterator[str]:
    """The marks of rules that its bearer has to be without."""
    for term in cast(list[object], use[Use.when]):
        match term:
            case ["not", ["has", "me", ["'", [*names]]]]:
                yield from (name for name in map(str, names) if name.endswith(lookup.MARK))


def takes_off(ops: list[Op], mark: str) -> bool:
    """Whether these ops may take the mark off a model, and not put it straight back."""
    taking = [op for op in every_op(ops) if op[Op.id] == _REMOVE and rule_named_by(op) == mark]
    renewing = [
        off
        for off, on in pairwise(ops)
        if on[Op.id] == _GIVE and not on[Op.when]
        if on[Op.who] == off[Op.who] and rule_named_by(on) == mark
    ]
    return any(all(op is not off for off in renewing) for op in taking)


def every_op(part: object) -> Iterator[Op]:
    """Down every branch, but not into an `each` of ticked models, since the odds tick none."""
    match part:
        case [kind, _, _, _, _, str(text), *_] if kind == _EACH and text:
            yield cast(Op, part)
        case list():
            if part and isinstance(part[0], str) and part[0] in OPS:
                yield cast(Op, part)
            for each in part:
                if isinstance(each, list):
                    yield from every_op(each)


def rule_named_by(op: Op) -> str:
    """Its first argument, which may be quoted."""
    match first_argument(op):
        case ["'", str(name)] | str(name):
            return name
    return ""


def set_off_by(part: object) -> Iterator[tuple[str, str]]:
    """Each effect that these ops make act out of its time, and the moment that it acts as at."""
    for op in every_op(part):
        match cast(list[object], op):
            case [kind, _, _, ["'", str(effect)], ["'", str(moment)]] if kind == _SET_OFF:
                yield effect, moment


def acts_on_enemies(face: Rule) -> bool:
    """Whether one of its actions is given to enemies, or picks among them."""
    actions = face.get(Rule.actions, ())
    picks = walk.ops_among(actions, natures.ids_with(natures.PICKS))
    return "enemies" in [*(action[Use.scope] for action in actions), *map(first_argument, picks)]


def first_argument(op: Op) -> object:
    return cast(list[object], op)[OP_ARGUMENTS]
