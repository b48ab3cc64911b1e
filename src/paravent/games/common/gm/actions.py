"""The GM's menus, as far as every game has the same."""

from paravent.games.common.actions import Action
from paravent.games.common.campaign.roster import AnyInterlude, roster_actions
from paravent.games.common.exploration.actions import REVEAL
from paravent.games.common.gm.cast import CAST_ACTIONS
from paravent.games.common.gm.groups import RESIZE_GROUP
from paravent.games.common.gm.scene import SCENE_ACTIONS
from paravent.games.common.map_editor.actions import map_actions
from paravent.games.common.map_editor.fields import MapRules
from paravent.games.common.papers.actions import PAPER_ACTIONS
from paravent.games.common.tasks.actions import clock_and_task_actions
from paravent.games.common.tasks.rounds import Kinds
from paravent.games.common.things.actions import thing_actions
from paravent.games.common.things.hands import AnyHands
from paravent.games.common.things.loot import loot_actions


def common_gm_actions(interlude: AnyInterlude, map_rules: MapRules) -> tuple[Action, ...]:
    on_the_scene = (RESIZE_GROUP, REVEAL, *SCENE_ACTIONS)
    return (*CAST_ACTIONS, *roster_actions(interlude), *on_the_scene, *map_actions(map_rules))


def story_actions(kinds: Kinds, hands: AnyHands) -> tuple[Action, ...]:
    """What lies between fights: things, tasks, clocks, handouts and whispers."""
    return (*thing_actions(hands), *clock_and_task_actions(kinds), *PAPER_ACTIONS, *loot_actions(hands))
