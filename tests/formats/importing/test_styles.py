"""The habits of particular books, tools and notebooks."""

import pytest

from tests.formats.importing.samples import ATTRIBUTES, abilities, block, codes, one, part, read


@pytest.mark.parametrize(
    "lines",
    [
        ["Powers:", "• Bolt: An icicle.", "• Armor: A rime.", "• Fear: A howl.", "Power Points: 15"],
        ["Powers (15 PP)", "• Bolt: An icicle.", "• Armor: A rime.", "• Fear: A howl."],
        ["### Powers (15 PP)", "- Bolt", "- Armor", "- Fear"],
        [
            "Special Abilities:",
            "• Hardy",
            "Powers (15 PP)",
            "• Bolt: An icicle.",
            "• Armor",
            "• Fear: A howl.",
        ],
    ],
)
def test_under_powers_armor_and_fear_are_powers(lines):
    witch = block("Skills: Spellcasting d8", *lines)
    assert part(witch, "powers", "power_points", "warnings") == (["bolt", "armor", "fear"], 15, [])


@pytest.mark.parametrize(
    "variant",
    [
        ["Variants", "• Plated: Armor +2.", "• Fear: Its howl."],
        ["", "Pack Leader", "The leader adds the following.", "• Size +1", "• Fear: Its howl."],
        ["", "Captain", "As above, but bolder.", "Edges: Command"],
    ],
)
def test_a_variant_leaves_the_sheet_alone(variant):
    wolf = block("Special Abilities:", "• Hardy: It is hard to shake.", *variant)
    assert (*part(wolf, "edges", "size", "armor"), codes(wolf)) == (["hardy"], 0, 0, ["variant"])


@pytest.mark.parametrize(
    "lines",
    [
        ["Special Abilities:", "• Hardy", "", "Old ones are far worse, and they howl.", "• Fear"],
        ["", "Captain", "She is bolder.", "Edges: Command"],
    ],
)
def test_what_other_text_parts_from_the_block_is_in_doubt(lines):
    assert "apart" in codes(block(*lines))


@pytest.mark.parametrize(
    ("under", "is_wild"),
    [
        ("Human priestess, Wild Card", True),
        ("Veteran Wild Card", True),
        ("Prêtresse humaine, Joker", True),
        ("#wildcard #villain", True),
        ("#npc #villain", False),
        ("Wild Card: Yes", True),
        ("Wild Card: No", False),
    ],
)
def test_the_line_under_a_name_may_give_its_rank(under, is_wild):
    _, maud = read(f"Guard\n{ATTRIBUTES}\n\nSister Maud\n{under}\n{ATTRIBUTES}")
    assert part(maud, "name", "wild_card", "warnings") == ("Sister Maud", is_wild, [])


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


def test_the_price_of_a_super_power_is_no_figure():
    hero = block("Super Powers:", "• Flight (6): Pace 24.", "• Fear (3)", "• Might (8): Strength +4 steps.")
    assert part(hero, "edges", "weapons") == (["flight (24)", "fear", "Might"], [])
    assert codes(hero) == ["taken_for", "taken_for", "not_automated"]


@pytest.mark.parametrize(
    ("entry", "key", "value"),
    [
        ("Small: Size -2, as a cat.", "size", -2),
        ("Large (Size +5): As a cart.", "size", 5),
        ("Petit : Taille -2.", "size", -2),
        ("Armor +10: M.D.C. plating.", "edges", ["heavy_armor"]),
        (
            "Immunity (Normal Weapons): Only harmed by magic or silver.",
            "edges",
            ["immunity (all but magic, silver)"],
        ),
    ],
)
def test_an_entry_may_hold_another(entry, key, value):
    assert abilities(entry)[key] == value


def test_natural_weapons_may_be_listed_under_one_title():
    troll = abilities("Natural Weapons: Bite (Str+d6), claws (Str+d4).")
    assert [part(weapon, "damage", "kind") for weapon in troll["weapons"]] == [
        ("Str+d6", "natural"),
        ("Str+d4", "natural"),
    ]


def test_a_level_may_be_cut_short():
    guard = block("Hindrances: Phobia (M: rats), Vow (Maj.), Enemy (min., a miller)")
    assert part(guard, "hindrances", "warnings") == (
        ["phobia (major, rats)", "vow (major)", "enemy (minor, a miller)"],
        [],
    )


def test_a_notebooks_fields_and_links_are_plain_text():
    guard = one(f"Guard\n{ATTRIBUTES}\nGear:: Club (Str+d4)\nEdges:: [[Edges#Quick|Quick]], [[Edges#Brawny]]")
    assert (guard["weapons"][0]["name"], guard["edges"]) == ("Club", ["quick", "brawny"])


