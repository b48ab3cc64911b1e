"""Reads a table's file. It may come from anyone, so all of it is checked before any of it is stored."""

import gzip
import io
import json
import logging
import zlib
from base64 import b64decode
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import TypeAlias

from paravent.engine.errors import BadInput, Impossible
from paravent.engine.faults import quoted
from paravent.formats.pictures.decoding import taken_back
from paravent.games.common.pictures.picture import Picture
from paravent.games.common.scene import AnyScene
from paravent.games.protocol import AnyGame
from paravent.games.registry import GAMES
from paravent.table import codec
from paravent.table.archive import FORMAT, MARK, Header, SceneLine, StepLine
from paravent.table.checking import CheckedShapes, StrictFloat
from paravent.table.errors import NewerSave
from paravent.table.names import new_table_id
from paravent.table.parts import Inliner, digest
from paravent.table.snapshot_parser import SnapshotParser
from paravent.table.step_checker import Proofread, StepChecker
from paravent.table.steps import QuestionIds, Step
from paravent.table.store import changes
from paravent.table.store.changes import Change
from paravent.table.table import Preferences

MAX_FILE = 100_000_000
MAX_UNPACKED = 2_000_000_000
MAX_LINES = 3_000_000
MAX_PARTS = 200_000_000
"""Bytes in all the parts together, and in all the pictures."""
MAX_STEP = 20_000_000
"""Bytes in one line."""
MAX_EXPANDED = 200_000_000
"""The same, with a part written out wherever the line refers to it."""
SPARE_VALUES = 100_000
"""Reading may go through this many values, and one for each byte of the file once decompressed.

What Paravent writes takes far fewer, since a part is read once. Only references that multiply take more.
"""

_GZIP = b"\x1f\x8b"
_CHUNK = 1 << 18

Progress: TypeAlias = Callable[[int, int], None]
"""Is told how many steps have been checked, and how many the file holds."""


class BadArchive(BadInput):
    pass


@dataclass(frozen=True, slots=True)
class Restored:
    id: str
    game: str
    writes: list[Change]
    pictures: list[Picture]
    """They carry their files."""


def read_archive(
    data: bytes, proofread: Proofread, progress: Progress = lambda done, total: None
) -> Restored:
    reading = _Reading(data, proofread, progress)
    try:
        return reading.read()
    except BadArchive:
        raise
    except EOFError as error:
        raise BadArchive("campaign-file-truncated") from error
    except NewerSave as error:
        if error.__cause__:
            logging.getLogger("paravent.table").warning(
                "A table's file is refused as newer: %.300r", error.__cause__
            )
        raise BadArchive("campaign-file-newer") from error
    except Exception as error:
        # The games describe values that no rule has made, so any error at all may come of checking them.
        raise reading.damaged(error) from error


def _count_lines(data: bytes) -> int:
    """Reads no JSON, so that a file that is past a limit, or fails its checksum, stops here at once."""
    lines = size = unfinished = 0
    with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
        while chunk := file.read(min(_CHUNK, MAX_STEP)):
            ends = chunk.count(b"\n")
            longest = unfinished + (chunk.index(b"\n") if ends else len(chunk))
            unfinished = len(chunk) - chunk.rindex(b"\n") - 1 if ends else longest
            lines, size = lines + ends, size + len(chunk)
            if longest > MAX_STEP or size > MAX_UNPACKED or lines > MAX_LINES:
                raise too_large()
    return lines


def check_restorable(data: bytes) -> bytes:
    """Refuses an export that is past the limits now, and not on the day when it is needed."""
    try:
        _Reading(data, lambda _: None, lambda *_: None).begin()
    except BadArchive:
        raise Impossible("restore-too-large-to-export") from None
    return data


