"""Advances and experience (B16 to B19)."""

from random import Random

import pytest

from paravent.engine.commands import Command
from paravent.engine.errors import BadInput, Impossible, Refused
from paravent.formats.canonical import scene_toml
from paravent.formats.scene_file import parse_scene
from paravent.games.common.views import GM, Viewer
from paravent.games.registry import GAMES
from paravent.games.savage.heroes.archetypes import ARCHETYPES
from paravent.games.savage.rules.budget.points import budget_of
from paravent.games.savage.rules.building.advances import advances_for
from paravent.games.savage.rules.harm.defences import parry, toughness
from paravent.table.saves import table_in_memory
from paravent.text.translator import translator
from tests.support.heroes import ATTRIBUTES, codes, scene_of, spend, table_of

SAVAGE = GAMES["savage"]
ANA = Viewer(characters=frozenset({"ana"}))


def offered(table, field, **args):
    fields = table.offer(GM, Command("take_advance", "ana", args)).fields
    return [one.id for each in fields if each.name == field for one in each.candidates]


@pytest.mark.parametrize(("points", "advances"), [(4, 0), (19, 3), (20, 4), (80, 16), (85, 16), (90, 17)])
def test_five_points_make_an_advance_and_ten_past_eighty(points, advances):
    assert advances_for(points) == advances


def test_experience_adds_up_from_what_a_hero_came_with():
    table = table_of("deluxe", advances=3)
    for points, unspent in ((4, 0), (1, 1), (11, 3)):
        table.submit(Command("grant_advances", None, {"points": points}))
        assert table.scene.cast["ana"].sheet.career.unspent == unspent
    assert table.scene.cast["ana"].sheet.career.experience == 31


@pytest.mark.parametrize(("face", "unspent"), [(4, 0), (5, 1)])
def test_in_deluxe_an_ally_advances_on_a_five_or_a_six(face, unspent):
    table = table_of("deluxe", role="ally")
    table.submit(Command("grant_advances", None, {"who": ["ana"]}, (face,)))
    assert table.scene.cast["ana"].sheet.career.unspent == unspent


def test_block_waits_for_the_fourth_advance_and_then_makes_parry_eight():
    table = table_of()
    table.submit(Command("grant_advances", None, {"advances": 4}))
    for edge in ("alertness", "luck", "brave"):
        assert "block" not in offered(table, "edge")
        spend(table, "edge", edge=edge)
    table.submit(Command("take_advance", "ana", {"edge": "block"}), ANA)
    assert (parry(table.scene, table.scene.cast["ana"]), codes(table.scene)) == (8, [])
    with pytest.raises(Impossible, match="savage-no-advance"):
        spend(table, "edge")


def test_two_skills_under_their_attributes_rise_together_and_any_other_alone():
    table = table_of(unspent_advances=2)
    assert offered(table, "second_skill", buys="skills", skill="shooting") == []
    assert "notice" not in offered(table, "second_skill", buys="skills", skill="riding")
    sheet = spend(table, "skills", skill="riding", second_skill="boating")
    assert [str(sheet.traits[skill]) for skill in ("riding", "boating")] == ["d6", "d4"]
    assert str(spend(table, "skills", skill="fighting").traits["fighting"]) == "d12"


def test_in_deluxe_a_new_skill_takes_a_whole_advance_and_no_hindrance_goes():
    table = table_of("deluxe", unspent_advances=1)
    assert offered(table, "second_skill", buys="skills", skill="boating") == []
    assert offered(table, "buys") == ["edge", "skills", "attribute"]


@pytest.mark.parametrize(("earlier", "allowed"), [(0, [1, 4]), (15, [16, 18, 20])])
def test_an_attribute_rises_once_a_rank_and_at_legendary_every_two_advances(earlier, allowed):
    table, raised = table_of(advances=earlier + 5, unspent_advances=5), []
    for number in range(earlier + 1, earlier + 6):
        can_rise = "attribute" in offered(table, "buys")
        spend(table, "attribute" if can_rise else "edge")
        raised += [number] * can_rise
    assert raised == allowed


def test_a_minor_hindrance_goes_a_major_one_eases_and_another_takes_two_and_the_gm():
    table = table_of(hindrances=["Heroic", "Wanted (Major)", "Loyal"], unspent_advances=4)
    spend(table, "hindrance", hindrance="loyal")
    assert spend(table, "hindrance", hindrance="wanted (major)").hindrances == ("heroic", "wanted (minor)")
    drop = {"buys": "hindrance", "hindrance": "heroic"}
    with pytest.raises(Refused):
        table.submit(Command("take_advance", "ana", drop))
    table.submit(Command("take_advance", "ana", drop, overrule=True))
    sheet = table.scene.cast["ana"].sheet
    assert (sheet.hindrances, sheet.career.unspent, codes(table.scene)) == (("wanted (minor)",), 0, [])
    table.submit(Command("undo_advance", "ana"), ANA)
    assert table.scene.cast["ana"].sheet.career.unspent == 2


