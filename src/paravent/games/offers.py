"""What can be done now, found by starting each action on a copy and seeing whether it refuses.

No rule is written a second time to say what is legal.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from paravent.engine.commands import Command, Value
from paravent.engine.errors import BadInput, ParaventError
from paravent.engine.events import Tally
from paravent.engine.phrases import Phrase
from paravent.engine.requests import Choice, Horizon, Procedure, Roll, Timing
from paravent.games.common.actions import Action, Menu
from paravent.games.common.form import Candidate, Field, FieldKind, Form
from paravent.games.common.scene import AnyScene
from paravent.games.common.views import Hint, Spot
from paravent.games.protocol import AnyGame
from paravent.games.stage import GM_FOLD, SceneStage

_MOST_TRIES = 120
_LIKELIEST = 10
"""Candidates come best first, so the search for a legal one stops after this many."""


@dataclass(frozen=True, slots=True)
class Preview:
    """The first roll that an action will make."""

    title: Phrase
    tally: Tally
    who: str | None


@dataclass(frozen=True, slots=True)
class Offer:
    command: Command
    """With every field filled in, ready to play."""
    label: Phrase
    menu: Menu
    fields: tuple[Field, ...] = ()
    refusal: Phrase | None = None
    overrulable: bool = False
    unfinished: bool = False
    """Its refusal only asks for something to be typed."""
    notes: tuple[Phrase, ...] = ()
    hints: tuple[Hint, ...] = ()
    preview: Preview | None = None
    rolls: bool = False
    """Dice will decide it, though a question may come before them."""

    @property
    def targets(self) -> list[Field]:
        """The open fields that pick a character."""
        return [field for field in self.fields if field.spot is Spot.CHARACTER and field.is_open_pick]

    @property
    def folds(self) -> list[Phrase]:
        """The headings that its fields are folded under. Those of the GM's modifier come last."""
        folds = dict.fromkeys(field.fold for field in self.fields if field.fold)
        return sorted(folds, key=lambda fold: fold.key == GM_FOLD)


def offers(game: AnyGame, scene: AnyScene, actor: str | None) -> list[Offer]:
    """The actions of this character, or with `None` those on the scene, each with its best values."""
    return [_best(game, scene, Command(action.id, actor)) for action in _listed(game, scene, actor)]


def offer(game: AnyGame, scene: AnyScene, command: Command) -> Offer:
    """One action's form, completed around the values given, with the reason against each candidate."""
    best = _best(game, scene, command)

    def judged(field: Field, candidate: Candidate) -> Candidate:
        earlier = {other.name: other.value for other in best.fields[: best.fields.index(field)]}
        args = {**command.args, **earlier, field.name: candidate.id}
        tried = _best(game, scene, replace(command, args=args), tries=8)
        return replace(candidate, refusal=None if tried.unfinished else tried.refusal)

    fields = tuple(
        replace(field, candidates=tuple(judged(field, candidate) for candidate in field.candidates))
        if field.is_open_pick
        else field
        for field in best.fields
    )
    return replace(best, fields=fields)


def completed(game: AnyGame, scene: AnyScene, command: Command) -> Offer:
    """As `offer`, without judging each candidate."""
    return _best(game, scene, command)


def preselected(game: AnyGame, scene: AnyScene, actor: str | None, listed: list[Offer]) -> str | None:
    """The action to open for a character before anyone has chosen one."""
    if actor is None:
        return None
    legal = (game.action(o.command.action) for o in listed if o.menu is Menu.MAIN and o.refusal is None)
    return next((action.id for action in legal if action.is_likely(scene, scene.cast[actor])), None)


def aimed(game: AnyGame, scene: AnyScene, actor: str, spot: Spot, target: str) -> list[Command]:
    """What a click on the map may mean: the actions that can aim there, legal ones first."""
    found: list[tuple[bool, bool, Command]] = []
    for general in offers(game, scene, actor):
        for field in general.fields:
            if field.spot is spot and not field.fold and any(c.id == target for c in field.candidates):
                value = (target,) if field.kind is FieldKind.SEVERAL else target
                command = Command(general.command.action, actor, {field.name: value})
                found.append(
                    (general.menu is Menu.GM, _best(game, scene, command).refusal is not None, command)
                )
                break
    return [command for *_, command in sorted(found, key=lambda row: row[:2])]


def first_roll(procedure: Procedure[None]) -> Roll[object] | Choice | None:
    """Runs on to the first roll, or to a question that the table would stop for before it."""
    answer: object = None
    try:
        while not isinstance(request := procedure.send(answer), Roll):
            if isinstance(request, Horizon):
                return None
            if request.timing is Timing.NOW:
                break
            answer = request.default
    except StopIteration:
        return None
    return request


def preview_of(request: Roll[object] | Choice | None) -> Preview | None:
    if isinstance(request, Roll) and (tally := request.tally(None)) is not None:
        return Preview(request.title, tally, request.who.id if request.who else None)
    return None


def _listed(game: AnyGame, scene: AnyScene, actor: str | None) -> Iterator[Action]:
    character = None if actor is None else scene.character(actor)
    for action in game.actions:
        if action.has_actor == (character is not None) and action.is_listed(scene, character):
            yield action


def _best(game: AnyGame, scene: AnyScene, command: Command, tries: int = _MOST_TRIES) -> Offer:
    """The offer with its default values or, if those are refused, with the first that are not."""
    first, suspects = _try(game, scene, command)
    if first.unfinished:
        return first
    queue: list[tuple[Mapping[str, Value], tuple[Field, ...]]] = [(command.args, suspects)]
    for args, fields in queue:
        for place, field in enumerate(fields):
            if field.name in args or not field.is_open_pick:
                continue
            for candidate in field.candidates[:_LIKELIEST]:
                if candidate.id == field.value:
                    continue
                if (tries := tries - 1) < 0:
                    return first
                varied = {**args, field.name: candidate.id}
                attempt, still_suspect = _try(game, scene, replace(command, args=varied))
                if attempt.refusal is None:
                    return attempt
                queue.append((varied, still_suspect[place + 1 :]))
    return first


class _Refusals(list[Phrase]):
    """Gathers refusals, and notes which fields had been read by the first: only those can be its cause."""

    def __init__(self, form: Form) -> None:
        self._form = form
        self.suspects: tuple[Field, ...] = ()

    def append(self, reason: Phrase) -> None:
        if not self:
            self.suspects = tuple(self._form.fields)
        super().append(reason)


def _try(game: AnyGame, scene: AnyScene, command: Command) -> tuple[Offer, tuple[Field, ...]]:
    action = game.action(command.action)
    form = Form(action.domain, command.args, lenient=True)
    refusals, preview, overrulable, unfinished = _Refusals(form), None, True, False
    asks_first = False
    try:
        request = first_roll(SceneStage(game, scene, logged=False).fill_in(command, form, refusals))
        preview, asks_first = preview_of(request), isinstance(request, Choice)
    except ParaventError as error:
        overrulable, unfinished = False, isinstance(error, BadInput) and not refusals
        refusals.append(error.problem)
    attempt = Offer(
        command=Command(action.id, command.actor, {field.name: field.value for field in form.fields}),
        label=action.label,
        menu=action.menu,
        fields=tuple(form.fields),
        refusal=refusals[0] if refusals else None,
        overrulable=overrulable and bool(refusals),
        unfinished=unfinished,
        notes=tuple(form.notes),
        hints=tuple(form.hints),
        preview=preview,
        rolls=preview is not None or asks_first,
    )
    return attempt, refusals.suspects
