"""Models dropping and getting up, with or without a card."""

from __future__ import annotations

from batrules import watching
from batrules.formats.records import Change
from batrules.game import opponent
from batrules.shapes import Count
from batrules.skirmish.combat import interrupted
from batrules.skirmish.engine import roster
from batrules.skirmish.engine.state import Fall, Match, Model

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.shapes import Field


def drop(game: Draft, model: str, how: str) -> None:
    """Make the model "ko" or a "casualty". Losing its activation earns its side a pass."""
    executing = game.text("game", Match.phase) == roster.EXECUTE
    active = game.text("game", Match.active)
    acting = (game.text("game", Match.suspended) or active) == model
    lost_activation = executing and roster.is_ready(game, model) and not acting
    game.set(model, Model.ko, 0)
    game.set(model, Count(how), 1)
    interrupted.drop_actions(game, model)
    if not executing:
        game.set(model, Model.audacity, 0)
    if lost_activation:  # one that acts out of turn may be doing so for the enemy
        side = roster.owner(model) if active == model else roster.side_of(game, model)
        roster.give_passes(game, side, 1)


def fall(game: Draft, model: str, how: str, acting: int = 0) -> None:
    """The players drop a model with no card. Only they know whether it was `acting`."""
    before = game.count_changes()
    if acting:
        game.set(model, Model.done, 1)
        game.set("game", Match.turn, opponent(roster.owner(model)))
    drop(game, model, how)
    remember(game, model, Fall(how, 0, watching.on_the_table(game.changes(before))))


def remember(game: Draft, model: str, fall: Fall) -> None:
    earlier, changes = list(game.items(model, Model.falls)), []
    for change in fall[Fall.changes]:
        if change[Change.field] != Model.falls:
            changes.append(change)
        elif change[Change.entity] == model:  # a KO that led to its removal is one fall
            earlier = change[Change.old] or []
    if changes:
        fall[Fall.changes] = changes
        game.set(model, Model.falls, earlier + [fall])


def markers_for(how: str) -> Field[int]:
    """The kind of damage that makes a model "ko" or a "casualty"."""
    return Model.stun if how == "ko" else Model.injury


def wake(game: Draft, model: str) -> None:
    """End a KO. Ahead of the Recount, the model still sits this round out."""
    game.set(model, Model.ko, 0)
    if game.text("game", Match.phase) in (roster.LEAD, roster.PLAN, roster.EXECUTE):
        # A journal that names no rulebook is from before `sat_out`, and has to replay as it is.
        if game.text("game", Match.rulebook) and not game.get(model, Model.done):
            game.set(model, Model.sat_out, 1)
        game.set(model, Model.done, 1)
