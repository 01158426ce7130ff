"""The cards' pictures, from the data folder."""

from aiohttp import web

from batbox.cards import pictures
from batbox.web.club.gallery import ROUTE

_FOR_GOOD = "private, max-age=31536000, immutable"  # another picture has another name

routes = web.RouteTableDef()


@routes.get(ROUTE + "/{key:[0-9a-f]{20}}.{ending:" + "|".join(pictures.MEDIA_TYPES) + "}")
async def picture(request: web.Request) -> web.FileResponse:
    """Anyone may have any. The answer rests on no game, so it tells nothing of a hand."""
    key, ending = request.match_info["key"], request.match_info["ending"]
    path = pictures.place() / f"{key}.{ending}"
    if not path.is_file():
        raise web.HTTPNotFound
    headers = {"Cache-Control": _FOR_GOOD, "Content-Type": pictures.MEDIA_TYPES[ending]}
    return web.FileResponse(path, headers=headers)
