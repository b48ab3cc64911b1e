"""Unless a test says otherwise, the actor has d6 in everything, Fighting d8, Parry 6 and Toughness 5."""

import json
from pathlib import Path

import pytest

from paravent.formats.importing.reading import parse_characters
from paravent.formats.problems import BadFile
from paravent.games.savage.model.records.own_abilities import OwnEffect, OwnKind
from tests.formats.importing.exported import at_the_table, codes, imported, total_of
from tests.formats.importing.samples import NAMES, one, part
from tests.games.savage.setups import defences

NOTICE = "@Skill{Notice}[system.die.modifier]"
TOUGHNESS, PARRY, SIZE = "system.stats.toughness.value", "system.stats.parry.value", "system.stats.size"


def item(kind, name, *effects, **data):
    return {"type": kind, "name": name, "_id": f"id{name}", "system": data, "effects": list(effects)}


def skill(name, sides, modifier=0):
    return item("skill", name, die={"sides": sides, "modifier": modifier})


def sabre(name="Sabre", *effects, **data):
    return item("weapon", name, *effects, **{"damage": "@str+d6", "equipStatus": 4} | data)


def armor(points, where="torso", **data):
    return item(
        "armor", f"Coat {points}", **{"armor": points, "equipStatus": 3, "locations": {where: True}} | data
    )


def effect(key, value, name="Gift", mode=2, **more):
    return {"name": name, "changes": [{"key": key, "mode": mode, "value": value}], "transfer": True} | more


def actor(*items, effects=(), **data):
    attributes = {name: {"die": {"sides": 6, "modifier": 0}} for name in NAMES}
    details = {"autoCalcParry": True, "autoCalcToughness": True}
    skills = [] if any(one["name"] == "Fighting" for one in items) else [skill("Fighting", 8)]
    return {
        "name": "Ysolde",
        "type": "character",
        "system": {"attributes": attributes, "details": details} | data,
        "items": [*skills, *items],
        "effects": list(effects),
    }


def test_a_weapons_own_modifiers_are_played_in_its_attack():
    source = json.loads(Path(__file__).with_name("foundry-sabre.json").read_text(encoding="utf-8"))
    bench = at_the_table(source)
    bench.play("attack", "ysolde_varrow", dice=[3, 1, 1, 1])
    assert [tally.totals for tally in bench.tallies] == [(3 + 2,), (1 + 1 + 2,)]
    assert (imported(source).edition, codes(source)) == ("swade", [])


@pytest.mark.parametrize(
    ("data", "edge", "to_hit", "parry"),
    [
        ({"trademark": 1}, None, 1, 7),
        ({"trademark": 1}, "Trademark Weapon", 1, 7),
        ({"trademark": 1}, "Trademark Weapon (her father's blade)", 1, 7),
        ({"trademark": 2, "actions": {"traitMod": "1"}}, "Improved Trademark Weapon", 3, 8),
        ({"actions": {"skillMod": "+1"}}, "Trademark Weapon", 1, 7),
    ],
)
def test_a_trademark_counts_once_and_for_its_own_weapon(data, edge, to_hit, parry):
    source = actor(sabre("Dirk", equipStatus=1), sabre(**data), *([item("edge", edge)] if edge else []))
    bench = at_the_table(source)
    assert [total_of(bench, "attack", weapon=weapon) for weapon in ("sabre", "dirk")] == [to_hit, 0]
    assert (defences(bench, "ysolde")[0], codes(source)) == (parry, [])


@pytest.mark.parametrize(
    ("damage", "modifier", "expected"),
    [
        ("@str+1d6", "2", "Str+d6+2"),
        ("1d6x + @str", "−1", "Str+d6-1"),
        ("2d6+1", "+1d6x[Fire]+1", "3d6+2"),
        ("@spi+1d4", 0, "d6+d4"),
    ],
)
def test_a_formula_takes_its_modifier(damage, modifier, expected):
    assert one(actor(sabre(damage=damage, actions={"dmgMod": modifier})))["weapons"][0]["damage"] == expected


@pytest.mark.parametrize(("trait", "expected"), [("Shooting", "shooting"), ("Schießen", "shooting")])
def test_a_bow_that_adds_strength_is_shot_with_the_skill_that_it_names(trait, expected):
    german = item("skill", "Schießen", swid="shooting", die={"sides": 10})
    bow = sabre("Steppe horn", range="14/28/56", minStr="d8", actions={"trait": trait})
    assert part(one(actor(german, bow))["weapons"][0], "skill", "min_strength") == (expected, "d8")


