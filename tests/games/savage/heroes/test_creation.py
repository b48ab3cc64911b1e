"""Building a hero (B1 to B15)."""

import pytest

from paravent.engine.commands import Command
from paravent.formats.canonical import scene_toml
from paravent.formats.problems import BadFile
from paravent.formats.scene_file import parse_scene
from paravent.games.common.views import GM
from paravent.games.registry import GAMES
from paravent.games.savage.rules.budget.means import funds_left, load_limit
from paravent.games.savage.rules.budget.points import Budget, budget_of
from paravent.games.savage.rules.harm.defences import parry, size_of, toughness
from paravent.table.saves import table_in_memory
from tests.support.heroes import ANA, ATTRIBUTES, PLAIN, SKILLS, codes, scene_of, table_of

IN_DELUXE = {"fighting": "d10", "shooting": "d8", "climbing": "d6", "notice": "d6", "riding": "d4"}


def budget(*arguments, **changes):
    scene = scene_of(*arguments, **changes)
    return budget_of(scene, scene.cast["ana"].sheet)


def figures(scene):
    return [figure(scene, scene.cast["ana"]) for figure in (parry, size_of, toughness, load_limit)]


@pytest.mark.parametrize(("skill", "costs"), [("fighting", [1, 2, 4, 6, 8]), ("athletics", [0, 1, 3, 5, 7])])
def test_a_step_costs_one_up_to_the_attribute_and_two_above(skill, costs):
    left = [budget(**PLAIN | {"skills": {skill: die}}).skills for die in ("d4", "d6", "d8", "d10", "d12")]
    assert [12 - points for points in left] == costs


def test_the_worked_example_spends_every_point():
    assert budget() == Budget(attributes=-1, skills=0, smarts_skills=0, edges=-1, hindrances=4)
    assert (budget().hindrances_left, codes(scene_of()), figures(scene_of())) == (0, [], [7, 1, 7, 60])


def test_the_same_dice_cost_fourteen_of_fifteen_points_in_deluxe():
    scene = scene_of("deluxe", skills=IN_DELUXE)
    assert (budget("deluxe", skills=IN_DELUXE).skills, codes(scene), figures(scene)) == (1, [], [7, 0, 7, 48])


@pytest.mark.parametrize(
    ("hindrances", "swade", "deluxe"),
    [
        (["Heroic", "Curious"], 4, 2),
        (["Loyal", "Stubborn", "Cautious", "Quirk"], 4, 2),
        (["Heroic", "Curious", "Loyal"], 4, 3),
        (["Wanted (Major)", "Greedy"], 3, 3),
        (["Small"], 1, 2),
        (["Owes the mill (Major)", "Snores"], 3, 3),
    ],
)
def test_hindrances_earn_points_up_to_each_edition_s_limit(hindrances, swade, deluxe):
    assert [budget(edition, hindrances=hindrances).hindrances for edition in ("swade", "deluxe")] == [
        swade,
        deluxe,
    ]


@pytest.mark.parametrize(("die", "expected"), [("d12+1", 8), ("d12+2", 9)])
def test_half_of_a_bonus_past_d12_counts_for_parry(die, expected):
    assert figures(scene_of(skills={"fighting": die}))[0] == expected


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"attributes": ATTRIBUTES | {"spirit": "d8"}}, {"points"}),
        ({"skills": SKILLS | {"taunt": "d4"}}, {"points"}),
        ({"edges": ["Block", "Brawny"]}, {"requirement"}),
        ({"edges": ["Great Luck", "Brawny"]}, {"requirement"}),
        ({"edges": ["Luck", "Great Luck"]}, set()),
        ({"edges": ["Command", "Brawny"]}, {"requirement"}),
        ({"edges": ["Florentine", "Brawny"]}, {"requirement"}),
        ({"edges": ["Infravision", "Brawny"]}, {"monstrous"}),
        ({"edges": ["Knows a guy", "Brawny"]}, set()),
        ({"hindrances": ["Heroic", "Loyal", "Obese"]}, {"requirement"}),
        ({"hindrances": ["Greedy (Major)", "Greedy (Minor)", "Loyal"]}, {"twice"}),
        ({"skills": {"fighting": "d12+1"}}, {"trait_too_high"}),
        ({"powers": ["Bolt"]}, {"powers"}),
        ({"edges": ["Arcane Background (Magic)"], "powers": ["Bolt", "Stun", "Smite"]}, set()),
        ({"edges": ["Arcane Background (Magic)"], "powers": ["Fly"]}, {"power_rank"}),
        ({"edges": ["Arcane Background (Magic)"], "power_points": 15}, {"power_points"}),
        ({"edges": ["Arcane Background (Super Powers)"]}, {"requirement"}),
    ],
)
def test_each_broken_rule_is_named_and_the_sheet_still_loads(changes, expected):
    assert set(codes(scene_of(**changes))) == expected


