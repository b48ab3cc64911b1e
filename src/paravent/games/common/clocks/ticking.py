"""Ticking a clock, and what happens as it becomes full."""

from dataclasses import replace

from paravent.engine.phrases import Mentionable, Tone
from paravent.games.common.cast import Character, Side
from paravent.games.common.clocks.state import Clock, Fed, Feeds, Result, Ticked, feed_for
from paravent.games.common.exploration.revealing import reveal
from paravent.games.common.scene import AnyScene


def clock_of(scene: AnyScene, key: str) -> Clock | None:
    return next((clock for clock in scene.clocks if clock.id == key), None)


def put(scene: AnyScene, clock: Clock) -> None:
    scene.clocks = tuple(clock if other.id == clock.id else other for other in scene.clocks)


def tell(scene: AnyScene, clock: Clock, kind: str, tone: Tone = Tone.PLAIN, **params: Mentionable) -> None:
    """Only the GM's log speaks of a hidden clock."""
    if clock.hidden:
        scene.record_for_gm(kind, clock=clock.name, **params)
    else:
        scene.record(kind, tone, clock=clock.name, **params)


def tick(scene: AnyScene, key: str, by: int) -> Ticked:
    """It stops at empty and at full. A clock that is gone is left alone."""
    before = clock_of(scene, key)
    if before is None or (filled := min(max(before.filled + by, 0), before.size)) == before.filled:
        return Ticked()
    put(scene, clock := replace(before, filled=filled))
    tell(scene, clock, "clock-ticked", filled=filled, size=clock.size)
    return Ticked(key, filled - before.filled, strike(scene, clock) if clock.full else ())


def strike(scene: AnyScene, clock: Clock) -> tuple[tuple[str, str], ...]:
    """Plays what a full clock does. Gives those who came out of hiding, with where they were."""
    tell(scene, clock, "clock-full", Tone.DIRE)
    if clock.notes:
        scene.record_for_gm("clock-notes", notes=clock.notes)
    zones = {zone.id: zone for zone in scene.battlefield.map.zones}
    for zone in clock.reveals:
        reveal(scene, zone)
    arrivals = []
    for member in _brought(scene, clock):
        if member.hidden:
            arrivals.append((member.id, scene.zone_of(member).id))
        if clock.brings_to in zones and scene.zone_of(member).id != clock.brings_to:
            scene.battlefield.place(member.id, clock.brings_to)
            scene.record("scene-placed", who=member, zone=zones[clock.brings_to].name)
        scene.reveal(member)
    return tuple(arrivals)


def _brought(scene: AnyScene, clock: Clock) -> list[Character]:
    groups = (scene.group_of(scene.cast[key]) for key in clock.brings if key in scene.cast)
    return [member for group in groups for member in group if member.able]


def feed(scene: AnyScene, feeds: Feeds, result: Result) -> Fed | None:
    """Ticks the clock that this result feeds. A test that luck can still change keeps what this returns."""
    if not feeds:
        return None
    fed = feed_for(feeds, result)
    return Fed(feeds, result, tick(scene, fed.clock, fed.by) if fed else Ticked())


def feed_again(scene: AnyScene, fed: Fed | None, result: Result) -> Fed | None:
    """Luck has changed a test: the clocks end as they would have on its new result."""
    if fed is None or feed_for(fed.feeds, result) == feed_for(fed.feeds, fed.result):
        return fed
    now, earlier = feed_for(fed.feeds, result), fed.ticked
    if now is not None and now.clock == earlier.clock:
        # In one move, so that a clock which stays full does not strike twice.
        change = tick(scene, now.clock, now.by - earlier.by)
        stays = _send_back(scene, earlier)
        return Fed(fed.feeds, result, Ticked(now.clock, earlier.by + change.by, change.arrivals or stays))
    tick(scene, earlier.clock, -earlier.by)
    _send_back(scene, earlier)
    return feed(scene, fed.feeds, result)


def _send_back(scene: AnyScene, ticked: Ticked) -> tuple[tuple[str, str], ...]:
    """Unless the clock is still full, those whom it brought never came. Gives those who stay."""
    clock, zones = clock_of(scene, ticked.clock), {zone.id for zone in scene.battlefield.map.zones}
    if clock is None or clock.full:
        return ticked.arrivals
    for key, zone in ticked.arrivals:
        member = scene.cast.get(key)
        if member and member.able and member.side is not Side.PLAYERS and not scene.battlefield.melee_of(key):
            scene.record("scene-vanishes", who=member)
            member.hidden = True
            if zone in zones:
                scene.battlefield.place(key, zone)
    return ()


def feeds_of(scene: AnyScene, who: Character, barrier: str) -> Feeds:
    """Those of the door or the obstacle with this id. Only the players' side sets them off."""
    return scene.feeds.get(barrier, ()) if who.side is Side.PLAYERS else ()
