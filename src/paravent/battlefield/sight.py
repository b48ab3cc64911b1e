"""What can be seen from a zone, which is how hidden zones come to be known."""

from collections.abc import Iterable, Iterator

from paravent.battlefield.battlefield import Battlefield
from paravent.battlefield.zones import Light, Link, LinkKind

_TOO_DARK = (Light.DARK, Light.PITCH)
_CLIMBED = (LinkKind.LADDER, LinkKind.CLIFF)


def in_sight(battlefield: Battlefield, lookouts: Iterable[str]) -> set[str]:
    """The hidden zones that are seen from these zones, and the secret doors that stand open in them."""
    seen: set[str] = set()
    for zone in set(lookouts):
        doors = {link.id for link in battlefield.map.links_of(zone)} & battlefield.open_doors
        seen |= doors | _zones_seen(battlefield, zone)
    return seen & battlefield.hidden


def _zones_seen(battlefield: Battlefield, start: str) -> set[str]:
    """Like a shot, a look turns no corner: only its first or its last link may not be open ground (Z3)."""
    ground = _across_open_ground(battlefield, [start])
    after_the_first = _across_open_ground(battlefield, [zone for _, zone in _openings(battlefield, start)])
    return ground | after_the_first | {zone for near in ground for _, zone in _openings(battlefield, near)}


def _across_open_ground(battlefield: Battlefield, starts: list[str]) -> set[str]:
    reached = set(starts)
    for near in starts:
        for link, zone in _openings(battlefield, near):
            if link.kind is LinkKind.OPEN and zone not in reached:
                reached.add(zone)
                starts.append(zone)
    return reached


def _openings(battlefield: Battlefield, near: str) -> Iterator[tuple[Link, str]]:
    """Nobody sees up a ladder or a cliff, nor into or across an unknown zone that is dark."""
    for link in battlefield.map.links_of(near):
        beyond = link.beyond(near)
        is_shut = battlefield.is_closed(link) or link.id in battlefield.hidden
        is_above = link.kind in _CLIMBED and link.rises_from(near)
        is_dark = beyond in battlefield.hidden and battlefield.light_in(beyond) in _TOO_DARK
        if not (is_shut or is_above or is_dark):
            yield link, beyond
