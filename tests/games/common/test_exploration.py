"""Hidden zones, secret ways and caches, played from a player's seat."""

import pytest
import tomlkit

from paravent.engine.commands import Command
from paravent.engine.errors import BadInput, Impossible
from paravent.formats.scene_file import parse_scene
from paravent.games.common.views import GM, Viewer
from paravent.table.orders import Undo
from paravent.table.saves import table_in_memory
from paravent.text.translator import translator

ACE = Viewer(characters=frozenset({"ace"}))
SHEETS = {
    "crime": {"talents": {"crochetage": 15, "peigne_fin": 15, "monte_en_l_air": 15}},
    "savage": {"skills": {"notice": "d8", "lockpicking": "d8", "climbing": "d8"}},
}
PASSES, FAILS = {"crime": (2,), "savage": (5, 1)}, {"crime": (19,), "savage": (2, 1)}


@pytest.fixture(params=SHEETS)
def game(request):
    return request.param


def house(game, *links, guard="Vault", hall=None, **vault):
    """Ace is in the Hall. The Vault and the Cellar are hidden, and a guard stands in one of them."""
    zones = [
        {"name": "Hall", **(hall or {})},
        {"name": "Vault", "hidden": True, **vault},
        {"name": "Cellar", "hidden": True},
    ]
    cast = [
        {"name": "Ace", "role": "player", **SHEETS[game]},
        {"name": "Guard", "role": "foe", "zone": guard},
    ]
    document = {"game": game, "zones": zones, "links": list(links), "cast": cast}
    return table_in_memory(parse_scene(tomlkit.dumps(document)))


def way(kind="door", between=("Hall", "Vault"), **keys):
    return {"between": list(between), "kind": kind, **keys}


def zones(table):
    return [zone.name for zone in table.view(ACE).scene.battlefield.map.zones]


def blanks(table):
    return [zone.id for zone in table.view(ACE).scene.battlefield.map.zones if zone.unexplored]


def read(table, viewer=ACE):
    return " ".join(translator("en").say(event.what) for card in table.log(viewer) for event in card.events)


def test_a_door_to_a_hidden_zone_leads_to_a_blank_that_tells_nothing_of_it(game):
    view = house(game, way(), way("open", ("Vault", "Cellar")), description="Gold.").view(ACE)
    assert [zone.name for zone in view.scene.battlefield.map.zones] == ["Hall", "?"]
    assert [word for word in ("vault", "cellar", "guard", "gold") if word in repr(view).lower()] == []


def test_stepping_into_a_blank_reveals_the_zone_its_people_and_all_that_is_seen_from_it(game):
    table = house(game, way(), way("open", ("Vault", "Cellar")), description="Gold.", notes="Fake.")
    table.submit(Command("go", "ace", {"zone": blanks(table)[0]}), ACE)
    assert zones(table) == ["Hall", "Vault", "Cellar"]
    assert set(table.view(ACE).scene.cast) == {"ace", "guard"}
    assert "Ace goes to Vault. Vault: Gold." in read(table)
    assert "Fake" not in repr(table.view(ACE))
    table.submit(Undo())
    assert zones(table) == ["Hall", "?"]


def test_a_player_cannot_name_a_hidden_zone(game):
    with pytest.raises(BadInput) as refusal:
        house(game, way()).submit(Command("go", "ace", {"zone": "vault"}), ACE)
    assert refusal.value.code == "scene-unknown-value"


@pytest.mark.parametrize(("light", "seen"), [("lit", "Vault"), ("dim", "Vault"), ("dark", "?")])
def test_an_opened_door_shows_the_zone_behind_it_unless_that_is_dark(game, light, seen):
    table = house(game, way(), light=light)
    table.submit(Command("set_door", args={"state": "open"}))
    assert zones(table) == ["Hall", seen]


def test_a_look_turns_no_corner(game):
    table = house(game, way(), way(between=("Vault", "Cellar"), open=True))
    table.submit(Command("set_door", args={"door": "hall_vault", "state": "open"}))
    assert zones(table) == ["Hall", "Vault", "?"]


def test_two_doors_to_one_hidden_zone_have_a_blank_each_and_the_one_chosen_is_taken(game):
    table = house(game, way(label="north"), way(label="south"))
    assert zones(table) == ["Hall", "?1", "?2"]
    table.submit(Command("go", "ace", {"zone": blanks(table)[1]}), ACE)
    assert table.scene.battlefield.open_doors == {"hall_vault_2"}


