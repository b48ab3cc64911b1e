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
