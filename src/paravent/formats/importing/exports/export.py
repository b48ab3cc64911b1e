"""A character as another tool exports it, out of that tool's own layout and not yet on a sheet."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from paravent.formats.game_format import Document
from paravent.formats.importing.topics import speaks_of_rules
from paravent.games.common.cast import Role
from paravent.games.common.forms.form import MAX_ITEM_TEXT
from paravent.games.savage.model.records.hooks import Penalty
from paravent.games.savage.model.records.own_abilities import OwnEffect


@dataclass(slots=True)
class Amount:
    """A modifier, by where it comes from. Paravent adds an Edge's share by itself, so must find it here."""

    typed: int = 0
    """In the tool's own field, where it may hold an Edge's share."""
    of_edges: int = 0
    """What the tool adds for abilities that the catalogue has."""
    other: int = 0

    @property
    def total(self) -> int:
        return self.typed + self.of_edges + self.other

    def beyond(self, given: int) -> int:
        """What is left for the sheet to hold, when the catalogue gives this much."""
        shared = min(self.of_edges, given, key=abs) if self.of_edges * given > 0 else 0
        given -= shared
        return self.total - shared - (given if self.may_hold(given) else 0)

    def may_hold(self, share: int) -> bool:
        return self.typed * share > 0 and abs(self.typed) >= abs(share)


@dataclass(slots=True)
class Trait:
    name: str
    """Its id, if it has one."""
    shown: str
    die: str
    """Without its bonus."""
    bonus: Amount = field(default_factory=Amount)
    aside: int = 0
    """A modifier that the tool keeps apart from the die."""

    def written(self, bonus: int) -> str:
        return f"{self.die}{bonus:+}" if bonus else self.die


@dataclass(slots=True)
class Perk:
    """An Edge, a Hindrance or a special ability."""

    name: str
    """As the catalogue would find it."""
    shown: str
    heading: str
    """`Edges`, `Hindrances` or `Special Abilities`."""
    text: str = ""
    effects: list[OwnEffect] = field(default_factory=list)
    """Those that the tool gives it, and for which no figure of a sheet has room."""
    counted: set[str] = field(default_factory=set)
    """The skills and the figures of the sheet that already hold what it adds."""

    @property
    def key(self) -> str:
        """Of its list on a sheet."""
        return "hindrances" if self.heading == "Hindrances" else "edges"


@dataclass(slots=True)
class Arm:
    keys: Document
    """Those of a scene file, but for the bonus to hit."""
    bonus: Amount = field(default_factory=Amount)
    trademark: int = 0
    """Foundry adds it to the roll to hit, and to Parry."""
    edges_parry: int = 0
    """How much of its Parry may be a Trademark Weapon's."""
    rest: list[str] = field(default_factory=list)
    """What Paravent has no place for."""


class Spell(NamedTuple):
    name: str
    record: str | None
    cost: str
    range: str
    damage: str
    skill: str
    text: str = ""
    trapping: str = ""


class Aside(NamedTuple):
    """A warning, whose text goes to the notes."""

    text: str
    code: str = "not_understood"
    changes_fight: bool = True


@dataclass(slots=True)
class Export:
    source: str
    name: str
    role: Role
    wild_card: bool
    edition: str = ""
    """Blank if it does not say."""
    has_totals: bool = False
    """Its dice and weapons already hold what its abilities add."""
    description: list[str] = field(default_factory=list)
    attributes: list[Trait] = field(default_factory=list)
    skills: list[Trait] = field(default_factory=list)
    perks: list[Perk] = field(default_factory=list)
    arms: list[Arm] = field(default_factory=list)
    """What is in hand comes first."""
    spells: list[Spell] = field(default_factory=list)
    possessions: list[tuple[str, int]] = field(default_factory=list)
    pace: str = ""
    stated: dict[str, str] = field(default_factory=dict)
    """The figures that are final, by their keys in a scene file."""
    stored: dict[str, int] = field(default_factory=dict)
    """A Parry or a Toughness that is to be worked out again."""
    added: defaultdict[str, Amount] = field(default_factory=lambda: defaultdict(Amount))
    """To `size`, and to the `parry`, `toughness` and `armor` that are worked out."""
    wounds: int = 0
    """How many it can take, if someone typed that."""
    ignored: dict[Penalty, int] = field(default_factory=dict)
    """The points of a penalty that it ignores, as typed."""
    asides: list[Aside] = field(default_factory=list)

    def weigh_notes(self, name: str, notes: str) -> None:
        """Those of what is no weapon, which may hold a rule."""
        if speaks_of_rules(notes := notes[:MAX_ITEM_TEXT]):
            self.set_aside(f"{name} ({notes})", "not_automated")

    def set_aside(self, text: str, code: str = "not_understood", *, changes_fight: bool = True) -> None:
        self.asides.append(Aside(text, code, changes_fight))

    def describe(self, name: str, text: str) -> None:
        if text:
            self.description.append(f"{name}: {text}")
