"""The course of a fight: surprise, rounds, and whose turn it is (S5, S7)."""

from collections.abc import Iterable

from paravent.engine.requests import Horizon, Procedure
from paravent.games.common.cast import Exit, Side
from paravent.games.common.effects import Until
from paravent.games.common.tasks.rounds import running
from paravent.games.savage.model.cards import JOKERS, PACK
from paravent.games.savage.model.fighter import ASIDE, DONE, DUE, HOLD, NEXT, ON_HOLD, Fighter, Life, Standing
from paravent.games.savage.model.perils import NAUSEATED
from paravent.games.savage.model.records.hooks import Deed
from paravent.games.savage.model.scene import SavageScene
from paravent.games.savage.rules.combat.social import end_provocations
from paravent.games.savage.rules.effects.circumstances import why_forbidden
from paravent.games.savage.rules.harm.incapacitation import bleed, loosen
from paravent.games.savage.rules.harm.injuries import roll_sequels
from paravent.games.savage.rules.harm.regeneration import regenerate
from paravent.games.savage.rules.harm.shaken import lose_hold
from paravent.games.savage.rules.harm.shocks import has_countdown, run_out
from paravent.games.savage.rules.movement.gaits import bring_down_fliers
from paravent.games.savage.rules.order.initiative import (
    Hand,
    deal,
    dealt_in,
    in_fight,
    kept_aside,
    shares_card,
    show_hands,
    undealt,
    without_card,
    yet_to_play,
)
from paravent.games.savage.rules.order.jokers import reward_jokers
from paravent.games.savage.rules.order.surprise import roll_against_surprise
from paravent.games.savage.rules.order.tactician import deal_to_tacticians
from paravent.games.savage.rules.order.turn_cycle import close_turns, drop_turns, open_turns
from paravent.games.savage.rules.powers.in_force import age_powers
from paravent.games.savage.rules.powers.tending import needs_tending, tend_powers

_SEQUEL = Horizon()
_BLEEDING = Life.BLEEDING
_LAID_LOW = (Life.INCAPACITATED, Life.BLEEDING)


def start_fight(
    scene: SavageScene, ambushers: Side | None, aside: Iterable[Fighter] = (), *, as_group: bool
) -> Procedure[None]:
    """Ambushers start on Hold, and are asked first. The others need Notice to be dealt in (S7)."""
    scene.record("savage-fight-starts", ambush=ambushers or "none")
    yield from _bleed_before_the_deal(scene)
    scene.round, scene.surprise = 1, None
    for fighter in aside:
        fighter.standing = Standing.ASIDE
    waiting = [fighter for fighter in undealt(scene) if fighter.side is ambushers] if ambushers else []
    for fighter in waiting:
        fighter.standing = Standing.NEXT
    # Cards come first, so that a Benny spent on Notice afterwards does not change the others' cards.
    hands = yield from deal(scene, undealt(scene))
    if ambushers is not None:
        jokers = (yield from _deal_to_ambushers(scene, waiting)) if scene.edition.ambushers_draw else []
        hands = [*jokers, *(yield from roll_against_surprise(scene, hands, as_group=as_group))]
    yield from _finish_deal(scene, hands)


def _deal_to_ambushers(scene: SavageScene, ambushers: list[Fighter]) -> Procedure[list[Hand]]:
    """They are on Hold, so only a Joker counts (A8)."""
    hands = yield from deal(scene, ambushers)
    for fighter in ambushers:
        fighter.card = fighter.card if fighter.has_joker else None
    return [hand for hand in hands if hand.card in JOKERS]


def _finish_deal(scene: SavageScene, hands: list[Hand]) -> Procedure[None]:
    if scene.edition.deals_to_the_fallen:
        hands = hands + (yield from deal(scene, [f for f in _fallen(scene) if f.card is None]))
    show_hands(scene, hands)
    if any(hand.card in JOKERS for hand in hands):
        end_provocations(scene)
    yield from deal_to_tacticians(scene)
    if scene.edition.jokers_reward or scene.settings.jokers_wild:
        reward_jokers(scene)


def _has_a_card_while_down(fighter: Fighter) -> bool:
    is_in_it = fighter.exit is None and fighter.side is not None and fighter.standing is not ASIDE
    return fighter.life in _LAID_LOW and fighter.sheet.wild_card and is_in_it


def _fallen(scene: SavageScene) -> list[Fighter]:
    """The incapacitated Wild Cards whose card has not come up this round."""
    return [
        f
        for f in scene.cast.values()
        if f.life in _LAID_LOW and f.standing is DUE and _has_a_card_while_down(f)
    ]


def _bleed_on_their_card(scene: SavageScene, next_up: list[Fighter]) -> Procedure[None]:
    """Those whose card comes before that of whoever is next, or all who are left as the round ends (A31)."""
    if next_up and next_up[0].standing is NEXT:
        return
    for fighter in sorted(_fallen(scene), key=lambda f: -(f.card or 0)):
        if not next_up or (fighter.card or 0) > (next_up[0].card or 0):
            fighter.standing = DONE
            if fighter.life is _BLEEDING:
                yield from bleed(scene, fighter)


def end_fight(scene: SavageScene) -> None:
    scene.round = 0
    for fighter in scene.cast.values():
        scene.battlefield.disengage(fighter.id)
        stand_down(fighter)
    scene.record("savage-fight-ends")


def stand_down(fighter: Fighter) -> None:
    """Ends what lasts no longer than a fight."""
    fighter.dropped = ()
    if nausea := fighter.effect(NAUSEATED):
        fighter.fatigue = max(fighter.fatigue - nausea.value, 0)
    fighter.end_effects(
        Until.NEXT_TURN,
        Until.END_OF_NEXT_TURN,
        Until.END_OF_TURN,
        Until.END_OF_ROUND,
        Until.END_OF_FIGHT,
        Until.UPKEEP,
    )


