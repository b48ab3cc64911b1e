"""The names that people type for a thing are those that Paravent shows for it, and their aliases."""

from collections.abc import Mapping
from functools import cache
from importlib.resources.abc import Traversable

from fluent.syntax import ast, parse

from paravent.locales.sources import LANGUAGES, folder


@cache
def known_names(prefix: str, languages: tuple[str, ...] = LANGUAGES) -> Mapping[str, tuple[str, ...]]:
    """By id: the message `<prefix>-<id>` of a game's `names.ftl` or `names/`, and its `.aliases`."""
    names: dict[str, tuple[str, ...]] = {}
    game = prefix.partition("-")[0]
    for message in (one for language in reversed(languages) for one in _messages(game, language)):
        if (key := message.id.name.removeprefix(f"{prefix}-")) != message.id.name:
            aliases = (alias for extra in message.attributes for alias in _text(extra.value).split(", "))
            names[key] = (*names.get(key, ()), _text(message.value), *aliases)
    return names


@cache
def _messages(game: str, language: str) -> list[ast.Message]:
    texts = _sources(folder(language) / game)
    entries = (entry for text in texts for entry in parse(text, with_spans=False).body)
    return [entry for entry in entries if isinstance(entry, ast.Message)]


def _sources(game: Traversable) -> list[str]:
    more = sorted((game / "names").iterdir(), key=str) if (game / "names").is_dir() else []
    return [file.read_text("utf-8") for file in (game / "names.ftl", *more) if file.name.endswith(".ftl")]


def _text(pattern: ast.Pattern | None) -> str:
    return "".join(
        part.value for part in (pattern.elements if pattern else ()) if isinstance(part, ast.TextElement)
    )