def test_power_edges_bring_their_powers_and_their_points_once_a_rank():
    table = table_of(unspent_advances=4)
    spend(table, "edge", edge="arcane_background (magic)", power_1="bolt", power_2="stun", power_3="smite")
    assert spend(table, "edge", edge="power_points").power_points == 15
    assert not [edge for edge in offered(table, "edge") if edge.startswith(("power_points", "arcane_b"))]
    with pytest.raises(BadInput):
        spend(table, "edge", edge="new_powers", power_1="blast")
    assert len(spend(table, "edge", edge="new_powers").powers) == 5
    assert spend(table, "edge", edge="power_points (2)").power_points == 20


def test_an_imported_hero_s_stated_figures_move_with_an_advance_and_back():
    table = table_of(parry=9, toughness=11, advances=4, unspent_advances=1)
    before = table.scene.cast["ana"].sheet
    spend(table, "attribute", attribute="vigor")
    assert [figure(table.scene, table.scene.cast["ana"]) for figure in (parry, toughness)] == [9, 12]
    table.submit(Command("undo_advance", "ana"), ANA)
    assert table.scene.cast["ana"].sheet == before


def test_an_advance_on_record_is_held_to_the_hero_of_that_day():
    late = {"attributes": ATTRIBUTES | {"smarts": "d6"}, "edges": ["Quick", "Brawny", "Command"]}
    history = ["attribute: smarts", "edge: command"]
    assert codes(scene_of(advance_history=history, **late)) == []
    assert codes(scene_of(advance_history=history[::-1], **late)) == ["advance"]


def made(edition, archetype, chance, ancestry="human", **settings):
    table = table_in_memory(parse_scene(f'game = "savage"\nedition = "{edition}"'))
    table.submit(Command("settings", None, settings))
    args = SAVAGE.building.premade(
        table.scene, archetype, {"ancestry": ancestry}, chance, translator("en").say
    )
    table.submit(Command("new_character", None, {**SAVAGE.building.start, **args, "name": "Ana"}))
    return table


def picked_at_random(table, chance):
    args = {}
    while True:
        offer = table.offer(ANA, Command("take_advance", "ana", args))
        if not (picks := [field for field in offer.fields if field.candidates and field.name not in args]):
            return args, offer
        args[picks[0].name] = chance.choice(picks[0].candidates).id


def advice_on(table):
    return SAVAGE.building.advise(table.scene, table.scene.cast["ana"], True)


@pytest.mark.parametrize("edition", ["swade", "deluxe"])
@pytest.mark.parametrize("archetype", ARCHETYPES)
def test_each_archetype_is_legal_armed_and_leaves_no_point_unspent(edition, archetype):
    table = made(edition, archetype, None)
    sheet = table.scene.cast["ana"].sheet
    assert (advice_on(table).problems, advice_on(table).hints) == ([], [])
    assert (budget_of(table.scene, sheet).hindrances, len(sheet.edges) >= 2, bool(sheet.weapons)) == (
        4,
        True,
        True,
    )


@pytest.mark.parametrize("edition", ["swade", "deluxe"])
@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.long) for n in range(1, 30))])
def test_a_surprise_and_any_run_of_offered_advances_is_legal_and_can_be_taken_back(edition, seed):
    chance, say = Random(seed), translator(("en", "fr")[seed % 2]).say
    ancestry = chance.choice(list(scene_of(edition).edition.building.ancestries))
    table = made(
        edition, chance.choice(ARCHETYPES), chance, ancestry, starting_funds=chance.choice([0, 150, 500])
    )
    assert advice_on(table).problems == []
    table.submit(Command("grant_advances", None, {"advances": 20} if edition == "swade" else {"points": 120}))
    novice = table.scene.cast["ana"].sheet
    while table.scene.cast["ana"].sheet.career.unspent:
        args, offer = picked_at_random(table, chance)
        if offer.refusal is None:
            table.submit(Command("take_advance", "ana", args), ANA)
            assert codes(table.scene) == [], args
            assert all(say(event.what) for event in table.log(GM, limit=1)[0].events)
    legend = table.scene.cast["ana"].sheet
    assert codes(again := parse_scene(scene_toml(table.scene))) == []
    assert again.cast["ana"].sheet.career == legend.career
    for _ in legend.career.taken:
        table.submit(Command("undo_advance", "ana"), ANA)
    back = table.scene.cast["ana"].sheet
    assert (back.traits, {*back.abilities}, back.powers, back.power_points, back.career) == (
        novice.traits,
        {*novice.abilities},
        novice.powers,
        novice.power_points,
        novice.career,
    )
