"""A sentence or two, in this project's own words, on the core rule behind each kind of question."""

from batbox.web.live.pending import Pending
from batrules.game import Game
from batrules.questions import Offer
from batrules.skirmish.engine import roster, rulebooks
from batrules.skirmish.engine.state import Match

_REACTION = "These rules are optional, or need something that only the players can see."
_FREE_DICE = "These are free dice. The box records them, and applies no rule."
_REROLL = (
    "A rule lets these dice be thrown again. The new faces stand, and no die gets a third try."
)
_ROLL_OFF = (
    "Each side throws one die and adds 1 for every pass that it did not use last round. The winner"
    " says which side goes first. A tie is thrown again in round 1, and later goes to the side that"
    " lost the last time."
)
_SETUP_ROLL_OFF = (
    "Each side throws one die, and the winner says who goes first through the rest of setup."
    " Round 1 has a roll-off of its own."
)
_SCENARIO = (
    "The Encounter says where and how the crews deploy. An Event is optional, and its rule holds"
    " for the whole game."
)
_ACTIONS = (
    "A model has one action, of any kind. With Audacity it has three: a move, a Tactical action"
    " (an attack or a Manipulate) and a Special action."
)
_ATTACK = (
    "An attack die hits if it reaches the target's Defense, and the Strength die if it reaches the"
    " attacker's Strength. In melee, each defense die that reaches the attacker's Attacks blocks a"
    " hit, but never the Strength die's."
)
_RECOVERY = (
    "At the Recount a KO model makes an Endurance roll. If it passes, it sheds 1 Stun and is"
    " Knocked Down in place of KO."
)
_PASSING = (
    " It passes if two of them total no more than the skill. An opposed roll has to beat the other"
    " model's skill instead."
)
_SKIRMISH = {
    "aim": "Pick a weapon and a target. In melee each Effort costs 1 Stun, and adds an attack die"
    " for the attacker or takes one away for the target, who declares first. A shot loses 2 dice"
    " for moving first or for firing blind, and 1 for Cover or for range.",
    "attack": _ATTACK,
    "audacity": "Each side gives Audacity to four models that can activate, unless a rule changes"
    " that number. " + _ACTIONS,
    "boss": "When the Boss is lost, any other model of the crew may take over. Its Inspire reaches"
    ' 4", where the first Boss had 8".',
    "card": _SCENARIO,
    "command": "A rule has this model act outside its own activation. Each of those actions must"
    " be of a different kind.",
    "critical": "A natural 6 on the Strength die is a Critical, which leaves the target Knocked"
    " Down. The attacker may swap that for one of the attack's own Critical effects.",
    "deploy": "Each crew is split into two halves, and the sides take turns to set a half down in"
    " their own zone, unless the Encounter says otherwise.",
    "drawn": "This crew plays cards where others throw dice. Give the box the value of each.",
    "endurance": _RECOVERY,
    "fact": "The rule depends on something on the table that the box cannot see.",
    "fall": "Measure the whole way from the start to the landing. More than the model could move"
    " costs it 2 Injury, and double that distance makes it a Casualty.",
    "move": "A model goes as many inches as its Movement. Difficult Ground, a jump, a climb and"
    ' standing up each take 4" off. A fall that ends beyond what is left costs 2 Injury, and at'
    " double that the model is a Casualty.",
    "objective": "A card that was played as an Objective is checked when its time comes. It scores"
    " its VP if all that it asks for is so, and is discarded if not.",
    "pregame": "The sides take turns to put out Streetlamps and Sewers. Then they pick zones, draw"
    " their hands and deploy. The side with setup initiative starts each step.",
    "recount": "The Recount closes the round: Objectives that waited are scored, lasting effects"
    " act, models shed 1 Stun, and those that are KO try to get up. Resource points go back to 3.",
    "recovery": _RECOVERY,
    "reroll": _REROLL,
    "scenario": _SCENARIO,
    "slot": _ACTIONS,
    "suspect": "To Reveal a Suspect is to take it off the table. It may be of either side, and"
    " some rules and Objectives care which.",
    "taken": _ACTIONS,
    "tray": _FREE_DICE,
}
_STREETLAMP = "An attack puts a Streetlamp out with no roll. A shot at it still uses up Ammo."

_POOL = (
    "Add up the successes on the dice and any bonus, and take off the hindering. A test is passed"
    " if that reaches its difficulty. A hero pays a cube for each die, and so does any defense."
)
_RELIC = "A relic that the villain recovers is laid on a tile, and works for that tile."
_ELEVATOR = "The elevator goes from one shaft to another, at most once in a side's turn."
_MISSION = {
    "bearer": _RELIC,
    "dice": _POOL,
    "draw": _RELIC,
    "event": "When the event tile is activated, the villain picks one of the mission's events.",
    "pool": _POOL,
    "reinforce": "Reinforcement points bring miniatures back from the pool, each at its tile's"
    " price. Points that are not spent now are lost.",
    "relic": _RELIC,
    "reroll": "Free rerolls go first, once for a die. Each one after those costs a cube.",
    "ride": _ELEVATOR,
    "rule": "This is one of the mission's own rules, and its moment has come.",
    "sacrifice": "The villain pays for this rule with one miniature of a group, or a character.",
    "setup": "Lay the mission out as its diagram in the booklet shows, which the box lacks.",
    "shaft": _ELEVATOR,
    "stance": "Each hero is active or resting for the turn. Resting brings more cubes back from"
    " fatigue, but the hero can then only defend.",
    "tray": _FREE_DICE,
    "which": "The mission leaves a choice here. Only what can be done now is offered.",
}


def explanation(game: Game, asked: Pending) -> str:
    """Empty where a trait is asking, and its own text says it all."""
    key = asked.question.key
    if game.header.game == "chronicles":
        return _FREE_DICE if asked.asker == "tray.reroll" else _MISSION.get(key, "")
    if isinstance(asked.question, Offer):
        return _REACTION
    if key in ("roll_off", "initiative"):
        return _SETUP_ROLL_OFF if game.text("game", Match.phase) == roster.SETUP else _ROLL_OFF
    if key in ("skill", "effort"):
        is_recovery = asked.rule and asked.rule[0] == "recovery"
        return (_RECOVERY + " ") * bool(is_recovery) + _skill_roll(game, key == "effort")
    by_asker = {"manipulate.streetlamp": _STREETLAMP, "tray.reroll": _FREE_DICE}
    return by_asker.get(asked.asker) or _SKIRMISH.get(key, "")


def _skill_roll(game: Game, effort: bool) -> str:
    if rulebooks.of(game).skill_dice:
        dice = "A skill roll has two dice."
        efforts = " The roller may take 1 Stun as an Effort, for a third die."
    else:
        dice = "A skill roll has as many dice as the model's Special."
        efforts = " Whoever forces it may make Efforts, at 1 Stun each, to take dice away."
    return dice + efforts * effort + _PASSING
