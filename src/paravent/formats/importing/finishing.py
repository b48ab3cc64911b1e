"""Makes a character of a transcript: fills in what the source leaves out, and checks its figures."""

from dataclasses import replace

from paravent.engine.names import bare
from paravent.formats.game_format import Document
from paravent.formats.importing.counting import counted_once
from paravent.formats.importing.imported import Imported, Unplayed
from paravent.formats.importing.named import Match
from paravent.formats.importing.skills import (
    powers_with_their_skill,
    tell_the_background,
    warn_of_unskilled,
    weapon_with_its_skill,
)
from paravent.formats.importing.totals import with_defences, with_its_lost_minus
from paravent.formats.importing.transcript import Transcript
from paravent.formats.importing.wording import DENIAL, pattern, singular
from paravent.formats.savage.entries import SavageEntry
from paravent.games.common.forms.form import MAX_ITEMS
from paravent.games.savage.actions.sheets.ability_changes import by_key
from paravent.games.savage.model import traits
from paravent.games.savage.model.bodies import NATURAL_WEAPONS, is_named
from paravent.games.savage.model.records.own_abilities import OwnAbility
from paravent.games.savage.model.records.parameters import Words
from paravent.games.savage.model.sheet import Sheet, Weapon, WeaponKind
from paravent.games.savage.rules.powers.points import starting_points
from paravent.games.savage.scene import EDITIONS, PlayableScene

_DONE_BY = pattern(
    r"\b(?:(?P<bite>bitten|mordue?s?)|(?P<sting>stung|piquée?s?)|(?P<claws>clawed|griffée?s?))\b"
)
USUAL_POWER_POINTS = 10
"""For a caster who has no Arcane Background to give any."""


class Finisher:
    """For a table with these abilities of its own."""

    def __init__(self, own: tuple[OwnAbility, ...]) -> None:
        self._tables = {edition: PlayableScene(edition_id=edition, abilities=own) for edition in EDITIONS}
        self._own = {edition: by_key(table) for edition, table in self._tables.items()}

    def finish(self, read: Transcript) -> Imported:
        table, read.place = self._tables[read.edition], 0
        unplayed = self._unplayed(read)
        _warn_of_gaps(read)
        tell_the_background(read)
        weapons = sorted(read.keys["weapons"], key=lambda weapon: weapon.get("kind") == "shield")
        keys = {
            "name": read.unnamed,
            **read.keys,
            **_perks(read),
            "ability_texts": {one.name: one.text for one in unplayed if one.text},
            "weapons": [weapon_with_its_skill(read, weapon) for weapon in weapons],
            "powers": powers_with_their_skill(read),
        }
        entry = SavageEntry.model_validate(keys, context={})
        sheet = _with_natural_abilities(entry.sheet())
        if read.source == "stat_block":
            sheet = with_its_lost_minus(table, read, sheet)
        if read.is_a_block:
            sheet = counted_once(table, read, sheet)
        sheet = with_defences(self._tables, read, sheet)
        fighter = table.new_fighter("", entry.name, entry.role, sheet)
        if sheet.powers and not sheet.power_points:
            read.warn("no_power_points")
            fighter.power_points = starting_points(table, fighter) or USUAL_POWER_POINTS
            fighter.sheet = replace(fighter.sheet, power_points=fighter.power_points)
        elif sheet.power_points and not sheet.powers:
            read.warn("no_powers", read.typed.get("power_points", ""))
        for weapon in fighter.sheet.weapons[len(sheet.weapons) :]:
            typed = (p.stem for _, p in read.perks if isinstance(p, Match) and p.ability.id == weapon.id)
            read.warn("usual_weapon", next(typed, weapon.id))
        warn_of_unskilled(read, fighter.sheet)
        _warn_of_loose_ends(read, fighter.sheet)
        fighter.possessions, fighter.notes = entry.possessions, read.notes()
        text = read.original.text
        return Imported(fighter, read.source, tuple(read.warnings), read.edition, read.basis, text, unplayed)

    def _unplayed(self, read: Transcript) -> tuple[Unplayed, ...]:
        """Told to apply by hand one of the table's own, the GM would count it twice.

        Such a one is still listed if its text says something else than what the table plays.
        """
        key_of, left = EDITIONS[read.edition].catalogue.key_of, dict[str, Unplayed]()
        for _, perk in read.perks:
            if isinstance(perk, Unplayed):
                if own := self._own[read.edition].get(key_of(perk.name)):
                    read.withdraw("not_automated", perk.name)
                if not own or (perk.text and perk.effects != own.effects):
                    left.setdefault(key_of(perk.name), perk)
        return tuple(left.values())


