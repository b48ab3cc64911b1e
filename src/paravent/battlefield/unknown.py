"""Stepping into the unknown: the names that players have for it, and the ways that they take to it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from paravent.battlefield.battlefield import Battlefield
from paravent.battlefield.zone_map import Route, ZoneMap
from paravent.battlefield.zones import UNEXPLORED, Link


@dataclass(frozen=True, slots=True)
class Exit:
    """A link out of a known zone. Its real id and that of the zone beyond would tell that zone's name."""

    near: str
    rank: int
    link: Link

    @property
    def link_alias(self) -> str:
        return f"way-{self.near}-{self.rank}"

    @property
    def zone_alias(self) -> str:
        return f"{UNEXPLORED}{self.near}-{self.rank}"

    @property
    def beyond(self) -> str:
        return self.link.beyond(self.near)


def exits(zone_map: ZoneMap, hidden: frozenset[str]) -> Iterator[Exit]:
    """Those to known zones count too, so that an alias still means the same once its zone is revealed."""
    for zone in zone_map.zones:
        if zone.id not in hidden:
            for rank, link in enumerate(zone_map.without(hidden).links_of(zone.id), 1):
                yield Exit(zone.id, rank, link)


def exit_called(battlefield: Battlefield, alias: object) -> Exit | None:
    ways = exits(battlefield.map, battlefield.hidden) if isinstance(alias, str) and "-" in alias else ()
    return next((way for way in ways if alias in (way.link_alias, way.zone_alias)), None)


@dataclass(frozen=True)
class _KnownWays(ZoneMap):
    """A route passes through a hidden zone only where there is no other, which the GM alone can ask for."""

    unknown: frozenset[str] = frozenset()

    def _search(self, start: str, passes: Callable[[Link, str], bool]) -> dict[str, Route]:
        known = super()._search(start, lambda link, zone: zone not in self.unknown and passes(link, zone))
        others = super()._search(start, passes)
        # A way round a locked door is no way, if the players would be the last to know of it.
        afoot = super()._search(
            start, lambda link, zone: zone not in self.unknown and link.walkable_from(zone)
        )
        return known | {
            zone: route for zone, route in others.items() if zone not in known and zone not in afoot
        }


@lru_cache(maxsize=64)
def known_ways(zone_map: ZoneMap, hidden: frozenset[str], through: str | None) -> ZoneMap:
    """The map without its secret links. The hidden zone behind the link `through` is entered by no other."""
    links = zone_map.without(hidden).links
    goal = hidden.intersection(zone for link in links if link.id == through for zone in link.between)
    kept = tuple(link for link in links if link.id == through or goal.isdisjoint(link.between))
    return _KnownWays(zone_map.zones, kept, hidden)
