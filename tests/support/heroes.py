"""The worked example of a hero, and tables to try the rules of creation on."""

import tomlkit

from paravent.engine.commands import Command
from paravent.formats.scene_file import parse_scene
from paravent.games.common.building import problem_code
from paravent.games.savage.rules.building.problems import problems_of
from paravent.table.saves import table_in_memory

ATTRIBUTES = {"agility": "d8", "smarts": "d4", "spirit": "d6", "strength": "d6", "vigor": "d8"}
SKILLS = {"fighting": "d10", "shooting": "d8", "athletics": "d6", "notice": "d6", "riding": "d4"}
ANA = {
    "name": "Ana",
    "role": "player",
    "attributes": ATTRIBUTES,
    "skills": SKILLS,
    "hindrances": ["Heroic", "Loyal", "Stubborn"],
    "edges": ["Quick", "Brawny"],
}
PLAIN = {"attributes": dict.fromkeys(ATTRIBUTES, "d6"), "skills": {}, "hindrances": [], "edges": []}


def scene_of(edition="swade", settings=None, top=None, **changes):
    document = {"game": "savage", "edition": edition, "settings": settings or {}, **(top or {})}
    return parse_scene(tomlkit.dumps({**document, "cast": [ANA | changes]}))


def table_of(*arguments, **changes):
    return table_in_memory(scene_of(*arguments, **changes))


def codes(scene, who="ana"):
    return [problem_code(problem) for problem in problems_of(scene, scene.cast[who].sheet)]


def spend(table, buys, **fields):
    table.submit(Command("take_advance", "ana", {"buys": buys, **fields}))
    return table.scene.cast["ana"].sheet
