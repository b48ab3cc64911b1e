"""An ability's parameters, from the sentence after its colon. Its record says which ones to look for."""

import re

from paravent.formats.importing.tags import IN_THE_LIGHT, Said, read_tags
from paravent.formats.importing.wording import (
    DENIAL,
    DICE,
    first_group,
    first_groups,
    pattern,
    with_plain_minus,
)
from paravent.games.savage.model.records.abilities import Ability
from paravent.games.savage.model.records.parameters import Words, choice_named

_PENALTY = (
    r"(?:(?:\bat|\bà|\bavec|\bwith|\bde|rolls?|checks?|suffers?|\() ?(?:an? |une? |un malus de )?"
    r"|^)([-+] ?\d)\b(?!d|.{0,25}raise)"
)
_UNSIGNED_PENALTY = pattern(r"\broll (?:\(([1-6])\)|at ([1-6])\b(?![\"”″d]))")
"""A copy from a PDF often loses its minus signs."""
_DISTANCE = (
    r"(?<![\d/d])(\d{1,2}) ?(?:[\"”″]|squares|cases|inches)|(?:range|port[ée]e)\D{1,5}(\d{1,2})\b"
    r"|^(\d{1,2})\b"
)
_FIRST = r"^\(?([-+]? ?\d{1,2})\b(?!d|/)"
_NUMBERS = {
    key: pattern(source)
    for keys, source in {
        "fear poison paralysis infection stun energy_drain": _PENALTY,
        "camouflage keen_senses very_tough": r"\+ ?(\d)\b",
        "darkvision blindsense tremorsense": _DISTANCE,
        "weakness": r"(\+ ?\d{1,2}) (?:[a-zé]+ ){0,2}(?:damage|d[ée]g[âa]ts)",
        "light_sensitivity": IN_THE_LIGHT,
        "resistance environmental_resistance": r"(?<![\dd+])(\d{1,2}) (?:points? )?(?:less|fewer|de d[ée]g"
        r"|de moins)"
        r"|(?:by|reduces?|ignores?|subtracts?|r[ée]duit\w*(?: de)?) (\d{1,2})\b|(?:^| )- ?(\d{1,2})\b"
        r"|^(\d{1,2})\b",
        "arcane_resistance": r"\+ ?(\d{1,2})\b|(\d{1,2}) points?",
        "tentacles": r"^(\d{1,2})\b(?!d)|(\d{1,2}) (?:tentac|attacks|attaques)",
    }.items()
    for key in keys.split()
}
_OF_A_FEW = pattern(
    r"\b(?:check|roll|jet|test)\b[^.]*\. (?![^.]*\b(?:if|this|it|the roll|ce jet)\b)[^.]*(?:at|à) -\d"
)
"""A second sentence gives a penalty to someone else than the first spoke of."""
_PAST_A_D12 = pattern(r"d12 ?\+ ?\d")
_DENIED = pattern(rf"{DENIAL.pattern}|\b(?:rarely|seldom|unlike|rarement) [^,;.()]{{1,40}}")
_FIRST_NUMBER = pattern(_FIRST)
_PACE = pattern(
    r"(?:pace|allure|speed|vitesse)\b[^\d.]{0,25}(\d{1,2})\b|(?<![\dd+-])(\d{1,2}) ?[\"”″]|^(\d{1,2})\b"
)
_MOVES = ("flight", "aquatic", "burrow", "wall_walker")
_DICE = pattern(rf"\b({DICE}(?:[-+]\d\b)?)(?: (rounds?|tours?)| (minutes?|hours?|heures?|days?|jours?))?")
_CHOICE_WORDS = {
    "lethal": pattern(r"\b(?:dies?|death|meur[te]|mort)\b"),
    "paralysing": pattern(r"paraly"),
    "knockout": pattern(r"unconscious|knocked out|asleep|inconscien|endor[mt]"),
    "mild": pattern(r"^(?!.*\b(?:(?:a|one|\d|une) (?:wound|blessure)s?|incapacitat\w+)\b).*\bfatigue"),
    "fast": pattern(r"(?:every|each|per|chaque|par) (?:round|turn|tour)"),
    "slow": pattern(r"(?:every|each|per|a|chaque|par) (?:day|jour)"),
    "double": pattern(r"\b(?:twice|doubled?|doubl[ée]e?s?)\b|(?<!\w)[x×] ?2\b|\b2 ?[x×](?!\w)"),
}
_RESISTED = pattern(r"\b\w+ (?:roll|check|test)s?\b|\b(?:jet|test|[ée]chec)s? d[e’'] ?\w+")
"""The attribute that resists a drain is not the one that is drained."""
_OWN_POISON = pattern(
    r"\b(?:fatigued?|exhaust\w+|stunned|sonn[ée]e?)\b"
    r"|\b(?:or|fail\w*|otherwise|ou|[ée]ch[eo]\w+|sinon)\b[^.]{0,60}\b(?:wounds?|damage|blessures?|d[ée]g[âa]ts)\b"
)
"""It spells out what a failure does, and names none of the rules' kinds."""
_BY_NO_BLOW = pattern(
    r"\b(?:meal|food|drinks?|eats?|consumes?|ingest\w*|touch(?:es|ing)|repas|ing[èe]r\w+)\b"
)
_OTHER_DURATION = pattern(r"\b(?:minutes?|hours?|days?|until|\d rounds?|heures?|jours?|jusqu)")


