"""The `[[zones]]` and `[[links]]` of a scene file."""

from typing import Annotated

from paravent.battlefield.battlefield import Battlefield
from paravent.battlefield.outlines import Outline
from paravent.battlefield.zone_map import ZoneMap
from paravent.battlefield.zones import (
    Cover,
    Explosive,
    Light,
    Link,
    LinkKind,
    Lock,
    Obstacle,
    Slope,
    Template,
    Trap,
    Zone,
)
from paravent.dice.die import DiceSum
from paravent.engine.faults import Fault
from paravent.engine.names import new_id
from paravent.formats.game_format import AnyFormat, SceneEntry
from paravent.formats.name_index import NameIndex
from paravent.formats.names import COVERS, LIGHTS, LINK_KINDS, SLOPES, TEMPLATES
from paravent.formats.pictures.map_keys import read_outline
from paravent.formats.reader import Reader
from paravent.formats.story.clocks import FeedsEntry
from paravent.formats.toml_lines import Path
from paravent.formats.values import Entry, Flag, Item, Line, LongText, Modifier, Name, Several, by, name
from paravent.games.common.sheet_dice import parse_dice

MAX_COORDINATE = 1_000_000


def _position(value: object) -> tuple[float, float]:
    match value:
        case [int() | float() as x, int() | float() as y]:
            if all(abs(number) <= MAX_COORDINATE and not isinstance(number, bool) for number in (x, y)):
                return float(x), float(y)
    raise Fault("file-bad-position", limit=MAX_COORDINATE)


def _two_names(value: object) -> tuple[str, str]:
    match value:
        case [first, second]:
            return name(first), name(second)
    raise Fault("file-bad-between")


class TrapEntry(Entry):
    name: Name
    damage: Annotated[DiceSum, by(parse_dice)] = DiceSum()


class ExplosiveEntry(TrapEntry):
    template: Annotated[Template, by(TEMPLATES)] = Template.MEDIUM


class LockEntry(Entry):
    test: Name
    modifier: Modifier = 0
    feeds: FeedsEntry | None = None


class ObstacleEntry(LockEntry):
    name: Name
    hidden: Flag = False


class ZoneEntry(Entry):
    name: Name
    scenery: Several[Item] = ()
    cover: Annotated[Cover, by(COVERS)] = Cover.NONE
    light: Annotated[Light, by(LIGHTS)] = Light.LIT
    traps: Several[TrapEntry] = ()
    explosives: Several[ExplosiveEntry] = ()
    obstacles: Several[ObstacleEntry] = ()
    at: Annotated[tuple[float, float] | None, by(_position)] = None
    hidden: Flag = False
    description: LongText = ""
    notes: LongText = ""
    outline: Annotated[Outline | None, by(read_outline)] = None


class LinkEntry(Entry):
    between: Annotated[tuple[str, str], by(_two_names)]
    kind: Annotated[LinkKind, by(LINK_KINDS)] = LinkKind.OPEN
    label: Line = ""
    one_way: Flag = False
    open: Flag = False
    lock: LockEntry | None = None
    slope: Annotated[Slope | None, by(SLOPES)] = None
    hidden: Flag = False


class MapReading:
    """No two zones, props or links get the same id."""

    def __init__(self, reader: Reader, game: AnyFormat, top: SceneEntry) -> None:
        self._reader, self._game = reader, game
        self._ids: set[str] = set()
        self.zone_ids: NameIndex[str] = NameIndex(reader, top.zones, "file-unknown-zone")
        self.battlefield = Battlefield()
        self.barriers: list[tuple[str, Path, FeedsEntry]] = []
        """The locks and the obstacles that feed a clock, by id."""
        entries = [
            (self._id(e.name, e.hidden), path, e) for path, e in reader.entries(ZoneEntry, top.zones, "zones")
        ]
        zones = tuple(self._zone(*entry) for entry in entries)
        ways = list(reader.entries(LinkEntry, top.links, "links"))
        # A secret way gets its id last: a number on that of its neighbour would give it away.
        by_path = {path: self._link(path, way) for path, way in sorted(ways, key=lambda way: way[1].hidden)}
        links = (by_path[path] for path, _ in ways)
        self.battlefield.map = ZoneMap(zones, tuple(filter(None, links)))

    def _zone(self, zone_id: str, path: Path, entry: ZoneEntry) -> Zone:
        self.zone_ids.claim(entry.name, zone_id, path, "file-zone-twice")
        return Zone(
            zone_id,
            entry.name,
            entry.scenery,
            entry.cover,
            entry.light,
            tuple(Trap(self._id(trap.name), trap.name, trap.damage) for trap in entry.traps),
            tuple(Explosive(self._id(e.name), e.name, e.damage, e.template) for e in entry.explosives),
            tuple(self._obstacle((*path, "obstacles", index), o) for index, o in enumerate(entry.obstacles)),
            entry.at,
            entry.description,
            entry.notes,
            entry.outline,
        )

    def _obstacle(self, path: Path, entry: ObstacleEntry) -> Obstacle:
        key = self._id(entry.name, entry.hidden)
        if entry.feeds:
            self.barriers.append((key, path, entry.feeds))
        return Obstacle(key, entry.name, self._test(entry, path), entry.modifier)

    def _link(self, path: Path, entry: LinkEntry) -> Link | None:
        reader = self._reader
        first, second = (self.zone_ids.find(zone, (*path, "between")) for zone in entry.between)
        lock = Lock(self._test(entry.lock, (*path, "lock")), entry.lock.modifier) if entry.lock else None
        for key in ("lock", "open"):
            if getattr(entry, key) and entry.kind is not LinkKind.DOOR and reader.is_sound(path, "kind"):
                reader.report((*path, key), Fault("file-not-a-door", key=key))
        if first is None or second is None:
            return None
        if first == second:
            reader.report((*path, "between"), Fault("file-link-to-itself"))
        link_id = self._id(f"{first} {second}", entry.hidden)
        link = Link(link_id, (first, second), entry.kind, entry.label, entry.one_way, lock, entry.slope)
        if entry.lock and entry.lock.feeds:
            self.barriers.append((link_id, (*path, "lock"), entry.lock.feeds))
        if entry.open:
            self.battlefield.open_door(link)
        return link

    def _test(self, entry: LockEntry, path: Path) -> str:
        try:
            return self._game.read_test(entry.test, self._reader.own_names)
        except Fault as fault:
            self._reader.report((*path, "test"), fault)
            return entry.test

    def _id(self, name: str, hidden: bool = False) -> str:
        self._ids.add(fresh := new_id(name, self._ids))
        self.battlefield.set_hidden(fresh, hidden)
        return fresh
