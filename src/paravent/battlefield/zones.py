"""What a map is made of (Z1, Z2, Z4). These are values: an edit replaces one."""

from dataclasses import dataclass
from enum import StrEnum

from paravent.battlefield.outlines import Outline
from paravent.dice.die import DiceSum

UNEXPLORED = "unexplored-"
"""No real id has a hyphen."""


class Cover(StrEnum):
    NONE = "none"
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    NEAR_TOTAL = "near_total"


class Light(StrEnum):
    LIT = "lit"
    DIM = "dim"
    DARK = "dark"
    PITCH = "pitch"


class Template(StrEnum):
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    CONE = "cone"


class LinkKind(StrEnum):
    OPEN = "open"
    DOOR = "door"
    LADDER = "ladder"
    CLIFF = "cliff"
    WINDOW = "window"


class Slope(StrEnum):
    """From a link's first zone to its second."""

    DOWN = "down"
    UP = "up"
    LEVEL = "level"

    @property
    def reversed(self) -> "Slope":
        return {Slope.DOWN: Slope.UP, Slope.UP: Slope.DOWN}.get(self, self)


SLOPED = {LinkKind.LADDER: Slope.UP, LinkKind.CLIFF: Slope.DOWN, LinkKind.WINDOW: Slope.DOWN}
"""The usual slopes: a ladder is named from its foot, and a cliff or a window from the zone that overlooks."""


@dataclass(frozen=True, slots=True)
class Trap:
    id: str
    name: str
    damage: DiceSum = DiceSum()


@dataclass(frozen=True, slots=True)
class Explosive:
    id: str
    name: str
    damage: DiceSum = DiceSum()
    template: Template = Template.MEDIUM


@dataclass(frozen=True, slots=True)
class Obstacle:
    id: str
    name: str
    test: str
    """The id of the game's talent or trait that overcomes it."""
    modifier: int = 0


@dataclass(frozen=True, slots=True)
class Lock:
    test: str
    modifier: int = 0


@dataclass(frozen=True, slots=True)
class Zone:
    """The ids of its traps, explosives and obstacles are unique over the whole map."""

    id: str
    name: str
    scenery: tuple[str, ...] = ()
    cover: Cover = Cover.NONE
    light: Light = Light.LIT
    traps: tuple[Trap, ...] = ()
    explosives: tuple[Explosive, ...] = ()
    obstacles: tuple[Obstacle, ...] = ()
    at: tuple[float, float] | None = None
    """Where it is drawn, in any unit, with y growing downward."""
    description: str = ""
    """For the players, once they know the zone."""
    notes: str = ""
    """For the GM."""
    outline: Outline | None = None
    """Where it lies on the picture that the scene is played on."""

    @property
    def unexplored(self) -> bool:
        """It only stands, on the players' map, for whatever lies beyond a way that they know."""
        return self.id.startswith(UNEXPLORED)

    @property
    def places(self) -> tuple[str, ...]:
        """Where things can lie: its own id, then those of its obstacles."""
        return (self.id, *(obstacle.id for obstacle in self.obstacles))

    @property
    def props(self) -> tuple[Trap | Explosive | Obstacle, ...]:
        return (*self.traps, *self.explosives, *self.obstacles)


NOWHERE = Zone("", "")
"""Where everyone stands in a scene that has no map."""


@dataclass(frozen=True, slots=True)
class Link:
    id: str
    between: tuple[str, str]
    kind: LinkKind = LinkKind.OPEN
    label: str = ""
    one_way: bool = False
    """It is walked only from the first zone to the second."""
    lock: Lock | None = None
    slope: Slope | None = None
    """`None` is the usual one for its kind."""

    @property
    def incline(self) -> Slope:
        return self.slope or SLOPED.get(self.kind, Slope.LEVEL)

    def rises_from(self, zone: str) -> bool:
        return self.incline is (Slope.UP if zone == self.between[0] else Slope.DOWN)

    def beyond(self, zone: str) -> str:
        first, second = self.between
        return second if zone == first else first

    def walkable_from(self, zone: str) -> bool:
        return self.kind is not LinkKind.WINDOW and not (self.one_way and zone != self.between[0])
