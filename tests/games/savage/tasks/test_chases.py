"""A card's face is its place in what is left of the deck, which runs 2♣ 2♦ 2♥ 2♠ 3♣… up to the Jokers."""

import pytest

from tests.games.savage.setups import BOW, boss, hero, preview, refused, scene, terms, thug
from tests.support.tasks import chance, check_against_play, tracks, verdict

ANA_FIRST = [52, 2]
"""The ace of spades, then 2♦."""
SUITS = {"♣": 1, "♦": 2, "♥": 3, "♠": 4}


def runner(make=hero, **keys):
    return make(
        skills=dict.fromkeys(("athletics", "riding", "driving", "shooting", "fighting"), "d8"), **keys
    )


def on_a_track(*cast, deal=ANA_FIRST, under_ana="♠", then=(), **options):
    """Ana flees from the second card, whose suit is given."""
    length = options.get("length", 9)
    track = [54, SUITS[under_ana], *[20] * (length - 2)]
    bench = scene(*(cast or (runner(weapons=[BOW]), runner(thug))), edition="swade")
    return bench.play("start_task", kind="chase", dice=[*track, *deal, *then], **options)


def test_a39_changing_position_is_at_plus_2_as_an_action_and_the_faster_side_has_1_or_2():
    assert terms(preview(on_a_track(), "task_roll", "ana")) == {"as_an_action": 2}
    assert terms(preview(on_a_track(faster="party"), "task_roll", "ana", move="free")) == {"faster": 1}
    assert terms(
        preview(on_a_track(faster="party", twice_as_fast=True), "task_roll", "ana", move="free")
    ) == {"faster": 2}


@pytest.mark.parametrize(("dice", "place"), [([3, 1], 2), ([4, 1], 3), ([8, 1, 1], 4), ([8, 8, 1, 1], 4)])
def test_a39_a_success_moves_one_card_and_a_raise_two(dice, place):
    assert tracks(on_a_track().play("task_roll", "ana", move="free", dice=dice)) == [place, 1]


def test_a39_turns_follow_the_cards_and_dropping_back_takes_no_roll():
    bench = on_a_track(lead=3)
    assert refused(bench, "task_roll", "thug") == "not-their-turn"
    assert tracks(bench.play("task_roll", "ana", move="back_2")) == [2, 1]


@pytest.mark.parametrize(
    ("suit", "modifier", "place", "mishap"),
    [("♠", 0, 2, True), ("♥", 0, 1, False), ("♦", -2, 1, False), ("♣", -2, 2, True)],
)
def test_a39_a_club_forces_a_roll_by_the_suit_of_the_track(suit, modifier, place, mishap):
    bench = on_a_track(deal=[49, 2], under_ana=suit, then=[2, 1] + [2, 1] * mishap)
    assert sum(terms(bench.tallies[0]).values()) == modifier
    assert (tracks(bench)[0], bench["ana"].fatigue) == (place, mishap)


def test_a39_a_critical_failure_is_a_mishap_which_in_a_vehicle_is_the_gms():
    bench = on_a_track(test="driving").play("task_roll", "ana", dice=[1, 1])
    assert "savage-mishap" in bench.kinds
    assert (bench["ana"].fatigue, bench["ana"].wounds) == (0, 0)


def test_a39_a_rider_who_fails_to_stay_on_after_a_mishap_falls():
    bench = on_a_track(test="riding").play("task_roll", "ana", dice=[1, 1, 2, 1, 2, 2])
    assert bench["ana"].shaken


@pytest.mark.parametrize(("lead", "modifier"), [(5, -4), (6, -2), (7, 0)])
def test_a39_fleeing_takes_four_cards_between(lead, modifier):
    assert refused(on_a_track(lead=4), "chase_flee", "ana") == "chase-too-close"
    bench = on_a_track(lead=lead)
    assert sum(terms(preview(bench, "chase_flee", "ana")).values()) == modifier
    assert verdict(bench.play("chase_flee", "ana", dice=[8, 1, 1])) == (True, "escaped")


def test_a39_forcing_sends_the_loser_back_and_uses_the_action():
    bench = on_a_track(side="pursuing").play("chase_force", "ana", dice=[5, 1, 3])
    assert {track.who: track.filled for track in bench.scene.task.tracks} == {"ana": 1, "thug": 1}
    assert bench.offer("task_roll", "ana").command.args["move"] == "free"


@pytest.mark.parametrize(("lead", "squares", "penalty"), [(4, 5, 0), (5, 5, -2), (2, 25, -4)])
def test_a39_range_is_the_gap_times_the_scale_in_zones_of_12(lead, squares, penalty):
    bench = on_a_track(lead=lead, squares=squares)
    assert sum(terms(preview(bench, "chase_attack", "ana", weapon="bow")).values()) == penalty


def test_a39_a_blow_needs_the_same_card():
    assert refused(on_a_track(), "chase_attack", "ana", weapon="bare_hands") == "chase-out-of-reach"
    assert on_a_track(lead=0).offer("chase_attack", "ana", weapon="bare_hands").refusal is None


