"""The part of a drawing that play leaves alone: where the zones are, and where the links run."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf

from paravent.battlefield.zone_map import ZoneMap
from paravent.web.map.geometry import Box
from paravent.web.map.grid import Pair, Plot, arrangements
from paravent.web.map.pins import Position
from paravent.web.map.streets import Axis, Corner, Streets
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


@dataclass(frozen=True, slots=True)
class _Outline:
    """All that a plan depends on. None of it is secret, so the GM and the players get the same one."""

    positions: tuple[Position | None, ...]
    pairs: tuple[Pair, ...]
    labelled: tuple[bool, ...]
    narrow: bool


def plan_of(zone_map: ZoneMap, growth: Sequence[float], narrow: bool) -> Plan:
    """`growth` widens the row and the column of each zone by a factor. It never reorders them."""
    rank = {zone.id: index for index, zone in enumerate(zone_map.zones)}
    outline = _Outline(
        tuple(zone.at for zone in zone_map.zones),
        tuple((rank[link.between[0]], rank[link.between[1]]) for link in zone_map.links),
        tuple(bool(link.label) for link in zone_map.links),
        narrow,
    )
    return _plan(outline, tuple(growth))


@lru_cache(maxsize=128)
def _plan(outline: _Outline, growth: tuple[float, ...]) -> Plan:
    plots, detours = _tidiest(outline)
    columns = [1.0] * max(plot.right for plot in plots)
    rows = [1.0] * max(plot.bottom for plot in plots)
    for plot, factor in zip(plots, growth, strict=True):
        for column, row in plot.cells():
            columns[column], rows[row] = max(columns[column], factor), max(rows[row], factor)
    busy = {corner for detour in detours.values() for corner in detour}
    across, down = _streets(len(columns), {x for x, _ in busy}), _streets(len(rows), {y for _, y in busy})
    for index, (one, other) in enumerate(outline.pairs):
        if outline.labelled[index] and index not in detours and plots[one].gaps(plots[other])[0] == 0:
            across[max(plots[one].left, plots[other].left)] = _LABELLED_STREET - 12 * outline.narrow
    if outline.narrow:
        x = Axis.filling(PHONE.width, across, columns, least=108)
        y = Axis.filling(0, down, rows, least=168 if len(rows) < 4 else 140)
    else:
        x = Axis.filling(PANE.width, across, columns, least=124)
        y = Axis.filling(PANE.height, down, rows, least=108)
    boxes = []
    for plot in plots:
        (left, width), (top, height) = x.span(plot.left, plot.right), y.span(plot.top, plot.bottom)
        boxes.append(Box(left, top, width, height))
    return Plan(Box(0, 0, x.length, y.length), tuple(boxes), lay_ways(boxes, outline.pairs, detours, x, y))


@lru_cache(maxsize=32)
def _tidiest(outline: _Outline) -> tuple[list[Plot], dict[int, list[Corner]]]:
    """The arrangement whose links have the fewest crossings and detours."""
    best: tuple[list[Plot], dict[int, list[Corner]]] = ([], {})
    least = inf
    for handicap, plots in arrangements(outline.positions, outline.pairs, outline.narrow):
        if handicap >= least:
            break
        cost, detours = Streets(plots).detours(outline.pairs)
        if handicap + cost < least:
            best, least = (plots, detours), handicap + cost
    return best


def _streets(tracks: int, busy: set[int]) -> list[int]:
    first, last = (_RING_ROAD if edge in busy else _MARGIN for edge in (0, tracks))
    return [first, *[_STREET] * (tracks - 1), last]
