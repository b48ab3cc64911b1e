"""The `[[clocks]]` of a scene file, and the `feeds` that tick them."""

from typing import Annotated

from pydantic import BeforeValidator

from paravent.engine.faults import Fault
from paravent.engine.names import new_id
from paravent.formats.game_format import Document, stated
from paravent.formats.story.references import Names, References, names_of
from paravent.formats.toml_lines import Path
from paravent.formats.values import Entry, Flag, Line, LongText, Name, within
from paravent.games.common.clocks.state import MAX_SIZE, Clock, Feed, Feeds, Result
from paravent.games.common.scene import AnyScene


class FeedEntry(Entry):
    clock: Name
    by: Annotated[int, within(-MAX_SIZE, MAX_SIZE)] = 1


_Feed = Annotated[FeedEntry | None, BeforeValidator(lambda v: {"clock": v} if isinstance(v, str) else v)]


class FeedsEntry(Entry):
    success: _Feed = None
    failure: _Feed = None
    fiasco: _Feed = None


class ClockEntry(Entry):
    name: Name
    size: Annotated[int, within(1, MAX_SIZE)]
    filled: Annotated[int, within(0, MAX_SIZE)] = 0
    hidden: Flag = False
    lasting: Flag = False
    notes: LongText = ""
    reveals: Names = ()
    brings: Names = ()
    brings_to: Line = ""


def read_clock(known: References, path: Path, entry: ClockEntry) -> Clock:
    reader, key = known.reader, new_id(entry.name, {clock.id for clock in known.scene.clocks})
    known.clocks.claim(entry.name, key, path, "clock-name-taken")
    if entry.filled > entry.size:
        reader.report(
            (*path, "filled"), Fault("file-bad-number", value=str(entry.filled), low=0, high=entry.size)
        )
    if entry.brings_to and not entry.brings and reader.is_sound(path, "brings"):
        reader.report((*path, "brings_to"), Fault("clock-file-brings-nobody"))
    reveals = (known.zones.find(name, (*path, "reveals")) for name in entry.reveals)
    there = known.zones.find(entry.brings_to, (*path, "brings_to")) if entry.brings_to else None
    return Clock(
        *(key, entry.name, entry.size, entry.filled, entry.hidden, entry.notes),
        reveals=tuple(dict.fromkeys(filter(None, reveals))),
        brings=known.people((*path, "brings"), entry.brings, ours=False),
        brings_to=there or "",
        lasting=entry.lasting,
    )


def read_feeds(known: References, path: Path, entry: FeedsEntry | None) -> Feeds:
    feeds = []
    for result in Result:
        fed: FeedEntry | None = getattr(entry, result, None)
        if fed and (clock := known.clocks.find(fed.clock, (*path, "feeds", str(result)))):
            feeds.append(Feed(result, clock, fed.by))
    return tuple(feeds)


def described_feeds(scene: AnyScene, feeds: Feeds) -> Document | None:
    names = {clock.id: clock.name for clock in scene.clocks}
    return {str(feed.on): {"clock": names[feed.clock], "by": feed.by} for feed in feeds} or None


def described_clock(scene: AnyScene, clock: Clock) -> Document:
    """A zone or a character that is gone is left out."""
    zones = {zone.id: zone.name for zone in scene.battlefield.map.zones}
    brings = names_of(scene, clock.brings, ours=False)
    return stated(
        **{key: getattr(clock, key) for key in ("name", "size", "filled", "hidden")},
        lasting=clock.lasting or None,
        notes=clock.notes or None,
        reveals=[zones[key] for key in clock.reveals if key in zones] or None,
        brings=brings or None,
        brings_to=zones.get(clock.brings_to) if brings else None,
    )
