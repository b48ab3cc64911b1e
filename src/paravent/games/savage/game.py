"""Savage Worlds on zones, as the rest of Paravent sees it."""

from paravent.games.common.calls import call_actions
from paravent.games.common.gm_cast import CAST_ACTIONS
from paravent.games.common.gm_groups import RESIZE_GROUP
from paravent.games.common.gm_scene import SCENE_ACTIONS
from paravent.games.common.travel import GO
from paravent.games.protocol import Game
from paravent.games.savage.actions.areas import AREA_ACTIONS, AREA_ATTACK, CAST
from paravent.games.savage.actions.attacking import ATTACK, DRAW, GROUP_ATTACK, RELOAD
from paravent.games.savage.actions.edit import EDIT
from paravent.games.savage.actions.edit_gear import GEAR_ACTIONS
from paravent.games.savage.actions.free_play import FREE_ACTIONS, TEST
from paravent.games.savage.actions.gm import GM_ACTIONS
from paravent.games.savage.actions.manoeuvres import ESCAPE, MANOEUVRES
from paravent.games.savage.actions.moving import MOVE, MOVING_ACTIONS, RUN
from paravent.games.savage.actions.order import END_TURN, ORDER_ACTIONS, OUT_OF_TURN
from paravent.games.savage.hints import hints
from paravent.games.savage.knowledge import known_to
from paravent.games.savage.portrait import portrait
from paravent.games.savage.situation import shortcuts, situation
from paravent.games.savage.state import SavageScene

SAVAGE = Game(
    scene_type=SavageScene,
    # The first legal one is preselected: an attack, else a step toward the foe, else the end of the turn.
    actions=(
        *OUT_OF_TURN,
        ESCAPE,
        ATTACK,
        RELOAD,
        MOVE,
        GROUP_ATTACK,
        CAST,
        AREA_ATTACK,
        END_TURN,
        RUN,
        TEST,
        GO,
        *MOVING_ACTIONS,
        *MANOEUVRES,
        DRAW,
        *ORDER_ACTIONS,
        *FREE_ACTIONS,
        EDIT,
        *GM_ACTIONS,
        *GEAR_ACTIONS,
        *AREA_ACTIONS,
        *call_actions(TEST),
        *CAST_ACTIONS,
        RESIZE_GROUP,
        *SCENE_ACTIONS,
    ),
    situation=situation,
    shortcuts=shortcuts,
    portrait=portrait,
    hints=hints,
    known_to=known_to,
)
