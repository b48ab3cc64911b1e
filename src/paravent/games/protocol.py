"""All that the rest of Paravent knows of a game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar

from paravent.engine.errors import BadInput, suggestion
from paravent.games.common.actions import Action
from paravent.games.common.building import Building
from paravent.games.common.campaign.interlude import Interlude
from paravent.games.common.casting import Casting
from paravent.games.common.editions import Editions
from paravent.games.common.forecast import OddsRules
from paravent.games.common.paper import Paper
from paravent.games.common.scene import AnyScene
from paravent.games.common.tactics.autopilot import Autopilot
from paravent.games.common.tasks.kind import AnyKind
from paravent.games.common.things.hands import AnyHands
from paravent.games.common.upgrading import Upgrade
from paravent.games.common.views import CharacterView, Hint, Shortcut, Situation, Viewer

S = TypeVar("S", bound=AnyScene)


@dataclass(frozen=True)
class Game(Generic[S]):
    """None of these functions changes the scene. The views also work on what `known_to` returns."""

    scene_type: type[S]
    actions: Sequence[Action]
    """In the order of the menus. A click on the map opens the first legal one that can aim there."""
    situation: Callable[[S], Situation]
    shortcuts: Callable[[S], Iterable[Shortcut]]
    character_view: Callable[[S, Any], CharacterView]
    hints: Callable[[S, Any], Iterable[Hint]]
    """What the map shows while this character is selected."""
    known_to: Callable[[Viewer, S], S]
    """The scene as this viewer may know it, built from an allow-list. All players know the same."""
    paper: Paper = field(default_factory=Paper)
    autopilot: Autopilot[S] | None = None
    """How its fights play themselves. A game without one cannot be rehearsed."""
    odds_rules: OddsRules[S] = field(default_factory=OddsRules)
    casting: Casting | None = None
    """How its characters are made. A game without one takes them from scene files alone."""
    building: Building | None = None
    """How players make their own."""
    interlude: Interlude[S, Any] = field(default_factory=Interlude)
    editions: Editions[S] = field(default_factory=Editions)
    tasks: Sequence[AnyKind] = ()
    """Its kinds of long task, chase and contest."""
    hands: AnyHands | None = None
    """How its characters handle things. In a game without, nothing lies on the map."""
    upgrades: Sequence[Upgrade] = ()
    """The first turns a stored scene of version 1 into version 2, and so on. None is ever removed."""

    @property
    def id(self) -> str:
        return self.scene_type.game

    @property
    def version(self) -> int:
        """That of its state, which every stored scene carries."""
        return len(self.upgrades) + 1

    def action(self, action_id: str) -> Action:
        if (found := self._actions.get(action_id)) is None:
            raise BadInput(
                "scene-unknown-action", action=action_id, hint=suggestion(action_id, self._actions)
            )
        return found

    @cached_property
    def _actions(self) -> dict[str, Action]:
        return {action.id: action for action in self.actions}


AnyGame = Game[Any]
