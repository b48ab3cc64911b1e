from functools import cache
from itertools import product
from random import Random

import pytest

from paravent.dice.die import random_faces
from paravent.engine.autoplay import autoplay
from paravent.formats.scene_file import parse_scene
from paravent.games.common.tactics.moves import best
from paravent.games.savage.rules.movement import moving
from paravent.games.savage.rules.turns import turn_of
from paravent.games.savage.scene import EDITIONS
from paravent.games.savage.tactics import basic, footwork
from paravent.games.savage.tactics.areas import blasts_open_to
from paravent.games.savage.tactics.outlook import Outlook
from tests.games.savage.random_sheets import ARMOURY, random_scene
from tests.games.savage.setups import (
    BOW,
    CLUB,
    GRENADE,
    PISTOL,
    SWORD,
    boss,
    duel,
    fight,
    hero,
    link,
    melee,
    scene,
    thug,
    where,
)
from tests.games.savage.test_random_play import check
from tests.support.random_play import random_scenes
from tests.support.rehearsing import (
    plan,
    players_share,
    rehearse_with_checks,
    results,
    take_turn,
)

MISS = [2, 2]
BOLT = {"name": "Bolt", "cost": 1, "range": "12/24/48", "effect": "damage", "damage": "2d6"}


def faced(bench):
    return bench.scene.battlefield.facing["ana"]


def test_basic_strikes_the_first_able_foe_of_its_melee_with_no_frenzy():
    foes = thug(count=3, engaged_with="Ana")
    bench = fight(hero(edges=["frenzy"]), foes).play("send_off", "thug_1", exit="surrendered")
    assert take_turn(bench, "ana", "basic", MISS) == ["strikes"]
    assert faced(bench) == "thug_2"


def test_basic_takes_its_action_to_draw_a_melee_weapon():
    bench = duel(hero(weapons=[BOW, CLUB, SWORD]))
    assert take_turn(bench, "ana", "basic") == ["draws"]
    assert bench["ana"].in_hand == ("club",)


def test_basic_fights_bare_handed_with_no_melee_weapon():
    assert take_turn(duel(hero(weapons=[PISTOL])), "ana", "basic", MISS) == ["strikes"]


def test_basic_shoots_the_nearest_foe_in_range_then_reloads():
    cast = hero(weapons=[PISTOL]), thug("Far", zone="C"), thug("Near", zone="B", count=2)
    bench = fight(*cast)
    assert take_turn(bench, "ana", "basic", [7, 2, 2, 3]) == ["shoots", "damage", "shaken"]
    assert [who.id for who in bench.scene.cast.values() if who.shaken] == ["near_1"]
    empty = fight(*cast)
    empty["ana"].supplies = bench["ana"].supplies
    assert take_turn(empty, "ana", "basic") == ["reloads"]


def test_basic_engages_and_strikes_the_first_foe_of_its_zone():
    bench = fight(hero(weapons=[SWORD, GRENADE]), thug("Far", zone="B"), thug(count=2))
    assert take_turn(bench, "ana", "basic", MISS) == ["engages", "strikes"]
    assert melee(bench) == {"ana", "thug_1"}


@pytest.mark.parametrize(
    ("door", "dice", "ends_in"),
    [
        ({}, [], "B"),
        ({"lock": {"test": "strength"}}, [4, 1], "B"),
        ({"lock": {"test": "strength"}}, MISS, "A"),
    ],
)
def test_basic_opens_a_door_and_passes_it_in_one_turn(door, dice, ends_in):
    links = [link("A", "C"), link("C", "D"), link("A", "B", "door", **door), link("A", "E", "window")]
    bench = fight(hero(), thug("Far", zone="D"), thug("Aloft", zone="E"), thug(zone="B"), links=links)
    take_turn(bench, "ana", "basic", dice)
    assert where(bench, "ana") == ends_in


def test_basic_stays_put_when_shaken():
    bench = fight(hero(), thug(zone="C"))
    bench.scene.give(bench["ana"], "shaken")
    assert take_turn(bench, "ana", "basic") == []


def test_basic_spends_no_benny():
    fights = results(scene(hero(), boss()).scene, 20)
    assert {fate.luck_spent for result in fights for fate in result.fates.values()} == {0}


def test_smart_runs_engages_and_strikes_in_one_turn():
    bench = fight(hero(bennies=0), thug(zone="B"))
    assert take_turn(bench, "ana", "smart", [4, 1, *MISS]) == [
        "runs",
        "gains-movement",
        "went",
        "engages",
        "strikes",
    ]


def test_smart_lets_the_foe_come_after_a_failed_run():
    assert take_turn(fight(hero(), thug(zone="B")), "ana", "smart", MISS) == ["runs"]


def test_smart_gangs_up():
    bench = fight(hero(), thug("Alone"), thug("Busy"), hero("Bea", engaged_with="Busy"))
    assert plan(bench, "ana").params["target"].id == "busy"


def test_smart_picks_the_target_that_it_can_hurt():
    assert plan(fight(hero(), thug("Plated", armor=8), thug("Soft")), "ana").params["target"].id == "soft"


