"""What is wrong with a file: each cause with its place, and all of them in one error."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from paravent.engine.errors import BadInput, suggestion
from paravent.engine.faults import Fault, printable, quoted
from paravent.engine.phrases import Phrase, phrase

MAX_PROBLEMS = 100


@dataclass(frozen=True, slots=True)
class Problem:
    cause: Phrase
    """It also gives the way out."""
    line: int | None = None
    place: str = ""
    """The entry and the key, such as `cast › Mimi › talents`."""


class BadFile(BadInput):
    """Its message has a line for each problem."""

    def __init__(self, source: str, problems: Sequence[Problem]) -> None:
        self.source = printable(source)
        self.problems = tuple(problems[:MAX_PROBLEMS])
        super().__init__(
            "file-problems",
            count=len(self.problems),
            extent="single" if len(problems) == 1 else "partial" if len(problems) > MAX_PROBLEMS else "whole",
            problems=_lines([self._worded(problem) for problem in self.problems]),
        )

    def _worded(self, problem: Problem) -> Phrase:
        where = phrase("file-line", file=self.source, line=str(problem.line)) if problem.line else self.source
        if problem.place:
            return phrase("file-problem-at", where=where, place=problem.place, cause=problem.cause)
        return phrase("file-problem", where=where, cause=problem.cause)


def unknown(code: str, name: object, known: Iterable[str]) -> Fault:
    return Fault(code, name=quoted(name), hint=suggestion(quoted(name), known))


def _lines(phrases: Sequence[Phrase]) -> Phrase:
    if len(phrases) == 1:
        return phrases[0]
    half = len(phrases) // 2
    return phrase("file-lines", first=_lines(phrases[:half]), rest=_lines(phrases[half:]))
