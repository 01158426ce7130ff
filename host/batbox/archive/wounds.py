"""What each model suffered and dealt, read from the changes to its card. No rule runs."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from batbox.archive.journal import Journal, final_state, standing
from batbox.archive.summary import number, side_name, text
from batrules.fields import Named
from batrules.formats.records import CORRECTION, Record
from batrules.game import SIDES, Game
from batrules.skirmish.engine.state import Model

_MODEL = re.compile(r"([ABht])(\d{1,3})")  # Wayne Manor has heroes and tiles
_EVENT = re.compile(r"e\d+")
_SIDE = {"A": "A", "B": "B", "h": "A", "t": "B"}
# A record does not say what a reaction cost. At these moments it is nearly always one Effort.
_PAID_REACTIONS = ("targeted", "hit", "wound")

Shot = tuple[str, int]  # a target, and the Effort that it was asked to make


@dataclass
class Toll:
    side: str = ""
    name: str = ""
    card: str = ""  # its alias, if it came with a crew
    injury: int = 0  # in Wayne Manor, wounds or the life and miniatures lost
    stun: int = 0  # Effort included
    injury_dealt: int = 0
    stun_dealt: int = 0
    fate: str = ""  # as the game left it

    @property
    def taken(self) -> int:
        return self.injury + self.stun

    @property
    def dealt(self) -> int:
        return self.injury_dealt + self.stun_dealt


def tolls(journal: Journal) -> list[Toll]:
    """One for each model that played, A's first."""
    found: dict[str, Toll] = defaultdict(Toll)
    for record, before in standing(journal):
        for model, field, old, new in record.changes:
            if field in ("injury", "stun", "wounds", "left") and _MODEL.fullmatch(model):
                gained = (number(new) - number(old)) * (-1 if field == "left" else 1)
                if gained > 0 or CORRECTION in record.marks:
                    _suffer(found, record, before, model, field == "stun", gained)
    game = final_state(journal)
    models = _models(game)
    for model in models:
        toll = found[model]
        toll.side, toll.fate = _SIDE[model[0]], _fate(game, model)
        toll.card = _alias(journal.header.profiles, model)
        toll.name = toll.card or _name(game, model)
    return [found[model] for model in models]


def _suffer(
    found: dict[str, Toll], record: Record, before: Game, model: str, is_stun: bool, gained: int
) -> None:
    blow = max(0, gained - _effort(record, model) if is_stun else gained)
    attacker = _attacker(record, before, model)
    if is_stun:
        found[model].stun = max(0, found[model].stun + gained)
        found[attacker].stun_dealt += blow
    else:
        found[model].injury = max(0, found[model].injury + gained)
        found[attacker].injury_dealt += blow


def _effort(record: Record, model: str) -> int:
    """The Stun that a model under attack took on itself, to defend or to react."""
    # A target's Effort goes on its card with the roll, which may come in a later record.
    were_waiting = [old for entity, _, old, _ in record.changes if entity == "stack"]
    still_waiting = [new for entity, _, _, new in record.changes if entity == "stack"]
    made = _efforts_of(model, [*_aimed(record), *_awaiting_the_roll(were_waiting)])
    made -= _efforts_of(model, _awaiting_the_roll(still_waiting))
    for answer in record.answers:
        match answer:
            case [str(moment), side, int(taken)] if moment in _PAID_REACTIONS:
                made += side == model[0] and taken > 0
    for entity, field, old, new in record.changes:
        if (entity, field) == (model, "free_efforts"):
            made -= max(0, number(old) - number(new))
    return max(0, made)


def _efforts_of(model: str, shots: Iterable[Shot]) -> int:
    return sum(effort for target, effort in shots if target == model)


def _attacker(record: Record, before: Game, model: str) -> str:
    """Failing anyone who aimed at it, a foe whose hits it took in another's place."""
    attacks = list(_attacks(record, before))
    aiming = [actor for actor, target in attacks if target == model]
    foes = [actor for actor, _ in attacks if actor[:1] != model[0]]
    return next(iter(aiming + foes), "")


def _attacks(record: Record, before: Game) -> Iterator[tuple[str, Any]]:
    """Who is attacking whom: as ordered in this record, or in an attack that it finds open."""
    for frame in (record.action, *before.state.get("stack", {}).values()):
        match frame:
            case ["attack.declare" | "ops.templates.launch", str(actor), *_]:
                yield from ((actor, target) for target, _ in _aimed(record))
    for name, event in reversed(before.state.items()):
        if _EVENT.fullmatch(name) and event.get("attack"):
            yield text(event.get("actor")), event.get("target")


def _aimed(record: Record) -> Iterator[Shot]:
    for answer in record.answers:
        match answer:
            case ["aim", _, [_, _, list(shots)]]:
                yield from _shots(shots)


def _awaiting_the_roll(frames: list[Any]) -> Iterator[Shot]:
    for frame in frames:
        match frame:
            case ["attack.roll", _, _, _, list(shots), *_]:
                yield from _shots(shots)


def _shots(ordered: list[Any]) -> Iterator[Shot]:
    for shot in ordered:
        match shot:
            case [str(target), effort, *_]:
                yield target, number(effort)


def _models(game: Game) -> list[str]:
    """Without the heroes who sat out, or the second tile of a character who has two."""

    def played(model: str) -> bool:
        heroes, twins = game.get("A", "heroes"), game.get(model, "twins")
        if model[0] == "h":
            return isinstance(heroes, list) and model in heroes
        return not isinstance(twins, list) or twins[0] == model

    models = [model for model in game.state if _MODEL.fullmatch(model) and played(model)]
    return sorted(models, key=lambda model: (_SIDE[model[0]], int(model[1:])))


def _name(game: Game, model: str) -> str:
    return text(game.text(model, Named.name)) or f"{side_name(game, _SIDE[model[0]])} {model[1:]}"


def _alias(profiles: list[Any], model: str) -> str:
    match dict(zip(SIDES, profiles, strict=False)).get(model[0]):
        case {"models": list(cards)} if 0 < int(model[1:]) <= len(cards):
            card = cards[int(model[1:]) - 1]
            return text(card.get("alias")) if isinstance(card, dict) else ""
    return ""


def _fate(game: Game, model: str) -> str:
    return (
        "Casualty" if game.get(model, Model.casualty) else "KO" if game.get(model, Model.ko) else ""
    )
