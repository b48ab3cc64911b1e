"""The GM's notebook. It is outside undo, and no view of the table holds any of it."""

from dataclasses import dataclass
from threading import Lock

from paravent.engine.errors import BadInput
from paravent.table.codec import digest
from paravent.table.database import Database

MAX_NOTEBOOK = 300_000


@dataclass(frozen=True, slots=True)
class Notes:
    text: str

    @property
    def version(self) -> str:
        return digest(self.text)


class Notebook:
    def __init__(self, database: Database, table_id: str) -> None:
        self._database, self._id = database, table_id
        self._lock = Lock()

    def read(self) -> Notes:
        rows = self._database.read("SELECT text FROM notebooks WHERE table_id = ?", self._id)
        return Notes(rows[0][0] if rows else "")

    def write(self, text: str, over: str) -> Notes:
        """`over` is the version that was edited. The lines written elsewhere since then are kept too."""
        with self._lock:
            stored = self.read()
            if stored.version != over:
                missing = _lines_missing(stored.text, text)
                text = "\n".join([text, "", *missing]) if missing else text
            if len(text) > MAX_NOTEBOOK:
                raise BadInput("campaign-notebook-full", limit=MAX_NOTEBOOK)
            self._database.write([("INSERT OR REPLACE INTO notebooks VALUES (?, ?)", (self._id, text))])
            return Notes(text)


def _lines_missing(stored: str, text: str) -> list[str]:
    """A line that `text` only carries on is not missing: it was saved in the middle of being typed."""
    starts = "".join(f"\n{line.strip()}" for line in text.splitlines() or [""])
    return [line for line in stored.splitlines() if f"\n{line.strip()}" not in starts]
