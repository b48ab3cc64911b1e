"""Powers, in a list or in a sentence, with the Power Points that it gives."""

import re

from paravent.formats.game_format import Document
from paravent.formats.importing.pasted.figures import read_figures, unread
from paravent.formats.importing.pasted.points import POINTS, read_points
from paravent.formats.importing.powers import power_named
from paravent.formats.importing.topics import speaks_of_rules
from paravent.formats.importing.transcript import Transcript
from paravent.formats.importing.wording import (
    CLAUSES,
    CONJUNCTIONS,
    LONGEST_ITEM,
    brackets,
    is_nothing,
    pattern,
    separators,
    split,
    unbracketed,
)
from paravent.formats.savage.names import ATTRIBUTES, POWERS, SKILLS
from paravent.games.savage.model.traits import ATHLETICS, FIGHTING, SHOOTING, THROWING

_COLONS = separators(":")
_SKILL = pattern(
    r"(?:\b(?:us(?:es?|ing)|with|via|avec|utilise\w*) (?:their |its |his |her |sa |son )?|^)"
    r"(\w+)( d\d+(?:\+\d\b)?)?"
)
_PROSE = pattern(
    r"\b(?:has|have|knows?|can|may|casts?|uses?|using|is|are|the|their|they|it|with|as|following|at|per|once|each"
    r"|these|those|ceux-ci|suivants|powers?|spells?|a|an|ont|conna\w+|peu\w*t|lance\w*|dispose\w*|poss[èe]de\w*|pouvoirs?|sorts?"
    r"|avec|par)\b"
)
_LEADS_TO_POWERS = pattern(
    r"knows?|casts?|uses?|the|powers?|spells?|has|have|including|as|conna\w+|lance\w*|pouvoirs?|sorts?|sings?"
)
_FOLLOWS_POWERS = pattern(r"powers?|spells?|at|once|twice|on|with|as|using|avec|gr[âa]ce|[àa]|\d.*")
_LIMITED = pattern(
    r"at will|(?:per|a|/|par) ?(?:day|jour)|[àa] volont[ée]|\bonly\b|\bself\b|uniquement|seulement"
)
_NOT_ALL = pattern(r"\b(?:also|some|might|if|either|or|one of|learns?|later|aussi|certaine?s|si|ou)\b")
_VARIED = pattern(
    r"\b(?:not?|but|except|limitation|personal|effects|against|versus|greater|mass|pas|sauf|personnel\w*)\b"
)
_NARROWED_BY_AN_ASIDE = ("dispel", "banish", "boost_lower_trait", "elemental_manipulation", "puppet")
_TRAPPINGS = pattern(r"(?<=[.;] )(?:trappings?|aspects?) ?:[^.;]*")
_ROLLED_WITH = pattern(r"(?:\([^()]{0,60}\) ?)?([^\W\d_]+) (d\d{1,2})(?: ?[-+] ?\d(?!\d| ?pp))?")
_WITH_ITS_DIE = pattern(r"(\D+) d\d{1,2}(?:\+\d)?")
_GRADED = pattern(r"(?:minor|major|lesser|greater|improved|mass|\w+ [-–—]) (.+)")
_COST = pattern(r"(?<![\d-])\d(?:-\d|\+)? ?pp\b")
_ANY_COST = pattern(r"(?:\d+-)?\d*\+? ?\bpp|\dpp|pp ?\d+(?:-\d+)?|^ ?-\d+,")
_FOR_ALL = pattern(r"\((?:all|both|each|tous|chacun)\b[^()]*\)\W*$")
_OPENING = 60
_ATTACK_SKILLS = (FIGHTING, SHOOTING, THROWING, ATHLETICS)
_LEAST_POOL = 10
"""So many points after a power are what its caster has, and not what it costs."""
_KEYS = {"damage": "damage", "range": "range", "distance": "range", "cost": "cost", "template": "template"}


