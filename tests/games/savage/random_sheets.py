"""Sheets drawn from the whole catalogue, and scenes of them."""

import tomllib
from pathlib import Path
from random import Random

import pytest
import tomlkit

from paravent.formats.scene_file import parse_scene
from paravent.games.savage.model.records.abilities import AbilityKind
from paravent.games.savage.model.settings import offered_in
from paravent.games.savage.scene import EDITIONS
from tests.games.savage.setups import BOW, GRENADE, SWORD, thug
from tests.support.rehearsing import random_map, somewhere

ARMOURY = Path(__file__).with_name("armoury.toml").read_text(encoding="utf-8")
_STOCK = tomllib.loads(ARMOURY)["cast"]
WEAPONS = [
    *(SWORD, BOW, GRENADE),
    *(weapon for who in _STOCK for weapon in who.get("weapons", ())),
    {"name": "Flask", "damage": "2d6", "range": "3/6/12", "skill": "throwing", "template": "small"},
    {"name": "Torch", "damage": "Str+d4", "tags": ["fire"]},
]
POWERS = [
    *(power for who in _STOCK for power in who.get("powers", ())),
    {"name": "Breath", "cost": 2, "effect": "damage", "damage": "2d8", "template": "cone"},
]
_WORDS = {
    "blows": ("bite", "on a raise"),
    "text": ("Sword", "Bow"),
    "tags": ("fire", "magic"),
    "traits": ("fighting", "vigor"),
}


def seeds(quick, long):
    """The first few are for every run."""
    return [*range(quick), *(pytest.param(seed, marks=pytest.mark.long) for seed in range(quick, long))]


def with_parameters(chance, ability):
    """As someone would type it. Half keep their default number."""
    takes = ability.takes
    items = [chance.choice(takes.choice)] if takes.choice else []
    if takes.number is not None and chance.random() < 0.5:
        items.append(str(chance.choice((-2, 1, 2, 4))))
    if takes.words:
        items.append(chance.choice(_WORDS[takes.words]))
    return f"{ability.id} ({', '.join(items)})" if items else ability.id


def random_abilities(chance, edition, most=8):
    """Those of the other edition among them."""

    def some(count, *kinds):
        records = [record for record in EDITIONS[edition].catalogue.of_kind(*kinds) if not record.story]
        return [with_parameters(chance, record) for record in chance.sample(records, count)]

    return {
        "edges": some(chance.randint(0, most), AbilityKind.EDGE)
        + some(chance.randint(0, most // 2), AbilityKind.MONSTROUS),
        "hindrances": some(chance.randint(0, most // 4), AbilityKind.HINDRANCE),
    }


def random_scene(edition, seed):
    chance = Random(seed)
    document = random_map(chance, "lockpicking", {"damage": "2d6"})
    for zone in document["zones"]:
        keg = {"name": "Keg", "damage": "3d6", "template": chance.choice(("small", "medium", "large"))}
        zone["explosives"] = [keg] * (chance.random() < 0.3)
    others = chance.choices(("player", "ally", "foe", "foe", "neutral"), k=chance.randint(0, 3))
    cast = [
        thug(
            f"N{place}",
            role=role,
            count=chance.choice((1, 1, 3)),
            wild_card=chance.random() < 0.4,
            weapons=chance.sample(WEAPONS, chance.randint(0, 3)),
            powers=chance.sample(POWERS, chance.choice((0, 0, 3))),
            power_points=chance.randint(0, 12),
            **random_abilities(chance, edition),
            **somewhere(chance, document),
        )
        for place, role in enumerate(("player", "foe", *others))
    ]
    settings = {rule: chance.random() < 0.2 for rule in offered_in(edition) if rule != "starting_funds"}
    top = {"game": "savage", "edition": edition, "cast": cast, "settings": settings}
    return parse_scene(tomlkit.dumps(top | document))
