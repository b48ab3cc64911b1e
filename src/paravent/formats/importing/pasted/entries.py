"""Parts a list of titled entries, such as special abilities, whether or not it has bullets."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from paravent.formats.importing.pasted.blocks import continues
from paravent.formats.importing.pasted.figures import read_figures
from paravent.formats.importing.pasted.lines import unwrapped
from paravent.formats.importing.pasted.markup import Line
from paravent.formats.importing.wording import (
    CLAUSES,
    LONGEST_ITEM,
    after_title,
    pattern,
    separators,
    split,
    unbracketed,
)

_TITLED = re.compile(r"[^\W\d_][^:.,;()]{0,45}(?:\([^()]{0,60}\) ?)?:")
_DASHED = re.compile(r"[A-ZÀ-Ý][^:.,;]{2,40} [-–—] ")
_INNER_TITLE = re.compile(r"(?<=[.;]) (?=[^\W\d_][^:.,;()]{0,30}(?:\([^()]{0,40}\) ?)?:)")
_OWN_TITLE = re.compile(
    r"(?!(?:Note|Failure|Success|Raise|Critical|Effect|Example|Échec|Succès|Relance)\b)"
    r"[A-ZÀ-Ý][\w’'-]+(?: (?:of|the|[A-ZÀ-Ý][\w’'-]+)){0,3} ?:"
)
_AFTER_TITLE = separators(r":| [–—] ?(?!\d)|— ?(?!\d)| - (?!\d)|\.(?<!\bimp\.)(?<!\bmr\.) ")
_BARE_DAMAGE = pattern(r"([^\d()]{2,40}?),? ((?:(?:str|for)\w{0,5}\.? ?[-+]|\d?d\d|\d+/\d).*)")
_HEADER = re.compile(r"[A-ZÀ-Ý][A-ZÀ-Ý ,/&’'-]{4,60}")
_BULLETS = separators("•")


@dataclass(frozen=True, slots=True)
class Entry:
    text: str
    place: int
    is_listed: bool = False
    """Otherwise it lies after the list, as a credit or a variant does."""
    is_bulleted: bool = False
    is_header: bool = False


@lru_cache(maxsize=64)
def parted(typed: str) -> tuple[str, str]:
    """The title, and what a colon, a dash or a full stop parts from it."""
    title = next(iter(split(typed[:LONGEST_ITEM], _AFTER_TITLE)), "")
    sentence = after_title(typed.partition(title)[2]) if title else ""
    if not sentence and (bare := _BARE_DAMAGE.fullmatch(title)):
        return bare[1], bare[2]
    return title, sentence


def entries(lines: list[Line], is_known: Callable[[str], bool], *, cased: bool) -> list[Entry]:
    """`is_known` says whether a text is an entry beyond doubt."""
    is_headed = bool(lines[0].heading)
    lines = [line for line in lines if line.text]
    has_bullets = any(line.bullet for line in lines)
    # Capitals among small letters are a page's header, or the title of the next group of creatures.
    shouts = cased and not any(parted(line.text)[0].isupper() for line in lines[:1])
    headers = {id(line) for line in lines if shouts and not line.bullet and _HEADER.fullmatch(line.text)}
    groups: list[list[Line]] = []
    for line in lines:
        is_apart = not groups or id(line) in headers or id(groups[-1][0]) in headers
        if is_apart or _starts_one(line, groups[-1], is_known, has_bullets=has_bullets, cased=cased):
            groups.append([])
        groups[-1].append(line)
    found: list[Entry] = []
    for number, (first, *rest) in enumerate(groups):
        is_heading = (first.level or first.bold == first.text) and rest and ":" not in first.text
        text = f"{first.text}: {unwrapped(rest)}" if is_heading else unwrapped([first, *rest])
        is_titled = _TITLED.match(text) or first.level or _is_a_name(text, after_gap=first.after_gap)
        below = groups[number + 1][0].text if number + 1 < len(groups) else ""
        is_over_prose = not (rest or first.bullet) and text.isalpha() and below.startswith(f"{text} ")
        if (id(first) in headers or (is_over_prose and ":" not in below[:40])) and number:
            found.append(Entry(text, first.place, is_header=True))
            continue
        follows_a_header = number and id(groups[number - 1][0]) in headers
        is_listed = (
            first.bullet
            or not number
            or (not has_bullets and (is_titled or not (first.after_gap or follows_a_header)))
        )
        parts = [part for one in split(text, _BULLETS) for part in _in_one_line(one, is_known)]
        if not (is_listed and is_headed) and (first.after_gap or not all(map(is_known, parts))):
            parts = [text.rstrip(".")] if "•" not in text else parts
        if parts and text.endswith(".") and ":" in parts[-1]:
            parts[-1] += "."
        found += [Entry(part, first.place, bool(is_listed), bool(first.bullet)) for part in parts]
    return found


def _is_a_name(text: str, *, after_gap: bool) -> bool:
    """After a gap, a short sentence or a list is more likely to open what follows the block."""
    bare = unbracketed(text[:200])
    words = len(bare.split())
    return words < 5 and not (after_gap and ("," in bare or (words > 2 and bare.endswith("."))))


def _starts_one(
    line: Line, group: list[Line], is_known: Callable[[str], bool], *, has_bullets: bool, cased: bool
) -> bool:
    before = group[-1]
    if line.bullet or line.level or (line.bold and line.text != line.bold and _TITLED.match(line.text)):
        return True
    is_set_off = before.level or (before.text == before.bold and not before.bullet)
    is_under_title = len(group) == 1 and (is_set_off or before.text[-1] == ":")
    if is_under_title and not is_known(line.text):
        return False
    if not has_bullets and _DASHED.match(line.text) and _DASHED.match(group[0].text):
        return True
    if line.after_gap:
        return not continues(line, before, cased=cased)
    is_closed = before.text[-1] in ".!)" or before.text[-1].isdigit()
    if _TITLED.match(line.text):
        return (
            (is_closed and not (cased and line.text[0].islower()))
            if has_bullets
            else (is_closed or not continues(line, before, cased=cased) or is_known(line.text))
        )
    if has_bullets or continues(line, before, cased=cased):
        return False
    is_bare = len(group) == 1 and ":" not in before.text and "," not in unbracketed(before.text)
    return (is_bare and len(unbracketed(before.text).split()) < 5) or (is_closed and is_known(line.text))


def _is_another(part: str, before: str, *, follows_a_known: bool) -> bool:
    """It would otherwise pass for more of an attack or of a known ability. `Range: 3/6/12` is no title."""
    follows_one = before.endswith(";") and read_figures(before[-80:]).says_damage
    if not (part[0].isupper() and (follows_one or (follows_a_known and _OWN_TITLE.match(part)))):
        return False
    return ":" in read_figures(part[:80]).lead


def _in_one_line(text: str, is_known: Callable[[str], bool]) -> list[str]:
    """Several may share a line: with titles of their own, or as a plain list of names."""
    if ":" not in unbracketed(text):
        names = split(text, CLAUSES)
        is_list = len(names) > 1 and all(len(unbracketed(name).split()) < 5 for name in names)
        is_attack = _BARE_DAMAGE.fullmatch(text) and not is_known(names[-1])
        return (
            names
            if is_list and not is_attack and not re.search(r"\. | [-–—] ", unbracketed(text))
            else [text]
        )
    first, *rest = _INNER_TITLE.split(text)
    parts, follows_a_known = [first], bool(rest) and is_known(first)
    for part in rest:
        is_closed = parts[-1].count("(") == parts[-1].count(")")
        is_one = is_closed and is_known(part)
        if is_one or (is_closed and _is_another(part, parts[-1], follows_a_known=follows_a_known)):
            parts.append(part)
            follows_a_known = is_one
        else:
            parts[-1] += f" {part}"
    return [part.rstrip("; ") for part in parts]
