"""One line of a block may explain, repeat or correct another."""

import pytest

from paravent.formats.importing.reading import parse_characters
from tests.formats.importing.samples import ATTRIBUTES, abilities, block, codes, one, part, read


@pytest.mark.parametrize(
    ("skill", "edge", "skills", "said"),
    [
        ("Notice d8+2", "Alertness", {"notice": "d8"}, ["edge_share"]),
        ("Notice d8+3", "Alertness", {"notice": "d8+1"}, ["edge_share"]),
        ("Notice d8+1", "Alertness", {"notice": "d8+1"}, []),
        ("Notice d8+2", "Quick", {"notice": "d8+2"}, []),
        ("Notice d12+2", "Alertness", {"notice": "d12+2"}, ["twice"]),
        ("Tracking d8+2", "Woodsman", {"tracking": "d8+2"}, ["twice"]),
    ],
)
def test_an_edge_that_is_written_into_a_die_counts_once(skill, edge, skills, said):
    guard = block(f"Skills: {skill}", f"Edges: {edge}")
    assert (guard["skills"], codes(guard)) == (skills, said)


def test_an_edge_may_be_listed_and_then_explained():
    guard = abilities(
        "Combat Reflexes: +2 to recover from being Shaken.",
        "Lamp Trick: It snuffs a lamp from afar.",
        above=["Edges: Combat Reflexes, Lamp Trick"],
    )
    assert guard["edges"] == ["combat_reflexes", "Lamp Trick"]
    assert guard["warnings"] == [("not_automated", "Lamp Trick: It snuffs a lamp from afar.")]


@pytest.mark.parametrize(
    ("gear", "weapons"),
    [
        ("gaffe (For+d4)", [("Gaffe", "Str+d4")]),
        ("2 gaffes", [("Gaffe", "d6+d4")]),
        ("gaffe (For+d6)", [("Gaffe", "d6+d4"), ("gaffe", "Str+d6")]),
    ],
)
def test_a_weapon_among_the_attacks_and_in_the_gear_is_one(gear, weapons):
    guard = block(
        "Compétences : Combat d6", "### Actions", "- Gaffe : Combat d6, d6+d4.", "### Équipement", gear
    )
    assert [part(weapon, "name", "damage") for weapon in guard["weapons"]] == weapons


@pytest.mark.parametrize(
    "background", ["Arcane (Miracles) : Foi d8, 15PP.", "Arcanes : Miracles, Foi d8, 15 PP"]
)
def test_powers_may_stand_among_the_actions(background):
    priest = block(
        "Compétences : Foi d8",
        "### Capacités spéciales",
        f"- {background}",
        "### Actions",
        "- _Armure_ : Foi d8, 2PP, contact.",
        "- _Terreur_ : (un cri) Âme d6, portée 12.",
    )
    assert part(priest, "edges", "power_points", "warnings") == (["arcane_background (miracles)"], 15, [])
    assert [part(power, "power", "skill") for power in priest["powers"]] == [
        ("armor", "faith"),
        ("fear", "spirit"),
    ]


@pytest.mark.parametrize(
    ("title", "size", "edges"),
    [("Size +4 & Large", 4, ["large"]), ("Size -2 and Small", -2, ["small_creature"]), ("Size +1", 1, [])],
)
def test_a_title_may_give_a_size_and_an_ability(title, size, edges):
    assert part(abilities(f"{title}: As a cart or a cat."), "size", "edges", "warnings") == (size, edges, [])


@pytest.mark.parametrize(
    ("toughness", "entries", "size", "said"),
    [
        (4, ["Size 1"], -1, ["lost_minus"]),
        (3, ["Size 2", "Small"], -2, ["lost_minus"]),
        (6, ["Size 1"], 1, []),
        (4, ["Size +1"], 1, ["toughness_check"]),
    ],
)
def test_toughness_tells_a_size_that_has_lost_its_minus(toughness, entries, size, said):
    rat = abilities(*entries, above=[f"Toughness: {toughness}"])
    assert (rat["size"], codes(rat)) == (size, said)


