"""Points and boxes, in units that are about one pixel on a laptop. y grows downward."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple


class Point(NamedTuple):
    x: float
    y: float

    def shifted(self, across: float, down: float) -> "Point":
        return Point(self.x + across, self.y + down)

    def towards(self, other: "Point", share: float) -> "Point":
        return self.shifted((other.x - self.x) * share, (other.y - self.y) * share)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return Point(self.x + self.width / 2, self.y + self.height / 2)

    def inset(self, sides: float, top: float, bottom: float) -> "Box":
        return Box(self.x + sides, self.y + top, self.width - 2 * sides, self.height - top - bottom)

    def outline(self, inset: float = 0) -> str:
        """An SVG path round the box, with hollowed corners."""
        return _outline(self, inset)

    def nearest(self, point: Point) -> Point:
        return Point(min(max(point.x, self.x), self.right), min(max(point.y, self.y), self.bottom))


@dataclass(frozen=True, slots=True)
class Axis:
    """The widths of the columns, or of the rows, with a street before each and one after the last."""

    streets: Sequence[int]
    tracks: Sequence[int]

    @classmethod
    def filling(cls, length: float, streets: Sequence[int], shares: Sequence[float], least: int) -> "Axis":
        unit = max(least, (length - sum(streets)) / sum(shares))
        return cls(streets, [int(unit * share) for share in shares])

    @property
    def length(self) -> int:
        return sum(self.streets) + sum(self.tracks)

    def middle(self, street: int) -> float:
        return self._start(street) + self.streets[street] / 2

    def span(self, first: int, past: int) -> tuple[int, int]:
        start = self._start(first) + self.streets[first]
        return start, self._start(past) - start

    def _start(self, street: int) -> int:
        return sum(self.streets[:street]) + sum(self.tracks[:street])


@lru_cache(maxsize=256)
def _outline(box: Box, inset: float) -> str:
    x, y, width, height = box.inset(inset, inset, inset)
    notch = 6
    across, down, arc = width - 2 * notch, height - 2 * notch, f"a{notch + inset} {notch + inset} 0 0 0"
    return (
        f"M{x + notch} {y}h{across}{arc} {notch} {notch}v{down}{arc} {-notch} {notch}"
        f"h{-across}{arc} {-notch} {-notch}v{-down}{arc} {notch} {-notch}z"
    )
