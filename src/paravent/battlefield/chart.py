"""The map as the players know it: what is not hidden, and a blank zone behind each way that leads further."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from paravent.battlefield.battlefield import Battlefield
from paravent.battlefield.layout.unfolding import positions
from paravent.battlefield.outlines import Outline
from paravent.battlefield.unknown import Exit, exits
from paravent.battlefield.zone_map import ZoneMap
from paravent.battlefield.zones import Zone

UNKNOWN = "?"
_DOORWAY = 1
"""Half the side of a blank zone on a picture, in hundredths of it."""


@dataclass(frozen=True, slots=True)
class Chart:
    map: ZoneMap
    """Its zones are still whole: the allow-list takes from them what the players may read."""
    ids: Mapping[str, str]
    """For each zone, link and prop that is on it, the id that it has there."""
    blanks: Mapping[str, tuple[str, str]]
    """For each blank zone: the id of the known zone before it, and that of the hidden one."""

    def zone_id(self, zone: str, seen_from: str) -> str:
        """Its own, or that of the blank which stands for it."""
        return next((blank for blank, ends in self.blanks.items() if ends == (seen_from, zone)), zone)


def chart_of(battlefield: Battlefield) -> Chart:
    kept, key = battlefield.map.charts, (battlefield.hidden, battlefield.found)
    if key not in kept:
        kept[key] = _chart(battlefield.map, *key)
    chart: Chart = kept[key]
    return chart


def _chart(whole: ZoneMap, hidden: frozenset[str], found: tuple[str, ...]) -> Chart:
    """Two doors to one hidden room have a blank each: that they meet is part of the secret."""
    zones = [zone for zone in whole.zones if zone.id not in hidden]
    links = {link.id: link for link in whole.without(hidden).links if hidden.isdisjoint(link.between)}
    ways_out = [way for way in exits(whole, hidden) if way.beyond in hidden]
    ids = {thing.id: thing.id for zone in zones for thing in (zone, *zone.props) if thing.id not in hidden}
    for number, way in enumerate(ways_out, 1):
        ends = (way.near, way.zone_alias)
        between = ends if way.link.between[0] == way.near else ends[::-1]
        links[way.link.id] = replace(way.link, id=way.link_alias, between=between)
        name = f"{UNKNOWN}{number}" if len(ways_out) > 1 else UNKNOWN
        zones.append(Zone(way.zone_alias, name, outline=_doorway(whole, way)))
    at = positions(whole, hidden, found)
    known = ZoneMap(
        tuple(replace(zone, at=at[zone.id]) for zone in zones),
        tuple(links[link.id] for link in whole.links if link.id in links),
    )
    ids |= {key: link.id for key, link in links.items()}
    return Chart(known, ids, {way.zone_alias: (way.near, way.beyond) for way in ways_out})


def _doorway(whole: ZoneMap, way: Exit) -> Outline | None:
    """On a picture, a blank is a spot on the known zone's wall. It has nothing of the hidden one's shape."""
    near, beyond = whole.zone(way.near).outline, whole.zone(way.beyond).outline
    if near is None:
        return None
    spot = near.nearest(beyond.middle) if beyond else near.corners[0]
    x, y = (min(max(round(number), _DOORWAY), 100 - _DOORWAY) for number in spot)
    return Outline.through(((x - _DOORWAY, y - _DOORWAY), (x + _DOORWAY, y + _DOORWAY)))


def under_real_ids(known: Battlefield, real: Battlefield) -> Battlefield:
    """What the players know, for a rule that is already under way and holds the ids of the real map."""
    if not real.hidden:
        return known
    chart, restored = chart_of(real), known.copy()
    zones = [zone for zone in known.map.zones if not zone.unexplored]
    zones += [Zone(zone.id, UNKNOWN) for zone in real.map.zones if zone.id in real.hidden]
    restored.map = ZoneMap(tuple(zones), tuple(link for link in real.map.links if link.id in chart.ids))
    restored.open_doors, restored.unlocked, restored.barred = real.open_doors, real.unlocked, real.barred
    return restored
