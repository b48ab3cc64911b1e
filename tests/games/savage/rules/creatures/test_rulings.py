"""The abilities that no source rules on, as docs/reference/creatures.md rules them."""

import pytest

from tests.games.savage.powers.casters import WORKS, mage
from tests.games.savage.rules.creatures.menagerie import (
    DELUXE,
    SWADE,
    ana,
    beast,
    both,
    by_id,
    hurt,
    outlook,
    proves,
    states,
)
from tests.games.savage.setups import (
    BOW,
    defences,
    duel,
    fight,
    link,
    preview,
    refused,
    scene,
    terms,
    thug,
    where,
)

HIT, RAISE = [5, 1], [8, 2, 1]


def case(record, *values):
    return pytest.param(*values, marks=proves(record))


def sum_of(bench, action, actor="ana", **args):
    return sum(terms(preview(bench, action, actor, **args)).values())


@both
@pytest.mark.parametrize(
    ("edge", "trait", "tick", "bonus"),
    [
        case("scent", "Odorat", "notice", "by_smell", 2),
        case("camouflage", "Camouflage", "stealth", "blending_in", 2),
        ("Camouflage (+4, snow)", "stealth", "blending_in_snow", 4),
        case("leaping", "Leaping", "strength", "jumping", 2),
        case("light_sensitivity", "Light Sensitivity", "smarts", "bright_light", -1),
        ("Light Sensitivity (2)", "smarts", "bright_light", -2),
        ("Weakness (daylight, -2)", "smarts", "exposed_daylight", -2),
    ],
)
def test_what_depends_on_the_story_counts_only_when_it_is_ticked(edition, edge, trait, tick, bonus):
    bench = scene(ana(edge, skills={"notice": "d6", "stealth": "d6"}), edition=edition)
    assert sum_of(bench, "test", trait=trait) == 0
    assert sum_of(bench, "test", trait=trait, **{f"if_{tick}": True}) == bonus


@proves("keen_senses", "very_tough")
@both
def test_standing_bonuses_and_a_stated_toughness_that_holds_one(edition):
    bench = scene(ana("Keen Senses", "Very Tough"), beast("Very Tough", toughness=9), edition=edition)
    assert (sum_of(bench, "test", trait="notice"), defences(bench)[1], defences(bench, "beast")[1]) == (
        2,
        8,
        9,
    )


@proves("natural_swimmer", "cannot_run")
@both
def test_a_swimmer_crosses_a_river_and_one_who_cannot_run_does_not(edition):
    river = [link("A", "B", "cliff", label="river")]
    bench = fight(ana("Natural Swimmer", "Cannot Run"), thug(), edition=edition, links=river, names="AB")
    assert refused(bench, "run", "ana") == "never-runs"
    assert where(bench.play("move", "ana", zone="b"), "ana") == "B"


@both
def test_slow_among_a_monsters_abilities_is_the_hindrance(edition):
    assert terms(preview(fight(ana("Slow"), thug(), edition=edition), "run", "ana"))["slow"] == -2


@proves("armor_interference")
@both
def test_armour_that_interferes_costs_4_to_cast_and_nothing_else(edition):
    bench = fight(mage("bolt", hindrances=["Armor Interference (Major)"]), thug(), edition=edition)
    bench.play("circumstances", "ana", switches=["in_armor"])
    assert (sum_of(bench, "cast"), sum_of(bench, "attack")) == (-4, 0)


@both
@pytest.mark.parametrize(
    ("edge", "tags", "damage", "wounds"),
    [
        case("resistance", "Resistance (2, cold, fire)", "froid", 11, 1),
        ("Resistance (-2, cold, fire)", "cold", 10, 0),
        ("Résistance au froid", "cold", 12, 0),
        ("Resistance (cold)", "acid", 9, 1),
        ("Weakness (silver, double)", "argent", 7, 2),
        ("Weakness (silver, double)", "", 7, 0),
    ],
)
def test_damage_by_kind_against_toughness_5(edition, edge, tags, damage, wounds):
    assert hurt(scene(beast(edge), edition=edition), "beast", damage, tags)["beast"].wounds == wounds


