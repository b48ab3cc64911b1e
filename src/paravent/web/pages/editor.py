"""The map editor: its board, and the blank scene to start it on. Its edits are ordinary commands."""

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from paravent.engine.errors import BadInput, suggestion
from paravent.games.common.map_editor.advice import advice
from paravent.games.common.views import GM
from paravent.games.registry import GAMES, in_edition
from paravent.web.access import GmOnly, TheEdition, TheSaves, TheTable, TheTranslator
from paravent.web.map.drawing import draw
from paravent.web.rendering import render

router = APIRouter(dependencies=[GmOnly])


@router.post("/blank/{game}")
def start_blank_scene(game: str, edition: TheEdition, saves: TheSaves, translator: TheTranslator) -> Response:
    if game not in GAMES:
        raise BadInput("editor-unknown-game", game=game, hint=suggestion(game, GAMES))
    table = saves.create(in_edition(GAMES[game].scene_type(title=translator("editor-new-scene")), edition))
    return RedirectResponse(f"/tables/{table.id}/gm#edit", 303)


@router.get("/tables/{table_id}/gm/board")
def board(table: TheTable, translator: TheTranslator) -> dict[str, object]:
    view = table.view(GM)
    scene = view.scene
    drawing = draw(scene, view.character_views, view.situation.active, editing=True)
    return {
        "html": render(translator, "editor/board.html", drawing=drawing),
        "advice": " ".join(map(translator.say, advice(scene.battlefield.map))),
        "links": [[link.id, link.between] for link in scene.battlefield.map.links],
        "unplaced": any(zone.outline is None for zone in scene.battlefield.map.zones),
        "places": scene.battlefield.places,
        "grouped": [character.id for character in scene.present() if len(scene.group_of(character)) > 1],
    }
