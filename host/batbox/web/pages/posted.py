"""Reading what a browser sent."""

from aiohttp import web

from batbox.errors import Unusable

Form = dict[str, str]


async def posted(request: web.Request) -> Form:
    return {name: value for name, value in (await request.post()).items() if isinstance(value, str)}


def whole_number(text: str, what: str, least: int, most: int) -> int:
    digits = text.strip()
    if not (digits.isdecimal() and len(digits) < 10 and least <= int(digits) <= most):
        raise Unusable(f"{what} should be a whole number from {least} to {most}.")
    return int(digits)


def search_words(request: web.Request) -> str:
    return request.query.get("search", "")[:200]
