"""The first page: resume a table, or start one."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from starlette.concurrency import run_in_threadpool

from paravent.formats.adventures import ADVENTURES, ready_adventure
from paravent.formats.ready_scenes import READY_SCENES, ready_name, ready_scene
from paravent.formats.scene_file import read_scene
from paravent.games.registry import GAMES, in_edition
from paravent.web.access import GmOnly, TheEdition, TheSaves, TheTranslator, require_gm
from paravent.web.pages.entrance import tidy_link
from paravent.web.rendering import page

router = APIRouter()


@router.get("/")
def home(request: Request, saves: TheSaves, translator: TheTranslator) -> Response:
    if redirection := tidy_link(request):
        return redirection
    require_gm(request)
    versions = {name: ready_name(name, translator.language) for name in READY_SCENES}
    return page(
        request,
        "home.html",
        tables=saves.summaries(),
        discarded=saves.summaries(discarded=True),
        games=GAMES,
        ready={name: ready_scene(version) for name, version in versions.items()},
        versions=versions,
        adventures=[ready_adventure(name, translator.language) for name in ADVENTURES],
    )


@router.post("/ready/{name}", dependencies=[GmOnly])
def start_ready_scene(name: str, edition: TheEdition, saves: TheSaves, translator: TheTranslator) -> Response:
    table = saves.create(in_edition(ready_scene(ready_name(name, translator.language)), edition))
    return RedirectResponse(f"/tables/{table.id}/gm", 303)


@router.post("/adventures/{name}", dependencies=[GmOnly])
def start_adventure(name: str, saves: TheSaves, translator: TheTranslator) -> Response:
    """It opens on the campaign's page, where the notebook has the briefing."""
    adventure = ready_adventure(name, translator.language)
    first, *others = adventure.scenes()
    campaign = saves.create(first)
    for scene in others:
        campaign.add(scene)
    campaign.rename(adventure.title)
    campaign.notebook.write(adventure.briefing, campaign.notebook.read().version)
    return RedirectResponse(f"/tables/{campaign.id}/campaign", 303)


@router.post("/upload", dependencies=[GmOnly])
async def start_uploaded_scene(request: Request, name: str, saves: TheSaves) -> dict[str, str]:
    data = await request.body()
    table = await run_in_threadpool(lambda: saves.create(read_scene(data, name)))
    return {"go": f"/tables/{table.id}/gm"}


@router.post("/tables/{table_id}/discard", dependencies=[GmOnly])
def discard(table_id: str, saves: TheSaves) -> Response:
    saves.discard(table_id)
    return RedirectResponse("/", 303)


@router.post("/tables/{table_id}/recover", dependencies=[GmOnly])
def recover(table_id: str, saves: TheSaves) -> Response:
    saves.recover(table_id)
    return RedirectResponse("/", 303)
