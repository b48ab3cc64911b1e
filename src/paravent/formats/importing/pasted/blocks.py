"""Groups lines into stat blocks, and each block's lines into fields. It knows nothing of their content."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile

from paravent.formats.importing.pasted.headings import FIGURES, NOTE, UNKNOWN, VARIANT
from paravent.formats.importing.pasted.lines import cut_again, read_lines, unwrapped
from paravent.formats.importing.pasted.markup import Line
from paravent.formats.importing.pasted.titles import (
    best_name,
    could_be_a_name,
    fused_title,
    is_subtitle,
    read_title,
    run_in_title,
)
from paravent.formats.importing.wording import pattern, plain, singular

_CORE = ("name", "attributes", "skills")
_DIVIDERS = (
    "defense",
    "defenses",
    "traits",
    "derived",
    "derived statistics",
    "combat degats",
    "skill damage",
)
_PLAIN_LEVEL = 3
"""That of a name which is no Markdown title. Smaller titles may be those of its abilities."""
_LABEL = re.compile(r"[^\W\d_][^:(),.]{0,30}(?:\([^()]{0,40}\) ?)?:")
_TRAIT = pattern(r"[^.]{0,40}\bd ?\d|\d|\(")
_VARIANTS = pattern(r"(?:variants?|variantes?|variations?|optional abilities)\W*")
_BUILDS_ON_IT = pattern(
    r"^(?:as above|same as|as an? [\w ]{1,30},? (?:but|with|except)|comme ci-dessus|m[êe]me profil)"
    r"|\b(?:adds?|gains?|with) the following|\bajoute"
)
_ONLY_POINTS = pattern(r"\W*\d+ ?(?:pp|power points|points de pouvoir)\W*")
_DIE = pattern(r"\bd ?\d")
_A_TITLE = re.compile(r"[A-ZÀ-Ý][^\d,;:().]{2,40}(?:, [A-Z][a-z]+)?")
_ENDS_OPEN = pattern(r"(?:[,;:/+]| (?:and|or|et|ou|of|de|the|with|avec))$")


@dataclass(slots=True)
class Field:
    heading: str
    label: str
    lines: list[Line] = field(default_factory=list)

    @property
    def text(self) -> str:
        return unwrapped(self.lines)

    @property
    def typed(self) -> str:
        return f"{self.label} {self.text}".strip(" ;,")


@dataclass(frozen=True, slots=True)
class Block:
    text: str
    place: int
    above: list[Line]
    """What comes before the name of a text's first block."""
    before: list[Line]
    """What lies between its name and the last heading of the block above."""
    title: Line | None
    fields: list[Field]
    """The first has no heading, and holds the description."""
    cased: bool
    is_oddly_plain: bool
    """Its title is a plain line, in a text whose titles are mostly marked as such."""
    names: frozenset[str]
    """Of all the text's blocks, in the `singular`."""
    is_in_columns: bool = False


def blocks(text: str) -> Iterator[Block]:
    cased = not (text.islower() or text.isupper())
    lines = read_lines(text)
    if not any(line.heading in _CORE for line in lines):
        return
    first = _first_field(lines, cased=cased)
    name = None if lines[first].heading == "name" else best_name(lines[: first + 1], (), cased=cased)
    start, above = name or 0, lines[: name or 0]
    before = above
    starts = list(_starts(lines, first, cased=cased))
    marks_its_titles = 2 * sum(lines[at].level > 0 for at, _ in starts) > len(starts)
    titles = (lines[at] for at in (name, *(at for _, at in starts)) if at is not None)
    names = frozenset(singular(read_title(title).name) for title in titles)
    for end, next_name in (*starts, (len(lines), None)):
        place = 0 if above else lines[start].place
        own = text[place : lines[end].place if end < len(lines) and lines[end].place > place else None]
        if end < len(lines) and lines[end].place <= place:  # Several blocks on one line.
            own = ""
        title, body = (None, lines[start:end]) if name is None else (lines[start], lines[start + 1 : end])
        is_plain = marks_its_titles and title is not None and not (title.level or title.bold)
        fields = _fields(body, title, cased=cased)
        yield Block(own.rstrip(), place, above, before, title, fields, cased, is_plain, names)
        before = list(takewhile(lambda line: line.heading in ("", NOTE), reversed(body)))[::-1]
        start, name, above = end, next_name, []


def _first_field(lines: list[Line], *, cased: bool) -> int:
    """That of the first block. A list under an earlier title, such as shared gear, is not its own."""
    core = next(place for place, line in enumerate(lines) if line.heading in _CORE)
    titles = (p for p, line in enumerate(lines[:core]) if line.level and could_be_a_name(line, cased=cased))
    top = min((lines[place].level for place in range(core) if lines[place].level), default=0)
    start = max((place for place in titles if lines[place].level <= top + 1), default=0)
    return next(place for place in range(start, core + 1) if lines[place].heading not in ("", NOTE))


