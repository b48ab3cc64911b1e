import pytest

from paravent.games.savage.defences import parry
from tests.games.savage.setups import (
    duel,
    fight,
    hero,
    link,
    melee,
    preview,
    refused,
    terms,
    thug,
    turn,
    where,
)

TIE, WIN, RAISE = [4, 1, 4], [5, 1, 4], [7, 1, 3]


@pytest.mark.parametrize(("dice", "expected"), [(TIE, (5, False)), (WIN, (3, False)), (RAISE, (3, True))])
def test_s15_a_trick_lowers_parry_and_a_raise_shakes(dice, expected):
    foe = duel().play("trick", "ana", dice=dice)["thug"]
    assert (parry(foe), foe.shaken) == expected


def test_s15_a_trick_lasts_until_the_victims_turn():
    assert parry(duel().play("trick", "ana", dice=WIN).play("end_turn", "ana")["thug"]) == 5


def test_s18_being_shaken_twice_by_a_trick_is_no_wound():
    assert not duel().play("edit", "thug", shaken=True).play("trick", "ana", dice=RAISE)["thug"].down


def test_z4_a_trick_can_use_the_zones_scenery():
    bench = duel(zones={"A": {"scenery": ["chandelier"]}}).play(
        "trick", "ana", scenery="chandelier", dice=TIE
    )
    assert bench.events[0].what.params["prop"] == "chandelier"


@pytest.mark.parametrize(("skill", "sides"), [("taunt", 4), ("intimidation", 10)])
def test_s15_a_test_of_wills_gives_plus_two_to_the_next_action_against_that_foe(skill, sides):
    bench = duel(foe=thug(count=2, attributes={"smarts": "d4", "spirit": "d10"}))
    bench.play("test_of_wills", "ana", target="thug_1", trait=skill, actions=3, dice=[8, 3, 1, 3])
    assert (bench.tallies[1].dice[0].sides, bench["thug_1"].shaken) == (sides, True)
    assert "upper-hand" not in terms(preview(bench, "attack", "ana", target="thug_2"))
    assert terms(bench.play("attack", "ana", target="thug_1", dice=[1, 2]).tallies[0])["upper-hand"] == 2
    assert "upper-hand" not in terms(preview(bench, "trick", "ana", target="thug_1"))


@pytest.mark.parametrize(
    ("dice", "expected"), [([4, 1], (None, False)), ([5, 1], ("ana", False)), ([8, 1, 1], ("ana", True))]
)
def test_s16_a_fighting_hit_holds_and_a_raise_shakes(dice, expected):
    foe = duel().play("grapple", "ana", dice=dice)["thug"]
    assert (foe.held_by, foe.shaken) == expected


def held():
    return duel().play("edit", "ana", held_by="thug")


def test_s16_z11_the_held_cannot_move_and_act_at_minus_four():
    assert refused(held(), "move", "ana") == "is-held"
    assert (terms(preview(held(), "attack", "ana")), terms(preview(held(), "escape", "ana"))) == (
        {"held": -4},
        {},
    )


@pytest.mark.parametrize(
    ("dice", "holder", "acts"), [(TIE, "thug", False), (WIN, None, False), (RAISE, None, True)]
)
def test_s16_escaping_takes_the_action_unless_won_with_a_raise(dice, holder, acts):
    bench = held().play("escape", "ana", dice=dice)
    assert (bench["ana"].held_by, bench.offer("attack", "ana").refusal is None) == (holder, acts)
    assert turn(bench).planned == 1


def test_s16_the_holder_deals_strength_damage_by_winning_the_opposed_roll():
    bench = duel().play("edit", "thug", held_by="ana").play("crush", "ana", dice=[*WIN, 5])
    assert ([die.sides for die in bench.tallies[-1].dice], bench["thug"].shaken) == ([8], True)


def test_s16_a_hold_ends_with_the_holder():
    assert held().play("send_off", "thug")["ana"].held_by is None
    assert held().play("release", "thug")["ana"].held_by is None


@pytest.mark.parametrize(
    ("dice", "engaged", "zone"), [(TIE, True, "A"), (WIN, False, "A"), (RAISE, False, "B")]
)
def test_z12_a_push_clears_the_melee_and_only_a_raise_changes_zone(dice, engaged, zone):
    bench = duel().play("push", "ana", zone="b", dice=dice)
    assert (bool(melee(bench, "thug")), where(bench, "thug")) == (engaged, zone)


def test_z12_someone_unengaged_can_be_pushed_into_a_melee():
    bench = fight(hero(), thug(), hero("Bo"), thug("Other", engaged_with="Bo"), thug("Far", zone="B"))
    assert refused(bench, "push", "ana", target="other") == refused(bench, "push", "ana", target="far")
    assert melee(bench.play("push", "ana", target="thug", dice=WIN), "thug") == {"thug", "bo", "other"}


@pytest.mark.parametrize("kind", ["cliff", "window"])
def test_z12_the_gm_is_asked_for_the_damage_of_a_fall(kind):
    bench = duel(links=[link("A", "B", kind)]).play("push", "ana", zone="b", dice=RAISE)
    assert bench.question.who is None
    assert (bench.answer("3d6", dice=[3, 3, 3])["thug"].down, where(bench, "thug")) == (True, "B")
