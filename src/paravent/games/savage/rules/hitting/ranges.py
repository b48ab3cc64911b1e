"""How far a weapon reaches, and what the distance costs (Z3, S11, A13)."""

from bisect import bisect_left
from functools import lru_cache

from paravent.engine.phrases import Phrase, phrase
from paravent.games.savage.model.conditions import AIMING
from paravent.games.savage.model.fighter import Fighter
from paravent.games.savage.model.labels import Terms, weapon_name
from paravent.games.savage.model.ranges import in_zones
from paravent.games.savage.model.records.hooks import Penalty, Privilege
from paravent.games.savage.model.scene import SavageScene
from paravent.games.savage.model.sheet import Weapon, WeaponKind
from paravent.games.savage.rules.effects.circumstances import Occasion
from paravent.games.savage.rules.effects.privileges import granted, penalty_terms
from paravent.games.savage.rules.rolls.trait_rolls import light_terms

BANDS = ("short", "medium", "long", "extreme")
EXTREME = 3
_TIMES_LONG = 4
_FURTHER = (1, 2, 4)


def extreme_reach(scene: SavageScene, weapon: Weapon) -> int:
    """Four times the long range, for a gun or a bow that is aimed. 0 where there is no such thing (A13)."""
    has_none = (
        weapon.thrown
        or weapon.is_power
        or weapon.kind is WeaponKind.SHOTGUN
        or len(weapon.zone_range) < EXTREME
    )
    if has_none or scene.edition.extreme_range is None:
        return 0
    if weapon.range:
        return in_zones((*weapon.range, weapon.range[-1] * _TIMES_LONG))[-1]
    return weapon.zone_range[-1] * _TIMES_LONG


def reaches_of(scene: SavageScene, shooter: Fighter, weapon: Weapon) -> tuple[int, ...]:
    """In zones. A Brute throws some squares further, which counts if the sheet gives the range in squares."""
    if weapon.range and weapon.thrown and Privilege.LONG_THROWS in scene.effects_of(shooter).grants:
        return in_zones(tuple(map(sum, zip(weapon.range, _FURTHER, strict=False))))
    return weapon.zone_range


def range_band(scene: SavageScene, shooter: Fighter, weapon: Weapon, zone: str) -> int:
    """From 0 for short range. A shot that the GM allows out of range or sight is in the last band."""
    distance = scene.battlefield.shot_distance(scene.battlefield.places[shooter.id], zone)
    if distance and shooter.effects:
        distance = _as_seen(scene, shooter, distance)
    reaches = reaches_of(scene, shooter, weapon) if weapon.range else weapon.zone_range
    if distance is not None and reaches and distance > reaches[-1] and extreme_reach(scene, weapon):
        return EXTREME
    return _band(reaches, distance)


def band_at(scene: SavageScene, shooter: Fighter, weapon: Weapon, distance: int) -> int | None:
    """For a distance that is not on the map, as in a chase. `None` past its long range."""
    reaches = reaches_of(scene, shooter, weapon)
    return _band(reaches, distance) if distance <= reaches[-1] else None


def _as_seen(scene: SavageScene, shooter: Fighter, distance: int) -> int:
    """To one whose ranges are doubled, everything is half as far."""
    return -(-distance // 2) if granted(scene, shooter, Privilege.DOUBLE_RANGE) else distance


@lru_cache(maxsize=1024)
def _band(zone_range: tuple[int, ...], distance: int | None) -> int:
    last = max(min(len(zone_range), EXTREME) - 1, 0)
    return last if distance is None else min(bisect_left(zone_range, distance), last)


def band_penalty(scene: SavageScene, weapon: Weapon, band: int) -> int:
    edition = scene.edition
    return (
        edition.extreme_range[weapon.scope]
        if band == EXTREME and edition.extreme_range
        else edition.range_bands[band]
    )


def range_terms(scene: SavageScene, weapon: Weapon, band: int, at: Occasion) -> Terms:
    penalty = band and band_penalty(scene, weapon, band)
    if penalty and at.bearer.effects and granted(scene, at.bearer, Privilege.HALF_RANGE):
        penalty //= 2
    return penalty_terms(scene, Penalty.RANGE, f"{BANDS[band]}-range", penalty, at) if penalty else ()


def spot_terms(scene: SavageScene, shooter: Fighter, weapon: Weapon, zone: str) -> Terms:
    """Range and light weigh on whatever is aimed at a spot, as on a shot at someone (S11, S17)."""
    at = Occasion(shooter, None, weapon)
    return range_terms(scene, weapon, range_band(scene, shooter, weapon, zone), at) + light_terms(
        scene, zone, at
    )


def why_not_in_range(scene: SavageScene, shooter: Fighter, weapon: Weapon, zone: str) -> Phrase | None:
    battlefield = scene.battlefield
    distance = battlefield.shot_distance(battlefield.places[shooter.id], zone)
    if distance is None:
        return phrase("savage-no-line-of-fire", zone=battlefield.map.zone(zone).name)
    if distance and shooter.effects:
        distance = _as_seen(scene, shooter, distance)
    if distance <= (reach := reaches_of(scene, shooter, weapon)[-1] if weapon.zone_range else 0):
        return None
    if distance > (extreme := extreme_reach(scene, weapon)):
        return phrase(
            "savage-out-of-range", distance=distance, weapon=weapon_name(weapon), reach=max(reach, extreme)
        )
    aim = shooter.effect(AIMING)
    if aim and battlefield.places.get(aim.against or "", zone) == zone:
        return None
    return phrase("savage-extreme-needs-aim", weapon=weapon_name(weapon))
