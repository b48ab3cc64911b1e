"""The scenes that come with Paravent. Each is a scene file in French, and a list of its texts in English."""

import tomllib
from dataclasses import fields, is_dataclass, replace
from functools import cache
from importlib.resources import files
from os import PathLike
from typing import Any

from paravent.formats.problems import unknown
from paravent.formats.scene_file import load_scene, read_scene
from paravent.games.common.pictures.picture import Picture
from paravent.games.common.scene import AnyScene

READY_SCENES = ("rue-vivienne", "le-moulin", "le-train-de-nuit", "le-clocher")
_ENGLISH = ".en"
_NAMES = (*READY_SCENES, *(name + _ENGLISH for name in READY_SCENES))
_WORDED = ("name", "group", "label", "scenery", "possessions")


def ready_scene(name: str) -> AnyScene:
    """A fresh copy each time. `le-moulin.en` is `le-moulin` in English, with the same ids and figures."""
    if name not in _NAMES:
        raise unknown("file-unknown-ready-scene", name, _NAMES)
    return _as_shipped(name).copy()


@cache
def _as_shipped(name: str) -> AnyScene:
    file_name, folder = f"{name.removesuffix(_ENGLISH)}.toml", files("paravent") / "scenes"
    scene = read_scene((folder / file_name).read_bytes(), file_name)
    if not name.endswith(_ENGLISH):
        return scene
    return _translated(scene, tomllib.loads((folder / "en" / file_name).read_text(encoding="utf-8")))


def ready_name(name: str, language: str) -> str:
    """The name of this ready scene's version in that language."""
    return name + _ENGLISH if name in READY_SCENES and language == "en" else name


def ready_scenes(language: str) -> dict[str, AnyScene]:
    names = [ready_name(name, language) for name in READY_SCENES]
    return {name: ready_scene(name) for name in names}


def named_scene(name: str | PathLike[str]) -> AnyScene:
    """A ready scene, or else the file at this path."""
    return ready_scene(name) if isinstance(name, str) and name in _NAMES else load_scene(name)


def _translated(scene: AnyScene, texts: dict[str, Any]) -> AnyScene:
    scene.title, scene.notes = texts["title"], texts["notes"]
    scene.battlefield.map = _reworded(scene.battlefield.map, texts["words"])
    for key, character in scene.cast.items():
        notes = texts["cast_notes"][character.group or character.name] if character.notes else ""
        scene.cast[key] = replace(_reworded(character, texts["words"]), notes=notes)
    return scene


def _reworded(part: Any, words: dict[str, str], is_text: bool = False) -> Any:
    if isinstance(part, tuple):
        return tuple(_reworded(item, words, is_text) for item in part)
    if is_dataclass(part) and not isinstance(part, type | Picture):
        keys = [field.name for field in fields(part) if field.init]
        return replace(part, **{key: _reworded(getattr(part, key), words, key in _WORDED) for key in keys})
    if is_text and part:
        # The members of a group are numbered: "Brigand 2".
        stem = part.rstrip(" 0123456789")
        return words[stem] + part.removeprefix(stem)
    return part
