"""Finds, along one whole number, where the players' chance to win crosses a wanted one."""

from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import closing
from fractions import Fraction

from paravent.simulation.fights import Plan
from paravent.simulation.report import Report
from paravent.simulation.runs import run
from paravent.simulation.workers import JobPool

_SKETCH_SHARE = 5


def search(
    plan_at: Callable[[int], Plan | None],
    span: range,
    start: int,
    wanted: Fraction,
    fights: int,
    crew: JobPool,
) -> Generator[dict[int, Report], None, None]:
    """Ever more points, the lowest first. The higher the number, the harder the fight is taken to be.

    It strides away from the start until the chance is crossed, and then halves the gap. Only the two points
    on either side get all the fights.
    """
    points: dict[int, Report] = {}
    for at, enough in _trials(points, plan_at, span, start, wanted, fights):
        plan, done = plan_at(at), points[at].counts if at in points else None
        assert plan is not None
        with closing(run(plan, enough, crew, done)) as reports:
            for points[at] in reports:
                yield dict(sorted(points.items()))


def nearest(points: Mapping[int, Report], wanted: Fraction) -> int:
    return min(_around(points, wanted), key=lambda at: abs(points[at].victory.chance - wanted))


def _trials(
    points: Mapping[int, Report],
    plan_at: Callable[[int], Plan | None],
    span: range,
    start: int,
    wanted: Fraction,
    fights: int,
) -> Iterator[tuple[int, int]]:
    sketch = max(fights // _SKETCH_SHARE, 1)
    lowest = next(at for at in span if plan_at(at))
    yield start, sketch
    while True:
        around = _around(points, wanted)
        if len(around) == 1:
            (end,) = around
            stride = max(abs(end - start), 1) * (1 if points[end].victory.chance >= wanted else -1)
            further = min(max(end + stride, lowest), span[-1])
        else:
            further = sum(around) // 2
        if further not in points and plan_at(further):
            yield further, sketch
        elif sketched := [at for at in around if points[at].fights < fights]:
            yield sketched[0], fights
        else:
            return


def _around(points: Mapping[int, Report], wanted: Fraction) -> list[int]:
    """The two points between which the curve first falls under the wanted chance, or else its nearer end."""
    order = sorted(points)
    under = next((n for n, at in enumerate(order) if points[at].victory.chance < wanted), len(order))
    return order[max(under - 1, 0) : under + 1]
