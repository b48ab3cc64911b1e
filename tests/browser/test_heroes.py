"""A new player makes a character on a small phone, and the GM lets them in."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from paravent.formats.ready_scenes import ready_scene
from paravent.games.registry import in_edition
from tests.support.heroes import codes
from tests.support.screens import PHONE, serious_faults

SMALL = {**PHONE, "viewport": {"width": 360, "height": 640}}


def look(screen, name):
    if folder := os.environ.get("PARAVENT_SCREENSHOTS"):
        screen.page.wait_for_timeout(400)
        screen.page.screenshot(path=Path(folder) / f"hero-{name}.png")


class Newcomer:
    def __init__(self, visit, server, table, locale):
        self.screen = visit(server.invitation(table), SMALL, locale)
        self.page, self.taps = self.screen.page, 0
        self.tap("#create")

    def tap(self, selector, times=1):
        for _ in range(times):
            self.page.locator(selector).tap()
            self.taps += 1

    def settled(self):
        expect(self.page.locator("#editor")).to_have_attribute("aria-busy", "false")

    def left(self, step):
        return self.page.locator(f"#to-{step} b")

    def look(self, name):
        self.settled()
        assert self.page.evaluate("document.documentElement.scrollWidth") == 360
        look(self.screen, name)


@pytest.fixture
def mill(server):
    return server.saves.create(in_edition(ready_scene("le-moulin"), "swade"))


def test_an_archetype_takes_three_taps_and_the_gm_one(server, visit, gm_of, mill):
    gm, new = gm_of(mill), Newcomer(visit, server, mill, "fr-FR")
    new.look("start")
    new.tap('[data-archetype="mage"]')
    expect(new.page.locator("[name=name]")).to_have_value("Iseult Legris")
    new.look("ready")
    new.tap("#finish")
    expect(new.page.locator(".own-proposal")).to_contain_text("attend le MJ")
    look(gm, "card")
    gm.press("Accepter")
    expect(new.page.locator(".who h2")).to_contain_text("Iseult Legris")
    new.screen.tab("sheet")
    look(new.screen, "sheet")
    assert (new.taps, codes(mill.scene, "iseult_legris")) == (3, [])
    new.page.goto(new.page.url.replace("/play", "/hero-sheet?of=iseult_legris"))
    assert len(re.findall(rb"/MediaBox", new.page.pdf(prefer_css_page_size=True))) == 1
    new.page.set_viewport_size({"width": 820, "height": 800})
    look(new.screen, "print")


@pytest.mark.long
def test_a_hero_is_built_step_by_step_sent_back_accepted_and_advanced(server, visit, gm_of, mill):
    gm, new = gm_of(mill, locale="en-GB"), Newcomer(visit, server, mill, "en-GB")
    new.tap("#from-nothing")
    new.look("ancestry")
    new.tap("#next")
    for hindrance in ("heroic", "loyal", "stubborn"):
        new.tap(f"#line-hindrances-{hindrance}")
    expect(new.left("hindrances")).to_have_text("left:4")
    new.look("hindrances")
    new.tap("#next")
    for attribute, steps in {"agility": 2, "spirit": 1, "strength": 1, "vigor": 2}.items():
        new.tap(f'#field-{attribute} [data-steps="1"]', steps)
    new.look("attributes")
    new.tap("#next")
    for skill, steps in {"athletics": 1, "fighting": 4, "notice": 1}.items():
        new.tap(f'#field-skill_{skill} [data-steps="1"]', steps)
    new.settled()
    # The phone sleeps in the middle of it, and then reloads.
    new.page.context.set_offline(True)
    new.tap('#field-skill_riding [data-steps="1"]')
    new.page.context.set_offline(False)
    new.page.reload()
    new.tap('#field-skill_shooting [data-steps="1"]', 3)
    expect(new.left("skills")).to_have_text("left:0")
    new.look("skills")
    new.tap("#next")
    new.settled()
    order = new.page.locator("#field-edges .line b").all_inner_texts()
    for edge in ("quick", "brawny"):
        new.tap(f"#line-edges-{edge}")
    expect(new.page.locator("#live")).to_contain_text("Parry 7Toughness 7")
    assert new.page.locator("#field-edges .line b").all_inner_texts() == order
    new.look("edges")
    new.tap("#to-gear")
    new.page.locator("#add-weapon").select_option(label="Sabre")
    new.look("gear")
    new.tap("#to-sheet")
    new.page.locator("[name=name]").fill("Ana")
    new.look("named")
    assert serious_faults(new.page, True) == []
    new.tap("#finish")
    assert new.taps == 30

    gm.page.locator(".proposal [name=reply]").fill("A name, not an initial")
    gm.press("Send back")
    expect(new.page.locator(".own-proposal")).to_contain_text("A name, not an initial")
    look(new.screen, "returned")
    new.tap(".own-proposal a")
    new.tap("#finish")
    gm.press("Accept")
    expect(new.page.locator(".who h2")).to_contain_text("Ana")
    assert (codes(mill.scene), [weapon.name for weapon in mill.scene.cast["ana"].sheet.weapons]) == (
        [],
        ["Sabre"],
    )

    gm.page.keyboard.press("Escape")
    gm.ready().choose("grant_advances").play()
    new.screen.ready().choose("take_advance")
    new.page.locator(".described .line", has_text="Alertness").tap()
    look(new.screen.ready(), "advance")
    new.screen.play()
    assert mill.scene.cast["ana"].sheet.edges[-1] == "alertness"
    new.screen.tab("sheet")
    new.tap("#edit-own")
    new.page.locator("[name=private_notes]").fill("I **owe** the miller")
    new.tap("#to-skills")
    new.tap('#field-skill_taunt [data-steps="1"]')
    new.tap("#finish")
    expect(gm.page.locator(".proposal")).to_contain_text("Taunt")
    look(gm, "change")
    new.screen.ready().tab("sheet")
    expect(new.page.locator(".private strong")).to_have_text("owe")


@pytest.mark.long
def test_a_crook_s_qualities_change_places(server, visit, gm_of):
    table = server.table("rue-vivienne")
    gm, new = gm_of(table), Newcomer(visit, server, table, "fr-FR")
    new.tap("#surprise")
    expect(new.page.locator("#step-sheet")).to_be_visible()
    new.tap("#to-qualities")
    new.page.locator("[name=classe]").select_option("10")
    new.tap('#field-classe [data-steps="1"]', 5)
    new.look("qualities")
    new.tap("#next")
    new.look("talents")
    new.tap("#finish")
    gm.press("Accepter")
    expect(new.page.locator(".who h2")).to_be_visible()
    scores = dict(list(table.scene.cast.values())[-1].sheet.qualites)
    assert (scores["classe"], sorted(scores.values())) == (15, [10, 11, 12, 13, 14, 15])
