"""A simulated box on a cable, the web app beside it, and visitors with no browser."""

import asyncio
import html
import re
import threading
import time
from contextlib import closing, contextmanager
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from batbox.sim.port import SerialPort
from batbox.web.serving import web_app
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.objectives import card_list


class Bench:
    """Runs a player's box in a thread. Work the box only inside `with bench as player`."""

    def __init__(self, player):
        self._player = player
        self._turn = threading.Lock()
        self._port = SerialPort(player.box)
        self.url = self._port.url
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run)
        self._thread.start()

    def __enter__(self):
        self._turn.acquire()
        return self._player

    def __exit__(self, *exception):
        self._turn.release()

    def press(self, script):
        with self as player:
            return player.press(script)

    def get(self, entity, field):
        with self as player:
            return player.get(entity, field)

    def hand(self, side):
        with self as player:
            faces = card_list.listed(player.game, side)
            return [faces[card][Objective.name] for card in player.game.items(side, "hand")]

    def close(self):
        self._stopping.set()
        self._thread.join()
        self._port.close()

    def _run(self):
        while not self._stopping.wait(0.002):
            with self:
                self._port.run_box()


@contextmanager
def serving(*ports, lan=False):
    with web_app(ports, lan=lan) as server:
        thread = threading.Thread(target=asyncio.run, args=[server.run()])
        thread.start()
        try:
            yield server.guard
        finally:
            server.stop()
            thread.join()


@contextmanager
def at_the_table(player, lan=True):
    with closing(Bench(player)) as bench, serving(bench.url, lan=lan) as guard:
        yield bench, guard


class Visitor:
    """Always by way of 127.0.0.1. With no role it brings no token."""

    def __init__(self, guard, role=None):
        self._site = f"http://127.0.0.1:{guard.port}"
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        if role:
            self._opener.open(guard.link(role)).close()

    def fetch(self, path, form=None, **headers):
        data = None if form is None else urlencode(form).encode()
        try:
            reply = self._opener.open(Request(self._site + path, data, headers))
        except HTTPError as refusal:
            reply = refusal
        with reply:
            return reply.status, reply.read().decode()

    def sees(self, path, wanted):
        """The page, once it holds this."""
        give_up = time.monotonic() + 15
        while wanted not in (page := self.fetch(path)[1]):
            assert time.monotonic() < give_up, f"no {wanted!r} in {page}"
            time.sleep(0.02)
        return page

    def current(self, path, bench):
        with bench as player:
            moment = f'value="{player.game.header.id} {player.game.records} '
        return self.sees(path, moment)

    def tap(self, path, bench, text):
        """Press the first button that says this."""
        form = filled_in(self.current(path, bench), text)
        assert self.fetch(path, form) == (204, "")


def filled_in(page, text):
    buttons = re.findall(r'<button name="move" value="([^"]*)"(.*?)</button>', page, re.DOTALL)
    key = next(key for key, rest in buttons if text in html.unescape(rest))
    return {"moment": re.search('"moment" value="([^"]*)"', page)[1], "move": html.unescape(key)}
