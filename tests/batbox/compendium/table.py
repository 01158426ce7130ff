"""A table for telling a rule's story: two small crews, chosen dice, and plain words for each move.

Every record goes through its stored form, and after each one the game is rebuilt from the
journal alone. So every story is also a power cut at every step.
"""

import functools

from batbox.compendium.book import version_1_4
from batbox.crews.edition import rulebook_of
from batbox.crews.packing.crew_pack import compile_pack, open_pack
from batbox.crews.packing.profiles import Profile, Roster, Weapon
from batrules import steps
from batrules.formats.records import Header, Record
from batrules.game import Game, apply
from batrules.questions import Choice, Offer, Picks, Roll
from batrules.skirmish import actions
from batrules.skirmish.activation import acting, movement
from batrules.skirmish.combat import aim
from batrules.skirmish.engine import effort_limit, roster, skills
from batrules.skirmish.engine.scene import Scene
from batrules.steps import Action

TOLD = set()  # (edition, short name) of every rule that has a story


def model(*traits, rank="Henchman", alias="Model", weapons=(), **numbers):
    """Unless told otherwise: Willpower 6, Endurance 6, Movement 10, Attacks 3, Strength 4+,
    Defense 3, Special 3, Reputation 20."""
    usual = {"willpower": 6, "endurance": 6, "movement": 10, "attack": 3, "strength": 4}
    numbers = usual | {"defense": 3, "reputation": 20} | numbers
    return Profile(alias, traits=traits, ranks=(rank,), weapons=tuple(weapons), **numbers)


def blade(*rules, injury=1, stun=0, name="Blade"):
    return Weapon(name, injury, stun, rules=rules)


def gun(*rules, injury=1, stun=0, rof=3, ammo=2, name="Gun"):
    return Weapon(name, injury, stun, rof, ammo, rules)


def story(*names, kind=None, book=version_1_4):
    """Make a test of `tell(table)` that must also fail when any of these rules is emptied."""

    def decorate(tell):
        rules = [book().read(name, (kind,) if kind else _ALL)[0] for name in names]
        TOLD.update((book.__name__, rule.short) for rule in rules)

        def test():
            tell(Table(book()))
            for rule in rules:
                try:
                    tell(Table(book().without_declaration(rule)))
                except AssertionError:
                    continue
                raise AssertionError(f"the story still holds with {rule.name} emptied")

        functools.update_wrapper(test, tell, assigned=("__module__", "__name__", "__doc__"))
        del test.__wrapped__  # pytest would take `table` for a fixture
        return test

    return decorate


_ALL = ("trait", "weapon", "effect", "core", "crew")


