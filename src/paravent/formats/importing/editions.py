"""Tells which edition a stat block was written for."""

from collections import Counter
from collections.abc import Iterable

from paravent.formats.importing.imported import Basis
from paravent.formats.importing.wording import pattern

_DIE = r"\W{1,6}d ?\d"
_NAMED = pattern(
    r"\b(?:(?P<swade>swade|adventure edition)|(?P<deluxe>swd|swex|worlds:? deluxe|deluxe edition))\b"
)
_CLUES = pattern(
    r"\b(?=[a-ik-tvé])(?:(?P<swade>(?:athletics|athl[ée]tisme|common\s+knowledge"
    r"|culture\s+g[ée]n[ée]rale|thievery"
    rf"|academics|research|occult|performance|electronics|hacking|focus|subterfuge){_DIE}"
    r"|resilient|distracted|environmental\s+(?:weakness|resistance)|blast\s+template|running\s+die"
    r"|size \d+ \((?:normal|large|huge|gargantuan)\))"
    r"|(?P<deluxe>(?:climb(?:ing)?|swim(?:ming)?|throw(?:ing)?|tracking|guts|streetwise|lockpicking"
    r"|investigation"
    rf"|escalade|natation|lancer|pistage|tripes|crochetage|r[ée]seaux){_DIE}"
    r"|(?<!common\s)knowledge ?[(:]|charism[ae]\W{0,3}:|burst\s+template|size \+\d))"
)


def edition_of(text: str, of_the_book: str | None = None) -> tuple[str, Basis] | None:
    """By its name, or that of the text it is part of, or else by what only one edition has."""
    if edition := stated_in(text) or of_the_book:
        return edition, Basis.STATED
    edition = commonest(str(clue.lastgroup) for clue in _CLUES.finditer(text))
    return (edition, Basis.GUESSED) if edition else None


def stated_in(text: str) -> str | None:
    return commonest(str(name.lastgroup) for name in _NAMED.finditer(text))


def commonest(editions: Iterable[str]) -> str | None:
    (first, most), (_, fewer), *_ = *Counter(editions).most_common(), ("", 0), ("", 0)
    return first if most > fewer else None
