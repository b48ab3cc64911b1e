"""Powers that protect or hinder. Their worth is read from the effects of the conditions that they give."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from paravent.battlefield.templates import Area
from paravent.games.common.tactics.moves import Move
from paravent.games.savage.model.fighter import Fighter
from paravent.games.savage.model.labels import power_name
from paravent.games.savage.model.purposes import Purpose, Stat
from paravent.games.savage.model.records.effects import Effect, Forbid, Modify, StepDie
from paravent.games.savage.model.records.hooks import Deed
from paravent.games.savage.model.records.powers import Aim, Spell, Subject, Work
from paravent.games.savage.model.scene import SavageScene
from paravent.games.savage.model.sheet import Power
from paravent.games.savage.model.traits import FIGHTING
from paravent.games.savage.rules.combat.blasts import victims
from paravent.games.savage.rules.powers.casters import as_played
from paravent.games.savage.rules.powers.casting import perform
from paravent.games.savage.rules.powers.declared import Casting
from paravent.games.savage.rules.powers.points import can_afford
from paravent.games.savage.rules.powers.refusals import CASTING, why_not_cast
from paravent.games.savage.rules.turns import why_not_act
from paravent.games.savage.tactics import worth
from paravent.games.savage.tactics.areas import areas_in, spares_friends
from paravent.games.savage.tactics.outlook import Outlook

# Each is the share of a fighter's strength that it adds or takes away, for the rest of a usual fight.
_A_POINT_OF: dict[object, float] = {
    Stat.ARMOR: 0.1,
    Stat.TOUGHNESS: 0.1,
    Stat.PARRY: 0.1,
    Stat.DAMAGE: 0.1,
    Stat.TRAIT_ROLLS: 0.15,
    Stat.ROLLS_AT_IT: -0.13,
    Stat.MELEE_AT_IT: -0.1,
    Stat.SHOTS_AT_IT: -0.04,
    Purpose.MELEE_ATTACK: 0.09,
    Purpose.SHOT: 0.04,
    FIGHTING: 0.09,
}
_A_DIE, _HELPLESS = 0.12, 0.9
_WORKS = {
    Work.STUN: 0.45,
    Work.ENTANGLE: 0.3,
    Work.SHAKE: 0.2,
    Work.DAZZLE: 0.2,
    Work.FRIGHTEN: 0.15,
    Work.HURL: 0.1,
    Work.CONFUSE: 0.08,
}
_USUAL_FIGHT = 5
"""In rounds. What is shaken off lasts about two."""
_RESISTS = 0.75
"""A raise makes it harder than a plain success."""
_A_POINT_SPENT = 0.2
_NEAR = 1
_SUBJECTS = (None, Subject.TRAIT, Subject.WEAPON)


class _Use(NamedTuple):
    power: Power
    spell: Spell
    share: float


def is_understood(scene: SavageScene, power: Power) -> bool:
    return (
        any(_share(scene, spell) for spell in scene.edition.powers.uses_of(power)) if power.record else False
    )


def _share(scene: SavageScene, spell: Spell) -> float:
    """0 for one whose use a tactic cannot judge."""
    if (
        spell.lengthy
        or spell.follows
        or spell.subject not in _SUBJECTS
        or spell.aim not in (Aim.FOE, Aim.FRIEND, Aim.SELF)
    ):
        return 0
    if spell.work is not Work.GIVE:
        return _WORKS.get(spell.work, 0)
    share = sum(map(_of_effect, scene.condition(spell.gives).effects)) * (-1 if spell.hostile else 1)
    return max(share, 0) * min(spell.rounds or 2, _USUAL_FIGHT) / _USUAL_FIGHT


def _of_effect(effect: Effect) -> float:
    match effect:
        case Modify(target, by):
            return by * _A_POINT_OF.get(target, 0)
        case StepDie(by=by):
            return by * _A_DIE
        case Forbid(deed=Deed.ACTING):
            return -_HELPLESS
    return 0


def _uses(scene: SavageScene, caster: Fighter) -> tuple[_Use, ...]:
    listed = (power for power in caster.sheet.powers if power.record)
    uses = ((power, spell) for power in listed for spell in scene.edition.powers.uses_of(power))
    return tuple(_Use(power, spell, share) for power, spell in uses if (share := _share(scene, spell)))


def spells(outlook: Outlook) -> Iterator[Move]:
    scene, caster, turn = outlook.scene, outlook.fighter, outlook.turn
    uses = outlook.memory.recall(caster.sheet.likeness, _uses, scene, caster)
    if not uses or turn.committed or why_not_act(scene, caster, turn, CASTING):
        return
    for power, spell, share in uses:
        played = as_played(scene, caster, power, spell)
        if not can_afford(scene, caster, played):
            continue
        chance = worth.success_chance(scene, caster, played.skill, Purpose.CAST, outlook.penalty())
        weighed = [
            (sum(_stake(outlook, spell, target) for target in targets), targets, area)
            for targets, area in _aims(outlook, spell)
        ]
        for stake, targets, area in sorted(weighed, key=lambda one: -one[0]):
            casting = Casting(caster, power, spell, targets, area, subject=_subject(spell, targets[0]))
            if stake > 0 and not why_not_cast(scene, casting):
                value = chance * share * stake / (1 + _A_POINT_SPENT * spell.cost)
                about = {"power": power_name(power), "target": targets[0]}
                play = partial(perform, scene, turn, casting)
                yield Move("savage-plan-cast", about, play, value, ends_turn=False)
                break


def _aims(outlook: Outlook, spell: Spell) -> Iterator[tuple[Sequence[Fighter], Area | None]]:
    scene, caster = outlook.scene, outlook.fighter
    if not spell.hostile:
        friends = (one for one in scene.cast.values() if one.able and one.side is caster.side)
        yield from (((one,), None) for one in friends if one is caster or spell.aim is not Aim.SELF)
    elif spell.template is None:
        yield from (((foe,), None) for foe in outlook.marks())
    else:
        for zone in dict.fromkeys(scene.battlefield.places[foe.id] for foe in outlook.foes):
            for area in areas_in(outlook, spell.template, zone):
                if spares_friends(outlook, area) and (caught := victims(scene, area)):
                    yield caught, area


def _stake(outlook: Outlook, spell: Spell, target: Fighter) -> float:
    """Nothing, on someone who is already under it or out of the fight."""
    scene = outlook.scene
    if not target.able or (spell.gives and scene.is_under(target, spell.gives)):
        return 0
    stake = outlook.menace(target)
    if not spell.hostile:
        is_no_swordsman = spell.subject is Subject.WEAPON and (not target.in_hand or target.sheet.powers)
        return 0 if is_no_swordsman or not _is_near_a_foe(outlook, target) else stake
    if target.effects and any(
        deed in scene.effects_of(target).forbidden for deed in (Deed.ACTING, Deed.MOVING)
    ):
        return 0
    if trait := spell.against or spell.check:
        stake *= 1 - _RESISTS * worth.success_chance(scene, target, trait, Purpose.RESIST)
    return stake


def _is_near_a_foe(outlook: Outlook, friend: Fighter) -> bool:
    """A power that is cast sooner runs out before the blows come."""
    battlefield = outlook.scene.battlefield
    routes = battlefield.map.routes(battlefield.places[friend.id])
    ways = (routes.get(battlefield.places[foe.id]) for foe in outlook.foes)
    return any(way is not None and len(way) <= _NEAR for way in ways)


def _subject(spell: Spell, target: Fighter) -> str:
    weapon = target.sheet.weapon[target.in_hand[0]] if target.in_hand else None
    if spell.subject is Subject.TRAIT:
        return weapon.skill if weapon else FIGHTING
    return weapon.id if weapon and spell.subject else ""
