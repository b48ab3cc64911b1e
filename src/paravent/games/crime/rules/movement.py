"""Movement on a zone map, entering a melee, and fleeing from one (C36)."""

from paravent.battlefield.zone_map import Route
from paravent.battlefield.zones import Link, LinkKind, Zone
from paravent.engine.phrases import Phrase, Tone, phrase
from paravent.engine.requests import Procedure, Timing
from paravent.games.common.cast import Exit
from paravent.games.common.exploration.naming import link_name
from paravent.games.common.exploration.revealing import cross
from paravent.games.crime.model.character import CrimeCharacter, Turn
from paravent.games.crime.model.scene import CrimeScene
from paravent.games.crime.model.talents import Talent
from paravent.games.crime.rules.baraka import SUCCEEDS, offer_coup_de_pouce, pass_or_fail, take_test
from paravent.games.crime.rules.chance import Chance, acting_chance, base_chance
from paravent.games.crime.rules.dice import Purpose
from paravent.games.crime.rules.opposition import MELEE_TALENTS, NO_RULING, USES, GmRuling, oppose
from paravent.games.crime.rules.turns import spend_action


def route_to(scene: CrimeScene, who: CrimeCharacter, zone: str) -> Route | None:
    """The way that can be walked this turn, or failing that the shortest."""
    ways, here = scene.map_for(who), scene.zone_of(who).id
    shortest = ways.routes(here).get(zone)
    if shortest is None or why_not_walk(scene, who, shortest) is None:
        return shortest
    clear = ways.routes(here, lambda link: why_barred(scene, link) is None).get(zone)
    return clear if clear is not None and why_not_walk(scene, who, clear) is None else shortest


def why_barred(scene: CrimeScene, link: Link) -> Phrase | None:
    """What keeps a link from being crossed with Movement alone."""
    if link.kind is LinkKind.CLIFF:
        return phrase("scene-must-climb", link=link_name(scene, link))
    if scene.battlefield.is_closed(link):
        locked = scene.battlefield.is_locked(link)
        return phrase("scene-locked" if locked else "crime-door-is-closed", link=link_name(scene, link))
    return None


def why_engaged(scene: CrimeScene, who: CrimeCharacter) -> Phrase | None:
    return phrase("crime-must-flee", who=who) if scene.has_map and scene.is_engaged(who) else None


def why_not_walk(
    scene: CrimeScene, who: CrimeCharacter, route: Route, *, engaging: bool = False
) -> Phrase | None:
    """The turn's action opens one door on the way, or else buys one more Movement."""
    if reason := why_engaged(scene, who):
        return reason
    spare_action = who.turn is Turn.READY
    for link in route:
        if reason := why_barred(scene, link):
            if not spare_action or link.kind is LinkKind.CLIFF or scene.battlefield.is_locked(link):
                return reason
            spare_action = False
    if who.halted or any(link.kind is LinkKind.LADDER for link in (route if engaging else route[:-1])):
        return Phrase("crime-ladder-ends-movement")
    needed, left = len(route) + engaging, who.movement + spare_action
    return phrase("crime-too-far", who=who, needed=needed, left=left) if needed > left else None


def takes_action(scene: CrimeScene, who: CrimeCharacter, route: Route, *, engaging: bool = False) -> bool:
    return len(route) + engaging > who.movement or any(map(scene.battlefield.is_closed, route))


def spend_movement(scene: CrimeScene, who: CrimeCharacter) -> None:
    if not scene.fighting:
        return
    if who.movement:
        who.movement -= 1
    else:
        spend_action(scene, who)


def walk(scene: CrimeScene, who: CrimeCharacter, route: Route) -> Procedure[None]:
    for link in route:
        if scene.battlefield.is_closed(link):
            spend_action(scene, who)
            open_door(scene, who, link)
        spend_movement(scene, who)
        yield from _cross(scene, who, link)


def arrive(scene: CrimeScene, who: CrimeCharacter, zone: Zone) -> Procedure[None]:
    scene.record("scene-went", who=who, count=1, zone=zone.name)
    yield from scene.enter(who, zone)


def open_door(scene: CrimeScene, who: CrimeCharacter, door: Link) -> None:
    scene.battlefield.open_door(door)
    scene.record("crime-door-opened", who=who, door=link_name(scene, door))


