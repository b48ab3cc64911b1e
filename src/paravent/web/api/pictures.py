"""Pictures: sent by the GM, or by a player as a portrait, and served only to those who may see them."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool

from paravent.formats.pictures import decoding
from paravent.formats.pictures.decoding import Use
from paravent.games.common.views import Viewer
from paravent.table.errors import NotYours
from paravent.web.access import GmOnly, NoKey, NotFound, Screen, TheTable, TheViewer, viewer_on

router = APIRouter(prefix="/tables/{table_id}")
pages = APIRouter(prefix="/tables/{table_id}")

_A_FILE: dict[str, Any] = {"requestBody": {"content": {"image/jpeg": {}, "image/png": {}, "image/webp": {}}}}
_KEPT_BY_THE_BROWSER = {"cache-control": "private, max-age=86400, immutable"}


class Kept(BaseModel):
    id: str
    """The value for a field of the kind `picture`."""


@router.post("/pictures", status_code=201, dependencies=[GmOnly], openapi_extra=_A_FILE)
async def send_picture(request: Request, table: TheTable) -> Kept:
    """Keeps a picture for commands to name. Nobody else sees it until one does."""
    picture = await run_in_threadpool(decoding.take_in, await _file(request))
    await run_in_threadpool(table.pictures.keep, picture)
    return Kept(id=picture.id)


@router.post("/characters/{character}/portrait", status_code=201, openapi_extra=_A_FILE)
async def send_portrait(request: Request, table: TheTable, viewer: TheViewer, character: str) -> Kept:
    """The same, cut to a small square, for `set_portrait`. A player sends one for their own character."""
    if not (viewer.is_gm or character in viewer.characters):
        raise NotYours("table-gm-only")
    picture = await run_in_threadpool(decoding.take_in, await _file(request), Use.PORTRAIT)
    await run_in_threadpool(table.pictures.keep, picture, sent_for="" if viewer.is_gm else character)
    return Kept(id=picture.id)


@pages.get("/gm/print/pictures/{picture_id}", dependencies=[GmOnly])
@pages.get("/pictures/{picture_id}")
def serve_picture(request: Request, table: TheTable, picture_id: str) -> Response:
    """One that the viewer may not see gets the same reply as one that does not exist."""
    viewers: list[Viewer] = []
    for screen in Screen:
        with suppress(NoKey, NotYours):
            viewers.append(viewer_on(screen, request, table))
    if not viewers:
        raise NoKey("web-no-key")
    for viewer in viewers:
        if data := table.picture(viewer, picture_id):
            return Response(data, media_type=decoding.media_type(data), headers=_KEPT_BY_THE_BROWSER)
    raise NotFound("web-not-found")


async def _file(request: Request) -> bytes:
    length = request.headers.get("content-length", "")
    # A page sends one byte too many at most, and cannot read a reply before all of it is taken.
    if length.isdecimal() and int(length) > decoding.MAX_BYTES + 1:
        raise decoding.too_heavy()
    return await request.body()
