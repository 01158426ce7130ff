"""Every field of a Miniature Game's state, and the records that its fields and answers hold.

The entities are "game", the sides "A" and "B", the models "A1", "A2" and so on, and the events
"e0", "e1" and so on. A flag is 1 or absent. `batrules.shapes` says how these classes are used.
"""

from __future__ import annotations

from batrules.fields import Named, Party, Progress
from batrules.shapes import Field, Keyed, Listed, Slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.calls import StepCall
    from batrules.dice import Row
    from batrules.formats.records import Change
    from batrules.shapes import Place
    from batrules.skirmish.engine.compiled import Modifier, Objective, Value, WeaponRule

    Part = Place[Objective, int | None] | Place[Objective, str]
    Pile = Field[list[int]]  # of objective cards, each by its place in its crew's list


class Mark(Listed):
    """A rule that is borne for a time: an effect, a trait gained, or another rule's mark."""

    rule: Slot[str]
    value: Slot[Value]
    until: Slot[str]  # a duration, such as "round"
    source: Slot[str]  # who put it there, or ""


class Usage(Listed):
    """One use that counts against a limit. It is laid out like a mark, and ends like one."""

    key: Slot[str]  # of the limit: as a rule, the name of a rule or a weapon
    value: Slot[int]  # always 0
    until: Slot[str]
    source: Slot[str]  # always ""


class Fact(Listed):
    """Something that the players have said of the table, such as Cover."""

    text: Slot[str]
    value: Slot[int]


class Adjustment(Listed):
    """A change that the players make to an attack by hand."""

    stat: Slot[str]
    amount: Slot[int]


class ShotOrder(Listed):
    """What the players say of one of an attack's targets."""

    target: Slot[str]
    effort: Slot[int]  # the target's
    facts: Slot[list[Fact]]
    adjustments: Slot[list[Adjustment]]
    attack_dice: Slot[int]  # split off to it from the first target
    strength_dice: Slot[int]  # likewise


class Order(Listed):
    """What the players say of an attack."""

    weapon: Slot[int]  # its place among those on offer
    effort: Slot[int]  # the attacker's
    shots: Slot[list[ShotOrder]]


class StoredPlan(Listed):
    """What makes an `AttackPlan` again."""

    ranged: Slot[int]
    dice: Slot[int]
    strength: Slot[int]
    defense: Slot[int]
    modifiers: Slot[Sequence[Modifier]]


class Damage(Listed):
    injury: Slot[int]
    stun: Slot[int]


class Effect(Listed):
    name: Slot[str]
    value: Slot[int]  # its number, or 0


class Fall(Listed):
    """A model's KO or removal, kept so that a correction can take it back."""

    how: Slot[str]  # "ko" or "casualty"
    markers: Slot[int]  # the Stun or the Injury that it had then
    changes: Slot[list[Change]]  # all that came of it; from an earlier round, all that lasts
    since: Slot[str] = Slot()  # see `old_falls.since`


class LastAttack(Listed):
    weapon: Slot[str]
    target: Slot[str]


class Recovery(Listed):
    """The skills that a model with no card last rolled to recover with."""

    endurance: Slot[int]
    special: Slot[int]


class Against(Listed):
    """What a skill roll is read against."""

    skill: Slot[int]
    bonus: Slot[int]  # in the roller's favour


class Claim(Listed):
    """An objective card in play, and what it is worth."""

    card: Slot[int]
    vp: Slot[int]


class Told(Listed):
    """What the players have said of an objective card."""

    card: Slot[int]
    part: Slot[Part | str]  # a place in an `Objective`, or a keyword
    value: Slot[Value]


class CardWord(Listed):
    """Whether the objective cards of one name have a keyword of their crew's own."""

    name: Slot[str]
    keyword: Slot[str]
    has: Slot[int]


class Context(Listed):
    """Where a script has got to in reading a rule: the values of its words. See `Scene`."""

    me: Slot[str]
    it: Slot[str]
    name: Slot[str]
    x: Slot[Value]
    source: Slot[str]
    chosen: Slot[str]
    previous: Slot[str]
    roll: Slot[Value]


class Bearer(Named):
    """The game, a side or a model: any of them can bear rules."""

    marks: Field[list[Mark]] = Field("marks")
    used: Field[list[Usage]] = Field("used")


class Match(Progress, Bearer):
    """The entity "game"."""

    rulebook: Field[str] = Field("rulebook")  # absent in a game from before there were two
    hidden: Field[int] = Field("hidden")  # both sides pick their Audacity before either shows it
    counting: Field[int] = Field("counting")  # the box counts each model's actions
    decks: Field[int] = Field("decks")  # the box runs the objective decks
    encounter: Field[str] = Field("Encounter")  # the card's name and text
    event: Field[str] = Field("Event")  # likewise
    initiative: Field[str] = Field("initiative")  # the side that goes first
    lost_lead: Field[str] = Field(
        "lost_lead"
    )  # the side that lost the last roll-off, and so wins a tie
    turn: Field[str] = Field("turn")  # the side that is next to activate a model
    miscount: Field[int] = Field("miscount")  # turns that a count misses: see `has_acted`
    active: Field[str] = Field("active")  # the model that is acting
    # While a rule has a model act out of turn: whose activation waits for that, or "game".
    suspended: Field[str] = Field("suspended")
    commanded: Field[str] = Field(
        "commanded"
    )  # the acting model, if this is not an activation of its own


