"""Whatever a file holds, it gives a scene that loads back equal, or an error of ours that can be worded."""

import tomllib
from copy import deepcopy

import tomlkit
from hypothesis import given, settings
from hypothesis import strategies as st

from paravent.formats.canonical import scene_toml
from paravent.formats.ready_scenes import READY_SCENES
from paravent.formats.scene_file import BadFile, parse_scene, read_scene
from tests.formats.scenes import EVERY_KEY, ready_text
from tests.support.wording import word

TEXTS = [*map(ready_text, READY_SCENES), *EVERY_KEY.values()]
DOCUMENTS = [tomllib.loads(text) for text in TEXTS]
SEEDED = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def places(value, path=()):
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, child in children:
        yield (*path, key), child
        yield from places(child, (*path, key))


KEYS = sorted(
    {path[-1] for document in DOCUMENTS for path, _ in places(document) if isinstance(path[-1], str)}
)
KNOWN_VALUES = st.sampled_from([value for document in DOCUMENTS for _, value in places(document)])
VALUES = st.recursive(
    KNOWN_VALUES | st.text(max_size=6) | st.integers() | st.floats() | st.booleans() | st.dates(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3),
    max_leaves=4,
)


def check(read, content):
    try:
        scene = read(content)
    except BadFile as error:
        assert word(error.problem) and error.problems
    else:
        assert parse_scene(scene_toml(scene)) == scene


def inline(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{tomlkit.key(k).as_string()} = {inline(v)}" for k, v in value.items()) + "}"
    return (
        f"[{', '.join(map(inline, value))}]" if isinstance(value, list) else tomlkit.item(value).as_string()
    )


@SEEDED
@given(st.binary(max_size=200) | st.text(max_size=100).map(str.encode))
def test_any_bytes(data):
    check(read_scene, data)


@SEEDED
@given(st.sampled_from(TEXTS), st.randoms(), st.text("\"'“”«»‘’[]{}=,.#\\\n\0\ud800 é1d-", max_size=4))
def test_a_scene_with_a_slip_of_the_keyboard(text, chance, typed):
    start = chance.randrange(len(text))
    check(parse_scene, text[:start] + typed + text[start + chance.randrange(4) :])


@SEEDED
@given(st.sampled_from(DOCUMENTS), st.randoms(), st.none() | st.sampled_from(KEYS), VALUES)
def test_a_scene_with_any_value_anywhere(document, chance, other_key, value):
    holder = document = deepcopy(document)
    (*parents, key), _ = chance.choice(list(places(document)))
    for parent in parents:
        holder = holder[parent]
    holder[other_key if other_key and isinstance(holder, dict) else key] = value
    check(parse_scene, "\n".join(f"{key} = {inline(value)}" for key, value in document.items()))
