"""A character apart from any table, in the keys of a scene file, which every later version reads."""

from paravent.engine.phrases import Phrase
from paravent.formats.canonical import canonical
from paravent.formats.game_format import Document
from paravent.formats.problems import BadFile, Problem
from paravent.formats.reader import Reader
from paravent.formats.scene_file import scene_from
from paravent.games.common.scene import AnyScene

_OF_THE_PLACE = ("title", "notes", "settings", "zones", "links", "currency")
_OF_THE_MOMENT = ("count", "hidden", "portrait", "private_notes", "temper")


def write_lone(lone: AnyScene) -> Document:
    document = {
        key: value for key, value in canonical(lone, derived=False).items() if key not in _OF_THE_PLACE
    }
    (entry,) = document["cast"]
    return document | {"cast": [{key: value for key, value in entry.items() if key not in _OF_THE_MOMENT}]}


def read_lone(document: Document, source: str) -> AnyScene:
    """`source` names it in the messages."""
    scene = scene_from(Reader(document, source))
    if len(scene.cast) != 1:
        raise BadFile(source, [Problem(Phrase("bestiary-not-one-character"))])
    return scene