def too_large() -> BadArchive:
    return BadArchive("campaign-file-too-large", packed=MAX_FILE // 10**6, unpacked=MAX_UNPACKED // 10**6)


class _Reading:
    def __init__(self, data: bytes, proofread: Proofread, progress: Progress) -> None:
        self._data, self._proofread, self._progress = data, proofread, progress
        self._file = io.BufferedReader(gzip.GzipFile(fileobj=io.BytesIO(data)), _CHUNK)
        self._id = new_table_id()
        self._parts: dict[str, str] = {}
        self._inliner = Inliner(self._parts.__getitem__, StrictFloat)
        self._snapshots, self._shapes = SnapshotParser(self._inliner), CheckedShapes(self._spend)
        self._writes: list[Change] = []
        self._lines_read = self._steps_read = self._steps = 0
        self._values_left = SPARE_VALUES
        self._sound_so_far: tuple[str, int] | None = None
        """The title of the scene that is being read, and the last of its steps to have passed."""

    def begin(self) -> Header:
        """Reads as far as the first scene. By then the file is known to be of a size that can be restored."""
        header = self._header()
        if header.game not in GAMES:
            raise NewerSave
        if header.parts + header.scenes + header.pictures > MAX_LINES:
            raise too_large()
        self._steps = (_count_lines(self._data) - 1 - header.parts - header.scenes - header.pictures) // 3
        if self._steps < 1:
            raise EOFError
        self._read_parts(header.parts)
        return header

    def read(self) -> Restored:
        header = self.begin()
        game = GAMES[header.game]
        self._scene(game, self._id, None)
        for _ in range(header.scenes - 1):
            self._scene(game, new_table_id(), self._id)
        pictures = self._pictures(header.pictures)
        if self._file.read(1):
            raise ValueError("something follows the last scene")
        self._writes += [
            *(changes.add_part(self._id, key, text) for key, text in self._parts.items()),
            changes.set_name(self._id, header.name),
            changes.set_notebook(self._id, header.notebook),
        ]
        return Restored(self._id, game.id, self._writes, pictures)

    def damaged(self, cause: Exception) -> BadArchive:
        logging.getLogger("paravent.table").warning(
            "A table's file is refused as damaged after %d lines: %.300r", self._lines_read, cause
        )
        if self._sound_so_far is None:
            return BadArchive("campaign-file-damaged")
        title, step = self._sound_so_far
        return BadArchive("campaign-file-damaged-at", scene=quoted(title), action=step + 1)

    def _header(self) -> Header:
        """The mark and the format give their meaning to the other keys, so they are read first."""
        if len(self._data) > MAX_FILE:
            raise too_large()
        with gzip.GzipFile(fileobj=io.BytesIO(self._data)) as file:
            if not self._data.startswith(_GZIP) or MARK.encode() not in (line := file.readline(MAX_STEP)):
                raise BadArchive("campaign-file-not-a-table")
        if json.loads(line)["format"] > FORMAT:
            raise NewerSave
        return Header.model_validate_json(line)

    def _read_parts(self, count: int) -> None:
        self._line()
        size = 0
        for _ in range(count):
            line = self._line()
            if (size := size + len(line)) > MAX_PARTS:
                raise too_large()
            if (key := digest(text := line.decode())) in self._parts:
                raise ValueError("a part is given twice")
            self._parts[key] = text

    def _pictures(self, count: int) -> list[Picture]:
        """An id is the hash of a file, so none can take the place of another."""
        pictures: dict[str, Picture] = {}
        size = 0
        for _ in range(count):
            data = b64decode(json.loads(self._line()), validate=True)
            if (size := size + len(data)) > MAX_PARTS:
                raise too_large()
            if (picture := taken_back(data)).id in pictures:
                raise ValueError("a picture is given twice")
            pictures[picture.id] = picture
        return list(pictures.values())

    def _scene(self, game: AnyGame, table_id: str, campaign: str | None) -> None:
        line = SceneLine.model_validate_json(self._line())
        checker = StepChecker(game, self._proofread, line.head)
        if line.head >= line.steps:
            raise ValueError("the scene stands at a step that it has not")
        self._writes += [
            changes.add_table(table_id, game.id, campaign),
            changes.set_preferences(table_id, asdict(Preferences(**line.preferences))),
            changes.set_place(table_id, line.place),
        ]
        for number in range(line.steps):
            step, scene = self._step(game, table_id, in_line=True)
            checker.next(step, scene)
            self._sound_so_far = (scene.title, number) if number + 1 < line.steps else None
            if number == line.head:
                ids = QuestionIds(line.players_questions, line.gm_questions)
                self._writes.append(changes.set_head(table_id, step, scene, ids))
        for _ in range(line.versions):
            checker.version(*self._step(game, table_id, in_line=False))
        checker.finish()
        if campaign is not None:
            self._writes += [
                changes.set_born(table_id, line.born),
                changes.set_entered(table_id, line.entered),
                changes.set_discarded(table_id, line.deleted),
            ]

    def _step(self, game: AnyGame, table_id: str, *, in_line: bool) -> tuple[Step, AnyScene]:
        """It is stored as it was written, and upgraded whenever it is read."""
        written = StepLine.model_validate_json(self._line())
        codec.check_format(written.format)
        record, snapshot = self._line(), self._line()
        # The scene comes first, since it tells whether the step is of a later version of the game.
        scene = self._value(game.scene_type, *self._snapshots.parse(snapshot.decode()), written.format)
        step = self._value(Step, *self._inliner.parse(record.decode()), written.format)
        packed = zlib.compress(record), zlib.compress(snapshot, 3)
        self._writes.append(changes.add_step(table_id, step, written.at, written.format, *packed, in_line))
        self._steps_read += 1
        self._progress(self._steps_read, self._steps)
        return step, scene

    def _value(self, kind: type[codec.T], plain: object, size: int, written_in: int) -> codec.T:
        if size > MAX_EXPANDED:
            raise too_large()
        return codec.build(kind, plain, written_in, self._shapes)

    def _line(self) -> bytes:
        line = self._file.readline()
        if not line.endswith(b"\n"):
            raise EOFError
        self._lines_read += 1
        self._values_left += len(line)
        return line[:-1]

    def _spend(self, values: int) -> None:
        self._values_left -= values
        if self._values_left < 0:
            raise too_large()
