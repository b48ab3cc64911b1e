"""Gives each zone its cells on a grid, so that linked zones share a wall wherever they can."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil, exp
from random import Random
from typing import NamedTuple

from paravent.battlefield.layout.pins import Cell, Position, exact_cells, fitted, pinned_cells

Pair = tuple[int, int]
"""Two linked zones, by their rank in the map."""

_ZONES_TO_PLACE = 150
"""The effort for one shape of grid, over all its attempts."""
_STEPS_PER_ZONE = 100
_MOST_STEPS = 4000


class Plot(NamedTuple):
    """A block of cells. As in a range, `right` and `bottom` are just past it."""

    left: int
    top: int
    right: int
    bottom: int

    @staticmethod
    def at(cell: Cell) -> "Plot":
        return Plot(*cell, cell[0] + 1, cell[1] + 1)

    def cells(self) -> Iterator[Cell]:
        return product(range(self.left, self.right), range(self.top, self.bottom))

    def gaps(self, other: "Plot") -> tuple[int, int]:
        """The columns and the rows between two plots: negative where they are abreast."""
        return (
            max(self.left, other.left) - min(self.right, other.right),
            max(self.top, other.top) - min(self.bottom, other.bottom),
        )

    def adjoins(self, other: "Plot") -> bool:
        gaps = self.gaps(other)
        return max(gaps) == 0 and min(gaps) < 0


def arrangements(
    positions: Sequence[Position | None], pairs: Sequence[Pair], narrow: bool
) -> Iterator[tuple[float, list[Plot]]]:
    """Good arrangements, each with its handicap, lowest first. The search is seeded, so they never vary."""
    if exact := exact_cells(positions):
        yield 0, list(map(Plot.at, fitted(exact, narrow)))
        return
    count, pinned = len(positions), pinned_cells(positions, narrow)
    pairs = sorted({(min(pair), max(pair)) for pair in pairs if pair[0] != pair[1]})
    if pinned:
        pinned, shape = _with_room(pinned, count, narrow)
        shapes = [(shape, 0.0)]
    else:
        shapes = _shapes(count, narrow)
    attempts = 1 if len(pinned) == count else max(2, _ZONES_TO_PLACE // count)
    for (shape, handicap), seed in product(shapes, range(attempts)):
        cells = _closed_up(_anneal(count, pairs, pinned, shape, Random(seed)))
        yield handicap, _spread(cells if pinned else _from_top_left(cells), pairs, len(pinned) < count)


def _shapes(count: int, narrow: bool) -> list[tuple[Cell, float]]:
    """The columns and rows worth trying, each with a handicap that grows as its zones get smaller."""
    if narrow:
        columns = 1 if count < 3 else 2
        return [((columns, ceil(count / columns)), 0)]

    def zone_size(shape: Cell) -> float:
        return min(1.3 / shape[0], 1 / shape[1])

    fitting = [(columns, ceil(count / columns)) for columns in range(1, count + 1)]
    best = max(fitting, key=lambda shape: (zone_size(shape), -shape[0] * shape[1]))
    wider = (best[0] + 1, best[1])
    return [(best, 0), (wider, 1 + count / 3)]


def _with_room(pinned: dict[int, Cell], count: int, narrow: bool) -> tuple[dict[int, Cell], Cell]:
    """Adds rows or columns, on each side in turn, until the zones that have no position fit."""
    columns, rows = (max(axis) + 1 for axis in zip(*pinned.values(), strict=True))
    across = down = 0
    while columns * rows < count:
        if columns < 2 or (not narrow and columns <= rows * 1.3):
            columns, across = columns + 1, across + 1
        else:
            rows, down = rows + 1, down + 1
    return {zone: (x + across // 2, y + down // 2) for zone, (x, y) in pinned.items()}, (columns, rows)


def _anneal(
    count: int, pairs: Sequence[Pair], pinned: dict[int, Cell], shape: Cell, luck: Random
) -> list[Cell]:
    """Swaps zones at random, keeping fewer and fewer of the swaps that lengthen the links."""
    free = [cell for cell in product(range(shape[0]), range(shape[1])) if cell not in pinned.values()]
    # Ranks from `count` on stand for the empty cells.
    movable = [rank for rank in range(shape[0] * shape[1]) if rank not in pinned]
    cells = pinned | dict(zip(movable, free, strict=True))
    linked = {rank: [a + b - rank for a, b in pairs if rank in (a, b)] for rank in movable}

    def strain(rank: int) -> int:
        x, y = cells[rank]
        total = 0
        for other in linked[rank]:
            across, down = abs(cells[other][0] - x), abs(cells[other][1] - y)
            total += across + down + (2 if across > 1 or down > 1 else 0)
        return total

    steps = min(_STEPS_PER_ZONE * count, _MOST_STEPS) if pairs and len(movable) > 1 else 0
    for step in range(steps):
        one, other = (movable[int(luck.random() * len(movable))] for _ in range(2))
        before = strain(one) + strain(other)
        cells[one], cells[other] = cells[other], cells[one]
        loss = strain(one) + strain(other) - before
        if loss > 0 and luck.random() > exp(-loss / (2 - 1.9 * step / steps)):
            cells[one], cells[other] = cells[other], cells[one]
    return [cells[rank] for rank in range(count)]


def _closed_up(cells: list[Cell]) -> list[Cell]:
    columns, rows = (sorted(set(axis)) for axis in zip(*cells, strict=True))
    return [(columns.index(x), rows.index(y)) for x, y in cells]


def _from_top_left(cells: list[Cell]) -> list[Cell]:
    """Mirrors the grid so that the first zone, where scenes tend to open, is where reading starts."""
    last_x, last_y = (max(axis) for axis in zip(*cells, strict=True))
    flip_x, flip_y = cells[0][0] * 2 > last_x, cells[0][1] * 2 > last_y
    return [(last_x - x if flip_x else x, last_y - y if flip_y else y) for x, y in cells]


def _spread(cells: list[Cell], pairs: Sequence[Pair], fill: bool) -> list[Plot]:
    """Lets zones take an empty cell next door: to reach a linked zone, or with `fill` to leave no hole."""
    plots = list(map(Plot.at, cells))
    columns, rows = (range(max(axis) + 1) for axis in zip(*cells, strict=True))
    empty = set(product(columns, rows)) - set(cells)
    small = set(range(len(cells)))
    while True:
        offers = []
        for rank in small:
            x, y = cells[rank]
            linked = [plots[a + b - rank] for a, b in pairs if rank in (a, b)]
            for cell in empty & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}:
                grown = Plot(min(x, cell[0]), min(y, cell[1]), max(x, cell[0]) + 1, max(y, cell[1]) + 1)
                gain = sum(grown.adjoins(other) - plots[rank].adjoins(other) for other in linked)
                if gain or fill:
                    offers.append((-gain, -len(linked), rank, cell, grown))
        if not offers:
            return plots
        *_, rank, cell, plots[rank] = min(offers)
        small.remove(rank)
        empty.remove(cell)
