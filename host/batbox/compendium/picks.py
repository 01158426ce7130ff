"""What follows from a pick without being declared: whom it leaves out, and what it refuses.

An action, an offer or a branch that could change nothing is not put to the players.
"""

import re
from collections.abc import Callable

from batbox.compendium.rule import Table
from batbox.compendium.vocabulary import BadDeclaration
from batrules.skirmish.engine.lookup import MARK

_PICKS = {"target", "each", "explode"}
# The mechanisms that do nothing with an empty deck.
_OF_THE_DECK = (
    *("cards.draw", "cards.peek", "cards.search", "card_plays.use_top", "top_cards.score_one"),
    *("decks.dig", "decks.guess", "decks.keep_one", "decks.search", "hands.exchange"),
)


def deck_needed(ops: list[Table]) -> list[str]:
    """If these ops only go through one side's deck, the condition that it has a card."""
    doing = [op for op in ops if "say" not in op]
    if len(doing) != 1 or doing[0].get("mechanism") not in _OF_THE_DECK:
        return []
    return [f"({doing[0].get('who', 'chosen or it')}).side.can_draw"]


def required(ops: list[Table], optional: bool) -> list[int]:
    """The places of the picks that need a model, for these ops to be open.

    Ops that the players take up, being `optional`, need one wherever nothing happens without it.
    """
    places = [place for place, op in enumerate(ops) if op.get("required")]
    for place in places:
        if not _PICKS & set(ops[place]):
            raise BadDeclaration("`required` is only for `target` and `each`.")
        if not _known_in_advance(ops[place]):
            raise BadDeclaration(
                "`required` is judged before any op runs, so it cannot go with the op's own"
                " `when`, or with an `among` that uses `previous` or `roll`."
            )
    if optional and ops and "required" not in ops[0] and _known_in_advance(ops[0]):
        leads = "target" in ops[0] or (len(ops) == 1 and bool(_PICKS & set(ops[0])))
        return [0] * leads + places
    return places


def _known_in_advance(op: Table) -> bool:
    unquoted = re.sub(r"""(['"]).*?\1""", "", " ".join(map(str, op.get("among", []))))
    return "when" not in op and not re.search(r"\b(previous|roll|failed_by)\b", unquoted)


def without_the_immune(ops: list[Table], resisted: Callable[[Table], str]) -> list[Table]:
    """A pick that only brings effects leaves out a model that is immune to them all.

    `resisted` gives the name of the effect or mark that an op brings, or "" if it does more.
    """
    found = []
    for place, op in enumerate(ops):
        after = ops[place + 1 :] if "target" in op else op.get("do") if "pick" in op else None
        names, among = _effects(after, resisted), op.get("among", [])
        tests = [f"not target.resists({name!r})" for name in dict.fromkeys(names)]
        if any(name.endswith(MARK) for name in names) and "enemies" not in op.values():
            # No model resists a mark from its own side.
            tests = ["target.side == side", *tests] if "all" in op.values() else []
        if tests and all(names) and isinstance(among, list) and "resists" not in str(among):
            op = op | {"among": [*among, " or ".join(tests)]}
        found.append(op)
    return found


def _effects(ops: object, resisted: Callable[[Table], str]) -> list[str]:
    """What each op brings to the model picked, whichever way a skill roll goes."""
    names = []
    for op in ops if isinstance(ops, list) else ():
        if not isinstance(op, dict) or "who" in op:
            names.append("")
        elif "roll" in op:
            names += _effects(op.get("passed"), resisted) + _effects(op.get("failed"), resisted)
        else:
            names.append(resisted(op))
    return names
