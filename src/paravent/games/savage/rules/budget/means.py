"""Funds and loads (B10, B11)."""

import re
from collections.abc import Iterable

from paravent.games.common.things.state import Thing
from paravent.games.savage.model.fighter import Fighter
from paravent.games.savage.model.purposes import Purpose, Stat
from paravent.games.savage.model.scene import SavageScene
from paravent.games.savage.model.sheet import Sheet
from paravent.games.savage.model.traits import STRENGTH
from paravent.games.savage.rules.budget.holdings import amounts, effects_on
from paravent.games.savage.rules.budget.points import budget_of, linked_to
from paravent.games.savage.rules.effects.modifiers import figure
from paravent.games.savage.rules.effects.trait_dice import die_of

_WEIGHT = re.compile(r"\(([0-9]{1,5}(?:[.,][0-9]{1,3})?)\s?(kg|lbs?|livres?)\)", re.IGNORECASE)
_POUNDS_A_KILO = 2


def plain_funds(scene: SavageScene, sheet: Sheet) -> int:
    effects = effects_on(scene, sheet)
    funds = scene.settings.starting_funds * max(amounts(effects, "funds"), default=1)
    return funds // 2 if amounts(effects, "half_funds") else funds


def funds_left(scene: SavageScene, sheet: Sheet, possessions: Iterable[str]) -> int:
    """Once the gear is paid for. Hindrance points that buy nothing else buy funds."""
    points = max(budget_of(scene, sheet).hindrances_left, 0)
    extra = points * scene.edition.building.funds_a_point * scene.settings.starting_funds
    things = sum(thing.value * thing.quantity for thing in map(Thing.read, possessions))
    return plain_funds(scene, sheet) + extra - things - sum(w.price * w.quantity for w in sheet.weapons)


def load_of(fighter: Fighter) -> float:
    """In pounds. A possession has its weight in its name: `Rope (7 kg)`."""
    pounds = float(sum(w.weight * w.quantity for w in fighter.sheet.weapons if w.id not in fighter.dropped))
    for thing in map(Thing.read, fighter.possessions):
        if found := _WEIGHT.search(thing.name):
            unit = _POUNDS_A_KILO if found[2].lower() == "kg" else 1
            pounds += float(found[1].replace(",", ".")) * unit * thing.quantity
    return pounds


def load_limit(scene: SavageScene, fighter: Fighter) -> int:
    rules, strength = scene.edition.building, die_of(scene, fighter, STRENGTH)
    steps = strength.step + 1 + sum(figure(scene, fighter, Stat.STRENGTH_FOR_GEAR))
    a_side = max(amounts(effects_on(scene, fighter.sheet), "load"), default=rules.pounds_a_side)
    return rules.pounds_a_step * steps + a_side * (strength.sides + strength.bonus)


def load_penalty(scene: SavageScene, fighter: Fighter) -> int:
    if not (load := load_of(fighter)):
        return 0
    penalties, limit = scene.edition.building.load_penalties, load_limit(scene, fighter)
    return min((by for times, by in enumerate(penalties, 1) if load > times * limit), default=0)


def burden_on(scene: SavageScene, fighter: Fighter, trait: str, purpose: Purpose | None) -> int:
    """The load's penalty, if it weighs on this roll."""
    if not (penalty := load_penalty(scene, fighter)):
        return 0
    burdened = scene.edition.building.burdened
    linked = linked_to(scene, effects_on(scene, fighter.sheet), trait)
    return penalty if linked in burdened or purpose in burdened else 0
