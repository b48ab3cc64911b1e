"""What a character has to roll under, before any foe has a say (C1, C2, C4, C14)."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache

from paravent.engine.events import Modifier
from paravent.engine.phrases import Phrase, phrase
from paravent.games.crime.model.character import CrimeCharacter, Health
from paravent.games.crime.model.grades import Grade
from paravent.games.crime.model.scene import CrimeScene
from paravent.games.crime.model.sheet import AVERAGE_QUALITY
from paravent.games.crime.model.talents import QUALITIES, QUALITY_OF, STARRED, talent_name


class Difficulty(StrEnum):
    IMMANQUABLE = auto()
    JEU_D_ENFANT = auto()
    FASTOCHE = auto()
    NORMAL = auto()
    DURAILLE = auto()
    EXPLOIT = auto()
    PERDU_D_AVANCE = auto()


ADJUSTMENTS: Mapping[Difficulty, int] = {
    Difficulty.JEU_D_ENFANT: 10,
    Difficulty.FASTOCHE: 5,
    Difficulty.DURAILLE: -5,
    Difficulty.EXPLOIT: -10,
}
WITHOUT_A_ROLL: Mapping[Difficulty, Grade] = {
    Difficulty.IMMANQUABLE: Grade.SUCCESS,
    Difficulty.PERDU_D_AVANCE: Grade.FAILURE,
}

ALLY_SCORES = {1: 15, 2: 20}
IMPROVISED = Modifier(Phrase("crime-term-improvised"), -5)
BADLY_HURT = Modifier(Phrase("crime-health-salement_touche"), -5)
SURPRISE = Modifier(Phrase("crime-term-surprise"), 5)


@dataclass(slots=True)
class Chance:
    """A test's sum as it is built up. Building one changes nothing, so a tactic can compare several."""

    talent: str
    terms: list[Modifier]
    reveals: tuple[tuple[CrimeCharacter, str], ...] = ()
    """The foes' points forts that count in it."""
    against: Collection[CrimeCharacter] = ()
    opposition: tuple[Modifier, ...] = ()
    """Those of the terms that the foes' opposition makes."""

    @property
    def total(self) -> int:
        return sum(term.value for term in self.terms)


def base_chance(scene: CrimeScene, who: CrimeCharacter, talent: str) -> Chance:
    scores = who.sheet.scores
    if not who.is_pc:
        strength = who.sheet.strengths.get(talent, 0)
        terms = [_score(talent, ALLY_SCORES.get(strength, scene.settings.untrained_ally))]
    elif talent in scores:
        terms = [_score(talent, scores[talent])]
    elif quality := QUALITY_OF.get(talent):
        terms = [_score(quality, scores[quality]), IMPROVISED]
    else:
        terms = [_score(talent, AVERAGE_QUALITY), IMPROVISED]
    if who.health is Health.SALEMENT_TOUCHE:
        terms.append(BADLY_HURT)
    return Chance(talent, terms)


def acting_chance(scene: CrimeScene, who: CrimeCharacter, talent: str) -> Chance:
    """The surprise helps a test to act in round one, and never a reaction or a riposte (C17)."""
    chance = base_chance(scene, who, talent)
    if scene.round == 1 and scene.surprise is who.side:
        chance.terms.append(SURPRISE)
    return chance


def difficulty_terms(difficulty: Difficulty) -> list[Modifier]:
    adjustment = ADJUSTMENTS.get(difficulty)
    return [Modifier(Phrase(f"crime-term-{difficulty}"), adjustment)] if adjustment else []


def has_talent(who: CrimeCharacter, talent: str) -> bool:
    return talent in (who.sheet.scores if who.is_pc else who.sheet.strengths)


def can_try(who: CrimeCharacter, talent: str) -> bool:
    """An extra talent has no quality to improvise from, so it counts as starred."""
    open_to_all = (talent in QUALITY_OF and talent not in STARRED) or talent in QUALITIES
    return open_to_all or has_talent(who, talent)


def why_untrained(who: CrimeCharacter, talent: str) -> Phrase | None:
    if can_try(who, talent):
        return None
    return phrase("crime-cannot-improvise", who=who, talent=talent_name(talent))


@lru_cache(maxsize=1024)
def _score(talent: str, score: int) -> Modifier:
    return Modifier(talent_name(talent), score)
