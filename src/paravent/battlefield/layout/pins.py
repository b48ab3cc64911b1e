"""Turns the positions that a scene file gives, in any unit, into the columns and rows of a grid."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from math import isfinite

Position = tuple[float, float]
Cell = tuple[int, int]

LONGEST_STEP = 3
"""From one column or row that holds a zone to the next."""

_Tracks = list[list[float]]
"""The columns or the rows, each with the coordinates that fall in it."""


def exact_cells(positions: Sequence[Position | None]) -> list[Cell] | None:
    """Positions that are all small steps of whole numbers name their very cells, empty ones and all."""
    cells = [(int(at[0]), int(at[1])) for at in positions if at and at[0] % 1 == at[1] % 1 == 0]
    steps = (after - before for axis in zip(*cells, strict=True) for before, after in pairwise(sorted(axis)))
    return cells if len(set(cells)) == len(positions) and max(steps, default=0) <= LONGEST_STEP else None


def fitted(cells: Sequence[Cell], narrow: bool) -> list[Cell]:
    """From column and row 0. Too wide for a phone, they take a quarter turn, which keeps their shape."""
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*cells, strict=True))
    if narrow and right - left > max(1, bottom - top):
        return [(bottom - y, x - left) for x, y in cells]
    return [(x - left, y - top) for x, y in cells]


def pinned_cells(positions: Sequence[Position | None], narrow: bool) -> dict[int, Cell]:
    """No zone passes another on either axis. Of two at one spot, the second is left to be placed."""
    ranks: dict[Position, int] = {}
    for rank, position in enumerate(positions):
        if position is not None and all(map(isfinite, position)):
            ranks.setdefault(position, rank)
    if not ranks:
        return {}
    cells = _cells(list(ranks), *_tracks(list(ranks)))
    return dict(zip(ranks.values(), fitted(cells, narrow), strict=True))


def _tracks(spots: list[Position]) -> list[_Tracks]:
    """Merges the closest tracks while they are nearly in line, or while the grid is mostly empty."""
    axes = [[[value] for value in sorted(set(axis))] for axis in zip(*spots, strict=True)]
    closest = min((max(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in combinations(spots, 2)), default=0)
    while True:
        sparse = len(axes[0]) * len(axes[1]) > 2 * len(spots) + 2
        merges = sorted(
            (tracks[index + 1][-1] - tracks[index][0], axis, index)
            for axis, tracks in enumerate(axes)
            for index in range(len(tracks) - 1)
        )
        for spread, axis, index in merges:
            merged = [list(tracks) for tracks in axes]
            merged[axis][index : index + 2] = [axes[axis][index] + axes[axis][index + 1]]
            if (sparse or spread < 0.4 * closest) and len(set(_cells(spots, *merged))) == len(spots):
                axes = merged
                break
        else:
            return axes


def _cells(spots: list[Position], columns: _Tracks, rows: _Tracks) -> list[Cell]:
    column, row = ({value: i for i, track in enumerate(axis) for value in track} for axis in (columns, rows))
    return [(column[x], row[y]) for x, y in spots]
