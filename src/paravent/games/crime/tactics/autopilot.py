"""The order of play of Les As du Crime, for fights that play themselves."""

from paravent.engine.requests import Procedure
from paravent.games.common.tactics.autopilot import BASIC, SMART, Autopilot, Tactic
from paravent.games.crime.model.character import CrimeCharacter, Health, Turn
from paravent.games.crime.model.scene import CrimeScene
from paravent.games.crime.rules.guns import farthest
from paravent.games.crime.rules.turns import advance, begin_fight, spend_action
from paravent.games.crime.tactics import basic, luck, smart
from paravent.games.crime.tactics.steps import can_pass

_HEALTH = tuple(Health)


def _open_fight(scene: CrimeScene) -> Procedure[int]:
    cast, lost = scene.cast.values(), 0
    if not scene.fighting:
        begin_fight(scene, scene.surprise)
        lost = sum(who.able and who.turn is Turn.LOST and who.side is not scene.phase for who in cast)
    yield from scene.settle()
    return lost


def _due(scene: CrimeScene) -> list[CrimeCharacter]:
    cast = scene.cast.values()
    return [who for who in cast if who.side is scene.phase and who.turn is not Turn.ACTED and who.able]


def _move_on(scene: CrimeScene) -> Procedure[None]:
    advance(scene)
    return scene.settle()


AUTOPILOT = Autopilot(
    tactics={
        SMART: Tactic(smart.play, luck.decide),
        BASIC: Tactic(basic.play, basic.decide, unused=basic.unused),
    },
    suggest=smart.suggest,
    next_move=smart.next_move,
    open_fight=_open_fight,
    due=_due,
    end_turn=spend_action,
    move_on=_move_on,
    aftermath=CrimeScene.settle,
    can_pass=can_pass,
    reach=lambda _, who: max((farthest(weapon) for weapon in who.carried if weapon.is_gun), default=0),
    harm=lambda who: _HEALTH.index(who.health),
    is_dead=lambda who: who.dead,
)
