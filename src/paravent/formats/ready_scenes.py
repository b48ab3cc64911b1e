"""The scenes that come with Paravent."""

from importlib.resources import files

from paravent.formats.problems import unknown
from paravent.formats.scene_file import read_scene
from paravent.games.common.scene import AnyScene

READY_SCENES = ("rue-vivienne", "le-moulin")


def ready_scene(name: str) -> AnyScene:
    """A fresh copy each time."""
    if name not in READY_SCENES:
        raise unknown("file-unknown-ready-scene", name, READY_SCENES)
    file_name = f"{name}.toml"
    return read_scene((files("paravent") / "scenes" / file_name).read_bytes(), file_name)