class Table:
    """Models are "A1", "A2", ... and "B1", ...; A1 and B1 are the Bosses."""

    def __init__(self, book):
        self.book = book
        self.rulebook = rulebook_of(getattr(book, "name", ""))  # a story may change it, then `seat`
        self.notes = []  # since the last move
        self.reminders = []
        self.journal = []
        self._faces = []
        self._meant = None  # the action to take once the start of an activation has been dealt with

    # Getting to a moment.

    def seat(
        self, a, b=None, *, stop=None, faces=(), counting=False, rain=False, decks=False, **rosters
    ):
        """Start a game and play to A's first activation, or to the question keyed `stop`.

        `rules` names the crew rules that side A bears, and `card` an Event or an Encounter.
        """
        own = {"A": rosters.pop("rules", ()), "B": ()}
        card = rosters.pop("card", "")
        kind = card and self.book.by_short(card).declared["scenario"]
        self._packs = {}
        for side, crew in (("A", a), ("B", b or model())):
            if not isinstance(crew, Roster):
                models = tuple(crew) if isinstance(crew, list) else (crew,)
                crew = Roster(side, models, rules=tuple(own[side]), **rosters)
            self._packs[side] = compile_pack(crew, self.book)
        self.journal = []
        self._reopen()
        ways = ["pick" * (kind == each) for each in ("Encounter", "Event")]
        options = int(counting), int(rain), int(decks), *ways, self.rulebook
        self.begin(Action("Start", "upkeep.crews", 0, 0, *options), *faces)
        if card:
            faces, self._faces = self._faces, []
            self.go_on("scenario").take(card)
            self._faces = faces
        return self.go_on(stop)

    def go_on(self, stop=None, *faces):
        """Give default answers until nothing is pending, or the question keyed `stop` is.

        An Offer's key is its moment. A takes the lead, and the first models get Audacity.
        """
        self._faces += faces
        while (question := self.question) and question.key != stop:
            value = question.default
            if question.key == "roll_off":
                value = [6 if side == "A" else 1 for side in question.kinds]
            elif question.key == "initiative":
                value = "A"
            elif question.key == "audacity":
                value = list(question.models[: question.most])
            elif question.key == "drawn" and question.kinds[0] in "AB":  # in a roll-off
                value = [6 if question.side == "A" else 1]
            elif isinstance(question, Roll):
                value = self._dice(question)
            self._commit(steps.answer(self.game, question, value, self._dice))
        assert stop is None or question, f"no question {stop!r} came"
        assert stop or not self._faces, f"dice left over: {self._faces}"
        return self

    def next_round(self, *faces, stop=None):
        """End the round where it stands, and play on like `seat`. `faces` are for its rolls."""
        self.begin(actions.end_phase(self.game), *faces, overrule=True)
        return self.go_on(stop)

    # Moves. Each takes the faces of the dice that it will roll, in order.

    def begin(self, action, *faces, overrule=False):
        self.notes, self.reminders, self._faces = [], [], list(faces)
        return self._commit(steps.begin(self.game, action, self._dice, overrule))

    def use(self, who, label, *faces):
        """Take an action from the model's menu. Whose turn it is does not matter."""
        if self._must_begin(who, label):
            self.begin(self._option(who, "Activate"), *faces, overrule=True)
            self._meant = who, label
            return self._spent(self._go_ahead())
        assert not self.refusal(who, label), self.refusal(who, label)
        return self._spent(self.begin(self._option(who, label), *faces, overrule=True))

    def attack(self, who, target, *faces, weapon=0, effort=0, **shot):
        """Faces: attack dice, Strength, defence, then rerolls. See `aim` for the rest."""
        self.use(who, "Attack")
        self.go_on("aim")
        return self.aim(target, *faces, weapon=weapon, effort=effort, **shot)

    def aim(self, target, *faces, weapon=0, effort=0, defense_effort=0, facts=None, also=()):
        """Answer the attack screen. `also` lists more targets: (model, dice, Strength dice)."""
        assert getattr(self.question, "key", None) == "aim"
        shots = [[target, defense_effort, [list(f) for f in (facts or {}).items()], [], 0, 0]]
        shots += [[other, 0, [], [], dice, strength] for other, dice, strength in also]
        return self.answer([weapon, effort, shots], *faces)

    def move(self, who, *faces, difficult=0, jump=0, climb=0, fell=0):
        self.use(who, "Move")
        self.go_on("move")
        return self.answer([difficult, jump, climb, fell], *faces)

    def finish(self, who, *faces):
        """End the model's activation, starting it first if need be."""
        return self._spent(self.begin(actions.activate(self.game, who), *faces, overrule=True))

    def start(self, who, *faces):
        """Start the model's activation, and do nothing yet."""
        return self._spent(self.begin(self._option(who, "Activate"), *faces, overrule=True))

    def answer(self, value, *faces):
        question = self.question
        assert question, "nothing is pending"
        assert question.accepts(value), f"{question.title} does not take {value!r}"
        self._faces = list(faces)
        return self._spent(self._commit(steps.answer(self.game, question, value, self._dice)))

    def take(self, label, *faces):
        """Pick the option of an Offer or a Choice that has this label, or this model as value."""
        assert isinstance(self.question, Choice), f"no choice is pending, for {label!r}"
        found = [value for value, text, _ in self.question.options if label in (text, value)]
        assert found, f"{label!r} is not among {self.question.options}"
        return self.answer(found[0], *faces)

    def pick(self, *models, faces=()):
        assert isinstance(self.question, Picks)
        return self.answer(list(models), *faces)

    def decline(self, *faces):
        assert isinstance(self.question, Offer)
        return self.answer(0, *faces)

    def set(self, who, *faces, **fields):
        """Put markers on a card by hand: injury=2, stun=6, attack_markers=1."""
        values = [list(pair) for pair in fields.items()]
        step = "damage.correct" if who[1:] else "score.correct"
        return self._spent(self.begin(Action("Set", step, who, values), *faces))

    def give(self, who, effect, *faces):
        rule, value = self.book.read(effect, ("effect",))
        action = Action("Give", "effects.correct", who, rule.short, value, 1)
        return self._spent(self.begin(action, *faces))

    # Looking.

    @property
    def question(self):
        return steps.pending(self.game)

    @property
    def offers(self):
        """The labels of the reactions on offer now."""
        question = self.question
        return [o[1] for o in question.options[1:]] if isinstance(question, Offer) else []

    def get(self, entity, field):
        return self.game.get(entity, field)

    def damage(self, who):
        return self.get(who, "injury"), self.get(who, "stun")

    def marks(self, who):
        """The effects, marks (ending in *) and gained traits on a model, with their values."""
        return {mark[0]: mark[1] for mark in self.game.items(who, "marks")}

    def skill(self, who, name):
        return skills.current(Scene(self.game), who, name)

    def efforts(self, who):
        return effort_limit.available(self.game, who)

    def movement(self, who):
        """The move calculator: `.distance([difficult, jump, climb, 0])`, `.base`, `.tips`."""
        return movement.Move(self.game, who)

    def weapons(self, who):
        return [weapon[0] for weapon in aim.weapons(self.game, who)]

    def shot(self, who, target, weapon=0, effort=0, defense_effort=0, facts=None):
        """The attack screen for an attack not made: `.plan`, `.refusal`, `.tips`, the limits."""
        order = [[target, defense_effort, list((facts or {}).items()), [], 0, 0]]
        return aim.shots(self.game, who, aim.weapons(self.game, who)[weapon], effort, order)[0]

    def plan(self, who, target, **how):
        return self.shot(who, target, **how).plan

    def labels(self, who):
        """Its menu. If it has to be activated before it shows actions, those that it has now."""
        menu = self._menu(who)
        hidden = acting.options(self.game, who) if self._must_begin(who, "") else []
        return [action.label for action in hidden] + menu

    def refusal(self, who, label):
        """Why the model could not take this action on its own turn, or ""."""
        own = [a for a in acting.options(self.game, who) if a.label == label]
        assert own or label in self.labels(who), f"{who} has no {label!r}: {self.labels(who)}"
        return (roster.why_idle(self.game, who) or own[0].refusal) if own else ""

    # Plumbing.

    def _menu(self, who):
        return [action.label for action in actions.options(self.game, who)]

    def _must_begin(self, who, label):
        labels = self._menu(who)
        return label not in labels and "Attack" not in labels and "Activate" in labels

    def _go_ahead(self):
        """As a player would, unless the start of the activation has ruled the action out."""
        if self._meant and not self.question:
            (who, label), self._meant = self._meant, None
            if not self.refusal(who, label):
                self._commit(steps.begin(self.game, self._option(who, label), self._dice, True))
        return self

    def _option(self, who, label):
        return next(action for action in actions.options(self.game, who) if action.label == label)

    def _dice(self, roll):
        if roll.key == "roll_off" and len(roll.kinds) == 1:  # the other side has drawn a card
            return [6 if roll.kinds[0] == "A" else 1]
        count = len(roll.kinds)
        assert len(self._faces) >= count, f"{roll.title} rolls {roll.kinds}; given {self._faces}"
        faces, self._faces = self._faces[:count], self._faces[count:]
        return faces

    def _spent(self, _):
        assert not self._faces, f"dice left over: {self._faces}"
        return self

    def _commit(self, record):
        self.notes += record.notes
        self.reminders += [reminder[0].rstrip("*") for reminder in record.reminders]
        self.journal.append(record.encode())
        self._reopen()
        return self._go_ahead()

    def _reopen(self):
        self.game = Game(Header("story", "skirmish"))
        self.game.packs = {side: open_pack(data) for side, data in self._packs.items()}
        for line in self.journal:
            apply(self.game, Record.decode(line))
