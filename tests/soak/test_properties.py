"""What holds of any attack, correction or offer, tried all through games between real crews."""

import itertools
import json
import random
import re
from collections import Counter
from unittest.mock import patch

import pytest

from batrules import ids, steps
from batrules.calls import call_to, id_of
from batrules.draft import Draft
from batrules.formats.records import Header
from batrules.game import Game, apply
from batrules.questions import Choice, Offer, Picks, Roll
from batrules.skirmish import actions, correctable
from batrules.skirmish.combat import aim, interrupted
from batrules.skirmish.engine import lookup, roster, windows
from batrules.skirmish.objectives import piles
from batrules.skirmish.ops import flow, models
from tests.soak.player import Match
from tests.soak.real_crews import real_rosters
from tests.soak.test_real_games import book, todays_rosters


def rosters(seed):
    return real_rosters(seed) if seed % 3 == 1 else todays_rosters(seed)


def copy_of(game):
    twin = Game(Header("twin", "skirmish"))
    twin.state, twin.records = json.loads(json.dumps(game.state)), game.records
    twin.packs = game.packs
    return twin


class Whim:
    """Answers that depend on what is asked, and not on what was asked before it."""

    def __init__(self, seed):
        self._seed, self._asked = seed, Counter()
        self.notes, self.offers = [], Counter()

    def _chance(self, *subject):
        self._asked[subject] += 1
        return random.Random(f"{self._seed} {subject} {self._asked[subject]}")

    def dice(self, roll):
        chance = self._chance(roll.key, roll.title, roll.text, *roll.kinds)
        return [chance.randint(1, roll.sides) for _ in roll.kinds]

    def answer(self, question):
        if isinstance(question, Roll):
            return self.dice(question)
        chance = self._chance(question.key, question.title, question.text)
        if isinstance(question, Offer):
            self.offers.update((question.title, label) for _, label, _ in question.options[1:])
        if isinstance(question, Choice):
            return chance.choice(question.options)[0]
        if isinstance(question, Picks):
            return chance.sample(list(question.models), min(question.most, len(question.models)))
        return question.default

    def take(self, game, record):
        apply(game, record)
        self.notes += record.notes

    def play_on(self, game):
        while question := steps.pending(game):
            self.take(game, steps.answer(game, question, self.answer(question), self.dice))
        return game


def position(game, without=()):
    """What the players could see of it. The order of a card's markers is nothing."""
    return {
        (entity, field): sorted(map(str, value)) if field in ("marks", "used") else value
        for entity, fields in game.state.items()
        for field, value in fields.items()
        if entity != "history" and field not in without
    }


class Property:
    """Tried on copies of the game, so that one game serves for all of them."""

    def __init__(self, game, seed):
        self.game, self.whims = game, random.Random(f"whims {seed}")
        self.tried = 0

    def between_actions(self):
        pass

    def at(self, question):
        pass


class Watched(Match):
    """A game that stops for its properties between actions, and at each question."""

    def __init__(self, seed, kinds):
        super().__init__(seed, rosters(seed), book)
        self.properties = [kind(self.game, seed) for kind in kinds]

    def _act(self):
        for each in self.properties if self.game.packs else ():
            each.between_actions()
        super()._act()

    def _answer(self, question):
        for each in self.properties:
            each.at(question)
        return super()._answer(question)


def tried(kinds, seeds):
    """How often each kind of property was put to the test."""
    counts = Counter()
    for seed in seeds:
        match = Watched(seed, kinds)
        try:
            match.play()
        except Exception as error:
            error.add_note(f"Seed {seed}, after record {match.game.records}")
            raise
        counts.update({type(each): each.tried for each in match.properties})
    return counts


class Reordering(Property):
    """The order of targets changes nothing: each attack on several is entered in every order."""

    def at(self, question):
        if not isinstance(question, aim.Aim):
            return
        # A whim knows a model by its name, which may be on both sides.
        names = Counter(roster.name(self.game, model) for model in roster.everyone(self.game))
        known = [model for model in question.targets if names[roster.name(self.game, model)] == 1]
        for weapon in range(len(question.weapons)) if known[1:] else ():
            targets = self.whims.sample(known, min(3, len(known)))
            orders = list(self._orders(question, weapon, targets))
            seed = self.whims.random()
            endings = [self._ending(question, order, seed) for order in orders if orders[1:]]
            assert all(ending == endings[0] for ending in endings), (question.title, orders)
            self.tried += bool(endings)

    def _orders(self, question, weapon, targets):
        """Those in which each target faces the same dice. The first has what the others leave."""
        shots = [[target, 0, [], [], 1, 0] for target in targets]
        pools = _pools(question, [weapon, 0, shots])
        shots[0][4:] = pools[targets[0]][0]
        for entered in itertools.permutations(shots):
            order = [weapon, 0, list(entered)]
            if _pools(question, order) == pools:
                yield order

    def _ending(self, question, order, seed):
        game, whim = copy_of(self.game), Whim(seed)
        whim.take(game, steps.answer(game, question, order, whim.dice))
        return position(whim.play_on(game), ["last_attack", "falls"]), whim.offers


def _pools(question, order):
    plans = {shot.target: shot.plan for shot in question.shots(order)}
    return {target: (_share(p), p.defense_dice, p.hit_on, p.aimed) for target, p in plans.items()}


def _share(plan):
    """A Strength die that is rolled as an attack die is still split off as a Strength die."""
    return [plan.attack_dice - plan.wearied, plan.strength_dice + plan.wearied]


