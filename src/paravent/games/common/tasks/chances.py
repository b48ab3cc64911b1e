"""The chance of a long task, as a walk over its few scores.

A game lists each roll's outcomes with `Roll.outcomes`, and moves a score by the function that play uses.
These are floats: over many rounds, fractions grow to thousands of digits.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from typing import TypeVar

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")

Spread = Mapping[K, float]
"""Each value that something may come to, with its chance."""


def spread_of(outcomes: Iterable[tuple[K, Fraction | float]]) -> dict[K, float]:
    found: dict[K, float] = defaultdict(float)
    for value, chance in outcomes:
        found[value] += float(chance)
    return dict(found)


def after_roll(
    scores: Spread[K],
    readings: Spread[T],
    moved: Callable[[K, T], K],
    is_over: Callable[[K], bool] = lambda score: False,
) -> dict[K, float]:
    """One more roll. A score at which the task `is_over` stays as it is."""
    return spread_of(
        (score if is_over(score) else moved(score, reading), weight * chance)
        for score, weight in scores.items()
        for reading, chance in readings.items()
    )


def mixed(cases: Iterable[tuple[Spread[K], float]]) -> dict[K, float]:
    """One of several cases happens, each with its own chance."""
    return spread_of((value, weight * chance) for case, weight in cases for value, chance in case.items())


def chance_that(spread: Spread[K], holds: Callable[[K], bool]) -> float:
    return sum(chance for value, chance in spread.items() if holds(value))
