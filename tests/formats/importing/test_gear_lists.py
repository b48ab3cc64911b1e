"""Where one item of a list of gear ends, and which figures are its own."""

import pytest

from tests.formats.importing.samples import abilities, block, codes, part


@pytest.mark.parametrize(
    ("typed", "name", "quantity"),
    [
        ("two knives", "knives", 2),
        ("Twin hooks", "hooks", 2),
        ("a pair of hooks", "hooks", 2),
        ("trois dagues", "dagues", 3),
        ("twin blade", "twin blade", 1),
        ("two handed axes", "two handed axes", 1),
    ],
)
def test_a_quantity_may_be_spelt_out(typed, name, quantity):
    (weapon,) = block(f"Gear: {typed} (Str+d4)")["weapons"]
    assert part(weapon, "name", "quantity") == (name, quantity)


def test_a_blank_figure_or_a_page_starts_no_other_item():
    guard = block("Gear: line gun, 10/20/40, 2d6, AP —, RoF 1, Shots 3 (p. 12); a lamp")
    assert [part(weapon, "name", "shots") for weapon in guard["weapons"]] == [("line gun", 3)]
    assert part(guard, "possessions", "warnings") == (["a lamp"], [])


@pytest.mark.parametrize("damage", ["3d6/2d6/1d6", "3d6/2d6/d6 by range", "1–3d6", "13d6"])
def test_a_shotguns_damage_falls_with_the_range(damage):
    (gun,) = block(f"Gear: shotgun (12/24/48, {damage})")["weapons"]
    assert part(gun, "damage", "kind") == ("3d6", "shotgun")


def test_figures_may_follow_where_the_weapon_is():
    (gun,) = block("Gear: pistol, in a drawer (10/20/40, 2d4)")["weapons"]
    assert part(gun, "name", "damage", "range") == ("pistol, in a drawer", "2d4", "10/20/40")


def test_a_weapon_that_is_named_again_with_its_ammunition_is_one():
    guard = block("### Actions", "- Arbalète : 15/30/60, 2d6.", "### Équipement", "arbalète avec 12 carreaux")
    assert [weapon["name"] for weapon in guard["weapons"]] == ["Arbalète"]


def test_a_damage_may_have_its_kind_before_the_word():
    (touch,) = abilities("Chill Touch: Its hand deals 2d4 cold damage.")["weapons"]
    assert part(touch, "name", "damage", "tags") == ("Chill Touch", "2d4", ["cold"])


@pytest.mark.parametrize(("weapon", "said"), [("gaff", []), ("sabre", ["trademark"])])
def test_a_trademark_weapon_must_be_on_the_sheet(weapon, said):
    assert codes(block(f"Edges: Trademark Weapon ({weapon})", "Gear: long gaff (Str+d6)")) == said