def test_a_title_in_the_middle_of_a_known_ability_starts_another():
    beast = abilities("Hardy: It is hard to shake. Reed Stripes: It hides well. Note: Only by day.")
    assert beast["edges"] == ["hardy", "Reed Stripes"]


def test_a_swarm_bites_once_and_with_its_own_dice():
    gnats = abilities("Bite: They hit all in the cloud for 2d6 damage.", "Swarm: Parry +2.")
    assert part(gnats, "edges", "weapons") == (["swarm (2d6)"], []) and codes(gnats) == ["swarm_bite"]


@pytest.mark.parametrize(
    ("pace", "edges"),
    [
        ("Allure : 6, vol 10", ["flight"]),
        ("Pace: 4 (swim 8)", ["natural_swimmer"]),
        ("Pace: 4 (d4)", []),
    ],
)
def test_a_pace_may_be_all_that_says_how_it_moves(pace, edges):
    assert block(pace)["edges"] == edges


def test_armour_may_follow_an_aside():
    assert part(block("Résistance : 7[+2] (2)"), "toughness", "armor") == (7, 2)


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        (["Power Points: 10"], "no_powers"),
        (["Toughness: 7 (2)", "Special Abilities:", "• Armor +4"], "armor_check"),
        (["Special Abilities:", "• Armor +2: Only against blades."], "partly"),
        (["Special Abilities:", "• Wild Card: If it has fed, it is one."], "wild_card_doubt"),
        (["Gear: fine picks (+1 Lockpicking)"], "not_automated"),
        (["Gear: +1 sabre (Str+d6)"], "partly"),
        (["Gear: wooden shield"], "bare_shield"),
        (["Special Abilities:", "• Size +3: Its foes get +1 to hit it."], "partly"),
        (["Special Abilities:", "• Loyal: It gets +3 to guard its keeper."], "differs"),
        (["Gear: rope", "Edges: Quick", "Gear: lamp"], "second_list"),
        (["Toughness: 5", "Gear: leather coat (+1)"], "toughness_check"),
        (["Toughness: 9 (4)", "Special Abilities:", "• Armor +2"], "armor_check"),
        (["Edges: Trademark Weapon", "Gear: gaff (Str+d6), awl (Str+d4)"], "trademark"),
        (["Edges: Implacable"], "french_name"),
        (["Edges: Master Psionic"], "taken_for"),
        (["Skills: Shooting d6", "Gear: shotgun (5/10/20, 13d6)"], "partly"),
        (["Skills: Shooting d6", "Gear: jezail (2d8, Reload 3)"], "usual_range"),
        (["Skills: Faith d6", "Powers: Puppet (animals only); 10 PP"], "partly"),
        (["Special Abilities:", "• Poison: Whoever eats its food may die."], "from_prose"),
        (["Gear: yumi with 12 arrows"], "no_damage"),
        (["Skills: Throwing d6", "Actions:", "• Cobble: Throwing d6, 2d6."], "usual_range"),
        (["Special Abilities:", "• Paralysis: Its prey is stiff for ten minutes."], "from_prose"),
        (["Special Abilities:", "• Poison: Its prey rolls Vigor or is Stunned."], "from_prose"),
    ],
)
def test_what_is_in_doubt_is_warned_of(lines, code):
    guard = block(*lines)
    assert codes(guard) == [code] and not guard["wild_card"]


@pytest.mark.parametrize(
    "entry", ["Frost Aura: All who stand by it take 2d6 damage.", "Hill Folk: Toughness +1; Survival d8."]
)
def test_an_aura_or_a_trait_is_no_attack(entry):
    assert block("Actions:", f"• {entry}")["weapons"] == []


