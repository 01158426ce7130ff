"""What a model or a side can do now, with the reason for each refusal."""

from __future__ import annotations

from batrules.calls import call_to
from batrules.draft import Draft
from batrules.skirmish.activation import acting, alternation
from batrules.skirmish.combat import arrivals, condition, healing, knockouts
from batrules.skirmish.engine import roster
from batrules.skirmish.engine.state import Bearer, Match, Model
from batrules.skirmish.round import audacity, card_corrections, corrections, recount
from batrules.steps import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from batrules.calls import Arguments
    from batrules.game import Game


def options(game: Game, model: str) -> list[Action]:
    """The likeliest come first."""
    if game.packs:
        return with_card(game, model)
    found, in_play = [], roster.in_play(game, model)

    def offer(
        label: str, step: Callable[[Draft, str, *Arguments], None], *arguments: *Arguments
    ) -> None:
        found.append(by(game, model, label, step, *arguments))

    if not in_play:
        offer("Back on the table", corrections.put_back)
    elif game.get(model, Model.ko):
        offer("Recovers", condition.wake)
    found += falls(game, model)
    if game.text("game", Match.phase) == roster.EXECUTE:
        found.extend(_audacity_offers(game, model))
        found.append(activate(game, model))
    if in_play:
        offer("Leaves the table", arrivals.leave)
    return found


def falls(game: Game, model: str) -> list[Action]:
    """For a model with no card. The box is told of its activation only once that is over."""
    ways = [] if roster.why_idle(game, model) else [("KO", "ko")]
    ways += [] if game.get(model, Model.casualty) else [("Casualty", "casualty")]
    if alternation.why_not_activate(game, model):
        return [by(game, model, label, condition.fall, how) for label, how in ways]
    found = []
    for label, how in ways:
        found.append(by(game, model, label + ", not yet acted", condition.fall, how))
        found.append(by(game, model, label + " while acting", condition.fall, how, 1))
    return found


def returns(game: Game, model: str) -> list[Action]:
    """For a model with a card that is KO or off the table."""
    if roster.in_play(game, model):
        return [by(game, model, "Recovers", healing.recover)] if game.get(model, Model.ko) else []
    found = [by(game, model, "Back on the table", card_corrections.put_back)]
    if game.get(model, Model.casualty):
        found.append(by(game, model, "Returns by a rule", card_corrections.bring_back))
    return found


def with_card(game: Game, model: str) -> list[Action]:
    """`options`, in a game with cards. The box calls it directly, to spare its stack."""
    if not roster.in_play(game, model):
        return returns(game, model)
    from batrules.skirmish.activation.acting import options, why_not_act  # only with cards

    if game.text("game", Match.active) == model or game.get(model, Model.ko):
        found = options(game, model)
    else:
        # Its actions are those that it will have once its activation has begun. If beginning
        # takes an answer or a roll, there is no telling, and that has to come first.
        trial = Draft(game, lambda _: None)
        try:
            trial.abandon_steps()
            trial.start(call_to(acting.start, model), False)
            found = [] if trial.run() or roster.why_idle(trial, model) else options(trial, model)
        finally:
            trial.discard()
        found.append(by(game, model, "Activate", acting.begin))
    refusal = why_not_act(game, model)
    for action in found:
        action.refusal = refusal or action.refusal
    if game.text("game", Match.phase) == roster.EXECUTE:
        found.extend(_audacity_offers(game, model))
    found += returns(game, model)
    found.append(by(game, model, "Casualty", knockouts.remove))
    return found + [by(game, model, "Leaves the table", arrivals.leave)]


def _audacity_offers(game: Game, model: str) -> list[Action]:
    side, found = roster.owner(model), []
    for donor in [side] + roster.models(game, side):
        if not alternation.why_not_take(game, model, donor):
            source = game.text(donor, Bearer.name) or donor[1:]
            label = "Claim held Audacity" if donor == side else "Audacity from " + source
            found.append(by(game, model, label, audacity.take, donor))
    return found


def activate(game: Game, model: str) -> Action:
    """The whole of a model's activation, or the end of one that has begun."""
    action = by(game, model, "Acts", acting.finish if game.packs else alternation.activate)
    if game.text("game", Match.active) == model:
        action.label = "Done"
    elif game.packs:
        from batrules.skirmish.activation.acting import why_not_act  # only with cards is it loaded

        if game.get("game", Match.counting):
            action = by(game, model, "Acts", acting.finish, "done")
        action.refusal = why_not_act(game, model)
    else:
        action.refusal = alternation.why_not_activate(game, model)
    return action


def pass_turn(game: Game, side: str) -> Action:
    action = by(game, side, "Pass", alternation.pass_turn)
    action.refusal = alternation.why_not_pass(game, side)
    return action


def end_phase(game: Game) -> Action:
    action = Action.of("End of activations", recount.end_activations)
    action.refusal = alternation.why_not_end(game)
    return action


def by(
    game: Game,
    entity: str,
    label: str,
    step: Callable[[Draft, str, *Arguments], None],
    *arguments: *Arguments,
) -> Action:
    """An action of a model or a side, which the step takes as its first argument."""
    action = Action.of(label, step, entity, *arguments)
    action.subject = roster.name(game, entity)
    return action
