"""A point that is still offered can be spent, and its button says whose it is and on which roll."""

from dataclasses import replace
from random import Random

import pytest

from paravent.dice.die import random_faces
from paravent.engine.commands import Command
from paravent.formats.ready_scenes import ready_scene
from paravent.formats.scene_file import parse_scene
from paravent.games.common.views import GM, Viewer
from paravent.table.orders import Amend, Answer, By, Undo
from paravent.table.saves import table_in_memory
from paravent.table.views import Asked
from paravent.text.translator import translator
from tests.support.brawls import BRAWL, GRENADE, drop_grenade_on_herself
from tests.support.random_play import random_command
from tests.table.helpers import play, refused, thought

LEON = Viewer(characters=frozenset({"leon"}))
FORD = """
game = "savage"
zones = [{ name = "Ford" }]
cast = [
  { name = "Léon", role = "player", skills = { fighting = "d6" } },
  { name = "Thug", role = "foe", skills = { fighting = "d6" } },
]
"""


def table_of(scene, seed=1):
    return table_in_memory(scene, random_faces(Random(seed)))


def test_one_undo_reaches_wounded_with_the_point_unspent_and_the_phase_still_passed():
    table = table_of(ready_scene("rue-vivienne"))
    play(table, "place", "gros_leon", zone="escalier")
    play(table, "start_fight")
    # 14 is a plain success at Flingues 14, which wounds. One grade better kills.
    play(table, "shoot", "gros_leon", 14, target="agent_2")
    play(table, "next_phase")
    before = table.scene
    table.submit(Amend(thought(table).id, "coup_de_pouce"))
    assert (table.scene.cast["agent_2"].health, table.scene.cast["gros_leon"].baraka) == ("ad_patres", 0)
    table.submit(Undo(By.DECISION))
    assert (table.scene.cast["agent_2"].health, table.scene.cast["gros_leon"].baraka) == ("blesse", 1)
    assert table.scene == before


def test_a_push_may_fell_the_last_companion_of_a_foe_whose_attack_is_open():
    table = table_of(parse_scene(BRAWL))
    play(table, "start_fight")
    play(table, "brawl", "leon", 14, target="apache_1")
    play(table, "next_phase")
    attack = {"target": "elodie", "whole_group": False}
    table.submit(Command("brawl", "apache_2", attack, real_dice=True))
    asked = table.view(GM).question
    table.submit(Amend(thought(table, LEON).id, "coup_de_pouce"), LEON)
    assert not table.scene.cast["apache_1"].able
    assert table.view(GM).question == asked


def test_a_form_sent_with_a_field_that_it_has_lost_is_refused_without_naming_it():
    table = table_of(parse_scene(BRAWL))
    play(table, "start_fight")
    with refused(table, "scene-unknown-field") as caught:
        play(table, "brawl", "leon", target="apache_1", whole_group=False)
    assert all("whole_group" not in translator(language).say(caught.value) for language in ("en", "fr"))


def test_a_benny_after_the_end_of_the_turn_asks_for_its_real_dice_and_the_turn_stays_ended():
    table = table_of(parse_scene(FORD))
    # The last turn of a round deals cards, which closes the offer as a die does.
    while table.view(GM).situation.active != ("leon",):
        table.submit(Undo() if table.steps else Command("start_fight"))
    table.submit(Command("attack", "leon", {"target": "thug"}, (3, 2), real_dice=True), LEON)
    play(table, "end_turn", "leon", by=LEON)
    ended = table.view(GM).situation.active
    table.submit(Amend(thought(table, LEON).id, "reroll"), LEON)
    assert table.view(LEON).question.roll is not None
    table.submit(Answer(dice=(2, 3)), LEON)
    assert (table.scene.cast["leon"].bennies, table.view(GM).situation.active) == (2, ended)


def luck_on(card):
    return [placed for placed in card.afterthoughts if placed.roll]


