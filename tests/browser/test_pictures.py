"""Pictures, clocks and things, by clicking."""

from playwright.sync_api import expect

from paravent.engine.commands import Command
from tests.support.editor import blank_scene
from tests.support.pictures import file_of, halves, plain
from tests.support.screens import serious_faults


def upload(screen, data):
    picked = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": data}
    screen.page.locator("[data-picture-for]").set_input_files(picked)


def at(page, across, down):
    """A point of the picture, in hundredths of it."""
    box = page.locator("#backdrop").bounding_box()
    return box["x"] + box["width"] * across / 100, box["y"] + box["height"] * down / 100


def is_loaded(picture):
    return picture.evaluate("image => image.decode().then(() => image.naturalWidth > 0)")


def test_the_gm_draws_a_box_and_a_polygon_over_a_photograph_and_links_them(server, visit):
    editor = blank_scene(visit(server.gm_link()), "crime")
    gm, page = editor.screen, editor.page
    table = server.saves.open(page.url.split("/")[-2])
    gm.click("#action-set_backdrop")
    upload(gm, plain("red", kind="GIF"))
    expect(gm.toast).to_contain_text("GIF")
    upload(gm, file_of(halves("wheat", "tan", (4000, 3000)), "JPEG"))
    expect(page.locator(".picture-field img")).to_be_visible()
    gm.ready().play()
    expect(page.locator("#backdrop")).to_be_visible()

    editor.ready()
    page.mouse.move(*at(page, 5, 10))
    page.mouse.down()
    page.mouse.move(*at(page, 45, 60), steps=3)
    page.mouse.up()
    gm.ready().fill(name="Hall").play()
    expect(page.locator("#map-zone-hall")).to_be_visible()
    editor.ready().screen.click("#draw-polygon")
    for corner in ((50, 10), (95, 10), (95, 90), (70, 90), (70, 55), (50, 55), (50, 10)):
        page.mouse.click(*at(page, *corner))
    gm.ready().fill(name="Cave", hidden=True).play()
    expect(page.locator("#map-zone-cave.is-hidden")).to_be_visible()
    editor.ready().link("hall", "cave", kind="door")

    hall, cave = table.scene.battlefield.map.zones
    assert [round(side) for side in hall.outline.bounds] == [5, 10, 45, 60]
    assert (len(cave.outline.corners), table.scene.battlefield.map.links[0].kind) == (6, "door")
    assert serious_faults(page) == []


def test_a_player_takes_their_portrait_and_the_gms_token_shows_it(server, gm_of, phone_of):
    table = server.table("rue-vivienne")
    gm, phone = gm_of(table), phone_of(table, "gros_leon")
    phone.choose("set_portrait")
    upload(phone, file_of(halves("red", "blue", (3000, 4000)), "JPEG"))
    assert is_loaded(phone.page.locator(".picture-field img"))
    phone.ready().play()
    expect(gm.page.locator("#map-character-gros_leon .likeness")).to_be_visible()
    assert is_loaded(phone.page.locator(".who .portrait"))
    gm.click("#undo")
    expect(phone.page.locator(".who .portrait")).to_have_count(0)


def test_a_table_that_uses_none_of_it_shows_no_clock_no_papers_and_one_closed_drawer(server, gm_of, phone_of):
    table = server.table("rue-vivienne")
    gm, phone = gm_of(table), phone_of(table, "gros_leon")
    for screen in (gm, phone):
        assert screen.page.locator("#clocks").bounding_box()["height"] == 0
        expect(screen.page.locator(".place, [data-show-tab=papers]:visible")).to_have_count(0)
    expect(gm.page.locator("#action-add_clock")).to_be_hidden()


def test_two_phones_reach_for_one_ring_while_the_gm_is_typing_a_clock(server, gm_of, phone_of):
    table = server.table("rue-vivienne")
    table.submit(Command("add_loot", args={"name": "Bague", "value": 40}))
    gm, one, other = gm_of(table), phone_of(table, "gros_leon"), phone_of(table, "le_baron")
    gm.choose("add_clock", name="Alerte")
    other.choose("take")
    one.choose("take").play()
    expect(other.page.locator("#play")).to_have_count(0)
    gm.ready().play()
    gm.click("#clock-alerte [data-order*='\"by\": 1']")
    expect(other.page.locator("#clock-alerte .count")).to_have_text("1/4")
    for _ in range(3):
        gm.click("#undo")
    expect(other.page.locator("#play")).to_be_visible()
    assert "Bague @ 40" not in table.scene.cast["gros_leon"].possessions