def test_a_weapons_notes_are_read_and_what_is_left_is_said():
    pike = sabre("Pike", notes="Reach 2, two hands; Parry +1", isHeavyWeapon=True)
    read = one(actor(pike))
    assert part(read["weapons"][0], "reach", "two_handed", "parry", "tags") == (2, True, 1, ["heavy"])
    assert codes(actor(pike)) == []


@pytest.mark.parametrize(
    "data",
    [
        {"notes": "Snapfire"},
        {"notes": "AP 2", "ap": 1},
        {"ap": "2 against mail"},
        {"actions": {"traitMod": "+1d4"}},
        {"bonusDamageDie": 10},
        {"templates": {"stream": True}},
        {"actions": {"additional": {"a": {"name": "Both barrels", "type": "damage", "override": "4d6"}}}},
    ],
    ids=str,
)
def test_what_a_weapon_has_no_place_for_is_a_warning(data):
    assert codes(actor(sabre(**data))) == ["partly"]


@pytest.mark.parametrize(
    ("pieces", "points", "toughness"),
    [
        ([armor(2), armor(3)], 4, 9),
        ([armor(4), armor(3), armor(2)], 5, 10),
        ([armor(3), armor(2, "legs"), armor(4, equipStatus=1)], 3, 8),
        ([armor(2), armor(1, isNaturalArmor=True), armor(2, isNaturalArmor=True)], 5, 10),
        ([armor(4, toughness=2)], 4, 11),
    ],
)
def test_layered_armour_is_the_best_piece_and_half_the_next_over_any_hide(pieces, points, toughness):
    for details in ({"details": {}, "stats": {"toughness": {"value": 5}}}, {}):
        assert part(one(actor(*pieces, **details)), "armor", "toughness") == (points, toughness)


@pytest.mark.parametrize(
    ("items", "data", "expected"),
    [
        ([item("edge", "Block", effect(PARRY, "1"))], {}, (7, 5, 0)),
        ([item("edge", "Block")], {}, (7, 5, 0)),
        ([item("edge", "Block")], {"stats": {"parry": {"modifier": 1}}}, (7, 5, 0)),
        ([item("edge", "Block", effect(PARRY, "3"))], {}, (9, 5, 0)),
        ([item("edge", n, effect(PARRY, "1")) for n in ("Block", "Improved Block")], {}, (8, 5, 0)),
        ([item("edge", "Block"), item("edge", "Eel Step", effect(PARRY, "1"))], {}, (8, 5, 0)),
        ([item("edge", "Brawny", effect(SIZE, "1"))], {}, (6, 6, 0)),
        ([item("edge", "Brawny", effect(TOUGHNESS, "1"))], {}, (6, 6, 0)),
        ([item("edge", "Brawny")], {"stats": {"size": 1}}, (6, 6, 0)),
        ([item("ability", "Undead", effect(TOUGHNESS, "2"))], {}, (6, 7, 0)),
        ([item("ability", "Size 3", effect(SIZE, "3"))], {}, (6, 8, 3)),
        ([item("ancestry", "Marshborn", effect("system.attributes.vigor.die.sides", "2"))], {}, (6, 6, 0)),
        ([item("gear", "Ring", effect(TOUGHNESS, "+2"), equipStatus=3)], {}, (6, 7, 0)),
        ([item("gear", "Ring", effect(TOUGHNESS, "+2", disabled=True), equipStatus=3)], {}, (6, 5, 0)),
        ([skill("Fighting", 8, 2)], {}, (6, 5, 0)),
        ([skill("Fighting", 16)], {}, (9, 5, 0)),
    ],
)
def test_an_effect_on_a_figure_counts_once(items, data, expected):
    assert part(one(actor(*items, **data)), "parry", "toughness", "size") == expected


