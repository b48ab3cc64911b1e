import textwrap
import unicodedata
from pathlib import Path

import pytest

from paravent.formats.importing.reading import parse_characters, read_characters
from tests.formats.importing.samples import ATTRIBUTES, ENGLISH, FRENCH, block, one, part, read


def test_a_french_block_is_read_whole():
    sergeant = one(FRENCH)
    assert part(sergeant, "name", "wild_card", "parry", "toughness", "armor") == (
        "Sergent des marais",
        True,
        7,
        8,
        2,
    )
    assert list(sergeant["attributes"].values()) == ["d6", "d4", "d8", "d10", "d8"]
    assert sergeant["skills"] == {"fighting": "d10", "intimidation": "d8", "notice": "d6", "shooting": "d6"}
    assert part(sergeant, "edges", "hindrances") == (["command", "combat_reflexes"], ["one_leg"])
    assert [part(weapon, "name", "damage", "zone_range") for weapon in sergeant["weapons"]] == [
        ("hache d’abordage", "Str+d8", None),
        ("pistolet à silex", "2d6+1", [0, 1, 2]),
    ]
    assert sergeant["notes"] == "Un vétéran qui a perdu une jambe et toute patience.\nAllure : 4"
    assert sergeant["warnings"] == [("pace", "Allure : 4"), ("prosthesis", "jambe de bois")]


def test_a_creature_has_its_hide_its_size_and_its_bite():
    lurker = read(ENGLISH)[0]
    assert part(lurker, "armor", "size", "toughness", "edges") == (2, 2, 11, ["hardy"])
    assert part(lurker["attributes"], "smarts", "strength") == ("d4", "d12+2")
    assert part(lurker["weapons"][0], "name", "damage", "ap", "kind") == ("Bite", "Str+d6", 1, "natural")


def test_markdown_is_dropped_and_a_comma_inside_brackets_parts_nothing():
    guard = read(ENGLISH)[1]
    assert part(guard, "name", "possessions", "warnings") == ("Toll Guard", ["whistle"], [])
    assert guard["skills"] == {"fighting": "d6", "Knowledge (Tariffs, Tolls)": "d4", "shooting": "d8"}
    assert part(guard["weapons"][0], "range", "damage", "ap", "shots") == ("20/40/80", "2d8", 2, 5)


