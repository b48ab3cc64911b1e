"""Each kind of thing that a block can say, under wordings that `layouts/` does not have."""

import pytest

from paravent.formats.importing.imported import Basis
from paravent.formats.importing.reading import parse_characters
from paravent.formats.scene_file import parse_scene
from tests.formats.importing.samples import ATTRIBUTES, block, codes, one, part, read

STATS = f"{ATTRIBUTES}\nSkills: Notice d6\nPace: 6; Parry: 2; Toughness: 5"


def special(*entries):
    return block("Special Abilities:", *(f"• {entry}" for entry in entries))


def arms(character):
    return [part(weapon, "name", "damage", "range") for weapon in character["weapons"]]


@pytest.mark.parametrize(
    ("title", "wild_card", "warned"),
    [
        *(
            (title, True, [])
            for title in ("★ Mole", "Mole*", "[WC] Mole", "Mole - Wild Card", "Mole [Joker]")
        ),
        *((title, True, []) for title in ("Mole\nWild Card", "## Mole ☠", "Mole\nType: Wild Card")),
        *((title, True, ["wild_card_mark"]) for title in ("\uf041 Mole", "W Mole", "### Mole ![](a.png)")),
        ("🐾 Mole", False, ["wild_card_doubt"]),
        ("Mole\nThe eldest is a Wild Card.", False, ["wild_card_doubt"]),
        *((title, False, []) for title in ("*Mole*", "Mole (Extra)", "<h3>Mole</h3>", "> [!note] Mole")),
        *((title, False, []) for title in ("Mole\nNovice Male Human", "BESTIARY\n12\nMole", "# M\n## Mole")),
        ("**Mole.** It digs.", False, ["name_guess"]),
        ("---\ntitle: Mole\n---", False, ["name_guess"]),
    ],
)
def test_a_name_is_told_from_its_marks_and_its_neighbours(title, wild_card, warned):
    mole = one(f"{title}\n{STATS}")
    assert (mole["name"], mole["wild_card"], codes(mole)) == ("Mole", wild_card, warned)


def test_no_line_of_a_wrapped_description_is_a_name():
    prose = "Tunnel folk trade in lamp oil\nand rumours. Most carry a\nlittle of both."
    assert [entry["name"] for entry in read(f"{prose}\n{STATS}\n{prose}\n{STATS}")] == [
        "Unnamed",
        "Unnamed 2",
    ]


def test_a_field_before_the_attributes_belongs_to_its_own_block():
    first, second = read(
        f"# A\n{STATS}\nSpecial Abilities:\nHardy\n\n# B\nSize: 2\nEdges: Quick\n{ATTRIBUTES}"
    )
    assert (part(first, "size", "edges"), part(second, "size", "edges")) == ((0, ["hardy"]), (2, ["quick"]))


@pytest.mark.parametrize(
    "after",
    [
        "\n## Elder Mole\n- Quick: It is faster.",
        "MOLE FOLK\nThey all have something in common.",
        "\nShape Change, Heroic",
        "\nElder moles are wiser.\nSpecial Abilities: Quick",
        "Advances\n• Edge: Quick",
    ],
)
def test_what_follows_a_block_gives_it_no_ability(after):
    mole = one(f"## Mole\n{STATS}\nSpecial Abilities:\nHardy: Tough.\n{after}")
    assert part(mole, "edges", "hindrances") == (["hardy"], [])
    assert after.split()[-1].strip(".") in mole["notes"]


@pytest.mark.parametrize(
    "text",
    [
        "Attri-\nbutes: Agility d8, Smarts d6, Spirit d6, Strength d6, Vi-\ngor d6\nSkills: Fight-\ning d10",
        "Agility d8 Smarts d6 Spirit d6 Strength d6 Vigor d6\nFighting d10",
        "Agility: d8\nSmarts: d6\nSpirit: d6\nStrength: d6\nVigor: d6\nFighting: d10",
        "<b>Attributes</b> Agi d8, Sma d6, Spi d6, Str d6, Vig d6<br>\n[b]Skills:[/b] d10 Fighting",
        "Agi Int Âme For Vig\nd8 d6 d6 d6 d6\nCompétences Combat d10",
        "## Attributes\n|Agility|Smarts|Spirit|Strength|Vigor|\n|-|-|-|-|-|\n|d8|d6|d6|d6|d6|\n"
        "## Skills\n- Fighting d10",
        "| Field | Value |\n|--|--|\n"
        "| Attributes | Agility d8, Smarts d6, Spirit d6, Strength d6, Vigor d6 |\n"
        "| Skills | Fighting d10 |",
        "Trait\tDie\nAgility\td8\nSmarts\td6\nSpirit\td6\nStrength\td6\nVigor\td6\nFighting\td10",
    ],
)
def test_traits_are_laid_out_in_many_ways(text):
    mole = one(f"Mole\n{text}")
    assert list(mole["attributes"].values()) == ["d8", "d6", "d6", "d6", "d6"]
    assert part(mole, "name", "skills", "warnings") == ("Mole", {"fighting": "d10"}, [])


