"""Dice notation, with errors that point at the place."""

from dataclasses import replace

from paravent.dice.notation import Expression, NotationError, SumExpression, TraitExpression, parse
from paravent.engine.errors import BadInput
from paravent.engine.faults import printable
from paravent.engine.phrases import phrase

_CONTEXT = 24


def read_dice(text: str) -> Expression:
    try:
        return parse(text)
    except NotationError as error:
        cause = phrase(f"odds-notation-{error.reason}", limit=error.limit)
        raise BadInput("odds-bad-dice", text=_marked(text, error.at), at=error.at + 1, cause=cause) from None


def read_one_trait(text: str) -> TraitExpression:
    expression = read_dice(text)
    if not isinstance(expression, TraitExpression) or expression.count > 1:
        raise BadInput("odds-one-trait", text=printable(text))
    return expression


def read_damage(text: str) -> SumExpression:
    expression = read_dice(text)
    if not isinstance(expression, SumExpression):
        raise BadInput("odds-not-damage", text=printable(text))
    return replace(expression, dice=tuple(replace(die, aces=True) for die in expression.dice))


def _marked(text: str, at: int) -> str:
    before, after = text[:at], text[at:]
    before = before if len(before) <= _CONTEXT else f"…{before[-_CONTEXT:]}"
    after = after if len(after) <= _CONTEXT else f"{after[:_CONTEXT]}…"
    return printable(f"{before}›{after}")
