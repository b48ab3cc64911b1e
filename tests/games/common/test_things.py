import pytest

from paravent.engine.errors import BadInput, Impossible
from paravent.games.common.things.state import MAX_MONEY, Thing
from paravent.games.common.views import ONLOOKER
from tests.games.crime.setups import ace, fight, refusal, street, table, thug
from tests.games.savage import setups as savage

SAFE = street("open", a={"obstacles": [{"name": "Safe", "test": "carrure"}]})


def rich(name="Ace", *possessions, purse=0, **keys):
    return ace(name, **keys) | {"possessions": list(possessions), "purse": purse}


@pytest.mark.parametrize(
    ("line", "thing"),
    [
        ("Ring ×2 @ 40", Thing("Ring", 2, 40)),
        ("Ring x2 @40", Thing("Ring", 2, 40)),
        ("Rope (10)", Thing("Rope (10)")),
        ("Plank 2x4", Thing("Plank 2x4")),
        ("Bolt ×0", Thing("Bolt ×0")),
        ("me@home", Thing("me@home")),
    ],
)
def test_a_line_gives_a_quantity_and_a_value_only_by_their_signs(line, thing):
    assert Thing.read(line) == thing


def test_part_of_a_pile_is_given_and_joins_its_like():
    bench = table(rich("Ace", "Ring ×3 @ 40", "Rope"), rich("Deuce", "ring @ 40", "Ring @ 5"))
    bench.play("give", "ace", item="ring", quantity=2)
    assert bench["ace"].possessions == ("Ring @ 40", "Rope")
    assert bench["deuce"].possessions == ("ring ×3 @ 40", "Ring @ 5")


def test_nobody_gives_more_than_they_have_nor_to_another_zone():
    bench = table(rich(purse=5), ace("Deuce", zone="b"), **street("open"))
    assert refusal(bench, "give", "ace") == "things-too-far"
    with pytest.raises(BadInput, match="scene-bad-number"):
        bench.play("give", "ace", item="money", quantity=6)


def test_what_is_put_down_is_taken_by_whoever_is_in_that_zone():
    bench = table(rich("Ace", "Rope", purse=9), ace("Deuce"), ace("Trey", zone="b"), **street("open"))
    bench.play("drop", "ace", item="rope").play("drop", "ace", item="money", quantity=4)
    assert refusal(bench, "take", "trey") == "things-nothing-here"
    bench.play("take", "deuce")
    assert (bench["deuce"].possessions, bench["deuce"].purse, bench["ace"].purse) == (("Rope",), 4, 5)
    assert bench.scene.stashes == ()


def test_the_last_of_a_thing_that_is_used_up_leaves_the_sheet():
    bench = table(rich("Ace", "Candle ×2"))
    assert bench.play("use_up", "ace")["ace"].possessions == ("Candle",)
    assert bench.play("use_up", "ace")["ace"].possessions == ()


def test_what_is_in_a_safe_is_unknown_and_out_of_reach_until_it_is_opened():
    bench = table(ace(), loot=[{"obstacle": "Safe", "money": 100, "weapons": ["revolver"]}], **SAFE)
    known = bench.game.known_to(ONLOOKER, bench.scene)
    assert (known.stashes, known.arms, refusal(bench, "take", "ace")) == ((), (), "things-nothing-here")
    bench.play("overcome", "ace", dice=[2]).play("take", "ace")
    assert (bench["ace"].purse, bench["ace"].rounds(bench["ace"].wielded)) == (100, 6)


def test_loot_outlasts_the_zone_and_the_safe_that_held_it():
    bench = table(ace(), loot=[{"obstacle": "Safe", "money": 7}, {"zone": "b", "money": 3}], **SAFE)
    assert bench.play("remove_zone", zone="a").play("take", "ace")["ace"].purse == 10


def test_a_gun_taken_from_the_fallen_is_fired_with_the_rounds_that_it_had():
    bench = table(ace(Flingues=14), thug(weapons=["revolver"], purse=3), thug(name="Other"))
    bench["thug"].load(bench["thug"].wielded, 2)
    bench.play("send_off", "thug", exit="surrendered").play("frisk", "ace").play("take", "ace")
    assert (bench["thug"].sheet.weapons, bench["thug"].purse, bench["ace"].purse) == ((), 0, 3)
    bench.play("start_fight").play("shoot", "ace", target="other", dice=[19])
    assert bench["ace"].rounds(bench["ace"].wielded) == 1


def test_taking_costs_the_turns_action_and_putting_down_is_free():
    bench = fight(rich("Ace", "Rope"), thug())
    assert bench.play("drop", "ace")["ace"].turn == "ready"
    assert bench.play("take", "ace")["ace"].turn == "acted"


def test_a_sword_picked_up_in_savage_worlds_is_struck_with_and_deals_its_own_damage():
    axe = {"name": "Axe", "damage": "Str+d4"}
    bench = savage.duel(savage.hero(weapons=[]), loot=[{"weapons": [axe]}]).play("take", "ana")
    assert savage.terms(savage.preview(bench, "attack", "ana", weapon="axe")) == {"multi-action": -2}
    bench.play("attack", "ana", weapon="axe", dice=[7, 1, 1, 1])
    assert [die.sides for die in bench.tallies[1].dice] == [8, 4]


def test_a_bow_changes_hands_with_its_arrows_and_claws_never_do():
    claws = {"name": "Claws", "damage": "Str", "kind": "natural"}
    bench = savage.fight(savage.hero(weapons=[savage.BOW, claws]), savage.hero("Bo"), savage.thug(zone="B"))
    bench.play("attack", "ana", weapon="bow", dice=[2, 2]).play("end_fight")
    assert [c.id for c in bench.offer("give", "ana").fields[0].candidates] == ["weapon_bow"]
    bench.play("give", "ana")
    assert [(left.weapon, left.spare) for left in bench["bo"].supplies] == [("bow", 1)]
    assert (bench["ana"].in_hand, bench["ana"].supplies) == ((), ())


def test_a_weapon_knocked_from_a_foes_hand_can_be_taken():
    bench = savage.duel()
    bench["thug"].in_hand, bench["thug"].dropped = (), ("club",)
    bench.play("take", "ana")
    assert ("club" in bench["ana"].sheet.weapon, bench["thug"].sheet.weapons, bench["thug"].dropped) == (
        True,
        (),
        (),
    )


def test_loot_is_sold_and_shared_to_the_last_coin_and_purses_are_left_alone():
    party = (rich("Ace", "Ring ×3 @ 41", "Rope", purse=1000), rich("Deuce"), rich("Trey"))
    bench = table(*party, loot=[{"money": 10}]).play("share_loot", rate=50, money=3)
    # Half of 123 is 61. With 10 and 3, that is 74.
    assert [bench[name].purse for name in ("ace", "deuce", "trey")] == [1025, 25, 24]
    assert (bench["ace"].possessions, bench.scene.stashes) == (("Rope",), ())


def test_a_closed_safe_is_not_shared_out():
    with pytest.raises(BadInput, match="things-nothing-to-share"):
        table(ace(), loot=[{"obstacle": "Safe", "money": 100}], **SAFE).play("share_loot")


def test_a_full_purse_refuses_more():
    with pytest.raises(Impossible, match="things-too-much-money"):
        table(rich(purse=MAX_MONEY)).play("add_loot", receiver="ace", money=1)
