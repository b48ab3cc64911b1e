"""Parry and Toughness (S9)."""

from paravent.games.savage import edition
from paravent.games.savage.edges import Edge
from paravent.games.savage.sheet import Sheet
from paravent.games.savage.traits import FIGHTING


def sheet_parry(sheet: Sheet, gear: int | None = None) -> int:
    """`gear` is the bonus of what is in hand: by default, that of the first weapon."""
    if sheet.parry is not None:
        return sheet.parry
    if gear is None:
        gear = sheet.weapons[0].parry if sheet.weapons else 0
    fighting = sheet.traits.get(FIGHTING)
    block = edition.BLOCK if Edge.BLOCK in sheet.perks else 0
    return edition.BASE_PARRY + (fighting.half if fighting else 0) + gear + block


def sheet_toughness(sheet: Sheet) -> int:
    """Armour included."""
    if sheet.toughness is not None:
        return sheet.toughness
    brawny = edition.BRAWNY if Edge.BRAWNY in sheet.perks else 0
    return edition.BASE_TOUGHNESS + sheet.attributes.vigor.half + sheet.armor + sheet.size + brawny
