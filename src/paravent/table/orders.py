"""All that a table can be told to do."""

from dataclasses import dataclass
from typing import TypeAlias

from paravent.engine.commands import Command


@dataclass(frozen=True, slots=True)
class Answer:
    """With no option it takes the default, and with no faces it rolls."""

    question: str | None = None
    """Its id, so that a late answer cannot land on the next question. `None` is whichever is open."""
    option: str | None = None
    dice: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Amend:
    """Takes another option of a second thought, such as the late "spend a point"."""

    question: str
    option: str
    dice: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Undo:
    pass


@dataclass(frozen=True, slots=True)
class Redo:
    pass


Order: TypeAlias = Command | Answer | Amend | Undo | Redo
