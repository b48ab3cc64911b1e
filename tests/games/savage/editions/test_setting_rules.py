"""A43: each setting rule, on and off, in the editions that have it. And A31's roll after a fight."""

from random import Random

import pytest

from paravent.dice.die import random_faces
from paravent.engine.errors import BadInput
from paravent.formats.scene_file import BadFile
from paravent.games.common.cast import Side
from paravent.games.common.effects import Until
from paravent.games.rehearsal import rehearse
from paravent.games.savage.game import SAVAGE
from paravent.games.savage.model.cards import PACK
from paravent.games.savage.model.injuries import injuries_of
from tests.games.savage.editions.adventure import under
from tests.games.savage.setups import (
    boss,
    defences,
    duel,
    fight,
    hero,
    preview,
    refused,
    scene,
    shortcuts,
    terms,
    thug,
)

BOTH = ("swade", "deluxe")
IN_BOTH = {
    "born_a_hero",
    "fanatics",
    "gritty_damage",
    "heroes_never_die",
    "high_adventure",
    "no_power_points",
}
ONLY = {
    "swade": {"conviction", "creative_combat", "dumb_luck", "fast_healing", "hard_choices"}
    | {"more_skill_points", "unarmored_hero", "wound_cap"},
    "deluxe": {"jokers_wild", "critical_failures", "blood_and_guts", "shaken_needs_raise"},
}


def rules(*names, edition="swade"):
    return {"edition": edition, "settings": dict.fromkeys(names, True)}


def hurt(bench, who, total, dice=()):
    """Damage of exactly this total."""
    return bench.play("damage", who, dice_count=0, bonus=total, dice=dice)


@pytest.mark.parametrize("edition", BOTH)
def test_the_form_has_the_editions_settings_all_off_but_athletics_in_swade(edition):
    values = {field.name: field.value for field in scene(hero(), edition=edition).offer("settings").fields}
    assert values.pop("starting_funds") == 500
    assert values.keys() == IN_BOTH | ONLY[edition] | {
        "encumbrance",
        "run_with_athletics",
        "penalise_run_roll",
        "open_sheets",
    }
    assert [name for name, on in values.items() if on] == ["run_with_athletics"] * (edition == "swade")


@pytest.mark.parametrize(("edition", "other"), [BOTH, BOTH[::-1]])
def test_a_setting_of_the_other_edition_can_only_be_off(edition, other):
    for name in ONLY[other]:
        with pytest.raises(BadFile) as bad:
            scene(hero(), **rules(name, edition=edition))
        assert [problem.cause.params["name"] for problem in bad.value.problems] == [name]
        bench = scene(hero(), edition=edition, settings={name: False})
        with pytest.raises(BadInput, match="other-edition"):
            bench.play("settings", **{name: True})
        assert getattr(bench.play("settings", **{name: False}).scene.settings, name) is False


@pytest.mark.parametrize(("on", "can_reroll"), [((), True), (("critical_failures",), False)])
def test_critical_failures_stand_in_deluxe(on, can_reroll):
    bench = duel(**rules(*on, edition="deluxe")).play("attack", "ana", dice=[1, 1])
    assert ("reroll" in bench.late_options) is can_reroll
    bench.play("test", "ana", dice=[1, 1])
    assert (("reroll", "ana") in shortcuts(bench)) is can_reroll


def test_dumb_luck_rerolls_a_critical_failure_for_a_benny():
    assert duel(**rules()).play("attack", "ana", dice=[1, 1]).late_options == []
    bench = duel(**rules("dumb_luck")).play("attack", "ana", dice=[1, 1]).amend("reroll", dice=[5, 1, 2, 3])
    assert bench["thug"].shaken and bench["ana"].bennies == 2 and "savage-mishap-stands" in bench.kinds
    bench.play("test", "ana", dice=[1, 1]).play("reroll", "ana", dice=[5, 1])
    assert bench["ana"].last_test.best == 1


def test_dumb_luck_keeps_the_mishap():
    """The botched Healing adds its wound, and the raise of the reroll removes two."""
    bench = scene(hero(), hero("Bob"), **rules("dumb_luck")).play("edit", "bob", wounds=2)
    bench.play("heal", "ana", target="bob", dice=[1, 1]).amend("reroll", dice=[8, 1, 1])
    assert bench["bob"].wounds == 2 + 1 - 2


