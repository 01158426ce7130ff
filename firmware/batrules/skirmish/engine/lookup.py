"""Looking up a model's printed card and the rules that it holds, in the two crew packs."""

from __future__ import annotations

from batrules.shapes import Listed, Slot, Unchecked, cast
from batrules.skirmish.engine.affects import AURA, finer_topics
from batrules.skirmish.engine.compiled import Card, Use, Weapon, WeaponRule
from batrules.skirmish.engine.roster import everyone, number, owner
from batrules.skirmish.engine.state import Mark, Model, Side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.formats.packs import Pack
    from batrules.game import Game
    from batrules.skirmish.engine.compiled import Op, Rule, Value

SKILL_NAMES = (
    "willpower",
    "endurance",
    "movement",
    "attacks",
    "strength",
    "defense",
    "special",
    "reputation",
)

FORM = "|form:"  # starts the last of an Upgrade card's tags
UNARMED = "Unarmed"
FIRED = "fired "  # before a weapon's name: the model's field for the ammunition that it has spent
_NO_FIELDS: dict[str, object] = {}

UNCARDED = ["game", "A", "B"]  # what bears rules besides the models
MARK = "*"  # ends the name of the face that a rule shows to a model it has marked
UNREAD = " ?"  # in the name of a text that no one has reviewed, which is then its summary
DOSE = "Dose"  # the use that every Dose puts on record, since a model may take one a round
FOR_THE_GAME = " (game)"  # after a rule's name: the key of its uses against a limit for the game


class Holdings(Listed):
    """The rules of the game, a side or a model: their bits in `affects`, and where they are."""

    hooks: Slot[int]
    aura_hooks: Slot[int]  # of those rules that reach others
    topics: Slot[int]
    aura_topics: Slot[int]
    marks: Slot[list[Mark] | None]
    place: Slot[int | None]  # the model's field `card` when this was worked out
    pack: Slot[Pack]  # these two are None for the game and the sides
    card: Slot[Card]


def has_card(bearer: str) -> bool:
    """The game and the sides bear rules too, but only as marks."""
    return len(bearer) > 1 and bearer != "game"


def card(game: Game, model: str) -> Card:
    return held(game, model)[Holdings.card]


def cards_in(pack: Pack) -> Sequence[Card]:
    """The crew's models, then the cards that rules may bring into play."""
    return cast("Sequence[Card]", pack.cards)


def printed(game: Game, model: str, skill: str) -> int:
    return held(game, model)[Holdings.card][Card.skills][SKILL_NAMES.index(skill)]


def printed_weapons(game: Game, model: str) -> list[Weapon]:
    weapons: list[Weapon] = game.packs[owner(model)].part(card(game, model)[Card.weapons])
    return weapons


def weapons_with(game: Game, model: str, rule: str) -> list[Weapon]:
    """Those on the model's card that have this rule."""
    return [
        weapon
        for weapon in printed_weapons(game, model)
        if rule in [each[WeaponRule.name] for each in weapon[Weapon.rules]]
    ]


def counters(game: Game, side: str) -> list[tuple[str, int]]:
    """The named numbers that the side has or its rules could give it, with the most of each."""
    pack = game.packs[side]
    found = pack.aside("counters") if "counters" in pack.title else {}
    return [
        (name, most)
        for name, most in sorted(found.items())
        if most and isinstance(game.get(side, Unchecked(name)), int)
    ]


def find(game: Game, name: str, near: str) -> tuple[Pack, int]:
    """A rule's pack and number. Crews may differ on a rule, so the side of `near` goes first."""
    for side in ("B", "A") if owner(near) == "B" else ("A", "B"):
        pack = game.packs[side]
        at = pack.names.find(name)
        if at >= 0:
            return pack, at
    raise KeyError(name)


def rule(game: Game, name: str, near: str) -> Rule:
    pack, at = find(game, name, near)
    return cast("Rule", pack.rule(at))


def ops(game: Game, name: str, near: str, use: Use) -> list[Op]:
    """What a use of this rule does. A pack keeps that apart, as it is long and seldom wanted."""
    stored = cast("list[Op] | int", use[Use.ops])
    if not isinstance(stored, int):
        return stored
    pack, _ = find(game, name, near)
    return cast("list[Op]", pack.read(stored))


def summary(game: Game, name: str, value: Value, near: str) -> str:
    pack, at = find(game, name, near)
    return pack.summary(at).replace("{x}", str(value or "X"))


