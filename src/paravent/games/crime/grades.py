"""C1 and C3: the d20, and the five ways that a test can end."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction
from functools import lru_cache

from paravent.dice.die import Die, Throw
from paravent.engine.events import Modifier, ShownDie, Tally
from paravent.engine.phrases import Phrase, Someone, Tone
from paravent.engine.requests import Roll

_SIDES = 20
_D20 = (Die(_SIDES),)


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
    def better(self) -> "Grade":
        return _LADDER[min(self.step + 1, len(_LADDER) - 1)]

    def beats(self, other: "Grade") -> bool:
        """C6: in a contest. It is a tie when neither beats the other."""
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


def grade_of(face: int, chance: int) -> Grade:
    if face == 1:
        return Grade.COUP_DE_BOL
    if face <= chance:
        return Grade.SUCCESS if face % 5 else Grade.COUP_DE_MAITRE
    return Grade.FIASCO if face == _SIDES else Grade.FAILURE


@lru_cache(maxsize=128)
def grade_odds(chance: int) -> Mapping[Grade, Fraction]:
    """The exact odds of every grade at this chance, impossible ones included."""
    faces = Counter(grade_of(face, chance) for face in range(1, _SIDES + 1))
    return {grade: Fraction(faces[grade], _SIDES) for grade in Grade}


@dataclass(slots=True)
class D20(Roll[Grade]):
    who: Someone | None
    title: Phrase
    terms: tuple[Modifier, ...]
    """The score, then each adjustment."""

    @property
    def chance(self) -> int:
        return sum(term.value for term in self.terms)

    @property
    def dice(self) -> Sequence[Die]:
        return _D20

    def read(self, totals: Sequence[int]) -> Grade:
        return grade_of(totals[0], self.chance)

    def outcomes(self) -> Iterable[tuple[Grade, Fraction]]:
        return [(grade, odds) for grade, odds in grade_odds(self.chance).items() if odds]

    def tally(self, throws: Sequence[Throw] | None) -> Tally:
        grade = self.read(throws[0]) if throws else None
        return Tally(
            dice=(ShownDie(_SIDES, throws[0] if throws else ()),),
            terms=self.terms,
            under=True,
            totals=(self.chance,),
            outcome=grade.label if grade else None,
            tone=grade.tone if grade else Tone.PLAIN,
        )
