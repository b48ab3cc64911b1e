"""Pictures, handouts and whispers: who gets them, and that they are kept."""

import pytest

from paravent.engine.commands import Command
from paravent.formats.ready_scenes import ready_scene
from paravent.games.common.papers.state import WHISPERS_KEPT
from paravent.table.orders import Undo
from paravent.table.pictures import MAX_FOR_A_CHARACTER
from paravent.table.saves import Saves
from paravent.text.exports import table_file
from paravent.web.markdown import markdown
from tests.support.campaigns import restore
from tests.support.clients import Site
from tests.support.pictures import file_of, halves, is_near, opened, plain


@pytest.fixture
def site(tmp_path):
    with Saves(tmp_path) as saves:
        yield Site(saves)


@pytest.fixture
def table(site):
    return site.saves.create(ready_scene("rue-vivienne"))


@pytest.fixture
def phones(site, table):
    return site.player(table, "gros_leon"), site.player(table, "le_baron")


def send(client, table, data, path="pictures"):
    return client.post(f"/api/v1/tables/{table.id}/{path}", content=data)


def fetch(client, table, picture):
    return client.get(f"/tables/{table.id}/pictures/{picture}")


def view(client, table):
    return client.get(f"/api/v1/tables/{table.id}").json()


def play(client, table, action, actor, **args):
    return client.post(
        f"/api/v1/tables/{table.id}/commands", json={"action": action, "actor": actor, "args": args}
    )


@pytest.fixture
def letter(site, table):
    picture = send(site.gm(), table, plain("red")).json()["id"]
    table.submit(Command("add_handout", args={"title": "Letter", "picture": picture}))
    return picture


def test_a_handouts_picture_is_served_to_those_who_were_shown_it_and_for_as_long(site, table, phones, letter):
    def served():
        return [fetch(client, table, letter).status_code for client in (site.gm(), *phones, site.stranger())]

    assert served() == [200, 404, 404, 401]
    assert fetch(phones[0], table, letter).text == fetch(phones[0], table, "0" * 32 + "-9x9").text
    table.submit(Command("show_handout", args={"reader": "gros_leon"}))
    assert served() == [200, 200, 404, 401]
    table.submit(Undo())
    assert served() == [200, 404, 404, 401]
    table.submit(Command("show_handout"))
    assert served() == [200, 200, 200, 401]


def test_a_picture_is_not_served_from_another_table(site, letter):
    other = site.saves.create(ready_scene("rue-vivienne"))
    assert fetch(site.gm(), other, letter).status_code == 404


def test_a_player_cannot_have_a_secret_picture_shown_by_making_it_their_portrait(table, phones, letter):
    assert (
        play(phones[0], table, "set_portrait", "gros_leon", portrait=letter).json()["error"]["code"]
        == "picture-unknown"
    )


def test_a_player_sends_a_portrait_for_their_own_character_alone(table, phones):
    photograph = file_of(halves("red", "blue", (3000, 4000)), "JPEG")
    assert send(phones[1], table, photograph, "characters/gros_leon/portrait").status_code == 403
    portrait = send(phones[0], table, photograph, "characters/gros_leon/portrait").json()["id"]
    assert [fetch(phone, table, portrait).status_code for phone in phones] == [200, 404]
    play(phones[0], table, "set_portrait", "gros_leon", portrait=portrait)
    assert opened(fetch(phones[1], table, portrait).content).size == (512, 512)


def test_a_phone_sends_only_so_many(table, phones):
    files = (plain((8 * number, 0, 0), (8, 8)) for number in range(MAX_FOR_A_CHARACTER + 1))
    replies = [send(phones[0], table, file, "characters/gros_leon/portrait") for file in files]
    assert all(reply.is_success for reply in replies[:-1])
    assert replies[-1].json()["error"]["code"] == "picture-too-many-sent"


def test_a_hidden_foes_portrait_is_not_served(site, table, phones):
    foe = next(key for key, one in table.scene.cast.items() if one.hidden)
    portrait = send(site.gm(), table, plain("red"), f"characters/{foe}/portrait").json()["id"]
    table.submit(Command("set_portrait", foe, {"portrait": portrait}))
    assert fetch(phones[0], table, portrait).status_code == 404
    table.submit(Command("show", foe))
    assert fetch(phones[0], table, portrait).status_code == 200


def test_a_refused_picture_says_why_in_the_readers_language(site, table):
    reply = send(site.gm(), table, plain("red", kind="GIF"), "pictures?lang=fr")
    assert reply.is_client_error
    assert "au format GIF" in reply.json()["error"]["message"]