def title(name: str, value: Value = 0) -> str:
    name = name[:-1] if name.endswith(MARK) else name
    return "%s %s" % (name, value) if value else name


def held(game: Game, model: str) -> Holdings:
    """What the model holds, worked out again only when its marks or its card change."""
    fields = cast("Model", game.state.get(model, _NO_FIELDS))
    known: Holdings | None = game.memo.get(model)
    marks, place = fields.get(Model.marks), fields.get(Model.card)
    if not (known and known[Holdings.marks] is marks and known[Holdings.place] == place):
        known = game.memo[model] = _survey(game, model, marks, place)
    return known


def _survey(game: Game, model: str, marks: list[Mark] | None, place: int | None) -> Holdings:
    rules = [find(game, mark[Mark.rule], mark[Mark.source] or model) for mark in marks or ()]
    own, its_card = cast("Pack", None), cast("Card", None)
    if has_card(model):
        own = game.packs[owner(model)]
        its_card = cards_in(own)[(place or number(model)) - 1]
        traits = its_card[Card.traits]
        rules += [(own, traits[at]) for at in range(0, len(traits), 2)]
    hooks = aura_hooks = its_topics = aura_topics = 0
    for pack, at in rules:
        hooks |= pack.hooks[at]
        its_topics |= pack.topics[at]
        if pack.auras[at] & AURA:
            aura_hooks |= pack.auras[at]
            aura_topics |= pack.topics[at]
    return Holdings(hooks, aura_hooks, its_topics, aura_topics, marks, place, own, its_card)


def learn(game: Game, bearer: str, pack: Pack, at: int) -> None:
    """Note exactly what a rule that has just been read is about, to spare reading it in vain."""
    pack.topics[at] = finer_topics(pack.rule(at))
    if pack.auras[at]:  # every scene asks after these, so the bearer is surveyed again
        game.memo.pop(bearer, None)


def auras(game: Game, hooks: int, topics: int) -> Sequence[str]:
    """The models with a rule that reaches others, among these hooks and topics."""
    memo = game.memo
    # One cache under three names, so that a change to any of those fields drops it.
    if not (Model.marks in memo and Model.card in memo and Side.models in memo):
        memo[Model.marks] = memo[Model.card] = memo[Side.models] = {}
    if memo[Model.marks].get(-1) == []:  # no one has any aura, so there is nothing to remember
        return ()
    key = hooks if topics < 0 else (hooks, topics)
    found: list[str] | None = memo[Model.marks].get(key)
    if found is None:
        found = []
        for model in everyone(game) + UNCARDED if hooks == -1 else auras(game, -1, -1):
            bits = held(game, model)
            if bits[Holdings.aura_hooks] & hooks and (
                topics < 0 or bits[Holdings.aura_topics] & topics
            ):
                found.append(model)
        memo[Model.marks][key] = found
    return found


def has(game: Game, model: str, names: Sequence[str]) -> bool:
    """Whether the model has one of these rules, printed or gained, in force or not."""
    known = held(game, model)
    for mark in known[Holdings.marks] or ():
        if mark[Mark.rule] in names:
            return True
    traits = known[Holdings.card][Card.traits] if known[Holdings.card] else ()
    for name in names if traits else ():
        wanted = known[Holdings.pack].names.find(name)
        for at in range(0, len(traits) if wanted in traits else 0, 2):
            if traits[at] == wanted:
                return True
    return False


def value_of(game: Game, model: str, name: str) -> Value:
    """The value of a rule that the model has gained, or else of one on its card."""
    known = held(game, model)
    for mark in known[Holdings.marks] or ():
        if mark[Mark.rule] == name:
            return mark[Mark.value]
    traits = known[Holdings.card][Card.traits] if known[Holdings.card] else ()
    for at in range(0, len(traits), 2):
        if traits[at] == known[Holdings.pack].names.find(name):
            return cast("Value", traits[at + 1])
    return 0


def is_upgraded(game: Game, model: str) -> bool:
    """Whether it has an Upgrade card, which keeps it out of the Sewers."""
    return FORM in card(game, model)[Card.tags]


def is_named(game: Game, model: str, names: Sequence[str]) -> bool:
    """Whether one of these is the model's name, alias, rank or "crew:" and its affiliation."""
    tags = card(game, model)[Card.tags]
    for name in names:  # noqa: SIM110 (a generator takes scarce call stack)
        if ("|%s|" % name).lower() in tags:
            return True
    return False
