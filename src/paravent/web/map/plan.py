"""The part of a drawing that play leaves alone: where the zones are, and where the links run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from paravent.battlefield.layout.board import board_size, cells_of, pairs_of, tidiest
from paravent.battlefield.layout.grid import Pair, Plot
from paravent.battlefield.layout.pins import Cell, Position
from paravent.battlefield.layout.streets import Corner, Streets
from paravent.battlefield.zone_map import ZoneMap
from paravent.web.map.geometry import Axis, Box
from paravent.web.map.ways import Way, lay_ways

PANE = Box(0, 0, 760, 480)
PHONE = Box(0, 0, 360, 0)
"""Its height follows from what it holds."""

_STREET = 34
_LABELLED_STREET = 62
_MARGIN = 12
_RING_ROAD = 32
_RIM = 24


@dataclass(frozen=True, slots=True)
class Slot:
    """A place where the editor can put a zone."""

    cell: Cell
    box: Box
    on_rim: bool


@dataclass(frozen=True, slots=True)
class Plan:
    frame: Box
    boxes: tuple[Box, ...]
    ways: tuple[Way, ...]
    slots: tuple[Slot, ...] = ()


@dataclass(frozen=True, slots=True)
class _Outline:
    """All that a plan depends on. None of it is secret, so the GM and the players get the same one."""

    positions: tuple[Position | None, ...]
    pairs: tuple[Pair, ...]
    labelled: tuple[bool, ...]
    narrow: bool
    board: Cell | None
    """The columns and rows that the editor shows."""


def plan_of(zone_map: ZoneMap, growth: Sequence[float], narrow: bool, editing: bool) -> Plan:
    """`growth` widens the row and the column of each zone by a factor. It never reorders them."""
    cells = cells_of(zone_map) if editing else {}
    outline = _Outline(
        tuple(cells.get(zone.id, zone.at) for zone in zone_map.zones),
        pairs_of(zone_map),
        tuple(bool(link.label) for link in zone_map.links),
        narrow,
        board_size(cells) if editing else None,
    )
    return _plan(outline, tuple(growth))


@lru_cache(maxsize=128)
def _plan(outline: _Outline, growth: tuple[float, ...]) -> Plan:
    board = outline.board
    plots, detours = (
        _on_the_board(outline) if board else tidiest(outline.positions, outline.pairs, outline.narrow)
    )
    size = board or (max(plot.right for plot in plots), max(plot.bottom for plot in plots))
    columns, rows = [1.0] * size[0], [1.0] * size[1]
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
    frame, ways = Box(0, 0, x.length, y.length), lay_ways(boxes, outline.pairs, detours, x, y)
    if board:
        return Plan(frame.inset(-_RIM, -_RIM, -_RIM), tuple(boxes), ways, tuple(_slots(x, y)))
    return Plan(frame, tuple(boxes), ways)


def _on_the_board(outline: _Outline) -> tuple[list[Plot], dict[int, list[Corner]]]:
    plots = [Plot.at((int(at[0]) - 1, int(at[1]) - 1)) for at in outline.positions if at]
    return plots, Streets(plots).detours(outline.pairs)[1] if plots else {}


def _slots(x: Axis, y: Axis) -> Iterator[Slot]:
    """Every cell, and around them a thin one for each place where the board can grow."""

    def spans(axis: Axis) -> list[tuple[int, int]]:
        inner = [axis.span(track, track + 1) for track in range(len(axis.tracks))]
        return [(4 - _RIM, _RIM - 4), *inner, (axis.length, _RIM - 4)]

    for (row, (top, height)), (column, (left, width)) in product(enumerate(spans(y)), enumerate(spans(x))):
        inside = (0 < column <= len(x.tracks), 0 < row <= len(y.tracks))
        if any(inside):
            yield Slot((column, row), Box(left, top, width, height), on_rim=not all(inside))


def _streets(tracks: int, busy: set[int]) -> list[int]:
    first, last = (_RING_ROAD if edge in busy else _MARGIN for edge in (0, tracks))
    return [first, *[_STREET] * (tracks - 1), last]
