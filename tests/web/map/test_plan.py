from dataclasses import replace
from itertools import combinations, pairwise
from math import dist
from random import Random

import pytest

from paravent.battlefield.layout.board import tidiest
from paravent.battlefield.zones import Link, LinkKind, Trap, Zone
from paravent.web.map import plan
from paravent.web.map.drawing import draw
from paravent.web.map.ways import GLYPH
from tests.support.maps import holds, overlap, random_scene, scene_of


def boxes(scene, narrow=False):
    return {room.zone.id: room.box for room in draw(scene, {}, (), narrow=narrow).rooms}


def placed(*positions):
    return scene_of(Zone(f"z{rank}", "Zone", at=at) for rank, at in enumerate(positions))


def linked(*pairs):
    zones = sorted({zone for pair in pairs for zone in pair})
    return scene_of([Zone(key, key) for key in zones], [Link(pair, tuple(pair)) for pair in pairs])


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("zones", [1, 2, 3, 4, 5, 7, 9, 10, 12, 13, 20])
def test_zones_keep_apart_and_links_run_from_wall_to_wall_through_none(zones, narrow):
    drawing = draw(random_scene(zones, zones, 30, crowded=zones), {}, (), narrow=narrow)
    rooms = {room.zone.id: room.box for room in drawing.rooms}
    assert len(rooms) == zones
    assert all(holds(drawing.frame, box) for box in rooms.values())
    assert not any(overlap(one, other) for one, other in combinations(rooms.values(), 2))
    for drawn in drawing.links:
        points = drawn.way.points
        for zone, end in zip(drawn.link.between, (points[0], points[-1]), strict=True):
            assert rooms[zone].nearest(end) == end
        steps = [one.towards(other, step / 20) for one, other in pairwise(points) for step in range(1, 20)]
        assert not any(box.nearest(step) == step for step in steps for box in rooms.values())


@pytest.mark.parametrize(
    "pairs",
    [
        ("ab", "bc", "cd", "de", "ea"),
        ("ab", "bc", "cd", "de", "ec"),
        ("ab", "bc", "ca"),
        tuple(map("".join, pairwise("alkbjcidhegf"))),
    ],
)
def test_linked_zones_share_a_wall_in_a_ring_or_a_chain(pairs):
    assert all(len(drawn.way.points) == 2 for drawn in draw(linked(*pairs), {}, ()).links)


def test_twelve_zones_fit_a_laptop_and_a_phone_unscaled():
    scene = linked(*map("".join, pairwise("abcdefghijkl")))
    frame = draw(scene, {}, ()).frame
    assert 740 <= frame.width <= 760 and 460 <= frame.height <= 480
    assert draw(scene, {}, (), narrow=True).frame.width <= 360


def test_the_same_map_is_laid_out_alike_after_a_restart():
    before = draw(random_scene(5, 9, 20), {}, ())
    plan._plan.cache_clear()
    tidiest.cache_clear()
    assert draw(random_scene(5, 9, 20), {}, ()) == before


def test_zones_stay_put_when_tokens_move_or_a_trap_is_withheld():
    scene = random_scene(3, 5, 14)
    before, zone_map = boxes(scene), scene.battlefield.map
    for key in scene.cast:
        scene.battlefield.place(key, "z2")
    scene.battlefield.map = zone_map.with_zone(replace(zone_map.zone("z1"), traps=(Trap("pit", "Pit"),)))
    assert boxes(scene) == before


def test_a_throng_enlarges_its_zone_and_reorders_none():
    calm, thronged = boxes(random_scene(2, 12, 0)), boxes(random_scene(2, 12, 20, crowded=20))
    assert thronged["z0"].width > calm["z0"].width
    for one, other in combinations(calm, 2):
        assert (calm[one].x < calm[other].x) == (thronged[one].x < thronged[other].x)
        assert (calm[one].y < calm[other].y) == (thronged[one].y < thronged[other].y)


@pytest.mark.parametrize("unit", [0.001, 1, 350])
def test_positions_are_honoured_in_any_unit(unit):
    west, east, south = boxes(placed((-unit, 0), (unit, 0.1 * unit), (unit, 2 * unit))).values()
    assert west.right < east.x and west.y == east.y
    assert east.bottom < south.y and east.x == south.x


@pytest.mark.parametrize("seed", range(12))
def test_no_placed_zone_passes_another_even_among_unplaced_ones(seed):
    luck = Random(seed)
    positions = [(luck.random(), luck.random()) if rank < 7 else None for rank in range(7 + seed % 4)]
    drawn = list(boxes(placed(*positions)).values())
    assert not any(overlap(one, other) for one, other in combinations(drawn, 2))
    for (at, box), (other_at, other) in combinations(zip(positions[:7], drawn, strict=False), 2):
        assert box.x < other.right if at[0] < other_at[0] else other.x < box.right
        assert box.y < other.bottom if at[1] < other_at[1] else other.y < box.bottom


def test_small_whole_positions_are_drawn_in_their_very_cells_with_the_gaps_between():
    west, east, south = boxes(placed((1, 1), (3, 1), (3, 2))).values()
    assert west.width == east.width and west.y == east.y and east.x == south.x
    assert east.x - west.right > west.width


def test_the_editor_shows_six_cells_at_least_and_a_rim_around_them():
    drawing = draw(placed((3, 2)), {}, (), editing=True)
    assert [slot.cell for slot in drawing.slots if drawing.room_at(slot)] == [(3, 2)]
    assert [slot.on_rim for slot in drawing.slots].count(False) == 6
    assert len(drawing.slots) == 6 + 2 * (3 + 2)
    assert all(holds(drawing.frame, slot.box) for slot in drawing.slots)
    assert not any(overlap(one.box, other.box) for one, other in combinations(drawing.slots, 2))


def test_zones_placed_at_one_spot_do_not_overlap():
    drawn = boxes(placed((1, 1), (1, 1), (1, 1), (float("nan"), 0))).values()
    assert not any(overlap(one, other) for one, other in combinations(drawn, 2))


def test_a_row_of_placed_zones_becomes_a_column_on_a_phone():
    drawn = boxes(placed(*((x, 0) for x in range(5))), narrow=True).values()
    assert all(upper.bottom < lower.y for upper, lower in pairwise(drawn))


@pytest.mark.parametrize("far", [(1, 0), (0, 1), (1, 1)])
def test_links_between_the_same_zones_each_have_their_own_glyph(far):
    kinds = (LinkKind.DOOR, LinkKind.WINDOW, LinkKind.LADDER)
    zones = [Zone("a", "A", at=(0, 0)), Zone("b", "B", at=far)]
    links = draw(scene_of(zones, [Link(kind, ("a", "b"), kind) for kind in kinds]), {}, ()).links
    assert all(dist(one.way.glyph, other.way.glyph) >= 2 * GLYPH for one, other in combinations(links, 2))