def test_a_weapons_quality_may_follow_a_comma():
    guard = block("Gear: Sabre, good quality (Str+d6+1); rope")
    assert [part(weapon, "name", "damage") for weapon in guard["weapons"]] == [
        ("Sabre, good quality", "Str+d6+1")
    ]


def test_the_only_strange_skill_of_a_caster_casts():
    witch = block("Skills: Guts d6, Reed Lore d10", "Edges: Arcane Background (Reeds)", "Powers: Bolt; 10 PP")
    assert witch["powers"][0]["skill"] == "Reed Lore" and ("arcane_skill", "Reed Lore") in witch["warnings"]


@pytest.mark.parametrize(
    "hidden", ["<!-- Edges: Dodge\n-->", "%%Edges: Dodge%%", "// Edges: Dodge", "~~Edges: Dodge~~"]
)
def test_what_is_commented_out_is_not_read(hidden):
    assert part(block(hidden, "Edges: Quick"), "edges", "warnings") == (["quick"], [])


def test_a_name_on_the_line_of_the_attributes_beats_one_further_up():
    assert one(f"Reed Wasp\nThey nest in banks.\nReed Wasp Queen {ATTRIBUTES}")["name"] == "Reed Wasp Queen"


def test_a_plain_line_among_marked_titles_may_be_no_name():
    first, *others = read("".join(f"{title}\n{ATTRIBUTES}\n\n" for title in ("Thus", "## Eel", "## Toad")))
    assert codes(first) == ["name_guess"] and [codes(other) for other in others] == [[], []]


def test_a_mark_on_the_title_above_may_be_for_the_block():
    wight = one(f"# ★ Wights\nThey sleep.\n## Barrow guard\n{ATTRIBUTES}")
    assert not wight["wild_card"] and "wild_card_doubt" in codes(wight)


def test_a_summary_of_the_block_above_is_warned_of():
    traits = f"{ATTRIBUTES}\nSkills: Fighting d6, Notice d6, Riding d4\n"
    whole, recap, archer = read(
        f"Ana\n{traits}Edges: Quick\n\nHuman\n{traits}\nArcher\n{traits}Gear: bow (2d6)"
    )
    assert ["twin" in codes(sheet) for sheet in (whole, recap, archer)] == [False, True, False]


def test_an_edition_that_a_text_states_holds_for_all_its_blocks():
    monk = f"{ATTRIBUTES}\nSkills: Knowledge (Rites) d8\n\n"
    monks = parse_characters(f"All of these are for SWADE.\n\n## Monk\n{monk}## Abbot\n{monk}")
    assert [one.edition for one in monks] == ["swade", "swade"]


def test_a_poison_that_cannot_be_tied_to_its_attack_is_warned_of():
    ray = abilities("Barb: Str+d4", "Bite: Str+d6", "Poison: Its barbs are coated with it.")
    assert (ray["edges"], codes(ray)) == (["poison"], ["every_attack"])


def test_an_attack_may_name_the_ability_that_it_carries():
    wasp = abilities("Bite: Str+d4", "Sting: Str+d6; Poison.", "Poison (-2): Mild.")
    assert (wasp["edges"], wasp["warnings"]) == (["poison (-2, mild, sting)"], [])


def test_a_damage_that_no_weapon_took_is_warned_of():
    assert abilities("Size +1: With its spurs, Str+d8.")["warnings"] == [("stray_damage", "Str+d8")]


def test_what_is_called_thrown_gets_a_range():
    ghost = block("Skills: Throwing d6", "Gear: Thrown crockery (Str+d4)")
    assert part(ghost["weapons"][0], "skill", "range") == ("throwing", "4/8/16") and codes(ghost) == [
        "usual_range"
    ]


def test_powers_under_any_other_title_are_warned_of():
    adept = abilities("Elite: Some have 10 Power Points and the bolt power.", above=["Skills: Faith d6"])
    assert "from_prose" in codes(adept)


