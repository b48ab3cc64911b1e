"""Writes tables out as the lines of an ordinary block. Their cells are parted by bars, tabs or spaces."""

import re
from collections.abc import Iterator
from dataclasses import replace

from paravent.engine.names import bare
from paravent.formats.importing.pasted.headings import FIGURES, attribute_named, column_heading
from paravent.formats.importing.pasted.markup import Line
from paravent.formats.importing.wording import LEVEL, at_its_level, is_nothing, pattern, word_set
from paravent.formats.savage.names import SKILLS

_MOST_CELLS = 40
_RULER = re.compile(r"[-=:|+\s]+")
_VALUE = pattern(r"(?:d ?\d+(?: ?[-+−–] ?\d+)?|[-+−–]?\d+)(?: ?\([^()]{1,20}\))?|[-–—]")
_LEVEL = pattern(LEVEL)
_DIE = pattern(r"1?d ?\d")
_FIGURE = re.compile(r"\d")
_INDEXED = re.compile(r"^([^,()]+), ([^,()]*[^,() ])")
"""A table sorts `Sword, Long`, whose comma would part two items."""
_DAMAGE_COLUMNS = ("damage", "dmg", "degats")
_FREE_COLUMNS = ("notes", "note", "special", "properties", "description", "effect", "effet", "trapping")
_PLAIN_COLUMNS = word_set("die dice de value valeur trait traits stat stats statistic derived")
_LISTS_OF_ITEMS = ("weapons", "actions", "powers", "gear", "armor")

Row = list[str]


def untabled(lines: list[Line]) -> Iterator[Line]:
    """Blank lines are already out."""
    start = 0
    while start < len(lines):
        header = _cells(lines[start].text)
        end = start + 1
        is_header = _is_header(header, is_ruled=any(map(_is_ruler, lines[end : end + 1])))
        while is_header and end < len(lines) and _goes_on(lines[end], end - start):
            end += 1
        body = [(line, _cells(line.text) or _values(line.text)) for line in lines[start + 1 : end]]
        body = [(line, row) for line, row in body if not _is_ruler(line)]
        if written := list(_written(header, lines[start], body)) if header else []:
            written[0].after_gap = lines[start].after_gap
            yield from written
        elif not _is_ruler(lines[start]):
            lines[start].text, end = " ".join(lines[start].text.split()), start + 1
            yield lines[start]
        start = end


def _cells(text: str) -> Row:
    """None for a line that is no row. Spaces part only the names of traits and figures."""
    if len(text) > 2000:
        return []
    words = text.split() if len(text) < 120 and ":" not in text and "," not in text else []
    are_names = len(words) > 1 and all(attribute_named(w) or column_heading(w) in FIGURES for w in words)
    if are_names and "|" not in text:
        return words
    if "|" in text or "\t" in text:
        cells = text.removeprefix("|").removesuffix("|").split("|") if "|" in text else text.split("\t")
        return [" ".join(cell.split()) for cell in cells] if len(cells) <= _MOST_CELLS else []
    return []


def _values(text: str) -> Row:
    return _VALUE.findall(text) if len(text) < 200 and not _VALUE.sub("", text).strip() else []


def _is_ruler(line: Line) -> bool:
    return "|" in line.text and _RULER.fullmatch(line.text) is not None


def _goes_on(line: Line, number: int) -> bool:
    row = _cells(line.text) or (_values(line.text) if number == 1 else [])
    return bool(row) and not (_is_header(row) and (number > 1 or line.after_gap))


def _is_header(row: Row, *, is_ruled: bool = False) -> bool:
    if len(row) < 2 or any(_FIGURE.search(cell) or ":" in cell for cell in row):
        return False
    named = sum(bool(_kind(cell)) or bare(cell) in (*_DAMAGE_COLUMNS, *_PLAIN_COLUMNS) for cell in row)
    return named >= (1 if is_ruled else 2)


def _kind(cell: str) -> str | None:
    return "attribute" if attribute_named(cell) else column_heading(cell) or (SKILLS.find(cell) and "skill")


