"""The GM's hand on the scene: doors, zones, traps, settings, and a line of story for the log."""

from dataclasses import replace

from paravent.battlefield.zones import Cover, Light, Link, LinkKind, Trap
from paravent.engine.errors import BadInput
from paravent.engine.phrases import Phrase, phrase
from paravent.games.common.actions import Action, Menu
from paravent.games.common.editing import edit_settings, logged_edit, required_name
from paravent.games.common.form import Form
from paravent.games.common.scene import AnyScene
from paravent.games.common.travel import link_name


def set_door(scene: AnyScene, form: Form) -> None:
    battlefield = scene.battlefield
    door = form.pick("door", _doors(scene), lambda link: link_name(scene, link))
    states = ("open", "closed", "locked") if door.lock else ("open", "closed")
    state = form.pick(
        "state", states, "scene-door", default="open" if battlefield.is_closed(door) else "closed"
    )
    battlefield.open_door(door)
    if state != "open":
        battlefield.close_door(door)
    if state == "locked":
        battlefield.unlocked -= {door.id}
    scene.record("scene-door-set", door=link_name(scene, door), state=Phrase(f"scene-door-{state}"))


def edit_zone(scene: AnyScene, form: Form) -> None:
    battlefield = scene.battlefield
    zone = form.pick("zone", battlefield.map.zones)
    with logged_edit(scene, form, phrase("scene-zone-named", name=zone.name)):
        edited = replace(
            zone,
            name=required_name(form, zone.name),
            cover=form.pick("cover", Cover, "scene-cover", default=zone.cover),
            light=form.pick("light", Light, "scene-light", default=zone.light),
            scenery=form.lines("scenery", zone.scenery),
        )
        battlefield.map = battlefield.map.with_zone(edited)
        props = {prop.id: prop.name for prop in zone.props}
        spent = form.several("spent", props, props.__getitem__, default=battlefield.spent)
        battlefield.spent = battlefield.spent.difference(props).union(spent)


def reveal_trap(scene: AnyScene, form: Form) -> None:
    trap = form.pick("trap", _unknown_traps(scene))
    scene.battlefield.spotted |= {trap.id}
    scene.record("scene-trap-spotted", trap=trap.name)


def narrate(scene: AnyScene, form: Form) -> None:
    text = form.text("story", long=True)
    private = form.flag("private")
    if not text:
        raise BadInput("scene-story-needed")
    (scene.record_for_gm if private else scene.record)("scene-story", text=text)


def edit_scene(scene: AnyScene, form: Form) -> None:
    with logged_edit(scene, form, Phrase("scene-this-scene")):
        scene.title = form.text("title", scene.title)
        scene.notes = form.text("notes", scene.notes, long=True)


def _doors(scene: AnyScene) -> list[Link]:
    return [link for link in scene.battlefield.map.links if link.kind is LinkKind.DOOR]


def _unknown_traps(scene: AnyScene) -> list[Trap]:
    known = scene.battlefield.spent | scene.battlefield.spotted
    return [trap for zone in scene.battlefield.map.zones for trap in zone.traps if trap.id not in known]


SCENE_ACTIONS = tuple(
    Action("scene", action_id, play, Menu.GM, has_actor=False, listed=listed, anytime=True)
    for action_id, play, listed in (
        ("set_door", set_door, lambda scene: bool(_doors(scene))),
        ("edit_zone", edit_zone, lambda scene: scene.has_map),
        ("reveal_trap", reveal_trap, lambda scene: bool(_unknown_traps(scene))),
        ("narrate", narrate, None),
        ("edit_scene", edit_scene, None),
        ("settings", edit_settings, None),
    )
)
