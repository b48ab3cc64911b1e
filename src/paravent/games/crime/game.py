"""Les As du Crime as the rest of Paravent sees it: its menus, in order, and its views."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from paravent.battlefield.zones import LinkKind
from paravent.games.common.actions import Action, Menu
from paravent.games.common.calls import call_actions
from paravent.games.common.forecast import OddsRules
from paravent.games.common.gm.actions import common_gm_actions, story_actions
from paravent.games.common.tasks.actions import task_goes
from paravent.games.common.travel import GO, go
from paravent.games.crime.actions import creation, edit, fighting, free_play, gm, moving
from paravent.games.crime.actions.hands import HANDS
from paravent.games.crime.actions.map_rules import MAP_RULES
from paravent.games.crime.heroes.building import BUILDING
from paravent.games.crime.model.character import CrimeCharacter
from paravent.games.crime.model.scene import CrimeScene
from paravent.games.crime.odds.charts import CHARTS
from paravent.games.crime.odds.consequences import consequence
from paravent.games.crime.odds.secrets import secret
from paravent.games.crime.rules.attempts import can_improve, locked_doors
from paravent.games.crime.rules.interlude import INTERLUDE
from paravent.games.crime.rules.recovery import needs_care
from paravent.games.crime.rules.turns import why_in_a_hold
from paravent.games.crime.tactics.autopilot import AUTOPILOT
from paravent.games.crime.tasks.kinds import TASKS
from paravent.games.crime.upgrades import UPGRADES
from paravent.games.crime.views.character_view import character_view
from paravent.games.crime.views.hints import hints
from paravent.games.crime.views.knowledge import known_to
from paravent.games.crime.views.reminder import PAPER
from paravent.games.crime.views.situation import shortcuts, situation
from paravent.games.protocol import Game

_Listed = Callable[[CrimeScene, CrimeCharacter], bool]

_action = partial(Action, "crime")
_on_scene = partial(Action, "crime", menu=Menu.GM, has_actor=False)


def _if_able(listed: _Listed) -> _Listed:
    return lambda scene, who: who.able and listed(scene, who)


def _in_fight(listed: _Listed = lambda scene, who: True) -> _Listed:
    return lambda scene, who: scene.fighting and who.able and who.side is not None and listed(scene, who)


def _owns_a_gun(scene: CrimeScene, who: CrimeCharacter) -> bool:
    return any(weapon.is_gun for weapon in who.sheet.weapons)


def _free_on_a_map(scene: CrimeScene, who: CrimeCharacter) -> bool:
    return scene.has_map and not scene.is_engaged(who)


def _has_something_to_flee(scene: CrimeScene, who: CrimeCharacter) -> bool:
    return not scene.has_map or scene.is_engaged(who)


def _at_a_lock(scene: CrimeScene, who: CrimeCharacter) -> bool:
    return bool(locked_doors(scene, scene.zone_of(who)))


def _at_an_obstacle(scene: CrimeScene, who: CrimeCharacter) -> bool:
    return who.rolls and bool(scene.battlefield.obstacles_left(scene.zone_of(who)))


def _at_a_cliff(scene: CrimeScene, who: CrimeCharacter) -> bool:
    return any(link.kind is LinkKind.CLIFF for link in moving.exits(scene, who))


def _at_a_door(scene: CrimeScene, who: CrimeCharacter) -> bool:
    return bool(moving.doors(scene, who))


def _can_search(scene: CrimeScene, who: CrimeCharacter) -> bool:
    """Whether or not anything is hidden, or the menu would tell."""
    return scene.has_map and who.rolls and who.able


def _is_holding(scene: CrimeScene, who: CrimeCharacter) -> bool:
    return scene.prisoner_of(who) is not None


def _rolls(scene: CrimeScene, who: CrimeCharacter) -> bool:
    return who.rolls and not who.dead


def _can_improve_last_test(scene: CrimeScene, who: CrimeCharacter) -> bool:
    return who.last_test is not None and can_improve(scene, who, who.last_test)


def _has_wish(scene: CrimeScene, who: CrimeCharacter) -> bool:
    return who.wish is not None


def _has_its_own_page(scene: CrimeScene) -> bool:
    """Its form is too long for a menu."""
    return False


_TEST = _action("test", free_play.test, listed=_rolls, rolls=True, anytime=True)

_MAIN = (
    _action("break_free", fighting.break_free, listed=lambda _, who: who.held_by is not None, rolls=True),
    _action("brawl", fighting.brawl, listed=_in_fight(), rolls=True),
    _action("shoot", fighting.shoot, listed=_in_fight(_owns_a_gun), rolls=True),
    _action("engage", moving.engage, listed=_in_fight(_free_on_a_map)),
    _action("move", moving.move, listed=_in_fight(_free_on_a_map)),
    _action("flee", moving.flee, listed=_in_fight(_has_something_to_flee), rolls=True),
    _TEST,
    replace(GO, play=partial(go, why_stuck=why_in_a_hold)),
    _action("unlock", free_play.unlock, listed=_if_able(_at_a_lock), rolls=True),
    _action("overcome", free_play.overcome, listed=_if_able(_at_an_obstacle), rolls=True),
    _action("climb", moving.climb, listed=_if_able(_at_a_cliff), rolls=True),
    _action("reload", fighting.reload, listed=_if_able(lambda _, who: bool(who.fired))),
    _action("pick_up", fighting.pick_up, listed=_if_able(lambda _, who: bool(who.dropped))),
    _action("release", fighting.release, listed=_is_holding),
)

_MORE = (
    _action("use_door", moving.use_door, Menu.MORE, listed=_if_able(_at_a_door)),
    _action("search", free_play.search, Menu.MORE, listed=_can_search, rolls=True),
    _action("take_cover", fighting.take_cover, Menu.MORE, listed=_in_fight(lambda _, c: c.cover_in is None)),
    _action("wait", fighting.wait, Menu.MORE, listed=_in_fight()),
    _action("contest", free_play.contest, Menu.MORE, listed=_rolls, rolls=True, anytime=True),
    _action("plan_riposte", fighting.plan_riposte, Menu.MORE, listed=_rolls, anytime=True),
    _action("coup_de_pouce", free_play.coup_de_pouce, Menu.MORE, listed=_can_improve_last_test, anytime=True),
    _action("sacree_veine", free_play.sacree_veine, Menu.MORE, listed=lambda _, c: c.is_pc, anytime=True),
)

_GM = (
    _action("edit", edit.edit, Menu.GM, anytime=True),
    _action("harm", gm.harm, Menu.GM, listed=lambda _, who: not who.dead),
    _action("care", gm.care, Menu.GM, listed=lambda _, who: needs_care(who)),
    _action("give_baraka", free_play.give_baraka, Menu.GM, listed=lambda _, who: who.is_pc, anytime=True),
    _action("grant_veine", free_play.grant_veine, Menu.GM, listed=_has_wish, anytime=True),
    _action("deny_veine", free_play.deny_veine, Menu.GM, listed=_has_wish, anytime=True),
    _action("tell_blunder", gm.tell_blunder, Menu.GM, listed=lambda _, who: who.untold_blunder),
    _on_scene("start_fight", gm.start_fight, listed=lambda scene: not scene.fighting),
    _on_scene("next_phase", gm.next_phase, listed=lambda scene: scene.fighting),
    _on_scene("end_fight", gm.end_fight, listed=lambda scene: scene.fighting),
    _on_scene("end_scene", gm.end_scene),
    _on_scene("new_adventure", gm.new_adventure),
    _on_scene("new_second_role", creation.new_second_role, listed=_has_its_own_page, anytime=True),
    _on_scene("new_player", creation.new_player, listed=_has_its_own_page, anytime=True),
    _on_scene("edit_round", gm.edit_round, listed=lambda scene: scene.fighting),
)

CRIME = Game(
    scene_type=CrimeScene,
    actions=(
        *call_actions(replace(_TEST, play=partial(free_play.test, asked_for=True))),
        *task_goes(TASKS),
        *_MAIN,
        *_MORE,
        *_GM,
        *common_gm_actions(INTERLUDE, MAP_RULES),
        *story_actions(TASKS, HANDS),
    ),
    situation=situation,
    shortcuts=shortcuts,
    character_view=character_view,
    hints=hints,
    known_to=known_to,
    paper=PAPER,
    casting=creation.CASTING,
    building=BUILDING,
    interlude=INTERLUDE,
    odds_rules=OddsRules(consequence, secret, charts=CHARTS),
    autopilot=AUTOPILOT,
    tasks=TASKS,
    hands=HANDS,
    upgrades=UPGRADES,
)
