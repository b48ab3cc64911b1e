"""Plays a plan's fights in batches, a few at a time, and reports as they come back."""

import pickle
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager
from functools import lru_cache
from math import ceil
from time import perf_counter

from paravent.engine.errors import BadInput, Impossible
from paravent.simulation.counts import Counts
from paravent.simulation.estimates import trials_for
from paravent.simulation.fights import Plan, play
from paravent.simulation.report import Report
from paravent.simulation.workers import InlineExecutor, JobPool, Workers

DEFAULT_FIGHTS = 2000
MAX_FIGHTS = 1_000_000_000
LEAST_WITHIN, MOST_WITHIN = 0.1, 50
_BETWEEN_LOOKS = 50
"""A run can only stop after a multiple of this, and so at the same fight with any number of jobs."""
_BATCH_SECONDS = 0.15
"""Long enough to be worth the trip, short enough for progress to show and for a stop to be prompt."""


def run(
    plan: Plan, fights: int, crew: JobPool, done: Counts | None = None, *, within: float | None = None
) -> Generator[Report, None, None]:
    """Ever fuller reports, up to that of all the fights. It goes on from those `done`. Close it to stop.

    It ends sooner once the chance to win is known `within` so many points.
    """
    check_fights(fights)
    check_within(within)
    counts, packed = done or Counts(), pickle.dumps(plan)
    in_flight: deque[Future[tuple[Counts, float]]] = deque()
    sent, size, began = counts.fights, 1, float("inf")
    # A second batch waits behind each worker, so that none idles. Work done on the spot needs none.
    most_in_flight = 1 if isinstance(crew.executor, InlineExecutor) else 2 * crew.jobs
    try:
        with workers_watched():
            while counts.fights < fights:
                while sent < fights and len(in_flight) < most_in_flight:
                    # Batches shrink towards the end, so that the workers finish together.
                    stop = sent + min(size, ceil((fights - sent) / most_in_flight))
                    if within is not None:
                        stop = min(stop, sent - sent % _BETWEEN_LOOKS + _BETWEEN_LOOKS)
                    in_flight.append(crew.executor.submit(_play_batch, packed, sent, stop))
                    sent = stop
                batch, seconds = in_flight.popleft().result()
                now = perf_counter()
                began = min(began, now - seconds)  # Which leaves out the time that workers take to start.
                size = max(1, min(4 * size, int(batch.fights * _BATCH_SECONDS / max(seconds, 1e-6))))
                counts += batch
                yield (report := Report(plan, counts, now - began))
                if within is not None and is_settled(report, within):
                    return
    finally:
        # Ours are left their last batches: Python 3.11 hangs a pool that breaks with a cancelled one in it.
        for future in () if isinstance(crew.executor, Workers) else in_flight:
            future.cancel()


def is_settled(report: Report, within: float) -> bool:
    return report.fights % _BETWEEN_LOOKS == 0 and 100 * report.victory.margin <= within


def fights_for(asked: int | None, within: float | None) -> int:
    """The most to play. With only a precision to reach, it is enough for an even chance."""
    check_within(within)
    if asked is not None or within is None:
        return DEFAULT_FIGHTS if asked is None else asked
    return (trials_for(within / 100) // _BETWEEN_LOOKS + 2) * _BETWEEN_LOOKS


def check_within(within: float | None) -> None:
    if within is not None and not (isinstance(within, int | float) and LEAST_WITHIN <= within <= MOST_WITHIN):
        raise BadInput("rehearsal-bad-within")


def check_fights(fights: int) -> None:
    if not isinstance(fights, int) or not 1 <= fights <= MAX_FIGHTS:
        raise BadInput("rehearsal-bad-fights", limit=MAX_FIGHTS)


@contextmanager
def workers_watched() -> Iterator[None]:
    try:
        yield
    except BrokenExecutor as error:
        raise Impossible("rehearsal-worker-lost") from error


def _play_batch(packed: bytes, start: int, stop: int) -> tuple[Counts, float]:
    began, plan, counts = perf_counter(), _unpacked(packed), Counts()
    heroes = {who.id for who in plan.heroes}
    for number in range(start, stop):
        counts.add(number, play(plan, number), heroes)
    return counts, perf_counter() - began


@lru_cache(maxsize=4)
def _unpacked(packed: bytes) -> Plan:
    """A worker keeps the same sheets and map from batch to batch, and with them all that they memoise."""
    plan: Plan = pickle.loads(packed)
    return plan
