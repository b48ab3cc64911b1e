"""Pushing someone out of a melee, into one, or into another zone (Z12)."""

from paravent.battlefield.zones import Link, LinkKind, Zone
from paravent.engine.phrases import Tone
from paravent.engine.requests import Procedure
from paravent.games.savage.model.conditions import AIMING, PRONE
from paravent.games.savage.model.fighter import Fighter
from paravent.games.savage.model.hands import wielded
from paravent.games.savage.model.labels import Terms, term
from paravent.games.savage.model.purposes import Purpose
from paravent.games.savage.model.scene import SavageScene, Turn
from paravent.games.savage.model.sheet import WeaponKind
from paravent.games.savage.model.traits import ATHLETICS, STRENGTH
from paravent.games.savage.rules.harm.affinities import is_intangible
from paravent.games.savage.rules.harm.defences import size_of
from paravent.games.savage.rules.harm.hazards import ask_for_fall
from paravent.games.savage.rules.harm.incapacitation import loosen
from paravent.games.savage.rules.movement.gaits import flies, take_off
from paravent.games.savage.rules.rolls.attempts import attempt
from paravent.games.savage.rules.rolls.dice import RAISE, SUCCESS
from paravent.games.savage.rules.rolls.opposed import contest
from paravent.games.savage.rules.rolls.trait_rolls import trait_roll
from paravent.games.savage.rules.turns import take_action

_SIZES_TOO_LARGE, _RUN_UP, _THROWN_HARD = 2, 2, -2


def push_out(
    scene: SavageScene, fighter: Fighter, turn: Turn, target: Fighter, zone: Zone | None
) -> Procedure[None]:
    """Out of the pusher's melee and, on a raise, into `zone`."""
    if not scene.share_melee(fighter, target):
        scene.refuse("savage-cannot-push", target=target)
    if zone is not None and zone.id not in scene.battlefield.adjacent(scene.zone_of(target).id):
        scene.refuse("savage-not-adjacent", zone=zone.name)
    elif zone is not None and not _ways_to_push(scene, scene.zone_of(target), zone):
        scene.refuse("savage-cannot-push-up", zone=zone.name)
    result = yield from scene.edition.shove(scene, fighter, turn, target, SUCCESS if zone is None else RAISE)
    if result < SUCCESS:
        return
    scene.battlefield.disengage(target.id)
    loosen(scene)
    if zone is None or result < RAISE:
        scene.record("savage-pushed-out", Tone.BAD, who=target)
        return
    falls = _is_a_drop(scene, scene.zone_of(target), zone)
    scene.record("savage-pushed-to", Tone.BAD, who=target, zone=zone.name)
    yield from scene.enter(target, zone)
    if falls and flies(scene, target):
        take_off(scene, target)
    elif falls and not target.down:
        yield from ask_for_fall(scene, target)


def push_into(
    scene: SavageScene, fighter: Fighter, turn: Turn, target: Fighter, other: Fighter
) -> Procedure[None]:
    """Someone unengaged, into the melee of `other`."""
    if scene.zone_of(fighter) is not scene.zone_of(target) or scene.melee_of(target):
        scene.refuse("savage-cannot-push", target=target)
    if (yield from scene.edition.shove(scene, fighter, turn, target, SUCCESS)) >= SUCCESS:
        scene.battlefield.engage(target.id, other.id)
        scene.record("savage-pushed-into", Tone.BAD, who=target, other=other)


def shove(
    scene: SavageScene,
    fighter: Fighter,
    turn: Turn,
    target: Fighter,
    enough: int,
    mine: Terms = (),
    theirs: Terms = (),
) -> Procedure[int]:
    """Strength against Strength (Z12)."""
    if is_intangible(scene, target):
        scene.refuse("savage-is-intangible", target=target)
    terms = take_action(scene, fighter, turn, "push") + mine
    traits = STRENGTH, STRENGTH
    result = yield from contest(
        scene, fighter, target, traits, Purpose.PUSH, "savage-pushes", terms, enough, answer_terms=theirs
    )
    if result >= SUCCESS:
        target.lose(AIMING)
    return result


def barge(scene: SavageScene, fighter: Fighter, turn: Turn, target: Fighter) -> Procedure[int]:
    """A shove in which shields and a run-up count, and whose loser rolls Athletics or falls prone (A26)."""
    if size_of(scene, target) - size_of(scene, fighter) >= _SIZES_TOO_LARGE:
        scene.refuse("savage-too-big", target=target)
    mine = _shield_terms(fighter) + ((term("run-up", _RUN_UP),) if turn.moved else ())
    result = yield from shove(scene, fighter, turn, target, RAISE, mine, _shield_terms(target))
    if result >= SUCCESS and not target.prone:
        terms = (term("thrown-hard", _THROWN_HARD),) if result == RAISE else ()
        roll = trait_roll(
            scene, target, ATHLETICS, Purpose.KEEP_FOOTING, "savage-keeps-footing", terms, raises=0
        )
        if (yield from attempt(scene, roll, SUCCESS)) < SUCCESS:
            scene.give(target, PRONE)
            scene.record("savage-knocked-down", Tone.BAD, who=target)
    return result


def _shield_terms(fighter: Fighter) -> Terms:
    return tuple(term("shield", w.parry) for w in wielded(fighter) if w.kind is WeaponKind.SHIELD and w.parry)


def _ways_to_push(scene: SavageScene, start: Zone, end: Zone) -> list[Link]:
    """Nobody is pushed through a closed door, nor upward."""
    battlefield = scene.battlefield
    links = (link for link in battlefield.known_links(start.id) if link.beyond(start.id) == end.id)
    return [link for link in links if not battlefield.is_closed(link) and not link.rises_from(start.id)]


def _is_a_drop(scene: SavageScene, start: Zone, end: Zone) -> bool:
    kinds = {link.kind for link in _ways_to_push(scene, start, end)}
    return bool(kinds) and kinds <= {LinkKind.CLIFF, LinkKind.WINDOW}
