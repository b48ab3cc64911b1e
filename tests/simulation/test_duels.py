"""A duel of each game under `basic`, against a chance worked out here from the rules alone."""

from functools import cache
from random import Random

import pytest

from paravent.formats.scene_file import parse_scene
from paravent.simulation.fights import plan_for
from paravent.simulation.runs import run
from tests.support.skirmishes import HERE

FIGHTS = 4000

FISTS = """
game = "crime"
cast = [
  { name = "Léon", role = "player", talents = { Castagne = 7, Esquive = 9 } },
  { name = "Apache", role = "foe" },
]
"""

SWORDS = """
game = "savage"
zones = [{ name = "Ford" }]

[[cast]]
name = "Guard"
role = "player"
wild_card = false
skills = { fighting = "d8" }
weapons = [{ name = "Sword", damage = "Str+d6" }]

[[cast]]
name = "Brigand"
role = "foe"
skills = { fighting = "d6" }
armor = 1
weapons = [{ name = "Knife", damage = "Str+d4" }]
"""


def simulated(toml):
    *_, report = run(plan_for(parse_scene(toml), "basic", seed=1), FIGHTS, HERE)
    return report.victory.chance


def near(chance, *trials):
    """Within 3.5 standard errors."""
    return pytest.approx(chance, abs=3.5 * (chance * (1 - chance) * sum(1 / n for n in trials)) ** 0.5)


def fists_chance():
    """A fighter is (stunned before, owes an action). Léon attacks at 7, and dodges at 9."""

    def attack(leon, foe, then):
        stun = 1 if foe[0] else then(leon, (True, True))
        # 5 knocks out; six other faces stun; 20 is a fiasco, which costs the next action.
        return (1 + 6 * stun + 12 * then(leon, foe) + then((leon[0], True), foe)) / 20

    @cache
    def leon_acts(rounds_left, leon, foe):
        def foe_acts(leon, foe):
            def next_round(leon, foe):
                return leon_acts(rounds_left - 1, leon, foe)

            if foe[1]:
                return next_round(leon, (foe[0], False))
            stunned = 0 if leon[0] else next_round((True, True), foe)
            # 5 dodges and ripostes; eight other faces dodge; ten fail; 20 is a knockout.
            return (attack(leon, foe, next_round) + 8 * next_round(leon, foe) + 10 * stunned) / 20

        if not rounds_left:
            return 0
        return foe_acts((leon[0], False), foe) if leon[1] else attack(leon, foe, foe_acts)

    return leon_acts(60, (False, False), (False, False))


def guard_wins(luck):
    """One fight between two Extras, with its own dice and its own deck."""

    def acing(sides):
        face = luck.randint(1, sides)
        return face + acing(sides) if face == sides else face

    fighting, weapon, parry, toughness = (8, 6), (6, 4), (6, 5), (5, 6)
    shaken, deck = [False, False], []
    while True:
        deck = deck or luck.sample(range(54), 54)
        cards = deck.pop(), deck.pop()
        for me in sorted((0, 1), key=lambda who: -cards[who]):
            foe, joker = 1 - me, 2 * (cards[me] >= 52)
            shaken[me] = shaken[me] and acing(6) + joker < 4
            if shaken[me] or (margin := acing(fighting[me]) + joker - parry[foe]) < 0:
                continue
            over = acing(6) + acing(weapon[me]) + joker + (acing(6) if margin >= 4 else 0) - toughness[foe]
            if over >= 4 or (over >= 0 and shaken[foe]):
                return me == 0
            shaken[foe] = shaken[foe] or over >= 0
        if max(cards) >= 52:
            deck = []


def test_a_fist_fight_of_les_as_du_crime_is_won_as_often_as_its_markov_chain_says():
    assert simulated(FISTS) == near(fists_chance(), FIGHTS)


def test_a_duel_of_savage_worlds_is_won_as_often_as_in_a_model_written_apart():
    luck, trials = Random(1), 20_000
    assert simulated(SWORDS) == near(sum(guard_wins(luck) for _ in range(trials)) / trials, FIGHTS, trials)
