"""icepool is the oracle. It stops acing at a depth, so each check stays below the totals that it cuts off."""

from fractions import Fraction
from itertools import islice, pairwise

import icepool
import pytest

from paravent.dice.chances import bands, chance_to_reach, totals
from paravent.dice.die import Die

DICE = [Die(sides, aces) for sides in (2, 4, 6, 8, 10, 12, 20) for aces in (False, True)]
HIGHEST = 40


def oracle(die):
    plain = icepool.d(die.sides)
    return plain.explode(depth=HIGHEST // die.sides + 1) if die.aces else plain


@pytest.mark.parametrize("die", DICE, ids=str)
def test_the_chance_to_reach_any_total(die):
    expected = oracle(die)
    for total in range(-2, HIGHEST):
        assert chance_to_reach(die, total) == expected.probability(">=", total)


@pytest.mark.parametrize("die", DICE, ids=str)
def test_every_total_comes_with_its_chance_lowest_first(die):
    expected = oracle(die)
    found = [(total, chance) for total, chance in islice(totals(die), HIGHEST) if total < HIGHEST]
    assert found == [(total, expected.probability(total)) for total in expected.outcomes() if total < HIGHEST]


@pytest.mark.parametrize(
    "dice",
    [[Die(8, True), Die(6, True)], [Die(4, True)] * 3, [Die(6), Die(12, True)], [Die(20)], [Die(2, True)]],
    ids=str,
)
@pytest.mark.parametrize("thresholds", [[7, 11, 15, 19, 23], [-3, 1, 5], [-4, 0], [8, 8, 36], [1]], ids=str)
def test_the_bands_of_a_sum(dice, thresholds):
    expected = sum(map(oracle, dice))
    under = [0, *(expected.probability("<", threshold) for threshold in thresholds), 1]
    assert bands(dice, thresholds) == [high - low for low, high in pairwise(under)]


def test_no_dice_make_a_sum_of_zero():
    assert bands([], [0, 1]) == [0, 1, 0]


def test_acing_is_never_cut_off():
    assert chance_to_reach(Die(4, aces=True), 201) == Fraction(1, 4**50)
    assert bands([Die(4, aces=True)], [201])[1] == Fraction(1, 4**50)
