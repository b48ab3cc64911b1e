"""The figures that a text gives for a weapon, an armour or a power, in any order."""

import re
from dataclasses import dataclass, field

from paravent.formats.game_format import Document
from paravent.formats.importing.wording import (
    DENIAL,
    DICE,
    SIGNED,
    pattern,
    plain,
    with_plain_minus,
    word_set,
)
from paravent.formats.savage.names import SKILLS
from paravent.games.savage.model.tags import tag_of

# `For` is Strength in French, but not in "for +4 damage".
_STRENGTH = (
    r"(?:strength|str|force|(?:f|st)(?= ?\+ ?d)|fo(?= ?\+)"
    r"|for(?= ?\+ ?\d?d ?\d|[-+]\d| [-+] \d)|(?-i:For|FOR)|^for)\b\.?"
)
_MORE = rf"(?: ?[-+] ?(?:{DICE}|\d{{1,2}}(?![\d/]| (?:to hit|parry|ap)\b)))"
_NO_UNIT = (
    r"(?! ?(?:[-+] ?\d+ )?(?:[\"”″%x×]|(?:rounds?|turns?|tours?|minutes?|hours?|heures?|days?|jours?"
    r"|weeks?|inch"
    r"|inches|feet|yards|cases|squares|uses|doses|charges|coins|gold|silver pieces|gp|sp|po|pi[eè]ces|wounds?"
    r"|blessures?|de course|running|power points|pp|of them|years?)\b))"
)
_DAMAGE = (
    rf"{_STRENGTH}{_MORE}++(?! (?:steps?|die types?|crans?)\b)"
    rf"|(?>{DICE}{_MORE}*+)(?: ?\+ ?{_STRENGTH})?{_NO_UNIT}"
    rf"|{_STRENGTH}(?= ?(?:$|[,;.()]|damage|ap\b|pa\b|de d[ée]g))"
)
_DAMAGE_WORD = r"(?:damage|dmg|dam|d[eé]g[aâ]ts?|dommages?)\b\.?"
_RANGE_WORD = r"(?:range|rng|port[eé]e)\b"
_IS = r"(?: ?[:=] ?| of | de | ?)"
_SKILL = r"fighting|shooting|throwing|athletics|combat|tir|lancer|athl[ée]tisme"


def _labelled(label: str, value: str = r"\d{1,4}") -> str:
    before = rf"(?:{label}){_IS}({value})(?![\d/]|d\d)"
    return rf"{before}|({value})[\"”″]? ?(?:de |en |to |d[’'])?(?:{label})\b(?! ?:? ?[-+]?\d)"


