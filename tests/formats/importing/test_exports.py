import json

import pytest

from tests.formats.importing.exported import at_the_table, codes, imported, total_of
from tests.formats.importing.samples import FOUNDRY, NAMES, OLD_FOUNDRY, SAVAGED, one, part, read


def test_savaged_never_adds_mod_to_value_and_skips_placeholders():
    wren = one(SAVAGED)
    assert wren["skills"] == {"fighting": "d6-1", "healing": "d6+2", "faith": "d8", "electronics": "d4"}
    assert wren["attributes"]["agility"] == "d6"
    assert [weapon["name"] for weapon in wren["weapons"]] == ["Boat hook", "Line gun"]
    assert wren["possessions"] == ["Oilskin", "Satchel", "Flare ×3"]


def test_savaged_gives_the_figures_the_gear_and_the_powers():
    wren = one(SAVAGED)
    assert part(wren, "role", "parry", "toughness", "armor", "bennies") == ("player", 5, 8, 2, 4)
    assert part(wren, "edges", "hindrances", "power_points") == (["luck", "Ferry Sense"], ["obese"], 10)
    assert [part(w, "parry", "range", "shots") for w in wren["weapons"]] == [
        (1, None, None),
        (0, "10/20/40", 2),
    ]
    assert part(wren["powers"][0], "skill", "cost", "range", "damage") == ("faith", 2, "Smarts x2", "2d6")


def test_savaged_says_what_belongs_to_another_edition():
    wren = one(SAVAGED)
    assert wren["warnings"] == [("edition", ""), ("modifier", "Agility -1"), ("not_automated", "Ferry Sense")]
    assert wren["notes"] == "Pilots a ferry & owes money.\nAgility -1\nFerry Sense"
    assert [imported(SAVAGED | {"swade": swade}).edition for swade in (True, False)] == ["swade", "deluxe"]


def weapon(name, *profiles, **keys):
    return {"name": name, "range": "Melee", "damage": "Str+d6", "profiles": list(profiles)} | keys


def test_savaged_has_the_edges_in_its_totals_and_they_count_once():
    wren = SAVAGED | {
        "edges": [{"name": "Healer"}, {"name": "Trademark Weapon"}, {"name": "Brawny"}],
        "hindrances": [{"name": "Elderly (major)", "major": True}],
        "size": 1,
        "weapons": [weapon("Gaff"), weapon("Cutlass", {"toHitMod": 2}, notes="+2 to Hit")],
    }
    bench = at_the_table(wren)
    assert total_of(bench, "test", trait="healing") == 2
    assert [total_of(bench, "attack", weapon=name) for name in ("gaff", "cutlass")] == [-1, -1 + 2]
    assert (one(wren)["size"], codes(wren)) == (0, [])


def test_savaged_warns_of_a_bonus_that_may_be_an_edges_occasional_one():
    skills = [{"name": "Stealth", "value": "d8+2", "mod": 2}]
    assert "twice" in codes(SAVAGED | {"skills": skills, "edges": [{"name": "Woodsman"}]})


def test_savaged_proposes_no_effect_that_its_totals_hold():
    abilities = [{"name": "Salt Hide", "description": "+1 Toughness"}, {"name": "Languages Known"}]
    wren = imported(SAVAGED | {"edges": [], "abilities": abilities})
    assert (wren.unplayed, wren.character.sheet.edges) == ((), ())


@pytest.mark.parametrize("listed", [True, False])
def test_savaged_lists_a_damaging_power_among_the_weapons_and_it_is_none(listed):
    bolt = {"name": "Bolt", "range": "Smarts x2", "damage": "2d6"}
    powers = [bolt | {"name": "Brine Lash", "bookPowerName": "Bolt", "powerPoints": "1"}] * listed
    wren = SAVAGED | {
        "weapons": [bolt | {"notes": "Power, Power Points: 1", "profiles": [{"skillName": "Faith"}]}],
        "abs": [{"arcaneSkill": "Faith", "powerPointsMax": 10, "powers": powers}],
    }
    sheet = imported(wren).character.sheet
    assert (sheet.weapons, sheet.power_points) == ((), 10)
    assert [(power.record, power.skill) for power in sheet.powers] == [("bolt", "faith")]


