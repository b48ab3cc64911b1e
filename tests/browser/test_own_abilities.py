import pytest
from playwright.sync_api import expect

from tests.games.savage.setups import hero, scene
from tests.support.screens import serious_faults


def chance(screen):
    return screen.page.locator("#outlook")


def test_a_gm_invents_an_edge_and_a_hero_s_odds_and_roll_show_it(server, gm_of, phone_of):
    table = server.saves.create(scene(hero(skills={"notice": "d4"}, hindrances=["Brittle"])).scene)
    gm, phone = gm_of(table, locale="en-GB"), phone_of(table, "ana", locale="en-GB")
    page = gm.page
    # Both dice stay under 4 in 9 throws of 24, of which one is a critical failure.
    expect(chance(gm.select("ana").choose("test", trait="notice"))).to_contain_text("Failure 33%")
    page.click("#edit-sheet")
    page.select_option("#add-ability", index=1)
    page.fill("[name=ability_1_name]", "Hawk Eye")
    page.select_option("#field-ability_1_effect_1 [data-family]", label="Skills")
    page.select_option("[name=ability_1_effect_1]", label="Notice")
    page.fill("[name=ability_1_amount_1]", "2")
    assert page.locator("[name=ability_1_effect_1] option").count() < 60
    page.select_option("#field-ability_1_effect_2 [data-family]", index=1)
    page.select_option("[name=ability_1_effect_2]", label="Parry")
    expect(page.locator("#preview")).to_contain_text("+2 to Notice · Parry +1")
    expect(page.locator("#preview")).to_contain_text("Parry 3")
    assert serious_faults(page) == []
    page.click("#add")
    # With +2 a raise takes a 6. The d4 reaches it 3 times in 16 and the d6 once in 6: 1 − 13/16 × 5/6.
    expect(chance(gm.ready().select("ana").choose("test", trait="notice"))).to_contain_text("Raise 32%")
    expect(gm.play().last_card).to_contain_text("Hawk Eye")

    gm.tab("sheet")
    gm.press("Brittle").page.select_option("#field-effect_1 [data-family]", index=1)
    page.select_option("[name=effect_1]", label="Toughness")
    gm.ready().fill(amount_1=-1).play()
    expect(page.locator("#panel .states")).to_contain_text("Toughness 5")
    sheet = phone.tab("sheet").page.locator(".sheet")
    expect(sheet).to_contain_text("Toughness −1")
    expect(sheet.get_by_role("button", name="Brittle")).to_have_count(0)


@pytest.mark.parametrize(
    ("name", "field", "served", "other"),
    [("rue-vivienne", "talent", "crochetage", "autorite"), ("le-moulin", "trait", "lockpicking", "notice")],
)
def test_good_tools_serve_one_talent_on_a_phone(server, gm_of, phone_of, name, field, served, other):
    table = server.table(name)
    who = next(iter(table.scene.cast))
    gm, phone = gm_of(table), phone_of(table, who)
    gm.select(who).choose("boost", modifier_name="Bons outils", modifier=2, lasts="removed")
    gm.form.locator("details", has=gm.page.locator("#field-traits")).locator("summary").click()
    gm.click(f"[name=traits][value={served}]").play()
    expect(phone.page.locator(".badge:visible", has_text="Bons outils").first).to_contain_text("Crochetage")
    expect(chance(phone.choose("test", **{field: other}))).not_to_contain_text("Bons outils")
    expect(chance(phone.fill(**{field: served}))).to_contain_text("Bons outils +2")
