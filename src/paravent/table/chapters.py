"""The log, cut into scenes, for a write-up."""

from dataclasses import dataclass

from paravent.engine.events import Event
from paravent.table.history import History


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    actions: list[tuple[Event, ...]]
    """The events of each action."""


def chapters(history: History, *, for_players: bool, last_sitting: bool) -> list[Chapter]:
    """A change of scene is the last action of the scene that it ends."""
    first = history.start_of_sitting(for_players=for_players) if last_sitting else 1
    told, actions = [], []
    for number in range(first, history.head.number + 1):
        step = history.step(number)
        if events := step.players_events if for_players else step.gm_events:
            actions.append(events)
        if step.opens_scene:
            told.append(Chapter(history.scene_after(number - 1).title, actions))
            actions = []
    return [*told, Chapter(history.scene.title, actions)]
