"""What a book's pages leave in a text that is copied from them: numbers, running heads and watermarks."""

import re
from collections import Counter

from paravent.formats.importing.pasted.headings import HEADINGS, OVER_MANY
from paravent.formats.importing.pasted.markup import Line
from paravent.formats.importing.wording import pattern, plain
from paravent.formats.savage.names import EDGES, HINDRANCES, POWERS

_HEAD = re.compile(r"[A-ZÀ-Ý](?:[^\W\d_]|[ &'’:!-]){3,50}")
_WATERMARK = pattern(r"[^()]{1,60}\(order #\d+\) ?\d{0,3}")
"""Shops print their buyer's name on every page."""
_NEVER_FIRST = ("skills", "edges", "hindrances", "gear", "powers")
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
    heads |= in_a_sentence | {
        text for text, pages in by_numbers.items() if pages > 1 or OVER_MANY.search(plain(text))
    }
    return [line for line in lines if line.text not in heads or not _is_plain(line)]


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