@pytest.mark.parametrize(
    ("advances", "changes", "is_legal"),
    [
        (3, {"edges": [*ANA["edges"], "Block"]}, False),
        (4, {"edges": [*ANA["edges"], "Block"]}, True),
        (4, {"edges": [*ANA["edges"], "Block", "Frenzy"]}, False),
        (5, {"edges": [*ANA["edges"], "Block", "Frenzy"]}, True),
        (1, {"skills": SKILLS | {"fighting": "d12"}}, True),
        (1, {"skills": SKILLS | {"fighting": "d12", "shooting": "d10"}}, False),
        (1, {"attributes": ATTRIBUTES | {"spirit": "d8"}}, True),
        # Hindrances buy two steps at most, and Novice one more.
        (3, {"attributes": ATTRIBUTES | {"spirit": "d12"}}, False),
        (4, {"attributes": ATTRIBUTES | {"spirit": "d12"}}, True),
    ],
)
def test_advances_with_no_record_explain_what_they_could_have_bought(advances, changes, is_legal):
    assert (codes(scene_of(advances=advances, **changes)) == []) is is_legal


def test_settings_change_the_points_and_the_ranks():
    assert budget(settings={"more_skill_points": True}).skills == 3
    assert codes(scene_of(settings={"born_a_hero": True}, edges=["Block", "Brawny"])) == []
    assert codes(scene_of(settings={"born_a_hero": True}, edges=["Improved Block"])) == ["requirement"]


def test_some_abilities_change_the_points():
    young = budget(**PLAIN | {"hindrances": ["Young (Major)"]})
    assert (young.attributes, young.skills) == (-2, 10)
    old = budget(**PLAIN | {"hindrances": ["Elderly"], "skills": {"repair": "d6", "fighting": "d6"}})
    assert (old.skills, old.smarts_skills) == (10, 3)
    assert budget(**PLAIN | {"hindrances": ["Blind"]}).edges == 2
    assert budget(**PLAIN | {"skills": {"Language (Breton)": "d8", "Language (Latin)": "d4"}}).skills == 11
    strong = PLAIN | {
        "attributes": ATTRIBUTES | {"agility": "d4", "strength": "d8"},
        "skills": {"athletics": "d8"},
    }
    assert [budget(**strong | {"edges": edges}).skills for edges in ([], ["Brute"])] == [8, 10]


def test_an_ancestry_s_gifts_cost_nothing_and_earn_nothing():
    scene = scene_of(**PLAIN, ancestry="Elfe")
    assert scene.cast["ana"].sheet.abilities == ("low_light_vision", "all_thumbs")
    assert budget(**PLAIN, ancestry="elf") == Budget(
        attributes=1, skills=12, smarts_skills=0, edges=0, hindrances=0
    )
    small = scene_of(**PLAIN, ancestry="Half-Folk")
    assert (small.cast["ana"].bennies, figures(small)[1:3], codes(small)) == (4, [-1, 4], [])


@pytest.mark.parametrize(("edition", "expected"), [("swade", []), ("deluxe", ["trait_too_high"])])
def test_only_swade_lifts_the_maximum_of_a_trait_that_starts_at_d6(edition, expected):
    attributes = dict.fromkeys(ATTRIBUTES, "d4") | {"agility": "d12+1"}
    assert codes(scene_of(edition, **PLAIN | {"attributes": attributes}, ancestry="elf")) == expected


