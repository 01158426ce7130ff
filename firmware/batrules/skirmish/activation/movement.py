"""Moving, falling and seeing. The box gives the distances, and the players measure."""

from __future__ import annotations

from batrules.questions import Numbers
from batrules.skirmish.combat import damage, knockouts, wearing_off
from batrules.skirmish.combat.damage_plan import KNOCKED_DOWN
from batrules.skirmish.engine import affects, lookup, roster, skills, windows
from batrules.skirmish.engine.scene import Scene, best, listed, total
from batrules.skirmish.engine.state import Event, Match, Model

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.game import Game
    from batrules.questions import Reminder

IMPAIRED = 4  # inches lost to each cause
NIGHT = 12  # how far a model sees
FALL_INJURY = 2
# What may impair a move, by the name that a rule uses to lift it.
HINDRANCES = (("difficult", "Difficult Ground"), ("jump", "Jumping"), ("climb", "Climbing"))
_FALL = -1  # the last of a Move's fields, after one for each hindrance


class Move(Numbers):
    """Asks what hinders a move. The answer is a count for each of HINDRANCES, then a fall."""

    def __init__(self, game: Game, model: str, pushed: bool = False) -> None:
        fields = [(label, 0, 3, 0) for _, label in HINDRANCES] + [("Inches if it fell", 0, 40, 0)]
        title = roster.name(game, model) + " moves"
        super().__init__("move", roster.side_of(game, model), title, fields)
        # Before games named a rulebook a fall impaired nothing, and they have to audit as played.
        self._leaps = not pushed and bool(game.text("game", Match.rulebook))
        scene = Scene(game, Event(actor=model, moving=1))
        self.modifiers = scene.modifiers(model, affects.TURN)
        if total(self.modifiers, "no_fall"):
            fields[_FALL] = ("It may not fall", 0, 0, 0)
        self.tips: list[Reminder] = listed(self.modifiers, "move_tip")
        self._eased: list[str] = listed(self.modifiers, "unhindered")
        standing_up = lookup.has(game, model, [KNOCKED_DOWN]) and "stand_up" not in self._eased
        self.base = skills.current(scene, model, "movement") + total(self.modifiers, "move")
        self.base += game.get(model, Model.boost) - game.get(model, Model.penalty)
        if total(self.modifiers, "no_boost"):
            self.base = min(self.base, lookup.printed(game, model, "movement"))
        self.base -= IMPAIRED * (standing_up + total(self.modifiers, "impaired"))

    def distance(self, answer: list[int]) -> int:
        if self._leaps and answer[_FALL] and not sum(answer[1:_FALL]):
            answer = [answer[0], 1, 0]  # a fall that is no failed jump or climb counts as a jump
        causes = [n for n, (name, _) in zip(answer, HINDRANCES) if name not in self._eased]
        return max(0, self.base - IMPAIRED * sum(causes))

    def fall(self, answer: list[int]) -> str:
        """What the whole distance travelled in a fall comes to: "casualty", "injury" or ""."""
        travelled, allowed = answer[_FALL], self.distance(answer)
        safe = best(self.modifiers, "safe_fall")
        if travelled <= allowed:
            return ""
        if travelled >= 2 * allowed and safe < 2:
            return "casualty"
        return "" if safe else "injury"

    def outlook(self, answer: list[int]) -> str:
        text, fate = 'Up to %d"' % self.distance(answer), self.fall(answer)
        if fate == "injury":
            return "%s, then %d Injury" % (text, FALL_INJURY)
        return text + ", then a Casualty" if fate else text


def move(game: Draft, model: str) -> None:
    question = Move(game, model)
    answer = game.ask(question)
    game.note('%s moves up to %d"' % (roster.name(game, model), question.distance(answer)))
    game.set(model, Model.moved, 1)
    game.set(model, Model.just_moved, 1)
    game.set(model, Model.boost, 0)
    game.set(model, Model.penalty, 0)
    wearing_off.take_off(game, model, KNOCKED_DOWN)
    fate = question.fall(answer)
    if fate == "casualty":
        knockouts.remove(game, model)
    elif fate:
        damage.inflict(game, model, FALL_INJURY, 0, Event(falling=1))
    windows.announce(game, "moved", Event(actor=model, fell=int(answer[_FALL] > 0)))


def sight(scene: Scene) -> str:
    """How far the scene's actor can see its target, in words."""
    actor, target = scene.event[Event.actor], scene.event[Event.target]
    stats = ("sees_at_night", "seen_within", "hidden", "lit", "senses")
    found = scene.modifiers(actor, affects.ATTACK, stats)
    found += scene.modifiers(target, affects.ATTACK, stats)
    sensed = best(found, "senses")
    if total(found, "hidden"):
        return 'Seen within %d"' % sensed if sensed else "Seen only in contact"
    if total(found, "sees_at_night") or total(found, "lit"):
        return "Seen at any distance"
    reach = min([inches for _, stat, inches in found if stat == "seen_within"] + [NIGHT])
    return 'Seen within %d", or lit' % max(reach, sensed)