def test_a_table_may_have_a_character_on_each_row():
    rows = (
        "Name\tAgi\tSma\tSpi\tStr\tVig\tFighting\nMole\td4\td6\td6\td6\td6\td8\nVole\td10\td6\td6\td6\td6\t-"
    )
    assert [(c["name"], c["attributes"]["agility"], c["skills"]) for c in read(rows)] == [
        ("Mole", "d4", {"fighting": "d8"}),
        ("Vole", "d10", {}),
    ]


@pytest.mark.parametrize(
    ("typed", "edge"),
    [
        ("Fear: Whoever sees it makes a Fear check at –2.", "fear (-2)"),
        ("Terreur : un jet d’Âme à -1.", "fear (-1)"),
        ("Fear (–1): Checks are at –4 in the dark.", "fear (-1)"),
        ("Darkvision: It sees up to 24″ in the dark.", "darkvision (24)"),
        ("Vol : Allure de 12 et Ascension de 3.", "flight (12)"),
        ("Immunity: Nothing of fire or cold iron can hurt it.", "immunity (fire, cold_iron)"),
        ("Immunity: It is immune to non-magical attacks.", "immunity (all but magic)"),
        ("Resistance: Reduces cold damage by 2.", "resistance (2, cold)"),
        ("Weakness (fire): It takes double damage.", "weakness (double, fire)"),
        ("Weakness (Sunlight): –1 to all rolls by day.", "light_sensitivity (-1)"),
        ("Regeneration: A roll each round, unless acid did it.", "regeneration (fast, acid)"),
        ("Kilnbreath: It deals 3d8 damage, all of it fire.", "breath_weapon (3d8, fire)"),
        ("Paralysis: Vigor at –2, or for 1d6 rounds.", "paralysis (-2, 1d6)"),
        ("Combat Re exes", "combat_reflexes"),
        ("Combat Reﬂexes", "combat_reflexes"),
        ("Frénésie suprême", "improved_frenzy"),
        ("Quick (see p. 12)", "quick"),
    ],
)
def test_an_ability_takes_its_parameters_from_its_sentence(typed, edge):
    assert [held.lower() for held in special(typed)["edges"]] == [edge]


def test_what_gets_through_an_invulnerability_is_its_weakness():
    assert special("Invulnerability: Only silver can wound it.")["edges"] == [
        "invulnerable",
        "weakness (silver)",
    ]


def test_a_poison_goes_with_the_attack_that_its_text_names():
    assert "sting" in special("Poison: Its sting is lethal.", "Bite: Str+d4", "Sting: Str+d4")["edges"][0]


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("Immunity: Half damage from piercing weapons.", "partly"),
        ("Fire Resistance: Half damage.", "from_prose"),
        ("Weakness (salt): It will not cross a line of it.", "from_prose"),
        ("Hardy: It also deals 2d6 to whoever hits it.", "differs"),
        ("Size: Rather big.", "partly"),
        ("Ambidexterous", "respelt"),
        ("Bite", "usual_weapon"),
        ("Bite +2: Str+d4", "partly"),
        ("Touch: Spirit+d4.", "not_understood"),
    ],
)
def test_a_doubtful_ability_is_warned_of(typed, code):
    assert codes(special(typed)) == [code]


@pytest.mark.parametrize(
    "typed",
    [
        "Barter: It trades secrets for a 1-for-1 rate.",
        "Sap: Its victim loses a die of Strength.",
        "Lunge: It may leap for +4 damage.",
        "Nap: It sleeps 2d6 hours.",
    ],
)
def test_prose_that_looks_like_damage_makes_no_attack(typed):
    assert (arms(guard := special(typed)), codes(guard)) == ([], ["not_automated"])


def test_an_unplayed_ability_keeps_its_text_and_proposes_only_a_plain_effect():
    text = f"Mole\n{STATS}\nSpecial Abilities:\n• Soft Paws: +2 to Stealth.\n• Hum: It unsettles horses."
    (mole,) = parse_characters(text)
    assert [(a.name, [(e.what, e.amount) for e in a.effects]) for a in mole.unplayed] == [
        ("Soft Paws", [("stealth", 2)]),
        ("Hum", []),
    ]
    assert mole.character.sheet.text_of("Hum") == "It unsettles horses."


def test_a_bundle_is_unfolded():
    guard = special("Ancestry (Molefolk): Darkvision, Size –1, Resilient, and Bad Eyes (Major).")
    assert part(guard, "edges", "hindrances", "size") == (
        ["darkvision", "resilient"],
        ["bad_eyes (major)"],
        -1,
    )


