from collections import Counter
from random import Random

import pytest

from paravent.dice.die import DiceSum, Die, random_faces


def faces(*listed):
    left = iter(listed)
    return lambda sides: next(left)


def test_s1_a_die_aces_on_its_top_face_for_as_long_as_it_shows_it():
    assert Die(6, aces=True).throw(faces(6, 6, 2, 6)) == (6, 6, 2)
    assert Die(6, aces=True).throw(faces(5, 6)) == (5,)


def test_a_plain_die_is_thrown_once():
    assert Die(6).throw(faces(6, 6)) == (6,)


def test_random_faces_are_even():
    face = random_faces(Random(1))
    counts = Counter(face(6) for _ in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    # The 99.9th percentile of chi-squared with five degrees of freedom.
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5


def test_a_seed_fixes_the_faces():
    one, other = random_faces(Random(7)), random_faces(Random(7))
    assert [one(20) for _ in range(30)] == [other(20) for _ in range(30)]


@pytest.mark.parametrize(
    ("dice", "written"),
    [
        (DiceSum((6, 6), 1), "2d6+1"),
        (DiceSum((8, 6), -2), "d8+d6-2"),
        (DiceSum((4,)), "d4"),
        (DiceSum(), "0"),
    ],
)
def test_a_sum_is_written_as_on_a_sheet(dice, written):
    assert str(dice) == written