def test_smart_attacks_wildly_unless_it_is_outnumbered():
    def is_wild(count):
        bench = fight(hero(), boss(count=count, engaged_with="Ana"))
        return plan(bench, "ana").params["how"].params["wild"]

    assert (is_wild(1), is_wild(6)) == (True, False)


@pytest.mark.parametrize(("edge", "how"), [("improved_frenzy", "frenzy"), ("sweep", "sweep")])
def test_smart_uses_its_edges(edge, how):
    bench = fight(hero(edges=[edge]), thug(count=4, engaged_with="Ana"))
    assert plan(bench, "ana").params["how"].params["how"] == how


def test_smart_steps_into_short_range_or_into_cover_before_it_shoots():
    assert plan(fight(hero(weapons=[BOW]), thug(zone="C")), "ana").params["zone"] == "B"
    cast, links = (
        (hero(weapons=[BOW]), thug(zone="B", weapons=[BOW])),
        [link(*pair) for pair in ("AB", "AC", "BC")],
    )
    assert plan(fight(*cast, links=links), "ana").params["then"].key == "savage-plan-shoot"
    assert plan(fight(*cast, links=links, zones={"C": {"cover": "heavy"}}), "ana").params["zone"] == "C"


def test_smart_goes_to_the_window_to_shoot_a_foe_that_it_cannot_walk_to():
    links = [link("A", "B", "door"), link("B", "C", "window")]
    bench = fight(hero(weapons=[BOW], bennies=0), thug(zone="C"), links=links)
    assert take_turn(bench, "ana", "smart", MISS) == ["opens", "went", "shoots"]


def test_smart_throws_a_grenade_on_a_crowd_but_never_on_a_friend():
    cast = hero(weapons=[SWORD, GRENADE | {"range": "12/24/48"}]), thug(zone="B", count=5)
    assert len(plan(fight(*cast), "ana").params["targets"]) == 5
    assert plan(fight(*cast, hero("Bea", zone="B")), "ana").key == "savage-plan-run"


def test_smart_shoots_the_powder_keg_among_foes():
    keg = {"B": {"explosives": [{"name": "Keg", "damage": "3d6", "template": "medium"}]}}
    bench = fight(hero(weapons=[BOW]), thug(zone="B", count=4), zones=keg)
    assert plan(bench, "ana").key == "savage-plan-explosive"


def test_smart_casts_while_it_has_the_points():
    assert plan(fight(hero(powers=[BOLT], power_points=1), thug(zone="B")), "ana").key == "savage-plan-cast"
    assert plan(fight(hero(powers=[BOLT], power_points=0), thug(zone="B")), "ana").key == "savage-plan-run"


def test_smart_heals_a_fallen_friend():
    healer = hero(powers=[{"name": "Mend", "cost": 1, "effect": "heal"}], power_points=1)
    bench = fight(healer, hero("Bea"), thug(zone="E")).play("edit", "bea", wounds=3, life="incapacitated")
    assert plan(bench, "ana").params["target"].id == "bea"


def test_smart_soaks_with_its_last_benny_but_does_not_reroll_a_miss_with_it():
    bench = fight(thug(), hero(engaged_with="Thug", bennies=1))
    assert "soaked" in take_turn(bench, "thug", "smart", [5, 5, 3, 4, 1])
    assert take_turn(duel(hero(bennies=1)), "ana", "smart", MISS) == ["strikes"]
    assert take_turn(duel(hero(bennies=3)), "ana", "smart", MISS * 2) == ["strikes", "benny-spent", "rerolls"]


def test_smart_leaves_the_gms_bennies_to_the_wild_cards():
    bench = fight(hero(), thug(engaged_with="Ana"), boss(zone="E"), gm_bennies=2)
    assert "taken-out" in take_turn(bench, "ana", "smart", [5, 1, 5, 5])
    assert bench.scene.gm_bennies == 2


def test_smart_never_goes_for_a_hidden_foe():
    assert plan(fight(hero(), thug(hidden=True)), "ana").key == "savage-plan-hold"


def mirror(edition="deluxe"):
    """Two like bands at either end of a street: a captain, an archer and three soldiers."""
    cast = [
        entry | {"name": f"{entry['name']} {zone}", "role": role, "zone": zone}
        for role, zone in (("ally", "A"), ("foe", "E"))
        for entry in (
            boss("Captain", weapons=[SWORD]),
            thug("Archer", weapons=[BOW | {"ammo": 20}]),
            thug(count=3),
        )
    ]
    return scene(*cast, zones={"B": {"cover": "light"}, "D": {"cover": "light"}}, edition=edition).scene


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.long
def test_smart_beats_basic_from_either_side_of_a_mirror(edition):
    assert players_share(mirror(edition), 200) == pytest.approx(0.5, abs=0.1)
    assert players_share(mirror(edition), 150, "smart", "basic") >= 0.6
    assert players_share(mirror(edition), 150, "basic", "smart") <= 0.4


