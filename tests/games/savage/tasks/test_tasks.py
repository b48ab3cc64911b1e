"""Dramatic Tasks, Quick Encounters and Social Conflict. In a full deck, 1 is 2♣, 2 is 2♦, 54 a Joker."""

import pytest

from paravent.games.common.views import ONLOOKER
from tests.games.savage.setups import fight, hero, preview, refused, scene, terms, thug
from tests.support.tasks import chance, check_against_play, tracks, verdict

CLUB, PLAIN, JOKER = [1], [2], [54]


def swade(*cast, **keys):
    return scene(*(cast or [hero()]), edition="swade", **keys)


def dramatic(bench, dice=(), **options):
    return bench.play(
        "start_task", kind="dramatic_task", test="notice", dealt=bool(dice), dice=dice, **options
    )


def test_a38_a_d8_alone_gathers_4_tokens_in_3_rounds():
    assert chance(dramatic(swade())) == pytest.approx(348745261 / 764411904, abs=1e-11)


@pytest.mark.parametrize(("heroes", "rounds", "tokens"), [(1, 3, 4), (1, 4, 6), (1, 5, 8), (3, 4, 12)])
def test_a38_the_usual_tokens(heroes, rounds, tokens):
    bench = dramatic(swade(hero(count=heroes)), task_rounds=rounds)
    assert bench.scene.task.tracks[0].size == tokens


def test_a38_deluxe_takes_5_tokens_in_5_rounds_at_minus_2_and_loses_none():
    bench = dramatic(scene(hero()))
    assert (bench.scene.task.rounds, bench.scene.task.tracks[0].size) == (5, 5)
    assert terms(preview(bench, "task_roll", "ana")) == {"difficulty": -2}
    assert tracks(bench.play("task_roll", "ana", dice=[6, 1]).play("task_roll", "ana", dice=[1, 1])) == [1]


def test_a38_each_raise_is_a_token_and_a_critical_failure_loses_one_but_never_below_zero():
    bench = dramatic(swade(), task_rounds=5)
    assert [tracks(bench.play("task_roll", "ana", dice=dice)) for dice in ([1, 1], [8, 4, 1], [1, 1])] == [
        [0],
        [3],
        [2],
    ]


def test_a38_a_club_is_at_minus_2_and_a_failure_on_it_ruins_the_task():
    bench = dramatic(swade(), CLUB)
    assert terms(preview(bench, "task_roll", "ana")) == {"club": -2}
    assert verdict(bench.play("task_roll", "ana", dice=[5, 1])) == (False, "ruined")


def test_a38_the_holder_of_a_club_may_pass_and_a_joker_gives_2_and_a_benny():
    bench = dramatic(swade(), CLUB).play("task_pass", "ana", dice=JOKER)
    assert (terms(preview(bench, "task_roll", "ana")), bench["ana"].bennies) == ({"joker": 2}, 4)


def test_a38_a_benny_can_still_be_spent_once_the_next_round_is_dealt():
    bench = dramatic(swade(), PLAIN).play("task_roll", "ana", dice=[2, 2, *JOKER])
    bench.amend("reroll", dice=[5, 1])
    assert (tracks(bench), bench.scene.task.round, bench["ana"].has_joker) == ([1], 2, True)


def test_a38_the_chance_on_a_last_club_is_that_of_6_on_either_die():
    assert chance(dramatic(swade(), CLUB, task_rounds=1, tokens=1)) == pytest.approx(1 - 5 / 8 * 5 / 6)


def test_a38_the_chance_passes_on_a_club_when_the_next_card_is_the_better_bet():
    club, plain, joker = 1 - 5 / 8 * 5 / 6, 1 - 3 / 8 * 3 / 6, 1 - 1 / 8 * 1 / 6
    bench = dramatic(swade(), CLUB, task_rounds=2, tokens=1)
    assert chance(bench) == pytest.approx((13 * club + 39 * plain + 2 * joker) / 54)


def test_a38_support_counts_for_the_next_roll_alone():
    bench = dramatic(swade(hero(), hero("Bo")), party=["ana"], task_rounds=2, tokens=1)
    bench.play("support", "bo", trait="notice", dice=[5, 1])
    assert chance(bench) == pytest.approx(1 - (2 / 8 * 2 / 6) * (3 / 8 * 3 / 6))


def test_a38_in_a_fight_it_takes_an_action_on_the_fights_own_card():
    bench = dramatic(fight(hero(), hero("Bo"), thug(), edition="swade"))
    assert refused(bench, "task_roll", "bo") == "not-their-turn"
    assert refused(bench.play("task_roll", "ana", dice=[5, 1]), "attack", "ana") == "no-action-left"