def test_skills_may_share_a_die_but_a_dash_is_none():
    guard = block("Skills: Boating: -, Fighting, Notice d8, Stealth d4")
    assert (guard["skills"], codes(guard)) == (
        {"fighting": "d8", "notice": "d8", "stealth": "d4"},
        ["shared_die"],
    )


def test_a_list_of_advances_is_no_other_character():
    guard = block("Advances", "Novice Advances", "Raise Attribute: Strength")
    assert guard["name"] == "Guard"


@pytest.mark.parametrize(
    ("powers", "kept", "said"),
    [
        ("Frost Lance (Bolt; p. 9)", [{"power": "bolt", "name": "Frost Lance", "tags": ["cold"]}], []),
        ("Healing; elders also know banish.", ["healing", "banish"], ["partly"]),
    ],
)
def test_a_power_may_have_a_name_of_its_own_or_be_for_a_few(powers, kept, said):
    priest = block("Skills: Faith d8", "Power Points: 10", f"Powers: {powers}")
    assert (priest["powers"], codes(priest)) == (kept, said)


def test_five_more_points_are_the_edge_and_not_the_pool():
    witch = block(
        "Skills: Faith d8", "Edges: Arcane Background (Miracles)", "Power Points: +5", "Powers: bolt"
    )
    assert (witch["power_points"], codes(witch)) == (15, ["no_power_points"])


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


@pytest.mark.parametrize(
    ("entry", "edges", "said"),
    [
        ("Fear: Its foes roll with a penalty of 2.", ["fear (-2)"], []),
        ("Fear: Its foes roll at minus two.", ["fear (-2)"], []),
        ("Fear: Its foes roll at a 2 point penalty.", ["fear (-2)"], []),
        ("Stun: On a touch attack (+2), its prey rolls Vigor at -1.", ["stun (-1)"], ["differs"]),
        ("Blind: It feels vibrations, and ignores the dark.", ["blindsense"], ["from_prose"]),
        ("Poison: If the roll is failed, its prey gains a Fatigue level.", ["poison (mild)"], []),
        ("Poison: Its prey takes Fatigue and falls unconscious.", ["poison (knockout)"], []),
        ("Keen Senses: Its Notice may rise to d12 + 1.", ["keen_senses"], ["differs"]),
        ("Immunity (Normal Damage): It takes half damage.", ["immunity (all but magic)"], ["from_prose"]),
        ("Immunity: Fire. Cold does normal damage.", ["immunity (Fire)"], ["from_prose"]),
        ("Quick: It rolls a d10 when running.", ["quick"], ["differs"]),
        ("Wing: Str+d6.", [], []),
    ],
)
def test_what_an_abilitys_sentence_comes_to(entry, edges, said):
    beast = abilities(entry)
    assert (beast["edges"], codes(beast)) == (edges, said)


def test_a_list_may_have_one_item_to_a_line():
    doctor = block("Skills", "Healing d8 (+2)", "Notice d6", "Gear", "Black bag", "Scalpel (Str+d4)")
    assert part(doctor, "skills", "possessions") == ({"healing": "d8", "notice": "d6"}, ["Black bag"])
    assert [weapon["name"] for weapon in doctor["weapons"]] == ["Scalpel"]


@pytest.mark.parametrize(
    ("lines", "code", "quoted"),
    [
        (
            ["Gear: rope", "", "River Tank", "Crew 3", "Notes: Slow.", "Weapons: gun (9/18/36, 4d10)"],
            "apart",
            "gun",
        ),
        (["Gear: rope", "", "Fear: He dreads deep water."], "unheaded", "Fear"),
        (["Gear: club (Str+d4). Their leader wears mail (+3)."], "from_prose", "mail"),
        (["Skills: Climbing d6", "Special Abilities:", "• Size 1"], "unsigned", "Size 1"),
    ],
)
def test_what_may_not_be_the_characters_own_is_quoted(lines, code, quoted):
    assert any(said == code and quoted in text for said, text in block(*lines)["warnings"])


@pytest.mark.parametrize(
    "lines",
    [
        ["Major Hindrance: Vow", "Minor Hindrance: Habit"],
        ["Handicap majeur : Vow", "Handicaps mineurs : Habit"],
        ["| Hindrance | Type |", "|--|--|", "| Vow | Major |", "| Habit (Minor) | Minor |"],
    ],
)
def test_a_level_may_be_in_a_heading_or_a_column(lines):
    assert block(*lines)["hindrances"] == ["vow (major)", "habit (minor)"]


