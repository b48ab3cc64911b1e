import pytest
from playwright.sync_api import expect

from paravent.games.savage.rules.harm.defences import parry
from tests.formats.importing.samples import FRENCH
from tests.support.reviews import block
from tests.support.screens import serious_faults


def test_a_gm_pastes_a_block_adjusts_it_and_edits_it_later(server, gm_of):
    table = server.table("le-moulin")
    gm = gm_of(table)
    page, preview = gm.page, gm.page.locator("#preview")
    page.click("#add-characters")
    page.click("#way-import")
    page.fill("#paste", FRENCH)
    expect(preview).to_contain_text("Résistance 8 (2)")
    expect(page.locator("#review")).to_contain_text("Allure : 4")
    page.click("#edit-first")
    page.select_option("[name=zone]", "pont")
    page.select_option("#add-weapon", label="Carabine")
    expect(page.locator("#field-weapon_3_range")).to_contain_text("zones 2/4/8")
    assert (serious_faults(page), table.steps) == ([], 0)
    page.click("#add")

    gm.ready().select("sergent_des_marais")
    page.click("#edit-sheet")
    page.select_option("[name=skill_fighting]", "d12")
    expect(preview).to_contain_text("Parade 8")
    page.check("[name=weapon_1_remove]")
    expect(page.locator("[name=weapon_1_damage]")).to_have_count(0)
    page.click("#add")
    gm.ready()
    (sergeant,) = table.scene.in_zone("pont")
    assert (parry(table.scene, sergeant), len(sergeant.sheet.weapons)) == (8, 2)


def test_a_second_role_is_a_name_and_a_tap_and_the_stock_gives_another(server, gm_of):
    table = server.table("le-train-de-nuit")
    gm = gm_of(table, color_scheme="dark")
    page = gm.page
    page.click("#add-characters")
    page.fill("[name=name]", "Chef de gare")
    page.check("[name=points_forts][value=autorite]")
    expect(page.locator("#preview")).to_contain_text("Client sérieux")
    assert serious_faults(page) == []
    page.click("#add-and-stay")
    expect(page.locator("#added")).to_contain_text("Chef de gare")
    page.click("#way-stock")
    page.fill("#search", "el")
    expect(page.locator("[data-draft]")).to_have_count(1)
    page.click("[data-draft]")
    page.click("#add")
    gm.ready()
    assert list(table.scene.cast)[-2:] == ["chef_de_gare", "elodie_la_receleuse"]


@pytest.mark.long
def test_typed_work_outlives_another_candidate_another_tab_back_and_a_reload(server, gm_of):
    table = server.table("le-moulin")
    page = gm_of(table).page
    page.click("#add-characters")
    name, candidates = page.locator("[name=name]"), page.locator("[data-draft]")
    imported = page.locator("[data-show]")
    name.fill("Passeur")
    name.press("Enter")
    expect(page.locator("[name=role]:checked")).to_be_focused()
    page.select_option("#add-weapon", label="Carabine")

    page.click("#way-import")
    page.fill("#paste", f"{FRENCH}\n\n{FRENCH.replace('Sergent des marais', 'Caporal')}")
    page.click("#edit-first")
    name.fill("Adjudant")
    imported.nth(1).click()
    page.click("#edit-first")
    expect(name).to_have_value("Caporal")
    page.reload()
    expect(name).to_have_value("Caporal")
    assert "Caporal" in page.input_value("#paste")
    imported.first.click()
    expect(page.locator("#review #preview")).to_contain_text("Adjudant")
    page.click("#edit-first")
    expect(name).to_have_value("Adjudant")
    assert table.steps == 0
    page.click("#add")
    expect(page.locator("#review #preview")).to_contain_text("Caporal")

    page.click("#way-stock")
    candidates.nth(2).click()
    name.fill("Vigie")
    page.go_back()
    expect(imported.first.locator("[data-state=added]")).to_be_visible()
    page.go_forward()
    expect(name).to_have_value("Vigie")
    page.click("#start-again")
    expect(name).to_have_value(candidates.nth(2).locator(".name").inner_text())

    page.click("#way-new_character")
    expect(page.locator("#preview")).to_contain_text("Carabine")
    page.click("#add-and-stay")
    expect(page.locator("#added")).to_contain_text("Passeur")
    page.reload()
    expect(name).to_have_value("")
    assert (list(table.scene.cast)[-2:], table.steps) == (["adjudant", "passeur"], 2)


