"""What things are called in sums, forms and the log."""

from functools import lru_cache

from paravent.engine.events import Modifier
from paravent.engine.phrases import Phrase, Text, phrase
from paravent.games.savage.model.sheet import Damage, Power, Weapon, WeaponKind
from paravent.games.savage.model.traits import ATTRIBUTES, SKILLS

Terms = tuple[Modifier, ...]

POWER_NAMES = "savage-power-name"
POWER_PREFIX = "power:"
"""Of the id of a power, when it is taken for a weapon."""
CHOSEN = "chosen"
"""In the record of a power's condition, stands for what the caster picked."""

_TRAITS = {trait: Phrase(f"savage-trait-{trait}") for trait in ATTRIBUTES + SKILLS}
_TRAITS[CHOSEN] = Phrase("savage-chosen")


@lru_cache(maxsize=4096)
def term(name: str, value: int, owner: str | None = None) -> Modifier:
    return Modifier(Phrase(f"savage-term-{name}"), value, owner)


def difficulty_terms(modifier: int) -> Terms:
    return (term("difficulty", modifier),) if modifier else ()


def total(terms: Terms) -> int:
    value = 0
    for modifier in terms:  # For so few terms, a loop is three times as fast as `sum`.
        value += modifier.value
    return value


def trait_name(trait: str) -> Text:
    return _TRAITS.get(trait, trait)


def power_name(power: Power) -> Text:
    return power.name or Phrase(f"{POWER_NAMES}-{power.record}")


def weapon_name(weapon: Weapon) -> Text:
    if weapon.is_power and not weapon.name:
        return Phrase(f"{POWER_NAMES}-{weapon.id.removeprefix(POWER_PREFIX)}")
    if not weapon.name and weapon.kind is WeaponKind.NATURAL:
        return Phrase(f"savage-perk-{weapon.id}")
    return weapon.name or phrase("savage-unnamed-weapon", id=weapon.id)


def damage_name(damage: Damage) -> Text:
    if not damage.strength:
        return str(damage.dice)
    dice = f"+{damage.dice}" if damage.dice.sides else f"{damage.dice.bonus:+}" if damage.dice.bonus else ""
    return phrase("savage-strength-damage", dice=dice)