def test_a_failed_lock_is_logged_for_the_players_without_the_name_of_what_it_guards(game):
    table = house(game, way(lock={"test": "crochetage" if game == "crime" else "lockpicking"}))
    table.submit(Command("unlock" if game == "crime" else "door", "ace", dice=FAILS[game]), ACE)
    assert "Hall – ?" in read(table)
    assert "Vault" not in read(table)


def test_a_coup_de_pouce_opens_a_lock_to_the_unknown():
    table = house("crime", way(lock={"test": "crochetage"}))
    table.submit(Command("unlock", "ace", dice=(19,)), ACE)
    (luck,) = table.log(ACE)[-1].shortcuts
    table.submit(luck.command, ACE)
    assert zones(table) == ["Hall", "Vault"]


def test_a_cliff_is_climbed_into_the_unknown(game):
    table = house(game, way("cliff", ("Vault", "Hall")))
    table.submit(Command("climb", "ace", dice=FAILS[game]), ACE)
    assert table.log(ACE)[-1].events[0].tally is not None
    assert "Vault" not in read(table)
    table.submit(Command("climb", "ace", dice=PASSES[game]), ACE)
    assert table.scene.battlefield.places["ace"] == "vault"


def test_a_search_finds_a_secret_door_and_a_cache_but_not_what_lies_behind(game):
    cache = {"name": "Niche", "test": "crochetage" if game == "crime" else "lockpicking", "hidden": True}
    table = house(game, way(hidden=True), hall={"obstacles": [cache]})
    table.submit(Command("search", "ace", dice=FAILS[game]), ACE)
    assert zones(table) == ["Hall"]
    assert "overcome" not in [offer.command.action for offer in table.menu(ACE, "ace")]
    table.submit(Command("search", "ace", dice=PASSES[game]), ACE)
    assert zones(table) == ["Hall", "?"]
    assert table.offer(ACE, Command("overcome", "ace")).command.args["obstacle"] == "niche"
    assert "Vault" not in read(table)


def test_the_gm_reveals_a_zone_in_one_command(game):
    table = house(game, way())
    table.submit(Command("reveal", args={"zone": "cellar"}))
    assert zones(table) == ["Hall", "Cellar", "?"]


def test_someone_put_in_a_hidden_zone_vanishes_and_the_log_does_not_say_where(game):
    table = house(game, way(), guard="Hall")
    table.submit(Command("place", "guard", {"zone": "cellar"}))
    assert read(table) == "Guard is no longer in sight."
    assert "Cellar" in read(table, GM)
    table.submit(Command("place", "guard", {"zone": "hall"}))
    assert "guard" in table.view(ACE).scene.cast


def test_someone_who_lies_hidden_stays_so_when_their_zone_is_revealed(game):
    table = house(game, way(), guard="Hall")
    for command in (
        Command("hide", "guard"),
        Command("place", "guard", {"zone": "vault"}),
        Command("reveal"),
    ):
        table.submit(command)
    assert zones(table) == ["Hall", "Vault"]
    assert "guard" not in table.view(ACE).scene.cast


def test_a_zone_can_be_hidden_in_plain_sight_of_the_party_but_not_under_its_feet(game):
    table = house(game, way("open"))
    table.submit(Command("reveal"))
    table.submit(Command("edit_zone", args={"zone": "vault", "hidden": True}))
    table.submit(Command("narrate", args={"story": "Time passes."}))
    assert zones(table) == ["Hall", "?"]
    with pytest.raises(Impossible, match="editor-cannot-hide"):
        table.submit(Command("edit_zone", args={"zone": "hall", "hidden": True}))


def test_a_hidden_zone_leaves_no_gap_between_two_known_ones():
    zones = [{"name": name, "at": [x, 1], "hidden": name == "B"} for x, name in enumerate("ABC", 1)]
    table = table_in_memory(parse_scene(tomlkit.dumps({"game": "crime", "zones": zones})))
    assert [zone.at for zone in table.view(ACE).scene.battlefield.map.zones] == [(1, 1), (2, 1)]


@pytest.mark.parametrize(("surprised", "dealt_in"), [("", False), ("players", True)])
def test_foes_of_an_unexplored_zone_are_dealt_in_only_when_they_spring_an_ambush(surprised, dealt_in):
    table = house("savage", way())
    table.submit(Command("new_character", None, {"name": "Porter", "role": "foe", "zone": "hall"}))
    table.submit(Command("start_fight", None, {"surprised": surprised}))
    assert (table.scene.cast["guard"].standing != "aside") is dealt_in
    assert table.scene.cast["porter"].standing != "aside"
