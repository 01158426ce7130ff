"""The words that a declaration may use. docs/vocabulary.md says what each one means."""

from batrules.skirmish.engine import affects, lookup, roster


class BadDeclaration(ValueError):
    """The message says what is wrong; whoever catches it adds the file and the rule."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_GROUPS = {
    affects.SKILL: """
        willpower endurance movement attacks strength defense special
        willpower_floor attacks_floor defense_floor
        effort_limit effort_limit_is efforts_under past_limit bonus_efforts free_efforts
        no_effort no_free_efforts tireless_effort effort_as_injury effort_cost ask_at_cost
        third_effort_cost
        skill_dice skill_value skill_roll skill_effort reroll_skill no_rerolls sure_pass
        least_dice all_dice kept_dice no_rest no_recovery no_aid""",
    affects.ATTACK: """
        attack_dice attack_roll strength_dice strength_roll defense_dice defense_roll share
        strength_is strength_always critical sure_critical no_defense
        attack_needs_six strength_needs_six defense_needs_six critical_needs_six
        reroll_attack reroll_strength reroll_defense reroll_hits reroll_strength_hits
        reroll_any_hits
        combo double_blocks sustained_blocks strength_blockable never_outnumbered
        dodging no_dodging steady braced range any_range reach more_reach fires_in_contact
        template ammo_cost
        one_use reload no_attack aimed_dice strength_last strength_to_attack weary blind_dice
        effort_first stand_in defense_as_strength sees_at_night seen_within hidden lit senses
        tip""",
    affects.HARM: """
        injury_per_hit stun_per_hit injury_on_miss spare_ko to_stun to_injury no_damage no_stun
        ignore_stun soften shrug soak unflinching numb immune no_effects sure_effects
        damage_once""",
    affects.TURN: """
        cannot_act cannot_move cannot_attack cannot_manipulate cannot_special cannot_use_sewers
        cannot_place cannot_reveal cannot_any cannot_free cannot_use no_move_action
        lost_actions wild_tactical wild_special own_master never_boss never_activates
        unplaced untargeted
        move impaired unhindered no_boost safe_fall no_fall move_tip""",
    affects.SIDE: "lead passes audacity resources rival_resources suspect_limit dearer no_scoring",
    affects.GEAR: "without adds weapon cover no_cover",
}
STATS = {stat: group for group, text in _GROUPS.items() for stat in text.split()}

# Either model in an attack can change these, so a declaration has to say which one it is.
TWO_SIDED = (
    _words(_GROUPS[affects.ATTACK] + _GROUPS[affects.HARM]) | _words("adds cover no_cover")
) - _words("immune unflinching numb")

SCOPES = _words("self foe friends others enemies all crew anyone")
ROUND_MOMENTS = _words("scenery setup round led plan planned recount upkeep round_end game_end")
MODEL_MOMENTS = _words(
    """activation action used afterwards moved pushed placed revealing revealed effort activated
    handed_over sewer declared returned scoring scored resource played discarded burned refilled"""
)
TWO_SIDED_MOMENTS = _words(
    """targeted rolled hit landed damage wound damaged dropping ko removed resolved gaining gained
    testing skill_rolled tested picked"""
)
MOMENTS = ROUND_MOMENTS | MODEL_MOMENTS | TWO_SIDED_MOMENTS
ACTION_KINDS = _words("special move attack manipulate any free")
EXTRA_ACTIONS = _words("any move tactical attack manipulate special")
DURATIONS = _words(
    "now attack activation own_activation next_activation plan round next_round game"
)
LIMITS = {
    "attack": "attack",
    "activation": "activation",
    "round": "round",
    "alternate": "next_round",
    "alternate_activation": "next_activation",
    "game": "game",
}

SUBJECTS = _words("me it foe target chosen previous source aimed_at")
# What an event knows, and what the players are asked about every attack.
EVENT_WORDS = _words(
    """x roll attacking defending attack melee ranged unarmed template targets cover moving falling
    hits blocked critical strength_missed defense_dice injury stun how redirected guarded
    effect action rule efforts all_free at_limit enemy_suspect fell skill purpose opposed result
    strength_hits attack_dice failed_dice to_reroll deed wearied target_efforts further
    card_vp card_type card_cost card_name burn
    acting used moved behind_cover contact"""
)
MODEL_COUNTS = _words(
    """injury stun audacity attack_markers defense_markers boost penalty free_efforts
    power magic counter doses again goes_next goes_last not_first done moved controller link
    uncounted sat_out had_turn grudge away"""
)
COUNTS = MODEL_COUNTS | frozenset(roster.SIDE_COUNTS)
ATTRIBUTES = (
    COUNTS
    | frozenset(lookup.SKILL_NAMES)
    | _words("ko casualty in_play ready attacked dosed side rival boss spent_cards")
    | _words("played_cards scored_cards scored looked spare hand dealt activated fired just_moved")
)
GAME_ATTRIBUTES = _words("round phase active commanded counting decks initiative")
RULEBOOK_ATTRIBUTES = _words("inspire_stacks spent_pile skill_dice")
RANKS = {
    "leader": "Leader",
    "sidekick": "Sidekick",
    "free_agent": "Free Agent",
    "henchman": "Henchman",
    "vehicle": "Vehicle",
}

# Words that stand for longer expressions.
SHORTHAND = {
    "causing": "attacking",
    "blast": "weapon.has('Area')",
    "harmless": "not (weapon.harms or weapon.has('Strength', 'Toxic'))",
    "overkill": "how == 'casualty' and (attack or effect)",
    "undefended": "target.ko or it.modified('no_defense') or foe.modified('no_defense')",
    "coverless": "it.modified('no_cover') or foe.modified('no_cover')",
    "floored": "it.ko or it.has('Knocked Down')",
    "suffering": "defending",
    "rolling": "attacking",
    "boss": "me.side.boss",
    "side": "me.side",
    "rival": "me.rival",
    "failed_by": "1 - roll",
}
