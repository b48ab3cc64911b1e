"""A table's files, to download and to restore."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool

from paravent.table.restoring import read_archive
from paravent.text import exports
from paravent.text.proofreading import proofread
from paravent.web.access import GmOnly, TheCampaign, TheShelf, TheTable, TheVoice

router = APIRouter(dependencies=[GmOnly])

_BYTES = "application/octet-stream"


class Restored(BaseModel):
    id: str
    go: str
    """The address of its GM's screen."""


@router.get("/tables/{table_id}/export", response_class=Response)
def export_table(campaign: TheCampaign, shelf: TheShelf) -> Response:
    """The whole campaign as one file, with its log and its undo history, and no key."""
    return _download(exports.table_file(shelf, campaign), _BYTES)


@router.get("/tables/{table_id}/scene.toml", response_class=Response)
def export_scene(table: TheTable) -> Response:
    return _download(exports.scene_file(table), "application/toml")


@router.get("/tables/{table_id}/log.md", response_class=Response)
def export_log(
    campaign: TheCampaign, voice: TheVoice, players: bool = False, evening: bool = False
) -> Response:
    """With `players`, only what they saw. With `evening`, only since the last pause of six hours."""
    file = exports.log_file(voice, campaign, for_players=players, last_sitting=evening)
    return _download(file, "text/markdown")


@router.post("/restore", status_code=201, openapi_extra={"requestBody": {"content": {_BYTES: {}}}})
async def restore_table(request: Request, shelf: TheShelf) -> Restored:
    """Adds the campaign of an exported file as a new table."""
    data = await request.body()
    campaign = await run_in_threadpool(lambda: shelf.take_in(read_archive(data, proofread)))
    return Restored(id=campaign.id, go=f"/tables/{campaign.id}/gm")


def _download(file: exports.File, media_type: str) -> Response:
    headers = {"content-disposition": f'attachment; filename="{file.name}"'}
    return Response(file.content, media_type=media_type, headers=headers)
