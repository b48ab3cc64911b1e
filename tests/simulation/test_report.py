from collections import Counter
from fractions import Fraction

import pytest

from paravent.games.common.cast import Side
from paravent.simulation.estimates import Estimate, quantile
from paravent.simulation.report import SampleKind
from paravent.text.figures import report_figures
from tests.support.skirmishes import made_up

WON, LOST = Side.PLAYERS, Side.FOES


@pytest.mark.parametrize(("count", "trials"), [(81, 263), (15, 148), (1, 29), (1999, 2000)])
def test_each_bound_of_the_interval_is_1_96_standard_errors_from_what_was_seen(count, trials):
    low, high = Estimate(count, trials).interval
    errors = [(count / trials - bound) / (bound * (1 - bound) / trials) ** 0.5 for bound in (low, high)]
    assert errors == pytest.approx([1.96, -1.96], abs=1e-3)


def test_what_was_never_seen_is_not_called_impossible():
    # With no success, the upper bound is z² / (n + z²).
    assert Estimate(0, 20).interval == (0, pytest.approx(3.8415 / 23.8415, abs=1e-4))
    assert Estimate(20, 20).interval == (pytest.approx(20 / 23.8415, abs=1e-4), 1)


def test_a_quantile_is_a_value_that_came_up():
    counts = Counter({9: 1, 2: 5, 4: 4})
    assert [quantile(counts, Fraction(tenths, 10)) for tenths in (1, 5, 6, 9, 10)] == [2, 2, 4, 4, 9]


def test_the_figures_count_what_happened():
    figures = report_figures(made_up((WON, 3, ""), (WON, 3, "hurt"), (LOST, 5, "dead"), (None, 100, "out")))
    assert (figures["fights"], figures["wins"], figures["draws"]) == (4, {"players": 2, "foes": 1}, 1)
    assert (figures["win_chance"], figures["deadly"], figures["death_risk"]) == ("1/2", 1, "1/4")
    assert (figures["turns"], figures["rounds"]) == (222, {"3": 2, "5": 1, "100": 1})
    leon = {"name": "Léon", "role": "player", "wounded": 3, "out": 2, "dead": 1, "luck_spent": 6}
    assert figures["characters"]["leon"] == leon | {
        "fled": 0,
        "surrendered": 0,
        "harm_dealt": 0,
        "harm_taken": 0,
    }


@pytest.mark.parametrize(
    ("won", "drawn", "verdict"),
    [
        (19, 0, "walkover"),
        (18, 0, "favourable"),
        (12, 0, "tough"),
        (8, 10, "even"),
        (2, 0, "grim"),
        (1, 0, "hopeless"),
        (9, 11, "stalemate"),
    ],
)
def test_the_verdict_follows_the_chance_to_win(won, drawn, verdict):
    winners = [WON] * won + [None] * drawn + [LOST] * (20 - won - drawn)
    assert made_up(*((winner, 1, "") for winner in winners)).verdict == verdict


def test_the_typical_fight_has_the_usual_winner_and_length_and_the_disaster_is_the_worst_defeat():
    report = made_up(
        (LOST, 4, "out"),
        (WON, 9, "dead"),
        (WON, 4, "out"),
        (WON, 4, ""),
        (LOST, 2, "dead"),
        (WON, 4, ""),
        (LOST, 3, "dead"),
    )
    assert report.sample_number(SampleKind.TYPICAL) == 3
    assert report.sample_number(SampleKind.DISASTER) == 4