def test_a_weakness_is_an_exception_to_being_unharmed_by_what_is_not_magical():
    for tags, wounds in (("silver", 1), ("magic", 1), ("iron", 0)):
        bench = scene(beast("Invulnerability (all but magic)", "Weakness (silver)"))
        assert hurt(bench, "beast", 9, tags)["beast"].wounds == wounds


def test_the_odds_of_a_doubled_blow():
    """2d6 doubled Shakes Toughness 6 from a 3, so only a double 1 does nothing."""
    bench = scene(thug(edges=["Weakness (silver, double)"], toughness=6))
    chances = by_id(outlook(bench, "damage", "thug", dice_count=2, tags="silver")["thug"])
    assert min(chances.values()) == pytest.approx(1 / 36)


@both
def test_heavy_armour_and_a_scale_count_from_the_brackets(edition):
    for edge in ("Armor +4 (Heavy Armor)", "Heavy Armor +4", "Size 12 (Gargantuan)"):
        assert hurt(scene(beast(edge), edition=edition), "beast", 30)["beast"].wounds == 0


@pytest.mark.parametrize(
    ("edges", "by"),
    [
        (["Arcane Resistance (+6)"], -6),
        (["Arcane Resistance", "Arcane Resistance (-3)"], -3),
        (["Arcane Resistance (2)", "Improved Arcane Resistance"], -4),
        (["Arcane Resistance +9", "Improved Arcane Resistance"], -9),
    ],
)
def test_arcane_resistance_has_its_own_number_and_only_the_best_counts(edges, by):
    bench = scene(beast(*edges), edition=SWADE)
    assert sum(terms(hurt(bench, "beast", 1, "magic").tallies[0]).values()) == 1 + by


@both
@pytest.mark.parametrize(
    ("edge", "power"),
    [
        case("mindless", "Mindless", "puppet"),
        case("plant", "Plant", "confusion"),
        case("dragon", "Dragon", "slumber"),
        case("ooze", "Ooze", "stun"),
        ("Immunité (sommeil)", "slumber"),
    ],
)
def test_a_power_does_nothing_to_one_who_is_immune_to_what_it_does(edition, edge, power):
    caster = mage(power, attributes={"smarts": "d12"})
    bench = fight(caster, beast(edge, zone="B"), edition=edition).play("cast", "ana", dice=WORKS)
    assert states(bench, "beast") == set()
    assert "savage-unaffected" in [event.what.key for event in bench.events]


@pytest.mark.parametrize(
    ("edition", "action"), [(DELUXE, "trick"), (DELUXE, "test_of_wills"), (SWADE, "trick")]
)
def test_the_mindless_cannot_be_tested(edition, action):
    bench = duel(ana(), thug(edges=["Mindless"]), edition=edition).play(action, "ana")
    assert (bench.tallies, states(bench, "thug")) == ([], set())


@proves("demon", "extraplanar")
@both
def test_a_demon_fears_no_poison_and_one_from_another_plane_no_hunger(edition):
    bench = scene(beast("Demon", "Extraplanar"), edition=edition)
    assert bench.play("poison", "beast").tallies == []
    assert bench.play("hazard", hardship="hunger", exposed_to=["beast"]).tallies == []


@both
@pytest.mark.parametrize(
    ("edges", "bonus"),
    [
        ([], 2),
        case("all_around_vision", ["All-Around Vision"], 1),
        (["Immunity (Gang Up)"], 0),
        (["Ooze"], 0),
    ],
)
def test_ganging_up(edition, edges, bonus):
    allies = (ana(name=name, engaged_with="Beast") for name in ("Ana", "Bo", "Cy"))
    assert sum_of(fight(*allies, beast(*edges), edition=edition), "attack") == bonus


@both
@pytest.mark.parametrize(
    ("sense", "zone", "aloft", "blind"),
    [
        case("blindsense", "Blindsense", "A", True, False),
        ("Blindsense", "B", False, True),
        ('Blindsight (12")', "B", False, False),
        case("tremorsense", "Tremorsense", "A", False, False),
        ("Tremorsense", "A", True, True),
    ],
)
def test_senses_that_need_no_eyes_find_the_faded_in_the_dark(edition, sense, zone, aloft, blind):
    dark = {name: {"light": "dark"} for name in "AB"}
    bench = fight(ana(sense, weapons=[BOW]), beast(zone=zone), zones=dark, edition=edition)
    for state in ("faded", *["aloft"] * aloft):
        bench.scene.give(bench["beast"], state)
    found = terms(preview(bench, "attack", "ana"))
    assert ("light" in found, "savage-state-faded" in found) == (blind, blind)


