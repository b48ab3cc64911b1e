"""The yardstick: one plain action a turn, on the first or the nearest foe, and no Benny."""

from paravent.battlefield.zone_map import Route
from paravent.engine.autoplay import Rolled
from paravent.engine.requests import Choice, Procedure
from paravent.games.common.cast import Side
from paravent.games.common.moves import opponents
from paravent.games.savage.attacks import attack
from paravent.games.savage.movement import engage, stand_up, walk, why_not_cross, why_not_move
from paravent.games.savage.sheet import Weapon
from paravent.games.savage.state import Fighter, SavageScene, Turn
from paravent.games.savage.turns import turn_of, why_not_act
from paravent.games.savage.weapons import (
    BARE_HANDS,
    can_reload,
    draw,
    is_at_hand,
    reload,
    rounds_ready,
    wielded,
)


def play(scene: SavageScene, fighter: Fighter) -> Procedure[None]:
    turn = turn_of(scene, fighter)
    if turn is None or turn.used or why_not_act(fighter, turn):
        return
    if engaged := scene.engaged_foes(fighter):
        yield from _strike(scene, fighter, turn, engaged[0])
        return
    foes = opponents(scene, fighter)
    if gun := _gun_in_hand(fighter):
        if rounds_ready(fighter, gun) == 0:
            reload(scene, fighter, turn, gun)
            return
        if target := _nearest_in_range(scene, fighter, gun, foes):
            yield from attack(scene, fighter, turn, (target,), gun)
            return
    yield from _advance(scene, fighter, turn, foes)


def decide(scene: SavageScene, choice: Choice, rolled: Rolled) -> str:
    return choice.default


def put_bennies_away(scene: SavageScene, side: Side) -> None:
    """They would never be spent, and this spares the rules an offer after every roll."""
    for fighter in scene.cast.values():
        if fighter.side is side:
            fighter.bennies = 0
    if side is Side.FOES:
        scene.gm_bennies = 0


def _strike(scene: SavageScene, fighter: Fighter, turn: Turn, target: Fighter) -> Procedure[None]:
    weapon = _first_melee_weapon(fighter)
    if is_at_hand(fighter, weapon):
        yield from attack(scene, fighter, turn, (target,), weapon)
    else:
        draw(scene, fighter, turn, weapon)


def _first_melee_weapon(fighter: Fighter) -> Weapon:
    for weapon in fighter.sheet.weapons:
        if weapon.for_melee and not (weapon.thrown and rounds_ready(fighter, weapon) == 0):
            return weapon
    return BARE_HANDS


def _gun_in_hand(fighter: Fighter) -> Weapon | None:
    """A gun or a bow that still has something to shoot."""
    for weapon in wielded(fighter):
        if weapon.zone_range and weapon.template is None and not weapon.thrown:
            return weapon if rounds_ready(fighter, weapon) != 0 or can_reload(fighter, weapon) else None
    return None


def _nearest_in_range(
    scene: SavageScene, fighter: Fighter, gun: Weapon, foes: list[Fighter]
) -> Fighter | None:
    battlefield, nearest, least = scene.battlefield, None, gun.zone_range[-1] + 1
    for foe in foes:
        distance = battlefield.shot_distance(battlefield.places[fighter.id], battlefield.places[foe.id])
        if distance is not None and distance < least:
            nearest, least = foe, distance
    return nearest


def _advance(scene: SavageScene, fighter: Fighter, turn: Turn, foes: list[Fighter]) -> Procedure[None]:
    places = scene.battlefield.places
    routes = scene.battlefield.map.routes(places[fighter.id])
    nearest = None
    route: Route = ()
    for foe in foes:
        way = routes.get(places[foe.id])
        if way is not None and (nearest is None or len(way) < len(route)):
            nearest, route = foe, way
    if fighter.prone and not why_not_move(fighter, turn):
        stand_up(scene, fighter, turn)
    if route:
        if not why_not_cross(scene, fighter, turn, route[0]):
            yield from walk(scene, fighter, turn, route[:1])
    elif nearest is not None and not why_not_move(fighter, turn):
        yield from engage(scene, fighter, turn, nearest)
        if fighter.able and not fighter.shaken:
            yield from _strike(scene, fighter, turn, nearest)
