"""Where the players' map puts its zones. Nothing hidden leaves a gap, and what is known keeps its place."""

from collections.abc import Iterator, Mapping
from itertools import count, product

from paravent.battlefield.layout.board import cells_of
from paravent.battlefield.layout.pins import Position, exact_cells, pinned_cells
from paravent.battlefield.unknown import Exit, exits
from paravent.battlefield.zone_map import ZoneMap

_AROUND = ((1, 0), (0, 1), (0, -1), (-1, 0))

_Spots = dict[str, Position]


def positions(
    whole: ZoneMap, hidden: frozenset[str], found: tuple[str, ...]
) -> Mapping[str, Position | None]:
    """Of the known zones, and of the blank behind each exit to a hidden one, under its alias."""
    known = {zone.id: zone.at for zone in whole.zones if zone.id not in hidden}
    ways = list(exits(whole, hidden))
    blanks = [way for way in ways if way.beyond in hidden]
    spots = {zone: at for zone, at in known.items() if at}
    if not blanks and len(spots) == len(known):
        return _closed_up(spots) if exact_cells(list(spots.values())) else known
    if not blanks and known.keys().isdisjoint(found):
        return known
    if len(set(spots.values())) == len(known):
        return _closed_up(_as_drawn(whole, spots, blanks))
    return _closed_up(_as_explored(whole, hidden, found, ways))


def _as_drawn(whole: ZoneMap, drawn: _Spots, blanks: list[Exit]) -> _Spots:
    """The GM placed the zones. A blank takes one thing from its hidden zone: the wall that its door is in."""
    spots = _closed_up(drawn)
    if not exact_cells(list(drawn.values())):
        spots = dict(zip(drawn, pinned_cells(list(drawn.values()), False).values(), strict=True))
    for way in blanks:
        (x, y), side = spots[way.near], _side(drawn[way.near], whole.zone(way.beyond).at)
        # Where a known zone is in the way, half a step makes a new row or column between the two.
        wishes = [(x + side[0] * step, y + side[1] * step) for step in (1, 0.5)] if side else []
        spots[way.zone_alias] = _free(spots, wishes, way)
    return spots


def _as_explored(whole: ZoneMap, hidden: frozenset[str], found: tuple[str, ...], ways: list[Exit]) -> _Spots:
    """The map is laid out as it was first known. Each zone found since takes the place of its blank."""
    unknown = hidden.union(found)
    first = ZoneMap(
        tuple(zone for zone in whole.zones if zone.id not in unknown),
        tuple(link for link in whole.links if unknown.isdisjoint((link.id, *link.between))),
    )
    spots: _Spots = dict(cells_of(first))
    zones, secret = {zone.id for zone in whole.zones}, set(unknown)
    for thing in ("", *found):
        secret.discard(thing)
        if thing in zones:
            blanks = [
                spots.pop(way.zone_alias) for way in ways if way.beyond == thing and way.zone_alias in spots
            ]
            spots[thing] = blanks[0] if blanks else (max((x for x, _ in spots.values()), default=0) + 1, 1)
        for way in ways:
            is_blank = way.near in spots and way.beyond in secret and way.link.id not in secret
            if is_blank and way.zone_alias not in spots:
                spots[way.zone_alias] = _free(spots, [], way)
    return spots


def _side(near: Position, far: Position | None) -> tuple[int, int] | None:
    if far is None or far == near:
        return None
    across, down = far[0] - near[0], far[1] - near[1]
    return ((1 if across > 0 else -1), 0) if abs(across) >= abs(down) else (0, (1 if down > 0 else -1))


def _free(spots: _Spots, wishes: list[Position], way: Exit) -> Position:
    taken = set(spots.values())
    wished = (spot for spot in wishes if spot not in taken)
    return next(wished, None) or next(spot for spot in _around(spots[way.near], way) if spot not in taken)


def _around(near: Position, way: Exit) -> Iterator[Position]:
    """Nearest first. A way that climbs leads up the page if it can."""
    x, y = near
    slope = (
        [(0, -1)] if way.link.rises_from(way.near) else [(0, 1)] if way.link.rises_from(way.beyond) else []
    )
    yield from ((x + across, y + down) for across, down in (*slope, *_AROUND))
    for reach in count(1):
        yield from (
            (x + across, y + down) for across, down in product(range(reach, -reach - 1, -1), repeat=2)
        )


def _closed_up(spots: _Spots) -> _Spots:
    """With no empty row or column, counted from 1."""
    columns, rows = (
        {track: float(rank) for rank, track in enumerate(sorted({at[axis] for at in spots.values()}), 1)}
        for axis in (0, 1)
    )
    return {zone: (columns[x], rows[y]) for zone, (x, y) in spots.items()}
