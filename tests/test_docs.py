"""The manual's pictures are today's, and what it links to and names is there."""

import re

import click
import pytest
from PIL import Image, ImageSequence

from batbox.cli import main
from tests.manual import PAGES, README, ROOT, anchors, code, links
from tools import animation
from tools.pictures import FOLDER, pictures

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def test_the_manuals_pictures_are_what_the_box_shows():
    drawn = {name: picture.convert("RGB").tobytes() for name, picture in pictures().items()}
    kept = {path.stem: Image.open(path).convert("RGB").tobytes() for path in FOLDER.iterdir()}
    stale = [name for name in drawn | kept if drawn.get(name) != kept.get(name)]
    assert stale == [], "run: make pictures"


def test_the_animation_is_what_the_box_shows():
    film = animation.frames()
    with Image.open(animation.FILM) as gif, Image.open(animation.STILL) as still:
        kept = [
            (frame.convert("RGB").tobytes(), frame.info["duration"])
            for frame in ImageSequence.Iterator(gif)
        ]
        is_current = kept == [(frame.picture.tobytes(), frame.millis) for frame in film]
        is_current &= still.convert("RGB").tobytes() == animation.still(film).tobytes()
        assert is_current, "run: make pictures"
        assert gif.info["loop"] == 0
    assert animation.FILM.stat().st_size < 300_000


def test_the_guide_has_at_most_4000_words():
    assert len((ROOT / "docs/playing.md").read_text(encoding="utf-8").split()) <= 4000


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@each_page
def test_every_link_anchor_and_image_resolves(page):
    assert [link for link in links(page) if not resolves(page, link)] == []


def test_the_readme_leads_to_every_page():
    linked = {ROOT / link.partition("#")[0] for link in links(README)}
    assert set(ROOT.glob("docs/*.*")) - linked == set()


def batbox_takes(words):
    command = main
    while isinstance(command, click.Group) and words and words[0].islower() and words[0].isalpha():
        if not (command := command.get_command(None, words.pop(0))):
            return False
    options = {name for one in command.get_params(click.Context(command)) for name in one.opts}
    return set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", " ".join(words))) <= options


def make_takes(words):
    return f"\n{words[0]}:" in (ROOT / "Makefile").read_text(encoding="utf-8")


@each_page
def test_every_command_and_option_that_is_named_exists(page):
    takes = {"batbox": batbox_takes, "make": make_takes}
    lines = code(page, "fence", "code_block", "code_inline")
    named = filter(None, (re.match(r"(?:\$ )?(batbox|make) ([^#]+)", line) for line in lines))
    assert [found[0] for found in named if not takes[found[1]](found[2].split())] == []
