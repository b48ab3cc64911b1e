"""At a chance of 10, a d20 has 8 plain successes, 2 coups de maître, 9 failures and 1 fiasco."""

import pytest

from paravent.engine.errors import Impossible
from paravent.games.common.views import ONLOOKER
from tests.games.crime.setups import ace, refusal, rolled, street, table, thug
from tests.support.tasks import chance, check_against_play, tracks, verdict

SUCCESS, MAITRE, FAILURE, FIASCO = [2], [5], [19], [20]


def safe(*cast, **options):
    return table(*(cast or [ace(Sésame=10)])).play("start_task", kind="safe", **options)


def test_a_coup_de_maitre_counts_double_and_a_fiasco_undoes_a_success():
    bench = safe(successes=4, rounds=9)
    scores = [
        tracks(bench.play("task_roll", "ace", dice=face))
        for face in (FIASCO, MAITRE, FAILURE, FIASCO, SUCCESS)
    ]
    assert scores == [[0], [2], [2], [1], [2]]


def test_a_safe_holds_once_its_rounds_are_out():
    bench = safe(successes=2, rounds=2).play("task_roll", "ace", dice=SUCCESS)
    assert verdict(bench) is None
    assert verdict(bench.play("task_roll", "ace", dice=FAILURE)) == (False, "lost")


def test_the_chance_of_two_successes_in_two_rounds():
    bench = safe(successes=2, rounds=2)
    assert chance(bench) == pytest.approx(2 / 20 + 8 / 20 * 10 / 20 + 10 / 20 * 2 / 20)
    assert chance(bench.play("task_roll", "ace", dice=SUCCESS)) == pytest.approx(10 / 20)


def test_a_modifier_for_one_roll_counts_for_one_round_of_the_chance():
    bench = safe(successes=1, rounds=2).play("boost", "ace", modifier=5)
    assert chance(bench) == pytest.approx(15 / 20 + 5 / 20 * 10 / 20)


def test_a_late_coup_de_pouce_wins_a_task_that_was_lost_and_opens_the_safe():
    plan = street("open", a={"obstacles": [{"name": "Safe", "test": "sesame"}]})
    bench = table(ace(Sésame=10, baraka=1), clocks=[{"name": "Alarm", "size": 4}], **plan)
    bench.play("start_task", kind="safe", successes=1, rounds=1, opens="safe", on_failure="alarm")
    assert bench.play("task_roll", "ace", dice=FAILURE).scene.clocks[0].filled == 1
    bench.amend("coup_de_pouce")
    assert (verdict(bench), bench.scene.battlefield.spent, bench.scene.clocks[0].filled) == (
        (True, "won"),
        {"safe"},
        0,
    )


def test_each_fiasco_feeds_the_tasks_clock():
    bench = table(ace(Sésame=10), clocks=[{"name": "Alarm", "size": 4}]).play("start_task", on_fiasco="alarm")
    assert [
        bench.play("task_roll", "ace", dice=face).scene.clocks[0].filled for face in (FAILURE, FIASCO)
    ] == [0, 1]


def test_sesame_cannot_be_improvised():
    bench = safe(ace())
    assert (refusal(bench, "task_roll", "ace"), chance(bench)) == ("crime-cannot-improvise", 0)


def test_in_a_rooftop_chase_each_rolls_once_a_round_against_the_worst_point_fort():
    cast = (ace(Monte_en_l_air=15), ace("Deuce", Monte_en_l_air=12), thug("Monte-en-l'air", count=2))
    bench = table(*cast).play("start_task", kind="rooftop_chase")
    assert rolled(bench.play("task_roll", "deuce", dice=FAILURE)) == [7]
    assert refusal(bench, "task_roll", "deuce") == "task-has-played"
    assert (tracks(bench.play("task_roll", "ace", dice=MAITRE)), bench.scene.task.round) == ([4], 2)


@pytest.mark.parametrize(
    ("side", "face", "ending"),
    [
        ("fleeing", MAITRE, "escaped"),
        ("fleeing", FIASCO, "caught"),
        ("pursuing", MAITRE, "caught-up"),
        ("pursuing", FIASCO, "outrun"),
    ],
)
def test_a_motor_chase_ends_at_either_end_of_its_gap(side, face, ending):
    bench = table(ace(Volant=10), ace("Deuce")).play("start_task", kind="motor_chase", gap=2, side=side)
    assert bench.scene.task.party == ("ace",)
    assert verdict(bench.play("task_roll", "ace", dice=face)) == (face == MAITRE, ending)


def test_the_chance_of_an_endless_chase_solves_its_three_equations():
    # From 1, 2 and 3 lengths out of 4: a = .4b + .1c; b = .1 + .4c + .45a; c = .5 + .45b + .05a.
    a = b = c = 0
    for _ in range(200):
        a, b, c = 0.4 * b + 0.1 * c, 0.1 + 0.4 * c + 0.45 * a, 0.5 + 0.45 * b + 0.05 * a
    assert chance(table(ace(Volant=10)).play("start_task", kind="motor_chase", gap=2)) == pytest.approx(b)


def test_the_players_chance_leaves_out_a_point_fort_until_it_has_applied():
    bench = table(ace(Cartes=15), thug("Cartes")).play("start_task", kind="cards", points=1)
    assert (chance(bench), chance(bench, bench.game.known_to(ONLOOKER, bench.scene))) == (0.5, 0.75)


@pytest.mark.parametrize(
    ("kind", "talent"), [("cards", "Cartes"), ("billiards", "Billard"), ("drinking", "Descente")]
)
@pytest.mark.parametrize(("face", "purse"), [(MAITRE, 50), (FIASCO, 10)])
def test_a_bout_is_opposed_by_its_own_talent_and_pays_its_stake(kind, talent, face, purse):
    bench = table(ace(**{talent: 15}) | {"purse": 30}, thug(talent)).play(
        "start_task", kind=kind, points=2, stake=20
    )
    assert (rolled(bench.play("task_roll", "ace", dice=face)), bench["ace"].purse) == ([10], purse)


def test_a_stake_must_be_covered():
    assert refusal(table(ace()), "start_task", None, kind="cards", stake=1) == "crime-cannot-cover-stake"


def test_a_task_is_lost_with_its_last_member_and_one_runs_at_a_time():
    bench = safe()
    with pytest.raises(Impossible, match="task-one-at-a-time"):
        bench.play("start_task")
    assert verdict(bench.play("remove", "ace")) == (False, "lost")


@pytest.mark.parametrize(
    ("kind", "options"), [("safe", {"successes": 4}), ("rooftop_chase", {"round_limit": 2}), ("cards", {})]
)
def test_the_chance_agrees_with_play(kind, options):
    talents = {"Sésame": 13, "Monte_en_l_air": 11, "Cartes": 9}
    check_against_play(
        table(ace(**talents), ace("Deuce", **talents)).play("start_task", kind=kind, **options)
    )
