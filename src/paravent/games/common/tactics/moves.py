"""What a tactic weighs: moves with their worth, and the places that a fighter could step to."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from paravent.battlefield.battlefield import Battlefield
from paravent.battlefield.zone_map import Route
from paravent.engine.phrases import Phrase, phrase
from paravent.engine.requests import Procedure
from paravent.games.common.cast import OPPOSED, Character
from paravent.games.common.scene import Scene

C = TypeVar("C", bound=Character)


class Move(NamedTuple):
    """Something that a fighter could do now. Weighing it and wording it change nothing."""

    kind: str
    """The message that words it."""
    about: Mapping[str, Any]
    play: Callable[[], Procedure[object] | None]
    worth: float = 0.0
    """The share of an opponent that it should take out, times the menace of that opponent."""
    ends_turn: bool = True

    def worded(self, who: Character) -> Phrase:
        return phrase(self.kind, who=who, **self.about)


_WORTH = attrgetter("worth")


def best(moves: Iterable[Move | None]) -> Move | None:
    """The first of the worthiest, if it is worth anything."""
    move = max(filter(None, moves), key=_WORTH, default=None)
    return move if move is not None and move.worth > 0 else None


def play_moves(next_move: Callable[[], Move | None]) -> Procedure[None]:
    """Plays a turn, looking again after each move. One that does not end it must use something up."""
    while (move := next_move()) is not None:
        if (procedure := move.play()) is not None:
            yield from procedure
        if move.ends_turn:
            return


def opponents(scene: Scene[C], who: C) -> list[C]:
    """Those who are able and in sight, in the order of the cast."""
    roles = OPPOSED[who.role]
    return [other for other in scene.cast.values() if other.role in roles and other.able and not other.hidden]


def way_to_a_shot(
    battlefield: Battlefield, routes: Mapping[str, Route], foes: Sequence[C]
) -> tuple[C, Route] | None:
    """For a shooter who cannot walk to any foe: the way to the closest line of fire, if it is elsewhere."""
    lines = [
        (distance, len(route), foe, route)
        for zone, route in routes.items()
        for foe in foes
        if (distance := battlefield.shot_distance(zone, battlefield.places[foe.id])) is not None
    ]
    closest = min(lines, key=lambda line: line[:2], default=None)
    return closest[2:] if closest and closest[3] else None


@contextmanager
def imagined_in(battlefield: Battlefield, who: Character, zone: str) -> Iterator[None]:
    """Lets the rules work out an unengaged fighter's odds from another zone."""
    here, battlefield.places[who.id] = battlefield.places[who.id], zone
    try:
        yield
    finally:
        battlefield.places[who.id] = here
