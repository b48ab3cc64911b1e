"""The stored form of scenes and steps: compressed JSON, under the codec's format and a game's version."""

import json
import logging
import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

from paravent.games.common.scene import Scene
from paravent.games.common.upgrading import Upgrade
from paravent.games.registry import GAMES
from paravent.table.errors import NewerSave
from paravent.table.parts import Inliner, reference
from paravent.table.parts import digest as digest
from paravent.table.shapes import Convert, Shapes, UnknownName

T = TypeVar("T")

FORMAT = 2

_VERSION = "#version"
"""The key under which a scene carries the version of its game's state."""

UPGRADES: Mapping[int, Callable[[type, Any], Any]] = {
    1: lambda kind, plain: {**plain, _VERSION: 1} if issubclass(kind, Scene) else plain,
}
"""By format: what turns the JSON of a scene or a step, given with its class, into that of the next."""

KEPT_APART = ("sheet", "map", "notes", "offstage", "abilities", "handouts", "whispers")
"""These fields are large and seldom change, so each value is stored once, under its digest."""


class Unreadable(Exception):
    """The bytes are not what was written."""


@dataclass(frozen=True, slots=True)
class Encoded:
    data: bytes
    parts: Mapping[str, str]
    """The JSON of the values that it refers to, by digest."""


def encode(value: object) -> Encoded:
    parts: dict[str, str] = {}
    plain = _SHAPES.of(type(value)).write(value)
    if isinstance(value, Scene):
        plain = {_VERSION: len(_game_upgrades(type(value))) + 1, **plain}
    return Encoded(zlib.compress(_text(plain, parts).encode()), parts)


def decode(kind: type[T], data: bytes, written_in: int, part: Callable[[str], str]) -> T:
    """For what this Paravent or another has stored. `part` gives the JSON that is kept under a digest."""
    check_format(written_in)
    try:
        plain, _ = Inliner(part).parse(zlib.decompress(data).decode())
        return build(kind, plain, written_in, _SHAPES)
    except (zlib.error, ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        logging.getLogger("paravent.table").warning("A stored %s cannot be read: %r", kind.__name__, error)
        raise Unreadable from error


def check_format(written_in: int) -> None:
    if written_in > FORMAT:
        raise NewerSave


def build(kind: type[T], plain: Any, written_in: int, shapes: Shapes) -> T:
    """The value of some JSON whose parts are inlined, after the codec's upgrades and then its game's."""
    for older in range(written_in, FORMAT):
        plain = UPGRADES[older](kind, plain)
    upgrades = _upgrades_due(kind, plain.pop(_VERSION)) if issubclass(kind, Scene) else ()
    for upgrade in upgrades:
        plain = upgrade(plain)
    try:
        value: T = shapes.of(kind).read(plain)
    except UnknownName as error:
        if upgrades or written_in < FORMAT:
            raise
        # Damage does not get past the checksums with a well-formed name: a later version added it.
        raise NewerSave from error
    return value


def _game_upgrades(kind: type[Scene[Any]]) -> Sequence[Upgrade]:
    return GAMES[kind.game].upgrades if kind.game in GAMES else ()


def _upgrades_due(kind: type[Scene[Any]], version: object) -> Sequence[Upgrade]:
    upgrades = _game_upgrades(kind)
    if type(version) is not int or version < 1:
        raise ValueError("a scene's version is a number from 1 up")
    if version > len(upgrades) + 1:
        raise NewerSave
    return upgrades[version - 1 :]


def fingerprint(*values: object) -> str:
    """Equal for equal dataclasses and scalars, from one run of the program to the next."""
    plain = [
        value if value is None or isinstance(value, str | int) else _SHAPES.of(type(value)).write(value)
        for value in values
    ]
    return digest(_text(plain, {}))


@dataclass(frozen=True, slots=True)
class _Part:
    digest: str
    parts: Mapping[str, str]
    """Its own JSON, and that of the parts inside it."""


class Same:
    """Looks a value up by identity. Sheets and maps are immutable, and shared between copies of a scene."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.value is self.value


def _kept_apart(write: Convert) -> Convert:
    @lru_cache(maxsize=512)
    def part(same: Same) -> _Part:
        parts: dict[str, str] = {}
        text = _text(write(same.value), parts)
        return _Part(digest(text), {**parts, digest(text): text})

    return lambda value: part(Same(value)) if value else write(value)


def _text(plain: object, parts: dict[str, str]) -> str:
    def refer(part: object) -> dict[str, str | None]:
        if not isinstance(part, _Part):
            raise TypeError(f"a {type(part).__name__} does not match its annotation")
        parts.update(part.parts)
        return reference(part.digest)

    return json.dumps(plain, separators=(",", ":"), default=refer, check_circular=False)


_SHAPES = Shapes(dict.fromkeys(KEPT_APART, _kept_apart))
