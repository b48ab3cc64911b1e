"""The GM's menus, as far as every game has the same."""

from paravent.games.common.actions import Action
from paravent.games.common.campaign.roster import AnyInterlude, roster_actions
from paravent.games.common.gm.cast import CAST_ACTIONS
from paravent.games.common.gm.groups import RESIZE_GROUP
from paravent.games.common.gm.scene import SCENE_ACTIONS
from paravent.games.common.map_editor.actions import map_actions
from paravent.games.common.map_editor.fields import MapRules


def common_gm_actions(interlude: AnyInterlude, map_rules: MapRules) -> tuple[Action, ...]:
    return (*CAST_ACTIONS, *roster_actions(interlude), RESIZE_GROUP, *SCENE_ACTIONS, *map_actions(map_rules))
