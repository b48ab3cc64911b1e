"""What a hero's next Advance may buy (B17). The form offers these, and a past Advance is held to them."""

from collections.abc import Iterator
from itertools import combinations, count

from paravent.games.savage.model.career import LEGENDARY, RANKS, Advance, Purchase, rank_at
from paravent.games.savage.model.records.abilities import Ability, AbilityKind
from paravent.games.savage.model.records.parameters import Words
from paravent.games.savage.model.records.powers import PowerRecord
from paravent.games.savage.model.scene import SavageScene
from paravent.games.savage.model.sheet import Sheet
from paravent.games.savage.model.traits import ATTRIBUTES
from paravent.games.savage.rules.budget.holdings import (
    amounts,
    as_edge,
    effects_on,
    hindrances_taken,
    top_step,
)
from paravent.games.savage.rules.budget.points import FRAIL, linked_to
from paravent.games.savage.rules.building.advances import die_now, eased, is_repeated, taken_this_rank
from paravent.games.savage.rules.building.requirements import lacks
from paravent.games.savage.rules.effects.trait_dice import skill_id


def next_rank(sheet: Sheet) -> int:
    return rank_at(sheet.career.spent + 1)


def edges_within_reach(scene: SavageScene, sheet: Sheet) -> list[Ability]:
    records = scene.edition.catalogue.of_kind(AbilityKind.EDGE)
    return [
        edge for record in records for edge in _forms(scene, sheet, record) if may_take(scene, sheet, edge)
    ]


def may_take(scene: SavageScene, sheet: Sheet, edge: Ability) -> bool:
    held = [as_edge(scene, name) for name in sheet.edges]
    if any(other.key == edge.key or (other.id == edge.id and not edge.repeatable) for other in held):
        return False
    if edge.once_a_rank and _has_had_it_this_rank(scene, sheet, edge, held):
        return next_rank(sheet) == LEGENDARY and scene.edition.building.later_power_points > 0
    return edge.kind is AbilityKind.EDGE and not lacks(scene, sheet, edge, next_rank(sheet))


def _has_had_it_this_rank(scene: SavageScene, sheet: Sheet, edge: Ability, held: list[Ability]) -> bool:
    """One that was taken at creation counts for Novice."""
    return is_repeated(scene, sheet.career, edge) or sum(one.id == edge.id for one in held) > next_rank(sheet)


def _forms(scene: SavageScene, sheet: Sheet, record: Ability) -> Iterator[Ability]:
    """One for each choice or trait that it can take. One that is held again has a number in its brackets."""
    held = [as_edge(scene, name) for name in sheet.edges]
    options: list[tuple[str, ...]] = [()]
    if record.takes.words is Words.TRAITS:
        options = _traits_for(scene, sheet, record)
    elif record.takes.choice:
        has_kinds = record.takes.choice[0] in scene.edition.powers.backgrounds
        options = [(choice,) for choice in record.takes.choice] if has_kinds else options
    elif record.improves and record.takes.words:
        options = [plain.parameters.words for plain in held if plain.id == record.improves]
    elif record.repeatable and any(other.id == record.id for other in held):
        used = {other.parameters.text for other in held if other.id == record.id}
        options = [(next(str(number) for number in count(2) if str(number) not in used),)]
    return filter(None, map(record.given, options))


def _traits_for(scene: SavageScene, sheet: Sheet, record: Ability) -> list[tuple[str, ...]]:
    if not record.studies:
        return [(trait,) for trait in sheet.traits]
    studied = [name for name, _ in sheet.skills if skill_id(name.partition("(")[0].strip()) in record.studies]
    return list(combinations(studied, record.subjects))


def powers_within_reach(scene: SavageScene, sheet: Sheet, rank: int) -> list[PowerRecord]:
    known = {power.record for power in sheet.powers}
    records = scene.edition.powers.records.values()
    return [one for one in records if one.listed and RANKS.index(one.rank) <= rank and one.id not in known]


def attributes_within_reach(scene: SavageScene, sheet: Sheet) -> list[str]:
    """One step a Rank, and at Legendary one every two Advances. The frail gain no Strength or Vigor."""
    recent = taken_this_rank(sheet.career)[-1 if next_rank(sheet) == LEGENDARY else 0 :]
    if any(advance.buys is Purchase.ATTRIBUTE for advance in recent):
        return []
    barred = FRAIL if amounts(effects_on(scene, sheet), "frail") else ()
    return [name for name in ATTRIBUTES if name not in barred and _can_rise(scene, sheet, name)]


def skills_within_reach(scene: SavageScene, sheet: Sheet) -> dict[str, bool]:
    """Each with whether its step takes only half an Advance, as that of a skill under its attribute does."""
    own = [name for name, _ in sheet.skills]
    others = (skill.id for skill in scene.edition.catalogue.skills.values() if skill.listed)
    effects, known = effects_on(scene, sheet), set(map(skill_id, own))

    def is_cheap(skill: str) -> bool:
        if (die := die_now(scene, sheet, skill)) is None:
            return not scene.edition.building.new_skill_takes_an_advance
        return die.step < sheet.traits[linked_to(scene, effects, skill)].step

    skills = (*own, *(skill for skill in others if skill not in known))
    return {skill: is_cheap(skill) for skill in skills if _can_rise(scene, sheet, skill)}


def _can_rise(scene: SavageScene, sheet: Sheet, trait: str) -> bool:
    die = die_now(scene, sheet, trait)
    return die is None or die.step < top_step(scene, sheet, trait)


def hindrances_within_reach(scene: SavageScene, sheet: Sheet) -> dict[str, Purchase]:
    """What one Advance does to each: drops a Minor one, eases a Major one, or only saves toward it."""
    taken = hindrances_taken(scene, sheet) if scene.edition.building.drops_hindrances else {}
    return {
        name: Purchase.EASE if eased(one) else Purchase.SAVE if one.is_major else Purchase.DROP
        for name, one in taken.items()
    }


def is_allowed(scene: SavageScene, sheet: Sheet, advance: Advance) -> bool:
    (name, *more), last = advance.names, sheet.career.taken[-1:]
    if len(set(advance.names)) < len(advance.names):
        return False
    match advance.buys:
        case Purchase.EDGE:
            edge, powers = as_edge(scene, name), powers_within_reach(scene, sheet, next_rank(sheet))
            fits = len(more) <= sum(amounts(edge.effects, "powers")) and {*more} <= {one.id for one in powers}
            return fits and may_take(scene, sheet, edge)
        case Purchase.SKILLS:
            skills = skills_within_reach(scene, sheet)
            if not more:
                return name in skills or name not in sheet.traits
            return len(more) == 1 and all(
                skills.get(skill, skill not in sheet.traits) for skill in advance.names
            )
        case Purchase.ATTRIBUTE:
            return not more and name in attributes_within_reach(scene, sheet)
    usual = hindrances_within_reach(scene, sheet).get(name)
    is_paid = advance.buys is Purchase.SAVE or last == (Advance(Purchase.SAVE, (name,)),)
    return not more and usual is not None and (advance.buys is usual or is_paid)
