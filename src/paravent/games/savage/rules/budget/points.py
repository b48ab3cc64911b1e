"""The points that make a hero, and what a sheet has spent of them (B3 to B6)."""

from dataclasses import dataclass

from paravent.games.savage.model.career import ADVANCES_A_RANK, LEGENDARY, Ancestry, rank_at
from paravent.games.savage.model.records.abilities import AbilityKind
from paravent.games.savage.model.records.effects import Effect, Grant
from paravent.games.savage.model.records.hooks import Privilege
from paravent.games.savage.model.scene import SavageScene
from paravent.games.savage.model.sheet import Sheet
from paravent.games.savage.model.traits import ATHLETICS, ATTRIBUTES, SMARTS, STRENGTH, VIGOR, TraitDie
from paravent.games.savage.rules.budget.holdings import (
    D6,
    amounts,
    edges_bought,
    effects_on,
    first_die,
    hindrances_taken,
    step_bought,
)
from paravent.games.savage.rules.effects.circumstances import linked_attribute
from paravent.games.savage.rules.effects.trait_dice import skill_id

ATTRIBUTE_POINTS = 5
MORE_SKILL_POINTS = 15
MOST_HINDRANCE_POINTS = 4
STEP_OR_EDGE = 2
"""What either costs in Hindrance points. It is also what an Advance is worth in skill points."""
FRAIL = (STRENGTH, VIGOR)
_OWN_LANGUAGE = TraitDie(8)


@dataclass(frozen=True, slots=True)
class Budget:
    """What is left of each kind of point. Below zero, Hindrances or Advances must make up for it."""

    attributes: int
    skills: int
    smarts_skills: int
    """Of the points that buy nothing else."""
    edges: int
    hindrances: int
    """All that they earn."""

    @property
    def hindrances_left(self) -> int:
        short = STEP_OR_EDGE * (min(self.attributes, 0) + min(self.edges, 0)) + min(self.skills, 0)
        return self.hindrances + short


def budget_of(scene: SavageScene, sheet: Sheet) -> Budget:
    """Skills are counted on the finished attributes."""
    effects, ancestry, rules = effects_on(scene, sheet), sheet.career.ancestry, scene.edition.building
    usual = MORE_SKILL_POINTS if scene.settings.more_skill_points else rules.skill_points
    costs = _skill_costs(scene, sheet, effects)
    for_smarts = sum(amounts(effects, "smarts_points"))
    of_smarts = min(
        for_smarts, sum(cost for name, cost in costs.items() if linked_to(scene, effects, name) == SMARTS)
    )
    return Budget(
        min(amounts(effects, "attribute_points"), default=ATTRIBUTE_POINTS)
        - _attribute_steps(scene, sheet, effects),
        min(amounts(effects, "skill_points"), default=usual)
        + ancestry.skill_points
        + of_smarts
        - sum(costs.values()),
        for_smarts - of_smarts,
        ancestry.free_edges + len(amounts(effects, "free_edge")) - len(edges_bought(scene, sheet)),
        _hindrance_points(scene, sheet),
    )


def worth_of(scene: SavageScene, ancestry: Ancestry) -> int:
    """In Hindrance points: a balanced one is worth 2 (B14). Any ability but a Hindrance counts as an Edge."""

    def of_ability(name: str) -> int:
        ability = scene.edition.catalogue.find(name)
        return -1 - ability.is_major if ability and ability.kind is AbilityKind.HINDRANCE else STEP_OR_EDGE

    steps = ancestry.free_edges + len(ancestry.starts)
    return STEP_OR_EDGE * steps + ancestry.skill_points + sum(map(of_ability, ancestry.abilities))


def linked_to(scene: SavageScene, effects: list[Effect], skill: str) -> str:
    is_a_brute = any(isinstance(e, Grant) and e.privilege is Privilege.STRONG_ATHLETE for e in effects)
    return STRENGTH if is_a_brute and skill == ATHLETICS else linked_attribute(scene, skill_id(skill))


def _attribute_steps(scene: SavageScene, sheet: Sheet, effects: list[Effect]) -> int:
    """The frail have paid for one more step than their sheet shows."""
    steps, is_frail = 0, bool(amounts(effects, "frail"))
    for name in ATTRIBUTES:
        step, first = step_bought(scene, sheet, name), first_die(scene, sheet.career.ancestry, name)
        steps += max(step + (is_frail and name in FRAIL and step > 0) - (first.step if first else 0), 0)
    return steps


def _skill_costs(scene: SavageScene, sheet: Sheet, effects: list[Effect]) -> dict[str, int]:
    """A step costs 1 up to the linked attribute's die, and 2 above it."""
    free, costs = _free_languages(scene, sheet, effects), {}
    for name, _ in sheet.skills:
        first = free.get(name) or first_die(scene, sheet.career.ancestry, name)
        attribute = sheet.traits[linked_to(scene, effects, name)].step
        steps = range(first.step + 1 if first else 0, step_bought(scene, sheet, name) + 1)
        costs[name] = sum(1 if step <= attribute else 2 for step in steps)
    return costs


def _free_languages(scene: SavageScene, sheet: Sheet, effects: list[Effect]) -> dict[str, TraitDie]:
    spoken = [name for name, _ in sheet.skills if skill_id(name.partition("(")[0].strip()) == "language"]
    spoken.sort(key=lambda name: -sheet.traits[name].step)
    learned = sheet.attributes.smarts.half if amounts(effects, "languages_half") else 0
    return dict(
        zip(spoken, [_OWN_LANGUAGE] * scene.edition.building.free_language + [D6] * learned, strict=False)
    )


def _hindrance_points(scene: SavageScene, sheet: Sheet) -> int:
    """A Minor one earns 1 and a Major 2, up to a limit. More may be taken, for nothing."""
    rules, taken = scene.edition.building, hindrances_taken(scene, sheet).values()
    majors = sum(hindrance.is_major for hindrance in taken)
    points = 2 * min(majors, rules.most_majors) + min(len(taken) - majors, rules.most_minors)
    return min(points, MOST_HINDRANCE_POINTS)


def is_affordable(budget: Budget, advances: int, late_edges: int = 0) -> bool:
    """Whether some way of spending the Hindrance points and so many Advances pays for all that is short.

    `late_edges` are those whose Rank only an Advance can have had.
    """
    steps, skills = max(-budget.attributes, 0), max(-budget.skills, 0)
    early_edges, pairs = max(-budget.edges - late_edges, 0), budget.hindrances // STEP_OR_EDGE
    for for_steps in range(min(steps, pairs) + 1):
        for for_edges in range(min(early_edges, pairs - for_steps) + 1):
            for_skills = budget.hindrances - STEP_OR_EDGE * (for_steps + for_edges)
            needed = steps - for_steps + early_edges - for_edges + late_edges
            needed += -(-max(skills - for_skills, 0) // STEP_OR_EDGE)
            if needed <= advances and steps - for_steps <= _most_attribute_steps(advances):
                return True
    return False


def _most_attribute_steps(advances: int) -> int:
    """One a Rank, and at Legendary one every two Advances (B17)."""
    past_legendary = max(advances - LEGENDARY * ADVANCES_A_RANK, 0)
    return rank_at(advances) + 1 + past_legendary // 2 if advances else 0
