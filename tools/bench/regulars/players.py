"""What the two players choose to do: the workload, with the variety of a real game."""

import random
import re
from collections import Counter

from batbox.sim.box import SimulatedBox
from batdevice.ui import text
from tools.bench.regulars.hand import Hand, Stop, nearest

# How many of each there have been by the end of each round. The last has fewer models to act.
PACE = {
    "attacks": (8, 18, 28, 30),
    "specials": (6, 12, 16, 16),
    "objectives": (3, 6, 10, 12),
    "resources": (2, 4, 7, 8),
}
_MENU = "pick BACK close"  # the hints of a model's menu, which opens by itself once it is activated
_BOARD = re.compile("actions NEXT done|NEXT Recount|NEXT pass|NEXT new game")
_BEFORE_THE_BOARD = "Turn or NEXT"  # the hints of a page that passes only a turn on to the board
_ROLL_ATTACKS = re.compile("ROLL (attack|atk)")
_MAY_STRAIN = re.compile("(A, B|A|B): one more Effort")
_TERMS = re.compile("[123] VP|Costs [12]|Met|Not met")
_MOST_IN_AN_AREA = 3
_SPECIAL = "Special action"
_BARRED = re.compile("One |Not enough")
_NO_CARD = re.compile("^A card|no card$")
_NO_EFFORT = re.compile("Effort [AB]0 [AB]0")
_DOWN = (text.KO, text.CASUALTY, text.AWAY)
_IDLE = (*_DOWN, text.DONE, text.SPENT, text.POINTER)