def test_after_a_scattered_grenade_each_benny_is_under_the_roll_that_it_improves():
    table = table_of(parse_scene(GRENADE))
    drop_grenade_on_herself(table)
    card = table.log(GM)[-1]
    under = [
        (placed.who.name, placed.roll.key, card.events[placed.under].what.key) for placed in luck_on(card)
    ]
    assert under == [("Ysolde", *["savage-blasts-zone"] * 2), ("Ysolde", *["savage-dives"] * 2)]


def test_a_point_for_a_test_stays_under_that_test_when_another_character_rolls():
    table = table_of(parse_scene(BRAWL))
    play(table, "test", "leon", 19, talent="castagne")
    play(table, "test", "elodie", 19, talent="savate")
    owners = [[(placed.who.id, placed.under) for placed in luck_on(card)] for card in table.log(GM)]
    assert owners == [[("leon", 0)], [("elodie", 0)]]


def spends_offered(table, viewer):
    view = table.view(viewer)
    yield from (one.command for one in view.shortcuts if one.luck and not one.opens_form)
    for placed in (placed for card in table.log(viewer) for placed in card.afterthoughts):
        if isinstance(asked := placed.offered, Asked):
            yield from (Amend(asked.id, one.id) for one in asked.options if one.id != asked.default)
        else:
            yield asked.command


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.long) for n in range(1, 7))])
@pytest.mark.parametrize(("name", "zone"), [("rue-vivienne", "escalier"), ("le-moulin", "cour")])
def test_in_random_play_every_spend_on_offer_works_and_one_undo_takes_it_back(name, zone, seed):
    table, chance, tried = table_of(ready_scene(name), seed), Random(seed), 0
    party = [key for key, one in table.scene.cast.items() if one.role == "player"]
    for key in party:
        play(table, "place", key, zone=zone)
    play(table, "start_fight")
    for _ in range(120 if seed else 30):
        if question := table.view(GM).question:
            table.submit(Answer(option=chance.choice(question.options).id if question.options else None))
        else:
            command = random_command(table.game, table.scene, chance)
            table.submit(replace(command, real_dice=chance.random() < 0.4))
        viewer, before = chance.choice((GM, Viewer(characters=frozenset(party)))), table.scene
        for order in list(spends_offered(table, viewer))[-4:]:
            table.submit(order, viewer)
            table.submit(Undo(By.DECISION))
            assert table.scene == before
            tried += 1
    assert tried


PAIR = """
game = "savage"
edition = "swade"
cast = [{ name = "Léon", role = "player" }, { name = "Zoé", role = "player" }]
"""


def at_work():
    table = table_of(parse_scene(PAIR))
    play(table, "start_task", kind="dramatic_task", test="spirit", dealt=False, party=["leon", "zoe"])
    play(table, "task_roll", "leon", 2, 1)
    play(table, "task_roll", "zoe", 3, 1)
    return table


def open_to(table):
    return [asked.who.id for card in table.log(GM) for asked in card.second_thoughts]


def test_in_a_task_the_quicker_player_s_luck_waits_for_the_slower():
    table = at_work()
    assert open_to(table) == ["leon", "zoe"]
    luck = thought(table, LEON)
    reroll = next(option.id for option in luck.options if option.id != luck.default)
    table.submit(Amend(luck.id, reroll, (5, 2)), LEON)
    assert (table.scene.cast["leon"].bennies, table.scene.cast["zoe"].bennies) == (2, 3)
    assert (table.scene.task.round, table.scene.task.track("tokens").filled) == (2, 1)


@pytest.mark.parametrize(("action", "still_open"), [("task_roll", ["zoe", "leon"]), ("test", [])])
def test_one_s_own_next_go_closes_that_luck_and_any_other_die_closes_everyone_s(action, still_open):
    table = at_work()
    play(table, action, "leon", 2, 1)
    assert open_to(table) == still_open