def _written(header: Row, first: Line, body: list[tuple[Line, Row]]) -> Iterator[Line]:
    kinds = [_kind(cell) for cell in header]
    if not body:
        if first.text.startswith("|"):
            yield from _lines(first, [] if _is_ruler(first) else _pairs(header, ""))
    elif sum(kind in ("attribute", "skill", *FIGURES) for kind in kinds) > 1:
        for line, row in body:
            yield from _lines(line, _across(header, kinds, row))
    elif kinds[0] in _LISTS_OF_ITEMS or _has_damage(header):
        label = header[0] if kinds[0] in _LISTS_OF_ITEMS else "Weapons"
        yield from _lines(first, [f"{label}:"])
        for line, row in body:
            yield from _lines(line, [_item(header, row)], "•")
    elif kinds[0] in ("abilities", "edges", "hindrances", "name"):
        yield from _lines(first, [f"{header[0]}:"] * (kinds[0] != "name"))
        for line, row in body:
            yield from _lines(line, [": ".join(filter(None, _with_its_level(row)))], "•")
    else:
        columns = [_pairs(row, "Skills: ") for _, row in body]
        traits = [text for texts in columns for text in texts]
        for prefix in ("Attributes: ", "Skills: "):
            listed = [text.removeprefix(prefix) for text in traits if text.startswith(prefix)]
            yield from _lines(first, [prefix + ", ".join(listed)] * bool(listed))
        yield from _lines(first, [t for t in traits if not t.startswith(("Attributes: ", "Skills: "))])


def _with_its_level(row: Row) -> Row:
    """A Hindrance's may have a column to itself."""
    level = next((cell for cell in row[1:] if _LEVEL.fullmatch(cell)), None)
    if level is None or _LEVEL.search(row[0]):
        return row
    return [at_its_level(row[0], level), *(cell for cell in row[1:] if cell != level)]


def _has_damage(header: Row) -> bool:
    return any(bare(cell) in _DAMAGE_COLUMNS for cell in header)


def _lines(model: Line, texts: list[str], bullet: str = "") -> Iterator[Line]:
    for text in texts:
        yield replace(model, text=text, bullet=bullet, bold="", after_gap=False, starred=False)


def _across(header: Row, kinds: list[str | None], row: Row) -> list[str]:
    """The names are in the header. With a Name among them, each row is a character."""
    row = row if len(row) == len(header) else _values(" ".join(row)) or row  # Tabs and spaces may be mixed.
    if len(row) != len(header):
        return [" ".join(header), " ".join(row)]
    cells = list(zip(kinds, header, row, strict=True))
    texts = [f"{name}: {value}" for kind, name, value in cells if kind == "name"]
    for wanted, label in (("attribute", "Attributes"), ("skill", "Skills")):
        traits = [
            f"{name} {value}" for kind, name, value in cells if kind == wanted and not is_nothing(value)
        ]
        texts += [f"{label}: {', '.join(traits)}"] * bool(traits)
    others = (
        (kind, name, value) for kind, name, value in cells if kind not in ("name", "attribute", "skill")
    )
    return texts + [f"{_in_full(kind, name)}: {value}" for kind, name, value in others if value]


def _in_full(kind: str | None, name: str) -> str:
    return kind.replace("_", " ").title() if kind in FIGURES and len(name) <= len("tough") else name


def _item(header: Row, row: Row) -> str:
    details = [
        value if bare(name) in _FREE_COLUMNS else f"{name} {value}"
        for name, value in zip(header[1:], row[1:], strict=False)
        if not is_nothing(value)
    ]
    item = _INDEXED.sub(r"\2 \1", row[0])
    return f"{item} ({', '.join(details)})" if details else item


def _pairs(row: Row, skills: str) -> list[str]:
    """A name and its value, perhaps several times over."""
    texts = []
    for name, value in zip(row[::2], [*row[1::2], ""], strict=False):
        name = name.rstrip(": ")
        if skills and _DIE.match(value):
            texts.append(f"{'Attributes: ' if attribute_named(name) else skills}{name} {value}")
        elif skills and texts and name and not value:
            texts.append(f"Notes: {name}")  # A last column, which would otherwise go on the list of traits.
        elif name or value:
            texts.append(f"{name}: {value}" if name and value else name or value)
    return texts