def settle(scene: SavageScene) -> Procedure[None]:
    """Whatever has just happened, leaves everyone in the fight with a card, and someone to play."""
    loosen(scene)
    yield from tend_powers(scene)
    yield from bring_down_fliers(scene)
    yield from roll_sequels(scene)
    if not scene.fighting:
        _put_cards_away(scene)
        return
    for fighter in scene.cast.values():
        if fighter.standing is ASIDE and scene.battlefield.melee_of(fighter.id):
            fighter.standing = DUE
        elif fighter.standing in ON_HOLD:
            if not in_fight(fighter):
                fighter.standing = DONE
            elif why_forbidden(scene, fighter, Deed.ACTING):
                lose_hold(scene, fighter)
    yield from next_turn(scene)
    # A power has ended with a turn or a round, or a new turn has jolted its caster.
    while needs_tending(scene):
        yield from tend_powers(scene)
        yield from bring_down_fliers(scene)
        before = [turn.fighter for level in scene.turns for turn in level]
        yield from next_turn(scene)
        if before == [turn.fighter for level in scene.turns for turn in level]:
            return


def _put_cards_away(scene: SavageScene) -> None:
    """Those who take part in a task that is under way keep theirs."""
    task = running(scene)
    scene.turns, scene.ending = [], ()
    if task is None:
        scene.deck, scene.jokers_paid = PACK, ()
    for fighter in scene.cast.values():
        fighter.standing = Standing.DUE
        if task is None or fighter.id not in (*task.party, *task.rivals):
            fighter.card = None
        fighter.end_effects(Until.END_OF_ROUND)


def next_turn(scene: SavageScene) -> Procedure[None]:
    """Goes on, to the next round if need be, until someone who can play has the turn."""
    if scene.ending:
        yield _SEQUEL
        yield from close_turns(scene)
    if scene.turns:
        in_play = (turn.fighter for level in scene.turns for turn in level)
        drop_turns(scene, {key for key in in_play if key not in scene.cast or not in_fight(scene.cast[key])})
    while True:
        waiting = yet_to_play(scene)
        if latecomers := without_card(waiting):
            yield _SEQUEL
            yield from _finish_deal(scene, (yield from deal(scene, latecomers)))
        if scene.turns:
            if scene.turns[-1][0].interrupted:
                yield from _resume(scene, waiting)
            return
        yield _SEQUEL
        next_up = _next_up(waiting) if waiting else []
        if scene.edition.deals_to_the_fallen:
            yield from _bleed_on_their_card(scene, next_up)
        if next_up:
            yield from open_turns(scene, next_up)
            if not (fallen := {fighter.id for fighter in next_up if not fighter.able}):
                return
            drop_turns(scene, fallen)  # What starts a turn, such as fire, can also end it.
            continue
        if not (fighters := dealt_in(scene)):
            return
        yield from _new_round(scene, fighters)


def _resume(scene: SavageScene, waiting: list[Fighter]) -> Procedure[None]:
    if any(fighter.standing is NEXT for fighter in waiting):
        yield _SEQUEL
        yield from open_turns(scene, _next_up(waiting))
    else:
        for turn in scene.turns[-1]:
            turn.interrupted = False


def _next_up(waiting: list[Fighter]) -> list[Fighter]:
    """The first who goes next from Hold, or else the highest card, with those who share it."""
    first = waiting[0]
    for fighter in waiting:
        if fighter.standing is NEXT:
            return [other for other in waiting if other.standing is NEXT and shares_card(other, fighter)]
        if (fighter.card or 0) > (first.card or 0):
            first = fighter
    if first.group is None:
        return [first]
    return [f for f in waiting if f is first or (f.card == first.card and shares_card(f, first))]


def _new_round(scene: SavageScene, fighters: list[Fighter]) -> Procedure[None]:
    for fighter in list(scene.cast.values()):
        if fighter.effects and has_countdown(fighter):
            yield from run_out(scene, fighter)
    scene.age_effects()
    scene.round, scene.jokers_paid = scene.round + 1, ()
    scene.record("savage-round-starts", round=scene.round)
    if scene.deck[-2:] != JOKERS:
        aside = kept_aside(scene)
        scene.deck = tuple(card for card in PACK if card not in aside) if aside else PACK
        scene.record_for_gm("savage-reshuffled")
    for fighter in scene.cast.values():
        fighter.card = None
        if fighter.standing is DONE or (fighter.standing in ON_HOLD and fighter.shaken):
            fighter.standing = DUE
        if fighter.effects:
            age_powers(scene, fighter)
    if all(fighter.standing is HOLD for fighter in fighters):
        for fighter in fighters:  # Or the rounds would go by with nobody to play them.
            fighter.standing = Standing.NEXT
    for fighter in list(scene.cast.values()):
        if fighter.wounds and fighter.sheet.abilities and fighter.down and fighter.exit is None:
            yield from regenerate(scene, fighter)
    yield from _bleed_before_the_deal(scene)


def _bleed_before_the_deal(scene: SavageScene) -> Procedure[None]:
    """Whoever is bleeding out rolls before each deal, unless they have a card to roll on (S22, A31)."""
    for fighter in [f for f in scene.cast.values() if f.life is _BLEEDING and f.exit is not Exit.FLED]:
        if not (scene.edition.deals_to_the_fallen and _has_a_card_while_down(fighter)):
            yield from bleed(scene, fighter)