@cache
def reaches(total, *dice):
    """The chance that these acing dice add up to `total` or more."""
    if total <= len(dice) or not dice:
        return float(total <= len(dice))
    sides, rest = dice[0], dice[1:]
    plain = sum(reaches(total - face, *rest) for face in range(1, sides))
    return (plain + reaches(total - sides, *dice)) / sides


def chance_that_the_first_extra_wins(first, second):
    """Each is (trait die, weapon die), with the same die in every trait. A state is who is Shaken."""

    def after_turn(me, shaken, bonus, then):
        (die, weapon), guard = (first, second)[me], 2 + (second, first)[me][0] // 2
        acts = reaches(4 - bonus, die) if shaken[me] else 1
        hit, raised = reaches(guard - bonus, die), reaches(guard + 4 - bonus, die)

        def damage(total):
            need = total - bonus
            return (hit - raised) * reaches(need, die, weapon) + raised * reaches(need, die, weapon, 6)

        shakes = damage(guard)
        fells = shakes if shaken[1 - me] else damage(guard + 4)
        unharmed, reeling = ((False, foe) if me == 0 else (foe, False) for foe in (shaken[1 - me], True))
        struck = fells * (me == 0) + (shakes - fells) * then(reeling) + (1 - shakes) * then(unharmed)
        return acts * struck + (1 - acts) * then(shaken)

    joker = 2 / 54
    deals = [(me, bonus, odds) for me in (0, 1) for bonus, odds in ((2, joker), (0, 0.5 - joker))]
    wins = dict.fromkeys(product((False, True), repeat=2), 0.5)
    for _ in range(60):
        wins = {
            state: sum(
                odds * after_turn(me, state, bonus, lambda s, me=me, w=wins: after_turn(1 - me, s, 0, w.get))
                for me, bonus, odds in deals
            )
            for state in wins
        }
    return wins[False, False]


def test_a_duel_of_extras_is_won_as_often_as_a_markov_chain_says():
    bench = scene(hero(role="ally", weapons=[CLUB]), thug(weapons=[SWORD]))
    expected = chance_that_the_first_extra_wins((8, 4), (6, 6))
    assert 0.6 < expected < 0.9
    assert players_share(bench.scene, 4000) == pytest.approx(expected, abs=0.02)


@pytest.fixture
def lawful_steps(monkeypatch):
    """`walk` leaves its first link to its caller. Every other procedure refuses by itself."""

    def walk(scene, fighter, turn, route):
        assert moving.why_not_cross(scene, fighter, turn, route[0]) is None
        assert route[0].walkable_from(scene.zone_of(fighter).id)
        return moving.walk(scene, fighter, turn, route)

    monkeypatch.setattr(basic, "walk", walk)
    monkeypatch.setattr(footwork, "walk", walk)


def check_turn(scene):
    """Cards and turns are put in order only between two turns, so that is done here on a copy."""
    settled = scene.copy()
    autoplay(settled.settle(), random_faces(Random(0)), lambda choice, _: choice.default)
    check(settled)


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("seeds", [range(16), pytest.param(range(16, 100), marks=pytest.mark.long)])
def test_no_tactic_is_refused_or_breaks_an_invariant(lawful_steps, edition, seeds):
    fights = sum(rehearse_with_checks(random_scene(edition, seed), seed, check_turn) for seed in seeds)
    assert fights > 2 * len(seeds)


def test_tactics_take_over_a_fight_at_any_point(lawful_steps):
    bench = scene(hero(), thug())
    opening = parse_scene(ARMOURY)
    moments = random_scenes(bench.game, opening, 3, 30)
    assert sum(rehearse_with_checks(moment, 0, check_turn) for moment in list(moments)[::3]) > 0


def worth_of_best_blast(bench):
    ana = bench["ana"]
    return best(blasts_open_to(Outlook.of(bench.scene, ana, turn_of(bench.scene, ana)))).worth


def test_smart_expects_less_of_a_grenade_on_those_who_dodge():
    thrower = hero(weapons=[GRENADE | {"range": "12/24/48"}])
    nimble, plain = (fight(thrower, thug(zone="B", count=3, edges=edges)) for edges in (["dodge"], []))
    assert worth_of_best_blast(nimble) < worth_of_best_blast(plain)


def test_smart_expects_more_of_a_shotgun_on_a_powder_keg():
    keg = {"B": {"explosives": [{"name": "Keg", "damage": "3d6", "template": "medium"}]}}
    shotgun, bow = (
        fight(hero(weapons=[weapon]), thug(zone="B", count=4), zones=keg)
        for weapon in (BOW | {"kind": "shotgun"}, BOW)
    )
    assert worth_of_best_blast(shotgun) > worth_of_best_blast(bow)


@pytest.mark.parametrize("tactic", ["basic", "smart"])
def test_a_tactic_stamps_on_a_swarm_that_its_sword_cannot_hurt(tactic):
    bench = duel(hero(bennies=0), thug(edges=["Swarm"], toughness=3))
    take_turn(bench, "ana", tactic, dice=[7, 1, 7])
    assert bench["thug"].down
