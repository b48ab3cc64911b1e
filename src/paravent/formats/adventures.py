"""The adventures that come with Paravent: a briefing, and scene files written in both languages at once.

In those files a text is a table, `{ fr = "…", en = "…" }`. A name is in French, and the adventure lists its
English once, since other entries refer to it.
"""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from paravent.formats.pictures.in_scene_files import Sources
from paravent.formats.problems import unknown
from paravent.formats.reader import Reader
from paravent.formats.scene_file import scene_from
from paravent.games.common.scene import AnyScene

ADVENTURES = ("le-rossignol", "le-feu-de-roc-aubin")


@dataclass(frozen=True, slots=True)
class Adventure:
    id: str
    language: str
    game: str
    title: str
    pitch: str
    briefing: str
    """For the GM's notebook, in Markdown."""
    files: tuple[str, ...]
    names: Mapping[str, str]

    def scenes(self) -> list[AnyScene]:
        """Fresh copies, in the order of play. The heroes are in the first."""
        folder = _folder(self.id)
        documents = (_in(self.language, self.names, _read(folder, name)) for name in self.files)
        return [scene_from(Reader(document, self.id), Sources(folder)) for document in documents]


def ready_adventure(name: str, language: str) -> Adventure:
    if name not in ADVENTURES:
        raise unknown("file-unknown-ready-scene", name, ADVENTURES)
    top = _in(language, {}, _read(_folder(name), "adventure"))
    game, title, pitch, briefing = (top[key] for key in ("game", "title", "pitch", "briefing"))
    names = top["names"] if language == "en" else {}
    return Adventure(name, language, game, title, pitch, briefing, tuple(top["scenes"]), names)


def _folder(name: str) -> Traversable:
    return files("paravent") / "adventures" / name


def _read(folder: Traversable, name: str) -> dict[str, Any]:
    return tomllib.loads((folder / f"{name}.toml").read_text(encoding="utf-8"))


def _in(language: str, names: Mapping[str, str], value: Any) -> Any:
    if isinstance(value, dict):
        return (
            value[language]
            if "fr" in value
            else {key: _in(language, names, item) for key, item in value.items()}
        )
    if isinstance(value, list):
        return [_in(language, names, item) for item in value]
    return names.get(value, value) if isinstance(value, str) else value