@pytest.mark.parametrize(
    ("typed", "items", "expected"),
    [
        (0, [item("edge", "Alertness", effect(NOTICE, "2"))], 2),
        (2, [item("edge", "Alertness")], 2),
        (1, [item("edge", "Alertness", effect(NOTICE, "2"))], 3),
        (0, [item("edge", "Alertness"), item("ability", "Long Ears", effect(NOTICE, "2"))], 4),
        (0, [item("gear", "Lens", effect("@Skill{idNotice}[data.die.modifier]", 1), equipped=True)], 1),
    ],
)
def test_an_effect_on_a_skill_counts_once(typed, items, expected):
    bench = at_the_table(actor(skill("Notice", 6, typed), *items))
    assert total_of(bench, "test", trait="notice") == expected


def test_an_old_files_copy_of_an_items_effect_counts_once():
    gift = effect("data.stats.toughness.modifier", 2)
    copy = gift | {"transfer": False, "origin": "Actor.a.Item.idBark"}
    assert one(actor(item("ability", "Bark", gift), effects=[copy]))["toughness"] == 7


def test_the_newest_files_keep_their_changes_under_system():
    gift = {"name": "Gift", "system": {"changes": [{"key": TOUGHNESS, "type": "subtract", "value": 1}]}}
    assert one(actor(effects=[gift]))["toughness"] == 4


@pytest.mark.parametrize(
    "source",
    [
        actor(effects=[effect(TOUGHNESS, 2, duration={"rounds": 5})]),
        actor(effects=[effect(TOUGHNESS, 2, statuses=["berserk"])]),
        actor(effects=[effect(TOUGHNESS, 2, mode=1)]),
        actor(effects=[effect(TOUGHNESS, "@vig")]),
        actor(effects=[effect("flags.other.luminous", True)]),
        actor(item("gear", "Ring", effect(TOUGHNESS, 2), equipStatus=0)),
        actor(sabre("Sabre", effect(TOUGHNESS, -2, transfer=False))),
        actor(
            effects=[effect(TOUGHNESS, 2)],
            details={"autoCalcToughness": False},
            stats={"toughness": {"value": 5}},
        ),
    ],
)
def test_an_effect_that_is_not_applied_is_a_warning(source):
    assert (one(source)["toughness"], codes(source)) == (5, ["effect"])


def test_effects_reach_weapons_points_and_bennies():
    source = actor(
        sabre(actions={"dmgMod": "+1"}),
        item("edge", "Luck", effect("system.bennies.max", 1)),
        item("edge", "Power Points", effect("system.powerPoints.general.max", 5)),
        effects=[effect("@Weapon{Sabre}[system.actions.dmgMod]", "2")],
        bennies={"max": 3},
        powerPoints={"general": {"max": 10}},
    )
    read = one(source)
    assert (read["weapons"][0]["damage"], read["bennies"], read["power_points"]) == ("Str+d6+3", 4, 15)
    assert one(actor(item("edge", "Luck"), bennies={"max": 3}))["bennies"] == 4


def test_an_effect_that_no_figure_can_hold_is_proposed():
    soak = effect("system.attributes.vigor.soakBonus", 2)
    at_dusk = effect(NOTICE, 1, "At dusk", system={"conditionalEffect": True})
    read = imported(actor(skill("Notice", 6), item("ability", "Owl Blood", soak, at_dusk)))
    assert [(ability.name, ability.effects) for ability in read.unplayed] == [
        (
            "Owl Blood",
            (OwnEffect(OwnKind.MODIFY, "soak", 2), OwnEffect(OwnKind.MODIFY, "notice", 1, "At dusk")),
        )
    ]
    assert read.character.sheet.traits["notice"].bonus == 0


def test_a_sentence_whose_effect_is_in_the_die_is_not_proposed_again():
    ears = item("ability", "Long Ears", effect(NOTICE, 2), description="<p>+2 to Notice.</p>")
    read = imported(actor(skill("Notice", 6), ears))
    assert (read.character.sheet.traits["notice"].bonus, read.unplayed) == (2, ())
    assert "Long Ears: +2 to Notice." in read.character.notes


def test_a_swid_keeps_the_parameters_and_the_level_of_its_item():
    read = one(
        actor(
            item("ability", "Furcht (−2)", swid="fear"),
            item("edge", "Improved Block", swid="block"),
            item("hindrance", "Langsam", swid="slow", severity="either", major=True),
            initiative={"hasQuick": True},
        )
    )
    assert part(read, "edges", "hindrances") == (["fear (-2)", "improved_block", "quick"], ["slow (major)"])


