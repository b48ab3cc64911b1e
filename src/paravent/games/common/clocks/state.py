"""A clock, and what ticks it. These are values: a change replaces one."""

from dataclasses import dataclass
from enum import StrEnum

MAX_CLOCKS = 30
MAX_SIZE = 40


@dataclass(frozen=True, slots=True)
class Clock:
    id: str
    name: str
    size: int
    filled: int = 0
    hidden: bool = False
    notes: str = ""
    """What the GM is told when it is full."""
    reveals: tuple[str, ...] = ()
    """The zones that are then revealed."""
    brings: tuple[str, ...] = ()
    """The characters who then come into sight, each with their group."""
    brings_to: str = ""
    """The zone where they arrive, if not where they stand."""
    lasting: bool = False
    """It follows the party from scene to scene."""

    @property
    def full(self) -> bool:
        return self.filled >= self.size


class Result(StrEnum):
    """How a test went, in any game."""

    SUCCESS = "success"
    FAILURE = "failure"
    FIASCO = "fiasco"


@dataclass(frozen=True, slots=True)
class Feed:
    """On this result of a test, a clock is ticked."""

    on: Result
    clock: str
    by: int = 1


Feeds = tuple[Feed, ...]
"""One for each result at most."""


@dataclass(frozen=True, slots=True)
class Ticked:
    """What a tick really did, which is less than was asked at either end of the clock."""

    clock: str = ""
    by: int = 0
    arrivals: tuple[tuple[str, str], ...] = ()
    """Those whom it brought out of hiding, each with the zone where they were."""


@dataclass(frozen=True, slots=True)
class Fed:
    """Kept with a test that luck can still change, so that its tick can be taken back. It is the GM's."""

    feeds: Feeds
    result: Result
    ticked: Ticked = Ticked()


def feed_for(feeds: Feeds, result: Result) -> Feed | None:
    """A fiasco that has no feed of its own counts as a failure."""
    by_result = {feed.on: feed for feed in feeds}
    return by_result.get(result) or (by_result.get(Result.FAILURE) if result is Result.FIASCO else None)


def known_clocks(clocks: tuple[Clock, ...]) -> tuple[Clock, ...]:
    """The players see how full an open clock is, but neither what feeds it nor what it will bring."""
    return tuple(Clock(c.id, c.name, c.size, c.filled) for c in clocks if not c.hidden)


@dataclass(frozen=True, slots=True)
class FollowUp:
    """What a free test set off besides its own result, for luck to put right. The players never get it."""

    fed: Fed | None = None
    was_called: bool = False
