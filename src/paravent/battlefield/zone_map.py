"""A map of zones, and the ways across it: on foot (Z2) and for a shot (Z3)."""

from collections import deque
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from paravent.battlefield.zones import NOWHERE, Link, LinkKind, Zone
from paravent.engine.phrases import Phrase, Text, phrase

MAX_ZONES = 100
MAX_LINKS = 500

Route = tuple[Link, ...]


@dataclass(frozen=True)
class ZoneMap:
    zones: tuple[Zone, ...] = ()
    links: tuple[Link, ...] = ()

    def zone(self, zone_id: str) -> Zone:
        return self._zones[zone_id]

    def links_of(self, zone: str) -> tuple[Link, ...]:
        return self._links[zone]

    def name_of(self, link: Link) -> Text:
        if link.label:
            return link.label
        first, second = (self.zone(zone).name for zone in link.between)
        return phrase("scene-link-name", kind=Phrase(f"scene-link-{link.kind}"), first=first, second=second)

    def with_zone(self, edited: Zone) -> "ZoneMap":
        return replace(self, zones=tuple(edited if zone.id == edited.id else zone for zone in self.zones))

    def without(self, links: frozenset[str]) -> "ZoneMap":
        if links not in self._known_cuts:
            kept = tuple(link for link in self.links if link.id not in links)
            self._known_cuts[links] = replace(self, links=kept)
        return self._known_cuts[links]

    def routes(self, start: str, crossable: Callable[[Link], bool] | None = None) -> Mapping[str, Route]:
        """The fewest links to walk to each zone within reach, nearest first. Ties go to the earlier link."""
        if crossable is not None:
            return self._search(start, lambda link, zone: link.walkable_from(zone) and crossable(link))
        if start not in self._known_routes:
            self._known_routes[start] = self._search(start, Link.walkable_from)
        return self._known_routes[start]

    def steps_from(self, start: str) -> Mapping[str, int]:
        """The length of each of the `routes`."""
        if start not in self._known_steps:
            self._known_steps[start] = {zone: len(route) for zone, route in self.routes(start).items()}
        return self._known_steps[start]

    def lines_of_fire(self, start: str, open_doors: frozenset[str]) -> Mapping[str, int | None]:
        """The `shot_distance` to every zone."""
        if (known := self._known_lines.get((start, open_doors))) is None:
            known = {end: self.shot_distance(start, end, open_doors) for end in self._zones}
            self._known_lines[start, open_doors] = known
        return known

    def shot_distance(self, start: str, end: str, open_doors: Container[str]) -> int | None:
        """Z3: the fewest links that a shot passes, or `None` with no line of fire.

        A shot turns no corner: at most one link of its path is not open ground, the first or the last.
        """
        lengths = [self._open_ground[start].get(end)]
        for near, far in ((start, end), (end, start)):
            for link in self._links[near]:
                if link.kind is not LinkKind.DOOR or link.id in open_doors:
                    rest = self._open_ground[link.beyond(near)].get(far)
                    lengths.append(None if rest is None else rest + 1)
        return min((length for length in lengths if length is not None), default=None)

    def _search(self, start: str, passes: Callable[[Link, str], bool]) -> dict[str, Route]:
        found: dict[str, Route] = {start: ()}
        frontier = deque([start])
        while frontier:
            zone = frontier.popleft()
            for link in self._links[zone]:
                if (beyond := link.beyond(zone)) not in found and passes(link, zone):
                    found[beyond] = (*found[zone], link)
                    frontier.append(beyond)
        return found

    # A map never changes, so what is worked out on it is kept.

    @cached_property
    def charts(self) -> dict[tuple[frozenset[str], tuple[str, ...]], Any]:
        """What the players know of it, for each state of their exploration."""
        return {}

    @cached_property
    def _known_routes(self) -> dict[str, Mapping[str, Route]]:
        return {}

    @cached_property
    def _known_cuts(self) -> dict[frozenset[str], "ZoneMap"]:
        return {}

    @cached_property
    def _known_steps(self) -> dict[str, Mapping[str, int]]:
        return {}

    @cached_property
    def _known_lines(self) -> dict[tuple[str, frozenset[str]], Mapping[str, int | None]]:
        return {}

    @cached_property
    def _zones(self) -> Mapping[str, Zone]:
        return {zone.id: zone for zone in (NOWHERE, *self.zones)}

    @cached_property
    def _links(self) -> Mapping[str, tuple[Link, ...]]:
        return {zone: tuple(link for link in self.links if zone in link.between) for zone in self._zones}

    @cached_property
    def _open_ground(self) -> Mapping[str, Mapping[str, int]]:
        def distances(start: str) -> dict[str, int]:
            routes = self._search(start, lambda link, _: link.kind is LinkKind.OPEN)
            return {zone: len(route) for zone, route in routes.items()}

        return {zone: distances(zone) for zone in self._zones}