@proves("formation_fighter")
@both
@pytest.mark.parametrize(("gang", "bonus"), [(1, 0), (2, 2), (3, 3), (5, 4)])
def test_formation_fighters_add_1_to_a_gang_once_and_within_the_limit(edition, gang, bonus):
    names = ("Ana", "Bo", "Cy", "Di", "Ed")[:gang]
    allies = (ana("Formation Fighter", name=name, engaged_with="Beast") for name in names)
    assert sum_of(fight(*allies, beast(), edition=edition), "attack") == bonus


@proves("evil")
@both
@pytest.mark.parametrize(
    ("mine", "theirs", "bonus"), [([], ["Unholy"], 2), ([], [], 0), (["Evil"], ["Evil"], 0)]
)
def test_a_champion_needs_no_tick_against_the_evil(edition, mine, theirs, bonus):
    bench = duel(ana("Champion", *mine), beast(*theirs, toughness=20), edition=edition)
    assert sum(terms(bench.play("attack", "ana", dice=[*HIT, 1, 1]).tallies[1]).values()) == bonus


@proves("swat")
@pytest.mark.parametrize(
    ("edition", "size", "theirs", "net"), [(SWADE, 12, [], -2), (SWADE, 4, [], 0), (DELUXE, 8, ["Petit"], 0)]
)
def test_swat_offsets_a_small_target(edition, size, theirs, net):
    assert sum_of(duel(ana("Swat", size=size), thug(edges=theirs), edition=edition), "attack") == net


@proves("grab")
@both
@pytest.mark.parametrize(
    ("weapon", "dice", "size", "holder"),
    [
        ("claws", [*RAISE, 1], 0, "ana"),
        ("claws", HIT, 0, None),
        ("bite", [*RAISE, 1], 0, None),
        ("claws", [*RAISE, 1], 1, None),
    ],
)
def test_a_raise_with_the_named_attack_grabs_one_who_is_no_larger(edition, weapon, dice, size, holder):
    bench = duel(ana("Bite", "Claws", "Grab (griffes)"), thug(toughness=20, size=size), edition=edition)
    assert bench.play("attack", "ana", weapon=weapon, dice=[*dice, 1, 1])["thug"].held_by == holder


@proves("swallow")
@both
def test_the_swallowed_take_its_dice_through_armour_until_they_break_free(edition):
    def holding(size):
        bench = duel(ana("Swallow Whole (3d4)", size=size), thug(armor=4), edition=edition)
        bench.scene.give(bench["thug"], "held", source="ana")
        return bench

    assert refused(holding(1), "swallow", "ana") == "too-big-to-swallow"
    bench = holding(2).play("swallow", "ana", dice=[7, 1, 2]).play("end_turn", "ana")
    bench.play("end_turn", "thug", dice=[40, 1, 2, 2, 2])
    assert ([die.sides for die in bench.tallies[-1].dice], bench["thug"].shaken) == ([4, 4, 4], True)


@proves("rock_throwing")
@both
def test_rocks_are_a_thrown_weapon_with_the_stated_figures(edition):
    bench = fight(ana("Rock Throwing (Str+d10, 12/24/48)"), thug(zone="B", toughness=30), edition=edition)
    bench.play("attack", "ana", weapon="rock_throwing", dice=[7, 1, 1, 1])
    assert [die.sides for die in bench.tallies[1].dice] == [8, 10]


@proves("rage")
@both
def test_rage_is_free_and_raises_toughness_by_2(edition):
    bench = duel(ana("Rage"), edition=edition).play("rage", "ana")
    assert (defences(bench)[1], refused(bench, "rage", "ana")) == (8, "already-so")
    assert bench.offer("attack", "ana").refusal is None


@proves("whirlwind")
@both
def test_a_whirlwind_throws_down_those_of_its_zone_who_fail_strength(edition):
    bench = fight(ana("Whirlwind (2d4)"), thug("Tom"), thug("Ugo"), thug("Far", zone="B"), edition=edition)
    bench.play("whirlwind", "ana", dice=[3, 3, 3, 4])
    assert [states(bench, who) for who in ("tom", "ugo", "far")] == [
        {"prone", "distracted", "shaken"},
        set(),
        set(),
    ]


