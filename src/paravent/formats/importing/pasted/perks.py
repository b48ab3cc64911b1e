"""Edges and Hindrances, in a list or one to a bullet."""

import re

from paravent.formats.importing.named import by_title
from paravent.formats.importing.pasted.entries import parted
from paravent.formats.importing.pasted.points import FEWEST_POINTS
from paravent.formats.importing.transcript import Transcript
from paravent.formats.importing.wording import (
    CLAUSES,
    LEVEL,
    LONGEST_ITEM,
    at_its_level,
    is_nothing,
    pattern,
    split,
    unbracketed,
)
from paravent.formats.savage.names import HINDRANCES
from paravent.games.savage.model.records.abilities import AbilityKind

NONE = re.compile(r"(?:[Nn]one|[Aa]ucune?) (?!or |ou |but |except |sauf )[a-zà-ÿ ]{1,40}")
"""Such as `none that matter`."""
_LEVEL = pattern(rf"{LEVEL}s?")
_POOL = pattern(r"power points:? (\d{1,3})|(\d{1,3}) (?:power points|pp)")
_WITH_POINTS = pattern(r"(.+?) (?:with|avec) (\d{1,3}) ?(?:pps?|power points|points de pouvoir)")
_IN_ITS_BRACKETS = pattern(r"(?P<edge>arcane.+?)(?:[,;] | ?\()(?P<points>\d{1,3}) ?(?:pps?|power points)\)")
_HOW_IT_WAS_GOT = pattern(
    r"(?<=\S) [(\[](?:free|human|racial|ancestry|hindrances?|advance|gratuit|humain|progression)\b"
    r"[^()\[\]]{0,20}[)\]]$"
)
_LONGEST_NAME = 8
"""In words."""


def read_entry(into: Transcript, heading: str, text: str) -> None:
    title, sentence = parted(text[: 4 * LONGEST_ITEM])
    if sentence and not _LEVEL.fullmatch(title):
        into.perk(title, heading, text)
    else:
        read_list(into, heading, text)


def read_list(into: Transcript, heading: str, text: str) -> None:
    """In `Minor: Loyal, Phobia (rats)`, the level holds until the next one."""
    items, level = split(text, CLAUSES), ""
    if len(items) > 1 and NONE.fullmatch(items[0]):
        into.keep(text)
        return
    for item in items:
        title, sentence = parted(item[:LONGEST_ITEM])
        if sentence and _LEVEL.fullmatch(title):
            level, item = title.rstrip("s"), sentence
        if not is_nothing(item):
            _read_item(into, heading, at_its_level(item, level) if level else item)


def _read_item(into: Transcript, heading: str, item: str) -> None:
    if note := _HOW_IT_WAS_GOT.search(item[-LONGEST_ITEM:]):
        into.describe(item)
        item = item.removesuffix(note[0])
    title = item.partition(":")[0] if ":" in unbracketed(item) else ""
    if (pool := _POOL.fullmatch(item)) and int(pool[1] or pool[2]) >= FEWEST_POINTS:
        into.state("power_points", pool[1] or pool[2], item)
    elif with_points := _IN_ITS_BRACKETS.fullmatch(item[:LONGEST_ITEM]):
        _read_item(
            into,
            heading,
            with_points["edge"] + ")" * (with_points["edge"].count("(") > with_points["edge"].count(")")),
        )
        into.state("power_points", with_points["points"], item)
    elif with_points := _WITH_POINTS.fullmatch(item[:LONGEST_ITEM]):
        into.perk(with_points[1], heading)
        into.state("power_points", with_points[2], item)
    elif ": " in item and by_title(title, heading, into.edition):
        into.perk(title, heading, item)
    elif len(unbracketed(item[:LONGEST_ITEM]).split()) > _LONGEST_NAME:
        into.keep(item)
    else:
        name = re.sub(r"(?i)^(?:and|et) ", "", item)
        # Small and Slow are also what a creature is, but here they are no such thing.
        into.perk(name, "hindrances" if HINDRANCES.find(name) and _is_monstrous(name) else heading)


def _is_monstrous(name: str) -> bool:
    return any(found.ability.kind is AbilityKind.MONSTROUS for found in by_title(name, "edges", "swade"))
