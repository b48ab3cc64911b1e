"""A GM runs each ready scene from the first page, by clicking."""

import pytest
from playwright.sync_api import expect

from paravent.games.common.cast import Side
from tests.support.screens import fight_to_the_end


def start(visit, server, title, **options):
    gm = visit(server.gm_link(), **options)
    gm.page.locator("button.scene", has_text=title).click()
    return gm.ready(), server.saves.open(server.saves.summaries()[0].id)


@pytest.mark.long
def test_rue_vivienne_from_the_lock_to_the_safe_in_french(visit, server):
    gm, table = start(visit, server, "Le coffre de la rue Vivienne")
    server.dice = [16]  # One over Mimi's Crochetage of 15.
    gm.shortcut("unlock")
    expect(gm.last_card).to_contain_text("Échec")
    gm.press("Coup de Pouce")
    assert table.scene.cast["mimi_pince_fine"].baraka == 1

    gm.token("mimi_pince_fine").zone("escalier").play()
    gm.click("#to-scene").choose("start_fight").play()
    fight_to_the_end(table, gm)
    assert table.scene.sides_standing() == {Side.PLAYERS}
    expect(gm.page.locator("#situation")).to_contain_text("Jeu libre")

    gm.select("mimi_pince_fine").choose("edit", health="indemne", knockout="").play()
    if table.scene.battlefield.places["mimi_pince_fine"] != "bureau":
        gm.choose("place", zone="bureau").play()
    server.dice = [9]  # Sésame 15, less 5 for the safe.
    gm.click('[data-spot="prop"]').play()
    expect(gm.last_card).to_contain_text("Réussite")
    assert len(table.scene.battlefield.spent) == 1


def test_le_moulin_from_the_ambush_to_a_players_turn_in_english(visit, server):
    gm, table = start(visit, server, "Ambush at the old mill", locale="en-GB")
    gm.click("#action-start_fight").play()
    for _ in range(40):
        active = [table.scene.cast[who] for who in table.game.situation(table.scene).active]
        assert gm.do_the_obvious()
        if any(who.side is Side.PLAYERS for who in active):
            break
    expect(gm.page.get_by_role("log")).to_contain_text(active[0].name)
    assert active[0].side is Side.PLAYERS


@pytest.mark.long
def test_le_moulin_from_the_ambush_to_the_last_blow_in_english(visit, server):
    gm, table = start(visit, server, "Ambush at the old mill", locale="en-GB")
    gm.click("#action-start_fight").play()
    fight_to_the_end(table, gm)
    assert len(table.scene.sides_standing()) == 1
    expect(gm.page.locator("#situation")).to_contain_text("Free play")