def test_the_players_never_get_the_gms_plan(site, table, phones):
    plan = send(site.gm(), table, file_of(halves("red", "blue"))).json()["id"]
    table.submit(Command("set_backdrop", args={"picture": plan}))
    table.submit(Command("outline_zone", args={"outline": "0,0 49,100"}))
    table.submit(Command("add_zone", args={"name": "Vault", "hidden": True, "outline": "50,0 100,100"}))
    theirs = phones[0].get(f"/tables/{table.id}/play").text.partition('href="pictures/')[2].partition('"')[0]
    assert fetch(phones[0], table, plan).status_code == 404
    assert all(
        is_near(colour, "red") for _, colour in opened(fetch(phones[0], table, theirs).content).getcolors()
    )
    assert f'href="pictures/{theirs}"' in site.gm().get(f"/tables/{table.id}/gm/print/players_map").text
    assert site.gm().get(f"/tables/{table.id}/gm/print/pictures/{theirs}").status_code == 200


def test_a_whisper_reaches_one_player_and_changes_nothing_for_another(table, phones):
    before = view(phones[1], table)
    play(phones[0], table, "whisper", "gros_leon", message="I pocket it.")
    table.submit(Command("whisper_to", "gros_leon", {"message": "Nobody saw."}))
    assert [(one["from_gm"], one["text"]) for one in view(phones[0], table)["whispers"]] == [
        (False, "I pocket it."),
        (True, "Nobody saw."),
    ]
    assert view(phones[1], table) == before
    assert play(phones[1], table, "whisper_to", "le_baron", message="Forged.").status_code == 403


def test_a_phone_keeps_its_latest_whispers(table, phones):
    for number in range(WHISPERS_KEPT + 1):
        table.submit(Command("whisper_to", "gros_leon", {"message": str(number)}))
    assert [one["text"] for one in view(phones[0], table)["whispers"]] == list(
        map(str, range(1, WHISPERS_KEPT + 1))
    )


def test_what_was_shown_and_lasting_clocks_follow_the_party_and_the_rest_stays(table, phones, letter):
    table.submit(Command("show_handout", args={"reader": "gros_leon"}))
    table.submit(Command("add_handout", args={"title": "Unseen", "text": "…"}))
    table.submit(Command("whisper_to", "gros_leon", {"message": "Psst."}))
    for name, lasting in (("Police", True), ("Alarm", False)):
        table.submit(Command("add_clock", args={"name": name, "filled": 2, "lasting": lasting}))
    table.switch(table.add(table.game.scene_type()).id)
    seen = view(phones[0], table)
    assert ([one["title"] for one in seen["handouts"]], len(seen["whispers"])) == (["Letter"], 1)
    assert [(clock["name"], clock["filled"]) for clock in seen["clocks"]] == [("Police", 2)]
    assert [one.title for one in table.holder(table.scenes()[0].id).scene.handouts] == ["Unseen"]
    assert view(phones[1], table)["handouts"] == []


def test_an_export_carries_its_pictures_even_one_that_only_an_undo_would_bring_back(
    site, table, letter, tmp_path
):
    table.submit(Command("remove_handout"))
    with Saves(tmp_path / "elsewhere") as saves:
        copy = restore(saves, table_file(site.saves, table).content)
        copy.submit(Undo())
        assert is_near(opened(copy.pictures.file_of(copy.scene.handouts[0].picture)).getpixel((1, 1)), "red")


def test_a_backup_has_the_pictures_and_no_snapshot_does(site, table, letter, tmp_path):
    site.saves.close()
    Saves(tmp_path).close()
    data = (tmp_path / "pictures" / letter).read_bytes()
    assert (tmp_path / "backups" / "pictures" / letter).read_bytes() == data
    assert not any(data in file.read_bytes() for file in tmp_path.glob("*.*"))


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("**a** *b*\nc", "<p><strong>a</strong> <em>b</em><br>\nc</p>"),
        ("# T\n- a", "<h3>T</h3>\n<ul>\n<li>a</li>\n</ul>"),
        ("<img src=x onerror=alert(1)>", "<p>&lt;img src=x onerror=alert(1)&gt;</p>"),
        ("[a](javascript:alert(1))", "<p>[a](javascript:alert(1))</p>"),
        ("![a](b.png)", '<p>!<a href="b.png" target="_blank" rel="noreferrer">a</a></p>'),
        ("    indented\n---", "<p>indented</p>\n<hr>"),
    ],
)
def test_markdown_formats_a_note_and_keeps_its_html_as_text(typed, html):
    assert markdown(typed).strip() == html
