"""What is stored of a table besides its steps, and of the scenes of a campaign that are not in play."""

import json
from typing import Any, NamedTuple

from paravent.table.store.database import Database

_LISTED = "campaign = ?1 AND born <= ?2 AND (entered IS NULL OR entered > ?2)"
"""The scenes of a campaign that are not in play, as it is after a given step."""


class SeatRow(NamedTuple):
    key_digest: str
    id: str
    name: str
    characters: frozenset[str]
    always_asked: bool
    real_dice: bool


class SceneRow(NamedTuple):
    id: str
    title: str
    place: int
    born: int
    """The campaign's step that set it aside, or 0 if it was added."""
    entered: int | None
    """The campaign's step that put it in play."""
    deleted: bool


class TableRow:
    def __init__(self, database: Database, table_id: str) -> None:
        self._database, self._id = database, table_id

    def name(self) -> str:
        return str(self._column("name"))

    def place(self) -> int:
        return int(self._column("place"))

    def preferences(self) -> dict[str, bool]:
        return dict(json.loads(self._column("preferences")))

    def invitation(self) -> str | None:
        invitation: str | None = self._column("invitation")
        return invitation

    def notebook(self) -> str:
        rows = self._database.read("SELECT text FROM notebooks WHERE table_id = ?", self._id)
        return next((text for (text,) in rows), "")

    def seats(self) -> list[SeatRow]:
        rows = self._database.read(
            "SELECT key_digest, id, name, characters, always_asked, real_dice FROM seats"
            " WHERE table_id = ? ORDER BY rowid",
            self._id,
        )
        return [
            SeatRow(digest, seat_id, name, frozenset(json.loads(characters)), bool(asked), bool(real_dice))
            for digest, seat_id, name, characters, asked, real_dice in rows
        ]

    def proposals(self) -> list[str]:
        rows = self._database.read("SELECT json FROM proposals WHERE table_id = ? ORDER BY rowid", self._id)
        return [text for (text,) in rows]

    def _column(self, column: str) -> Any:
        ((value,),) = self._database.read(f"SELECT {column} FROM tables WHERE id = ?", self._id)
        return value


class SceneRows:
    def __init__(self, database: Database, campaign_id: str) -> None:
        self._database, self._id = database, campaign_id

    def ever_listed(self) -> list[SceneRow]:
        """All those that undo or redo can bring to the list."""
        return self._where("campaign = ?1 AND born IS NOT NULL")

    def listed(self, after_step: int) -> list[SceneRow]:
        """With those that were deleted."""
        return self._where(_LISTED, after_step)

    def is_listed(self, scene_id: str, after_step: int, *, deleted: bool) -> bool:
        return bool(self._where(f"{_LISTED} AND id = ?3 AND discarded = ?4", after_step, scene_id, deleted))

    def last_entered(self, after_step: int) -> SceneRow | None:
        """The one that the scene in play came from, unless it is the campaign's first."""
        rows = self._where("campaign = ?1 AND entered <= ?2 ORDER BY entered DESC LIMIT 1", after_step)
        return rows[0] if rows else None

    def last_place(self) -> int:
        query = "SELECT max(place) FROM tables WHERE campaign = ?1 OR id = ?1"
        return int(self._database.read(query, self._id)[0][0])

    def _where(self, condition: str, *values: object) -> list[SceneRow]:
        query = f"SELECT id, title, place, born, entered, discarded FROM tables WHERE {condition}"
        return list(map(SceneRow._make, self._database.read(query, self._id, *values)))
