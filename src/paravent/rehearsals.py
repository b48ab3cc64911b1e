"""The face for Python: a fight rehearsed many times, and balanced."""

from collections.abc import Callable, Generator
from concurrent.futures import Executor
from contextlib import closing
from os import PathLike
from typing import Any, TypeVar

from paravent.library import Table, scene_of, worded
from paravent.simulation import report as reports
from paravent.simulation.balancing import DEFAULT_PERCENT, FIGHTS_A_SIZE, Balancing
from paravent.simulation.fights import DEFAULT_TACTICS, plan_for, replay
from paravent.simulation.runs import fights_for, run
from paravent.simulation.workers import crew_of
from paravent.text.figures import curve_figures, report_figures
from paravent.text.reports import Reporter
from paravent.text.sentences import sentence
from paravent.text.translator import Translator, preferred_language, translator

__all__ = ["Report", "balance", "simulate"]

T = TypeVar("T")


class Report:
    """How a fight tends to go. `simulate` makes it."""

    def __init__(self, report: reports.Report, spoken: Translator) -> None:
        self._report, self._translator = report, spoken

    def __repr__(self) -> str:
        return f"<Report: {self.win_chance:.0%} won, {self.death_risk:.0%} deadly, in {self.fights} fights>"

    @property
    def fights(self) -> int:
        return self._report.fights

    @property
    def win_chance(self) -> float:
        return float(self._report.victory.chance)

    @property
    def death_risk(self) -> float:
        """That at least one player's character dies."""
        return float(self._report.death.chance)

    @property
    def verdict(self) -> str:
        return Reporter(self._translator).whole_verdict(self._report)

    @property
    def figures(self) -> dict[str, Any]:
        """All that `paravent simulate --json` prints."""
        return report_figures(self._report)

    def sample(self, kind: str = "typical") -> list[str]:
        """One of the fights, `typical` or a `disaster`: a sentence an event."""
        with worded(self._translator):
            number = self._report.sample_number(reports.sample_kind(kind))
        turns = replay(self._report.plan, number).turns
        return [sentence(self._translator, event) for turn in turns for event in turn]


def simulate(
    scene: str | PathLike[str] | Table,
    *,
    fights: int | None = None,
    within: float | None = None,
    seed: int | None = None,
    tactics: str = DEFAULT_TACTICS,
    foe_tactics: str | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    until: Callable[[Report], object] | None = None,
    language: str = "en",
    edition: str | None = None,
) -> Report:
    """Rehearses a scene, or a table as it stands. `until` sees each partial report, and may end it early."""
    spoken = translator(preferred_language([language]))
    with worded(spoken):
        staged = scene_of(scene, edition)
        plan, spoken = plan_for(staged, tactics, seed, foe_tactics), spoken.in_edition(staged.edition_id)
        with crew_of(jobs, executor) as crew:
            steps = run(plan, fights_for(fights, within), crew, within=within)
            last = _last(steps, lambda report: until and until(Report(report, spoken)))
    return Report(last, spoken)


def balance(
    scene: str | PathLike[str] | Table,
    group: str,
    *,
    chance: int = DEFAULT_PERCENT,
    fights: int = FIGHTS_A_SIZE,
    seed: int | None = None,
    tactics: str = DEFAULT_TACTICS,
    foe_tactics: str | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    language: str = "en",
    edition: str | None = None,
) -> dict[str, Any]:
    """The curve over the size of a group of foes, and the size nearest to `chance`, a percentage."""
    with worded(translator(preferred_language([language]))):
        balancing = Balancing(scene_of(scene, edition), group, chance, tactics, seed, foe_tactics)
        with crew_of(jobs, executor) as crew:
            return curve_figures(_last(balancing.search(fights, crew)))


def _last(steps: Generator[T, None, None], is_enough: Callable[[T], object] = lambda step: False) -> T:
    with closing(steps):
        for step in steps:
            if is_enough(step):
                break
    return step
