import pytest
from playwright.sync_api import expect

from tests.games.savage.setups import hero, scene
from tests.support.screens import serious_faults


@pytest.mark.long
def test_an_ability_is_found_given_its_parameters_read_on_a_phone_and_ticked_there(server, gm_of, phone_of):
    table = server.saves.create(scene(hero(edges=["Woodsman"]), edition="swade").scene)
    gm, phone = gm_of(table, locale="en-GB"), phone_of(table, "ana", locale="en-GB")
    page = gm.select("ana").page
    page.click("#edit-sheet")
    page.fill("#sift-hindrances", "PHOB")
    found = page.locator("#field-hindrances .chip:visible")
    expect(found).to_have_count(1)
    found.click()
    page.select_option("[name=phobia_1_choice]", "major")
    page.fill("[name=phobia_1_words]", "rats")
    expect(page.locator("#preview")).to_contain_text("Phobia (Major, rats)")
    expect(found).to_have_count(1)
    assert serious_faults(page) == []
    page.click("#add")

    sheet = phone.tab("sheet").page.locator(".sheet")
    sheet.get_by_text("Phobia (Major, rats)").click()
    expect(sheet.get_by_text("All trait rolls −2")).to_be_visible()
    phone.tab("actions").choose("test", trait="stealth").page.check("[name=if_in_the_wild]")
    expect(phone.page.locator("#outlook")).to_contain_text("Woodsman")
    phone.play()
    expect(gm.ready().last_card).to_contain_text("Woodsman")