class Players:
    def __init__(self, box: SimulatedBox, seed: int) -> None:
        self._hand = Hand(box)
        self._chance = random.Random(seed)
        self._done: Counter[str] = Counter()
        self._round = 1
        self._down: set[tuple[str, str]] = set()  # side and name
        self._side = "a"
        self._resources = 0  # points, as the cards screen last showed them
        self._acting = False  # whether a model has yet to end its activation
        self._chosen = ""  # the model turned to before that

    def set_up(self) -> list[str]:
        """From the home screen, with both crews loaded, or from a verdict, to the board."""
        self._hand.press("next", "next")
        self._answer()
        return self._hand.pressed

    def play(self) -> list[str]:
        """From the home screen to the verdict."""
        hand = self._hand
        hand.press("next", "next")
        self._answer(choosing=True)
        while "new game" not in hand.hints:
            if "NEXT Recount" in hand.hints:
                hand.press("next")
                self._round += 1
            else:
                self._activate()
            self._answer(choosing=True)
        return hand.pressed

    def _behind(self, what: str) -> bool:
        return self._done[what] < PACE[what][self._round - 1]

    def _activate(self) -> None:
        """The next model's action ends the last activation, so NEXT is kept for when none does."""
        hand = self._hand
        if self._acting and text.DOWN in hand.title:  # the knob would scroll a long result
            self._end_activation()
            return
        on_a_page = _BEFORE_THE_BOARD in hand.hints
        cell = self._next_model()
        if on_a_page and not (cell and cell.clicks):  # looking closed it, and that must be paid for
            hand.pressed.append("next")
        if not cell:
            self._end_activation()
            return
        hand.turn_to(cell)
        if "NEXT pass" in hand.hints:
            hand.press("next")
            return
        acted = self._act(audacity=cell.lit[0] == text.AUDACITY)
        if self._acting and not acted:
            self._end_activation()
            self._chosen = cell.lit
            return
        self._acting = acted
        for kind in ("resources", "objectives"):
            if self._behind(kind) and self._chance.random() < 0.5:
                self._play_card(kind)
        if not acted:
            self._end_activation()

    def _end_activation(self) -> None:
        self._acting = False
        self._hand.press("next")
        if "BACK no" in self._hand.hints:  # a rule says that another model must go first
            self._hand.press("back")

    def _next_model(self) -> Stop | None:
        hand = self._hand
        cells = hand.stops_on_the_board()
        self._down = {(_side_of(cell), cell.lit[1:]) for cell in cells if cell.lit[0] in _DOWN}
        ready = [cell for cell in cells if cell.lit[0] not in _IDLE]
        side = "a" if hand.rows[0].startswith(text.INVERT) else "b"
        if self._acting:
            side = next((_side_of(cell) for cell in ready if _side_of(cell) != side), side)
        ready = [cell for cell in ready if _side_of(cell) == side]
        chosen = [cell for cell in ready if "goes next" in cell.last_row]
        chosen = chosen or [cell for cell in ready if cell.lit == self._chosen]
        self._side, self._chosen = side, ""
        return self._chance.choice(chosen or ready) if ready else None

    def _act(self, audacity: bool) -> bool:
        hand = self._hand
        menu, begun = hand.stops_within(), False
        if menu[0].lit == "Activate" and (self._behind("specials") or self._behind("attacks")):
            hand.press(*["roll"] if self._roll_attacks() else ["ok", "ok"])
            self._answer()
            if _MENU not in hand.hints and "NEXT done" not in hand.hints:
                return True
            menu, begun = hand.stops() if _MENU in hand.hints else hand.stops_within(), True
        menu = [stop for stop in menu if not stop.lit.startswith("(")]
        specials = [stop for stop in menu if _SPECIAL in stop.below and self._behind("specials")]
        if specials:
            self._open_menu()
            hand.pick(self._chance.choice(specials))
            self._done["specials"] += 1
            self._answer()
        may_attack = any(stop.lit == "Attack" for stop in menu) and (audacity or not specials)
        attacks = may_attack and self._behind("attacks")
        if attacks and self._roll_attacks():
            hand.press("roll")
            self._answer()
        elif attacks:
            self._open_menu()
            if attack := hand.stops(lambda stop: stop.lit == "Attack"):
                hand.pick(attack[0])
            else:
                hand.press("back")
            self._answer()
        if _MENU in hand.hints:
            hand.press("back")
        return bool(begun or specials or attacks)

    def _roll_attacks(self) -> bool:
        """Whether they mean to attack, and the screen offers that."""
        return self._behind("attacks") and bool(_ROLL_ATTACKS.search(self._hand.rows[-1]))

    def _open_menu(self) -> None:
        if _MENU not in self._hand.hints:
            self._hand.press("ok")

    def _play_card(self, kind: str) -> None:
        hand = self._hand
        hand.press(*[self._side] * (2 if kind == "resources" else 1))
        cards = hand.stops(
            lambda stop: not _BARRED.match(stop.below) and not _NO_CARD.search(stop.lit)
        )
        self._resources = int(re.findall(r"(\d+) RP", hand.title)[0])
        if cards and (self._resources or kind == "objectives"):
            hand.pick(self._chance.choice(cards))
            self._done[kind] += 1
        else:
            hand.press("back")
        self._answer()

    def _answer(self, choosing: bool = False) -> None:
        """Whatever the box asks, until the board's controls work, or its knob if `choosing`."""
        hand, chance = self._hand, self._chance
        while not (_BOARD.search(hand.hints) or _MENU in hand.hints):
            if choosing and _BEFORE_THE_BOARD in hand.hints:
                return
            if "why?" in hand.hints:
                self._attack()
            elif "use it" in hand.hints and chance.random() < 0.5:
                hand.pick(chance.choice(hand.stops(lambda stop: "Read the rule" not in stop.lit)))
            elif "or NEXT: pick" in hand.hints:
                options = hand.stops(lambda stop: self._resources > 1 or stop.lit != "Costs 2")
                hand.pick(chance.choice([o for o in options if _TERMS.match(o.lit)] or options))
            elif "pick NEXT done" in hand.hints:
                self._pick_models()
            else:
                hand.press("roll" if re.search("ROLL (roll|lead)", hand.hints) else "next")

    def _pick_models(self) -> None:
        """All the Audacity is placed, and one of last round's markers moves after round 1."""
        hand, chance = self._hand, self._chance
        cells = hand.stops()
        most = int(re.findall(r"\d+ of (\d+)", hand.rows[-1])[0])
        keeps = "Audacity" in hand.lines[0] and self._round == 1
        if "Audacity" not in hand.lines[0]:
            most = chance.randint(1, min(most, _MOST_IN_AN_AREA))
        had = [cell.lit[1:] for cell in cells if cell.lit[0] == text.TICKED]
        others = [cell.lit[1:] for cell in cells if cell.lit[0] == text.BOX]
        dropped = chance.sample(had, 1) if others and len(had) == most and not keeps else []
        added = chance.sample(others, min(len(others), max(0, most - len(had)) + len(dropped)))
        for name in dropped + sorted(added, key=others.index):
            hand.pick(next(cell for cell in hand.stops() if cell.lit[1:] == name))
        hand.press("next")

    def _attack(self) -> None:
        hand, chance = self._hand, self._chance
        foe = "b" if self._side == "a" else "a"
        targets = nearest(hand.stops(lambda stop: stop.before == "Target"))
        standing = [
            stop
            for stop in targets
            if (foe, stop.lit) not in self._down and "Refused" not in stop.below
        ]
        hand.turn_to(chance.choice(standing or targets or [hand.here()]))
        if self._set_up_the_blow().before.startswith("Melee"):
            self._done["melees"] += 1
            if 2 * self._done["efforts"] <= self._done["melees"]:  # some cannot, so keep ahead
                self._make_efforts()
        hand.press("roll")
        if "BACK no" in hand.hints:
            hand.press("ok")
        self._done["attacks"] += 1

    def _make_efforts(self) -> None:
        """One or two by either side, or one by each."""
        hand = self._hand
        if offer := _MAY_STRAIN.search(hand.text):
            able = offer[1].lower().split(", ")
            hand.press(*self._chance.choices(able, k=self._chance.randint(1, 2)))
            if _NO_EFFORT.search(hand.text):  # past its limit, and so back to none
                hand.press(hand.pressed[-1])
            self._done["efforts"] += 1

    def _set_up_the_blow(self) -> Stop:
        """Gives the weapon. Half the attacks take any, and a third have a fact such as Cover."""
        hand, chance = self._hand, self._chance
        weapons = hand.stops_below()
        usable = [stop for stop in weapons if "Refused" not in stop.below] or weapons
        weapon = usable[0] if chance.random() < 0.5 else chance.choice(usable)
        pushes = 1
        if weapon.clicks:
            hand.press("ok")
            hand.turn_to(weapon)
            pushes = 0
        facts = hand.rows_below(until="Also") - pushes
        if facts > 0 and chance.random() < 1 / 3:
            hand.press(*["ok"] * (pushes + chance.randint(1, facts)), "right")
        return weapon


def _side_of(cell: Stop) -> str:
    return "b" if cell.before else "a"
