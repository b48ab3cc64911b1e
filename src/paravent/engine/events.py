"""The record of what happened. An event is data, and its audience is fixed when it is recorded."""

from dataclasses import dataclass
from enum import StrEnum

from paravent.dice.die import Throw
from paravent.engine.phrases import Phrase, Text, Tone


@dataclass(frozen=True, slots=True)
class Modifier:
    """One named term of a sum."""

    label: Text
    value: int
    owner: str | None = None
    """The character whose sheet it gives away. Players do not see it while that sheet is secret."""


@dataclass(frozen=True, slots=True)
class ShownDie:
    sides: int
    faces: Throw = ()
    """Empty until the die is thrown."""
    label: Phrase | None = None
    kept: bool = True


@dataclass(frozen=True, slots=True)
class Tally:
    """A roll's sum, itemised: as a preview before the dice fall, and in the log afterwards."""

    dice: tuple[ShownDie, ...] = ()
    terms: tuple[Modifier, ...] = ()
    under: bool = False
    """The terms add up to a chance to roll under, where they would otherwise add to the dice."""
    totals: tuple[int, ...] = ()
    """The chance of a roll-under test, or else the results with their terms added."""
    target: Modifier | None = None
    outcome: Phrase | None = None
    tone: Tone = Tone.PLAIN


class Audience(StrEnum):
    ALL = "all"
    GM = "gm"
    PLAYERS = "players"
    """The players' version of an event that the GM has in full."""


@dataclass(frozen=True, slots=True)
class Event:
    what: Phrase
    """Its key is the event's kind. Kinds are stored in saves, so one is never renamed."""
    tally: Tally | None = None
    tone: Tone = Tone.PLAIN
    audience: Audience = Audience.ALL
