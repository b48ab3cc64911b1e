from paravent.battlefield import templates
from paravent.battlefield.battlefield import Battlefield
from paravent.battlefield.zone_map import ZoneMap
from paravent.battlefield.zones import Link, LinkKind, Zone


def yard():
    """Ann fights Bob, and Cy and Di stand apart, in the yard. Ed is on the road."""
    kinds = {"road": LinkKind.OPEN, "hall": LinkKind.DOOR, "crag": LinkKind.CLIFF, "loft": LinkKind.WINDOW}
    zones = tuple(Zone(name, name) for name in ("yard", *kinds))
    links = tuple(Link(name, ("yard", name), kind) for name, kind in kinds.items())
    places = dict.fromkeys(("ann", "bob", "cy", "di"), "yard") | {"ed": "road"}
    return Battlefield(ZoneMap(zones, links), places, melees=(("ann", "bob"),))


def test_z15_a_small_template_covers_a_lone_fighter_or_a_melee():
    assert templates.small(yard(), "cy").fighters == ("cy",)
    assert templates.small(yard(), "bob").fighters == ("ann", "bob")


def test_z15_a_medium_template_covers_a_zone_and_a_large_one_two():
    assert templates.medium(yard(), "yard").fighters == ("ann", "bob", "cy", "di")
    large = templates.large(yard(), "road", "yard")
    assert (len(large.fighters), large.filled_zones) == (5, ("road", "yard"))


def test_z15_a_cone_may_leave_either_part_empty_and_spares_its_user():
    assert templates.cone(yard(), "di", "cy", "ann").fighters == ("cy", "ann", "bob")
    assert templates.cone(yard(), "di", "cy", None).fighters == ("cy",)
    assert templates.cone(yard(), "ann", None, "bob").fighters == ("bob",)


def test_z16_a_melee_is_one_of_the_places_where_a_small_template_can_land():
    areas = templates.small_areas(yard(), "yard", {"ann", "bob", "cy"})
    assert [area.fighters for area in areas] == [("ann", "bob"), ("cy",)]


def test_z16_a_refuge_is_one_free_step_away_and_outside_the_blast():
    field = yard()
    assert templates.refuges(field, "cy", templates.medium(field, "yard")) == ["road"]
    assert templates.refuges(field, "cy", templates.large(field, "yard", "road")) == []
    field.open_door(field.map.links[1])
    assert templates.refuges(field, "cy", templates.large(field, "yard", "road")) == ["hall"]