@pytest.mark.parametrize("power", ["Smite d8", "major smite", "Wizard - Smite"])
def test_a_power_may_have_a_die_or_a_grade_of_its_own(power):
    monk = block("Skills: Faith d6", f"Powers: {power}; 10 PP")
    assert (monk["powers"], codes(monk)) == (["smite"], ["partly"]) and power in monk["warnings"][0][1]


def test_a_bonus_to_hit_may_lead_a_weapons_name():
    guard = block("Gear: +1 Fighting sabre (Str+d6)")
    assert part(guard["weapons"][0], "name", "bonus") == ("sabre", 1) and guard["warnings"] == []


def test_attributes_that_became_no_character_are_warned_of():
    assert "merged" in codes(
        block("Notes: Its young have Agility d8, Smarts d4, Spirit d4, Strength d4, Vigor d4")
    )


def test_an_ability_that_speaks_of_another_block_is_warned_of():
    text = f"Wight\n{ATTRIBUTES}\n\nPike\n{ATTRIBUTES}\nSpecial Abilities:\n• Fearless: Wights fear nothing."
    assert [codes(sheet) for sheet in read(text)] == [[], ["anothers"]]


def test_a_poison_on_a_limb_and_on_a_knife_goes_with_both():
    scout = abilities(
        "Sting: Str+d4", "Poison: Its knife and its sting are coated.", above=["Gear: knife (Str+d4)"]
    )
    assert (scout["edges"], scout["warnings"]) == (["poison"], [])


def test_power_points_may_follow_the_background():
    assert block("Edges: Arcane Background (Magic) with 15 PPs", "Powers: Bolt")["power_points"] == 15


@pytest.mark.parametrize("title", ["Name: Ana Roux; XP: 45", "## 2. Ana Roux"])
def test_a_name_keeps_nothing_of_what_stands_beside_it(title):
    assert one(f"{title}\n{ATTRIBUTES}")["name"] == "Ana Roux"


def test_a_people_may_come_before_the_rank():
    assert one(f"## Ana\nHuman. Wild Card.\n{ATTRIBUTES}")["wild_card"]


def test_the_title_of_the_next_section_is_no_ability():
    text = f"Newt\n{ATTRIBUTES}\nSpecial Abilities:\nHardy\n\nElementals\n\nElementals sleep in fens."
    assert one(text)["edges"] == ["hardy"]


@pytest.mark.parametrize(("kind", "said"), [("Tide Singer", ["own_background"]), ("Wizard", [])])
def test_an_arcane_background_that_the_rules_lack_is_warned_of(kind, said):
    assert codes(block(f"Edges: Arcane Background ({kind})")) == said


def test_two_lists_of_powers_may_each_have_their_points():
    entries = ("Innate Powers: 10 Power Points, bolt.", "Spells: 10 Power Points, blast.")
    assert codes(abilities(*entries, above=["Skills: Spellcasting d6"])) == ["second_pool"]


def test_the_skill_among_a_backgrounds_figures_is_no_power():
    bard = abilities("Arcane : Magie, Performance d10+1, 20PP.", above=["Compétences : Performance d10+1"])
    assert part(bard, "powers", "power_points") == ([], 20)


def test_a_markdown_title_ends_a_block_whose_name_is_none():
    guard = abilities("Fearless", "Hardy\n\n### How to run it\n\n- Trigger: someone knocks.")
    assert guard["edges"] == ["fearless", "hardy"]


def test_a_list_that_opens_with_none_is_a_remark():
    assert block("Hindrances: none required. Pride is optional, not a must.")["hindrances"] == []


def test_each_kind_of_power_may_have_its_own_skill_and_pool():
    seer = block(
        "Skills: Faith d8, Psionics d6",
        "Edges: Arcane Background (Miracles)",
        "Powers (Miracles): healing. PPE: 15",
        "Powers (Psionics): empathy. ISP: 15",
    )
    assert (seer["powers"], codes(seer)) == (
        ["healing", {"power": "empathy", "skill": "psionics"}],
        ["second_list", "second_pool"],
    )


