"""Works out the steps that an order leads to. It plays on copies, and stores nothing."""

from collections.abc import Sequence
from dataclasses import replace

from paravent.engine.commands import Command
from paravent.engine.errors import Impossible, ParaventError
from paravent.engine.events import Audience, Event
from paravent.engine.phrases import Phrase, phrase
from paravent.engine.play import PlayDriver, Progress, Question
from paravent.engine.requests import Choice, Timing
from paravent.engine.tape import Chosen, Run, signature
from paravent.games.common.cast import Side
from paravent.games.common.scene import AnyScene
from paravent.games.offers import Preview, preview_of
from paravent.games.protocol import AnyGame
from paravent.games.stage import SceneStage
from paravent.table.codec import fingerprint
from paravent.table.history import History, Played
from paravent.table.steps import Posed, Step


class Moves:
    def __init__(self, game: AnyGame, history: History, driver: PlayDriver) -> None:
        self._game, self._history, self._driver = game, history, driver
        self.question_ids = replace(history.question_ids)

    def start(self, command: Command) -> list[Played]:
        before = self._history.head, self._history.scene
        stage = SceneStage(self._game, before[1])
        return [self._played(before, stage, self._driver.start(stage, command))]

    def answer(self, option: str | None, dice: Sequence[int]) -> list[Played]:
        step, before = self._history.head, self._before(self._history.head)
        if (progress := self._resumable(step, before[1])) is None:
            return [self._cancelled(before, step)]
        stage = SceneStage(self._game, before[1])
        return [self._played(before, stage, self._driver.answer(stage, progress, option, dice), step)]

    def interject(self, command: Command) -> list[Played]:
        step, before = self._history.head, self._before(self._history.head)
        if (progress := self._resumable(step, before[1])) is None:
            cancelled = self._cancelled(before, step)
            stage = SceneStage(self._game, cancelled[1])
            return [cancelled, self._played(cancelled, stage, self._driver.start(stage, command))]
        stage = SceneStage(self._game, before[1])
        progress = self._driver.interject(stage, progress, command)
        return [self._played(before, stage, progress, step, same_question=True)]

    def amend(self, step: Step, thought: Posed, option: str, dice: Sequence[int]) -> list[Played]:
        """The actions played since are played again on top of it."""
        before = self._before(step)
        if (progress := self._resumable(step, before[1])) is None:
            raise Impossible("table-rules-changed")
        stage = SceneStage(self._game, before[1])
        progress = self._driver.amend(stage, progress, thought.question.id, option, dice)
        played = [self._played(before, stage, progress, step)]
        for number in range(step.number + 1, self._history.head.number + 1):
            played.append(self._again(played[-1], self._history.step(number)))
        return played

    def _again(self, before: Played, step: Step) -> Played:
        if before[0].question is not None:
            raise Impossible("table-amend-would-ask")
        if step.progress is None:
            return _following(before[0], step.events), before[1]
        stage = SceneStage(self._game, before[1])
        try:
            progress = self._driver.replay(stage, step.progress)
        except ParaventError as error:
            action = self._game.action(step.progress.command.action).label
            raise Impossible("table-amend-breaks-later", action=action, reason=error.problem) from error
        return self._played(before, stage, progress, step)

    def _before(self, step: Step) -> Played:
        return self._history.step(step.number - 1), self._history.scene_after(step.number - 1)

    def _resumable(self, step: Step, before: AnyScene) -> Progress | None:
        """The step's progress, unless the rules were mended and no longer lead to the same point."""
        if (progress := step.progress) is None:
            return None
        try:
            request = Run(
                SceneStage(self._game, before, logged=False), progress.command, progress.tape
            ).request
        except ParaventError:
            return None
        asked = request and (request.prompt if isinstance(request, Choice) else request.title).key
        return progress if asked == (progress.question and progress.question.prompt.key) else None

    def _cancelled(self, before: Played, step: Step) -> Played:
        audience = Audience.ALL if step.players_events else Audience.GM
        notice = Event(phrase("table-action-cancelled"), audience=audience)
        return _following(before[0], (notice,)), before[1]

    def _played(
        self,
        before: Played,
        stage: SceneStage,
        progress: Progress,
        old: Step | None = None,
        *,
        same_question: bool = False,
    ) -> Played:
        """`old` is the step that it rewrites. A question that was not touched keeps its id."""
        step, scene = _following(before[0], tuple(stage.events)), stage.scene.copy()

        def pose(question: Question, is_open: bool) -> Posed:
            public = (is_open or bool(step.players_events)) and _is_public(
                stage.scene, progress.command, question
            )
            theirs = public and question.who is not None and scene.cast[question.who.id].side is Side.PLAYERS
            kept = _kept_id(old, progress, question, is_open and same_question)
            previews = {
                option.id: preview
                for option in question.options
                if (is_open or option.id != question.default)
                and (preview := self._preview(before[1], progress, question.id, option.id))
            }
            return Posed(kept or self.question_ids.take(theirs), question, public, previews)

        thoughts = tuple(pose(thought, False) for thought in progress.second_thoughts)
        question = pose(progress.question, True) if progress.question else None
        command, tape = progress.command, progress.tape
        return replace(step, command=command, tape=tape, question=question, second_thoughts=thoughts), scene

    def _preview(self, before: AnyScene, progress: Progress, place: int, option: str) -> Preview | None:
        run = Run(SceneStage(self._game, before, logged=False), progress.command, progress.tape[:place])
        if isinstance(run.request, Choice):
            run.past_horizon = False
            run.feed(Chosen(signature(run.request), option))
        while isinstance(run.request, Choice) and run.request.timing is not Timing.NOW:
            run.send(run.request.default)
        return None if run.past_horizon else preview_of(run.request)


def opening(previous: Step, events: Sequence[Event]) -> Step:
    """The step that puts another scene in play."""
    return replace(_following(previous, tuple(events)), opens_scene=True)


def _following(previous: Step, events: tuple[Event, ...]) -> Step:
    cards, trace = previous.players_cards, previous.players_trace
    if seen := Step(events=events).players_events:
        cards, trace = cards + 1, fingerprint(trace, *(part for e in seen for part in (e.what, e.tally)))
    return Step(previous.number + 1, events=events, players_cards=cards, players_trace=trace)


def _is_public(scene: AnyScene, command: Command, question: Question) -> bool:
    who = scene.cast.get(question.who.id) if question.who else None
    if who is None or who.hidden or command.args.get("secret"):
        return False
    texts = (question.prompt, *(option.label for option in question.options))
    return all(scene.is_public(text) for text in texts if isinstance(text, Phrase))


def _kept_id(old: Step | None, progress: Progress, question: Question, asked_again: bool) -> str | None:
    if old is None:
        return None
    if asked_again and old.question:
        was = old.question.question
        same = (was.who and was.who.id, was.prompt.key) == (
            question.who and question.who.id,
            question.prompt.key,
        )
        return old.question.id if same else None
    if old.tape[: question.id] != progress.tape[: question.id]:
        return None
    earlier = (posed for posed in (old.question, *old.second_thoughts) if posed)
    return next((posed.id for posed in earlier if posed.question == question), None)
