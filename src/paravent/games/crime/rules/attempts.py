"""Tests that never hold up the table: free tests, locks, obstacles, climbs and contests (C2, C6, C8).

Each is kept on its character with what it was for, so a Coup de Pouce can come later and still open the door.
"""

from dataclasses import replace
from functools import partial

from paravent.battlefield.zones import Link, Lock, Obstacle, Zone
from paravent.engine.events import Modifier
from paravent.engine.phrases import Phrase, Tone, phrase
from paravent.engine.requests import Procedure
from paravent.games.common.calls import follow_up, follow_up_again
from paravent.games.common.clocks.state import Feeds
from paravent.games.common.clocks.ticking import feeds_of
from paravent.games.common.exploration.naming import link_name, zone_name
from paravent.games.common.exploration.revealing import reveal, uncover
from paravent.games.crime.model.character import CrimeCharacter, Goal, GoalKind, LastTest
from paravent.games.crime.model.grades import Grade
from paravent.games.crime.model.scene import CrimeScene
from paravent.games.crime.model.talents import Talent, talent_name
from paravent.games.crime.rules.baraka import coup_de_pouce_matters, forget_last_test, raise_grade, take_test
from paravent.games.crime.rules.chance import (
    WITHOUT_A_ROLL,
    Chance,
    Difficulty,
    acting_chance,
    base_chance,
    difficulty_terms,
)
from paravent.games.crime.rules.dice import Purpose
from paravent.games.crime.rules.movement import open_door, spend_movement
from paravent.games.crime.rules.turns import spend_action


def attempt(
    scene: CrimeScene,
    who: CrimeCharacter,
    chance: Chance,
    title: Phrase,
    difficulty: Difficulty = Difficulty.NORMAL,
    goal: Goal | None = None,
    feeds: Feeds = (),
) -> Procedure[Grade]:
    if grade := WITHOUT_A_ROLL.get(difficulty):
        forget_last_test(scene, who)
        scene.record_verdict(f"crime-foregone-{grade}", grade.tone, test=title)
    else:
        chance.terms += difficulty_terms(difficulty)
        purpose = Purpose.CONTEST if goal and goal.aim is GoalKind.RIVAL else Purpose.TEST
        grade = yield from take_test(scene, who, chance, title, purpose)
    sequel = follow_up(scene, who, feeds, grade.result)
    # A player who has not seen the roll cannot decide to improve it.
    if who.is_pc and not scene.context.secret and difficulty not in WITHOUT_A_ROLL:
        here = scene.zone_of(who).id
        who.last_test = LastTest(str(chance.talent), grade, here, goal, title=title, follow_up=sequel)
    if goal is not None and grade.succeeded:
        yield from _achieve(scene, who, goal)
    return grade


def barrier_chance(scene: CrimeScene, who: CrimeCharacter, barrier: Lock | Obstacle) -> Chance:
    chance = acting_chance(scene, who, barrier.test)
    if barrier.modifier:
        label = barrier.name if isinstance(barrier, Obstacle) else Phrase("crime-term-lock")
        chance.terms.append(Modifier(label, barrier.modifier))
    return chance


def locked_doors(scene: CrimeScene, zone: Zone) -> list[tuple[Link, Lock]]:
    field = scene.battlefield
    return [(link, link.lock) for link in field.known_links(zone.id) if link.lock and field.is_locked(link)]


def try_lock(
    scene: CrimeScene, who: CrimeCharacter, door: Link, lock: Lock, difficulty: Difficulty = Difficulty.NORMAL
) -> Procedure[None]:
    title = phrase("crime-roll-barrier", who=who, what=link_name(scene, door), talent=talent_name(lock.test))
    yield from _spend_action_on(
        scene, who, barrier_chance(scene, who, lock), title, difficulty, Goal(GoalKind.DOOR, door.id)
    )


def try_obstacle(
    scene: CrimeScene, who: CrimeCharacter, obstacle: Obstacle, difficulty: Difficulty = Difficulty.NORMAL
) -> Procedure[None]:
    title = phrase("crime-roll-barrier", who=who, what=obstacle.name, talent=talent_name(obstacle.test))
    goal = Goal(GoalKind.OBSTACLE, obstacle.id)
    yield from _spend_action_on(scene, who, barrier_chance(scene, who, obstacle), title, difficulty, goal)


def try_cliff(
    scene: CrimeScene, who: CrimeCharacter, zone: Zone, difficulty: Difficulty = Difficulty.NORMAL
) -> Procedure[None]:
    """A climb takes the Movement and the action, whatever comes of it (C36)."""
    spend_movement(scene, who)
    title = phrase("crime-roll-climb", who=who, zone=zone_name(scene, zone, scene.zone_of(who)))
    chance = acting_chance(scene, who, Talent.MONTE_EN_L_AIR)
    yield from _spend_action_on(scene, who, chance, title, difficulty, Goal(GoalKind.CLIMB, zone.id))


