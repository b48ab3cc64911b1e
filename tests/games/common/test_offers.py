from random import Random

from paravent.dice.die import random_faces
from paravent.engine.play import PlayDriver
from paravent.games.common.actions import Menu
from paravent.games.common.gm.cast import CAST_ACTIONS
from paravent.games.common.gm.scene import SCENE_ACTIONS
from paravent.games.common.views import Spot
from paravent.games.offers import aimed, offers
from paravent.games.stage import SceneStage
from tests.support.scenes import ready_bench
from tests.support.wording import word


def test_each_game_has_all_of_the_gms_actions(bench):
    assert {action.id for action in CAST_ACTIONS + SCENE_ACTIONS} <= {a.id for a in bench.game.actions}


def test_what_is_offered_as_legal_can_be_played_and_offering_changes_nothing(stage, bench):
    before, driver = bench.scene.copy(), PlayDriver(random_faces(Random(0)))
    listed = [o for actor in (None, stage.hero, stage.boss) for o in offers(bench.game, bench.scene, actor)]
    legal = [offer.command for offer in word(listed) if offer.refusal is None]
    assert len(legal) > 10
    for command in legal:
        assert driver.start(SceneStage(bench.game, bench.scene), command).command == command
    assert bench.scene == before


def test_only_what_applies_is_listed(stage, bench):
    hero, boss = (
        {o.command.action for o in offers(bench.game, bench.scene, a)} for a in (stage.hero, stage.boss)
    )
    assert ("show" in boss, "hide" in boss) == (True, False)
    assert not hero & {"show", "hide", "unboost", "bring_back", "narrate"}


def test_each_candidate_comes_with_the_reason_against_it():
    offer = ready_bench("rue-vivienne").offer("go", "gros_leon")
    reasons = {candidate.id: candidate.refusal.key for candidate in offer.fields[0].candidates}
    assert (reasons["boutique"], reasons["toits"]) == ("scene-locked", "scene-must-climb")
    assert offer.refusal and offer.overrulable


def test_the_first_legal_value_is_preselected():
    offer = ready_bench("rue-vivienne").offer("go", "veilleur")
    assert offer.fields[0].default == "ruelle"
    assert (offer.command.args["zone"], offer.refusal) == ("escalier", None)


def test_a_value_that_was_asked_for_is_kept_even_if_it_is_refused():
    offer = ready_bench("rue-vivienne").offer("go", "veilleur", zone="ruelle")
    assert (offer.command.args["zone"], offer.refusal.key) == ("ruelle", "scene-locked")


def test_what_is_impossible_cannot_be_overruled(stage, bench):
    offer = bench.offer("hide", stage.hero)
    assert (offer.refusal.key, offer.overrulable) == ("scene-cannot-hide-players", False)


def test_a_click_on_a_zone_means_going_there_before_it_means_being_placed():
    bench = ready_bench("le-moulin")
    commands = aimed(bench.game, bench.scene, "ysolde", Spot.ZONE, "pont")
    assert (commands[0].action, commands[0].args) == ("go", {"zone": "pont"})
    assert bench.game.action(commands[-1].action).menu is Menu.GM
