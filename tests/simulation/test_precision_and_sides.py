"""When a rehearsal stops, who plays each side, and what it says of each foe."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import paravent
from paravent.engine.errors import BadInput
from paravent.formats.scene_file import parse_scene
from paravent.games.common.cast import Side
from paravent.games.rehearsal import FightResult
from paravent.simulation import runs
from paravent.simulation.fights import plan_for
from paravent.simulation.weighing import weigh
from paravent.simulation.workers import JobPool
from paravent.text.figures import report_figures, weighing_figures
from tests.games.savage.setups import SWORD, boss, hero, scene, thug
from tests.support.skirmishes import HERE, SKIRMISHES, skirmish


def rehearsed(staged, fights, tactics="smart", foe_tactics=None):
    *_, report = runs.run(plan_for(staged, tactics, 1, foe_tactics), fights, HERE)
    return report_figures(report)


# Wilson's interval reaches z / (2√(n + z²)) from one in two, and z² / (n + z²) from a clean sweep.
@pytest.mark.parametrize(
    ("one_in", "within", "fights"), [(2, 5, 400), (2, 3, 1100), (1, 3, 150), (1, 1, 400)]
)
def test_it_stops_at_the_first_fifty_fights_that_are_enough_with_any_jobs(
    monkeypatch, one_in, within, fights
):
    def play(plan, number):
        return FightResult(Side.FOES if number % one_in else Side.PLAYERS, 1, 1, {})

    monkeypatch.setattr(runs, "play", play)
    plan, most = plan_for(skirmish("crime"), "basic", 1), runs.fights_for(None, within)
    with ThreadPoolExecutor(2) as threads:
        for crew in (HERE, JobPool(threads, 3)):
            *_, report = runs.run(plan, most, crew, within=within)
            assert report.fights == fights


@pytest.mark.parametrize("within", [0, 0.05, 51, float("nan"), "3"])
def test_a_precision_out_of_range_is_refused(within):
    with pytest.raises(BadInput, match="rehearsal-bad-within"):
        runs.fights_for(None, within)


def test_the_library_stops_at_the_fights_asked_for_even_short_of_the_precision():
    assert paravent.simulate("le-moulin", fights=3, within=1, tactics="basic", jobs=1).fights == 3


@pytest.mark.parametrize(
    ("tactics", "foe_tactics", "spender"), [("smart", "basic", "ana"), ("basic", "smart", "boss")]
)
def test_each_side_has_its_own_tactic_and_only_smart_spends_luck(tactics, foe_tactics, spender):
    figures = rehearsed(scene(hero(weapons=[SWORD]), boss(weapons=[SWORD])).scene, 30, tactics, foe_tactics)
    assert (figures["tactics"], figures["foe_tactics"]) == (tactics, foe_tactics)
    assert [key for key, one in figures["characters"].items() if one["luck_spent"]] == [spender]


def test_in_a_duel_each_takes_the_harm_that_the_other_deals():
    ana, foe = rehearsed(scene(hero(), boss()).scene, 30, "basic")["characters"].values()
    assert (ana["harm_dealt"], foe["harm_dealt"]) == (foe["harm_taken"], ana["harm_taken"])
    assert ana["harm_dealt"] > 0


def test_the_foe_whose_removal_changes_the_most_comes_first():
    giant = boss("Giant", armor=6, skills={"fighting": "d12"}, weapons=[SWORD | {"damage": "3d10"}])
    staged = scene(hero(weapons=[SWORD]), thug(), giant).scene
    *_, weighing = weigh(plan_for(staged, "basic", 1), staged, 30, HERE)
    assert [one["group"] for one in weighing_figures(weighing)["without"]] == ["giant", "thug"]


@pytest.mark.parametrize("game", SKIRMISHES)
def test_those_who_give_up_are_counted_apart_from_the_fallen(game):
    def gave_up(text):
        foes = [
            one for one in rehearsed(parse_scene(text), 40)["characters"].values() if one["role"] == "foe"
        ]
        assert all(one["out"] + one["fled"] + one["surrendered"] <= 40 for one in foes)
        return sum(one["fled"] + one["surrendered"] for one in foes)

    assert gave_up(SKIRMISHES[game]) == 0
    between = ", " if game == "crime" else "\n"
    assert gave_up(SKIRMISHES[game].replace("count = 4", f'count = 4{between}temper = "Breaks"')) > 0
