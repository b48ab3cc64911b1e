from functools import partial

import pytest
from playwright.sync_api import expect

from paravent.engine.commands import Command
from tests.support.brawls import BRAWL, stab_leon
from tests.support.screens import PHONE, serious_faults


@pytest.mark.long
def test_axe_finds_nothing_serious_on_any_page_in_either_theme(server, visit, gm_of, phone_of):
    mill, brawl = server.table("le-moulin"), server.table(BRAWL)
    mill.submit(Command("start_fight"))
    stab_leon(server, brawl)
    check = partial(serious_faults, also_dark=True)

    gm = gm_of(mill)
    faults = check(gm.page) + check(gm.choose("edit").page)
    faults += check(gm.tab("sheet").click("#invite").page)
    for path in (f"/tables/{brawl.id}/gm", f"/tables/{mill.id}/display", "/", "/nowhere"):
        gm.page.goto(server.url + path, wait_until="networkidle")
        faults += check(gm.page)
    faults += check(visit(server.invitation(mill), PHONE).page)
    faults += check(phone_of(brawl, "leon").page)
    phone = phone_of(mill, "ysolde", "maelle")
    for tab in ("actions", "sheet", "map", "log"):
        faults += check(phone.tab(tab).page)
    assert faults == []


def test_a_fight_is_played_by_keyboard_alone(server, gm_of):
    table = server.table(BRAWL)
    gm = gm_of(table)

    def press(selector):
        wanted = gm.page.locator(selector).first
        for _ in range(120):
            if wanted.evaluate("element => element === document.activeElement"):
                gm.page.keyboard.press("Enter")
                return gm.ready()
            gm.page.keyboard.press("Tab")
        raise AssertionError(f"Tab does not reach {selector}")

    press("#action-start_fight")
    press("#play")
    for apache in ("apache_2", "apache_1"):
        press(f"#map-character-{apache}")
        server.dice = [5]  # A coup de maître turns the stun into a knockout.
        press("#play")
        assert not table.scene.cast[apache].able
    press('#shortcuts [data-action="end_fight"]')
    assert not table.scene.fighting
    expect(gm.page.get_by_role("log")).to_contain_text("Apache 1")


def test_the_map_is_also_given_as_a_list(server, gm_of):
    page = gm_of(server.table("le-moulin")).page
    yard = page.locator("#map").get_by_role("listitem").filter(has_text="Baril de poudre").first
    for word in ("Cour", "Brigand 5", "lourde porte"):
        expect(yard).to_contain_text(word)
