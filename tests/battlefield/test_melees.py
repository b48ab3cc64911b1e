import pytest

from paravent.battlefield.battlefield import Battlefield


@pytest.fixture
def yard():
    """Two melees in one zone: a with b, and c with d. e stands by."""
    battlefield = Battlefield(places=dict.fromkeys("abcde", "yard"))
    battlefield.engage("a", "b")
    battlefield.engage("c", "d")
    return battlefield


def melees(battlefield):
    return {"".join(sorted(melee)) for melee in battlefield.melees}


def test_z1_a_zone_holds_separate_melees(yard):
    assert melees(yard) == {"ab", "cd"}
    assert yard.melee_of("e") == ()


def test_z6_engaging_someone_in_a_melee_joins_it(yard):
    yard.engage("e", "a")
    assert (melees(yard), yard.facing["e"]) == ({"abe", "cd"}, "a")


def test_z6_a_fighter_is_in_one_melee_at_most(yard):
    yard.engage("a", "d")
    assert melees(yard) == {"acd"}


def test_z7_turning_on_another_in_the_melee_changes_only_the_facing(yard):
    yard.engage("e", "b")
    yard.engage("b", "a")
    yard.engage("b", "e")
    assert (melees(yard), yard.facing["b"]) == ({"abe", "cd"}, "e")


def test_z6_leaving_the_zone_leaves_the_melee_and_is_forgotten_by_those_who_faced_you(yard):
    yard.place("b", "yard")
    assert melees(yard) == {"ab", "cd"}
    yard.place("b", "street")
    assert (melees(yard), yard.facing) == ({"cd"}, {"c": "d"})


def test_z6_a_melee_stays_in_one_zone(yard):
    yard.place("e", "street")
    yard.engage("a", "e")
    assert yard.places["a"] == "street"


def test_z6_melees_merge_and_dissolve(yard):
    yard.merge("a", "d")
    yard.merge("b", "c")
    assert melees(yard) == {"abcd"}
    yard.dissolve_melees(lambda melee: False)
    assert (yard.melees, yard.facing) == ((), {})


def test_a_copy_shares_no_change(yard):
    yard.copy().remove("a")
    assert (melees(yard), yard.facing["a"], yard.places["a"]) == ({"ab", "cd"}, "b", "yard")
