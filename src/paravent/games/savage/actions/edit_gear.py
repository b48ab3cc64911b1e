"""The GM adds, changes and removes weapons and powers."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from paravent.battlefield.zones import Template
from paravent.dice.die import DiceSum
from paravent.engine.names import new_id
from paravent.engine.phrases import Phrase, phrase
from paravent.games.common.actions import Action, Menu
from paravent.games.common.editing import logged_edit
from paravent.games.common.form import Form
from paravent.games.savage.actions.fields import DOMAIN
from paravent.games.savage.actions.numbers import MOST, read_count, read_dice, read_optional
from paravent.games.savage.labels import trait_name, weapon_name
from paravent.games.savage.profiles import BANDS
from paravent.games.savage.ranges import PowerRange
from paravent.games.savage.sheet import Damage, Effect, Power, Weapon, WeaponKind, usual_skill
from paravent.games.savage.state import Fighter, SavageScene
from paravent.games.savage.traits import ATTRIBUTES, SKILLS

Gear = TypeVar("Gear", bound=Weapon | Power)

MOST_RATE = 6

_NEW_WEAPON = Weapon(damage=Damage(DiceSum((6,)), strength=True))


def edit_weapon(scene: SavageScene, fighter: Fighter, form: Form) -> None:
    weapons = fighter.sheet.weapons
    old = form.maybe("weapon", weapons, weapon_name, blank="savage-new-weapon")
    new = None
    if old is None or not form.flag("remove"):
        with logged_edit(scene, form, fighter):
            new = _read_weapon(fighter, old or _NEW_WEAPON, form)
    fighter.sheet = replace(fighter.sheet, weapons=_swapped(weapons, old, new, "weapon"))
    if old is not None and (new is None or _stock(new) != _stock(old)):
        fighter.supplies = tuple(left for left in fighter.supplies if left.weapon != old.id)
    fighter.in_hand = tuple(weapon for weapon in fighter.in_hand if weapon in fighter.sheet.weapon)
    if (old is None) != (new is None):
        name = weapon_name(old or new or _NEW_WEAPON)
        scene.record_for_gm("savage-gear-added" if new else "savage-gear-removed", who=fighter, gear=name)


def _stock(weapon: Weapon) -> object:
    return weapon.shots, weapon.ammo, weapon.quantity, weapon.thrown


def _read_weapon(fighter: Fighter, weapon: Weapon, form: Form) -> Weapon:
    name, damage = form.text("gear_name", weapon.name), _read_damage(weapon.damage, form)
    with form.folded("savage-section-range"):
        zone_range = _read_bands(weapon.zone_range, form, "savage-field-zones")
        rof = read_count(form, "rof", weapon.rof, 1, MOST_RATE)
        shots, ammo = read_optional(form, "shots", weapon.shots), read_optional(form, "ammo", weapon.ammo)
        quantity = read_count(form, "quantity", weapon.quantity, 1)
    same_use = bool(zone_range) == bool(weapon.zone_range)
    skill = weapon.skill if same_use else usual_skill(damage, has_range=bool(zone_range))
    with form.folded():
        return Weapon(
            weapon.id,
            name,
            damage,
            zone_range,
            weapon.range if zone_range == weapon.zone_range else (),
            skill=_read_skill(fighter, skill, form),
            kind=form.maybe("kind", WeaponKind, "savage-kind", default=weapon.kind),
            ap=read_count(form, "ap", weapon.ap),
            rof=rof,
            parry=read_count(form, "parry_bonus", weapon.parry, -MOST),
            template=form.maybe("template", Template, "scene-template", default=weapon.template),
            shots=shots or None,
            ammo=ammo,
            quantity=quantity,
        )


def edit_power(scene: SavageScene, fighter: Fighter, form: Form) -> None:
    powers = fighter.sheet.powers
    old = form.maybe("power", powers, blank="savage-new-power")
    new = None
    if old is None or not form.flag("remove"):
        with logged_edit(scene, form, fighter):
            new = _read_power(fighter, old or Power(name="?"), form)
    fighter.sheet = replace(fighter.sheet, powers=_swapped(powers, old, new, "power"))
    if (old is None) != (new is None):
        name = (old or new or Power()).name
        scene.record_for_gm("savage-gear-added" if new else "savage-gear-removed", who=fighter, gear=name)


def _read_power(fighter: Fighter, power: Power, form: Form) -> Power:
    power = replace(
        power,
        name=form.text("gear_name", power.name) or power.name,
        skill=_read_skill(fighter, power.skill, form),
        cost=read_count(form, "cost", power.cost),
        effect=form.pick("effect", Effect, "savage-effect", default=power.effect),
    )
    if power.effect is Effect.DAMAGE:
        damage = _read_damage(Damage(DiceSum((6, 6))) if power.damage == Damage() else power.damage, form)
        template = form.maybe("template", Template, "scene-template", default=power.template)
        power = replace(power, damage=damage, template=template)
    with form.folded("savage-section-range"):
        squares = _read_bands(power.range.squares, form, "savage-field-squares")
        smarts = read_count(form, "smarts_times", power.range.smarts)
    return replace(power, range=PowerRange(squares, 0 if squares else smarts))


def _read_damage(damage: Damage, form: Form) -> Damage:
    strength = form.flag("adds_strength", damage.strength)
    return Damage(read_dice(form, damage.dice), strength)


def _read_skill(fighter: Fighter, skill: str, form: Form) -> str:
    traits = dict.fromkeys((*SKILLS, *ATTRIBUTES, *fighter.sheet.traits, skill))
    return form.pick("skill", traits, trait_name, default=skill)


def _read_bands(bands: tuple[int, ...], form: Form, title: str) -> tuple[int, ...]:
    padded = (*bands, None, None, None)
    read = (
        read_optional(form, f"{band}_range", reach, phrase(title, band=Phrase(f"savage-term-{band}-range")))
        for band, reach in zip(BANDS, padded, strict=False)
    )
    return tuple(sorted({reach for reach in read if reach is not None}))


def _swapped(gear: Sequence[Gear], old: Gear | None, new: Gear | None, stem: str) -> tuple[Gear, ...]:
    """With `new` in the place of `old`. Either may be missing."""
    if old is None and new is not None:
        return (*gear, replace(new, id=new_id(new.name or stem, {item.id for item in gear})))
    return tuple(kept for item in gear if (kept := new if item is old else item) is not None)


GEAR_ACTIONS = (
    Action(DOMAIN, "edit_weapon", edit_weapon, Menu.GM, anytime=True),
    Action(DOMAIN, "edit_power", edit_power, Menu.GM, anytime=True),
)
