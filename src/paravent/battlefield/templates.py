"""Whom a template covers (Z15), and the ways out of it (Z16)."""

from collections.abc import Container
from dataclasses import dataclass

from paravent.battlefield.battlefield import Battlefield
from paravent.battlefield.zones import Template


@dataclass(frozen=True, slots=True)
class Area:
    template: Template
    zones: tuple[str, ...]
    """The one aimed at comes first."""
    fighters: tuple[str, ...]
    """Friends and foes alike."""

    @property
    def filled_zones(self) -> tuple[str, ...]:
        """Those that it covers whole, scenery included."""
        return self.zones if self.template in (Template.MEDIUM, Template.LARGE) else ()


def small(battlefield: Battlefield, fighter: str) -> Area:
    """A lone fighter, or everyone in the fighter's melee."""
    return Area(Template.SMALL, (battlefield.places[fighter],), battlefield.melee_of(fighter) or (fighter,))


def medium(battlefield: Battlefield, zone: str) -> Area:
    return Area(Template.MEDIUM, (zone,), _standing_in(battlefield, (zone,)))


def large(battlefield: Battlefield, zone: str, neighbour: str | None) -> Area:
    """Two adjacent zones, or one that has no neighbour."""
    zones = (zone,) if neighbour is None else (zone, neighbour)
    return Area(Template.LARGE, zones, _standing_in(battlefield, zones))


def cone(battlefield: Battlefield, user: str, lone: str | None, in_melee: str | None) -> Area:
    """One lone fighter and one melee of the user's zone. Either may be left out, and the user is spared."""
    covered = (lone, *(battlefield.melee_of(in_melee) if in_melee else ()))
    fighters = tuple(dict.fromkeys(fighter for fighter in covered if fighter and fighter != user))
    return Area(Template.CONE, (battlefield.places[user],), fighters)


def small_areas(battlefield: Battlefield, zone: str, among: Container[str]) -> list[Area]:
    """Each lone fighter and each melee of a zone, once."""
    fighters = (fighter for fighter in _standing_in(battlefield, (zone,)) if fighter in among)
    return list(dict.fromkeys(small(battlefield, fighter) for fighter in fighters))


def refuges(battlefield: Battlefield, fighter: str, area: Area) -> list[str]:
    """The zones outside the area that one step reaches, with no door to open and no cliff to climb."""
    here = battlefield.places[fighter]
    reached = (link.beyond(here) for link in battlefield.easy_steps(here))
    return [zone for zone in dict.fromkeys(reached) if zone not in area.zones]


def _standing_in(battlefield: Battlefield, zones: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(fighter for fighter, zone in battlefield.places.items() if zone in zones)