@pytest.mark.parametrize(("again", "bonus"), [([2, 2], -2), ([4, 2], -2 + 1), ([8, 1, 2], -2 + 2)])
def test_dumb_luck_keeps_the_penalty_of_a_botched_support(again, bonus):
    bench = scene(hero(), hero("Bob"), **rules("dumb_luck"))
    bench.play("support", "ana", skill="notice", dice=[1, 1]).amend("reroll", dice=again)
    assert sum(effect.value for effect in bench["bob"].effects) == bonus


@pytest.mark.parametrize(("again", "fatigue"), [([2, 2], 2), ([4, 2], 0)])
def test_dumb_luck_keeps_a_poison_critical_unless_the_reroll_succeeds(again, fatigue):
    bench = scene(hero(), **rules("dumb_luck")).play("poison", "ana", poison="mild", dice=[1, 1])
    assert bench.amend("reroll", dice=again)["ana"].fatigue == fatigue


@pytest.mark.parametrize(
    ("fright", "again", "states", "fatigue"),
    [
        ("terror", [2, 2], {"vulnerable"}, 0),
        ("terror", [4, 2], set(), 0),
        ("nausea", [2, 2], {"distracted", "shaken"}, 1),
        ("nausea", [4, 2], {"distracted"}, 0),
    ],
)
def test_dumb_luck_keeps_what_a_botched_fear_check_adds(fright, again, states, fatigue):
    """The table's d20 shows 5: Distracted, or at +2 Vulnerable."""
    bench = scene(hero(), **rules("dumb_luck")).play("fear_check", "ana", fright=fright, dice=[1, 1, 5])
    bench.amend("reroll", dice=again)
    assert (under(bench, "ana"), bench["ana"].fatigue) == (states, fatigue)


def test_dumb_luck_keeps_a_berserkers_blow_at_a_bystander():
    bench = fight(hero(), thug(engaged_with="Ana"), hero("Bob", engaged_with="Thug"), **rules("dumb_luck"))
    bench.scene.give(bench["ana"], "raging")
    bench.play("attack", "ana", dice=[1, 1, 1, 1]).amend("reroll", dice=[2, 2, 1, 1])
    assert "savage-lashes-out" in bench.kinds


@pytest.mark.parametrize(("on", "offered"), [((), False), (("blood_and_guts",), True)])
def test_blood_and_guts_rerolls_damage_in_deluxe(on, offered):
    bench = duel(**rules(*on, edition="deluxe")).play("attack", "ana", dice=[5, 1, 1, 1])
    assert ("reroll_damage" in bench.late_options) is offered
    if offered:
        assert bench.amend("reroll_damage", dice=[5, 4])["thug"].down


@pytest.mark.parametrize(("on", "gained"), [((), 0), (("jokers_wild",), 1)])
def test_jokers_wild_pays_the_players_in_deluxe_and_never_the_foes(on, gained):
    bench = scene(hero(), hero("Bob"), boss(), **rules(*on, edition="deluxe"))
    bench.play("start_fight", dice=[len(PACK), 1, len(PACK) - 2])
    assert bench["ana"].has_joker and bench["boss"].has_joker
    assert [bench[name].bennies for name in ("ana", "bob", "boss")] == [3 + gained, 3 + gained, 2]
    assert bench.scene.gm_bennies == 2


def test_hard_choices_gives_the_gm_only_the_bennies_that_players_spend():
    bench = scene(hero(), hero("Bob"), boss(), **rules("hard_choices"))
    assert bench.scene.gm_bennies == 0
    for name in ("ana", "boss"):
        bench.play("test", name, dice=[2, 2]).play("reroll", name, dice=[2, 2])
    assert bench.scene.gm_bennies == 1
    assert bench.play("new_session").scene.gm_bennies == 0
    assert bench.play("settings", hard_choices=False).scene.gm_bennies == 2
    assert bench.play("settings", hard_choices=True).scene.gm_bennies == 0


def test_the_wound_cap_is_four_before_the_soak():
    """30 against Toughness 6 is six wounds. A Soak with a raise cancels two."""
    capped, plain = (hurt(scene(hero(), **rules(*on)), "ana", 30) for on in (("wound_cap",), ()))
    assert [bench.question.prompt.params["wounds"] for bench in (capped, plain)] == [4, 6]
    assert capped.answer("soak", dice=[8, 1, 1])["ana"].wounds == 2


