"""The way in to the save, for the rest of Paravent."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from paravent.table.errors import StorageError
from paravent.table.store.bestiary_rows import BestiaryRows
from paravent.table.store.changes import Change
from paravent.table.store.database import FILE_NAME, Database
from paravent.table.store.dump import Dump, dump
from paravent.table.store.picture_files import PictureFiles
from paravent.table.store.step_rows import StepRows
from paravent.table.store.table_rows import SceneRows, TableRow


class CampaignRow(NamedTuple):
    id: str
    name: str
    title: str
    game: str
    played_at: float
    round: int
    waiting: bool
    steps: int


def has_save(folder: Path) -> bool:
    return (folder / FILE_NAME).exists()


class Store:
    def __init__(self, folder: Path | None) -> None:
        """With no folder it lives in memory."""
        self._database = Database(folder)
        self.picture_files = PictureFiles(folder)

    def close(self) -> None:
        self._database.close()

    def write(self, changes: Iterable[Change]) -> None:
        """All of them, or none. It returns once they are on the disk."""
        self._database.write(changes)

    def damaged(self) -> StorageError:
        """The error for a save that holds something impossible. It names the latest backup."""
        return self._database.damaged()

    def gm_key(self) -> str | None:
        return next((key for (key,) in self._database.read("SELECT gm_key FROM shelf")), None)

    def campaigns(self, *, discarded: bool) -> list[CampaignRow]:
        """The latest played comes first."""
        rows = self._database.read(
            "SELECT id, name, title, game, played_at, round, waiting, head FROM tables"
            " WHERE campaign IS NULL AND discarded = ? ORDER BY played_at DESC, rowid DESC",
            discarded,
        )
        return list(map(CampaignRow._make, rows))

    def campaign_of(self, scene_id: str) -> str | None:
        """The campaign in which this scene is being prepared, if there is such a scene."""
        rows = self._database.read("SELECT campaign FROM tables WHERE id = ?", scene_id)
        return next((key for (key,) in rows), None)

    def table(self, table_id: str) -> TableRow:
        return TableRow(self._database, table_id)

    def steps(self, table_id: str) -> StepRows:
        return StepRows(self._database, table_id)

    def scenes(self, campaign_id: str) -> SceneRows:
        return SceneRows(self._database, campaign_id)

    def bestiary(self) -> BestiaryRows:
        return BestiaryRows(self._database)

    def has_picture(self, campaign_id: str, picture_id: str) -> bool:
        query = "SELECT 1 FROM pictures WHERE table_id = ? AND id = ?"
        return bool(self._database.read(query, campaign_id, picture_id))

    def pictures_sent(self, campaign_id: str) -> set[tuple[str, str]]:
        """Each picture that a player sent, with the character that it was for."""
        query = "SELECT id, sent_for FROM pictures WHERE table_id = ? AND sent_for != ''"
        return {(key, character) for key, character in self._database.read(query, campaign_id)}

    def dump(self, campaign_id: str) -> Dump:
        return dump(self._database, campaign_id)
