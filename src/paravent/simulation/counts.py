"""What is kept of many fights. Counts merge in any order, and do not grow with the number of fights."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from paravent.games.common.cast import Exit, Side
from paravent.games.rehearsal import FightResult


class Course(NamedTuple):
    """How a fight went, in short."""

    winner: Side | None
    rounds: int
    out: int
    """The players' characters who were taken out, the dead included."""
    dead: int


@dataclass(slots=True)
class Counts:
    turns: int = 0
    courses: Counter[Course] = field(default_factory=Counter)
    first_of: dict[Course, int] = field(default_factory=dict)
    """The number of the first fight that took each course, from which it can be played again."""
    wounded: Counter[str] = field(default_factory=Counter)
    out: Counter[str] = field(default_factory=Counter)
    dead: Counter[str] = field(default_factory=Counter)
    luck_spent: Counter[str] = field(default_factory=Counter)
    left: Counter[tuple[str, Exit]] = field(default_factory=Counter)
    watched: int = 0
    """The fights in which `dealt` and `taken` were counted."""
    dealt: Counter[str] = field(default_factory=Counter)
    taken: Counter[str] = field(default_factory=Counter)

    @property
    def fights(self) -> int:
        return self.courses.total()

    def add(self, number: int, result: FightResult, heroes: Collection[str]) -> None:
        """`heroes` are the ids of the players' characters."""
        fates = [fate for key, fate in result.fates.items() if key in heroes]
        course = Course(result.winner, result.rounds, sum(f.out for f in fates), sum(f.dead for f in fates))
        self.turns += result.turns
        self.courses[course] += 1
        self._note_first(course, number)
        for key, fate in result.fates.items():
            self.wounded[key] += fate.wounded
            self.out[key] += fate.out
            self.dead[key] += fate.dead
            self.luck_spent[key] += fate.luck_spent
            if fate.left:
                self.left[key, fate.left] += 1
        if result.harm is not None:
            self.watched += 1
            for key, (dealt, taken) in result.harm.items():
                self.dealt[key] += dealt
                self.taken[key] += taken

    def __add__(self, other: "Counts") -> "Counts":
        merged = Counts(
            self.turns + other.turns,
            self.courses + other.courses,
            dict(self.first_of),
            self.wounded + other.wounded,
            self.out + other.out,
            self.dead + other.dead,
            self.luck_spent + other.luck_spent,
            self.left + other.left,
            self.watched + other.watched,
            self.dealt + other.dealt,
            self.taken + other.taken,
        )
        for course, number in other.first_of.items():
            merged._note_first(course, number)
        return merged

    def _note_first(self, course: Course, number: int) -> None:
        self.first_of[course] = min(number, self.first_of.get(course, number))
