"""Fatigue, and the hazards that cause it (A11, A37)."""

from enum import StrEnum

from paravent.engine.phrases import Tone
from paravent.engine.requests import Procedure
from paravent.games.savage.model.conditions import ADAPTED, SHAKEN, WORN
from paravent.games.savage.model.fighter import Fighter, Life
from paravent.games.savage.model.labels import difficulty_terms
from paravent.games.savage.model.purposes import Purpose
from paravent.games.savage.model.scene import SavageScene
from paravent.games.savage.model.tags import tag_name
from paravent.games.savage.model.traits import MOST_FATIGUE, VIGOR
from paravent.games.savage.rules.harm.affinities import explain, is_unmoved_by, resisting_terms
from paravent.games.savage.rules.harm.incapacitation import loosen
from paravent.games.savage.rules.rolls.attempts import attempt
from paravent.games.savage.rules.rolls.dice import SUCCESS
from paravent.games.savage.rules.rolls.trait_rolls import trait_roll


def tire(
    scene: SavageScene, victim: Fighter, levels: int = 1, *, fells: bool = True, lasts: bool = False
) -> bool:
    """A third level incapacitates, unless the cause never does. Says whether any was gained.

    One that `lasts` waits for a rest, where an hour would take another away.
    """
    level = min(victim.fatigue + levels, MOST_FATIGUE + fells)
    if level <= victim.fatigue:
        return False
    if scene.edition.fatigue_an_hour and (lasts or victim.effect(WORN)):
        scene.give(victim, WORN, value=_lasting(victim) + (level - victim.fatigue) * lasts)
    victim.fatigue = level
    scene.record("savage-tires", Tone.DIRE if victim.down else Tone.BAD, who=victim, level=level)
    if victim.down:
        victim.lose(SHAKEN)
        loosen(scene)
    return True


def bruise(scene: SavageScene, victim: Fighter) -> None:
    """A level that waits for a rest, and never incapacitates (A37)."""
    tire(scene, victim, fells=False, lasts=True)


def _lasting(fighter: Fighter) -> int:
    worn = fighter.effect(WORN)
    return 0 if worn is None else min(worn.value, fighter.fatigue)


def passing_fatigue(scene: SavageScene, fighter: Fighter) -> int:
    """The levels that the next hour takes away. Whoever has collapsed is out until a rest (A11)."""
    if fighter.fatigue > MOST_FATIGUE or fighter.life is Life.DEAD:
        return 0
    return min(scene.edition.fatigue_an_hour, fighter.fatigue - _lasting(fighter))


def catch_breath(scene: SavageScene, fighter: Fighter) -> None:
    if levels := passing_fatigue(scene, fighter):
        fighter.fatigue -= levels
        scene.record("savage-refreshed", Tone.GOOD, who=fighter, levels=levels)


class Hardship(StrEnum):
    """Each is also its own tag."""

    COLD = "cold"
    HEAT = "heat"
    HUNGER = "hunger"
    THIRST = "thirst"
    SLEEPLESSNESS = "sleeplessness"
    DROWNING = "drowning"
    BRUISES = "bruises"


def endure(scene: SavageScene, victim: Fighter, hardship: Hardship, modifier: int = 0) -> Procedure[None]:
    """Vigor, or one Fatigue. Bruises never incapacitate (A37)."""
    name = tag_name(hardship)
    if any(e.kind == ADAPTED and e.power and hardship in e.power.subjects for e in victim.effects):
        explain(scene, "savage-unaffected", victim, scene.condition(ADAPTED).name, source=name)
        return
    if is_unmoved_by(scene, victim, hardship):
        return
    terms = resisting_terms(scene, victim, hardship) + difficulty_terms(modifier)
    roll = trait_roll(
        scene, victim, VIGOR, Purpose.RESIST_FATIGUE, "savage-endures", terms, raises=0, about={"what": name}
    )
    if (yield from attempt(scene, roll, SUCCESS)) < SUCCESS:
        tire(scene, victim, fells=hardship is not Hardship.BRUISES, lasts=True)
