"""The keys that Les As du Crime adds to a scene file."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainValidator, ValidationInfo, field_validator

from paravent.engine.faults import Fault
from paravent.engine.names import fold, name_key
from paravent.formats.crime.names import QUALITIES, TALENTS, WEAPONS
from paravent.formats.game_format import (
    CastEntry,
    Document,
    GameFormat,
    LootEntry,
    SceneEntry,
    stated,
    tests_on_map,
)
from paravent.formats.problems import unknown
from paravent.formats.reader import peek
from paravent.formats.values import Entry, Flag, Line, Several, by, distinct, keyed_by, name, within
from paravent.games.common.cast import Role
from paravent.games.crime.model.character import MAX_BARAKA, CrimeCharacter
from paravent.games.crime.model.scene import CrimeScene
from paravent.games.crime.model.sheet import AVERAGE_QUALITY, MAX_SCORE, MIN_SCORE, Sheet
from paravent.games.crime.model.talents import QUALITY_OF, Quality
from paravent.games.crime.model.weapons import (
    CAPACITIES,
    MAX_SHOTS,
    LyingWeapon,
    Weapon,
    WeaponKind,
    new_weapon,
)

_PLAYER_KEYS = ("qualites", "talents", "baraka")
_SECOND_ROLE_KEYS = ("points_forts", "cador", "proie_facile")


def _talent(typed: object, extra: dict[str, str], *also_known: str) -> str:
    talent = extra.get(name_key(name(typed))) or TALENTS.find(typed)
    if talent is None:
        raise unknown("file-unknown-talent", typed, (*TALENTS.names, *extra.values(), *also_known))
    return talent


def _extra_talent(typed: object, info: Any) -> str:
    """Once declared, it can be named wherever a talent can (C5), even by the English word for another."""
    talent = name(typed)
    if fold(talent) in (*QUALITY_OF, *Quality):
        raise Fault("file-not-extra", name=talent)
    return str(info.context.setdefault(name_key(talent), talent))


Score = Annotated[int, within(MIN_SCORE, MAX_SCORE)]
TalentName = Annotated[str, PlainValidator(lambda typed, info: _talent(typed, info.context))]


class CrimeSceneEntry(SceneEntry):
    extra_talents: Several[Annotated[str, PlainValidator(_extra_talent)]] = ()


class WeaponEntry(Entry):
    name: Line = ""
    kind: Annotated[WeaponKind, by(WEAPONS)]
    shots: Annotated[int | None, within(1, MAX_SHOTS)] = None

    @field_validator("shots")
    @classmethod
    def _only_guns_have_shots(cls, shots: int, info: ValidationInfo) -> int:
        if "kind" in info.data and info.data["kind"] not in CAPACITIES:
            raise Fault("file-not-a-gun")
        return shots

    @property
    def own_name(self) -> str:
        """A weapon that goes by its kind has none, so that each reader sees it in their language."""
        return "" if fold(self.name) == self.kind else self.name


def _with_kind(weapon: object) -> object:
    """A weapon's name stands in for its kind."""
    if isinstance(weapon, str):
        return {"name": weapon, "kind": WEAPONS(weapon)}
    if isinstance(weapon, dict) and peek(weapon, "kind") is None and (typed := peek(weapon, "name")):
        return {**weapon, "kind": typed}
    return weapon


Weapons = Several[Annotated[WeaponEntry, BeforeValidator(_with_kind)]]


class CrimeLootEntry(LootEntry):
    weapons: Weapons = ()


class CrimeEntry(CastEntry):
    qualites: Annotated[dict[str, Score], keyed_by(lambda typed, _: QUALITIES(typed))] = {}
    talents: Annotated[dict[str, Score], keyed_by(_talent)] = {}
    baraka: Annotated[int | None, within(0, MAX_BARAKA)] = None
    points_forts: Several[TalentName] = ()
    cador: Several[TalentName] = ()
    proie_facile: Flag = False
    weapons: Weapons = ()

    def faults(self) -> Iterator[tuple[str, Fault]]:
        yield from super().faults()
        is_player = self.role is Role.PLAYER
        for key in _SECOND_ROLE_KEYS if is_player else _PLAYER_KEYS:
            if getattr(self, key):
                yield key, Fault("file-not-for-players" if is_player else "file-only-for-players", key=key)


class CrimeFormat(GameFormat[CrimeScene, CrimeCharacter, CrimeEntry]):
    scene_type = CrimeScene
    scene_entry = CrimeSceneEntry
    cast_entry = CrimeEntry
    loot_entry = CrimeLootEntry

    def read_test(self, name: str, own_names: dict[str, str]) -> str:
        known = own_names.get(name_key(name)) or QUALITIES.find(name)
        return known or _talent(name, own_names, *QUALITIES.names)

    def character(self, scene: CrimeScene, entry: CrimeEntry, character_id: str, name: str) -> CrimeCharacter:
        weapons: tuple[Weapon, ...] = ()
        for weapon in entry.weapons:
            weapons += (new_weapon(weapon.own_name, weapon.kind, weapon.shots, beside=weapons),)
        qualities = Quality if entry.role is Role.PLAYER else ()
        sheet = Sheet(
            qualites=tuple((quality, entry.qualites.get(quality, AVERAGE_QUALITY)) for quality in qualities),
            talents=tuple(entry.talents.items()),
            points_forts=distinct(entry.points_forts + entry.cador),
            cador=distinct(entry.cador),
            proie_facile=entry.proie_facile,
            weapons=weapons,
        )
        baraka = scene.settings.starting_baraka if entry.baraka is None else entry.baraka
        return CrimeCharacter.from_sheet(character_id, name, entry.role, sheet, baraka)

    def describe(self, scene: CrimeScene, character: CrimeCharacter, *, derived: bool) -> Document:
        sheet = character.sheet
        weapons = list(map(_weapon, sheet.weapons))
        if character.role is Role.PLAYER:
            return {
                "qualites": {str(quality): sheet.scores[quality] for quality in Quality},
                "talents": {str(talent): score for talent, score in sheet.talents},
                "baraka": character.baraka,
                "weapons": weapons,
            }
        return {
            "points_forts": [str(talent) for talent in sheet.strengths],
            "cador": [str(talent) for talent in sheet.cador],
            "proie_facile": sheet.proie_facile,
            "weapons": weapons,
        }

    def loose_weapons(self, entry: CrimeLootEntry, place: str) -> Iterator[LyingWeapon]:
        for written in entry.weapons:
            weapon = new_weapon(written.own_name, written.kind, written.shots)
            yield LyingWeapon(place, weapon, weapon.shots)

    def describe_loose(self, loose: LyingWeapon) -> Document:
        return _weapon(loose.weapon)

    def describe_scene(self, scene: CrimeScene) -> Document:
        sheets = [character.sheet for character in scene.cast.values()]
        used = [
            *(talent for sheet in sheets for talent in (*sheet.scores, *sheet.strengths)),
            *tests_on_map(scene),
            *(str(task.options["test"]) for task in scene.tasks if "test" in task.options),
        ]
        return {"extra_talents": sorted(set(used) - {*QUALITY_OF, *Quality})}


def _weapon(weapon: Weapon) -> Document:
    return stated(name=weapon.name or str(weapon.kind), kind=str(weapon.kind), shots=weapon.shots or None)
