"""What must be in sight, or already chosen, on the small screens that real browsers leave."""

import pytest
from playwright.sync_api import expect

from paravent.engine.commands import Command

LOW_LAPTOP = {"viewport": {"width": 1366, "height": 650}}
LOW_PHONE = {"width": 360, "height": 640}
# Places in what is left of the deck, which give the order Maëlle, Ysolde, Aubrac, the brigands, Anselme.
DEAL = [51, 50, 50, 30, 40, 1, 1]


@pytest.fixture
def fight(server):
    """It is Maëlle's turn, in the yard with the brigands."""
    table = server.table("le-moulin")
    table.submit(Command("place", "maelle", {"zone": "cour"}))
    server.dice = DEAL.copy()
    table.submit(Command("start_fight", None, {"surprised": ""}))
    return table


def is_under_the_finger(screen, selector):
    """Its middle is on the screen, and nothing covers it."""
    return screen.page.locator(selector).first.evaluate("""element => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }""")


def test_one_tap_on_a_phone_rolls_the_test_that_the_gm_asked_for(server, phone_of):
    table = server.table("le-moulin")
    table.submit(Command("call_for_test", None, {"asked": ["maelle"], "trait": "vigor"}))
    phone = phone_of(table, "maelle").play()
    expect(phone.last_card).to_contain_text("Vigueur")
    assert table.scene.calls == ()


def test_a_whole_turn_on_a_phone_needs_no_scrolling(server, fight, phone_of):
    phone = phone_of(fight, "maelle")
    phone.page.set_viewport_size(LOW_PHONE)
    for control in ("#action-attack", "#action-hold", "#play", "[data-action=end_turn]"):
        assert is_under_the_finger(phone, control), control
    phone.tab("map").token("brigand_2")
    assert is_under_the_finger(phone, "#field-target [value=brigand_2]")
    server.dice = [1, 2]
    phone.play()
    for control in (".card:last-child .outcome", ".card:last-child .luck", "[data-action=end_turn]"):
        assert is_under_the_finger(phone, control), control


def test_the_gm_sees_the_whole_order_and_goes_through_a_group_one_tap_each(server, fight, gm_of):
    gm = gm_of(fight, device=LOW_LAPTOP)
    assert is_under_the_finger(gm, ".order li:last-child")
    gm.shortcut("end_turn").shortcut("end_turn").shortcut("end_turn")
    for brigand in ("Brigand 1", "Brigand 2"):
        expect(gm.page.locator(".who")).to_contain_text(brigand)
        server.dice = [1]
        gm.play()
        expect(gm.last_card).to_contain_text(f"{brigand} attaque Maëlle")


def test_a_runner_stays_selected_until_they_have_moved(server, fight, gm_of):
    fight.submit(Command("place", "maelle", {"zone": "chemin_creux"}))
    gm = gm_of(fight).shortcut("end_turn").shortcut("end_turn").shortcut("end_turn")
    gm.choose("run")
    for box in gm.form.locator("[name=whole_group], [name=with]").all():
        box.uncheck()
        gm.ready()
    server.dice = [5]
    gm.play()
    expect(gm.page.locator("#situation")).to_contain_text("Brigand 1")
    expect(gm.page.locator(".who")).to_contain_text("Brigand 1")


def test_in_a_fight_no_tool_lies_over_the_map(fight, gm_of):
    page = gm_of(fight).page
    top = page.locator("#map").bounding_box()["y"]
    for tool in ("#add-characters", "#edit-map"):
        box = page.locator(tool).bounding_box()
        assert box["y"] + box["height"] <= top
