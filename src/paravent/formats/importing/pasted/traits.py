"""Attributes and skills, and the figures of the line under them."""

import re

from paravent.formats.importing.pasted.headings import FIGURES, HEADINGS, attribute_named
from paravent.formats.importing.transcript import Transcript
from paravent.formats.importing.wording import (
    LONGEST_ITEM,
    is_nothing,
    pattern,
    plain,
    separators,
    split,
    with_plain_minus,
)
from paravent.formats.savage.names import SKILLS
from paravent.games.common.sheet_dice import compact
from paravent.games.savage.model.traits import FIGHTING, SHOOTING, THROWING

_DIE = r"(?:1?d ?\d+|\d+)(?: ?[-+] ?\d+)?"
_TRAIT = pattern(
    rf"(?P<name>.+?)(?: ?[:=] ?| - | |(?<=\))|(?=d\d))\(?(?P<die>{_DIE})(?:(?<=\d)\))?"
    r" ?(?P<aside>\(.*\)|\[\d+\]|\*)?"
)
_DIE_FIRST = pattern(r"(?P<die>d\d+(?: ?[-+] ?\d+)?) (?P<name>\D+)(?P<aside>)")
_ALONE = pattern(r"([^:]{2,40}): (?:d\d{1,2}(?:[-+]\d)?|[-–—])")
_TWO_SKILLS = re.compile(r"([^()]+\([^()]+\)) ([^\W\d_].+)")
_NEXT_TRAIT = separators(r"(?<=\d) (?:and |et |[-/] )?(?=[^\W\d_]{2})(?!or |ou )", r"(?<=\(a\)) ")
_BETWEEN = separators(r"[;•|,]|(?<=[\d)])\.(?= |$)")
_SPECIALITY = pattern(r"(knowledge|connaissances?|language|langue|know\.?|kn\.?) ?[:–—-] ?([^()]+)")
_NEVER_SPECIALISED = (FIGHTING, SHOOTING, THROWING)
"""The rules roll these by name, so a speciality of one would leave the sheet unskilled."""
_LINKED = re.compile(r"(.+?) ?\((\w+)\)")
_DIE_INSIDE = pattern(r"(.+\(.+) (d\d+(?:[-+]\d)?)\)")
_NUMBER = re.compile(r"([-+]? ?\d+)(?![\dd])[\"”″]? ?(?:\( ?\+?(\d{1,2}) ?\))?(.*)", re.DOTALL)
_ARMOR_ASIDE = pattern(
    r"\( ?(?:armou?r|armure) ?:? ?\+?(\d{1,2}) ?\)"
    r"|\( ?\+?(\d{1,2}) ?(?:(?:\w+ )?armou?r|d[’']armure|[,;*]|heavy)"
)
_WITH_ARMOR = pattern(r"(\d{1,2}) ?\((\d{1,2})(?: (?:in|with|avec|en) (?:armou?r|armure))?\)")
_LEFT_OF = re.compile(r"^\d{1,3} ?/ ?(?=\d{1,3}$)")
_OWN_POOL = pattern(r"ppe|isp")
_HEAVY = pattern(r"\( ?\+?\d{1,2},? heavy(?: armou?r)?\)")
_BEFORE_THE_ARMOR = re.compile(r"\[[^\[\]]{1,12}\] ?\(\+?(\d{1,2})\)")


def read_traits(into: Transcript, text: str, *, are_attributes: bool) -> None:
    for item in _with_shared_dice(into, split(with_plain_minus(text), _BETWEEN)):
        if len(item) > LONGEST_ITEM:
            into.keep(item)
        elif not is_nothing(item.rpartition(": ")[2]):
            for typed in [item] if _DIE_FIRST.fullmatch(item) else split(item, _NEXT_TRAIT):
                _read_trait(into, typed, is_attribute=are_attributes)


def _with_shared_dice(into: Transcript, items: list[str]) -> list[str]:
    """In `Fighting, Notice, Stealth d6`, all three have the last one's die."""
    whole: list[str] = []
    for item in reversed([part for one in items for part in _parted(one)]):
        is_bare = whole and item[-1].isalpha() and (SKILLS.find(item) or attribute_named(item))
        if is_bare and (following := _TRAIT.fullmatch(whole[-1][:LONGEST_ITEM])):
            into.warn("shared_die", item)
            item = f"{item} {following['die']}"
        whole.append(item)
    return whole[::-1]


