from itertools import permutations, product
from random import Random

import pytest

from paravent.battlefield.battlefield import Battlefield
from paravent.battlefield.zone_map import ZoneMap
from paravent.battlefield.zones import Link, LinkKind, Lock, Zone

ZONES = "abcde"


def map_of(*links):
    """A link is written `ab`, `ab door`, or `ab>` for one way."""
    built = []
    for written in links:
        ends, _, kind = written.partition(" ")
        built.append(Link(written, (ends[0], ends[1]), LinkKind(kind or "open"), one_way=">" in ends))
    return ZoneMap(tuple(Zone(zone, zone) for zone in ZONES), tuple(built))


def walks(zone_map, start):
    return {zone: [link.id for link in route] for zone, route in zone_map.routes(start).items()}


def test_z2_a_route_takes_the_fewest_links_and_on_a_tie_the_earlier():
    assert walks(map_of("ac", "ab", "bd", "cd ladder"), "a") == {
        "a": [],
        "c": ["ac"],
        "b": ["ab"],
        "d": ["ac", "cd ladder"],
    }


def test_z2_a_window_cannot_be_walked_nor_a_one_way_link_backwards():
    zone_map = map_of("ab window", "ac>")
    assert (list(walks(zone_map, "a")), list(walks(zone_map, "c"))) == (["a", "c"], ["c"])


def test_z2_any_link_but_a_closed_door_makes_zones_adjacent():
    battlefield = Battlefield(map_of("ab window", "ca>", "ad door", "ab cliff"))
    assert battlefield.adjacent("a") == ("b", "c")
    battlefield.open_door(battlefield.map.links[2])
    assert battlefield.adjacent("a") == ("b", "c", "d")


def test_z2_a_door_that_was_opened_is_no_longer_locked():
    door, battlefield = Link("door", ("a", "b"), LinkKind.DOOR, lock=Lock("crochetage")), Battlefield()
    assert battlefield.is_locked(door)
    battlefield.open_door(door)
    battlefield.close_door(door)
    assert (battlefield.is_closed(door), battlefield.is_locked(door)) == (True, False)


@pytest.mark.parametrize(
    ("links", "distance"),
    [
        (("ab", "bc", "cd"), 3),
        (("ab window", "bc", "cd"), 3),
        (("ab", "bc", "cd ladder"), 3),
        (("ab", "bc ladder", "cd"), None),
        (("ab cliff", "bd window"), None),
        (("ab", "bc", "cd", "ad window"), 1),
        (("da>",), 1),
        (("ab", "bd door"), None),
        ((), None),
    ],
)
def test_z3_a_shot_passes_one_obstacle_at_most_at_either_end(links, distance):
    zone_map = map_of(*links)
    assert zone_map.shot_distance("a", "d", ()) == zone_map.shot_distance("d", "a", ()) == distance


def test_z3_a_shot_passes_an_open_door_and_the_same_zone_is_0():
    assert map_of("ab", "bd door").shot_distance("a", "d", {"bd door"}) == 2
    assert map_of().shot_distance("a", "a", ()) == 0


def shortest_shot(zone_map, start, end, open_doors):
    """Z3 as it is worded, tried on every path."""
    passable = [link for link in zone_map.links if link.kind != "door" or link.id in open_doors]
    for length in range(1, len(ZONES)):
        for middle in permutations(set(ZONES) - {start, end}, length - 1):
            steps = zip((start, *middle), (*middle, end), strict=True)
            for path in product(*([k for k in passable if set(k.between) == set(step)] for step in steps)):
                corners = [place for place, link in enumerate(path) if link.kind != "open"]
                if corners in ([], [0], [length - 1]):
                    return length
    return None


@pytest.mark.parametrize("seed", range(30))
def test_z3_holds_on_any_map(seed):
    chance = Random(seed)
    kinds = ["open"] * 4 + list(LinkKind)
    zone_map = map_of(*(f"{''.join(chance.sample(ZONES, 2))} {chance.choice(kinds)}" for _ in range(6)))
    open_doors = {link.id for link in zone_map.links if chance.random() < 0.5}
    for start, end in permutations(ZONES, 2):
        assert zone_map.shot_distance(start, end, open_doors) == shortest_shot(
            zone_map, start, end, open_doors
        )
