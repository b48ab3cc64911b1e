"""A toy game. Ada throws a d6 and may spend luck for +1. With 4 or more she hits Bob, for an acing d4."""

from dataclasses import dataclass
from fractions import Fraction

from paravent.dice.die import Die
from paravent.engine.commands import Command
from paravent.engine.events import Tally
from paravent.engine.phrases import Someone, phrase
from paravent.engine.requests import Choice, Horizon, Lot, Option, Roll, Timing, ask, roll
from paravent.engine.typed_faces import TypedFaces

ADA, BOB = Someone("ada", "Ada"), Someone("bob", "Bob")


@dataclass
class Throw(Roll[int]):
    who: Someone
    kind: str
    die: Die

    @property
    def title(self):
        return phrase(self.kind, who=self.who)

    @property
    def dice(self):
        return (self.die,)

    def read(self, totals):
        return totals[0]

    def outcomes(self):
        return ((face, Fraction(1, self.die.sides)) for face in range(1, self.die.sides + 1))

    def tally(self, throws):
        return Tally()


class Duel:
    """A stage. Each one starts from the same state, as the driver expects."""

    def __init__(self, timing=Timing.LATE, luck=1):
        self.timing, self.luck = timing, luck
        self.score = self.harm = self.card = None
        self.rolls = []

    def begin(self, command):
        return getattr(self, command.action)()

    def record_roll(self, request, throws):
        self.rolls.append(throws[0])

    def strike(self):
        self.score = yield from roll(Throw(ADA, "hit", Die(6)))
        if (yield from ask(self._luck)) == "spend":
            self.luck, self.score = self.luck - 1, self.score + 1
        yield Horizon()
        if self.score >= 4:
            self.harm = yield from roll(Throw(BOB, "harm", Die(4, aces=True)))

    def draw(self):
        self.card = yield from roll(Lot(ADA, phrase("card"), 54))
        self.score = yield from roll(Throw(ADA, "hit", Die(6)))

    def pray(self):
        self.luck += yield from roll(Throw(ADA, "prayer", Die(8)))

    def jinx(self):
        self.luck = 0
        yield from ()

    def _luck(self):
        options = (Option("keep", "Keep"), Option("spend", "Spend", luck=True))
        return (
            Choice(ADA, phrase("luck", left=self.luck), options, "keep", self.timing) if self.luck else None
        )


STRIKE = Command("strike")


def loaded(*faces):
    """Dice that show these faces, and fail on one more."""
    return TypedFaces(faces)
