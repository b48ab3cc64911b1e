"""The clocks and the task of a scene, as a screen shows them. Only the GM's screen shows the commands."""

from dataclasses import dataclass, replace

from paravent.engine.commands import Command
from paravent.engine.phrases import Text, Tone, phrase
from paravent.games.common.clocks.state import Clock
from paravent.games.common.scene import AnyScene
from paravent.games.common.tasks.actions import TRACK
from paravent.games.common.tasks.kind import Outlook, able, name_in_task
from paravent.games.common.tasks.rounds import TONES, Kinds, kind_of, running, title_of
from paravent.games.common.tasks.state import Task
from paravent.games.common.views import Situation


@dataclass(frozen=True, slots=True)
class ClockView:
    id: str
    name: Text
    size: int
    filled: int
    hidden: bool = False
    notes: str = ""
    """What the GM has to do, once it is full."""
    edit: Command | None = None

    def tick(self, by: int) -> Command | None:
        fits = 0 <= self.filled + by <= self.size
        return Command("tick", args={"clock": self.id, "by": by}) if fits else None


@dataclass(frozen=True, slots=True)
class Part:
    """Someone who takes part in a task."""

    id: str
    name: str
    remark: Text
    waiting: bool


@dataclass(frozen=True, slots=True)
class TaskView:
    title: Text
    details: tuple[Text, ...]
    round: int
    rounds: int
    tracks: tuple[ClockView, ...]
    parts: tuple[Part, ...] = ()
    outlook: Outlook | None = None
    verdict: Text = ""
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True, slots=True)
class Prepared:
    title: Text
    start: Command


@dataclass(frozen=True, slots=True)
class ClocksView:
    clocks: tuple[ClockView, ...] = ()
    task: TaskView | None = None
    prepared: tuple[Prepared, ...] = ()

    @property
    def all(self) -> tuple[ClockView, ...]:
        return self.clocks + (self.task.tracks if self.task else ())


def clocks_view(kinds: Kinds, scene: AnyScene) -> ClocksView:
    prepared = (
        Prepared(title_of(kind_of(kinds, task), task), Command("start_task", args={"task": task.id}))
        for task in scene.tasks
    )
    task = _task_view(kinds, scene, scene.task) if scene.task else None
    return ClocksView(tuple(map(_clock_view, scene.clocks)), task, tuple(prepared))


def _clock_view(clock: Clock) -> ClockView:
    notes, edit = clock.notes if clock.full else "", Command("edit_clock", args={"clock": clock.id})
    return ClockView(clock.id, clock.name, clock.size, clock.filled, clock.hidden, notes, edit)


def _task_view(kinds: Kinds, scene: AnyScene, task: Task) -> TaskView:
    kind = kind_of(kinds, task)
    tracks = tuple(
        ClockView(TRACK + track.id, kind.track_name(scene, task, track), track.size, track.filled)
        for track in task.tracks
    )
    rivals = tuple(map(name_in_task, able(scene, task.rivals)))
    details = (*kind.details(scene, task), *([phrase("task-against", rivals=rivals)] if rivals else ()))
    heading = title_of(kind, task), details, task.round, task.rounds, tracks
    if task.ending is not None:
        return TaskView(*heading, verdict=task.ending.verdict, tone=TONES[task.ending.won])
    waiting = kind.waiting(scene, task)
    others = [who for who in able(scene, (*task.party, *task.rivals)) if who not in waiting]
    parts = (
        Part(c.id, name_in_task(c), kind.remark(scene, task, c), c in waiting) for c in (*waiting, *others)
    )
    has_both_sides = able(scene, task.party) and len(able(scene, task.rivals)) >= kind.fewest_rivals
    shown = tuple(part for part in parts if part.id in task.party or part.waiting or part.remark)
    outlook = kind.outlook(scene, task) if has_both_sides else None
    # What is certain must not read as all but certain, for an error of rounding.
    return TaskView(*heading, shown, outlook and replace(outlook, chance=abs(round(outlook.chance, 12))))


def with_task(kinds: Kinds, scene: AnyScene, situation: Situation) -> Situation:
    """Outside a fight, it is the turn of those who may have their go."""
    if scene.fighting or (task := running(scene)) is None:
        return situation
    kind = kind_of(kinds, task)
    due = (who.id for who in kind.waiting(scene, task) if not kind.why_not_now(scene, task, who))
    return replace(situation, title=kind.label, active=tuple(due))
