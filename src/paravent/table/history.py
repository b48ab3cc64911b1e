"""A table's steps, each with the scene that it left. Reading them never runs a rule."""

from collections.abc import Callable, Iterator, Sequence
from time import time
from typing import TypeAlias, TypeVar

from paravent.engine.commands import Command
from paravent.engine.errors import Impossible
from paravent.games.common.scene import AnyScene
from paravent.games.protocol import AnyGame
from paravent.table import codec
from paravent.table.orders import By
from paravent.table.steps import QuestionIds, Step, StoredQuestion
from paravent.table.store import changes
from paravent.table.store.changes import Change
from paravent.table.store.step_rows import Stored
from paravent.table.store.store import Store
from paravent.table.versions import Versions

T = TypeVar("T")
Played: TypeAlias = tuple[Step, AnyScene]

RECENT = 64
"""This many steps stay decoded in memory, and a second thought lasts no longer."""
PAUSE_BETWEEN_SITTINGS = 6 * 3600


class History:
    """Its table's lock guards it. What it holds in memory changes only after the store has."""

    def __init__(self, store: Store, table_id: str, game: AnyGame) -> None:
        self._store, self._id, self._game = store, table_id, game
        self._steps: dict[int, Step] = {}
        self._players_cards: dict[int, Step] = {}
        self._stored_parts: set[str] = set()
        self._rows = store.steps(table_id)
        self._versions = Versions(self._rows, table_id, lambda stored: self._decode(Step, stored))
        head = self._rows.head()
        self.campaign_id = head.campaign_id
        """The parts are stored under it, once for all the scenes of a campaign."""
        self.revision = head.revision
        self._may_have_undone = True
        self.question_ids = QuestionIds(head.players_questions, head.gm_questions)
        self.head = self._steps[head.number] = self._decode(Step, self._rows.record(head.number))
        self._update: Callable[[AnyScene], None] = lambda _: None
        self.scene = self.scene_after(head.number)

    @staticmethod
    def beginning(table_id: str, scene: AnyScene, campaign: str | None = None) -> list[Change]:
        """What stores a new table."""
        return [
            changes.add_table(table_id, scene.game, campaign),
            *_insertion(table_id, campaign or table_id, (Step(), scene), set(), set()),
            changes.set_head(table_id, Step(), scene, QuestionIds()),
        ]

    def step(self, number: int) -> Step:
        return self._recall(number, for_players=False)

    def read_through(self, update: Callable[[AnyScene], None]) -> None:
        """From now on, this brings each scene up to date as it is read. What is stored stays as it is."""
        self._update = update
        self.scene = self.scene_after(self.head.number)

    def scene_after(self, number: int) -> AnyScene:
        return self._scene(self._rows.snapshot(number))

    def undone(self, by: By) -> Step | None:
        """The latest step after an undo, if there is anything to undo."""
        if self.head.number == 0:
            return None
        return self._versions.before(self.head) if by is By.DECISION else self.step(self.head.number - 1)

    def redone(self, by: By) -> Step | None:
        """The latest step after a redo. A whole action comes back with all its answers."""
        if not self._may_have_undone:
            return None
        if by is By.DECISION:
            return self._versions.after(self.head)
        number = self.head.number + 1
        in_line = self._rows.version_in_line(number) is not None
        step = self.step(number) if in_line else self._versions.after(self.head)
        return step and self._versions.finished(step)

    def with_scene(self, step: Step) -> Played:
        """Any version of a step, with the scene that it left."""
        return step, self._scene(self._rows.version_snapshot(step.number, step.rewrites))

    def backwards(self, *, for_players: bool = False, before: int | None = None) -> Iterator[Step]:
        """From the latest down. For the players it is only the steps that they saw, by their own numbers."""
        latest = self.head.players_cards if for_players else self.head.number
        for number in range(latest if before is None else min(latest, before - 1), 0, -1):
            yield self._recall(number, for_players)

    def open_thoughts(self) -> Iterator[tuple[Step, StoredQuestion]]:
        """A later die closes a second thought. A die that the players did not see closes none of theirs.

        Nor does the die of someone else who rolls at the same moment, as in the round of a task.
        """
        rolled_unseen = False
        rolled_together: list[Command] = []
        for _, step in zip(range(RECENT), self.backwards(), strict=False):
            if step.opens_scene:
                return
            if step.players_events and not all(_is_beside(step.command, one) for one in rolled_together):
                return
            yield from ((step, posed) for posed in step.second_thoughts if posed.public or not rolled_unseen)
            if step.progress and step.progress.rolled:
                if not step.players_events:
                    rolled_unseen = True
                elif self._game.action(step.progress.command.action).together:
                    rolled_together.append(step.progress.command)
                else:
                    return

    def has_served(self, request_id: str) -> bool:
        return self._rows.has_served(request_id)

    def write(
        self,
        played: Sequence[Played],
        ids: QuestionIds,
        request_id: str | None,
        also: Sequence[Change] = (),
    ) -> None:
        """Puts these steps in the place of those from the first one's number on. What was undone is lost."""
        first, parts, writes = played[0][0].number, set[str](), list[Change]()
        if self._may_have_undone:
            writes, lowest = self._versions.forget_after(self.head)
            if lowest is not None:
                writes += changes.forget_scene_changes(self._id, min(first, lowest))
        if first <= self.head.number:
            writes += changes.take_out_of_line(self._id, first)
        for one in played:
            writes += _insertion(self._id, self.campaign_id, one, self._stored_parts, parts)
        self._commit([*writes, *also], played[-1], ids, request_id, changed_from=first)
        self._may_have_undone = False
        self._stored_parts |= parts
        for step, _ in played:
            self._steps[step.number] = step
            if step.players_events:
                self._players_cards[step.players_cards] = step

    def move_to(self, played: Played, request_id: str | None) -> None:
        step = played[0]
        if step.opens_scene and step.number > self.head.number:
            entered = self._store.scenes(self._id).last_entered(step.number)
            if entered is None or entered.entered != step.number:
                raise Impossible("campaign-prepared-since")
        writes, changed_from = self._versions.swap_in(step)
        self._commit(writes, played, self.question_ids, request_id, changed_from)
        self._may_have_undone = True

    def records_from(self, first: int) -> Callable[[], Iterator[tuple[Step, AnyScene | None]]]:
        """Reads the steps that stand, and returns the long work of decoding them, which needs no lock.

        A step that puts another scene in play comes with the scene that it ends.
        """
        rows = self._rows.records(first, self.head.number)
        return lambda: ((self._decode(Step, step), ended and self._scene(ended)) for step, ended in rows)

    def start_of_sitting(self, *, for_players: bool) -> int:
        """The first step since the last long pause, among those that this audience saw."""
        return self._rows.first_after_pause(PAUSE_BETWEEN_SITTINGS, self.head.number, for_players=for_players)

    def _commit(
        self,
        writes: list[Change],
        head: Played,
        ids: QuestionIds,
        request_id: str | None,
        changed_from: int,
    ) -> None:
        if request_id is not None:
            writes.append(changes.add_served(self._id, request_id))
        self._store.write([*writes, changes.set_head(self._id, *head, ids)])
        (self.head, self.scene), self.question_ids = head, ids
        self.revision += 1
        for kept, latest in ((self._steps, self.head.number), (self._players_cards, self.head.players_cards)):
            for key in [k for k, step in kept.items() if step.number >= changed_from or k <= latest - RECENT]:
                del kept[key]

    def _recall(self, number: int, for_players: bool) -> Step:
        kept = self._players_cards if for_players else self._steps
        step = kept.get(number) or self._decode(Step, self._rows.record(number, for_players=for_players))
        if number > (self.head.players_cards if for_players else self.head.number) - RECENT:
            kept[number] = step
        return step

    def _scene(self, stored: Stored) -> AnyScene:
        scene: AnyScene = self._decode(self._game.scene_type, stored)
        self._update(scene)
        return scene

    def _decode(self, kind: type[T], stored: Stored) -> T:
        try:
            return codec.decode(kind, stored.data, stored.format, self._store.steps(self.campaign_id).part)
        except codec.Unreadable as error:
            raise self._store.damaged() from error


def _is_beside(earlier: Command | None, later: Command) -> bool:
    return earlier is not None and earlier.action == later.action and earlier.actor != later.actor


def _insertion(
    table_id: str,
    campaign_id: str,
    played: Played,
    stored_parts: set[str],
    new_parts: set[str],
) -> Iterator[Change]:
    step, scene = played
    record, snapshot = codec.encode(step), codec.encode(scene)
    for digest, text in {**record.parts, **snapshot.parts}.items():
        if digest not in stored_parts and digest not in new_parts:
            new_parts.add(digest)
            yield changes.add_part(campaign_id, digest, text)
    yield changes.add_step(table_id, step, time(), codec.FORMAT, record.data, snapshot.data)
