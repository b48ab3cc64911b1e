import pytest

from paravent.engine.commands import Command
from paravent.engine.errors import BadInput
from paravent.games.drafts import draft
from paravent.games.savage.rules.hitting.weapons import rounds_ready
from paravent.text.translator import translator
from tests.games.savage.setups import PISTOL, defences, hero, scene, thug
from tests.support.wording import word


def drafted(**args):
    bench = scene(hero())
    return word(draft(bench.game, bench.scene, Command("new_character", args=args)))


def test_s4_a_new_player_is_a_wild_card_with_three_bennies_and_gives_the_gm_one():
    bench = scene(hero()).play("new_character", name="Zoé", role="player", zone="b", notes="Owes Ana.")
    zoe = bench["zoe"]
    assert (zoe.sheet.wild_card, zoe.bennies, bench.scene.gm_bennies, zoe.notes) == (True, 3, 2, "Owes Ana.")


@pytest.mark.parametrize(
    ("field", "typed", "fault"), [("count", "5000", "scene-bad-number"), ("name", "x" * 81, "scene-bad-text")]
)
def test_what_is_typed_out_of_bounds_stays_on_a_draft_with_its_fault(field, typed, fault):
    shown = drafted(**{"name": "Zoé", field: typed})
    assert (shown.problem.key, shown.command.args[field], shown.character) == (fault, typed, None)
    assert [one.value for one in shown.fields if one.name == field] == [typed]


def test_s9_a_draft_shows_parry_and_toughness_before_it_has_a_name():
    shown = drafted(skill_fighting="d8", vigor="d10", armor="2", edges=["block"])
    assert (shown.problem.key, [figure.value for figure in shown.character_view.figures]) == (
        "scene-name-needed",
        ["7", "9 (2)"],
    )


def test_z13_a_range_is_typed_in_squares_and_shown_in_zones():
    shown = drafted(name="Zoé", weapon_1_name="Bow", weapon_1_strength=False, weapon_1_range="15 / 30 / 60")
    title = next(field.title for field in shown.fields if field.name == "weapon_1_range")
    assert translator("en").say(title).endswith("zones 1/2/5")
    assert (shown.character.sheet.weapons[0].zone_range, shown.character.sheet.weapons[0].skill) == (
        (1, 2, 5),
        "shooting",
    )


@pytest.mark.parametrize(
    "bad",
    [
        {"weapon_1_name": ""},
        {"weapon_1_name": "Bow", "weapon_1_range": "far"},
        {"weapon_1_name": "Bow", "weapon_1_damage": "2d"},
        {"weapon_1_name": "Bow", "weapon_1_strength": False, "weapon_1_damage": ""},
        {"other_skills": "Occult"},
        {"other_skills": "Vigor d8"},
        {"other_edges": "x" * 201},
        {"toughness": "200"},
    ],
)
def test_a_bad_value_is_refused_and_leaves_the_form_whole(bad):
    shown = drafted(name="Zoé", **bad)
    assert (shown.problem is not None, shown.character_view, shown.fields[-1].name) == (True, None, "notes")
    with pytest.raises(BadInput):
        scene(hero()).play("new_character", name="Zoé", **bad)


def test_a_row_that_is_added_and_then_removed_leaves_a_command_that_plays():
    shown = drafted(name="Zoé", weapon_1_name="A", weapon_1_ap="2", weapon_1_remove=True, weapon_2_name="B")
    assert list(scene(hero()).play("new_character", **shown.command.args)["zoe"].sheet.weapon) == ["b"]


def test_an_edit_gives_back_nothing_that_was_spent():
    bench = scene(hero(weapons=[PISTOL], power_points=10)).play(
        "edit", "ana", bennies=1, power_points=4, loaded_pistol=0
    )
    ana = bench.play("edit_sheet", "ana", edges=["luck"], most_power_points=15, weapon_1_ap=3)["ana"]
    assert (ana.bennies, ana.power_points, rounds_ready(ana, ana.sheet.weapons[0])) == (1, 4, 0)


def test_what_was_not_spent_follows_the_sheet():
    ana = scene(hero()).play("edit_sheet", "ana", edges=["luck"], most_power_points=15)["ana"]
    assert (ana.bennies, ana.power_points) == (4, 15)


def test_one_edit_may_serve_a_whole_group():
    bench = scene(thug(count=2)).play("edit_sheet", "thug_1", whole_group=True, parry="9", toughness="8")
    assert [(one.name, *defences(bench, one.id)) for one in bench.scene.cast.values()] == [
        ("Thug 1", 9, 8),
        ("Thug 2", 9, 8),
    ]


def test_a_whole_group_gets_the_belongings_that_are_typed_and_each_keeps_the_rest():
    bench = scene(thug(count=2)).play("edit_sheet", "thug_2", notes="Has the key.")
    bench.play("edit_sheet", "thug_1", whole_group=True, possessions="Rope")
    assert (bench["thug_2"].possessions, bench["thug_2"].notes) == (("Rope",), "Has the key.")
    bench.play("edit_sheet", "thug_1", whole_group=True, notes="Drunk.", role="neutral")
    assert (bench["thug_2"].notes, bench["thug_2"].role) == ("Drunk.", "neutral")
