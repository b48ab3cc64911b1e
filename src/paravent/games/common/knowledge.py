"""Who may know what, as far as all games agree. Each function builds up from an allow-list."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any, TypeVar

from paravent.battlefield.battlefield import Battlefield
from paravent.battlefield.chart import chart_of
from paravent.battlefield.zone_map import ZoneMap
from paravent.battlefield.zones import Trap, Zone
from paravent.engine.commands import Value
from paravent.engine.copying import only
from paravent.engine.events import Audience, Event, Tally
from paravent.engine.phrases import phrase
from paravent.engine.requests import Roll
from paravent.games.common.clocks.fields import FEED_FIELDS
from paravent.games.common.clocks.state import known_clocks
from paravent.games.common.scene import AnyScene, C, Call
from paravent.games.common.tasks.state import known_task
from paravent.games.common.things.state import open_places

S = TypeVar("S", bound=AnyScene)

IN_PLAIN_SIGHT = ("id", "name", "role", "group", "revealed", "exit", "effects", "portrait")
"""The fields of any character that the players see. A game adds its own visible states."""
_OF_A_SCENE = ("title", "open_sheets", "round", "currency")
_OF_A_ZONE = ("id", "name", "description", "scenery", "cover", "light", "explosives", "at", "outline")
_MARKS = ("open_doors", "unlocked", "spent", "spotted", "barred", "visited")


def known_scene(scene: S, known_character: Callable[[C], C], **allowed: object) -> S:
    """The scene as the players know it. `allowed` gives the public values of the game's own fields."""
    cast = {key: known_character(character) for key, character in scene.cast.items() if not character.hidden}
    battlefield = _known_battlefield(scene.battlefield, set(cast))
    known = only(scene, *_OF_A_SCENE, cast=cast, battlefield=battlefield, **allowed)
    known.clocks, known.task = known_clocks(scene.clocks), known_task(scene.task, cast)
    if scene.stashes or scene.arms:
        places = open_places(battlefield)
        known.stashes = tuple(stash for stash in scene.stashes if stash.place in places)
        known.arms = tuple(weapon for weapon in scene.arms if weapon.place in places)
    known.calls = tuple(_known_call(scene, call, set(cast)) for call in scene.calls if call.who in cast)
    known.dissolve_melees()
    return known


def roll_events(scene: AnyScene, roll: Roll[Any], tally: Tally) -> Iterator[Event]:
    """A roll for the log: one event for all, or the GM's in full and the players' with less."""
    if not scene.is_public(roll.title):
        yield Event(roll.title, tally, tally.tone, Audience.GM)
        return
    public = known_tally(scene, roll.who.id if roll.who else None, tally)
    if public == tally:
        yield Event(roll.title, tally, tally.tone)
    else:
        yield Event(roll.title, tally, tally.tone, Audience.GM)
        yield Event(roll.title, public, tally.tone, Audience.PLAYERS)


def known_tally(scene: AnyScene, roller: str | None, tally: Tally) -> Tally:
    """A sum without the numbers that come from a secret sheet, nor a total that would give them away."""

    def is_known(owner: str | None) -> bool:
        character = scene.cast.get(owner or "")
        return owner is None or (character is not None and not character.hidden and scene.is_open(character))

    target = tally.target if tally.target and is_known(tally.target.owner) else None
    known = only(tally, "under", "outcome", "tone", target=target)
    if not is_known(roller):
        return known if tally.under else replace(known, totals=tally.totals)
    terms = tuple(term for term in tally.terms if is_known(term.owner))
    return replace(known, dice=tally.dice, terms=terms, totals=tally.totals if terms == tally.terms else ())


def _known_call(scene: AnyScene, call: Call, seen: set[str]) -> Call:
    """A test against someone unseen looks like one against nobody."""
    unseen = scene.cast.keys() - seen

    def known_value(value: Value) -> Value:
        if isinstance(value, str):
            return "" if value in unseen else value
        return value if isinstance(value, int) else tuple(item for item in value if item not in unseen)

    args = {name: known_value(value) for name, value in call.args.items() if name not in FEED_FIELDS}
    title = (
        call.title if call.title.mentions() <= seen else phrase("scene-some-test", who=scene.cast[call.who])
    )
    return only(call, "who", title=title, args=args, modifier=None if call.secret else call.modifier)


def _known_battlefield(battlefield: Battlefield, seen: set[str]) -> Battlefield:
    def known_zone(zone: Zone) -> Zone:
        found = battlefield.spent | battlefield.spotted
        traps = tuple(Trap(trap.id, trap.name) for trap in zone.traps if trap.id in found)
        obstacles = tuple(obstacle for obstacle in zone.obstacles if obstacle.id in chart.ids)
        return only(zone, *_OF_A_ZONE, traps=traps, obstacles=obstacles)

    def known(things: Iterable[str]) -> Iterator[str]:
        return (chart.ids[thing] for thing in things if thing in chart.ids)

    chart = chart_of(battlefield)
    return only(
        battlefield,
        **{name: frozenset(known(getattr(battlefield, name))) for name in _MARKS},
        lighting=tuple((zone, light) for zone, light in battlefield.lighting if zone in chart.ids),
        map=ZoneMap(tuple(map(known_zone, chart.map.zones)), chart.map.links),
        places={key: zone for key, zone in battlefield.places.items() if key in seen},
        melees=tuple(tuple(key for key in melee if key in seen) for melee in battlefield.melees),
        facing={key: foe for key, foe in battlefield.facing.items() if {key, foe} <= seen},
    )
