import re
from dataclasses import fields

import pytest

from paravent.engine.commands import Command
from tests.support.screens import serious_faults

A4, A4_LANDSCAPE = (595, 842), (842, 595)


def printed(page, printout):
    """The size of each page, in points."""
    page.locator(f'.printouts [href="{printout}"]').click()
    page.wait_for_url(f"**/{printout}")
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", page.pdf(prefer_css_page_size=True))
    return [(round(float(width)), round(float(height))) for width, height in boxes]


@pytest.fixture
def printer(gm_of):
    def printer(table, **options):
        page = gm_of(table, **options).click(".menu > summary").page
        page.locator('.menu [href$="/print/players"]').click()
        return page

    return printer


@pytest.mark.parametrize("locale", ["fr-FR", "en-GB"])
@pytest.mark.parametrize("scene", ["rue-vivienne", "le-moulin"])
def test_a_reminder_is_one_page_whatever_the_settings(server, printer, scene, locale):
    table = server.table(scene)
    page, settings = printer(table, locale=locale), table.scene.settings
    assert printed(page, "reminder") == [A4]
    flags = [field.name for field in fields(settings) if getattr(settings, field.name) is False]
    table.submit(Command("settings", args=dict.fromkeys(flags, True)))
    assert printed(page, "reminder") == [A4]


def test_four_players_take_two_pages_and_the_npcs_and_each_map_one(server, printer):
    page = printer(server.table("le-moulin"), color_scheme="dark")
    for printout, pages in (
        ("npcs", [A4]),
        ("players", [A4, A4]),
        ("map", [A4]),
        ("players_map", [A4_LANDSCAPE]),
        ("reminder", [A4]),
    ):
        assert printed(page, printout) == pages
        assert serious_faults(page) == []
