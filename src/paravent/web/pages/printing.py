"""Pages made to be printed on A4. They are the GM's, even those meant to be handed to the players."""

from enum import StrEnum

from fastapi import APIRouter, Request, Response

from paravent.games.common.cast import Role
from paravent.games.common.views import GM, ONLOOKER
from paravent.games.handouts import handouts
from paravent.table.table import Table
from paravent.web.access import GmOnly, TheTable
from paravent.web.map.drawing import draw
from paravent.web.pages.entrance import tidy_link
from paravent.web.rendering import page

router = APIRouter(dependencies=[GmOnly])


class Printout(StrEnum):
    PLAYERS = "players"
    NPCS = "npcs"
    MAP = "map"
    PLAYERS_MAP = "players_map"
    REMINDER = "reminder"


@router.get("/tables/{table_id}/gm/print/{printout}")
def print_page(request: Request, table: TheTable, printout: Printout) -> Response:
    if redirection := tidy_link(request):
        return redirection
    context = {"table": table, "printout": printout, "printouts": Printout, **_contents(table, printout)}
    return page(request, f"print/{printout}.html", **context)


def _contents(table: Table, printout: Printout) -> dict[str, object]:
    game, view = table.game, table.view(GM)
    scene = view.scene
    if printout is Printout.REMINDER:
        return {"scene": scene, "reminder": game.paper.reminder(scene)}
    if printout is Printout.MAP:
        return {"scene": scene, "drawing": draw(scene, view.portraits, ()), "test_name": game.paper.test_name}
    if printout is Printout.PLAYERS_MAP:
        # It is left empty, for miniatures to stand on.
        scene = table.view(ONLOOKER).scene.copy()
        scene.cast = {}
        return {"scene": scene, "drawing": draw(scene, {}, ())}
    cast = [c for c in scene.cast.values() if (c.role is Role.PLAYER) == (printout is Printout.PLAYERS)]
    return {"scene": scene, "handouts": handouts(game, scene, cast)}
