import pytest

from tests.games.savage.rules.creatures.menagerie import DELUXE, SWADE, ana, beast, both, hurt, proves
from tests.games.savage.setups import BOW, defences, duel, fight, hero, preview, scene, shortcuts, terms, thug


def case(record, *values):
    return pytest.param(*values, marks=proves(record))


def to_hit(bench, **args):
    return sum(terms(preview(bench, "attack", "ana", **args)).values())


@pytest.mark.parametrize(
    ("edition", "edge", "toughness", "to_recover", "head"),
    [
        # With three wounds, which SWADE lessens by 1 and Deluxe ignores.
        case("undead", SWADE, "Undead", 7, 2 - 2, 0),
        case("undead", DELUXE, "Undead", 7, 2, 0),
        case("construct", SWADE, "Construct", 5, 2 - 2, 4),
        case("construct", DELUXE, "Construct", 5, 2, 0),
        case("elemental", SWADE, "Elemental", 5, -2, 0),
        case("elemental", DELUXE, "Elemental", 5, 0, 0),
        case("unliving", SWADE, "Feels No Pain", 5, 2 - 2, 4),
        case("unliving", DELUXE, "Feels No Pain", 5, 2, 0),
        case("no_vitals", SWADE, "No Vital Organs", 5, -3, 0),
        case("no_vitals", DELUXE, "Sans organes vitaux", 5, -3, 0),
    ],
)
def test_undead_constructs_and_elementals(edition, edge, toughness, to_recover, head):
    bench = duel(ana(), beast(edge), edition=edition).play("edit", "beast", wounds=3)
    assert defences(bench, "beast")[1] == toughness
    bench.play("edit", "beast", shaken=True).play("end_turn", "ana", dice=[2, 3])
    assert sum(terms(bench.tallies[0]).values()) == to_recover
    bench = duel(ana(), beast(edge, toughness=20), edition=edition)
    assert bench.play("attack", "ana", called_shot="head", dice=[8, 1, 1, 1, 1]).tallies[1].totals == (
        2 + head,
    )


@pytest.mark.parametrize(("edition", "dice"), [(DELUXE, []), (SWADE, [4, 1])])
def test_an_elemental_is_fearless_only_in_deluxe(edition, dice):
    assert len(scene(ana("Elemental"), edition=edition).play("fear_check", "ana", dice=dice).tallies) == bool(
        dice
    )


def test_in_swade_a_construct_is_repaired_at_any_age_and_never_heals_by_itself():
    bench = hurt(scene(ana("Construct"), ana(name="Bo", skills={"repair": "d10"}), edition=SWADE), "ana", 10)
    assert bench.play("rest")["ana"].wounds == 1
    bench.play("heal", "bo", dice=[5, 1])
    assert (bench.tallies[0].dice[0].sides, bench["ana"].wounds) == (10, 0)


@proves("hardy")
@both
def test_the_hardy_are_wounded_only_by_raises(edition):
    bench = hurt(hurt(scene(beast("Hardy"), edition=edition), "beast", 5), "beast", 8)
    assert (bench["beast"].wounds, hurt(bench, "beast", 9)["beast"].wounds) == (0, 1)


@proves("armor", "size")
@both
@pytest.mark.parametrize(
    ("keys", "toughness"), [({}, 10), ({"toughness": 12}, 12), ({"armor": 2, "size": 3}, 10)]
)
def test_armor_and_size_count_once_and_ap_cancels_the_armour(edition, keys, toughness):
    bench = scene(beast("Armor +2", "Size 3", **keys), edition=edition)
    assert defences(bench, "beast")[1] == toughness
    assert preview(bench, "damage", "beast", ap=9).target.value == toughness - 2


@pytest.mark.parametrize(
    ("edge", "swade", "size", "deluxe"),
    [
        case("large", "Large", 2, 4, 2),
        case("huge", "Huge", 4, 8, 4),
        case("small_creature", "Small", -2, -2, -2),
        case("very_small", "Very Small", -4, -3, -2),
        case("tiny", "Tiny", -6, -4, -2),
        case("gargantuan", "Gargantuan", 6, 12, 4),
    ],
)
def test_a28_the_names_of_sizes(edge, swade, size, deluxe):
    for edition, bonus, toughness in ((SWADE, swade, 5 + size), (DELUXE, deluxe, 5)):
        bench = fight(ana(weapons=[BOW]), beast(edge), edition=edition)
        assert (to_hit(bench), defences(bench, "beast")[1]) == (bonus, toughness)
        assert to_hit(fight(ana(edge, weapons=[BOW]), beast(edge), edition=edition)) == 0


