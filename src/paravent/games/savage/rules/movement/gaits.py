"""The map as it is for those who fly, climb, swim, burrow or pass through walls (A50, A51)."""

from dataclasses import replace
from functools import lru_cache

from paravent.battlefield.zone_map import ZoneMap
from paravent.battlefield.zones import Link, LinkKind
from paravent.engine.names import fold
from paravent.engine.phrases import Phrase, Tone, phrase
from paravent.engine.requests import Procedure
from paravent.games.savage.model.conditions import BOUND, STUNNED
from paravent.games.savage.model.fighter import Fighter
from paravent.games.savage.model.hands import is_at_hand
from paravent.games.savage.model.perils import ALOFT, BURST_OUT, PARALYSED, UNDERGROUND
from paravent.games.savage.model.purposes import Purpose, Stat
from paravent.games.savage.model.records.hooks import Privilege
from paravent.games.savage.model.scene import SavageScene
from paravent.games.savage.model.tags import WATER, tag_of
from paravent.games.savage.model.traits import NOTICE
from paravent.games.savage.rules.effects.modifiers import figure
from paravent.games.savage.rules.effects.privileges import granted
from paravent.games.savage.rules.harm.defences import is_too_heavy, scale_of
from paravent.games.savage.rules.harm.hazards import ask_for_fall
from paravent.games.savage.rules.rolls.attempts import beforehand
from paravent.games.savage.rules.rolls.dice import RAISE, SUCCESS
from paravent.games.savage.rules.rolls.opposed import contest

_GAITS = (
    Privilege.FLIGHT,
    Privilege.WALL_WALKING,
    Privilege.SWIMMING,
    Privilege.BURROWING,
    Privilege.PASSING_WALLS,
)
REACH_ALOFT = 2
_A_SCALE = 2
_BYPASS = " bypass"
_CLIMBED = (LinkKind.CLIFF, LinkKind.LADDER)


def gaits_of(scene: SavageScene, fighter: Fighter) -> frozenset[Privilege]:
    grants = scene.effects_of(fighter).grants
    return frozenset(gait for gait in _GAITS if gait in grants)


def map_for(scene: SavageScene, fighter: Fighter) -> ZoneMap:
    """Each link that the fighter crosses freely is open ground on it, so no other rule need know why."""
    battlefield = scene.battlefield
    if not battlefield.barred and scene.effects_of(fighter).grants.keys().isdisjoint(_GAITS):
        return scene.map_known_to(fighter)
    return _redrawn(scene.map_known_to(fighter), gaits_of(scene, fighter), battlefield.barred)


@lru_cache(maxsize=64)
def _redrawn(zone_map: ZoneMap, gaits: frozenset[Privilege], barred: frozenset[str] = frozenset()) -> ZoneMap:
    links = (_as_crossed(link, gaits) for link in zone_map.links)
    if Privilege.BURROWING in gaits or Privilege.PASSING_WALLS in gaits:
        # A barrier goes by its link's id, so the way under it or through it has another.
        links = (replace(link, id=link.id + _BYPASS) if link.id in barred else link for link in links)
    else:
        links = (link for link in links if link.id not in barred)
    return replace(zone_map, links=tuple(links))


def as_the_crow_flies(zone_map: ZoneMap) -> ZoneMap:
    return _redrawn(zone_map, frozenset((Privilege.PASSING_WALLS,)))


def _as_crossed(link: Link, gaits: frozenset[Privilege]) -> Link:
    opened = replace(link, kind=LinkKind.OPEN, lock=None)
    if Privilege.BURROWING in gaits or Privilege.PASSING_WALLS in gaits:
        return replace(opened, one_way=False)
    if Privilege.FLIGHT in gaits:
        return replace(link if link.kind is LinkKind.DOOR else opened, one_way=False)
    climbs = Privilege.WALL_WALKING in gaits and link.kind in _CLIMBED
    swims = Privilege.SWIMMING in gaits and link.kind is not LinkKind.DOOR and is_water(link)
    return opened if climbs or swims else link


def is_water(link: Link) -> bool:
    """The GM calls a link water by a word of its label, such as "river" (A51)."""
    return any(tag_of(word) == WATER for word in fold(link.label).split("_"))


