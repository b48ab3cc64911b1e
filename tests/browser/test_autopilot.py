"""NPCs who play themselves, from the GM's screen."""

from playwright.sync_api import expect

from paravent.engine.commands import Command

BACK_ROOM = """
game = "crime"
[[cast]]
name = "Mimi"
role = "player"
talents = { Esquive = 14 }
[[cast]]
name = "Apache"
role = "foe"
count = 2
"""


def test_a_turn_is_suggested_then_played_and_the_other_foes_follow(server, gm_of):
    table = server.table("le-moulin")
    server.dice = [1, 2, 3, 4, *[5, 5] * 4]
    table.submit(Command("start_fight"))
    gm, before = gm_of(table, locale="en-GB"), table.scene

    gm.shortcut("play_move")
    expect(gm.form).to_contain_text("Proposed: Brigand 1 runs toward Ysolde")
    assert table.scene == before
    gm.play()
    assert table.scene.battlefield.places["brigand_1"] == "cour"
    gm.shortcut("play_move")
    expect(gm.form).to_contain_text("Proposed: Brigand 1")
    gm.play()
    expect(gm.last_card).to_contain_text("Brigand 1")
    assert table.scene.battlefield.places["brigand_1"] != "cour"
    assert table.scene.battlefield.places["brigand_2"] == "cour"

    gm.shortcut("play_foes")
    while gm.question.count():
        gm.answer()
    expect(gm.page.locator('#shortcuts [data-action="play_foes"]')).to_have_count(0)
    assert table.scene.battlefield.places["brigand_2"] != "cour"


def test_the_foes_wait_for_a_phone_and_are_undone_answer_by_answer(server, gm_of, phone_of):
    table = server.table(BACK_ROOM)
    for action in ("start_fight", "next_phase"):
        table.submit(Command(action))
    gm, phone, before = gm_of(table), phone_of(table, "mimi"), table.scene
    expect(phone.page.locator('[data-action="play_foes"], [data-action="play_turn"]')).to_have_count(0)

    server.dice = [2, 3]
    gm.press("Jouer les adversaires")
    for attacker in ("Apache 1", "Apache 2"):
        expect(phone.question).to_contain_text(attacker)
        phone.answer("esquive")
    expect(gm.page.locator("#situation")).to_contain_text("2")
    assert (table.scene.round, server.dice) == (2, [])

    for attacker in ("Apache 2", "Apache 1"):
        gm.click("#undo")
        expect(gm.question).to_contain_text(attacker)
    expect(gm.page.locator("#undo")).to_contain_text("Jouer les adversaires")
    gm.click("#undo")
    expect(gm.page.locator('#shortcuts [data-action="play_foes"]')).to_be_visible()
    assert table.scene == before
