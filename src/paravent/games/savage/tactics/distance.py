"""What a fighter who hurts from afar does before the shot: open a door, get out of a melee, or take aim."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from paravent.battlefield.zones import LinkKind
from paravent.games.common.tactics.moves import Move
from paravent.games.common.tactics.tempers import WARY
from paravent.games.savage.model.conditions import AIMING
from paravent.games.savage.rules.combat.stances import aim
from paravent.games.savage.rules.movement import scenery
from paravent.games.savage.rules.movement.gaits import map_for
from paravent.games.savage.rules.movement.moving import free_attackers, why_not_move, withdraw
from paravent.games.savage.rules.turns import fresh_turn, why_not_act
from paravent.games.savage.tactics.outlook import Outlook
from paravent.games.savage.tactics.shots import NEXT_TURN

BestShot: TypeAlias = Callable[[Outlook], Move | None]

_A_LONG_SHOT = 0.12
"""Under this share of its target, a shot may be worth a turn of aiming."""
_FEAR_OF_THE_WARY = 0.2
"""How much of the free attacks they count, in their hurry to get away."""


@contextmanager
def _supposing(holder: object, *names: str) -> Iterator[None]:
    """These attributes may be replaced meanwhile, and are then put back."""
    kept = [getattr(holder, name) for name in names]
    try:
        yield
    finally:
        for name, value in zip(names, kept, strict=True):
            setattr(holder, name, value)


def through_a_door(outlook: Outlook, best_shot: BestShot) -> Iterator[Move]:
    """Opening it is an action, which the shot pays for."""
    scene, fighter, turn = outlook.scene, outlook.fighter, outlook.turn
    battlefield = scene.battlefield
    for door in map_for(scene, fighter).links_of(battlefield.places[fighter.id]):
        is_shut = (
            door.kind is LinkKind.DOOR and battlefield.is_closed(door) and not battlefield.is_locked(door)
        )
        if (
            not is_shut
            or door.id in battlefield.barred
            or why_not_act(scene, fighter, turn, scenery.deed_for(door))
        ):
            continue
        with _supposing(battlefield, "open_doors"):
            battlefield.open_doors |= {door.id}
            shot = best_shot(outlook.imagining(replace(turn, used=turn.used + 1)))
        if shot:
            play = partial(scenery.open_door, scene, fighter, turn, door)
            yield Move("savage-plan-door", {"then": shot.worded(fighter)}, play, shot.worth, ends_turn=False)


def out_of_the_melee(outlook: Outlook, best_shot: BestShot) -> Move | None:
    """The shot that it allows, less the free attacks that it costs."""
    scene, fighter, turn = outlook.scene, outlook.fighter, outlook.turn
    if turn.committed or why_not_move(scene, fighter, turn):
        return None
    battlefield = scene.battlefield
    with _supposing(battlefield, "melees", "facing"):
        battlefield.facing = dict(battlefield.facing)
        battlefield.disengage(fighter.id)
        scene.dissolve_melees()
        shot = best_shot(outlook.imagining())
    if shot is None:
        return None
    risk = min(sum(outlook.blow_of(foe, fighter).share for foe in free_attackers(scene, fighter)), 1)
    risk *= _FEAR_OF_THE_WARY if fighter.temper is WARY else 1
    value = shot.worth * (1 - risk) - risk * outlook.menace(fighter)
    play = partial(withdraw, scene, fighter, turn)
    return Move("savage-plan-withdraw", {"then": shot.worded(fighter)}, play, value, ends_turn=False)


def next_turns_shot(outlook: Outlook, best_shot: BestShot) -> float:
    """What staying here is worth."""
    shot = best_shot(outlook.imagining(fresh_turn(outlook.scene, outlook.fighter)))
    return NEXT_TURN * shot.worth if shot else 0


def taking_aim(outlook: Outlook, shot: Move, best_shot: BestShot) -> Move | None:
    scene, fighter, turn = outlook.scene, outlook.fighter, outlook.turn
    if shot.kind != "savage-plan-shoot" or turn.used or turn.moved or fighter.effect(AIMING):
        return None
    target = shot.about["target"]
    if shot.worth > _A_LONG_SHOT * outlook.menace(target):
        return None
    with _supposing(fighter, "effects"):
        scene.give(fighter, AIMING, against=target.id)
        value = next_turns_shot(outlook, best_shot)
    return Move("savage-plan-aim", {"target": target}, partial(aim, scene, fighter, turn, target), value)
