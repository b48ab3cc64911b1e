"""Cuts pasted text into lines, and each line at its headings."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from paravent.formats.importing.pasted.headings import FIGURES, HEADINGS, NOTE, SHORTHAND, attribute_named
from paravent.formats.importing.pasted.markup import Line, read_line
from paravent.formats.importing.pasted.pages import without_furniture
from paravent.formats.importing.pasted.shorthand import spelt_out
from paravent.formats.importing.pasted.tables import untabled
from paravent.formats.importing.wording import LEVEL, pattern, plain
from paravent.formats.savage.names import EDGES, HINDRANCES, POWERS, SKILLS
from paravent.games.savage.model.traits import ATTRIBUTES

_LONGEST_HEADING = 30
_ALSO_ABILITIES = (*FIGURES, "armor", "weapons", "actions", "powers", "edges")
_LISTS_OF_NAMES = ("edges", "hindrances")
_ONLY_AT_THE_START = ("name", "actions", NOTE)

_LINE = re.compile(r"(?m)^ *+[^\n]+")
_NUMBERED = re.compile(r"^(?:[IVX]{1,5}|\d{1,2})\. (?=.)")
_MARK = re.compile(r"[():\[\]]")
_WORD = re.compile(r"[^\W\d_]+")
_ONLY_WORDS = re.compile(r"(?:[^\W\d_]|[ &/])+")
_CUT_WORD = re.compile(r"[^\W\d_][-‐]")
_CUT_HEADING = pattern(r"(?:special|power|capacités|points|de) (?:abilities|points|spéciales|de|pouvoir)\b")
_TRAIT = pattern(r"([^\W\d_]+)\.?(?: ?: ?| )d ?\d")
_TRAIT_IN_A_LIST = pattern(r"(?:^|, )[^\W\d_]+(?: ?: ?| )d ?\d")
_LEADS_TRAITS = pattern(r"(attribut(?:e?s)|skills|comp[ée]tences)(?: ?[-–—=.])? (?=[^:]{2,40}\bd ?\d)")
_FIGURE = r"(pace|parry|toughness|tough|charisma|cha|allure|parade|r[ée]sistance|charisme)"
_BARE_FIGURE = pattern(rf"\b{_FIGURE} ?(?:= ?)?(?=[-+−–]?\d)")
_ROW_OF_FIGURES = pattern(
    rf"(?:(?:derived|d[ée]riv[ée]e?s|secondary|stats)[a-z ]{{0,12}}: ?)?{_FIGURE} ?[:=]? ?[-+−–]?\d++"
    rf"(?: ?\([^()]*+\))?[ ,;.|/•]*+(?:$|{_FIGURE})"
)
_BRACKETED_HEADING = pattern(
    r"(powers|pouvoirs|spells|sorts|gear|skills|edges) ?[(\[]([^()\[\]]{1,40})[)\]](?: ?:|$)"
)
_LEVELLED = pattern(
    rf"^(?:(?P<level>{LEVEL}) (?P<before>hindrances?)|(?P<after>handicaps?) (?P<french>{LEVEL})s?) ?:"
)
_BEFORE_A_BULLET = pattern(r"(special abilities|capacités spéciales)(?= •)")
_NAME_AFTER_PROSE = re.compile(r"[a-z]{3}[.!?][\"”]? ([A-Z][\w'’-]+(?: [A-Z][\w'’-]+){0,4})$")
_BEFORE_ATTRIBUTES = pattern(r"(?<=[-–—:.)] )(?=agilit[yé] ?:? ?d\d)")


def read_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    heading, depth, is_bulleted = "", 0, False
    for line in spelt_out(untabled(_mended(without_furniture(list(_typed_lines(text)))))):
        if line.heading == SHORTHAND:
            lines.append(line)
            heading, depth = SHORTHAND, 0
            continue
        depth = 0 if line.bullet or line.after_gap else depth
        # The bullets under a note, such as a list of Advances, are all its own.
        section = "abilities" if heading == NOTE and line.bullet and not is_bulleted else heading
        section = "" if not line.bullet and _BRACKETED_HEADING.fullmatch(line.text) else section
        _supply_colons(line, section, depth)
        parts, depth = _cut(line, depth, section)
        if parts[-1].heading:
            heading, is_bulleted = parts[-1].heading, bool(line.bullet)
        if parts[0].heading:
            _drop_title_over(parts[0], lines)
        lines += parts
    return lines


def _drop_title_over(line: Line, above: list[Line]) -> None:
    """A title that says the same as the table under it, perhaps with a few words between them."""
    for back, title in enumerate(reversed(above[-3:]), 1):
        if title.heading == line.heading and not title.text and (back == 1 or title.level):
            del above[-back]
        if title.heading or title.level or title.bullet or _TRAIT_IN_A_LIST.search(title.text):
            return


def cut_again(line: Line) -> list[Line]:
    """For a line that turns out to open a block, and not to end the abilities of the one before."""
    return [line] if line.heading or ":" not in line.text else _cut(replace(line), 0, "")[0]


def unwrapped(lines: list[Line]) -> str:
    """A range that was cut at the end of a line is joined again."""
    texts = (line.text for line in lines if line.text)
    return "".join(text if text[-1] == "/" else f"{text} " for text in texts).strip()


def _typed_lines(text: str) -> Iterator[Line]:
    """In a text with a blank line after every line, only a wider gap is one."""
    breaks = {len(run) for run in re.findall(r"\n+", text.strip())}
    step = 2 if len(breaks) > 1 and not any(length % 2 for length in breaks) else 1
    end, after_gap = 0, False
    for typed in _LINE.finditer(text):
        line = read_line(typed[0], typed.start())
        after_gap, end = after_gap or typed.start() - end > step or not line.text, typed.end()
        if line.text:
            line.after_gap, after_gap = after_gap, False
            yield line


def _mended(lines: list[Line]) -> list[Line]:
    """Joins again a word or a heading that was cut at the end of a line."""
    groups: list[tuple[Line, list[str]]] = []
    for line in lines:
        last = groups[-1][1][-1] if groups and not (line.bullet or line.level) else ""
        if _CUT_WORD.fullmatch(last[-2:]) and line.text[0].isalpha():
            is_compound = line.text[0].isupper() and last[-2].islower()
            groups[-1][1][-1:] = [last if is_compound else last[:-1], line.text]
        elif last and (line.text[0] in ":;" or _ends_a_name(line, last)):
            groups[-1][1].append(f" {line.text}")
        else:
            groups.append((line, [line.text]))
    for line, texts in groups:
        line.text = "".join(texts)
    return [line for line, _ in groups]


def _ends_a_name(line: Line, before: str) -> bool:
    """The rest of a heading, or a word that only looks like one: `Arcane`, then `Background`."""
    whole = f"{before[-_LONGEST_HEADING:].split()[-1]} {line.text}"
    if _CUT_HEADING.match(whole):
        return True
    looks_like_one = len(line.text) <= _LONGEST_HEADING and HEADINGS.find(line.text)
    return bool(looks_like_one and (EDGES.find(whole) or POWERS.find(whole)))


def _supply_colons(line: Line, heading: str, depth: int) -> None:
    """A heading may have no colon, and the attributes no heading."""
    line.text = _BEFORE_A_BULLET.sub(r"\1:", line.text)
    line.text = _LEVELLED.sub(_with_its_level, line.text)
    text, bold = line.text, line.bold
    rest = text[len(bold) :].strip() if bold and text.startswith(bold) else ""
    is_a_title = rest and heading and (bold[-1] == "." or line.bullet) and rest[0] not in "(,+0123456789"
    is_headed = HEADINGS.find(bold) and not _BRACKETED_HEADING.match(text) if rest else False
    if rest and ":" not in bold + rest[0] and (is_a_title or is_headed):
        line.text = text = f"{bold.rstrip('.')}: {rest.lstrip('-–—. ') if rest[1:2] == ' ' else rest}"
    if depth:
        return
    if leads := _LEADS_TRAITS.match(text):
        line.text = f"{leads[1]}: {text[leads.end() :]}"
    elif heading != "abilities" and (leads := _BRACKETED_HEADING.match(text)):
        points = f"{leads[2]}{' PP' * leads[2].isdigit()}; " * any(map(str.isdigit, leads[2]))
        points += f"using {leads[2]}; " * bool(HEADINGS.find(leads[1]) == "powers" and SKILLS.find(leads[2]))
        line.text = f"{leads[1]}: {points}{text[leads.end() :].strip()}"
    elif (row := _ROW_OF_FIGURES.match(text)) and not (line.bullet and heading == "abilities"):
        line.text = _BARE_FIGURE.sub(r"\1: ", text[row.start(1) :])
    elif (
        heading != "attributes"
        and not line.bullet[:1].isdigit()
        and (first := _TRAIT.match(text))
        and attribute_named(first[1])
    ):
        if _lists_attributes(text) or (
            attribute_named(first[1]) == "agility" and len(text) <= len(first[0]) + 1 and text[-1] != "."
        ):
            line.text = f"Attributes: {text}"
    elif (run := _BEFORE_ATTRIBUTES.search(text[:120])) and _lists_attributes(text[run.end() :]):
        lead = text[: run.end()].rstrip("-–—: ")
        if HEADINGS.find(lead.rpartition(" ")[2]) != "attributes":
            lead = "" if plain(lead) in ("traits", "stats", "abilities") else lead
            line.text = f"{lead} Attributes: {text[run.end() :]}".strip()


def _with_its_level(heading: re.Match[str]) -> str:
    return f"{heading['before'] or heading['after']}: {heading['level'] or heading['french']}:"


def _lists_attributes(text: str) -> bool:
    return len({attribute_named(name) for name in _TRAIT.findall(text[:200])} - {None}) == len(ATTRIBUTES)


def _cut(line: Line, depth: int, section: str) -> tuple[list[Line], int]:
    """The line cut at each heading outside brackets, and how many brackets it leaves open."""
    text = line.text
    if not depth and (alone := _heading_alone(line)):
        return [replace(line, text="", heading=alone, label=text)], 0
    parts, start = [line], 0
    for mark in _MARK.finditer(text):
        if mark[0] != ":":
            depth = depth + 1 if mark[0] in "([" else max(depth - 1, 0)
        elif found := _heading_before(text, mark.start(), is_in_a_list=section in _LISTS_OF_NAMES):
            begins, heading = found
            if _is_heading(heading, line, section, begins, depth, text[mark.end() : mark.end() + 40].strip()):
                if begins:
                    parts[-1].text = text[start:begins].strip()
                    if heading == "attributes" and (name := _NAME_AFTER_PROSE.search(parts[-1].text[-80:])):
                        parts[-1].text = parts[-1].text.removesuffix(name[1]).strip()
                        parts.append(Line(name[1], line.place))
                    parts.append(Line("", line.place))
                parts[-1].heading, parts[-1].label = heading, text[begins : mark.end()]
                start, depth, section = mark.end(), 0, heading
    parts[-1].text = text[start:].strip()
    return parts, depth


def _is_heading(heading: str, line: Line, section: str, begins: int, depth: int, value: str) -> bool:
    """Among the abilities, `Armor:` or `Powers:` is one more of them."""
    if heading in _ONLY_AT_THE_START and (begins or depth):
        return False
    if heading == "attributes" and (begins or value.count(" ") > 3) and value and not re.search(r"\d", value):
        return False
    if heading == "armor" and section == "powers" and (line.bullet or (value and "+" not in value)):
        return False  # Deluxe has a power of that name.
    if section in ("abilities", "actions") and value:
        if line.bullet or (begins and heading not in ("gear", "attributes", "skills")):
            return not begins and heading in ("name", "attributes")
        is_number = value.lstrip("+-−–")[:1].isdigit()
        if heading in _ALSO_ABILITIES and not (is_number and heading in ("pace", "parry", "toughness")):
            return False
    return not depth or (not begins and heading not in _ALSO_ABILITIES)


def _heading_alone(line: Line) -> str | None:
    """A title with no colon, as in Markdown. The end of a wrapped sentence is not one."""
    text = _NUMBERED.sub("", line.text) if line.level else line.text
    if len(text) > _LONGEST_HEADING or not text[-1].isalpha() or not (heading := HEADINGS.find(text)):
        return None
    is_set_off = line.level > 0 or line.bold == text
    if heading in (*FIGURES, "armor", "name") or line.bullet:
        return heading if is_set_off and heading != "name" else None
    is_unmistakable = heading in ("attributes", "skills", "abilities", "edges", "hindrances", "actions")
    return heading if is_set_off or text[0].isupper() or is_unmistakable or line.after_gap else None


def _heading_before(text: str, colon: int, *, is_in_a_list: bool) -> tuple[int, str] | None:
    for word in list(_WORD.finditer(text, max(colon - _LONGEST_HEADING, 0), colon))[-3:]:
        begins, typed = word.start(), text[word.start() : colon].strip()
        if _ONLY_WORDS.fullmatch(typed) and (heading := _heading_named(typed)):
            before = text[max(begins - 2, 0) : begins].strip()
            is_apart = not before or not (before[-1].isalpha() or before[-1] in "-/’'")
            # After a word, it may be the end of a title such as `Natural Armor:`.
            follows_a_word = typed[0].isupper() or heading == "attributes"
            if not is_apart and EDGES.find(
                " ".join((*text[max(begins - 40, 0) : begins].split()[-1:], typed))
            ):
                continue  # `Trademark Weapon: sabre`.
            ends_the_list = is_in_a_list and heading in ("gear", "abilities") and _is_a_name(text[:begins])
            if is_apart or (follows_a_word and (ends_the_list or _may_follow_a_word(heading, text, colon))):
                return begins, heading
    return None


def _is_a_name(text: str) -> bool:
    return len(text) <= _LONGEST_HEADING and bool(EDGES.find(text) or HINDRANCES.find(text))


@lru_cache(maxsize=1024)
def _heading_named(typed: str) -> str | None:
    return HEADINGS.find(typed.replace("&", "and"))


def _may_follow_a_word(heading: str, text: str, colon: int) -> bool:
    if heading in ("attributes", "abilities"):
        return heading == "attributes" or "special" in plain(text[max(colon - 20, 0) : colon])
    return text.rfind(":", max(colon - 600, 0), colon) >= 0 or "," in text[max(colon - 600, 0) : colon]
