"""Opposed rolls: the higher total wins, raises count from the loser's, a tie changes nothing (S3, A2)."""

from paravent.engine.phrases import Mentionable, Phrase, Tone
from paravent.engine.requests import Procedure
from paravent.games.savage.model.conditions import DISTRACTED, UPPER_HAND
from paravent.games.savage.model.fighter import Fighter
from paravent.games.savage.model.labels import Terms, term, total
from paravent.games.savage.model.purposes import Purpose
from paravent.games.savage.model.records.hooks import Privilege
from paravent.games.savage.model.scene import SavageScene
from paravent.games.savage.model.traits import RAISE_STEP
from paravent.games.savage.rules.effects.privileges import granted
from paravent.games.savage.rules.rolls.attempts import ALWAYS, attempt
from paravent.games.savage.rules.rolls.dice import (
    CRITICAL,
    FAILURE,
    RAISE,
    SUCCESS,
    TotalRoll,
    TraitRoll,
)
from paravent.games.savage.rules.rolls.groups import roll_as_group
from paravent.games.savage.rules.rolls.spare_die import SpareTotalRoll, SpareTraitRoll, recast
from paravent.games.savage.rules.rolls.trait_rolls import total_roll, trait_roll

_RESISTING = (
    (Phrase("savage-resist-routed"), Tone.DIRE),
    (Phrase("savage-resist-beaten"), Tone.BAD),
    (Phrase("savage-resist-tied"), Tone.PLAIN),
    (Phrase("savage-resist-firm"), Tone.GOOD),
)


def opposed(scene: SavageScene, roll: TotalRoll, trait: str, enough: int = RAISE) -> Procedure[int]:
    """`FAILURE`, or `SUCCESS` and one more for each raise that `roll` counts. The rival answers with `trait`.

    Their Benny stays on offer after the rival has rolled, unless they have won by `enough`.
    """
    set_up(scene, roll, trait)
    if granted(scene, roll.who, Privilege.REROLL_ONES):
        roll = recast(roll, SpareTotalRoll)
    tick_for_the_rival(scene, roll)
    result = FAILURE
    score = yield from attempt(scene, roll, ALWAYS, still_matters=lambda: result < enough)
    if score >= roll.least:
        answer = resistance(scene, roll, score)
        result = yield from resist(scene, answer)
    return result


def set_up(scene: SavageScene, roll: TotalRoll, trait: str) -> None:
    """Makes it one that the rival answers with this trait, if it reaches the edition's minimum."""
    roll.answered_by = trait
    if roll.purpose is not Purpose.INTERRUPT and scene.edition.opposed_minimum is not None:
        roll.least = scene.edition.opposed_minimum


def tick_for_the_rival(scene: SavageScene, roll: TotalRoll) -> None:
    """A form closes at its first roll, so the switches of the answer go on it before."""
    if scene.context.form and roll.other and scene.effects_of(roll.other).switches:
        resistance(scene, roll, 0)


def resist(scene: SavageScene, answer: TraitRoll) -> Procedure[int]:
    """What the answer leaves to whoever rolled first, whom a Retort Distracts."""
    tied = answer.conceded + 1
    resisted = yield from attempt(scene, answer, tied, enough=tied)
    if resisted == tied + 2 and (rival := answer.other) is not None:
        scene.give(rival, DISTRACTED)
        scene.record("savage-afflicted", Tone.BAD, who=rival, condition=scene.condition(DISTRACTED).name)
    return margin(answer, resisted)


def resistance(scene: SavageScene, roll: TotalRoll, score: int) -> TraitRoll:
    """The rival's answer to the score of an opposed roll."""
    assert roll.other is not None
    answer = trait_roll(
        scene,
        roll.other,
        roll.answered_by,
        Purpose.RESIST,
        "savage-resists",
        roll.answer_terms,
        other=roll.who,
        answers=roll.occasion,
    )
    answer.about = {"rival": roll.who}
    if roll.answered_as_group:
        roll_as_group(scene, answer)
    set_against(answer, score, roll.raises)
    if not bends_contests(scene, roll):
        return answer
    if granted(scene, roll.who, Privilege.WIN_TIES) and not granted(scene, roll.other, Privilege.WIN_TIES):
        answer.thresholds = (*answer.thresholds[:-2], score + 1, score + 1)
    if roll.purpose is Purpose.TEST_OF_WILLS and granted(scene, roll.other, Privilege.RETORT):
        answer.thresholds += (score + RAISE_STEP,)
        answer.scale += ((Phrase("savage-resist-retort"), Tone.GREAT),)
    return recast(answer, SpareTraitRoll) if granted(scene, roll.other, Privilege.REROLL_ONES) else answer


_BENDING = frozenset((Privilege.WIN_TIES, Privilege.REROLL_ONES, Privilege.RETORT))


def bends_contests(scene: SavageScene, roll: TotalRoll) -> bool:
    """Whether either party has an Edge by which the dice of an opposed roll are read otherwise."""
    return any(
        granted(scene, party, privilege)
        for party in (roll.who, roll.other)
        if party is not None
        for privilege in _BENDING.intersection(scene.effects_of(party).grants)
    )


def set_against(answer: TraitRoll, score: int, raises: int = 1) -> TraitRoll:
    """Has it tell a defeat by each of so many raises, a defeat, a tie and a win."""
    answer.target, answer.scale = term("to-beat", score), _RESISTING[:1] * (raises - 1) + _RESISTING
    routs = range(score - RAISE_STEP * raises + 1, score, RAISE_STEP)
    answer.thresholds, answer.conceded = (*routs, score, score + 1), raises
    return answer


def margin(answer: TraitRoll, resisted: int) -> int:
    """What the answer leaves to whoever rolled first."""
    if resisted == CRITICAL:
        raises = (answer.target.value - (1 + total(answer.terms))) // RAISE_STEP
        return SUCCESS + min(max(raises, 0), answer.conceded)
    return max(SUCCESS + answer.conceded - resisted, FAILURE)


def confront(scene: SavageScene, fighter: Fighter, foe: Fighter) -> None:
    """One acts against the other: both come into sight, and the upper hand is used up."""
    if fighter.hidden or foe.hidden:
        scene.reveal(fighter)
        scene.reveal(foe)
    if fighter.effects and (upper_hand := fighter.effect(UPPER_HAND)) and upper_hand.against == foe.id:
        fighter.lose(UPPER_HAND)


def contest(
    scene: SavageScene,
    fighter: Fighter,
    foe: Fighter,
    traits: tuple[str, str],
    purpose: Purpose,
    line: str,
    terms: Terms,
    enough: int = RAISE,
    about: dict[str, Mentionable] | None = None,
    *,
    answer_terms: Terms = (),
) -> Procedure[int]:
    """An action that is an opposed roll, of the fighter's trait against the foe's."""
    roll = total_roll(scene, fighter, traits[0], purpose, line, terms, other=foe, about=about)
    roll.answer_terms = answer_terms
    confront(scene, fighter, foe)
    return opposed(scene, roll, traits[1], enough)
