"""Rehearsals on a terminal. After Ctrl-C, a person still gets the figures so far."""

import shutil
import sys
import textwrap
from collections.abc import Generator
from contextlib import closing

from paravent.cli.progress import progress_bar
from paravent.cli.terminal import Terminal, bar
from paravent.engine.phrases import Phrase
from paravent.simulation.balancing import Curve
from paravent.simulation.fights import Plan, Sample, replay
from paravent.simulation.report import OUTCOMES, Report, SampleKind
from paravent.simulation.weighing import Weighing
from paravent.text.figures import curve_figures, report_figures, weighing_figures
from paravent.text.reports import Reporter
from paravent.text.sentences import sentence

_WIDEST = 100


class Printer:
    def __init__(self, terminal: Terminal, as_json: bool) -> None:
        self._terminal, self._translator, self._as_json = terminal, terminal.translator, as_json
        self._words = Reporter(terminal.translator)

    def rehearsal(self, reports: Generator[Report, None, None], fights: int, kind: SampleKind | None) -> None:
        report = None
        try:
            with closing(reports), progress_bar() as show:
                for report in reports:
                    chance = f"{self._translator('rehearsal-victory')} {self._words.chance(report.victory)}"
                    show(report.fights, fights, chance)
        except KeyboardInterrupt:
            if report and not self._as_json:
                self._paragraph(self._translator("rehearsal-stopped", fights=report.fights), "")
                self._report(report)
            raise
        assert report is not None
        if self._as_json:
            self._terminal.json(report_figures(report))
            return
        self._report(report)
        if kind:
            self._sample(report.plan, replay(report.plan, report.sample_number(kind)))

    def balancing(self, curves: Generator[Curve, None, None]) -> None:
        curve = None
        try:
            with closing(curves), progress_bar(has_total=False) as show:
                for curve in curves:
                    show(
                        sum(point.fights for point in curve.points.values()),
                        None,
                        self._translator("rehearsal-searching"),
                    )
        except KeyboardInterrupt:
            if curve and not self._as_json:
                self._curve(curve)
            raise
        assert curve is not None
        if self._as_json:
            self._terminal.json(curve_figures(curve))
        else:
            self._curve(curve)

    def weighing(self, steps: Generator[Weighing, None, None]) -> None:
        with closing(steps), progress_bar(has_total=False) as show:
            for weighing in steps:
                played = (weighing.whole, *(report for _, report in weighing.without))
                show(sum(report.fights for report in played), None, self._translator("rehearsal-searching"))
        if self._as_json:
            self._terminal.json(weighing_figures(weighing))
        else:
            self._paragraph(*self._words.without(weighing), "", self._words.assumption(weighing.whole.plan))

    def _report(self, report: Report) -> None:
        translator, words = self._translator, self._words
        leads = {translator("rehearsal-victory"): report.victory, translator("rehearsal-death"): report.death}
        for label, estimate in leads.items():
            print(f"{label:{max(map(len, leads))}}  {words.chance(estimate):>5}   {words.interval(estimate)}")
        self._paragraph("", words.whole_verdict(report), "")
        outcomes = {words.outcome(side): report.won_by(side) for side in OUTCOMES}
        for label, estimate in outcomes.items():
            width = max(map(len, outcomes))
            print(f"{label:{width}}  {words.chance(estimate):>5}  {bar(estimate.chance)}".rstrip())
        self._paragraph("", words.rounds(report), words.luck(report), *filter(None, [words.harm(report)]))
        quitters = any(one.gave_up.count for one in report.risks)
        self._terminal.table(
            [
                Phrase(f"rehearsal-{name}")
                for name in ("character", "wounded", "out", "dead", *["gave-up"] * quitters, "luck")
            ],
            (
                [
                    one.who.name,
                    *map(words.chance, (one.wounded, one.out, one.dead, *[one.gave_up] * quitters)),
                    words.mean(one.luck_spent),
                ]
                for one in report.risks
            ),
            figures=True,
        )
        self._paragraph("", words.played(report))

    def _sample(self, plan: Plan, sample: Sample) -> None:
        for turn in sample.turns:
            print("", *(sentence(self._translator, event) for event in turn), sep="\n")
        self._paragraph("", self._words.summary(plan, sample))

    def _curve(self, curve: Curve) -> None:
        words, plan = self._words, curve.plan
        self._paragraph(
            words.suggestion(curve),
            *(words.tweak(curve, one) for one in curve.tweaks),
            words.assumption(plan),
        )

        def size_label(size: int) -> str:
            marks = {curve.group.size: "rehearsal-present", curve.suggested: "rehearsal-suggested"}
            return f"{size} ({self._translator(marks[size])})" if size in marks else str(size)

        self._terminal.table(
            [Phrase(f"rehearsal-{name}") for name in ("size", "victory", "death", "fights")],
            (
                [size_label(size), words.chance(point.victory), words.chance(point.death), str(point.fights)]
                for size, point in curve.points.items()
            ),
            figures=True,
        )

    def _paragraph(self, *lines: str) -> None:
        """Only a terminal has a width to wrap to."""
        width = min(shutil.get_terminal_size().columns, _WIDEST)
        for line in lines:
            print(textwrap.fill(line, width) if sys.stdout.isatty() else line)
