"""How books write weapons, armour and what else is carried."""

import pytest

from tests.formats.importing.samples import abilities, block, codes, part


@pytest.mark.parametrize(
    ("gear", "weapons"),
    [
        ("Axe, Hand (Str+d6), Axe, Battle (Str+d8)", [{"name": "Axe, Hand"}, {"name": "Axe, Battle"}]),
        ("darts (3) (3/6/12, Str+d4)", [{"name": "darts", "quantity": 3}]),
        ("two-handed sword (Str+d10)", [{"two_handed": True}]),
        ("scutum (+2)", [{"kind": "shield", "parry": 2}]),
    ],
)
def test_a_weapons_name_may_say_more(gear, weapons):
    guard = block(f"Gear: {gear}")
    assert len(guard["weapons"]) == len(weapons) and not guard["warnings"]
    assert all(wanted.items() <= got.items() for wanted, got in zip(weapons, guard["weapons"], strict=True))


@pytest.mark.parametrize(
    ("item", "armor", "said"),
    [
        ("greatcoat (+1)", 1, []),
        ("medkit (+1)", 0, ["not_automated"]),
        ("horse with barding (+2)", 0, ["not_automated"]),
        ("lantern (+1)", 1, ["armor_doubt"]),
    ],
)
def test_a_bonus_in_brackets_is_not_always_armour(item, armor, said):
    guard = block(f"Gear: {item}")
    assert (guard["armor"], codes(guard)) == (armor, said)


def test_natural_weapons_may_be_listed_under_one_title():
    troll = abilities("Natural Weapons: Bite (Str+d6), claws (Str+d4).")
    assert [part(weapon, "damage", "kind") for weapon in troll["weapons"]] == [
        ("Str+d6", "natural"),
        ("Str+d4", "natural"),
    ]


@pytest.mark.parametrize(
    ("gear", "name", "quantity"),
    [
        (".38 revolver", ".38 revolver", 1),
        ("12 gauge shotgun", "12 gauge shotgun", 1),
        ("9 mm pistols", "9 mm pistols", 1),
        ("two hand grenades", "hand grenades", 2),
        ("two hand cannon", "two hand cannon", 1),
        ("deux Colt .45", "Colt .45", 2),
        ("half a dozen harpoons", "harpoons", 6),
    ],
)
def test_a_number_before_a_weapon_may_be_its_calibre(gear, name, quantity):
    (weapon,) = block(f"Gear: {gear} (5/10/20, 2d6)")["weapons"]
    assert part(weapon, "name", "quantity") == (name, quantity)


def test_a_ring_that_toughens_is_no_armour():
    assert part(block("Gear: ring (+2 Toughness)"), "armor", "toughness") == (0, 7)


@pytest.mark.parametrize(
    ("weapon", "skill"),
    [
        ("blasting charge (2/4/8, 4d6, LBT)", "throwing"),
        ("holy water (3/6/12, 2d6)", "throwing"),
        ("derringer (5/10/20, 2d4)", "shooting"),
        ("needler (3/6/12, 2d6, Shots 6)", "shooting"),
    ],
)
def test_what_carries_no_farther_than_a_grenade_is_thrown(weapon, skill):
    assert block("Skills: Shooting d6, Throwing d6", f"Gear: {weapon}")["weapons"][0]["skill"] == skill


@pytest.mark.parametrize(
    ("gear", "figures", "code"),
    [
        ("pistol (5/10/20, 2d61)", {"damage": "2d6-1"}, "lost_minus"),
        ("whip (Str+d4, Parry 1)", {"parry": 1}, "unsigned"),
    ],
)
def test_a_weapon_may_have_lost_a_minus(gear, figures, code):
    guard = block(f"Gear: {gear}")
    assert figures.items() <= guard["weapons"][0].items() and codes(guard) == [code]


def test_a_weapon_that_is_listed_twice_running_is_a_pair():
    (sabre,) = block("Gear: Sabre (Str+d6), sabre (Str+d6), rope")["weapons"]
    assert part(sabre, "name", "quantity") == ("Sabre", 2)