SAVED = {
    "BOM and CRLF": lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "indented": lambda text: textwrap.indent(text, "\t").encode(),
    "quoted": lambda text: textwrap.indent(text, "> ").encode(),
    "coloured": lambda text: text.replace("Gear:", "\x1b[32mGear:\x1b[0m").encode(),
    "Markdown fence": lambda text: f"```\n{text}```\n".encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_gives_the_same_characters_however_it_was_saved(way):
    text = f"{ENGLISH}\n{FRENCH}"
    assert read_characters(SAVED[way](text), "x") == parse_characters(text)


def sheets(text):
    return [(one.character.name, one.character.sheet) for one in parse_characters(text)]


@pytest.mark.parametrize("width", range(24, 80, 5))
def test_lines_may_be_wrapped_anywhere(width):
    text = f"{FRENCH}\n{ENGLISH}"
    assert sheets("\n".join(textwrap.fill(line, width) for line in text.split("\n"))) == sheets(text)


def test_blocks_need_no_blank_line_between_them_and_may_have_one_between_all_lines():
    text = f"{ENGLISH}{FRENCH}{ENGLISH}".replace("\n\n", "\n")
    names = ["Canal Lurker", "Toll Guard", "Sergent des marais", "Canal Lurker 2", "Toll Guard 2"]
    assert [name for name, _ in sheets(text)] == names
    assert sheets(text.replace("\n", "\n\n")) == sheets(text)


def test_a_block_may_be_all_on_one_line():
    guard = one(f"Guard {ATTRIBUTES} Skills: Fighting d8 Pace: 6 Parry: 7 Toughness: 5 Gear: Mace (Str+d6)")
    assert part(guard, "name", "skills", "parry", "warnings") == (
        "Guard",
        {"fighting": "d8"},
        7,
        [("parry_check", "Parry: 7")],
    )


def test_headings_come_in_any_case_and_order():
    first, second = read(
        f"One\nSKILLS : FIGHTING D8\n{ATTRIBUTES.lower()}\n\nTwo\nedges: quick\n{ATTRIBUTES}"
    )
    assert part(first, "skills", "edges") == ({"fighting": "d8"}, [])
    assert part(second, "name", "edges") == ("Two", ["quick"])


def test_headings_may_be_markdown_titles_over_lists():
    guard = block("### Skills", "- Fighting d8", "- Notice d4", "", "## Gear", "* Mace (Str+d6)", "* rope")
    assert part(guard, "skills", "possessions") == ({"fighting": "d8", "notice": "d4"}, ["rope"])


@pytest.mark.parametrize(
    ("typed", "die"),
    [("d12+4", "d12+4"), ("d12 + 3", "d12+3"), ("D8", "d8"), ("1d8", "d8"), ("8", "d8"), (": d10", "d10")]
    + [(f"d4{minus}1", "d4-1") for minus in "-−–"],
)
def test_a_die_is_written_in_many_ways(typed, die):
    assert part(block(f"Skills: Notice {typed}"), "skills", "warnings") == ({"notice": die}, [])


@pytest.mark.parametrize(
    ("typed", "read_as"),
    [
        ("Bow (12/24/48, 2d6)", {"name": "Bow", "range": "12/24/48", "damage": "2d6", "skill": "shooting"}),
        ("Bow (Range: 12/24/48; Damage: 2d6–1; AP —)", {"damage": "2d6-1", "ap": 0}),
        ("Colt (.45) (12/24/48,2d6,AP 1)", {"name": "Colt (.45)", "damage": "2d6", "ap": 1}),
        ("Rapière (For + d4, +1 en Parade)", {"damage": "Str+d4", "parry": 1}),
        ("Sten (12/24/48, 2d6, CdT 3, PA 1, 32 coups)", {"rof": 3, "ap": 1, "shots": 32}),
        ("Coach gun (12/24/48, 1–3d6)", {"kind": "shotgun", "damage": "3d6"}),
        (
            "2× grenade (5/10/20, 3d6, MBT)",
            {"name": "grenade", "quantity": 2, "template": "medium", "skill": "throwing"},
        ),
        ("knife (3/6/12, Str+d4) x3", {"name": "knife", "quantity": 3}),
    ],
)
def test_a_weapon_is_read_from_its_brackets(typed, read_as):
    guard = block(f"Gear: {typed}.")
    assert ({key: guard["weapons"][0][key] for key in read_as}, guard["warnings"]) == (read_as, [])


@pytest.mark.parametrize(
    ("typed", "size"), [("Size 4 (Large)", 4), ("Size −1: Small.", -1), ("Taille : +2", 2)]
)
def test_s9_size_counts_in_a_toughness_that_is_not_stated(typed, size):
    assert part(block("Special Abilities:", f"• {typed}"), "size", "toughness") == (size, 5 + size)


def test_s9_a_stated_value_is_final_and_gear_counts_only_without_one():
    gear = "Gear: mail (+2), buckler (+1 Parry)"
    assert part(block(gear), "parry", "toughness", "armor") == (3, 7, 2)
    assert part(block("Parry: 4; Toughness: 9 (3)", gear), "parry", "toughness", "armor") == (4, 9, 3)


def test_names_made_of_signs_are_namesakes_only_if_they_are_the_same():
    text = "\n\n".join(f"{name}\n{ATTRIBUTES}" for name in ("???", "!!!", "???"))
    assert [entry["name"] for entry in read(text)] == ["???", "!!!", "??? 2"]


def test_a_block_with_no_name_is_said_to_have_none():
    assert [part(entry, "name", "warnings") for entry in read(f"{ATTRIBUTES}\nParry: 2\n\n{ATTRIBUTES}")] == [
        ("Unnamed", [("no_name", "")]),
        ("Unnamed 2", [("no_name", "")]),
    ]


def test_powers_take_the_arcane_skill_and_missing_points_are_said():
    priest = block("Powers: Flame (2d6, Smarts x2, 2 PP), healing", "Skills: Faith d8")
    flame, healing = priest["powers"]
    assert part(flame, "skill", "cost", "range", "effect") == ("faith", 2, "Smarts x2", "damage")
    assert (healing, priest["power_points"]) == ("healing", 10)
    assert priest["warnings"] == [("no_power_points", "")]
    assert block("Pouvoirs : Vitesse. Points de Pouvoir : 15")["power_points"] == 15


@pytest.mark.parametrize(
    ("line", "code", "kept"),
    [
        ("Skills: Fighting d7", "not_understood", "Fighting d7"),
        ("Skills: Notice d6, Notice d8", "not_understood", "Notice d8"),
        ("Skills: Notice d6 (+2 by smell)", "partly", "Notice d6 (+2 by smell)"),
        ("Lair: a brass tower", "not_understood", "Lair: a brass tower"),
        ("Parry: high", "not_understood", "Parry: high"),
        ("Charisma: –2", "charisma", "Charisma: –2"),
        ("Edges: Ferry Sense", "not_automated", "Ferry Sense"),
        ("Gear: Pike (Str+d8, unhorses)", "partly", "Pike (Str+d8, unhorses)"),
        ("Gear: Bow (48/24/12, 2d6)", "not_understood", "Bow (48/24/12, 2d6)"),
        ("Gear: Net (3/6/12)", "no_damage", "Net (3/6/12)"),
        ("Special Abilities:\n• Glow: Lights\nits zone.", "not_automated", "Glow: Lights its zone."),
        ("Special Abilities:\n• Sting: Str+d4. It burns.", "partly", "Sting: Str+d4. It burns."),
    ],
)
def test_what_is_not_understood_is_both_a_note_and_a_warning(line, code, kept):
    assert part(block(line), "notes", "warnings") == (kept, [(code, kept)])


def test_an_attribute_that_is_missing_is_never_filled_in_silence():
    ghost = one("Ghost\nAttributes: Agility d8, Smarts d6, Spirit d10, Strength —, Vigor d6")
    assert ghost["warnings"] == [("not_understood", "Strength —"), ("no_strength", "")]


def test_the_block_of_the_manual_is_understood_whole():
    manual = (Path(__file__).parents[3] / "docs" / "reference" / "importing.md").read_text(encoding="utf-8")
    assert part(one(manual.split("```")[1]), "name", "armor", "warnings") == ("Passeur du gué", 1, [])


@pytest.mark.parametrize(
    ("ability", "edge"),
    [("Immunity: Cold, poison.", "immunity (Cold, poison)"), ("Immunity: See the tale below.", "immunity")],
)
def test_tags_after_a_colon_are_read_and_prose_is_not(ability, edge):
    assert one(f"Wisp\n{ATTRIBUTES}\nSpecial Abilities:\n• {ability}")["edges"] == [edge]
