"""Random play of the adventures, by the GM and from the players' seats, with all that lies between fights."""

from random import Random

import pytest

from paravent.dice.die import random_faces
from paravent.engine.commands import Command
from paravent.engine.errors import ParaventError
from paravent.formats.adventures import ADVENTURES, ready_adventure
from paravent.formats.canonical import canonical, scene_toml
from paravent.formats.scene_file import read_scene
from paravent.games.common.views import GM, Viewer
from paravent.table.orders import Answer, Undo
from paravent.table.saves import Saves
from paravent.text.exports import table_file
from paravent.text.translator import translator
from paravent.web.access import Screen
from paravent.web.screens.regions import Painter
from tests.support.campaigns import everything, play_at_random, restore, think_again
from tests.support.seeds import seeds
from tests.support.wording import word

STORY = (
    "start_task",
    "start_task",
    "tick",
    "add_loot",
    "share_loot",
    "reveal",
    "next_task_round",
    "end_task",
)
NAMED = ("start_task", "add_loot")


def player_acts(table, players, chance):
    """With what their own screen offers."""
    view = table.view(players)
    for card in table.log(players, limit=2):
        for thought in card.second_thoughts:
            word(table.odds(players, Answer(thought.options[-1].id, thought.id)))
    present = sorted(players.characters & view.scene.cast.keys())
    if view.question or not present:
        return
    actor = chance.choice([key for key in view.situation.active if key in present] or present)
    offers = [offer for offer in word(table.offers(players, actor)) if offer.refusal is None]
    if offers:
        offer = chance.choices(offers, [8 if one.menu == "main" else 1 for one in offers])[0]
        picks = {
            f.name: chance.choice(f.candidates).id for f in offer.fields if f.is_open_pick and f.candidates
        }
        command = table.offer(players, Command(offer.command.action, actor, picks)).command
        word(table.odds(players, command))
        table.submit(command, players)


def gm_tells_the_story(table, chance):
    action = chance.choice(STORY)
    given = {"name": "Zoé <b>"} if action in NAMED else {}
    if action == "start_task":
        given["kind"] = chance.choice(table.game.tasks).id
    table.submit(table.offer(GM, Command(action, args=given)).command)


def hidden_names(scene):
    return [zone.name for zone in scene.battlefield.map.zones if zone.id in scene.battlefield.hidden]


@pytest.mark.parametrize("seed", seeds(1, of=8))
@pytest.mark.parametrize("name", ADVENTURES)
def test_no_rule_breaks_no_hidden_zone_is_named_and_all_is_exported(tmp_path, name, seed):
    chance = Random(seed)
    with Saves(tmp_path, face=random_faces(chance)) as saves:
        first, *others = ready_adventure(name, "fr").scenes()
        table = saves.create(first)
        drafts = [table.add(scene).id for scene in others]
        players = Viewer(characters=frozenset(key for key, one in first.cast.items() if one.role == "player"))
        if seed % 4:
            table.switch(drafts[seed % 4 - 1])
        gestures = {
            (lambda: player_acts(table, players, chance)): 10,
            (lambda: gm_tells_the_story(table, chance)): 3,
            (lambda: play_at_random(table, chance)): 5,
            (lambda: think_again(table, chance)): 2,
            (lambda: table.submit(Undo())): 1,
        }
        painter, secret = Painter(table), set(hidden_names(table.scene))
        for gesture in chance.choices(list(gestures), list(gestures.values()), k=80):
            try:
                gesture()
            except ParaventError as error:
                assert error.code != "table-rule-fault", error.__cause__
            secret &= set(hidden_names(table.scene))
            painter.frame(Screen.GM, GM, translator("fr"), set())
            seen = repr(painter.frame(Screen.PLAY, players, translator("fr"), set()))
            assert [name for name in secret if name in seen] == []
        assert everything(restore(saves, table_file(saves, table).content)) == everything(table)
        reread = read_scene(scene_toml(table.scene, table.pictures.file_of).encode())
        assert canonical(reread).get("loot") == canonical(table.scene).get("loot")
