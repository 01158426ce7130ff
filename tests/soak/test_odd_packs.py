"""Whatever `cards import` and `match load` accept, the rules can play without an error."""

from contextlib import suppress
from string import ascii_uppercase
from unittest import mock

import pytest

from batbox.cards import pack_checks, pack_files
from batbox.cards.library import BUNDLED, Library
from batbox.compendium.book import Rule, version_1_4
from batbox.crews.crew import Crew, Hire, Pick
from batbox.crews.legality.check import judged
from batbox.crews.packing import playable
from batbox.crews.packing.fielding import field
from batbox.errors import Unusable
from batrules.draft import Draft
from tests.batbox.compendium.table import Table, model
from tests.batdevice.crews import store
from tests.batdevice.player import Player
from tests.soak.at_the_box import Wanderer
from tests.soak.odd_packs import Author, each_mechanism_given, each_op_at, each_op_in_a_loop
from tests.soak.player import Match

RULES_A_PACK = 20
REPLACEMENTS = 3
MOST_RECORDS = 120  # a round or two
MOST_STEPS = 20_000  # in one record; more is a box that hangs
MOST_OPEN = 60  # events; more is a loop that asks as it goes


def imported(**tables):
    """The pack, or None if it is refused. Any other error is a fault."""
    with suppress(Unusable):
        pack = pack_files.pack_from({"format": 1, "name": "odd", **tables}, "odd.toml")
        return None if pack_checks.checked(pack, "odd.toml") else pack
    return None


def written(author, declarations):
    """The tables of a pack. Each rule and value that the import refuses is taken out."""
    tables, traits, weapon_rules = {"trait": {}, "weapon": {}, "effect": {}, "core": {}}, [], []

    def is_accepted(kind, text, rules):
        bearer = {"name": "Kit", "traits" if kind == "trait" else "weapon_rules": [text]}
        return imported(equipment=[bearer], **rules)

    for letter, (kind, declared) in zip(ascii_uppercase, declarations, strict=False):
        name = f"Odd {letter}"
        rules, text = {kind: {name: declared}}, author.printed(name)
        if text := next((t for t in (text, name) if is_accepted(kind, t, rules)), None):
            tables[kind][name] = declared
            (traits if kind == "trait" else weapon_rules).append(text)
    for rules in (author.replacement() for _ in range(REPLACEMENTS)):
        for kind, table in rules.items() if imported(**rules) else ():
            tables[kind] |= table
    for kinds, texts in ((("trait",), traits), (("weapon", "effect"), weapon_rules)):
        known = [author.known_rule(kinds) for _ in range(3)]
        texts += [text for text in known if is_accepted(kinds[0], text, {})]
    models = [author.character(f"Model {n}", traits, weapon_rules) for n in range(4)]
    deck = [{"name": f"Job {n}", "copies": 3, "vp": author.number(), "cost": 1} for n in range(3)]
    return tables | {"character": models, "objective": deck}


class Enough(Exception):
    pass


class ShortMatch(Match):
    """With no referee: a silly rule may well leave a silly table."""

    def _commit(self, record):
        super()._commit(record)
        record.encode()
        self.steps = 0
        if len(self.records) >= MOST_RECORDS:
            raise Enough

    def play(self):
        self._referee, self.steps, push = mock.Mock(), 0, Draft._push

        def counted(draft, step):
            self.steps += 1
            assert self.steps < MOST_STEPS, "the rules never stop"
            assert f"e{MOST_OPEN}" not in draft.state, "the game never goes on"
            push(draft, step)

        with suppress(Enough), mock.patch.object(Draft, "_push", counted):
            super().play()


def rules_played(seed, declarations=None):
    author = Author(seed)
    tables = written(author, declarations or [author.rule() for _ in range(RULES_A_PACK)])
    if not (pack := imported(**tables)):  # its rules set each other off
        return 0
    library = Library([*map(pack_files.bundled, BUNDLED), pack])
    deck = tuple(Pick((card,), 3) for card in pack.objectives)
    crews = []
    try:
        for cards in (pack.characters[:2], pack.characters[2:]):
            crew = Crew(cards[0].alias, tuple(map(Hire, cards)), deck=deck)
            try:
                crews.append(field(judged(crew, library).lineup))
                playable.pack_of(crews[-1], library)
            except Unusable:
                return 0
        ShortMatch(seed, [crew.roster for crew in crews], lambda _: crews[0].book).play()
    except Exception as error:
        error.add_note(f"Seed {seed}, with {tables}")
        raise
    return sum(map(len, pack.rules.values()))


