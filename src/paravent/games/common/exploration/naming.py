"""Names for the things of a map that give no secret away, and the test of a phrase that would."""

from typing import TYPE_CHECKING

from paravent.battlefield.battlefield import Battlefield
from paravent.battlefield.chart import chart_of
from paravent.battlefield.zones import Link, Zone
from paravent.engine.phrases import Param, Phrase, Text, phrase

if TYPE_CHECKING:
    from paravent.games.common.scene import AnyScene

_SECRET_WAY = "exploration-secret-way"
_ZONE_PARAMS = ("zone", "first", "second")
"""A phrase names a zone under one of these, and no two zones share a name."""


def link_name(scene: "AnyScene", link: Link) -> Text:
    """As the players' map has it. One that is not on it is marked as the GM's secret."""
    battlefield = scene.battlefield
    if battlefield.hidden.isdisjoint((link.id, *link.between)):
        return battlefield.map.name_of(link)
    chart = chart_of(battlefield)
    known = next((other for other in chart.map.links if other.id == chart.ids.get(link.id)), None)
    return chart.map.name_of(known) if known else phrase(_SECRET_WAY, link=battlefield.map.name_of(link))


def zone_name(scene: "AnyScene", zone: Zone, seen_from: Zone) -> str:
    """That of its blank, for a hidden zone next to a known one."""
    if zone.id not in scene.battlefield.hidden:
        return zone.name
    chart = chart_of(scene.battlefield)
    blank = chart.zone_id(zone.id, seen_from.id)
    return zone.name if blank == zone.id else chart.map.zone(blank).name


def names_a_hidden_place(battlefield: Battlefield, what: Phrase) -> bool:
    names = {zone.name for zone in battlefield.map.zones if zone.id in battlefield.hidden}

    def tells(name: str, value: Param) -> bool:
        if isinstance(value, Phrase):
            return value.key == _SECRET_WAY or any(tells(*param) for param in value.params.items())
        if isinstance(value, tuple):
            return any(tells(name, item) for item in value)
        return name in _ZONE_PARAMS and value in names

    return tells("", what)