def why_out_of_reach(scene: CrimeScene, who: CrimeCharacter, target: CrimeCharacter) -> Phrase | None:
    """What keeps someone from closing in and still having the action to strike."""
    if not scene.has_map or scene.share_melee(who, target):
        return None
    if scene.zone_of(who) is not scene.zone_of(target):
        return phrase("crime-other-zone", who=target, zone=scene.zone_of(target).name)
    if reason := why_engaged(scene, who):
        return reason
    return None if who.movement and not who.halted else phrase("crime-no-movement-to-engage", who=who)


def close_in(scene: CrimeScene, who: CrimeCharacter, target: CrimeCharacter) -> None:
    """With no map anyone can reach anyone, and a melee only says who is fighting whom."""
    scene.reveal(who)
    scene.reveal(target)
    if scene.has_map and not scene.share_melee(who, target):
        spend_movement(scene, who)
    scene.battlefield.engage(who.id, target.id)
    who.cover_in = target.cover_in = None


def flight_chance(scene: CrimeScene, who: CrimeCharacter, ruling: GmRuling = NO_RULING) -> Chance:
    return oppose(acting_chance(scene, who, Talent.ESQUIVE), scene.engaged_foes(who), MELEE_TALENTS, ruling)


def grip_chance(
    scene: CrimeScene, who: CrimeCharacter, foe: CrimeCharacter, ruling: GmRuling = NO_RULING
) -> Chance:
    """Keeping hold of a foe who struggles or bolts, as a reaction."""
    grip = Talent.POIGNE_DE_FER
    return oppose(base_chance(scene, who, grip), (foe,), USES[grip].opposed_by, ruling)


def flee(
    scene: CrimeScene,
    who: CrimeCharacter,
    way: Link | None,
    ruling: GmRuling = NO_RULING,
    *,
    unopposed: bool = False,
) -> Procedure[None]:
    """The action leaves the melee, and crossing `way` uses the Movement. With no map it leaves the fight."""
    spend_action(scene, who)
    who.fleeing = True
    if not unopposed and scene.is_engaged(who) and not (yield from _gets_away(scene, who, ruling)):
        scene.record("crime-flight-failed", Tone.BAD if who.rolls else Tone.GOOD, who=who)
        return
    scene.battlefield.disengage(who.id)
    if not scene.has_map:
        who.exit = Exit.FLED
        scene.record("scene-exited-fled", who=who)
        return
    scene.record("crime-fled-melee", who=who)
    if way is not None:
        spend_movement(scene, who)
        yield from _cross(scene, who, way)


def _gets_away(scene: CrimeScene, who: CrimeCharacter, ruling: GmRuling) -> Procedure[bool]:
    if who.rolls:
        title = phrase("crime-roll-flee", who=who)
        return (
            yield from pass_or_fail(scene, who, flight_chance(scene, who, ruling), title, Purpose.GET_AWAY)
        )
    free_handed = [
        other
        for other in scene.engaged_foes(who)
        if not other.is_helpless(who) and scene.prisoner_of(other) is None
    ]
    misses = []
    for catcher in sorted(free_handed, key=lambda other: -grip_chance(scene, other, who).total):
        title = phrase("crime-roll-catch", who=catcher, foe=who)
        chance = grip_chance(scene, catcher, who, ruling)
        grade = yield from take_test(scene, catcher, chance, title, Purpose.HOLD_BACK)
        if grade.succeeded:
            return False
        misses.append((catcher, grade))
    # A Coup de Pouce is of use only once everyone has missed.
    for catcher, grade in misses:
        if (
            yield from offer_coup_de_pouce(scene, catcher, grade, SUCCEEDS, timing=Timing.AFTERWARDS)
        ).succeeded:
            return False
    return True


def _cross(scene: CrimeScene, who: CrimeCharacter, link: Link) -> Procedure[None]:
    if link.kind is LinkKind.LADDER and scene.fighting:
        who.halted, who.movement = True, 0
    cross(scene, who, link)
    yield from arrive(scene, who, scene.battlefield.map.zone(link.beyond(scene.zone_of(who).id)))
