"""Tells when the line that was taken for a block's name may not be it."""

from paravent.formats.importing.named import by_title
from paravent.formats.importing.pasted import ranks
from paravent.formats.importing.pasted.blocks import Block
from paravent.formats.importing.pasted.lines import unwrapped
from paravent.formats.importing.pasted.markup import Line
from paravent.formats.importing.pasted.titles import (
    SMALL_WORDS,
    could_be_a_name,
    gives_the_rank_of,
    is_capitalised,
    is_over_many,
    read_title,
)
from paravent.formats.importing.wording import pattern, plain

_OPENS_WITH_A_RANK = pattern(rf"{ranks.ANY_RANK} [-–—] ")
_STEM = 5
_NEAREST = 40
"""How many lines on each side of the title are looked at."""


def is_far_from(title: Line, description: list[Line]) -> bool:
    """A plain line is hardly the name if paragraphs that never mention it part it from the figures."""
    if title.level or title.bold or not any(line.after_gap for line in description[1:]):
        return False
    return not _is_mentioned(title, plain(unwrapped(description)))


def rival_of(title: Line, block: Block) -> Line | None:
    """Another line that could as well be the name.

    It is set as the title is or stands right over the figures, or else the block never speaks of the title.
    A title that stands apart and gives a rank has none.
    """
    if ranks.GIVEN.search(title.text) and (title.after_gap or title.level or title.bold):
        return None
    description = block.fields[0].lines
    below, above = (
        [line for line in lines if _is_a_candidate(line, title, block)]
        for lines in (description[-_NEAREST:], block.before[-_NEAREST:])
    )
    if not (below or above):
        return None
    fields = (one for one in block.fields if one.heading != "skills")
    said = plain(" ".join(line.text for one in fields for line in one.lines if line not in below))
    is_backed = _is_mentioned(title, said)
    for line in reversed(below):
        is_a_section = line.level > title.level > 0 and is_backed
        if not is_a_section and (not is_backed or line is description[-1] or _is_mentioned(line, said)):
            return line
    for line in reversed(above):
        is_its_like = line.level == title.level and bool(line.bold) == bool(title.bold)
        is_near = title.level or line is block.before[-1]
        if (is_its_like and is_near) or not is_backed:
            return line
    return None


def _is_a_candidate(line: Line, title: Line, block: Block) -> bool:
    if not could_be_a_name(line, cased=block.cased) or _OPENS_WITH_A_RANK.match(line.text):
        return False
    # French gives a capital to the first word alone.
    is_written_so = is_capitalised(line.text) or (line.text[0].isupper() and len(line.text.split()) <= 4)
    if not (line.level or line.bold or (block.cased and is_written_so and line.text[-1] != ".")):
        return False
    if by_title(line.text, "edges", "swade") or gives_the_rank_of(title, line):
        return False
    return not is_over_many(line) and plain(read_title(line).name) not in plain(title.text)


def _is_mentioned(title: Line, said: str) -> bool:
    return any(word[:_STEM] in said for word in plain(title.text).split() if word not in SMALL_WORDS)
