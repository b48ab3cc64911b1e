"""Losing heart. Neither game has a rule of morale, so this is our ruling, and only tactics follow it."""

from functools import partial

from paravent.games.common.cast import Character, Exit, Temper
from paravent.games.common.scene import AnyScene
from paravent.games.common.tactics.moves import Move

BREAKS, WARY, GUARDS = Temper.BREAKS, Temper.WARY, Temper.GUARDS


def giving_up(scene: AnyScene, who: Character, *, is_badly_hurt: bool) -> Move | None:
    """For one whose temper is to break. They surrender if they are caught in a melee, and otherwise flee."""
    group = [other for other in scene.cast.values() if who.group and other.group == who.group]
    if not (2 * sum(other.able for other in group) <= len(group) if group[1:] else is_badly_hurt):
        return None
    way = Exit.SURRENDERED if scene.battlefield.melee_of(who.id) else Exit.FLED
    return Move(f"autoplay-plan-{way}", {}, partial(_leave, scene, who, way))


def _leave(scene: AnyScene, who: Character, way: Exit) -> None:
    scene.send_off(who, way)
    scene.dissolve_melees()
