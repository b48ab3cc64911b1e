"""Every change that can be made to the save. Nothing happens until `Store.write` is given a list of them."""

import json
from collections.abc import Iterable, Mapping
from time import time
from typing import TypeAlias

from paravent.games.common.scene import AnyScene
from paravent.table.steps import QuestionIds, Step
from paravent.table.store.database import Statement
from paravent.table.store.table_rows import SeatRow

Change: TypeAlias = Statement

STEP_TABLES = ("steps", "versions")
ONLY_FOR_REDO = "(rewrites > ?2 OR (number > ?3 AND rewrites >= ?4))"


def set_gm_key(key: str) -> Change:
    return "INSERT INTO shelf VALUES (?)", (key,)


def add_table(table_id: str, game: str, campaign_id: str | None) -> Change:
    return "INSERT INTO tables (id, game, campaign) VALUES (?, ?, ?)", (table_id, game, campaign_id)


def set_name(table_id: str, name: str) -> Change:
    return _set(table_id, name=name)


def name_after_its_scene(table_id: str) -> Change:
    """Unless it has a name."""
    return "UPDATE tables SET name = title WHERE id = ? AND name = ''", (table_id,)


def set_discarded(table_id: str, discarded: bool) -> Change:
    return _set(table_id, discarded=discarded)


def set_preferences(table_id: str, preferences: Mapping[str, bool]) -> Change:
    return _set(table_id, preferences=json.dumps(preferences))


def set_invitation(table_id: str, invitation: str) -> Change:
    return _set(table_id, invitation=invitation)


def set_notebook(table_id: str, text: str) -> Change:
    return "INSERT OR REPLACE INTO notebooks VALUES (?, ?)", (table_id, text)


def set_seats(table_id: str, seats: Iterable[SeatRow]) -> list[Change]:
    changes: list[Change] = [("DELETE FROM seats WHERE table_id = ?", (table_id,))]
    for seat in seats:
        characters = json.dumps(sorted(seat.characters))
        values = (
            table_id,
            seat.id,
            seat.key_digest,
            seat.name,
            characters,
            seat.always_asked,
            seat.real_dice,
        )
        changes.append(("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)", values))
    seated = "SELECT id FROM seats WHERE table_id = ?1"
    orphans = f"DELETE FROM proposals WHERE table_id = ?1 AND seat_id NOT IN ({seated})"
    return [*changes, (orphans, (table_id,))]


def set_proposal(table_id: str, seat_id: str, character: str, text: str | None) -> Change:
    key = (table_id, seat_id, character)
    if text is None:
        return "DELETE FROM proposals WHERE table_id = ? AND seat_id = ? AND character = ?", key
    return "INSERT OR REPLACE INTO proposals VALUES (?, ?, ?, ?)", (*key, text)


def set_place(table_id: str, place: int) -> Change:
    """Its place in its campaign's list of scenes."""
    return "UPDATE tables SET place = ?1 WHERE id = ?2 AND place != ?1", (place, table_id)


def set_born(scene_id: str, step: int) -> Change:
    """The campaign's step that set this scene aside, or 0 if it was added."""
    return _set(scene_id, born=step)


def set_entered(scene_id: str, step: int | None) -> Change:
    """The campaign's step that put this scene in play."""
    return _set(scene_id, entered=step)


def forget_scene_changes(campaign_id: str, first: int) -> list[Change]:
    """From this step on. A scene that one had set aside goes or, if the GM worked on it, is deleted."""
    queries = (
        "UPDATE tables SET entered = NULL WHERE campaign = ? AND entered >= ?",
        "UPDATE tables SET born = CASE WHEN head > 0 THEN 0 END, discarded = 1"
        " WHERE campaign = ? AND born >= ?",
    )
    return [(query, (campaign_id, first)) for query in queries]


def add_served(table_id: str, request_id: str) -> Change:
    return "INSERT INTO requests VALUES (?, ?)", (table_id, request_id)


def add_part(campaign_id: str, digest: str, text: str) -> Change:
    return "INSERT OR IGNORE INTO parts VALUES (?, ?, ?)", (campaign_id, digest, text)


def add_picture(campaign_id: str, picture_id: str, sent_for: str) -> Change:
    return "INSERT OR IGNORE INTO pictures VALUES (?, ?, ?)", (campaign_id, picture_id, sent_for)


def add_step(
    table_id: str,
    step: Step,
    at: float,
    written_in: int,
    record: bytes,
    snapshot: bytes,
    in_line: bool = True,
) -> Change:
    card = step.players_cards if step.players_events else None
    values = (table_id, step.number, card, at, written_in, record, snapshot, step.rewrites)
    return f"INSERT INTO {'steps' if in_line else 'versions'} VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values


def set_head(table_id: str, head: Step, scene: AnyScene, ids: QuestionIds) -> Change:
    """A prepared scene that changes is no longer the one that an undone step had put in play."""
    return (
        "UPDATE tables SET head = ?, revision = revision + 1, players_questions = ?, gm_questions = ?,"
        " title = ?, round = ?, waiting = ?, played_at = ?, entered = NULL WHERE id = ?",
        (head.number, ids.players, ids.gm, scene.title, scene.round, bool(head.question), time(), table_id),
    )


def take_out_of_line(table_id: str, first: int) -> list[Change]:
    """The steps from this number on are kept, as versions."""
    where, values = "FROM steps WHERE table_id = ? AND number >= ?", (table_id, first)
    return [(f"INSERT INTO versions SELECT * {where}", values), (f"DELETE {where}", values)]


def put_in_line(table_id: str, number: int, rewrites: int) -> list[Change]:
    where, values = (
        "FROM versions WHERE table_id = ? AND number = ? AND rewrites = ?",
        (table_id, number, rewrites),
    )
    return [(f"INSERT INTO steps SELECT * {where}", values), (f"DELETE {where}", values)]


def forget_undone(table_id: str, rewrites: int, number: int, oldest: int) -> list[Change]:
    """Erases what later rewrites wrote, and the steps past this number back to the `oldest` rewrite."""
    values = (table_id, rewrites, number, oldest)
    return [(f"DELETE FROM {table} WHERE table_id = ?1 AND {ONLY_FOR_REDO}", values) for table in STEP_TABLES]


def add_to_bestiary(
    game: str, name: str, key: str, words: str, digests: tuple[str, str], entry: str
) -> Change:
    values = (game, name, key, words, *digests, len(entry.encode()), entry)
    return "INSERT INTO bestiary VALUES (NULL, ?, NULL, ?, ?, ?, ?, ?, ?, ?)", values


def remove_from_bestiary(entry_id: int, at: float) -> Change:
    return "UPDATE bestiary SET removed = ? WHERE id = ? AND removed IS NULL", (at, entry_id)


def erase_removed(entry_id: int) -> Change:
    return "DELETE FROM bestiary WHERE id = ? AND removed IS NOT NULL", (entry_id,)


def trim_removed(kept: int) -> Change:
    """Erases all but the latest of the entries that were removed from the bestiary."""
    older = "SELECT id FROM bestiary WHERE removed IS NOT NULL ORDER BY removed DESC LIMIT -1 OFFSET ?"
    return f"DELETE FROM bestiary WHERE id IN ({older})", (kept,)


def _set(table_id: str, **column: object) -> Change:
    ((name, value),) = column.items()
    return f"UPDATE tables SET {name} = ? WHERE id = ?", (value, table_id)
