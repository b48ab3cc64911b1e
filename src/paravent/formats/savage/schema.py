"""Savage Worlds characters, from their entries and back."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Any

from paravent.engine.faults import Fault
from paravent.engine.names import closest, fold
from paravent.formats.game_format import (
    Document,
    GameFormat,
    LootEntry,
    SceneEntry,
    headings,
    stated,
    tests_on_map,
)
from paravent.formats.reader import Reader
from paravent.formats.savage.abilities import read_abilities, write_abilities
from paravent.formats.savage.careers import Ancestries, ancestry_of, described_ancestry, described_career
from paravent.formats.savage.entries import SavageEntry, WeaponEntry, read_trait
from paravent.formats.savage.names import EDGES, EDITION_NAMES, HINDRANCES, SKILLS
from paravent.formats.values import Several, by, distinct
from paravent.games.savage.actions.sheets.ability_changes import own_ability
from paravent.games.savage.model.career import Ancestry
from paravent.games.savage.model.fighter import Fighter, LyingWeapon
from paravent.games.savage.model.notation import write_bands, write_damage, write_power_range
from paravent.games.savage.model.records.own_abilities import MAX_OWN_ABILITIES
from paravent.games.savage.model.scene import SavageScene
from paravent.games.savage.model.settings import usual_in
from paravent.games.savage.model.sheet import Damage, Power, Weapon
from paravent.games.savage.model.traits import ATTRIBUTES
from paravent.games.savage.rules.budget.holdings import with_ancestry
from paravent.games.savage.rules.harm.defences import sheet_defences
from paravent.games.savage.rules.powers.points import starting_points
from paravent.games.savage.rules.rolls.bennies import session_bennies
from paravent.games.savage.scene import PlayableScene


class SavageSceneEntry(SceneEntry):
    edition: Annotated[str, by(EDITION_NAMES)] = "deluxe"
    abilities: Annotated[list[Any], headings("abilities", MAX_OWN_ABILITIES)] = []
    ancestries: Ancestries = []


class SavageLootEntry(LootEntry):
    weapons: Several[WeaponEntry] = ()


class SavageFormat(GameFormat[SavageScene, Fighter, SavageEntry]):
    scene_type = PlayableScene
    scene_entry = SavageSceneEntry
    cast_entry = SavageEntry
    loot_entry = SavageLootEntry

    def begin(self, top: SavageSceneEntry, scene: SavageScene) -> None:
        scene.edition_id, scene.settings = top.edition, usual_in(top.edition)
        scene.ancestries = tuple(entry.ancestry() for entry in top.ancestries)

    def faults(self, scene: SavageScene, entry: SavageEntry) -> Iterator[tuple[str, Fault]]:
        yield from entry.faults()
        if isinstance(fault := ancestry_of(scene, entry.ancestry), Fault):
            yield "ancestry", fault

    def read_test(self, name: str, own_names: dict[str, str]) -> str:
        return read_trait(name, own_names)

    def character(self, scene: SavageScene, entry: SavageEntry, character_id: str, name: str) -> Fighter:
        sheet, spelled = entry.sheet(), scene.edition.catalogue.spelled
        edges = distinct(tuple(spelled(edge, EDGES.kinds) for edge in sheet.edges))
        hindrances = distinct(tuple(spelled(hindrance, HINDRANCES.kinds) for hindrance in sheet.hindrances))
        texts = {
            spelled(name, (EDGES if name in sheet.edges else HINDRANCES).kinds): text
            for name, text in sheet.ability_texts
        }
        sheet = replace(sheet, edges=edges, hindrances=hindrances, ability_texts=tuple(texts.items()))
        if isinstance(ancestry := ancestry_of(scene, entry.ancestry), Ancestry):
            sheet = with_ancestry(scene, sheet, ancestry)
        fighter = scene.new_fighter(character_id, name, entry.role, sheet)
        if "power_points" not in entry.model_fields_set and any(power.record for power in sheet.powers):
            fighter.power_points = starting_points(scene, fighter)
            fighter.sheet = replace(fighter.sheet, power_points=fighter.power_points)
        return fighter

    def loose_weapons(self, entry: SavageLootEntry, place: str) -> Iterator[LyingWeapon]:
        return (LyingWeapon(place, weapon.weapon(fold(weapon.name))) for weapon in entry.weapons)

    def describe_loose(self, loose: LyingWeapon) -> Document:
        return _weapon(loose.weapon, derived=False)

    def read_more(self, reader: Reader, top: SavageSceneEntry, scene: SavageScene) -> None:
        read_abilities(reader, top.abilities, scene)

    def describe_scene(self, scene: SavageScene) -> Document:
        return stated(
            edition=scene.edition_id,
            abilities=write_abilities(scene) or None,
            ancestries=list(map(described_ancestry, scene.ancestries)) or None,
        )

    def finish(self, scene: SavageScene) -> None:
        scene.reset_gm_bennies()

    def describe(self, scene: SavageScene, character: Fighter, *, derived: bool) -> Document:
        sheet = character.true_sheet or character.sheet
        parry, toughness = sheet_defences(scene, sheet) if derived else (sheet.parry, sheet.toughness)
        return stated(
            wild_card=sheet.wild_card,
            attributes={attribute: str(sheet.traits[attribute]) for attribute in ATTRIBUTES},
            skills={skill: str(die) for skill, die in sheet.skills},
            armor=sheet.armor,
            armor_strength=_die(sheet.armor_strength),
            size=sheet.size,
            parry=parry,
            toughness=toughness,
            edges=list(map(str, sheet.edges)),
            hindrances=list(map(str, sheet.hindrances)),
            ability_texts={name: text for name, text in sheet.ability_texts if name in sheet.abilities}
            or None,
            prosthesis=sheet.prosthesis,
            bennies=session_bennies(scene, character) if derived else sheet.bennies,
            power_points=sheet.power_points,
            powers=[_power(power) for power in sheet.powers],
            weapons=[_weapon(weapon, derived) for weapon in sheet.weapons],
            **described_career(sheet.career),
        )

    def kept_as_text(self, scene: SavageScene) -> Iterator[tuple[str, str | None]]:
        sheets = [fighter.sheet for fighter in scene.cast.values()]
        skills = [skill for sheet in sheets for skill, _ in sheet.skills] + tests_on_map(scene)
        skills += [gear.skill for sheet in sheets for gear in sheet.weapons + sheet.powers if gear.skill]
        edges = [name for sheet in sheets for name in sheet.edges if not own_ability(scene, name)]
        hindrances = [name for sheet in sheets for name in sheet.hindrances if not own_ability(scene, name)]
        own = [ability.name for ability in scene.abilities]
        for names, known, also in ((skills, SKILLS, []), (edges, EDGES, own), (hindrances, HINDRANCES, own)):
            for name in dict.fromkeys(names):
                if name not in ATTRIBUTES and not known.find(name):
                    yield name, closest(name, (*known.names, *also))


def _die(sides: int) -> str | None:
    return f"d{sides}" if sides else None


def _weapon(weapon: Weapon, derived: bool) -> Document:
    return stated(
        name=weapon.name or weapon.id,
        damage=write_damage(weapon.damage),
        range=write_bands(weapon.range) or None,
        zone_range=list(weapon.zone_range) if weapon.zone_range and (derived or not weapon.range) else None,
        skill=weapon.skill,
        kind=weapon.kind and str(weapon.kind),
        ap=weapon.ap,
        rof=weapon.rof,
        parry=weapon.parry,
        bonus=weapon.bonus or None,
        template=weapon.template and str(weapon.template),
        shots=weapon.shots,
        ammo=weapon.ammo,
        quantity=weapon.quantity,
        semi_auto=weapon.semi_auto or None,
        three_round_burst=weapon.three_round_burst or None,
        reach=weapon.reach or None,
        tags=list(weapon.tags) or None,
        two_handed=weapon.two_handed or None,
        min_strength=_die(weapon.min_strength),
        reload=weapon.reload if weapon.reload > 1 else None,
        scope=weapon.scope or None,
        mounted=weapon.mounted or None,
        price=weapon.price or None,
        weight=weapon.weight or None,
    )


def _power(power: Power) -> Document | str:
    tags = list(power.tags) or None
    if power.record:
        own = stated(name=power.name or None, skill=power.skill or None, tags=tags)
        return {"power": power.record, **own} if own else power.record
    return stated(
        name=power.name,
        skill=power.skill,
        cost=power.cost,
        range=write_power_range(power.range),
        effect=str(power.effect),
        damage=None if power.damage == Damage() else write_damage(power.damage),
        template=power.template and str(power.template),
        tags=tags,
    )
