"""What both tactics do alike: finding a way to the foe, and crossing its next link."""

from paravent.battlefield.zone_map import Route
from paravent.battlefield.zones import Link, LinkKind
from paravent.engine.requests import Procedure
from paravent.games.crime.attempts import try_cliff, try_lock
from paravent.games.crime.chance import can_try
from paravent.games.crime.movement import walk, why_not_walk
from paravent.games.crime.state import CrimeCharacter, CrimeScene, Turn
from paravent.games.crime.talents import Talent


def opponents(scene: CrimeScene, who: CrimeCharacter) -> list[CrimeCharacter]:
    """Those who are able and in sight, in the order of the cast."""
    return [other for other in scene.cast.values() if other.opposes(who) and other.able and not other.hidden]


def can_pass(scene: CrimeScene, who: CrimeCharacter, link: Link) -> bool:
    if not who.rolls:
        return True
    if link.lock is not None and scene.battlefield.is_locked(link):
        return can_try(who, link.lock.test)
    return link.kind is not LinkKind.CLIFF or can_try(who, Talent.MONTE_EN_L_AIR)


def routes_of(scene: CrimeScene, who: CrimeCharacter) -> dict[str, Route]:
    field = scene.battlefield
    return field.map.routes(field.places[who.id], lambda link: can_pass(scene, who, link))


def cross(scene: CrimeScene, who: CrimeCharacter, link: Link) -> Procedure[None]:
    """Gets across if the turn allows: a door is opened, or its lock tried, and passed at once."""
    field, has_action = scene.battlefield, who.turn is Turn.READY
    if link.kind is LinkKind.CLIFF:
        if has_action and who.movement:
            yield from try_cliff(scene, who, field.map.zone(link.beyond(field.places[who.id])))
        return
    if has_action and link.lock is not None and field.is_locked(link):
        yield from try_lock(scene, who, link, link.lock)
    if why_not_walk(scene, who, (link,)) is None:
        yield from walk(scene, who, (link,))