def test_figures_with_no_colon_are_no_skills():
    monk = block("Skills: Fighting d8", "Cha +2, Pace 6, Parry 6, Tough 7")
    assert part(monk, "skills", "toughness") == ({"fighting": "d8"}, 7)


def test_a_ring_that_toughens_is_no_armour():
    assert part(block("Gear: ring (+2 Toughness)"), "armor", "toughness") == (0, 7)


@pytest.mark.parametrize("bullet", ["„„", "z"])
def test_a_pdf_may_draw_its_bullets_with_other_signs(bullet):
    crab = block("Special Abilities:", f"{bullet} Acidic Bite: Str+d4.", f"{bullet} Big: Size +2.")
    assert (part(crab["weapons"][0], "name", "tags"), crab["size"]) == (("Acidic Bite", ["acid"]), 2)


def test_the_word_skills_in_a_later_section_cuts_no_sheet_in_two():
    notes = "## Service\nRequirements: Smarts d6. Skills: Repair\n## Edges\n- Quick"
    hidden = "////\nAttributes: Agility d4, Smarts d4\n////"
    assert one(f"# Mole\n{ATTRIBUTES}\n{hidden}\nSkills: Repair d8\n{notes}")["edges"] == ["quick"]


def test_a_sheet_that_may_go_on_in_the_next_says_so():
    first, _ = read(f"Mole\n{ATTRIBUTES}\nSkills: Repair d8\n\nIn Town\nSkills: Notice d6, Taunt d4")
    assert first["warnings"] == [("goes_on", "In Town")]


@pytest.mark.parametrize(
    ("line", "key", "wanted", "said"),
    [
        ("Hindrances: Vow: Guard the lock (Major)", "hindrances", ["vow (major)"], []),
        ("Hindrances: Wanted (2), Habit (1 pt)", "hindrances", ["wanted (major)", "habit (minor)"], []),
        ("Hindrances: Wanted (Minor or Major)", "hindrances", ["wanted (Minor or Major)"], ["partly"]),
        ("Edges: Attractive (Very), Block (Greater)", "edges", ["very_attractive", "improved_block"], []),
        ("Edges: Block (leader only)", "edges", ["block"], ["partly"]),
        (
            "Edges: Trademark Weapon: gaff, Quick",
            "edges",
            ["trademark_weapon (gaff)", "quick"],
            ["trademark"],
        ),
        ("Edges: Arcane Background (Magic; 20 PP)", "power_points", 20, ["no_powers"]),
        ("Power Points: 8/15", "power_points", 15, ["no_powers"]),
        ("Toughness: 5 (7 with armor)", "armor", 2, []),
        ("Gear: chain mail (3)", "armor", 3, []),
        ("Gear: jerkin (AV 1)", "armor", 1, []),
        ("Gear: leather armor", "armor", 0, ["bare_armor"]),
        ("Gear: armored van (Armor 4)", "armor", 0, ["not_automated"]),
        ("Skills: Fighting (Sabre) d10", "skills", {"fighting": "d10"}, ["partly"]),
    ],
)
def test_what_a_line_comes_to(line, key, wanted, said):
    guard = block(line)
    assert (guard[key], codes(guard)) == (wanted, said)


@pytest.mark.parametrize(
    ("title", "name", "is_wild"),
    [
        ("Maud (Legendary Wild Card)", "Maud", True),
        ("Maud [Wild Card Villain]", "Maud", True),
        ("Maud (PNJ Joker)", "Maud", True),
        ("Maud (not a Wild Card)", "Maud (not a Wild Card)", False),
    ],
)
def test_a_rank_may_share_its_brackets(title, name, is_wild):
    assert part(one(f"{title}\n{ATTRIBUTES}"), "name", "wild_card") == (name, is_wild)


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
    ("entry", "edges", "is_warned"),
    [
        ("Poison: Its venom is not lethal.", ["poison"], True),
        ("Poison: It is not deadly, but its prey is paralyzed.", ["poison (paralysing)"], True),
        ("Poison ( 2): It is mild.", ["poison (-2, mild)"], True),
        ("Regeneration (Fast): Magic knits its bones.", ["regeneration (fast)"], True),
        ("Regeneration (Fast): It cannot heal wounds from fire.", ["regeneration (fast, fire)"], False),
        ("Regeneration (Slow): un jet de guérison par jour.", ["regeneration (slow)"], False),
        ("Fear: Whoever sees it makes a Fear check. Dogs roll at -2.", ["fear (-2)"], True),
        ("Immunity: Cold powers.", ["immunity (cold, magic)"], True),
        (
            "Breath Weapon: Unlike its fiery kin, it breathes ice for 3d6.",
            ["breath_weapon (3d6, cold)"],
            False,
        ),
    ],
)
def test_a_sentence_may_deny_what_it_names(entry, edges, is_warned):
    beast = abilities(entry)
    assert (beast["edges"], bool(beast["warnings"])) == (edges, is_warned)