def test_the_cards_go_back_once_the_task_is_over():
    bench = dramatic(swade(), PLAIN).play("end_task")
    assert (bench["ana"].card, len(bench.scene.deck)) == (None, 54)


@pytest.mark.parametrize("edition", ["swade", "deluxe"])
def test_a41_the_party_needs_as_many_successes_and_raises_as_members(edition):
    bench = scene(hero(), hero("Bo"), edition=edition).play("start_task", kind="quick_encounter")
    success, a_raise = 1 - 3 / 8 * 3 / 6, 1 - 7 / 8 * 31 / 36
    assert chance(bench) == pytest.approx(success**2 + 2 * (1 - success) * a_raise)
    assert verdict(bench.play("task_roll", "ana", dice=[8, 1, 1])) is None
    assert verdict(bench.play("task_roll", "bo", dice=[2, 2])) == (True, "won")


@pytest.mark.parametrize(
    ("dice", "harm"), [([8, 1, 1], (0, 0)), ([5, 1], (0, 1)), ([2, 2], (1, 0)), ([1, 1, 3], (3, 0))]
)
def test_a41_a_dangerous_one_costs_nothing_bruises_a_wound_or_1d4(dice, harm):
    bench = swade(hero(bennies=0)).play("start_task", kind="quick_encounter", dangerous=True)
    ana = bench.play("task_roll", "ana", dice=dice)["ana"]
    assert (ana.wounds, ana.fatigue) == harm


def test_a41_the_wound_can_be_soaked():
    bench = (
        swade()
        .play("start_task", kind="quick_encounter", dangerous=True)
        .play("task_roll", "ana", dice=[2, 2])
    )
    assert bench.answer("soak", dice=[5, 1])["ana"].wounds == 0


def plea(edition="swade", speaker=None, **options):
    cast = (speaker or hero(skills={"persuasion": "d8"}), thug(skills={"persuasion": "d6"}))
    return scene(*cast, edition=edition).play("start_task", kind="social_conflict", **options)


@pytest.mark.parametrize(
    ("dice", "tokens"), [([3, 1], 0), ([5, 1, 5], 0), ([5, 1, 4], 1), ([7, 1, 3], 2), ([8, 7, 1, 2], 4)]
)
def test_a42_the_success_and_each_raise_over_the_listeners_spirit_is_a_token(dice, tokens):
    assert tracks(plea().play("task_roll", "ana", dice=dice)) == [tokens]


@pytest.mark.parametrize(
    ("edition", "answers"),
    [
        ("swade", ["refused", *["least-help"] * 3, *["on-conditions"] * 2, "and-more"]),
        ("deluxe", ["refused", *["least-help"] * 2, *["on-conditions"] * 2, "and-more"]),
    ],
)
def test_a42_the_tokens_give_the_answer(edition, answers):
    def answer(tokens):
        bench = plea(edition, task_rounds=1)
        if tokens:
            bench.play("tick", by=tokens)
        return (verdict(bench) or verdict(bench.play("next_task_round")))[1]

    assert list(map(answer, range(len(answers)))) == answers


@pytest.mark.parametrize(("edition", "ending"), [("swade", (True, "won")), ("deluxe", (None, "least-help"))])
def test_a42_between_rivals_the_most_tokens_wins_or_in_deluxe_the_margin_is_read(edition, ending):
    bench = plea(edition, debate=True, task_rounds=1).play("task_roll", "ana", dice=[7, 1, 3])
    assert tracks(bench.play("task_roll", "thug", dice=[5, 4, 1])) == [2, 1]
    assert verdict(bench) == ending


def test_a42_the_players_chance_supposes_a_d6_whatever_the_listener_has():
    def theirs(spirit):
        bench = swade(hero(), thug(attributes={"spirit": spirit})).play("start_task", kind="social_conflict")
        return chance(bench, bench.game.known_to(ONLOOKER, bench.scene)), chance(bench)

    assert theirs("d12")[0] == theirs("d4")[0] == theirs("d6")[1] > theirs("d12")[1]


def test_the_chance_of_a_dramatic_task_agrees_with_play():
    """Its only clubs come in the last round, where passing seldom helps."""
    bench = dramatic(
        swade(hero(), thug("Bo") | {"role": "ally"}), [2, 2], party=["ana", "bo"], task_rounds=2, tokens=4
    )
    check_against_play(bench)


@pytest.mark.parametrize("options", [{}, {"debate": True}])
def test_the_chance_of_an_argument_agrees_with_play_free_rerolls_included(options):
    speaker = hero(skills={"persuasion": "d6"}, edges=["charismatic"])
    check_against_play(plea(speaker=speaker, **options))