_FIGURES = {
    "none": r"(?:ap|pa|rof|cdt|shots|coups|range|port[eé]e|reach) ?:? ?([-–—](?! ?\d)|melee|m[eê]l[eé]e|n/a)"
    r"|(?:weight|wt|poids|cost|prix)\.? ?:? ?\$?[\d.,]+(?: ?(?:lbs?|kg|gp|po))(?!\w)|(?:weight|wt"
    r"|poids):? [\d.]+",
    "min_strength": r"(?:min(?:imum)?\.? ?(?:str(?:ength)?|for(?:ce)?)|for(?:ce)? min\w*)\.? ?:? ?(d\d+)",
    "skill": rf"({_SKILL})(?: ?:? ?\(?(d\d+(?: ?[-+] ?\d+)?)\)?(?! ?\+ ?d)|(?=;))",
    "range": rf"(?:{_RANGE_WORD}{_IS})?(\d{{1,4}}[\"”″]? ?/ ?\d{{1,4}}[\"”″]?(?: ?/ ?\d{{1,4}})?)(?!\d"
    r"| ?d\d)",
    "semi_auto": r"(semi[- ]?auto\w*|double[- ]?tap)",
    "three_round_burst": r"(3 ?rb|(?:3|three)[- ]?round[- ]bursts?|rafale(?: de (?:3|trois))?)\b",
    "two_handed": r"((?:two|2)[- ]?hand(?:s|ed)?|(?:[àa] )?(?:deux|2) mains|2h)\b",
    "heavy": r"(heavy weapon|hw|mega damage|arme lourde)\b",
    "scope": r"(scope|lunette)\b",
    "template": r"(sbt|mbt|lbt|(?:small|medium|large) (?:burst|blast)(?: template)?|(?:petit|grand) gabarit"
    r"|gabarit (?:moyen|petit|grand)|(?:gabarit de )?c[oô]ne(?: template)?)\b",
    "ap": _labelled("ap|pa|armou?r[- ]piercing"),
    "rof": _labelled("rof|cdt|rate of fire|cadence de tir|cadence"),
    "shots": _labelled("shots?|coups?|chargeur"),
    "reload": _labelled("reload|rechargement|recharge") + r"|(\d) actions? (?:to reload|pour recharger)",
    "reach": _labelled("reach|allonge", r"\+?\d") + r"[\"”″]?|(reach|allonge)(?= ?(?:$|[,;.)]))",
    "parry": _labelled("parry|parade", r"[-+]? ?\d"),
    "cover": _labelled("cover|couvert(?:ure)?", r"[-+]? ?\d")
    + r"|(\+\d) (?:armou?r|toughness) (?:vs\.?|versus|against|to) (?:ranged?|missiles?)[a-z ]{0,30}"
    + r"|(?:r[ée]sistance|armure) (\+\d) contre les (?:projectiles|tirs|attaques [àa] distance)",
    "armor": _labelled("armou?r|armure|av|protection", r"\+? ?\d{1,2}"),
    "toughness": _labelled("toughness|r[ée]sistance", r"\+ ?\d{1,2}"),
    "cost": _labelled("pp|cost|co[uû]t|power points?|points? de pouvoir") + r"|(\d)\+ ?pp\b",
    "bonus": rf"({SIGNED}) (?:to hit|(?:to |en |au )?(?:{_SKILL}|attack|toucher)(?: rolls?)?)(?= ?(?:$"
    r"|[,;.)]))"
    rf"|(?:{_SKILL}) ?({SIGNED})(?= ?(?:$|[,;.)]))",
    "damage": rf"(?:{_DAMAGE_WORD}{_IS})?({_DAMAGE})(?: (?:de |points? of )?{_DAMAGE_WORD})?",
    "distance": rf"{_RANGE_WORD}{_IS}((?:smarts|intellect)(?: ?[x×] ?\d+)?|\d{{1,4}}|touch|self"
    r"|contact)\b[\"”″]?"
    r"|((?:smarts|intellect)(?: ?[x×] ?\d+)?)(?= ?(?:$|[,;)]))",
    "plus": r"\+ ?(\d{1,2})(?= ?(?:$|[,;)/]|torso|torse|head|legs|arms))",
}
_ANY = pattern(
    r"(?<![\w/])(?<![\d]-)(?=[\w+-])(?:" + "|".join(f"(?P<{k}>{v})" for k, v in _FIGURES.items()) + ")"
)
_DAMAGE_KINDS = word_set(
    "fire heat cold acid electricity sound silver cold_iron magic holy blunt cutting piercing"
)
_FLAGS = ("semi_auto", "three_round_burst", "two_handed", "scope")
_DENIABLE = (*_FLAGS, "heavy")
_FILLERS = word_set(
    "and et with avec a an the de damage degats template melee range each chacun hands ranged attack "
    "requires takes weapons torso torse auto"
)
_SIZES = {
    "sbt": "small",
    "petit": "small",
    "mbt": "medium",
    "moyen": "medium",
    "lbt": "large",
    "grand": "large",
}
_TEMPLATE = re.compile("sbt|mbt|lbt|small|medium|large|petit|moyen|grand|cone")
_LAST_STRENGTH = pattern(rf"(.+?) ?\+ ?{_STRENGTH}")
_HINT_OF_DAMAGE = pattern(r"d ?\d|str(?:ength)?\b|for(?:ce)? ?(?:[-+.,]|$)")
_BY_RANGE = pattern(r"3d6 ?/ ?2d6 ?/ ?1?d6(?: (?:at|by) (?:short/medium/long )?range)?")
_SLASH = pattern(r"(?<=\d)/(?=(?:ap|pa|rof) ?\d)")
_OF_A_KIND = pattern(rf" \w+ {_DAMAGE_WORD}")
_ONLY_A_DIE = pattern(r"d\d+(?: ?[-+] ?\d+)?")


