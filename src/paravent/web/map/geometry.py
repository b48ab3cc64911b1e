"""Points and boxes, in units that are about one pixel on a laptop. y grows downward."""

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

    def nearest(self, point: Point) -> Point:
        return Point(min(max(point.x, self.x), self.right), min(max(point.y, self.y), self.bottom))
