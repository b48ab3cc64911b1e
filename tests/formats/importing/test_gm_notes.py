"""Blocks as they stand in a GM's own notes: in shorthand, under any titles, and among other things."""

import pytest

from tests.formats.importing.samples import ATTRIBUTES, block, codes, one, part, read


def test_blocks_in_shorthand_are_each_read_and_warned_of():
    mole, vole = read(
        "### Mole\n- P:6, T:9(2), Traits:d8/d10, S:-1, Quick, Hardy\n- Awl: Str+d4\n\n"
        "### Vole\n- P:4, T:4, Traits: d4"
    )
    assert part(mole, "name", "parry", "toughness", "armor", "size") == ("Mole", 6, 9, 2, -1)
    assert (set(mole["attributes"].values()), mole["skills"]["fighting"]) == ({"d8"}, "d8")
    assert (mole["edges"], [weapon["damage"] for weapon in mole["weapons"]]) == (
        ["quick", "hardy"],
        ["Str+d4"],
    )
    assert (vole["name"], vole["attributes"]["vigor"], codes(vole)) == ("Vole", "d4", ["shorthand"])


def test_one_die_for_all_attributes_gives_no_skill():
    mole = one("Mole\nAttributes: all d8\nSkills: Notice d4")
    assert (set(mole["attributes"].values()), mole["skills"]) == ({"d8"}, {"notice": "d4"})


def test_figures_that_end_in_the_description_are_warned_of():
    assert codes(one(f"## Mole\nIt rolls a d10 when it digs.\n{ATTRIBUTES}")) == ["in_description"]


@pytest.mark.parametrize(
    ("opening", "wild_card", "warned"),
    [
        ("### The cellar\n\n**Mole** — Extra. It digs.\n\n- Extra. Pace 6; Parry 4", False, []),
        ("### The cellar\n\n**Mole** — Wild Card. It digs.\n\n- Pace 6; Parry 4", True, []),
        ("### Mole\n- Wild Card. Pace 6; Parry 4", True, []),
        ("**Mole** — Extra\nParry: 4", False, []),
        ("### Game statistics\n\n**Mole.** It digs.\n\nParry: 4", False, ["name_guess"]),
    ],
)
def test_a_name_and_a_rank_may_open_a_paragraph(opening, wild_card, warned):
    mole = one(f"{opening}\n{ATTRIBUTES}")
    assert (*part(mole, "name", "wild_card", "parry"), codes(mole)) == (
        "Mole",
        wild_card,
        4,
        [*warned, "parry_check"],
    )


def test_a_table_of_gear_under_an_earlier_title_is_nobodys():
    armoury = "## Armoury\n| Weapon | Damage |\n|--|--|\n| Gaff | Str+d6 |"
    mole = one(f"# The dig\n{armoury}\n\n## Mole\n{ATTRIBUTES}")
    assert (mole["name"], mole["weapons"], set(codes(mole))) == ("Mole", [], {"not_understood", "rival_name"})


def test_words_between_a_title_and_its_table_part_no_sheet():
    rows = "".join(f"| {name} | d8 |\n" for name in ("Agility", "Smarts", "Spirit", "Strength", "Vigor"))
    mole = one(f"# Mole\n## Attributes\nEach began at d4.\n\n| Attribute | Die |\n|--|--|\n{rows}")
    assert set(mole["attributes"].values()) == {"d8"}


def test_bullets_under_a_title_of_their_own_are_no_abilities():
    mole = one(f"## Mole\n{ATTRIBUTES}\n\n### Hooks\n- Trigger: they dig.")
    assert (mole["edges"], codes(mole)[-1]) == ([], "not_understood")


def test_a_skill_may_name_its_attribute():
    assert block("Skills: Fighting (Agility) d8, Notice* (Smarts) d6")["skills"] == {
        "fighting": "d8",
        "notice": "d6",
    }


def test_what_a_character_lacks_is_not_given_to_them():
    guard = block("Hindrances: none worth noting", "Gear: rope, no pistol")
    assert part(guard, "hindrances", "weapons", "possessions", "warnings") == ([], [], ["rope"], [])