def _starts(lines: list[Line], first: int, *, cased: bool) -> Iterator[tuple[int, int | None]]:
    """Where each block but the first starts, and its name. A heading that comes round again tells."""
    core, seen = 0, dict[str, int]()
    last_attributes = max(
        (place for place, line in enumerate(lines) if line.heading == "attributes"), default=0
    )
    for place, line in enumerate(lines[first:], first):
        opens_another = line.heading == "name" and "attributes" in seen and place < last_attributes
        if opens_another or (line.heading in _CORE and line.heading in seen):
            name = None
            if line.heading != "name":
                above = [heading for heading, at in seen.items() if at <= core]
                name = best_name(lines[core : place + 1], above, cased=cased)
            opener = next(iter(seen))
            is_a_list = not line.text or len(_DIE.findall(line.text)) > 1
            if line.heading != "skills" or opener == "skills" or (name is not None and is_a_list):
                start = _nameless_start(lines, core, place, opener) if name is None else core + name
                yield start, None if name is None else start
                seen = {lines[p].heading: p for p in range(start, place) if lines[p].heading}
        if line.heading:
            seen.setdefault(line.heading, place)
            core = place if line.heading in _CORE else core


def _nameless_start(lines: list[Line], core: int, place: int, opener: str) -> int:
    """At the field that opened the block before, or at a title that ran into its paragraph."""
    if lines[place].heading == "name":
        return place
    between = range(core + 1, place)
    again = (at for at in between if lines[at].heading == opener != NOTE)
    run_in = (at for at in between[-3:] if run_in_title(lines[at]))
    fused = (at for at in between if fused_title(lines[at], lines[at - 1]))
    start = min(next(again, place), next(run_in, place))
    return start if start < place else next(fused, place)


def _fields(lines: list[Line], title: Line | None, *, cased: bool) -> list[Field]:
    """A title as large as the block's own starts another subject, such as a variant."""
    fields = [Field("", "")]
    first = next((place for place, line in enumerate(lines) if line.heading in _CORE), 0)
    lines = [*(part for line in lines[:first] for part in cut_again(line)), *lines[first:]]
    last = max((place for place, line in enumerate(lines) if line.heading in _CORE), default=0)
    has_titled_fields = any(line.level and line.heading for line in lines)
    plain_level = 0 if has_titled_fields else _PLAIN_LEVEL
    level = (title.level or plain_level) if title else 0
    for place, line in enumerate(lines):
        is_as_large = not line.heading and 0 < line.level <= level
        is_a_variant = place > last and _opens_a_variant(lines[place : place + 2], cased=cased)
        if is_a_variant or (is_as_large and place > last and not is_subtitle(line)):
            rest = [replace(one, text=f"{one.label} {one.text}".strip()) for one in lines[place:]]
            return [*fields, Field(VARIANT if is_a_variant else NOTE, "", rest)]
        if line.heading:
            fields.append(Field(line.heading, line.label))
        elif line.text.isdigit() and fields[-1].lines and fields[-1].lines[-1].text[-1:] in (".", ")"):
            continue  # The number of a page.
        elif len(fields) > 1 and plain(line.text[:20]) in _DIVIDERS:
            continue
        elif _leaves(line, fields[-1], cased=cased):
            fields.append(Field(UNKNOWN, ""))
        fields[-1].lines.append(line)
    return fields


def _opens_a_variant(lines: list[Line], *, cased: bool) -> bool:
    """The title `Variants`, or a name over `As above, but…`."""
    line, *below = lines
    if line.heading or line.bullet:
        return False
    builds_on_it = any(_BUILDS_ON_IT.search(one.text[:200]) for one in below if not one.heading)
    return bool(_VARIANTS.fullmatch(line.text)) or (builds_on_it and could_be_a_name(line, cased=cased))


def continues(line: Line, before: Line, *, cased: bool) -> bool:
    """Whether a line can only be the rest of the one before."""
    is_open = _ENDS_OPEN.search(before.text[-6:]) or before.text.count("(") > before.text.count(")")
    return not before.text or bool(is_open) or (cased and line.text[0].islower() and before.text[-1] != ".")


def _leaves(line: Line, above: Field, *, cased: bool) -> bool:
    """Whether a line with no heading of ours has left the field above it."""
    if above.heading in ("", UNKNOWN):
        return False
    before = above.lines[-1]
    if line.level and before.text:
        return not 0 < above.lines[0].level < line.level
    if above.heading in ("abilities", "actions") or not before.text:
        return False
    if above.heading in FIGURES:
        return not line.text.startswith("(") and before.text.count("(") <= before.text.count(")")
    if above.heading in ("attributes", "skills") and _TRAIT.match(line.text) and not _is_attack(line.text):
        return False
    if line.bullet:
        has_items = above.lines[0].text and not _ONLY_POINTS.fullmatch(above.lines[0].text)
        return not any(other.bullet for other in above.lines[1:2]) and bool(has_items)
    if continues(line, before, cased=cased):
        return False
    is_listed = not above.lines[0].text and above.heading != NOTE  # One item to a line, under the heading.
    if _LABEL.match(line.text) and not is_listed:
        return True
    if is_listed and above.lines[0].level and line.bold and before.bold and _LABEL.match(before.text):
        return not _LABEL.match(line.text)  # One paragraph to an entry, down to the next title.
    is_a_title = cased and before.text[-1] == "." and not is_listed and _A_TITLE.fullmatch(line.text)
    return line.after_gap or above.heading == "name" or bool(is_a_title)


def _is_attack(text: str) -> bool:
    return re.search(r"\+ ?[dD]\d|\d[dD]\d", text) is not None
