"""Dealing the cards (S5, S24)."""

from collections.abc import Iterable
from dataclasses import dataclass

from paravent.engine.phrases import Phrase, phrase
from paravent.engine.requests import Choice, Lot, Option, Procedure, Timing, ask
from paravent.games.common.cast import Role
from paravent.games.savage.model.cards import JOKERS, PACK, Card, card_name, rank
from paravent.games.savage.model.conditions import SPARE_CARD, SUMMONED
from paravent.games.savage.model.fighter import ASIDE, DUE, NEXT, Fighter
from paravent.games.savage.model.purposes import Stat
from paravent.games.savage.model.records.hooks import Privilege
from paravent.games.savage.model.scene import SavageScene
from paravent.games.savage.rules.effects.modifiers import figure
from paravent.games.savage.rules.effects.privileges import granted
from paravent.games.savage.rules.log_lines import crowd


class CardDraw(Lot):
    """The place of a card in the pile."""

    __slots__ = ()


_DRAWS = tuple(CardDraw(None, Phrase("savage-draw"), size) for size in range(len(PACK) + 1))
"""By the size of the pile."""
_NEUTRAL, _CARDS, _REDRAW = Role.NEUTRAL, Stat.CARDS, Privilege.REDRAW
_REDRAW_HIGH = Privilege.REDRAW_HIGH
_LOWER = Privilege.LOWER_CARD
_MOST_CARDS, _HIGHEST_REDRAWN = 5, 10
"""Whatever an effect says, so that there is always a card to stop at."""


@dataclass(slots=True)
class Hand:
    """What a deal gave to those who share a card."""

    fighters: list[Fighter]
    card: Card
    passed_over: tuple[Card, ...] = ()


def in_fight(fighter: Fighter) -> bool:
    return fighter.able and fighter.role is not _NEUTRAL


def card_sharers(fighters: Iterable[Fighter]) -> list[list[Fighter]]:
    """Each group of Extras together, and anyone else alone."""
    found: dict[object, list[Fighter]] = {}
    for fighter in fighters:
        found.setdefault(_sharing_key(fighter), []).append(fighter)
    return list(found.values())


def shares_card(one: Fighter, other: Fighter) -> bool:
    return _sharing_key(one) == _sharing_key(other)


def _sharing_key(fighter: Fighter) -> object:
    if fighter.effects and (summoned := fighter.effect(SUMMONED)) and summoned.source:
        return summoned.source
    return fighter.id if fighter.group is None or fighter.sheet.wild_card else (fighter.group, fighter.role)


def dealt_in(scene: SavageScene) -> list[Fighter]:
    return [f for f in scene.cast.values() if f.able and f.standing is not ASIDE and f.role is not _NEUTRAL]


def yet_to_play(scene: SavageScene) -> list[Fighter]:
    cast = scene.cast.values()
    return [
        f for f in cast if (f.standing is DUE or f.standing is NEXT) and f.able and f.role is not _NEUTRAL
    ]


def undealt(scene: SavageScene) -> list[Fighter]:
    return without_card(yet_to_play(scene))


def without_card(waiting: list[Fighter]) -> list[Fighter]:
    return [fighter for fighter in waiting if fighter.card is None and fighter.standing is DUE]


def spare_cards(leader: Fighter) -> list[Card]:
    return [effect.value for effect in leader.effects if effect.kind == SPARE_CARD]


def kept_aside(scene: SavageScene) -> set[Card]:
    """What Tacticians hold, which no shuffle takes back."""
    return {card for fighter in scene.cast.values() if fighter.effects for card in spare_cards(fighter)}


def discards(scene: SavageScene) -> tuple[Card, ...]:
    elsewhere = {*scene.deck, *(fighter.card for fighter in scene.cast.values()), *kept_aside(scene)}
    return tuple(card for card in PACK if card not in elsewhere)


def deal(scene: SavageScene, fighters: Iterable[Fighter]) -> Procedure[list[Hand]]:
    """A latecomer takes the card that their group already has."""
    held = {_sharing_key(other): other.card for other in scene.cast.values() if other.card is not None}
    hands = []
    for group in card_sharers(fighters):
        card = held.get(_sharing_key(group[0])) if held else None
        if card is None and not _draws_several(scene, group[0]):
            card = yield from draw_card(scene, [])
        hand = Hand(group, card) if card is not None else (yield from _draw_hand(scene, group))
        for fighter in group:
            fighter.card = hand.card
        hands.append(hand)
    return hands