def test_a28_a_stated_size_decides_in_swade_and_gives_no_modifier_in_deluxe():
    assert to_hit(duel(ana(), beast("Large", "Size 8"), edition=SWADE)) == 4
    assert to_hit(duel(ana(), beast("Size 8"), edition=DELUXE)) == 0


@both
def test_a_gargantuan_has_heavy_armor_and_heavy_attacks(edition):
    assert not hurt(scene(beast("Gargantuan"), edition=edition), "beast", 60)["beast"].shaken
    bench = duel(ana("Gargantuan"), beast("Gargantuan"), edition=edition)
    assert len(bench.play("attack", "ana", dice=[5, 1, 1, 1]).tallies) == 2


@proves("resilient", "very_resilient")
@both
@pytest.mark.parametrize(
    ("edge", "wild_card", "carried"),
    [("Resilient", False, 1), ("Very Resilient", False, 2), ("Resilient", True, 3)],
)
def test_a29_a_resilient_extra_carries_more_wounds(edition, edge, wild_card, carried):
    state = scene(thug(edges=[edge], wild_card=wild_card), edition=edition).scene
    assert state.edition.wounds_carried(state, state.cast["thug"]) == carried


def test_a28_a_resilient_extra_of_size_4_falls_at_its_third_wound():
    bench = scene(thug(edges=["Resilient", "Size 4"]), edition=SWADE)
    assert [hurt(bench, "thug", 13)["thug"].down for _ in range(3)] == [False, False, True]


@pytest.mark.parametrize(
    ("edition", "edge", "foe", "expected"),
    [
        case("low_light_vision", SWADE, "Low Light Vision", [], [0, 0, -6]),
        case("low_light_vision", DELUXE, "Vision nocturne", [], [0, 0, -4]),
        case("night_vision", SWADE, "Night Vision", [], [0, 0, 0]),
        case("night_vision", DELUXE, "Night Vision", [], [0, 0, -4]),
        case("darkvision", SWADE, "Darkvision", [], [0, 0, 0]),
        case("darkvision", DELUXE, "Darkvision (10)", [], [0, 0, 0]),
        case("infravision", SWADE, "Infravision", [], [-1, -2, -3]),
        case("infravision", DELUXE, "Infravision", [], [0, -1, -2]),
        case("infravision", SWADE, "Infravision", ["Undead"], [-2, -4, -6]),
    ],
)
def test_eyes_in_dim_light_darkness_and_pitch(edition, edge, foe, expected):
    lights = ("dim", "dark", "pitch")
    found = [
        to_hit(duel(ana(edge), beast(*foe), edition=edition, zones={"A": {"light": light}}))
        for light in lights
    ]
    assert found == expected


@pytest.mark.parametrize(("edge", "penalty"), [("Darkvision", 0), ("Darkvision (10)", -6)])
def test_darkvision_within_10_squares_is_for_its_own_zone(edge, penalty):
    bench = fight(ana(edge, weapons=[BOW]), beast(zone="B"), edition=SWADE, zones={"B": {"light": "dark"}})
    assert to_hit(bench) == penalty


@proves("split")
@both
def test_a_wounded_swarm_splits_in_two_with_toughness_minus_2(edition):
    bench = hurt(scene(thug("Rats", edges=["Swarm", "Split"], toughness=7), edition=edition), "rats", 11)
    halves = bench.play("split", "rats").scene.cast
    assert [(half.able, defences(bench, key)) for key, half in halves.items()] == [(True, (7, 5))] * 2


@pytest.mark.parametrize(("tags", "is_over"), [("", False), ("fire", True)])
def test_a_fight_is_not_over_while_a_fallen_foe_can_regenerate(tags, is_over):
    bench = fight(hero(), thug(edges=["Regeneration (fire)"]))
    bench.play("damage", "thug", tags=tags, dice=[5, 5])
    assert bench["thug"].down
    assert (("end_fight", None) in shortcuts(bench)) is is_over
