import pytest

from paravent.engine.tape import Chosen, Run, StaleTape, Thrown
from tests.engine.duel import STRIKE, Duel

HIT, SPEND, HARM = (
    Thrown("hit ada d6", ((3,),)),
    Chosen("luck ada", "spend"),
    Thrown("harm bob d4", ((4, 1),)),
)


def test_a_tape_alone_plays_the_action_again():
    run = Run(duel := Duel(), STRIKE, (HIT, SPEND, HARM))
    assert (run.request, duel.luck, duel.harm) == (None, 0, 5)


def test_a_run_stops_where_its_tape_does_and_notes_the_horizon():
    assert not Run(Duel(), STRIKE, (HIT,)).past_horizon
    run = Run(Duel(), STRIKE, (HIT, SPEND))
    assert (run.request.title.key, run.past_horizon) == ("harm", True)


@pytest.mark.parametrize(
    "tape",
    [
        (Thrown("hit ada d8", ((3,),)),),
        (Thrown("hit bob d6", ((3,),)),),
        (SPEND,),
        (HIT, HARM),
        (HIT, Chosen("luck ada", "bribe")),
        (HIT, SPEND, HARM, HARM),
    ],
    ids=["other die", "other roller", "choice for a roll", "roll for a choice", "lost option", "too long"],
)
def test_a_tape_that_no_longer_fits_the_rules_is_stale(tape):
    with pytest.raises(StaleTape):
        Run(Duel(), STRIKE, tape)
