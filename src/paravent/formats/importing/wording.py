"""How sheets write dice, numbers and lists, in French or in English."""

import re
from functools import lru_cache

from paravent.engine.names import fold

LONGEST_ITEM = 500
DICE = r"(?:1 ?- ?3|\d{1,2})? ?d ?\d{1,3}(?!\d)!?"
SIGNED = r"[-+] ?\d{1,2}(?!\d| ?d ?\d)"
LEVEL = r"m[ai][jn][oe]u?re?"
"""Minor or Major."""
AND = r"(?:and|or|et|ou|&)"

_NOTHING = ("", "none", "aucun", "aucune", "neant", "n_a", "na", "nil", "rien", "various", "varies", "divers")
_DASHES = re.compile(r"[−‐‑‒]|[–—](?= ?\d)")
_SPELT = {"one": 1, "two": 2, "three": 3, "four": 4, "deux": 2, "trois": 3, "quatre": 4}
_SPELT_PENALTY = re.compile(
    rf"\b(?:(?:penalty of|malus de|p[ée]nalit[ée] de|minus) ([1-6]|{'|'.join(_SPELT)})\b"
    r"|(?<=\ba )([1-6])(?:[- ]points?)?(?= penalty))",
    re.IGNORECASE,
)
_AFTER_TITLE = re.compile(r"^[ :.]*(?:[–—](?!\d) ?|- )?")
_BRACKETS = re.compile(r"[(\[]((?:[^()\[\]]|[(\[][^()\[\]]*+[)\]])*+)[)\]]")
_COMMAS = r"[;•|]|,(?:(?<!\d,)|(?!\d))"
_FULL_STOP = (
    r"\.(?= |$)(?<!\b(?:imp|min|str|lbs)\.)(?<!\b(?:mr|vs|lb)\.)(?<!\b[a-z]\.)(?!(?<=\b(?:no|mk)\.) \d)"
)
_REFERENCE = re.compile(
    r"(?:(?:see|voir|cf\.?) .*|(?:[\w:']+ ){0,4}(?:p|pg|page)\.? ?\d+|swade|swd|[x×] ?\d|\d ?[x×])",
    re.IGNORECASE,
)


def pattern(source: str) -> re.Pattern[str]:
    """Letter case never matters."""
    return re.compile(source, re.IGNORECASE)


def any_of(words: str) -> re.Pattern[str]:
    """Any of these, parted by spaces, as a whole word or its plural. To be run on a `plain` text."""
    return re.compile(rf"\b(?:{'|'.join(words.split()).replace('_', ' ')})(?:e?s|x)?\b")


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def separators(*marks: str) -> re.Pattern[str]:
    return pattern("|".join((r"[()\[\]]", *marks)))


COMMAS = separators(_COMMAS)
SENTENCES = separators(_FULL_STOP)
CLAUSES = separators(_COMMAS, _FULL_STOP)
CONJUNCTIONS = separators(rf"(?:^| ){AND} ")
DENIAL = pattern(r"\b(?:not|no|never|non|pas|jamais)[ -][^,;.()]{1,40}")
"""What a text denies must not be taken for something that it has."""


def plain(text: str) -> str:
    """Its words alone, without case or accents."""
    return fold(text).replace("_", " ")


@lru_cache(maxsize=256)
def singular(name: str) -> str:
    """Equal for `Haches de lancer` and `hache de lancer`. It is for comparing, and need not be a word."""
    return " ".join([word.rstrip("sx") for word in fold(name).split("_")])


def with_plain_minus(text: str) -> str:
    return _DASHES.sub("-", text)


def with_signed_penalties(text: str) -> str:
    """`a penalty of 2` and `a 2 point penalty` each get their minus."""
    return _SPELT_PENALTY.sub(_signed, text)


def _signed(found: re.Match[str]) -> str:
    number = next(filter(None, found.groups())).lower()
    return f"-{_SPELT.get(number, number)}"


def after_title(rest: str) -> str:
    """Without the colon or the dash that parts it from its title. A dash against a digit is a minus."""
    return _AFTER_TITLE.sub("", rest)


def at_its_level(item: str, level: str) -> str:
    name, bracket, aside = item.partition("(")
    return f"{name.strip()} ({level}, {aside}" if bracket else f"{name} ({level})"


def is_nothing(text: str) -> bool:
    """What a block writes for an empty list, such as a dash."""
    return len(text) < 10 and fold(text) in _NOTHING


def is_reference(text: str) -> bool:
    """An aside that says nothing of the rules: `p. 34`, `see below`, `x2`."""
    return _REFERENCE.fullmatch(text) is not None


def split(text: str, at: re.Pattern[str] = COMMAS) -> list[str]:
    """Never inside brackets, unless one is left open: it would swallow the rest of the list."""
    parts, start, depth = [], 0, 0
    spare = text.count("(") + text.count("[") - text.count(")") - text.count("]")
    for mark in at.finditer(text):
        if mark[0] in ("(", "["):
            depth += 1
            if spare > 0 and _is_left_open(text, mark.end()):
                depth, spare = depth - 1, spare - 1
        elif mark[0] in (")", "]"):
            depth = max(depth - 1, 0)
        elif not depth:
            parts.append(text[start : mark.start()])
            start = mark.end()
    return [item for part in (*parts, text[start:]) if (item := part.strip().rstrip(". "))]


def _is_left_open(text: str, place: int) -> bool:
    following = text[place : place + LONGEST_ITEM]
    return ")" not in following.partition("(")[0] and "]" not in following


def brackets(text: str) -> list[re.Match[str]]:
    """The outermost ones. Group 1 is what they hold."""
    return list(_BRACKETS.finditer(text))


def unbracketed(text: str) -> str:
    return " ".join((_BRACKETS.sub(" ", text) if "(" in text or "[" in text else text).split())


def first_group(looked_for: re.Pattern[str], sentence: str) -> list[str]:
    return first_groups(looked_for, sentence)[:1]


def first_groups(looked_for: re.Pattern[str], sentence: str) -> list[str]:
    """Of each match, without its spaces."""
    return [next(filter(None, found.groups())).replace(" ", "") for found in looked_for.finditer(sentence)]
