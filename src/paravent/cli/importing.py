"""`paravent import`: characters from a stat block or another tool, as the cast of a scene file."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from paravent.cli.terminal import AsJson, terminal_of
from paravent.engine.phrases import phrase


def import_characters(
    context: typer.Context, path: Annotated[str, typer.Argument(metavar="FILE")], as_json: AsJson = False
) -> None:
    from paravent.formats.canonical import canonical
    from paravent.formats.importing.reading import as_scene, read_characters
    from paravent.formats.text_files import MAX_BYTES, read_bytes
    from paravent.formats.toml_writing import write_toml

    data = sys.stdin.buffer.read(MAX_BYTES + 1) if path == "-" else read_bytes(Path(path))
    terminal, imported = terminal_of(context), read_characters(data, path)
    cast = canonical(as_scene(imported), derived=as_json)["cast"]
    warnings = [(one.character.name, warning) for one in imported for warning in one.warnings]
    if as_json:
        listed = [{"character": name, "code": w.code, "text": w.text} for name, w in warnings]
        terminal.json({"characters": cast, "warnings": listed})
        return
    terminal.file(write_toml({"cast": cast}))
    for name, warning in warnings:
        terminal.complain(phrase("import-warning-of", name=name, warning=warning.phrase))
