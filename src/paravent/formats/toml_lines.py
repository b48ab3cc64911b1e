"""On which line each key and item of a TOML text stands, which `tomllib` does not tell."""

from collections import deque
from typing import TypeAlias

from paravent.engine.names import fold
from paravent.formats.toml_reading import TOKEN

Path: TypeAlias = tuple[str | int, ...]
"""The keys and list indexes that lead to a value."""


class Lines:
    """The text must be valid TOML."""

    def __init__(self, text: str) -> None:
        self._tokens = deque[str](token for token in TOKEN.findall(f"{text}\n") if not token.startswith("#"))
        self._line = 1
        self._found: dict[Path, int] = {}
        self._last_index: dict[Path, int] = {}
        table: Path = ()
        while self._skip("\n"):
            if self._tokens[0] == "[":
                table = self._heading()
            else:
                self._pair(table)

    def of(self, path: Path) -> int | None:
        """The line of the value or, if it is missing, of the entry that should hold it."""
        folded = tuple(fold(step) if isinstance(step, str) else step for step in path)
        prefixes = (folded[:length] for length in range(len(folded), 0, -1))
        return next((self._found[prefix] for prefix in prefixes if prefix in self._found), None)

    def _heading(self) -> Path:
        self._take()
        repeats = self._tokens[0] == "["
        *parents, last = self._keys_until("]")
        path: Path = ()
        for key in parents:
            path += (key,)
            path += (self._last_index[path],) if path in self._last_index else ()
        path += (last,)
        self._found.setdefault(path, self._line)
        if repeats:
            self._take()
            self._last_index[path] = self._last_index.get(path, -1) + 1
            path += (self._last_index[path],)
            self._found[path] = self._line
        return path

    def _pair(self, table: Path) -> None:
        self._value((*table, *self._keys_until("=")))

    def _value(self, path: Path) -> None:
        self._found[path] = self._line
        closing = {"[": "]", "{": "}"}.get(self._take())
        if closing is None:
            while self._tokens[0] not in (",", "]", "}", "\n"):
                self._take()
            return
        index = 0
        while self._skip("\n", ",") and self._tokens[0] != closing:
            if closing == "]":
                self._value((*path, index))
            else:
                self._pair(path)
            index += 1
        self._take()

    def _keys_until(self, end: str) -> list[str]:
        return [fold(token) for token in iter(self._take, end) if token not in (".", "[")]

    def _skip(self, *fillers: str) -> bool:
        while self._tokens and self._tokens[0] in fillers:
            self._take()
        return bool(self._tokens)

    def _take(self) -> str:
        token = self._tokens.popleft()
        self._line += token.count("\n")
        return token