class Side(Party, Bearer):
    """A field whose name starts with a capital is one of the crew's own counters."""

    models: Field[int] = Field("models")  # how many it has had, Casualties included
    boss: Field[str] = Field("boss")
    resources: Field[int] = Field("resources")
    passes: Field[int] = Field("passes")
    counted: Field[int] = Field("counted")  # its models, when passes were last worked out
    held: Field[int] = Field("held")  # Audacity markers that it has not placed
    picks: Field[list[str]] = Field("picks")  # the models that it last picked for Audacity
    suspects: Field[int] = Field("suspects")
    numbers: Field[list[int]] = Field("numbers")  # the counters on its Suspects
    tally: Field[int] = Field("tally")  # a count that means something different to each rule
    counters: Field[list[str]] = Field("counters")  # the names of its crew's own
    draws: Field[int] = Field(
        "draws"
    )  # it draws playing cards, of up to this value, in place of dice
    conceded: Field[int] = Field("conceded")

    # Objective cards. The deck is `top`, `unseen` and `bottom`, in that order.
    dealt: Field[int] = Field("dealt")  # the box holds its cards
    own_deck: Field[int] = Field(
        "own_deck"
    )  # it keeps its printed cards, though the box runs the decks
    hand: Field[list[int]] = Field("hand")
    top: Field[list[int]] = Field("top")
    unseen: Field[list[int]] = Field("unseen")
    bottom: Field[list[int]] = Field("bottom")
    waiting: Field[list[Claim]] = Field("waiting")  # for the Recount
    scored: Field[list[Claim]] = Field("scored")
    spent: Field[list[int]] = Field("spent")  # Resources that go back at the Recount
    resolved: Field[list[int]] = Field(
        "resolved"
    )  # Resources that have gone under the deck this round
    aside: Field[list[int]] = Field("aside")  # Resources that stay in play
    removed: Field[list[int]] = Field("removed")  # from the game
    face_down: Field[list[int]] = Field("face_down")
    iced: Field[list[int]] = Field("iced")
    told: Field[list[Told]] = Field("told")
    card_words: Field[list[CardWord]] = Field("card_words")
    spent_cards: Field[int] = Field("spent_cards")  # Resources that it has played this round
    played_cards: Field[int] = Field(
        "played_cards"
    )  # cards that it has played this round, in either way
    looked: Field[int] = Field("looked")  # it has seen some of the other side's cards this round


class Model(Bearer):
    card: Field[int] = Field(
        "card"
    )  # its card's place in the pack, from 1, if that is not its own number
    controller: Field[str] = Field(
        "controller"
    )  # the side that plays it now, if that is not its owner

    injury: Field[int] = Field("injury")
    stun: Field[int] = Field("stun")
    ko: Field[int] = Field("ko")
    casualty: Field[int] = Field("casualty")
    away: Field[int] = Field("away")  # off the table
    falls: Field[list[Fall]] = Field("falls")
    recovery: Field[Recovery] = Field("recovery")
    soaked: Field[int] = Field("soaked")  # damage that armour has taken this round

    audacity: Field[int] = Field("audacity")
    done: Field[int] = Field("done")  # it has activated this round
    sat_out: Field[int] = Field("sat_out")  # it is `done` only because it was KO
    again: Field[int] = Field("again")  # further activations this round
    had_turn: Field[int] = Field("had_turn")  # it has activated, but is not `done` as it goes again
    goes_next: Field[int] = Field("goes_next")
    goes_last: Field[int] = Field("goes_last")
    not_first: Field[int] = Field("not_first")
    uncounted: Field[int] = Field("uncounted")  # it has no bearing on passes

    slots: Field[list[str]] = Field("slots")  # the kinds of action that it has left
    had_slots: Field[list[str]] = Field("had_slots")  # as they were before its last action
    lost: Field[int] = Field("lost")  # how many of them it may not use
    moved: Field[int] = Field("moved")  # in this activation
    just_moved: Field[int] = Field("just_moved")  # its last action in this activation was a Move
    attacked: Field[str] = Field("attacked")  # "melee" or "ranged", in this activation
    last_attack: Field[LastAttack] = Field("last_attack")

    attack_markers: Field[int] = Field("attack_markers")
    defense_markers: Field[int] = Field("defense_markers")
    boost: Field[int] = Field("boost")  # inches on its next move
    penalty: Field[int] = Field("penalty")  # inches off it
    free_efforts: Field[int] = Field("free_efforts")
    doses: Field[int] = Field("doses")  # beyond those on its card
    magic: Field[int] = Field("magic")

    # Only declarations use these. So that ammunition needs no list, a model also has a field
    # "fired NAME" for each weapon that it has fired.
    power: Field[int] = Field("power")
    counter: Field[int] = Field("counter")
    link: Field[str] = Field("link")
    grudge: Field[str] = Field("grudge")


