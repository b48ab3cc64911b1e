"""What is typed while a page's scripts are still on their way."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.formats.importing.samples import FRENCH


@pytest.fixture
def table(server):
    return server.table("le-moulin")


@pytest.fixture
def page(visit, server):
    return visit(server.gm_link()).page


@contextmanager
def before_the_scripts(page, url):
    held = []
    page.route("**/static/forms.js", lambda route: held.append(route))
    with page.expect_request("**/static/forms.js"):
        page.goto(url, wait_until="commit")
    yield
    assert page.evaluate("document.readyState") != "complete"
    for route in held:
        route.continue_()


def type_in(page, selector, text):
    """Chromium draws nothing until the scripts are there, but other browsers do."""
    page.locator(selector).evaluate("(control, text) => (control.value = text)", text)


def test_a_pasted_block_is_read(page, server, table):
    with before_the_scripts(page, f"{server.url}/tables/{table.id}/casting?way=import"):
        type_in(page, "#paste", FRENCH)
    expect(page.locator("#preview")).to_contain_text("Résistance 8 (2)")


def test_a_note_is_saved(page, server, table):
    with (
        page.expect_response("**/notebook"),
        before_the_scripts(page, f"{server.url}/tables/{table.id}/campaign"),
    ):
        type_in(page, "#notebook", "Fifi ment.")
    assert table.notebook.read().text == "Fifi ment."
