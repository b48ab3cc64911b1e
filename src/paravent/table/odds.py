"""The odds that one viewer may ask for. They are worked out on copies, with the table's lock released."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from paravent.engine.commands import Command
from paravent.engine.errors import BadInput, Impossible, suggestion
from paravent.engine.phrases import Text
from paravent.games import offers
from paravent.games.common.forecast import Forecast
from paravent.games.common.scene import AnyScene
from paravent.games.common.views import Viewer
from paravent.games.odds import Reply, forecast
from paravent.games.offers import Offer
from paravent.games.protocol import AnyGame
from paravent.table import permissions
from paravent.table.history import History
from paravent.table.orders import Answer
from paravent.table.sight import Sight

MOST_COMPARED = 12


@dataclass(frozen=True, slots=True)
class Rival:
    """The same action on another target."""

    id: str
    label: Text
    forecast: Forecast


def prepare(
    game: AnyGame, history: History, sight: Sight, viewer: Viewer, order: Command | Answer
) -> Callable[[], Forecast]:
    """Reads the history, which takes the lock, and returns the work that is left to do."""
    if isinstance(order, Command):
        scene = history.scene
        return lambda: _of_offer(game, scene, viewer, _completed(game, sight, viewer, order))
    head = history.head
    posed_in = [*([(head, head.question)] if head.question else []), *history.open_thoughts()]
    for step, posed in posed_in:
        is_it = posed.id == order.question or (order.question is None and posed is head.question)
        if not (is_it and sight.may_answer(posed) and step.command):
            continue
        question = posed.question
        option, offered = order.option or question.default, [option.id for option in question.options]
        if option is None:
            return Forecast
        if option not in offered:
            raise BadInput("engine-no-such-option", option=option, hint=suggestion(option, offered))
        before = history.scene_after(step.number - 1)
        return partial(forecast, game, before, step.command, Reply(step.tape, question.id, option), viewer)
    raise Impossible("table-question-gone")


def compare(game: AnyGame, scene: AnyScene, sight: Sight, viewer: Viewer, command: Command) -> list[Rival]:
    """The command on each target that the rules allow, with its other fields as they are."""
    offer = _completed(game, sight, viewer, command)
    rivals: list[Rival] = []
    for target in offer.targets[:1]:
        for candidate in target.candidates:
            args = {**offer.command.args, target.name: candidate.id}
            other = offers.completed(game, sight.known, replace(offer.command, args=args))
            if candidate.id and other.refusal is None and len(rivals) < MOST_COMPARED:
                rivals.append(Rival(candidate.id, candidate.label, _of_offer(game, scene, viewer, other)))
    return rivals


def _completed(game: AnyGame, sight: Sight, viewer: Viewer, command: Command) -> Offer:
    if not viewer.is_gm:
        command = permissions.own_command(game, viewer, sight.known, command)
    return offers.completed(game, sight.known, command)


def _of_offer(game: AnyGame, scene: AnyScene, viewer: Viewer, offer: Offer) -> Forecast:
    """What the GM may overrule has odds for the GM."""
    refused = offer.refusal is not None
    if refused and not (viewer.is_gm and offer.overrulable):
        return Forecast()
    return forecast(game, scene, replace(offer.command, overrule=refused), viewer=viewer)
