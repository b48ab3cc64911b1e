"""What a player is told while they build a hero: the points left, what each choice does, and a few odds."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from paravent.engine.phrases import Phrase, Text, phrase
from paravent.games.common.building import GEAR, Advice, Gloss, Pool
from paravent.games.common.cast import Role
from paravent.games.savage.model.career import RANKS, rank_at, rank_name
from paravent.games.savage.model.edition import Edition
from paravent.games.savage.model.fighter import Fighter
from paravent.games.savage.model.labels import term, trait_name
from paravent.games.savage.model.purposes import Purpose
from paravent.games.savage.model.records.abilities import Ability, AbilityKind
from paravent.games.savage.model.records.parameters import CHOICES, LEVELS
from paravent.games.savage.model.scene import SavageScene
from paravent.games.savage.model.sheet import Sheet, WeaponKind
from paravent.games.savage.model.traits import FIGHTING, NOTICE, SHOOTING, TARGET_NUMBER
from paravent.games.savage.rules.budget.holdings import (
    D6,
    amounts,
    ancestries,
    effects_on,
    without_ancestry,
)
from paravent.games.savage.rules.budget.means import funds_left, load_penalty
from paravent.games.savage.rules.budget.points import Budget, budget_of, linked_to
from paravent.games.savage.rules.building.problems import problems_of, rank_for_edges
from paravent.games.savage.rules.building.requirements import lacks, needs_of
from paravent.games.savage.rules.harm.defences import parry
from paravent.games.savage.rules.rolls.dice import SUCCESS
from paravent.games.savage.rules.rolls.trait_rolls import trait_roll
from paravent.games.savage.tasks.parts import readings
from paravent.games.savage.views.ability_words import ability_words
from paravent.games.savage.views.career import ancestry_words
from paravent.games.savage.views.listing import listing

_AVERAGE = Sheet(skills=((FIGHTING, D6),))
"""An Extra with a d6 in everything."""
_WITHIN_REACH, _AFTER_ANOTHER_EDGE, _OUT_OF_REACH = range(3)


def advise(scene: SavageScene, fighter: Fighter, built: bool) -> Advice:
    sheet = fighter.sheet
    problems, glosses, odds = problems_of(scene, sheet), _glosses(scene, sheet), list(_odds(scene, sheet))
    if not built:
        return Advice(problems, list(_of_the_sheet(scene, fighter)), (), odds, glosses)
    budget, funds = budget_of(scene, sheet), funds_left(scene, sheet, fighter.possessions)
    if funds < 0:
        problems.append(phrase("savage-build-funds", count=-funds))
    powers = sum(amounts(effects_on(scene, sheet), "powers")) - len(sheet.powers)
    hints = [*_unspent(budget, powers), *_of_the_sheet(scene, fighter)]
    if free := tuple(
        w.name for w in sheet.weapons if w.name and not w.price and w.kind is not WeaponKind.NATURAL
    ):
        hints.append(phrase("savage-hint-no-price", names=free))
    return Advice(
        problems, hints, list(_pools(sheet, budget, powers, funds)), odds, glosses, _links(scene, sheet)
    )


def _pools(sheet: Sheet, budget: Budget, powers: int, funds: int) -> Iterator[Pool]:
    """One that is under zero draws on the Hindrances, so only those can be overdrawn."""
    left = budget.hindrances_left
    for step, points in (
        ("attributes", budget.attributes),
        ("skills", budget.skills + budget.smarts_skills),
        ("edges", budget.edges),
    ):
        yield Pool(
            Phrase(f"savage-step-{step}"),
            points if left < 0 else max(points, 0),
            step,
            points < 0 and left < 0,
        )
    yield Pool(Phrase("savage-step-hindrances"), left, "hindrances", left < 0)
    if powers or sheet.powers:
        yield Pool(Phrase("savage-step-powers"), powers, "powers", powers < 0)
    yield Pool(Phrase("savage-pool-funds"), funds, GEAR, funds < 0)


def _links(scene: SavageScene, sheet: Sheet) -> dict[str, Text]:
    """Each skill's attribute, past whose die it costs double."""
    effects = effects_on(scene, sheet)
    linked = {skill: linked_to(scene, effects, skill) for skill in scene.edition.catalogue.skills}
    return {
        f"skill_{skill}": phrase("savage-need-die", trait=trait_name(name), sides=sheet.traits[name].sides)
        for skill, name in linked.items()
    }


def _unspent(budget: Budget, powers: int) -> Iterator[Phrase]:
    left = {
        "attributes": budget.attributes,
        "skills": max(budget.skills, 0) + budget.smarts_skills,
        "edges": budget.edges,
        "powers": powers,
        "hindrances": budget.hindrances_left,
    }
    return (phrase(f"savage-unspent-{kind}", count=count) for kind, count in left.items() if count > 0)


def _of_the_sheet(scene: SavageScene, fighter: Fighter) -> Iterator[Phrase]:
    if (skill := _arcane_skill(scene, fighter.sheet)) and skill not in fighter.sheet.traits:
        yield phrase("savage-hint-arcane-skill", skill=trait_name(skill))
    if (fighter.sheet.parry, fighter.sheet.toughness) != (None, None):
        yield Phrase("savage-hint-stated")
    if scene.settings.encumbrance and load_penalty(scene, fighter):
        yield Phrase("savage-hint-encumbered")


