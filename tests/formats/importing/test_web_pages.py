"""The source of a web page reads as the same block in plain text does."""

import pytest

from tests.formats.importing.samples import ATTRIBUTES, read

PLAIN = f"""Eel Mother (Wild Card)
{ATTRIBUTES}
Skills: Fighting d8
Edges: Quick
Special Abilities:
• Armor +2: Slime & scales.
• Bite: Str+d6.

Elver
{ATTRIBUTES}
Skills: Notice d4"""
DICE = ATTRIBUTES.partition(" ")[2]
PAGES = {
    "paragraphs": f"""<section><h3 class="wild-card">Eel Mother</h3>
<p><span class="label">Attributes:</span> {DICE}</p>
<p><b>Skills:</b> Fighting d8</p>
<p><strong>Edges</strong>: <a href="/edges">Quick</a></p>
<p>Special Abilities:</p>
<ul>
<li><p><em>Armor +2:</em> Slime &amp; scales.</p></li>
<li>Bite: Str+d6.
</ul></section>
<h3>Elver</h3>
<p>{ATTRIBUTES}<br>Skills: Notice d4</p>""",
    "tables": f"""<!DOCTYPE html><html><head><title>Eels</title><style>p {{ color: red }}</style></head><body>
<h2><img src="wildcard.png"> Eel Mother</h2>
<table>
<tr><th>Agility</th>
<th>Smarts</th><th>Spirit</th><th>Strength</th><th>Vigor</th></tr>
<tr>{"<td><p>d6</p></td>" * 5}</tr>
</table>
<dl><dt>Skills</dt>
<dd>Fighting d8</dd><dt>Edges:</dt><dd>Quick<!-- , Dodge --></dd></dl>
<h3>Special Abilities</h3>
<ul><li>Armor +2: Slime &amp; scales.</li><li>Bite: Str+d6.</li></ul>
<h2>Elver</h2><div>{ATTRIBUTES}</div><div>Skills: Notice d4</div>
<script>let Edges = "Dodge";</script></body></html>""",
}


@pytest.mark.parametrize("line_end", ["\n", ""])
@pytest.mark.parametrize("page", PAGES)
def test_a_page_gives_what_its_text_does(page, line_end):
    sheets = read(PAGES[page].replace("\n", line_end))
    assert sheets == read(PLAIN)
    assert [(sheet["name"], sheet["wild_card"], sheet["armor"]) for sheet in sheets] == [
        ("Eel Mother", True, 2),
        ("Elver", False, 0),
    ]


def test_a_form_is_read_as_it_is_filled_in():
    def menu(die):
        options = (f"<option{' selected' * (one == die)}>{one}</option>" for one in ("-", "d4", "d6", "d8"))
        return f"<select>{''.join(options)}</select>"

    rows = [
        ("Agility", menu("d8"), "Parry", '<input type="text" value="4">'),
        *((name, menu("d4"), "", "") for name in ("Smarts", "Spirit", "Strength", "Vigor")),
    ]
    skills = [("Fighting", menu("d4")), ("Healing", menu("")), ("Notice", menu("d6"))]
    first, second = (
        "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in table)
        for table in (rows, skills)
    )
    (eel,) = read(
        f"<h2>Eel</h2><h3>Attributes</h3><table>{first}</table><h3>Skills</h3><table>{second}</table>"
    )
    assert list(eel["attributes"].values()) == ["d8", "d4", "d4", "d4", "d4"]
    assert (eel["skills"], eel["parry"], eel["warnings"]) == ({"fighting": "d4", "notice": "d6"}, 4, [])
