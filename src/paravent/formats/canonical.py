"""A scene in the keys of its file: ids for names, dice as `d8`, and defaults filled in.

It is the scene as prepared: sheets, places and melees, without wounds or the state of a fight.
"""

from collections.abc import Callable
from itertools import groupby
from typing import Any

from paravent.battlefield.zones import Explosive, Link, Lock, Obstacle, Trap, Zone
from paravent.engine.names import name_key
from paravent.formats.cast_reading import member_names
from paravent.formats.game_format import FORMAT, Document, stated
from paravent.formats.name_index import free_name
from paravent.formats.pictures.in_scene_files import carried_file, pictures_toml
from paravent.formats.registry import FORMATS
from paravent.formats.story.clocks import described_feeds
from paravent.formats.story.story import described_story
from paravent.formats.toml_writing import write_toml
from paravent.games.common.cast import Character, Side, Temper
from paravent.games.common.pictures.picture import Picture, pictures_in
from paravent.games.common.scene import AnyScene


def scene_toml(scene: AnyScene, file_of: Callable[[Picture], bytes] = carried_file) -> str:
    """A scene file that loads back equal. Derived values are left out: stated, they would be final."""
    shown = (scene.backdrop, scene.handouts, [character.portrait for character in scene.cast.values()])
    return write_toml(canonical(scene, derived=False)) + pictures_toml(pictures_in(shown).values(), file_of)


def canonical(scene: Any, *, derived: bool = True) -> Document:
    scene, battlefield, backdrop = _without_namesakes(scene), scene.battlefield, scene.backdrop
    return stated(
        format=FORMAT,
        game=scene.game,
        title=scene.title,
        notes=scene.notes,
        surprise=scene.surprise and str(scene.surprise),
        currency=scene.currency or None,
        **FORMATS[scene.game].describe_scene(scene),
        settings={name: getattr(scene.settings, name) for name in scene.settings_offered()}
        | {"open_sheets": scene.open_sheets},
        backdrop=backdrop and {"picture": backdrop.picture.id, "whole": backdrop.whole},
        zones=[_zone(scene, zone) for zone in battlefield.map.zones],
        links=[_link(scene, link) for link in battlefield.map.links],
        cast=_cast(scene, derived),
        **described_story(scene, FORMATS[scene.game]),
    )


def _zone(scene: AnyScene, zone: Zone) -> Document:
    hidden = scene.battlefield.hidden
    return stated(
        name=zone.name,
        scenery=list(zone.scenery),
        cover=str(zone.cover),
        light=str(zone.light),
        traps=[_danger(trap) for trap in zone.traps],
        explosives=[{**_danger(prop), "template": str(prop.template)} for prop in zone.explosives],
        obstacles=[
            stated(name=o.name, **_barrier(scene, o.id, o), hidden=o.id in hidden or None)
            for o in zone.obstacles
        ],
        at=zone.at and list(zone.at),
        hidden=zone.id in hidden or None,
        description=zone.description or None,
        notes=zone.notes or None,
        outline=zone.outline and [list(corner) for corner in zone.outline.corners],
    )


def _barrier(scene: AnyScene, key: str, barrier: Lock | Obstacle) -> Document:
    feeds = described_feeds(scene, scene.feeds.get(key, ()))
    return stated(test=str(barrier.test), modifier=barrier.modifier, feeds=feeds)


def _danger(prop: Trap | Explosive) -> Document:
    return stated(name=prop.name, damage=str(prop.damage) if prop.damage.sides else None)


def _link(scene: AnyScene, link: Link) -> Document:
    battlefield = scene.battlefield
    return stated(
        between=[battlefield.map.zone(zone).name for zone in link.between],
        kind=str(link.kind),
        label=link.label,
        one_way=link.one_way,
        slope=link.slope and str(link.slope),
        open=link.id in battlefield.open_doors,
        lock=link.lock and _barrier(scene, link.id, link.lock),
        hidden=link.id in battlefield.hidden or None,
    )


def _without_namesakes(scene: AnyScene) -> AnyScene:
    """Two characters may come to share a name in play, which a file forbids: the second gets a number."""
    scene, met = scene.copy(), set()
    taken = {name_key(character.name) for character in scene.cast.values()}
    for character in scene.cast.values():
        if name_key(character.name) in met:
            character.name = free_name(character.name, taken)
            taken.add(name_key(character.name))
        met.add(name_key(character.name))
    return scene


def _cast(scene: AnyScene, derived: bool) -> list[Document]:
    """Those who differ only by their number make one entry, with a `count`."""
    entries = []
    for (stem, entry), alike in groupby(
        scene.cast.values(), lambda c: (c.name.rpartition(" ")[0], _character(scene, c, derived))
    ):
        names = [character.name for character in alike]
        if "group" in entry and len(names) > 1 and names == member_names(stem, len(names)):
            group = None if entry["group"] == stem else entry["group"]
            entries.append(stated(**entry | {"name": stem, "count": len(names), "group": group}))
        else:
            entries += [entry | {"name": name} for name in names]
    return entries


def _character(scene: AnyScene, character: Character, derived: bool) -> Document:
    return stated(
        name="",
        role=str(character.role),
        zone=scene.zone_of(character).name or None,
        count=1,
        group=character.group,
        engaged_with=_engaged_with(scene, character),
        hidden=character.lies_hidden and character.side is not Side.PLAYERS,
        temper=None if character.temper is Temper.STEADFAST else str(character.temper),
        notes=character.notes,
        private_notes=character.private_notes or None,
        possessions=list(character.possessions),
        purse=character.purse or None,
        portrait=character.portrait and character.portrait.id,
        **FORMATS[scene.game].describe(scene, character, derived=derived),
    )


def _engaged_with(scene: AnyScene, character: Character) -> str | None:
    facing = scene.battlefield.facing
    foes = [other for other in scene.melee_of(character) if other.opposes(character)]
    faced = [foe for foe in foes if facing.get(character.id) == foe.id]
    if not faced and any(facing.get(foe.id) == character.id for foe in foes):
        return None
    return next((foe.name for foe in faced or foes), None)
