import pytest
from playwright.sync_api import expect

from tests.formats.importing.samples import FRENCH
from tests.support.campaigns import everything
from tests.support.editor import blank_scene
from tests.support.server import Server

ZONES = {"Quai": (1, 1), "Cale": (2, 1), "Pont": (3, 1), "Cabine": (3, 2), "Dunette": (2, 2)}


def paste(gm, block, role):
    gm.page.click("#add-characters")
    gm.page.click("#way-import")
    gm.page.fill("#paste", block)
    expect(gm.page.locator("#review")).to_contain_text("Résistance 8 (2)")
    gm.page.select_option("#role", role)
    gm.page.click("#add-chosen")
    gm.ready()


@pytest.mark.long
def test_a_gm_goes_from_nothing_to_a_fight_and_takes_the_table_elsewhere(server, visit, tmp_path):
    gm = visit(server.gm_link())
    editor = blank_scene(gm, "savage")
    for name, cell in ZONES.items():
        editor.add_zone(name, cell)
    editor.link("quai", "cale").link("cale", "pont", kind="ladder")
    editor.link("pont", "cabine", kind="door").link("cabine", "dunette").toggle()
    table = server.saves.campaign(server.saves.summaries()[0].id)
    assert [zone.name for zone in table.scene.battlefield.map.zones] == list(ZONES)
    assert [link.kind for link in table.scene.battlefield.map.links] == ["open", "ladder", "door", "open"]

    paste(gm, FRENCH, "foe")
    paste(gm, FRENCH.replace("Sergent des marais", "Maud"), "player")
    assert [(c.name, c.role) for c in table.scene.cast.values()] == [
        ("Sergent des marais", "foe"),
        ("Maud", "player"),
    ]

    gm.shortcut("start_fight")
    if not table.scene.fighting:
        gm.play()
    for _ in range(20):
        if table.scene.round != 1:
            break
        assert gm.do_the_obvious()
    assert table.scene.round == 2
    expect(gm.page.locator("#log .tally").first).to_be_attached()

    gm.page.click("#campaign")
    with gm.page.expect_download() as download:
        gm.page.click("#export-table")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)

    elsewhere = Server(tmp_path / "elsewhere").start()
    try:
        assert elsewhere.saves.summaries() == []
        there = visit(elsewhere.gm_link())
        there.page.set_input_files("#restore", file)
        expect(there.ready().page.locator(".map-zone")).to_have_count(5)
        restored = elsewhere.saves.campaign(elsewhere.saves.summaries()[0].id)
        assert everything(restored) == everything(table)
        there.click("#undo")
        assert (restored.steps, restored.scene.round) == (table.steps - 1, 1)
    finally:
        elsewhere.stop()
