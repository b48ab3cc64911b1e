"""The card of a zone: what it looks like, what lies in it, and for the GM its notes and its secrets."""

from dataclasses import dataclass

from paravent.battlefield.zones import NOWHERE, Zone
from paravent.engine.commands import Command
from paravent.engine.phrases import Phrase, Text, phrase
from paravent.games.common.scene import AnyScene
from paravent.games.common.things.goods import lying, priced
from paravent.games.protocol import AnyGame


@dataclass(frozen=True, slots=True)
class PlaceCard:
    zone: Zone
    tapped: bool
    """The viewer asked for it. Otherwise it is where their character stands, and starts folded."""
    things: tuple[Phrase, ...]
    secrets: tuple[tuple[Text, Command], ...]
    """Each with the command that reveals it."""


def place_card(game: AnyGame, scene: AnyScene, tapped: str | None, actor: str | None) -> PlaceCard | None:
    """`scene` is as the viewer knows it. A zone of which there is nothing to say has no card."""
    battlefield = scene.battlefield
    zone = next((zone for zone in battlefield.map.zones if zone.id == tapped), None)
    zone = zone or (battlefield.zone_of(actor) if actor else NOWHERE)
    things = []
    for place, name in zip(zone.places, (None, *(obstacle.name for obstacle in zone.obstacles)), strict=True):
        if game.hands and (items := tuple(priced(scene, item) for item in lying(scene, game.hands, place))):
            things.append(
                phrase("things-inside", place=name, things=items)
                if name
                else phrase("things-here", things=items)
            )
    named: list[tuple[str, str, Text]] = [("zone", zone.id, zone.name)]
    named += (("link", link.id, battlefield.map.name_of(link)) for link in battlefield.map.links_of(zone.id))
    named += (("obstacle", obstacle.id, obstacle.name) for obstacle in zone.obstacles)
    secrets = tuple(
        (name, Command("reveal", args={kind: key})) for kind, key, name in named if key in battlefield.hidden
    )
    # In the heat of the action, only the zone that is tapped has more to say than what lies in it.
    has_time = zone.id == tapped or not (scene.fighting or scene.task)
    is_worth_it = things or (has_time and (zone.description or zone.notes or secrets))
    return PlaceCard(zone, zone.id == tapped, tuple(things), secrets) if is_worth_it else None
