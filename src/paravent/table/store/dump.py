"""All that an export holds of a campaign, as it is at one moment."""

import json
from collections import defaultdict
from typing import Any, NamedTuple

from paravent.table.store.database import Database

_SCENES = "SELECT id FROM tables WHERE id = ?1 OR (campaign = ?1 AND born IS NOT NULL)"
_QUERIES = (
    "SELECT game, name, coalesce(text, '') FROM tables LEFT JOIN notebooks ON table_id = id WHERE id = ?",
    "SELECT json FROM parts WHERE table_id = ? ORDER BY digest",
    "SELECT id, preferences, discarded, head, players_questions, gm_questions, place, coalesce(born, 0),"
    f" entered FROM tables WHERE id IN ({_SCENES}) ORDER BY campaign IS NOT NULL, rowid",
    "SELECT table_id, played_at, format, record, snapshot FROM steps"
    f" WHERE table_id IN ({_SCENES}) ORDER BY table_id, number",
    "SELECT table_id, played_at, format, record, snapshot FROM versions"
    f" WHERE table_id IN ({_SCENES}) ORDER BY table_id, number, rewrites",
    "SELECT 1 FROM pictures WHERE table_id = ? LIMIT 1",
)


class DumpedStep(NamedTuple):
    at: float
    format: int
    record: bytes
    snapshot: bytes


class DumpedScene(NamedTuple):
    steps: list[DumpedStep]
    versions: list[DumpedStep]
    preferences: dict[str, bool]
    deleted: bool
    head: int
    players_questions: int
    gm_questions: int
    place: int
    born: int
    entered: int | None


class Dump(NamedTuple):
    game: str
    name: str
    notebook: str
    parts: list[str]
    scenes: list[DumpedScene]
    """The first is the one in play."""
    has_pictures: bool


def dump(database: Database, campaign_id: str) -> Dump:
    ((game, name, notebook),), parts, tables, steps, versions, pictures = database.read_together(
        *((query, (campaign_id,)) for query in _QUERIES)
    )
    steps_of, versions_of = _by_scene(steps), _by_scene(versions)
    scenes = [
        DumpedScene(steps_of[key], versions_of[key], json.loads(preferences), bool(deleted), *numbers)
        for key, preferences, deleted, *numbers in tables
    ]
    return Dump(game, name, notebook, [text for (text,) in parts], scenes, bool(pictures))


def _by_scene(rows: list[Any]) -> defaultdict[str, list[DumpedStep]]:
    grouped = defaultdict[str, list[DumpedStep]](list)
    for key, *row in rows:
        grouped[key].append(DumpedStep(*row))
    return grouped
