"""Reads a document entry by entry, and goes on past a fault so that all are reported at once."""

from collections.abc import Iterator
from typing import Any, NoReturn, TypeVar

from pydantic import ValidationError

from paravent.engine.faults import Fault, quoted
from paravent.engine.names import fold
from paravent.engine.phrases import Phrase, phrase
from paravent.formats.problems import MAX_PROBLEMS, BadFile, Problem
from paravent.formats.toml_lines import Lines, Path
from paravent.formats.toml_reading import read_toml
from paravent.formats.values import BadKey, Entry

E = TypeVar("E", bound=Entry)


class Reader:
    def __init__(self, text: str | dict[str, Any], source: str) -> None:
        """It takes TOML, or the values that it would give. The faults of those have no line."""
        self.document, self._text = read_toml(text, source) if isinstance(text, str) else (text, "")
        self.own_names: dict[str, str] = {}
        """The user's own talents or skills, by their folded name. It is the validators' context."""
        self.source = source
        self._faults: list[tuple[Path, Phrase]] = []

    def entry(self, model: type[E], table: Any, path: Path) -> E | None:
        """What can be read of the table: a faulty key takes its default. `None` if it has none to take."""
        try:
            return model.model_validate(table, context=self.own_names)
        except ValidationError as invalid:
            errors = invalid.errors()
        for error in errors:
            self._note((*path, *error["loc"]), _cause(error))
        if not all(error["loc"] for error in errors):
            return None
        faulty = {fold(str(error["loc"][0])) for error in errors}
        try:
            rest = {key: value for key, value in table.items() if fold(key) not in faulty}
            return model.model_validate(rest, context=self.own_names)
        except ValidationError:
            return None

    def entries(self, model: type[E], tables: list[Any], key: str) -> Iterator[tuple[Path, E]]:
        for index, table in enumerate(tables):
            if (entry := self.entry(model, table, (key, index))) is not None:
                yield (key, index), entry

    def report(self, path: Path, fault: Fault) -> None:
        self._note(path, fault.problem)

    def is_sound(self, path: Path, key: str) -> bool:
        """Whether this key was read. If not, to check anything against it would only add noise."""
        return not any(place[: len(path) + 1] == (*path, key) for place, _ in self._faults)

    def finish(self) -> None:
        if self._faults:
            self.give_up()

    def give_up(self) -> NoReturn:
        lines = Lines(self._text)
        problems = [
            Problem(cause, lines.of(path) if self._text else None, self._place(path))
            for path, cause in self._faults
        ]
        raise BadFile(self.source, sorted(problems, key=lambda problem: problem.line or 0))

    def _note(self, path: Path, cause: Phrase) -> None:
        self._faults.append((path, cause))
        if len(self._faults) > MAX_PROBLEMS:
            self.give_up()

    def _place(self, path: Path) -> str:
        """The path as its author would say it, with an entry's name in place of its index."""
        steps: list[str] = []
        value: Any = self.document
        for step in path:
            if isinstance(step, str):
                value = peek(value, step)
                steps.append(quoted(step).strip())
            elif isinstance(value := value[step] if isinstance(value, list) else None, dict):
                steps.append(_entry_name(value) or f"#{step + 1}")
        return " › ".join(steps)


def peek(table: object, key: str) -> Any:
    """The value of a key, typed in any case, in what may not even be a table."""
    items = table.items() if isinstance(table, dict) else ()
    return next((value for typed, value in items if fold(typed) == fold(key)), None)


def _entry_name(table: dict[str, Any]) -> str:
    name = peek(table, "name") or peek(table, "between") or ""
    return quoted(" – ".join(map(quoted, name[:2])) if isinstance(name, list) else name).strip()


def _cause(error: Any) -> Phrase:
    if isinstance(error["input"], BadKey):
        return error["input"].fault.problem
    if error["type"] == "missing":
        return phrase("file-missing-key", name=error["loc"][-1])
    fault = error.get("ctx", {}).get("error")
    return (
        fault.problem if isinstance(fault, Fault) else phrase("file-bad-value", value=quoted(error["input"]))
    )
