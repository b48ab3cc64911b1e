"""Errors are a code with parameters, which each face words in its reader's language."""

from collections.abc import Iterable

from paravent.engine.names import closest
from paravent.engine.phrases import Mentionable, Phrase, phrase

_MOST_LISTED = 12


class ParaventError(Exception):
    """Something that a user can put right. Nothing has changed when one is raised."""

    def __init__(self, code: str, /, **params: Mentionable) -> None:
        super().__init__(code)
        self.problem = phrase(code, **params)
        self.sentence: str | None = None
        """Set by a face that lets the error reach a person as it is."""

    @property
    def code(self) -> str:
        return self.problem.key

    def __str__(self) -> str:
        if self.sentence is not None:
            return self.sentence
        return f"{self.code} {dict(self.problem.params)}" if self.problem.params else self.code


class BadInput(ParaventError):
    """The input is malformed, or names something that does not exist."""


class Impossible(ParaventError):
    """The command is well formed but cannot be played now, not even by overruling."""


class Refused(Impossible):
    """The rules forbid it. The GM may overrule them."""


def suggestion(name: str, known: Iterable[str]) -> Phrase:
    """The way out of an unknown name: the one that was probably meant, or else some that exist."""
    candidates = tuple(candidate for candidate in known if candidate)
    if (meant := closest(name, candidates)) is not None:
        return phrase("engine-did-you-mean", name=meant)
    if not candidates:
        return phrase("engine-none-known")
    key = "engine-choose-among" if len(candidates) <= _MOST_LISTED else "engine-for-example"
    return phrase(key, names=", ".join(candidates[:_MOST_LISTED]))
