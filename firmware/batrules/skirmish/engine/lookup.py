"""Looking up a model's printed card and the rules that it holds, in the two crew packs."""

from __future__ import annotations

from batrules.skirmish.engine.affects import AURA
from batrules.skirmish.engine.roster import everyone, number, owner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from batrules.formats.packs import Pack
    from batrules.game import Game

    Weapon = list[Any]


# A card in a pack's index. TRAITS is flat: a rule's number, its value, the next rule's number...
# WEAPONS and ALIAS, its name in full, are offsets of parts.
NAME, TAGS, SKILLS, TRAITS, WEAPONS, ALIAS = range(6)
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

# A weapon is its NAME and these. ROF is MELEE for a melee weapon; AMMO is 0 for no limit.
# Each of RULES is [name, value], with a third item if only a Critical brings it.
INJURY, STUN, ROF, AMMO, RULES = range(1, 6)
MELEE = -1
IMPACT = -2  # as ROF: a lone Strength die that is neither a blow nor a shot
UNARMED = "Unarmed"
FIRED = "fired "  # before a weapon's name: the model's field for the ammunition that it has spent

# What `held` gives: the bits of all a model's rules and of its auras alone, then their sources.
HOOKS, AURA_HOOKS, TOPICS, AURA_TOPICS, MARKS, _FACE, PACK, CARD = range(8)
_NO_FIELDS: dict[str, Any] = {}

UNCARDED = ["game", "A", "B"]  # what bears rules besides the models
MARK = "*"  # ends the name of the face that a rule shows to a model it has marked
UNREAD = " ?"  # in the name of a text that no one has reviewed, which is then its summary
DOSE = "Dose"  # the use that every Dose puts on record, since a model may take one a round
FOR_THE_GAME = " (game)"  # after a rule's name: the key of its uses against a limit for the game


def has_card(bearer: str) -> bool:
    """The game and the sides bear rules too, but only as marks."""
    return len(bearer) > 1 and bearer != "game"


def card(game: Game, model: str) -> Sequence[Any]:
    found: Sequence[Any] = held(game, model)[CARD]
    return found


def printed(game: Game, model: str, skill: str) -> int:
    value: int = held(game, model)[CARD][SKILLS][SKILL_NAMES.index(skill)]
    return value


def printed_weapons(game: Game, model: str) -> list[Weapon]:
    weapons: list[Weapon] = game.packs[owner(model)].part(card(game, model)[WEAPONS])
    return weapons


def weapons_with(game: Game, model: str, rule: str) -> list[Weapon]:
    """Those on the model's card that have this rule."""
    weapons = printed_weapons(game, model)
    return [weapon for weapon in weapons if rule in [held[0] for held in weapon[RULES]]]


def counters(game: Game, side: str) -> list[tuple[str, int]]:
    """The named numbers that the side has or its rules could give it, with the most of each."""
    pack = game.packs[side]
    found = pack.aside("counters") if "counters" in pack.title else {}
    return [
        pair
        for pair in sorted(found.items())
        if pair[1] and isinstance(game.get(side, pair[0]), int)
    ]


def find(game: Game, name: str, near: str) -> tuple[Pack, int]:
    """A rule's pack and number. Crews may differ on a rule, so the side of `near` goes first."""
    for side in ("B", "A") if owner(near) == "B" else ("A", "B"):
        pack = game.packs[side]
        at = pack.names.find(name)
        if at >= 0:
            return pack, at
    raise KeyError(name)


def rule(game: Game, name: str, near: str) -> dict[str, Any]:
    pack, at = find(game, name, near)
    return pack.rule(at)


def summary(game: Game, name: str, value: Any, near: str) -> str:
    pack, at = find(game, name, near)
    return pack.summary(at).replace("{x}", str(value or "X"))


def title(name: str, value: Any = 0) -> str:
    name = name[:-1] if name.endswith(MARK) else name
    return "%s %s" % (name, value) if value else name


def held(game: Game, model: str) -> Sequence[Any]:
    """What the model holds, worked out again only when its marks or its card change."""
    fields, known = game.state.get(model, _NO_FIELDS), game.memo.get(model)
    if not (known and known[MARKS] is fields.get("marks") and known[_FACE] == fields.get("card")):
        known = game.memo[model] = _survey(game, model, fields.get("marks"), fields.get("card"))
    return known


def _survey(game: Game, model: str, marks: Any, face: Any) -> Sequence[Any]:
    rules = [find(game, mark[0], mark[3] or model) for mark in marks or ()]
    own = its_card = None
    if has_card(model):
        own = game.packs[owner(model)]
        its_card = own.cards[(face or number(model)) - 1]
        rules += [(own, its_card[TRAITS][at]) for at in range(0, len(its_card[TRAITS]), 2)]
    hooks = aura_hooks = its_topics = aura_topics = 0
    for pack, at in rules:
        hooks |= pack.hooks[at]
        its_topics |= pack.topics[at]
        if pack.auras[at] & AURA:
            aura_hooks |= pack.auras[at]
            aura_topics |= pack.topics[at]
    return hooks, aura_hooks, its_topics, aura_topics, marks, face, own, its_card


def auras(game: Game, hooks: int, topics: int) -> list[str]:
    """The models with a rule that reaches others, among these hooks and topics."""
    memo = game.memo
    # One cache under three names, so that a change to any of those fields drops it.
    if not ("marks" in memo and "card" in memo and "models" in memo):
        memo["marks"] = memo["card"] = memo["models"] = {}
    key = hooks if topics < 0 else -2 - (topics << 9 | hooks)
    found: list[str] | None = memo["marks"].get(key)
    if found is None:
        found = []
        for model in everyone(game) + UNCARDED if hooks == -1 else auras(game, -1, -1):
            bits = held(game, model)
            if bits[AURA_HOOKS] & hooks and (topics < 0 or bits[AURA_TOPICS] & topics):
                found.append(model)
        memo["marks"][key] = found
    return found


def has(game: Game, model: str, names: list[str]) -> bool:
    """Whether the model has one of these rules, printed or gained, in force or not."""
    known = held(game, model)
    for mark in known[MARKS] or ():
        if mark[0] in names:
            return True
    traits = known[CARD][TRAITS] if known[CARD] else ()
    for name in names if traits else ():
        wanted = known[PACK].names.find(name)
        for at in range(0, len(traits) if wanted in traits else 0, 2):
            if traits[at] == wanted:
                return True
    return False


def value_of(game: Game, model: str, name: str) -> Any:
    """The value of a rule that the model has gained, or else of one on its card."""
    known = held(game, model)
    for mark in known[MARKS] or ():
        if mark[0] == name:
            return mark[1]
    traits = known[CARD][TRAITS] if known[CARD] else ()
    for at in range(0, len(traits), 2):
        if traits[at] == known[PACK].names.find(name):
            return traits[at + 1]
    return 0


def is_named(game: Game, model: str, names: list[str]) -> bool:
    """Whether one of these is the model's name, alias, rank or "crew:" and its affiliation."""
    tags = card(game, model)[TAGS]
    for name in names:  # noqa: SIM110 (a generator takes scarce call stack)
        if ("|%s|" % name).lower() in tags:
            return True
    return False
