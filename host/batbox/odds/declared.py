"""What a compiled rule reads and does. docs/vocabulary.md has the words and the ops."""

from collections.abc import Iterator
from typing import Any

from batrules.skirmish.engine.compiled import Use

Face = dict[str, Any]
Op = list[Any]  # its function, its conditions, whom it is for, then its arguments


def words_in(part: Any) -> Iterator[str]:
    """The words and attributes in terms, however nested. Quotes and questions are only text."""
    match part:
        case str():
            yield part
        case ["'" | "ask" | "tip", *_]:
            pass
        case list():
            for inner in part:
                yield from words_in(inner)


def ops_in(ops: list[Op]) -> Iterator[Op]:
    """Each op, and those of every way that it can branch."""
    for op in ops:
        yield op
        match op:
            case ["flow.branch", *_, passed, failed]:
                yield from ops_in(passed + failed)
            case ["flow.each", *_, body]:
                yield from ops_in(body)
            case ["flow.choose", _, _, choices, _]:
                for *_, body in choices:
                    yield from ops_in(body)


def modifiers_read(face: Face, groups: int = -1) -> set[str]:
    """The words that its modifiers in these groups depend on."""
    modifiers = face.get("modifiers", ())
    terms = [[when, amount] for group, _, when, _, amount in modifiers if group & groups]
    return set(words_in(terms))


def words_read(face: Face) -> set[str]:
    """The words that any of it depends on, short of an action."""
    parts = (Use.when, Use.limits, Use.cost, Use.ops)
    triggers = [use[part] for use in face.get("triggers", ()) for part in parts]
    return modifiers_read(face) | set(words_in([triggers, face.get("at_once", [])]))


def stats_modified(face: Face) -> set[str]:
    return {stat for _, _, _, stat, _ in face.get("modifiers", ())}


def acts_on_enemies(face: Face) -> bool:
    """Whether one of its actions is given to enemies, or picks among them."""
    scopes = []
    for action in face.get("actions", ()):
        picks = [op for op in ops_in(action[Use.ops]) if op[0] in ("flow.target", "flow.each")]
        scopes += [action[Use.scope], *(scope for _, _, _, scope, *_ in picks)]
    return "enemies" in scopes
