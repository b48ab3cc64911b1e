import pytest
from playwright.sync_api import expect

from tests.support.screens import PHONE, serious_faults

CELLAR = 'game = "crime"\ntitle = "Cave"\ncast = [{ name = "Égoutier", role = "foe" }]'


@pytest.fixture
def table(server):
    return server.table("rue-vivienne")


@pytest.fixture
def gm(gm_of, table):
    gm = gm_of(table)
    gm.page.click("#campaign")
    gm.page.wait_for_url("**/campaign")
    return gm


def test_a_scene_is_prepared_unseen_and_the_phones_follow_when_it_is_put_in_play(gm, table, phone_of):
    page, phone = gm.page, phone_of(table, "gros_leon")
    page.set_input_files("#add-file", {"name": "c.toml", "mimeType": "text/plain", "buffer": CELLAR.encode()})
    page.click("[data-prepare]")
    gm.ready().select("le_baron").choose("sit_out").play()
    assert serious_faults(page) == []
    assert (table.steps, "Égoutier" in phone.page.content()) == (0, False)

    page.click("[data-play]")
    expect(phone.page.locator("#cast")).to_contain_text("Égoutier")
    expect(phone.page.locator("#cast")).not_to_contain_text("Le Baron")
    expect(phone.page.locator("#panel")).to_contain_text("Gros Léon")
    page.wait_for_url(f"**/{table.id}/gm")
    gm.ready().click("#undo")
    expect(phone.page.locator("#cast")).to_contain_text("Veilleur")


def test_each_change_on_the_page_has_a_way_back(gm, table):
    page = gm.page
    page.click(".more summary")
    page.click("[data-do$=duplicate]")
    copy = page.locator(".scene").nth(1)
    copy.locator("input").fill("La revanche")
    copy.locator("summary").click()
    copy.locator("[data-do$=delete]").click()
    page.click("#deleted summary")
    page.click("[data-do$=recover]")
    expect(copy.locator("input")).to_have_value("La revanche")

    page.click("#member-le_baron [data-action=leave_roster]")
    expect(page.locator("#member-le_baron")).to_have_count(0)
    page.set_viewport_size(PHONE["viewport"])
    assert (serious_faults(page), page.evaluate("document.documentElement.scrollWidth")) == ([], 360)
    page.click("#undo")
    expect(page.locator("#member-le_baron")).to_be_visible()


def test_the_notebook_loses_nothing_to_a_dead_connection_a_reload_or_another_tab(gm, table):
    page, state = gm.page, gm.page.locator("#notebook-state")
    page.on("dialog", lambda dialog: dialog.accept())
    page.route("**/notebook", lambda route: route.abort())
    page.fill("#notebook", "\nLe préfet doit 300 francs.")
    expect(state).to_have_attribute("data-state", "unsaved")
    table.notebook.write("Fifi ment.", over=table.notebook.read().version)

    page.unroute("**/notebook")
    both = "\nLe préfet doit 300 francs.\n\nFifi ment."
    for _ in range(2):
        page.reload()
        expect(page.locator("#notebook")).to_have_value(both)
    assert table.notebook.read().text == both
