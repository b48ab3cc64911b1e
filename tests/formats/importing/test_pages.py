"""Blocks copied from the pages of a book."""

import pytest

from tests.formats.importing.samples import ATTRIBUTES, block, codes, one, part, read


def test_page_numbers_and_running_heads_cut_no_block():
    mole, vole = read(
        f"Mole\n{ATTRIBUTES}\nSkills: Notice d8\n\n12\n\nTunnel Folk\nGear: Gaff (Str+d6).\n\n"
        f"Tunnel Folk\nVole\n{ATTRIBUTES}\nGear: Awl (Str+d4,\n\nUnder the Hill\nAP 2), rope."
    )
    assert part(mole, "name", "skills", "warnings") == ("Mole", {"notice": "d8"}, [])
    assert [part(one["weapons"][0], "name", "ap") for one in (mole, vole)] == [("Gaff", 0), ("Awl", 2)]
    assert part(vole, "name", "possessions", "warnings") == ("Vole", ["rope"], [])


def test_namesakes_are_no_running_head():
    found = read("\n\n".join([f"Mole\nIt digs.\n{ATTRIBUTES}\nGear: rope"] * 3))
    assert [mole["name"] for mole in found] == ["Mole", "Mole 2", "Mole 3"]


def test_a_name_may_have_run_into_its_paragraph():
    first, second = read(
        f"Lock Keeper She never sleeps, and knows every barge by its wake.\n{ATTRIBUTES}\nGear: rope.\n"
        f"Old Mole Old Mole has dug here for longer than\nanyone recalls.\n{ATTRIBUTES}"
    )
    assert [(one["name"], codes(one)) for one in (first, second)] == [
        ("Lock Keeper", ["name_guess"]),
        ("Old Mole", ["name_guess"]),
    ]
    assert first["possessions"] == ["rope"]


def test_a_plain_title_far_above_the_figures_is_a_guess():
    mole = one(f"Epilogue\nThe barge sinks.\n\nHere are those who were aboard.\n{ATTRIBUTES}")
    assert codes(mole) == ["name_guess"]


@pytest.mark.parametrize("colon", [":", ""])
def test_bullets_may_have_run_into_one_line(colon):
    guard = block(
        f"Pace: 6; Parry: 2 Special Abilities{colon} · Size +2: It is big. · Bite: Str+d4 · Hardy: Tough."
    )
    assert (*part(guard, "size", "edges"), guard["weapons"][0]["damage"]) == (2, ["hardy"], "Str+d4")


@pytest.mark.parametrize(
    ("typed", "edge", "warned"),
    [
        ("Fear (2)", "fear (-2)", ["lost_minus"]),
        ("Fear 1", "fear (-1)", ["lost_minus"]),
        ("Fear (+2)", "fear (2)", []),
    ],
)
def test_a_fear_with_no_sign_is_a_penalty(typed, edge, warned):
    guard = block(f"Special Abilities: {typed}")
    assert (guard["edges"], codes(guard)) == ([edge], warned)


def test_two_columns_on_the_same_lines_are_named_as_the_cause():
    rows = [
        f"{name} d8        Its neighbour says something else here."
        for name in ("Agility", "Smarts", "Spirit")
    ]
    assert codes(one("\n".join(["Mole", "Attributes", *rows])))[0] == "columns"


def test_a_watermark_and_a_head_under_the_page_numbers_name_nobody():
    turn = "\n\nA. Reader (Order #12)\n\n{}\n\nTunnel Folk\n"
    mole, vole = read(
        f"Mole\n{ATTRIBUTES}\nSpecial Abilities:\n· Hardy: Tough.{turn.format(7)}· Fearless: Bold.\n"
        f"Vole\nIt is small.{turn.format(8)}It digs.\n{ATTRIBUTES}"
    )
    assert (mole["edges"], vole["name"]) == (["hardy", "fearless"], "Vole")


def test_an_ability_that_opens_several_pages_is_no_running_head():
    pages = (f"Mole\n{ATTRIBUTES}\nSpecial Abilities:\nHardy\n\n{page}\n\nFearless\n\n" for page in (7, 8))
    assert [mole["edges"] for mole in read("".join(pages))] == [["hardy", "fearless"]] * 2


def test_a_bullet_with_the_words_of_a_running_head_is_kept():
    turn = "\n\n{}\n\nTunnel Lore\n"
    mole = one(
        f"Mole\n{ATTRIBUTES}{turn.format(7)}Skills: Notice d6{turn.format(8)}"
        "Special Abilities:\n• Tunnel Lore"
    )
    assert mole["edges"] == ["Tunnel Lore"]


def test_a_publishers_mark_may_be_copied_as_a_w_against_the_name():
    worm = one(f"WMud Worm\n{ATTRIBUTES}")
    assert (worm["name"], worm["wild_card"], codes(worm)) == ("Mud Worm", True, ["wild_card_mark"])


def test_a_name_beats_the_title_of_its_section_if_its_description_starts_with_it():
    text = f"Sprites\nSprites live in wet places.\nReed Sprite\nReed sprites hum.\n{ATTRIBUTES}"
    assert one(text)["name"] == "Reed Sprite"


@pytest.mark.parametrize("head", ["Marsh Lore\n\n{page}", "{page}\n\nM ar s h L o r e"])
def test_a_running_head_may_be_above_its_number_or_spaced_out(head):
    blocks = (
        f"{name}\n{ATTRIBUTES}\nSpecial Abilities:\nHardy\n\n{head.format(page=page)}\n\n"
        for page, name in enumerate(("Eel", "Toad"), 12)
    )
    assert [(sheet["name"], sheet["edges"], sheet["warnings"]) for sheet in read("".join(blocks))] == [
        ("Eel", ["hardy"], []),
        ("Toad", ["hardy"], []),
    ]


def test_a_heading_may_follow_the_last_name_of_a_wrapped_list():
    lich = one(f"Lich\n{ATTRIBUTES}\nEdges: Quick,\nDodge Gear: Staff (Str+d4)")
    assert (lich["edges"], lich["weapons"][0]["name"]) == (["quick", "dodge"], "Staff")


@pytest.mark.parametrize(
    ("beside", "is_mixed"), [(" Gear: a long oilskin coat with brass", True), ("", False)]
)
def test_another_column_may_stand_among_the_attributes(beside, is_mixed):
    text = f"Guard\nAttributes: Agility d6, Smarts d6, Spirit d6, Strength d6,{beside}\nVigor d8"
    assert ("columns" in codes(one(text))) is is_mixed