@pytest.mark.parametrize(
    ("on", "keys", "bonus"),
    [
        (("unarmored_hero",), {}, 2),
        (("unarmored_hero",), {"armor": 1}, None),
        (("unarmored_hero",), {"weapons": [{"name": "Buckler", "kind": "shield"}]}, None),
        (("unarmored_hero",), {"wild_card": False}, None),
        ((), {}, None),
    ],
)
def test_an_unarmored_hero_soaks_at_plus_two(on, keys, bonus):
    bench = hurt(scene(hero(**keys), **rules(*on)), "ana", 11)
    bench.answer("soak", dice=[5, 1][: 1 + keys.get("wild_card", True)])
    assert terms(bench.tallies[-1]).get("unarmored-hero") == bonus


@pytest.mark.parametrize("edition", BOTH)
def test_gritty_damage_leaves_an_injury_until_that_wound_is_healed(edition):
    bench = scene(hero(bennies=0), hero("Bob"), thug(), **rules("gritty_damage", edition=edition))
    hurt(bench, "ana", 10, dice=[1, 2])
    hurt(bench, "ana", 14, dice=[3, 4, 1])  # Two wounds, and one injury.
    hurt(bench, "thug", 20)

    def injuries():
        return [injury.kind for injury in injuries_of(bench["ana"])]

    assert injuries() == ["injured_arm", "injured_guts_agility"]
    bench.play("edit", "ana", wounds=2)
    assert len(injuries()) == 2
    bench.play("heal", "bob", target="ana", dice=[7, 1])
    assert (bench["ana"].wounds, injuries()) == (1, ["injured_arm"])


@pytest.mark.parametrize("edition", BOTH)
def test_heroes_never_die_but_villains_do(edition):
    bench = scene(hero(bennies=0), boss(bennies=0), **rules("heroes_never_die", edition=edition))
    bench.play("gm_bennies", gm_bennies=0)
    for name in ("ana", "boss"):
        hurt(bench, name, 30, dice=[1, 1])
    assert (bench["ana"].life, bench["boss"].life) == ("incapacitated", "dead")
    bench.play("edit", "ana", life="bleeding").play("bleed_out", "ana", dice=[2, 2])
    assert bench["ana"].life == "incapacitated"


@pytest.mark.parametrize("edition", BOTH)
def test_a_fanatic_takes_the_hit_and_its_damage_is_rolled_for_them(edition):
    cast = (hero(), boss(engaged_with="Ana", bennies=0), thug(count=2), thug("Far", zone="B"))
    bench = fight(*cast, **rules("fanatics", edition=edition))
    bench.play("attack", "ana", target="boss", dice=[5, 1, 5, 4])
    assert bench["boss"].wounds == 1
    assert [option for option in bench.late_options if "fanatic" in option] == ["fanatic_thug_1"]
    bench.amend("fanatic_thug_1", dice=[5, 4])
    assert bench["thug_1"].down and (bench["boss"].wounds, bench["boss"].shaken) == (0, False)


def test_fast_healing_rolls_after_a_day():
    for on, span in (((), "healing"), (("fast_healing",), "fast-healing")):
        bench = scene(hero(), **rules(*on)).play("edit", "ana", wounds=1)
        assert bench.offer("rest").fields[-1].title.key == f"savage-field-{span}"
        assert bench.play("rest", dice=[5, 1])["ana"].wounds == 0


@pytest.mark.parametrize(
    ("choice", "conditions", "bennies"),
    [
        (None, {"distracted", "vulnerable"}, 3),
        ("prone", {"distracted", "prone"}, 3),
        ("stunned", {"distracted", "stunned", "prone", "vulnerable"}, 3),
        ("benny", {"distracted"}, 4),
        ("twist", {"distracted"}, 3),
    ],
)
def test_creative_combat_gives_the_gms_choice_in_the_place_of_shaken(choice, conditions, bennies):
    bench = duel(**rules("creative_combat")).play("trick", "ana", trait="taunt", dice=[7, 1, 2])
    if choice:
        bench.amend(choice)
    assert (under(bench, "thug"), bench["ana"].bennies) == (conditions, bennies)


def test_creative_combat_is_not_for_extras():
    bench = duel(hero(wild_card=False), **rules("creative_combat"))
    assert under(bench.play("trick", "ana", trait="taunt", dice=[7, 2]), "thug") == {"distracted", "shaken"}


