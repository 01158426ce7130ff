"""Reading a live page, and following its links to cards and texts."""

import html
import re


def words(page):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).split())


def panel(page, id):
    """Empty if the page has none."""
    found = re.search(f'<section id="{id}".*?</section>', page, re.DOTALL)
    return found[0] if found else ""


def links(page):
    """The address of each card or text, by the words of its first link."""
    found = re.findall(r'<a data-opens[^>]* href="([^"]*)"[^>]*>(.*?)</a>', page, re.DOTALL)
    return {words(inside): html.unescape(address) for address, inside in reversed(found)}


def opened(visitor, page, label):
    """What the link that starts with these words opens."""
    found = links(page)
    address = found.get(label) or next(found[said] for said in found if said.startswith(label))
    status, sheet = visitor.fetch(address)
    assert status == 200, sheet
    return sheet
