"""Where a chart's marks go, in percent of its size, so that it stretches and its text does not."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import ceil

from paravent.games.common.cast import Side
from paravent.simulation.balancing import Curve
from paravent.simulation.estimates import Estimate, quantile
from paravent.simulation.report import OUTCOMES, Report

GRID = (Fraction(0), Fraction(1, 2), Fraction(1))
_MOST_COLUMNS = 24
_MOST_LABELS = 12
_WIDEST_COLUMN = 12
_GAP = 0.16
_LABEL_ROOM = 6
"""The width that a size's label needs."""


@dataclass(frozen=True, slots=True)
class Slice:
    winner: Side | None
    share: Estimate
    x: float
    width: float


@dataclass(frozen=True, slots=True)
class Column:
    first: int
    last: int
    """The rounds that it covers. The last column also takes the few fights that dragged on."""
    share: Estimate
    x: float
    width: float
    layers: tuple[tuple[Side | None, float], ...]
    """The height that each outcome reaches, stacked, the topmost first."""
    label: str


@dataclass(frozen=True, slots=True)
class Dot:
    size: int
    report: Report
    x: float
    y: float
    top: float
    bottom: float
    """Of its interval."""
    death: float
    labelled: bool


def slices(report: Report) -> list[Slice]:
    cut, x = [], 0.0
    for winner in OUTCOMES:
        share = report.won_by(winner)
        cut.append(Slice(winner, share, x, span(share.chance)))
        x = round(x + cut[-1].width, 2)
    return cut


def columns(report: Report) -> list[Column]:
    rounds = report.rounds
    least, most = min(rounds), quantile(rounds, Fraction(199, 200))
    step = ceil((most - least + 1) / _MOST_COLUMNS)
    count = (most - least) // step + 1
    bins: list[Counter[Side | None]] = [Counter() for _ in range(count)]
    for course, fights in report.counts.courses.items():
        bins[min((course.rounds - least) // step, count - 1)][course.winner] += fights
    tallest = max(map(Counter.total, bins))
    pitch, every = min(100 / count, _WIDEST_COLUMN), ceil(count / _MOST_LABELS)

    def column(place: int) -> Column:
        first = least + place * step
        last = max(rounds) if place == count - 1 else first + step - 1
        label = f"{first}{'+' * (last >= first + step)}" if (count - 1 - place) % every == 0 else ""
        heights = (span(top / tallest) for top in accumulate(bins[place][winner] for winner in OUTCOMES))
        layers = tuple(zip(OUTCOMES, heights, strict=True))[::-1]
        x, share = 50 + (place - count / 2 + _GAP / 2) * pitch, Estimate(bins[place].total(), report.fights)
        return Column(first, last, share, round(x, 2), round((1 - _GAP) * pitch, 2), layers, label)

    return [column(place) for place in range(count)]


def dots(curve: Curve) -> list[Dot]:
    least, most = min(curve.points), max(curve.points)
    xs = {size: span((size - least + 0.5) / (most - least + 1)) for size in curve.points}
    labelled: list[int] = []
    for size in (curve.suggested, curve.group.size, *xs):
        if size in xs and all(abs(xs[size] - xs[other]) >= _LABEL_ROOM for other in labelled):
            labelled.append(size)

    def dot(size: int, report: Report) -> Dot:
        low, high = report.victory.interval
        y, death = level(report.victory.chance), level(report.death.chance)
        return Dot(size, report, xs[size], y, level(high), level(low), death, size in labelled)

    return [dot(size, report) for size, report in curve.points.items()]


def level(chance: Fraction | float) -> float:
    """From the top."""
    return span(1 - chance)


def span(share: Fraction | float) -> float:
    return round(float(share) * 100, 2)
