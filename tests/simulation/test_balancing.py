from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from fractions import Fraction

import pytest

import paravent
from paravent.engine.errors import BadInput
from paravent.formats.scene_file import parse_scene
from paravent.games.common.cast import Side
from paravent.games.rehearsal import FightResult
from paravent.simulation import runs
from paravent.simulation.balancing import Balancing
from paravent.simulation.fights import plan_for
from paravent.simulation.workers import JobPool
from paravent.text.figures import curve_figures
from tests.support.skirmishes import HERE, SKIRMISHES, skirmish


def balanced(scene, group, percent, fights=50, crew=HERE):
    *_, curve = Balancing(scene, group, percent, "basic", 1).search(fights, crew)
    return curve


@pytest.fixture
def odds(monkeypatch):
    """Stands in for the rules: of any ten fights in a row, the players win `tenths(number of foes)`."""

    def set_odds(tenths):
        def play(plan, number):
            foes = sum(who.side is Side.FOES for who in plan.scene.cast.values())
            return FightResult(Side.PLAYERS if number % 10 < tenths(foes) else Side.FOES, 1, 1, {})

        monkeypatch.setattr(runs, "play", play)

    return set_odds


@pytest.mark.parametrize(("percent", "size"), [(88, 13), (72, 15), (50, 17), (24, 20)])
def test_the_size_nearest_to_the_wanted_chance_is_found_and_tried_in_full(odds, percent, size):
    odds(lambda foes: 22 - foes)
    curve = balanced(skirmish("crime"), "Apache", percent)
    assert (curve.suggested, curve.reached) == (size, True)
    assert (curve.points[size].fights, curve.points[size].victory.chance) == (50, Fraction(22 - size, 10))
    assert list(curve.points) == sorted(curve.points)
    assert len(curve.points) <= 10, "it searches, and does not try every size"
    assert 4 in curve.points


@pytest.mark.parametrize(("tenths", "size"), [(10, 30), (0, 1)])
def test_a_chance_out_of_reach_gives_the_nearer_end_and_says_so(odds, tenths, size):
    odds(lambda foes: tenths)
    curve = balanced(skirmish("crime"), "apache", 50)
    assert (curve.suggested, curve.reached) == (size, False)


def test_the_curve_stops_where_the_scene_is_full(odds):
    odds(lambda foes: 10)
    crowd = "".join(f'{{ name = "{name}", role = "neutral", count = 48 }},' for name in "WXYZ")
    scene = parse_scene(SKIRMISHES["crime"].replace("cast = [", f"cast = [{crowd}"))
    assert max(balanced(scene, "Apache", 50).points) == 200 - 4 * 48 - 1


@pytest.mark.parametrize("game", SKIRMISHES)
def test_a_point_of_the_curve_is_the_rehearsal_of_the_scene_written_with_that_count(game):
    scene = skirmish(game)
    curve = balanced(scene, "Apache", 60)
    assert scene == skirmish(game)
    for size in (2, 3, 4):
        point = curve.points[size]
        *_, written = runs.run(plan_for(skirmish(game, size), "basic", 1), point.fights, HERE)
        assert point.counts == written.counts
    with ThreadPoolExecutor(2) as threads:
        assert curve_figures(balanced(scene, "Apache", 60, crew=JobPool(threads, 3))) == curve_figures(curve)


@pytest.mark.parametrize(("name", "group"), [("rue-vivienne", "Agent"), ("le-moulin", "Brigand")])
def test_a_fight_under_way_is_balanced_even_down_to_none_of_those_whose_turn_it_is(monkeypatch, name, group):
    def lost(plan, number, play=runs.play):
        return replace(play(plan, number), winner=Side.FOES)

    monkeypatch.setattr(runs, "play", lost)
    table = paravent.Table(name, seed=1)
    table.play("start_fight")
    if name == "rue-vivienne":
        table.play("next_phase")
    assert f"{group.lower()}_1" in table.active
    figures = paravent.balance(table, group, chance=5, fights=5, seed=1, tactics="basic", jobs=1)
    assert {0, figures["size"]} <= {point["size"] for point in figures["curve"]}


@pytest.mark.parametrize(
    ("group", "percent", "code"),
    [("Léon", 50, "unknown-group"), ("Apache", 0, "bad-percent"), ("Apache", 0.75, "bad-percent")],
)
def test_what_cannot_be_balanced_is_refused_before_any_fight(group, percent, code):
    with pytest.raises(BadInput, match=code):
        Balancing(skirmish("crime"), group, percent)


OGRE = """
game = "savage"
[[cast]]
name = "Ana"
role = "player"
skills = { fighting = "d10" }
weapons = [{ name = "Axe", damage = "2d8" }]
[[cast]]
name = "Ogre"
role = "foe"
wild_card = true
armor = 7
skills = { fighting = "d8" }
weapons = [{ name = "Log", damage = "2d8" }]
"""


def test_a_lone_foe_who_is_too_strong_is_made_weaker_and_the_change_gives_what_it_promised():
    curve = balanced(parse_scene(OGRE), "Ogre", 50, fights=100)
    assert not curve.reached
    softer = next(tweak for tweak in curve.tweaks if tweak.stat == "toughness")
    assert all(tweak.by < 0 for tweak in curve.tweaks)
    written = parse_scene(OGRE.replace("armor = 7", f"armor = {7 + softer.by}"))
    *_, report = runs.run(plan_for(written, "basic", 1), 100, HERE)
    assert report.victory == softer.report.victory
    assert abs(report.victory.chance - Fraction(1, 2)) <= Fraction(1, 10)
