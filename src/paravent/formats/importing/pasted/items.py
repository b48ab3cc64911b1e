"""Cuts a list or a sentence of gear into items, and each item into its name and its figures."""

from itertools import groupby

from paravent.formats.importing import arms
from paravent.formats.importing.pasted.figures import Figures, read_figures
from paravent.formats.importing.wording import (
    AND,
    CLAUSES,
    CONJUNCTIONS,
    LONGEST_ITEM,
    any_of,
    brackets,
    is_nothing,
    pattern,
    plain,
    separators,
    split,
    unbracketed,
)

_AFTER_BRACKETS = separators(
    rf"(?<=\)) (?:{AND}|plus|with|avec|[/+]) ",
    r"(?<=\)) (?=(?-i:[A-Z])[^(),]{2,40}\((?:range|port[ée]e|damage|\d+/\d|(?:str|for) ?\+))",
)
"""The second is a comma that was forgotten."""
_NUMBERS = {
    "two|twin|dual|paired|(?:a )?(?:pair|brace) of|deux|(?:une )?paire de": 2,
    "three|trois": 3,
    "four|quatre": 4,
    "five|cinq": 5,
    "six|half a dozen|(?:a )?bandolier of six": 6,
    "(?:a )?dozen": 12,
}
_PART_OF_A_NAME = (
    r"hand(?! \w+s\b)|mains|shoot|shot|gun|coups|barrel|blade|edge|head|prong|section|link|mount"
)
_UNITS = r"(?:gauge|ga|bore|mm|cm|foot|ft|inch|cal|calib(?:er|re)|pounder|lb|shot|round|shooter)"
_QUANTITY = pattern(
    rf"^(\d{{1,2}}) ?[x×]? (?!{_UNITS}\b)(?=\D)|(?:[ (][x×] ?|(?<=[a-z][sx]) \()(\d{{1,2}})\)?$"
    rf"|^({'|'.join(_NUMBERS)}) (?!(?:{_PART_OF_A_NAME})(?!s\b))(?=.*\w[sx]\b|(?<=deux )\w{{3}})"
)
LEADS_IN = pattern(
    r".*\b(?:carr(?:y|ies|ying)|wields?|wielding|has|have|owns?|brings?|uses?|wears?"
    r"|armed with|equipped with|fights? with|arms? (?:them|him|her|it)sel\w+ with|hurls?|throws?"
    r"|favou?rs?|prefers?|usually|typically|porte(?:nt)?|manie(?:nt)?|utilise(?:nt)?"
    r"|poss[èe]de(?:nt)?|ont|a(?= (?:une?|des) )|arm[ée]e?s? d[e’'])(?: |(?<=[’']))"
)
_PAGE = pattern(r" ?\((?:\w+ )?pp?\. ?\d[\d,–— -]{0,30}\)")
_CLAUSE = pattern(r"(?:not|if|in|on|when|but|while|unless|si|dans|sur|mais|quand) ")
_ARTICLE = pattern(
    rf"^(?:{AND} )?(?:either |at least |often |maybe |perhaps )?"
    r"(?:(?:an?|their|his|her|its|une?|des|son|sa|leurs?) )?"
)
_LEADS_OUT = pattern(
    r"(?: (?:that|which|qui|deal(?:s|ing)?|do(?:es|ing)?|inflict(?:s|ing)?|caus(?:es|ing)|for|inflige\w*)\b.*"
    r"|[ :–—-]+)$"
)
ARMOR = any_of(
    r"armou?r armure \w*mail maille cotte cuirass\w* leather cuir plate breastplate hauberk jacket vest gilet"
)
_QUALITY = pattern(
    r"(?:\w+ )?(?:quality|masterwork|fine|heavy|light|long|short|great|magic(?:al)?|silver(?:ed)?|enchanted"
    r"|hand|battle|war|bastard|composite|throwing|pump(?:-action)?|(?:double|single)-barrel\w*|sawed-off|assault"
    r"|hunting|sniper|laser|left|right|thrown|rusty|(?:two|one)-handed|lourde?|l[ée]g[èe]re?|longue|courte|magique|rouill[ée]e?)"
)


