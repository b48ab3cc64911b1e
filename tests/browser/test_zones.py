"""The zone rules on le-moulin, each reached by clicking."""

import pytest
from playwright.sync_api import expect

from paravent.engine.commands import Command

# Places in what is left of the deck, which give the order Maëlle, Ysolde, Aubrac, the brigands, Anselme.
DEAL = [51, 50, 50, 30, 40, 1, 1]
STARTS = {"ysolde": "pont", "capitaine_aubrac": "cour", "maelle": "cour", "frere_anselme": "cour"}


@pytest.mark.long
def test_push_run_scatter_hold_follow_and_the_cone(server, gm_of):
    table = server.table("le-moulin")
    for fighter, zone in STARTS.items():
        table.submit(Command("place", fighter, {"zone": zone}))
    gm = gm_of(table, locale="en-GB")
    server.dice = DEAL.copy()
    gm.choose("start_fight", surprised="").play()

    def zone_of(fighter):
        return table.scene.battlefield.places[fighter]

    # Z12: Strength 5 against 1 is a raise, which sends the foe into another zone.
    gm.choose("engage", target="brigand_5").play()
    server.dice = [5, 2, 1]
    gm.choose("push", target="brigand_5").zone("pont").play()
    assert zone_of("brigand_5") == "pont"
    gm.shortcut("end_turn")

    # Z10, Z17: 3 on the die and 2 for Véloce is a success, so two zones are within reach.
    expect(gm.page.locator("#map-zone-moulin .hint")).to_have_text("By running")
    server.dice = [3, 2]
    gm.choose("run").play()
    expect(gm.page.locator("#situation")).to_contain_text("Movement 2")

    # Z15, Z16: friends are shown in the blast. The miss lands in the second zone adjacent to the yard.
    gm.choose("area_attack").zone("cour")
    expect(gm.page.locator("#map-character-maelle")).to_have_attribute("data-tone", "dire")
    expect(gm.form).to_contain_text("Capitaine Aubrac")
    server.dice = [2, 1, 2]
    gm.play()
    expect(gm.last_card).to_contain_text("goes wide, and lands in Grenier")
    gm.shortcut("end_turn")

    # Z11: on Hold, the captain stays on the heels of a brigand who leaves his zone.
    gm.choose("hold").play()
    gm.select("brigand_1").zone("pont").fill(**{"with": []}).play()
    gm.shortcut("follow")
    gm.select("capitaine_aubrac").zone("pont")
    server.dice = [5, 5]  # He avoids the trap on the bridge, whoever else is there.
    gm.play()
    assert zone_of("capitaine_aubrac") == zone_of("brigand_1") == "pont"
    gm.shortcut("end_turn").shortcut("end_turn")

    # Z15: the cone takes one lone fighter. 9 and 8 are a wound over Toughness 6, which puts an Extra out.
    gm.choose("cast", power="souffle_ardent").token("brigand_2")
    expect(gm.page.locator("#map-character-brigand_2")).to_have_attribute("data-tone", "bad")
    server.dice = [5, 1, 9, 8]
    gm.play()
    assert not table.scene.cast["brigand_2"].able
    assert table.scene.cast["frere_anselme"].power_points == 8
    assert server.dice == []
