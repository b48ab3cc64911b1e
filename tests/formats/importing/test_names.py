"""Which line above a block is its name, and what makes it a Wild Card."""

import pytest

from tests.formats.importing.samples import ATTRIBUTES, block, codes, one, part, read


def above(*lines):
    return one("\n".join((*lines, ATTRIBUTES, "Skills: Fighting d6")))


@pytest.mark.parametrize(
    "lines",
    [
        ["The Warden's Handbook", "Lock Keeper", "She never sleeps."],
        ["Fen and Ferry", "Lock Keeper", "Lock keepers are never asleep."],
        ["## Mechanics", "", "**Lock Keeper** — Extra"],
        ["### In short", "", "> [!statblock] Lock Keeper", ">"],
        [
            "Lock Keeper",
            "She is the one who opens the gates for every barge that comes down from the",
            "",
            "12",
            "",
            "Fen and Ferry",
            "Northern Reach at night.",
        ],
    ],
)
def test_the_title_of_a_book_or_of_a_section_is_not_the_name(lines):
    assert above(*lines)["name"] == "Lock Keeper"


@pytest.mark.parametrize(
    ("lines", "name", "rival"),
    [
        (
            ["## Reptiles", "", "They bask all day.", "", "Marsh Python", "It lies in wait."],
            "Reptiles",
            "Marsh Python",
        ),
        (["## Eels", "", "Eels are many.", "", "Congers"], "Eels", "Congers"),
        (["## Mole", "", "It digs.", "", "## On Tunnels", "", "Tunnels are dark."], "On Tunnels", "Mole"),
        (["# Mole", "", "It digs.", "", "## Habits", "", "It sleeps by day."], "Habits", "Mole"),
        (["## Mole", "", "It digs.", "", "**Habits**", "", "It sleeps by day."], "Habits", "Mole"),
        (["# Mole", "", "## In a Fight", "", "A mole bites."], "In a Fight", "Mole"),
    ],
)
def test_another_line_that_could_be_the_name_is_pointed_out(lines, name, rival):
    sheet = above(*lines)
    assert {sheet["name"], *(text for _, text in sheet["warnings"])} == {name, rival}
    assert codes(sheet) == ["rival_name"]


@pytest.mark.parametrize(
    "lines",
    [
        ["# Diggers", "", "## Mole", "", "A mole digs."],
        ["## Mole", "", "A mole digs.", "", "Its Habits", "", "It sleeps by day.", "", "### Statistics"],
    ],
)
def test_a_chapter_above_and_a_section_below_are_no_rivals(lines):
    assert part(above(*lines), "name", "warnings") == ("Mole", [])


def test_a_name_may_follow_a_heading_that_was_left_empty():
    first, second = read(
        f"Guard\n{ATTRIBUTES}\nGear:\nLock Keeper\nThe gates are hers to open.\n{ATTRIBUTES}"
    )
    assert (first["possessions"], second["name"]) == ([], "Lock Keeper")


def test_a_name_is_not_taken_from_the_middle_of_a_sentence():
    assert codes(above("She was hurt long ago in the battle of", "Heron Ford and walks with a stick.")) == [
        "no_name"
    ]


@pytest.mark.parametrize("line", ["Type: Human • Wild Card • Pilot", "Born on the river. Wild Card."])
def test_a_remark_among_the_attributes_may_say_wild_card(line):
    assert block("", line, "", "Skills: Fighting d6")["wild_card"]


@pytest.mark.parametrize("line", ["Bennies: 3", "Bennies: + 3", "Advances: Quick, Fighting d8"])
def test_what_only_a_wild_card_has_is_a_doubt(line):
    guard = block(line)
    assert not guard["wild_card"] and "wild_card_doubt" in codes(guard)


@pytest.mark.parametrize(("title", "is_wild"), [("Guard (Wild Card)", True), ("Guard — Extra", False)])
def test_a_stated_rank_leaves_no_doubt(title, is_wild):
    guard = above(title, "She is no match for a Wild Card in a fair fight.")
    assert part(guard, "wild_card", "warnings") == (is_wild, [])


def test_a_kind_has_its_own_name_under_that_of_its_family():
    lines = ("Eel", "Eels are of two kinds.", "Congers", "Morays and congers are the largest.")
    assert above(*lines)["name"] == "Congers"


def test_a_french_name_has_one_capital():
    assert above("VALBRUME", "On y chasse la nuit.", "Loup de vase")["name"] == "Loup de vase"


def test_an_initial_is_no_number_of_a_section():
    assert above("# V. Heron")["name"] == "V. Heron"
