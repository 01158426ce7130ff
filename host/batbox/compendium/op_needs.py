"""What each op needs in order to run: its moment, whom it is for, and its arguments."""

import json
from collections.abc import Collection, Iterator

from batbox.compendium import vocabulary
from batbox.compendium.term_kinds import GAME, MODEL, SIDE, Kind
from batbox.compendium.vocabulary import BadDeclaration
from batrules.skirmish.engine import lookup
from batrules.skirmish.engine.compiled import Op, Use
from batrules.skirmish.engine.compiled import Rule as Face

ATTACK = ("targeted", "rolled", "hit", "landed", "resolved")
_DICE = ("rolled", "skill_rolled")
_DAMAGE = ("damage", "wound")
# The ops that work on what is happening, by their ids, and the moments that have such a thing.
ONLY_AT: dict[str, Collection[str]] = {
    "dice.reroll": _DICE,
    "dice.shift": ("testing", "skill_rolled"),
    "late_dice.add": ("testing",),
    "fight.change": ("hit", "landed", *_DAMAGE),
    "fight.count_dice": ("targeted",),
    "fight.ignore": _DAMAGE,
    "sharing.take_damage": _DAMAGE,
    "fight.redirect": ("targeted", "rolled", "hit"),
    "saves.against_hits": ("hit",),
    "splash.one_hit": ("resolved",),
    "sweep.same_roll": ("resolved",),
    "targets.look_again": ("targeted",),
    "templates.roll_at": (),
    "tolls.earn_another": ("used",),
    "poker.replace_any": _DICE,
    "poker.replace_attacking": ("rolled",),
    "cards.worth": ("scoring",),
    "cards.copy": ("scored",),
    "card_words.only_with": ("scoring", "scored", "resource", "played"),
    "reprieves.count_as_fallen": ("dropping",),
    "weapons.rest_for_the_round": (*ATTACK, "declared"),
}
# The moments that an op brings about by itself. Damage that has landed is left out, as it ends.
_RAISES: dict[str, Collection[str]] = {
    "models.give": ("gaining", "gained", "dropping"),
    "models.hurt": (*_DAMAGE, "dropping"),
    "worsening.by_one": ("gaining", "gained"),
    "models.push": ("pushed",),
    "flow.move": ("pushed",),
    "models.casualty": ("dropping",),
    "flow.target": ("picked",),
    "dice.skill": ("testing", "skill_rolled", "tested"),
    "dice.plain": ("skill_rolled",),
    "fight.blast": ATTACK,
    "fight.strike": ("hit", "landed"),
    "fight.suspect": ("placed",),
    "piles.returned": ("returned",),
}
# By how their ids begin: the ops that need no card of whom they are for, or of the rule's bearer.
_STEERING = (
    "flow.",
    "models.give",
    "models.remove",
    "dice.plain",
    "fight.cancel",
    "fight.count_dice",
)
_OF_A_SIDE = (
    *("card", "decks.", "hands.", "piles.", "poker.", "face_down.", "outside_cards.", "prices."),
    *("iced_cards.", "top_cards.", "stray_suspects.", "tolls.remember", "fight.suspect"),
    *("models.add", "models.set_field"),
)
_ON_OTHERS = (
    "models.",
    "dice.",
    "fight.extra",
    "fight.count_specials",
    "fight.change",
    "fight.ignore",
    "sharing.",
    "tolls.",
)
_FOR = {SIDE: (*_STEERING, *_OF_A_SIDE), GAME: _STEERING}
_BY = {SIDE: (*_STEERING, *_OF_A_SIDE, *_ON_OTHERS), GAME: (*_STEERING, *_ON_OTHERS)}
_ONLY_MODELS = ("cards.number_suspect", "piles.take_top", "models.summon")
# A term is a number, unless its parameter has one of these names.
WORD_PARAMETERS: dict[str, Collection[str]] = {  # with the words that each takes, if only a few
    "skill": lookup.SKILL_NAMES,
    "kind": vocabulary.ACTION_KINDS - {"free"},
    "pile": ("Terror pile", "Fear pile"),
    "moment": vocabulary.MOMENTS,
    **dict.fromkeys(("name", "names", "wanted", "keyword", "word", "deed", "sought", "spared"), ()),
    **dict.fromkeys(("text", "condition", "traits", "others", "rule", "counter", "effect"), ()),
}
WHO_PARAMETERS = {"by": MODEL | SIDE, "against": MODEL, "model": MODEL}
ANY_PARAMETERS = ("able", "rationed", "optional")


def suits(id: str, bearer: Kind, whom: Kind) -> bool:
    """Whether a rule of such a bearer can run the op for a model, a side or the game."""
    allowed = [ids for kind, ids in _FOR.items() if kind in whom]
    allowed += [ids for kind, ids in _BY.items() if kind in bearer]
    return all(id.startswith(ids) and id not in _ONLY_MODELS for ids in allowed)


def chains(face: Face) -> Iterator[tuple[str, str]]:
    """The moment of each trigger that nothing stops, with each moment that it raises."""
    for use in face.get(Face.triggers, ()):
        is_bare = all(term in ("attacking", "defending") for term in use[Use.when])
        if is_bare and not (use[Use.may] or use[Use.seen] or use[Use.limits] or use[Use.cost]):
            for op in use[Use.ops]:
                if use[Use.on] == "dropping" and op[Op.id] in ("models.set_field", "models.heal"):
                    break  # it may no longer be dropping
                raised = () if op[Op.when] else _RAISES.get(op[Op.id], ())
                yield from ((use[Use.on], moment) for moment in raised)


def check_ends(ops: list[Op]) -> None:
    """Raises `BadDeclaration` for the repeats that the engine's `runaway` does not see."""
    for place, op in enumerate(ops):
        if op[Op.id] == "flow.each" and json.dumps(op).count('["flow.each"') > 1:
            raise BadDeclaration("an `each` inside another is more than the box can hold.")
        if op[Op.id] == "face_down.reveal_each":
            repeated = json.dumps(ops[place + 1 :])
            if '["models.add"' in repeated or '["models.set_field"' in repeated:
                raise BadDeclaration(
                    "the ops after face_down.reveal_each cannot `add` or `set`: it might never end."
                )