def read_powers(into: Transcript, text: str, typed: str = "") -> None:
    if len(text) > 20 * LONGEST_ITEM:
        into.keep(text)
        return
    read_points(into, text)
    if trappings := _TRAPPINGS.search(text):
        into.keep(trappings[0], "partly", changes_fight=_changes_it(trappings[0]))
        text = _TRAPPINGS.sub("", text)
    items = [
        part for clause in split(text, CLAUSES) for one in split(clause, _COLONS) for part in _apart(one)
    ]
    is_prose, before = any(map(_is_prose, items)), len(into.keys["powers"])
    skill = _skill_named(into, unbracketed(text))
    is_doubtful = bool(_LIMITED.search(text if is_prose else unbracketed(text)))
    is_doubtful |= is_prose and bool(_NOT_ALL.search(unbracketed(text)))
    for item in items:
        words = unbracketed(item)
        if len(item) > LONGEST_ITEM:
            into.keep(item)
        elif (
            is_nothing(item) or _is_a_skill(into, item) or (skill and " " in item and _SKILL.fullmatch(item))
        ):
            continue
        elif _is_prose(item) or POINTS.search(words):
            for name in (names := _powers_in(words)):
                into.power({"name": name + _aside_of(item, name), **skill}, name)
            is_doubtful |= len(names) < len(_likely_names(words))
            is_doubtful |= not names and not POINTS.search(item) and bool(re.search(r"\d", item))
        elif (
            is_prose
            and not power_named(item)
            and not re.fullmatch(r"\D+", words if words.count(" ") < 3 else "")
        ):
            is_doubtful = True
        else:
            _read_power(into, usual := _ungraded(item), skill)
            is_doubtful |= usual != item
    _share_the_trapping(into.keys["powers"][before:], text)
    if is_doubtful or (is_prose and len(into.keys["powers"]) == before and not text.endswith(":")):
        into.keep(typed or text, "partly")
    elif is_prose:
        into.describe(typed or text)


def _share_the_trapping(powers: list[Document], text: str) -> None:
    """`bolt, blast (all of fire)`."""
    if len(powers) > 1 and "tags" in powers[-1] and _FOR_ALL.search(text):
        for power in powers:
            power.setdefault("tags", powers[-1]["tags"])


def _is_a_skill(into: Transcript, item: str) -> bool:
    found = _WITH_ITS_DIE.fullmatch(item)
    return bool(found and not power_named(found[1]) and SKILLS.find(found[1]) in into.keys["skills"])


def _ungraded(item: str) -> str:
    """The `bolt` of `major bolt`. Greater Healing is a power of its own."""
    graded = _GRADED.fullmatch(item)
    return graded[1] if graded and not POWERS.find(unbracketed(item)) and power_named(graded[1]) else item


def names_powers(text: str) -> bool:
    return any(_powers_in(part) for item in split(unbracketed(text), CLAUSES) for part in _apart(item))


def _apart(item: str) -> list[str]:
    return [item] if power_named(item[:LONGEST_ITEM]) else split(item, CONJUNCTIONS)


def _is_prose(item: str) -> bool:
    words = unbracketed(item[:LONGEST_ITEM])
    asides = (found for found in brackets(item[:LONGEST_ITEM]) if split(found[1]))
    if power_named(words) or (words.istitle() and any(power_named(split(one[1])[0]) for one in asides)):
        return False
    is_lead = (
        words.count(" ") == 1
        and _LEADS_TO_POWERS.fullmatch(words.split()[0])
        and power_named(words.split()[1])
    )
    is_verb = (
        words.count(" ") == 1 and re.fullmatch(r"[a-z]+s", words.split()[0]) and power_named(words.split()[1])
    )
    return bool(is_lead or is_verb or _PROSE.search(words)) or words.count(" ") > 4


def _powers_in(clause: str) -> list[str]:
    """`Light` is a common word: a power ends the clause, or stands between words that point to it."""
    words, names, place = clause.split()[:60], [], 0
    while place < len(words):
        for size in (4, 3, 2, 1):
            end = place + size
            if end <= len(words) and power_named(name := " ".join(words[place:end])):
                is_led = not place or _LEADS_TO_POWERS.fullmatch(words[place - 1])
                if end == len(words) or (is_led and _FOLLOWS_POWERS.fullmatch(words[end])):
                    names.append(name)
                    place = end - 1
                    break
        place += 1
    return names


