"""The gaps between the zones. A link between zones that share no wall follows them, from corner to corner."""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import pairwise, product

from paravent.battlefield.layout.grid import Pair, Plot

Corner = tuple[int, int]
"""Where two streets meet. The cell of the same coordinates is below it, to the right."""

_CROSSING = 6


class Streets:
    def __init__(self, plots: Sequence[Plot]) -> None:
        self._plots = plots
        self._owner = {cell: rank for rank, plot in enumerate(plots) for cell in plot.cells()}
        self._columns, self._rows = max(plot.right for plot in plots), max(plot.bottom for plot in plots)

    def detours(self, pairs: Sequence[Pair]) -> tuple[int, dict[int, list[Corner]]]:
        """How untidy they are, and the corners that each passes, by the link's rank. Short ones go first."""
        plots, linked = self._plots, {frozenset(pair) for pair in pairs}
        apart = [rank for rank, (a, b) in enumerate(pairs) if not plots[a].adjoins(plots[b])]
        apart.sort(key=lambda rank: max(plots[pairs[rank][0]].gaps(plots[pairs[rank][1]])))
        traffic: Counter[Corner] = Counter()
        total, found = 0, {}
        for rank in apart:
            cost, found[rank] = self._quietest(plots[pairs[rank][0]], plots[pairs[rank][1]], linked, traffic)
            traffic.update(found[rank])
            total += 1 + cost
        return total, found

    def _quietest(
        self, start: Plot, end: Plot, linked: set[frozenset[int]], traffic: Counter[Corner]
    ) -> tuple[int, list[Corner]]:
        goals, seen = set(_corners(end)), set()
        queue = sorted((_CROSSING * traffic[corner], [corner]) for corner in _corners(start))
        while True:
            cost, path = heappop(queue)
            if path[-1] in goals:
                return cost, path
            if path[-1] not in seen:
                seen.add(path[-1])
                for corner, sides in self._exits(path[-1]):
                    crossings = traffic[corner] + (sides in linked)
                    heappush(queue, (cost + 2 + _CROSSING * crossings, [*path, corner]))

    def _exits(self, corner: Corner) -> Iterator[tuple[Corner, frozenset[int | None]]]:
        """The next corners, each with the zones on either side of the street that leads there."""
        x, y = corner
        around = [(x - 1, y - 1), (x, y - 1), (x, y), (x - 1, y), (x - 1, y - 1)]
        ahead = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
        for (column, row), cells in zip(ahead, pairwise(around), strict=True):
            one, other = map(self._owner.get, cells)
            if 0 <= column <= self._columns and 0 <= row <= self._rows and (one is None or one != other):
                yield (column, row), frozenset((one, other))


def _corners(plot: Plot) -> Iterator[Corner]:
    return product(range(plot.left, plot.right + 1), range(plot.top, plot.bottom + 1))
