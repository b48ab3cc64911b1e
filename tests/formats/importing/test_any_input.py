"""Whatever is given, it makes characters that can be added and saved, or an error of ours."""

import json
from copy import deepcopy
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paravent.formats.canonical import scene_toml
from paravent.formats.importing.reading import as_scene, parse_characters, read_characters
from paravent.formats.scene_file import BadFile, parse_scene
from paravent.games.savage.game import SAVAGE
from paravent.games.savage.scene import PlayableScene
from tests.formats.importing.samples import (
    ATTRIBUTES,
    ENGLISH,
    FOUNDRY,
    FRENCH,
    OLD_FOUNDRY,
    SAVAGED,
    TEXTS,
    block,
)
from tests.formats.test_any_text import places
from tests.support.bench import Bench
from tests.support.wording import word

SEEDED = settings(max_examples=40, derandomize=True, deadline=None, database=None)
PIECES = st.sampled_from(
    [*f"{ENGLISH} {FRENCH}".split(" "), "\n", "\nPowers:", "(", ")", "•", "٣", "d0", "9" * 30]
)
VALUES = st.recursive(
    PIECES | st.text(max_size=8) | st.integers() | st.floats() | st.booleans() | st.none(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["name", "value"]), inner),
    max_leaves=3,
)


LISTS = ("skills", "edges", "hindrances", "ability_texts")


def unordered(sheet):
    return replace(sheet, **{key: tuple(sorted(getattr(sheet, key), key=str)) for key in LISTS})


def check(read, *content):
    try:
        imported = read(*content)
    except BadFile as error:
        assert word(error.problem) and error.problems
        return
    assert len(parse_scene(scene_toml(as_scene(imported))).cast) == len(imported)
    for one in imported:
        word([warning.phrase for warning in one.warnings])
        command = SAVAGE.casting.recreate(one.character)
        (added,) = Bench(SAVAGE, PlayableScene()).play(command.action, **command.args).scene.cast.values()
        assert unordered(added.sheet) == unordered(one.character.sheet)
        assert (added.notes, added.possessions) == (one.character.notes, one.character.possessions)


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
def test_what_is_added_is_what_was_read(text):
    assert parse_characters(text)
    check(parse_characters, text)


@SEEDED
@given(st.binary() | st.text().map(str.encode))
def test_any_bytes(data):
    check(read_characters, data, "x")


@SEEDED
@given(st.sampled_from(TEXTS), st.data())
def test_any_damage_to_a_text(text, data):
    for _ in range(data.draw(st.integers(1, 5))):
        start = data.draw(st.integers(0, len(text)))
        text = (
            text[:start]
            + data.draw(PIECES | st.text(max_size=4))
            + text[start + data.draw(st.integers(0, 9)) :]
        )
    check(parse_characters, text)


@SEEDED
@given(st.sampled_from([SAVAGED, FOUNDRY, OLD_FOUNDRY]), st.data())
def test_any_value_anywhere_in_an_export(actor, data):
    actor = deepcopy(actor)
    for _ in range(3):
        *path, key = data.draw(st.sampled_from([path for path, _ in places(actor)]))
        owner = actor
        for step in path:
            owner = owner[step]
        owner[key] = data.draw(VALUES)
    check(parse_characters, json.dumps(actor))


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("", "import-nothing-found", None),
        ("Dear GM,\nsee you on Friday.", "import-nothing-found", None),
        ('{\n"name": "Cut', "import-bad-json", 2),
        ('{"name": "A sword", "type": "weapon"}', "import-unknown-json", None),
        ("[" * 5000, "file-too-deep", 1),
        (f"{ATTRIBUTES}\n" * 1201, "import-too-many", None),
        (ATTRIBUTES + " x" * 100_001, "import-text-too-long", None),
        ("x" * 5_000_001, "file-too-large", None),
        (f"{ATTRIBUTES}\nGear: {'rope, ' * 1001}", "import-block-too-long", None),
        ("a,\n" * 40_001, "import-too-much-text", None),
    ],
    ids=range(10),
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, cause, line):
    with pytest.raises(BadFile) as raised:
        parse_characters(text)
    assert [(problem.cause.key, problem.line) for problem in raised.value.problems] == [(cause, line)]


def test_a_long_description_gives_way_to_what_was_not_understood():
    (wren,) = parse_characters(json.dumps(SAVAGED | {"background": "word " * 3000}))
    assert wren.character.notes.endswith("Ferry Sense")
    assert (len(wren.character.notes), wren.warnings[-1].code) == (10_000, "long_notes")


def test_items_past_the_limit_of_a_list_go_to_the_notes():
    guard = block("Gear: " + ", ".join(f"coin no{number}" for number in range(101)))
    assert (len(guard["possessions"]), guard["notes"]) == (100, "coin no100")


def test_an_ability_with_as_many_words_as_a_sheet_holds_can_be_added():
    secret = "was born at the mill " * 8
    check(parse_characters, f"Guard\n{ATTRIBUTES}\nHindrances: Secret (Major, {secret})")
    assert block(f"Hindrances: Secret (Major, {secret})")["hindrances"] == [
        f"secret (major, {secret.strip()})"
    ]


def test_a_size_that_is_given_over_and_over_is_no_fault():
    guard = block("Special Abilities:", "• Small: " + "Size 99 " * 3000)
    assert (guard["edges"], guard["size"]) == (["small_creature"], 0)
