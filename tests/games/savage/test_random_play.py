"""Random offered actions can all be played, and leave a state that the rules could reach."""

from random import Random

import pytest

from paravent.dice.die import random_faces
from paravent.engine.commands import Command
from paravent.engine.play import PlayDriver
from paravent.formats.ready_scenes import ready_scene
from paravent.formats.scene_file import parse_scene
from paravent.games.savage.game import SAVAGE
from paravent.games.savage.model.cards import PACK
from paravent.games.savage.rules.hitting.weapons import supply
from paravent.games.savage.rules.order.initiative import discards, in_fight, kept_aside, undealt
from paravent.games.savage.scene import EDITIONS
from paravent.games.stage import SceneStage
from tests.games.savage.random_sheets import ARMOURY, random_scene, seeds
from tests.support.random_play import random_scenes

STEPS = 50


def opening(name):
    if name == "le-moulin":
        return ready_scene(name)
    return parse_scene(ARMOURY)


def started(scene, seed):
    PlayDriver(random_faces(Random(seed))).start(stage := SceneStage(SAVAGE, scene), Command("start_fight"))
    return stage.scene


def check(scene):
    fighters = list(scene.cast.values())
    held = {fighter.card for fighter in fighters} - {None}
    assert sorted([*scene.deck, *held, *kept_aside(scene), *discards(scene)]) == list(PACK)
    turns = [turn for level in scene.turns for turn in level]
    assert len({turn.fighter for turn in turns}) == len(turns)
    assert all(turn.movement >= 0 and in_fight(scene.cast[turn.fighter]) for turn in turns)
    if scene.fighting:
        assert not undealt(scene)
        assert turns or all(f.standing == "aside" for f in filter(in_fight, fighters))
    assert scene.gm_bennies >= 0
    for fighter in fighters:
        assert min(fighter.bennies, fighter.power_points) >= 0
        assert 0 <= fighter.wounds <= max(scene.edition.wounds_carried(scene, fighter), 3)
        assert set(fighter.in_hand) <= set(fighter.sheet.weapon)
        assert fighter.held_by is None or fighter.held_by in scene.battlefield.melee_of(fighter.id)
        for weapon in fighter.sheet.weapons:
            left = supply(fighter, weapon)
            assert min(left.loaded or 0, left.spare or 0) >= 0


@pytest.mark.parametrize("overruling", [False, True])
@pytest.mark.parametrize("name", ["armoury", pytest.param("le-moulin", marks=pytest.mark.long)])
def test_random_play_keeps_the_invariants(name, overruling):
    for seed, first in enumerate((opening(name), started(opening(name), overruling))):
        for scene in random_scenes(SAVAGE, first, seed, STEPS, overruling=overruling):
            check(scene)


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("seed", seeds(quick=2, long=40))
def test_random_play_with_random_sheets_keeps_the_invariants(edition, seed):
    first = started(random_scene(edition, seed), seed)
    for scene in random_scenes(SAVAGE, first, seed, STEPS, overruling=seed % 3 == 2):
        check(scene)