class Event(Keyed):
    """Something in progress that rules may react to. Declarations read its fields as words."""

    open: Field[int] = Field("open")
    cancelled: Field[int] = Field("cancelled")
    actor: Field[str] = Field("actor")
    target: Field[str] = Field("target")
    title: Field[str] = Field("title")
    summary: Field[str] = Field("summary")
    rule: Field[str] = Field("rule")  # the one that brought it about
    effect: Field[str] = Field("effect")  # the one that is landing
    how: Field[str] = Field("how")  # of a fall, "ko" or "casualty"; of a push, "moved" or "placed"
    deed: Field[str] = Field("deed")  # the last word of the id of an action's step, such as "sewer"
    facts: Field[list[Fact]] = Field("facts")
    stopped: Field[list[str]] = Field("stopped")  # the rules that `runaway` has stopped
    afterwards: Field[list[StepCall]] = Field("afterwards")  # steps that wait until it is over

    # An action.
    action: Field[str] = Field("action")  # its kind
    paying: Field[str] = Field("paying")  # the kind of one that is only being weighed up for a menu
    slots: Field[list[str]] = Field("slots")  # the actor's, before it paid
    moving: Field[int] = Field("moving")
    falling: Field[int] = Field("falling")
    fell: Field[int] = Field("fell")
    enemy_suspect: Field[int] = Field("enemy_suspect")
    efforts: Field[int] = Field("efforts")
    at_limit: Field[int] = Field("at_limit")
    all_free: Field[int] = Field("all_free")  # none of those Efforts would have to be paid for

    # Dice.
    kinds: Field[list[str]] = Field("kinds")
    faces: Field[list[int]] = Field("faces")
    rerolled: Field[list[int]] = Field("rerolled")  # places of dice that cannot be rolled again
    rows: Field[list[Row]] = Field("rows")

    # An attack on one target.
    attack: Field[int] = Field("attack")
    melee: Field[int] = Field("melee")
    ranged: Field[int] = Field("ranged")
    unarmed: Field[int] = Field("unarmed")
    template: Field[int] = Field("template")
    targets: Field[int] = Field("targets")
    further: Field[int] = Field("further")  # its target is not the one that was aimed at first
    target_efforts: Field[int] = Field("target_efforts")  # only while it is being planned
    weapon: Field[str] = Field("weapon")
    per_hit: Field[Damage] = Field("per_hit")
    rules: Field[list[WeaponRule]] = Field("rules")
    cover: Field[int] = Field("cover")
    plan: Field[StoredPlan] = Field("plan")
    defense_dice: Field[int] = Field("defense_dice")
    wearied: Field[int] = Field("wearied")  # Strength dice that were rolled as attack dice
    hits: Field[int] = Field("hits")
    blocked: Field[int] = Field("blocked")
    critical: Field[int] = Field("critical")
    strength_missed: Field[int] = Field("strength_missed")
    saved: Field[int] = Field("saved")  # a save has stopped even what needs no hit
    redirected: Field[int] = Field("redirected")
    unguarded: Field[int] = Field("unguarded")  # `redirected` is set only to keep guards out
    aimed_at: Field[str] = Field("aimed_at")  # whom the dice hit, whoever then took the hits
    merged: Field[int] = Field("merged")  # its hits have joined another event's on the same model
    together: Field[int] = Field("together")  # no one drops until every target has its damage
    landing: Field[list[Effect]] = Field("landing")  # the effects that wait for that as well
    heard_by: Field[str] = Field("heard_by")  # the only party that a window is for, if not both

    # Damage on its way.
    injury: Field[int] = Field("injury")
    stun: Field[int] = Field("stun")
    fatal: Field[int] = Field("fatal")

    # A skill roll, or a rule's own dice.
    skill: Field[str] = Field("skill")
    purpose: Field[str] = Field("purpose")
    opposed: Field[int] = Field("opposed")
    forced: Field[int] = Field("forced")
    modifier: Field[int] = Field("modifier")
    against: Field[Against] = Field("against")
    all_dice: Field[int] = Field("all_dice")  # every die counts
    kept_dice: Field[int] = Field("kept_dice")  # how many count beyond the usual two
    shift: Field[int] = Field("shift")  # added to their total
    graded: Field[int] = Field("graded")  # it matters how badly the roll fails
    to_reroll: Field[int] = Field("to_reroll")  # the fewest dice that could turn it into a pass
    result: Field[int] = Field("result")
    outcome: Field[Value] = Field("result")  # the same field, which a card's type may also fill

    # An objective card.
    card: Field[int] = Field("card")
    card_name: Field[str] = Field("card_name")
    card_type: Field[str] = Field("card_type")
    card_vp: Field[int | None] = Field("card_vp")
    card_cost: Field[int | None] = Field("card_cost")
    burn: Field[int] = Field("burn")