class Slipping(Property):
    """A wrong entry on a model's card and its correction equal neither."""

    def between_actions(self):
        model = self.whims.choice(roster.everyone(self.game))
        if not roster.in_play(self.game, model) or self.whims.random() > 0.5:
            return
        game, whim = copy_of(self.game), Whim(self.whims.random())
        wrong, right = self.whims.choice([self._number, self._number, self._casualty])(model)
        for entry in (wrong, right):
            if not (action := entry(game)):
                return  # a rule has kept it on the table, so there is nothing to correct
            whim.take(game, steps.begin(game, action, whim.dice))
            whim.play_on(game)
        kept = ["falls", "miscount"]
        assert position(game, kept) == position(self.game, kept), whim.notes
        self.tried += 1

    def _number(self, model):
        numbers = correctable.numbers(self.game, model)
        if self.game.get("game", "active") == model:  # only undo reopens an activation
            numbers = [number for number in numbers if number[0] != "done"]
        number = self.whims.choice(numbers[:3] * 6 + numbers)
        field, _, limit, *_ = number
        was = self.game.get(model, field)
        skill = {"injury": "endurance", "stun": "willpower"}.get(field)
        wrong = self.whims.randint(0, limit)
        if skill:  # less than it had would take back an earlier fall, and not this entry
            wrong = max(was, lookup.printed(self.game, model, skill) + self.whims.randint(-1, 1))
        return [
            lambda game, value=value: correctable.set_numbers(game, model, [(number, value)])
            for value in (wrong, was)
        ]

    def _casualty(self, model):
        def named(game, label):
            return next((a for a in actions.options(game, model) if a.label == label), None)

        return [
            lambda game, label=label: named(game, label)
            for label in ("Casualty", "Back on the table")
        ]


# How the dice lie is no result, nor is the note that a limited rule has been used.
_NO_RESULT = ("used", "faces", "rows", "rerolled", "summary", "shift", "to_reroll")
_OF_CARDS = re.compile("card|draws|hand|deck")  # in what players with printed cards are told to do
_TRIES = 60


class Tempting(Property):
    """No offer is made that cannot change the result, by some fall of the dice or some answer."""

    def at(self, question):
        for number, label, _ in question.options[1:] if isinstance(question, Offer) else ():
            seeds = (self.whims.random() for _ in range(_TRIES))
            matters = any(self._matters(number, seed) for seed in seeds)
            assert matters, (label, question.title, question.text)
            self.tried += 1

    def _matters(self, number, seed):
        """A window's offer is set against its cost alone, and an op's own against declining it."""
        trial = _Trial(self.game, number, Whim(seed))
        told, result = trial.play_out()
        if trial.of_a_window:
            return told or result != trial.paid
        return (told, result) != _Trial(self.game, 0, Whim(seed)).play_out()


class _Trial(Draft):
    """Answers an offer, and runs what that brings about, but nothing that was waiting anyway."""

    def __init__(self, game, number, whim):
        answers = [number]
        super().__init__(copy_of(game), lambda q: answers.pop() if answers else whim.answer(q))
        *waiting, self._asker = self.under_way()
        self.of_a_window = self._asker[0] == id_of(windows.offer)
        self.paid, self._said, self._told = None, 0, []
        for depth in range(len(waiting)):
            self.set("stack", str(depth), call_to(interrupted.dropped))

    def then(self, step, *arguments):
        """The window queues its use's script, and then itself again."""
        if step is windows.offer and list(arguments[:2]) == self._asker[1:3] and not self.paid:
            self.paid, self._said = self._result(), len(self.record.notes)
            return
        if step is windows.offer and arguments[1] == "placed":
            self._told.append("a Suspect")  # one that takes another's place changes no count
        super().then(step, *arguments)

    def _result(self):
        found = position(self, _NO_RESULT)
        passed = {key: value > 0 for key, value in found.items() if self._is_a_test(*key)}
        return {key: value for key, value in (found | passed).items() if key[0] not in _STEPS}

    def _is_a_test(self, entity, field):
        return field == "result" and self.get(entity, "against")

    def play_out(self):
        """What the players are told to do at the table, and the position."""
        told = self._told
        with patch.dict(ids.OPS, _telling(told)):
            self.run()
        at_the_table = not all(piles.dealt(self, side) for side in "AB")
        said = self.record.notes[self._said :]
        told += [note for note in said if at_the_table and _OF_CARDS.search(note)]
        return told, self._result()


_STEPS = ("stack", "given")


def _telling(told):
    """An op that only the table can carry out has a result there."""

    def telling(op):
        return lambda *arguments: (told.append(op), op(*arguments))

    return {
        id: telling(op) for id, op in ids.OPS.items() if op in (flow.say, flow.move, models.push)
    }


LEAST_TRIES_A_GAME = {Reordering: 5, Slipping: 25, Tempting: 5}


@pytest.mark.parametrize(
    "seeds",
    [
        range(4),
        *(pytest.param(range(n, n + 50), marks=pytest.mark.soak) for n in range(4, 204, 50)),
    ],
    ids=str,
)
def test_order_and_corrected_slips_change_nothing_and_every_offer_can(seeds):
    counts = tried(LEAST_TRIES_A_GAME, seeds)
    for kind, least in LEAST_TRIES_A_GAME.items():
        assert counts[kind] >= least * len(seeds), kind.__name__
