"""What a character is in any game."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from paravent.engine.copying import shallow_copy
from paravent.engine.phrases import Someone
from paravent.games.common.effects import MODIFIER, ActiveEffect, Until
from paravent.games.common.pictures.picture import Picture


class Side(StrEnum):
    PLAYERS = "players"
    FOES = "foes"


class Role(StrEnum):
    PLAYER = "player"
    ALLY = "ally"
    FOE = "foe"
    NEUTRAL = "neutral"


_SIDES = {Role.PLAYER: Side.PLAYERS, Role.ALLY: Side.PLAYERS, Role.FOE: Side.FOES, Role.NEUTRAL: None}
OPPOSED = {
    role: frozenset(other for other, theirs in _SIDES.items() if mine and theirs and theirs is not mine)
    for role, mine in _SIDES.items()
}
"""The roles that each role fights."""
ALLIED = {role: frozenset(other for other in Role if _SIDES[other] is _SIDES[role]) for role in Role}
"""The roles that have the same `side` as each, itself included."""


class Exit(StrEnum):
    """Ways out of a fight that are not harm."""

    FLED = "fled"
    SURRENDERED = "surrendered"
    TIED_UP = "tied_up"


class Tie(StrEnum):
    """Whether a character belongs to the campaign's roster, or to one scene."""

    ROSTER = "roster"
    SCENE = "scene"
    STAND_IN = "stand_in"
    """In a scene that is not in play, marks the place of someone of the roster."""


class Temper(StrEnum):
    """How someone fights when they play themselves."""

    STEADFAST = "steadfast"
    """To the death."""
    BREAKS = "breaks"
    """Gives up once half of their group is out or, alone, once badly hurt."""
    WARY = "wary"
    """Keeps their distance, for as long as they have something to shoot, throw or cast."""
    GUARDS = "guards"
    """Never leaves their zone."""


MAX_MODIFIER = 99
_NEXT_ROLL = Until.NEXT_ROLL


@dataclass(slots=True)
class Character(Someone, ABC):
    """Each game adds a `sheet` and its own state. Every field holds an immutable value."""

    role: Role
    group: str | None = None
    """The name shared by identical characters, such as `Brigand` for `Brigand 1` and `Brigand 2`."""
    hidden: bool = False
    revealed: bool = False
    """The GM has shown this character's numbers to the players."""
    notes: str = ""
    possessions: tuple[str, ...] = ()
    """A line each, as it is typed on a sheet: see `Thing`."""
    exit: Exit | None = None
    effects: tuple[ActiveEffect, ...] = ()
    tie: Tie | None = None
    """Until the GM says, the players' characters are in the roster and nobody else is."""
    out_of_sight: bool = field(default=False, kw_only=True)
    """It is `hidden` only because its zone is, and will be seen with it."""
    purse: int = field(default=0, kw_only=True)
    portrait: Picture | None = field(default=None, kw_only=True)
    temper: Temper = field(default=Temper.STEADFAST, kw_only=True)
    private_notes: str = field(default="", kw_only=True)
    """Their player's, which no other screen shows."""

    @property
    @abstractmethod
    def down(self) -> bool:
        """Harm has put the character out of the fight."""

    @abstractmethod
    def fresh(self, new_id: str, name: str) -> Self:
        """Another character with the same role and sheet, unhurt and fully equipped."""

    @property
    def able(self) -> bool:
        return self.exit is None and not self.down

    @property
    def side(self) -> Side | None:
        return _SIDES[self.role]

    @property
    def lies_hidden(self) -> bool:
        """Hidden in its own right, whether or not its zone is."""
        return self.hidden and not self.out_of_sight

    @property
    def in_roster(self) -> bool:
        return self.role is Role.PLAYER if self.tie is None else self.tie is not Tie.SCENE

    def recast(self, role: Role) -> None:
        """Whoever joins the players' side is no longer hidden from them."""
        self.role = role
        self.hidden = self.hidden and self.side is not Side.PLAYERS

    def opposes(self, other: "Character") -> bool:
        return other.role in OPPOSED[self.role]

    @property
    def modifiers(self) -> list[ActiveEffect]:
        """Those of the effects that are the GM's modifiers."""
        return [effect for effect in self.effects if effect.kind == MODIFIER]

    def effect(self, kind: str) -> ActiveEffect | None:
        for effect in self.effects:
            if effect.kind == kind:
                return effect
        return None

    def gain(self, effect: ActiveEffect) -> None:
        """It takes the place of one of its kind: they do not add up."""
        if (old := self.effect(effect.kind)) is None:
            self.effects += (effect,)
        else:
            self.effects = tuple([effect if other is old else other for other in self.effects])

    def lose(self, kind: str) -> None:
        if self.effects and self.effect(kind) is not None:
            self.effects = tuple([effect for effect in self.effects if effect.kind != kind])

    def end_effects(self, *ends: Until) -> None:
        """Ends all that was to last until one of these."""
        for effect in self.effects:
            if effect.until in ends:
                self.effects = tuple([other for other in self.effects if other.until not in ends])
                return

    def use_up_modifiers(self, stat: str, traits: Collection[str] = ()) -> bool:
        """Ends those that were given for one roll, which is now made. Says whether there were any."""
        used = [e for e in self.effects if e.until is _NEXT_ROLL and e.modifies(stat, traits)]
        if used:
            self.effects = tuple([effect for effect in self.effects if effect not in used])
        return bool(used)

    def copy(self) -> Self:
        return shallow_copy(self)


def groups_of_others(cast: Iterable[Character], chosen: Collection[str] = ()) -> list[Someone]:
    """Those outside the players' side. A group is listed once, under a member's id: a `chosen` one if any."""
    found: dict[object, Character] = {}
    for one in cast:
        key = (one.group, None if one.group else one.id)
        if one.side is not Side.PLAYERS and (one.id in chosen or key not in found):
            found[key] = one
    return [Someone(one.id, one.group or one.name) for one in found.values()]
