"""Holds a source's Parry and Toughness against those that the rest of its sheet gives."""

from collections.abc import Mapping
from dataclasses import replace

from paravent.formats.importing.checked import is_valid
from paravent.formats.importing.imported import Basis, Unplayed
from paravent.formats.importing.transcript import Transcript
from paravent.games.savage.model import traits
from paravent.games.savage.model.sheet import Sheet, WeaponKind
from paravent.games.savage.rules.harm.defences import sheet_defences
from paravent.games.savage.scene import PlayableScene

_SMALLEST = 2
_LEEWAY = 2
"""What a shield or an ability of its own commonly adds. So small a gap is only a remark."""


def with_defences(tables: Mapping[str, PlayableScene], read: Transcript, sheet: Sheet) -> Sheet:
    """A total that both editions work out the same is left to the rules, to follow later edits."""
    free = replace(sheet, parry=None, toughness=None)
    worked_out = {edition: sheet_defences(table, free) for edition, table in tables.items()}
    totals: dict[str, int | None] = {}
    for place, (key, bonus) in enumerate((("parry", read.parry_bonus), ("toughness", read.toughness_bonus))):
        usual, total = worked_out[read.edition][place] + bonus, getattr(sheet, key)
        if total is None:
            total = usual if bonus and is_valid(key, usual) else None
        elif read.source == "stat_block" and total != usual:
            is_far = abs(total - usual) > _leeway(read, sheet, key)
            read.warn(f"{key}_check", read.typed[key], changes_fight=is_far)
        if read.expected.get(key) not in (None, usual if total is None else total):
            read.keep(f"{key.title()}: {read.expected[key]}", "stale")
        is_theirs = all(both[place] == total for both in worked_out.values())
        is_in_hand = key == "parry" and any(
            w.parry and w.kind is not WeaponKind.SHIELD for w in sheet.weapons
        )
        totals[key] = None if is_theirs and not is_in_hand else total
    return replace(sheet, parry=totals["parry"], toughness=totals["toughness"])


def with_its_lost_minus(table: PlayableScene, read: Transcript, sheet: Sheet) -> Sheet:
    """A copy from a PDF may give `Size 2` for a rat. Its Toughness, or its being Small, then tells."""
    if sheet.size <= 0 or "+" in read.typed.get("size", "+")[:12]:
        return sheet
    smaller = replace(sheet, size=-sheet.size)
    is_explained = sheet.toughness == sheet_defences(table, replace(smaller, toughness=None))[1]
    if not (is_explained or read.held("small_creature")):
        is_unchecked = sheet.toughness is None or any(isinstance(perk, Unplayed) for _, perk in read.perks)
        writes_its_plus = read.basis is not Basis.ASSUMED and not table.edition.scales
        if is_unchecked and writes_its_plus and sheet.size <= _SMALLEST:
            read.warn("unsigned", read.typed["size"])
        return sheet
    read.warn("lost_minus", read.typed["size"])
    return smaller


def _leeway(read: Transcript, sheet: Sheet, key: str) -> int:
    """A Parry above the least, with no Fighting, means that the skill was missed."""
    if key == "toughness" and read.typed.get("armor", "").startswith("+") and sheet.armor:
        # It may have been stated without the armour that its gear gives.
        return min(sheet.armor - 1, _LEEWAY)
    has_others = any(skill not in traits.SKILLS for skill, _ in sheet.skills)
    return 1 if key == "parry" and traits.FIGHTING not in sheet.traits and has_others else _LEEWAY
