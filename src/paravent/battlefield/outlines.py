"""Where a zone lies on a picture of the place. No rule reads it: distances follow the links."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import dist
from typing import Self

MAX_CORNERS = 60
LEAST_SIDE = 1

Corner = tuple[float, float]
"""In hundredths of the picture's width and of its height, from its top left."""


@dataclass(frozen=True, slots=True)
class Outline:
    corners: tuple[Corner, ...]

    def __post_init__(self) -> None:
        if not 3 <= len(self.corners) <= MAX_CORNERS:
            raise ValueError("too few corners, or too many")
        if not all(0 <= number <= 100 for corner in self.corners for number in corner):
            raise ValueError("a corner is off the picture")
        left, top, right, bottom = self.bounds
        if min(right - left, bottom - top) < LEAST_SIDE or self._area < LEAST_SIDE**2 / 2:
            raise ValueError("it encloses next to nothing")

    @classmethod
    def through(cls, corners: Sequence[Corner]) -> Self:
        """Two corners are opposite ones of a box."""
        if len(corners) == 2:
            (left, top), (right, bottom) = corners
            corners = ((left, top), (right, top), (right, bottom), (left, bottom))
        return cls(tuple((round(float(x), 2), round(float(y), 2)) for x, y in corners))

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Its left, top, right and bottom."""
        across, down = zip(*self.corners, strict=True)
        return min(across), min(down), max(across), max(down)

    @property
    def middle(self) -> Corner:
        left, top, right, bottom = self.bounds
        return (left + right) / 2, (top + bottom) / 2

    @property
    def sides(self) -> Iterator[tuple[Corner, Corner]]:
        return zip(self.corners, (*self.corners[1:], self.corners[0]), strict=True)

    def holds(self, point: Corner) -> bool:
        """A line from inside it crosses its walls an odd number of times."""
        x, y = point
        crossed = (
            x < start[0] + (y - start[1]) * (end[0] - start[0]) / (end[1] - start[1])
            for start, end in self.sides
            if (start[1] > y) != (end[1] > y)
        )
        return sum(crossed) % 2 == 1

    def nearest(self, point: Corner) -> Corner:
        """The point of its walls that is closest to this one."""

        def on_side(start: Corner, end: Corner) -> Corner:
            across, down = end[0] - start[0], end[1] - start[1]
            along = (point[0] - start[0]) * across + (point[1] - start[1]) * down
            share = min(max(along / (across**2 + down**2 or 1), 0), 1)
            return start[0] + across * share, start[1] + down * share

        return min((on_side(*side) for side in self.sides), key=lambda spot: dist(spot, point))

    @property
    def _area(self) -> float:
        return abs(sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in self.sides)) / 2
