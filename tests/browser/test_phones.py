"""Players at the table, from their phones."""

import pytest
from playwright.sync_api import expect

from paravent.engine.commands import Command
from tests.support.brawls import BRAWL, stab_leon
from tests.support.screens import PHONE, fight_to_the_end

SKIRMISH = """
game = "savage"
zones = [{ name = "Gué" }, { name = "Berge" }]
links = [{ between = ["Gué", "Berge"] }]

[[cast]]
name = "Léon"
role = "player"
skills = { fighting = "d10" }
weapons = [{ name = "Sabre", damage = "Str+d6" }]

[[cast]]
name = "Élodie"
role = "player"
skills = { shooting = "d10", fighting = "d8" }
weapons = [{ name = "Pistolet", damage = "2d6+1", range = "12/24/48", kind = "pistol" }]

[[cast]]
name = "Pillard"
role = "foe"
count = 2
zone = "Berge"
skills = { fighting = "d6" }
weapons = [{ name = "Gourdin", damage = "Str+d4" }]
"""


class Wifi:
    """Stands between a phone and its socket, so that a test can cut it as sleep does: in silence."""

    def __init__(self, phone):
        self.up = True
        phone.page.route_web_socket("**/live*", self._connect)
        phone.page.clock.install()
        phone.page.reload()

    def _connect(self, socket):
        socket.connect_to_server().on_message(lambda message: self.up and socket.send(message))


def cards_of(screen):
    return screen.page.locator("#log .card")


@pytest.mark.parametrize(
    "scene", [BRAWL, pytest.param(SKIRMISH, marks=pytest.mark.long)], ids=["crime", "savage"]
)
def test_a_fight_with_two_phones_of_which_one_sleeps_for_ten_minutes(server, gm_of, phone_of, scene):
    table = server.table(scene)
    gm = gm_of(table).click("#invite")
    link = gm.page.locator("#invitation-link").get_attribute("href")
    leon, elodie = (phone_of(table, character, link=link) for character in ("leon", "elodie"))
    expect(gm.page.locator("#presence")).to_have_text("2/2")
    gm.page.keyboard.press("Escape")

    wifi = Wifi(elodie)
    elodie.ready()
    wifi.up = False
    gm.choose("start_fight").play()
    elodie.page.clock.fast_forward("10:00")
    expect(elodie.page.locator("#connection")).to_contain_text("Connexion perdue")
    expect(cards_of(elodie)).to_have_count(0)
    wifi.up = True
    elodie.page.clock.fast_forward("00:15")
    expect(cards_of(elodie)).to_have_count(1)
    expect(elodie.page.locator(".who")).to_contain_text("Élodie")

    assert fight_to_the_end(table, gm, [leon, elodie]) >= {gm, leon, elodie}
    for phone in (leon, elodie):
        expect(phone.page.locator("#situation")).to_contain_text("Jeu libre")


def test_a_question_goes_to_its_player_and_the_others_wait(server, phone_of):
    table = server.table(BRAWL)
    leon, elodie = phone_of(table, "leon"), phone_of(table, "elodie")
    stab_leon(server, table)
    expect(elodie.page.locator("#question")).to_have_text("On attend Léon…")
    leon.press("Coup de Pouce")
    expect(elodie.page.locator("#question")).to_be_empty()
    assert table.scene.cast["leon"].baraka == 1


def test_the_gm_asks_everyone_for_a_test_and_a_talent_is_rolled_from_the_sheet(server, gm_of, phone_of):
    table = server.table(BRAWL)
    leon, elodie = phone_of(table, "leon"), phone_of(table, "elodie")
    gm_of(table).choose("call_for_test", talent="esquive", difficulty="duraille").play()
    for phone, chance in ((leon, 7), (elodie, 9)):
        expect(phone.form).to_contain_text(f"chances {chance}")
        expect(phone.play().last_card).to_contain_text(f"chances {chance}")
    assert table.scene.calls == ()
    elodie.tab("sheet").press("Savate").play()
    expect(leon.last_card).to_contain_text("Savate 15")


def test_a_double_tap_and_a_lost_reply_each_roll_once(server, phone_of):
    table = server.table(BRAWL)
    leon = phone_of(table, "leon")
    leon.page.locator("#play").dblclick()
    leon.ready()
    assert table.steps == 1

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    leon.page.route("**/commands", lose_the_reply, times=1)
    leon.play()
    assert table.steps == 2


def test_a_tap_on_a_dead_connection_is_not_lost_in_silence(server, phone_of):
    table = server.table(BRAWL)
    leon = phone_of(table, "leon")
    leon.page.route("**/commands", lambda route: route.abort())
    leon.page.locator("#play").click()
    expect(leon.toast).to_contain_text("Paravent ne répond pas")
    assert table.steps == 0


def test_the_gm_reassigns_a_seat_and_then_frees_it(server, gm_of, phone_of):
    table = server.table(BRAWL)
    phone = phone_of(table, "leon")
    gm = gm_of(table).click("#invite")
    gm.page.locator('.seat [value="elodie"]').check()
    phone.select("elodie")
    expect(phone.page.locator(".who")).to_contain_text("Élodie")
    gm.press("Libérer la place")
    expect(phone.page.locator(".join")).to_contain_text("Qui jouez-vous")


def test_a_seat_outlives_a_restart(server, phone_of):
    table = server.table(BRAWL)
    phone = phone_of(table, "leon")
    server.stop()
    expect(phone.page.locator("#connection")).to_have_attribute("data-state", "lost")
    server.start()
    expect(phone.ready().play().last_card).to_contain_text("Léon")


def test_the_display_in_the_gms_own_browser_shows_no_secret(server, gm_of):
    table = server.table("rue-vivienne")
    gm = gm_of(table).click(".menu summary")
    with gm.page.context.expect_page() as opened:
        gm.page.get_by_text("Ouvrir l’écran partagé").click()
    display = opened.value
    table.submit(Command("place", "inspecteur_valmont", {"zone": "toits"}))
    table.submit(Command("test", "gros_leon"))
    expect(display.locator("#log .card")).to_contain_text(["Gros Léon"])
    assert "almont" not in display.content()
    assert display.locator("main button:visible").count() == 0


def test_nothing_on_a_phone_is_wider_than_its_screen(server, phone_of):
    phone = phone_of(server.table("le-moulin"), "frere_anselme", "capitaine_aubrac")
    for tab in ("sheet", "map", "log", "actions"):
        width = phone.tab(tab).page.locator("#main").evaluate("main => main.scrollWidth")
        assert width <= PHONE["viewport"]["width"]