def _warn_of_gaps(read: Transcript) -> None:
    if "name" not in read:
        read.warn("no_name")
    for attribute in traits.ATTRIBUTES:
        if attribute not in read.keys["attributes"]:
            read.warn(f"no_{attribute}")


def _warn_of_loose_ends(read: Transcript, sheet: Sheet) -> None:
    """An Edge whose brackets name nothing that the rules or the sheet have."""
    for ability in (perk.ability for _, perk in read.perks if isinstance(perk, Match)):
        typed, given = read.typed.get(ability.spelled, ability.spelled), ability.parameters
        if ability.id.endswith("trademark_weapon") and read.source == "stat_block":
            is_loose = not any(bare(given.text) in bare(weapon.name) for weapon in sheet.weapons)
            if is_loose if given.words else len(sheet.weapons) > 1:
                read.warn("trademark", typed)
        elif ability.takes.words is Words.TRAITS and not all(_is_rolled(sheet, one) for one in given.words):
            read.warn("no_such_trait", typed)
        elif ability.id == "arcane_background" and given.words and given.choice not in given.written:
            read.warn("own_background", typed)


def _is_rolled(sheet: Sheet, trait: str) -> bool:
    return trait in traits.SKILLS or any(bare(trait) in bare(name) for name in sheet.traits)


def _perks(read: Transcript) -> Document:
    lists: dict[str, list[str]] = {"edges": [], "hindrances": []}
    for key, perk in read.perks:
        if isinstance(perk, Match) and _is_told_better(read, perk):
            continue
        name = (
            perk.name if isinstance(perk, Unplayed) else _with_its_carrier(read, perk).spelled(read.edition)
        )
        lists[key].append(name)
    return lists


def _is_told_better(read: Transcript, perk: Match) -> bool:
    """It is named twice, as in an ancestry and then with its figures."""
    written = set(perk.ability.parameters.written)
    return any(written < set(other.ability.parameters.written) for other in read.held(perk.ability.id))


def _with_its_carrier(read: Transcript, perk: Match) -> Match:
    """A poison goes with every attack, unless its text names some of the sheet's and not others."""
    if not perk.carried:
        return perk
    weapons = [Weapon(name=weapon["name"]) for weapon in read.keys["weapons"]]
    said = Weapon(name=_DONE_BY.sub(lambda verb: str(verb.lastgroup), DENIAL.sub("", perk.carried)))
    limbs = (limb for limb in NATURAL_WEAPONS if is_named(said, limb))
    carriers = [limb for limb in limbs if any(is_named(weapon, limb) for weapon in weapons)]
    named = [weapon for weapon in weapons if f" {singular(weapon.name)} " in f" {singular(said.name)} "]
    if not all(any(is_named(weapon, limb) for limb in carriers) for weapon in named):
        carriers = []  # Only a limb can be written as its carrier.
        if len(named) < len(weapons):
            read.warn("every_attack", perk.carried)
    if not carriers or all(any(is_named(weapon, limb) for limb in carriers) for weapon in weapons):
        return perk
    return replace(
        perk, ability=perk.ability.given((*perk.ability.parameters.written, *carriers)) or perk.ability
    )


def _with_natural_abilities(sheet: Sheet) -> Sheet:
    """Claws and horns have rules of their own, and any such ability frees a die from Strength's limit."""
    natural = [weapon for weapon in sheet.weapons if weapon.kind is WeaponKind.NATURAL]
    held = {edge.partition(" ")[0] for edge in sheet.edges}
    added = [
        ability
        for ability in NATURAL_WEAPONS
        for weapon in natural
        if ability not in held
        and is_named(weapon, ability)
        and (
            ability in ("claws", "horns")
            or max(weapon.damage.dice.sides, default=0) > sheet.attributes.strength.sides
        )
    ]
    return replace(sheet, edges=(*sheet.edges, *dict.fromkeys(added))[:MAX_ITEMS]) if added else sheet
