"""C16 and C22: a foe's attack is settled by its target's reaction, in a brawl as under fire."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from paravent.engine.phrases import Phrase, phrase
from paravent.engine.requests import Choice, Option, Procedure, Timing, ask
from paravent.games.crime.baraka import (
    COUP_DE_POUCE,
    can_push,
    can_push_twice,
    give_away,
    offer_push,
    push,
    push_label,
    take_test,
)
from paravent.games.crime.blunders import Blunder, blunder, choose_blunder, commit_blunder
from paravent.games.crime.chance import Chance
from paravent.games.crime.grades import Grade
from paravent.games.crime.harm import Effect, inflict, puts_out, suffer, ways_out
from paravent.games.crime.state import CrimeCharacter, CrimeScene
from paravent.games.crime.talents import talent_name


@dataclass(slots=True)
class Threat:
    attacker: CrimeCharacter
    defender: CrimeCharacter
    effect: Effect
    defences: Callable[[], list[Chance]]
    """The best first. It is called again after a question, since the GM may have edited someone."""
    announcement: Phrase
    under_fire: bool = False
    point_blank: bool = False
    """C27: it kills someone who is sans défense."""


def react(scene: CrimeScene, threat: Threat, as_before: str | None = None) -> Procedure[tuple[str, Grade]]:
    """The talent used and how it went. Against a group, the defence is chosen once and used `as_before`."""
    defender = threat.defender
    talent = as_before or (yield from ask(partial(_defence_choice, scene, threat)))
    chances = threat.defences()
    chance = next((chance for chance in chances if chance.talent == talent), chances[0])
    if defender.is_helpless(threat.attacker):
        # The GM has said so while the defence was being chosen.
        yield from inflict(
            scene, defender, Effect.TUE if threat.point_blank else threat.effect, threat.attacker
        )
        return chance.talent, Grade.FAILURE
    title = phrase("crime-roll-defence", who=defender, foe=threat.attacker, talent=talent_name(chance.talent))
    grade, pushed = (yield from take_test(scene, defender, chance, title)), False
    while not grade.succeeded:
        way = yield from ask(partial(_last_resort, scene, threat, grade, pushed))
        if way != COUP_DE_POUCE:
            yield from _take_the_hit(scene, threat, grade, way)
            return chance.talent, grade
        grade, pushed = push(scene, defender, grade), True
    if not threat.under_fire:
        grade = yield from offer_push(scene, defender, grade, timing=Timing.AFTERWARDS, pushed=pushed)
    return chance.talent, grade


def _defence_choice(scene: CrimeScene, threat: Threat) -> Choice | None:
    chances = threat.defences()
    if len(chances) == 1 or threat.defender.is_helpless(threat.attacker):
        return None
    # The order of the options would betray the attacker's point fort anyway.
    for chance in chances:
        give_away(scene, chance)
    kind = "cover" if threat.under_fire else "defence"
    options = tuple(Option(str(c.talent), Phrase(f"crime-{kind}-{c.talent}")) for c in chances)
    prompt = phrase("crime-ask-defence", attack=threat.announcement)
    timing = Timing.NOW if threat.defender.is_pc else Timing.LATE
    return Choice(threat.defender, prompt, options, options[0].id, timing)


def _last_resort(scene: CrimeScene, threat: Threat, grade: Grade, pushed: bool) -> Choice | None:
    effect = Effect.ASSOMME if _floors(threat, grade) else threat.effect
    spares_nothing = grade is Grade.FIASCO and puts_out(threat.defender, threat.effect)
    if can_push_twice(scene, threat.defender) if spares_nothing else can_push(scene, threat.defender, pushed):
        return ways_out(threat.defender, effect, Option(COUP_DE_POUCE, push_label(grade), luck=True))
    return ways_out(threat.defender, effect)


def _take_the_hit(scene: CrimeScene, threat: Threat, grade: Grade, way: str | None) -> Procedure[None]:
    defender = threat.defender
    if _floors(threat, grade):
        kind = yield from choose_blunder(defender, Blunder.FLOORED)
        effect = Effect.ASSOMME if kind is Blunder.FLOORED else Effect.SONNE
        yield from suffer(scene, defender, effect, way, threat.attacker)
        commit_blunder(scene, defender, kind)
        return
    yield from suffer(scene, defender, threat.effect, way, threat.attacker)
    if grade is Grade.FIASCO:
        yield from blunder(scene, defender)


def _floors(threat: Threat, grade: Grade) -> bool:
    return grade is Grade.FIASCO and threat.effect is Effect.SONNE and not threat.defender.stunned
