"""The scenes that come with Paravent."""

from importlib.resources import files
from os import PathLike

from paravent.formats.problems import unknown
from paravent.formats.scene_file import load_scene, read_scene
from paravent.games.common.scene import AnyScene

READY_SCENES = ("rue-vivienne", "le-moulin", "le-train-de-nuit")


def ready_scene(name: str) -> AnyScene:
    """A fresh copy each time."""
    if name not in READY_SCENES:
        raise unknown("file-unknown-ready-scene", name, READY_SCENES)
    file_name = f"{name}.toml"
    return read_scene((files("paravent") / "scenes" / file_name).read_bytes(), file_name)


def named_scene(name: str | PathLike[str]) -> AnyScene:
    """A ready scene, or else the file at this path."""
    return ready_scene(name) if isinstance(name, str) and name in READY_SCENES else load_scene(name)
