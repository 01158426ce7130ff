"""The manual's pages, read as Markdown: their commands, links and headings."""

import re
import shlex
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[1]
README = ROOT / "README.md"
PAGES = [README, ROOT / "hardware/README.md", *sorted(ROOT.glob("docs/*.md"))]


def commands(page):
    """The words of each line in a code block, whatever the block's language."""
    lines = [shlex.split(line, comments=True) for line in code(page, "fence", "code_block")]
    return [words for words in lines if words]


def code(page, *kinds):
    spans = [token.content for token in _tokens(page) if token.type in kinds]
    return [line for span in spans for line in span.splitlines()]


def links(page):
    """Links and images, less those that leave the project."""
    targets = [token.attrs.get("href") or token.attrs.get("src") for token in _tokens(page)]
    targets += re.findall(r'<img src="([^"]+)"', " ".join(code(page, "html_inline", "html_block")))
    return [target for target in targets if target and not re.match("https?:", target)]


def anchors(page):
    """As GitHub makes them from the headings."""
    tokens = list(_tokens(page))
    titles = [tokens[n + 1].content for n, one in enumerate(tokens) if one.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def _tokens(page):
    for token in MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8")):
        yield token
        yield from token.children or ()