def test_an_ancestry_whose_abilities_are_items_is_only_a_note():
    folk = item("ancestry", "Marshborn", description="Reed cutters.", grants=[{"name": "Low Light Vision"}])
    source = actor(folk, item("ability", "Low Light Vision"))
    assert (one(source)["edges"], codes(source)) == (["low_light_vision"], [])
    assert "Marshborn: Reed cutters." in one(source)["notes"]


def test_an_attack_that_is_only_words_is_a_weapon_and_one_that_is_an_item_is_not_doubled():
    told = {"Spit": "Range 2/4/8, Damage 2d4", "Bite": "Str+d8", "Hooves": "Str+d6"}
    read = one(
        actor(sabre("Hooves"), *(item("ability", name, description=text) for name, text in told.items()))
    )
    assert [part(weapon, "name", "damage", "kind") for weapon in read["weapons"]] == [
        ("Hooves", "Str+d6", "natural"),
        ("Spit", "2d4", "natural"),
        ("Bite", "Str+d8", "natural"),
    ]


def test_a_martial_artists_fists_are_left_to_the_rules():
    fists = sabre("Unarmed Attack", damage="@str+d4", actions={"traitMod": "+1"})
    bench = at_the_table(actor(item("edge", "Martial Artist"), fists))
    bench.play("attack", "ysolde", dice=[4, 1, 1, 1])
    assert [(tally.totals, len(tally.dice)) for tally in bench.tallies] == [((5,), 2), ((2,), 2)]


def test_powers_are_the_catalogues_under_their_own_names():
    powers = [item("power", "Ember Dart", swid="bolt", pp=1, damage="2d6x"), item("power", "Healing", pp=3)]
    source = actor(skill("Spellcasting", 8), *powers, powerPoints={"general": {"max": 10}})
    sheet = imported(source).character.sheet
    assert [(power.record, power.name) for power in sheet.powers] == [("bolt", "Ember Dart"), ("healing", "")]
    assert (sheet.power_points, codes(source)) == (10, [])
    stronger = actor(item("power", "Bolt", pp=1, damage="4d6"), powerPoints={"max": 10})
    assert part(one(stronger)["powers"][0], "damage", "cost") == ("4d6", 1)


def test_each_warning_has_its_place_in_a_short_text():
    source = actor(
        sabre(notes="Snapfire"),
        item("edge", "Block", description="Guards well. " * 500),
        item("ability", "Glow", description="<p>Lights its zone.</p>"),
        effects=[effect(TOUGHNESS, 2, "Ward", duration={"rounds": 5})],
        stats={"parry": {"value": 3}},
    )
    read = imported(source)
    marked = {w.code: read.text[slice(*w.span)] for w in read.warnings if w.text}
    assert marked["partly"] == "Sabre (Str+d6, Snapfire)"
    assert marked["not_automated"].startswith("Glow")
    assert (marked["effect"], marked["stale"]) == ("Ward: toughness +2", "Parry: 3")
    assert len(read.text) < 400


def test_an_actor_with_too_many_effects_is_refused():
    with pytest.raises(BadFile):
        parse_characters(json.dumps(actor(effects=[effect(SIZE, 1)] * 1001)))


def test_an_old_files_effect_whose_copy_was_deleted_is_not_in_force():
    kept, deleted = effect(TOUGHNESS, 1, "Bark"), effect(TOUGHNESS, 2, "Old Bark")
    copy = kept | {"transfer": False, "origin": "Actor.a.Item.idBark"}
    assert one(actor(item("ability", "Bark", kept, deleted), effects=[copy]))["toughness"] == 6


def test_an_effect_may_set_the_size():
    source = actor(item("ability", "Towering", effect(SIZE, "5", mode=5)), stats={"size": 1})
    assert part(one(source), "size", "toughness") == (5, 10)


def test_a_damage_may_end_with_the_punctuation_of_the_list_that_it_came_from():
    assert one(actor(sabre(damage="@str+d4;")))["weapons"][0]["damage"] == "Str+d4"


@pytest.mark.parametrize(
    ("data", "template"),
    [({"damage": "2d6"}, "cone"), ({"damage": "2d6", "range": "5/10/20"}, None), ({}, None)],
)
def test_a_template_that_is_only_in_the_description_is_read_or_said(data, template):
    source = actor(sabre("Soot Belch", description="<p>It chokes all in a Cone Template.</p>", **data))
    assert (one(source)["weapons"][0].get("template"), codes(source)) == (template, ["partly"])


