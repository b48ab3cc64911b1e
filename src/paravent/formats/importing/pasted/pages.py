"""What a book's pages leave in a text that is copied from them: numbers, running heads, and columns."""

import re
from collections import Counter

from paravent.formats.importing.pasted.headings import HEADINGS, attribute_named
from paravent.formats.importing.pasted.markup import Line
from paravent.formats.importing.wording import pattern
from paravent.formats.savage.names import EDGES, HINDRANCES, POWERS

_HEAD = re.compile(r"[A-ZÀ-Ý](?:[^\W\d_]|[ &'’:!-]){3,50}")
_WATERMARK = pattern(r"[^()]{1,60}\(order #\d+\) ?\d{0,3}")
"""Shops print their buyer's name on every page."""
_NEVER_FIRST = ("skills", "edges", "hindrances", "gear", "powers")
_BESIDE_A_TRAIT = pattern(r"\bd\d\d?\b[^\n]{0,30}? {4,}+[^\W\d_]{2,}+[,:.]?(?: \S++){4}")
_WRAPPED_ATTRIBUTES = pattern(r"\bagilit[yé] d\d+,((?:(?!vig)[^\n|]){20,160}+\n[^\n|]{0,80}?)\bvig")
_WORD = re.compile(r"[^\W\d_]{3,}")
_LEAST_BESIDE, _LEAST_AMONG = 3, 4
_ON_A_PAGE = 6
_LONGEST_HEAD = 60
_LONGEST_NAME = 8
"""In words."""


def without_furniture(lines: list[Line]) -> list[Line]:
    """A running head is a title that comes in the middle of a block, or beside several page numbers."""
    lines = [line for line in lines if not (_WATERMARK.fullmatch(line.text) or _is_spaced_out(line))]
    numbers = {place for place, line in enumerate(lines) if _is_a_page_number(line, lines[place - 1])}
    by_numbers = Counter(
        line.text
        for place, line in enumerate(lines)
        if numbers & {place - 1, place + 1} and _stands_apart(line)
    )
    in_a_sentence = {
        lines[place + 1].text
        for place in numbers
        if 0 < place < len(lines) - 2 and _stands_apart(lines[place + 1]) and _is_cut(lines[place - 1])
    }
    lines = [line for place, line in enumerate(lines) if place not in numbers]
    apart = Counter(line.text for line in lines if _stands_apart(line))
    heads = {
        line.text
        for before, line, after in zip(lines, lines[1:], lines[2:], strict=False)
        if _stands_apart(line) and _interrupts(before, after, is_repeated=apart[line.text] > 1)
    }
    heads |= in_a_sentence | {text for text, pages in by_numbers.items() if pages > 1}
    return [line for line in lines if line.text not in heads or not _is_plain(line)]


def in_columns(blocks: list[str]) -> list[bool]:
    """Few blocks of such a page show it, so all those near two that do are taken to share their lines."""
    shown = list(map(_shows_columns, blocks))
    return [
        shows or sum(shown[max(place - _ON_A_PAGE, 0) : place + _ON_A_PAGE + 1]) > 1
        for place, shows in enumerate(shown)
    ]


def _shows_columns(text: str) -> bool:
    """Two columns of a page share its lines, so that sentences stand beside the traits, or among them."""
    among = (_WORD.findall(listed) for listed in _WRAPPED_ATTRIBUTES.findall(text))
    strays = max((sum(not attribute_named(word) for word in words) for words in among), default=0)
    return strays >= _LEAST_AMONG or len(_BESIDE_A_TRAIT.findall(text)) >= _LEAST_BESIDE


def _is_spaced_out(line: Line) -> bool:
    """A head that is set in wide letters comes out as `B e st i a r y`."""
    words = line.text.split() if len(line.text) < _LONGEST_HEAD else []
    return (
        len(words) > 3 and all(map(str.isalpha, words)) and 2 * sum(len(w) == 1 for w in words) > len(words)
    )


def _is_a_page_number(line: Line, before: Line) -> bool:
    is_awaited = before.text[-1] == ":" or HEADINGS.find(before.text[:30])
    return line.after_gap and line.text.isdigit() and len(line.text) <= 3 and not is_awaited


def _stands_apart(line: Line) -> bool:
    if not (line.after_gap and _is_plain(line) and _HEAD.fullmatch(line.text)):
        return False
    return not (_heading_of(line) or any(names.find(line.text) for names in (EDGES, HINDRANCES, POWERS)))


def _is_cut(line: Line) -> bool:
    """A paragraph that stops at a word. A list of Edges does too, but under its heading."""
    return line.text[-1].isalpha() and line.text.count(" ") > _LONGEST_NAME and ":" not in line.text


def _is_plain(line: Line) -> bool:
    return not (line.level or line.bold or line.bullet)


def _interrupts(before: Line, after: Line, *, is_repeated: bool) -> bool:
    if before.text[-1] == "," and before.text.count("(") > before.text.count(")"):
        return True
    return is_repeated and (after.text[0].islower() or _heading_of(after) in _NEVER_FIRST)


def _heading_of(line: Line) -> str | None:
    return HEADINGS.find(line.text[:30].partition(":")[0])
