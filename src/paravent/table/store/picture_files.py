"""Pictures, as files named by their hash in a folder beside the save. None is ever changed or erased."""

import os
from pathlib import Path
from threading import Lock

from paravent.table.errors import StorageError

FOLDER = "pictures"


class PictureFiles:
    def __init__(self, data_folder: Path | None) -> None:
        """With no folder they live in memory."""
        self._folder = data_folder / FOLDER if data_folder else None
        self._in_memory: dict[str, bytes] = {}
        self._lock = Lock()

    def read(self, picture_id: str) -> bytes | None:
        if self._folder is None:
            return self._in_memory.get(picture_id)
        try:
            return (self._folder / picture_id).read_bytes()
        except OSError:
            return None

    def write(self, picture_id: str, data: bytes) -> None:
        """It is on the disk, whole, before any step can refer to it. A damaged copy is replaced."""
        with self._lock:
            if self._folder is None:
                self._in_memory[picture_id] = data
            elif self.read(picture_id) != data:
                try:
                    write_whole(self._folder / picture_id, data)
                except OSError as error:
                    cause = error.strerror or str(error)
                    raise StorageError("table-cannot-save", folder=str(self._folder), cause=cause) from error


def write_whole(path: Path, data: bytes) -> None:
    path.parent.mkdir(mode=0o700, exist_ok=True)
    unfinished = path.with_name("unfinished")
    try:
        with unfinished.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
