"""A rehearsal in plain words, for every face."""

from fractions import Fraction
from itertools import product
from operator import attrgetter

from babel.numbers import format_decimal

from paravent.engine.phrases import Phrase
from paravent.games.common.cast import Side
from paravent.games.common.paper import signed
from paravent.simulation.balancing import Curve, Tweak
from paravent.simulation.estimates import Estimate
from paravent.simulation.fights import Plan, Sample
from paravent.simulation.report import Report, Verdict
from paravent.simulation.weighing import Weighing
from paravent.text.percent import percent
from paravent.text.translator import Translator

_LIKELY_WON = (Verdict.WALKOVER, Verdict.FAVOURABLE, Verdict.TOUGH)
_HIGH_PRICE = Fraction(1, 4)
_NOTABLE_DRAWS = Fraction(1, 20)


class Reporter:
    def __init__(self, translator: Translator) -> None:
        self._translator = translator

    def chance(self, estimate: Estimate) -> str:
        return self.share(estimate.chance)

    def share(self, share: Fraction) -> str:
        return percent(self._translator, share)

    def interval(self, estimate: Estimate) -> str:
        low, high = (percent(self._translator, Fraction(bound), 1) for bound in estimate.interval)
        return self._translator("rehearsal-interval", low=low, high=high)

    def mean(self, value: Fraction) -> str:
        return format_decimal(float(value), "0.0", self._translator.language)

    def headline(self, report: Report) -> str:
        """A likely victory is no good news if someone often dies for it."""
        verdict = self._translator(f"rehearsal-verdict-{report.verdict}")
        is_costly = report.verdict in _LIKELY_WON and report.death.chance >= _HIGH_PRICE
        return self._translator("rehearsal-verdict-costly", verdict=verdict) if is_costly else verdict

    def explanation(self, report: Report) -> str:
        said = [self._wins(report.victory.chance), self._deaths(report.death.chance)]
        if (draws := report.won_by(None)).chance >= _NOTABLE_DRAWS:
            said.append(self._translator("rehearsal-stalls", share=self.chance(draws)))
        if names := dict.fromkeys(who.group or who.name for who in report.plan.beyond_harm):
            said.append(self._translator("rehearsal-beyond-harm", names=", ".join(names)))
        return " ".join(said)

    def assumption(self, plan: Plan) -> str:
        """With what the tactic leaves unused, since the verdict is blind to it."""
        said = [self._translator(f"rehearsal-assumes-{plan.tactics}")]
        if plan.foe_tactics != plan.tactics:
            said = [self._translator(f"rehearsal-assumes-{plan.tactics}-players")]
        if names := self.unplayed(plan):
            said.append(self._translator("rehearsal-unplayed", names=", ".join(names)))
        return " ".join(said)

    def unplayed(self, plan: Plan) -> list[str]:
        return list(dict.fromkeys(map(self._translator.say, plan.unplayed)))

    def whole_verdict(self, report: Report) -> str:
        return f"{self.headline(report)}. {self.explanation(report)} {self.assumption(report.plan)}"

    def harm(self, report: Report) -> str:
        """Who deals and who takes the most, on each side that has several."""
        said = []
        for side, what in product(Side, ("dealt", "taken")):
            if (chief := report.chief(side, attrgetter(what))) and chief[1] < 1:
                key = f"rehearsal-{what}-most-{side}"
                said.append(self._translator(key, name=chief[0], share=self.share(chief[1])))
        return " ".join(said)

    def without(self, weighing: Weighing) -> list[str]:
        lines = [
            self._translator(
                "rehearsal-without",
                group=group.name,
                size=group.size,
                chance=self.chance(report.victory),
                death=self.chance(report.death),
            )
            for group, report in weighing.weightiest_first
        ]
        whole = {"chance": self.chance(weighing.whole.victory), "death": self.chance(weighing.whole.death)}
        return [*lines, self._translator("rehearsal-with-all", **whole)]

    def tweak(self, curve: Curve, tweak: Tweak) -> str:
        return self._translator(
            "rehearsal-tweak",
            change=self.tweak_name(curve, tweak),
            chance=self.chance(tweak.report.victory),
            death=self.chance(tweak.report.death),
        )

    def tweak_name(self, curve: Curve, tweak: Tweak) -> str:
        stat = Phrase(f"{curve.plan.scene.game}-stat-{tweak.stat}")
        return self._translator(
            "rehearsal-tweak-name", group=curve.group.name, stat=stat, by=signed(tweak.by)
        )

    def outcome(self, winner: Side | None) -> str:
        return self._translator(f"rehearsal-outcome-{winner or 'none'}")

    def rounds(self, report: Report) -> str:
        low, median, high = report.usual_rounds
        key = "rehearsal-same-rounds" if low == high else "rehearsal-usual-rounds"
        return self._translator(key, low=low, median=median, high=high)

    def luck(self, report: Report) -> str:
        if not any(map(report.luck_spent, Side)):
            return self._translator("rehearsal-no-luck-spent")
        spent = {side.value: self.mean(report.luck_spent(side)) for side in Side}
        return self._translator("rehearsal-luck-spent", **spent)

    def played(self, report: Report) -> str:
        return self._translator("rehearsal-played", fights=report.fights, seed=str(report.plan.seed))

    def summary(self, plan: Plan, sample: Sample) -> str:
        """How one fight ended, and what it cost the players' characters."""
        result = sample.result
        fates = [(who, result.fates[who.id]) for who in plan.heroes]
        losses = {
            "rehearsal-sample-dead": tuple(who for who, fate in fates if fate.dead),
            "rehearsal-sample-out": tuple(who for who, fate in fates if fate.out and not fate.dead),
        }
        ending = self._translator(
            "rehearsal-sample-summary", outcome=self.outcome(result.winner), rounds=result.rounds
        )
        return " ".join([ending, *(self._translator(key, who=who) for key, who in losses.items() if who)])

    def suggestion(self, curve: Curve) -> str:
        if curve.suggested is None:
            return self._translator("rehearsal-search-stopped")
        size, report = curve.suggested, curve.points[curve.suggested]
        figures = {"chance": self.chance(report.victory), "death": self.chance(report.death)}
        said = [self._translator("rehearsal-suggestion", group=curve.group.name, size=size, **figures)]
        if size == curve.group.size:
            said.append(self._translator("rehearsal-already"))
        if not (curve.reached or curve.tweaks):
            said.append(self._translator("rehearsal-not-reached", wanted=self.share(curve.wanted)))
        return " ".join(said)

    def _wins(self, chance: Fraction) -> str:
        if chance in (0, 1):
            return self._translator("rehearsal-wins-always" if chance else "rehearsal-wins-never")
        if (tenths := round(chance * 10)) in (0, 10):
            return self._translator(
                "rehearsal-wins-nearly-always" if tenths else "rehearsal-wins-nearly-never"
            )
        return self._translator("rehearsal-wins-in-ten", count=tenths)

    def _deaths(self, risk: Fraction) -> str:
        if not risk:
            return self._translator("rehearsal-deaths-never")
        if (tenths := round(risk * 10)) < 4:
            return self._translator("rehearsal-deaths-one-in", count=round(1 / risk))
        key = "rehearsal-deaths-in-ten" if tenths < 10 else "rehearsal-deaths-nearly-always"
        return self._translator(key, count=tenths)
