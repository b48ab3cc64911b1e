"""The weapons that the rules tell apart (C18, C25), and what the guns hold (C28)."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from paravent.engine.names import new_id
from paravent.engine.phrases import Phrase, Text
from paravent.games.common.things.state import LooseWeapon


class WeaponKind(StrEnum):
    CANNE = auto()
    CANNE_PLOMBEE = auto()
    CANNE_EPEE = auto()
    MATRAQUE = auto()
    SURIN = auto()
    REVOLVER = auto()
    AUTOMATIQUE = auto()
    CARABINE = auto()
    FUSIL_DE_CHASSE = auto()


CAPACITIES: Mapping[WeaponKind, int] = {
    WeaponKind.REVOLVER: 6,
    WeaponKind.AUTOMATIQUE: 7,
    WeaponKind.CARABINE: 11,
    WeaponKind.FUSIL_DE_CHASSE: 2,
}

MAX_SHOTS = 99


@dataclass(frozen=True, slots=True)
class Weapon:
    id: str
    """Unique on its sheet."""
    name: str
    """When it is empty, the weapon goes by its kind."""
    kind: WeaponKind
    shots: int = 0
    """The rounds that a gun holds."""

    @property
    def is_gun(self) -> bool:
        return self.kind in CAPACITIES

    @property
    def label(self) -> Text:
        return self.name or Phrase(f"crime-weapon-{self.kind}")


def new_weapon(
    name: str, kind: WeaponKind, shots: int | None = None, *, beside: Iterable[Weapon] = ()
) -> Weapon:
    """A weapon to carry `beside` others. A gun has the capacity of its kind unless it states its own."""
    capacity = (shots or CAPACITIES[kind]) if kind in CAPACITIES else 0
    return Weapon(new_id(name or kind, {other.id for other in beside}), name, kind, capacity)


@dataclass(frozen=True, slots=True)
class LyingWeapon(LooseWeapon):
    weapon: Weapon
    rounds: int = 0
