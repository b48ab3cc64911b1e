"""The rules of creation and of advancing that a sheet breaks. Each is a warning, and never a refusal (B1)."""

from collections import Counter
from collections.abc import Iterator

from paravent.engine.phrases import Phrase, phrase
from paravent.games.savage.model.career import ADVANCES_A_RANK, LEGENDARY, RANKS, rank_at, rank_name
from paravent.games.savage.model.labels import trait_name
from paravent.games.savage.model.records.abilities import Ability, AbilityKind
from paravent.games.savage.model.scene import SavageScene
from paravent.games.savage.model.sheet import Sheet
from paravent.games.savage.rules.budget.holdings import (
    amounts,
    edges_bought,
    effects_on,
    hindrances_taken,
    step_bought,
    top_step,
)
from paravent.games.savage.rules.budget.points import budget_of, is_affordable
from paravent.games.savage.rules.building.advances import before_the_last
from paravent.games.savage.rules.building.choices import is_allowed
from paravent.games.savage.rules.building.requirements import lacks


def problems_of(scene: SavageScene, sheet: Sheet) -> list[Phrase]:
    """Each Advance on record is checked on the hero as they then stood, and so is the sheet before them."""
    later: list[Phrase] = []
    while taken := sheet.career.taken:
        number, sheet = sheet.career.spent, before_the_last(scene, sheet)
        if not is_allowed(scene, sheet, taken[-1]):
            later.insert(0, phrase("savage-build-advance", number=number))
    checks = (_of_points, _of_traits, _of_abilities, _of_powers)
    return [*(problem for check in checks for problem in check(scene, sheet)), *later]


def rank_for_edges(scene: SavageScene, sheet: Sheet) -> int | None:
    """Under Born a Hero, those that a hero is made with ignore their Rank (A43)."""
    return None if scene.settings.born_a_hero else rank_at(sheet.career.earlier)


def _of_points(scene: SavageScene, sheet: Sheet) -> Iterator[Phrase]:
    """Advances with no record get the benefit of the doubt: any way of spending them will do."""
    budget, advances, rank = budget_of(scene, sheet), sheet.career.earlier, rank_for_edges(scene, sheet) or 0
    ranks = [RANKS.index(edge.rank) for edge in edges_bought(scene, sheet)]
    late = [one for one in ranks if 0 < one <= rank]
    if not is_affordable(budget, advances, len(late)):
        short = {
            "attributes": -budget.attributes,
            "skills": -budget.skills,
            "edges": max(-budget.edges, len(late)),
        }
        over = tuple(phrase(f"savage-over-{kind}", count=count) for kind, count in short.items() if count > 0)
        yield phrase("savage-build-points", over=over, points=budget.hindrances, advances=advances)
    for least in range(1, rank + 1):
        if sum(one >= least for one in late) > advances - least * ADVANCES_A_RANK + 1:
            yield phrase("savage-build-edges_of_rank", rank=rank_name(least))


def _of_traits(scene: SavageScene, sheet: Sheet) -> Iterator[Phrase]:
    for name, die in sheet.traits.items():
        if step_bought(scene, sheet, name) > top_step(scene, sheet, name) or (
            die.bonus > 0 and die.sides < 12
        ):
            yield phrase("savage-build-trait_too_high", trait=trait_name(name), die=str(die))


def _of_abilities(scene: SavageScene, sheet: Sheet) -> Iterator[Phrase]:
    bought = [*edges_bought(scene, sheet), *hindrances_taken(scene, sheet).values()]
    for ability in bought:
        if ability.kind is AbilityKind.MONSTROUS:
            yield phrase("savage-build-monstrous", name=ability.full_name)
        elif missing := lacks(scene, sheet, ability, rank_for_edges(scene, sheet)):
            yield phrase("savage-build-requirement", name=ability.full_name, needs=tuple(missing))
    times = Counter(ability.id for ability in bought)
    for ability in {ability.id: ability for ability in bought}.values():
        if times[ability.id] > 1 and not _may_repeat(
            ability, times[ability.id], rank_at(sheet.career.earlier)
        ):
            yield phrase("savage-build-twice", name=ability.name)


def _may_repeat(ability: Ability, times: int, rank: int) -> bool:
    """A Hindrance may be about several things, such as two Vows."""
    if ability.once_a_rank:
        return times <= rank + 1 or rank == LEGENDARY
    return ability.repeatable or (ability.kind is AbilityKind.HINDRANCE and bool(ability.parameters.words))


def _of_powers(scene: SavageScene, sheet: Sheet) -> Iterator[Phrase]:
    effects, rank = effects_on(scene, sheet), rank_at(sheet.career.earlier)
    if len(sheet.powers) > (most := sum(amounts(effects, "powers"))):
        yield phrase("savage-build-powers", count=len(sheet.powers), most=most)
    if sheet.power_points > (most := sum(amounts(effects, "power_points"))):
        yield phrase("savage-build-power_points", count=sheet.power_points, most=most)
    for record in filter(None, (scene.edition.powers.records.get(power.record) for power in sheet.powers)):
        if (least := RANKS.index(record.rank)) > rank:
            yield phrase("savage-build-power_rank", name=record.name, rank=rank_name(least))
