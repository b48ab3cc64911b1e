"""An ability's text may repeat its rule, give its parameters, or say something else."""

import pytest

from tests.formats.importing.samples import abilities, block, codes, part


@pytest.mark.parametrize(
    "entry", ["Paralysis (2)", "Paralysis: Its prey makes a Vigor roll (2) or stiffens."]
)
def test_a_penalty_that_has_lost_its_minus_is_warned_of(entry):
    eel = abilities(entry)
    assert eel["edges"] == ["paralysis (-2)"] and len(eel["warnings"]) == 1


@pytest.mark.parametrize(
    "entry",
    [
        "Tail Lash: It sweeps the bank for Str-3.",
        "Undead: +2 Toughness, and arrows do half damage.",
        "Undead: +4 Toughness.",
        "Fearless: Immune to Fear and to fire.",
        "Fearless: It cannot be Intimidated or Taunted.",
        "Regeneration: It rolls Vigor every hour.",
        "Swallow: Those inside take Str+d6 each round.",
        "Small: It gets +2 to attack those of a man's size.",
        "Vow: If it is broken, they subtract 2 from Faith rolls.",
        "Dodge: Shots at it are at -3.",
        "Marsh Breath: All in a Small Burst Template take 2d8 damage.",
        "Weakness (water): A soaking deals it an extra d6 damage.",
    ],
)
def test_a_text_with_figures_of_its_own_is_warned_of(entry):
    assert abilities(entry)["warnings"] == [("differs", entry)]


@pytest.mark.parametrize(
    "entry",
    [
        "Undead: +2 Toughness; +2 to recover from Shaken; immune to poison and disease.",
        "Frenzy: A second attack, with both at -2.",
        "Flight: Pace 8, with a Climb of +3.",
        "Mindless: Immune to mind-affecting magic.",
        "Command: +1 for those nearby to recover from Shaken.",
    ],
)
def test_a_text_that_repeats_the_rule_is_not(entry):
    assert abilities(entry)["warnings"] == []


@pytest.mark.parametrize(
    ("entry", "edges", "said"),
    [
        ("Numbing Venom: Its prey rolls Vigor at -2.", ["poison (-2)"], ["taken_for"]),
        ("Wall Walker, poor: It climbs slowly.", ["wall_walker"], ["taken_for"]),
        ("Resist Cold: 2 points less damage.", ["resistance (cold, 2)"], []),
        ("Weakness (cold): Cold damage x2.", ["weakness (cold, double)"], []),
    ],
)
def test_a_title_may_wrap_an_ability_in_other_words(entry, edges, said):
    beast = abilities(entry)
    words = [
        [sorted(name.strip(")").replace(" (", ", ").split(", ")) for name in one]
        for one in (beast["edges"], edges)
    ]
    assert words[0] == words[1] and codes(beast) == said


def test_a_slow_creature_may_never_run():
    assert part(abilities("Slow: It crawls, and cannot run."), "hindrances", "edges") == (
        ["slow"],
        ["cannot_run"],
    )


def test_an_example_in_brackets_is_no_immunity():
    mole = abilities("Immunity: It is immune to clay (including powers that throw it) of any kind.")
    assert (mole["edges"], codes(mole)) == (["immunity"], ["partly"])


@pytest.mark.parametrize(
    "entry",
    [
        "Large: -2 to attack those of a man's size, who get +2.",
        "Leaping: After a bound it adds +2 to its damage.",
        "Undead: No called shot does more, except to the neck.",
    ],
)
def test_a_figure_of_the_rule_may_be_given_another_sense(entry):
    assert abilities(entry, above=["Skills: Climbing d6"])["warnings"] == [("differs", entry)]


def test_a_scale_weighs_on_the_creatures_own_attacks_in_swade():
    giant = abilities("Large: -2 to attack those of a man's size.", above=["Skills: Athletics d6"])
    assert giant["warnings"] == []


def test_a_weakness_under_a_name_of_its_own_takes_the_tags_of_its_text():
    shade = abilities("Weakness (Dowry): It is hurt as anyone is by what is made of silver or of salt.")
    assert (shade["edges"], codes(shade)) == (["weakness (Dowry, silver, salt)"], ["from_prose"])


@pytest.mark.parametrize(
    ("entry", "edges"), [("Tentacle: Str; Reach 1", []), ("Tentacles (4): Str; Reach 1", ["tentacles (4)"])]
)
def test_a_tentacle_may_be_only_a_blow(entry, edges):
    squid = abilities(entry)
    assert squid["edges"] == edges and part(squid["weapons"][0], "damage", "reach") == ("Str", 1)


