from random import Random

import pytest

from paravent.formats.ready_scenes import ready_scene
from paravent.formats.scene_file import read_scene
from paravent.table.saves import Saves
from paravent.web import guards
from tests.support.clients import Site

TRAP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def site(tmp_path):
    with Saves(tmp_path) as saves:
        yield Site(saves)


@pytest.fixture
def campaign(site):
    return site.saves.create(ready_scene("rue-vivienne"))


@pytest.fixture
def api(campaign):
    return f"/api/v1/tables/{campaign.id}"


def test_a_script_runs_a_campaign(site, api):
    gm = site.gm()
    blank = gm.post(f"{api}/scenes", json={}).json()["id"]
    gm.post(f"{api}/scenes/{blank}/rename", json={"name": "Cave"})
    gm.post(f"/api/v1/tables/{blank}/commands", json={"action": "sit_out", "actor": "le_baron"})
    copy = gm.post(f"{api}/scenes/{blank}/duplicate").json()["id"]
    gm.post(f"{api}/scenes/{copy}/delete")
    gm.post(f"{api}/scenes/{blank}/play")
    gm.post(f"{api}/name", json={"name": "Paris"})
    gm.post(f"{api}/notebook", json={"text": "Clues", "version": ""})
    told = gm.get(f"{api}/campaign").json()
    assert (told["name"], told["notebook"]["text"]) == ("Paris", "Clues")
    scenes = [(scene["title"], scene["in_play"], scene["deleted"]) for scene in told["scenes"]]
    assert scenes[1:] == [("Cave", True, False), ("Cave (copy)", False, True)]
    assert [member["id"] for member in told["roster"] if member["sits_out"]] == ["le_baron"]


def test_all_of_it_is_for_the_gm_alone(site, campaign, api):
    draft = campaign.duplicate(campaign.id, "Secret").id
    reads = [f"{api}/{path}" for path in ("campaign", "export", "scene.toml", "log.md?players=true")]
    reads += [f"/tables/{campaign.id}/campaign", f"/tables/{campaign.id}/campaign/lists"]
    reads += [f"/api/v1/tables/{draft}", *(f"/tables/{draft}/{page}" for page in ("gm", "display", "join"))]
    writes = [f"{api}/{path}" for path in ("name", "notebook", "scenes", "scenes/upload?name=a")]
    writes += [
        f"{api}/scenes/{draft}/{verb}"
        for verb in ("play", "duplicate", "rename", "move", "delete", "recover")
    ]
    for client in (site.stranger(), site.player(campaign, "gros_leon")):
        replies = [
            *map(client.get, reads),
            *(client.post(url, json={}) for url in [*writes, "/api/v1/restore"]),
        ]
        assert {reply.status_code for reply in replies} <= {401, 403}


def test_users_text_stays_text_on_the_page(site, campaign):
    campaign.rename(TRAP)
    campaign.notebook.write(f"</textarea>{TRAP}", over="")
    campaign.set_deleted(campaign.duplicate(campaign.id, TRAP).id, True)
    campaign.switch(campaign.duplicate(campaign.id, f'">{TRAP}').id)
    for path in ("/", f"/tables/{campaign.id}/campaign"):
        page = site.gm().get(path).text
        assert ("&lt;img src=x" in page, "<img src=x" in page) == (True, False)


def test_a_scene_downloads_under_a_safe_name_and_loads_back_equal(site, campaign, api):
    reply = site.gm().get(f"{api}/scene.toml")
    assert reply.headers["content-disposition"] == 'attachment; filename="le-coffre-de-la-rue-vivienne.toml"'
    assert read_scene(reply.content) == campaign.scene


def test_restore_takes_a_larger_body_than_an_ordinary_route(site, campaign, api, monkeypatch):
    campaign.notebook.write(Random(0).randbytes(20_000).hex(), over="")
    monkeypatch.setattr(guards, "MAX_BODY", 10_000)
    data = site.gm().get(f"{api}/export").content
    assert site.gm().post(f"{api}/scenes", content=data).status_code == 413
    restored = site.gm().post("/api/v1/restore", content=data).json()["id"]
    assert site.saves.campaign(restored).notebook.read() == campaign.notebook.read()


def test_a_failed_restore_says_why_and_changes_nothing(site, api):
    before, data = site.saves.summaries(), site.gm().get(f"{api}/export").content
    reply = site.gm().post("/api/v1/restore", content=data[:-30])
    assert (reply.status_code, reply.json()["error"]["code"]) == (400, "campaign-file-truncated")
    assert site.saves.summaries() == before


def test_every_tool_of_the_gm_opens_on_a_scene_in_preparation(site, campaign):
    draft = campaign.duplicate(campaign.id, "Two").id
    for tool in ("gm", "gm/board", "gm/print/players", "rehearsal", "campaign"):
        assert site.gm().get(f"/tables/{draft}/{tool}").status_code == 200


def test_a_script_moves_a_scene(site, campaign, api):
    gm, second = site.gm(), campaign.duplicate(campaign.id, "Two").id
    statuses = [gm.post(f"{api}/scenes/{second}/move", json={"position": n}).status_code for n in (10**30, 1)]
    assert statuses == [400, 204]
    assert [scene["id"] for scene in gm.get(f"{api}/campaign").json()["scenes"]] == [second, campaign.id]


@pytest.mark.parametrize("page", ["gm", "casting?way=stock", "rehearsal", "gm/print/npcs"])
def test_the_pages_of_a_prepared_scene_follow_it_into_play_and_out(site, campaign, page):
    def leads_to():
        return site.gm().get(f"/tables/{second}/{page}").headers.get("location")

    second, third = (campaign.duplicate(campaign.id, title).id for title in ("Two", "Three"))
    assert leads_to() is None
    campaign.switch(second)
    assert leads_to() == f"/tables/{campaign.id}/{page}"
    campaign.switch(third)
    assert leads_to() == f"/tables/{campaign.scenes()[1].id}/{page}"
