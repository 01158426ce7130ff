"""Over random presses, undo, power cuts and phone moves, a card is shown only to its holder.

The table, with its question and the cards and texts that it opens, shows a secret to no one.
"""

import html
import itertools
import random
import re
from collections import Counter

import pytest

from batbox.archive.journal import Journal, taken_back
from batbox.web.server.guard import Role
from batrules import steps
from batrules.game import opponent
from batrules.skirmish.engine import skills
from batrules.skirmish.engine.scene import Scene
from tests.batbox.web.reading import links, opened, panel, words
from tests.batbox.web.table_rig import Visitor, at_the_table
from tests.soak.at_the_box import DECKS, NAMES, Wanderer, asked, real_box

_NAME = re.compile(r"Q[ab]\d\dz")
_FACE_UP = ("waiting", "scored", "spent", "resolved", "aside", "iced")
_REVEALS = re.compile(r"took|takes|discards|Top card|Revealed|shows|cancelled")  # by a rule
_FOR_ANYONE = re.compile(r"^(Menu|Log|All done)| to act| acts")  # the titles of some screens
_LAID_DOWN = ("stake", "card_word")  # questions about a card that a player has shown
_ABOUT_CARDS = re.compile(  # the keys of such questions
    "mulligan|swap|discard|retrieve|search|draw|number|terms|cost|shed|type|burn|limited|opening"
    "|steal|peek|stake|card_word|card|deck|trap|uncover"
)
_ONLY_WHO = re.compile(
    r"The box is asking (Ours|Theirs|both sides) something that this page does not show\."
    r"( Answer in your hand)?"
)


def secrets(player):
    """Each card in a hand that no step that still counts has shown, with whose it is."""
    records, shown = player.records(), set()
    void = taken_back(Journal(player.game.header, records=records))
    for record in itertools.takewhile(_is_before_the_deal, records):
        shown.update(_NAME.findall(record.label))  # which says nothing of a hand dealt later
    for record in records:
        if record.number not in void and not record.reverts:
            shown.update(_NAME.findall(" ".join(filter(_REVEALS.search, record.notes))))
            for side, field, _, new in record.changes:
                for card in new or () if field in _FACE_UP else ():
                    number = card[0] if isinstance(card, list) else card
                    shown.update(DECKS[side][number - 1 : number])
    held = {DECKS[side][n - 1]: side for side in "AB" for n in player.game.items(side, "hand")}
    return {name: side for name, side in held.items() if name not in shown}


def _is_before_the_deal(record):
    return all(field != "hand" for _, field, _, _ in record.changes)


