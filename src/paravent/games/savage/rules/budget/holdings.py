"""What a sheet holds, parted into what its ancestry gave and what was bought."""

from collections.abc import Iterable
from dataclasses import replace

from paravent.engine.names import fold
from paravent.games.savage.model.bodies import embodied
from paravent.games.savage.model.career import Ancestry, Career
from paravent.games.savage.model.effect_index import abilities_named
from paravent.games.savage.model.records.abilities import EDGE_KINDS, HINDRANCE_KINDS, Ability, AbilityKind
from paravent.games.savage.model.records.effects import AtCreation, Effect, StepDie
from paravent.games.savage.model.records.parameters import LEVELS, choice_named
from paravent.games.savage.model.scene import SavageScene
from paravent.games.savage.model.sheet import Sheet
from paravent.games.savage.model.traits import ATTRIBUTES, SIDES, TraitDie
from paravent.games.savage.rules.effects.trait_dice import skill_id

D4, D6 = TraitDie(4), TraitDie(6)
_D12 = len(SIDES) - 1


def ancestries(scene: SavageScene) -> list[Ancestry]:
    return [*scene.edition.building.ancestries.values(), *scene.ancestries]


def with_ancestry(scene: SavageScene, sheet: Sheet, ancestry: Ancestry) -> Sheet:
    """Adds the abilities that it gives, unless the sheet has them."""
    catalogue = scene.edition.catalogue
    held, edges, hindrances = set(map(catalogue.key_of, sheet.abilities)), sheet.edges, sheet.hindrances
    for name in ancestry.abilities:
        if catalogue.key_of(name) in held:
            continue
        if (found := catalogue.find(name)) and found.kind is AbilityKind.HINDRANCE:
            hindrances += (catalogue.spelled(name, HINDRANCE_KINDS),)
        else:
            edges += (catalogue.spelled(name, EDGE_KINDS),)
    career = replace(sheet.career, ancestry=ancestry)
    return embodied(catalogue, replace(sheet, edges=edges, hindrances=hindrances, career=career))


def without_ancestry(scene: SavageScene, sheet: Sheet) -> Sheet:
    edges, hindrances = (tuple(_bought(scene, sheet, names)) for names in (sheet.edges, sheet.hindrances))
    return replace(sheet, edges=edges, hindrances=hindrances)


def first_sheet(scene: SavageScene, career: Career) -> Sheet:
    """The dice that a hero has before any point is spent."""
    sheet = Sheet(wild_card=True, career=career)
    for trait in (*ATTRIBUTES, *scene.edition.catalogue.skills):
        if die := first_die(scene, career.ancestry, trait):
            sheet = with_die(sheet, trait, die)
    return sheet


def edges_bought(scene: SavageScene, sheet: Sheet) -> list[Ability]:
    return [as_edge(scene, name) for name in _bought(scene, sheet, sheet.edges)]


def hindrances_taken(scene: SavageScene, sheet: Sheet) -> dict[str, Ability]:
    """By their names on the sheet."""
    return {name: as_hindrance(scene, name) for name in _bought(scene, sheet, sheet.hindrances)}


def as_edge(scene: SavageScene, name: str) -> Ability:
    """One that the catalogue lacks is a Novice Edge that needs nothing."""
    return scene.edition.catalogue.find(name, EDGE_KINDS) or Ability(fold(name), AbilityKind.EDGE, name)


def as_hindrance(scene: SavageScene, name: str) -> Ability:
    """One that the catalogue lacks is Minor, unless its brackets start with the other word."""
    if found := scene.edition.catalogue.find(name, HINDRANCE_KINDS):
        return found
    level = choice_named(name.partition("(")[2].partition(",")[0].strip(" )"), LEVELS)
    return Ability(fold(name), AbilityKind.HINDRANCE, name, level=level)


def _bought(scene: SavageScene, sheet: Sheet, names: Iterable[str]) -> list[str]:
    key_of = scene.edition.catalogue.key_of
    given = set(map(key_of, sheet.career.ancestry.abilities))
    return [name for name in names if key_of(name) not in given]


def effects_on(scene: SavageScene, sheet: Sheet) -> list[Effect]:
    held = abilities_named(scene.edition.catalogue, (), sheet.abilities)
    return [effect for ability in held for effect in ability.effects]


def amounts(effects: Iterable[Effect], subject: str) -> list[int]:
    """Of each effect on this part of creation."""
    return [
        effect.amount for effect in effects if isinstance(effect, AtCreation) and effect.subject == subject
    ]


def first_die(scene: SavageScene, ancestry: Ancestry, trait: str) -> TraitDie | None:
    """What costs nothing: a d4 for an attribute or a core skill, or a d6 by ancestry (B3, B4, B14)."""
    if (known := skill_id(trait)) in ancestry.starts:
        return D6
    skill = scene.edition.catalogue.skills.get(known)
    return D4 if trait in ATTRIBUTES or (skill and skill.core) else None


def top_step(scene: SavageScene, sheet: Sheet, trait: str) -> int:
    """The highest that points or Advances can buy (B2)."""
    return _D12 + scene.edition.building.ancestral_lift * (trait in sheet.career.ancestry.starts)


def step_bought(scene: SavageScene, sheet: Sheet, trait: str) -> int:
    """A sheet may state a die with what an Edge adds past the maximum."""
    step, top = sheet.traits[trait].step, top_step(scene, sheet, trait)
    if step <= top:
        return step
    lifts = (
        e.by for e in effects_on(scene, sheet) if isinstance(e, StepDie) and e.trait == trait and e.up_to
    )
    return max(step - sum(lifts), top)


def with_die(sheet: Sheet, trait: str, die: TraitDie | None) -> Sheet:
    """`None` takes a skill off the sheet."""
    if trait in ATTRIBUTES:
        return replace(sheet, attributes=replace(sheet.attributes, **{trait: die or D4}))
    skills = {**dict(sheet.skills), trait: die}
    return replace(sheet, skills=tuple((name, kept) for name, kept in skills.items() if kept))
