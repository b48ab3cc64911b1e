"""Spells out the lines into which a GM's own notes pack several things."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from paravent.formats.importing.pasted import ranks
from paravent.formats.importing.pasted.headings import SHORTHAND
from paravent.formats.importing.pasted.markup import Line
from paravent.formats.importing.wording import LONGEST_ITEM, pattern, split
from paravent.games.savage.model.traits import ATTRIBUTES

USUAL_SKILLS = ("Athletics", "Fighting", "Notice", "Shooting", "Stealth")
"""Our ruling: those that get the die of a block that gives one for all its traits."""

_RANK = rf"{ranks.ANY_RANK}\b"
_RANK_THEN_FIGURES = pattern(rf"((?:\w+ )?{_RANK}[^.:;]{{0,20}})[.,;] (?=(?:pace|parry|allure|parade)\b)")
_RANK_AFTER_NAME = pattern(rf" ?[-–—,(] ?({_RANK})\)?[.,;] ")
_INITIALS = {"P": "Parry", "T": "Toughness", "S": "Size"}
_INITIAL = re.compile(r"([PTS]) ?[:=]? ?([-+−–]?\d{1,2}(?: ?\(\d{1,2}\))?)")
_ONE_DIE = pattern(
    r"(?:(?:all |tous les )?(?P<what>traits|stats|attribut(?:e?s)) ?:? ?(?:all |tous )?)(?P<die>d\d{1,2})"
    r"(?: ?/ ?d\d{1,2})?"
)


def spelt_out(lines: Iterable[Line]) -> Iterator[Line]:
    for line in lines:
        text, bold = line.text, line.bold
        if ranked := _RANK_THEN_FIGURES.match(text):
            yield replace(line, text=ranked[1])
            yield _under(line, text[ranked.end() :])
        elif bold and not line.bullet and (ranked := _RANK_AFTER_NAME.match(text, len(bold))):
            title = f"{bold} ({ranked[1]})"
            yield replace(line, text=title, bold=title)
            yield _under(line, text[ranked.end() :])
        elif texts := _in_full(text):
            yield replace(line, heading=SHORTHAND)
            yield from (_under(line, one) for one in texts)
        else:
            yield line


def _under(line: Line, text: str) -> Line:
    return Line(text, line.place)


def _in_full(text: str) -> list[str]:
    """The lines of `P:6, T:7(1), Traits:d6, Quick`. None for a text that is no such row."""
    if len(text) > LONGEST_ITEM or not (_INITIAL.match(text) or _ONE_DIE.match(text)):
        return []
    figures, traits, others = list[str](), list[str](), list[str]()
    for item in split(text):
        if figure := _INITIAL.fullmatch(item):
            figures.append(f"{_INITIALS[figure[1]]}: {figure[2]}")
        elif same := _ONE_DIE.fullmatch(item):
            traits = [_all_at(same["die"], "Attributes", ATTRIBUTES)]
            if not same["what"].lower().startswith("attribut"):
                traits.append(_all_at(same["die"], "Skills", USUAL_SKILLS))
        else:
            others.append(item)
    if len(figures) < 2 and (others or not traits):
        return []
    return [*figures, *traits, *[f"Special Abilities: {' • '.join(others)}"] * bool(others)]


def _all_at(die: str, heading: str, traits: Iterable[str]) -> str:
    return f"{heading}: {', '.join(f'{trait} {die}' for trait in traits)}"