def _parted(item: str) -> list[str]:
    """`Knowledge (Law) Stealth d6` lacks a die and a comma."""
    two = _TWO_SKILLS.fullmatch(item[:LONGEST_ITEM])
    second = _TRAIT.fullmatch(two[2]) if two else None
    return list(two.groups()) if two and second and SKILLS.find(second["name"]) else [item]


def is_a_trait(text: str) -> bool:
    """`Smarts: d8`, alone on its line. A dash in the place of the die is a skill that it lacks."""
    found = _ALONE.fullmatch(with_plain_minus(text))
    return bool(found and (attribute_named(found[1]) or SKILLS.find(found[1].partition("(")[0])))


def _read_trait(into: Transcript, typed: str, *, is_attribute: bool) -> None:
    inside = _DIE_INSIDE.fullmatch(typed) if not re.search(r"\d ?\(", typed) else None
    text = f"{inside[1]}) {inside[2]}" if inside else typed
    if (found := _TRAIT.fullmatch(text) or _DIE_FIRST.fullmatch(text)) is None:
        into.keep(typed)
        return
    name, die, aside = found["name"].strip(), found["die"], found["aside"]
    if (linked := _LINKED.fullmatch(name)) and attribute_named(linked[2]) and not is_attribute:
        name = linked[1]
    name = name.rstrip("* ")
    if name.lower().endswith("(a)"):
        name, aside = name[:-3].strip(), "(A)"
    if (attribute := attribute_named(name)) is None and HEADINGS.find(name) in FIGURES and die.isdigit():
        read_figure(into, str(HEADINGS.find(name)), f"{die} {aside or ''}".strip(), typed)
        return
    if not any(map(str.isalpha, name)):
        into.keep(typed)
    elif attribute or (is_attribute and not SKILLS.find(name)):
        into.attribute(attribute or name, die, typed)
    elif speciality := _SPECIALITY.fullmatch(name):
        stem = speciality[1] if SKILLS.find(speciality[1]) else "Knowledge"
        into.skill(f"{stem} ({speciality[2]})", die, typed)
    elif (base := SKILLS.find(name.partition("(")[0])) and "(" in name and base in _NEVER_SPECIALISED:
        into.skill(base, die, typed)
        into.keep(typed, "partly")
    elif not plain(name).startswith("unskilled"):
        into.skill(name, die, typed)
    if aside:
        is_a_letter = attribute == "smarts" and len(plain(aside)) == 1  # Some books have (M), for mindless.
        into.keep(typed, "animal" if is_a_letter or plain(aside) in ("a", "animal") else "partly")


def read_figure(into: Transcript, key: str, value: str, typed: str) -> int:
    """The first number counts, and what follows it is an aside. Returns a shield's share of Parry."""
    number = _NUMBER.fullmatch(_in_the_usual_order(key, with_plain_minus(value)))
    if key == "power_points" and value.startswith("+"):
        into.perk("Power Points", detail=typed)
    elif key == "pace":
        into.pace(value.rstrip('"”″'), typed)
    elif number is None or key in into:
        is_repeated = number and not number[3] and compact(number[1]) == compact(into.keys[key])
        if number and _OWN_POOL.match(typed) and plain(typed) != plain(into.typed[key]):
            into.keep(typed, "second_pool")
        elif not is_repeated:
            into.keep(typed)
    elif key == "charisma":
        if compact(number[1]).strip("+-0") or number[3]:
            into.keep(typed, "charisma")
    elif into.state(key, number[1], typed):
        share, aside = number[2], number[3].strip()
        if key == "toughness" and (armor := _ARMOR_ASIDE.match(aside) if not share else None):
            share = armor[1] or armor[2]
        elif key == "toughness" and not share and (armor := _BEFORE_THE_ARMOR.match(aside)):
            share = armor[1]
        if key == "toughness" and share:
            into.state("armor", int(share), typed)
            if _HEAVY.match(aside):
                into.perk("heavy_armor")
        is_shield = key == "parry" and share and int(share) <= min(4, int(compact(number[1])) - 2)
        if (aside and key != "size") or (share and key != "toughness" and not is_shield):
            into.keep(typed, "partly" if re.match(r"[-+] ?\d", aside) else "aside")
        return int(share) if is_shield else 0
    return 0


def _in_the_usual_order(key: str, value: str) -> str:
    """A Toughness of `5 (7)` is 7 with 2 of armour, and `8/15` Power Points are 15 when rested."""
    if key == "toughness" and (both := _WITH_ARMOR.fullmatch(value)) and int(both[2]) > int(both[1]):
        return f"{both[2]} ({int(both[2]) - int(both[1])})"
    return _LEFT_OF.sub("", value) if key in ("power_points", "bennies") else value