def test_a_genre_narrows_the_stock_and_a_creature_arrives_with_its_bite(server, gm_of):
    table = server.table("le-clocher")
    page = gm_of(table).page
    page.goto(f"{server.url}/tables/{table.id}/casting?way=stock")
    page.get_by_role("button", name="Western", exact=True).click()
    expect(page.locator(".genre")).to_have_text(["Western"])
    page.click("#stock-coyote_de_minuit button")
    expect(page.locator(".advice:visible")).to_contain_text("Seul l’argent le blesse")
    page.click("#add")
    expect(page.locator("body")).not_to_have_class("casting")
    assert list(table.scene.cast["coyote_de_minuit"].sheet.weapon) == ["bite"]


def test_an_import_is_reviewed_kept_and_added_at_another_table_after_a_restart(server, gm_of, tmp_path):
    mill, belfry = server.table("le-moulin"), server.table("le-clocher")
    page = gm_of(mill, locale="en-GB").page
    page.goto(f"{server.url}/tables/{mill.id}/casting?way=import")
    eel = block("Eel", more="Parry: plenty\nSpecial Abilities:\n• Slime: +2 to Stealth.")
    (file := tmp_path / "marsh.txt").write_text(eel + block("\nHeron") + block("\nNewt"), encoding="utf-16")
    page.set_input_files("#upload", file)
    expect(page.locator("mark.doubt")).to_contain_text("plenty")
    page.click("#read-as-swade")
    expect(page.locator("#edition")).to_contain_text("as you asked")
    page.click("[data-confirm]")
    expect(page.locator("mark.played")).to_contain_text("Slime")
    page.uncheck("#candidate-heron [data-tick]")
    assert serious_faults(page, also_dark=True) == []

    server.stop()
    server.start()
    page.reload()
    expect(page.locator("[data-confirm]")).to_have_attribute("aria-pressed", "true")
    page.click("#keep-chosen")
    expect(page.locator("#added")).to_have_text("Kept in the bestiary: Eel and Newt.")

    page.goto(f"{server.url}/tables/{belfry.id}/casting?way=bestiary")
    page.click("#edit-first")
    page.check("[name=wild_card]")
    page.click("#keep-draft")
    page.click("[data-namesakes=replace]")
    expect(page.locator("[data-show]").first).to_contain_text("Wild Card")
    page.check("#tick-all")
    page.locator("[data-count]").last.fill("2")
    page.get_by_role("button", name="Add to the scene (3)").click()
    page.wait_for_url("**/gm")
    table = server.saves.campaign(belfry.id)
    assert (list(table.scene.cast)[-3:], table.steps) == (["eel", "newt_1", "newt_2"], 1)
    assert [ability.name for ability in table.scene.abilities] == ["Slime"]


def test_a_bestiary_is_exported_emptied_and_restored(server, gm_of):
    table = server.table("le-train-de-nuit")
    page = gm_of(table).page
    page.click("#add-characters")
    page.fill("[name=name]", "Chef de gare")
    page.click("#keep-draft")
    expect(page.locator("#added")).to_contain_text("Chef de gare")
    page.click("#way-bestiary")
    with page.expect_download() as download:
        page.click("#export")
    page.click("#remove-chosen")
    expect(page.locator("#nobody")).to_be_visible()
    page.set_input_files("#upload", download.value.path())
    expect(page.locator("#preview")).to_contain_text("Chef de gare")
    page.check("#removed")
    page.click("#recover-chosen")
    expect(page.locator("#added")).to_contain_text("Déjà au bestiaire")
    page.click("#way-stock")
    page.click("[id^=kept-] button")
    page.click("#add")
    page.wait_for_url("**/gm")
    assert list(table.scene.cast)[-1] == "chef_de_gare"
