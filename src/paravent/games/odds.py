"""The odds of any command, or of any answer to a question, for each character that it may affect.

One character is followed at a time, so the tree of a blast grows with the sum of its victims' and not
with their product.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from functools import partial
from typing import Any

from paravent.engine.commands import Command
from paravent.engine.odds import Branch, Outcomes, any_outcome, odds
from paravent.engine.phrases import Named, Phrase, named
from paravent.engine.requests import Roll
from paravent.engine.tape import Tape, Thrown
from paravent.games.common.forecast import SPARED, UNKNOWN, Bar, Consequence, Forecast, Prospect, Trace
from paravent.games.common.scene import AnyScene
from paravent.games.common.views import GM, Viewer
from paravent.games.protocol import AnyGame
from paravent.games.stage import SceneStage


@dataclass(frozen=True, slots=True)
class Reply:
    """One option of a choice, in an action that is under way or can still be amended."""

    tape: Tape
    place: int
    option: str


def forecast(
    game: AnyGame, scene: AnyScene, command: Command, reply: Reply | None = None, viewer: Viewer = GM
) -> Forecast:
    """`scene` is the whole truth from before the command. A player's odds rest only on what they know."""
    return _Forecaster(game, scene, command, reply, viewer).forecast()


def grouped(found: Iterable[tuple[Named, tuple[Bar, ...]]]) -> list[Prospect]:
    """Characters with the same odds share one prospect."""
    prospects: list[Prospect] = []
    for who, bars in found:
        place = next((place for place, other in enumerate(prospects) if other.bars == bars), None)
        if place is None:
            prospects.append(Prospect((who,), bars))
        else:
            prospects[place] = Prospect((*prospects[place].who, who), bars)
    return prospects


class _Branch(Branch):
    stage: SceneStage
    subject: str | None = None
    fallen: frozenset[str] = frozenset()

    def next_roll(self) -> Roll[Any] | None:
        """What follows from a bystander's fall is no reason to stop following the subject."""
        while (roll := super().next_roll()) is None and self.horizon and self.horizon.who:
            if self.horizon.who.id == self.subject:
                break
            self.fallen |= {self.horizon.who.id}
            self.go_past_horizon()
        return roll


