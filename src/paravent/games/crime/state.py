"""All that changes in play: each character's state, and the scene's."""

from dataclasses import dataclass, field
from typing import ClassVar, Self

from paravent.games.common.cast import Character, Role
from paravent.games.common.scene import Scene
from paravent.games.crime.sheet import MAX_SCORE, MIN_SCORE, Sheet

MAX_BARAKA = 3


@dataclass(frozen=True, slots=True)
class Settings:
    starting_baraka: int = field(default=2, metadata={"bounds": (0, MAX_BARAKA)})
    chain_coups_de_pouce: bool = False
    untrained_ally: int = field(default=5, metadata={"bounds": (MIN_SCORE, MAX_SCORE)})
    range_affects_defence: bool = False
    figurants_drop: bool = True


@dataclass(slots=True)
class CrimeCharacter(Character):
    sheet: Sheet = Sheet()
    baraka: int = 0

    @classmethod
    def from_sheet(cls, new_id: str, name: str, role: Role, sheet: Sheet, baraka: int) -> Self:
        """Someone unhurt, with loaded guns. Only a player's character keeps the `baraka` (C7)."""
        return cls(new_id, name, role, sheet=sheet, baraka=baraka if role is Role.PLAYER else 0)

    def fresh(self, new_id: str, name: str) -> Self:
        return self.from_sheet(new_id, name, self.role, self.sheet, self.baraka)

    @property
    def down(self) -> bool:
        return False


@dataclass(slots=True)
class CrimeScene(Scene[CrimeCharacter]):
    game: ClassVar[str] = "crime"

    cast: dict[str, CrimeCharacter] = field(default_factory=dict)
    settings: Settings = Settings()
