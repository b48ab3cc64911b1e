"""What the catalogue's abilities add by themselves, which a sheet's figures must then leave out."""

from dataclasses import replace

from paravent.battlefield.zones import NOWHERE
from paravent.engine.names import bare
from paravent.formats.importing import abilities
from paravent.formats.importing.exports.export import Export, Perk
from paravent.games.common.forms.form import MAX_ITEM_TEXT, MAX_NAME
from paravent.games.savage.model.labels import total
from paravent.games.savage.model.purposes import Purpose, Stat
from paravent.games.savage.model.records.abilities import EDGE_KINDS, HINDRANCE_KINDS, Ability
from paravent.games.savage.model.records.hooks import Penalty
from paravent.games.savage.model.records.parameters import LEVELS
from paravent.games.savage.model.sheet import MAX_ABILITY_TEXT, Sheet, Weapon
from paravent.games.savage.rules.effects.circumstances import Occasion
from paravent.games.savage.rules.effects.modifiers import figure, modifiers, trait_modifiers
from paravent.games.savage.rules.effects.privileges import penalty_terms
from paravent.games.savage.scene import EDITIONS, PlayableScene

USUAL_EDITION = "swade"


def record_of(name: str, edition: str = "", heading: str = "") -> Ability | None:
    """By its exact name."""
    kinds = HINDRANCE_KINDS if heading == "Hindrances" else EDGE_KINDS
    catalogue = EDITIONS[edition or USUAL_EDITION].catalogue
    return catalogue.find(name, kinds) if len(name) <= MAX_ITEM_TEXT else None


def sentence(perk: Perk, edition: str = "") -> str:
    """Its text, where that matters. That of an Edge which the catalogue has only repeats the rule."""
    is_edge = perk.heading != "Special Abilities" and record_of(perk.name, edition, perk.heading)
    return "" if is_edge else perk.text[:MAX_ABILITY_TEXT]


def played(perk: Perk, edition: str = "") -> list[Ability]:
    """What the sheet will have for it, found as in a stat block."""
    if len(perk.name) > MAX_ITEM_TEXT:
        return []
    matches = abilities.match(perk.name, sentence(perk, edition), perk.key, edition or USUAL_EDITION)
    return [match.ability for match in matches]


def as_major(record: Ability) -> Ability:
    """A Hindrance that its tool marks as major, unless its name gives the level."""
    written = record.parameters.written
    if set(record.takes.choice) != set(LEVELS) or set(written) & set(LEVELS):
        return record
    return record.given((*written, "major")) or record


class Shares:
    """Asks the rules, about someone who has nothing but the export's abilities."""

    def __init__(self, export: Export) -> None:
        self._scene = scene = PlayableScene(edition_id=export.edition or USUAL_EDITION)
        records = (record for perk in export.perks for record in played(perk, export.edition))
        sheet = Sheet(
            wild_card=export.wild_card,
            edges=tuple(record.spelled for record in records),
            size=export.added["size"].total,
            weapons=tuple(Weapon(name=arm.keys["name"][:MAX_NAME]) for arm in export.arms[:1]),
        )
        self._fighter = scene.new_fighter("", "", export.role, sheet)
        self._fighter.sheet = replace(self._fighter.sheet, size=sheet.size)
        scene.add(self._fighter, NOWHERE.id)

    def of_figure(self, stat: Stat) -> int:
        return figure(self._scene, self._fighter, stat)[0]

    def of_trait(self, trait: str) -> int:
        """On any roll of it."""
        at = Occasion(self._fighter, purpose=Purpose.TEST, trait=trait)
        return total(
            trait_modifiers(self._scene, at, (trait,)) + modifiers(self._scene, Stat.TRAIT_ROLLS, at)
        )

    def at_times(self, trait: str) -> int:
        """What may be added to that, as the story or the weapon has it."""
        bonuses = self._scene.effects_of(self._fighter).to_traits.get(bare(trait), ())
        at = Occasion(self._fighter, purpose=Purpose.TEST, trait=trait)
        return sum(bonus.term.value for bonus in bonuses) - total(trait_modifiers(self._scene, at, (trait,)))

    def of_roll(self, purpose: Purpose) -> int:
        return total(modifiers(self._scene, purpose, Occasion(self._fighter, purpose=purpose)))

    def wounds(self) -> int:
        return self._scene.edition.wounds_carried(self._scene, self._fighter)

    def left_of(self, penalty: Penalty, points: int) -> int:
        """So many points of it, less those that are ignored."""
        return -total(penalty_terms(self._scene, penalty, penalty, -points, Occasion(self._fighter)))

    def of_weapon(self, name: str) -> int:
        """To hit with this one rather than with another."""
        own, other = (
            total(modifiers(self._scene, Stat.ATTACKS, Occasion(self._fighter, weapon=weapon)))
            for weapon in (Weapon(name=name[:MAX_NAME]), Weapon())
        )
        return own - other
