"""The course of a task: it begins, its rounds go by, and it ends."""

from collections.abc import Sequence
from dataclasses import replace

from paravent.engine.errors import Impossible
from paravent.engine.phrases import Phrase, Text, Tone
from paravent.engine.requests import Horizon, Procedure
from paravent.games.common.cast import Side
from paravent.games.common.clocks.state import Result
from paravent.games.common.clocks.ticking import tick
from paravent.games.common.exploration.revealing import reveal
from paravent.games.common.scene import AnyScene
from paravent.games.common.tasks.kind import AnyKind, able
from paravent.games.common.tasks.state import Ending, Task

Kinds = Sequence[AnyKind]

TONES = {True: Tone.GREAT, False: Tone.DIRE, None: Tone.PLAIN}
"""By whether the party has won."""
WON, LOST = Ending(True, Phrase("task-verdict-won")), Ending(False, Phrase("task-verdict-lost"))


def running(scene: AnyScene) -> Task | None:
    return scene.task if scene.task is not None and scene.task.ending is None else None


def current(scene: AnyScene) -> Task:
    if (task := running(scene)) is None:
        raise Impossible("task-none-running")
    return task


def kind_of(kinds: Kinds, task: Task) -> AnyKind:
    return next(kind for kind in kinds if kind.id == task.kind)


def title_of(kind: AnyKind, task: Task) -> Text:
    return task.name or kind.label


def begin(scene: AnyScene, kind: AnyKind, task: Task) -> Procedure[None]:
    """Whoever takes part comes into sight."""
    scene.task = replace(kind.begin(scene, task), round=1)
    for rival in able(scene, task.rivals):
        for member in scene.group_of(rival):
            scene.reveal(member)
    scene.record("task-begins", task=title_of(kind, task), who=tuple(able(scene, task.party)))
    yield from kind.open_round(scene)


def move_track(scene: AnyScene, kind: AnyKind, key: str, by: int) -> None:
    """Logs it too. The GM may have ended the task while a question was open: then nothing moves."""
    if (before := running(scene)) is None:
        return
    scene.task = task = before.with_track(key, before.track(key).filled + by)
    if (track := task.track(key)) != before.track(key):
        name = kind.track_name(scene, task, track)
        scene.record("clock-ticked", clock=name, filled=track.filled, size=track.size)


def note(scene: AnyScene, what: str, who: str, value: int = 1) -> None:
    if task := running(scene):
        scene.task = task.with_count(what, who, value)


def count_go(scene: AnyScene, who: str) -> None:
    if (task := running(scene)) and who not in task.played:
        scene.task = replace(task, played=(*task.played, who))


def feed_on(scene: AnyScene, result: Result) -> None:
    for feed in scene.task.feeds if scene.task else ():
        if feed.on is result:
            tick(scene, feed.clock, feed.by)


def keep_up(kinds: Kinds, scene: AnyScene) -> Procedure[None]:
    """After every command, since any may have taken someone out, ended the task, or ended its round."""
    scene.tasks = tuple(_among_the_cast(scene, task) for task in scene.tasks)
    scene.task = scene.task and _among_the_cast(scene, scene.task)
    if (task := running(scene)) is None or judge(scene, kind := kind_of(kinds, task)):
        return
    if kind.closes_by_itself(scene) and not kind.waiting(scene, task):
        yield Horizon()
        yield from next_round(scene, kind)


def _among_the_cast(scene: AnyScene, task: Task) -> Task:
    """When the one who stood for a group falls, another of it takes over."""
    ids = {key: key for key in scene.cast}
    for rival in (scene.cast[key] for key in task.rivals if key in scene.cast):
        group = (member for member in (rival, *scene.group_of(rival)) if member.side is not Side.PLAYERS)
        heirs = (
            member.id for member in group if member.able and (member is rival or member.id not in task.rivals)
        )
        ids[rival.id] = next(heirs, rival.id)
    return task.among(ids)


def judge(scene: AnyScene, kind: AnyKind, *, out_of_time: bool = False) -> bool:
    """Ends the task if a side has nobody left, or if its kind says so. Says whether it is over."""
    if task := running(scene):
        if not able(scene, task.party):
            end(scene, kind, LOST)
        elif kind.fewest_rivals and not able(scene, task.rivals):
            end(scene, kind, WON)
        elif ending := kind.judge(scene, task, out_of_time=out_of_time):
            end(scene, kind, ending)
    return running(scene) is None


def next_round(scene: AnyScene, kind: AnyKind) -> Procedure[None]:
    kind.close_round(scene)
    task = current(scene)
    if judge(scene, kind, out_of_time=task.round == task.rounds):
        return
    scene.task = replace(task, round=task.round + 1, played=())
    scene.record("task-round", task=title_of(kind, task), round=task.round + 1, rounds=task.rounds)
    yield from kind.open_round(scene)


def end(scene: AnyScene, kind: AnyKind, ending: Ending) -> None:
    """The task stays on the screens, with its verdict, until the GM puts it away."""
    scene.task = task = replace(current(scene), ending=ending)
    scene.record("task-ends", TONES[ending.won], task=title_of(kind, task), verdict=ending.verdict)
    kind.finish(scene)
    if ending.won:
        _give_way(scene, task.opens)
    if ending.won is not None:
        feed_on(scene, Result.SUCCESS if ending.won else Result.FAILURE)


def _give_way(scene: AnyScene, key: str) -> None:
    for zone in scene.battlefield.map.zones:
        for obstacle in zone.obstacles:
            if obstacle.id == key:
                reveal(scene, key)
                scene.battlefield.spent |= {key}
                scene.record("task-gives-way", Tone.GOOD, obstacle=obstacle.name, zone=zone.name)