@pytest.mark.parametrize("text", ["Whoever is bitten rolls Vigor.", "By its bite, not its claws."])
def test_a_poison_goes_with_the_blow_that_its_text_means(text):
    assert abilities("Bite: Str+d4.", "Claws: Str+d4.", f"Poison: {text}")["edges"][0] == "poison (bite)"


def test_a_french_sentence_keeps_its_last_power():
    fairy = abilities("Pouvoirs innés : elle peut lancer sommeil et guérison avec son Âme. Elle a 15 PP.")
    assert [power["power"] for power in fairy["powers"]] == ["slumber", "healing"]


def test_a_bullet_of_the_block_above_is_no_name():
    _, maud = read(f"Guard\n{ATTRIBUTES}\nHindrances:\n* Loyal\n* Enemy (Major)\n\nMaud\n{ATTRIBUTES}")
    assert part(maud, "name", "wild_card") == ("Maud", False)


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


def test_a_dash_may_follow_each_title():
    crab = block("Special Abilities:", "Armor +3 - A glassy shell", "Claws - Str+d6", "Glassy - Hard to see")
    assert (crab["armor"], len(crab["weapons"]), crab["edges"]) == (3, 1, ["Glassy", "claws"])


@pytest.mark.parametrize(
    "lines",
    [
        ["Maud", "She rules the fen.", "", "Statistics[edit]"],
        ["142", "TALES OF THE FEN", "Maud", "She rules it."],
        ["THE FEN FOLK", "They live on stilts.", "Maud"],
    ],
)
def test_a_page_or_a_family_does_not_give_its_name(lines):
    _, maud = read("\n".join(("Guard", ATTRIBUTES, "Gear: rope.", *lines, ATTRIBUTES)))
    assert maud["name"] == "Maud"


def test_a_title_after_the_gear_ends_it():
    thug = block("Gear: rope, cigar.", "Aboard the Barge", "Once afloat, nobody may leave.")
    assert thug["possessions"] == ["rope", "cigar"]


def test_points_may_follow_a_bold_heading_and_a_skill_the_last_power():
    witch = block("Skills: Faith d8", "**Powers** (20 PP): blind and confusion using Faith")
    assert [power["power"] for power in witch["powers"]] == ["blind", "confusion"]
    assert part(witch, "power_points", "warnings") == (20, [])


def test_an_ability_that_cannot_be_tied_to_its_attack_says_so():
    ghoul = abilities("Bite: Str+d4; Disease.", "Claws: Str+d4.", "Disease: Its prey rolls Vigor.")
    assert ghoul["warnings"] == [("every_attack", "Bite: Str+d4; Disease.")]


@pytest.mark.parametrize(
    ("line", "key", "wanted", "said"),
    [
        ("Skills: Knowledge (Law) Stealth d6", "skills", {"stealth": "d6"}, ["not_understood"]),
        ("Edges: Quick [Hindrance], Brawny (free: Human)", "edges", ["quick", "brawny"], []),
        ("Edges: Scholar (Dreams)", "edges", ["scholar (Dreams)"], ["no_such_trait"]),
        ("Special Abilities: Weakness: Light sensitive.", "edges", ["light_sensitivity"], []),
        ("Special Abilities: Bear Hug: With a raise, it has pinned its foe.", "edges", ["grab"], []),
    ],
)
def test_what_a_careless_line_comes_to(line, key, wanted, said):
    guard = block(line)
    assert (guard[key], codes(guard)) == (wanted, said)


@pytest.mark.parametrize("power", ["dispel (fire effects)", "boost Trait (Strength)"])
def test_an_aside_may_narrow_a_power(power):
    assert block("Skills: Faith d8", "Power Points: 10", f"Powers: {power}")["warnings"] == [
        ("partly", power)
    ]


def test_an_authors_tick_is_no_part_of_a_name():
    assert one(f"## Maud ✓ CHECKED\n{ATTRIBUTES}")["name"] == "Maud"


def test_a_name_that_its_block_never_mentions_has_any_title_above_for_a_rival():
    _, veteran = read(
        f"Guard\n{ATTRIBUTES}\nGear: rope.\nGuard, Veteran\nShe is old.\n\nHumans\n{ATTRIBUTES}"
    )
    assert {veteran["name"], *(text for _, text in veteran["warnings"])} == {"Guard, Veteran", "Humans"}
