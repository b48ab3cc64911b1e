"""The keys of a scene file that lay its zones on a picture."""

from paravent.battlefield.outlines import MAX_CORNERS, Outline
from paravent.engine.faults import Fault
from paravent.formats.values import Entry, Flag, Item


class BackdropEntry(Entry):
    picture: Item
    whole: Flag = False


def read_outline(value: object) -> Outline:
    corners = value if isinstance(value, list) else []
    try:
        if all(isinstance(corner, list) and {*map(type, corner)} <= {int, float} for corner in corners):
            return Outline.through(corners)
    except (ValueError, OverflowError):
        pass
    raise Fault("picture-bad-outline", limit=MAX_CORNERS)