def _arcane_skill(scene: SavageScene, sheet: Sheet) -> str | None:
    backgrounds = scene.edition.powers.backgrounds
    choices = (edge.parameters.choice for edge in map(scene.edition.catalogue.find, sheet.edges) if edge)
    return next((backgrounds[choice].skill for choice in choices if choice in backgrounds), None)


def _glosses(scene: SavageScene, sheet: Sheet) -> dict[str, dict[str, Gloss]]:
    """What has no gloss is not offered: monstrous abilities, the other edition's, and the ancestry's own."""
    catalogue, does, rank = (
        scene.edition.catalogue,
        _descriptions(scene.edition),
        rank_for_edges(scene, sheet),
    )
    given = set(sheet.abilities) - set(without_ancestry(scene, sheet).abilities)
    inborn = {found.id for found in map(catalogue.find, given) if found}
    offered = [
        one
        for one in catalogue.abilities.values()
        if (str(one.kind), one.id) in does and one.id not in inborn
    ]

    def of_edge(edge: Ability) -> Gloss:
        missing = tuple(lacks(scene, sheet, edge, rank))
        # One that offers a choice says what the chosen one does, and not all of them.
        chosen = next((one for one in map(catalogue.find, sheet.edges) if one and one.id == edge.id), edge)
        words = ability_words(catalogue, chosen) if edge.takes.choice else does["edge", edge.id]
        return Gloss(words, missing, tier=_tier(scene, sheet, edge, rank))

    def of_hindrance(one: Ability) -> Gloss:
        level = (
            "savage-either-level"
            if one.takes.choice and not one.level
            else f"{CHOICES}-{LEVELS[one.is_major]}"
        )
        return Gloss(does["hindrance", one.id], tuple(lacks(scene, sheet, one, None)), Phrase(level))

    def of_power(key: str, least: int) -> Gloss:
        missing = (rank_name(least),) if least > rank_at(sheet.career.earlier) else ()
        return Gloss(does["power", key], missing, tier=len(missing))

    powers = (record for record in scene.edition.powers.records.values() if record.listed)
    return {
        "ancestry": {
            one.id: Gloss(ancestry_words(scene, one), tier=place)
            for place, one in enumerate(ancestries(scene))
        },
        "edges": {one.id: of_edge(one) for one in offered if one.kind is AbilityKind.EDGE},
        "hindrances": {one.id: of_hindrance(one) for one in offered if one.kind is AbilityKind.HINDRANCE},
        "powers": {record.id: of_power(record.id, RANKS.index(record.rank)) for record in powers},
    }


def _tier(scene: SavageScene, sheet: Sheet, edge: Ability, rank: int | None) -> int:
    """It leaves the other Edges aside, so that ticking one moves no line."""
    needs = needs_of(edge)
    of_traits = tuple(need for need in needs if need.sides)
    if lacks(scene, replace(sheet, edges=()), replace(edge, needs=of_traits, improves=""), rank):
        return _OUT_OF_REACH + RANKS.index(edge.rank)
    is_second = any(not need.sides and scene.edition.catalogue.find(need.among[0]) for need in needs)
    return _AFTER_ANOTHER_EDGE if is_second else _WITHIN_REACH


@lru_cache(maxsize=2)
def _descriptions(edition: Edition) -> dict[tuple[str, str], Text]:
    return {(row.kind, row.id): row.does for row in listing(edition)}


def _odds(table: SavageScene, sheet: Sheet) -> Iterator[tuple[Phrase, float]]:
    """On open, lit ground, unhurt, and with no Benny."""
    scene = type(table)(edition_id=table.edition_id, abilities=table.abilities, settings=table.settings)
    hero, foe = (
        scene.new_fighter("hero", "", Role.PLAYER, sheet),
        scene.new_fighter("foe", "", Role.FOE, _AVERAGE),
    )
    for fighter in (hero, foe):
        scene.add(fighter, "")

    def chance(who: Fighter, trait: str, purpose: Purpose, target: int = TARGET_NUMBER) -> float:
        other = None if purpose is Purpose.TEST else foe if who is hero else hero
        roll = trait_roll(
            scene, who, trait, purpose, "", other=other, against=term("target", target), raises=0
        )
        return sum(chance for reading, chance in readings(scene, roll).items() if reading >= SUCCESS)

    yield Phrase("savage-odds-hits"), chance(hero, FIGHTING, Purpose.MELEE_ATTACK, parry(scene, foe))
    yield Phrase("savage-odds-is-hit"), chance(foe, FIGHTING, Purpose.MELEE_ATTACK, parry(scene, hero))
    if SHOOTING in sheet.traits:
        yield Phrase("savage-odds-shoots"), chance(hero, SHOOTING, Purpose.SHOT)
    if skill := _arcane_skill(scene, sheet):
        yield Phrase("savage-odds-casts"), chance(hero, skill, Purpose.CAST)
    yield Phrase("savage-odds-notices"), chance(hero, NOTICE, Purpose.TEST)
