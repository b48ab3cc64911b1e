"""What the players see change always has a line in their log, even under a secret action.

A secret action tells them nothing for as long as their scene stays the same. Once it changes, they read
all that happened in their sight, but never the dice nor a verdict.
"""

from collections.abc import Callable

from paravent.engine.events import Audience, Event
from paravent.engine.phrases import Phrase, phrase
from paravent.engine.requests import Procedure
from paravent.games.common.scene import AnyScene


def withhold_roll(scene: AnyScene, title: Phrase) -> None:
    """Keeps the players' line for a secret roll. It says what was tried only if they saw it being tried."""
    if scene.context.secret:
        told = scene.context.noticed and scene.names_nothing_hidden(title)
        scene.withhold(
            phrase("scene-secret-roll", roll=title) if told else Phrase("scene-secret-roll-unseen")
        )


def explained(
    scene: AnyScene, procedure: Procedure[None], known: Callable[[AnyScene], AnyScene], events: list[Event]
) -> Procedure[None]:
    """Runs an action. `known` gives the players' view of a scene, and `events` is where it logs."""
    context, first, answer = scene.context, len(events), None
    before = scene.copy()
    while True:
        try:
            request = procedure.send(answer)
        except StopIteration:
            request = None
        unseen_actor = context.unseen_actor and not _tells_players(events[first:])
        if (context.secret or unseen_actor) and not context.noticed:
            context.noticed = _looks_different(known(before), known(scene))
        if context.noticed:
            events += context.withheld
            context.withheld = ()
        if request is None:
            break
        answer = yield request
        if (context.secret or context.unseen_actor) and not context.noticed:
            # The GM may have played something else while a question was open.
            before = scene.copy()
    if context.noticed and not _tells_players(events[first:]):
        events.append(Event(Phrase("scene-unseen-cause"), audience=Audience.PLAYERS))


def _looks_different(before: AnyScene, after: AnyScene) -> bool:
    """The button of a test that the GM asks for comes and goes with no line, since it says what it is."""
    before.calls = after.calls
    return before != after


def _tells_players(events: list[Event]) -> bool:
    return any(event.audience is not Audience.GM for event in events)
