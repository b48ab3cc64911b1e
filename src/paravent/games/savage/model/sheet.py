"""What a character sheet says. These are values: an edit replaces one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING

from paravent.battlefield.zones import Template
from paravent.dice.die import DiceSum
from paravent.games.savage.model.career import Career
from paravent.games.savage.model.ranges import PowerRange
from paravent.games.savage.model.traits import (
    ATHLETICS,
    ATTRIBUTES,
    FIGHTING,
    SHOOTING,
    SPELLCASTING,
    THROWING,
    TraitDie,
)

MAX_ABILITY_TEXT = 2_000

_THROWN_WITH = (THROWING, ATHLETICS)


@dataclass(frozen=True, slots=True)
class Damage:
    """`Str+d6+1` is `Damage(DiceSum((6,), 1), strength=True)`."""

    dice: DiceSum = DiceSum()
    strength: bool = False


class WeaponKind(StrEnum):
    PISTOL = "pistol"
    SHOTGUN = "shotgun"
    NATURAL = "natural"
    SHIELD = "shield"
    IMPROVISED = "improvised"


@dataclass(frozen=True)
class Weapon:
    id: str = ""
    """Unique among the weapons of its sheet."""
    name: str = ""
    damage: Damage = Damage()
    zone_range: tuple[int, ...] = ()
    """Up to three bands, in zones. A melee weapon has none."""
    range: tuple[int, ...] = ()
    """The same in squares, if the sheet gave it so. The rules read only `zone_range`."""
    skill: str = FIGHTING
    kind: WeaponKind | None = None
    ap: int = 0
    rof: int = 1
    parry: int = 0
    template: Template | None = None
    shots: int | None = None
    """The magazine. With none, the weapon draws straight on `ammo`, as a bow does."""
    ammo: int | None = None
    """Spare rounds, or `None` for no limit."""
    quantity: int = 1
    """How many there are to throw."""
    semi_auto: bool = False
    three_round_burst: bool = False
    two_handed: bool = False
    min_strength: int = 0
    """The sides of the Strength die that a ranged weapon asks for."""
    reload: int = 1
    """The actions that it takes."""
    scope: bool = False
    mounted: bool = False
    """On a bipod or a mount, which takes up its recoil."""
    tags: tuple[str, ...] = ()
    """What its damage is made of, such as `fire` or `silver`."""
    reach: int = 0
    bonus: int = 0
    """Its own modifier to any roll to hit with it."""
    price: int = field(default=0, repr=False)
    weight: int = 0
    """In pounds, for each one."""
    is_power: bool = False
    """It stands for a power while that one is cast. No sheet holds such a weapon."""

    @cached_property
    def likeness(self) -> str:
        """As a sheet's. The id will not do: two powers of one record share it."""
        return repr(self)

    @cached_property
    def thrown(self) -> bool:
        return self.skill in _THROWN_WITH and self.zone_range != ()

    @cached_property
    def for_melee(self) -> bool:
        return self.template is None and (not self.zone_range or (self.damage.strength and self.thrown))


def usual_skill(damage: Damage, *, has_range: bool) -> str:
    """The skill of a weapon whose sheet names none."""
    if not has_range:
        return FIGHTING
    return THROWING if damage.strength else SHOOTING


class PowerEffect(StrEnum):
    DAMAGE = "damage"
    HEAL = "heal"
    SPEED = "speed"
    OTHER = "other"


@dataclass(frozen=True, slots=True)
class Power:
    id: str = ""
    """Unique among the powers of its sheet."""
    name: str = ""
    skill: str = SPELLCASTING
    cost: int = 1
    range: PowerRange = PowerRange()
    effect: PowerEffect = PowerEffect.OTHER
    damage: Damage = Damage()
    template: Template | None = None
    record: str = ""
    """The id of a power of the list, which then says all the rest. Its name and its skill may be blank."""
    tags: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Attributes:
    agility: TraitDie = TraitDie()
    smarts: TraitDie = TraitDie()
    spirit: TraitDie = TraitDie()
    strength: TraitDie = TraitDie()
    vigor: TraitDie = TraitDie()


@dataclass(frozen=True)
class Sheet:
    """Skills, Edges and Hindrances go by their id where they have one, and else by the user's own text."""

    wild_card: bool = False
    attributes: Attributes = Attributes()
    skills: tuple[tuple[str, TraitDie], ...] = ()
    armor: int = 0
    armor_strength: int = field(default=0, kw_only=True)
    """The sides of the Strength die that the armour asks for."""
    size: int = 0
    parry: int | None = None
    """S9: a stated value is final. `None` derives it, as for `toughness` and `bennies`."""
    toughness: int | None = None
    edges: tuple[str, ...] = ()
    hindrances: tuple[str, ...] = ()
    ability_texts: tuple[tuple[str, str], ...] = field(default=(), kw_only=True, repr=False)
    """The source's own words for some of those, by name. No rule reads them, so `likeness` has none."""
    prosthesis: bool = False
    bennies: int | None = None
    """At the start of a session."""
    power_points: int = 0
    powers: tuple[Power, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    career: Career = field(default=Career(), kw_only=True, repr=False)

    if TYPE_CHECKING:
        abilities: tuple[str, ...] = field(init=False)
        """Edges and Hindrances together."""

    def __post_init__(self) -> None:
        # The rules' most read attribute. Python takes a slower path to a cached property.
        object.__setattr__(self, "abilities", self.edges + self.hindrances)

    @cached_property
    def traits(self) -> Mapping[str, TraitDie]:
        """The attributes and the skills that it lists."""
        return {name: getattr(self.attributes, name) for name in ATTRIBUTES} | dict(self.skills)

    def text_of(self, ability: str) -> str:
        return next((text for name, text in self.ability_texts if name == ability), "")

    @cached_property
    def hurts_from_afar(self) -> bool:
        return bool(self.powers) or any(weapon.zone_range or weapon.template for weapon in self.weapons)

    @cached_property
    def likeness(self) -> str:
        """Equal for equal sheets, for a memo's key: unlike a sheet, a string keeps its hash."""
        return repr(self)

    @cached_property
    def stand_ins(self) -> dict[tuple[str, str], tuple[str, TraitDie]]:
        """The rules' memo of what is rolled for a trait that the sheet lacks, by edition and trait."""
        return {}

    @cached_property
    def weapon(self) -> Mapping[str, Weapon]:
        return {weapon.id: weapon for weapon in self.weapons}
