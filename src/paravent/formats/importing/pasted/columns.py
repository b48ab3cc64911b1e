"""Tells when two columns of a page share its lines. Nothing shows where one ends, so they stay mixed."""

import re

from paravent.formats.importing.pasted.headings import attribute_named
from paravent.formats.importing.wording import pattern

_BESIDE_A_TRAIT = pattern(r"\bd\d\d?\b[^\n]{0,30}? {4,}+[^\W\d_]{2,}+[,:.]?(?: \S++){4}")
_WRAPPED_ATTRIBUTES = pattern(r"\bagilit[yé] d\d+,((?:(?!vig)[^\n|]){20,160}+\n[^\n|]{0,80}?)\bvig")
_HEADING_IN_A_SENTENCE = re.compile(
    r"(?m)^(?=.{40,140}$).{15,75}[a-zà-ÿ,-] (?:(?:Attribute?s|Skills|Compétences|Pace|Allure) ?:|• [A-ZÀ-Ý])"
    r"(?=.*\n(.))"
)
_WORD = re.compile(r"[^\W\d_]{3,}")
_LEAST_BESIDE, _LEAST_AMONG = 3, 4
_ON_TWO_PAGES = 12
"""How many blocks there may be."""


def in_columns(blocks: list[str]) -> list[bool]:
    """Few blocks of such a page prove it, and some give no sign. So two signs near a block are enough."""
    proofs = list(map(_has_prose_among_its_traits, blocks))
    signs = [proof + _cut_sentences(text) for proof, text in zip(proofs, blocks, strict=True)]
    return [
        proof or sum(signs[max(place - _ON_TWO_PAGES, 0) : place + _ON_TWO_PAGES + 1]) > 1
        for place, proof in enumerate(proofs)
    ]


def _has_prose_among_its_traits(text: str) -> bool:
    among = (_WORD.findall(listed) for listed in _WRAPPED_ATTRIBUTES.findall(text))
    strays = max((sum(not attribute_named(word) for word in words) for words in among), default=0)
    return strays >= _LEAST_AMONG or len(_BESIDE_A_TRAIT.findall(text)) >= _LEAST_BESIDE


def _cut_sentences(text: str) -> int:
    """How many lines break off at a heading or a bullet, and go on in the next."""
    starts = (found[1] for found in _HEADING_IN_A_SENTENCE.finditer(text))
    return sum(map(str.islower, starts))
