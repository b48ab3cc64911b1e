"""A table's steps, each with the scene that it left. Reading them never runs a rule."""

from collections.abc import Iterator, Sequence
from time import time
from typing import Any, TypeAlias, TypeVar

from paravent.games.common.scene import AnyScene
from paravent.games.protocol import AnyGame
from paravent.table import codec
from paravent.table.database import Database, Statement
from paravent.table.steps import Posed, QuestionIds, Step

T = TypeVar("T")
Played: TypeAlias = tuple[Step, AnyScene]

RECENT = 64
"""This many steps stay decoded in memory, and a second thought lasts no longer."""


class History:
    """Its table's lock guards it. What it holds in memory changes only after the store has."""

    def __init__(self, database: Database, table_id: str, game: AnyGame) -> None:
        self._database, self._id, self._game = database, table_id, game
        self._steps: dict[int, Step] = {}
        self._players_cards: dict[int, Step] = {}
        self._stored_parts: set[str] = set()
        head, revision, players, gm, last = self._row(
            "SELECT head, revision, players_questions, gm_questions,"
            " (SELECT max(number) FROM steps WHERE table_id = id) FROM tables WHERE id = ?"
        )
        self.revision: int = revision
        self.last: int = last
        """The furthest step that redo can reach."""
        self.question_ids = QuestionIds(players, gm)
        self.head = self._steps[head] = self._load_step("number", head)
        self.scene = self.scene_after(head)

    @staticmethod
    def beginning(table_id: str, scene: AnyScene) -> list[Statement]:
        """What stores a new table."""
        return [
            ("INSERT INTO tables (id, game) VALUES (?, ?)", (table_id, scene.game)),
            *_insertion(table_id, Step(), scene, set()),
            _summary(table_id, Step(), scene, QuestionIds()),
        ]

    def step(self, number: int) -> Step:
        return self._recall(self._steps, "number", number, self.head.number)

    def scene_after(self, number: int) -> AnyScene:
        row = self._row("SELECT snapshot, format FROM steps WHERE table_id = ? AND number = ?", number)
        scene: AnyScene = self._decode(self._game.scene_type, *row)
        return scene

    def backwards(self, *, for_players: bool = False, before: int | None = None) -> Iterator[Step]:
        """From the latest down. For the players it is only the steps that they saw, by their own numbers."""
        latest = self.head.players_cards if for_players else self.head.number
        kept, column = (self._players_cards, "players_card") if for_players else (self._steps, "number")
        for number in range(latest if before is None else min(latest, before - 1), 0, -1):
            yield self._recall(kept, column, number, latest)

    def open_thoughts(self) -> Iterator[tuple[Step, Posed]]:
        """A later die closes a second thought. A die that the players did not see closes none of theirs."""
        rolled_unseen = False
        for _, step in zip(range(RECENT), self.backwards(), strict=False):
            yield from ((step, posed) for posed in step.second_thoughts if posed.public or not rolled_unseen)
            if step.progress and step.progress.rolled:
                if step.players_events:
                    return
                rolled_unseen = True

    def has_served(self, request_id: str) -> bool:
        return bool(
            self._database.read("SELECT 1 FROM requests WHERE table_id = ? AND id = ?", self._id, request_id)
        )

    def write(self, played: Sequence[Played], ids: QuestionIds, request_id: str | None) -> None:
        """Puts these steps in the place of all those from the first one's number on."""
        first, parts = played[0][0].number, set(self._stored_parts)
        statements: list[Statement] = [
            ("DELETE FROM steps WHERE table_id = ? AND number >= ?", (self._id, first))
        ]
        for step, scene in played:
            statements += _insertion(self._id, step, scene, parts)
        self._commit(statements, played[-1], ids, request_id, changed_from=first)
        self.last, self._stored_parts = self.head.number, parts
        for step, _ in played:
            self._steps[step.number] = step
            if step.players_events:
                self._players_cards[step.players_cards] = step

    def move_to(self, number: int, request_id: str | None) -> None:
        played = self.step(number), self.scene_after(number)
        self._commit([], played, self.question_ids, request_id, changed_from=number + 1)

    def _commit(
        self,
        statements: list[Statement],
        head: Played,
        ids: QuestionIds,
        request_id: str | None,
        changed_from: int,
    ) -> None:
        if request_id is not None:
            statements.append(("INSERT INTO requests VALUES (?, ?)", (self._id, request_id)))
        self._database.write([*statements, _summary(self._id, *head, ids)])
        (self.head, self.scene), self.question_ids = head, ids
        self.revision += 1
        for kept, latest in ((self._steps, self.head.number), (self._players_cards, self.head.players_cards)):
            for key in [k for k, step in kept.items() if step.number >= changed_from or k <= latest - RECENT]:
                del kept[key]

    def _recall(self, kept: dict[int, Step], column: str, number: int, latest: int) -> Step:
        step = kept.get(number) or self._load_step(column, number)
        if number > latest - RECENT:
            kept[number] = step
        return step

    def _load_step(self, column: str, number: int) -> Step:
        query = f"SELECT record, format FROM steps WHERE table_id = ? AND {column} = ?"
        return self._decode(Step, *self._row(query, number))

    def _decode(self, kind: type[T], data: bytes, written_in: int) -> T:
        parts: dict[str, str] = {}

        def part(digest: str) -> str:
            if digest not in parts:
                (parts[digest],) = self._row(
                    "SELECT json FROM parts WHERE table_id = ? AND digest = ?", digest
                )
            return parts[digest]

        try:
            return codec.decode(kind, data, written_in, part)
        except codec.Unreadable as error:
            raise self._database.damaged() from error

    def _row(self, query: str, *values: object) -> Any:
        if rows := self._database.read(query, self._id, *values):
            return rows[0]
        raise self._database.damaged()


def _insertion(table_id: str, step: Step, scene: AnyScene, stored_parts: set[str]) -> Iterator[Statement]:
    record, snapshot = codec.encode(step), codec.encode(scene)
    for digest, text in {**record.parts, **snapshot.parts}.items():
        if digest not in stored_parts:
            stored_parts.add(digest)
            yield "INSERT OR IGNORE INTO parts VALUES (?, ?, ?)", (table_id, digest, text)
    card = step.players_cards if step.players_events else None
    values = (table_id, step.number, card, codec.FORMAT, record.data, snapshot.data)
    yield "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)", values


def _summary(table_id: str, head: Step, scene: AnyScene, ids: QuestionIds) -> Statement:
    return (
        "UPDATE tables SET head = ?, revision = revision + 1, players_questions = ?, gm_questions = ?,"
        " title = ?, round = ?, waiting = ?, played_at = ? WHERE id = ?",
        (head.number, ids.players, ids.gm, scene.title, scene.round, bool(head.question), time(), table_id),
    )
