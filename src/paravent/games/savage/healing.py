"""Healing, rest and a new session (S22)."""

from collections.abc import Iterable

from paravent.engine.phrases import Phrase, Tone, phrase
from paravent.engine.requests import Procedure
from paravent.games.savage.fighter import Lasting, Life
from paravent.games.savage.incapacitation import stabilise
from paravent.games.savage.labels import term
from paravent.games.savage.rolls import SUCCESS
from paravent.games.savage.state import Fighter, SavageScene, Turn
from paravent.games.savage.trait_rolls import attempt, trait_roll
from paravent.games.savage.traits import HEALING, VIGOR
from paravent.games.savage.turns import take_action


def is_hurt(fighter: Fighter) -> bool:
    return fighter.life is not Life.DEAD and (fighter.wounds > 0 or fighter.life is not Life.UP)


def mend(scene: SavageScene, patient: Fighter, wounds: int) -> None:
    """Takes wounds away, which puts an incapacitated patient back on their feet."""
    if wounds <= 0 or not is_hurt(patient):
        return
    if healed := min(wounds, patient.wounds):
        patient.wounds -= healed
        scene.record("savage-healed", Tone.GOOD, who=patient, wounds=healed)
    if patient.life is not Life.UP:
        patient.life = Life.UP
        scene.record("savage-comes-round", Tone.GOOD, who=patient)
    if not patient.wounds:
        _forget_injuries(patient, Lasting.UNTIL_HEALED)


def why_not_treat(scene: SavageScene, healer: Fighter, patient: Fighter) -> Phrase | None:
    if scene.zone_of(healer) is not scene.zone_of(patient):
        return phrase("savage-other-zone", target=patient)
    if scene.fighting and patient.life is not Life.BLEEDING:
        return Phrase("savage-no-time-to-heal")
    return None


def treat(scene: SavageScene, healer: Fighter, turn: Turn, patient: Fighter) -> Procedure[None]:
    """A Healing roll stops bleeding or, failing any, removes wounds."""
    scene.forbid(why_not_treat(scene, healer, patient))
    terms = take_action(scene, healer, turn, "heal")
    if patient.life is Life.BLEEDING:
        roll = trait_roll(healer, HEALING, "savage-staunches", terms, target=patient)
        if (yield from attempt(scene, roll)) >= SUCCESS:
            stabilise(scene, patient)
        return
    terms += (term("patient-wounds", -patient.wounds),)
    roll = trait_roll(healer, HEALING, "savage-treats", terms, target=patient)
    mend(scene, patient, (yield from attempt(scene, roll)))


def rest(scene: SavageScene, resting: Iterable[Fighter], healing: Iterable[Fighter]) -> Procedure[None]:
    scene.record("savage-rested")
    for fighter in resting:
        fighter.power_points, fighter.fatigue = fighter.sheet.power_points, 0
        fighter.shaken, fighter.speed, fighter.last_test = False, None, None
        _forget_injuries(fighter, Lasting.A_DAY)
    for fighter in healing:
        roll = trait_roll(fighter, VIGOR, "savage-heals-naturally")
        mend(scene, fighter, (yield from attempt(scene, roll, SUCCESS)))


def new_session(scene: SavageScene) -> None:
    for fighter in scene.everyone():
        fighter.bennies, fighter.last_test = fighter.session_bennies, None
    scene.reset_gm_bennies()
    scene.record("savage-new-session")


def _forget_injuries(fighter: Fighter, lasting: Lasting) -> None:
    fighter.injuries = tuple(injury for injury in fighter.injuries if injury.lasting is not lasting)
