"""Changing the secrets in a stored table changes no byte of what a player is sent."""

import re
from dataclasses import replace
from random import Random

import pytest

from paravent.battlefield.zone_map import ZoneMap
from paravent.battlefield.zones import Light, Link, LinkKind, Obstacle, Trap, Zone
from paravent.dice.die import DiceSum, random_faces
from paravent.engine.commands import Command
from paravent.engine.events import Audience, Event
from paravent.engine.phrases import phrase
from paravent.formats.adventures import ready_adventure
from paravent.formats.ready_scenes import ready_scene
from paravent.games.common.cast import Role
from paravent.games.common.clocks.state import Clock, Feed, Result
from paravent.games.common.papers.state import Handout, Whisper
from paravent.games.common.pictures.picture import Picture
from paravent.games.common.scene import Scene
from paravent.games.common.things.state import Stash
from paravent.games.common.views import GM
from paravent.games.crime.model.talents import Talent
from paravent.table import codec
from paravent.table.orders import Answer
from paravent.table.saves import Saves
from paravent.table.steps import Step
from tests.support.clients import Site, live
from tests.support.random_play import random_command
from tests.support.seeds import seeds

PLAYERS = {"rue-vivienne": ["gros_leon", "le_baron"], "le-moulin": ["ysolde", "maelle"]}
EXPLORERS = {"le-rossignol": ["l_horloger"], "le-feu-de-roc-aubin": ["tancrede"]}


def other_crime_numbers(foe):
    unknown = tuple(talent for talent in Talent if talent not in foe.found_out)
    known = tuple(talent for talent in foe.sheet.points_forts if talent in foe.found_out)
    foe.sheet = replace(foe.sheet, points_forts=known + unknown)


def other_savage_numbers(foe):
    edges = ("dodge", "block", "first_strike")
    foe.sheet = replace(foe.sheet, parry=11, toughness=17, armor=6, skills=(), edges=edges)
    foe.bennies += 5


def with_other_hidden_places(scene):
    """Each hidden zone is another, and each known one has a cache and a secret way to a new hidden zone."""
    battlefield = scene.battlefield
    zones, links = [], list(battlefield.map.links)
    for zone in battlefield.map.zones:
        cache = Obstacle(f"cache_{zone.id}", "Cachette", "flair")
        links.append(Link(f"way_{zone.id}", (zone.id, "crypt"), LinkKind.DOOR, "trappe"))
        battlefield.hidden |= {cache.id, links[-1].id}
        scene.stashes += (Stash(cache.id, ("Diamant @ 900",), 12),)
        zone = replace(zone, notes="Autre note", obstacles=(*zone.obstacles, cache))
        if zone.id in battlefield.hidden:
            zone = replace(
                zone, name=f"Autre {zone.id}", description="Autre", scenery=("or",), light=Light.PITCH
            )
            scene.stashes += (Stash(zone.id, (), 5),)
        zones.append(zone)
    battlefield.map = ZoneMap((*zones, Zone("crypt", "Crypte")), tuple(links))
    battlefield.hidden |= {"crypt"}


def with_other_story(scene):
    clocks = (
        replace(c, name=f"Autre {c.id}", filled=0) if c.hidden else replace(c, notes="Autre")
        for c in scene.clocks
    )
    scene.clocks = (Clock("doom", "Fatalité", 6, 2, hidden=True), *clocks)
    scene.feeds = {link.id: (Feed(Result.FAILURE, "doom"),) for link in scene.battlefield.map.links}
    scene.tasks = ()
    theirs = Handout("theirs", "Pour un autre", "…", Picture("0" * 32 + "-9x9"), readers=("lurker",))
    scene.handouts = (
        theirs,
        *(one if one.is_shown else replace(one, text="Autre") for one in scene.handouts),
    )
    scene.whispers = (Whisper("lurker", "Chut", from_gm=True), *scene.whispers)


