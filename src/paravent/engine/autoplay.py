"""The driver that plays alone: the dice come from a source, and a tactic makes the choices."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, TypeVar

from paravent.dice.die import FaceSource, Throw, totals_of
from paravent.engine.requests import Choice, Horizon, Procedure, Roll

T = TypeVar("T")

Rolled: TypeAlias = tuple[Roll[Any], Any] | None
"""The latest roll and its reading. It is what a point of luck would be spent on."""

Witness: TypeAlias = Callable[[Roll[Any], Sequence[Throw]], None]


def autoplay(
    procedure: Procedure[T],
    face: FaceSource,
    decide: Callable[[Choice, Rolled], str],
    witness: Witness | None = None,
) -> T:
    """Plays a procedure to its end. A witness is shown the faces, and changes nothing to the dice."""
    answer: Any = None
    rolled: Rolled = None
    send = procedure.send
    while True:
        try:
            request = send(answer)
        except StopIteration as end:
            result: T = end.value
            return result
        if type(request) is Horizon:
            answer = None
        elif type(request) is Choice:
            answer = decide(request, rolled)
        else:
            if witness is None:
                totals = totals_of(request.dice, face)
            else:
                throws = [die.throw(face) for die in request.dice]
                witness(request, throws)
                totals = [sum(throw) for throw in throws]
            answer = request.read(totals)
            rolled = request, answer


def delegated(procedure: Procedure[T], decide: Callable[[Choice, Rolled], str | None]) -> Procedure[T]:
    """The same procedure for another driver to play, less the choices that `decide` has an answer to."""
    answer: Any = None
    rolled: Rolled = None
    while True:
        try:
            request = procedure.send(answer)
        except StopIteration as end:
            result: T = end.value
            return result
        if not isinstance(request, Choice) or (answer := decide(request, rolled)) is None:
            answer = yield request
        if isinstance(request, Roll):
            rolled = request, answer
