"""What a table shows to one viewer."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from paravent.engine.events import Event, Tally
from paravent.engine.phrases import Named, Phrase, Text
from paravent.games.common.papers.views import Papers
from paravent.games.common.scene import AnyScene
from paravent.games.common.tasks.views import ClocksView
from paravent.games.common.views import CharacterView, Shortcut, Situation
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
    aces: bool = False
    cause: Phrase | None = None
    rolls: tuple[Event, ...] = ()
    """The latest rolls of the open action that concern whoever is asked."""
    withheld: bool = False
    """It is for a player's character, but holds a secret: no phone shows it, and the GM answers."""


@dataclass(frozen=True, slots=True)
class Decision:
    """What an undo would take back, or a redo bring back."""

    id: str
    what: Phrase


@dataclass(frozen=True, slots=True)
class TableView:
    scene: AnyScene
    """It is shared between viewers, and must not be changed."""
    situation: Situation
    character_views: Mapping[str, CharacterView]
    shortcuts: tuple[Shortcut, ...]
    question: Asked | None
    """The open question, if this viewer may answer it."""
    waiting_for: Named | None
    can_undo: bool
    can_redo: bool
    revision: str
    """It changes when this viewer's view or log does. A player's says nothing of what they cannot see."""
    undo: Decision | None = None
    redo: Decision | None = None
    clocks: ClocksView = field(default_factory=ClocksView)
    papers: Papers = field(default_factory=Papers)


@dataclass(frozen=True, slots=True)
class Afterthought:
    """A second thought or a shortcut, at its place on a card."""

    offered: Asked | Shortcut
    who: Named | None
    under: int
    """The index of the event that it follows, or -1 at the top of the card."""
    roll: Phrase | None = None
    """The title of the roll that its luck would be spent on."""
    rank: int = 0
    """From 1, among those of its card that would otherwise read the same."""


@dataclass(frozen=True, slots=True)
class Card:
    """One action in the log."""

    number: int
    events: tuple[Event, ...]
    second_thoughts: tuple[Asked, ...] = ()
    shortcuts: tuple[Shortcut, ...] = ()
    open: bool = False
    """The action waits for an answer."""
    afterthoughts: tuple[Afterthought, ...] = ()
    secret: frozenset[int] = frozenset()
    """The indexes of the rolls that the players did not see."""
    postponed: bool = False
    """Actions that were played since will follow the answer."""
