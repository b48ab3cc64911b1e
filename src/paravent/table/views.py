"""What a table shows to one viewer."""

from collections.abc import Mapping
from dataclasses import dataclass

from paravent.engine.events import Event, Tally
from paravent.engine.phrases import Named, Phrase, Text
from paravent.games.common.scene import AnyScene
from paravent.games.common.views import Portrait, Shortcut, Situation
from paravent.games.offers import Preview


@dataclass(frozen=True, slots=True)
class AskedOption:
    id: str
    label: Text
    luck: bool = False
    preview: Preview | None = None
    """The roll that it leads to."""


@dataclass(frozen=True, slots=True)
class Asked:
    """A choice or, when it has no options, a roll that waits for the faces of real dice."""

    id: str
    who: Named | None
    prompt: Phrase
    options: tuple[AskedOption, ...] = ()
    default: str | None = None
    roll: Tally | None = None


@dataclass(frozen=True, slots=True)
class TableView:
    scene: AnyScene
    """It is shared between viewers, and must not be changed."""
    situation: Situation
    portraits: Mapping[str, Portrait]
    shortcuts: tuple[Shortcut, ...]
    question: Asked | None
    """The open question, if this viewer may answer it."""
    waiting_for: Named | None
    can_undo: bool
    can_redo: bool
    revision: str
    """It changes when this viewer's view or log does. A player's says nothing of what they cannot see."""


@dataclass(frozen=True, slots=True)
class Card:
    """One action in the log."""

    number: int
    events: tuple[Event, ...]
    second_thoughts: tuple[Asked, ...] = ()
    shortcuts: tuple[Shortcut, ...] = ()
    open: bool = False
    """The action waits for an answer."""
