"""What rests on little is warned of, and what is plain is not."""

import pytest

from paravent.formats.importing.reading import parse_characters
from tests.formats.importing.samples import ATTRIBUTES, abilities, block, codes, one, read


@pytest.mark.parametrize(
    ("prose", "quoted"),
    [
        ("It is old. Whoever sees it makes a Spirit roll. It is sad.", "Whoever sees it makes a Spirit roll"),
        ("It may dig as a free action.", "It may dig as a free action"),
        ("Its foes are at −2 in the dark.", "Its foes are at −2 in the dark"),
        ("It is immune to fire.", "It is immune to fire"),
        ("Il est immunisé au feu.", "Il est immunisé au feu"),
        ("It is prone to surprise visits while it rains, in 1879-1880.", None),
    ],
)
def test_a_description_may_hide_a_rule(prose, quoted):
    mole = one(f"## Mole\n{prose}\n{ATTRIBUTES}")
    assert mole["warnings"] == [("in_description", quoted)] * bool(quoted)


@pytest.mark.parametrize(
    ("gear", "said"),
    [
        ("lucky badge (its foes suffer a total of 4 to hit)", ["not_automated"]),
        ("glove (counts as a limb)", ["not_automated"]),
        ("grey cloak (Improved Dodge)", ["not_automated"]),
        ("flask (Invisibility)", ["not_automated"]),
        ("rope, Combat Reflexes", ["not_automated"]),
        ("rope, purse (12 pp), satchel (maps, light meal)", []),
        ("if she finds it it is a club (Str+d4)", ["from_prose", "odd_weapon"]),
        ("tonic (Str)", ["odd_weapon"]),
        ("sabre (Str+d6), fine sabre (Str+d6)", ["namesake"]),
        ("short sword (Str+d4), long sword (Str+d6)", []),
    ],
)
def test_gear_may_hide_a_rule_or_be_no_weapon(gear, said):
    assert codes(block(f"Gear: {gear}")) == said


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("Immunity: Moles are immune to cold and to poison.", []),
        ("Immunity (Fire): Moles are immune to fire and heat-based attacks.", []),
        ("Immunity (Fire): It takes half damage from fire.", ["from_prose"]),
        ("Immunity (Cold): It is immune to cold and poison.", ["from_prose"]),
        ("Immunity: It is immune to the cold of its own pond.", ["from_prose"]),
        ("Immunité : il est immunisé contre le feu.", []),
        ("Immunité : le feu le nourrit au lieu de le blesser.", ["from_prose"]),
        ("Weakness (Silver): Silver weapons deal +4 damage to moles.", []),
        ("Weakness (Silver): A silver bell that is rung nearby deals damage to it.", ["from_prose"]),
        ("Breath Weapon: A cone of frost, for 2d6 cold damage.", []),
        ("Breath Weapon: A cone of grit, for 2d6 damage.", ["from_prose"]),
        ("Tail Lash: Str+d6.", ["both"]),
        ("Size +3: It fills a Large Blast Template.", ["partly"]),
    ],
)
def test_only_the_plainest_sentence_passes_unremarked(entry, said):
    assert codes(abilities(entry, above=["Allure : 6"] * entry.startswith("Immunité"))) == said


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["Powers: bolt (a hot coal), teleport"], []),
        (["Powers: bolt, teleport (self only)"], [("partly", "teleport (self only)")]),
        (["Powers: bolt (as a free action)"], [("partly", "bolt (as a free action)")]),
        (["Powers:", "• Bolt: 2d6, 1 PP."], []),
        (["Powers:", "• Bolt: 2d6, or 4d6 at night."], [("power_text", "Bolt: 2d6, or 4d6 at night.")]),
    ],
)
def test_a_power_may_be_limited_or_changed(lines, said):
    seer = block("Skills: Faith d8", "Power Points: 10", *lines)
    assert seer["warnings"] == said


@pytest.mark.parametrize(("toughness", "weights"), [(5, []), (6, [False]), (3, [False]), (8, [True])])
def test_any_gap_in_a_total_is_said_and_a_wide_one_first(toughness, weights):
    (guard,) = parse_characters(f"Guard\n{ATTRIBUTES}\nToughness: {toughness}")
    assert [warning.changes_fight for warning in guard.warnings] == weights


def test_all_the_blocks_of_a_page_in_two_columns_say_so():
    mixed = "Attributes: Agility d6, Smarts d6, Gear: oilskin coat, long pole,\nlamp and rope Vigor d6\n"
    names = ("Eel", "Toad", "Heron")
    page = "".join(f"{name}\n{ATTRIBUTES if name == 'Toad' else mixed}\n\n" for name in names)
    assert ["columns" in codes(sheet) for sheet in read(page)] == [True, True, True]


@pytest.mark.parametrize(("cuts", "is_mixed"), [(0, False), (1, False), (2, True)])
def test_sentences_that_break_off_at_a_heading_tell_of_columns(cuts, is_mixed):
    cut = "It keeps to the reeds by day, and is rarely Skills: Notice d6, Stealth d8\nseen by the ferrymen.\n"
    page = "".join(f"Eel\n{ATTRIBUTES}\n{cut * (place < cuts)}\n" for place in range(3))
    assert {"columns" in codes(sheet) for sheet in read(page)} == {is_mixed}


@pytest.mark.parametrize(
    ("pace", "edges", "is_doubtful"),
    [
        ("6, fly 12, climb 2", ["flight"], False),
        ("6, flying 12, burrowing 4, swimming 3", ["flight", "burrow", "natural_swimmer"], False),
        ("Ground 6; Burrow/Mud Crawl 10", ["burrow"], True),
        ("6; Burrow 4 in soft mud", ["burrow"], True),
    ],
)
def test_a_pace_that_says_more_than_its_figures_is_a_doubt(pace, edges, is_doubtful):
    mole = block(f"Pace: {pace}")
    assert (mole["edges"], "from_prose" in codes(mole)) == (edges, is_doubtful)


@pytest.mark.parametrize(
    ("entries", "edges", "said"),
    [
        (["Bite: Str+d4 + Poison (-4)"], ["poison (-4)"], []),
        (["Bite: Str+d4; Go for the Throat.", "Go for the Throat"], ["go_for_the_throat"], []),
        (["Bite: Str+d4; Go for the Throat."], [], ["partly"]),
        (["Bite: Str+d4; Poison (-4).", "Poison (-1)"], ["poison (-1)"], ["partly"]),
        (["Fast Runner: It runs with a d8."], ["speed"], ["differs"]),
    ],
)
def test_an_attack_may_end_with_an_ability(entries, edges, said):
    beast = abilities(*entries)
    assert (beast["edges"], codes(beast)) == (edges, said)


def test_a_blow_among_the_gear_is_natural():
    weapons = block("Gear: head butt (Str+d4), iron claws (Str+d6)")["weapons"]
    assert [weapon.get("kind") for weapon in weapons] == ["natural", None]


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        (["Powers: bolt (fire and cold)"], "power_figures"),
        (["Powers:", "• Bolt: Faith d10, 1PP"], "power_text"),
    ],
)
def test_a_power_has_one_trapping_and_the_die_of_its_skill(lines, code):
    assert codes(block("Skills: Faith d8", "Power Points: 10", *lines)) == [code]
