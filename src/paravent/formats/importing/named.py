"""Finds the catalogue's Edges, Hindrances and monstrous abilities under the names that sheets give them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from paravent.engine.names import bare
from paravent.formats.importing.spelling import NearNames
from paravent.formats.importing.tags import tags_in
from paravent.formats.importing.wording import (
    AND,
    LEVEL,
    brackets,
    is_reference,
    pattern,
    separators,
    split,
    unbracketed,
    with_plain_minus,
)
from paravent.formats.savage.names import EDGES, HINDRANCES
from paravent.games.common.forms.form import MAX_ITEM_TEXT
from paravent.games.savage.model.records.abilities import (
    EDGE_KINDS,
    HINDRANCE_KINDS,
    NAMES,
    Ability,
    AbilityKind,
)
from paravent.games.savage.model.records.parameters import Words
from paravent.games.savage.model.tags import known_tags, tag_of
from paravent.games.savage.scene import EDITIONS
from paravent.locales.names import known_names

KINDS = {"edges": EDGE_KINDS, "hindrances": HINDRANCE_KINDS}
_TIMES = pattern(r" ?[x×] ?\d$|^\d ?[x×] ")
_FRENCH_IMPROVED = pattern(r"^grande? (.+)|(.+) (?:supr[êe]me|sup[ée]rieure?)$")
_LAST_FIGURE = re.compile(rf"(.+?) ?(?:[-:] ?(?=[^\W\d_]{{5}}))?([-+]? ?\d{{1,2}}[\"”″]?|\b(?i:{LEVEL}))$")
_UNSIGNED = re.compile(r"(?<=[^\W\d_]) ?(?:\( ?)?([1-9])\)?$")
"""A copy from a PDF often loses its minus signs, and Fear or Poison is hardly ever a bonus."""
_ABOUT = pattern(r"(\S+) (?:to|against|vs\.?|aux?|à la|à l[’']|contre)(?: |(?<=[’']))(.+)|(.+) (\S+)")
_SEVERAL = separators(rf"[/,+]| {AND} ")
_SHORT_LEVEL = re.compile(r"^(?:(?P<minor>m|[Mm]in)|(?P<major>M|[Mm]aj))\.?(?=$| ?:| [-–—] )")
_TITLED_PENALTY = ("fear", "poison", "paralysis", "infection", "stun", "energy_drain")
_QUALIFIED = pattern(
    r"(?:\S+ ){1,2}(poison|venom|pounce|rage|regeneration|paralysis|camouflage|constriction|infection|flight)"
    r"|(poison|venin|bond|rage|r[ée]g[ée]n[ée]ration|paralysie)(?: \S+){1,2}"
    r"|([^,]+), \w+"
)
"""`Numbing Venom` or `Wall Walker, poor`: most likely the ability, with a twist of its own."""
_BETTER = pattern(r"imp\.?|improved|i|ii|greater|grande?|sup[ée]rieure?")
_GRADES = pattern(rf"{_BETTER.pattern}|very|filthy|great|tr[èe]s")
_MAY_MATTER = pattern(
    r"\d|\b(?:only|while|when|if|not|except|vs|against|planned|later|leaders?|officers?|some"
    r"|seule?(?:ment)?|uniquement|si|quand|sauf|contre|chefs?)\b"
)
"""In an aside that the record has no place for."""
_ANY_LEVEL = pattern(rf"\b{LEVEL}\b")
_POINTS_AS_A_LEVEL = pattern(r"(?:(?P<minor>1)|(?P<major>2))(?: p(?:oin)?ts?)?$")
_RESISTS = pattern(r"resists? (.+)")


@dataclass(frozen=True, slots=True)
class Match:
    stem: str
    """A name of the record. The editions may differ on which one that is."""
    ability: Ability
    doubt: str = ""
    """The code of a warning."""
    carried: str = ""
    """Its text, for one that acts when an attack harms: that may say which attacks."""

    @property
    def key(self) -> str:
        return "hindrances" if self.ability.kind is AbilityKind.HINDRANCE else "edges"

    def spelled(self, edition: str) -> str:
        """As a sheet stores it."""
        there = record_named(self.stem, self.key, edition) or self.ability
        own = there if there.id == self.ability.id else there.given(self.ability.parameters.written)
        return (self.ability if own is None or own.id == self.ability.id else own).spelled


def has_a_level(found: Match) -> bool:
    return found.ability.parameters.choice in found.ability.parameters.written


def _is_in_doubt(found: Match) -> bool:
    """Its words were taken for its subject, but they limit an Edge, or give a level that was not read."""
    ability, words = found.ability, found.ability.parameters.text
    if ability.kind is AbilityKind.HINDRANCE:
        return bool(ability.takes.choice and not has_a_level(found) and _ANY_LEVEL.search(words))
    return ability.kind is AbilityKind.EDGE and bool(_MAY_MATTER.search(re.sub(r"\d", "", words)))


def by_a_word(title: str, key: str, edition: str) -> tuple[Match, ...]:
    stem = unbracketed(title)
    if (words := _QUALIFIED.fullmatch(stem)) is None:
        return ()
    found = _exactly(with_plain_minus(title).replace(stem, words[words.lastindex or 0]), key, edition)
    is_a_creatures = found and found.ability.kind is AbilityKind.MONSTROUS
    return (replace(found, doubt="taken_for"),) if found and is_a_creatures else ()


@lru_cache(maxsize=4096)
def by_title(title: str, key: str, edition: str) -> tuple[Match, ...]:
    if not title or len(title) > MAX_ITEM_TEXT:
        return ()
    title = with_plain_minus(title)
    if found := _exactly(title, key, edition):
        unsigned = _UNSIGNED.search(title) if found.ability.id in _TITLED_PENALTY else None
        penalty = (
            _exactly(f"{title[: unsigned.start()]} (-{unsigned[1]})", key, edition) if unsigned else None
        )
        found = replace(found, doubt=found.doubt or "partly" * _is_in_doubt(found))
        return (replace(penalty, doubt="lost_minus") if penalty else found,)
    parts = split(title, _SEVERAL)
    if 1 < len(parts) < 6 and all(several := [_exactly(part, key, edition) for part in parts]):
        is_a_choice = re.search(r"(?i) (?:or|ou) ", unbracketed(title))
        return (
            (replace(several[0], doubt="partly"),)
            if is_a_choice and several[0]
            else tuple(filter(None, several))
        )
    stem = unbracketed(title)
    meant = _near_names().one_slip_from(stem)
    found = _exactly(title.replace(stem, meant), key, edition) if meant else None
    return (replace(found, doubt="respelt"),) if found else ()


def _exactly(title: str, key: str, edition: str) -> Match | None:
    asides = [item for found in brackets(title) for item in split(found[1])]
    items = [_SHORT_LEVEL.sub(_in_full, item) for item in asides if not is_reference(item)]
    if key == "hindrances":
        items = [_in_full(points) if (points := _POINTS_AS_A_LEVEL.match(item)) else item for item in items]
    is_one_name = not re.search(r"[(:–—-]", title)  # `Master Psionic` is hardly Master (Psionics).
    whole = title if items == asides else f"{unbracketed(title)} ({', '.join(items)})"
    if (ability := record_named(whole, key, edition)) and len(ability.spelled) <= MAX_ITEM_TEXT:
        is_loose = ability.kind is AbilityKind.EDGE and ability.takes.words is Words.TRAITS
        return Match(
            whole, ability, "taken_for" * bool(is_loose and ability.parameters.words and is_one_name)
        )
    for stem, more in _stems(_TIMES.sub("", unbracketed(title))):
        stem, others = _at_its_grade(stem, items, key, edition)
        if plain := record_named(stem, key, edition):
            ability, dropped = with_parameters(plain, [*more, *others])
            if not set(dropped) & set(more) or plain.kind is not AbilityKind.HINDRANCE:
                return Match(stem, ability, "partly" * any(map(_MAY_MATTER.search, dropped)))
    return None


def _at_its_grade(stem: str, items: list[str], key: str, edition: str) -> tuple[str, list[str]]:
    """`Attractive (Very)` is Very Attractive, and `Block (Greater)` Improved Block."""
    for item in filter(_GRADES.fullmatch, items[:3]):
        for graded in (f"{item} {stem}", *[f"{stem} (Imp)"] * bool(_BETTER.fullmatch(item))):
            if record_named(graded, key, edition):
                return graded, [other for other in items if other != item]
    return stem, items


def _in_full(level: re.Match[str]) -> str:
    return str(level.lastgroup)


def _stems(name: str) -> Iterator[tuple[str, list[str]]]:
    """Other ways to read a title, each with the parameters that it then holds."""
    for stem in (
        name,
        name.removesuffix("s"),
        f"{name}s" * (len(name) > 2),
        _near_names().without_its_ligature(name),
    ):
        if stem:
            yield stem, []
    if improved := _FRENCH_IMPROVED.match(name):
        yield f"{improved[1] or improved[2]} (Imp)", []
    if (resisted := _RESISTS.fullmatch(name)) and tags_in(resisted[1]):
        yield "resistance", tags_in(resisted[1])
    if figured := _LAST_FIGURE.fullmatch(name):
        yield figured[1], [figured[2]]
    if about := _ABOUT.fullmatch(name):
        stem, what = (about[1], about[2]) if about[1] else (about[4], about[3])
        record = record_named(stem, "edges", "swade")
        if record and record.takes.words is Words.TAGS:
            listed = split(what, _SEVERAL)
            if about[1] or all(tag_of(word) in known_tags() for word in listed):
                yield stem, tags_in(what) if len(what.split()) > 2 * len(listed) else listed


def with_parameters(ability: Ability, items: list[str]) -> tuple[Ability, list[str]]:
    """With each of these parameters that it takes, and those that it does not."""
    dropped = []
    for item in items[:20]:
        given = ability.given((*ability.parameters.written, item))
        if given is None or len(given.spelled) > MAX_ITEM_TEXT:
            dropped.append(item)
        else:
            ability = given
    return ability, dropped + items[20:]


def record_named(name: str, key: str, edition: str) -> Ability | None:
    return EDITIONS[edition].catalogue.find(name, KINDS[key])


def is_only_french(title: str) -> bool:
    """In an English block, `Implacable` or `Bond` is likely another thing than the French ability."""
    return bare(unbracketed(title)) in _french_names()


@cache
def _french_names() -> frozenset[str]:
    french, english = (
        {bare(name) for names in known_names(NAMES, (language,)).values() for name in names}
        for language in ("fr", "en")
    )
    return frozenset(french - english)


@cache
def _near_names() -> NearNames:
    return NearNames((*EDGES.names, *HINDRANCES.names))
