"""A picture, as a scene refers to it. Its file is kept beside the save, and never in a snapshot."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Self

_ID = re.compile(r"[0-9a-f]{32}-([1-9][0-9]{0,3})x([1-9][0-9]{0,3})")


@dataclass(frozen=True, slots=True)
class Picture:
    id: str
    """The hash of its file, then its size in pixels: `9f86…-512x512`."""
    data: bytes | None = field(default=None, init=False, compare=False, repr=False)
    """The file itself, on its way from a scene file to a table, or when it was made for one view."""

    def __post_init__(self) -> None:
        if not is_picture_id(self.id):
            raise ValueError("not the id of a picture")

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        """A scene that is sent to another process leaves the file behind."""
        return type(self), (self.id,)

    @classmethod
    def carrying(cls, picture_id: str, data: bytes) -> Self:
        picture = cls(picture_id)
        object.__setattr__(picture, "data", data)
        return picture

    @property
    def size(self) -> tuple[int, int]:
        width, height = self.id.partition("-")[2].split("x")
        return int(width), int(height)


@dataclass(frozen=True, slots=True)
class Backdrop:
    """The picture that a scene is played on. Each zone has its `outline` on it."""

    picture: Picture
    whole: bool = False
    """The players see all of it but the hidden zones. Otherwise they see only the zones that they know."""
    area: tuple[float, float, float, float] = (0.0, 0.0, 100.0, 100.0)
    """Its left, top, right and bottom, as outlines count. The players get a part of the GM's picture."""
    is_cut: bool = False
    """That part holds nothing but their zones."""

    def __post_init__(self) -> None:
        left, top, right, bottom = self.area
        if not (0 <= left < right <= 100 and 0 <= top < bottom <= 100):
            raise ValueError("not a part of a picture")


def is_picture_id(value: object) -> bool:
    return isinstance(value, str) and _ID.fullmatch(value) is not None


def pictures_in(value: object) -> dict[str, Picture]:
    """All that a scene or a view refers to, at any depth, by id."""
    found: dict[str, Picture] = {}
    waiting, met = [value], set[int]()
    while waiting:
        if isinstance(part := waiting.pop(), str | int | float) or part is None or id(part) in met:
            continue
        met.add(id(part))
        if isinstance(part, Picture):
            found[part.id] = part if part.data else found.get(part.id, part)
        elif isinstance(part, tuple | list):
            waiting += part
        elif isinstance(part, Mapping):
            waiting += part.values()
        elif is_dataclass(part):
            waiting += [getattr(part, member.name) for member in fields(part) if member.init]
    return found
