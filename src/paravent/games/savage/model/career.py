"""Where a hero comes from, and the Advances that they have had (B14 to B18)."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from paravent.engine.errors import BadInput
from paravent.engine.names import fold
from paravent.engine.phrases import Phrase, Text

RANKS = ("novice", "seasoned", "veteran", "heroic", "legendary")
LEGENDARY = len(RANKS) - 1
ADVANCES_A_RANK = 4
MOST_ADVANCES = 99
MOST_EXPERIENCE = 999
MOST_ANCESTRIES = 40


def rank_at(advances: int) -> int:
    """Its place in `RANKS`. The Advance that reaches a Rank is spent at that Rank (B16)."""
    return min(advances // ADVANCES_A_RANK, LEGENDARY)


def rank_name(rank: int) -> Phrase:
    return Phrase(f"savage-rank-{RANKS[rank]}")


@dataclass(frozen=True, slots=True)
class Ancestry:
    """What a people is born with. The default is a human."""

    id: str = "human"
    own_name: str = ""
    """Only one that a GM has written has any."""
    starts: tuple[str, ...] = ()
    """The traits that start at d6."""
    free_edges: int = 1
    skill_points: int = 0
    abilities: tuple[str, ...] = ()
    """Edges, Hindrances and monstrous abilities. They cost nothing, earn nothing and need nothing."""

    @property
    def name(self) -> Text:
        return self.own_name or Phrase(f"savage-people-{self.id}")


def own_ancestry_id(name: str) -> str:
    return f"own_{fold(name)}"


class Purchase(StrEnum):
    """What an Advance can buy (B17)."""

    EDGE = "edge"
    SKILLS = "skills"
    ATTRIBUTE = "attribute"
    DROP = "drop"
    EASE = "ease"
    """A Major Hindrance becomes Minor."""
    SAVE = "save"
    """The first of the two that drop a Major Hindrance."""


@dataclass(frozen=True, slots=True)
class Advance:
    buys: Purchase
    names: tuple[str, ...]
    """Traits, or one ability as a sheet spells it. After an Edge come the powers that it brings."""

    @classmethod
    def read(cls, line: str) -> Self:
        kind, _, rest = line.partition(":")
        names = tuple(filter(None, (name.strip() for name in rest.split("|"))))
        if fold(kind) not in tuple(Purchase) or not names:
            raise BadInput("savage-bad-advance", line=line)
        return cls(Purchase(fold(kind)), names)

    @property
    def line(self) -> str:
        """Such as `skills: fighting | notice`."""
        return f"{self.buys}: {' | '.join(self.names)}"


@dataclass(frozen=True, slots=True)
class Career:
    ancestry: Ancestry = Ancestry()
    earlier: int = 0
    """Advances that were on the sheet when it was typed in or imported. Nobody knows what they bought."""
    taken: tuple[Advance, ...] = ()
    unspent: int = 0
    experience: int = 0

    @property
    def spent(self) -> int:
        return self.earlier + len(self.taken)

    @property
    def advances(self) -> int:
        """An unspent one counts toward the Rank (B18)."""
        return self.spent + self.unspent
