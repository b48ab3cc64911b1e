"""The driver that gives the odds: it plays every outcome of every roll, and takes each choice's default.

A generator cannot be copied, so each branch plays the action again from its start, on a copy of its own.
"""

import heapq
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from fractions import Fraction
from math import ceil
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

from paravent.engine.commands import Command
from paravent.engine.requests import Choice, Horizon, Roll
from paravent.engine.tape import Chosen, Entry, Run, Stage, Tape, Thrown, fits, signature

K = TypeVar("K", bound=Hashable)

NEGLIGIBLE = 1e-9
MOST_LEAVES = 2000
_FEWEST_SAMPLES = 100

Reading: TypeAlias = tuple[Roll[Any], Any]
"""A roll, and what the rule read of it."""


class Precision(StrEnum):
    EXACT = "exact"
    CLOSE = "close"
    """The branches that were left out weigh less than `NEGLIGIBLE` together."""
    SAMPLED = "sampled"


@dataclass(frozen=True, slots=True)
class Odds(Generic[K]):
    chances: Mapping[K, Fraction]
    precision: Precision


class Regard(Enum):
    """What the odds do with a roll."""

    FOLLOW = auto()
    PASS = auto()
    """It cannot change what is being judged, so its first outcome stands for them all."""
    STOP = auto()


class Branch(Run):
    """A run that notes its readings, and ends at a horizon.

    With `asked`, the tape leads to a choice, past any horizon on the way, and `choose` answers it.
    """

    def __init__(self, stage: Stage, command: Command, tape: Tape = (), *, asked: bool = False) -> None:
        self.readings: list[Reading] = []
        self._replaying = asked
        self._kept: list[Entry] = []
        super().__init__(stage, command, tape)

    def choose(self, option: str, kept: Tape = ()) -> None:
        """`kept` is what came after a second thought. As in play, it stands if it recurs."""
        assert isinstance(self.request, Choice)
        self._replaying = False
        self._kept = [entry for entry in kept if not (isinstance(entry, Chosen) and entry.assumed)]
        self.feed(Chosen(signature(self.request), option))

    def next_roll(self) -> Roll[Any] | None:
        while isinstance(request := self.request, Choice):
            kept = self._take_kept(request)
            self.send(kept.option if isinstance(kept, Chosen) else request.default)
        return request

    def outcomes(self, roll: Roll[Any]) -> Iterator[tuple[Any, Fraction]]:
        for entry in self._kept:
            if isinstance(entry, Thrown) and fits(entry, roll):
                return iter([(roll.read([sum(throw) for throw in entry.throws]), Fraction(1))])
        return (outcome for outcome in roll.outcomes() if outcome[1])

    def send(self, answer: object) -> None:
        if isinstance(self.request, Roll):
            self.readings.append((self.request, answer))
            self._take_kept(self.request)
        if self._replaying:
            return super().send(answer)
        try:
            request = self._procedure.send(answer)
        except StopIteration:
            request = Horizon()
        self.request = None if isinstance(request, Horizon) else request
        return None

    def _take_kept(self, request: Roll[Any] | Choice) -> Entry | None:
        for place, entry in enumerate(self._kept):
            if fits(entry, request):
                return self._kept.pop(place)
        return None


def odds(
    start: Callable[[], Branch],
    judge: Callable[[Branch], K],
    regard: Callable[[Roll[Any]], Regard] = lambda _: Regard.FOLLOW,
    *,
    most_leaves: int = MOST_LEAVES,
) -> Odds[K]:
    """The chance of each thing that `judge` says of a finished branch. `start` begins one on a new copy."""
    return _Walk(start, judge, regard).odds(most_leaves)


@dataclass(slots=True, order=True)
class _Fork:
    """A roll with outcomes that are still to be played. The heaviest fork sorts first."""

    lightness: float
    path: tuple[Any, ...] = field(compare=False)
    """The readings that lead to it."""
    weight: Fraction = field(compare=False)
    outcomes: Iterator[tuple[Any, Fraction]] = field(compare=False)
    left: Fraction = field(compare=False)
    """The weight of the outcomes not yet played."""


