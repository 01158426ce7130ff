"""Learning the cards' terms from each game in play, and answering for the players once known."""

from collections.abc import Mapping
from contextlib import suppress

from batbox.archive import card_answers
from batbox.archive.journal import new_values
from batbox.cards import term_sources, terms
from batbox.cards.term_sources import Answers
from batbox.cards.terms import Said
from batbox.crews.packing import known_terms
from batbox.errors import BatboxError
from batbox.home import folder, home
from batbox.web.club.judge import judge
from batbox.web.live.follower import Follower
from batbox.web.live.moves import Request, answering, offer
from batbox.web.live.position import Position
from batbox.web.live.tables import Table, Tables
from batrules.game import SIDES
from batrules.questions import Choice
from batrules.skirmish import actions
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Side, Told
from batrules.skirmish.objectives import card_list, out_of_hand
from batrules.skirmish.objectives.card_list import ASIDE, EXCEPTION, Terms
from batrules.skirmish.objectives.resources import NOT_PLAYED


class Keeper:
    """Saves what the players say. While the file cannot be read or written, that waits here."""

    def __init__(self) -> None:
        self._waiting: dict[str, Answers] = {}  # by game
        self._mentions: dict[str, int] = {}  # by game: how far its answers have been read
        self._watched: dict[Follower, Position | None] = {}  # None while its box is away

    async def attend(self, tables: Tables) -> None:
        """Follow every table, since a box asks for whatever was not known at its last load."""
        tried: dict[str, Position] = {}
        while True:
            news = tables.news.next
            for table in tables.all():
                self.learn(table.follower)
                position = table.follower.position
                if position and not table.follower.trouble and position is not tried.get(table.key):
                    tried[table.key] = position
                    await _answer_on_the_box(table, position)
            await news.wait()

    def learn(self, follower: Follower) -> None:
        position, before = follower.position, self._watched.get(follower)
        self._watched[follower] = None if follower.trouble else position
        if not position or position is before:
            return
        mentions = position.raw.count(card_answers.MENTION)
        if mentions != self._mentions.get(position.id, 0):
            self._mentions[position.id] = mentions
            watched = before.records if before and before.id == position.id else None
            answers = card_answers.in_journal(position.id, position.raw, position.records, watched)
            self._waiting[position.id] = answers
            self.catch_up()

    def catch_up(self) -> str:
        """Save what is waiting. Returns what stands in the way, for the players to read."""
        try:
            terms.read(home())
            if self._waiting:
                term_sources.hear(folder(), list(self._waiting.values()))
                self._waiting = {}
        except BatboxError as error:
            return f"{error.problem} {error.fix} New answers are saved once that is done."
        return ""


def remembered() -> Mapping[str, Said]:
    """What has been said of each card, by its name."""
    with suppress(BatboxError):  # the players are asked again, and a page says why
        known = terms.read(home())
        return known and known_terms.usable(known, judge().library)
    return {}


def recall(question: Choice[object]) -> object:
    """The answer given before, or None."""
    said = remembered().get(question.title, Said())
    answers: dict[str, object] = {word.lower(): int(has) for word, has in said.keywords.items()}
    answers |= {"cost": said.cost, "type": said.type}
    if said.terms:
        vp, when = said.terms
        # With only a timing to choose, the VP is printed, and the app may have changed it since.
        match [value for value, _, _ in question.options]:
            case [[int(printed), _], _]:
                vp = printed
        answers["terms"] = Terms(vp, when)
    if said.keywords.get(EXCEPTION):
        answers["cost"] = NOT_PLAYED if question.accepts(NOT_PLAYED) else said.cost
    value = answers.get(question.key)
    return value if question.accepts(value) else None


def follow_up(position: Position, side: str) -> Request | None:
    """The request that tells the box what was said in an earlier game, if it needs that now."""
    if question := position.question(side):
        known = recall(question)
        return None if known is None else answering(question, known)
    game = position.game(side)
    for card in game.items(side, Side.resolved)[-1:] if side and game.packs else ():
        name = card_list.listed(game, side)[card][Objective.name]
        told = [each[Told.part] for each in game.items(side, Side.told) if each[Told.card] == card]
        if ASIDE not in told and remembered().get(name, Said()).keywords.get(ASIDE):
            action = actions.by(game, side, f"Set aside {name}", out_of_hand.set_aside, card)
            return offer(action).request
    return None


async def _answer_on_the_box(table: Table, position: Position) -> None:
    if not (position.has_sides and position.pack_ids and remembered()):
        return
    last = position.journal().records[-1]
    if last.reverts:  # whoever undoes an answer wants to give another
        return
    changed = new_values(last)
    sides = [side for side in SIDES if position.question(side) or (side, Side.resolved) in changed]
    if request := next(filter(None, (follow_up(position, side) for side in sides)), None):
        async with table.follower.moving:
            with suppress(BatboxError):  # the players have been quicker, or the box asks them
                if table.follower.position is position:
                    await table.cable.use(
                        lambda box: box.play(position.id, position.records, **request)
                    )
