import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from paravent.engine.commands import Command
from tests.support.screens import LAPTOP, PHONE
from tests.support.skirmishes import SKIRMISHES

PERCENT = re.compile(r"\d+\s?%")
A_WHILE = {"timeout": 120_000}


@pytest.mark.parametrize(
    ("game", "device", "color_scheme"), [("crime", LAPTOP, "light"), ("savage", PHONE, "dark")]
)
def test_a_scene_is_rehearsed_then_balanced_in_one_click(server, gm_of, game, device, color_scheme):
    table = server.table(SKIRMISHES[game])
    gm = gm_of(table, device=device, color_scheme=color_scheme)
    page = gm.page
    page.get_by_role("link", name="Répéter").click()
    for side in ("Joueurs", "Adversaires"):
        page.get_by_role("radiogroup", name=side).get_by_label("Élémentaire").check()
    page.get_by_label("±5").check()
    expect(page.locator("#progress")).to_contain_text("0 combats, graine", **A_WHILE)
    expect(page.locator("#victory b")).to_have_text(PERCENT)
    expect(page.locator("#verdict")).to_have_attribute("data-verdict", re.compile("grim|hopeless"))
    expect(page.locator("#verdict")).to_contain_text("élémentaire")
    expect(page.locator(".risks tbody tr")).to_have_count(5)

    page.locator("#weigh-foes").click()
    expect(page.locator("#weights")).to_contain_text("Apache", **A_WHILE)

    page.get_by_label("Le pire").check()
    expect(page.locator("#log .summary")).to_contain_text("Défaite en")
    expect(page.locator("#log .card .die").first).to_be_visible()

    page.get_by_label("Chances voulues").fill("80")
    page.get_by_role("button", name="Équilibrer").click()
    expect(page.locator("#apply")).to_be_visible(**A_WHILE)
    expect(page.locator(".dot.suggested")).to_have_count(1)
    assert Axe().run(page).response["violations"] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"]

    size = int(page.locator("#apply").get_attribute("data-size"))
    page.locator("#apply").click()
    expect(page.locator("#applied")).to_contain_text(f"Apache × {size}")
    expect(page.locator(".risks tbody tr")).to_have_count(1 + size)
    assert len(table.scene.cast) == 1 + size < 5
    expect(page.locator("#weigh-foes")).to_be_visible(visible=size > 1)

    page.get_by_role("link", name="Retour à la table").click()
    gm.ready().click("#undo")
    assert len(table.scene.cast) == 5


def test_a_ready_scene_shows_figures_before_the_end_and_can_be_cancelled(server, visit):
    page = visit(server.gm_link(), locale="en-GB").page
    page.get_by_role("button", name=re.compile("Rehearse.*mill")).click()
    page.get_by_label("±1").check()
    expect(page.locator("#progress")).to_contain_text(re.compile(r"of \d,\d\d\d fights"), **A_WHILE)
    expect(page.locator("#death b")).to_have_text(PERCENT)
    expect(page.locator("#harm")).to_contain_text("of the harm done to the foes")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#progress")).to_contain_text("Stopped after")
    expect(page.get_by_role("button", name="Rehearse again")).to_be_visible()
    expect(page.locator("#log .card").first).to_be_visible()
    assert server.saves.summaries() == []


def test_a_fight_under_way_is_named_and_one_with_a_single_side_gets_a_message(server, gm_of):
    table = server.table(SKIRMISHES["crime"])
    table.submit(Command("start_fight"))
    table.submit(Command("send_off", "apache_1", {"whole_group": True}))
    page = gm_of(table).page
    page.locator("#rehearse").click()
    expect(page.locator(".moment")).to_contain_text("depuis le tour 1")
    expect(page.locator("#problem")).to_contain_text("Aucun adversaire")
    expect(page.locator("#report")).to_be_hidden()