@pytest.mark.parametrize("edition", BOTH)
def test_a31_after_a_fight_each_fallen_extra_lives_on_a_vigor_success(edition):
    bench = scene(hero(), thug(count=3), boss(), edition=edition).play("gm_bennies", gm_bennies=0)
    for name in ("thug_1", "thug_2", "boss"):
        bench.play("edit", name, life="incapacitated")
    bench.play("aftermath", dice=[4, 3])
    lives = [bench[name].life for name in ("thug_1", "thug_2", "thug_3", "boss")]
    assert lives == ["incapacitated", "dead", "up", "incapacitated"]
    assert refused(bench, "aftermath") == "no-fallen-extra"
    assert bench.play("rest", resting=["thug_1"], healing=[])["thug_1"].able


def test_conviction_adds_an_acing_d6_to_traits_and_damage_until_the_next_turn():
    bench = duel(**rules("conviction"))
    assert refused(bench, "use_conviction", "ana") == "no-conviction"
    bench.play("edit", "ana", conviction=2).play("use_conviction", "ana", dice=[6, 1])
    assert refused(bench, "use_conviction", "ana") == "has-conviction"
    bench.play("attack", "ana", dice=[2, 1, 1, 1, 1])
    assert [tally.totals for tally in bench.tallies] == [(2 + 7,), (3 + 7,)]
    assert bench.play("new_session")["ana"].conviction == 1


def test_a_benny_buys_each_further_round_of_conviction():
    bench = (
        duel(**rules("conviction")).play("edit", "ana", conviction=1).play("use_conviction", "ana", dice=[3])
    )
    bench.play("end_turn", "ana").play("end_turn", "thug", dice=[40, 1])
    assert under(bench, "ana") == set()
    bench.amend("keep_conviction", dice=[5])
    assert (bench["ana"].bennies, terms(preview(bench, "attack", "ana"))) == (
        2,
        {"savage-state-under_conviction": 5},
    )
    bench.play("hold", "ana").play("interrupt", "ana", dice=[7, 1, 2])
    assert under(bench, "ana") == {"under_conviction"}


def test_out_of_a_fight_conviction_serves_one_roll_and_without_the_setting_none():
    bench = scene(hero(), **rules("conviction")).play("edit", "ana", conviction=2)
    bench.play("use_conviction", "ana", dice=[3])
    assert [bench.play("test", "ana", dice=[2, 1]).tallies[0].totals for _ in range(2)] == [(5,), (2,)]
    assert refused(bench.play("settings", conviction=False), "use_conviction", "ana") == "rule-is-off"


@pytest.mark.parametrize("edition", BOTH)
def test_high_adventure_lends_a_combat_edge_for_a_benny(edition):
    def offered(bench):
        return {candidate.id for candidate in bench.offer("borrow_edge", "ana").fields[0].candidates}

    assert refused(duel(edition=edition), "borrow_edge", "ana") == "rule-is-off"
    bench = duel(hero(edges=["Dodge"]), **rules("high_adventure", edition=edition))
    assert {"block", "improved_dodge"} <= offered(bench)
    assert not {"dodge", "improved_block", "alertness", "command"} & offered(bench)
    bench.play("borrow_edge", "ana", edge="block")
    assert (defences(bench)[0], bench["ana"].bennies) == (6 + 1, 2)
    bench.play("end_turn", "ana").play("end_turn", "thug", dice=[40, 1])
    assert defences(bench)[0] == 6


@pytest.mark.parametrize("edition", BOTH)
def test_a_borrowed_edge_plays_the_same_on_a_sheet_that_has_no_other(edition):
    """Curious has no mechanics, so the same dice must give the same fight with it and without."""

    def story(edge, **keys):
        ana = hero(weapons=[], size=-2, bennies=0, **keys)
        state = duel(ana, boss(size=1), edition=edition).scene
        state.give(state.cast["ana"], "borrowed_edge", name=edge, until=Until.REMOVED)
        log = []
        rehearse(SAVAGE, state, random_faces(Random(3)), dict.fromkeys(Side, "basic"), events=log)
        return [(event.what.key, event.tally and event.tally.totals) for turn in log for event in turn]

    offer = duel(**rules("high_adventure", edition=edition)).offer("borrow_edge", "ana")
    for edge in offer.fields[0].candidates:
        assert story(edge.id) == story(edge.id, hindrances=["Curious"]), edge.id


def test_a_borrowed_extraction_spares_a_free_attack():
    bench = duel(**rules("high_adventure")).play("borrow_edge", "ana", edge="extraction")
    assert "savage-extracts" in bench.play("withdraw", "ana").kinds
