"""The Power Points that a caster has, told from what a power costs."""

import re

from paravent.formats.importing.transcript import Transcript
from paravent.formats.importing.wording import (
    pattern,
    unbracketed,
)
from paravent.games.common.sheet_dice import compact

_POINTS_NAME = r"(?:power points?|points? de pouvoir|ppe|pps?|isp)(?![^\W\d])"
POINTS = pattern(rf"(?<![\d+])(\d{{1,3}}) ?{_POINTS_NAME}|{_POINTS_NAME} ?:? ?(\d{{1,3}})\b")
_SPENT = pattern(r"(?:costs?|cost of|for|spends?|spending|drains?|loses?|gains?|regains?|co[ûu]te?|pour) $")
FEWEST_POINTS = 5
"""Fewer may well be a cost."""


def gives_points(text: str) -> bool:
    return _points_in(text) is not None


def _points_in(text: str) -> re.Match[str] | None:
    """Those that the caster has, and not what something costs."""
    text = unbracketed(text) if any(map(str.isdigit, set(text))) else ""
    return next(
        (at for at in POINTS.finditer(text) if not _SPENT.search(text[max(at.start() - 12, 0) : at.start()])),
        None,
    )


def read_points(into: Transcript, text: str) -> None:
    if (found := _points_in(text)) and "power_points" not in into:
        into.state("power_points", found[1] or found[2], found[0])
        if int(found[1] or found[2]) < FEWEST_POINTS:
            into.warn("from_prose", found[0])
    elif found and (
        into.has_listed_points or int(found[1] or found[2]) != int(compact(into.keys["power_points"]))
    ):
        into.keep(found[0], "second_pool")
    into.has_listed_points |= found is not None
