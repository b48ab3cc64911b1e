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
        ("twin blades", "blades", 2),
        ("ſix hooks", "hooks", 6),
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


def test_a_slash_may_part_the_figures_and_a_hyphen_may_deny_one():
    (beam,) = block("Gear: beam (8/16/32, 2d6/AP2, non-HW)")["weapons"]
    assert part(beam, "damage", "ap", "tags") == ("2d6", 2, None)


def test_a_figure_out_of_bounds_does_not_cost_the_weapon():
    guard = block("Skills: Shooting d6", "Gear: rifle (12/24/48, 2d8, RoF 12, Shots 2)")
    assert (part(guard["weapons"][0], "rof", "shots"), codes(guard)) == ((1, 2), ["partly"])


def test_a_model_number_ends_no_sentence():
    assert block("Gear: Heron No. 2 (12/24/48, 2d6)")["weapons"][0]["name"] == "Heron No. 2"


@pytest.mark.parametrize("item", ["net", "a P38 with no ammunition"])
def test_a_weapon_with_no_usual_figures_is_warned_of(item):
    assert codes(block(f"Gear: {item}")) == ["no_damage"]


def french(attack, gear):
    return block("Compétences : Combat d6", "### Actions", f"- {attack}", "### Équipement", gear)


@pytest.mark.parametrize(
    ("attack", "damages", "said"),
    [("2d6", ["Str+d8"], []), ("d6+d8", ["Str+d8"], []), ("2d10", ["2d10", "Str+d8"], ["namesake"])],
)
def test_an_attack_may_give_a_weapons_dice_as_strength_caps_them(attack, damages, said):
    guard = french(f"Gaffe : Combat d6, {attack}.", "gaffe (For+d8)")
    assert ([weapon["damage"] for weapon in guard["weapons"]], codes(guard)) == (damages, said)


def test_the_gear_counts_a_weapon_and_its_attack_gives_its_bonus():
    (dagger,) = french("Dague : Combat d6+1, d6+d4.", "deux dagues")["weapons"]
    assert part(dagger, "quantity", "bonus") == (2, 1)


def test_a_weapon_may_be_listed_once_to_strike_and_once_to_throw():
    attacks = ("- Épieu : Combat d8, For+d6", "- Épieu : Lancer d6, 3/6/12, For+d4")
    guard = block("Compétences : Combat d8, Lancer d6", "### Actions", *attacks)
    assert ([weapon["skill"] for weapon in guard["weapons"]], codes(guard)) == (["fighting", "throwing"], [])


def test_a_potion_of_strength_and_coins_are_possessions():
    guard = block("Gear: potion of boost Strength, purse with 26 pa")
    assert part(guard, "weapons", "possessions") == ([], ["potion of boost Strength", "purse with 26 pa"])
    assert "partly" not in codes(guard)


@pytest.mark.parametrize("gear", ["dague magique (For+d4)", "dague magique"])
def test_the_gear_may_say_more_of_a_weapon_than_its_attack(gear):
    (dagger,) = french("Dague : Combat d6, d6+d4.", gear)["weapons"]
    assert part(dagger, "name", "tags") == ("Dague", ["magique"])


def test_a_kick_among_the_attacks_is_natural():
    assert french("Ruade : Combat d6, d6.", "selle")["weapons"][0]["kind"] == "natural"


def test_a_tail_slap_is_only_a_blow():
    assert abilities("Tail Slap: Str+d4.")["edges"] == []


def test_a_comma_may_be_forgotten_between_two_weapons():
    weapons = block("Gear: Gaff (Str+d6) Line gun (Range 10/20/40, Damage 2d6)")["weapons"]
    assert [part(weapon, "name", "damage") for weapon in weapons] == [("Gaff", "Str+d6"), ("Line gun", "2d6")]


@pytest.mark.parametrize(("parry", "read", "said"), [("1", -1, ["lost_minus"]), ("+1", 1, [])])
def test_a_two_handed_weapons_parry_may_have_lost_its_minus(parry, read, said):
    guard = block(f"Gear: scythe (Str+d8, Parry {parry}, two hands)")
    assert (guard["weapons"][0]["parry"], codes(guard)) == (read, said)


@pytest.mark.parametrize(
    ("name", "kind"),
    [("Bite", "natural"), ("claw hammer", None), ("steel claws", None), ("Bec de corbin", None)],
)
def test_a_limb_among_the_gear_is_natural(name, kind):
    assert block(f"Gear: {name} (Str+d6)")["weapons"][0].get("kind") == kind
