"""Makes users' text fit. The server cannot measure the reader's fonts, so widths are generous guesses."""

import re
import unicodedata
from collections import Counter
from functools import lru_cache

_ARTICLE = re.compile(r"^(?:(?:le|la|les|the)\s+|l['’])(?=\S)", re.IGNORECASE)
_LONGEST_PARTICLE = 3
_NUMBERED = re.compile(r"(.*\S)\s+(\d{1,3})")


def width_of(text: str, size: float) -> float:
    return size * sum(map(_ems, text))


@lru_cache(maxsize=2048)
def cut(text: str, size: float, room: float) -> str:
    left = room / size
    if width_of(text, 1) <= left:
        return text
    left -= _ems("…")
    for index, letter in enumerate(text):
        left -= _ems(letter)
        if left < 0:
            return text[:index].rstrip(" ,·-") + "…"
    return text


@lru_cache(maxsize=512)
def wrap(text: str, size: float, room: float, most: int) -> tuple[str, ...]:
    """At most `most` lines, of which the last is cut if need be."""
    lines: list[str] = []
    for word in text.split():
        if lines and (len(lines) == most or width_of(f"{lines[-1]} {word}", size) <= room):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(cut(line, size, room) for line in lines)


@lru_cache(maxsize=2048)
def short_name(name: str, size: float, room: float) -> str:
    """The article goes first and the number last: it is all that tells one brigand from the next."""
    if width_of(name, size) <= room:
        return name
    stem, number = _parts(name)
    tail = f" {number}" if number else ""
    return cut(stem, size, room - width_of(tail, size)) + tail


@lru_cache(maxsize=64)
def monograms(names: tuple[str, ...]) -> tuple[str, ...]:
    """A few signs for each name, all different. The members of a group share their letters."""
    parts = [_parts(name) for name in names]
    letters: dict[tuple[str, bool], str] = {}
    for numbered in (False, True):
        taken: set[str] = set()
        for stem in dict.fromkeys(stem for stem, number in parts if bool(number) == numbered):
            choices = _initials(stem, numbered)
            letters[stem, numbered] = next((one for one in choices if one not in taken), choices[0])
            taken.add(letters[stem, numbered])
    seen: Counter[str] = Counter()
    signs = []
    for stem, number in parts:
        sign = letters[stem, bool(number)] + number
        seen[sign] += 1
        signs.append(sign if seen[sign] == 1 else f"{sign}·{seen[sign]}")
    return tuple(signs)


def _initials(stem: str, numbered: bool) -> list[str]:
    """The ways to shorten a name, best first."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", stem)) or ["?"]
    first = words[0][0].upper()
    particles_last = sorted(words[1:], key=lambda word: word.islower() and len(word) <= _LONGEST_PARTICLE)
    pairs = [first + word[0].upper() for word in particles_last]
    pairs += [first + letter.lower() for letter in "".join(words)[1:]]
    return [first, *pairs] if numbered or len(words) == 1 else pairs


def _parts(name: str) -> tuple[str, str]:
    name = _ARTICLE.sub("", name.strip())
    numbered = _NUMBERED.fullmatch(name)
    return (numbered[1], numbered[2]) if numbered else (name, "")


def _ems(letter: str) -> float:
    if letter in " iIjlftr.,:;!'’·-()":
        return 0.33
    if letter in "mwMWœŒæÆ…@%" or unicodedata.east_asian_width(letter) in "WF":
        return 0.95
    return 0.72 if letter.isupper() else 0.55
