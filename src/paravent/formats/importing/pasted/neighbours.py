"""Two sheets that follow one another may be one character: a long sheet cut in two, or with its summary."""

from dataclasses import replace

from paravent.formats.importing.imported import Imported, Remark
from paravent.games.savage.model.sheet import Sheet
from paravent.games.savage.model.traits import ATTRIBUTES

_MANY_SKILLS = 8


def as_neighbours(before: Imported, one: Imported) -> tuple[Imported, Imported]:
    """Each with a warning about the other, if it needs one."""
    first, second = before.character.sheet, one.character.sheet
    lacking = {f"no_{attribute}" for attribute in ATTRIBUTES} & {remark.code for remark in one.warnings}
    is_a_twin = _repeats(first, second)
    if len(lacking) > len(ATTRIBUTES) / 2 or (is_a_twin and not _adds_nothing(first, second)):
        before = _warned(before, Remark("goes_on", one.character.name))
    return before, _warned(one, Remark("twin", before.character.name)) if is_a_twin else one


def _warned(imported: Imported, remark: Remark) -> Imported:
    return replace(imported, warnings=(remark, *imported.warnings))


def _repeats(first: Sheet, second: Sheet) -> bool:
    if first.attributes != second.attributes or first.size != second.size:
        return False
    is_long = len(first.skills) >= _MANY_SKILLS
    is_cut = (
        is_long
        and not (first.weapons or first.abilities)
        and dict(second.skills).keys() <= first.traits.keys()
    )
    is_summary = (
        len(second.skills) > 2 and set(second.skills) <= set(first.skills) and _adds_nothing(first, second)
    )
    return is_cut or is_summary or (is_long and set(first.skills) == set(second.skills))


def _adds_nothing(first: Sheet, second: Sheet) -> bool:
    weapons = {weapon.name for weapon in second.weapons} - {weapon.name for weapon in first.weapons}
    return not weapons and set(second.abilities) <= set(first.abilities)
