"""Copies of the save file, of which the latest few are kept."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from paravent.table.store.connection import connect, is_sound
from paravent.table.store.picture_files import FOLDER, write_whole

KEPT = 10


class Backups:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def all(self) -> list[Path]:
        """Oldest first."""
        return sorted(self._folder.glob("paravent-*.sqlite3"))

    def make(self, source: sqlite3.Connection) -> None:
        """A copy gets its name, and displaces an older one, only once it is whole and sound."""
        self._folder.mkdir(mode=0o700, exist_ok=True)
        unfinished = self._folder / "unfinished"
        try:
            unfinished.unlink(missing_ok=True)
            with closing(connect(unfinished)) as copy:
                source.backup(copy)
                if not is_sound(copy):
                    raise sqlite3.DatabaseError("the copy is damaged")
            unfinished.replace(self._folder / f"paravent-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.sqlite3")
        finally:
            unfinished.unlink(missing_ok=True)
        for old in self.all()[:-KEPT]:
            old.unlink()
        self._copy_pictures()

    def _copy_pictures(self) -> None:
        """A picture never changes, so one copy of it serves every backup."""
        for picture in (self._folder.parent / FOLDER).glob("*-*x*"):
            if not (copy := self._folder / FOLDER / picture.name).exists():
                write_whole(copy, picture.read_bytes())
