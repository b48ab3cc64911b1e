"""Dice as players type them to chat bots: `2d6+1`, `d8!+d6!`, `s8w10+2t6`, `4e6`."""

import re
from dataclasses import dataclass
from typing import NoReturn, TypeAlias

from paravent.dice.die import Die

MAX_LENGTH = 200
MAX_DICE = 100
MAX_SIDES = 1000
MAX_NUMBER = 999

_TOKEN = re.compile(r"[0-9]+|\S")
_SIGNS = {"+": 1, "-": -1, "−": -1, "–": -1}


@dataclass(frozen=True, slots=True)
class SumExpression:
    dice: tuple[Die, ...]
    modifier: int = 0
    target: int | None = None


@dataclass(frozen=True, slots=True)
class TraitExpression:
    """One Wild Card with `count` trait dice, or `count` Extras."""

    sides: int
    count: int = 1
    wild_card: bool = True
    wild_die: int | None = None
    """`None` leaves it to the rules, as for the target."""
    modifier: int = 0
    target: int | None = None


Expression: TypeAlias = SumExpression | TraitExpression


class NotationError(ValueError):
    """`at` is the index of the offending character, or the text's length if it ends too soon."""

    def __init__(self, reason: str, at: int, limit: int = 0) -> None:
        super().__init__(f"{reason} at {at}")
        self.reason, self.at, self.limit = reason, at, limit


def parse(text: str) -> Expression:
    """Case and spaces do not matter, except that a space ends a number."""
    if len(text) > MAX_LENGTH:
        raise NotationError("too_long", MAX_LENGTH, MAX_LENGTH)
    return _Parser(text).expression()


class _Parser:
    def __init__(self, text: str) -> None:
        self._tokens = [(match[0].lower(), match.start()) for match in _TOKEN.finditer(text)]
        self._tokens.append(("", len(text.rstrip())))
        self._place = 0
        self._dice: list[Die] = []
        self._modifier = 0
        self._target: int | None = None
        self._wild_die: int | None = None

    def expression(self) -> Expression:
        if self._letter not in ("s", "e"):
            self._term(self._sign() or 1, dice_allowed=True)
            self._rest(kind="d")
            if not self._dice:
                self._fail("no_dice", place=0)
            return SumExpression(tuple(self._dice), self._modifier, self._target)
        count, kind = self._count(), self._take()
        sides = self._sides()
        self._rest(kind)
        return TraitExpression(sides, count, kind == "s", self._wild_die, self._modifier, self._target)

    def _rest(self, kind: str) -> None:
        while token := self._next:
            if sign := self._sign():
                self._term(sign, dice_allowed=kind == "d")
            elif token == "t":
                self._option(self._target)
                self._target = self._number(0, MAX_NUMBER, "number_too_large")
            elif token == "w" and kind == "s":
                self._option(self._wild_die)
                self._wild_die = self._sides()
            elif token == "!" and kind != "d":
                self._fail("aces_anyway")
            else:
                self._fail("no_wild_die" if token == "w" else "unexpected")

    def _option(self, earlier: int | None) -> None:
        if earlier is not None:
            self._fail("twice")
        self._take()

    def _term(self, sign: int, *, dice_allowed: bool) -> None:
        start = self._place
        if self._letter in ("s", "e") or (self._letter == "d" and not dice_allowed):
            self._fail("trait_alone")
        if self._letter == "d":
            if sign < 0:
                self._fail("dice_subtracted")
            count = self._count()
            self._take()
            sides, aces = self._sides(), self._next == "!"
            self._place += aces
            self._dice += [Die(sides, aces)] * count
        elif self._at_number:
            self._modifier += sign * self._number(0, MAX_NUMBER, "number_too_large")
            if abs(self._modifier) > MAX_NUMBER:
                self._fail("number_too_large", MAX_NUMBER, start)
        else:
            self._fail("term_expected")

    def _count(self) -> int:
        count = int(self._next) if self._at_number else 1
        if not 1 <= count <= MAX_DICE - len(self._dice):
            self._fail("dice_count", MAX_DICE)
        self._place += self._at_number
        return count

    def _sides(self) -> int:
        return self._number(2, MAX_SIDES, "sides")

    def _number(self, low: int, high: int, reason: str) -> int:
        if not self._at_number:
            self._fail("number_expected")
        if not low <= int(self._next) <= high:
            self._fail(reason, high)
        return int(self._take())

    def _sign(self) -> int:
        return _SIGNS[self._take()] if self._next in _SIGNS else 0

    @property
    def _next(self) -> str:
        return self._tokens[self._place][0]

    @property
    def _at_number(self) -> bool:
        return self._next.isascii() and self._next.isdigit()

    @property
    def _letter(self) -> str:
        """What comes next, past a count of dice if there is one."""
        return self._tokens[self._place + self._at_number][0]

    def _take(self) -> str:
        self._place += 1
        return self._tokens[self._place - 1][0]

    def _fail(self, reason: str, limit: int = 0, place: int | None = None) -> NoReturn:
        raise NotationError(reason, self._tokens[self._place if place is None else place][1], limit)