def _likely_names(clause: str) -> list[str]:
    """The words that could each be a power, whatever stands around them. `son` is more often `his`."""
    return [
        word for word in clause.split()[:60] if word != "son" and power_named(word) and not SKILLS.find(word)
    ]


def _aside_of(item: str, name: str) -> str:
    after = item.partition(name)[2]
    return next((f" {found[0]}" for found in brackets(after)[:1]), "")


def _skill_named(into: Transcript, text: str) -> Document:
    """`using Spirit`, or `Faith d8` at the start."""
    for found in _SKILL.finditer(text):
        trait = ATTRIBUTES.find(found[1]) or SKILLS.find(found[1])
        if trait and trait != "healing" and (found.start(1) or found[2]):
            if found[2] and not ATTRIBUTES.find(trait) and trait not in into.keys["skills"]:
                into.skill(trait, found[2], found[0])
            if ATTRIBUTES.find(trait) or trait in into.keys["skills"]:
                return {"skill": trait}
    return {}


def _read_power(into: Transcript, typed: str, skill: Document) -> None:
    name, keys, rest = typed, {}, False
    if (own_die := _WITH_ITS_DIE.fullmatch(typed)) and power_named(own_die[1]):
        name, rest = own_die[1], True
    for aside in brackets(typed):
        figures = read_figures(aside[1])
        if "d" not in figures.found.get("damage", "d").lower():
            del figures.found["damage"]  # As in `boost Trait (Strength)`.
        if list(figures.found) == ["cost"] and int(figures.found["cost"]) >= _LEAST_POOL:
            read_points(into, aside[1])
            name = typed = unbracketed(typed)
        elif set(figures.found) & set(_KEYS):
            keys = {_KEYS[key]: value for key, value in figures.found.items() if key in _KEYS}
            name = " ".join(name.replace(aside[0], " ").split())
            rest |= figures.rest or bool(set(figures.found) - {*_KEYS, "tags"})
            keys |= {"tags": figures.found["tags"]} if "tags" in figures.found else {}
    into.power({"name": name or typed, **keys, **skill}, typed)
    is_narrowed = power_named(name) in _NARROWED_BY_AN_ASIDE and "(" in name
    if rest or is_narrowed or any(_changes_it(aside[1]) for aside in brackets(name)):
        into.keep(typed, "partly")


def _changes_it(aside: str) -> bool:
    """Most asides are a trapping, which changes nothing."""
    return speaks_of_rules(_ANY_COST.sub("", aside)) or bool(_LIMITED.search(aside) or _VARIED.search(aside))


def read_power_entry(into: Transcript, text: str) -> None:
    """A bullet: `Bolt: 2d6, a shard of ice.`"""
    title, colon, details = (part.strip() for part in text.partition(":"))
    is_one = colon and title.count("(") == title.count(")") and len(text) < 4 * LONGEST_ITEM
    if not is_one or (not power_named(title) and names_powers(details) and "," in details):
        read_powers(into, details if is_one else text, text)
        return
    rolled = _ROLLED_WITH.match(details)
    skill = _skill_named(into, f"{rolled[1]} {rolled[2]}") if rolled else {}
    details = details[rolled.end() :] if rolled and skill else details
    keys = {_KEYS[key]: value for key, value in read_figures(details).found.items() if key in _KEYS}
    into.describe(text)
    into.power({"name": title, **keys, **skill}, text)
    dice = into.keys["skills"] | into.keys["attributes"]
    has_another_die = (
        rolled and skill and not dice.get(skill["skill"], rolled[2]).startswith(rolled[2].lower())
    )
    if (has_another_die or _changes_it(unread(details))) and not into.is_warned_of(text):
        into.keep(text, "power_text")


def is_cast(title: str, sentence: str) -> bool:
    """Among abilities and attacks, a power is told by its cost, or by the trait that casts it."""
    rolled = _ROLLED_WITH.match(sentence)
    trait = rolled and (ATTRIBUTES.find(rolled[1]) or SKILLS.find(rolled[1]))
    has_a_cost = _COST.search(sentence[:_OPENING]) is not None
    is_cast_with = bool(trait) and trait not in _ATTACK_SKILLS
    return (has_a_cost or is_cast_with) if power_named(title) else has_a_cost and is_cast_with