@pytest.mark.parametrize("lines", [["Edges: Quick, Power Points 15"], ["Powers: PP15"]])
def test_power_points_may_stand_in_a_list(lines):
    guard = block(*lines)
    assert guard["power_points"] == 15 and set(guard["edges"]) <= {"quick"}


def test_a_trapping_may_be_for_all_the_powers():
    powers = block("Powers: bolt, blast (all of fire)")["powers"]
    assert [power["tags"] for power in powers] == [["fire"], ["fire"]]


def test_a_boost_may_name_its_trait():
    assert block("Powers: boost Notice")["powers"][0]["power"] == "boost_lower_trait"


def test_hindrances_may_be_sorted_by_level():
    guard = block("Hindrances: Major: Greedy; Minor: Vengeful, Phobia (eels)")
    assert guard["hindrances"] == ["greedy (major)", "vengeful (minor)", "phobia (minor, eels)"]


@pytest.mark.parametrize(("aside", "edges"), [("4 Heavy Armor", ["heavy_armor"]), ("4 plain Armor", [])])
def test_toughness_may_say_what_its_armour_is(aside, edges):
    assert part(block(f"Toughness: 9 ({aside})"), "armor", "edges") == (4, edges)


def test_a_variant_among_the_abilities_is_not_merged():
    guard = abilities("Guard Archer: Shooting d8, Marksman, bow (12/24/48, 2d6).")
    assert (guard["skills"], guard["weapons"], codes(guard)) == ({}, [], ["not_understood"])


def test_each_edge_may_have_a_paragraph_of_its_own():
    guard = block("### Edges", "", "**Quick:** Never late.", "", "**Lamp Trick:** It snuffs a lamp.")
    assert guard["edges"] == ["quick", "Lamp Trick"]


@pytest.mark.parametrize(
    ("typed", "edge"),
    [("Arcane Background", "(miracles)"), ("Arcane Background (Tide Singer)", "(miracles, Tide Singer)")],
)
def test_the_arcane_skill_tells_a_background_of_no_known_kind(typed, edge):
    priest = block("Skills: Faith d8", f"Edges: {typed}")
    assert part(priest, "edges", "warnings") == ([f"arcane_background {edge}"], [])


def test_of_several_strange_skills_the_one_that_casts_is_a_guess():
    assert "arcane_skill" in codes(block("Skills: Alchemy d6, Imbuing d10", "Powers: bolt"))


@pytest.mark.parametrize(("bands", "said"), [("12/24/48", []), ("24/48/96", ["power_figures"])])
def test_a_power_with_another_range_is_warned_of(bands, said):
    assert codes(block("Skills: Spellcasting d6", f"Powers: bolt ({bands}). Power Points: 10")) == said


def test_the_powers_that_a_background_offers_are_not_known():
    assert len(block("Available Powers: blast, fly", "Powers: bolt")["powers"]) == 1


def test_a_way_of_moving_may_stand_above_the_attributes():
    eel = one(f"# Eel\nIt is long.\n\nAquatic: Pace 10\n\n{ATTRIBUTES}")
    assert (eel["edges"], codes(eel)) == (["aquatic (10)"], ["from_prose"])


def test_a_heading_may_be_numbered():
    assert block("# VII. Edges", "Quick")["edges"] == ["quick"]


def test_a_table_may_mix_tabs_and_spaces():
    drake = one("Drake\nAgi Âme\tFor\tInt\tVig\nd6  d10\td12+6\td4\td12")
    assert [drake["attributes"][name] for name in ("agility", "spirit", "strength")] == ["d6", "d10", "d12+6"]


def test_a_level_may_have_no_hindrance():
    assert block("Hindrances: Major: None; Minor: Vengeful")["hindrances"] == ["vengeful (minor)"]


def test_a_spaced_sign_before_the_points_is_no_fault():
    assert block("Power Points: + 10", "Powers: 10 PP, bolt")["power_points"] == 10