def test_what_a_text_denies_is_not_given():
    crab = abilities("Armor +2: A shell, but not Heavy Armor.", "Claws: Str+d6, not a Heavy Weapon.")
    assert "heavy_armor" not in crab["edges"] and not crab["weapons"][0].get("tags")


@pytest.mark.parametrize(
    ("entry", "edges"),
    [
        ("Immunity (Normal Weapons): They pass through it.", ["immunity (all but magic)"]),
        ("Weakness (Back of the Head): +2 damage.", ["weakness (2, Back of the Head, head)"]),
        ("Invulnerable: Spells do nothing to it. Only fire harms it.", ["invulnerable", "weakness (fire)"]),
        ("Resist Exorcism: It comes back.", ["Resist Exorcism"]),
    ],
)
def test_words_that_are_no_tag_become_those_that_they_mean(entry, edges):
    beast = abilities(entry)
    assert beast["edges"] == edges and len(beast["warnings"]) == ("Normal" not in entry)


@pytest.mark.parametrize(
    "entry",
    [
        "Darkvision: It sees in the dark, and those who are invisible too.",
        "Fearless: While its keeper lives, nothing daunts it.",
        "Sweep: While it is hurt, it strikes all around it.",
        "Change Form: As a free action, it becomes a heron.",
        "Flight: Pace 8. Those under its wings are knocked prone.",
        "Fear: Once per night, its cry is dreadful.",
        "Regeneration: It mends one wound each round.",
        "Undead: A spell may temporarily make it so.",
        "Fleet-Footed: Difficult ground never slows it.",
        "Terreur : ceux qui la voient font un jet de Vigueur.",
    ],
)
def test_a_text_that_raises_a_matter_which_the_rule_lacks_is_warned_of(entry):
    assert abilities(entry)["warnings"] == [("differs", entry)]


@pytest.mark.parametrize(
    ("entry", "edges"),
    [
        ("Plant: +2 against being Shaken, and no wound penalties.", ["plant", "unliving"]),
        ("Construct: Called shots add nothing against it.", ["construct", "no_vitals"]),
        ("Plant: Called shots add nothing against it.", ["plant"]),
    ],
)
def test_what_a_book_adds_to_a_package_is_listed_apart(entry, edges):
    assert part(abilities(entry), "edges", "warnings") == (edges, [])


@pytest.mark.parametrize("ways", ["magical or mundane", "magic and mundane", "non-magical or magical"])
def test_what_neither_magic_nor_the_rest_can_wound_is_not_weak_to_magic(ways):
    assert abilities(f"Invulnerability: No {ways} attack wounds it.")["edges"] == ["invulnerable"]


def test_a_hindrances_text_may_open_with_its_level():
    assert abilities("Greedy: Major: It wants the whole purse.")["hindrances"] == ["greedy (major)"]


def test_an_english_word_is_no_slip_for_a_french_one():
    assert abilities("Determined: It never gives up.")["edges"] == ["Determined"]


@pytest.mark.parametrize(
    ("text", "drain"),
    [
        ("Its prey makes a Vigor roll or tires.", "energy_drain"),
        ("It saps Strength.", "energy_drain (strength)"),
    ],
)
def test_the_attribute_that_resists_a_drain_is_not_drained(text, drain):
    assert abilities(f"Energy Drain: {text}")["edges"] == [drain]


@pytest.mark.parametrize(("skill", "said"), [("Climbing", []), ("Athletics", ["differs"])])
def test_a_text_is_held_to_its_own_editions_rule(skill, said):
    assert codes(abilities("Frenzy: Two blows, at -2.", above=[f"Skills: {skill} d6"])) == said


def test_an_initial_is_no_edge():
    assert "ace" not in block("Edges: A. Resistance")["edges"]


@pytest.mark.parametrize(
    ("text", "edge"),
    [
        ("insensible aux attaques normales. La magie la blesse.", "immunity (all but magic)"),
        ("It is immune to cold. Fire burns it normally.", "immunity (cold)"),
    ],
)
def test_what_still_harms_it_is_no_immunity(text, edge):
    assert abilities(f"Immunity: {text}")["edges"] == [edge]


def test_an_immunity_to_one_power_is_warned_of():
    assert codes(abilities("Immunity: It is immune to poison as well as to the slumber power.")) == [
        "from_prose"
    ]


def test_resistant_may_be_the_french_for_hardy():
    assert abilities("Résistant : rien de plus si Secoué deux fois.")["edges"] == ["hardy"]