def _draws_several(scene: SavageScene, fighter: Fighter) -> bool:
    """The fallen have one card, whatever their Edges (A6)."""
    index = scene.effects_of(fighter)
    redraws = _REDRAW in index.grants or _REDRAW_HIGH in index.grants
    return (_CARDS in index.bonuses or redraws or _LOWER in index.grants) and not fighter.down


def _draw_hand(scene: SavageScene, group: list[Fighter]) -> Procedure[Hand]:
    """The best of the cards that the fighter is dealt, drawn again for as long as it is too low (S24)."""
    count = min(max(1 + sum(figure(scene, group[0], _CARDS)), 1), _MOST_CARDS)
    too_low = min(granted(scene, group[0], _REDRAW), _HIGHEST_REDRAWN)
    drawn: list[Card] = []
    if granted(scene, group[0], _LOWER):  # Hesitant, which excludes the Edges that draw more.
        for _ in range(2):
            drawn.append((yield from draw_card(scene, drawn)))
        kept, other = sorted(drawn, reverse=max(drawn) in JOKERS)
        return Hand(group, kept, (other,))
    while len(drawn) < count or rank(max(drawn)) <= too_low:
        drawn.append((yield from draw_card(scene, drawn)))
    best = max(drawn)
    if group[0].effects and (most := granted(scene, group[0], _REDRAW_HIGH)):
        while rank(best) > most and best not in JOKERS:
            drawn.append(best := (yield from draw_card(scene, drawn)))
    if granted(scene, group[0], Privilege.CHOOSE_CARD) and group[0].sheet.wild_card:
        best = yield from choose_card(group[0], best, [card for card in drawn if rank(card) > too_low])
    drawn.remove(best)
    return Hand(group, best, tuple(drawn))


def choose_card(fighter: Fighter, usual: Card, cards: list[Card]) -> Procedure[Card]:
    by_id = {f"card_{card}": card for card in sorted({usual, *cards}, reverse=True)}
    options = tuple(
        Option(key, phrase("savage-option-play-card", card=card_name(c))) for key, c in by_id.items()
    )
    prompt = phrase("savage-ask-card", who=fighter)
    question = Choice(fighter, prompt, options, f"card_{usual}", Timing.AFTERWARDS)
    return by_id[(yield from ask(lambda: question if options[1:] else None)) or question.default]


def draw_card(scene: SavageScene, in_hand: list[Card]) -> Procedure[Card]:
    if not scene.deck:
        scene.deck = tuple(card for card in discards(scene) if card not in in_hand)
        scene.record_for_gm("savage-discards-shuffled")
    # With every card in someone's hand, the rest are dealt from a second pack.
    pile = scene.deck or PACK
    place: int = yield _DRAWS[len(pile)]
    scene.deck = scene.deck[:place] + scene.deck[place + 1 :]
    return pile[place]


def show_hands(scene: SavageScene, hands: list[Hand]) -> None:
    """One line for the deal, from the highest card down. The players' leaves out whoever is hidden."""
    if scene.context.events is None or not hands:
        return
    hands = sorted(hands, key=lambda hand: -hand.card)
    everything = tuple(map(_hand_name, hands))
    seen = tuple(
        _hand_name(Hand(visible, hand.card, hand.passed_over if scene.is_open(visible[0]) else ()))
        for hand in hands
        if (visible := [fighter for fighter in hand.fighters if not fighter.hidden])
    )
    if seen == everything:
        scene.record("savage-dealt", hands=everything)
        return
    scene.record_for_gm("savage-dealt", hands=everything)
    if seen:
        scene.record_for_players("savage-dealt", hands=seen)


def _hand_name(hand: Hand) -> Phrase:
    key = "savage-hand-best" if hand.passed_over else "savage-hand"
    others = tuple(map(card_name, hand.passed_over))
    return phrase(key, who=crowd(hand.fighters), card=card_name(hand.card), others=others)