class Evening:
    """Knows who has the box only from what its screen has asked."""

    def __init__(self, bench, guard, player, seed):
        self.bench, self.player, self.seen = bench, player, Counter()
        self.wanderer = Wanderer(player, seed, self.press)
        self.phones = {role.side: Visitor(guard, role) for role in (Role.A, Role.B, Role.SPECTATOR)}
        self.browsing = random.Random(seed)
        self.holder, self._secrets, self._known_at, self._read_at = "", {}, 0, 0

    def press(self, key):
        wanted = self._wanted()
        self.player.press(key)
        if wanted and key == "next":
            self.holder = wanted
        self._check_the_screen()

    def go_on(self):
        chance = self.wanderer.chance
        kind = chance.choices(("errand", "phone", "power cut"), (20, 8, 1))[0]
        if kind == "phone":
            self._tap(chance.choice("AB"))
        with self.bench as player:
            if kind == "errand":
                self.wanderer.run_an_errand()
            elif kind == "power cut":
                player.box.power_cycle()
                self.holder = ""
            player.box.settle()
            self._check_the_screen()
        self.seen[kind] += 1
        if self._read_at != self.player.game.records:
            self._read_at = self.player.game.records
            for side, path in (("A", "/hand"), ("B", "/hand")):
                page = self.phones[side].current(path, self.bench)
                with self.bench:
                    self._check(page, [side], path)
            self._read_the_table(self.phones[self.browsing.choice(("", "A", "B"))])

    def check_the_reports(self):
        for path in ("/report", "/games/last/report.csv"):
            status, page = self.phones[""].fetch(path)
            assert status == 200
            with self.bench:
                self._check(page, [], path)

    def _read_the_table(self, phone):
        """Then one model's card and one text, as a visitor would open them."""
        game, table = self.player.game, phone.current("/", self.bench)
        models = [address for address in links(table).values() if address.startswith("/model/")]
        pages = [table]
        if models:
            address = self.browsing.choice(models)
            pages.append(phone.fetch(address)[1])
            pages.append(opened(phone, table + pages[1], self._any_link(table + pages[1])))
            assert "no such" not in pages[2]
        with self.bench:
            for page in pages:
                self._check(page, [], "the table", laid_down=())
            self._check_the_question(words(panel(table, "asked")))
            if models:
                self._check_the_card(pages[1], re.search(r"[AB]\d+", address)[0], Scene(game))

    def _any_link(self, page):
        texts = [said for said, address in links(page).items() if address.startswith("/text/")]
        return self.browsing.choice(texts or list(links(page)))

    def _check_the_question(self, shown):
        """Nothing but questions about cards and hidden Audacity may be kept from the page."""
        question = steps.pending(self.player.game)
        assert bool(shown) == bool(question)
        if is_hidden := _ONLY_WHO.fullmatch(shown):
            assert question.secret or _ABOUT_CARDS.fullmatch(question.key), question.title
        assert is_hidden or not (question and question.secret), shown
        self.seen["hidden question" if is_hidden else "open question"] += bool(question)

    def _check_the_card(self, card, model, scene):
        """It lacks the secrets, and nothing that the box works the numbers out from."""
        assert ("tag audacity" in card) == bool(self.player.get(model, "audacity"))
        for skill in ("willpower", "endurance", "movement", "attacks", "strength", "defense"):
            now = skills.current(scene, model, skill)
            assert not now or f"{skill.title()} {now}" in words(card)

    def _tap(self, side):
        """An answer if there is one, and else a play more often than the rest."""
        page, chance = self.phones[side].current("/hand", self.bench), self.wanderer.chance
        keys = [html.unescape(key) for key in re.findall(r'name="move" value="([^"]*)"', page)]
        if keys:
            odds = [8 if key.startswith("objectives.") else 1 for key in keys]
            moment = re.search('"moment" value="([^"]*)"', page)[1]
            form = {"moment": moment, "move": chance.choices(keys, odds)[0]}
            status, reply = self.phones[side].fetch("/hand", form, Accept="application/json")
            assert status == 204, (form, reply)

    def _wanted(self):
        """The side that the screen asks for the box to be handed to."""
        covered = self.player.title.startswith("Hand it over")
        return next((s for s in "AB" if covered and f"Only {NAMES[s]} " in self.player.text), "")

    def _check_the_screen(self):
        player = self.player
        if self._wanted() or _FOR_ANYONE.search(player.title):
            self.holder = ""  # anyone may pick the box up now
        if _NAME.search(player.text):
            stealing = self.holder and asked(player) == "steal"
            self._check(player.text, [self.holder, stealing and opponent(self.holder)], "the box")

    def _check(self, text, allowed, where, laid_down=_LAID_DOWN):
        player = self.player
        if self._known_at != player.game.records:
            self._known_at, self._secrets = player.game.records, secrets(player)
        named = {name: self._secrets[name] for name in _NAME.findall(text) if name in self._secrets}
        leaked = [name for name, side in named.items() if side not in allowed]
        if leaked and not player.get("game", "over") and asked(player) not in laid_down:
            last = [(record.label, record.notes) for record in player.records()[-6:]]
            raise AssertionError(f"{where} shows {leaked} to {allowed}: {player.lines} {last}")
        self.seen["shown to its holder"] += bool(named)


@pytest.mark.parametrize(
    ("seed", "moves"),
    [(0, 90), (1, 90), *(pytest.param(n, 400, marks=pytest.mark.soak) for n in range(2, 42))],
)
def test_no_screen_page_or_log_shows_a_card_to_anyone_else(seed, moves, tmp_path, monkeypatch):
    monkeypatch.setenv("BATBOX_HOME", str(tmp_path))
    player = real_box(seed)
    with at_the_table(player) as (bench, guard):
        evening = Evening(bench, guard, player, seed)
        for _ in range(moves):
            evening.go_on()
        evening.check_the_reports()
    assert evening.seen["shown to its holder"] > moves // 2
    assert evening.seen["hidden question"]
    assert evening.seen["open question"]
