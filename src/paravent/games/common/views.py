"""How a game describes itself to a screen, so that no face needs to know which game it shows."""

from dataclasses import dataclass
from enum import StrEnum

from paravent.engine.commands import Command
from paravent.engine.phrases import Phrase, Text, Tone


@dataclass(frozen=True, slots=True)
class Viewer:
    """Who is looking: the GM, a player with their characters, or a shared display with none."""

    is_gm: bool = False
    characters: frozenset[str] = frozenset()


GM = Viewer(is_gm=True)
ONLOOKER = Viewer()


@dataclass(frozen=True, slots=True)
class Badge:
    """A state seen at a glance."""

    label: Text
    tone: Tone = Tone.PLAIN
    mark: str = ""
    """One or two signs that stand for it on a token, in any language. Most badges need none."""
    brief: Text = ""
    """For where its end may be cut off: the same, with what matters most first."""


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of a sheet."""

    label: Text
    value: Text = ""
    opens: Command | None = None
    """The form that a tap on it opens, such as a test of this talent."""
    short: Text = ""
    """A label of a few letters. The cast always shows a figure that has one, and others if there is room."""
    detail: Text = ""
    """What a tap on it unfolds, such as what an ability does."""
    text: str = ""
    """The user's own words about it, which are shown under it."""


@dataclass(frozen=True, slots=True)
class SheetSection:
    title: Phrase
    entries: tuple[Entry, ...]

    @property
    def is_of_traits(self) -> bool:
        """Each line is a die or a score, which a tap rolls."""
        return all(entry.opens and entry.opens.action == "test" for entry in self.entries)


@dataclass(frozen=True, slots=True)
class QuickCommand:
    """A change that the GM makes in one tap, with no form."""

    label: Text
    command: Command
    on: bool | None = None
    """For a state that the command turns over, whether it holds now."""
    mark: str = ""
    """The sign that the state has on a token."""
    folded: bool = False
    """It is seldom needed, and is kept out of sight until the GM looks for it."""


@dataclass(frozen=True, slots=True)
class Counter:
    """A number that the GM steps down or up in one tap. At either end, there is no command to go further."""

    label: Text
    value: int
    less: Command | None
    more: Command | None
    folded: bool = False


@dataclass(frozen=True, slots=True)
class CharacterView:
    kind: Text
    """What sort of character it is, such as a Wild Card or a figurant."""
    badges: tuple[Badge, ...] = ()
    luck: Entry | None = None
    figures: tuple[Entry, ...] = ()
    """The few things worth a place in the cast list: Parry, the weapon in hand."""
    sections: tuple[SheetSection, ...] = ()
    counters: tuple[Counter, ...] = ()
    quick_commands: tuple[QuickCommand, ...] = ()
    reminders: tuple[Entry, ...] = ()
    """On the character's turn, the lines of the sheet that the GM must play by hand."""


@dataclass(frozen=True, slots=True)
class Slot:
    """One place in the order of play."""

    characters: tuple[str, ...]
    label: Text = ""
    """Very short, such as a card."""
    done: bool = False


@dataclass(frozen=True, slots=True)
class Situation:
    title: Phrase
    """Free play, or the round and its phase."""
    detail: Phrase | None = None
    """What is left of the present turn, or that one side has won."""
    order: tuple[Slot, ...] = ()
    active: tuple[str, ...] = ()
    """Who may act now, the likeliest first."""


@dataclass(frozen=True, slots=True)
class Shortcut:
    """A standing button: end the turn, interrupt from Hold, spend a point on a test just made."""

    label: Phrase
    command: Command
    primary: bool = False
    opens_form: bool = False
    """A tap opens the command's form, where it would otherwise play it."""
    on_card: bool = False
    """It belongs on the log's card of its actor's last roll."""
    luck: bool = False
    detail: Phrase | None = None
    """What the label is too short to say."""
    improves: Phrase | None = None
    """The title of the roll that it sits under."""
    rolls: bool = False
    """A tap throws dice at once, and its button shows a die."""


class Spot(StrEnum):
    """The things on a map that can be pointed at."""

    CHARACTER = "character"
    ZONE = "zone"
    LINK = "link"
    PROP = "prop"


@dataclass(frozen=True, slots=True)
class Hint:
    """Something that the map counts for the GM: a zone within reach, a range band, a blast's victim."""

    spot: Spot
    id: str
    label: Text = ""
    """A word or two."""
    tone: Tone = Tone.PLAIN
