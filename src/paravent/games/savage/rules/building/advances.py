"""What an Advance does to a sheet, and how it is taken back (B16 to B18)."""

from dataclasses import replace

from paravent.engine.names import new_id
from paravent.games.common.cast import Role
from paravent.games.savage.model.career import ADVANCES_A_RANK, LEGENDARY, Advance, Career, Purchase, rank_at
from paravent.games.savage.model.records.abilities import Ability
from paravent.games.savage.model.records.parameters import LEVELS
from paravent.games.savage.model.scene import SavageScene
from paravent.games.savage.model.sheet import Power, Sheet
from paravent.games.savage.model.traits import TraitDie
from paravent.games.savage.rules.budget.holdings import (
    D4,
    amounts,
    as_edge,
    as_hindrance,
    first_die,
    with_die,
)
from paravent.games.savage.rules.harm.defences import sheet_defences

_POINTS_AN_ADVANCE = 5
_TO_LEGENDARY = LEGENDARY * ADVANCES_A_RANK


def experience_for(advances: int) -> int:
    """5 points each, and 10 past Legendary."""
    return _POINTS_AN_ADVANCE * (advances + max(advances - _TO_LEGENDARY, 0))


def advances_for(experience: int) -> int:
    plain = experience // _POINTS_AN_ADVANCE
    return plain - (max(plain - _TO_LEGENDARY, 0) + 1) // 2


def experience_of(career: Career) -> int:
    """At least what its Advances are worth, for a hero who came with some."""
    return max(career.experience, experience_for(career.advances))


def die_now(scene: SavageScene, sheet: Sheet, trait: str) -> TraitDie | None:
    return sheet.traits.get(trait) or first_die(scene, sheet.career.ancestry, trait)


def taken_this_rank(career: Career) -> list[Advance]:
    """Those of the Rank at which the next one is spent."""
    numbered = enumerate(career.taken, career.earlier + 1)
    return [advance for number, advance in numbered if rank_at(number) == rank_at(career.spent + 1)]


def is_repeated(scene: SavageScene, career: Career, edge: Ability) -> bool:
    edges = (one.names[0] for one in taken_this_rank(career) if one.buys is Purchase.EDGE)
    return any(as_edge(scene, name).id == edge.id for name in edges)


def eased(hindrance: Ability) -> Ability | None:
    """The Minor form of a Major Hindrance that has both."""
    has_both = hindrance.is_major and not hindrance.level
    return hindrance.given([LEVELS[0], *hindrance.parameters.words]) if has_both else None


def advanced(scene: SavageScene, sheet: Sheet, advance: Advance) -> Sheet:
    after, career, (name, *powers) = sheet, sheet.career, advance.names
    match advance.buys:
        case Purchase.EDGE:
            points = sheet.power_points + _points_gained(scene, career, name)
            learned = (
                Power(new_id(key, {p.id for p in sheet.powers}), skill="", record=key) for key in powers
            )
            after = replace(
                sheet, edges=(*sheet.edges, name), power_points=points, powers=(*sheet.powers, *learned)
            )
        case Purchase.SKILLS | Purchase.ATTRIBUTE:
            for trait in advance.names:
                die = die_now(scene, sheet, trait)
                after = with_die(after, trait, die.stepped(1) if die else D4)
        case Purchase.DROP | Purchase.EASE:
            left = tuple(other for other in sheet.hindrances if other != name)
            after = replace(sheet, hindrances=(*left, *_what_remains(scene, advance)))
    career = replace(career, taken=(*career.taken, advance), unspent=max(career.unspent - 1, 0))
    return _with_stated_figures(scene, sheet, replace(after, career=career))


def before_the_last(scene: SavageScene, sheet: Sheet) -> Sheet:
    """The GM may have edited the sheet since. What the Advance gave and is now gone is not taken twice."""
    *earlier, advance = sheet.career.taken
    career = replace(sheet.career, taken=tuple(earlier), unspent=sheet.career.unspent + 1)
    before, (name, *powers) = replace(sheet, career=career), advance.names
    match advance.buys:
        case Purchase.EDGE if name in sheet.edges:
            before = replace(
                before,
                edges=tuple(other for other in sheet.edges if other != name),
                power_points=max(sheet.power_points - _points_gained(scene, career, name), 0),
                powers=tuple(power for power in sheet.powers if power.record not in powers),
            )
        case Purchase.SKILLS | Purchase.ATTRIBUTE:
            for trait in (trait for trait in advance.names if trait in sheet.traits):
                die = sheet.traits[trait]
                before = with_die(before, trait, die.stepped(-1) if die.step else None)
        case Purchase.DROP | Purchase.EASE:
            gone = (name, *_what_remains(scene, advance))
            before = replace(before, hindrances=(*(one for one in sheet.hindrances if one not in gone), name))
    return _with_stated_figures(scene, sheet, before)


def _what_remains(scene: SavageScene, advance: Advance) -> tuple[str, ...]:
    minor = eased(as_hindrance(scene, advance.names[0])) if advance.buys is Purchase.EASE else None
    return (minor.spelled,) if minor else ()


def _points_gained(scene: SavageScene, career: Career, name: str) -> int:
    edge = as_edge(scene, name)
    if edge.once_a_rank and is_repeated(scene, career, edge):
        return scene.edition.building.later_power_points
    return sum(amounts(edge.effects, "power_points"))


def _with_stated_figures(scene: SavageScene, old: Sheet, new: Sheet) -> Sheet:
    """A figure that the sheet states moves by as much as a derived one would."""
    stated = (old.parry, old.toughness, old.bennies)
    if stated == (None, None, None):
        return new

    def derived(sheet: Sheet) -> tuple[int, ...]:
        plain = replace(sheet, parry=None, toughness=None, bennies=None)
        return (*sheet_defences(scene, plain), scene.new_fighter("", "", Role.PLAYER, plain).bennies)

    parry, toughness, bennies = (
        None if value is None else max(value + after - before, 0)
        for value, before, after in zip(stated, derived(old), derived(new), strict=True)
    )
    return replace(new, parry=parry, toughness=toughness, bennies=bennies)
