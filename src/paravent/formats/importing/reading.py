"""Tells the formats apart. A text that gives no character raises a `BadFile`."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import filterfalse, islice

from paravent.engine.faults import Fault
from paravent.engine.names import name_key, new_id
from paravent.engine.phrases import phrase
from paravent.formats.importing import foundry, savaged
from paravent.formats.importing.finishing import Finisher
from paravent.formats.importing.imported import Basis, Imported, Remark
from paravent.formats.importing.json_values import Node
from paravent.formats.importing.pasted.neighbours import as_neighbours
from paravent.formats.importing.pasted.stat_blocks import find_blocks, read_block
from paravent.formats.importing.transcript import Transcript
from paravent.formats.problems import BadFile, Problem
from paravent.formats.text_files import check_size, decode, tidy
from paravent.games.common.forms.form import MAX_NAME
from paravent.games.common.scene import AnyScene
from paravent.games.savage.actions.table_rules.edition import OFFERED
from paravent.games.savage.model.scene import SavageScene
from paravent.games.savage.scene import PlayableScene

GAME = SavageScene.game
MAX_CHARACTERS = 1200
MAX_ENTRIES = 40_000
"""Traits, items and abilities, in all."""
MAX_DEPTH = 40
MAX_IMPORT_BYTES = 5_000_000

Progress = Callable[[int, int], None]
"""Told how many characters are read, and of how many. What it raises stops the import."""

_FENCE = re.compile(r"(?m)^```\w*[ ]*$")
_JSON_START = re.compile(r"\s*(?:\{|\[\s*(?:[{\[\]]|$))")
_JSON_TOKEN = re.compile(r'"(?:\\.?|[^"\\])*+"?|[\[\]{}]', re.DOTALL)
_BETWEEN_VALUES = re.compile(r"\s*")


def read_characters(
    data: bytes,
    source: str,
    table: AnyScene | None = None,
    *,
    edition: str | None = None,
    progress: Progress | None = None,
) -> list[Imported]:
    return parse_characters(decode_import(data, source), source, table, edition=edition, progress=progress)


def decode_import(data: bytes, source: str) -> str:
    return decode(data, source, MAX_IMPORT_BYTES)


def parse_characters(
    text: str,
    source: str = "import",
    table: AnyScene | None = None,
    *,
    edition: str | None = None,
    progress: Progress | None = None,
) -> list[Imported]:
    """`source` is the file's name, for the messages. `table` is the scene that they are to join.

    `edition` is the one that they were written for, whatever they say.
    """
    check_size(text, source, MAX_IMPORT_BYTES)
    given = OFFERED.named(edition) if edition else None
    played = table.edition_id if isinstance(table, SavageScene) else given or PlayableScene().edition_id
    finisher = Finisher(table.abilities if isinstance(table, SavageScene) else ())
    imported: list[Imported] = []
    names, values = _Names(), 0
    try:
        readers = _readers(_FENCE.sub("", tidy(text)), source, played, given)
        for read in readers:
            transcript = read()
            if given:
                transcript.written_for(given, Basis.GIVEN)
            elif transcript.basis is Basis.ASSUMED:
                transcript.written_for(played, Basis.ASSUMED)
            if transcript.edition != played and (table or transcript.basis is Basis.STATED):
                code = "edition" if transcript.edition == "swade" else "edition_deluxe"
                transcript.warnings.insert(0, Remark(code, changes_fight=False))
            if (values := values + transcript.values) > MAX_ENTRIES:
                raise Fault("import-too-many-entries", limit=MAX_ENTRIES)
            imported.append(one := finisher.finish(transcript))
            if len(imported) > 1 and one.source == "stat_block":
                imported[-2:] = as_neighbours(*imported[-2:])
            one.character.name, one.character.id = names.free(one.character.name)
            if progress:
                progress(len(imported), len(readers))
    except Fault as fault:
        raise BadFile(source, [Problem(fault.problem)]) from None
    return imported


def as_scene(imported: list[Imported]) -> SavageScene:
    """With no map and nothing but these characters, in the edition of the first."""
    scene = PlayableScene(edition_id=imported[0].edition) if imported else PlayableScene()
    for one in imported:
        scene.add(one.character, "")
    return scene


class _Names:
    """Numbers namesakes, without counting from 1 again for each."""

    def __init__(self) -> None:
        self._keys: set[str] = set()
        self._ids: set[str] = set()
        self._last: Counter[str] = Counter()

    def free(self, name: str) -> tuple[str, str]:
        """A name and an id that nobody has yet."""
        free, key = name, name_key(name)
        while name_key(free) in self._keys:
            self._last[key] += 1
            free = f"{name[: MAX_NAME - 5]} {self._last[key] + 1}"
        self._keys.add(name_key(free))
        self._ids.add(character_id := new_id(free, self._ids))
        return free, character_id


def _readers(text: str, source: str, played: str, given: str | None) -> list[Callable[[], Transcript]]:
    """One for each character, so that they can be counted before any is read."""
    readers: list[Callable[[], Transcript]]
    if _JSON_START.match(text):
        _check_depth(text, source)
        actors = islice(filterfalse(foundry.is_folder, _actors(text, source)), MAX_CHARACTERS + 1)
        readers = [_export_reader(actor, number) for number, actor in enumerate(actors, 1)]
    else:
        readers = [
            partial(read_block, block, given or edition, basis)
            for block, edition, basis in find_blocks(text, played)
        ]
    if not readers:
        raise Fault("import-nothing-found")
    if len(readers) > MAX_CHARACTERS:
        raise Fault("import-too-many", limit=MAX_CHARACTERS)
    return readers


def _export_reader(actor: Node, number: int) -> Callable[[], Transcript]:
    if foundry.is_actor(actor):
        return partial(foundry.read_actor, actor)
    if savaged.is_character(actor):
        return partial(savaged.read_character, actor)
    raise Fault("import-unknown-json", number=number)


def _actors(text: str, source: str) -> Iterator[Node]:
    """One object, a list of them, or one to a line as in Foundry's old compendiums."""
    decoder, place = json.JSONDecoder(strict=False, parse_int=_integer), 0
    while text[(place := _skip_spaces(text, place)) : place + 1]:
        try:
            value, place = decoder.raw_decode(text, place)
        except json.JSONDecodeError as error:
            cause = phrase("import-bad-json", column=error.colno)
            raise BadFile(source, [Problem(cause, error.lineno)]) from None
        yield from map(Node, value if isinstance(value, list) else [value])


def _skip_spaces(text: str, place: int) -> int:
    spaces = _BETWEEN_VALUES.match(text, place)
    return spaces.end() if spaces else place


def _integer(digits: str) -> int | str:
    """Python refuses to convert an endless number."""
    return int(digits) if len(digits) < 20 else digits


def _check_depth(text: str, source: str) -> None:
    depth = 0
    for token in _JSON_TOKEN.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}" and depth > 0)
        if depth > MAX_DEPTH:
            line = text.count("\n", 0, token.start()) + 1
            raise BadFile(source, [Problem(phrase("file-too-deep", limit=MAX_DEPTH), line)])