class _Walk(Generic[K]):
    """It goes where most weight is left, so that whatever it leaves out is as light as can be."""

    def __init__(
        self,
        start: Callable[[], Branch],
        judge: Callable[[Branch], K],
        regard: Callable[[Roll[Any]], Regard],
    ) -> None:
        self._start, self._judge, self._regard = start, judge, regard
        self._forks: list[_Fork] = []
        self._chances: dict[K, Fraction] = {}
        self._left = Fraction(1)

    def odds(self, most_leaves: int) -> Odds[K]:
        self._descend(self._start(), (), Fraction(1))
        for _ in range(most_leaves):
            if not self._forks or float(self._left) < NEGLIGIBLE:
                return Odds(self._chances, Precision.CLOSE if self._forks else Precision.EXACT)
            fork = heapq.heappop(self._forks)
            path, weight = self._turn(fork)
            self._descend(self._replay(path), path, weight)
        if self._forks:
            self._sample()
        return Odds(self._chances, Precision.SAMPLED if self._forks else Precision.EXACT)

    def _turn(self, fork: _Fork) -> tuple[tuple[Any, ...], Fraction]:
        """Takes the fork's next outcome, and keeps the fork if it has more."""
        reading, chance = next(fork.outcomes)
        weight = fork.weight * chance
        fork.left -= weight
        if fork.left:
            fork.lightness = -float(fork.left)
            heapq.heappush(self._forks, fork)
        return (*fork.path, reading), weight

    def _descend(self, branch: Branch, path: tuple[Any, ...], weight: Fraction) -> None:
        while (roll := branch.next_roll()) and (regard := self._regard(roll)) is not Regard.STOP:
            if regard is Regard.PASS:
                path = (*path, next(branch.outcomes(roll))[0])
            else:
                path, weight = self._turn(_Fork(0, path, weight, branch.outcomes(roll), weight))
            branch.send(path[-1])
        self._count(self._judge(branch), weight)
        self._left -= weight

    def _replay(self, path: tuple[Any, ...]) -> Branch:
        branch = self._start()
        for reading in path:
            branch.next_roll()
            branch.send(reading)
        return branch

    def _count(self, verdict: K, weight: Fraction) -> None:
        self._chances[verdict] = self._chances[verdict] + weight if verdict in self._chances else weight

    def _sample(self) -> None:
        """Shares the weight left among random branches. A fixed seed keeps the figure from wavering."""
        generator = Random(0)
        samples = max(ceil(self._left * MOST_LEAVES), _FEWEST_SAMPLES)
        weights = [float(fork.left) for fork in self._forks]
        for place, draws in Counter(generator.choices(range(len(weights)), weights, k=samples)).items():
            fork = self._forks[place]
            points = [Fraction(generator.random()) * fork.left / fork.weight for _ in range(draws)]
            for reading in _readings_at(points, fork.outcomes):
                branch = self._replay((*fork.path, reading))
                self._finish_at_random(branch, generator)
                self._count(self._judge(branch), self._left / samples)

    def _finish_at_random(self, branch: Branch, generator: Random) -> None:
        while (roll := branch.next_roll()) and (regard := self._regard(roll)) is not Regard.STOP:
            point = Fraction(generator.random() if regard is Regard.FOLLOW else 0)
            branch.send(next(_readings_at([point], branch.outcomes(roll))))


def _readings_at(points: list[Fraction], outcomes: Iterator[tuple[Any, Fraction]]) -> Iterator[Any]:
    """With the outcomes laid end to end, the reading on which each point falls."""
    reached, reading = Fraction(0), None
    for point in sorted(points):
        while reached <= point:
            reading, chance = next(outcomes)
            reached += chance
        yield reading