def test_a39_a_shot_from_the_saddle_is_unsteady_unless_one_steadies_and_is_vulnerable():
    bench = on_a_track(test="riding")
    assert terms(preview(bench, "chase_attack", "ana", weapon="bow")) == {"unsteady": -2}
    bench.play("chase_attack", "ana", weapon="bow", steadies=True, dice=[2, 1])
    assert (terms(bench.tallies[0]), bench["ana"].effect("vulnerable") is not None) == ({}, True)


def test_a39_evading_is_worth_2_for_free_and_4_as_an_action():
    def penalty(bench):
        return terms(preview(bench, "chase_attack", "thug"))["evasive_target"]

    assert penalty(on_a_track(lead=0).play("task_roll", "ana", move="back_0", evade=True)) == -2
    assert (
        penalty(on_a_track(lead=0).play("chase_evade", "ana").play("task_roll", "ana", move="back_0")) == -4
    )


def test_the_quarry_escapes_on_the_last_card_even_in_the_round_in_which_a_pursuer_reaches_it():
    bench = on_a_track(length=3, deal=[2, 51]).play("task_roll", "thug", dice=[7])
    assert verdict(bench) is None
    assert verdict(bench.play("task_roll", "ana", dice=[3, 1])) == (True, "escaped")
    bench = on_a_track(length=3, deal=[2, 51]).play("task_roll", "thug", dice=[7])
    assert verdict(bench.play("task_roll", "ana", move="back_0")) == (False, "caught")


def test_a_group_runs_as_one_and_another_member_takes_over_from_one_who_falls():
    bench = on_a_track(runner(), runner(thug, count=3))
    assert bench.scene.task.rivals == ("thug_1",)
    bench.play("send_off", "thug_1", exit="surrendered")
    assert [track.who for track in bench.scene.task.tracks] == ["ana", "thug_2"]


def test_a_fight_ends_a_chase():
    bench = on_a_track().play("start_fight")
    assert (verdict(bench), bench.scene.round) == ((None, "comes-to-blows"), 1)


def with_cards(**options):
    return scene(hero(weapons=[BOW]), thug()).play("start_task", kind="card_chase", **options)


@pytest.mark.parametrize(("dice", "cards"), [([2, 2], 0), ([4, 1, 10], 1), ([8, 4, 1, 10, 10, 10], 3)])
def test_a40_a_card_is_drawn_for_the_success_and_each_raise(dice, cards):
    assert len(with_cards().play("task_roll", "ana", dice=dice).scene.task.cards) == cards


def test_a40_the_faster_side_has_2_or_4():
    assert terms(preview(with_cards(faster="party", twice_as_fast=True), "task_roll", "ana")) == {"faster": 4}


@pytest.mark.parametrize(("face", "penalty"), [(6, -4), (36, -4), (38, -2), (44, -2), (46, 0)])
def test_a40_range_goes_by_ones_own_card(face, penalty):
    bench = with_cards().play("task_roll", "ana", dice=[4, 1, face]).play("task_roll", "thug", dice=[2])
    assert sum(terms(preview(bench, "chase_attack", "ana", weapon="bow")).values()) == penalty


@pytest.mark.parametrize(
    ("face", "theirs", "reason"),
    [(2, [2], "chase-no-attack"), (45, [2], "chase-no-attack"), (6, [4, 50], "chase-higher-card")],
)
def test_a40_no_attack_with_a_2_a_high_club_or_a_lower_card(face, theirs, reason):
    bench = with_cards().play("task_roll", "ana", dice=[4, 1, face]).play("task_roll", "thug", dice=theirs)
    assert refused(bench, "chase_attack", "ana") == reason


@pytest.mark.parametrize(
    ("face", "modifier", "fatigue", "ending"),
    [(1, -4, 0, (False, "caught")), (5, -2, 1, None), (37, 0, 1, None)],
)
def test_a40_a_club_is_a_complication(face, modifier, fatigue, ending):
    bench = with_cards().play("task_roll", "ana", dice=[4, 1, face, 2, 2])
    assert (sum(terms(bench.tallies[1]).values()), bench["ana"].fatigue, verdict(bench)) == (
        modifier,
        fatigue,
        ending,
    )


def test_the_chance_of_a_last_round_is_that_the_pursuer_draws_no_higher_card():
    # Ana holds the ace of spades, so only a Joker beats her: 2 of the 53 cards left, for each card drawn.
    bench = with_cards(task_rounds=1).play("task_roll", "ana", dice=[4, 1, 52])
    reaches = {1: 3 / 6, 2: 5 / 36, 3: 1 / 36, 4: 3 / 216, 5: 5 / 1296, 6: 1 / 1296}
    beaten = sum(odds * 2 * (53 - rank) / (53 * 52) for rank, odds in reaches.items())
    assert chance(bench) == pytest.approx(1 - beaten, abs=1e-4)


@pytest.mark.parametrize("options", [{"length": 6}, {"round_limit": 2, "side": "pursuing", "lead": 0}])
def test_the_chance_of_a_chase_on_a_track_agrees_with_play(options):
    """In vehicles, whose mishaps slow nobody."""
    cast = (runner(), runner(boss), runner(thug))
    check_against_play(on_a_track(*cast, deal=[*ANA_FIRST, 2], test="driving", **options), trials=200)


def test_the_chance_of_a_chase_with_cards_agrees_with_play():
    check_against_play(with_cards(task_rounds=2, side="pursuing"), trials=200)
