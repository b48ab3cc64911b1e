"""What a number of trials says of a chance."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Estimate:
    count: int
    trials: int

    @property
    def chance(self) -> Fraction:
        return Fraction(self.count, self.trials)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%. It stays honest for what was never seen, or always."""
        spread = _Z * sqrt(self.count * (self.trials - self.count) / self.trials + _Z**2 / 4)
        centre, scale = self.count + _Z**2 / 2, self.trials + _Z**2
        low, high = (centre - spread) / scale, (centre + spread) / scale
        return low if self.count else 0.0, high if self.count < self.trials else 1.0

    @property
    def margin(self) -> float:
        """How far the interval goes from the chance, on its longer side."""
        low, high = self.interval
        return max(float(self.chance) - low, high - float(self.chance))


def trials_for(margin: float, chance: float = 0.5) -> int:
    """About how many it takes to know a chance so closely. An even one takes the most."""
    return ceil(_Z**2 * max(chance * (1 - chance), margin) / margin**2)


def quantile(counts: Counter[int], share: Fraction) -> int:
    """The least value that this share of the counts does not exceed."""
    left = share * counts.total()
    return next(value for value in sorted(counts) if (left := left - counts[value]) <= 0)
