"""A stand-in for the app's site, on loopback, with made-up cards and pictures drawn here."""

import copy
import io
import json
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

APP = json.loads(
    (Path(__file__).parents[2] / "fixtures/libraries/app-2026.json").read_text("utf-8")
)


class Asked(NamedTuple):
    path: str
    agent: str
    time: float


def drawn(words, kind="PNG", size=(50, 70)):
    image, file = Image.new("RGB", size, "teal"), io.BytesIO()
    ImageDraw.Draw(image).text((2, 2), words, font_size=size[0] // 10)
    image.save(file, kind)
    return file.getvalue()


class Site:
    """`replies` has, by path, what to answer in turn before the usual: (status, headers, body)."""

    def __init__(self):
        self.url, self.asked, self.replies, self.cards = "", [], {}, copy.deepcopy(APP)
        self.picture_size = 50, 70

    def illustrate(self):
        for kind, ending in (("cards", "jpg"), ("characters", "png")):
            for card in self.cards[kind]:
                card["image"] = f"{self.url}/{kind}/{card['id']}.{ending}"

    def pictures_asked(self):
        return [each.path for each in self.asked if each.path != "/gamedata"]

    def picture(self, path):
        return drawn(path, "JPEG" if path.endswith("jpg") else "PNG", self.picture_size)

    def reply(self, path):
        if self.replies.get(path):
            return self.replies[path].pop(0)
        body = json.dumps(self.cards).encode() if path == "/gamedata" else self.picture(path)
        return 200, {}, body


@contextmanager
def serving_cards():
    site = Site()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            site.asked.append(Asked(self.path, self.headers["User-Agent"], time.monotonic()))
            status, headers, body = site.reply(self.path)
            self.send_response(status)
            for name, value in ({"Content-Length": len(body)} | headers).items():
                if value is not None:
                    self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        site.url = f"http://127.0.0.1:{server.server_port}"
        site.illustrate()
        try:
            yield site
        finally:
            server.shutdown()


@contextmanager
def as_the_app(monkeypatch):
    """The site takes the real one's place, so that no button can reach that."""
    with serving_cards() as site:
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr("batbox.cards.official.ADDRESS", f"{site.url}/gamedata")
        monkeypatch.setattr("batbox.cards.pictures.PAUSE", 0.01)
        yield site
