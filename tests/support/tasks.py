"""Plays a task to its end many times, to hold its announced chance to what happens."""

from math import sqrt
from random import Random

from paravent.dice.die import random_faces
from paravent.engine.commands import Command
from paravent.engine.play import PlayDriver
from paravent.games.common.tasks.views import clocks_view
from paravent.games.stage import SceneStage


def chance(bench, scene=None):
    return clocks_view(bench.game.tasks, scene or bench.scene).task.outlook.chance


def tracks(bench):
    return [track.filled for track in bench.scene.task.tracks]


def verdict(bench):
    ending = bench.scene.task.ending
    return ending and (ending.won, ending.verdict.key.partition("verdict-")[2])


def check_against_play(bench, trials=300):
    """Within four standard errors. Nobody spends luck."""
    game, driver, wins = bench.game, PlayDriver(random_faces(Random(1))), 0
    kind = next(kind for kind in game.tasks if kind.id == bench.scene.task.kind)
    for _ in range(trials):
        scene = bench.scene
        while scene.task.ending is None:
            due = kind.waiting(scene, scene.task)
            command = Command("task_roll", due[0].id) if due else Command("next_task_round")
            stage = SceneStage(game, scene, logged=False)
            assert driver.start(stage, command).question is None
            scene = stage.scene
        wins += bool(scene.task.ending.won)
    announced = chance(bench)
    assert 0.1 < announced < 0.9
    assert abs(wins / trials - announced) < 4 * sqrt(announced * (1 - announced) / trials), (
        wins / trials,
        announced,
    )
