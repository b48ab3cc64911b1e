"""The `[[cast]]` of a scene file: who is there, where, and in which melee."""

from typing import Any

from paravent.battlefield.zones import NOWHERE
from paravent.engine.faults import Fault
from paravent.engine.names import new_id
from paravent.formats.game_format import AnyFormat, CastEntry
from paravent.formats.name_index import NameIndex
from paravent.formats.pictures.decoding import Use
from paravent.formats.pictures.in_scene_files import PictureReading
from paravent.formats.reader import Reader
from paravent.formats.toml_lines import Path
from paravent.games.common.cast import Character
from paravent.games.common.scene import MAX_CAST, AnyScene


def member_names(name: str, count: int) -> list[str]:
    return [f"{name} {number}" for number in range(1, count + 1)] if count > 1 else [name]


class CastReading:
    """Fills a scene that already has its map and its settings."""

    def __init__(
        self,
        reader: Reader,
        game: AnyFormat,
        scene: AnyScene,
        zone_ids: NameIndex[str],
        pictures: PictureReading,
    ) -> None:
        self._pictures = pictures
        self._reader, self._game, self._scene, self._zone_ids = reader, game, scene, zone_ids
        self._lost: set[str] = set()
        """Those whose zone could not be read."""

    def read(self, tables: list[Any]) -> None:
        reader = self._reader
        entries: list[tuple[Path, CastEntry]] = list(reader.entries(self._game.cast_entry, tables, "cast"))
        if (size := sum(entry.count for _, entry in entries)) > MAX_CAST:
            reader.report(("cast",), Fault("file-cast-too-large", count=size, limit=MAX_CAST))
            return
        names: NameIndex[list[Character]] = NameIndex(reader, tables, "file-unknown-character")
        arrivals = [(path, entry, self._bring_in(path, entry, names)) for path, entry in entries]
        for character in self._scene.cast.values():
            if character.group:
                names.add(character.group, self._scene.group_of(character))
        for path, entry, members in arrivals:
            if entry.engaged_with and (foes := names.find(entry.engaged_with, (*path, "engaged_with"))):
                self._face(members, foes, (*path, "engaged_with"))
        self._form_melees()

    def _bring_in(self, path: Path, entry: CastEntry, names: NameIndex[list[Character]]) -> list[Character]:
        reader, scene = self._reader, self._scene
        for key, fault in self._game.faults(scene, entry):
            reader.report((*path, key), fault)
        first_zone = next(iter(scene.battlefield.map.zones), NOWHERE).id
        zone = self._zone_ids.find(entry.zone, (*path, "zone")) if entry.zone else first_zone
        members: list[Character] = []
        for name in member_names(entry.name, entry.count):
            character = self._game.character(scene, entry, new_id(name, scene.cast), name)
            character.group = entry.group or (entry.name if entry.count > 1 else None)
            character.hidden, character.notes = entry.hidden, entry.notes
            character.private_notes, character.temper = entry.private_notes, entry.temper
            character.possessions, character.purse = entry.possessions, entry.purse
            character.portrait = self._pictures.find(entry.portrait, (*path, "portrait"), Use.PORTRAIT)
            if not names.claim(name, [character], path, "file-character-twice"):
                break
            scene.add(character, zone or first_zone)
            members.append(character)
        if zone is None or not reader.is_sound(path, "zone"):
            self._lost.update(member.id for member in members)
        if entry.count > 1 and entry.group not in ("", entry.name):
            names.add(entry.name, members)
        return members

    def _face(self, members: list[Character], foes: list[Character], path: Path) -> None:
        """The members face the first of the foes. The rest of those turn on them, if they face nobody."""
        if not members:
            return
        scene, leader = self._scene, members[0]
        near = [foe for foe in foes if scene.zone_of(foe) == scene.zone_of(leader)]
        if not all(leader.opposes(foe) for foe in foes):
            self._reader.report(path, Fault("file-not-opponents", who=leader.name, foe=foes[0].name))
        elif near:
            facing = scene.battlefield.facing
            facing.update((member.id, near[0].id) for member in members)
            for foe in near if len(near) > 1 else ():
                facing.setdefault(foe.id, leader.id)
        elif not self._lost & {leader.id, foes[0].id}:
            zone = scene.zone_of(foes[0]).name
            self._reader.report(path, Fault("file-engaged-elsewhere", foe=foes[0].name, zone=zone))

    def _form_melees(self) -> None:
        """Melees are kept in the order of the cast, so that the side that declares one does not matter."""
        battlefield, order = self._scene.battlefield, list(self._scene.cast).index
        for fighter, foe in battlefield.facing.items():
            battlefield.merge(fighter, foe)
        melees = [tuple(sorted(melee, key=order)) for melee in battlefield.melees]
        battlefield.melees = tuple(sorted(melees, key=lambda melee: order(melee[0])))
