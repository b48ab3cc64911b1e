"""What is read from an ability's sentence or a power's aside."""

import pytest

from tests.formats.importing.samples import abilities, block, codes, part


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


def test_points_may_follow_a_bold_heading_and_a_skill_the_last_power():
    witch = block("Skills: Faith d8", "**Powers** (20 PP): blind and confusion using Faith")
    assert [power["power"] for power in witch["powers"]] == ["blind", "confusion"]
    assert part(witch, "power_points", "warnings") == (20, [])


def test_an_ability_that_cannot_be_tied_to_its_attack_says_so():
    ghoul = abilities("Bite: Str+d4; Disease.", "Claws: Str+d4.", "Disease: Its prey rolls Vigor.")
    assert ghoul["warnings"] == [("every_attack", "Bite: Str+d4; Disease.")]


@pytest.mark.parametrize("power", ["dispel (fire effects)", "boost Trait (Strength)"])
def test_an_aside_may_narrow_a_power(power):
    assert block("Skills: Faith d8", "Power Points: 10", f"Powers: {power}")["warnings"] == [
        ("partly", power)
    ]