def test_savaged_gives_a_weapon_for_each_profile_and_what_is_in_hand_first():
    swung = {"range": "Melee", "damage": 'Str+d6<sup title="Too heavy">US</sup>', "skillName": "Shooting"}
    thrown = {"range": "3/6/12", "damage": "Str+d6", "thrown_weapon": True, "skillName": "Athletics"}
    butt = {"name": "Butt", "range": "Melee", "damage": "Str+d4"}
    bow = {"range": "12/24/48", "skillName": "Shooting"}
    weapons = [weapon("Axe", swung, thrown, butt), weapon("Horn", bow, equipped=True)]
    shields = [{"name": "Lid", "parry": 1, "equipped": True}]
    read = one(SAVAGED | {"weapons": weapons, "shields": shields})
    assert [part(weapon, "name", "damage", "range", "skill") for weapon in read["weapons"]] == [
        ("Horn", "Str+d6", "12/24/48", "shooting"),
        ("Axe", "Str+d6", "3/6/12", "athletics"),
        ("Axe (Butt)", "Str+d4", None, "fighting"),
        ("Lid", "Str", None, "fighting"),
    ]


def test_a_creature_of_savageds_bestiary_is_read_as_the_stat_block_that_it_is():
    guessed = {"requires_2_hands": True, "thrown_weapon": False}
    abilities = {"Bite": "Str+d8, AP 1", "Armor +2": "Wet scales.", "Powers": "bolt", "Power Points": "15"}
    eel = {
        "name": "Weir Eel",
        "rankName": "Bestiary",
        "swade": False,
        "wildcard": True,
        "attributes": [{"name": name, "value": "d4 (A)" if name == "smarts" else "d8"} for name in NAMES],
        "skills": [
            {"name": name, "value": "d12", "mod": bonus}
            for name, bonus in (("Athletics", 2), ("Common Knowledge", 0), ("Fighting", 0))
        ],
        "parryTotal": 8,
        "toughnessTotal": 8,
        "armorValue": 2,
        "abilities": [{"name": name, "description": text} for name, text in abilities.items()],
        "weapons": [weapon("Bite", guessed, damage="str+d8"), weapon("Harpoon", guessed, range="3/6/12")],
    }
    read = one(eel)
    assert (imported(eel).source, imported(eel).edition) == ("savaged", "swade")
    assert part(read, "name", "wild_card", "armor", "toughness", "power_points") == (
        "Weir Eel",
        True,
        2,
        8,
        15,
    )
    assert (read["attributes"]["smarts"], read["skills"]["athletics"]) == ("d4", "d12+2")
    assert [part(weapon, "name", "skill", "ap", "two_handed") for weapon in read["weapons"]] == [
        ("Harpoon", "athletics", 0, None),
        ("Bite", "fighting", 1, None),
    ]


def test_savaged_has_raised_a_martial_artists_claws_already():
    claws = weapon("Claws", innate=True, notes="Innate Attack")
    bench = at_the_table(SAVAGED | {"edges": [{"name": "Martial Artist"}], "weapons": [claws]})
    bench.play("attack", "wren_halloway", weapon="claws", dice=[5, 6, 1, 1, 1])
    assert [die.sides for die in bench.tallies[1].dice] == [8, 6]


def test_foundry_prefers_the_swid_and_makes_a_character_a_wild_card():
    assert part(one(FOUNDRY), "skills", "edges", "wild_card") == ({"fighting": "d10"}, ["quick"], True)


def test_foundry_works_out_a_stale_parry_and_counts_the_worn_armour_once():
    isaure = one(FOUNDRY)
    assert part(isaure, "parry", "armor", "toughness") == (2 + 5 + 1, 2, 2 + 4 + 2)
    assert isaure["warnings"] == [
        ("edition", ""),
        ("actions", "Crier"),
        ("no_arcane_skill", ""),
        ("stale", "Parry: 3"),
    ]


def test_foundry_reads_its_formulas_and_puts_first_what_is_in_hand():
    isaure = one(FOUNDRY)
    assert [part(weapon, "name", "damage", "kind") for weapon in isaure["weapons"]] == [
        ("Estoc", "Str+d8", None),
        ("Fronde", "Str+d4", None),
        ("Rondache", "Str", "shield"),
    ]
    assert (isaure["power_points"], isaure["powers"][0]["damage"]) == (5, "2d6")