@pytest.mark.parametrize("gun", ["ZB-26", "Webley .455", "Mauser", "a 9mm"])
def test_a_gun_known_by_its_model_alone_is_warned_of(gun):
    assert codes(block(f"Gear: {gun}")) == ["no_damage"]


def test_an_attack_takes_no_figure_from_the_next_on_its_line():
    (bite,) = block("Attacks: Bite: Str+d4; Reek: Cone Template, Vigor roll or Distracted")["weapons"]
    assert (bite["name"], bite.get("template")) == ("Bite", None)


def test_a_range_and_dice_make_an_attack():
    (spit,) = block("Skills: Shooting d6", "Special Abilities:", "• Grit: Shooting; range 2/4/8; 2d4")[
        "weapons"
    ]
    assert part(spit, "damage", "range") == ("2d4", "2/4/8")


@pytest.mark.parametrize(
    ("entries", "code"),
    [
        (["Immunities: Sleep, poison, rust and all manner of charms."], "from_prose"),
        (["Charge: It rushes in, for +2 to hit and damage."], "differs"),
        (["Invulnerability: The blade that slew it cannot hurt it again."], "from_prose"),
        (
            ["Weakness: Magic that is made of salt or of chalk, and no other, deals it +4 damage on a hit."],
            "from_prose",
        ),
        (["Fear: It is ugly.", "Terror: It can be uglier."], "repeated"),
    ],
)
def test_no_part_of_an_ability_is_dropped_in_silence(entries, code):
    assert codes(block("Special Abilities:", *(f"• {entry}" for entry in entries))) == [code]


@pytest.mark.parametrize("edge", ["Arcane\nBackground (Magic)", "Arcane\nBackground", "New\nPowers"])
def test_a_name_may_be_wrapped_before_a_word_that_is_also_a_heading(edge):
    wrapped, whole = (block(f"Edges: Quick, {typed}")["edges"] for typed in (edge, edge.replace("\n", " ")))
    assert wrapped == whole and len(whole) == 2


def test_a_titles_brackets_may_hold_a_rank_and_a_size():
    mole = one(f"## Its stat line\n**Mole (Veteran Wild Card, Size 2)**\n{ATTRIBUTES}\nPace6; Parry3")
    assert part(mole, "name", "wild_card", "size", "parry") == ("Mole", True, 2, 3)
    assert codes(mole) == ["parry_check"]


def test_a_table_of_weapons_may_call_its_first_column_anything():
    guard = block("| Type | Damage |", "|===", "| Gaff, Long | Str+d6 |")
    assert [part(weapon, "name", "damage") for weapon in guard["weapons"]] == [("Long Gaff", "Str+d6")]


def test_an_attribute_in_a_titles_brackets_is_no_damage():
    guard = block("Special Abilities:", "• Great Might (Strength)", "• Kick (Str)")
    assert [weapon["name"] for weapon in guard["weapons"]] == ["Kick"]


def test_a_few_points_in_a_sentence_may_be_a_cost():
    assert "from_prose" in codes(block("Skills: Faith d6", "Powers: Bolt, 3 PP"))


@pytest.mark.parametrize(
    ("entry", "edges"),
    [
        ("Invulnerability: No magical or mundane blow wounds it.", ["invulnerable"]),
        ("Immunities: Poison, storm magic and all that is said to it.", ["immunity (poison)"]),
    ],
)
def test_a_mention_of_magic_is_not_all_of_it(entry, edges):
    assert block("Special Abilities:", f"• {entry}")["edges"] == edges


def test_an_age_is_no_hindrance():
    assert block("Pace: 6", "Age: 42")["hindrances"] == []


def test_an_edge_may_be_explained_in_its_list():
    assert block("Edges: Quick: it is hardly ever the last of them all to act")["edges"] == ["quick"]


def test_a_column_of_notes_changes_no_trait():
    guard = block(
        "| Skill | Die | Notes |", "|--|--|--|", "| Notice | d8 | +2 at night |", "| Riding | d6 | |"
    )
    assert guard["skills"] == {"notice": "d8", "riding": "d6"}