def search(scene: CrimeScene, who: CrimeCharacter, difficulty: Difficulty) -> Procedure[None]:
    """Peigne Fin finds what is hidden in the searcher's zone."""
    title = phrase("exploration-searches", who=who, trait=talent_name(Talent.PEIGNE_FIN))
    chance, goal = acting_chance(scene, who, Talent.PEIGNE_FIN), Goal(GoalKind.SEARCH, scene.zone_of(who).id)
    yield from _spend_action_on(scene, who, chance, title, difficulty, goal)


def contest(
    scene: CrimeScene, who: CrimeCharacter, talent: str, rival: CrimeCharacter, rival_talent: str
) -> Procedure[None]:
    """Both roll, and the better grade wins (C6)."""
    grades = []
    for one, used, other in ((who, talent, rival), (rival, rival_talent, who)):
        title = phrase("crime-roll-contest", who=one, talent=talent_name(used), rival=other)
        goal = Goal(GoalKind.RIVAL, other.id)
        grades.append((yield from attempt(scene, one, base_chance(scene, one, used), title, goal=goal)))
    for one, other, theirs in ((who, rival, grades[1]), (rival, who, grades[0])):
        if one.last_test and not (other.is_pc or scene.context.secret):
            one.last_test = replace(one.last_test, to_beat=theirs)
    _announce_winner(scene, who, grades[0], rival, grades[1])


def can_improve(scene: CrimeScene, who: CrimeCharacter, test: LastTest) -> bool:
    outcome = partial(_outcome, scene, test)
    return not who.down and coup_de_pouce_matters(scene, who, test.grade, outcome, test.pushed)


def _outcome(scene: CrimeScene, test: LastTest, grade: Grade) -> object:
    """Every grade of a free test counts, for the GM to narrate. In a contest, only the verdict does.

    A failure no longer counts once the lock or the obstacle has given way to someone else.
    """
    if test.goal is not None and test.goal.aim is GoalKind.RIVAL:
        theirs = _rival_grade(scene.cast[test.goal.id], test)
        return theirs and (grade.beats(theirs), theirs.beats(grade))
    if test.goal is not None and not test.grade.succeeded and _is_achieved(scene, test.goal, test.zone):
        return None
    return grade.step


def _rival_grade(rival: CrimeCharacter, test: LastTest) -> Grade | None:
    return rival.last_test.grade if rival.last_test else test.to_beat


def _is_achieved(scene: CrimeScene, goal: Goal, zone: str) -> bool:
    if goal.aim is GoalKind.DOOR:
        return all(door.id != goal.id for door, _ in locked_doors(scene, scene.battlefield.map.zone(zone)))
    return goal.aim is GoalKind.OBSTACLE and goal.id in scene.battlefield.spent


def improve(scene: CrimeScene, who: CrimeCharacter, test: LastTest) -> Procedure[None]:
    """A Coup de Pouce on the character's last test, which may then reach its goal after all (C8)."""
    grade = raise_grade(scene, who, test.grade)
    sequel = follow_up_again(scene, who, test.follow_up, grade.result)
    who.last_test = replace(test, grade=grade, pushed=True, follow_up=sequel)
    if test.goal is None:
        return
    if test.goal.aim is GoalKind.RIVAL:
        rival = scene.cast[test.goal.id]
        if theirs := _rival_grade(rival, test):
            _announce_winner(scene, who, grade, rival, theirs)
    elif grade.succeeded and not test.grade.succeeded:
        yield from _achieve(scene, who, test.goal)


def _spend_action_on(
    scene: CrimeScene, who: CrimeCharacter, chance: Chance, title: Phrase, difficulty: Difficulty, goal: Goal
) -> Procedure[None]:
    """Foes never roll: their action is enough."""
    spend_action(scene, who)
    if who.rolls:
        yield from attempt(scene, who, chance, title, difficulty, goal, feeds_of(scene, who, goal.id))
    else:
        yield from _achieve(scene, who, goal)


def _achieve(scene: CrimeScene, who: CrimeCharacter, goal: Goal) -> Procedure[None]:
    field, here = scene.battlefield, scene.zone_of(who)
    for door in field.map.links_of(here.id) if goal.aim is GoalKind.DOOR else ():
        if door.id == goal.id:
            open_door(scene, who, door)
    for obstacle in here.obstacles if goal.aim is GoalKind.OBSTACLE else ():
        if obstacle.id == goal.id:
            field.spent |= {obstacle.id}
            scene.record("crime-overcame", Tone.GOOD, who=who, obstacle=obstacle.name)
    if goal.aim is GoalKind.SEARCH:
        uncover(scene, who)
    if goal.aim is GoalKind.CLIMB:
        zone = field.map.zone(goal.id)
        if who.rolls:
            reveal(scene, zone.id)
        scene.record("crime-climbed", who=who, zone=zone.name)
        yield from scene.enter(who, zone)


def _announce_winner(
    scene: CrimeScene, who: CrimeCharacter, mine: Grade, rival: CrimeCharacter, theirs: Grade
) -> None:
    if mine.beats(theirs):
        scene.record_verdict("crime-contest-won", Tone.GOOD, who=who, rival=rival)
    elif theirs.beats(mine):
        scene.record_verdict("crime-contest-won", Tone.GOOD, who=rival, rival=who)
    else:
        scene.record_verdict("crime-contest-tied", who=who, rival=rival)