def with_other_secrets(scene):
    battlefield, zones = scene.battlefield, scene.battlefield.map.zones
    scene.notes = "Autres notes"
    for character in list(scene.cast.values()):
        character.notes = "Autre secret"
        if not scene.is_open(character):
            (other_crime_numbers if scene.game == "crime" else other_savage_numbers)(character)
        if character.hidden:
            character.name = f"Autre {character.id}"
            character.portrait, character.purse = Picture("1" * 32 + "-9x9"), 77
            battlefield.place(character.id, zones[0].id)
    lurker = next(iter(scene.cast.values())).fresh("lurker", "Rôdeur")
    lurker.role, lurker.hidden = Role.FOE, True
    scene.add(lurker, zones[0].id)
    for zone in zones:
        known = tuple(trap for trap in zone.traps if trap.id in battlefield.spent | battlefield.spotted)
        pit = Trap(f"pit_{zone.id}", "Fosse", DiceSum((12,)))
        battlefield.map = battlefield.map.with_zone(replace(zone, traps=(pit, *known)))
    with_other_hidden_places(scene)
    with_other_story(scene)
    if scene.game == "savage":
        scene.deck, scene.gm_bennies = scene.deck[::2], scene.gm_bennies + 3
    return scene


def with_other_gm_events(step):
    aside = Event(phrase("scene-story", text="Autre aparté"), audience=Audience.GM)
    return replace(step, events=(aside, *(e for e in step.events if e.audience is not Audience.GM), aside))


def all_that_is_sent(client, table, characters):
    page, api = f"/tables/{table.id}", f"/api/v1/tables/{table.id}"
    paths = [f"{page}/play", f"{page}/display", f"{page}/play/log?before=999", api, f"{api}/log?limit=200"]
    sent = {path: client.get(path).text for path in paths}
    for picture in re.findall(r'"(pictures/[^"]+)"', sent[f"{page}/play"]):
        sent[picture] = client.get(f"{page}/{picture}").content
    for screen in ("play", "display"):
        with live(client, table, screen) as socket:
            sent[screen] = socket.receive_text()
    for actor in characters:
        sent[actor] = (offers := client.get(f"{api}/offers?actor={actor}")).text
        for offer in offers.json() if offers.is_success else ():
            wanted = {"actor": actor, "action": offer["command"]["action"]}
            for path in (f"{page}/play/panel", f"{api}/offer", f"{api}/odds"):
                sent[path, actor, offer["command"]["action"]] = client.post(path, json=wanted).text
    return sent


def exploring(saves, name):
    """The second scene of an adventure, whose map is mostly hidden."""
    first, second, *_ = ready_adventure(name, "fr").scenes()
    table = saves.create(first)
    table.submit(Command("show_handout"))
    table.switch(table.add(second).id)
    return table


def play_at_random(table, chance, actions):
    for _ in range(actions):
        while table.view(GM).question:
            table.submit(Answer())
        table.submit(random_command(table.game, table.scene, chance))


@pytest.mark.parametrize("seed", seeds(3, of=4))
@pytest.mark.parametrize("scene", PLAYERS | EXPLORERS)
def test_other_secrets_change_no_byte_for_a_player(tmp_path, monkeypatch, scene, seed):
    chance, decode = Random(seed), codec.decode
    with Saves(tmp_path, face=random_faces(chance)) as saves:
        table = exploring(saves, scene) if scene in EXPLORERS else saves.create(ready_scene(scene))
        _, key = table.seats.join("", characters := (PLAYERS | EXPLORERS)[scene])
        play_at_random(table, chance, 3 + 10 * seed)

    def seen():
        with Saves(tmp_path) as saves:
            site, reopened = Site(saves), saves.open(table.id)
            gm_page = site.gm().get(f"/tables/{table.id}/gm").text
            return gm_page, all_that_is_sent(site.with_seat(reopened, key), reopened, characters)

    def decode_with_other_secrets(*arguments):
        stored = decode(*arguments)
        if isinstance(stored, Scene):
            return with_other_secrets(stored)
        return with_other_gm_events(stored) if isinstance(stored, Step) else stored

    _, before = seen()
    monkeypatch.setattr(codec, "decode", decode_with_other_secrets)
    gm_page, after = seen()
    assert "Rôdeur" in gm_page
    assert "Autre aparté" in gm_page
    assert after == before
