"""The map editor, as actions of the GM."""

from functools import partial

from paravent.games.common.actions import Action, Menu
from paravent.games.common.map_editor import backdrop, links, props, zones
from paravent.games.common.map_editor.fields import MapRules
from paravent.games.common.scene import AnyScene

_action = partial(Action, "editor", menu=Menu.MAP, has_actor=False)


def map_actions(rules: MapRules) -> tuple[Action, ...]:
    """Those that take something off the map wait for an open action, which may be using it."""
    return (
        _action("add_zone", zones.add_zone, anytime=True),
        _action("edit_zone", zones.edit_zone, listed=_has_zones, anytime=True),
        _action("move_zone", zones.move_zone, listed=_has_zones, anytime=True),
        _action("remove_zone", zones.remove_zone, listed=_has_zones),
        _action("set_backdrop", backdrop.set_backdrop, anytime=True),
        _action("outline_zone", backdrop.outline_zone, listed=_can_outline, anytime=True),
        _action("add_link", partial(links.add_link, rules), listed=_has_two_zones, anytime=True),
        _action("edit_link", partial(links.edit_link, rules), listed=_has_links),
        _action("remove_link", links.remove_link, listed=_has_links),
        _action("add_prop", partial(props.add_prop, rules), listed=_has_zones, anytime=True),
        _action("edit_prop", partial(props.edit_prop, rules), listed=_has_props, anytime=True),
        _action("remove_prop", props.remove_prop, listed=_has_props),
    )


def _has_zones(scene: AnyScene) -> bool:
    return scene.has_map


def _can_outline(scene: AnyScene) -> bool:
    return scene.has_map and scene.backdrop is not None


def _has_two_zones(scene: AnyScene) -> bool:
    return len(scene.battlefield.map.zones) > 1


def _has_links(scene: AnyScene) -> bool:
    return bool(scene.battlefield.map.links)


def _has_props(scene: AnyScene) -> bool:
    return any(zone.props for zone in scene.battlefield.map.zones)