@proves("change_form")
@both
def test_a_change_of_form_lends_a_body_and_gives_it_back(edition):
    bench = scene(beast("Change Shape"), thug("Wolf", toughness=9, hidden=True), edition=edition)
    own = bench["beast"].sheet
    assert defences(bench.play("change_form", "beast"), "beast")[1] == 9
    assert bench.play("change_form", "beast")["beast"].sheet == own


def bitten(edition, edge, *dice, weapon="bite", hit=HIT, victim=()):
    """The blow deals 6, which only Shakes."""
    bench = duel(ana("Bite", "Claws", edge), thug(edges=list(victim)), edition=edition)
    return bench.play(
        "attack", "ana", weapon=weapon, dice=[*hit, *([2, 2, 2] if hit is RAISE else [3, 3]), *dice]
    )


@both
@pytest.mark.parametrize(
    "edge", ["Poison (mild, bite)", "Paralysis (morsure)", "Infection (bite)", "Energy Drain (Fangs)"]
)
def test_only_the_named_attack_carries_it(edition, edge):
    assert len(bitten(edition, edge, 5).tallies) == 3
    assert len(bitten(edition, edge, weapon="claws").tallies) == 2


@pytest.mark.parametrize(("hit", "by"), [(HIT, 0), (RAISE, -2)])
def test_a_modifier_may_need_a_raise(hit, by):
    bench = bitten(SWADE, "Paralysis (-2, on a raise, Stunned)", 3, hit=hit)
    assert (sum(terms(bench.tallies[2]).values()), "stunned" in states(bench, "thug")) == (by, True)
    assert "paralysed" not in states(bench, "thug")


@pytest.mark.parametrize("edge", ["Paralysis", "Poison (paralysing)"])
def test_one_who_is_immune_to_paralysis_makes_no_roll(edge):
    assert len(bitten(DELUXE, edge, victim=["Immunity (sleep, paralysis)"]).tallies) == 2


@proves("energy_drain")
@both
def test_a_drain_tires_or_takes_a_die_until_a_rest(edition):
    assert bitten(edition, "Energy Drain", 3)["thug"].fatigue == 1
    bench = bitten(edition, "Energy Drain (Force)", 3)
    assert [die.sides for die in preview(bench, "test", "thug", trait="strength").dice] == [4]


def test_a_stream_reaches_the_next_zone_and_a_gas_deals_no_damage():
    bench = fight(ana("Breath Weapon (stream, 2d4, acid)"), thug(zone="B")).play(
        "breathe", "ana", dice=[2, 3, 3]
    )
    assert bench["thug"].shaken
    far = fight(ana("Breath Weapon (stream)"), thug(zone="C"))
    assert refused(far, "breathe", "ana", target="thug") == "out-of-range"
    bench = fight(ana("Breath Weapon (cone, gas)"), thug()).play("breathe", "ana", dice=[2, 3])
    assert (bench["thug"].fatigue, bench["thug"].shaken) == (1, False)


def test_tentacles_that_state_their_damage_strike_with_it():
    bench = duel(ana("Tentacles (2, Str+d12, Reach 2)"), thug(toughness=30))
    bench.play("tentacles", "ana", dice=[5, 2, 2, 1, 1])
    assert [die.sides for die in bench.tallies[1].dice] == [8, 12]


@proves("frail")
@both
def test_the_frail_have_one_less_toughness(edition):
    bench = scene(beast("Frail"), thug(), edition=edition)
    assert defences(bench, "beast")[1] == 2 + 6 // 2 - 1


@proves("rollover")
@both
def test_a_rollover_adds_a_d10_on_a_raise(edition):
    bench = duel(ana("Rollover"), thug(toughness=30), edition=edition)
    damage = bench.play("attack", "ana", dice=[8, 8, 1, 1, 1, 1, 1]).tallies[1]
    assert damage.dice[-1].sides == 10


@proves("additional_action")
@both
def test_an_additional_action_makes_two_actions_cost_nothing(edition):
    sums = [
        sum_of(duel(ana(*edges), thug(), edition=edition), "attack", actions=2)
        for edges in ((), ("Additional Action",))
    ]
    assert sums[1] - sums[0] == 2