def test_a_weapons_notes_may_be_in_its_description():
    gun = sabre("Eel gun", range="5/10/20", notes="SA, One-handed", description="<em>Notes:</em> Reload 2.")
    assert (part(one(actor(gun))["weapons"][0], "semi_auto", "reload"), codes(actor(gun))) == ((True, 2), [])


@pytest.mark.parametrize(
    ("name", "is_natural"),
    [
        ("Natural Spur +1", True),
        ("Hind Claws", True),
        ("Thorns", True),
        ("Claw Hammer", False),
        ("Oar", False),
    ],
)
def test_a_limb_is_told_by_its_name_or_by_its_edge(name, is_natural):
    edges = item("edge", "Thorns", description="They are natural weapons."), item("edge", "Oar")
    assert (one(actor(sabre(name), *edges))["weapons"][0].get("kind") == "natural") == is_natural


@pytest.mark.parametrize("more", [[], [item("ability", "Webbing")]])
def test_a_weapon_with_no_damage_may_be_an_ability(more):
    source = actor(sabre("Webbing", damage="", range="6"), *more)
    assert (one(source)["edges"], codes(source)) == (["webbing"], [])


def test_the_examples_of_a_general_rule_are_not_the_creatures():
    rule = "A snowman might take double damage from fire. See the creature’s description."
    source = actor(item("ability", "Weakness (Salt)", description=rule))
    assert (one(source)["edges"], codes(source)) == (["weakness (Salt)"], ["general_rule"])
    source = actor(item("ability", "Size 9", description="Size +1: Large folk need wide doors."))
    assert (one(source)["edges"], codes(source)) == (["size (9)"], [])


def test_a_description_loses_its_title_and_the_markup_of_its_rolls():
    text = "<p><strong>Spit:</strong> Range 2/4/8, Damage [[/r 2d4x # Acid]]</p>"
    source = actor(item("ability", "Spit", description=text))
    assert (part(one(source)["weapons"][0], "range", "damage"), codes(source)) == (("2/4/8", "2d4"), [])


@pytest.mark.parametrize(
    ("items", "data", "expected"),
    [
        ([], {"wounds": {"max": 3, "ignored": 1}}, [OwnEffect(OwnKind.IGNORE, "wounds", 1)]),
        ([], {"fatigue": {"ignored": 1}}, [OwnEffect(OwnKind.IGNORE, "fatigue", 1)]),
        ([item("edge", "Nerves of Steel")], {"wounds": {"ignored": 1}}, []),
        ([], {"wounds": {"max": 5}}, [OwnEffect(OwnKind.MODIFY, "wounds", 2)]),
        ([], {"wounds": {"max": 4}, "stats": {"size": 5}}, []),
        ([], {"wounds": {"max": 3}, "wildcard": False}, []),
        ([], {"wounds": {"max": 2}, "wildcard": False}, [OwnEffect(OwnKind.MODIFY, "wounds", 2)]),
        ([item("ability", "Resilient")], {"wounds": {"max": 1}, "wildcard": False}, []),
    ],
)
def test_typed_wounds_that_no_ability_explains_are_proposed(items, data, expected):
    read = imported(actor(*items, **data))
    assert [effect for ability in read.unplayed for effect in ability.effects] == expected


def test_more_typed_wounds_than_an_ability_can_give_are_a_warning():
    assert codes(actor(wounds={"max": 900})) == ["not_understood"]


def test_the_damage_that_an_action_holds_for_an_ability_is_said():
    rolls = {"additional": {"a": {"type": "damage", "override": "@str+d8"}}}
    actions = (item("action", name, source="A book", actions=rolls) for name in ("Roll Over Damage", "Crush"))
    said = imported(actor(item("ability", "Roll Over"), *actions)).warnings
    assert [(w.text, w.changes_fight) for w in said if w.code == "actions"] == [
        ("Roll Over Damage (Str+d8)", True),
        ("Crush", False),
    ]


def test_a_compendiums_folder_is_no_character():
    assert one([actor() | {"name": "#[CF_tempEntity]"}, actor() | {"name": "Eel"}])["name"] == "Eel"


def test_an_extras_one_typed_wound_may_be_the_one_that_takes_it_out():
    assert codes(actor(wounds={"max": 1}, wildcard=False)) == ["one_wound"]


