"""The ready scenes, and scenes written in a test."""

from paravent.formats.ready_scenes import ready_scene
from paravent.formats.scene_file import parse_scene
from paravent.games.registry import game_of
from tests.support.bench import Bench


def bench_of(toml):
    scene = parse_scene(toml)
    return Bench(game_of(scene), scene)


def ready_bench(name):
    scene = ready_scene(name)
    return Bench(game_of(scene), scene)
