"""The characters and the gear that come with Paravent. A game's stock is a scene file, in French."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from paravent.engine.names import fold
from paravent.formats.scene_file import parse_scene
from paravent.games.common.cast import Character
from paravent.games.common.scene import AnyScene

_RACK = "rack"


@dataclass(frozen=True, slots=True)
class Stock:
    """It is shared, and must not be changed."""

    scene: AnyScene
    characters: tuple[Character, ...]
    """In the order of a dictionary, where accents and ligatures do not count."""
    rack: Character | None
    """It holds the usual weapons and powers, in a game whose rules do not list them."""


@cache
def stock(game: str, language: str) -> Stock:
    text = _read(f"{game}.toml")
    if language != "fr":
        english = tomllib.loads(_read("english.toml"))
        text = re.sub('"([^"\n]*)"', lambda string: f'"{english.get(string[1], string[1])}"', text)
    scene = parse_scene(text, f"{game}.toml")
    characters = (character for character in scene.cast.values() if character.id != _RACK)
    return Stock(scene, tuple(sorted(characters, key=lambda one: fold(one.name))), scene.cast.get(_RACK))


def _read(name: str) -> str:
    return (files("paravent") / "stock" / name).read_text(encoding="utf-8")
