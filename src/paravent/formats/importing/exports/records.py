"""The catalogue's records for what an export names."""

from paravent.formats.importing import abilities
from paravent.formats.importing.exports.export import Export, Perk
from paravent.formats.importing.shares import Shares
from paravent.games.common.forms.form import MAX_ITEM_TEXT, MAX_NAME
from paravent.games.savage.model.records.abilities import EDGE_KINDS, HINDRANCE_KINDS, Ability
from paravent.games.savage.model.records.parameters import LEVELS
from paravent.games.savage.model.sheet import MAX_ABILITY_TEXT, Sheet, Weapon
from paravent.games.savage.scene import EDITIONS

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


def shares_of(export: Export) -> Shares:
    records = (record for perk in export.perks for record in played(perk, export.edition))
    sheet = Sheet(
        wild_card=export.wild_card,
        edges=tuple(record.spelled for record in records),
        size=export.added["size"].total,
        weapons=tuple(Weapon(name=arm.keys["name"][:MAX_NAME]) for arm in export.arms[:1]),
    )
    return Shares(export.edition or USUAL_EDITION, sheet, export.role)