@pytest.mark.parametrize(
    "lines",
    [
        ["Powers: Bolt, boost/\nlower Trait. Power\nPoints: 15"],
        ["Pouvoirs [15 PP] : Éclair, Diminution de Trait."],
        ["Powers: Bolt (see p156), lower Trait (Strength) (15 PP)"],
        ["Special Abilities:", "• Innate Powers: Bolt and lower Trait. 15 Power Points."],
        [
            "Special Abilities:",
            "• Hedge Magic: It has 15 Power Points and these:",
            "• Bolt: Thorns.",
            "• Lower Trait",
        ],
        [
            "Capacités :",
            "- Sorts : il dispose de 15 Points de Pouvoir et connaît éclair et diminution de Trait.",
        ],
    ],
)
def test_powers_and_their_points_are_written_in_many_ways(lines):
    caster = block("Skills: Spellcasting d8", *lines)
    assert part(caster, "powers", "power_points", "warnings") == (["bolt", "boost_lower_trait"], 15, [])


def test_a_power_with_another_damage_keeps_it_and_one_with_another_cost_is_warned_of():
    caster = block("Skills: Faith d8", "Powers: Bolt (3d8), stun (7 PP). Power Points: 10")
    assert (caster["powers"][0]["damage"], caster["powers"][1]) == ("3d8", "stun")
    assert codes(caster) == ["power_figures"]


def test_a_caster_has_the_points_of_the_background_and_its_edges():
    assert block("Edges: Arcane Background (Gifted), Power Points", "Powers: Bolt")["power_points"] == 15 + 5


@pytest.mark.parametrize(
    ("gear", "weapons"),
    [
        ("Hook Str+d4, AP 1, rope", [("Hook", "Str+d4", None)]),
        ("Coat (+1) and awl (Str+d4)", [("awl", "Str+d4", None)]),
        ("Bow and arrows (12/24/48, 2d6)", [("Bow and arrows", "2d6", "12/24/48")]),
        (
            "Ils portent une masse (For+d6) ou une dague (For+1).",
            [("masse", "Str+d6", None), ("dague", "Str+1", None)],
        ),
        (
            "Most carry clubs or maces; these deal Str+d8.",
            [("clubs", "Str+d8", None), ("maces", "Str+d8", None)],
        ),
        ("Sword belt, 20 crossbow bolts, carreaux d’arbalète, Unarmed (Str)", []),
        ("Épée courte", [("Épée courte", "Str+d6", None)]),
        ("Pistol (2d6)", [("Pistol", "2d6", "13/26/52")]),
    ],
)
def test_gear_is_worded_in_many_ways(gear, weapons):
    assert arms(block(f"Gear: {gear}")) == weapons


def test_a_gun_has_its_fire_modes():
    (gun,) = block("Gear: Rattler (12/24/48, 2d6, RoF 3, Semi-Auto, 3RB, Min Str d6, +1 Shooting)")["weapons"]
    assert part(gun, "semi_auto", "three_round_burst", "min_strength", "bonus") == (True, True, "d6", 1)


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        (["Skills: Brawling d10", "Parry: 7"], "parry_check"),
        (["Toughness: 12"], "toughness_check"),
        (["Gear: Gizmo (2d6)"], "weapon_doubt"),
        (["Gear: Dynamite"], "no_damage"),
        (["Skills: Notice d6", "Gear: Bow (12/24/48, 2d6)"], "unskilled"),
        (["Skills: Fighting d6", "Actions:", "- Awl: Fighting d10, Str+d4"], "partly"),
        (["Powers: Bolt"], "no_arcane_skill"),
    ],
)
def test_figures_are_checked_against_each_other(lines, code):
    assert code in codes(block(*lines))


def test_a_name_is_read_by_its_own_edition_and_a_block_with_no_clue_by_its_neighbours():
    edge = "Atouts : Volonté de fer"
    new, old = (f"{ATTRIBUTES}\nCompétences : {skill} d6\n{edge}" for skill in ("Athlétisme", "Escalade"))
    found = parse_characters(f"{new}\n\n{old}\n\n{new}\n\n{ATTRIBUTES}")
    assert [(one.edition, one.character.sheet.edges) for one in found] == [
        *(("swade", ("iron_will",)), ("deluxe", ("strong_willed",))),
        *(("swade", ("iron_will",)), ("swade", ())),
    ]


def test_an_edition_is_given_stated_or_else_the_tables():
    table = parse_scene('game = "savage"\nedition = "swade"')

    def known(text, **more):
        (found,) = parse_characters(f"Mole\n{text}\n{STATS}", table=table, **more)
        return found.edition, found.edition_basis, [warning.code for warning in found.warnings]

    assert known("") == ("swade", Basis.ASSUMED, [])
    assert known("It is written for Savage Worlds Deluxe.") == ("deluxe", Basis.STATED, ["edition_deluxe"])
    assert known("It is written for SWADE.", edition="deluxe") == ("deluxe", Basis.GIVEN, ["edition_deluxe"])


def test_progress_is_told_of_each_character_and_namesakes_are_numbered():
    told = []
    found = parse_characters(f"Mole\n{STATS}\n" * 3, progress=lambda *counts: told.append(counts))
    assert (told, [one.character.name for one in found]) == (
        [(1, 3), (2, 3), (3, 3)],
        ["Mole", "Mole 2", "Mole 3"],
    )
