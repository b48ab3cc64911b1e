"""A die, a sum of dice, and where their faces come from."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import floor
from random import Random

FaceSource = Callable[[int], int]
"""Gives the face that comes up on a die with this many sides."""

Throw = tuple[int, ...]
"""The faces of one die: a single one, or several when it aced."""


def random_faces(generator: Random) -> FaceSource:
    draw = generator.random
    return lambda sides: floor(draw() * sides) + 1


@dataclass(frozen=True, slots=True)
class Die:
    sides: int
    aces: bool = False
    """On its top face the die is thrown again and added, without limit."""

    def throw(self, face: FaceSource) -> Throw:
        faces = [face(self.sides)]
        while self.aces and faces[-1] == self.sides:
            faces.append(face(self.sides))
        return tuple(faces)


def totals_of(dice: Iterable[Die], face: FaceSource) -> list[int]:
    """The sum of each die's throw, for when nobody looks at the faces."""
    totals = []
    for die in dice:
        total = shown = face(die.sides)
        while shown == die.sides and die.aces:
            total += (shown := face(die.sides))
        totals.append(total)
    return totals


@dataclass(frozen=True, slots=True)
class DiceSum:
    """Dice as a sheet writes them, such as `2d6+1`. Whether they ace is up to the rule."""

    sides: tuple[int, ...] = ()
    bonus: int = 0

    def __str__(self) -> str:
        dice = "+".join(f"{n if n > 1 else ''}d{sides}" for sides, n in Counter(self.sides).items())
        return f"{dice}{self.bonus:+}" if dice and self.bonus else dice or str(self.bonus)