def test_the_gm_writes_an_ancestry_which_a_hero_is_built_from_and_a_file_keeps():
    table = table_of()
    fields = {"name": "Otter", "starts": ["athletics"], "skill_points": 1, "abilities": "Armor +2\nMean"}
    table.submit(Command("write_ancestry", None, fields))
    table.submit(
        Command(
            "new_character", None, {"name": "Lou", "role": "player", "built": True, "ancestry": "own_otter"}
        )
    )
    lou = table.scene.cast["lou"]
    assert (str(lou.sheet.traits["athletics"]), toughness(table.scene, lou), lou.sheet.hindrances) == (
        "d6",
        6,
        ("mean",),
    )
    assert budget_of(table.scene, lou.sheet) == Budget(5, 13, 0, 0, 0)
    again = parse_scene(scene_toml(table.scene))
    assert (again.ancestries, again.cast["lou"].sheet) == (table.scene.ancestries, lou.sheet)


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"ancestry": "Elff"}, "file-unknown-value"),
        ({"advances": 1, "unspent_advances": 2}, "savage-advances-do-not-add-up"),
        ({"advance_history": ["Block"]}, "savage-bad-advance"),
    ],
)
def test_a_file_s_mistake_in_a_career_is_named(changes, code):
    with pytest.raises(BadFile) as caught:
        scene_of(**changes)
    assert code in repr(caught.value.problems)


@pytest.mark.parametrize(
    ("edition", "changes", "funds"),
    [
        ("swade", {}, 500),
        ("swade", {"edges": ["Rich"]}, 1500),
        ("swade", {"hindrances": ["Poverty"]}, 250 + 1000),
        ("deluxe", {"hindrances": ["Heroic"], "edges": ["Rich", "Filthy Rich"]}, 2500),
        ("deluxe", {"hindrances": ["Loyal"], "edges": ["Noble"]}, 1500 + 500),
    ],
)
def test_funds_follow_edges_and_spare_hindrance_points(edition, changes, funds):
    scene = scene_of(edition, **PLAIN | changes)
    assert funds_left(scene, scene.cast["ana"].sheet, ["Torch ×3 @ 5"]) == funds - 15


def test_a_built_hero_gets_the_change_and_the_points_of_their_background():
    table = table_of(settings={"starting_funds": 300})
    fields = {"edges": ["arcane_background"], "powers": ["bolt"], "possessions": "Rope @ 10"}
    fields |= {"weapon_1_name": "Staff", "weapon_1_price": 25}
    table.submit(Command("new_character", None, {"name": "Lou", "role": "player", "built": True, **fields}))
    lou = table.scene.cast["lou"]
    assert (lou.purse, lou.power_points, [power.record for power in lou.sheet.powers]) == (265, 10, ["bolt"])
    assert {str(die) for die in lou.sheet.traits.values()} == {"d4"}


@pytest.mark.parametrize(
    ("edition", "load", "trait", "penalty"),
    [
        ("swade", "Anvil (60 lb)", "agility", 0),
        ("swade", "Anvil (30,5 kg)", "agility", -2),
        ("swade", "Ingot (31 lb) ×2", "shooting", -2),
        ("swade", "Anvil (61 lb)", "strength", 0),
        ("deluxe", "Anvil (49 lb)", "strength", -1),
        ("deluxe", "Anvil (97 lb)", "fighting", -2),
        ("deluxe", "Anvil (145 lb)", "agility", -3),
        ("deluxe", "Anvil (145 lb)", "smarts", 0),
    ],
)
@pytest.mark.parametrize("counts", [True, False])
def test_a_load_past_the_limit_weighs_on_rolls_where_the_table_counts_it(
    edition, load, trait, penalty, counts
):
    table = table_in_memory(scene_of(edition, {"encumbrance": counts}, possessions=[load]))
    table.submit(Command("test", "ana", {"trait": trait}, (3, 2)))
    (tally,) = [event.tally for event in table.log(GM)[-1].events if event.tally]
    assert tally.totals == (3 + penalty * counts,)


def test_the_odds_that_come_with_a_sheet_are_those_of_its_dice():
    scene = scene_of()
    odds = {
        what.key: chance
        for what, chance in GAMES["savage"].building.advise(scene, scene.cast["ana"], True).odds
    }
    # A d10 and a Wild Die against Parry 5, then a lone d6 against Parry 7.
    assert odds["savage-odds-hits"] == pytest.approx(1 - 4 / 10 * 4 / 6)
    assert odds["savage-odds-is-hit"] == pytest.approx(1 / 6)


def test_edges_within_reach_come_first_and_the_others_say_what_they_lack():
    scene = scene_of()
    edges = GAMES["savage"].building.advise(scene, scene.cast["ana"], True).glosses["edges"]
    assert edges["alertness"].tier < edges["great_luck"].tier < edges["command"].tier < edges["block"].tier
    assert [[need.key for need in edges[key].lacks] for key in ("alertness", "great_luck", "block")] == [
        [],
        ["savage-perk-luck"],
        ["savage-rank-seasoned"],
    ]
    assert {"undead", "florentine"}.isdisjoint(edges)
