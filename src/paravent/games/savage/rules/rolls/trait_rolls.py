"""Building a trait roll: its dice, and all that weighs on it (S1, S2)."""

from functools import lru_cache

from paravent.engine.events import Modifier
from paravent.engine.phrases import Mentionable
from paravent.games.savage.model.fighter import Fighter
from paravent.games.savage.model.labels import Terms, term, trait_name
from paravent.games.savage.model.purposes import ROLLER_READS, Purpose, Stat
from paravent.games.savage.model.records.hooks import DieUse, Penalty, Privilege
from paravent.games.savage.model.scene import SavageScene
from paravent.games.savage.model.sheet import Weapon
from paravent.games.savage.model.traits import (
    AGILITY,
    MOST_FATIGUE,
    NOTICE,
    RAISE_STEP,
    TARGET_NUMBER,
    UNSKILLED,
    WILD_DIE,
)
from paravent.games.savage.rules.budget.means import burden_on
from paravent.games.savage.rules.effects.circumstances import Occasion, linked_attribute
from paravent.games.savage.rules.effects.modifiers import roll_modifiers, trait_modifiers
from paravent.games.savage.rules.effects.privileges import changed_die, penalty_terms
from paravent.games.savage.rules.effects.trait_dice import die_of, names_of, rolled_for, short_of
from paravent.games.savage.rules.effects.vision import seen_through
from paravent.games.savage.rules.rolls.dice import TotalRoll, TraitRoll

_WILD, _MASTERED = DieUse.WILD_DIE, 12
"""Only a trait at its maximum can have a Wild Die of its own, so no other pays for looking."""
USUAL_TARGET = term("target", TARGET_NUMBER)


def dice_of(scene: SavageScene, at: Occasion) -> tuple[int, int, Terms]:
    """The trait die, the Wild Die or 0, and what the roller's state and both parties' effects add."""
    fighter, trait, edition = at.bearer, at.trait, scene.edition
    sheet, index = fighter.sheet, scene.effects_of(fighter)
    if (die := sheet.traits.get(trait)) is None or index.steps:
        die = die_of(scene, fighter, trait)
    terms: Terms = ()
    if die.bonus:
        terms += (
            term("unskilled", die.bonus) if die is UNSKILLED else Modifier(trait_name(trait), die.bonus),
        )
    if fighter.wounds:
        terms += penalty_terms(
            scene, Penalty.WOUNDS, "wounds", -min(fighter.wounds, edition.most_wound_penalty), at
        )
    if fighter.fatigue:
        terms += penalty_terms(scene, Penalty.FATIGUE, "fatigue", -min(fighter.fatigue, MOST_FATIGUE), at)
    if fighter.has_joker:
        terms += (term("joker", edition.joker),)
    if (
        sheet.armor_strength
        and linked_attribute(scene, trait) == AGILITY
        and (short := short_of(scene, fighter, sheet.armor_strength, worn=True))
    ):
        terms += (term("heavy-armor", -short),)
    if scene.settings.encumbrance and (burden := burden_on(scene, fighter, trait, at.purpose)):
        terms += (term("encumbered", burden),)
    if trait == NOTICE and edition.light_hinders_notice:
        terms += light_terms(scene, scene.zone_of(fighter).id, at)
    if at.weapon is not None and at.weapon.bonus and at.purpose and Stat.ATTACKS in ROLLER_READS[at.purpose]:
        terms += (term("weapon", at.weapon.bonus),)
    if index.to_traits:
        terms += trait_modifiers(scene, at, goes_by(scene, fighter, trait))
    return (
        die.sides,
        0
        if not sheet.wild_card
        else changed_die(scene, _WILD, WILD_DIE, at)
        if die.sides == _MASTERED
        else WILD_DIE,
        terms + roll_modifiers(scene, at, index),
    )


def goes_by(scene: SavageScene, fighter: Fighter, trait: str) -> tuple[str, ...]:
    """The traits whose modifiers count for a roll of this one: itself, and any that stands in for it."""
    return (
        names_of(trait)
        if trait in fighter.sheet.traits
        else (trait, rolled_for(scene, fighter.sheet, trait)[0])
    )


def light_terms(scene: SavageScene, zone: str, at: Occasion) -> Terms:
    """The light that counts is that of the zone looked at, which may be worse from outside it (S11, A48)."""
    battlefield, edition = scene.battlefield, scene.edition
    table = edition.light if battlefield.places.get(at.bearer.id) == zone else edition.light_from_afar
    penalty = table[light := battlefield.light_in(zone)]
    if penalty and at.other is not None and Privilege.GLOWING in scene.effects_of(at.other).grants:
        return ()
    if penalty and (at.bearer.effects or at.bearer.sheet.abilities):
        penalty = seen_through(scene, at, zone, light, penalty)
    return penalty_terms(scene, Penalty.LIGHT, "light", penalty, at) if penalty else ()


def trait_roll(
    scene: SavageScene,
    fighter: Fighter,
    trait: str,
    purpose: Purpose,
    line: str,
    terms: Terms = (),
    *,
    other: Fighter | None = None,
    weapon: Weapon | None = None,
    answers: Occasion | None = None,
    against: Modifier = USUAL_TARGET,
    raises: int = 1,
    about: dict[str, Mentionable] | None = None,
) -> TraitRoll:
    """A roll that tells a failure from a success, and counts up to this many raises."""
    at = Occasion(fighter, other, weapon, purpose, (), trait, answers)
    sides, wild, own = dice_of(scene, at)
    thresholds = _thresholds(against.value, raises)
    return TraitRoll(
        fighter, trait, purpose, at, line, _about(other, about), sides, wild, own + terms, against, thresholds
    )


def total_roll(
    scene: SavageScene,
    fighter: Fighter,
    trait: str,
    purpose: Purpose,
    line: str,
    terms: Terms = (),
    *,
    other: Fighter | None = None,
    weapon: Weapon | None = None,
    about: dict[str, Mentionable] | None = None,
) -> TotalRoll:
    """A roll whose whole total is read."""
    at = Occasion(fighter, other, weapon, purpose, (), trait)
    sides, wild, own = dice_of(scene, at)
    return TotalRoll(fighter, trait, purpose, at, line, _about(other, about), sides, wild, own + terms)


@lru_cache(maxsize=256)
def _thresholds(target: int, raises: int) -> tuple[int, ...]:
    return tuple(range(target, target + RAISE_STEP * raises + 1, RAISE_STEP))


def _about(other: Fighter | None, about: dict[str, Mentionable] | None) -> dict[str, Mentionable]:
    return (about or {}) if other is None else {"target": other, **(about or {})}
