"""An Edge needs its Rank, some traits and other Edges (B7)."""

from collections.abc import Iterator

from paravent.engine.names import bare
from paravent.engine.phrases import Phrase, Text, phrase
from paravent.games.savage.model.career import RANKS, rank_name
from paravent.games.savage.model.labels import trait_name
from paravent.games.savage.model.records.abilities import Ability, Need
from paravent.games.savage.model.records.parameters import Words
from paravent.games.savage.model.scene import SavageScene
from paravent.games.savage.model.sheet import Sheet
from paravent.games.savage.rules.effects.trait_dice import rolled_for, skill_id

_WILD_CARD, _OTHER_EDITION, _ARCANE, _CHOSEN = "wild_card", "other_edition", "arcane", "chosen"


def lacks(scene: SavageScene, sheet: Sheet, ability: Ability, rank: int | None) -> list[Text]:
    """All that the sheet lacks for it. With `None`, the Rank is not looked at."""
    missing: list[Text] = [Phrase(f"savage-need-{_OTHER_EDITION}")] if ability.foreign else []
    if rank is not None and RANKS.index(ability.rank) > rank:
        missing.append(rank_name(RANKS.index(ability.rank)))
    others = list(_others(scene, sheet, ability))
    for need in needs_of(ability):
        if not any(_has(scene, sheet, ability, others, name, need.sides) for name in need.among):
            missing.append(_words(scene, need))
    rivals = (other for other in others if other.id in ability.excludes or ability.id in other.excludes)
    return [*missing, *(phrase("savage-need-without", name=rival.name) for rival in rivals)]


def needs_of(ability: Ability) -> tuple[Need, ...]:
    return (Need((ability.improves,)), *ability.needs) if ability.improves else ability.needs


def _others(scene: SavageScene, sheet: Sheet, ability: Ability) -> Iterator[Ability]:
    """The sheet's other abilities, with what each includes or improves on."""
    find = scene.edition.catalogue.find
    for other in filter(None, map(find, sheet.abilities)):
        if other.key != ability.key and other.improves != ability.id:
            yield other
            yield from filter(None, map(find, other.includes))


def _has(
    scene: SavageScene, sheet: Sheet, edge: Ability, others: list[Ability], name: str, sides: int
) -> bool:
    if name == _ARCANE:
        backgrounds = scene.edition.powers.backgrounds
        skills = (
            backgrounds[one.parameters.choice].skill for one in others if one.parameters.choice in backgrounds
        )
        return any(_sides(scene, sheet, skill) >= sides for skill in skills)
    if name == _CHOSEN:
        chosen = edge.parameters.words
        found = [_sides(scene, sheet, trait) >= sides for trait in chosen or sheet.traits]
        return all(found) if chosen else any(found)
    if sides:
        return _sides(scene, sheet, name) >= sides
    if (wanted := scene.edition.catalogue.find(name)) is None:
        return name == _WILD_CARD and sheet.wild_card
    return any(_serves(other, wanted, edge) for other in others)


def _serves(other: Ability, wanted: Ability, edge: Ability) -> bool:
    """A better form of an Edge is about the same weapon or trait as the plain one."""
    if other.id != wanted.id or (
        wanted.parameters.written and other.parameters.choice != wanted.parameters.choice
    ):
        return False
    ours, theirs = ({*map(bare, one.parameters.words)} for one in (edge, other))
    is_about_it = wanted.id == edge.improves or edge.takes.words is Words.TRAITS
    return not (is_about_it and ours and theirs) or ours == theirs


def _sides(scene: SavageScene, sheet: Sheet, trait: str) -> int:
    """Any Knowledge serves for `knowledge`, and any subject for its own name."""
    alike = (
        die.sides
        for name, die in sheet.skills
        if trait == skill_id(name.partition("(")[0].strip()) or bare(trait) == bare(name.partition("(")[2])
    )
    return max([rolled_for(scene, sheet, trait)[1].sides, *alike])


def _words(scene: SavageScene, need: Need) -> Text:
    def name_of(name: str) -> Text:
        if name in (_WILD_CARD, _OTHER_EDITION, _ARCANE, _CHOSEN):
            return Phrase(f"savage-need-{name}")
        if need.sides or (ability := scene.edition.catalogue.find(name)) is None:
            return trait_name(name)
        return ability.full_name if ability.parameters.written else ability.name

    said, *rest = map(name_of, need.among)
    for other in rest:
        said = phrase("savage-need-either", first=said, then=other)
    return phrase("savage-need-die", trait=said, sides=need.sides) if need.sides else said
