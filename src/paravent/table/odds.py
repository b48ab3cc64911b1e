"""The odds that one viewer may ask for. They are worked out on copies, with the table's lock released."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice

from paravent.engine.commands import Command
from paravent.engine.errors import BadInput, Impossible, suggestion
from paravent.engine.phrases import named
from paravent.games import offers
from paravent.games.common.forecast import Forecast, Prospect
from paravent.games.common.scene import AnyScene
from paravent.games.common.views import Viewer
from paravent.games.odds import Reply, forecast, grouped
from paravent.games.offers import Offer
from paravent.games.protocol import AnyGame
from paravent.table import permissions
from paravent.table.history import History
from paravent.table.orders import Answer
from paravent.table.sight import Sight

MOST_COMPARED = 30


def pending_forecast(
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


def compare(game: AnyGame, scene: AnyScene, sight: Sight, viewer: Viewer, command: Command) -> list[Prospect]:
    """The command on each target that the rules allow, with its other fields as they are."""
    offer = _completed(game, sight, viewer, command)
    variants = (
        (candidate.id, replace(offer.command, args={**offer.command.args, target.name: candidate.id}))
        for target in offer.targets[:1]
        for candidate in target.candidates
        if candidate.id in sight.known.cast
    )
    completed = ((key, offers.completed(game, sight.known, variant)) for key, variant in variants)
    legal = islice(((key, other) for key, other in completed if other.refusal is None), MOST_COMPARED)
    return grouped(
        (named(sight.known.cast[key]), prospect.bars)
        for key, other in legal
        for prospect in _of_offer(game, scene, viewer, other).prospects[:1]
    )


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
