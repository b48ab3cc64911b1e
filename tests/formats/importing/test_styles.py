"""The habits of particular books, tools and notebooks."""

import pytest

from tests.formats.importing.samples import ATTRIBUTES, block, codes, one, part, read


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


def test_a_bullet_of_the_block_above_is_no_name():
    _, maud = read(f"Guard\n{ATTRIBUTES}\nHindrances:\n* Loyal\n* Enemy (Major)\n\nMaud\n{ATTRIBUTES}")
    assert part(maud, "name", "wild_card") == ("Maud", False)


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


def test_an_authors_tick_is_no_part_of_a_name():
    assert one(f"## Maud ✓ CHECKED\n{ATTRIBUTES}")["name"] == "Maud"


def test_a_name_that_its_block_never_mentions_has_any_title_above_for_a_rival():
    _, veteran = read(
        f"Guard\n{ATTRIBUTES}\nGear: rope.\nGuard, Veteran\nShe is old.\n\nHumans\n{ATTRIBUTES}"
    )
    assert {veteran["name"], *(text for _, text in veteran["warnings"])} == {"Guard, Veteran", "Humans"}


def test_a_name_may_end_the_paragraph_that_runs_into_its_figures():
    assert one(f"Fen Watch\nThey never leave “home.” Fen Sentry {ATTRIBUTES}")["name"] == "Fen Sentry"


def test_a_rank_under_any_label_above_the_name_is_at_least_a_doubt():
    assert "wild_card_doubt" in codes(one(f"Kind: Wild Card\n\n## Maud\n{ATTRIBUTES}"))
