"""The action deck (S5). A card is its place in the order of play: the higher acts first."""

from paravent.engine.phrases import Phrase, phrase

Card = int

_SUITS = "♣♦♥♠"
_LOWEST_RANK = 2

PACK: tuple[Card, ...] = tuple(range(54))
BLACK_JOKER, RED_JOKER = JOKERS = PACK[-2:]


def rank(card: Card) -> int:
    """From 2 to 14 for an Ace, and 15 for a Joker."""
    return _LOWEST_RANK + card // len(_SUITS)


def suit(card: Card) -> str:
    """A Joker has none."""
    return "" if card in JOKERS else _SUITS[card % len(_SUITS)]


def is_club(card: Card | None) -> bool:
    return card is not None and suit(card) == _SUITS[0]


def card_name(card: Card) -> Phrase:
    if card in JOKERS:
        return Phrase("savage-red-joker" if card == RED_JOKER else "savage-black-joker")
    return phrase("savage-card", rank=rank(card), suit=suit(card))