def check(seeds):
    assert sum(map(rules_played, seeds)) > 3 * len(seeds), "too little gets past the import"


def test_nothing_that_is_imported_raises_an_error_in_play():
    check(range(8))


@pytest.mark.soak
@pytest.mark.parametrize("first", range(0, 600, 100))
def test_nothing_in_six_hundred_packs_raises_an_error_in_play(first):
    check(range(first, first + 100))


@pytest.mark.soak
@pytest.mark.parametrize("who", ["it", "side", "foe", "'game'"])
@pytest.mark.parametrize("moment", ["round", "activation", "rolled", "damaged", "played"])
def test_every_op_is_refused_or_runs_where_it_was_not_meant_to(moment, who):
    rules = list(each_op_at(moment, who))
    assert sum(rules_played(n, rules[n : n + 8]) for n in range(0, len(rules), 8)) > 5


@pytest.mark.soak
def test_no_op_can_set_itself_off_for_ever():
    rules = list(each_op_in_a_loop())
    assert sum(rules_played(n, rules[n : n + 3]) for n in range(0, len(rules), 3)) > 50


@pytest.mark.parametrize("term", ["me.attacked", "x"])
def test_a_word_that_turns_out_to_be_none_or_a_number_raises_no_error(term):
    rules = list(each_mechanism_given(term))
    assert sum(rules_played(n, rules[n : n + 6]) for n in range(0, len(rules), 6)) > 10


def test_dice_that_a_side_rolls_set_off_no_rule_that_is_for_models():
    nudge = {"on": "skill_rolled", "to": "all", "when": ["attacking"], "do": [{"stun": 1}]}
    own = pack_files.rules_of(imported(trait={"Odd": {"triggers": [nudge]}}))
    rolls = Rule("Rolls", "crew", {"triggers": [{"on": "led", "do": [{"dice": 1}]}]}, "this test")
    table = Table(version_1_4().overlaid([*own, rolls]))
    table.seat(model("Odd"), rules=["Rolls"], faces=[4])
    assert not table.get("A", "stun")


@pytest.mark.parametrize("number", [0, 99])
def test_the_screens_take_the_least_and_the_most_that_a_card_may_have(number):
    author = Author(number)
    author.number = lambda *_: number
    models = [author.character(f"{'W' * 190} {n}", ["Luck 99"], ["Bleed 99"]) for n in range(2)]
    library = Library([*map(pack_files.bundled, BUNDLED), pack := imported(character=models)])
    player = Player()
    for name in ("Ours", "Theirs"):
        crew = field(judged(Crew(name, tuple(map(Hire, pack.characters))), library).lineup)
        store(player.box.files, playable.pack_of(crew, library))
    player.box.app.table.settings.change({"level": "full", "crews": ["Ours", "Theirs"]})
    wanderer = Wanderer(player.press("next next"), number)
    wanderer.reach_the_board()
    for _ in range(40):
        wanderer.run_an_errand()
    assert player.get("game", "level") == "full"


def test_a_rule_that_takes_away_its_x_raises_no_error_when_that_is_a_number():
    rule = {"summary": "It loses X.", "modifiers": [{"without": "x"}]}
    assert rules_played(0, [("trait", rule)])


@pytest.mark.parametrize("skipping", [{"who": "source"}, {"when": ["me.stun"]}])
def test_a_pick_that_may_be_skipped_cannot_leave_a_side_to_roll(skipping):
    def rule(pick):
        ops = [{"target": "all", **pick}, {"roll": "willpower", "opposed": True}]
        return {"Odd": {"triggers": [{"on": "discarded", "to": "others", "do": ops}]}}

    assert imported(trait=rule({}))
    assert not imported(trait=rule(skipping))


def test_a_weapon_with_no_rules_can_be_splashed():
    splash = {"on": "resolved", "when": ["defending"], "do": [{"mechanism": "splash.one_hit"}]}
    own = pack_files.rules_of(imported(trait={"Odd": {"triggers": [splash]}}))
    table = Table(version_1_4().overlaid(own)).seat(model(), model("Odd"))
    table.attack("A1", "B1", 1, 1, 1, 1, 1, 1, 1)
    assert table.get("B1", "stun")
