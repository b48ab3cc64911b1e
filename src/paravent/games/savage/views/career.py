"""A hero's ancestry, Rank and Advances, in words."""

from collections.abc import Iterator

from paravent.engine.commands import Command
from paravent.engine.phrases import Phrase, Text, Tone, phrase
from paravent.games.common.views import Badge, Entry
from paravent.games.savage.model.career import Advance, Ancestry, Career, Purchase, rank_at, rank_name
from paravent.games.savage.model.fighter import Fighter
from paravent.games.savage.model.labels import trait_name
from paravent.games.savage.model.scene import SavageScene
from paravent.games.savage.rules.budget.holdings import as_edge, as_hindrance
from paravent.games.savage.rules.building.advances import experience_of
from paravent.games.savage.views.effect_words import joined

TAKE_ADVANCE = "take_advance"


def career_entries(scene: SavageScene, fighter: Fighter) -> Iterator[Entry]:
    """None for a human who has had no Advance."""
    if (career := fighter.sheet.career) == Career():
        return
    yield Entry(Phrase("savage-field-ancestry"), career.ancestry.name)
    standing = phrase(
        "savage-rank-and-advances", rank=rank_name(rank_at(career.advances)), count=career.advances
    )
    yield Entry(Phrase("savage-figure-rank"), standing)
    if scene.edition.building.counts_experience:
        yield Entry(Phrase("savage-field-experience"), str(experience_of(career)))
    for number, advance in enumerate(career.taken, career.earlier + 1):
        yield Entry(phrase("savage-advance-number", number=number), advance_words(scene, advance))
    if career.unspent:
        yield Entry(
            Phrase("savage-field-unspent_advances"), str(career.unspent), Command(TAKE_ADVANCE, fighter.id)
        )


def career_badges(scene: SavageScene, fighter: Fighter) -> Iterator[Badge]:
    if (unspent := fighter.sheet.career.unspent) and not scene.fighting:
        yield Badge(phrase("savage-advances-to-spend", count=unspent), Tone.GREAT)


def advance_words(scene: SavageScene, advance: Advance) -> Text:
    name, *powers = advance.names
    if advance.buys in (Purchase.SKILLS, Purchase.ATTRIBUTE):
        return phrase("savage-advance-step", traits=tuple(map(trait_name, advance.names)))
    if advance.buys is not Purchase.EDGE:
        return phrase(f"savage-advance-{advance.buys}", name=as_hindrance(scene, name).full_name)
    records = scene.edition.powers.records
    return joined(
        [as_edge(scene, name).full_name, *(records[key].name if key in records else key for key in powers)]
    )


def ancestry_words(scene: SavageScene, ancestry: Ancestry) -> Text:
    gifts: list[Text] = [phrase("savage-gift-d6", trait=trait_name(trait)) for trait in ancestry.starts]
    gifts += [phrase("savage-gift-edges", count=ancestry.free_edges)] * (ancestry.free_edges > 0)
    gifts += [phrase("savage-gift-skills", count=ancestry.skill_points)] * (ancestry.skill_points > 0)
    return joined(
        [*gifts, *(found.full_name if (found := scene.ability(n)) else n for n in ancestry.abilities)]
    )
