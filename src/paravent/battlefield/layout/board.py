"""The grid that a map is edited on. Its columns and rows count from 1, and each zone has one cell."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import product
from math import inf

from paravent.battlefield.layout.grid import Pair, Plot, arrangements
from paravent.battlefield.layout.pins import LONGEST_STEP, Cell, Position, exact_cells
from paravent.battlefield.layout.streets import Corner, Streets
from paravent.battlefield.zone_map import ZoneMap

_LEAST_SIZE = (3, 2)


def pairs_of(zone_map: ZoneMap) -> tuple[Pair, ...]:
    rank = {zone.id: index for index, zone in enumerate(zone_map.zones)}
    return tuple((rank[link.between[0]], rank[link.between[1]]) for link in zone_map.links)


@lru_cache(maxsize=32)
def tidiest(
    positions: tuple[Position | None, ...], pairs: tuple[Pair, ...], narrow: bool
) -> tuple[list[Plot], dict[int, list[Corner]]]:
    """The arrangement whose links have the fewest crossings and detours."""
    best: tuple[list[Plot], dict[int, list[Corner]]] = ([], {})
    least = inf
    for handicap, plots in arrangements(positions, pairs, narrow):
        if handicap >= least:
            break
        cost, detours = Streets(plots).detours(pairs)
        if handicap + cost < least:
            best, least = (plots, detours), handicap + cost
    return best


def cells_of(zone_map: ZoneMap) -> dict[str, Cell]:
    """The cell where each zone is drawn, whether it was put there or laid out."""
    if not zone_map.zones:
        return {}
    positions = tuple(zone.at for zone in zone_map.zones)
    cells = exact_cells(positions)
    if cells is None:
        pairs = pairs_of(zone_map)
        plots, _ = tidiest(positions, pairs, False)
        cells = [(x + 1, y + 1) for x, y in (_foothold(rank, plots, pairs) for rank in range(len(plots)))]
    return _within_reach({zone.id: cell for zone, cell in zip(zone_map.zones, cells, strict=True)})


def pinned(zone_map: ZoneMap, cells: Mapping[str, Cell]) -> ZoneMap:
    """The map with every zone fixed in its cell, so that no later edit lays it out anew."""
    at = {zone: (float(x), float(y)) for zone, (x, y) in _within_reach(cells).items()}
    return replace(zone_map, zones=tuple(replace(zone, at=at[zone.id]) for zone in zone_map.zones))


def board_size(cells: Mapping[str, Cell]) -> Cell:
    columns, rows = (max(axis) for axis in zip(_LEAST_SIZE, *cells.values(), strict=True))
    return columns, rows


def free_cell(cells: Mapping[str, Cell]) -> Cell:
    """The first in reading order. A full board grows, and stays wider than it is high."""
    (columns, rows), taken = board_size(cells), set(cells.values())
    free = ((x, y) for y, x in product(range(1, rows + 1), range(1, columns + 1)) if (x, y) not in taken)
    return next(free, (columns + 1, 1) if columns <= rows + 1 else (1, rows + 1))


def _foothold(rank: int, plots: list[Plot], pairs: tuple[Pair, ...]) -> Cell:
    """Of the cells that a zone spreads over, the one next to most of the zones that it leads to."""
    linked = [plots[a + b - rank] for a, b in pairs if rank in (a, b)]
    return max(plots[rank].cells(), key=lambda cell: sum(map(Plot.at(cell).adjoins, linked)))


def _within_reach(cells: Mapping[str, Cell]) -> dict[str, Cell]:
    """Shifts the cells so that they count from 1, and narrows any gap too wide to draw."""

    def renumbered(axis: int) -> dict[int, int]:
        numbers, before, last = {}, 0, 0
        for track in sorted({cell[axis] for cell in cells.values()}):
            last += min(max(track - before, 1), LONGEST_STEP)
            numbers[track], before = last, track
        return numbers

    columns, rows = renumbered(0), renumbered(1)
    return {zone: (columns[x], rows[y]) for zone, (x, y) in cells.items()}
