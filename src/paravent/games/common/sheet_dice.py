"""Dice as a sheet writes them, such as `2d6+1`."""

import re
from collections import Counter

from paravent.dice.die import DiceSum
from paravent.engine.faults import Fault, quoted

_MAX_DICE, _MAX_SIDES, _MAX_BONUS = 30, 100, 99
_LOOSE_SPACE = re.compile(r" (?:(?<!\d )|(?!\d))")
_TERM = re.compile(r"\+(\d{0,9})d(\d{1,9})!?|([-+]\d{1,9})")


def compact(value: object) -> str:
    """In lower case, with one kind of minus. Spaces go, except between digits: `2d6 1` is not `2d61`."""
    spaced = " ".join(str(value).lower().split())
    return _LOOSE_SPACE.sub("", spaced).replace("−", "-").replace("–", "-")


def parse_dice(value: object) -> DiceSum:
    dice = sum_of_terms("+" + compact(value), value)
    if not dice.sides:
        raise Fault("file-bad-dice", value=quoted(value))
    return dice


def sum_of_terms(terms: str, typed: object) -> DiceSum:
    """Reads terms that each start with their sign. `typed` is what an error quotes."""
    if _TERM.sub("", terms):
        raise Fault("file-bad-dice", value=quoted(typed))
    dice: Counter[int] = Counter()
    bonus = 0
    for count, sides, number in _TERM.findall(terms):
        if number:
            bonus += int(number)
        else:
            dice[int(sides)] += int(count or 1)
    playable = all(count and 2 <= sides <= _MAX_SIDES for sides, count in dice.items())
    if not playable or dice.total() > _MAX_DICE or abs(bonus) > _MAX_BONUS:
        raise Fault(
            "file-dice-limits", value=quoted(typed), dice=_MAX_DICE, sides=_MAX_SIDES, bonus=_MAX_BONUS
        )
    return DiceSum(tuple(dice.elements()), bonus)
