"""What is hidden on the map becomes known. Whoever stands in a hidden zone is hidden with it."""

from collections.abc import Set
from typing import TYPE_CHECKING

from paravent.battlefield.sight import in_sight
from paravent.battlefield.zones import Link, Obstacle, Zone
from paravent.engine.phrases import Tone
from paravent.games.common.cast import Character, Side
from paravent.games.common.exploration.naming import link_name

if TYPE_CHECKING:
    from paravent.games.common.scene import AnyScene

Secret = Zone | Link | Obstacle


def hidden_things(scene: "AnyScene") -> list[Secret]:
    zone_map, hidden = scene.battlefield.map, scene.battlefield.hidden
    obstacles = (obstacle for zone in zone_map.zones for obstacle in zone.obstacles)
    things: list[Secret] = [*zone_map.zones, *zone_map.links, *obstacles]
    return [thing for thing in things if thing.id in hidden]


def reveal(scene: "AnyScene", thing_id: str) -> None:
    """The players learn of the zone, the link or the obstacle with this id, if it is still hidden."""
    battlefield = scene.battlefield
    if thing_id not in battlefield.hidden:
        return
    thing = next(thing for thing in hidden_things(scene) if thing.id == thing_id)
    battlefield.hidden -= {thing_id}
    battlefield.found += (thing_id,)
    if isinstance(thing, Zone):
        scene.record("exploration-zone-revealed", zone=thing.name)
        _follow_their_zones(scene, scene.in_zone(thing_id))
    elif isinstance(thing, Link):
        scene.record("exploration-link-revealed", Tone.GOOD, link=link_name(scene, thing))
    else:
        zone = next(zone for zone in battlefield.map.zones if thing in zone.obstacles)
        scene.record("exploration-obstacle-revealed", Tone.GOOD, obstacle=thing.name, zone=zone.name)


def uncover(scene: "AnyScene", searcher: Character) -> None:
    """A successful search finds every secret way out of the searcher's zone, and every cache in it."""
    zone, battlefield = scene.zone_of(searcher), scene.battlefield
    things: list[Secret] = [*battlefield.map.links_of(zone.id), *zone.obstacles]
    found = [thing.id for thing in things if thing.id in battlefield.hidden]
    for thing in found:
        reveal(scene, thing)
    if not found:
        scene.record_verdict("exploration-nothing-found", who=searcher)


def seen_by_the_party(scene: "AnyScene") -> set[str]:
    """The ids of what is hidden, and in sight of someone on the players' side who is conscious."""
    if not scene.battlefield.hidden:
        return set()
    party = (c for c in scene.present() if c.side is Side.PLAYERS and not c.down)
    return in_sight(scene.battlefield, (scene.battlefield.places[c.id] for c in party))


def look_around(scene: "AnyScene", but: Set[str] = frozenset()) -> None:
    """Reveals all that the party sees."""
    follow_the_map(scene)
    # A secret door that is seen to stand open shows what is behind it.
    while seen := seen_by_the_party(scene) - but:
        for thing in hidden_things(scene):
            if thing.id in seen:
                reveal(scene, thing.id)


def follow_the_map(scene: "AnyScene") -> None:
    """Once people have been moved, or zones hidden: the party knows where it stands, and sees who is seen."""
    for character in scene.cast.values():
        if character.side is Side.PLAYERS:
            zone = scene.zone_of(character)
            reveal(scene, zone.id)
            if zone.description:
                scene.battlefield.visited |= {zone.id}
    _follow_their_zones(scene, list(scene.cast.values()))


def arrive(scene: "AnyScene", character: Character) -> None:
    """Someone has just walked into their zone. The first of the party to do so has it described."""
    if character.side is not Side.PLAYERS:
        _follow_their_zones(scene, [character])
        return
    zone = scene.zone_of(character)
    reveal(scene, zone.id)
    if zone.description and zone.id not in scene.battlefield.visited:
        scene.record("exploration-described", zone=zone.name, text=zone.description)
    look_around(scene)


def cross(scene: "AnyScene", character: Character, link: Link) -> None:
    """The party learns where a link leads as it takes it. Whoever is seen to take a secret way shows it."""
    hidden = scene.battlefield.hidden
    if link.id in hidden and not character.lies_hidden:
        nearby = (other for zone in link.between for other in scene.in_zone(zone))
        if any(other.side is Side.PLAYERS and not other.down for other in nearby):
            reveal(scene, link.id)
    if hidden and character.side is Side.PLAYERS:
        for zone in link.between:
            reveal(scene, zone)


def _follow_their_zones(scene: "AnyScene", characters: list[Character]) -> None:
    battlefield, appearing = scene.battlefield, []
    for character in characters:
        if battlefield.places[character.id] in battlefield.hidden:
            if not character.hidden:
                scene.record("scene-vanishes", who=character)
                character.hidden = character.out_of_sight = True
        elif character.out_of_sight:
            if character.hidden:
                appearing.append(character)
            character.hidden = character.out_of_sight = False
    if appearing:
        scene.record("exploration-in-sight", who=tuple(appearing))
