"""Clocks, tasks, loot and handouts in scene files, and the adventures that are written with them."""

import re
import tomllib
from importlib.resources import files

import pytest

from paravent.formats.adventures import ADVENTURES, ready_adventure
from paravent.formats.canonical import scene_toml
from paravent.formats.problems import BadFile
from paravent.formats.scene_file import parse_scene, read_scene
from paravent.text.translator import translator

TOP = """
game = "crime"
cast = [{ name = "Ace", role = "player" }, { name = "Thug", role = "foe", count = 2 }]
zones = [
  { name = "Hall", obstacles = [{ name = "Safe", test = "sesame" }] },
  { name = "Den", obstacles = [{ name = "Safe", test = "sesame" }] },
]
"""


def test_keys_and_names_are_read_in_any_case():
    scene = parse_scene(
        TOP
        + """
        clocks = [{ Name = "Alarm", SIZE = "4", brings = "THUG" }]
        tasks = [{ kind = "Rooftop chase", Gap = 2, difficulty = "Duraille", feeds = { failure = "alarm" } }]
        loot = [{ zone = "den", obstacle = "SAFE", possessions = ["Pin x2", { name = "pin", quantity = 3 }] }]
        """
    )
    assert (scene.clocks[0].size, scene.clocks[0].brings) == (4, ("thug_1",))
    assert (scene.tasks[0].options, scene.tasks[0].feeds[0].clock) == (
        {"gap": 2, "difficulty": "duraille"},
        "alarm",
    )
    assert [(stash.place, stash.possessions) for stash in scene.stashes] == [("safe_2", ("Pin ×5",))]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('clocks = [{ name = "A", size = 4, filled = 5 }]', "from 0 to 4"),
        ('clocks = [{ name = "A", size = 41 }]', "from 1 to 40"),
        ('clocks = [{ name = "A", size = 4 }, { name = "a", size = 4 }]', "already called"),
        ('clocks = [{ name = "A", size = 4, brings = "Ace" }]', "on the players’ side"),
        ('clocks = [{ name = "A", size = 4, reveals = "Dne" }]', "Dne"),
        ('tasks = [{ kind = "chase" }]', "chase"),
        ('tasks = [{ kind = "safe", sucesses = 2 }]', "successes"),
        ('tasks = [{ kind = "safe", rounds = 0 }]', "from 1 to 20"),
        ('tasks = [{ kind = "safe", rivals = "Thug" }]', "no rival"),
        ('tasks = [{ kind = "safe", test = "Sesam" }]', "Sesam"),
        ('tasks = [{ kind = "safe", feeds = { failure = "Alarm" } }]', "No clock is called"),
        ('loot = [{ obstacle = "Safe", money = 1 }]', "Several obstacles"),
        ('loot = [{ obstacle = "Vault", money = 1 }]', "No obstacle is called"),
        ('loot = [{ possessions = [{ name = "Ring", value = -1 }] }]', "from 0 to"),
        ('handouts = [{ title = "Letter" }]', "a picture, a text"),
        ('handouts = [{ title = "Letter", picture = "../secret.png" }]', "bare name"),
        ('backdrop = { picture = "plan.png" }', "neither under"),
    ],
)
def test_a_fault_is_named_with_its_line(line, cause):
    with pytest.raises(BadFile) as refusal:
        parse_scene(TOP + line)
    (problem,) = refusal.value.problems
    assert cause in translator("en").say(problem.cause)
    assert problem.line == 8


@pytest.mark.parametrize("name", ADVENTURES)
def test_each_scene_of_an_adventure_is_exported_whole_with_its_pictures(name):
    for scene in ready_adventure(name, "fr").scenes():
        assert read_scene(scene_toml(scene).encode()) == scene


@pytest.mark.parametrize("name", ADVENTURES)
def test_an_adventure_has_all_that_an_evening_needs(name):
    scenes = ready_adventure(name, "en").scenes()
    assert sum(one.role == "player" for one in scenes[0].cast.values()) == 4
    assert all(scene.notes for scene in scenes)
    assert any(handout.picture for scene in scenes for handout in scene.handouts)
    assert any("chase" in task.kind for scene in scenes for task in scene.tasks)
    assert any(scene.battlefield.hidden and scene.clocks and scene.stashes for scene in scenes)


@pytest.mark.parametrize("name", ADVENTURES)
def test_every_name_of_an_adventure_has_its_english_and_none_is_spare(name):
    def names(value, key=""):
        if isinstance(value, dict):
            return {name for inner, item in value.items() for name in names(item, inner)}
        if isinstance(value, list):
            return {name for item in value for name in names(item, key)}
        return {value} if re.fullmatch("name|title|label|scenery|possessions|currency", key) else set()

    adventure, folder = ready_adventure(name, "en"), files("paravent") / "adventures" / name
    documents = [
        tomllib.loads((folder / f"{file}.toml").read_text(encoding="utf-8")) for file in adventure.files
    ]
    assert names(documents) == set(adventure.names)
