"""The part of a drawing that play does not change: where the zones are, and where the links run."""

from dataclasses import dataclass
from functools import lru_cache

from paravent.battlefield.zone_map import ZoneMap
from paravent.web.map.geometry import Box
from paravent.web.map.grid import Pair, Plot, arrange
from paravent.web.map.pins import Position
from paravent.web.map.streets import Axis, Streets
from paravent.web.map.ways import Way, lay_ways

PANE = Box(0, 0, 760, 480)
PHONE = Box(0, 0, 360, 0)
"""Its height follows from what it holds."""

_STREET = 34
_LABELLED_STREET = 62
_MARGIN = 12
_RING_ROAD = 32


@dataclass(frozen=True, slots=True)
class Plan:
    frame: Box
    boxes: tuple[Box, ...]
    ways: tuple[Way, ...]


def plan_of(zone_map: ZoneMap, narrow: bool) -> Plan:
    """It depends on nothing secret, so the GM and the players see the same plan."""
    rank = {zone.id: index for index, zone in enumerate(zone_map.zones)}
    return _plan(
        tuple(zone.at for zone in zone_map.zones),
        tuple((rank[link.between[0]], rank[link.between[1]]) for link in zone_map.links),
        tuple(bool(link.label) for link in zone_map.links),
        narrow,
    )


@lru_cache(maxsize=64)
def _plan(
    positions: tuple[Position | None, ...], pairs: tuple[Pair, ...], labelled: tuple[bool, ...], narrow: bool
) -> Plan:
    plots = arrange(positions, pairs, narrow)
    columns, rows = max(plot.right for plot in plots), max(plot.bottom for plot in plots)
    detours = Streets(plots).detours(pairs)
    busy = {corner for detour in detours.values() for corner in detour}
    across, down = _streets(columns, {x for x, _ in busy}), _streets(rows, {y for _, y in busy})
    for index, (one, other) in enumerate(pairs):
        if labelled[index] and index not in detours and (street := _between(plots[one], plots[other])):
            across[street] = _LABELLED_STREET - (12 if narrow else 0)
    if narrow:
        x, y = Axis.filling(PHONE.width, across, 112), Axis.filling(0, down, 168 if rows < 4 else 140)
    else:
        x, y = Axis.filling(PANE.width, across, 128), Axis.filling(PANE.height, down, 112)
    boxes = []
    for plot in plots:
        (left, width), (top, height) = x.span(plot.left, plot.right), y.span(plot.top, plot.bottom)
        boxes.append(Box(left, top, width, height))
    return Plan(Box(0, 0, x.length, y.length), tuple(boxes), lay_ways(boxes, pairs, detours, x, y))


def _streets(tracks: int, busy: set[int]) -> list[int]:
    first, last = (_RING_ROAD if edge in busy else _MARGIN for edge in (0, tracks))
    return [first, *[_STREET] * (tracks - 1), last]


def _between(one: Plot, other: Plot) -> int | None:
    """The street between two plots that stand side by side."""
    return max(one.left, other.left) if one.gaps(other)[0] == 0 else None
