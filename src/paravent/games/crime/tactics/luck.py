"""The smart tactic's answers: which defence, which riposte, and when Baraka is worth it."""

from paravent.engine.autoplay import Rolled
from paravent.engine.phrases import Phrase
from paravent.engine.requests import Choice
from paravent.games.common.tactics.moves import opponents
from paravent.games.crime.baraka import COUP_DE_POUCE
from paravent.games.crime.blows import BLOWS, defence_chances
from paravent.games.crime.grades import Grade
from paravent.games.crime.harm import VRAI_MIRACLE, Effect
from paravent.games.crime.odds import ATTACK_ROLLS
from paravent.games.crime.state import MAX_BARAKA, CrimeCharacter, CrimeScene
from paravent.games.crime.tactics import worth
from paravent.games.crime.tactics.steps import CASTAGNE
from paravent.games.crime.talents import Talent

_KEPT = 1
"""The last point is for staying in the fight."""
_LIGHT_THREATS = tuple(
    Phrase(f"crime-threat-{effect}") for effect in (Effect.SONNE, Effect.DESARME, Effect.IMMOBILISE)
)


def decide(scene: CrimeScene, choice: Choice, rolled: Rolled) -> str:
    if choice.who is None:
        return choice.default
    who, asked = scene.cast[choice.who.id], choice.prompt.key
    if asked == "crime-ask-way-out":
        return _way_out(who, choice, rolled)
    if asked == "crime-ask-push":
        return COUP_DE_POUCE if _worth_pushing(scene, who, choice, rolled) else choice.default
    if asked == "crime-ask-defence" and any(option.id == Talent.SAVATE for option in choice.options):
        # Savate stops only Castagne, and stuns as it does: it may beat a likelier defence.
        chances = defence_chances(scene, who, _other(scene, who, choice.prompt), CASTAGNE)
        return str(worth.best_defence(chances, worth.share(scene, Effect.SONNE, who)).talent)
    if asked == "crime-ask-riposte" and rolled is not None:
        foe, offered = _other(scene, who, rolled[0].title), [option.id for option in choice.options]
        blows = (blow for blow in BLOWS if blow.id in offered)
        return max(blows, key=lambda blow: worth.of_blow(scene, who, foe, blow, riposte=True)).id
    return choice.default


def _way_out(who: CrimeCharacter, choice: Choice, rolled: Rolled) -> str:
    if choice.prompt.params["threat"] in _LIGHT_THREATS and who.baraka < MAX_BARAKA:
        return choice.default
    offered = [option.id for option in choice.options]
    if COUP_DE_POUCE in offered and rolled is not None and rolled[1] is Grade.FAILURE:
        return COUP_DE_POUCE
    return VRAI_MIRACLE if VRAI_MIRACLE in offered else choice.default


def _worth_pushing(scene: CrimeScene, who: CrimeCharacter, choice: Choice, rolled: Rolled) -> bool:
    if rolled is None or choice.prompt.params["grade"] != Grade.FAILURE.label:
        return False
    test = rolled[0].title.key
    if test == "crime-roll-conscious":
        return True
    return test in ATTACK_ROLLS and (who.baraka > _KEPT or len(opponents(scene, who)) == 1)


def _other(scene: CrimeScene, who: CrimeCharacter, about: Phrase) -> CrimeCharacter:
    """The opponent whom a question or a roll names."""
    return scene.cast[min(about.mentions() - {who.id})]
