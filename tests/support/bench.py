"""Plays commands on a scene with fixed dice, and words everything in both languages as it goes."""

from paravent.engine.commands import Command
from paravent.engine.events import Audience
from paravent.engine.play import PlayDriver
from paravent.games import offers
from paravent.games.stage import SceneStage
from tests.support.wording import word


class Bench:
    """`dice` are the faces that the step must use, all of them, in order. A card or a lot takes one too."""

    def __init__(self, game, scene):
        self.game = game
        self.scene = scene
        self.events = []
        self.progress = None
        self._before = scene

    def __getitem__(self, name):
        return self.scene.character(name)

    def play(self, action, actor=None, /, *, dice=(), overrule=False, **args):
        assert self.question is None, f"waiting for {self.question}"
        before, command = self.scene, Command(action, actor, args, overrule=overrule)
        self._step(before, dice, lambda driver, stage: driver.start(stage, command))
        self._before = before
        return self

    def answer(self, option=None, *, dice=()):
        return self._step(self._before, dice, lambda d, stage: d.answer(stage, self.progress, option))

    def amend(self, option, *, dice=()):
        """Takes this option of the latest second thought that has it."""
        thoughts = [q for q in self.progress.second_thoughts if option in (o.id for o in q.options)]
        assert thoughts, f"{option} is not among {self.progress.second_thoughts}"
        question = thoughts[-1].id
        return self._step(
            self._before, dice, lambda d, stage: d.amend(stage, self.progress, question, option)
        )

    def interject(self, action, actor=None, /, *, dice=(), **args):
        command = Command(action, actor, args)
        return self._step(self._before, dice, lambda d, stage: d.interject(stage, self.progress, command))

    def offer(self, action, actor=None, /, **args):
        return word(offers.offer(self.game, self.scene, Command(action, actor, args)))

    @property
    def question(self):
        return self.progress.question if self.progress else None

    @property
    def options(self):
        return [option.id for option in self.question.options]

    @property
    def late_options(self):
        thoughts = self.progress.second_thoughts
        return [option.id for q in thoughts for option in q.options if option.id != q.default]

    @property
    def kinds(self):
        """The kinds of the last action's events, as the GM sees them."""
        return [event.what.key for event in self.events if event.audience is not Audience.PLAYERS]

    @property
    def tallies(self):
        return [e.tally for e in self.events if e.tally and e.audience is not Audience.PLAYERS]

    def _step(self, before, dice, move):
        faces = list(dice)

        def face(sides):
            assert faces, f"the test gave no face for a d{sides}"
            assert 1 <= faces[0] <= sides, f"a d{sides} has no face {faces[0]}"
            return faces.pop(0)

        stage = SceneStage(self.game, before)
        progress = move(PlayDriver(face), stage)
        assert not faces, f"faces left over: {faces}"
        self.scene, self.events, self.progress = stage.scene, word(stage.events), word(progress)
        return self
