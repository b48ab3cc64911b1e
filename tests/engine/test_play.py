from dataclasses import replace

import pytest

from paravent.engine.commands import Command
from paravent.engine.errors import BadInput, Impossible
from paravent.engine.play import Habits, PlayDriver
from paravent.engine.requests import Timing
from tests.engine.duel import STRIKE, Duel, loaded

NO_DICE = PlayDriver(loaded())


def started(*faces, timing=Timing.LATE):
    return PlayDriver(loaded(*faces)).start(Duel(timing), STRIKE)


def test_a_late_choice_takes_its_default_and_the_action_goes_on():
    progress = PlayDriver(loaded(5, 4, 2)).start(duel := Duel(), STRIKE)
    assert (progress.question, progress.rolled) == (None, True)
    assert (duel.luck, duel.harm, duel.rolls) == (1, 6, [(5,), (4, 2)])


def test_a_choice_for_now_stops_the_table():
    question = started(3, timing=Timing.NOW).question
    assert (question.who.id, question.default) == ("ada", "keep")
    assert [option.id for option in question.options] == ["keep", "spend"]


def test_a_seat_can_ask_to_be_asked_always():
    def question(seat):
        return PlayDriver(loaded(3), Habits(always_asked=frozenset({seat}))).start(Duel(), STRIKE).question

    assert question("ada").prompt.key == "luck"
    assert question("bob") is None


def test_an_answer_replays_the_same_dice_and_goes_on():
    progress = PlayDriver(loaded(2)).answer(duel := Duel(Timing.NOW), started(3, timing=Timing.NOW), "spend")
    assert (duel.luck, duel.harm, duel.rolls) == (0, 2, [(3,), (2,)])
    assert (progress.question, progress.second_thoughts) == (None, ())


def test_no_answer_means_the_default():
    NO_DICE.answer(duel := Duel(Timing.NOW), started(3, timing=Timing.NOW))
    assert (duel.luck, duel.score) == (1, 3)


def test_an_answer_must_be_one_of_the_options_of_an_open_question():
    with pytest.raises(BadInput, match="engine-no-such-option"):
        NO_DICE.answer(Duel(Timing.NOW), started(3, timing=Timing.NOW), "cheat")
    with pytest.raises(Impossible, match="engine-no-question"):
        NO_DICE.answer(Duel(), started(3), "spend")


def test_a_second_thought_changes_the_result_and_keeps_the_dice():
    progress = started(3)
    (thought,) = progress.second_thoughts
    progress = PlayDriver(loaded(1)).amend(duel := Duel(), progress, thought.id, "spend")
    assert (duel.luck, duel.score, duel.rolls) == (0, 4, [(3,), (1,)])
    assert progress.second_thoughts == ()


def test_a_later_die_closes_a_second_thought():
    progress = started(5, 2)
    assert progress.second_thoughts == ()
    with pytest.raises(Impossible, match="engine-too-late"):
        NO_DICE.amend(Duel(), progress, 1, "spend")


def test_a_choice_for_afterwards_stays_open_and_the_later_dice_are_kept():
    progress = started(5, 2, timing=Timing.AFTERWARDS)
    NO_DICE.amend(duel := Duel(Timing.AFTERWARDS), progress, progress.second_thoughts[0].id, "spend")
    assert (duel.score, duel.harm) == (6, 2)


def test_typed_faces_come_first_and_the_rest_are_rolled():
    PlayDriver(loaded(3)).start(duel := Duel(), replace(STRIKE, dice=(6,)))
    assert duel.rolls == [(6,), (3,)]


@pytest.mark.parametrize(
    ("dice", "code"),
    [((7,), "no-such-face"), ((0,), "no-such-face"), ((2, 3), "too-many-faces"), ((5, 4), "too-few-faces")],
)
def test_typed_faces_must_fit_the_dice(dice, code):
    with pytest.raises(BadInput, match=f"engine-{code}"):
        NO_DICE.start(Duel(), replace(STRIKE, dice=dice))


def test_a_player_types_only_the_faces_of_their_own_dice():
    with pytest.raises(BadInput, match="engine-too-many-faces"):
        PlayDriver(loaded(1), hands=frozenset({"ada"})).start(Duel(), replace(STRIKE, dice=(5, 3)))


def test_with_real_dice_each_roll_waits_for_its_faces():
    progress = NO_DICE.start(Duel(), replace(STRIKE, real_dice=True))
    assert (progress.question.prompt.key, progress.rolled) == ("hit", False)
    progress = NO_DICE.answer(Duel(), progress, dice=[4])
    assert progress.question.prompt.key == "harm"
    progress = NO_DICE.answer(duel := Duel(), progress, dice=[4, 1])
    assert (progress.question, duel.harm) == (None, 5)


def test_a_seat_that_uses_real_dice_is_asked_for_its_own_rolls_alone():
    progress = PlayDriver(loaded(5), Habits(real_dice=frozenset({"bob"}))).start(Duel(), STRIKE)
    assert (progress.question.who.id, progress.question.prompt.key) == ("bob", "harm")


def test_a_card_is_never_typed():
    PlayDriver(loaded(54)).start(duel := Duel(), Command("draw", dice=(2,), real_dice=True))
    assert (duel.card, duel.score) == (53, 2)


def test_an_interjection_is_seen_by_the_open_question_and_is_replayed_with_it():
    waiting = started(3, timing=Timing.NOW)
    progress = PlayDriver(loaded(2)).interject(Duel(Timing.NOW), waiting, Command("pray"))
    assert progress.question.prompt.params == {"left": 3}
    PlayDriver(loaded(1)).answer(duel := Duel(Timing.NOW), progress, "spend")
    assert (duel.luck, duel.rolls) == (2, [(3,), (2,), (1,)])


def test_an_interjection_that_leaves_nothing_to_choose_closes_the_question():
    progress = NO_DICE.interject(duel := Duel(Timing.NOW), started(3, timing=Timing.NOW), Command("jinx"))
    assert (progress.question, duel.luck, duel.score) == (None, 0, 3)


def test_a_replay_on_a_changed_state_keeps_the_dice():
    progress = NO_DICE.replay(duel := Duel(Timing.NOW, luck=0), started(3, timing=Timing.NOW))
    assert (progress.question, duel.rolls) == (None, [(3,)])