def read_sentence(ability: Ability, sentence: str, title: str) -> Said:
    """Only what the title leaves out."""
    said, takes, given = Said(), ability.takes, ability.parameters.written
    sentence = with_plain_minus(sentence)
    affirmed = _DENIED.sub("", sentence)
    if takes.number is not None and not any(re.fullmatch(r"-?\d+", item) for item in given):
        _read_number(said, ability, sentence)
    if takes.dice is not None and ability.parameters.dice not in given:
        _read_dice(said, ability, sentence)
    if takes.choice and ability.parameters.choice not in given:
        said.items += (chosen := _choice(takes.choice, _RESISTED.sub("", f"{title}. {affirmed}")))
        said.doubtful |= ability.id == "poison" and not chosen and bool(_OWN_POISON.search(sentence))
        said.doubtful |= ability.id == "poison" and bool(_BY_NO_BLOW.search(sentence))
    if ability.id in _MOVES and not any(map(str.isdigit, "".join(given))):
        said.items += first_group(_PACE, sentence)
    if takes.words is Words.TAGS:
        read_tags(said, ability, sentence, title)
    if affirmed != sentence:
        said.doubtful |= _choice(takes.choice, affirmed) != _choice(takes.choice, sentence)
    return said


def _read_number(said: Said, ability: Ability, sentence: str) -> None:
    looked_for = _NUMBERS.get(ability.id, _FIRST_NUMBER)
    sentence = _PAST_A_D12.sub("", sentence)
    numbers = first_groups(looked_for, sentence)
    if looked_for.pattern != _PENALTY:
        said.items += numbers[:1]
    elif numbers:
        # A bonus to hit may come before the penalty to resist.
        penalties = [number for number in numbers if number[0] == "-"]
        said.items += (penalties or numbers)[:1]
        said.doubtful |= len(set(numbers)) > 1 or not penalties or bool(_OF_A_FEW.search(sentence))
    else:
        said.items += [f"-{number}" for number in first_group(_UNSIGNED_PENALTY, sentence)]
        said.doubtful = bool(said.items)


def _read_dice(said: Said, ability: Ability, sentence: str) -> None:
    """They are rounds for a Paralysis, and damage for the others."""
    is_duration, found = ability.id == "paralysis", list(_DICE.finditer(sentence))
    fitting = [at[1] for at in found if (not at[3] if is_duration else not (at[2] or at[3]))]
    said.items += [die.replace(" ", "").rstrip("!") for die in fitting[:1]]
    said.doubtful |= len({at[1] for at in found}) > len(fitting[:1])
    said.doubtful |= is_duration and not fitting and bool(_OTHER_DURATION.search(sentence))
    said.doubtful |= ability.id == "breath_weapon" and not fitting and len(sentence) > 80


def _choice(among: tuple[str, ...], sentence: str) -> list[str]:
    named = (choice_named(word, among) for word in dict.fromkeys(re.findall(r"[^\W\d_]{3,}", sentence[:300])))
    hinted = (key for key, words in _CHOICE_WORDS.items() if key in among and words.search(sentence))
    return [choice] if (choice := next(filter(None, named), None) or next(hinted, None)) else []
