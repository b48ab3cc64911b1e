"""Writes a document as a person would: a heading for each entry, and what is inside it on a line each."""

from collections.abc import Mapping
from typing import Any

import tomlkit
from tomlkit.items import InlineTable, Table

from paravent.formats.text_files import tidy


def write_toml(document: Mapping[str, Any]) -> str:
    written = tomlkit.document()
    for key, value in document.items():
        if isinstance(value, dict):
            written[key] = _filled(tomlkit.table(), value)
        elif _holds_tables(value):
            written[key] = entries = tomlkit.aot()
            entries.extend(_filled(tomlkit.table(), entry) for entry in value)
        elif value != []:
            written[key] = value
    return "\n".join(map(_guarded, tomlkit.dumps(written).split("\n")))


def _filled(table: Table | InlineTable, values: Mapping[str, Any]) -> Table | InlineTable:
    for key, value in values.items():
        table[key] = _inline(value)
    return table


def _inline(value: Any) -> Any:
    if isinstance(value, dict):
        return _filled(tomlkit.inline_table(), value)
    if _holds_tables(value):
        items = tomlkit.array().multiline(len(value) > 1)
        items.extend(map(_inline, value))
        return items
    return value


def _holds_tables(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def _guarded(line: str) -> str:
    """Escapes a line that reading would tidy, such as one with a no-break space, so that it is kept."""
    if tidy(line) == line:
        return line
    return "".join(letter if letter.isascii() else f"\\U{ord(letter):08X}" for letter in line)