def test_a_stat_blocks_figures_may_have_spilt_into_the_damage_or_the_range():
    pike = sabre("Pike", damage="@str+d8; Parry +1; Reach 2")
    reed = sabre("Reed", damage="", range="2/4/8; 2d4+1 of sleep")
    first, second = one(actor(pike, reed))["weapons"]
    assert part(first, "damage", "parry", "reach") == ("Str+d8", 1, 2)
    assert part(second, "damage", "range") == ("2d4+1", "2/4/8")
    assert (codes(actor(pike)), codes(actor(reed))) == ([], ["partly"])


@pytest.mark.parametrize(
    ("text", "expected"), [("It burns, ignoring all armor.", ["partly"]), ("Forged at dusk.", [])]
)
def test_a_rule_in_a_weapons_description_is_said(text, expected):
    assert codes(actor(sabre(description=text))) == expected


@pytest.mark.parametrize(("typed", "expected"), [(0, 2), (1, 1)])
def test_a_typed_toughness_has_the_armour_that_is_typed_or_else_worn(typed, expected):
    stats = {"toughness": {"value": 7, "armor": typed}}
    read = one(actor(armor(2), stats=stats, details={"autoCalcToughness": False}))
    assert part(read, "toughness", "armor") == (7, expected)


def test_an_abilitys_parameters_may_be_in_the_title_of_its_text():
    texts = ("<b>Weakness (Salt):</b> It stings.", "<b>Weakness (Iron):</b> It burns.")
    read = one(actor(*(item("ability", "Weakness", description=text) for text in texts)))
    assert read["edges"] == ["weakness (Salt)", "weakness (Iron)"]


@pytest.mark.parametrize("hindrance", ["Bad Eyes", "Hard of Hearing"])
def test_a_hindrance_that_the_file_leaves_out_does_not_hide_an_edges_share(hindrance):
    alert = item("edge", "Alertness", effect(NOTICE, "2"))
    watcher = actor(skill("Notice", 6), alert, item("hindrance", hindrance, major=True))
    assert one(watcher)["skills"]["notice"] == "d6"


@pytest.mark.parametrize(
    ("name", "data", "wanted"),
    [
        ("Pump Shotgun", {"actions": {"traitMod": "+2"}}, ("shotgun", None, None)),
        ("Double-Barrel", {"category": "Shotguns"}, ("shotgun", None, None)),
        ("Silver Nine", {"category": "Pistols", "actions": {"traitMod": "+2"}}, ("pistol", 2, ["silver"])),
    ],
)
def test_a_gun_gets_its_kind_its_make_and_each_bonus_once(name, data, wanted):
    (gun,) = one(actor(sabre(name, damage="3d6", range="12/24/48", **data)))["weapons"]
    assert part(gun, "kind", "bonus", "tags") == wanted


def test_the_main_hand_comes_first():
    weapons = one(actor(sabre("Dirk", equipStatus=2), sabre()))["weapons"]
    assert [weapon["name"] for weapon in weapons] == ["Sabre", "Dirk"]


def test_a_power_keeps_its_trapping():
    (bolt,) = one(actor(item("power", "Bolt", swid="bolt", trapping="A lash of fire")))["powers"]
    assert part(bolt, "power", "tags") == ("bolt", ["fire"])


@pytest.mark.parametrize(
    ("thing", "code"),
    [
        (item("power", "Bolt", actions={"traitMod": "+2"}), "modifier"),
        (item("power", "Bolt", ap=2), "power_figures"),
        (item("power", "Fly", range="Self"), "power_figures"),
        (
            item("consumable", "Bomb", actions={"additional": {"a": {"type": "damage", "override": "3d6"}}}),
            "no_weapon",
        ),
        (armor(2, notes="Bullets deal 4 less damage"), "not_automated"),
    ],
)
def test_what_an_item_adds_and_no_sheet_holds_is_a_warning(thing, code):
    assert code in codes(actor(thing))


@pytest.mark.parametrize("kind", ["power", "weapon"])
def test_what_names_a_skill_that_the_actor_lacks_can_still_be_added(kind):
    adept = actor(item(kind, "Spark", damage="2d6", actions={"trait": "Alchemy"}))
    assert "no_such_trait" in codes(adept) and len(at_the_table(adept).scene.cast) == 2
