"""The effects that an ability's text plainly states, in English or French, for the GM to confirm.

An ability with effects counts as played. So a text proposes nothing unless all its mechanics were read.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache

from paravent.engine.names import fold
from paravent.games.common.forms.form import MAX_NAME
from paravent.games.savage.model.purposes import Purpose, Stat
from paravent.games.savage.model.records.effects import ALL
from paravent.games.savage.model.records.hooks import Penalty
from paravent.games.savage.model.records.own_abilities import (
    MAX_OWN_EFFECTS,
    TAKES_WHEN,
    OwnEffect,
    OwnKind,
    amounts,
)
from paravent.locales.names import known_names

_Line = tuple[OwnKind, str, int]

_LONGEST_SENTENCE = 300
_USUAL_RESISTANCE = 4
_SIGNS = {**dict.fromkeys("−–—‐‑", "-"), "+": "+", "-": "-", ",": ",", "/": "/"}
_OTHER_TARGETS = {
    "parry|parade": Stat.PARRY,
    "toughness|resistance": Stat.TOUGHNESS,
    "damage|degats": Stat.DAMAGE,
    "attack|attaque": Stat.ATTACKS,
    "trait": Stat.TRAIT_ROLLS,
    "soak|encaissement": Purpose.SOAK,
    "fear|terreur": Purpose.FEAR_CHECK,
    "grapple|grappling": Purpose.GRAPPLE,
    "(?:spirit rolls )?(?:to |when attempting to )?recover(?:ing)? from (?:being )?shaken"
    "|(?:annuler|recuperer d|se remettre d)(?:e l| un| l) etat secoue": Purpose.RECOVER_FROM_SHAKEN,
    "resist poisons?|resister aux? poisons?": Purpose.RESIST_POISON,
    "resist diseases?|resister aux maladies": Purpose.RESIST_DISEASE,
}
_PENALTIES = {
    "wounds?|blessures?": Penalty.WOUNDS,
    "fatigue": Penalty.FATIGUE,
    "multi[- ]action|actions multiples": Penalty.MULTI_ACTION,
    "illumination|lighting|obscurement|darkness|obscurite": Penalty.LIGHT,
}

_AND = r"(?: ?, ?(?:and |or |et |ou )?| ?/ ?| and | or | et | ou )"
_ROLLS = r"(?: (?:rolls?|checks?|tests?|totals?))?"
_TO = (
    r"(?:(?:bonus|penalty|to|on|for|from|all|any|its|their|his|her"
    r"|en|a|au|aux|de|d|sur|pour|tous|ses|leurs|les|sa|leur|la|jets?) ){0,5}"
)
_AT = r"(?:(?:to|from|against|all|a|au|aux|la|l|le|les|de|d|du|contre) ){0,3}"
_DOING = (
    r"(?:to (?:resist|sense|track|find|detect|spot|hide|avoid|escape|keep)|when (?:attempting|trying) to"
    r"|pour (?:resister|sentir|pister|trouver|detecter|reperer|se cacher|eviter))\b"
)
_HURTS = r"(?:[- ]based)?(?: (?:attacks|damage|effects))?"
_CONDITION = re.compile(
    r"(?:(?:made|when|while|if|quand|lorsqu|lorsque|si|s)\b|(?=(?:in|against|versus|vs|at|during|underwater|based"
    r"|on|with|for|to|sur|avec|dans|en|contre|sous|pendant|pour|la nuit|de nuit)\b))"
)
_ANOTHER_CLAUSE = re.compile(
    r"\d|\b(?:but|mais)\b|(?:,|\band\b|\bet\b).*\b(?:it|they|he|she|is|are|has|have|can\w*|may|must|takes?"
    r"|rolls?|jets?"
    r"|gets?|gains?|ignores?|immune|ils?|elles?|est|sont|ont|peut|peuvent|doit|doivent|subit|immunisee?s?)\b"
)
_MECHANICS = re.compile(
    r"\d|\b(?:rolls?|checks?|shaken|wounds?|stunned|fatigue|distracted|vulnerable|raise|actions?|rounds?|turns?"
    r"|damage|immune|penalt\w+|bonus|benn\w+|pace|template|attacks?|may|can|cannot|must|ignores?|half|double\w*"
    r"|jets?|secouee?s?|blessures?|sonnee?s?|relance|prouesse|degats|malus|jetons?|gabarit|attaques?|tours?"
    r"|peut|peuvent|doit|doivent|immunisee?s?|moitie)\b"
)
_NOT_ITS_OWN = re.compile(
    r"\b(?:victims?|foes?|enem\w+|all(?:y|ies)|attackers?|targets?|opponents?|anyone|those|others?|characters?"
    r"|riders?|prey|not|no|never|unless|except|but|only|once|until|grants?|gives?|causes?|inflicts?|imposes?"
    r"|victimes?|adversaires?|ennemis?|attaquants?|cibles?|quiconque|ceux|personnages?"
    r"|pas|jamais|sauf|mais|fois|donne|inflige|confere)\b"
)
_SUBORDINATE = re.compile(
    r"\b(?:when|while|if|after|in|against|during|at|on|under\w*|quand|lorsqu\w*|si|apres|dans|en|contre|sous)\b"
)


@lru_cache(maxsize=1024)
def plain_effects(text: str) -> tuple[OwnEffect, ...]:
    """From "+2 to Stealth in forests" or "Immune to cold". A sentence with no mechanics is passed over."""
    effects: list[OwnEffect] = []
    for sentence in re.split(r"[.;!]", text):
        if (read := _of_sentence(" ".join(sentence.split()))) is None:
            return ()
        effects += read
    effects = list(dict.fromkeys(effects))
    return tuple(effects) if len(effects) <= MAX_OWN_EFFECTS else ()


def _of_sentence(sentence: str) -> list[OwnEffect] | None:
    """`None` if it has mechanics that were not read."""
    if len(sentence) > _LONGEST_SENTENCE:
        return None
    # One letter for each, so that a place in one is a place in the other.
    plain = "".join(_SIGNS.get(letter) or fold(letter)[:1] or " " for letter in sentence)
    if (first := _next_effect(plain, 0)) is None:
        return None if _MECHANICS.search(plain) else []
    start, end, lines = first
    while (more := _next_effect(plain, end)) and re.fullmatch(
        rf"{_AND}(?:\w+ ){{0,2}}", plain[end : more[0]]
    ):
        if _NOT_ITS_OWN.search(plain[end : more[0]]):
            return None
        end, lines = more[1], lines + more[2]
    lead, comma, subject = plain[:start].partition(",")
    before = _condition(sentence[: len(lead)], lead) if comma else None
    after = _condition(sentence[end:], plain[end:])
    subject = plain[:start] if before is None else subject
    if any(words.search(subject) for words in (_MECHANICS, _NOT_ITS_OWN, _SUBORDINATE)):
        return None
    if after is None or (before and after):
        return None
    when = before or after
    if not all(
        amounts(kind, what).allow(by) and (kind in TAKES_WHEN or not when) for kind, what, by in lines
    ):
        return None
    return [OwnEffect(*line, when) for line in lines]


def _condition(words: str, plain: str) -> str | None:
    """What follows "when" or "if", or a phrase such as "in forests". Blank if there are no words."""
    if not (core := plain.strip(" ,")):
        return ""
    if (found := _CONDITION.match(core)) is None or _ANOTHER_CLAUSE.search(core):
        return None
    said = words[plain.index(core) + found.end() :].strip(" ,()'’")
    if len(said) > MAX_NAME:
        said = said[: MAX_NAME - 1].rsplit(" ", 1)[0] + "…"
    return said[:1].lower()[:1] + said[1:] or None


def _next_effect(plain: str, start: int) -> tuple[int, int, list[_Line]] | None:
    found = [(at, read) for pattern, read in _patterns() if (at := pattern.search(plain, start))]
    if not found:
        return None
    at, read = min(found, key=lambda pair: (pair[0].start(), -pair[0].end()))
    return at.start(), at.end(), read(at)


def _signed(at: re.Match[str]) -> int:
    by = int(at["by"].replace(" ", ""))
    return -abs(by) if at.groupdict().get("less") else by


def _modifiers(at: re.Match[str]) -> list[_Line]:
    return [(OwnKind.MODIFY, target, _signed(at)) for target in _listed(at["what"], _targets())]


def _any_roll(at: re.Match[str]) -> list[_Line]:
    """A bonus to resist orders, say, names no trait. It is for whichever roll the GM ticks."""
    return [(OwnKind.MODIFY, str(Stat.TRAIT_ROLLS), _signed(at))]


def _rerolls(at: re.Match[str]) -> list[_Line]:
    return [(OwnKind.REROLL, trait, 1) for trait in _listed(at["what"], _traits())]


def _ignoring(at: re.Match[str]) -> list[_Line]:
    points = at["by"] or ""
    amount = int(points) if points.isdigit() else 1 if points else ALL
    return [(OwnKind.IGNORE, penalty, amount) for penalty in _listed(at["what"], _PENALTIES)]


def _against(kind: OwnKind, usual: int) -> Callable[[re.Match[str]], list[_Line]]:
    def read(at: re.Match[str]) -> list[_Line]:
        by = int(at.groupdict().get("by") or usual)
        return [(kind, tag, by) for tag in _listed(at["what"], _tags())]

    return read


def _listed(words: str, known: Mapping[str, str]) -> list[str]:
    """Those that the words name, in their order. Of "cold iron", that is not "cold"."""
    names = re.finditer(rf"\b{_one_of(known)}\b", words)
    return [next(str(key) for said, key in known.items() if re.fullmatch(said, name[0])) for name in names]


def _one_of(patterns: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(patterns, key=len, reverse=True))})"


def _named(prefix: str) -> dict[str, str]:
    named = known_names(prefix).items()
    return {fold(name).replace("_", "[- ]"): key for key, names in named for name in (*names, key)}


@cache
def _traits() -> Mapping[str, str]:
    return _named("savage-trait")


@cache
def _targets() -> Mapping[str, str]:
    return {**_OTHER_TARGETS, **_traits()}


@cache
def _tags() -> Mapping[str, str]:
    return _named("savage-tag")


@cache
def _patterns() -> list[tuple[re.Pattern[str], Callable[[re.Match[str]], list[_Line]]]]:
    def several(known: Iterable[str], before: str = "", after: str = "") -> str:
        one = rf"{_one_of(known)}\b{after}"
        return rf"(?P<what>{one}(?:{_AND}{before}{one}){{0,9}})"

    targets, traits = several(_targets(), _TO, _ROLLS), several(_traits(), _TO, _ROLLS)
    tags, signed = several(_tags(), _AT, _HURTS), r"(?P<by>[+-] ?\d{1,2})\b"
    points = r"(?:(?P<by>\d|one|un|a) (?:points?|levels?) (?:of |de )?)?(?:all |the |les |le |tous les )?"
    penalties = several(_PENALTIES)
    less = r"(?:-|\b(?=\d+ (?:points? )?less))(?P<by>\d{1,2})(?: points?)?(?: less)?"
    patterns = {
        rf"(?:(?:bonus|malus) de )?{signed} {_TO}{targets}": _modifiers,
        rf"\b(?:adds?|(?P<less>subtracts?)) (?P<by>[+-]?\d{{1,2}}) {_TO}{targets}": _modifiers,
        rf"\b{targets} (?:is |are |at ){{0,2}}{signed}": _modifiers,
        rf"{signed}(?= {_DOING})": _any_roll,
        rf"\b(?:adds?|(?P<less>subtracts?)) (?P<by>\d{{1,2}})(?= {_DOING})": _any_roll,
        rf"\b(?:free re-?roll|relance gratuite) {_TO}(?:failed )?{traits}": _rerolls,
        rf"\bignores? {points}{penalties} (?:penalt(?:y|ies)|modifiers)": _ignoring,
        rf"\bignore(?:s|nt)? {points}(?:penalties|malus) (?:for |from |de |d ){penalties}": _ignoring,
        rf"\b(?:immune|immunity|immunite|immunisee?s?|insensibles?) {_AT}{tags}": _against(OwnKind.IMMUNE, 1),
        rf"\b(?:resistant|resistante?s?) {_AT}{tags}": _against(OwnKind.RESIST, _USUAL_RESISTANCE),
        rf"{less} damage from {tags}": _against(OwnKind.RESIST, 0),
        rf"\+(?P<by>\d{{1,2}}) damage from {tags}": _against(OwnKind.WEAK, 0),
    }
    return [(re.compile(pattern), read) for pattern, read in patterns.items()]
