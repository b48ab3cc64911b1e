"""C3 and C7 to C10: rolling a test, and the luck that is gained or spent on it."""

from functools import partial

from paravent.engine.phrases import Phrase, Tone, phrase
from paravent.engine.requests import Choice, Option, Procedure, Timing, ask, roll
from paravent.games.crime.chance import Chance
from paravent.games.crime.grades import D20, Grade
from paravent.games.crime.state import MAX_BARAKA, CrimeCharacter, CrimeScene

COUP_DE_POUCE = "coup_de_pouce"
_KEEP = Option("keep", Phrase("crime-option-keep"))


def take_test(scene: CrimeScene, who: CrimeCharacter, chance: Chance, title: Phrase) -> Procedure[Grade]:
    give_away(scene, chance)
    forget_last_test(scene, who)
    grade = yield from roll(D20(who, title, (*chance.terms, *scene.use_boosts(who))))
    if grade is Grade.COUP_DE_BOL and who.is_pc and who.baraka < MAX_BARAKA:
        who.baraka += 1
        scene.record("crime-baraka-gained", Tone.GREAT, who=who, baraka=who.baraka)
    return grade


def pass_or_fail(
    scene: CrimeScene, who: CrimeCharacter, chance: Chance, title: Phrase, timing: Timing = Timing.LATE
) -> Procedure[bool]:
    """A test on which a fiasco is no worse than a failure, and a coup de maître no better than a success."""
    grade = yield from take_test(scene, who, chance, title)
    if grade is not Grade.FIASCO or can_push_twice(scene, who):
        grade = yield from offer_push(scene, who, grade, up_to=Grade.SUCCESS, timing=timing)
    return grade.succeeded


def forget_last_test(scene: CrimeScene, who: CrimeCharacter) -> None:
    """A secret test leaves the button of the one before, or its going would give the test away."""
    if not scene.moment.secret:
        who.last_test = None


def give_away(scene: CrimeScene, chance: Chance) -> None:
    """A point fort is secret until it first applies, so that a failure is understood."""
    for foe, secret in chance.gives_away:
        if secret not in foe.found_out and not scene.moment.secret:
            foe.found_out += (secret,)


def spend_baraka(who: CrimeCharacter) -> None:
    who.baraka = max(who.baraka - 1, 0)


def why_no_baraka(who: CrimeCharacter) -> Phrase | None:
    return None if who.baraka else phrase("crime-no-baraka", who=who)


def can_push(scene: CrimeScene, who: CrimeCharacter, pushed: bool) -> bool:
    return who.baraka > 0 and (not pushed or scene.settings.chain_coups_de_pouce)


def can_push_twice(scene: CrimeScene, who: CrimeCharacter) -> bool:
    return who.baraka > 1 and scene.settings.chain_coups_de_pouce


def push_label(grade: Grade) -> Phrase:
    return phrase("crime-option-coup_de_pouce", grade=grade.better.label)


def push(scene: CrimeScene, who: CrimeCharacter, grade: Grade) -> Grade:
    """C8: a Coup de Pouce."""
    spend_baraka(who)
    scene.record("crime-pushed", grade.better.tone, who=who, grade=grade.better.label, baraka=who.baraka)
    return grade.better


def offer_push(
    scene: CrimeScene,
    who: CrimeCharacter,
    grade: Grade,
    *,
    up_to: Grade = Grade.COUP_DE_MAITRE,
    timing: Timing = Timing.LATE,
    pushed: bool = False,
) -> Procedure[Grade]:
    """Lets the player buy a better grade, `up_to` the best that makes a difference."""

    def choice(grade: Grade, pushed: bool) -> Choice | None:
        if grade.step >= up_to.step or not can_push(scene, who, pushed):
            return None
        options = (_KEEP, Option(COUP_DE_POUCE, push_label(grade), luck=True))
        return Choice(who, phrase("crime-ask-push", who=who, grade=grade.label), options, _KEEP.id, timing)

    while (yield from ask(partial(choice, grade, pushed))) == COUP_DE_POUCE:
        grade, pushed = push(scene, who, grade), True
    return grade