@dataclass(slots=True)
class Figures:
    found: Document = field(default_factory=dict)
    lead: str = ""
    """The words before the first figure."""
    rest: bool = False
    """Something else is said, or a figure is given twice."""
    says_damage: bool = False
    """Its dice can be nothing else: they add to Strength, or the word is there."""
    skill_die: str = ""
    has_blank: bool = False
    """Such as `AP —`, or a weight: a figure that gives the sheet nothing."""


def read_figures(text: str) -> Figures:
    text, figures = _SLASH.sub(" ", _BY_RANGE.sub("1-3d6", with_plain_minus(text))), Figures()
    denials = [range(*denial.span()) for denial in DENIAL.finditer(text)]
    others, end = [], 0
    for match in _ANY.finditer(text):
        others.append(text[end : match.start()])
        if match.lastgroup not in _DENIABLE or not any(match.start() in denial for denial in denials):
            _take(figures, str(match.lastgroup), match)
        end = match.end()
    figures.lead = others[0].strip() if others else text
    for part in re.split(r"[,;.()]", ";".join((*others, text[end:]))):
        if words := [word for word in plain(part).split() if word not in _FILLERS]:
            tag = tag_of(" ".join(words)) if len(words) < 3 else ""
            if tag in _DAMAGE_KINDS:
                figures.found.setdefault("tags", []).append(tag)
            else:
                figures.rest = True
    return figures


def _take(figures: Figures, key: str, match: re.Match[str]) -> None:
    _, value, *more = [*filter(None, match.groups()), ""]
    if key == "none":
        figures.has_blank = True
        return
    if key == "damage" and is_a_lone_die(figures):  # `Claws d8 2d6`: the first die was the skill's.
        figures.skill_die = figures.found.pop(key)
    if key in figures.found:
        figures.rest = True
    elif key == "heavy":
        figures.found.setdefault("tags", []).append("heavy")
    elif key == "template":
        size = _TEMPLATE.findall(plain(value))[0]
        figures.found[key] = _SIZES.get(size, size)
    elif key == "skill":
        figures.found[key], figures.skill_die = SKILLS.find(value), more[0]
    elif key == "damage":
        turned = _LAST_STRENGTH.fullmatch(value)
        figures.found[key] = value = (
            f"Str+{turned[1]}" if turned else re.sub(r"(?i)^(?:fo|f|st)\b", "Str", value.strip())
        )
        is_called_so = len(match[0].strip()) > len(value) or _OF_A_KIND.match(match.string, match.end())
        figures.says_damage = value[0] in "sSfF" or bool(is_called_so)
    elif key == "reach" and value.isalpha():
        figures.found[key] = 1
    else:
        figures.found[key] = True if key in _FLAGS else re.sub('["”″]', "", value)


def unread(text: str) -> str:
    """Without its first damage, range, cost and template, which are all that a power takes from it."""
    left = {"damage", "range", "distance", "cost", "template"}

    def once(match: re.Match[str]) -> str:
        is_first = match.lastgroup in left
        left.discard(str(match.lastgroup))
        return "" if is_first else match[0]

    return _ANY.sub(once, with_plain_minus(text))


def may_have_damage(text: str) -> bool:
    """Far quicker than reading its figures."""
    return _HINT_OF_DAMAGE.search(text) is not None


def is_a_lone_die(figures: Figures) -> bool:
    """Such as the `d8` of a trait, which is damage only where nothing else could be meant."""
    return not figures.says_damage and _ONLY_A_DIE.fullmatch(figures.found.get("damage", "")) is not None
