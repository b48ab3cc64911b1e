"""The pictures of a scene file: written out under `[pictures]`, or files in a folder of the scene's own."""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources.abc import Traversable
from pathlib import Path

from paravent.engine.faults import Fault, quoted
from paravent.engine.phrases import phrase
from paravent.formats import toml_lines
from paravent.formats.pictures import decoding
from paravent.formats.pictures.decoding import Use
from paravent.formats.problems import BadFile, Problem
from paravent.formats.reader import Reader
from paravent.formats.text_files import MAX_BYTES, check_size
from paravent.games.common.pictures.picture import Picture

MAX_FILE = 50_000_000
"""Bytes in a scene file with its pictures. The rest of it is held to `MAX_BYTES`."""
MAX_PICTURES = 400

_FILE_NAME = re.compile(r"\w[\w ()'’-]*(\.\w+)*\.(jpe?g|png|webp)", re.IGNORECASE)
_WRITTEN_OUT = re.compile(r"data:image/[a-z]+;base64,(.*)", re.DOTALL)
_LONG_LINE = re.compile(rb'"data:image/[a-z]+;base64,[A-Za-z0-9+/=]++"')
_SET_ASIDE = "data:set-aside,"


@dataclass(frozen=True, slots=True)
class Sources:
    """Where a scene's pictures are, besides its text."""

    folder: Traversable | None = None
    set_aside: tuple[str, ...] = ()


def folder_of(scene_file: Path) -> Path | None:
    """`heist/`, beside `heist.toml`. A scene from a stranger can name no other file of the GM's."""
    stem = scene_file.stem
    folder = scene_file.parent / stem
    return folder if stem.strip(".") and folder.is_dir() and not folder.is_symlink() else None


def without_pictures(data: bytes, source: str) -> tuple[bytes, tuple[str, ...]]:
    """Sets the pictures of a large file aside, so that the text's limit and its parsers never meet them."""
    found: list[str] = []

    def set_aside(picture: re.Match[bytes]) -> bytes:
        found.append(picture[0][1:-1].decode())
        return f'"{_SET_ASIDE}{len(found) - 1}"'.encode()

    if len(data) <= MAX_BYTES or b"data:image/" not in data:
        return data, ()
    check_size(data, source, MAX_FILE)
    return _LONG_LINE.sub(set_aside, data, MAX_PICTURES + 1), tuple(found)


def pictures_toml(pictures: Iterable[Picture], read: Callable[[Picture], bytes]) -> str:
    """The end of a scene file."""
    lines = []
    for picture in sorted(pictures, key=lambda picture: picture.id):
        data = read(picture)
        lines.append(f'{picture.id} = "data:{decoding.media_type(data)};base64,{b64encode(data).decode()}"\n')
    return "".join(["\n[pictures]\n", *lines]) if lines else ""


def carried_file(picture: Picture) -> bytes:
    if picture.data is None:
        raise Fault("picture-missing")
    return picture.data


class PictureReading:
    def __init__(self, reader: Reader, table: object, sources: Sources) -> None:
        self._reader, self._folder = reader, sources.folder
        self._read: dict[tuple[str, Use], Picture | None] = {}
        if not isinstance(table, dict):
            reader.report(("pictures",), Fault("file-bad-table", value=quoted(table)))
        elif len(table) > MAX_PICTURES:
            reader.report(("pictures",), Fault("file-too-many", count=len(table), limit=MAX_PICTURES))
        aside = {f"{_SET_ASIDE}{rank}": text for rank, text in enumerate(sources.set_aside)}
        given = table.items() if isinstance(table, dict) else ()
        self._written_out = {name: aside.pop(str(text), str(text)) for name, text in given}
        if aside:
            # One stood elsewhere, as in a note, where it counts as text.
            cause = phrase("file-too-large", megabytes=MAX_BYTES // 1_000_000)
            raise BadFile(reader.source, [Problem(cause)])

    def find(self, name: str, path: toml_lines.Path, use: Use = Use.PICTURE) -> Picture | None:
        """`None` for a blank name, or once its fault is reported at this path."""
        if name and (name, use) not in self._read:
            try:
                self._read[name, use] = self._picture(name, use)
            except Fault as fault:
                self._read[name, use] = None
                self._reader.report(path, fault)
        return self._read.get((name, use))

    def _picture(self, name: str, use: Use) -> Picture:
        if name not in self._written_out:
            data = self._file(name)
            return (_take_in_again if len(data) <= MAX_BYTES else decoding.take_in)(data, use)
        encoded = _WRITTEN_OUT.fullmatch(self._written_out[name].strip())
        try:
            data = b64decode("".join(encoded[1].split()) if encoded else "?", validate=True)
        except ValueError:
            raise Fault("picture-not-written-out", name=quoted(name)) from None
        is_ours = name.startswith(decoding.digest(data))
        return decoding.taken_back(data) if is_ours else decoding.take_in(data, use)

    def _file(self, name: str) -> bytes:
        if not _FILE_NAME.fullmatch(name):
            raise Fault("picture-bad-name", name=quoted(name))
        file = self._folder / name if self._folder else None
        try:
            if file is None or not file.is_file() or (isinstance(file, Path) and file.is_symlink()):
                raise Fault("picture-not-in-scene", name=quoted(name))
            with file.open("rb") as opened:
                return opened.read(decoding.MAX_BYTES + 1)
        except OSError as error:
            raise Fault("file-unreadable", cause=str(error.strerror)) from None


_take_in_again = lru_cache(maxsize=64)(decoding.take_in)
"""The ready scenes are read at each visit to the first page."""