def items_of(text: str) -> list[str]:
    """Figures that stand outside brackets stay with the item before them."""
    items: list[str] = []
    for clause in split(_PAGE.sub("", text), CLAUSES):
        if len(clause) > LONGEST_ITEM:
            items.append(clause)
        elif (items and len(items[-1]) < LONGEST_ITEM and _is_only_figures(clause)) or (
            items and _qualifies(clause, items[-1])
        ):
            items[-1] += f", {clause}"
        else:
            items += [item for part in split(clause, _AFTER_BRACKETS) for item in _alternatives(part)]
    return _with_their_number([item for item in items if not is_nothing(item)])


def _with_their_number(items: list[str]) -> list[str]:
    """Whoever fights with two of a weapon may have it listed twice running."""
    runs = [list(run) for _, run in groupby(items, str.lower)]
    return [item for run in runs for item in ([f"2 {run[0]}"] if _is_a_pair(run) else run)]


def _is_a_pair(run: list[str]) -> bool:
    return len(run) == 2 and counted(run[0])[1] is None and arms.may_be_a_weapon(unbracketed(run[0]))


def _qualifies(clause: str, before: str) -> bool:
    """In `Sword, masterwork (Str+d8+1)` or `Sword, in a drawer (Str+d8)`, the figures are the sword's."""
    if len(before) > LONGEST_ITEM or not (_QUALITY.fullmatch(unbracketed(clause)) or _CLAUSE.match(clause)):
        return False
    is_figured = not {"damage", "range"}.isdisjoint(read_figures(clause).found)
    return is_figured and arms.may_be_a_weapon(before) and "damage" not in read_figures(before).found


def _is_only_figures(clause: str) -> bool:
    if "(" in clause or clause.lower() in ("armor", "armour", "armure", "scope", "lunette"):
        return False
    figures = read_figures(clause)
    has_some = figures.has_blank or bool(set(figures.found) - {"tags", "armor"})
    return has_some and not figures.lead and not figures.rest


def _alternatives(item: str) -> list[str]:
    """`Sword and shield` is two things, and `bow and arrows (12/24/48, 2d6)` one."""
    if len(parts := split(item, CONJUNCTIONS)) < 2:
        return parts
    *firsts, last = parts
    are_protections = all(arms.SHIELD.search(plain(p)) or ARMOR.search(plain(p)) for p in firsts)
    are_figured = all("damage" in read_figures(part).found for part in firsts)
    are_named = not read_figures(last).found or arms.SHIELD.search(plain(last)) or ARMOR.search(plain(last))
    is_two = are_protections or are_figured or (are_named and any(map(arms.usual_figures, parts)))
    return parts if is_two and not _is_only_figures(last) else [item]


def name_and_figures(typed: str) -> tuple[str, Figures]:
    """The name, and the figures of the first brackets that hold any and of all that follows them."""
    for found in brackets(typed):
        if set((figures := read_figures(found[1])).found) - {"tags"}:
            name, after = typed[: found.start()].strip(), typed[found.end() :].strip()
            if "damage" in read_figures(name).found and "damage" not in figures.found:
                break
            if _QUANTITY.fullmatch(f" {after}"):
                return f"{name} {after}", figures
            return name, read_figures(f"{found[1]}, {after}") if after else figures
    lead = (figures := read_figures(typed)).lead
    if not set(figures.found) - {"tags", "two_handed", "semi_auto", "scope", "template", "shots", "heavy"}:
        return typed, Figures()
    return lead.rstrip("(, ") or typed, read_figures(typed[len(lead) :])


def named_thing(name: str) -> tuple[str, bool]:
    """The thing that a piece of a sentence is about, and whether it was one."""
    lead = LEADS_IN.match(name)
    noun = _LEADS_OUT.sub("", _ARTICLE.sub("", name[lead.end() if lead else 0 :]))
    return noun or name, bool(lead or _CLAUSE.match(noun)) or len(noun.split()) > 7


def counted(name: str) -> tuple[str, int | None]:
    """`2 knives`, `knife ×2` or `a pair of knives`, as a name and a quantity. A twin cannon is one."""
    if (found := _QUANTITY.search(name)) is None:
        return name, None
    spelt = (number for words, number in _NUMBERS.items() if pattern(words).fullmatch(found[3] or ""))
    return _QUANTITY.sub("", name).strip(), next(spelt, 0) or int(found[1] or found[2])
