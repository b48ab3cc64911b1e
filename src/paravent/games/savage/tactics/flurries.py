"""Making one attack two or three times in a turn, where the edition allows it (A9)."""

from collections.abc import Callable

from paravent.engine.requests import Procedure
from paravent.games.common.tactics.moves import Move
from paravent.games.savage.model.labels import Terms
from paravent.games.savage.model.scene import Turn
from paravent.games.savage.rules.turns import most_planned
from paravent.games.savage.tactics.outlook import Outlook


def best_flurry(
    outlook: Outlook, single: Move, actions: int, most: int, weigh: Callable[[Terms], float], stake: float
) -> Move:
    """`weigh` gives the worth of one attack under a penalty, and `stake` is all that there is to take out.

    The first attack takes so many `actions`, and there is room for `most` attacks.
    """
    scene, turn = outlook.scene, outlook.turn
    if not scene.edition.repeats_actions:
        return single
    if turn.committed:
        return single._replace(ends_turn=single.ends_turn and turn.used + actions >= turn.planned)
    chosen, worth = 0, single.worth
    for more in range(1, min(most, most_planned(scene.edition, turn) - turn.used - actions + 1)):
        each = min(weigh(outlook.penalty(actions + more)) / stake, 1)
        if (value := stake * (1 - (1 - each) ** (more + 1))) <= worth:
            break
        chosen, worth = more, value
    if not chosen:
        return single
    planned = turn.used + actions + chosen
    return single._replace(play=lambda: _declaring(turn, planned, single), worth=worth, ends_turn=False)


def _declaring(turn: Turn, planned: int, move: Move) -> Procedure[object] | None:
    turn.planned = planned
    return move.play()
