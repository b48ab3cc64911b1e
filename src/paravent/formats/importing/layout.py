"""Cuts pasted text into stat blocks, and each block into its sections. It knows nothing of their content."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from paravent.formats.vocabulary import Vocabulary

_OTHER_NAMES = {
    "name": "Nom",
    "attributes": "Attributs, Caractéristiques, Attribute",
    "skills": "Compétences, Compétence, Skill",
    "pace": "Allure",
    "parry": "Parade",
    "toughness": "Résistance",
    "charisma": "Charisme, Cha",
    "size": "Taille",
    "armor": "Armure, Armour",
    "bennies": "Jetons",
    "power_points": "Points de pouvoir, PP",
    "edges": "Atouts, Atout, Edge",
    "hindrances": "Handicaps, Handicap, Hindrance",
    "gear": "Équipement, Équipements, Matériel, Possessions, Equipment",
    "weapons": "Armes, Arme, Weapon, Attacks, Attaques",
    "powers": "Pouvoirs, Pouvoir, Sorts, Spells",
    "abilities": "Special Abilities, Special Ability, Capacités spéciales, Capacité spéciale, Capacités",
}
HEADINGS = Vocabulary(_OTHER_NAMES, _OTHER_NAMES)
UNKNOWN = "unknown"

_FIGURES = ("name", "pace", "parry", "toughness", "charisma", "size", "bennies", "power_points")
_ALSO_ABILITIES = (*_FIGURES, "armor", "weapons", "powers", "edges")
_LONGEST_HEADING = 40
_LONGEST_TITLE = 80

_MARKUP = re.compile(r"\x1b\[[0-9;]*m|\*\*|__|^[ ]*(?:#{1,6}|>+)[ ]|^[ ]*[-=_*]{3,}[ ]*$")
_BULLET = re.compile(r"[•●▪■◦‣·\uf0b7][ ]?|[-–—*+][ ]")
_EMPHASIS = re.compile(r"(?<!\d)\*|\*(?!\d)|(?<!\w)_|_(?!\w)")
_MARK = re.compile(r"[():\[\]]")
_WORD = re.compile(r"[^\W\d_]+")
_LABEL = re.compile(r"[^\W\d_][^:(),.]{0,30}:")


@dataclass(frozen=True, slots=True)
class Line:
    """A line, or the part of one from a heading on."""

    text: str
    heading: str = ""
    label: str = ""
    """The heading as it was typed, with its colon."""
    bulleted: bool = False
    after_gap: bool = False


@dataclass(slots=True)
class Section:
    heading: str
    label: str
    lines: list[Line] = field(default_factory=list)

    @property
    def text(self) -> str:
        return unwrapped([line.text for line in self.lines])

    @property
    def typed(self) -> str:
        return f"{self.label} {self.text}".strip(" ;,")


def blocks(text: str) -> Iterator[list[Section]]:
    """A block starts with a section of no heading, which holds its name and its description."""
    lines: list[Line] = []
    seen: set[str] = set()
    for line in _lines(text):
        if line.heading in seen and line.heading in ("name", "attributes", "skills"):
            start = len(lines) if line.heading == "name" else _start_of_next(lines)
            yield _sections(lines[:start])
            lines = lines[start:]
            seen = {earlier.heading for earlier in lines}
        lines.append(line)
        seen.add(line.heading)
    yield _sections(lines)


def unwrapped(lines: list[str]) -> str:
    """A word or a range that was cut at the end of a line is joined again."""
    return "".join(
        line if re.search(r"(?:[^\W\d_]-|\d/)$", line[-2:]) else f"{line} " for line in lines
    ).strip()


def _lines(text: str) -> Iterator[Line]:
    heading, depth, after_gap = "", 0, False
    for typed in text.split("\n"):
        plain = " ".join(_MARKUP.sub("", typed).split())
        bullet = _BULLET.match(plain)
        if not (plain := _EMPHASIS.sub("", plain[bullet.end() :] if bullet else plain).strip()):
            depth, after_gap = 0, True
            continue
        lines, depth = _cut(plain, 0 if bullet else depth, heading == "abilities", bullet is not None)
        heading = next((line.heading for line in reversed(lines) if line.heading), heading)
        yield replace(lines[0], bulleted=bullet is not None, after_gap=after_gap)
        yield from lines[1:]
        after_gap = False


def _cut(text: str, depth: int, in_abilities: bool, bulleted: bool) -> tuple[list[Line], int]:
    """The line cut at each heading outside brackets, and how many brackets it leaves open."""
    if len(text) <= _LONGEST_HEADING and (alone := HEADINGS.find(text)) and _stands_alone(text, alone, depth):
        return [Line("", alone, text)], 0
    lines, start, heading, label = [], 0, "", ""
    for mark in _MARK.finditer(text):
        if mark[0] != ":":
            depth = depth + 1 if mark[0] in "([" else max(depth - 1, 0)
        elif found := _heading_before(text, mark.start()):
            begins, name = found
            is_sure = begins == 0 and name not in _ALSO_ABILITIES
            is_ability = (
                in_abilities and name in _ALSO_ABILITIES and name != "name" and (bulleted or begins > 0)
            )
            if is_sure or not (depth or is_ability):
                if begins:
                    lines.append(Line(text[start:begins].strip(), heading, label))
                start, heading, label, depth = mark.end(), name, text[begins : mark.end()], 0
                in_abilities = name == "abilities"
    return [*lines, Line(text[start:].strip(), heading, label)], depth


def _stands_alone(text: str, heading: str, depth: int) -> bool:
    """A title with no colon, as in Markdown. The end of a wrapped sentence is not one."""
    return not depth and text[0].isupper() and text[-1].isalpha() and heading not in (*_FIGURES, "armor")


def _heading_before(text: str, colon: int) -> tuple[int, str] | None:
    words = list(_WORD.finditer(text, max(colon - _LONGEST_HEADING, 0), colon))[-3:]
    for word in words:
        begins, typed = word.start(), text[word.start() : colon].strip()
        before = text[max(begins - 2, 0) : begins].strip()
        is_apart = not before or not before[-1].isalpha() or typed[0].isupper()
        if is_apart and typed.replace(" ", "").isalpha() and (heading := HEADINGS.find(typed)):
            return begins, heading
    return None


def _start_of_next(lines: list[Line]) -> int:
    """Where the name of the next block is, among the lines read before a heading came round again."""
    core = max(place for place, line in enumerate(lines) if line.heading in ("name", "attributes", "skills"))
    last = max(place for place, line in enumerate(lines) if line.heading)
    later = range(core + 1, len(lines))
    titles = [place for place in later if _is_title(lines[place]) and not _runs_on(lines[place - 1])]
    if apart := [place for place in titles if lines[place].after_gap]:
        return apart[-1]
    if titles := [place for place in titles if place > last]:
        return next((place for place in titles if not lines[place - 1].text[-1:].isalpha()), titles[-1])
    first = next(line.heading for line in lines if line.heading)
    return next((place for place in later if lines[place].heading == first), len(lines))


def _is_title(line: Line) -> bool:
    text = line.text
    if line.heading or line.bulleted or len(text) > _LONGEST_TITLE or text.endswith((".", ",", ";")):
        return False
    is_whole = text.count("(") == text.count(")")
    return is_whole and not text[:1].islower() and not re.search(r"(?i):|\b\d?d\d", text)


def _runs_on(line: Line) -> bool:
    return not line.text or line.text.endswith(",") or line.text.count("(") > line.text.count(")")


def _sections(lines: list[Line]) -> list[Section]:
    sections = [Section("", "")]
    for line in lines:
        if line.heading:
            sections.append(Section(line.heading, line.label))
        elif _is_foreign(line, sections[-1]):
            sections.append(Section(UNKNOWN, ""))
        sections[-1].lines.append(line)
    return sections


def _is_foreign(line: Line, section: Section) -> bool:
    """Whether a line with no heading of ours has left the section above it."""
    if section.heading in ("", "abilities") or line.bulleted or _runs_on(section.lines[-1]):
        return False
    if section.heading in _FIGURES:
        return not line.text.startswith("(")
    return (line.after_gap and not line.text[0].islower()) or _LABEL.match(line.text) is not None
