"""How a fight tends to go."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from paravent.engine.errors import BadInput, suggestion
from paravent.games.common.cast import Character, Exit, Side
from paravent.simulation.counts import Counts, Course
from paravent.simulation.estimates import Estimate, quantile
from paravent.simulation.fights import Plan

OUTCOMES = (Side.PLAYERS, None, Side.FOES)
"""Who wins, from the players' best to their worst."""


class Verdict(StrEnum):
    WALKOVER = "walkover"
    FAVOURABLE = "favourable"
    TOUGH = "tough"
    EVEN = "even"
    GRIM = "grim"
    HOPELESS = "hopeless"
    STALEMATE = "stalemate"


class SampleKind(StrEnum):
    TYPICAL = "typical"
    DISASTER = "disaster"


_LEAST_PERCENT = {
    Verdict.WALKOVER: 95,
    Verdict.FAVOURABLE: 80,
    Verdict.TOUGH: 60,
    Verdict.EVEN: 40,
    Verdict.GRIM: 10,
    Verdict.HOPELESS: 0,
}


@dataclass(frozen=True, slots=True)
class Risks:
    """What becomes of one character."""

    who: Character
    wounded: Estimate
    out: Estimate
    dead: Estimate
    luck_spent: Fraction
    """Points, in the mean fight."""
    fled: Estimate
    surrendered: Estimate
    dealt: Fraction
    """Wounds, in the mean fight. To take out someone who has none counts for one."""
    taken: Fraction

    @property
    def gave_up(self) -> Estimate:
        return Estimate(self.fled.count + self.surrendered.count, self.fled.trials)


@dataclass(frozen=True, slots=True)
class Report:
    """It covers the plan's first fights, and at least one."""

    plan: Plan
    counts: Counts
    seconds: float = 0.0
    """Since the first fight began."""

    @property
    def fights(self) -> int:
        return self.counts.fights

    def won_by(self, side: Side | None) -> Estimate:
        """`None` gives the draws."""
        courses = self.counts.courses
        return Estimate(sum(courses[course] for course in courses if course.winner is side), self.fights)

    @property
    def victory(self) -> Estimate:
        return self.won_by(Side.PLAYERS)

    @property
    def death(self) -> Estimate:
        """That at least one player's character dies."""
        courses = self.counts.courses
        return Estimate(sum(courses[course] for course in courses if course.dead), self.fights)

    @property
    def verdict(self) -> Verdict:
        if self.won_by(None).chance > Fraction(1, 2):
            return Verdict.STALEMATE
        percent = self.victory.chance * 100
        return next(verdict for verdict, least in _LEAST_PERCENT.items() if percent >= least)

    @property
    def rounds(self) -> Counter[int]:
        """How many fights lasted each number of rounds."""
        rounds: Counter[int] = Counter()
        for course, fights in self.counts.courses.items():
            rounds[course.rounds] += fights
        return rounds

    @property
    def usual_rounds(self) -> tuple[int, int, int]:
        """The median, between the bounds that hold eight fights in ten."""
        low, median, high = (quantile(self.rounds, Fraction(tenths, 10)) for tenths in (1, 5, 9))
        return low, median, high

    @property
    def risks(self) -> list[Risks]:
        """The players' side first."""
        counts, fights = self.counts, self.fights
        return [
            Risks(
                who,
                Estimate(counts.wounded[who.id], fights),
                Estimate(counts.out[who.id], fights),
                Estimate(counts.dead[who.id], fights),
                Fraction(counts.luck_spent[who.id], fights),
                Estimate(counts.left[who.id, Exit.FLED], fights),
                Estimate(counts.left[who.id, Exit.SURRENDERED], fights),
                Fraction(counts.dealt[who.id], max(counts.watched, 1)),
                Fraction(counts.taken[who.id], max(counts.watched, 1)),
            )
            for side in Side
            for who in self.plan.living
            if who.side is side
        ]

    def chief(self, side: Side, harm: Callable[[Risks], Fraction]) -> tuple[str, Fraction] | None:
        """Who has the most of this harm on one side, with their share of it. A group counts as one."""
        by_name: dict[str, Fraction] = defaultdict(Fraction)
        for risks in (one for one in self.risks if one.who.side is side):
            by_name[risks.who.group or risks.who.name] += harm(risks)
        if not (whole := sum(by_name.values())):
            return None
        name = max(by_name, key=by_name.__getitem__)
        return name, by_name[name] / whole

    def luck_spent(self, side: Side) -> Fraction:
        return sum((risks.luck_spent for risks in self.risks if risks.who.side is side), Fraction())

    def sample_number(self, kind: SampleKind) -> int:
        """The fight that is the most ordinary, or the worst for the players."""
        first_of = self.counts.first_of
        if kind is SampleKind.DISASTER:
            return first_of[max(first_of, key=lambda course: (_harm(course), -first_of[course]))]
        courses, median = self.counts.courses, self.usual_rounds[1]
        winner = max(OUTCOMES, key=lambda side: self.won_by(side).count)

        def oddness(course: Course) -> tuple[int, ...]:
            return (
                course.winner is not winner,
                abs(course.rounds - median),
                -courses[course],
                first_of[course],
            )

        return first_of[min(first_of, key=oddness)]


def _harm(course: Course) -> tuple[int, ...]:
    return course.winner is Side.FOES, course.dead, course.out


def sample_kind(name: str) -> SampleKind:
    try:
        return SampleKind(name)
    except ValueError:
        raise BadInput("rehearsal-unknown-sample", name=name, hint=suggestion(name, SampleKind)) from None