class _Forecaster:
    def __init__(
        self, game: AnyGame, scene: AnyScene, command: Command, reply: Reply | None, viewer: Viewer
    ) -> None:
        self._game, self._command, self._reply, self._viewer = game, command, reply, viewer
        self._scene = self._before = scene if reply else game.known_to(viewer, scene)
        self._omissions: dict[Phrase, None] = {}
        self._subjects: list[str | None] = []
        self._at_risk: set[str | None] = set()
        """Those to whom something happened in a walk, or whose rolls it passed over."""
        if reply is None:
            self._meet(value for value in command.args.values() if isinstance(value, str))
        else:
            asked = self._up_to_question(reply)
            self._before = asked.stage.scene
            self._meet([asked.request.who.id] if asked.request and asked.request.who else [])
            self._meet(sorted(asked.readings[-1].roll.title.mentions()) if asked.readings else [])
        actor = None if command.actor is None else str(self._scene.character(command.actor).id)
        self._actor = actor if actor in self._before.cast else None
        self._aimed_at = [key for key in self._subjects if key != self._actor]
        self._subjects += [] if self._actor in self._subjects else [self._actor]
        self._at_risk.add(self._subjects[0])

    def forecast(self) -> Forecast:
        found = []
        for subject in self._subjects:  # The list grows as the walks meet other characters.
            bars = self._bars(subject) if subject in self._at_risk else ()
            if subject is not None and any(bar.chances.keys() - {SPARED, UNKNOWN} for bar in bars):
                found.append((named(self._before.cast[subject]), bars))
        return Forecast(tuple(sorted(grouped(found), key=self._precedence)), tuple(self._omissions))

    def _precedence(self, prospect: Prospect) -> tuple[bool, bool, Fraction]:
        ids = [who.id for who in prospect.who]
        spared = prospect.bars[0].chances.get(SPARED, Fraction(0))
        return not any(key in self._aimed_at for key in ids), ids == [self._actor], spared

    def _bars(self, subject: str | None) -> tuple[Bar, ...]:
        guesses: list[Phrase] = []
        bars = [self._bar(subject, guesses, 0)]
        bars += [self._bar(subject, guesses, place) for place in range(1, len(guesses))]
        # Of guesses that come to the same thing, the last says most.
        distinct = [bar for bar, then in zip(bars, [*bars[1:], None], strict=True) if not _alike(bar, then)]
        return tuple(distinct) if len(distinct) > 1 else (replace(distinct[0], label=""),)

    def _bar(self, subject: str | None, guesses: list[Phrase], guess: int) -> Bar:
        found = odds(partial(self._start, subject), self._judge, partial(self._outcomes, guesses, guess))
        return Bar(dict(sorted(found.chances.items())), guesses[guess] if guesses else "", found.precision)

    def _outcomes(
        self, guesses: list[Phrase], guess: int, branch: _Branch, roll: Roll[Any]
    ) -> Outcomes | None:
        """`guesses` is filled at the first secret that has some, and only that kind of secret is guessed."""
        oracle, concerned = self._game.oracle, roll.title.mentions()
        self._meet(sorted(concerned))
        if concerned and concerned.isdisjoint({branch.subject, self._actor} - branch.fallen):
            self._at_risk |= concerned
            return any_outcome(roll)
        # Dice that already lie on the table stand, and neither a guess nor a merger can read them.
        has_dice = any(isinstance(entry, Thrown) for entry in branch.kept)
        if not self._viewer.is_gm and (secret := oracle.secret(branch.stage.scene, roll)):
            self._omissions[secret.omission] = None
            labels = [] if has_dice else [label for label, _ in secret.guesses]
            guesses[:] = guesses or labels
            if not labels or labels != guesses:
                return None
            roll = secret.guesses[guess][1]
        merged = None if has_dice else oracle.merged(branch.readings, roll, branch.subject)
        return merged or branch.outcomes(roll)

    def _judge(self, branch: _Branch) -> Consequence:
        if branch.horizon and branch.horizon.omission:
            self._omissions[branch.horizon.omission] = None
        stopped_at, after = branch.next_roll(), branch.stage.scene
        trace = Trace(self._actor, self._before, after, branch.readings, stopped_at)

        def consequence(who: str | None) -> Consequence | None:
            return self._game.oracle.consequence(trace, who) if who and who in after.cast else None

        self._at_risk |= {who for who in self._subjects if who not in self._at_risk and consequence(who)}
        return consequence(branch.subject) or (SPARED if stopped_at is None else UNKNOWN)

    def _meet(self, characters: Iterable[str]) -> None:
        for key in characters:
            if key in self._before.cast and key not in self._subjects:
                self._subjects.append(key)

    def _start(self, subject: str | None) -> _Branch:
        if (reply := self._reply) is None:
            branch = _Branch(SceneStage(self._game, self._scene, logged=False), self._command)
        else:
            branch = self._up_to_question(reply)
            branch.choose(reply.option, reply.tape[reply.place + 1 :])
        branch.subject = subject
        return branch

    def _up_to_question(self, reply: Reply) -> _Branch:
        stage = SceneStage(self._game, self._scene, logged=False)
        branch = _Branch(stage, self._command, reply.tape[: reply.place], asked=True)
        if not self._viewer.is_gm:
            _veil(stage.scene, self._game.known_to(self._viewer, stage.scene))
        return branch


def _alike(one: Bar, other: Bar | None) -> bool:
    return other is not None and one.chances == other.chances


def _veil(scene: AnyScene, known: AnyScene) -> None:
    """A tape fits only the true scene. So the secrets go afterwards, from the objects that the rule holds."""
    scene.cast = {key: scene.cast[key] for key in known.cast}
    _overwrite(scene, known, but=("cast", "moment"))
    for key, character in known.cast.items():
        _overwrite(scene.cast[key], character)


def _overwrite(state: Any, model: Any, but: Sequence[str] = ()) -> None:
    for field in fields(state):
        if field.name not in but:
            setattr(state, field.name, getattr(model, field.name))