def flies(scene: SavageScene, fighter: Fighter) -> bool:
    return granted(scene, fighter, Privilege.FLIGHT) > 0


def set_off(scene: SavageScene, fighter: Fighter, link: Link) -> None:
    """Whoever crosses what they could not have walked takes off, or digs in."""
    battlefield, gaits = scene.battlefield, gaits_of(scene, fighter)
    real = next(other for other in battlefield.map.links if other.id == link.id.removesuffix(_BYPASS))
    afoot = _as_crossed(real, gaits - {Privilege.FLIGHT, Privilege.BURROWING})
    barred = battlefield.is_closed(afoot)
    if afoot.walkable_from(battlefield.places[fighter.id]) and afoot.kind not in _CLIMBED and not barred:
        return
    if Privilege.PASSING_WALLS in gaits:
        return
    if Privilege.FLIGHT in gaits and not barred and not fighter.effect(UNDERGROUND):
        take_off(scene, fighter)
    elif Privilege.BURROWING in gaits:
        dig_in(scene, fighter)


def take_off(scene: SavageScene, fighter: Fighter) -> None:
    if not fighter.effect(ALOFT):
        fighter.lose(UNDERGROUND)
        scene.give(fighter, ALOFT)
        scene.record("savage-takes-off", who=fighter)


def dig_in(scene: SavageScene, fighter: Fighter) -> None:
    if not fighter.effect(UNDERGROUND):
        fighter.lose(ALOFT)
        scene.give(fighter, UNDERGROUND)
        scene.record("savage-digs-in", who=fighter)


def reach_of(scene: SavageScene, fighter: Fighter) -> int:
    """That of the body, with that of the longest weapon at hand that is not too heavy (A19, A28, A49)."""
    weapons = (
        w for w in fighter.sheet.weapons if is_at_hand(fighter, w) and not is_too_heavy(scene, fighter, w)
    )
    body = sum(figure(scene, fighter, Stat.REACH)) + max(scale_of(scene, fighter), 0) // _A_SCALE
    return body + max((weapon.reach for weapon in weapons), default=0)


def why_out_of_reach(scene: SavageScene, fighter: Fighter, target: Fighter) -> Phrase | None:
    """One who is aloft and unengaged is engaged only by a flier, or with Reach 2 (A50, A51)."""
    if target.effect(UNDERGROUND):
        return phrase("savage-is-underground", target=target)
    if not target.effect(ALOFT) or scene.battlefield.melee_of(target.id):
        return None
    if flies(scene, fighter) or reach_of(scene, fighter) >= REACH_ALOFT:
        return None
    return phrase("savage-is-aloft", target=target)


def close_with(scene: SavageScene, fighter: Fighter, target: Fighter) -> Procedure[None]:
    """As a melee begins: a flier rises to one who is aloft, and a burrower comes up under its victim."""
    if target.effect(ALOFT) and not scene.battlefield.melee_of(target.id) and flies(scene, fighter):
        take_off(scene, fighter)
    if not fighter.effect(UNDERGROUND):
        return
    fighter.lose(UNDERGROUND)
    ambush = contest(scene, fighter, target, ("stealth", NOTICE), Purpose.BURST_OUT, "savage-bursts-out", ())
    if (result := (yield from beforehand(scene, ambush))) >= SUCCESS:
        scene.give(fighter, BURST_OUT, against=target.id, raised=result == RAISE)
        scene.record("savage-caught-from-below", Tone.BAD, who=target, raised=result == RAISE)


def bring_down_fliers(scene: SavageScene) -> Procedure[None]:
    """One who is Stunned, Bound or incapacitated aloft falls, and so does one who can no longer fly (A50)."""
    for fighter in list(scene.cast.values()):
        if fighter.effects and fighter.effect(ALOFT) and _must_fall(scene, fighter):
            fighter.lose(ALOFT)
            scene.record("savage-falls-from-the-air", Tone.BAD, who=fighter)
            if not fighter.down:
                yield from ask_for_fall(scene, fighter, fighter)


def _must_fall(scene: SavageScene, fighter: Fighter) -> bool:
    helpless = fighter.down or any(scene.is_under(fighter, kind) for kind in (STUNNED, BOUND, PARALYSED))
    return helpless or not (fighter.veiled or flies(scene, fighter))
