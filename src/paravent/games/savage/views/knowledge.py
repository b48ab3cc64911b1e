"""What the players may know of a scene, built up from an allow-list."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from paravent.engine.copying import only
from paravent.games.common.cast import Side
from paravent.games.common.effects import ActiveEffect
from paravent.games.common.knowledge import IN_PLAIN_SIGHT, known_scene
from paravent.games.common.views import Viewer
from paravent.games.savage.model.conditions import SWITCHED_ON
from paravent.games.savage.model.fighter import Fighter
from paravent.games.savage.model.hands import is_at_hand
from paravent.games.savage.model.records.abilities import Detail
from paravent.games.savage.model.records.own_abilities import OwnAbility
from paravent.games.savage.model.scene import SavageScene, Turn
from paravent.games.savage.model.sheet import Sheet, Weapon, WeaponKind

_VISIBLE = (
    *IN_PLAIN_SIGHT,
    "wounds",
    "old_wounds",
    "fatigue",
    "life",
    "card",
    "standing",
    "in_hand",
    "dropped",
)
_ON_THE_SHEET = ("lasting_wounds", "sheet", "bennies", "conviction", "power_points", "drained", "supplies")


def known_to(viewer: Viewer, scene: SavageScene) -> SavageScene:
    """The players share what they know. They get neither the deck nor the GM's Bennies."""
    if viewer.is_gm:
        return scene
    seen = {key for key, fighter in scene.cast.items() if not fighter.hidden}
    levels = ([_known_turn(turn, seen) for turn in level if turn.fighter in seen] for level in scene.turns)
    return known_scene(
        scene,
        lambda fighter: _known_fighter(scene, fighter, seen),
        settings=scene.settings,
        edition_id=scene.edition_id,
        ancestries=scene.ancestries,
        abilities=_known_abilities(scene, seen),
        turns=[level for level in levels if level],
    )


def _known_turn(turn: Turn, seen: set[str]) -> Turn:
    return only(
        turn,
        *("fighter", "movement", "planned", "used", "taken", "committed", "moved", "halted", "dazed"),
        *("interrupted", "charged", "wild", "limited"),
        followers=tuple(follower for follower in turn.followers if follower in seen),
    )


def _known_fighter(scene: SavageScene, fighter: Fighter, seen: set[str]) -> Fighter:
    if scene.is_open(fighter):
        known = only(fighter, *_VISIBLE, *_ON_THE_SHEET)
        if fighter.sheet.ability_texts and fighter.side is not Side.PLAYERS:
            known.sheet = _without_texts(fighter.sheet)
    else:
        size = fighter.sheet.size if scene.edition.scales else 0  # A Scale is plain to see.
        arms = tuple(
            weapon
            for weapon in fighter.sheet.weapons
            if is_at_hand(fighter, weapon) or weapon.id in fighter.dropped
        )
        known = only(
            fighter, *_VISIBLE, sheet=_veiled_sheet(fighter.sheet.wild_card, size, arms), veiled=True
        )
    known.effects = tuple(_known_effects(scene, fighter, seen))
    known.treated = tuple(tried for tried in fighter.treated if tried[0] in seen)
    known.cures_tried = tuple(healer for healer in fighter.cures_tried if healer in seen)
    if fighter.side is Side.PLAYERS:
        known.possessions, known.purse, test = fighter.possessions, fighter.purse, fighter.last_test
        known.last_test = None if test is None or test.secret else replace(test, follow_up=None)
    return known


def _known_effects(scene: SavageScene, fighter: Fighter, seen: set[str]) -> Iterator[ActiveEffect]:
    """None names someone unseen."""
    for effect in fighter.effects:
        if effect.kind == SWITCHED_ON and not scene.is_open(fighter):
            continue
        condition = scene.edition.catalogue.conditions.get(effect.kind)
        if (condition and condition.secret and not scene.is_open(fighter)) or effect.against not in (
            None,
            *seen,
        ):
            continue
        known = effect
        if effect.power and effect.power.seen_through_by:
            finders = tuple(key for key in effect.power.seen_through_by if key in seen)
            known = replace(effect, power=replace(effect.power, seen_through_by=finders))
        if effect.source is None or effect.source in seen:
            yield known
        elif not (condition and condition.takes is Detail.HOLDER):
            yield replace(known, source=None)


def _known_abilities(scene: SavageScene, seen: set[str]) -> tuple[OwnAbility, ...]:
    """Of the table's own, those that are in an ancestry, or on a sheet that the players can read."""
    if not scene.abilities:
        return ()
    key_of = scene.edition.catalogue.key_of
    sheets = (fighter.sheet for key, fighter in scene.cast.items() if key in seen and scene.is_open(fighter))
    held = {key_of(name) for sheet in sheets for name in sheet.abilities}
    held |= {key_of(name) for ancestry in scene.ancestries for name in ancestry.abilities}
    return tuple(OwnAbility(own.name, own.effects) for own in scene.abilities if key_of(own.name) in held)


@lru_cache(maxsize=256)
def _without_texts(sheet: Sheet) -> Sheet:
    """Like its notes, a foe's texts are the GM's, even once its sheet is open."""
    return replace(sheet, ability_texts=())


@lru_cache(maxsize=256)
def _veiled_sheet(wild_card: bool, size: int, arms: tuple[Weapon, ...]) -> Sheet:
    """The same object each time, so that what is worked out on it is kept from one action to the next."""
    return Sheet(wild_card, size=size, weapons=tuple(map(_outline, arms)))


def _outline(weapon: Weapon) -> Weapon:
    """What anyone can see of a weapon: its name, and whether it would serve in a melee."""
    kind = weapon.kind if weapon.kind in (WeaponKind.NATURAL, WeaponKind.SHIELD) else None
    return Weapon(weapon.id, weapon.name, zone_range=() if weapon.for_melee else (0,), kind=kind)
