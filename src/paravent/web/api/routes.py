"""The routes under `/api/v1`."""

from typing import Annotated

from fastapi import APIRouter, Body, Header, Query, Request, Response

from paravent.games.common.views import GM
from paravent.web.access import GmOnly, TheSaves, TheTable, TheTranslator, TheViewer
from paravent.web.api import campaign, exports, pictures, rehearsals, replies
from paravent.web.api.odds import Odds, told
from paravent.web.api.orders import AnyOrder, Id, Intent, NewTable, OddsOfAnswer
from paravent.web.api.reply_builder import ReplyBuilder
from paravent.web.forecasts import forecast_for

MAX_CARDS = 200


router = APIRouter(
    prefix="/api/v1",
    responses={
        status: {"model": replies.Failure, "description": "Nothing changed"} for status in ("4XX", 503)
    },
)
router.include_router(rehearsals.router)
router.include_router(campaign.router)
router.include_router(exports.router)
router.include_router(pictures.router)


@router.get("/tables", dependencies=[GmOnly])
def list_tables(saves: TheSaves) -> list[replies.Summary]:
    """The GM's tables, the latest played first."""
    return [replies.Summary.model_validate(summary, from_attributes=True) for summary in saves.summaries()]


@router.post("/tables", status_code=201, dependencies=[GmOnly])
def create_table(wanted: NewTable, saves: TheSaves, translator: TheTranslator) -> replies.View:
    """Starts a table from a scene."""
    table = saves.create(wanted.scene())
    return ReplyBuilder(translator.in_edition(table.scene.edition_id)).view(table.id, table.view(GM))


@router.get("/tables/{table_id}")
def view_table(table: TheTable, viewer: TheViewer, translator: TheTranslator) -> replies.View:
    """The table as the key's holder knows it."""
    return ReplyBuilder(translator).view(table.id, table.view(viewer))


@router.get("/tables/{table_id}/log")
def read_log(
    table: TheTable,
    viewer: TheViewer,
    translator: TheTranslator,
    before: Annotated[int | None, Query(ge=1)] = None,
    limit: Annotated[int, Query(ge=1, le=MAX_CARDS)] = 30,
) -> list[replies.Card]:
    """The latest cards, or the latest before a number, oldest first."""
    return list(map(ReplyBuilder(translator).card, table.log(viewer, before=before, limit=limit)))


@router.get("/tables/{table_id}/offers")
def list_offers(
    table: TheTable, viewer: TheViewer, translator: TheTranslator, actor: Id | None = None
) -> list[replies.Offer]:
    """A character's actions or, with no actor, those on the scene, each with its best values."""
    return list(map(ReplyBuilder(translator).offer, table.offers(viewer, actor)))


@router.post("/tables/{table_id}/offer")
def complete_offer(
    intent: Intent, table: TheTable, viewer: TheViewer, translator: TheTranslator
) -> replies.Offer:
    """Completes one action's form around the values given. It plays nothing."""
    return ReplyBuilder(translator).offer(table.offer(viewer, intent.command()))


@router.post("/tables/{table_id}/odds")
async def work_out_odds(
    wanted: Intent | OddsOfAnswer,
    table: TheTable,
    viewer: TheViewer,
    translator: TheTranslator,
    request: Request,
) -> Odds:
    """What would come of an action, or of an answer, if no more luck is spent. It plays nothing."""
    order = wanted.command() if isinstance(wanted, Intent) else wanted.order()
    return told(ReplyBuilder(translator), await forecast_for(request, table, viewer, order))


@router.post(
    "/tables/{table_id}/commands",
    response_model=replies.Outcome,
    responses={204: {"description": "Done, with `Prefer: return=minimal`"}},
)
def submit_order(
    body: Annotated[AnyOrder, Body()],
    table: TheTable,
    viewer: TheViewer,
    translator: TheTranslator,
    prefer: Annotated[str, Header()] = "",
) -> replies.Outcome | Response:
    """Plays an action, answers, amends, undoes or redoes. It replies once the change is on the disk."""
    table.submit(body.order(), viewer, body.id)
    if "return=minimal" in prefer.lower():
        return Response(status_code=204)
    builder = ReplyBuilder(translator.in_edition(table.scene.edition_id))
    card = next(map(builder.card, table.log(viewer, limit=1)), None)
    return replies.Outcome(view=builder.view(table.id, table.view(viewer)), card=card)
