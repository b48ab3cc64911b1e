"""Ready heroes. Each follows a list of wishes, and takes only what leaves the sheet legal at this table."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import Any

from paravent.engine.commands import Value
from paravent.engine.phrases import Phrase
from paravent.games.common.building import Say
from paravent.games.common.things.state import Thing
from paravent.games.savage.content.loading import records_of
from paravent.games.savage.model.career import Career
from paravent.games.savage.model.records.abilities import Ability
from paravent.games.savage.model.scene import SavageScene
from paravent.games.savage.model.sheet import Power, Sheet
from paravent.games.savage.model.traits import ATTRIBUTES, SIDES
from paravent.games.savage.rules.budget.holdings import (
    D4,
    ancestries,
    edges_bought,
    first_sheet,
    hindrances_taken,
    with_ancestry,
    with_die,
)
from paravent.games.savage.rules.budget.means import funds_left
from paravent.games.savage.rules.budget.points import STEP_OR_EDGE, budget_of
from paravent.games.savage.rules.building.advances import die_now
from paravent.games.savage.rules.building.problems import problems_of

_RECORDS = {key: record for key, (_, record) in records_of("archetypes").items()}
_KIT = _RECORDS.pop("kit")
ARCHETYPES = tuple(_RECORDS)


class _Hero:
    """A sheet that only ever changes into another legal one."""

    def __init__(self, scene: SavageScene, sheet: Sheet) -> None:
        self.scene, self.sheet = scene, sheet

    def becomes(self, sheet: Sheet) -> bool:
        if is_legal := not problems_of(self.scene, sheet):
            self.sheet = sheet
        return is_legal

    def takes(self, kind: str, names: list[str], most: int) -> None:
        """So many of these Edges or Hindrances, the first that are allowed."""
        find = self.scene.edition.catalogue.find
        for name in names:
            held = {found.id for found in map(find, self.sheet.abilities) if found}
            if most > 0 and (ability := find(name)) and ability.id not in held:
                changes: dict[str, Any] = {kind: (*getattr(self.sheet, kind), ability.spelled)}
                most -= self.becomes(replace(self.sheet, **changes))

    def raises(self, trait: str, sides: int = SIDES[-1], *, draws_on_hindrances: bool) -> bool:
        """By one step, if the trait is under this die."""
        die = die_now(self.scene, self.sheet, trait)
        if die and die.sides >= sides:
            return False
        sheet = with_die(self.sheet, trait, die.stepped(1) if die else D4)
        before, after = (budget_of(self.scene, one).hindrances_left for one in (self.sheet, sheet))
        return (draws_on_hindrances or after >= before) and self.becomes(sheet)


def premade(
    scene: SavageScene, archetype: str, so_far: Mapping[str, Value], chance: Random | None, say: Say
) -> dict[str, Value]:
    """It keeps the ancestry that the player has picked. With a chance, the wishes come in another order."""
    recipe = _RECORDS[archetype]

    def wishes(key: str, kept: int = 0) -> list[str]:
        listed: list[str] = recipe.get(key, [])
        return listed[:kept] + chance.sample(listed[kept:], len(listed[kept:])) if chance else listed

    peoples = ancestries(scene)
    ancestry = next((one for one in peoples if one.id == so_far.get("ancestry")), peoples[0])
    hero = _Hero(scene, with_ancestry(scene, first_sheet(scene, Career(ancestry)), ancestry))
    hero.takes("hindrances", wishes("majors"), 1)
    hero.takes("hindrances", wishes("minors"), 2)
    attributes, skills = wishes("attributes", kept=3), list(_skills(scene, wishes("skills", kept=2)))
    for_later = [name for name in attributes if not hero.raises(name, draws_on_hindrances=False)]
    _learn(hero, skills, draws_on_hindrances=False)
    hero.takes("edges", [recipe["always"]] if "always" in recipe else [], 1)
    hero.takes("edges", wishes("edges"), 1 + max(budget_of(scene, hero.sheet).edges, 0))
    for name in for_later:
        if budget_of(scene, hero.sheet).hindrances_left >= STEP_OR_EDGE:
            hero.raises(name, draws_on_hindrances=True)
    listed = (skill.id for skill in scene.edition.catalogue.skills.values() if skill.core)
    spare = [(name, min(sides + 2, SIDES[-2])) for name, sides in skills] + [(name, 6) for name in listed]
    _learn(hero, [*skills, *spare, *((name, 4) for name in _EVERYDAY)], draws_on_hindrances=True)
    for names in wishes("powers", kept=1):
        records = scene.edition.powers.records
        key = next(key for key in names.split("|") if records[key].listed)
        hero.becomes(replace(hero.sheet, powers=(*hero.sheet.powers, Power(key, record=key))))
    return {
        "ancestry": ancestry.id,
        **_sheet_args(scene, hero.sheet),
        **_gear_args(scene, hero.sheet, recipe, say),
    }


_EVERYDAY = ("riding", "survival", "healing", "repair", "driving", "taunt", "gambling", "boating")
"""Where the last skill points go."""


def _skills(scene: SavageScene, wishes: list[str]) -> Iterator[tuple[str, int]]:
    for wish in wishes:
        names, _, sides = wish.rpartition(" d")
        yield (
            next(name for name in names.split("|") if scene.edition.catalogue.skills[name].listed),
            int(sides),
        )


def _learn(hero: _Hero, skills: list[tuple[str, int]], *, draws_on_hindrances: bool) -> None:
    for skill, sides in skills:
        while hero.raises(skill, sides, draws_on_hindrances=draws_on_hindrances):
            pass


def _sheet_args(scene: SavageScene, sheet: Sheet) -> dict[str, Value]:
    edges, hindrances = edges_bought(scene, sheet), list(hindrances_taken(scene, sheet).values())
    chosen: list[Ability] = [one for one in (*edges, *hindrances) if one.parameters.written]
    return {
        **{name if name in ATTRIBUTES else f"skill_{name}": str(die) for name, die in sheet.traits.items()},
        "edges": tuple(edge.id for edge in edges),
        "hindrances": tuple(hindrance.id for hindrance in hindrances),
        **{f"{one.id}_1_choice": one.parameters.choice for one in chosen},
        **({"powers": tuple(power.record for power in sheet.powers)} if sheet.powers else {}),
    }


def _gear_args(scene: SavageScene, sheet: Sheet, recipe: Mapping[str, Any], say: Say) -> dict[str, Value]:
    """What the funds can pay for."""
    funds, args, things, rows = funds_left(scene, sheet, ()), dict[str, Value](), [], 0
    for key in (*recipe["weapons"], *recipe["things"]):
        item, name = _KIT[key], say(Phrase(f"savage-kit-{key}"))
        if item["price"] > funds:
            continue
        funds -= item["price"]
        if key in recipe["weapons"]:
            rows += 1
            args |= {f"weapon_{rows}_{field}": value for field, value in {"name": name, **item}.items()}
        else:
            weighed = f"{name} ({item['weight']} kg)" if scene.settings.encumbrance else name
            things.append(Thing(weighed, value=item["price"]).line)
    return {**args, "possessions": "\n".join(things)}
