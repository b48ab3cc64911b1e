"""The five ways that a test can end (C3)."""

from enum import StrEnum, auto

from paravent.engine.phrases import Phrase, Tone
from paravent.games.common.clocks.state import Result


class Grade(StrEnum):
    COUP_DE_BOL = auto()
    SUCCESS = auto()
    COUP_DE_MAITRE = auto()
    FAILURE = auto()
    FIASCO = auto()

    @property
    def step(self) -> int:
        """Its height on the ladder that a Coup de Pouce climbs. A coup de bol is a plain success there."""
        return _STEPS[self]

    @property
    def succeeded(self) -> bool:
        return self is not Grade.FAILURE and self is not Grade.FIASCO

    @property
    def result(self) -> Result:
        return Result.SUCCESS if self.succeeded else Result.FIASCO if self is Grade.FIASCO else Result.FAILURE

    @property
    def better(self) -> "Grade":
        return _LADDER[min(self.step + 1, len(_LADDER) - 1)]

    def beats(self, other: "Grade") -> bool:
        """The higher step wins a contest, and equal steps tie (C6)."""
        return self.step > other.step

    @property
    def label(self) -> Phrase:
        return Phrase(f"crime-grade-{self}")

    @property
    def tone(self) -> Tone:
        return Tone.GREAT if self is Grade.COUP_DE_BOL else _TONES[self.step]


_LADDER = (Grade.FIASCO, Grade.FAILURE, Grade.SUCCESS, Grade.COUP_DE_MAITRE)
_TONES = (Tone.DIRE, Tone.BAD, Tone.GOOD, Tone.GREAT)
_STEPS = {grade: step for step, grade in enumerate(_LADDER)} | {Grade.COUP_DE_BOL: 2}
