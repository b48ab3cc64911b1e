"""What changes in play. Make a character with `new_fighter`, and finish a scene with `reset_gm_bennies`."""

from dataclasses import dataclass, field
from typing import ClassVar, Self

from paravent.games.common.cast import TESTS, Character, Role
from paravent.games.common.scene import Scene
from paravent.games.savage import edition
from paravent.games.savage.edges import Edge, Hindrance
from paravent.games.savage.sheet import Sheet

DAMAGE, PARRY, TOUGHNESS = "damage", "parry", "toughness"


@dataclass(frozen=True, slots=True)
class Settings:
    run_with_athletics: bool = False
    penalise_run_roll: bool = False
    """Z10: the running roll takes the multi-action penalty too."""
    shaken_needs_raise: bool = False
    """S19, as first printed: a success ends Shaken, but only a raise lets the fighter act that turn."""


@dataclass(frozen=True, slots=True)
class Supply:
    """What is left for one weapon."""

    weapon: str = ""
    loaded: int | None = None
    """`None` with no magazine."""
    spare: int | None = None
    """Rounds, or thrown weapons. `None` is no limit."""


@dataclass(slots=True)
class Fighter(Character):
    sheet: Sheet = Sheet()
    bennies: int = 0
    power_points: int = 0
    in_hand: tuple[str, ...] = ()
    supplies: tuple[Supply, ...] = ()
    """Only for weapons that have been used."""
    shaken: bool = False
    wounds: int = 0
    fatigue: int = 0
    incapacitated: bool = False

    @property
    def down(self) -> bool:
        return self.incapacitated

    def fresh(self, new_id: str, name: str) -> Self:
        return type(self)(new_id, name, self.role, sheet=self.sheet).equipped()

    def equipped(self) -> Self:
        self.bennies, self.power_points = self.session_bennies, self.sheet.power_points
        self.in_hand = tuple(weapon.id for weapon in self.sheet.weapons[:1])
        return self

    @property
    def session_bennies(self) -> int:
        """S4."""
        sheet = self.sheet
        if sheet.bennies is not None:
            return sheet.bennies
        if not sheet.wild_card and self.role is not Role.PLAYER:
            return 0
        usual = edition.PLAYER_BENNIES if self.role is Role.PLAYER else edition.NPC_WILD_CARD_BENNIES
        return usual + (Edge.LUCK in sheet.perks) - (Hindrance.BAD_LUCK in sheet.perks)


def new_fighter(fighter_id: str, name: str, role: Role, sheet: Sheet) -> Fighter:
    """Unhurt, with a session's Bennies, all their Power Points, and their first weapon in hand."""
    return Fighter(fighter_id, name, role, sheet=sheet).equipped()


@dataclass(slots=True)
class SavageScene(Scene[Fighter]):
    game: ClassVar[str] = "savage"
    boost_stats: ClassVar[tuple[str, ...]] = (TESTS, DAMAGE, PARRY, TOUGHNESS)

    cast: dict[str, Fighter] = field(default_factory=dict)
    settings: Settings = Settings()
    gm_bennies: int = 0

    def reset_gm_bennies(self) -> None:
        """S4."""
        players = sum(fighter.role is Role.PLAYER for fighter in self.cast.values())
        self.gm_bennies = players * edition.GM_BENNIES_A_PLAYER