def test_an_old_foundry_actor_has_its_numbers_as_text():
    dredger = one(OLD_FOUNDRY)
    assert part(dredger, "role", "wild_card", "parry", "toughness", "armor") == ("foe", False, 6, 14, 4)
    assert (dredger["attributes"]["strength"], dredger["skills"]) == ("d12+3", {"fighting": "d6"})


def test_several_actors_come_as_a_list_or_one_to_a_line():
    actors = [FOUNDRY, SAVAGED, OLD_FOUNDRY]
    assert read(actors) == read("\n".join(map(json.dumps, actors))) == [one(actor) for actor in actors]


def test_the_description_of_an_ability_goes_to_the_notes():
    glow = {"name": "Glow", "description": "<p>Lights its zone.</p>"}
    for actor in (
        SAVAGED | {"abilities": [glow]},
        FOUNDRY | {"items": [{"type": "ability", "name": "Glow", "system": glow}]},
    ):
        assert "Glow: Lights its zone." in one(actor)["notes"]


def test_whole_numbers_may_have_a_point_and_a_type_any_case():
    as_floats = json.loads(json.dumps(FOUNDRY).replace('"type": "armor"', '"type": "Armor"'), parse_int=float)
    assert one(as_floats) == one(FOUNDRY)


@pytest.mark.parametrize(
    ("edges", "profile", "parry"),
    [(["Trademark Weapon"], {}, 0), (["Trademark Weapon"], {"parry_modifier": 1}, 1), ([], {}, 1)],
)
def test_savaged_notes_a_trademarks_parry_on_the_weapon_and_it_counts_once(edges, profile, parry):
    cutlass = weapon("Cutlass", {"toHitMod": 1} | profile, notes="+1 to Hit, +1 Parry")
    wren = one(SAVAGED | {"edges": [{"name": name} for name in edges], "weapons": [cutlass]})
    assert wren["weapons"][0]["parry"] == parry


def test_savaged_armour_that_is_worn_asks_for_its_strength():
    pieces = [("Cap", "d6", True), ("Hauberk", "d10", True), ("Diving suit", "d12", False)]
    armor = [{"name": name, "minStr": die, "equipped": is_worn} for name, die, is_worn in pieces]
    assert one(SAVAGED | {"armor": armor})["armor_strength"] == "d10"


def test_savaged_leaves_a_nested_bracket_open():
    wren = one(SAVAGED | {"hindrances": [{"name": "Vow (minor, Guild rules (no oars)"}]})
    assert wren["hindrances"] == ["vow (minor, Guild rules (no oars))"]


def test_savaged_lists_choices_and_languages_as_abilities_and_they_are_none():
    told = {"Sworn Foe": "Pick a people.", "Selected Sworn Foe": "Wreckers", "Languages": "River cant."}
    abilities = [{"name": name, "description": text} for name, text in told.items()]
    wren = imported(SAVAGED | {"edges": [], "abilities": abilities})
    assert [(own.name, own.text) for own in wren.unplayed] == [("Sworn Foe", "Wreckers. Pick a people.")]


def test_savaged_may_have_only_a_summary_of_a_power():
    powers = [{"name": "Slack Water", "powerPoints": 2, "summary": "Stills a current. - "}]
    assert "Slack Water: Stills a current.\n" in one(SAVAGED | {"abs": [{"powers": powers}]})["notes"]


def test_a_creature_of_the_bestiary_counts_an_edge_once_and_keeps_its_shield():
    sentry = {
        "name": "Sentry",
        "rankName": "Bestiary",
        "attributes": [{"name": name, "value": "d6"} for name in NAMES],
        "skills": [{"name": "Notice", "value": "d10", "mod": 2}],
        "edges": [{"name": "Alertness"}],
        "shields": [{"name": "Small Shield", "parry": 1, "equipped": True, "quantity": 0}],
    }
    sheet = one(sentry)
    assert (sheet["skills"], part(sheet["weapons"][0], "kind", "parry")) == ({"notice": "d10"}, ("shield", 1))
